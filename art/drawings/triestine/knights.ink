# The four knights (cavalli), numbered 12.

swords-Q
  use court figure=charger title=caval-di title_x=-38 name=spade name_x=55
charger
  use level-sword 78,-166 rot=-90
  fill yellow w=2.2 50,-62! 86,-60 108,-44 116,-10! 50,-10!
  taper red w=1.3 widths=6/8/8 62,-61 72,-40 76,-10 | 88,-58 101,-38 106,-10
  taper blue w=1.3 widths=6/8/8 75,-61 86,-40 91,-10
  taper red w=2.2 shade=6 widths=30/27/18 44,-98 96,-104 97,-138
  cut yellow w=3 62,-100 88,-102 96,-116
  use fist 81,-166 rot=-90 s=1.1
  use cuff 96,-139 rot=-18 s=1.1 sy=.9 cloth=yellow stripe=ink
  fill blue w=2.4 shade=11 -10,-112! -32,-98 -36,-60 -26,-10! 54,-10! 58,-60 56,-100 28,-112!
  cut white w=2.6 -22,-94 -26,-70 -21,-44
  taper yellow w=1.9 widths=13/13/13 44,-104 14,-62 -24,-34
  oval red r=2.8 w=1 36,-92 25,-76 12,-61 -3,-48
  fill red w=2 -29,-30! 14,-27 56,-30! 54,-10! -26,-10!
  fill yellow w=2 40,-112! 60,-118 72,-104 68,-84! 52,-84 42,-96
  cut w=1.5 50,-113 60,-102 59,-86 | 58,-115 67,-102 65,-88
  use charger-head 2,-156 s=1.18 flip
  fill orange w=2.2 shade=7 -70,-92! -44,-88 -20,-60 -8,-10! -62,-10! -66,-40
  fill ink w=1.5 -70,-96! -44,-97 -20,-76 -6,-44 0,-10! -12,-22! -13,-12! -22,-40! -26,-32! -32,-60! -39,-54! -44,-76! -54,-72! -58,-86!
  cut white w=1.3 -50,-90 -30,-76 -16,-44
  use horse-head -70,-96 flip s=.98 coat=orange muzzle=skin gleam=white lines=ink strap=red
  band red w=3 -90,-34 -60,-26 -28,-30
level-sword
  fill steel w=2.2 poly sym 0,-149 9,-128 9,-18 0,-18
  fill blue flat poly 0,-143 7.4,-127 7.6,-20 0,-20
  band blue w=8 0,-16 0,24
  oval yellow r=7 w=2 0,28
  use leafy-guard 0,-18 s=.72 guard=yellow
charger-head
  use neck -3,-2
  fill white w=1.8 -22,36! -2,42 15,36! 24,50! 6,52! -2,58! -10,52! -28,48!
  fill skin w=1.9 -20,-26! 17,-26! 22,-10 20.6,-4! 27,3 30,12! 22,15! 23,20 21,22! 22,25 20,28 22,33 15,37 0,32 -12,20 -20,6
  oval blush flat r=5.4 ry=4.6 6,12
  use side-eye 11,0 sy=.9
  cut w=3 2,-9 12,-9.4 21,-5.4
  cut w=1.3 22,9 20,12 25,13
  cut red w=2.6 14,23.6 22,23.4
  taper ink w=.8 widths=4/5/3/0 23,17.4 16,19 9,23 2,20
  fill ink w=1.6 18,-26! 17,-16! 2,-16! -1,-4 -2,8! -8,2! -13,12! -14,26! -22,22! -30,26! -30,16! -37,14! -30,0 -28,-26!
  cut white w=1.2 -18,-12 -19,4 -21,17 | -24,-12 -25,0 -29,11
  fill skin w=1.4 -5,0! -10,-3 -13,3 -10,11 -5,12!
  cut w=1.1 -7,2 -10,3 -8,8
  fill red w=2 shade=-7 22,-26! 20,-42 4,-52 -20,-50 -33,-42 -36,-30 -28,-20!
  cut w=1.5 8,-32 2,-43 -14,-46 | -8,-30 -16,-38 -30,-38
  oval yellow r=4 w=1.5 -4,-53
  fill yellow w=1.8 -31,-24! -2,-30 24,-29! 24,-18! -2,-19 -30,-13!
  line w=1.2 poly -27,-16 -22,-24 -16,-19 -10,-27 -4,-21 2,-28 8,-21 14,-28 20,-20

cups-Q
  use court figure=toaster title=caval-di title_x=-40 name=coppe name_x=55
toaster
  fill red w=2.4 shade=10 -14,-114! -48,-102 -56,-60 -52,-10! 56,-10! 58,-60 52,-102 22,-114!
  fill yellow w=2 -16,-108! 24,-108! 26,-64 16,-10! -8,-10! -18,-64
  line w=1.5 poly -8,-88 16,-78 -8,-68 14,-58 -6,-48 12,-38 -3,-28 | 16,-88 -8,-78 16,-68 -6,-58 14,-48 -4,-38 11,-28
  band blue w=5 -18,-106 -20,-64 -11,-10 | 26,-106 28,-64 19,-10
  fill red w=2.2 shade=6 40,-92! 66,-92! 64,-64! 72,-42! 62,-24 46,-19 36,-34
  cut w=1.6 54,-58 50,-48 52,-38
  fill blue w=2 36,-108! 58,-104 70,-84! 56,-78 38,-82!
  cut white w=2 48,-102 59,-85 | 43,-100 48,-84
  use cup 85,-92 s=.92
  use fist 85,-70 s=1.05
  use cuff 61,-50 rot=46 s=1.1 sy=.85 cloth=yellow stripe=ink
  use toaster-head 4,-160 s=1.2
  fill bay w=2.2 shade=8 -70,-98! -48,-90 -32,-60 -24,-10! -76,-10! -68,-44
  fill ink w=1.4 -68,-102! -46,-99 -28,-76 -18,-44 -15,-10! -25,-18! -29,-38! -34,-32! -36,-60! -43,-55! -46,-78! -55,-76! -58,-92!
  cut white w=1.2 -50,-92 -34,-74 -24,-42
  use plume -72,-100 s=.86 rot=-6 feather=blue
  use horse-head -72,-98 flip s=.96 rot=-3 coat=bay muzzle=orange gleam=white lines=ink strap=yellow
  band blue w=7 -72,-27 -52,-24 -32,-30
  oval yellow r=2.4 w=1 -66,-26 -53,-24 -40,-27
toaster-head
  fill orange w=1.9 sym 0,-30! 26,-28! 31,-8 30,6 36,18 32,29 20,30! 0,30!
  cut both w=1.3 26,-14 26,6 31,18 26,27
  use neck 0,-2
  fill white w=1.7 sym 0,44 15,37! 30,46! 24,51! 23,57! 15,56! 10,62! 0,58!
  oval ink flat r=1.2 -21,48 -13,51 -6,54 6,54 13,51 21,48
  fill skin w=1.9 sym 0,-26! 21,-26! 22,-2 20,16 10,31 0,35
  use cheeks 0,-1 s=.95
  use side-eye 10,0 s=1.05
  use side-eye -10,0 s=1.05
  cut both w=2.2 3,-8 10,-12 19,-8
  line w=1.4 -2.6,-5 -2.6,5 -5,11 0,14.6 5,11.6
  use lips 0,23 s=.8
  taper bay both w=.9 widths=2/3.4/2/0 .6,17.6 6,18 12,18 16,13
  fill bay w=1.2 sym 0,29! 4.6,29! 4,36 0,44!
  fill navy w=2 sym 0,-52 20,-49 33,-38 32,-25 25,-17! 0,-21
  use cap-spot -22,-37 -11,-43 0,-36 11,-43 22,-37
  oval red flat r=2 -11,-33 11,-33 0,-46
  fill ink w=1.6 sym 0,-28 30,-25! 27,-15! 0,-19
  band yellow flat w=3.4 gap=7 -24.4,-20.6 0,-23.6 26,-20.4
cap-spot
  fill yellow flat poly sym 0,-5 3.6,0 0,5

coins-Q
  use court figure=courier title=caval-di title_x=-47 name=danari name_x=55
courier
  fill blue w=2.4 -16,-114! -50,-100 -84,-56 -112,-30 -114,-10! -20,-10!
  fill red w=2.4 shade=9 -16,-114! -36,-98 -38,-10! 46,-10! 50,-64 42,-100 16,-114!
  band yellow w=5 12,-104 22,-64 20,-10
  line yellow w=2.2 n=4 2,-84 30,-88 | 8,-40 34,-42
  fill blue w=2 -38,-30! 4,-27 47,-30! 46,-10! -38,-10!
  taper yellow w=2.2 widths=32/32/20 -24,-88 -44,-34 -74,-36
  cut red w=5 -18,-76 -30,-42 -48,-26 | -32,-76 -41,-50 -62,-39
  fill red w=2 -8,-106! -30,-106 -44,-86! -34,-74! -24,-80! -14,-72! -6,-84!
  use coin -78,-98 s=.68
  use cupped-hand -80,-67 s=.96
  use cuff -78,-37 rot=-18 s=1.15 cloth=white stripe=red
  use courier-head -4,-160 s=1.2
  fill dusk w=2.2 74,-104! 54,-94 38,-62 28,-10! 86,-10! 76,-46
  fill white w=1.7 72,-108! 50,-102 32,-78 22,-44 18,-10! 30,-20! 33,-40! 39,-33! 41,-62! 48,-56! 50,-80! 59,-78! 62,-96!
  cut w=1.2 54,-96 38,-76 28,-40 | 56,-91 47,-82 44,-68
  use plume 72,-108 s=.9 rot=28 feather=red
  use plume 76,-106 s=.9 sy=1.1 flip rot=-8 feather=yellow
  use horse-head 73,-102 s=.98 rot=2 coat=dusk muzzle=slate gleam=white lines=grey strap=red
  band yellow w=7 38,-30 58,-24 80,-27
  oval red r=2.4 w=1 45,-27 58,-24 72,-25
courier-head
  use neck -3,-2
  fill blue w=1.8 -21,33! -2,41 13,38! 17,48! -2,53 -25,45!
  fill skin w=1.9 -20,-26! 16,-26! 20,-12 20.4,-4 24,3 27,9.6 24,13 21,13.6! 22.4,18 19.6,20.4! 21,23.4 18.4,26.4 18.6,31 12,34.6 -2,30 -13,20 -20,6
  oval blush flat r=6 ry=5.4 6,13
  use side-eye 10.4,0 sy=1.1
  cut w=1.9 2,-8 10,-12 19,-9
  cut w=1.3 20,8.6 18,11 22,12.4
  fill red flat 14,20.4! 22,17.4! 19.6,20.4! 20.6,24!
  cut w=1.3 11.6,18 15,20.4 20,20.4
  use ringlet -27,22 -16,24 -31,11 -20,12 -10,13 -29,0 -18,0 -9,1 -26,-11 -14,-11 -4,-11 hair=orange
  fill red w=2 shade=6 -27,-18! -28,-38 -14,-51 6,-50 19,-38 22,-24!
  cut w=1.5 -8,-48 0,-39 3,-28
  fill blue w=2 -32,-8! -38,-36! -18,-31 8,-28 38,-22! 18,-16 -8,-16
  cut white w=2 -33,-31 -12,-26 26,-22
  oval yellow r=4.6 w=1.4 -24,-21

clubs-Q
  use court figure=captain title=caval-di title_x=-52 name=bastoni name_x=55
captain
  fill red w=2.4 shade=-9 -16,-112! -56,-104 -88,-76 -108,-40 -114,-10! -20,-10!
  cut w=1.8 -64,-88 -86,-56 -96,-20
  fill yellow w=2.4 shade=9 -8,-114! -36,-102 -38,-10! 56,-10! 62,-64 54,-102 30,-114!
  line w=1.5 12,-100 16,-60 14,-10
  oval red r=3.2 w=1.2 14,-86 16,-72 16,-58 16,-44
  line w=1.3 n=4 0,-86 8,-86 | 2,-44 10,-44
  fill blue w=2 -38,-32! 10,-29 58,-32! 56,-10! -38,-10!
  fill yellow w=2.2 shade=5 -34,-102! -58,-92 -78,-62 -90,-32 -80,-14 -46,-12! -40,-18! -56,-40! -38,-62
  cut w=1.7 -56,-40 -66,-40 -74,-34 | -62,-70 -72,-52 -78,-40
  fill blue w=2 -28,-106! -54,-102 -70,-78! -54,-72 -36,-78!
  cut white w=2 -46,-100 -60,-79 | -38,-100 -47,-78
  use flanged-mace -22,-48 rot=-9.6
  use fist -22,-48 s=1.15 rot=-10
  use cuff -48,-29 rot=50 s=1.15 sy=.9 cloth=red stripe=white
  use captain-head 14,-160 s=1.18
  fill white w=2.2 shade=7 76,-100! 58,-90 44,-60 36,-10! 90,-10! 78,-46
  fill orange w=1.7 74,-104! 54,-98 38,-74 29,-42 26,-10! 37,-18! 40,-38! 46,-31! 47,-58! 54,-53! 55,-77! 63,-75! 66,-92!
  cut w=1.2 58,-93 43,-72 34,-38 | 60,-87 52,-78 50,-64
  use plume 78,-104 s=.6 sy=1.2 rot=14 feather=green
  use plume 79,-102 s=.9 sy=1.1 flip rot=-4 feather=red
  use horse-head 76,-98 s=.95 rot=4 coat=white muzzle=blush gleam=grey lines=ink strap=blue
  band red w=7 45,-28 62,-23 82,-26
  oval yellow r=2.4 w=1 52,-25 64,-23 76,-24
flanged-mace
  fill blue w=2.2 poly sym 0,36 6,36 9.6,-124 0,-124
  cut white w=2.4 -2,-22 -3,-116
  fill blue w=2 sym 0,-176 9,-172 12,-161! 0,-161!
  fill yellow w=2.2 poly sym 0,-162 14,-162 19,-148 12,-128 0,-128
  line both w=1.5 poly 5,-161 7,-148 4,-129
  band red w=6 -11,-125 11,-125
captain-head
  fill bay w=1.9 -22,-26! -31,-8 -33,12 -28,26! -14,22! 22,8! 25,-8 21,-26!
  cut w=1.3 -24,-12 -28,6 -25,21
  use neck 0,-2
  fill red w=1.8 -19,38! 0,45 18,38! 23,47! 0,56 -24,47!
  fill skin w=1.9 -21,-26! 20,-26! 22,-10 21,-1 22.6,10 18,26 6,35 -8,31 -19,18 -22,2
  oval blush flat r=5.4 ry=4.6 -9,12
  use side-eye -5,0 s=1.1 sy=1
  use side-eye 14,0 s=.8 sy=1
  cut w=2.8 -15,-7 -6,-10.4 3,-7 | 9,-7 15,-10 22,-7.6
  line w=1.4 8,-5 8.6,2 13,10 11,13.6 6,14.4 2,12
  fill bay w=1.5 -21,4! -15,17 -4,24 6,27! 14,25 22,14! 21,28 9,43! -6,37 -18,26
  cut w=1.1 n=5 -14,22 -11,29 | 14,28 11,37
  use lips 6,22.6 s=.7
  taper bay w=1.1 widths=3/5/3/0 7,17 0,18.6 -6,21 -13,17 | 7,17 13,18 18,19 24,15
  fill blue w=2 shade=6 -24,-22! -27,-37 -16,-48 4,-51 21,-46 27,-36 22,-26!
  cut white w=2 -14,-31 -16,-39 -9,-46 | 0,-33 0,-42 3,-48
  fill red w=1.9 -27,-12! -33,-20 -26,-29 0,-33 24,-32 31,-25 24,-18! 0,-19
  cut w=1.4 n=5 -24,-28 -19,-23 -19,-16 | 18,-32 23,-26 21,-19
