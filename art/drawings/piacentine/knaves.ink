# The four knaves (fanti).

coins-J
  use two-headed half=coins-knave
coins-knave
  fill red shade=12 138,126! 110,138 104,170 112,205 106,$y! 206,$y! 200,205 206,165 204,140 176,126!
  fill yellow shade=7 138,128! 176,128! 180,170 188,220! 130,220! 135,170
  cut w=1 146,160 144,190 141,216 | 172,196 174,206 175,216
  line w=1 160,146 161,218
  oval red r=2.2 w=.8 160,156 160.4,168 161,204 161,213
  band steel w=6 135,132 132,170 126,218 | 179,132 183,170 191,218
  cut w=1.3 118,186 120,200 117,214
  fill green shade=8 110,216! 158,220 202,216! 204,231! 158,235 108,231!
  fill yellow w=1.2 poly 150,217 169,217 169,237 150,237
  fill green w=1 poly 155,222 164,222 164,232 155,232
  fill red shade=8 tilt=30 112,138! 92,150 72,170! 80,140! 60,134! 44,164 34,194 42,211 64,209 90,195 114,184!
  cut w=1.5 72,170 64,180 60,192 | 74,176 73,186 68,198 | 84,168 86,180 82,192 | 58,156 50,174 46,192
  use puff 108,156 rot=52 s=1.12 cloth=red slash=yellow
  use coin 81,68 s=.74
  use bearing-hand 78,102 s=1.08
  band steel w=7 62,136 80,141
  use cuff 73,131 rot=12 s=.9
  fill red shade=9 200,140! 220,150 232,180 239,206 230,219 210,214 186,200! 193,180! 212,190! 204,172
  cut w=1.5 212,190 220,196 224,206 | 216,186 224,188 231,195
  use puff 211,154 rot=-26 s=1.1 cloth=red slash=yellow
  use flat-hand 186,188 rot=20 flip s=1.05
  band steel w=7 194,181 187,199
  use coins-knave-head 157,86 s=1.22
coins-knave-head
  use pageboy -3,0 flip s=.92
  use neck
  fill white both w=1.1 0,47! 8,40 13,30! 23,37! 15,52!
  fill skin w=1.3 -18,-20! 15,-22! 18.4,-10 17.6,-1 19.4,8 17,19 12,27 5,30 -5,27 -14,19 -18,6
  oval blush flat r=5.4 ry=4 -6,11
  use eye -4,0 gaze=1.8
  use eye 12.4,0 flip s=.76 sy=1 gaze=-2
  cut w=1.7 -12,-6 -5,-9.4 2.6,-7 | 8,-7 13,-9.4 18,-7
  line w=1 7.4,-5 7.6,1 11.6,9 9.6,12 6.4,12.4
  cut w=1.1 4,9 2.8,11.4 6,12.4
  use lips 6.4,18.6 s=.9
  use pageboy
  use plume 6,-28 flip rot=8 s=.8 dye=yellow
  use plume 12,-24 flip rot=42 s=.86 dye=red
  fill steel shade=8 -24,-18! -28,-29 -18,-41 2,-44 20,-37 24,-22!
  cut w=1.1 n=4 -17,-24 -19,-31 -14,-39 | 10,-26 12,-32 8,-41
  fill yellow w=1.3 shade=4 -28,-10! -29,-22! -19,-23! -16,-20! -13,-26! 1,-28! 4,-24! 7,-28! 19,-27! 30,-19! 20,-16 2,-18 -14,-15
  oval red r=3 w=.9 16,-22

cups-J
  use two-headed half=cups-knave
cups-knave
  use cup 206,66 s=.8
  fill red shade=14 94,208! 164,208! 176,224 182,$y! 76,$y! 82,224
  cut w=1.4 n=7 96,220 89,238 | 158,220 165,238
  fill green shade=14 108,126! 82,138 82,170 94,212! 128,224! 164,212! 174,170 172,138 144,126!
  cut leaf w=2.6 96,164 99,186 104,208 | 108,176 110,194 113,212
  band yellow w=2 94,212 128,224! 164,212
  line w=1.2 127,146 128,222
  oval yellow r=2.6 w=.8 127,152 127,162 128,202 128,212
  taper gold w=1.3 shade=5 widths=15/18/14 94,136 124,176 164,208
  cut yellow w=3 92,140 120,176 158,208
  cut w=1 98,138 128,176 162,203
  fill red shade=8 70,152! 64,178 66,200 78,213 91,206 94,170!
  cut w=1.5 80,182 84,188 84,196
  use puff 82,154 rot=26 s=1.08 cloth=green slash=yellow
  band brown w=5 54,70 54,236.4
  fill steel shade=4 54,13! 63,42 61,56 54,68! 47,56 45,42
  fill ice flat 54,17! 53.6,64! 48.4,55 46.6,42
  line w=1 54,15 54,68
  fill red w=1 49,74! 59,74! 63,94! 57,91! 54,96! 51,91! 45,94!
  oval yellow r=6.4 ry=4 w=1.1 54,72
  fill red open 90,206 80,214 64,206! 78,189! 86,194
  use grip 54,183 s=1.05
  use cuff 71,196 rot=-54 s=.9
  fill red shade=9 168,152! 190,150 210,176 215,196 204,210 182,222! 172,203! 189,191! 172,176
  cut w=1.5 189,191 197,190 206,194 | 190,184 196,180 203,181
  use puff 175,154 rot=-24 s=1.08 cloth=green slash=yellow
  use flat-hand 174,213 flip rot=-10 s=.95
  use cuff 177,212 rot=-116 s=.95
  use cups-knave-head 126,87 s=1.22
cups-knave-head
  use neck
  fill white w=1.1 sym 0,37 14,31! 22,32 22,37! 25,42 19,45! 16,50 10,48! 5,52 0,50!
  cut w=.8 both 5,38 8,47 | 12,35 18,43
  fill skin w=1.3 sym 0,-22! 18,-20! 19,2 17,16 9,27 0,30
  oval blush flat r=4.6 ry=4 -11,11 11,11
  use eye both -8.6,0 gaze=.2
  cut both w=1.6 3,-7.4 9,-10.4 16,-7
  line w=.9 2.4,-5 2.4,3 4.6,10 2.6,12 0,12.8 -2.6,12 -4.4,10
  use lips 0,19
  use ringlets both 0,0 s=1.02 sy=.92
  use plume -8,-30 rot=-4 s=.78 dye=steel
  use plume -14,-24 rot=-34 s=.72 dye=yellow
  fill red shade=9 -22,-18! -26,-28 -14,-39 8,-42 28,-35 34,-23 23,-15!
  cut w=1.2 n=4 -12,-24 -11,-31 -6,-38 | 18,-21 23,-27 23,-35
  band yellow w=4.4 -22,-18 0,-21.6 22,-16
  oval green r=3.8 w=1 -13,-22

swords-J
  use two-headed half=swords-knave
swords-knave
  fill red shade=16 124,122! 94,134 66,166 36,204 20,$y! 240,$y! 236,196 222,152 202,132 168,122!
  fill wine 104,150! 70,190 58,$y! 200,$y! 190,150!
  fill steel shade=12 122,128! 104,150 104,190 110,216 104,$y! 190,$y! 184,214 188,170 170,128!
  band yellow w=3.6 122,146 120,184 125,220 | 142,146 141,184 142,222 | 162,146 163,184 159,220
  oval ink flat r=1.2 141.6,160 141.2,172 141,184 141.2,196 141.6,208
  fill gold w=1.2 108,216! 144,221 185,215! 187,227! 144,233 106,228!
  oval red r=5.4 w=1.1 142,227
  fill steel shade=7 102,170! 92,198! 76,192! 66,212! 92,224 108,216 116,190!
  band yellow w=2.6 86,197 78,216
  fill red shade=7 124,124! 98,133 80,152 70,176! 92,180 116,192! 114,156
  cut w=1.5 110,138 96,154 88,174 | 110,150 103,166 102,182
  band yellow w=2.8 124,128 114,156 115,190
  fill red shade=15 164,122! 202,132 222,152 236,196 240,$y! 172,$y! 178,216 170,180 160,150
  cut w=1.8 178,142 190,180 196,232 | 192,142 208,180 214,234 | 208,150 222,186 227,226
  cut orange w=2.6 174,150 184,186 187,230 | 190,150 202,184 206,230
  band yellow w=2.8 162,128 161,150 170,180 178,216 173,237
  cut w=1.6 52,196 40,216 34,236 | 62,216 56,226 54,237
  use sword 56,170 tip=156 neck=122
  use grip 56,191
  use cuff 73,203 rot=-62
  use swords-knave-head 144,85 s=1.22 flip
swords-knave-head
  use waves -2,0 flip s=.9
  use neck
  fill white w=1.1 -14,28! -27,38! -18,52! 0,44! 17,52! 26,38! 13,28! 0,38
  cut w=.8 -14,34 -20,42 | 14,34 19,42
  fill skin w=1.3 -18,-20! 15,-22! 18,-10 17,-1 18.4,6 15.6,17 11,27 5,31 -4,27 -13,18 -18,6
  oval blush flat r=4.6 ry=3 -7,9
  use eye -4.4,0 sy=.85 gaze=1.4
  use eye 12,0 flip s=.76 sy=.85 gaze=-1.6
  cut w=2.4 -13,-6 -6,-9 3,-4.6 | 7,-4.6 13,-8.6 18,-7
  line w=1 6.4,-4 8.6,2 12,10 9,13 5.6,12.4
  cut w=1.1 3.4,8.6 2,11 5.6,12.4
  use lips 6,20 s=.8
  fill hair w=1 0,25! 6,24 12,24! 12,33 8,45! 2,35
  cut silver w=1 6,27 7,33 7.6,40
  taper hair w=.9 widths=2/4.6/3/0 6,15 0,17 -7,17.6 -12,12 | 7.6,15 13,17 19,16.4 23,11
  use waves
  use plume -4,-28 rot=-12 s=.78 dye=yellow
  use plume -12,-26 rot=-42 s=.95 dye=steel
  fill green shade=8 -20,-20! -17,-38 0,-45 14,-41 19,-22!
  band red w=3.6 -19,-27 0,-30 18,-28
  fill green w=1.4 -40,-6! -29,-19 -4,-25 20,-26 37,-32! 32,-20 10,-15 -16,-13
  cut leaf w=2 -32,-12 -14,-19 10,-21 31,-26

clubs-J
  use two-headed half=clubs-knave
clubs-knave
  fill red shade=13 96,126! 72,138 72,172 82,212 72,$y! 156,$y! 146,212 156,172 156,138 132,126!
  fill gold w=1.2 96,130! 132,130! 134,170 125,208 114,222! 103,208 94,170
  fill yellow flat 98,132! 114,132! 114,218! 104,206 96,170
  line w=1 poly 98,156 114,164 131,156 | 97,170 114,178 132,170 | 98,184 114,192 130,184 | 102,198 114,205 126,198
  band green w=6 82,213 114,225 146,213
  cut w=1.4 n=5 88,222 83,238 | 140,222 145,238
  oval yellow r=5 w=1.1 114,225
  fill red shade=7 56,148! 34,168 17,190 23,204 56,222! 67,205! 47,190! 76,172!
  cut w=1.5 47,190 38,188 29,190 | 48,184 44,178 38,175
  use puff 66,152 rot=38 s=1.25 cloth=green slash=leaf
  use flat-hand 63,214 rot=10 s=.95
  use cuff 61,213 rot=116 s=.9
  fill red shade=7 150,160! 172,154! 176,186! 184,180! 196,198! 180,213 163,210 154,190
  cut w=1.5 176,186 172,193 171,203
  use puff 160,152 rot=-22 s=1.25 cloth=green slash=leaf
  oval gold r=27 ry=6 209,74
  use log 209,128 s=1.12 sy=1.16 wood=brown
  use fleuron 209,84 s=1.05
  use fleuron 189,82 rot=-20 s=.95
  use fleuron 229,82 rot=20 s=.95
  use crown-band 209,93 s=1.1
  use grip 209,176 flip s=1.1
  use cuff 189,190 rot=54 s=.95
  use clubs-knave-head 114,87 s=1.22
clubs-knave-head
  use neck
  fill green w=1.1 sym 0,38 14,30! 18,41! 0,48
  band white w=2.4 -14,31 0,38 14,31
  fill skin w=1.3 sym 0,-22! 18,-20! 18.6,2 17.6,18 10,28 0,31
  oval blush flat r=4 ry=3 -11.6,10 11.6,10
  use eye -8.6,0 sy=.88 gaze=1.6
  use eye 8.6,0 flip sy=.88 gaze=-1.6
  cut both w=2.3 2.6,-6 9,-8.4 16.4,-6.4
  line w=.9 -2.4,-5 -2.6,4 -5.6,11 -3,13 0,13.8 3,13 5.6,11
  use lips 0,20 s=1.12 sy=.8 rot=-5
  cut w=.7 0,27 0,30 | 8,15 10,18 9.6,21
  use waves both 0,-2 s=1.02 sy=.86
  use plume 10,-28 flip rot=-6 s=.72 dye=steel
  fill red shade=9 -22,-20! -34,-25 -30,-36 -8,-42 16,-40 25,-32 22,-22!
  cut yellow w=3 -20,-23 -26,-29 -22,-37 | -8,-24 -11,-32 -8,-41 | 5,-24 6,-32 4,-41
  taper gold w=1.2 widths=7/9/9/7 -24,-15 -10,-20 10,-21 24,-18
  cut w=1.1 n=7 -21,-13 -17,-21 | 18,-15 22,-22
