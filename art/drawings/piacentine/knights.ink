# The four knights (cavalli). Rider and horse keep to their own sides of the card, with white between
# them, so that the horse's outline can be read in a hand. Both are drawn facing right.

charger
  fill white edge=white w=11 168,126! 146,134 130,160 122,196 118,233! 170,233!
  fill bay w=2.2 shade=10 168,130! 148,146 136,184 130,$y! 198,$y! 188,214 180,186 184,160!
  fill ink 170,124! 146,132 130,158 122,196 118,232! 130,222! 133,230! 137,200! 143,205! 144,176! 151,180! 152,155! 159,158! 164,140!
  cut silver w=1.2 156,133 142,146 136,166 | 133,176 129,194 127,214
  use horse-head 170,134 s=1.24 rot=-17
  band $bridle w=3 217,196 198,216 160,218 124,206

rider
  fill $coat shade=12 78,116! 56,130 56,170 64,204 54,$y! 128,$y! 120,204 126,160 126,128 108,116!
  band $belt w=8 65,208 92,213 120,208

reining-arm
  fill $sleeve shade=8 tilt=20 62,126! 42,138 30,170 34,200 54,212 92,214! 92,194! 60,184! 70,154
  cut w=1.5 60,184 51,186 44,194
  use grip 114,202 flip rot=22 s=.9
  fill yellow w=1.2 shade=3 poly 80,190 94,193 94,215 79,216

# The hand is at 34,166.
bearing-arm
  fill $sleeve shade=7 tilt=30 66,124! 54,146 52,182! 42,174! 28,190! 44,210 62,208 78,164!
  cut w=1.4 52,182 53,192 51,202

coins-Q
  use two-headed half=coins-knight
coins-knight
  use coin 199,56 s=.8
  use rider coat=steel belt=yellow
  fill red edge=yellow w=2.4 82,146! 97,143 112,146! 111,170 97,186! 83,170
  use coins-knight-head 103,80 s=1.08
  use charger bridle=ice
  use reining-arm sleeve=red
coins-knight-head
  use waves -3,0 flip s=.88
  use neck
  fill yellow w=1.1 sym 0,38 14,31! 23,39! 14,48 0,52
  fill skin w=1.3 -18,-20! 15,-22! 18,-10 17.6,-2 18.6,6 16.6,17 13,26 7,29.6 -3,27 -13,18 -18,6
  oval blush flat r=5 ry=4 -4,11
  use eye -1.6,0 gaze=2.2
  use eye 14,0 flip s=.6 sy=.95 gaze=-2
  cut w=1.7 -10,-7 -3,-10.4 5,-8 | 10.6,-8 14.6,-10 18,-8
  fill skin open w=1 9.6,-5 11,1 17,9 14,12 9.6,12.4
  cut w=1.1 7.6,9 6.4,11.4 9.6,12.4
  use lips 9,18.6 s=.78 sy=1
  use waves 1,0
  use plume -4,-30 rot=-4 s=.84 dye=steel
  fill red shade=8 -23,-14! -24,-30 -10,-42 8,-42 19,-33 21,-20!
  fill red w=1.3 -27,-8! -29,-25! -10,-25 12,-25 26,-21! 16,-16 -8,-15
  line yellow w=1.8 -26,-22 -10,-22 12,-22.2 20,-21.4
  oval yellow r=3.6 w=1 -16,-20

cups-Q
  use two-headed half=cups-knight
cups-knight
  use cup 204,60 s=.78
  use rider coat=steel belt=red
  band yellow w=3.4 100,140 102,176 100,204
  use cups-knight-head 104,80 s=1.08
  use charger bridle=yellow
  use reining-arm sleeve=steel
cups-knight-head
  use neck
  fill white w=1.2 shade=4 -12,28! -38,42! -30,58 -8,64! 4,42! 14,62! 30,56 36,42! 12,28! 3,38
  line w=.7 -33,43 -27,54 -10,59 | 16,57 27,52 31,43
  use ringlets -4,0 flip s=.92
  fill skin w=1.3 -18,-20! 15,-22! 18,-10 17.6,-1 20,9 18,20 12,28 4,30 -6,27 -15,19 -18,6
  oval blush flat r=5.6 ry=4.4 -7,10
  use eye -4.4,0 gaze=1.6
  use eye 12.4,0 flip s=.76 sy=1 gaze=-1.8
  cut w=2.1 -12,-6 -5,-9.6 2.6,-6.4 | 7.6,-6.4 13,-9.6 18,-7
  line w=1 7,-5 7.4,1 11.6,7.6 10,11.6 6,12
  cut w=1.1 3.4,8 2,10.6 6,12
  use lips 6,20 s=.85
  taper hair w=.7 widths=1.4/3.2/0 6,15 -1,16.6 -8,15 | 7.6,15 13,16.4 18,14
  use ringlets
  use plume 8,-28 flip rot=10 s=.74 dye=steel
  use plume -8,-27 rot=-20 s=.92 dye=yellow
  fill red shade=8 -19,-20! -16,-39! 0,-43 15,-40! 19,-22!
  band yellow w=3.6 -18,-27 0,-29 18,-27
  fill red w=1.4 -36,-20! -20,-23 0,-25 20,-24 38,-14! 20,-14 0,-16 -22,-12
  cut w=1.1 -28,-18 0,-20 30,-17

swords-Q
  use two-headed half=swords-knight
swords-knight
  use swordsman 255,0 flip
swordsman
  use rider coat=steel belt=yellow
  band yellow w=3 100,140 102,176 100,204
  use bearing-arm sleeve=red
  use swords-knight-head 102,80 s=1.08
  use sword 31,146 s=.95 tip=136 neck=104
  use grip 32,166 s=.92
  use cuff 40,184 rot=-36 s=.85
  use charger bridle=yellow
swords-knight-head
  use pageboy -3,2 flip s=.92
  use neck
  use lace -25,44 25,44 -19,51 19,51 -10,55 10,55 0,56
  fill white w=.9 sym 0,37 13,29! 26,41! 16,51 0,55
  cut w=.8 both 4,40 5,52 | 10,37 15,48 | 14,34 22,42
  fill skin w=1.3 -18,-20! 15,-22! 17.6,-10 17,-1 18,7 15.6,19 11.6,29 5,32 -4,28 -13,19 -18,6
  oval blush flat r=4.6 ry=3.4 -6,11
  use eye -3.6,0 sy=.9 gaze=1.8
  use eye 12.4,0 flip s=.7 sy=.9 gaze=-1.8
  cut w=2.1 -12,-7.4 -4,-8.4 3.6,-5.4 | 8,-5.4 13,-8 17.6,-8
  line w=1 7.4,-4 9.4,3 12.4,12 9.6,14 6.4,13.6
  cut w=1.1 4.4,10 3,12.6 6.4,13.6
  use lips 6.4,20.6 s=.85 sy=.8
  use pageboy 0,2
  use plume 6,-30 rot=8 s=.66 dye=green
  use plume -6,-28 rot=-18 s=.84 dye=yellow
  use plume -12,-24 rot=-46 s=.88 dye=steel
  fill red shade=8 -23,-14! -27,-26 -16,-37 6,-40 25,-35 30,-26 20,-18!
  cut w=1.1 -18,-23 2,-28 26,-28
  band green w=4.4 -23,-14 -2,-19 19,-19
  band yellow flat w=2.4 gap=6 -21,-14.6 -2,-19 19,-19
lace
  oval white r=5.4 w=.9 0,0
  oval ink flat r=.9 0,2.4

clubs-Q
  use two-headed half=clubs-knight
clubs-knight
  use rider coat=red belt=yellow
  taper gold w=1.3 shade=4 widths=13/16/13 116,124 96,164 68,202
  use clubs-knight-head 101,80 s=1.06
  use charger bridle=yellow
  use reining-arm sleeve=steel
  use log 194,53 rot=62 s=.9 sy=.62 wood=brown
clubs-knight-head
  use neck
  fill white w=1.1 -20,30! 0,34 14,29! 20,39! 0,44 -24,40!
  fill skin w=1.3 -4,-20! 16,-22! 20,-12 21,-4 20.6,-1 26,9 24,11.4 21.4,12! 22,15.6 20.4,17.4! 21,20 19.4,22.4 19,27 13,29 4,24 -4,12
  oval blush flat r=3.6 ry=4 13,11
  use side-eye 15,0 s=.8 sy=1
  cut w=1.8 9,-6 15,-8 20.6,-6
  cut red w=2.4 16,17 19,17.4 22,17
  fill hair w=1.2 16,-20! -10,-26 -24,-14 -25,6 -28,22 -22,34 -12,33! -4,37 6,33 9,24 6,10 6,-4 9,-13
  cut silver w=1.1 n=4 -19,-10 -20,6 -23,21 -19,30 | 2,-10 1,6 4,21 1,31
  cut w=1.1 n=3 -15,-10 -16,6 -18,21 -15,31 | -2,-10 -2,6 -1,21 -3,33
  use plume -4,-32 rot=-8 s=.8 dye=red
  fill steel -24,-14! -31,-26 -22,-39 0,-44 21,-39 29,-28 21,-17!
  fill yellow w=.9 -18,-14! -23,-27 -13,-42! -8,-43! -15,-28 -12,-14! | -5,-14! -6,-29 -2,-44! 3,-44! 3,-29 2,-14! | 9,-15! 12,-29 9,-43! 15,-41! 20,-29 15,-16!
  band gold w=4.4 -24,-13 -2,-13 21,-17
