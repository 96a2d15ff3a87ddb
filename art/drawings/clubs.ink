# Clubs, two to seven. The pip is 160 long, thick end up, and has its grip at y=58.

leaf
  fill $tint w=1.2 0,0! -7,-8 -6,-14! -9,-19 -4,-25! -3,-31 2,-38! 6,-29 5,-24! 9,-18 5,-13! 6,-7
  cut w=1.2 0,0 0,-16 1.6,-32 | 0,-8 -5,-12 | 0,-16 -5,-21 | 0,-9 4,-13 | 0,-18 5,-22

club
  use leaf 8,-2 rot=24 s=.95 tint=yellow
  fill $wood w=1.8 shade=9 0,-80 13,-74 17,-56 13.5,-24 9,10 6,45 7,72 0,80 -7,72 -6,45 -9,10 -13.5,-24 -17,-56 -13,-74
  fill $grip w=1.8 shade=5 -8.4,18! 0,21 8.4,18! 6,45 7,72 0,80 -7,72 -6,45
  band yellow w=3.6 -8,17 0,20 8,17
  cut $light w=3.6 -7,-73 -10.5,-54 -5,-12
  cut w=1.2 -1,-70 -3,-52 0,-34 | 1,-26 -1,-10 0,8 | -2,30 -1.5,50 -2,68
  oval yellow r=2.8 ry=4.4 w=1 3,-44

green-club
  use club wood=green grip=red light=leaf
red-club
  use club wood=red grip=green light=blush

mask
  use leaf both 24,-22 rot=48 tint=green
  use leaf both 10,-30 rot=16 s=.8 tint=red
  fill yellow both 30,-10! 42,-18! 42,-2 32,12!
  fill yellow w=2 shade=8 sym 0,-36 22,-32 33,-14 34,8 25,30 12,44 0,49
  cut both w=1.2 1,-27 10,-29 20,-26 | 14,4 22,2 29,5
  taper ink both flat widths=3/5/0 4,-13 15,-21 30,-15
  fill white both w=1.4 7,-7! 15,-12.5 25,-7! 16,-3
  oval ink flat r=3.8 -15,-7.6 15,-7.6
  fill red sym 0,22 13,24! 9,34 0,38
  fill white w=.8 sym 0,24! 9,25! 7,29! 0,30
  taper ink both flat widths=5/10/8/4/0 1,17 14,20 30,23 43,16 43,4
  fill yellow open -4,-12 -5,0 -10,9 -6,14 0,16 6,14 10,9 5,0 4,-12
  cut n=3 -5,40 -3,46 | 5,40 3,46

clubs-2
  use green-club 88,205 flip s=1.65 sy=2.15
  use red-club 167,205 s=1.65 sy=2.15
clubs-3
  use red-club 127.5,228 rot=-24 flip s=1.3 sy=2.05
  use red-club 127.5,228 rot=24 s=1.3 sy=2.05
  use green-club 127.5,204 s=1.4 sy=2.3
  use mask 127.5,224 s=1.28
clubs-4
  use green-club 90,110 rot=-14 flip s=1.25 sy=1.1
  use red-club 165,110 rot=14 s=1.25 sy=1.1
  use red-club 90,300 rot=194 s=1.25 sy=1.1
  use green-club 165,300 rot=166 flip s=1.25 sy=1.1
  use sprig 127.5,205 rot=90 turns=2 s=1.4
  oval yellow r=6 127.5,205
clubs-5
  use green-club 88,98 flip s=1.2 sy=1
  use green-club 167,98 s=1.2 sy=1
  use green-club 88,312 rot=180 s=1.2 sy=1
  use green-club 167,312 rot=180 flip s=1.2 sy=1
  use red-club 127.5,205 rot=90 s=1.1 sy=1.25
clubs-6
  use green-club 74,108 182,108 s=1.05 sy=1.12
  use red-club 128,108 s=1.05 sy=1.12
  use red-club 73,302 181,302 rot=180 s=1.05 sy=1.12
  use green-club 127,302 rot=180 s=1.05 sy=1.12
clubs-7
  use green-club 74,98 128,98 182,98
  use green-club 73,312 127,312 181,312 rot=180
  use red-club 127.5,205 rot=90 s=1.05 sy=1.25
