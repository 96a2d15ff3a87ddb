# The four kings (re), numbered 13.

swords-K
  use court figure=crusader title=re-di title_x=-38 name=spade name_x=34
crusader
  fill red w=2.4 shade=12 -8,-114! -50,-104 -84,-84 -104,-48 -110,-10! 112,-10! 108,-48 94,-84 68,-104 32,-114!
  fill wine w=2.2 shade=-7 -40,-104! -68,-98 -94,-74 -110,-42 -112,-10! -36,-10! -34,-60
  fill wine w=2.2 shade=8 62,-105! 82,-97 102,-74 114,-42 114,-10! 58,-10! 56,-60
  cut yellow w=2.2 -76,-84 -94,-60 -102,-34 | 88,-80 100,-60 105,-40
  band white w=11 -36,-98 -33,-56 -35,-10 | 59,-98 57,-56 59,-10
  use ermine -34,-78 -33,-54 -34,-30 58,-78 57,-54 58,-30 s=.8
  cut w=1.8 -18,-36 -19,-16 | 42,-36 43,-16
  fill red w=2 -94,-40! -108,-28 -112,-10! -70,-10! -74,-18!
  fill red w=2 106,-34! 113,-24 114,-10! 86,-10!
  fill yellow w=2 -10,-116! -42,-106! -26,-88 12,-78 48,-88 64,-106! 34,-116!
  band red flat w=5 gap=11 -29,-102 -16,-92 12,-86 40,-92 53,-102
  oval yellow r=28 w=2 12,-49
  oval blue r=22.6 w=1.5 12,-49
  use cross-arm 12,-49 turns=4
  fill steel w=2.2 -67,-74! -68,-196! -58,-224! -48,-196! -49,-74!
  fill blue flat poly -58,-217 -50,-195 -51,-76 -58,-76
  band blue w=9 -58,-70 -58,-30
  oval yellow r=7.4 w=2 -58,-26
  use leafy-guard -58,-75 guard=yellow s=.86
  use fist -58,-48 s=1.15
  use cuff -85,-28 rot=48 s=1.2 sy=.9 cloth=yellow stripe=ink
  use sceptre 76,-46 rot=12 tip=spear-tip
  use fist 76,-46 s=1.1 flip rot=12
  use cuff 98,-23 rot=-40 s=1.15 sy=.9 cloth=yellow stripe=ink
  use crusader-head 12,-156 s=1.18
cross-arm
  fill white flat poly sym 0,2 2.6,0 3.4,-9 8,-18 0,-17
crusader-head
  fill yellow w=1.9 sym 0,-28! 25,-26! 31,-8 32,10 36,24 29,34 16,30! 0,30!
  cut both w=1.3 25,-14 26,8 30,22 25,30 | 22,14 23,22 20,29
  use neck 0,-3
  fill skin w=1.9 sym 0,-26! 21,-26! 22,0 20,18 11,31 0,35
  use cheeks s=.95
  use eye both 10,0 sy=.9
  cut both w=2.6 2.6,-5.6 11,-9.4 19,-8.6
  line w=1.4 3,-5 2.6,6 5,12 0,15 -5,12
  use lips 0,23 s=.9 sy=.85
  cut w=1.1 -4,30.6 0,29.4 4,30.6
  fill red w=1.5 poly sym 0,-30 9,-50 15,-34 24,-48 24,-24 0,-24
  fill yellow w=1.8 poly sym 0,-57 7,-32 17,-54 20,-32 34,-49 26,-24 0,-24
  fill yellow w=1.8 sym 0,-28 27,-28! 25,-16! 0,-17
  oval blue r=3.2 w=1.1 -14,-22.4 14,-22.4
  oval red r=4 w=1.1 0,-22.6

cups-K
  use court figure=host title=re-di title_x=-40 name=coppe name_x=34
host
  fill orange w=2.4 shade=-7 -10,-110! -38,-102 -56,-76 -66,-44! -72,-10! -10,-10!
  fill orange w=2.4 shade=8 40,-110! 74,-102 98,-76 111,-42 112,-10! 40,-10!
  use daisy -36,-80 -34,-30 72,-82 s=.72 petal=red heart=yellow
  use daisy 98,-52 s=.6 petal=red heart=yellow
  fill blue w=2.2 -8,-110! -14,-60 -8,-10! 42,-10! 48,-60 42,-110! 17,-118
  line white w=1.8 17,-78 17,-22 | 17,-50 8,-64 1,-58 6,-53 | 17,-50 26,-64 33,-58 28,-53 | 17,-24 8,-38 2,-33 6,-28 | 17,-24 26,-38 32,-33 28,-28
  taper red w=2 widths=16/14/12 -12,-110 -15,-60 -10,-10 | 46,-110 49,-60 44,-10
  band yellow flat w=3.6 gap=12 -13,-100 -15,-60 -10,-10 | 47,-100 49,-60 44,-10
  band yellow w=5 gap=6.6 -4,-106 3,-90 17,-83 31,-90 38,-106
  oval yellow r=7.6 w=1.6 17,-80
  oval red flat r=3.6 17,-80
  cut w=1.8 -52,-56 -38,-52 -26,-58 | 62,-66 60,-40 66,-18
  use cup -82,-79 s=.9
  use fist -81,-60 flip
  use cuff -58,-43 rot=122 s=1.1 sy=.9 cloth=red stripe=white
  use sceptre 72,-44 rot=14 tip=lily-tip
  use fist 72,-44 s=1.1 flip rot=14
  use cuff 94,-21 rot=-38 s=1.15 sy=.9 cloth=red stripe=white
  use host-head 17,-160 s=1.2
host-head
  use ringlet both 22,27 30,20 30,8 29,-4 27,-15 hair=grey s=1.1
  use neck 0,-2
  fill skin w=1.9 sym 0,-26! 22,-26! 23,-2 24,15 16,31 0,37
  oval blush flat r=6.4 ry=5.4 -14,12 14,12
  use eye both 10.6,-1 s=.95 sy=.86
  cut both w=2.6 4,-9 12,-12.4 20,-7.4
  cut both w=.9 6,4 11,5.4 17,3.6
  line w=1.4 -3,-5 -3,4 -6.4,10 -3,13.6 0,14.4 3,13.6 6.4,10
  use lips 0,24 s=.9
  taper grey both w=1.2 widths=3/6/4.4/0 0,17.4 8,19 14,23 18,31
  cut w=1.1 -7,31 0,33 7,31
  fill red w=1.8 shade=5 sym 0,-46 18,-42 26,-28! 0,-28!
  fill yellow w=1.8 sym 0,-44! 6,-38 5,-33! 10,-31 14,-34! 17,-41! 22,-35 22,-31! 26,-32 32,-40! 27,-24! 0,-24!
  oval white r=3 w=1.3 0,-46 -17,-42 17,-42 -32,-41 32,-41
  fill yellow w=1.8 sym 0,-27 28,-27! 26,-17! 0,-18
  use band-lozenge -16,-22.4 0,-22.6 16,-22.4 rot=90 s=.66

coins-K
  use court figure=elder title=re-di title_x=-47 name=danari name_x=34
elder
  fill blue w=2.4 shade=12 -4,-114! -40,-102 -58,-70 -64,-44! -90,-42! -94,-10! 113,-10! 110,-46 96,-84 70,-106 38,-114!
  fill blue w=2.2 shade=6 -34,-100! -50,-88 -58,-66 -62,-42! -93,-40! -98,-24 -92,-10! -30,-10! -26,-56
  cut white w=2 -62,-42 -56,-32 -58,-20 | -46,-72 -46,-46 -42,-22 | 96,-68 103,-46 104,-20
  fill blue w=2.2 shade=9 68,-104! 86,-95 103,-74 112,-44 114,-10! 62,-10! 64,-56
  band yellow w=5 -28,-70 -26,-44 -29,-10 | 65,-70 63,-44 62,-10
  use floret -9,-30 s=.66 petal=yellow heart=red
  fill red w=2 48,-38! 36,-26 32,-10! 84,-10! 68,-18!
  band yellow w=9 17,-50 17,-10
  oval red r=2.6 w=1 17,-36 17,-24
  use round-collar 17,-108
  use coin -77,-97 s=.68
  use cupped-hand -80,-66
  use cuff -79,-36 s=1.2 cloth=yellow stripe=red
  use sceptre 84,-46 rot=5 tip=orb-tip
  use fist 84,-46 s=1.1 rot=5
  use cuff 58,-28 rot=50 s=1.15 sy=.9 cloth=yellow stripe=red
  use elder-head 17,-158 s=1.16
round-collar
  fill red w=2.2 sym 0,-8! 34,-8! 60,4! 52,34 30,54 0,61
  band white flat both w=3.6 gap=9 0,55.4 27,49 47,31 54,8
  fill yellow w=1.6 sym 0,-8! 30,-8! 49,-1! 43,27 24,44 0,50
  use collar-tooth both rot=14
  use collar-tooth both rot=38
  use collar-tooth both rot=61 s=.97
  use collar-tooth both rot=82 s=.96
  fill ink w=1.6 sym 0,-8! 34,-7! 31,18 17,31 0,35
collar-tooth
  fill flat poly sym 0,32 7,32 0,48
elder-head
  fill white w=1.9 sym 0,-28! 25,-26! 31,-8 31,8 35,22 28,33! 0,30!
  cut both w=1.3 26,-14 26,6 30,21 26,29
  fill skin w=1.9 sym 0,-26! 21,-26! 22,0 20,18 11,31 0,35
  use cheeks 0,-3 s=.95
  use eye both 10,-1 s=.92 sy=.84
  taper white both w=1.1 widths=3/4.4/0 3.6,-7.6 12,-10.4 21,-6
  line w=1.4 -3,-4 -3.4,5 -5.6,11 0,15 5.6,11
  fill white w=1.8 sym 0,21 10,19 18,13 22,4! 24,22 20,40 13,52! 9,49! 5,60! 0,56!
  cut both w=1.2 3,30 4,42 3,53 | 10,28 11,38 9,47 | 17,24 17,34 14,46
  use lips 0,23 s=.7
  taper white both w=1.3 widths=3/6.4/4/0 0,17 8,19 14,23 21,23
  fill blue w=1.8 sym 0,-48 18,-44 26,-28! 0,-28!
  use crown-leaf both 21,-27 rot=20 s=.56 leaf=yellow
  use crown-leaf 0,-27 s=.68 leaf=yellow
  fill yellow w=1.8 sym 0,-28 27,-28! 25,-17! 0,-18
  oval red r=4 ry=3 w=1.1 -15,-22.6 0,-23 15,-22.6

clubs-K
  use court figure=warlord title=re-di title_x=-52 name=bastoni name_x=34
warlord
  use sceptre 92,-26 rot=5 tip=lily-tip
  fill red w=2.4 shade=10 4,-110! -40,-100 -76,-80 -100,-46 -108,-10! 114,-10! 112,-44 100,-80 78,-100 46,-110!
  taper green w=1.6 widths=9/11/12 4,-102 2,-56 2,-10 | 46,-102 48,-56 48,-10 | -52,-92 -78,-56 -88,-10 | 82,-94 94,-56 98,-10
  taper yellow w=1.6 widths=7/9/10 12,-100 12,-56 13,-10 | 38,-100 38,-56 37,-10 | -44,-96 -68,-54 -77,-10 | 75,-98 84,-56 87,-10
  fill white w=2 2,-114! -22,-104! -14,-88 6,-84! 25,-74! 44,-84! 62,-88 70,-104! 48,-114!
  use ermine -10,-98 5,-93 45,-93 59,-98
  fill orange w=2.2 shade=6 78,-51! 98,-52 112,-60! 115,-36 110,-14 92,-12 73,-18!
  cut w=1.6 86,-42 98,-40 108,-46 | 84,-28 96,-24 106,-28
  use flat-hand 72,-36 flip rot=14
  use cuff 76,-35 rot=-78 s=1.15 sy=.9 cloth=blue stripe=white
  fill orange w=2.2 -60,-38! -80,-44 -101,-44! -107,-28 -108,-10! -38,-10!
  cut w=1.6 -68,-30 -84,-34 -98,-32 | -64,-18 -80,-22 -96,-18
  use great-mace -22,-48 rot=-9
  use fist -22,-46 s=1.3 rot=-9
  use cuff -52,-24 rot=50 s=1.25 sy=.9 cloth=blue stripe=white
  use warlord-head 25,-146 s=1.14
ermine
  fill flat sym 0,-5 2,0 3,6! 0,4
great-mace
  fill red w=2.4 poly sym 0,36 8,36 15,-142 0,-142
  cut white w=3 -4,-22 -8,-132
  cut w=2 1,-22 1,-132 | 5,-22 9,-132
  band yellow w=5 -12,-84 12,-84
  use dome 0,-142 s=1.16 sy=1.05 knob=red
warlord-head
  fill ink w=1.9 sym 0,-28! 25,-26! 30,-8 30,10 35,26! 26,25! 24,33! 0,30!
  cut white both w=1.1 26,-12 26,8 29,21
  use neck 0,-3
  fill skin w=1.9 sym 0,-26! 21,-26! 22,0 21,18 12,31 0,35
  use cheeks 0,-2 s=.95
  use eye both 10,0 s=.96
  cut both w=3.4 2.4,-6 12,-10.6 20,-9
  line w=1.4 3,-4 4,4 6,11 0,15 -6,11
  use lips 0,24 s=.85
  taper ink both w=.8 widths=3/5.6/4/0 0,18 8,19.6 16,19 22,11
  fill ink w=1 sym 0,30! 6,29! 6,38 0,49!
  fill green w=1.5 poly sym 0,-30 8,-58 14,-36 23,-56 23,-24 0,-24
  fill yellow w=1.8 poly sym 0,-66 6.6,-33 16,-63 19,-33 32,-58 25,-24 0,-24
  oval red r=2.8 w=1.2 0,-66 -16,-63 16,-63 -32,-58 32,-58
  fill red w=1.8 sym 0,-29 26,-29! 25,-17! 0,-18
  oval yellow r=2.8 w=1 -17,-23 -6,-23.4 6,-23.4 17,-23
