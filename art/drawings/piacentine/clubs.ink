# Clubs, two to seven. A log has its thick end up and its origin in the middle; the short one is 190 long.

knot
  oval yellow r=3 ry=5 w=1 0,0
  cut w=1.2 0,-3 0,3 | -3,-10 -6,0 -3,10 | 3,-10 6,0 3,10

# A lopped branch, growing upward.
stub
  fill $wood open -9,12! -6,0 -5,-9! 5,-9! 5.6,0 7,6!
  oval orange r=5.4 ry=3 w=1.2 0,-9

sawn-end
  oval orange r=18 ry=7.6 w=1.7 0,0
  oval red r=11 ry=4 w=.8 0,0
  cut w=1.2 -4,0 4,0

log
  use stub 16,-44 rot=46
  use stub -12,-4 rot=-46 flip s=.9
  use stub 9,44 rot=46 s=.75
  fill $wood w=1.8 shade=8 -18,-88! 18,-88! 19,-72 15.6,-56 15,-36 11.6,-16 12.6,6 9,28 9,52 7,72 8,91! -7,91! -7.6,72 -10,56 -9,34 -12,8 -13,-16
    -17,-38 -16,-60
  cut yellow w=3.4 -11,-78 -9.6,-62 -11,-44 | -10,-36 -7,-18 -6,4 | -5,16 -4,34 -5,52 | -3,60 -2.4,72 -3,85
  cut w=1.2 -2,-78 -3,-66 -4,-54 | 6,-78 7,-70 6,-60 | 1,-28 0,-14 1,0 | 1,30 1,46 0,62
  use knot 3,-44 s=.9
  use knot 2,14 s=.65
  use sawn-end 0,-88
  oval red r=7.6 ry=3.6 .5,91
green-log
  use log wood=green

long-log
  use stub 21,-140 rot=44 s=1.3 wood=green
  use stub -19,-84 rot=-44 flip s=1.25 wood=green
  use stub 14,46 rot=44 s=1.1 wood=green
  use stub -12,120 rot=-44 flip wood=green
  fill green w=2 shade=11 -24,-202! 24,-202! 25,-178 21,-154 21,-128 17,-100 19,-70 15,-36 16,0 13,30 14,60 11,96 12,130 9,168 10,206! -9,206! -9,180
    -12,150 -11,120 -12,84 -15,54 -13,20 -16,-16 -16,-50 -20,-84 -19,-116 -23,-146 -22,-174
  cut yellow w=4.4 -14,-188 -13,-166 -14,-138 | -12,-130 -10,-106 -11,-80 | -9,-66 -8,-38 -8,-8 | -6,6 -6,34 -7,64 | -5,80 -4,106 -5,140 | -4,152 -3,174 -3,198
  cut w=1.4 -3,-188 -4,-174 -5,-156 | 7,-188 8,-176 6,-160 | 0,-140 -1,-126 -2,-110 | 2,-76 1,-54 2,-28 | 2,10 1,34 2,58 | 2,104 2,134 1,166
  use knot 3,-152 3,-94 s=1.2
  use knot 2,-10 1,80 s=.85
  use sawn-end 0,-202 s=1.34
  oval red r=9.6 ry=4.4 .5,206

bow
  taper steel both w=1.2 widths=5/12/5/12/0 4,4 30,22 52,26 68,46 92,54
  fill red both shade=5 6,-2! 34,-28 62,-30 64,-10 36,0
  fill wine both w=1 14,-3! 38,-18 54,-19 38,-7
  fill red sym 0,-13 24,-16! 24,-2! 0,1
  fill steel sym 0,0 24,-3! 24,11! 0,14
  oval red r=9 ry=11 0,0
  cut blush w=2 -3,-7 -5,0 -3,7

clubs-2
  use long-log 84,238 flip
  use long-log 171,238
clubs-3
  use three-logs 127.5,240
three-logs
  use long-log both rot=19 s=.84 sy=.9
  use long-log s=.84 sy=1.02
  use bow 0,4
clubs-4
  use log-vee 127.5,128 127.5,352
log-vee
  use green-log both 38,0 rot=13 s=1.1
clubs-5
  use log-tent 127.5,239.5 turns=2
  use green-log 127.5,239.5 rot=-90 s=1.1
log-tent
  use green-log both 39,-124 rot=166 s=1.05 sy=.98
clubs-6
  use log-row 127.5,130
  use log-row 127.5,349 rot=180
log-row
  use green-log both 60,0 rot=180 s=1.05 sy=1.08
  use green-log s=1.05 sy=1.08
clubs-7
  use log-row 127.5,115 s=1 sy=.9
  use log-row 127.5,364 rot=180 s=1 sy=.9
  use green-log 127.5,239.5 rot=-90 s=1.05 sy=1.1
