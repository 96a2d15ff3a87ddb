# The four kings (re).

ermine-spot
  fill ink flat sym 0,-3 1.4,0 2.2,4.6! 0,3
  oval ink flat r=.7 -2,-3.4 2,-3.4

# The cloak seen from the front: the outside falls at both edges, with the lining between.
cloak
  fill $cloak shade=12 94,116! 148,116! 172,150 192,220 204,300 216,362! 196,368 178,366 120,364 66,366 48,369 28,362! 40,300 50,220 68,150
  fill $lining shade=18 92,140! 152,140! 172,220 182,300 188,362! 160,365 120,363 84,365 56,364! 62,300 72,220
  cut w=1.8 57,210 49,290 40,360 | 186,220 194,290 203,360
  band yellow w=3 29,362 42,367 52,367 | 192,366 204,366 215,362
  cut w=1.2 n=3 78,250 73,300 69,354 | 88,280 86,315 85,348
  band white w=8 90,140 72,220 62,300 56,362 | 154,140 172,220 182,300 188,361
  use ermine-spot 71,224 67,250 64,276 61,302 59,328 57,352 173,224 177,250 180,276 182,302 185,328 187,352

tippet
  fill white shade=5 106,108! 136,108! 155,117 168,136 168,148! 156,152 146,149! 136,157 123,153! 110,157 99,149! 86,152 74,147! 76,132 88,117
  use ermine-spot 86,138 97,126 103,141 116,146 134,146 144,138 147,124 157,139
  band yellow w=3.6 gap=5 102,116 109,132 123,140 135,132 141,116
  oval yellow r=7 123,148
  oval red r=3.4 w=.9 123,148

kings-legs
  use $shin 106,287 flip rot=3
  use $shin 139,287 rot=-3

tunic
  fill $coat shade=13 98,116! 146,116! 151,150 145,190! 156,236 164,286! 122,294 80,286! 88,236 99,190! 92,150
  cut w=1.5 106,200 99,240 95,280 | 115,202 111,244 109,284 | 137,200 143,240 146,282
  use damask 109,168 106,216 99,252 112,236 114,262 136,222 135,256 147,240 137,170 s=.85
  band yellow w=7 124,150 123,200 123,284
  band red flat w=3 gap=8 124,162 123,200 123,276
  fill yellow 81,274! 122,281 163,274! 165,288! 122,296 79,288!
  line red w=1.6 poly 83,285 89,279 94,288 101,281 106,290 113,283 119,292 126,284 132,291 138,282 145,289 150,280 157,286 161,278
  use belt

robe
  fill $shoe 96,356! 86,366 74,372! 92,374 110,370! 110,356! | 150,356! 160,366 172,372! 154,374 136,370! 136,356!
  fill $coat shade=15 98,116! 146,116! 151,150 145,190! 156,250 166,310 171,358! 122,365 74,358! 79,310 88,250 99,190! 92,150
  cut w=1.7 104,204 94,270 88,346 | 110,230 104,290 102,348 | 141,204 149,270 154,346
  fill $panel 117,194! 130,194! 135,270 139,360! 108,360! 112,270
  use lozenge 123.5,222 123.5,248 123.5,274 123.5,300 123.5,326
  fill yellow 75,345! 122,351 170,345! 172,359! 122,366 73,359!
  band red flat w=4.6 gap=9 81,353 122,358.6 168,353
  band yellow w=6 124,150 124,188
  use belt

lozenge
  fill red w=.9 poly sym 0,-9 6,0 0,9
  oval white flat r=1.7 0,0

cuirass
  fill $hose shade=5 open 95.6,288 94,250! 119,250! 116.6,288 | 128.4,288 126,250! 151,250! 149.6,288
  fill $coat shade=10 96,200! 148,200! 158,236 163,266! 142,268 122,273 102,268 81,266! 86,236
  cut n=7 90,240 87,264 | 154,240 157,264
  band yellow n=7 w=6.4 99,200 94,224 91,246 | 145,200 150,224 153,246
  band red flat w=3 gap=10.2 91,244 122,245 154,244
  fill sky shade=13 98,116! 146,116! 152,150 145,184 149,202! 136,206 123,213 109,206 95,202! 99,184 92,150
  cut white w=3.4 102,152 103,170 107,186
  cut 123,156 124,180 123,204 | 101,160 112,168 122,162 | 125,162 135,168 146,160 | 111,186 123,190 135,186
  band yellow w=4.6 96,201 109,205 123,212 136,205 148,201

sceptre
  band yellow w=3.6 0,40 0,-62
  oval yellow r=4.4 w=1.1 0,42 0,-24 0,-60
  use trefoil 0,-66 s=1.4

hold-sceptre
  use sceptre 1,0
  use fist s=.92

damask
  fill yellow flat sym 0,-5! 1.4,-1.4! 5,0! 1.4,1.4! 0,5!

coins-K
  use ground earth=yellow
  use cloak cloak=blue lining=green
  use kings-legs hose=white shoe=brown shin=booted-shin
  use tunic coat=red strap=blue
  use arm-raised 150,134 suit=coins sleeve=yellow puff=blue slash=yellow
  use arm-akimbo 92,132 sleeve=yellow puff=blue slash=yellow
  use tippet
  use crowned-head 121,78 s=1.08 whiskers=short-beard hair=gold hat=red crown=leafy-crown

cups-K
  use ground earth=red
  use old-king 259,0 flip

old-king
  use cloak cloak=green lining=yellow
  use robe coat=red panel=yellow strap=blue shoe=blue
  use arm-offering 145,136 suit=cups sleeve=blue puff=green slash=yellow
  use arm-raised 94,134 flip suit=sceptre sleeve=blue puff=green slash=yellow
  use tippet
  use crowned-head 121,80 s=1.08 whiskers=long-beard hair=grey hat=red crown=arched-crown

swords-K
  use ground earth=blue
  use cloak cloak=red lining=wine
  use kings-legs hose=white shoe=green shin=booted-shin
  use cuirass coat=green hose=white
  use shoulder-cape
  use arm-raised 149,134 suit=swords sleeve=blue puff=yellow slash=red
  use arm-akimbo 92,132 sleeve=blue puff=yellow slash=red
  use crowned-head 121,78 s=1.08 whiskers=short-beard hair=brown hat=blue crown=rayed-crown

shoulder-cape
  fill red shade=6 104,108! 138,108! 160,122! 142,140 120,150 100,140 84,122!
  cut w=1.5 98,122 118,138 144,124 | 104,136 120,144 138,136

clubs-K
  use ground earth=green
  use cloak cloak=yellow lining=red
  use kings-legs hose=sky shoe=ink shin=shod-shin
  use tunic coat=green strap=red
  use baldric 2,2 strap=red
  use arm-raised 150,136 suit=clubs sleeve=blue puff=yellow slash=red
  use arm-akimbo 92,136 sleeve=blue puff=yellow slash=red
  use tippet
  use crowned-head 121,78 s=1.08 flip whiskers=goatee hair=brown hat=green crown=crown
