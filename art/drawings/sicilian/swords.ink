# Swords. The pip is 160 long, points up, and has its grip at y=58.

sword
  fill blue w=1.8 poly sym 0,-80 10,-54 11.6,40 0,40
  fill sky flat poly 0,-76 -9,-54 -10.5,39 0,39
  line 0,-78 0,38
  cut w=.9 n=14 4,-40 10,-43 | 4,32 11,29
  use hilt

hilt
  fill yellow poly sym 0,44 4.6,44 5.6,70 0,70
  cut w=1.3 n=4 -5,52 5,52 | -5,66 5,66
  fill red sym 0,68! 7,73 0,81!
  fill red 0,37 13,37 19,30! 24,33! 19,43 0,47 -13,47 -19,54! -24,51! -19,41
  oval yellow r=4.6 w=1 0,42

swords-A
  use garland-behind
  fill blue w=2 shade=10 104,296! 106,210 116,120 142,60 186,16! 174,74 162,136 152,214 148,298!
  fill sky flat 106,294! 108,210 118,121 143,62 183,21! 154,70 138,128 128,212 126,295!
  line 183,21 154,70 138,128 128,212 126,295
  taper red widths=4/13/15/6 66,262 110,244 158,214 190,186
  taper red widths=4/13/14/5 76,160 118,146 166,116 196,88
  use hilt 126,216 s=2.4 sy=2.2
  use blossom 66,262 190,186 76,160 196,88
garland-behind
  taper wine widths=4/11/5 76,160 134,176 190,186
  use vine 66,262 rot=112 s=1.2
  use vine 190,186 rot=72 s=1.2
  use vine 76,160 rot=126 s=.9
  use vine 196,88 rot=66 s=.9
blossom
  use blossom-petal turns=5
  oval red r=3.6 w=.9 0,0
blossom-petal
  oval yellow r=5 w=.9 0,-6.6

swords-2
  use sword 82,200 s=1.5 sy=2.25
  use sword 190,210 rot=180 s=1.5 sy=2.25
  use palm-tree 136,240 s=1.1
swords-3
  use sword 72,200 200,200 s=1.25 sy=2.2
  use sword 136,210 rot=180 s=1.25 sy=2.2
swords-4
  use sword 84,96 190,96 s=1.3 sy=1.04
  use sword 84,314 190,314 rot=180 s=1.3 sy=1.04
  use prickly-pear 137,236 s=1.15
swords-5
  use sword 82,94 194,94 s=1.25 sy=1
  use sword 82,316 194,316 rot=180 s=1.25 sy=1
  use sword 132,205 rot=90 s=1.1 sy=1.3
  use temple 138,112 s=1.05
  use hound 138,334 s=1.2
swords-6
  use sword 76,104 137,104 198,104 s=1.15 sy=1.12
  use sword 76,306 137,306 198,306 rot=180 s=1.15 sy=1.12
swords-7
  use sword 76,94 137,94 198,94 s=1.12 sy=1
  use sword 76,316 137,316 198,316 rot=180 s=1.12 sy=1
  use sword 132,205 rot=90 s=1.1 sy=1.3
