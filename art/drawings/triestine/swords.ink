# Swords: curved bands that cross under two lozenges, and a straight sword on the odd cards.

# The ends of a curved sword point up from the crossing.
curved-hilt
  fill $stub w=2 poly sym 0,0 9,0 8,-46 0,-46
  fill yellow w=1.9 sym 0,-48! 5,-48! 7.4,-62 5,-78! 0,-78!
  line w=1.4 n=5 -5.6,-55 5.6,-57 | -5.6,-72 5.6,-74
  fill yellow w=1.8 sym 0,-38! 5,-43 11,-41! 13,-49 11,-57! 6,-51 0,-52!
  oval $ball r=8.4 ry=7.6 w=2 0,-83
  cut white w=2 -4.6,-83 -3,-86.4 1,-87.6
curved-tip
  fill yellow w=2 -9,0! -9,-50 -10.4,-78! 2,-92! 10,-82! 9,-50 9,0!
  fill $stub w=2 poly sym 0,0 9,0 9,-46 0,-46
  cut w=1.6 0,-50 0,-66 1,-84

sword-lozenge
  fill white w=2.2 poly sym 0,-43 38,0 0,43
  fill yellow w=1.4 poly sym 0,-36 31.6,0 0,36
  use $badge
numbered
  use number-$rank s=.68 sy=.66
flowered
  use floret s=1.3 petal=red heart=blue

floret
  use floret-leaf rot=45 turns=4
  use floret-petal turns=4
  oval $heart r=4 w=1.2 0,0
floret-petal
  fill $petal w=1.2 sym 0,0! 5.4,-9 0,-17!
floret-leaf
  fill flat sym 0,0! 2,-8 0,-13!

# $ne, $nw, $se and $sw say what shows at each corner.
crossed-bands
  use ends-$count 0,-136 rot=33 end=$ne stub=red ball=blue
  use ends-$count 0,-136 rot=-33 flip end=$nw stub=blue ball=red
  use ends-$count 0,136 rot=213 end=$sw stub=red ball=blue
  use ends-$count 0,136 rot=147 flip end=$se stub=blue ball=red
  use bands-$count turns=2 top=red bottom=blue
  use top-lozenge turns=2
top-lozenge
  use sword-lozenge 0,-134
even-swords
  use crossed-bands ne=curved-hilt sw=curved-hilt nw=curved-tip se=curved-tip
odd-swords
  use crossed-bands ne=curved-tip nw=curved-tip sw=curved-hilt se=curved-hilt

straight-sword
  fill $blade w=2.2 sym 0,-170! 11,-170! 11,90 8,190 0,224!
  line $ridge w=1.6 0,-100 0,210
  fill yellow w=2 sym 0,-170! 6,-170! 7.4,-192 5,-210! 0,-210!
  line w=1.4 n=6 -6,-181 6,-183 | -5,-203 5,-205
  oval red r=8.6 w=2 0,-215

leafy-guard
  fill $guard w=1.9 sym 0,-9! 10,-6 20,-11 31,-8 36,2! 28,0! 28,10! 21,3! 17,12! 12,5! 6,10 0,20!
  cut both w=1.4 6,0 19,-4 31,-3
  oval red r=4.4 w=1.3 0,1

# The maker's mark: a boat under sail.
boat
  fill yellow w=1.6 2,-30! 17,-14 22,6! 2,6!
  fill red w=1.6 -3,-24! -3,6! -22,6! -15,-10
  line w=1.8 0,-36 0,10
  fill red w=1 poly 0,-37 11,-34 0,-31
  fill ink w=1 -27,7! 0,11 28,6! 18,20! -18,20!
  line blue w=2.6 -28,21 -21,24! -14,20 -7,24! 0,20 7,24! 14,20 21,24! 28,21

swords-2
  use numbers
  use even-swords count=1 badge=flowered
  use boat 0,-14 s=1.25
  use text-tressette 0,32 s=.58
swords-3
  use numbers
  use straight-sword blade=steel ridge=ink
  band red w=20 0,-110 0,-64
  line yellow w=2.4 n=5 -9,-66 9,-71 | -9,-94 9,-99
  use odd-swords count=1 badge=flowered
  use leafy-guard 0,-58 guard=white s=1.2 sy=1.4
swords-4
  use numbers
  use even-swords count=2 badge=numbered
swords-5
  use numbers
  use straight-sword blade=navy ridge=white
  use odd-swords count=2 badge=numbered
swords-6
  use numbers
  use even-swords count=3 badge=numbered
  use floret petal=red heart=yellow s=1.1
swords-7
  use numbers
  use straight-sword blade=steel ridge=ink
  use odd-swords count=3 badge=numbered
