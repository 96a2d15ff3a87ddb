# The four knaves (fanti), numbered 11. Each figure is the upper half, and ends under the name band.

swords-J
  use court figure=swordsman title=fante-di title_x=-38 name=spade name_x=55
swordsman
  fill blue w=2.4 shade=12 -24,-116! -62,-110 -92,-88 -108,-50 -114,-10! 114,-10! 108,-54 88,-92 54,-110 16,-116!
  cut white w=2 -70,-100 -92,-76 -103,-40
  fill red w=2.4 shade=9 -26,-112! -52,-102! -50,-56 -42,-10! 38,-10! 44,-56 46,-102! 18,-112!
  fill orange w=2 -18,-104! 12,-104! 14,-56 10,-10! -14,-10! -20,-56
  line w=1.6 n=6 -16,-86 -3,-80! 11,-86 | -14,-40 -3,-34! 10,-40
  oval yellow r=3 w=1.3 -3,-80 -3,-62 -3,-43
  cut w=1.8 -36,-92 -35,-60 -29,-34 | 26,-92 27,-60 23,-34
  fill yellow w=2 -45,-31! -3,-27 41,-31! 39,-10! -43,-10!
  oval red r=3 w=1.2 -32,-22 -18,-21 -3,-21 12,-21 27,-22
  taper orange w=2.2 shade=6 widths=28/27/19 -66,-78 -70,-44 -44,-44
  fill red w=2.2 -42,-104! -66,-102 -83,-84 -84,-64! -68,-60 -50,-66!
  cut yellow w=4 -56,-98 -72,-84 -76,-67 | -50,-94 -60,-80 -62,-65
  use flat-hand -40,-46 rot=-14 s=.95
  use cuff -44,-45 rot=78 s=1.05 sy=.8 cloth=white stripe=ink
  use spare-hilt -97,-14 rot=-4
  fill orange w=2.2 44,-76! 70,-76! 64,-40 58,-16 40,-16 37,-40
  fill red w=2.2 36,-104! 58,-102 74,-86 76,-66! 60,-60 42,-66!
  cut yellow w=4 44,-94 52,-80 52,-65
  fill steel w=2.4 poly 64,-74 58,-192 70,-222 84,-193 86,-74
  fill blue flat poly 70.4,-216 82.4,-192 84.4,-76 75,-76
  line w=1.4 70,-220 75,-76
  band blue w=9 75,-70 75,-30
  oval yellow r=7.4 w=2 75,-27
  use leafy-guard 75,-75 guard=yellow s=.9
  use fist 75,-48 s=1.15
  use cuff 49,-30 rot=50 s=1.15 sy=.8 cloth=white stripe=ink
  use swordsman-head -4,-162 s=1.2
spare-hilt
  fill blue w=2 sym 0,-62! 6,-62! 9,-38 6,-14! 0,-14!
  line white w=2.2 n=6 -6,-20 6,-24 | -5,-54 5,-58
  oval yellow r=8.6 w=2 0,-68
  fill yellow w=2 sym 0,-16! 16,-18! 15,-8! 7,-6! 7,4! 0,4!
swordsman-head
  fill bay w=2 sym 0,-44 21,-39 32,-20 34,4 39,22 41,36 31,45 14,40! 0,40!
  cut both w=1.5 n=3 25,-8 25,12 27,28 22,40 | 30,-14 31,6 37,26 33,41
  use neck
  fill white w=1.7 both 0,56! 14,40! 27,46! 18,62!
  fill skin w=1.9 sym 0,-32 18,-26 23,-4 21,16 13,30 0,36
  use cheeks
  use eye both 10.4,0
  cut both w=2.8 3,-6.6 11,-10.6 20,-7.6
  line w=1.4 -3.4,-5 -3,6 -5.4,12 -2,14 0,15 2,14 5.4,12
  use lips 0,24 s=.8
  taper bay both w=1.2 widths=3/5.6/3.6/0 0,18 7,19.4 14,21 21,15
  cut w=1.1 -4,31 0,30 4,31
  fill bay both w=1.7 0,-44! 0,-28! 10,-22 19,-17 24,-2! 30,-12 28,-29 17,-41
  cut both w=1.3 3,-38 17,-32 26,-16 | 3,-32 14,-26 22,-17

cups-J
  use court figure=cupbearer title=fante-di title_x=-40 name=coppe name_x=55
cupbearer
  fill blue w=2.4 shade=10 4,-114! -24,-102 -36,-70 -34,-10! 70,-10! 76,-60 68,-98 40,-114!
  fill red w=2.2 4,-114! -24,-102 -36,-70 -34,-10! 12,-10! 18,-60 22,-104!
  band yellow w=6 24,-104 20,-60 15,-10
  oval ink flat r=1.8 23,-90 21.6,-76 20,-62 18.4,-48 17,-34
  cut w=1.8 -8,-96 -12,-60 -10,-30 | 4,-90 2,-60 1,-30
  fill ink w=2 -35,-32! 20,-28 73,-32! 71,-10! -34,-10!
  oval yellow flat r=3 -22,-22 -8,-21 6,-21 20,-21 34,-21
  taper orange w=2.2 shade=6 widths=30/30/20 -26,-90 -40,-38 -58,-44
  fill blue w=2 -10,-108! -32,-104 -45,-84! -30,-78 -12,-82!
  cut white w=2 -22,-102 -34,-85 | -16,-100 -22,-84
  use cup -82,-80 s=.9
  use fist -81,-62 flip s=1
  use cuff -57,-45 rot=122 s=1.05 sy=.8 cloth=white stripe=blue
  fill orange w=2.4 shade=9 52,-108! 80,-102 102,-76 113,-42 102,-20 64,-18! 60,-42! 72,-46! 54,-68
  use daisy 83,-68 s=1.22 petal=yellow heart=red
  cut w=1.7 72,-46 86,-42 96,-34
  band red w=6 53,-108 50,-90 54,-68
  use flat-hand 58,-33 flip rot=16
  use cuff 63,-31 rot=-80 s=1.1 sy=.8 cloth=white stripe=blue
  use cupbearer-head 22,-158 s=1.2
cupbearer-head
  use neck -3,-2
  fill yellow w=1.8 -22,38! -2,44 15,38! 18,47! -2,55 -25,47!
  fill skin w=1.9 -20,-26! 17,-26! 21,-12 21,-3 25,5 29,11 26,14 22,14.6! 23.6,19 21,21.6! 22.6,24.4 20,27.4 20.6,32 14,36 0,31 -12,20 -20,6
  oval blush flat r=6 ry=5 7,14
  use side-eye 11,0
  cut w=2.2 2,-7 11,-10.6 20,-8
  cut w=1.3 21,9.6 19,12 23,13.4
  fill red flat 15,21.4! 23,18.4! 21,21.6! 22,25!
  cut w=1.3 12.6,19.4 17,21.6 21.4,21.6
  fill yellow w=1.8 20,-26! 19,-16! 6,-16 -3,-12! -5,2 -6,16 -10,28 -22,33 -34,28 -36,16 -31,2 -29,-26!
  cut w=1.3 n=4 -9,-14 -10,4 -12,18 -16,29 | -25,-16 -26,2 -31,16 -30,26
  fill red w=2 shade=7 -28,-22! -42,-29 -36,-42 -6,-49 26,-46 39,-35 24,-26!
  cut w=1.5 -30,-36 -4,-40 28,-37
  fill red w=1.8 -30,-26! -2,-30 24,-29! 24,-20! -2,-21 -30,-15!
  oval yellow r=4.6 w=1.4 -8,-25

coins-J
  use court figure=merchant title=fante-di title_x=-47 name=danari name_x=55
merchant
  fill yellow w=2.4 0,-114! -30,-102 -34,-60 -32,-10! 72,-10! 72,-60 68,-102 38,-114!
  taper red w=1.5 widths=9/10/10 -15,-106 -15,-60 -14,-10 | 53,-106 53,-60 52,-10
  taper blue w=1.5 widths=9/10/10 3,-104 4,-60 5,-10 | 35,-104 34,-60 33,-10
  oval red r=3 w=1.2 19,-78 19,-64 19,-50 19,-36 19,-22
  fill red w=2.4 shade=7 -14,-108! -36,-102 -52,-78 -58,-46! -80,-44! -86,-10! -26,-10! -20,-56
  use daisy -44,-38 s=1.1 petal=white heart=blue
  cut w=1.7 -28,-96 -38,-82 -42,-68
  use coin -72,-97 s=.7
  use cupped-hand -78,-66 s=1
  use cuff -77,-36 s=1.15 sy=.9 cloth=yellow stripe=ink
  fill red w=2.4 shade=9 52,-108! 80,-100 100,-70 112,-36 112,-10! 60,-10! 60,-60
  use daisy 84,-54 s=1.3 petal=white heart=blue
  cut w=1.7 68,-98 80,-88 88,-78
  band blue w=6 61,-22 86,-25 109,-22
  fill blue w=2 -4,-118! -14,-106! 0,-92 19,-86! 38,-92 52,-106! 42,-118!
  band white flat w=3.4 gap=7 -6,-105 4,-96 19,-92 34,-96 45,-105
  use merchant-head 19,-160 s=1.2
merchant-head
  use ringlet -24,24 26,24 -27,13 30,13 -26,1 30,1 -24,-11 29,-11 hair=bay
  use neck 0,-4
  fill skin w=1.9 -20,-26! 24,-26! 25,-2 23,16 12,31 -3,35 -15,28 -22,14 -21,0
  oval blush flat r=5.6 ry=5 11,14
  oval blush flat r=3.6 ry=4.6 -16,14
  use side-eye 7,0 flip s=1.1
  use side-eye -12.6,0 flip s=.86 sy=1.06
  cut w=2.1 0,-8 8,-11.6 17,-8 | -7,-8 -13,-11 -20,-8
  line w=1.4 -6,-5 -6,3 -9.6,11 -7,14 -3,14.6 1,12
  use lips -3,22 s=.9 rot=-3
  cut w=1.1 -7,30 -3,29 1,30
  use ringlet 21,-16 10,-19 -2,-20 -14,-19 hair=bay s=.84
  use merchant-cap rot=7
merchant-cap
  fill blue w=2 -24,-27! -41,-33 -34,-45 0,-51 32,-46 39,-35 25,-28!
  fill red w=1.6 -10,-29! -17,-40 -13,-50! 0,-51 13,-50! 16,-40 10,-29!
  cut white w=2 -22,-31 -30,-37 -27,-44 | 22,-32 28,-38 25,-44
  fill red w=1.8 sym 0,-32 27,-30! 26,-21! 0,-23
  oval yellow flat r=2 -18,-26 -9,-27 0,-27.4 9,-27 18,-26

clubs-J
  use court figure=mace-bearer title=fante-di title_x=-52 name=bastoni name_x=55
mace-bearer
  fill blue w=2.4 shade=7 10,-114! -18,-102 -20,-10! 70,-10! 72,-102 44,-114!
  band yellow w=7 27,-100 27,-10
  line yellow w=2 n=5 8,-84 46,-84 | 10,-32 44,-32
  oval red r=2.8 w=1.1 27,-84 27,-71 27,-58 27,-45 27,-32
  fill red w=2.4 shade=6 -4,-108! -34,-104 -66,-84 -92,-52 -100,-24 -92,-10! -10,-10! -4,-60
  fill orange w=1.8 -48,-97! -66,-84 -92,-52 -100,-24 -92,-10! -62,-10! -66,-38 -56,-70
  use crescent -72,-58 -82,-32 moon=red
  use crescent -40,-76 -48,-52 moon=yellow s=.9
  fill red w=2.4 58,-108! 84,-100 106,-72 115,-38 110,-10! 60,-10! 56,-60
  fill orange w=1.8 shade=6 76,-103! 88,-96 106,-72 115,-38 110,-10! 82,-10! 84,-56
  use crescent 95,-66 98,-42 moon=red s=.9
  use crescent 70,-80 71,-56 71,-32 moon=yellow s=.9
  use leafy-mace -16,-48 rot=-11.5
  use fist -16,-46 s=1.2 rot=-11
  use cuff -44,-25 rot=48 s=1.2 sy=.9 cloth=white stripe=blue
  use mace-bearer-head 28,-160 s=1.2
leafy-mace
  fill red w=2.2 poly sym 0,36 6,36 9,-116 0,-116
  cut white w=2.2 -3,-24 -4,-108
  cut w=1.6 3,-24 4,-108
  oval yellow r=5.4 w=1.8 0,-171
  fill green w=2.2 sym 0,-168 13,-162 19,-146 15,-128 8,-116! 0,-116!
  fill yellow w=1.5 sym 0,-168! 7,-146 0,-118!
  cut yellow both w=2.4 10,-160 14,-145 9,-126
  band yellow w=6 -10,-114 10,-114
mace-bearer-head
  fill dusk w=1.9 sym 0,-30! 26,-28! 30,-6 30,12 22,19! 0,19!
  use ruff-fold 0,14 rot=118
  use ruff-fold 0,14 rot=-118
  use ruff-fold both 0,14 rot=136
  use ruff-fold both 0,14 rot=154
  use ruff-fold both 0,14 rot=171
  fill skin w=1.9 sym 0,-26! 22,-26! 23,0 22,18 13,31 0,34
  use cheeks 0,1
  use eye both 10.6,0 s=.95 sy=1.08
  cut both w=2.6 4,-9.6 11,-11 19,-8.6
  line w=1.4 3,-4 3.4,5 6,11 3,13.6 0,14.4 -3,13.6 -5.4,11.6
  use lips 0,22 s=1.05 sy=.9
  cut both w=1 9,17 12,20 12,24
  fill dusk w=1.5 poly -24,-26 24,-26 24,-6 19,-17 13,-14 9,-18 3,-15 -2,-18 -8,-14 -13,-18 -19,-14 -24,-6
  fill blue w=2 shade=7 sym 0,-49 26,-47 38,-39 27,-28! 0,-28!
  cut white w=2 -30,-39 -14,-44 8,-44
  fill red w=1.8 sym 0,-33 28,-31! 27,-21! 0,-23
  use floret 0,-29 s=.52 petal=yellow heart=white
ruff-fold
  fill white w=1.4 sym 0,0! 6,-27 5,-35 0,-38
  cut w=1.2 0,-22 0,-34
