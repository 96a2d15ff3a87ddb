# Clubs (mazze): knobbly cudgels. The pip is 160 long, thick end up, and has its grip at y=58.

club
  fill $wood w=1.8 shade=8 -15,-74! 16,-74! 14,-52! 22,-54! 23,-46! 13,-36! 11,-14 10,2! 17,1! 17,8! 8,16! 6,46 7,74 0,80
    -7,74 -6,46 -9,6 -11,-14! -20,-22! -19,-30! -13,-28! -15,-56
  cut $light w=4.6 -7,-66 -8,-48 -4,-14 -2,30
  cut w=1.2 2,-68 1,-52 3,-38 | 3,-22 1,-6 3,10 | 1,34 0,52 1,70
  oval yellow r=15.6 ry=6 w=1.5 .5,-74
  oval none r=7 ry=2.4 w=.7 .5,-74
  band red w=4.4 -6,42 6,42 | -6,68 6,68
  oval yellow r=2.6 ry=4.4 w=1 22,-50 17,4.6 -19.6,-26

green-club
  use club wood=green light=yellow
brown-club
  use club wood=copper light=yellow

clubs-A
  use vine 150,220 rot=-24 s=1.3
  use vine 110,280 rot=200 s=1.2
  use vine 112,170 rot=190 s=1.15
  use great-club 136,205 rot=9
  use blossom 96,318 s=1.1
great-club
  fill green w=2.2 shade=20 -42,-168! 44,-168! 40,-116! 60,-124! 66,-104! 38,-82! 32,-30 27,14! 43,10! 46,26! 23,44! 15,110 18,172 0,186
    -18,172 -15,110 -24,30 -30,-22! -54,-42! -49,-61! -35,-54! -41,-130
  cut yellow w=9 -22,-156 -24,-116 -16,-40 -8,70
  cut w=2 4,-166 0,-130 5,-96 | 8,-60 2,-20 6,30 | -8,-110 -9,-80 -4,-50
  oval yellow r=6 ry=11 63,-114 44.6,18 -51.6,-51
  oval yellow r=43 ry=15 w=2 1,-168
  oval none r=28 ry=9 w=1 1,-168
  oval none r=13 ry=4 w=1 1,-168
  oval yellow r=6 ry=10 14,-118
  taper red widths=12/14/12 -17,92 0,90 17,82 | -16,114 0,112 16,104 | -16,136 0,134 17,126

clubs-2
  use green-club 83,208 flip s=1.35 sy=2.25
  use brown-club 196,208 s=1.35 sy=2.25
  use cottage 138,330 s=1.15
clubs-3
  use brown-club 134,224 rot=-20 flip s=1.3 sy=2.05
  use brown-club 134,224 rot=20 s=1.3 sy=2.05
  use green-club 134,204 s=1.35 sy=2.3
  use knot 134,236
knot
  taper red both w=1.2 widths=4/10/5/10/0 0,0 22,14 40,12 56,26 62,46
  fill red both w=1.2 0,0! 20,-20 40,-20 36,-4
  oval yellow r=8 0,0
clubs-4
  use green-club 82,100 flip s=1.25 sy=1.08
  use brown-club 194,100 s=1.25 sy=1.08
  use brown-club 82,310 rot=180 s=1.25 sy=1.08
  use green-club 194,310 rot=180 flip s=1.25 sy=1.08
  use fisherman 138,226 s=1.05
clubs-5
  use green-club 82,94 flip s=1.2 sy=1
  use green-club 194,94 s=1.2 sy=1
  use green-club 82,316 rot=180 s=1.2 sy=1
  use green-club 194,316 rot=180 flip s=1.2 sy=1
  use brown-club 132,205 rot=90 s=1.15 sy=1.3
  use palm-tree 138,150 s=.95
  use hound 138,292 flip s=1.1
clubs-6
  use green-club 76,104 200,104 s=1.1 sy=1.12
  use brown-club 138,104 s=1.1 sy=1.12
  use green-club 76,306 200,306 rot=180 s=1.1 sy=1.12
  use brown-club 138,306 rot=180 s=1.1 sy=1.12
clubs-7
  use green-club 76,94 138,94 200,94 s=1.1 sy=1
  use green-club 76,316 138,316 200,316 rot=180 s=1.1 sy=1
  use brown-club 132,205 rot=90 s=1.15 sy=1.3
