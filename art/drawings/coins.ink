# Coins, two to seven. The pip has a radius of 40.

coin
  oval yellow r=40 w=2.6 0,0
  use coin-bead turns=24
  oval yellow r=29.5 w=2.2 0,0
  use coin-ray turns=8
  use sun-face s=.52

coin-bead
  oval ink flat r=1.3 0,-34.4

coin-ray
  fill red flat poly 2.4,-15 10.6,-25.6 8.9,-12.3
  fill ink flat poly -3.6,-15 0,-29 3.6,-15

# A round face with a radius of 30.
sun-face
  oval yellow r=30 w=2.6 0,0
  oval gold flat r=5.5 -17,8 17,8
  cut both w=2.8 3,-10 12,-15 22,-9
  fill white both w=1.6 6,-4! 12,-8 19,-4! 12,-1.6
  oval ink flat r=3 -12,-5 12,-5
  line w=1.8 -3,-9 -3,0 -6,7! 0,9 6,7
  fill red w=1.4 sym 0,15! 3,14 10,14.5! 5,19.5 0,21
  line w=1.6 -10,14.5 0,17 10,14.5

sprig
  line w=1.6 0,0 1,-12 0,-26
  taper green both w=1 widths=0/8/0 0,-3 9,-7 18,-16 | 0,-13 7,-18 11,-27
  oval red r=4 w=1 0,-29

flag
  band brown w=1.6 0,14 0,-56
  fill yellow w=1 poly 0,-66 3,-57 0,-54 -3,-57
  fill $cloth w=1.2 1,-53! 12,-50 26,-51! 21,-41! 25,-29! 12,-27 1,-30!
  cut w=1 n=3 6,-50 7,-41 6,-31 | 16,-47 17,-40 16,-31

arms-of-naples
  use flag both 8,18 rot=62 s=.95 cloth=green
  use flag both 10,12 rot=28 s=.9 cloth=red
  use sprig both 0,33 rot=98 s=1.1
  fill yellow sym 0,-22! 23,-22! 23,4 15,22 0,33!
  fill red sym 0,2! 23,2! 15,22 0,33!
  fill none w=.8 sym 0,-18! 19,-18! 19,4 12,19 0,28!
  use crown 0,-22 s=.72 cap=red

coins-2
  use coin 127.5,112 127.5,298 s=1.7
coins-3
  use coin 152,82 103,205 152,328 s=1.42
coins-4
  use coin 87.6,88 167.4,88 87.6,324 167.4,324 s=.94
  use arms-of-naples 127.5,211 s=1.2
coins-5
  use coin 87.6,90 167.4,90 87.6,320 167.4,320 s=.94
  use coin 127.5,205 s=1.4
coins-6
  use coin 87.6,92 167.4,92 87.6,205 167.4,205 87.6,318 167.4,318 s=.94
coins-7
  use coin 87.6,68 167.4,68 127.5,148 87.6,228 167.4,228 87.6,336 167.4,336 s=.94
