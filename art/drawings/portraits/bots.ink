# The five bots. $mood is calm, glad or cross, and changes only brows, eyes and mouth.

rosa
  use backdrop tint=wine grain=red
  use neck skin=skin shadow=blush
  use shoulders cloth=navy neckline=53
  fill cream both 15,38! 27,44! 25,51! 19,51! 17,57! 10,55! 6,59! 0,52! 10,47
  oval yellow r=4 ry=4.8 w=1.2 0,54
  use rosa-head 0,3 s=1.07 sy=1.04 rot=-3 skin=skin shadow=blush
rosa-head
  oval grey r=15 ry=12 w=1.8 0,-42
  cut both w=1.1 2,-52 6,-46 6,-38 | 7,-50 11,-44 10,-38
  use ears
  oval yellow r=3.6 ry=4.6 w=1.2 -28,17 28,17
  fill skin w=1.8 shade=4 sym 0,-32 22,-22 26,0 25,16 17,29 8,33 0,35
  oval blush flat r=6 ry=5 -16,12 17,12
  fill grey both w=1.6 0,-38! 18,-35 30,-22 31,-9 26,1! 22,-11 11,-19 0,-25!
  cut both w=1.1 n=3 3,-27 20,-18 26,-5 | 5,-35 22,-29 29,-15
  use eyes-$mood iris=brown
  use brows-$mood brow=slate rim=.5 weight=2.2
  use crows-feet
  use nose-fine
  cut both w=1 8,12 12,15 14.6,21
  use lips-$mood lip=red

ciro
  use backdrop tint=yellow grain=gold
  use neck skin=peach shadow=tan s=1.15 sy=1
  use shoulders cloth=wine neckline=64
  fill white both 16,36! 24,44! 16,59! 2,51! 11,44
  use ciro-head 0,0 s=1.07 rot=3 skin=peach shadow=tan
ciro-head
  use ears s=1.08
  fill peach w=1.8 shade=6 sym 0,-30 25,-22 27,0 27,18 21,31 9,37 0,38
  fill ink both flat 21,-20! 30,-19! 28.6,-4 27,8! 23.6,7! 24,-6
  oval blush flat r=5.4 ry=4 -17,10 17,10
  use eyes-$mood iris=brown
  use brows-$mood brow=ink rim=.4 weight=3.6
  use mouth-$mood 0,3.4
  fill ink both flat 0,14.6! 8,14 15,18 19,22.6! 10,22.6 0,19.8!
  use nose-strong
  cut w=1 -4,34 0,33.2 4,34
  fill brown w=1.8 shade=18 -29,-14! -36,-23 -29,-36 -6,-44 20,-41 36,-30 37,-21 29,-14! 0,-22
  cut tan w=1.5 n=5 -20,-38 -28,-31 -31,-23 | 12,-40 15,-35 15,-28
  fill brown w=1.8 -29,-15! -20,-25 0,-29 20,-25 29,-15! 16,-17 0,-18 -16,-17
  cut tan w=2 -21,-20 -2,-25 18,-22

lucia
  use backdrop tint=sky grain=white
  fill ink flat sym 0,-42 28,-34 40,-6 42,24 30,42 0,40
  use ringlet both 33,37 41,25 30,23 41,10 39,-6 35,-21 25,-34 9,-41
  use neck skin=peach shadow=tan s=.82 sy=1
  use shoulders cloth=red neckline=57 s=.9 sy=1.02
  use lucia-head s=1.1 rot=-5 skin=peach shadow=tan
ringlet
  oval ink flat r=9.4 0,0
  cut brown w=2 -5,3 -3,-4 4,-4 5,2 0,3
lucia-head
  oval none edge=yellow r=4.6 ry=6 w=2.2 -27,18 27,18
  fill peach w=1.6 sym 0,-32 20,-24 25,-2 22,16 12,30 0,35
  oval blush flat r=5.4 ry=4 -15,11 15,11
  use ringlet -26,-13 -19,-24 -7,-29 27,-14 20,-25 7,-31
  use eyes-$mood iris=brown
  use lashes-$mood
  use brows-$mood brow=ink rim=.2 weight=2.2
  use nose-fine s=.9
  use lips-$mood lip=red

peppe
  use backdrop tint=blue grain=navy
  use shoulders cloth=gold neckline=50
  fill white both 16,36! 25,44! 17,58! 0,48!
  use peppe-head 0,-1 s=1.1 sy=1.07 rot=2 skin=skin shadow=blush
peppe-head
  fill white both 20,-26! 29,-24 30,-20! 34,-15 32,-11! 33,-4 24,4!
  use ears 0,2 s=1.08
  fill skin w=1.8 shade=6 sym 0,-43 18,-37 26,-18 26,4 22,24 0,36
  cut white w=3.4 -18,-27 -13,-35 -4,-38
  cut w=1 -12,-20 0,-22 12,-20 | -9,-25 0,-26.6 9,-25
  oval blush flat r=5.4 ry=4 -16,11 16,11
  fill white w=1.6 sym 0,17 11,17 20,14 26,5! 27,20 22,34 16,41! 12,41! 7,47! 4,46! 0,49!
  cut both w=1 n=3 23,17 22,25 18,34 | 5,36 5,39 3,44
  use eyes-$mood iris=blue
  use brows-$mood 0,-2.6 brow=white rim=1 weight=4
  use mouth-$mood 0,4
  fill white both w=1.1 0,14! 8,14.6 14,18 17,22.6! 8,22.6 0,20!
  use nose-strong
  oval none r=9.2 ry=8.2 w=1.7 -12,.6 12,.6
  line both w=1.7 0,-2 3,-1 | 21,-1 27,-3

carmela
  use backdrop tint=leaf grain=cream
  use neck skin=peach shadow=tan s=1.15 sy=1
  use shoulders cloth=blue neckline=60
  oval white flat r=2 -35,53 -26,50 -26,58 -17,55 35,53 26,50 26,58 17,55
  use carmela-head 0,2 s=1.06 sy=1.03 rot=4 skin=peach shadow=tan
coral-horn
  taper red w=1.1 widths=6/5/3/0 0,0 1,6 -1,11 1,16
  oval yellow r=2.8 w=1.1 0,-1
carmela-head
  fill copper w=1.8 sym 0,-50 18,-47 29,-37! 39,-26 39,-13! 42,-2 36,10 24,14! 0,14!
  cut both w=1.2 n=3 24,-24 29,-14 28,-2 | 29,-37 35,-26 36,-13
  cut gold both w=2 33,-10 37,-2 32,8
  fill peach w=1.8 sym 0,-32 22,-22 26,0 27,16 19,31 0,38
  use coral-horn both 29,15
  oval blush flat r=6.4 ry=5 -17,12 17,12
  fill copper w=1.6 -26,4! -30,-16 -18,-34 14,-36 29,-18 26,4! 21,-12 12,-22! -2,-18 -18,-15! -23,-8
  cut gold w=2 8,-25 -8,-21 -24,-16 | -18,-43 0,-47 18,-43
  fill ink both edge=white w=2.4 3,-36 12,-39 26,-37! 22,-27 12,-25 5,-28
  line white w=2.4 -3,-35 3,-35
  cut sky w=2 -17,-29 -12,-36 | 11,-29 16,-36
  use eyes-$mood iris=green
  use lashes-$mood
  use brows-$mood brow=brown rim=.2 weight=2.4
  use nose-broad s=.85 sy=.95
  use lips-$mood lip=red s=1.1 sy=1
  oval ink flat r=1.2 -18,23
  cut w=1 -8,32 0,34 8,32
