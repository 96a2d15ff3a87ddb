# Swords, two to seven. The pip is 160 long, points up, and has its grip at y=58.

sword
  fill blue w=1.8 sym 0,-80! 9,-62 12.5,-40 10,0 9.5,40! 0,40!
  fill sky flat 0,-76! -8,-61 -11.4,-40 -9,0 -8.5,39! 0,39!
  line 0,-78 0,38
  cut w=.9 n=22 4,-45 12,-48 | 3,30 9.5,27
  use hilt

hilt
  fill yellow sym 0,44! 4,44! 6,57 4,70! 0,70!
  cut w=1.3 n=5 -5,52 5,49 | -5,68 5,65
  oval yellow r=7 ry=6.4 0,74
  oval red r=2.6 w=.8 0,74
  fill yellow sym 0,29! 6,36 14,38 20,33 24,37 21,44 12,46 0,48
  oval red r=3.2 w=1 0,40
  cut both w=1 7,42 14,42.5 20,39

ribbon-tail
  taper red w=1.2 widths=4/9/3/9/2/7/0 0,0 10,14 11,30 7,44 11,58 19,68 20,82
bow
  use ribbon-tail both
  fill red both w=1.2 0,0! 10,-15 23,-20 26,-10 15,-2
  fill wine both w=.8 4,-3! 13,-11 21,-13 15,-6
  oval red r=5 w=1.2 0,0

swords-2
  use sword 82,205 173,205 s=1.7 sy=2.15
  taper red widths=11/9/6/9/11 63,176 100,183 127.5,186 155,183 192,176
  use bow 127.5,186
swords-3
  use sword 127.5,196 s=1.45 sy=2.15
  use sword 66,232 189,232 s=1.35 sy=1.95
  taper red widths=10/10/8/10/10 51,190 90,197 127.5,199 165,197 204,190
  use ribbon-tail 97,198 flip s=.85
  use ribbon-tail 158,198 s=.85
  use bow 127.5,199 sy=.9
swords-4
  use sword 88,102 167,102 rot=180 s=1.25 sy=1.05
  use sword 88,308 167,308 s=1.25 sy=1.05
  use sprig 127.5,205 turns=4 s=1.25
  oval yellow r=7 127.5,205
swords-5
  use sword 84,98 171,98 s=1.2 sy=1
  use sword 84,312 171,312 rot=180 s=1.2 sy=1
  use sword 127.5,205 rot=90 s=1.05 sy=1.25
  use sprig 127.5,108 turns=2 s=1
  use sprig 127.5,302 turns=2 s=1
swords-6
  use sword 69,108 127.5,108 186,108 s=1.12
  use sword 69,302 127.5,302 186,302 rot=180 s=1.12
swords-7
  use sword 70,96 127.5,96 185,96 s=1.08 sy=1
  use sword 70,314 127.5,314 185,314 rot=180 s=1.08 sy=1
  use sword 127.5,205 rot=90 s=1.02 sy=1.25
