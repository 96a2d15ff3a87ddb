# The stock, the frame, the index, the suit marks and the back. The middle of the card is 127.5,239.5.

stock
  path white flat d="M16 0H239a16 16 0 0 1 16 16V463a16 16 0 0 1-16 16H16A16 16 0 0 1 0 463V16A16 16 0 0 1 16 0z"

card
  use stock
  fill none w=1.4 poly 9,9 246,9 246,470 9,470
  use $suit-$rank

# A court's upper half ends at $y, the waist.
two-headed
  use $half y=239.5
  use $half 255,479 rot=180 y=239.5
  line w=1.4 9,239.5 246,239.5

# The panel hides the corner of the frame, which then runs round it. Every face leaves 42 by 94 empty.
index
  fill white flat poly 6,6 41,6 41,93 6,93
  line w=1.4 poly 41,9 41,93 9,93
  use glyph-$rank 22,31 s=.82 sy=.94 tint=ink
  use mark-$suit 21,74 s=.37

# The suit marks: few shapes, and a pale rim that shows only on a dark ground.

mark-coins
  oval white flat r=49 0,0
  oval yellow r=43 w=5 0,0
  use mark-bead turns=12
  oval red r=22 w=4 0,0
  fill yellow flat poly sym 0,-17 5,-5 17,0 5,5 0,17
mark-bead
  oval ink flat r=3 0,-33

mark-cups
  fill white edge=white w=11 sym 0,-44! 29,-42! 25,-28! 37,-12 27,9 10,18! 10,28! 27,38! 27,44! 0,44!
  fill yellow w=4 sym 0,20! 7,20! 10,30 27,38! 27,44! 0,44!
  fill green w=4 sym 0,-12! 37,-12! 27,9 0,18
  fill yellow w=4 sym 0,-38! 25,-38! 25,-28! 37,-12! 0,-9
  oval red r=29 ry=8 w=4 0,-38
  oval red r=12 ry=6 w=3 0,21

mark-swords
  use mark-sword rot=38 s=1.12
mark-sword
  fill white edge=white w=9 poly sym 0,-51 13,-31 13,13 24,13 24,24 7,24 9,46 0,49
  fill yellow w=3 poly sym 0,20 5,20 5,40 0,40
  fill blue w=3.6 poly sym 0,-51 13,-31 13,14 0,14
  fill ice flat poly -2,-41 -2,12 -7,12 -7,-31
  fill yellow w=3 poly sym 0,13 24,13 24,24 0,24
  oval red r=7.6 w=3 0,42

mark-clubs
  use mark-club rot=-32 s=1.02
mark-club
  fill white edge=white w=10 poly -19,-44 19,-44 18,-20 30,-22 32,-9 14,6 10,46 -9,46 -11,24 -25,12 -20,2 -15,4
  fill green w=3.6 poly -19,-40 19,-40 17,-16 28,-22 32,-11 14,6 10,46 -9,46 -11,24 -25,12 -20,2 -14,6
  cut yellow w=5 -7,-28 -5,2 -1,36
  oval orange r=19 ry=8.6 w=3.6 0,-40

back
  use stock
  fill navy poly 11,11 244,11 244,468 11,468
  use back-row 0,47.5 0,95.5 0,143.5 0,191.5 0,239.5 0,287.5 0,335.5 0,383.5 0,431.5
  use back-studs 0,71.5 0,119.5 0,167.5 0,215.5 0,263.5 0,311.5 0,359.5 0,407.5
  fill none edge=white w=1.6 poly 23,23 232,23 232,456 23,456
  band yellow flat w=4.4 gap=8.5 poly 17,17 238,17 238,462 17,462 17,17
  use back-medallion 127.5,239.5
back-row
  use back-tile 55.5,0 103.5,0 151.5,0 199.5,0
back-studs
  use back-stud 79.5,0 127.5,0 175.5,0
back-stud
  fill red edge=white w=1.2 poly sym 0,-8 8,0 0,8
back-tile
  oval steel edge=white r=23 w=1.4 0,0
  use back-petal turns=4
  oval yellow flat r=3.4 0,0
back-petal
  fill white flat sym 0,-4! 5.4,-12 0,-21!
  fill navy flat 4,-4! 12,-7 14,-14! 7,-12
back-medallion
  oval white r=64 0,0
  oval red r=59 0,0
  use back-ray turns=12
  oval white r=27 0,0
  use rose s=1.7
back-ray
  fill yellow w=1 sym 0,-24! 8,-40 0,-56!
  cut 0,-28 0,-48
  oval white flat r=2.6 13.4,-50
