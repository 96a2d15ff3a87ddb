# The four aces. The eagle and the urn are drawn about x=0.

eagle-half
  # tail
  taper green shade=3 widths=6/15/14/0 8,330 26,350 46,360 68,352
  taper red shade=3 widths=6/15/14/0 4,334 16,358 28,376 46,384
  # leg
  band yellow w=6.4 66,296 86,316
  taper yellow w=1.2 widths=6/5/0 86,316 99,312 108,318 | 86,316 98,324 101,336 | 86,316 86,329 79,338
  cut w=1 n=4 73,308 78,303 | 81,316 86,311
  fill green shade=5 38,252! 60,258 74,278 80,302! 72,298! 70,308! 63,301! 57,308! 46,296
  cut leaf w=2 58,268 66,280 70,292
  # wing
  taper green shade=4 widths=9/16/14/0 52,190 62,216 66,238 62,260
  taper green shade=4 widths=9/17/15/0 58,178 76,208 84,236 84,266
  taper green shade=4 widths=9/17/15/0 64,166 88,196 99,224 103,256
  taper green shade=4 widths=9/17/14/0 72,152 97,176 109,200 116,230
  taper green shade=4 widths=9/16/13/0 78,138 100,152 111,170 118,196
  taper red shade=3 widths=9/14/12/0 50,176 57,192 61,204 61,218
  taper red shade=3 widths=9/14/12/0 56,166 68,184 74,198 76,214
  taper red shade=3 widths=9/14/12/0 62,156 78,172 87,186 91,203
  taper red shade=3 widths=9/14/12/0 70,144 88,156 98,168 104,186
  taper red shade=3 widths=9/13/11/0 76,132 94,138 105,146 113,162
  fill yellow shade=5 30,142! 48,134 62,118 80,113 96,120 106,134! 93,134! 94,148! 83,146! 83,162! 72,158! 70,174! 61,168! 56,184! 40,176!
  cut 58,134 63,140 68,135 | 69,124 74,130 79,125 | 68,143 73,149 78,144 | 55,151 60,157 65,152 | 81,130 86,136 91,131
  # neck and head
  taper red w=.8 widths=2/3.4/0 52,66 66,71 74,80
  fill yellow w=1.2 48,66! 64,70! 60,74 46,74!
  fill yellow w=1.4 50,50! 64,50 74,56 76,64 72,70! 69,63 48,66!
  fill green w=1.8 shade=7 0,140! 0,122! 11,106 12,88 12,70 16,60! 8,56! 19,52! 14,43! 28,44 44,43 56,49! 53,58 46,66! 50,74! 40,76 36,86
    40,102 46,120 50,140!
  cut leaf w=2 16,72 20,78 25,73 | 22,81 26,87 31,82 | 17,106 22,112 27,107 | 28,108 33,114 38,108 | 9,116 14,122 19,117
  fill yellow w=1 36,53! 49,55! 43,60 38,58
  oval ink flat r=2.4 43,55.6
  cut w=3 31,50 42,52 54,56
  cut 59,54 63,55
  band yellow w=5 12,94 24,97 38,93

medallion
  oval yellow r=52 w=2.2 0,0
  oval none r=48 w=.8 0,0
  use coin-bead turns=30 s=1.32
  oval red r=39 w=1.6 0,0
  oval ivory r=34 w=1.4 0,0

star-point
  fill yellow w=1 poly 0,0 -7,-12 0,-32 7,-12
  fill gold w=1 poly 0,0 0,-32 7,-12

eagle
  fill green sym 0,190! 44,200! 36,234 44,270! 0,280!
  use eagle-half both
  taper yellow shade=4 widths=8/20/17/0 0,330 0,356 0,376 0,396
  cut 0,340 0,384
  use crown 0,39 s=.74 cap=red
  use medallion 0,284 s=1.03
  use star-point 0,284 turns=4 rot=45 s=.8
  use star-point 0,284 turns=4
  oval red r=5 w=1 0,284
  use coin 0,176 s=1.4

coins-A
  use eagle 127.5,8 s=.95 sy=.97

urn-handle
  taper yellow shade=4 widths=9/11/12/10/9/7 62,160 76,134 98,132 104,164 86,208 62,246
  oval yellow r=8 66,246
  oval red r=3.4 w=1 66,246
  use leaf 100,180 rot=168 s=1 tint=green

urn
  use urn-handle both
  fill yellow shade=10 sym 0,284! 22,284! 11,298 10,324 20,338! 0,338!
  fill green shade=10 sym 0,301 20,304 25,311 19,318 0,321
  band yellow flat w=4 gap=9 -18,311 0,312 19,311
  fill red w=1.8 shade=24 sym 0,332! 17,332! 28,348 58,364! 0,372
  cut both w=1.6 4,338 7,354 12,369 | 11,337 20,354 34,366
  fill yellow w=1.8 shade=14 sym 0,368 58,362! 64,369 63,378! 0,386
  band red flat w=4.6 gap=11 -55,371 0,377 56,371
  fill green w=2 sym 0,226! 72,222! 66,252 44,278 20,290! 0,292
  taper red both w=1.2 widths=0/17/12/4 22,236 22,248 17,274 9,290 | 58,232 55,243 41,270 22,287
  taper yellow both w=1.2 widths=0/11/8/2 41,236 40,247 29,273 15,289
  taper yellow w=1.2 widths=0/15/10/3 0,238 0,250 0,275 0,291
  fill blue w=2 shade=18 sym 0,156! 66,152! 67,190 72,224! 0,232
  cut sky w=4 -58,168 -58,190 -62,214
  use sprig -25,200 rot=-76 s=1.05
  use sprig 25,200 rot=76 s=1.05
  use coin-ray 0,194 turns=8 s=1.3
  use sun-face 0,194 s=.84
  band yellow w=8 -72,224 0,233 72,224
  band red flat w=3.6 gap=9 -67,225 0,233 68,225
  fill red w=2 shade=22 sym 0,72! 14,72! 24,90 50,106 62,128 64,146! 0,152
  taper yellow both w=1.2 widths=2/8/13/0 5,78 15,102 24,128 24,146 | 12,80 33,103 50,126 53,142
  taper green w=1.2 widths=2/11/17/0 0,78 0,102 0,130 0,148
  fill yellow w=1.8 shade=14 sym 0,147 66,140! 73,147 69,156! 0,163
  band green w=4.6 gap=12 -60,149.6 0,155 61,149.6
  fill yellow shade=5 sym 0,52! 7,52! 6,64 19,72 18,78! 0,81
  use leaf both 2,58 rot=64 s=.75 tint=green
  fill yellow shade=5 sym 0,18! 6,29 12,42 8,53 0,56
  cut both w=1 0,24 4,40 2,54

cups-A
  use urn 127.5,4

# Drawn upright about x=0, hilt up.
sheathed-sword
  fill red w=2 shade=11 -19,-82! 19,-82! 21,0 21,70 13,130 -16,184! -17,130 -16,70 -17,0
  cut blush w=3.6 -11,-44 -10,0 -10,50
  line yellow w=1.8 poly 1,-46 8,-35 1,-24 -5,-35 1,-46 | 2,22 9,33 2,44 -4,33 2,22 | 2,76 8,87 1,98 -4,87 2,76
  fill yellow w=1.8 shade=8 -18,122! -9,130! -2,114! 5,130! 16,122! 4,158 -17,188! -18,156
  cut -5,134 -7,152 -13,174
  fill yellow w=1.8 shade=8 sym 0,-86! 21,-86! 21,-56! 10,-62! 0,-50!
  fill yellow shade=8 -19,-10! 2,-7 23,-10! 23,6! 2,9 -19,6!
  oval green r=4.6 w=1 2,1 0,-72
  band yellow w=5 36,-100 44,-126 32,-156 8,-166
  fill blue w=1.8 sym 0,-158! 8,-158! 12,-130 9,-100! 0,-100!
  line yellow w=2 n=7 -8,-148 8,-153 | -9,-103 9,-108
  fill yellow w=1.8 shade=5 sym 0,-182 12,-177 15,-167 9,-156! 0,-155
  oval red r=5 w=1 0,-168
  fill yellow w=1.8 shade=5 sym 0,-110! 10,-102 30,-100 44,-104 52,-96 48,-84 40,-82! 40,-89 26,-88 10,-86 0,-78!
  oval red r=5.6 w=1 0,-94

swords-A
  taper pine w=1.7 widths=14/15/9/15/14 140,158 196,160 222,192 196,228 124,264
  taper pine w=1.7 widths=14/15/12/6 140,156 90,140 50,152 37,180
  taper green w=1.7 shade=5 widths=14/15/9/13 126,263 80,282 54,304 46,336
  use sheathed-sword 134,204 rot=10 s=1.02
  taper green w=1.7 shade=5 widths=5/14/16/16/14/13 37,178 52,210 100,232 150,254 186,284 196,322
  band yellow flat w=3.2 gap=9 47,203 56,213 100,232 150,254 186,284 195,314
  use strap-end 46,336 196,322

strap-end
  fill yellow shade=4 -7,0! 7,0! 12,30! 5,26! 0,35! -4,26! -12,30!
  cut w=1 -3,6 -5,24 | 3,6 5,23
  band red w=4 -7,0 7,0

clubs-A
  band brown w=2.6 130,222 160,224 184,212 | 96,196 72,186 58,166 | 110,300 134,302 150,296 | 128,116 102,112 92,98
  use leaf 182,214 rot=38 s=1.7 tint=yellow
  use leaf 172,220 rot=108 s=1.5 tint=green
  use leaf 72,186 rot=-26 s=1.6 tint=green
  use leaf 78,190 rot=-112 s=1.5 tint=yellow
  use leaf 150,296 rot=66 s=1.7 tint=green
  use leaf 138,299 rot=140 s=1.4 tint=yellow
  use leaf 92,100 rot=-2 s=1.6 tint=yellow
  line w=1.4 156,224 156,212 160,204 | 156,224 152,236 | 124,301 130,288
  oval red r=5.4 w=1.2 161,200 152,240 132,284
  fill red w=2.2 shade=12 82,250! 120,262! 114,300 116,340 128,376! 112,388 94,388! 80,346 77,300
  fill green w=2.2 shade=20 152,32! 224,74! 206,102 190,124! 212,128! 206,150! 174,152! 152,190 134,228 121,268! 112,258! 104,274! 96,256!
    86,268! 81,250! 88,212 100,172! 84,146! 102,134! 111,142! 124,104 136,66
  use cut-end 188,52 rot=30 s=1.05
  use cut-end 209,139 rot=105 s=.3 sy=.4
  use cut-end 93,140 rot=-34 s=.28 sy=.36
  cut leaf w=8 152,56 134,106 116,160 97,226
  cut w=1.8 166,68 150,108 140,140 | 196,86 178,116 164,140 | 130,156 116,196 106,240 | 150,164 134,196 122,232 | 180,78 174,90 170,98
  oval yellow r=6 ry=9 160,116
  oval none r=2.4 ry=4.6 w=1 160,116
  oval yellow r=4 ry=6.4 127,186
  cut blush w=4 88,280 87,320 96,366
  cut w=1.4 99,284 98,326 108,372
  use cut-end 111,382 rot=-20 s=.45 sy=.45

cut-end
  oval yellow r=40 ry=16 w=2.2 0,0
  oval none r=29 ry=10.6 w=1.2 0,0
  oval gold r=17 ry=5.6 w=1.2 0,0
  cut w=1.8 0,0 18,8 26,12
