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
  use cup 172,84 82,205 172,326 s=1.28
cups-4
  use cup 88,124 167,124 88,286 167,286 s=.92 sy=1.16
cups-5
  use cup 88,80 167,80 88,330 167,330 s=.92 sy=1.04
  use cup 127.5,205 s=1.12
cups-6
  use cup 88,82 167,82 88,205 167,205 88,328 167,328 s=.92 sy=1.02
cups-7
  use cup 88,60 167,60 127.5,155 88,251 167,251 88,350 167,350 s=.9 sy=.86
