# Coins: a rosette of radius 50, whose yellow half is at the right.

coin-petal
  fill $petal w=1.5 sym 0,0! 11,-27 12.4,-35 6.6,-39.6! 0,-43!
  cut $vein w=2.2 0,-18 0,-38
  cut $vein w=1.4 -3.6,-19 -7.4,-34 | 3.6,-19 7.4,-34
half-rosette
  use coin-petal rot=22.5
  use coin-petal rot=67.5
  use coin-petal rot=112.5
  use coin-petal rot=157.5

coin-ground
  oval white r=49 w=2.8 0,0
  oval ink flat r=43.4 0,0
coin-heart
  oval white r=17 w=1.6 0,0
  oval red r=13 w=1.4 0,0
  use $heart
coin-eye
  oval yellow r=3.6 w=1.2 0,0
whirl
  use whirl-blade turns=7
  oval yellow r=2.4 w=1 0,0
whirl-blade
  cut w=1.7 0,0 5,-5 3,-12.6

halved-coin
  use coin-ground
  use half-rosette petal=yellow vein=ink
  use half-rosette rot=180 petal=blue vein=white
  use coin-heart
coin
  use halved-coin heart=coin-eye
lone-coin
  use coin-ground
  use coin-petal turns=8 petal=blue vein=white
  use coin-petal rot=90 turns=2 petal=yellow vein=ink
  use coin-heart heart=coin-eye

coins-2
  use numbers
  use halved-coin 0,-100 s=1.56 heart=whirl
  use halved-coin 0,100 s=1.56 rot=180 heart=whirl
coins-3
  use numbers
  use coin 0,-140 s=1.24 rot=90
  use lone-coin s=1.24
  use coin 0,140 s=1.24 rot=-90
coins-4
  use numbers
  use coin both -53,-93 -53,93 s=.88
  use boat 0,-6
  use text-tressette 0,32 s=.62
coins-5
  use numbers
  use coin both -53,-93 -53,93 s=.88
  use lone-coin s=.96
coins-6
  use numbers
  use coin both -49,-99 -49,0 -49,99 s=.82
coins-7
  use numbers
  use coin both -37,-150 -37,20 -37,140 s=.72
  use lone-coin 0,-65 s=.84
