# The eight portraits that people choose from.

# A young woman with a fair plait.
p1
  use backdrop tint=navy grain=blue
  use neck skin=skin shadow=blush s=.8 sy=1
  use shoulders cloth=white neckline=54 s=.9 sy=1
  band red flat w=3 gap=5 -18,45 -11,54 0,58 11,54 18,45
  use p1-head 0,1 s=1.07 rot=4 skin=skin shadow=blush
plait-link
  fill yellow both w=1.3 -1,6! 1,-2 7,-8! 8.6,0
  cut gold both w=1.8 6,-4 5,0 2,3
p1-head
  fill yellow w=1.8 shade=8 sym 0,-42 21,-36 32,-14 31,10 22,26! 0,20!
  use plait-link -27,59 -28,50 -28,41 -27,32 -26,23 s=1.1
  fill skin w=1.6 sym 0,-32 20,-24 24.6,-2 22,15 11,30 0,34.6
  oval blush flat r=5.4 ry=4 -15,11 15,11
  fill yellow w=1.6 shade=7 7,-41! 22,-35 32,-14 30,8 24,16! 23,-5 16,-16 8,-27!
  fill yellow w=1.6 8,-27! -3,-18 -17,-12 -23,0 -23,18! -31,9 -32,-14 -21,-36 -4,-42 7,-41!
  cut gold w=2.4 n=3 4,-28 -18,-17 -26,6 | 2,-38 -19,-32 -29,-12
  cut w=1 5,-31 -18,-22 -28,2 | 4,-36 -12,-33 -24,-22 | 11,-31 21,-20 27,-2
  use eyes-calm iris=blue
  use lashes-calm
  use brows-calm brow=brown rim=0 weight=2
  use nose-fine s=.85
  use lips-smiling lip=red s=.92 sy=.96

# A young man with cropped hair and a trim beard.
p2
  use backdrop tint=gold grain=yellow
  use neck skin=copper shadow=brown s=1.1 sy=1
  use shoulders cloth=blue neckline=53
  band white w=3.6 -17,42 -11,50 0,54 11,50 17,42
  use p2-head s=1.06 rot=-3 skin=copper shadow=brown
p2-head
  use ears
  fill copper w=1.8 sym 0,-36 22,-28 25,-4 24,16 15,32 0,37
  fill ink sym 0,-43 16,-39.6 25.6,-29 27,-14 25,-1! 22,-13 20,-23! 0,-25
  cut brown w=1.6 n=9 -19,-35 -21,-31 -20,-26 | 17,-37 20,-32 20,-27
  fill ink flat sym 0,31.6 9,29.6 15,21 22,13 25,2! 25.6,18 17,34 0,40
  cut both w=2.6 0,17 8,17 13,20 13.6,27
  cut tan w=3 -17,-17 -8,-20 2,-20 | -20,7 -15,9 -10,8
  use eyes-calm iris=ink
  use brows-calm brow=ink rim=.2 weight=3
  use nose-broad
  use lips-smiling 0,1.4 lip=wine

# A woman with a black bob and red glasses.
p3
  use backdrop tint=blush grain=skin
  fill ink sym 0,-42 22,-36 33,-14 35,14 33,31! 0,30!
  use shoulders cloth=navy neckline=50 s=.92 sy=1
  fill navy shade=9 sym 0,28! 13,28! 15,48! 0,53
  cut blue w=1.6 n=5 -11,38 -12,49 | 7,39 8,50
  use p3-head s=1.08 skin=peach shadow=tan
p3-head
  fill peach w=1.6 sym 0,-30 21,-22 25,0 23,17 13,30 0,34
  oval blush flat r=5 ry=3.6 -15,14 15,14
  fill ink flat sym 0,-38 22,-30 29,-6 27,14! 23,-13! 0,-15
  cut slate w=2 -6,-38 -20,-30 -26,-16 | -3,-35 -11,-28 -14,-19 | -30,-4 -31,10 -29,26 | 30,-4 31,10 29,26
  use eyes-calm iris=ink sy=.88
  use brows-calm 0,-1 brow=ink rim=0 weight=1.8
  use nose-fine
  fill none both edge=red w=2.6 3,-3 11,-6.4 24,-7! 20,5 11,7.4 4.6,4
  line red w=2.4 -3,-2 0,-3 3,-2
  use lips-calm lip=red

# A sailor with a red woollen cap and a ginger beard.
p4
  use backdrop tint=cream grain=sand
  use shoulders cloth=white neckline=50
  line navy w=3.4 -33,48.6 0,53 33,48.6 | -46,56 0,61 46,56
  use p4-head rot=-4 skin=skin shadow=blush
p4-head
  use ears s=1.08
  fill skin w=1.8 shade=5 sym 0,-30 25,-22 27,0 26,18 0,36
  oval blush flat r=6 ry=4.4 -17,9 17,9
  fill copper w=1.8 shade=8 sym 0,15 10,15 20,13 24,4 24,-16! 28,-16! 28,2 30,18 25,35 13,45 0,48
  cut both w=1.1 n=4 24,16 24,24 20,34 | 3,34 4,39 2,45
  use mouth-glad 0,7.6 s=.8
  fill copper both w=1.1 0,14! 8,14.4 14,18 17,23! 8,22 0,19.6!
  use eyes-calm iris=blue sy=.9
  use brows-calm 0,1 brow=copper rim=.8 weight=3.6
  use nose-strong
  fill red w=1.8 shade=12 sym 0,-49 17,-44 27,-26! 0,-26!
  fill red w=1.8 sym 0,-32 16,-30.6 29,-26! 30,-13! 16,-17 0,-18.6
  cut wine both w=2 n=5 3,-31 3,-19 | 26,-26 27,-15

# A woman with a yellow headwrap.
p5
  use backdrop tint=red grain=wine
  use neck skin=copper shadow=brown s=.82 sy=1
  use shoulders cloth=navy neckline=60 s=.92 sy=1.02
  band yellow w=4 gap=5.6 -13,43 -8,50 0,53 8,50 14,42
  use p5-head 0,2 rot=4 skin=copper shadow=brown
p5-head
  use ears s=.95
  oval white r=4.6 ry=5.6 w=1.2 -27,17 27,17
  fill copper w=1.8 sym 0,-32 21,-24 25,-2 23,16 13,30 0,34.6
  cut tan w=3 -20,8 -15,10.4 -10,9 | 10,9 15,10.4 20,8
  fill yellow w=1.8 shade=10 -26,0! -33,-18 -29,-38 -10,-50 14,-50 31,-37 33,-17 26,0! 18,-15 0,-24! -18,-15
  cut blue w=4 -30,-11 -17,-25 0,-31 | -30,-26 -16,-38 6,-43
  fill yellow w=1.5 -4,-24! 8,-37 22,-46! 31,-37 33,-17 26,0! 17,-16
  cut blue w=4 3,-27 20,-22 29,-9 | 12,-37 24,-33 31,-21
  use eyes-calm iris=ink
  use lashes-calm
  use brows-calm brow=ink rim=0 weight=2
  use nose-broad s=.88 sy=.95
  use lips-smiling lip=wine s=1.05

# An old gentleman with a straw hat and a bow tie.
p6
  use backdrop tint=brown grain=copper
  use neck skin=peach shadow=tan s=.9 sy=1
  use shoulders cloth=sky neckline=64
  fill white sym 0,46! 13,39! 17,43! 11,66! 0,66!
  fill red both w=1.3 0,50! 13,44! 13,57!
  oval red r=3 w=1.3 0,50
  use p6-head 0,1 rot=-5 skin=peach shadow=tan
p6-head
  use ears
  fill peach w=1.8 shade=5 sym 0,-30 22,-22 24,0 21,18 13,33 0,38
  fill white both w=1.1 20,-20! 28,-18! 26,-4 23,5! 21,-6
  use eyes-calm iris=brown sy=.88
  use brows-calm 0,.6 brow=white rim=.9 weight=3.2
  use crows-feet s=.92
  oval blush flat r=4.6 ry=3.2 -14,10 14,10
  use mouth-calm 0,2 s=.8 sy=1
  taper white both w=1.1 widths=3/5.4/3.4/0 0,17.4 7,19 14,19.4 19,14.6
  use nose-strong s=.9 sy=1.02
  fill cream w=1.8 shade=10 sym 0,-46 12,-49 21,-44 26,-22! 0,-22!
  fill navy sym 0,-35 24,-33! 26,-22! 0,-22!
  fill cream w=1.8 sym 0,-26 26,-24.6 44,-20 38,-14 22,-16 0,-17.6
  cut tan both w=1.6 2,-22 22,-20.6 39,-18

# An older woman with silver waves and a beret.
p7
  use backdrop tint=sand grain=ivory
  use neck skin=peach shadow=tan s=.85 sy=1
  use shoulders cloth=wine neckline=56 s=.94 sy=1
  band white w=4.4 gap=5.6 -14,42 -9,50 0,53 9,50 15,41
  use p7-head rot=3 skin=peach shadow=tan
p7-head
  fill white both w=1.6 0,-32! 24,-28 33,-14 33,-6! 37,2 34,10! 35,18 28,25 16,24!
  cut both w=1.1 28,-14 29,-4 33,4 | 27,4 30,14 26,22
  fill peach w=1.6 sym 0,-32 21,-24 24.6,-2 23,16 14,30 0,35
  oval blush flat r=5.4 ry=4 -15,12 15,12
  fill white w=1.4 -27,2! -29,-18 -10,-32 22,-28 27,-4! 19,-14 11,-24! 0,-18 -13,-16 -21,-10
  cut w=1 4,-24 -10,-21 -24,-11
  fill blue w=1.8 shade=16 -27,-20! -30,-31 -16,-44 10,-47 34,-37 42,-22 30,-16! 16,-25 -4,-28
  band blue w=2.6 4,-46 6,-51
  cut sky w=2.6 -24,-30 -13,-39 4,-42
  use eyes-calm iris=brown
  use brows-calm brow=slate rim=.4 weight=2
  use crows-feet s=.95
  use nose-fine sy=1.05
  cut both w=.9 8,12 11,14 13,17
  use lips-smiling lip=red s=.94

# A young man with a quiff and a football scarf.
p8
  use backdrop tint=white grain=sky
  use shoulders cloth=ink neckline=50
  fill blue 4,46! 20,43! 24,66! 7,66!
  line white w=3.4 7.6,58.6 20.4,56.6
  fill blue sym 0,28! 18,28! 24,38 18,48 0,53
  line white both w=3.6 6,36 6,50 | 16,31 16.6,46
  use p8-head s=1.04 rot=5 skin=peach shadow=tan
p8-head
  use ears
  fill peach w=1.8 shade=5 sym 0,-34 21,-26 24,-4 23,16 19,25 8,35 0,36.6
  fill brown w=1.8 shade=9 -23,5! -27,-10 -28,-26 -23,-33! -27,-41! -15,-42 -14,-49! 2,-47 19,-42 28,-28 27,-10 23,5! 21,-10 17,-22! 4,-20 -8,-22 -18,-25! -21,-12
  cut w=1.2 n=4 -20,-37 -13,-28 0,-24 | 0,-44 14,-38 22,-26
  cut tan w=1.8 -12,-43 -4,-35 9,-30
  use eyes-calm iris=brown
  oval blush flat r=4.6 ry=3.2 -15,11 15,11
  use brows-calm brow=ink rim=0 weight=3.2
  use nose-fine s=1.1 sy=1.05
  use mouth-calm rot=-4 1,-.4
  cut w=1 11,17 13.4,18.4 14,21
