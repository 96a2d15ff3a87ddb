# The four aces, each with its motto.

# Two shapes, which come first on the face so that the index may cover the left one.
quarter-sun
  fill yellow w=1.5 poly 0,10 3,3 10,0 43,0 27,6 41,14 24,14 33,28 18,21 20,38 10,26 0,44
  fill red w=1.5 0,10! 3,3 10,0! 20,0! 14.4,14.4 0,20!
suns
  use quarter-sun -120,-228.5
  use quarter-sun 120,-228.5 flip
  use number-1 103,-172 s=.44
  use number-1 -106,212 s=.4 rot=180

# It faces right, and stands on y=52.
cockerel
  taper blue w=1.6 widths=7/10/7/0 -14,0 -28,-12 -40,-6 -43,14
  taper yellow w=1.6 widths=7/10/7/0 -12,-2 -24,-24 -38,-24 -46,-8
  taper red w=1.6 widths=8/11/8/0 -10,-2 -16,-32 -29,-42 -42,-34
  taper green w=1.6 widths=6/8/0 -14,6 -28,5 -33,26
  band yellow w=2.6 -3,26 -5,38! -3,50! 6,51 | -3,50 -10,52 | 8,24 10,37! 13,49! 22,50 | 13,49 7,52
  fill red w=1.5 11,-42! 7,-50 12,-51! 13,-58 18,-54! 23,-59 25,-52! 31,-53 27,-43!
  fill red w=2 -22,-8! -8,-6 4,-14 9,-34 17,-46 27,-42 28,-28 32,-8 26,14 14,24! 9,31! 3,26! -4,32! -10,22 -20,10
  fill yellow w=1.5 9,-34! 18,-30 28,-28! 31,-16 32,-4! 26,-10! 24,0! 18,-9! 13,-1! 10,-11! 2,-8! 7,-22
  fill yellow w=1.3 poly 27,-42 38,-37 27,-34
  fill red w=1.3 27,-34! 32,-27 28,-22 24,-28
  oval white r=3 w=1 21,-39
  oval ink flat r=1.5 21.6,-39
  fill wine w=1.6 16,4 8,17 -8,18! -20,10! -10,9! -17,2! -6,1 6,-2
  cut yellow w=1.5 10,4 1,7 -9,4 | 10,9 2,13 -9,13

leaf
  fill $leaf w=1.4 sym 0,0! 6,-11 0,-27!
  cut w=1.1 0,-2 0,-21

scroll
  taper $scroll w=1.8 widths=3/10/10/7/5/4 0,0 18,-6 38,-22 38,-42 22,-44 22,-31
  oval yellow r=5 w=1.5 26,-31
  fill $sprig w=1.6 16,-2! 34,-7 46,-20 58,-22! 54,-13! 62,-8! 52,-4! 54,4! 36,3
  cut w=1.2 24,-2 42,-5 54,-16

crown-leaf
  fill $leaf w=1.8 sym 0,-44! 7,-34 4,-25! 13,-30 17,-21 7,-14! 11,2! 0,2!
  oval yellow r=3.6 w=1.2 0,-20

laurel
  line w=2.2 0,0 30,-12 52,-34
  use leaf 12,-3 rot=20 leaf=green
  use leaf 12,-3 rot=112 leaf=yellow
  use leaf 30,-12 rot=6 leaf=yellow
  use leaf 30,-12 rot=96 leaf=green
  use leaf 44,-24 rot=84 leaf=yellow
  use leaf 48,-29 rot=36 leaf=green

swords-A
  use suns
  oval wine r=52 ry=13 w=2 0,-76
  fill red w=2.4 sym 0,-224! 13,-198 18,-150 20,96! 0,96!
  fill yellow w=1.6 sym 0,-180! 6,-180! 8,96! 0,96!
  use band-lozenge 0,-156 0,-136 0,-54 0,-38 0,52 0,68
  fill yellow w=2 sym 0,-224! 12,-200 16.4,-170! 8,-178! 0,-168!
  cut w=1.5 0,-214 0,-182 | -4,-204 -8,-186 | 4,-204 8,-186
  use crown-leaf both 47,-96 rot=24 leaf=blue s=.95
  use crown-leaf both 25,-92 rot=10 leaf=red s=.9
  use crown-leaf 0,-90 leaf=blue s=1.14
  fill blue w=2.2 sym 0,-92! 30,-94 58,-101! 53,-75! 28,-68 0,-66
  band yellow w=4 -58,-101 -30,-94 0,-92 30,-94 58,-101 | -53,-74 -28,-67 0,-65 28,-67 53,-74
  oval red r=7 ry=6 w=1.3 edge=white 0,-79 -36,-82.6 36,-82.6
  oval white r=3 w=1 -18,-80 18,-80
  use laurel both 50,-31 rot=-14
  use scroll both 21,48 sy=-.9 s=1.1 rot=-12 scroll=blue sprig=red
  fill red w=2 both 96,-26! 110,-32 116,-22 110,-12! 117,4! 110,20! 116,30 110,40 96,34!
  fill orange w=2.4 sym 0,-32! 94,-32! 96,-25 103,-23! 103,31! 96,33 94,40! 0,40!
  use text-il-giuoco-della 0,-17 s=.72 sy=.78
  use text-spada-a-molti 0,4 s=.72 sy=.78
  use text-non-aggrada 0,25 s=.72 sy=.78
  fill yellow w=2 poly sym 0,88 12,82 22,86 22,100 0,100
  fill blue w=2.2 sym 0,112! 8,112! 12,150 8,190! 0,190!
  line yellow w=2.6 n=7 -8,130 8,125 | -8,184 8,179
  use leafy-guard 0,106 s=1.6 sy=1.3 guard=yellow
  oval yellow r=15 w=2.2 0,203
  use floret 0,203 s=.72 petal=red heart=blue
  use cockerel both -62,174 s=1.08 sy=.9

# The masks of the fountain and of the mace. The side one looks right.
mask
  fill yellow w=1.8 sym 0,-30 14,-29! 22,-22 28,-12! 26,0 27,12! 18,20! 0,20!
  fill skin w=2 sym 0,-20! 14,-19 20,-4 18,14 9,26 0,29
  oval blush flat r=4.6 -11,10 11,10
  use eye both 9,-3 s=.85
  cut both w=2 2.6,-7 9,-10.6 17,-8
  line w=1.3 -3,-3 -3,5 -4.6,9 0,11 4.6,9
  oval red r=5 w=1.3 0,19
side-mask
  fill skin w=2 -12,-22! 12,-22! 16,-10 15,-5! 24,7 17,10! 20,14! 14,17! 19,21! 15,23! 14,29 2,30 -12,20!
  oval blush flat r=4.6 4,11
  use side-eye 7,-3 s=.85
  cut w=2 0,-8 8,-11 15,-9
  fill yellow w=1.6 15,-21! 4,-17 -3,-12! -4,0 -3,12! -8,24! -16,20! -16,-26! 2,-29
  cut w=1.2 -8,-18 -10,0 -9,16

stream
  taper sky w=1.5 widths=4/9/11/9 0,0 20,14 30,60 30,140
  cut blue w=2 6,3 22,24 28,90
  cut white w=2 31,60 32,134
splash
  fill sky w=1.5 sym 0,8! 12,6 18,-8! 9,-3! 9,-14! 3,-6! 0,-10!

cups-A
  use suns
  fill red w=2.4 poly sym 0,186 88,186 88,204 48,222 0,222
  fill yellow w=2.4 poly sym 0,166 50,166 88,186 48,205 0,205
  line both w=1.6 38,190 48,205 48,222
  oval yellow flat r=2.6 -34,213.6 -17,213.6 17,213.6 34,213.6 -60,208 60,208 -76,201 76,201
  use scroll both 26,174 s=.84 rot=-26 scroll=blue sprig=green
  fill red w=2.4 sym 0,96! 13,96! 17,130 32,162 62,182! 36,194! 0,194!
  taper yellow both w=1.5 widths=2/5/13 7,108 12,150 28,190
  fill yellow w=2.2 sym 0,40! 42,40! 30,70 14,86! 0,86!
  cut both w=1.6 30,52 22,70 10,84 | 18,58 8,82
  oval blue r=27 ry=13 w=2.2 0,94
  cut white both w=2 7,84 11,94 7,104 | 17,86 21,94 17,102
  fill red w=2.4 sym 0,-30! 92,-34! 80,-8 58,26 40,52! 0,60
  cut yellow both w=3 70,-18 50,14 32,48
  use stream both 76,36 s=1 sy=1
  use splash both 105,180 s=.76
  use side-mask both 58,17 s=1.1
  use mask 0,22 s=1.2
  taper sky w=1.5 widths=5/9/11/10 0,45 0,80 0,130 0,196
  cut blue w=2 1,54 1,184
  use splash 0,197
  fill blue w=2.4 sym 0,-176! 18,-174 44,-158 62,-134 96,-114! 56,-100! 0,-100!
  line both w=1.8 12,-173 38,-142 54,-104
  line white both w=2.2 4,-110 8,-132 20,-140 28,-128 20,-120 16,-127 | 54,-134 58,-120 72,-116 | 0,-140 6,-152 0,-164
  fill orange w=2.4 poly sym 0,-104 62,-104 108,-118 108,-34 62,-16 0,-16
  line both w=1.6 70,-104 70,-20
  use floret both 89,-68 petal=red heart=yellow s=.9 sy=1.3
  band yellow w=6 poly -108,-118 -66,-106 66,-106 108,-118 | -108,-33 -66,-16 66,-16 108,-33
  use text-una-coppa 0,-90 s=.66 sy=.72
  use text-di-buon-vin 0,-71 s=.66 sy=.72
  use text-fa-coraggio 0,-52 s=.64 sy=.72
  use text-fa-morbin 0,-33 s=.66 sy=.72
  use leaf both 6,-184 rot=52 leaf=yellow
  fill red w=2 sym 0,-225! 11,-206 5,-190! 0,-190!
  oval yellow r=10 ry=6 w=1.8 0,-188
  oval red r=24 ry=7.6 w=2 0,-176

crest
  use scroll both 4,0 s=1.08 scroll=red sprig=blue
  use crown-leaf 0,-4 s=1.1 sy=1.3 leaf=blue
  oval yellow r=8 w=1.8 0,-2
label
  fill red both w=1.8 poly 54,-7 72,-7 66,4 72,15 54,15
  fill white w=2 poly sym 0,-13 58,-13 58,11 0,11
corner-spray
  use leaf rot=-48 leaf=blue
  use leaf rot=48 leaf=blue
  use leaf leaf=red s=1.2

coins-A
  use numbers
  use crest 0,-156
  use crest 0,156 rot=180
  use label 0,-134 0,134
  use text-tressette 0,133 s=.64
  use corner-spray both 80,-82 rot=44 s=1.1
  use corner-spray both 80,82 rot=136 s=1.1
  oval white r=114 w=2.4 0,0
  oval yellow r=86 w=3 0,0
  oval none r=79 w=1.2 0,0
  use ring-ornament turns=20
  oval red r=59 w=1.6 0,0
  oval white r=54 w=2.2 0,0
  use arc-non-val-saper s=.81
  use arc-chi-ha-fortuna-contra s=.81
  use floret both 97,-24 s=.62 petal=red heart=yellow
ring-ornament
  fill flat poly sym 0,-76 4,-69 0,-62
  oval red flat r=2.4 10.8,-68

tassel
  fill $tassel w=1.6 sym 0,0! 6,6 10,24! 0,26
  cut white w=1.2 -2,8 -4.6,23 | 2,8 4.6,23
  oval yellow r=4.4 w=1.4 0,1
tassels
  line w=1.8 26,-140 60,-132 90,-118 101,-96 102,70
  use tassel 102,-92 102,-12 tassel=red
  use tassel 102,-52 102,28 tassel=blue
  use tassel 102,68 tassel=red
  use tassel 62,-131 tassel=blue s=.9

ribbon-turn
  fill orange w=2.2 -80,-11! -40,-15 40,-11 80,-17! 80,10! 40,16 -40,12 -80,16!
ribbon-behind
  fill copper w=2 poly 80,-24 80,0 -80,65 -80,41

clubs-A
  use corner-number
  use number-1 -106,212 s=.4 rot=180
  use tassels both
  use ribbon-behind 0,-78 0,-31 0,16
  fill red w=2.6 sym 0,-140! 28,-140! 21,-40 13,100 12,196! 0,196!
  cut white w=3.4 -16,-128 -11,-20 -6,104
  cut w=2.4 0,-128 0,104 | 15,-128 11,-20 6,104
  use ribbed-ball 0,192 s=1.05 sy=-1
  use side-mask both 18,-163 s=1.05
  band red w=5 0,-186 0,-136
  fill blue w=2.2 sym 0,-219 24,-211 36,-190! 0,-190!
  cut white both w=2 5,-215 12,-205 14,-193 | 16,-211 25,-202 28,-193
  oval yellow r=5 w=1.6 0,-221
  band yellow w=8 -36,-188 0,-190 36,-188 | -29,-130 0,-127 29,-130
  band red flat w=3.6 gap=9 -31.4,-188 0,-190 36,-188 | -27,-130 0,-127 29,-130
  use motto-turn 0,-78 rot=-5 words=molte-volte
  use motto-turn 0,-31 rot=-5 words=le-giuocate
  use motto-turn 0,16 rot=-5 words=van-finire
  use motto-turn 0,63 rot=-5 words=a-bastonate
  fill blue w=2.4 54,166! 86,138! 106,152 119,168! 119,218! 116,225 109,228! 88,228! 66,200
  cut white w=2.4 80,172 100,196 110,220 | 94,162 108,180 116,198
  use fist 1,136 s=2 flip
  use cuff 56,164 rot=122 s=2.3 sy=2.2 cloth=yellow stripe=red
  use cockerel -62,168 s=1.04
motto-turn
  use ribbon-turn
  use text-$words rot=1.4 s=.72 sy=.8
