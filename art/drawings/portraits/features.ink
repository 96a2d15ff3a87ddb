# What the portraits share. The origin is between the eyes; the nose ends near y=14, the mouth is at y=22 and the chin
# near y=36. The page shows a circle of radius 60 about 0,3.

portrait
  use $sitter 60,57

backdrop
  fill $tint flat poly -61,-58 61,-58 61,64 -61,64
  cut $grain both w=1.7 n=17 20,-46 100,-46 | 20,50 100,50

neck
  fill $skin sym 0,20! 13,20! 13,38 19,48! 14,64! 0,64!
  fill $shadow flat -12.4,24! 12.4,24! 12.6,39! 2,43 -12.4,34!

shoulders
  fill $cloth w=1.8 shade=22 tilt=-50 sym 0,$neckline 11,49 16,41! 34,47 48,55 53,66! 0,66!

ears
  fill $skin both -3,0! 22,0! 27,-4 31,0 29.5,8 26,13 21,12!
  cut both w=1.2 28.5,-.5 27,3 26.5,8

eyes-calm
  fill white both w=.7 5,1.2! 9.5,-3 14.5,-2.6 17.6,1! 11.5,3
  oval $iris flat r=3.1 -10.8,-.2 11.2,-.2
  oval ink flat r=1.9 -10.8,-.2 11.2,-.2
  oval white flat r=.8 -12,-1.1 10,-1.1
  cut both w=1.9 4.2,1.6 9.4,-3.2 14.6,-2.8 19,1.4
eyes-glad
  cut both w=3 4.4,2 11.4,-2.6 18.6,2
  cut both w=.9 7,4.8 11.6,3.6 17,4.8
eyes-cross
  fill white both w=.9 5.4,1 7.6,-4.6! 13,-3.4 18,1.4! 11.4,4.2
  oval ink flat r=2.6 -10.6,-.4 10.6,-.4
  cut both w=2 5,-4.6 12.6,-3.4 19.4,2.4

lashes-calm
  cut both w=1.7 14,-2.6 18,-1.2 21,-3
lashes-glad
  use lashes-calm 0,1.6
lashes-cross
  cut both w=1.7 15,-1.6 18.4,1 21,1

crows-feet
  cut both w=.9 20,1 23.4,-.6 | 19.6,3.4 23,5 | 7,5.4 12,6.6 17,5.2

brows-calm
  taper $brow both w=$rim widths=$weight/$weight/1 4.6,-8 12,-10.4 20,-7.4
brows-glad
  taper $brow both w=$rim widths=$weight/$weight/1 4.6,-10 12,-13 20,-8.6
brows-cross
  taper $brow both w=$rim widths=$weight/$weight/1 3.4,-14.6 11,-9.4 20.6,-5.6
  cut both w=1 1.4,-12 1.6,-6

nose-fine
  cut $shadow w=3 3,-3 4.4,5 6,12
  cut w=1.2 2.6,-2 3,4 5,10
  cut w=1.4 -4.6,10.4 -3.6,13 .4,14.2 4.4,13 5.2,9.6
nose-strong
  cut $shadow w=4 3.6,-4 5.4,5 8,13
  cut w=1.4 2.6,-5 3.6,3 6,9
  line w=1.3 -5,9 -6.6,12.4 -3.6,14.2! .6,16 4.6,14.2! 7.4,12.4 6,9
nose-broad
  cut $shadow w=3.6 3.4,-2 4.6,5 8,12
  cut w=1.1 3,0 3.4,4 5,8
  line w=1.3 -5.4,8.4 -7.4,12 -4.4,13.6! 0,15 4.4,13.6! 7.4,12 5.4,8.4

lips-calm
  fill $lip flat sym 0,20 3,19 9.6,20! 5,25 0,26
  cut w=1.5 -11.4,18.6 -5,21.6 5,21.6 11.4,18.6
lips-smiling
  fill $lip w=.8 sym 0,19.4 3,18.6 11,18.8! 6.4,25.6 0,27.4
  fill white w=.8 sym 0,21.2 10,19.2! 5,23.2 0,24
lips-glad
  use mouth-glad
lips-cross
  use mouth-cross

mouth-calm
  cut w=1.9 -11,20.4 -4,23.4 4,23.4 11.4,20
  cut $shadow w=2.4 -5,26.4 0,27.4 5,26.4
mouth-glad
  fill wine w=1.4 sym 0,19.4 7,18.8 13.6,16.6! 9,26.6 0,30.6
  fill white w=.6 sym 0,19.6 7,19 12.4,17.4! 9.6,22! 0,23.8
  fill red flat sym 0,26.4 5.6,28! 0,29.8
  cut both w=1.2 12,14.6 14.6,16 15.6,18.6
mouth-cross
  fill wine w=1.6 sym 0,20.4 6.4,22.4 10.4,29! 5,27.6 0,27
  fill white flat sym 0,21.2 5.6,22.8! 0,23.2

anybody
  use backdrop tint=grey grain=ivory
  fill slate w=1.8 shade=12 tilt=-35 sym 0,-37 18,-30 25,-10 24,8 19,21 12,29! 13,38 32,45 47,53 53,66! 0,66!
  cut w=1.6 -13,28 0,34 13,28
