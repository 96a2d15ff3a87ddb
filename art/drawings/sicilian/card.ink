# The card, the suit marks, the three-legged Trinacria and the back.

card
  use stock
  use $suit-$rank

mark-coins
  oval ivory flat r=49 0,0
  oval yellow r=43 w=6 0,0
  oval green r=27 w=3 0,0
  use mark-petal turns=6
  oval red r=9 w=2 0,0
mark-petal
  fill yellow flat sym 0,-4! 8,-17 0,-28!

mark-cups
  fill ivory edge=ivory w=12 sym 0,-45 33,-37! 29,-12 8,12! 8,27! 26,43! 0,43!
  fill yellow w=5 sym 0,6! 7,6! 7,26 26,43! 0,43!
  fill yellow w=5 sym 0,-36! 33,-36! 28,-10 0,13
  fill red w=4 sym 0,-34! 33,-34! 29,-14! 0,-10
  oval red r=33 ry=8 w=4.4 0,-36
  oval green r=13 ry=6.4 w=3.4 0,17

mark-sword
  fill ivory edge=ivory w=9 poly sym 0,-50 13,-26 12,13 24,13 24,24 7,24 7,44 0,46
  fill yellow w=3 poly sym 0,20 6,20 7,44 0,46
  fill blue w=3 poly sym 0,-50 13,-26 12,14 0,14
  fill sky flat poly -1,-40 -1,12 -7,12 -8,-25
  fill red w=3 poly sym 0,13 24,13 24,24 0,24

mark-club
  fill ivory edge=ivory w=9 sym 0,-46 19,-41 24,-14 14,6 8,43 0,47
  fill green w=3.4 -18,-39! 18,-39! 17,-22! 29,-22! 27,-11! 14,-2! 7,43 0,47 -7,43 -11,16! -23,7! -22,-2! -15,-2!
  cut yellow w=6 -5,-28 -4,-6 0,32
  oval yellow r=18 ry=7.6 w=3.4 0,-39

# The legs reach 30 from the middle.
trinacria
  use trinacria-leg turns=3
  oval skin r=9 w=1.2 0,0
  oval ink flat r=1.2 -3.4,-1.6 3.4,-1.6
  cut w=1.4 -2.6,4.4 2.6,4.4
trinacria-leg
  taper green w=.8 widths=1/6/0 5,-3 14,-7 22,-10
  fill skin w=1.3 -6,-4! -7,-16 -4,-26 1,-28 10,-24 19,-20! 23,-27! 26,-25! 23,-14! 17,-15! 4,-19! 6,-5!

back
  use stock
  path red d="M19 11H236a8 8 0 0 1 8 8V391a8 8 0 0 1-8 8H19a8 8 0 0 1-8-8V19a8 8 0 0 1 8-8z"
  use back-row 0,47.5 0,92.5 0,137.5 0,182.5 0,227.5 0,272.5 0,317.5 0,362.5
  fill none edge=yellow w=2.4 poly 22,21 233,21 233,389 22,389
  use cartwheel 127.5,205
back-row
  use back-tile 48.75,0 101.25,0 153.75,0 206.25,0
back-tile
  fill wine edge=yellow w=1.4 poly sym 0,-22.5 26.25,0 0,22.5
  use back-petal turns=4
back-petal
  taper ivory flat widths=0/7/0 0,-2 0,-8 0,-15

# The painted wheel of a cart.
cartwheel
  oval yellow r=82 w=2 0,0
  use wheel-tooth turns=24
  oval navy r=66 w=1.6 0,0
  use wheel-spoke turns=12
  oval yellow r=44 w=1.6 0,0
  use trinacria s=1.2
wheel-tooth
  fill red flat poly -8.6,-66 0,-80 8.6,-66
wheel-spoke
  band yellow w=5 0,-40 0,-64
  oval red r=4.6 w=1 0,-54
