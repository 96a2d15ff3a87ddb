# Cups. The pip is 100 high, and its stem is at y=24.

cup
  fill yellow shade=5 sym 0,8! 7,8! 4.6,22 7,35 23,45! 24,50! 0,52
  band red w=2.6 -21,45.6 0,47 21,45.6
  fill yellow w=1.8 shade=9 sym 0,-42! 31,-42! 28,-28 27,-12 17,5 0,13
  fill red w=1.3 shade=8 sym 0,-29 28.4,-32! 27,-14! 0,-10
  fill yellow flat poly -21,-22 -16,-27 -11,-20 -16,-15 | -5,-19.6 0,-26 5,-19.6 0,-13 | 21,-22 16,-27 11,-20 16,-15
  cut both w=1.5 5,-7 4,3 1,11 | 16,-9 13,1 6,9
  oval green r=11 ry=5 0,17
  oval yellow r=32 ry=8 w=1.8 0,-42
  oval red r=27 ry=5 w=1 0,-42

# A Greek wedding vase, with tall handles.
cups-A
  use wedding-vase 134,0
wedding-vase
  band green both w=8 48,172 62,140 72,96 60,70 44,80 40,112 36,156
  oval red both r=7 58,66
  fill yellow shade=12 sym 0,310! 17,310! 13,334 26,356 56,372! 0,376!
  fill green shade=14 sym 0,372! 58,370! 64,388! 0,393
  oval red r=25 ry=8 0,326
  fill yellow w=2 shade=16 sym 0,140! 30,140! 36,158 74,174 90,208 80,256 48,298 20,318! 0,320
  fill red shade=14 sym 0,202 87,194! 89,220 80,256! 0,268
  band green w=7 -86,194 0,203 86,194 | -79,257 0,269 79,257
  cut both w=2 8,276 7,298 4,316 | 30,275 24,296 12,315 | 52,271 40,294 20,313 | 10,160 14,178 15,195 | 26,160 38,176 44,193 | 46,167 62,177 70,190
  use palmette 0,258 -48,253 48,253
  fill red shade=8 sym 0,126! 36,126! 31,146! 0,149
  fill yellow shade=8 sym 0,84! 8,88 16,106 32,118 38,128! 0,131
  cut both w=1.4 3,96 8,114 11,128 | 10,102 20,118 27,127
  fill green shade=4 sym 0,22! 6,42 16,60 13,76 5,86! 0,86!
  oval yellow r=13 ry=4.4 0,86
palmette
  taper yellow w=.8 widths=1/9/0 0,0 0,-26 0,-44
  taper yellow both w=.8 widths=1/8/0 0,0 9,-20 17,-34 | 0,0 12,-8 22,-14

cups-2
  use cup 127.5,102 127.5,308 s=1.62
  use vine 127.5,211 turns=2 s=1.2
cups-3
  use cup 127.5,98 s=1.4
  use cup 68,304 187,304 s=1.4
  use etna 127.5,224 s=.9
cups-4
  use cup 92,84 186,84 92,326 186,326 s=1.2
  use duel 139,232 s=1.35
cups-5
  use cup 90,72 188,72 139,203 90,336 188,336 s=1.12
  use palm-tree 62,240 s=.95
  use palm-tree 216,240 flip s=.95
cups-6
  use cup 84,70 204,70 84,203 204,203 84,336 204,336 s=1.04 sy=1.12
  use ship 144,244 s=.86
cups-7
  use cup 86,60 192,60 139,154 86,248 192,248 86,354 192,354 s=1.02 sy=.92
