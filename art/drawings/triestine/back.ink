# The back: a wind rose on a blue trellis, the same either way up.

trellis-cell
  fill none edge=white w=1.3 poly sym 0,-20 17,0 0,20
  fill white flat sym 0,-10! 2.2,-2.6! 8.4,0! 2.2,2.6! 0,10!
  oval yellow flat r=2.4 -17,0 17,0
trellis-row
  use trellis-cell -85,0 -51,0 -17,0 17,0 51,0 85,0

rose-point
  fill $point w=1.4 poly sym 0,-62 10,-18 0,0
  fill ink flat poly 0,-62 10,-18 0,0

back
  use stock
  use back-pattern 127.5,236
back-pattern
  fill blue flat poly sym 0,-208 108,-208 108,208 0,208
  use trellis-row 0,-180 0,-140 0,-100 0,-60 0,-20 0,20 0,60 0,100 0,140 0,180
  use back-border turns=2
  fill none w=1.8 poly sym 0,-224 117,-224 117,224 0,224
  fill none edge=yellow w=3 poly sym 0,-202 101,-202 101,202 0,202
  oval red r=74 w=2 0,0
  use rose-bead turns=32
  oval white r=62 w=2 0,0
  use rose-point rot=22.5 turns=8 s=.72 point=sky
  use rose-point rot=45 turns=4 s=.9 point=yellow
  use rose-point turns=4 point=red
  oval yellow r=9 w=1.8 0,0
rose-bead
  oval white flat r=2.4 0,-68
back-border
  fill red flat poly -117,-224 117,-224 117,224 101,224 101,-202 -117,-202
  band white flat w=5 gap=13 109,-208 109,209
  use border-wave -85,-213 -51,-213 -17,-213 17,-213 51,-213 85,-213
border-wave
  line white w=2.2 -17,4! -8,-1 2,-5 8,-2! 3,-1 6,4 17,4
