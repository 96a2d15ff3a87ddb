# The four kings (re).

ermine-spot
  fill ink flat sym 0,-3 1.4,0 2.2,4.6! 0,3
  oval ink flat r=.7 -2,-3.4 2,-3.4

# The cloak seen from the front: the outside falls at both edges, with the lining between.
cloak
  fill $cloak shade=12 94,116! 148,116! 172,150 192,220 204,300 216,362! 196,368 178,362 120,352 66,364 48,369 28,362! 40,300 50,220 68,150
  fill $lining shade=18 92,140! 152,140! 172,220 182,300 188,362! 160,352 120,350 84,353 56,364! 62,300 72,220
  cut w=1.8 57,210 49,290 40,360 | 186,220 194,290 203,360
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
  fill $hose shade=5 95,250! 119,250! 117,288! 96,288! | 126,250! 150,250! 149,288! 128,288!
  fill $coat shade=10 96,200! 148,200! 158,236 163,266! 142,268 122,273 102,268 81,266! 86,236
  cut n=7 90,240 87,264 | 154,240 157,264
  band yellow n=7 w=6.4 99,200 94,224 91,246 | 145,200 150,224 153,246
  band red flat w=3 gap=10.2 91,244 122,245 154,244
  fill sky shade=13 98,116! 146,116! 152,150 145,184 149,202! 136,206 123,213 109,206 95,202! 99,184 92,150
  cut white w=3.4 102,152 103,170 107,186
  cut 123,156 124,180 123,204 | 101,160 112,168 122,162 | 125,162 135,168 146,160 | 111,186 123,190 135,186
  band yellow w=4.6 96,201 109,205 123,212 136,205 148,201

# A mantle swept across the body from the shoulder to the hip.
swag
  fill $cloak shade=9 148,184! 166,204! 158,240 128,268 90,278 60,270! 66,236 74,206! 96,216 124,208
  cut w=1.7 154,200 126,226 80,226 | 156,214 124,244 74,244 | 146,240 112,261 68,260
  band yellow w=4 165,205 157,240 128,267 90,277 61,269

sceptre
  band yellow w=3.6 0,26 0,-52
  oval yellow r=4.4 w=1.1 0,28 0,-50
  taper yellow both w=1 widths=0/5/0 0,-53 7,-58 10,-66
  taper yellow w=1 widths=0/7/0 0,-53 0,-64 0,-75

# Drawn for the viewer's left: the forearm crosses the body with a sceptre.
arm-with-sceptre
  fill $sleeve shade=6 -20,8! 2,12! -7,44! 14,50! 11,65! -12,64 -27,56 -27,34
  cut -7,44 -14,46 -19,53 | -8,38 -15,37 -21,41
  use sceptre 27,52 rot=-32
  use fist 27,52 rot=12 s=.9
  fill yellow w=1.2 poly 7,47 13,48 11,66 5,66

coins-K
  use ground earth=yellow
  use cloak cloak=red lining=green
  use kings-legs hose=white shoe=red shin=booted-shin
  use tunic coat=blue strap=red
  use arm-raised 150,134 suit=coins sleeve=yellow puff=red slash=yellow
  use arm-akimbo 92,132 sleeve=yellow puff=red slash=yellow
  use tippet
  use crowned-head 121,78 whiskers=short-beard hair=gold hat=red

cups-K
  use ground earth=red
  use cloak cloak=green lining=yellow
  use robe coat=red panel=yellow strap=blue shoe=blue
  use arm-raised 150,134 suit=cups sleeve=blue puff=green slash=yellow
  use tippet
  use arm-lowered 88,138 sleeve=blue puff=green slash=yellow held=long-sceptre
  use crowned-head 121,78 whiskers=long-beard hair=grey hat=green

long-sceptre
  band yellow w=4 0,-10 0,146
  oval yellow r=5 w=1.1 0,16 0,80 0,146

swords-K
  use ground earth=blue
  use cloak cloak=blue lining=red
  use kings-legs hose=yellow shoe=green shin=booted-shin
  use cuirass coat=green hose=yellow
  use arm-raised 150,136 suit=swords sleeve=red puff=blue slash=yellow
  use arm-akimbo 92,132 sleeve=red puff=blue slash=yellow
  use tippet
  use crowned-head 121,78 whiskers=short-beard hair=brown hat=blue

clubs-K
  use ground earth=green
  use cloak cloak=yellow lining=red
  use kings-legs hose=blue shoe=brown shin=shod-shin
  use tunic coat=green strap=red
  use arm-raised 150,136 suit=clubs sleeve=red puff=yellow slash=green
  use arm-with-sceptre 88,134 sleeve=red
  use tippet
  use crowned-head 121,78 flip whiskers=goatee hair=brown hat=red
