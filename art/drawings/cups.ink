# Cups, two to seven. The pip is 100 high, and its stem is at y=24.

cup
  band yellow both w=3 24,-26 33,-35 40,-28 37,-14 28,-4 22,4
  fill yellow shade=4 sym 0,12! 9,12! 5,20 5,30 10,36! 0,36!
  oval yellow r=9.5 ry=3.8 0,23
  fill red shade=10 sym 0,32! 7,32! 13,39 24,44! 0,44!
  fill red sym 0,44! 25,44! 26,49! 0,51
  fill green w=1.8 sym 0,-16! 29,-18! 27,-3 17,10 0,16
  cut leaf w=4 -21,-11 -18,0 -9,10 | -9,-10 -8,2 -3,12
  cut both w=1.6 4,-12 4,2 1,15 | 15,-13 13,1 6,14 | 24,-14 20,0 10,12
  cut w=1 n=5 22,-11 28,-13 | 13,7 19,6
  fill yellow shade=8 sym 0,-34! 25,-34! 26,-25 30,-17! 0,-13
  band ink flat w=3.4 gap=8.6 -17,-23.6 0,-22 18,-23.6
  fill red w=1.8 shade=11 sym 0,-46! 32,-45! 28,-38 26,-31! 0,-28.5
  oval red r=32 ry=5.5 w=1.8 0,-45
  oval wine r=26 ry=2.8 w=.8 0,-45

cups-2
  use cup 127.5,110 127.5,300 s=1.62
cups-3
  use cup 166,82 89,205 166,328 s=1.3
cups-4
  use cup 80,122 175,122 80,298 175,298 s=1.1 sy=1.3
cups-5
  use cup 81,86 174,86 81,324 174,324 s=1.06 sy=1.12
  use cup 127.5,205 s=1.12
cups-6
  use cup 81,82 174,82 81,205 174,205 81,328 174,328 s=1.06
cups-7
  use cup 83,62 172,62 127.5,155 76,240 179,240 76,346 179,346 s=.96 sy=.9
