# The stock, the corner index and the suit marks. A face is drawn about the middle of the card: x to ±120, y to ±228.

stock
  path white flat d="M16 0H239a16 16 0 0 1 16 16V456a16 16 0 0 1-16 16H16A16 16 0 0 1 0 456V16A16 16 0 0 1 16 0z"

frame
  path none w=1.8 d="M18 7H237a11 11 0 0 1 11 11V454a11 11 0 0 1-11 11H18A11 11 0 0 1 7 454V18A11 11 0 0 1 18 7z"

card
  use stock
  use frame
  use $suit-$rank 127.5,236 tint=ink

# The printed number is at the top right on every card, because the index has the top left.
numbers
  use corner-number turns=2
corner-number
  use number-$rank 102,-208 s=.44

# The index is opaque, and makes a notch in the frame. Faces keep out of x < -74, y < -133.
index
  fill white flat 16,1! 52,1! 52,88! 48,97 39,101! 1,101! 1,16! 5.4,5.4
  line w=1.8 52,7! 52,88! 48,97 39,101! 7,101!
  use number-$rank 27,31 s=.9 sy=.94 tint=ink
  use mark-$suit 27,78 s=.44
  use blanks-$rank 127.5,236

# The index also blanks the two printed numbers, which would repeat it.
blank
  fill white flat poly -$half,-13 $half,-13 $half,13 -$half,13
blanks
  use blank 102,-208 -102,208
blanks-2
  use blanks half=9.5
blanks-3
  use blanks half=9.5
blanks-4
  use blanks half=9.5
blanks-5
  use blanks half=9.5
blanks-6
  use blanks half=9.5
blanks-7
  use blanks half=9.5
blanks-F
  use blanks half=14
blanks-C
  use blanks half=14
blanks-R
  use blanks half=14
blanks-A
  use ace-blanks-$suit half=8
ace-blanks-coins
  use blanks
ace-blanks-clubs
  use blank 102,-208
  use blank -106,212 s=.9
ace-blanks-cups
  use blank 103,-172
  use blank -106,212 s=.9
ace-blanks-swords
  use ace-blanks-cups

# The suit marks have few shapes, and a pale rim that shows only on a dark ground.

mark-coins
  oval white flat r=49.5 0,0
  oval white r=44 w=5 0,0
  use mark-petal rot=30 petal=yellow
  use mark-petal rot=90 petal=yellow
  use mark-petal rot=150 petal=yellow
  use mark-petal rot=210 petal=blue
  use mark-petal rot=270 petal=blue
  use mark-petal rot=330 petal=blue
  oval red r=14 w=3 0,0
mark-petal
  fill $petal w=3 sym 0,0! 16,-28! 13,-37 0,-42

mark-cups
  fill white edge=white w=11 poly sym 0,-44 18,-44 36,-32 36,-18 12,14 31,36 18,44 0,44
  fill yellow w=4 poly sym 0,14 9,14 31,36 18,44 0,44
  fill blue w=4 sym 0,-20! 35,-20! 25,0 8,13! 0,13!
  fill yellow w=4 poly sym 0,-32 36,-32 36,-19 18,-9 0,-9
  fill red w=4 poly sym 0,-44 18,-44 36,-32 18,-21 0,-21
  oval red r=13 ry=7 w=3.4 0,15

# Curved and blue, and leaning the other way from the straight red baton.
mark-swords
  fill white edge=white w=11 -26,14! 2,-2 20,-22 27,-44! 42,-16 27,14 -14,32!
  band white flat w=22 -38,37 -20,24 | -30,6 -9,39
  band yellow w=11 -37,36 -20,24
  fill blue w=3.6 -26,14! 2,-2 20,-22 27,-44! 42,-16 27,14 -14,32!
  cut sky w=5 -12,17 18,1 31,-26
  band yellow w=10 -30,6 -9,39

mark-clubs
  use mark-mace 1,1 rot=-40 s=1.12 sy=1.02
mark-mace
  fill white edge=white w=10 sym 0,-50 11,-45 16,-36! 11,-24! 9,32! 11,42 0,50
  fill red w=3.6 poly sym 0,-28 11,-28 8,36 0,36
  cut white w=3 -2,-20 -1.4,28
  fill red w=3.6 sym 0,-51 9,-47 12,-36! 0,-36!
  fill yellow w=3.6 poly sym 0,-38 16,-38 14,-26 0,-26
  oval yellow r=11 ry=9.6 w=3.6 0,41
