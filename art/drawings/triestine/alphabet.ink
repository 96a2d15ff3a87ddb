# Serif capitals, 20 units high, and numbers, 50 high. Each is centred on the origin.

stem
  fill flat poly sym 0,-10 4.4,-10 4.4,-8.9 1.9,-8 1.9,8 4.4,8.9 4.4,10 0,10
top-arm
  fill flat poly -4,-10 7,-10 7,-4 6,-4 4,-8.4 -4,-8.4
low-arm
  fill flat poly -4,10 7.4,10 7.8,3.4 6.8,3.4 4,8.4 -4,8.4
bow
  taper flat widths=1.5/2/4.2/2/1.5 7,-6 -1,-9.2 -6.6,0 -1,9.2 7.4,5.6
  fill flat poly 6.4,-10 7.6,-10 7.6,-3 6.4,-3 4.6,-8

letter-A
  line w=1.5 -6.6,9 -.4,-9.2 | -4,3.4 3,3.4 | -9,9.3 -4,9.3 | 3,9.3 9.4,9.3
  fill flat poly -1.8,-7 -.6,-10.2 1.2,-10.2 8.4,9.4 4.4,9.4
letter-B
  use stem -4,0
  taper flat widths=1.5/1.8/3.8/1.8/1.5 -4,-9.2 1,-9 5,-5 1,-.8 -4,-.6 | -4,-.6 2,-.2 6,4.4 2,9 -4,9.2
letter-C
  use bow
letter-D
  use stem -5,0
  taper flat widths=1.5/1.8/4.2/1.8/1.5 -5,-9.2 1,-8.8 7,0 1,8.8 -5,9.2
letter-E
  use letter-F
  use low-arm
letter-F
  use stem -4,0
  use top-arm
  line w=1.4 -4,-.2 3,-.2 | 3.2,-3 3.2,2.6
letter-G
  use bow
  fill flat poly 2,1 10,1 10,2.2 8,3 8,9.6 4.4,7.6 4.4,3 2,2.2
letter-H
  use stem -5.4,0 5.4,0
  line w=1.5 -5,0 5,0
letter-I
  use stem
letter-L
  use stem -4,0
  use low-arm
letter-M
  use stem 7.6,0
  line w=1.5 -8.4,9 -8.4,-9 | -.6,9 6,-9 | -11,9.3 -5.6,9.3 | -11,-9.3 -7,-9.3
  fill flat poly -9,-10 -5,-10 .8,5.6 -.8,10 -2,10
letter-N
  line w=1.5 -6,9 -6,-9 | 6.4,9 6.4,-9 | -8.6,9.3 -3.2,9.3 | -8.6,-9.3 -5,-9.3 | 3.6,-9.3 9,-9.3
  fill flat poly -7.4,-10 -3.2,-10 7,5.4 7,10.2 5.6,10.2
letter-O
  taper flat both widths=1.5/2.6/4.2/2.6/1.5 -.4,-9.4 4.4,-7.2 6.8,0 4.4,7.2 -.4,9.4
letter-P
  use stem -4,0
  taper flat widths=1.5/1.8/3.8/1.8/1.5 -4,-9.2 1.4,-9 5.6,-4.2 1.4,.8 -4,1
letter-R
  use letter-P -.6,0
  fill flat poly -1,1 3,.6 7.6,8.4 9.4,9 9.4,10 4.4,10
letter-S
  taper flat widths=1.4/1.5/2.8/4.2/2.8/1.5/1.4 5.4,-6 0,-9.4 -4.8,-5.4 0,-.2 5.2,5 0,9.4 -5.6,6
  line w=1.4 5.4,-9.4 5.4,-4 | -5.8,9.4 -5.8,3.6
letter-T
  use stem
  use top-arm both 1.4,0
letter-U
  taper flat widths=3.8/3.8/1.8/1.5/1.5 -5.2,-9.4 -5.2,3 .4,9.2 6.2,3 6.2,-9.4
  line w=1.4 -9,-9.3 -1.6,-9.3 | 3.6,-9.3 8.8,-9.3
letter-V
  line w=1.5 6.6,-9 .4,9.2 | 9,-9.3 4,-9.3 | -3,-9.3 -9.4,-9.3
  fill flat poly 1.8,7 .6,10.2 -1.2,10.2 -8.4,-9.4 -4.4,-9.4

number-1
  fill $tint flat poly -13,-17 -1,-25 6,-25 6,19 13,21 13,25 -13,25 -13,21 -6,19 -6,-14 -13,-12
number-2
  taper $tint flat widths=7/5/11/8/6 -12,-10 -1,-22.4 10.6,-12 -1,4 -13,21
  fill $tint flat poly -16,25 -16,20 -8,15 10,15 13,9 17,9 15,25
  oval $tint flat r=5.6 -10,-11
number-3
  taper $tint flat widths=5/5/10.4/5/5 -12,-15 -1,-22.6 9.6,-13 2,-2.6 -6,-2
  taper $tint flat widths=5/6/11.4/5.4/5 -6,-2 3,-1 11,10.6 -1,22.6 -14,14
  oval $tint flat r=5.4 -9.6,-14 -11,13
number-4
  fill $tint flat poly 1,-25 12,-25 12,6 18,6 18,12 12,12 12,20 17,21.4 17,25 -5,25 -5,21.4 1,20 1,12 -18,12 -18,6
    -2,-25 1,-25 1,-18 -11,6 1,6
number-5
  fill $tint flat poly -11,-25 14,-25 12,-15 -6,-15 -8,0 -13.6,0
  taper $tint flat widths=5/6.4/11.4/5.4/5 -11,-1 1,-5 11,8.6 -1,22.6 -14,14
  oval $tint flat r=5.4 -11,13
number-6
  taper $tint flat widths=5/5/11.4/8/5 12,-17 2,-22.6 -11,1 -8,17 1,22.6
  taper $tint flat widths=5/10.6/6/5 0,22.6 11.6,9 2,-4.6 -9,1
  oval $tint flat r=5.2 10,-15
number-7
  fill $tint flat -16,-25! 17,-25! 17,-19! 7,2 4,25! -9,25! -3,4 8,-15! -9,-15! -12,-8! -16,-8!
number-11
  use number-1 -11.6,0 11.6,0 s=.8 sy=1
number-12
  use number-1 -14.4,0 s=.7 sy=1
  use number-2 10.6,0 s=.8 sy=1
number-13
  use number-1 -14.4,0 s=.7 sy=1
  use number-3 10.6,0 s=.8 sy=1

# Ranks as the build names them: J, Q and K on a face, and F, C and R on an index.
number-A
  use number-1
number-J
  use number-11
number-Q
  use number-12
number-K
  use number-13
number-F
  use number-11
number-C
  use number-12
number-R
  use number-13
