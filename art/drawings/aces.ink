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
  fill yellow w=1.4 50,58! 62,58 71,64 72,76! 66,70 54,71!
  fill yellow w=1.2 52,73! 65,76! 58,80 48,80!
  taper red w=.8 widths=2/3.6/0 54,72 64,78 68,88
  fill green w=1.8 shade=7 0,136! 0,112! 8,94 12,76 14,64! 6,60! 17,56! 12,47! 26,49 42,48 54,56! 52,66 55,73! 48,82 40,88 38,102
    44,122 50,140!
  cut leaf w=2 18,78 22,84 27,79 | 14,94 19,100 24,95 | 24,102 29,108 33,103 | 12,110 17,116 22,111
  oval white r=5 w=1.1 42,62
  oval ink flat r=2.6 43,62
  cut w=2.6 33,56 43,56.4 52,61
  cut 58,62 61,63
  band yellow w=5 9,94 22,92 38,96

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
  use eagle-half both
  taper yellow shade=4 widths=8/20/17/0 0,330 0,356 0,376 0,396
  cut 0,340 0,384
  use crown 0,44 s=.8 cap=red
  use medallion 0,284 s=1.03
  use star-point 0,284 turns=4 rot=45 s=.8
  use star-point 0,284 turns=4
  oval red r=5 w=1 0,284
  use coin 0,176 s=1.4

coins-A
  use eagle 127.5,4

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
  taper green w=1.7 shade=5 widths=13/15/9/15/15/13 160,156 204,166 224,200 204,238 150,262 104,274
  taper pine w=1.7 widths=13/14/8/14 130,150 80,138 44,160 42,196
  use sheathed-sword 134,204 rot=10 s=1.02
  taper green w=1.7 shade=5 widths=8/15/16/15/14/9/14/13 39,178 54,214 100,232 150,256 188,292 192,328 168,346 150,330
  band yellow flat w=3 gap=9 46,202 56,215 100,232 150,256 188,292
  taper green w=1.7 shade=5 widths=13/14/9/14 104,274 66,286 46,310 50,340
  fill yellow shade=4 43,340! 57,337! 63,366! 56,363! 53,371! 48,364! 42,369!
  cut w=1 48,344 48,362 | 53,343 56,361

clubs-A
  line w=3 156,204 184,196 206,176 | 104,196 78,184 62,160 | 108,290 140,286 162,272
  use leaf 188,193 rot=24 s=1.7 tint=yellow
  use leaf 180,197 rot=100 s=1.5 tint=green
  use leaf 80,186 rot=-20 s=1.6 tint=green
  use leaf 84,188 rot=-104 s=1.5 tint=yellow
  use leaf 146,283 rot=62 s=1.6 tint=yellow
  use leaf 138,287 rot=128 s=1.2 tint=green
  fill green w=1.8 shade=5 128,116! 104,104! 100,122! 116,146!
  oval yellow r=6 ry=10 102,113
  fill green w=1.8 shade=5 150,196! 174,216! 164,230! 140,226!
  fill red w=2.2 shade=12 96,250! 130,258! 116,304 108,346 112,378 96,392 76,384 76,356 82,306
  fill green w=2.2 shade=22 170,24 204,32 216,62 204,102 180,150 156,198 138,238 129,264! 110,262 94,254! 102,208 112,156 122,104 138,52
  cut leaf w=9 160,38 140,76 128,132 113,204
  cut w=1.8 172,44 158,76 152,106 | 188,50 184,84 168,122 | 140,126 132,170 118,222 | 158,144 146,180 130,220
  taper red w=1.4 widths=8/11/8 121,106 156,128 190,132
  band yellow flat w=3.4 gap=9 126,110 156,128 187,132
  oval yellow r=7 ry=11 172,80
  oval none r=3 ry=6 w=1 172,80
  oval yellow r=5 ry=8 134,188
  cut blush w=4 96,276 87,314 83,366
  cut w=1.4 106,276 98,316 95,372
  band yellow w=9 94,252 110,261 130,263
  band yellow w=6 77,362 92,367 109,364
