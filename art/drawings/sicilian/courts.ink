# The courts. The ground tells the rank: red for the women, yellow for the horsemen, green for the kings.

base
  fill $earth shade=14 16,366! 239,366! 243,394! 12,394!
  cut w=1.2 24,386 70,387 110,386 | 140,388 180,387 214,388

hold-coins
  use coin 0,-47 s=1.02
  use palm
hold-cups
  use cup 1,-25 s=1.02
  use fist s=.92
hold-swords
  use sword 1,-53 s=1.1 sy=.92
  use fist s=.92
hold-clubs
  use green-club 1,-46 s=1.1 sy=.92
  use fist s=.92

# A plain sleeve takes the place of the slashed puff.
puff
  fill $puff shade=5 -9,-8 4,-11 14,-2 18,14 17,25! 5,29 -8,28! -12,12
  band $slash w=3.4 -7,27 5,28.6 16,24

# The women (donne)

woman
  use base earth=red
  use tresses 117,82 s=1.1
  fill ink 98,356! 92,370 80,376! 100,377 110,373! 110,356! | 138,356! 144,370 156,376! 136,377 126,373! 126,356!
  fill $gown w=1.8 shade=16 100,186! 136,186! 158,230 174,296 186,352! 152,361 118,363 84,361 50,352! 62,296 78,230
  cut w=1.7 92,222 78,286 70,340 | 146,222 160,286 166,340
  band yellow w=7 53,344 84,353 118,355 152,353 183,344
  fill white shade=6 103,190! 133,190! 144,250 149,308! 118,315 87,308! 92,250
  band $bodice w=4 89,296 118,302 147,296
  cut w=1 110,200 105,246 103,290 | 126,200 131,246 133,290
  fill white shade=6 106,116! 130,116! 147,127! 143,160! 93,160! 89,127!
  fill skin w=1.1 104,116! 131,116! 129,130 118,137 107,130
  fill $bodice shade=9 91,140! 104,148 118,151! 132,148 145,140! 141,168 135,190! 118,200! 101,190! 95,168
  line yellow w=1.8 poly 112,154 124,160 112,167 124,174 113,181 122,188
  use arm-raised 143,136 suit=$suit sleeve=white puff=$gown slash=yellow
  use arm-akimbo 92,134 sleeve=white puff=$gown slash=yellow
  use womans-head 117,82 s=1.1
  band red w=3 gap=4.6 106,122 117,129 128,121

tresses
  fill $hair w=1.3 0,-30 20,-22 26,0 27,22 31,40 18,48! -22,50! -36,42 -32,20 -31,-4 -22,-24
  cut $gloss w=1.2 -26,0 -27,20 -30,40 | 22,4 23,22 26,38
womans-head
  use face
  fill $hair w=1.3 4,-19! -4,-12 -14,-6 -17,10! -24,6 -27,-10 -19,-25 0,-31 16,-25 22,-12 20,0! 15,-12
  cut $gloss w=1.1 0,-24 -12,-17 -21,-4 | 7,-24 15,-18 19,-9
  oval none edge=gold r=3.4 w=1.8 -17,14
  use $headgear

kerchief
  taper $hat w=1.1 widths=5/11/0 -25,-8 -36,2 -38,20 | -25,-8 -38,-10 -48,-2
  fill $hat shade=6 -27,-4! -29,-20 -16,-34 4,-36 19,-28 23,-15! 4,-24 -14,-19
  oval white flat r=1.6 -20,-20 -11,-27 0,-30 11,-27
wreath
  band leaf w=6 gap=6 -26,-10 -16,-24 2,-29 19,-22
  use blossom -22,-16 s=.8
  oval red r=4.4 w=1 -6,-28 9,-28

coins-J
  use woman gown=yellow bodice=red hair=brown gloss=peach headgear=wreath
cups-J
  use woman gown=red bodice=green hair=ink gloss=slate headgear=kerchief hat=yellow
swords-J
  use woman gown=blue bodice=red hair=gold gloss=ink headgear=cap hat=red feather=white
clubs-J
  use woman gown=green bodice=blue hair=ink gloss=slate headgear=kerchief hat=red

# The horsemen (cavalli), drawn facing right

horseman
  use base earth=yellow
  use $gait mane=ink gloss=slate
  fill $breeches shade=7 98,206! 126,202! 140,222 150,244! 146,272 145,296! 131,296! 130,270 128,250! 108,238 97,224
  fill ink 130,268! 147,268! 146,297 160,304 162,310! 130,309!
  band yellow w=1.6 poly 144,298 142,313 152,313 147,299
  fill $coat shade=5 126,128! 142,130! 148,158 152,172! 138,178! 130,162
  use fist 153,186 rot=72 s=.82
  fill yellow w=1.2 poly 135,171 151,164 154,171 138,179
  fill $coat shade=10 104,122! 126,122! 140,132! 141,156 135,192! 143,214! 118,222 90,222! 99,192! 91,152 90,133!
  oval yellow r=2.6 w=.8 124,140 125,153 125,166 124,179
  taper $sash widths=10/11/10 99,192 117,196 136,191
  taper $sash w=1.1 widths=5/10/3 101,195 90,206 84,224
  use rider-arm
  use head 119,91 s=1 look=face cut=bob
  taper $sash w=1.1 widths=6/7/5 105,123 118,128 130,122

rider-arm
  fill $coat shade=5 104,126! 88,128 72,156! 62,144! 47,152! 54,172 70,182 100,158!
  cut 72,156 69,164 71,172
  use hold-$suit 46,132 flip s=.92
  fill yellow w=1.2 poly 45,146 61,137 65,145 49,154

long-cap
  fill $hat shade=6 20,-17! 16,-32 -2,-39 -24,-35 -38,-20 -42,2 -33,4 -26,-10! -4,-18
  band $hat w=5 -25,-11 -3,-19 19,-18
kepi
  fill ink 8,-19! 33,-16! 20,-12 4,-14!
  fill $hat shade=6 -25,-11! -20,-34! 14,-41! 19,-18!
  band yellow w=4 -24,-13 -2,-18 18,-19

coins-Q
  use horseman 255,0 flip gait=walking coat=blue sash=red breeches=yellow cloth=red tack=red
    whiskers=nothing hair=brown headgear=cap hat=green feather=red
cups-Q
  use horseman 255,0 flip gait=prancing coat=green sash=yellow breeches=red cloth=blue tack=red
    whiskers=moustache hair=ink headgear=long-cap hat=red
swords-Q
  use horseman 255,0 flip gait=prancing coat=yellow sash=red breeches=blue cloth=red tack=blue
    whiskers=moustache hair=brown headgear=helmet hat=red feather=red
# Garibaldi, in his red shirt.
clubs-Q
  use horseman 255,0 flip gait=walking coat=red sash=green breeches=sky cloth=green tack=red
    whiskers=short-beard hair=gold headgear=kepi hat=red

# The kings (re), armed like the paladins of the puppet theatre

king
  use base earth=green
  fill $mantle w=1.8 shade=14 94,118! 146,118! 170,160 186,250 198,346! 160,340 120,346 80,340 42,346! 54,250 70,160
  cut w=1.8 70,220 62,280 58,340 | 170,220 178,280 182,340
  band white w=8 45,342 80,337 120,342 160,337 195,342
  band ink flat w=3 gap=13 48,342 80,337 120,342 160,337 195,342
  use greave 103,290 flip
  use greave 137,290
  fill $skirt shade=12 98,196! 142,196! 156,236 165,282! 120,290 75,282! 84,236
  cut w=1.5 n=6 98,220 88,276 | 142,220 152,276
  band yellow w=7 77,279 120,287 163,279
  fill steel shade=12 98,118! 142,118! 150,150 143,192! 150,214! 120,224! 90,214! 97,192! 90,150
  band yellow w=4 91,213 120,223! 149,213 | 98,192 120,198 142,192
  taper $skirt widths=12/13/11 96,126 118,160 142,190
  use arm-raised 147,138 suit=$suit sleeve=steel puff=yellow slash=red
  fill steel shade=5 78,132! 96,140! 84,190 78,214! 62,208! 66,176
  use puff 91,134 flip rot=14 puff=yellow slash=red
  use buckler 62,240
  band yellow w=7 103,119 120,127 138,118
  use crowned-head 121,82 s=1.1 hat=$mantle

greave
  use calf hose=steel
  fill steel -7,68! 7,66! 14,76 28,84! -9,85!
  oval yellow r=9.6 ry=8 0,6
  band yellow w=3 -7,67 6,66
buckler
  fill yellow w=1.8 sym 0,-48! 16,-42 32,-44! 32,0 21,32 0,52!
  fill $mantle w=1 shade=7 sym 0,-41! 14,-36 26,-37! 26,0 17,28 0,44!
  band white w=6 0,-32 0,32 | -19,-10 19,-10

coins-K
  use king mantle=red skirt=yellow whiskers=short-beard hair=gold crown=rayed-crown
cups-K
  use king mantle=blue skirt=red whiskers=long-beard hair=grey crown=rayed-crown
swords-K
  use king mantle=red skirt=blue whiskers=goatee hair=brown crown=crown
clubs-K
  use king mantle=blue skirt=green whiskers=long-beard hair=brown crown=leafy-crown
