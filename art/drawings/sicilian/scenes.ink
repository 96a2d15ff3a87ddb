# The little scenes between the pips. Each stands on its origin, and is kept pale and small beside a pip.

vine
  line olive w=1.8 0,0 20,-4 42,3 66,-2
  taper leaf w=.8 widths=0/7/0 14,-3 22,-10 33,-11 | 32,1 40,9 51,10 | 52,1 60,-7 71,-9
  oval red r=2.6 w=.7 68,0

turf
  fill leaf w=.9 -34,0! -18,-4 6,-3 24,-4 35,0! 16,4 -14,4
waves
  fill sky w=.9 -40,0! -28,-5 -16,-2 -4,-6 8,-2 22,-6 40,0! 18,5 -18,5
  cut blue w=1.2 -24,1 -14,2 -4,0 | 4,2 14,1 24,1

prickly-pear
  use turf s=.6
  oval leaf r=7 ry=12 w=1 0,-13
  use pad -3,-21 rot=-32
  use pad 3,-22 rot=24
  use pad 9,-38 rot=-14 s=.8
pad
  oval red r=2.4 ry=3 w=.7 -2,-22 3.4,-21
  oval leaf r=6.6 ry=10 w=1 0,-10
  oval ink flat r=.7 -2,-13 2,-9 -1,-6

palm-tree
  use turf s=.7
  taper copper w=1 widths=7/5/4 0,0 3,-24 0,-48
  taper leaf both w=.9 widths=1/7/0 0,-48 12,-50 22,-38 | 0,-48 11,-59 24,-56 | 0,-48 4,-60 11,-69

ship
  line w=1.2 -8,-8 -8,-50 | 12,-8 12,-42 | 24,-12 38,-18
  fill white w=1 -10,-47! -22,-32 -26,-15! -10,-15! | -6,-46! 6,-32 9,-15! -6,-15! | 14,-40! 26,-28 34,-18! 14,-15!
  fill red w=.7 poly -8,-51 -8,-57 2,-54
  fill copper w=1 -30,-14! 0,-11 28,-14! 18,0! -24,0!
  use waves

cottage
  use turf
  fill cream w=1 poly -22,-2 -22,-24 12,-24 12,-2 | 12,-2 12,-38 25,-38 25,-2
  fill red w=1 poly -26,-23 -17,-35 12,-35 12,-23 | 10,-37 18.5,-49 27,-37
  fill ink flat poly -10,-2 -10,-15 -3,-15 -3,-2 | 2,-12 2,-18 7,-18 7,-12 | 16,-26 16,-33 21,-33 21,-26

temple
  use turf
  fill cream w=1 poly -26,-1 -26,-6 26,-6 26,-1 | -25,-28 -25,-33 0,-44 25,-33 25,-28
  band cream n=5 w=3.6 -20,-8 -20,-26 | 20,-8 20,-26
  line w=.8 -25,-33 25,-33

etna
  fill grey w=.8 -2,-36! -6,-44 2,-51 12,-50 22,-55 30,-49 22,-43 10,-43 4,-36!
  fill peach w=1 -38,0! -18,-15 -6,-34! 7,-34! 18,-16 38,0!
  fill red w=.7 poly -6,-34 7,-34 10,-26 4,-29 2,-17 -2,-28 -9,-26
  use turf s=1.15

hound
  use turf s=.8
  line w=2.2 -12,-14 -17,-7 -15,-1 | -8,-14 -9,-1 | 8,-14 8,-1 | 11,-15 17,-9 16,-4 | -14,-19 -21,-23 -22,-30
  fill peach w=1 -15,-20 -4,-21 7,-22 11,-31 17,-32 26,-27! 24,-24! 17,-24 13,-14 4,-12 -6,-15 -13,-12
  fill ink flat 11,-31! 14,-30 11,-23!

little-horse
  line w=1.8 -12,-12 -19,-6 -22,1 | -8,-10 -10,1 | 8,-12 17,-10 19,-3 | 6,-10 9,1 | -15,-19 -22,-17 -25,-10
  fill $coat w=1.2 -15,-20 -4,-21 5,-22 10,-33 14,-37! 16,-33 24,-26! 21,-23! 15,-26! 12,-14 5,-9 -5,-11 -14,-10

fencer
  line w=2.8 -2,-18 -8,-10 -14,0 | 1,-18 9,-12 9,0 | 2,-30 14,-28 | -2,-30 -10,-32 -10,-39
  line w=1 14,-28 36,-42
  fill $coat w=1 poly -4,-33 5,-33 5,-16 -7,-16
  oval skin r=4 w=.9 1.6,-37.6
  fill ink flat poly -5,-40 1,-45 8,-40
duel
  use turf s=1.4 sy=1
  use fencer -28,0 coat=red
  use fencer 28,0 flip coat=blue

fisherman
  line w=.9 4,-20 30,-38! 33,-4
  fill red w=.9 poly -6,-26 3,-26 5,-8 -8,-8
  oval skin r=4 w=.9 -1,-30
  fill ink flat poly -7,-32 -1,-38 5,-32
  fill copper w=1 -27,-14! -2,-9 22,-13! 14,0! -20,0!
  use waves
