# Leaves and flowers, shared by all the suits. A leaf grows upward from the origin.

leaf
  fill green w=1 0,0! -6.4,-9 -5,-18 1,-27! 6,-17 6,-8
  fill leaf flat 0,-2! -5,-9 -4,-17 .4,-24!
  cut w=1 0,0 0,-12 .6,-24

leaves
  use leaf both 0,2 rot=42 s=.85
  use leaf 0,-2 s=.85

rose
  use rose-petal turns=5
  oval red r=7 w=1 0,0
  line w=.9 -4,2 -2.6,-3.4 3,-3 3.4,2 -.6,2.4 0,-.6
rose-petal
  fill red w=1 sym 0,0! 7.4,-7 5.4,-12.4 0,-12.6
  cut blush w=1.4 -4,-9.6 0,-10.8 4,-9.6

laurel
  line w=1.4 0,0 24,-6 44,-26 51,-56 46,-78
  use leaf 14,-2 30,-10 rot=92 s=.7
  use leaf 16,-3 40,-20 rot=50 s=.75
  use leaf 32,-11 47,-33 rot=22 s=.75
  use leaf 44,-27 51,-50 rot=-24 s=.66
  use leaf 50,-46 50,-62 rot=20 s=.7
  use leaf 47,-73 rot=-20 s=.75
  oval red r=2.6 w=.8 34,-4 55,-28 40,-56
