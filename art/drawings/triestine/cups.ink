# Cups: six-sided and closed, 68 wide and 116 high.

cup-body
  fill red w=2 poly sym 0,40 31,40 31,48 16,58 0,58
  fill yellow w=2 poly sym 0,27 16,27 31,39 16,50 0,50
  line w=1.3 both 12,42 16,50 16,58
  fill blue w=2 sym 0,12! 6,12! 10,26 21,37! 11,43! 0,43!
  cut white both w=1.8 3,21 5,31 9,39
  fill blue w=2 sym 0,-32! 31,-34! 28,-14 14,0 7,11! 0,11!
  line white both w=1.7 3,4 5,-6 12,-12 10,-17 5,-16 5.6,-12 | 13,-5 21,-13 26,-21 22,-21
  oval red r=12.6 ry=7 w=2 0,13
  cut w=1.3 -4,7 -6,13 -4,19 | 4,7 6,13 4,19
  fill yellow w=2 poly sym 0,-44 33,-44 33,-33 17,-21 0,-21
  line w=1.3 both 17,-31 17,-21
  oval ink flat r=1.5 -25,-32.4 -9,-26 0,-26 9,-26 25,-32.4
  fill red w=2 poly sym 0,-58 17,-58 33,-44 17,-31 0,-31
cup
  use cup-body
  fill yellow w=1.1 poly sym 0,-50 10,-54 7.6,-47.6 21,-44.4 7.6,-41.4 10,-35 0,-39
numbered-cup
  use cup-body
  oval yellow r=14 ry=10.6 w=1.2 0,-44.4
  use number-2 0,-44.4 s=.36 sy=.32

cups-2
  use numbers
  use numbered-cup 0,-108 0,108 s=1.7
cups-3
  use numbers
  use cup 0,-112 -56,100 56,100 s=1.42
cups-4
  use numbers
  use cup -37.6,-104 37.6,-104 -37.6,104 37.6,104 s=1.03 sy=1.3
cups-5
  use numbers
  use cup -39,-146 39,-146 0,0 -39,146 39,146 s=1 sy=1.08
cups-6
  use numbers
  use cup -39,-146 39,-146 -39,0 39,0 -39,146 39,146 s=1 sy=1.08
cups-7
  use numbers
  use cup -49.4,-146 0,-146 49.4,-146 s=.7 sy=.94
  use cup -44,-4 44,-4 -44,144 44,144 s=.92 sy=1.04
