# Cups, two to seven. The pip is 80 wide and 120 high.

cup-foot
  fill yellow shade=9 sym 0,42! 11,44 25,52! 27,58! 0,62
  cut w=1.2 -25,52 0,56 25,52
  fill green shade=3 sym 0,22! 5,24! 5,35 13,45! 0,48
  oval red r=11 ry=6 0,25
  cut white w=1.6 -7,25 -4,22.6 0,22.4

cup
  use cup-foot
  fill green w=1.8 shade=11 sym 0,-22! 39,-22! 37,-3 22,14 0,20
  cut w=1.5 both 5,-12 5,4 3,18 | 16,-13 15,3 9,17 | 28,-15 25,1 16,14
  cut leaf w=3.4 -33,-14 -30,-1 -21,10 | -22,-11 -20,2 -14,12 | -10,-10 -10,2 -7,13
  fill yellow w=1.8 shade=8 sym 0,-52! 29,-52! 23,-42 28,-33 39,-25! 39,-19! 20,-14 0,-13
  line w=1 -38,-25 -20,-20.4 0,-19 20,-20.4 38,-25 | -23,-40 0,-37 23,-40
  cut w=1.1 n=7 -20,-36 -25,-30 -28,-25 | 20,-36 25,-30 28,-25
  oval yellow r=31 ry=8.6 w=1.8 0,-52
  oval red r=26.6 ry=5.6 w=1 0,-52
  cut w=1 -18,-53 0,-55.4 22,-53 | -4,-52 8,-52.4 22,-51

great-cup
  use cup-foot
  band yellow both w=2.6 36,-22 43,-23
  oval yellow both r=4.2 w=1.1 45,-23
  fill red w=1.4 shade=7 sym 0,-22! 39,-22! 37,-3 22,14 0,20
  fill none both w=1 0,19! 1,-6 6,-11 11,-6! 5,19! | 7,18! 12,-7 18,-12 22,-8! 19,6 11,17! | 14,16! 23,-8 29,-14 33,-10! 28,4
  cut yellow w=2 -6,-7 -5,3 -3,13 | -17,-8 -15,2 -11,12 | -29,-10 -26,-1 -21,7
  fill green w=1.4 shade=8 sym 0,-52! 29,-52! 23,-42 28,-33 39,-24! 0,-17
  cut leaf w=2.2 n=4 -19,-37 -23,-32 -28,-26 | 4,-35 5,-29 6,-23
  band yellow w=4.4 -38,-22 -20,-17.6 0,-16.4 20,-17.6 38,-22
  band red flat w=2.2 gap=6 -36,-21.4 -20,-17.6 0,-16.4 20,-17.6 37,-21.6
  band yellow w=1.6 -23,-41 0,-38 23,-41
  oval yellow r=31 ry=8.6 w=1.4 0,-52
  oval red r=26.6 ry=5.6 w=.9 0,-52
  cut w=.8 -18,-53 0,-55.4 22,-53 | -4,-52 8,-52.4 22,-51

rosette
  use rosette-wing turns=2
  use rosette-petal turns=10
  oval yellow r=8 0,0
  oval red r=3 w=.8 0,0
rosette-wing
  line w=1.4 20,0 76,0
  use leaves 46,0 72,0 rot=90
  oval red r=3.4 w=1 98,0
  taper red w=1.1 widths=5/11/4/10/0 12,-12 30,-34 52,-32 68,-42 88,-34
  taper steel w=1.1 widths=5/11/4/10/0 12,12 30,34 52,32 68,42 88,34
  use leaf 0,-24 s=.9
rosette-petal
  fill white w=1.3 sym 0,0! 8,-21 0,-29
  cut w=1 0,-9 0,-22

cups-2
  use great-cup 127.5,127 127.5,350 s=1.68
cups-3
  use cup 96,96 176,239 96,382 s=1.22
cups-4
  use cup 84,88 171,88 84,390 171,390 s=.99 sy=1.08
  use rosette 127.5,239.5 s=1.04
cups-5
  use cup 84,88 171,88 127.5,239 84,390 171,390 s=.99 sy=1.08
cups-6
  use cup 84,88 171,88 84,239 171,239 84,390 171,390 s=.99 sy=1.08
cups-7
  use cup 78,68 177,68 127.5,177 78,287 177,287 78,408 177,408 s=.85
