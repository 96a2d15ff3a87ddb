# Swords, two to seven. A sword points up, and its origin is the middle of its guard.

hilt
  fill yellow w=1.3 sym 0,4! 4.6,4! 6.4,18 4.6,33! 0,33!
  cut w=1.6 n=5 -6,14 6,9 | -6,32 6,27
  oval red r=7.4 0,39
  cut white w=1.6 -4.4,39 -3.4,36 0,34.6
  fill yellow sym 0,-9! 8,-5 19,-5 25,-8 28,-1 24,6 18,4.6 8,5.4 0,10!
  oval red r=4.6 w=1 0,0
  oval green r=3.2 ry=2.8 w=.8 -14,0 14,0

# The blade ends at -$tip, and narrows from -$neck.
blade
  fill steel w=1.7 shade=5 sym 0,-$tip! 10,-$neck 10.4,-40 10.4,0! 0,0!
  fill ice flat 0,-$tip! -8.6,-$neck -9,-40 -9,0! 0,0!
  line w=1 0,-$tip 0,0
sword
  use blade
  use hilt
short-sword
  use sword tip=160 neck=124
shorter-sword
  use sword tip=138 neck=106
long-sword
  use blade tip=376 neck=310 s=1.3 sy=1
  use hilt s=1.22

# The ribbon of the two, about the middle of the card.
ribbon-behind
  taper green w=1.2 widths=6/17/17/6 72,-44 36,-62 -30,-82 -68,-100
  taper red w=1.2 widths=6/12/8/14/0 60,-134 78,-120 90,-96 84,-76 98,-56
ribbon-before
  taper yellow w=1.2 shade=4 widths=6/17/17/6 -68,-100 -38,-118 26,-126 60,-134
  cut red w=3 -60,-105 -38,-118 26,-126 54,-132
ribbon-middle
  taper red w=1.2 widths=6/18/19/18/6 -72,44 -48,20 0,0 48,-20 72,-44
  cut yellow w=3.6 -66,37 -48,20 0,0 48,-20 66,-37

plant
  band gold both w=2.2 0,-74 6,-92 15,-100 20,-92 14,-88 | 0,-100 6,-122 14,-130 18,-122 13,-119
  band gold w=2.4 0,-70 0,-168
  use leaf both 0,-140 rot=26 s=.9
  fill red w=1.2 sym 0,-166! 9,-178 0,-200!
  cut -1,-170 3,-180 0,-196
  fill green both w=1 0,-162! 9,-168 12,-182! 4,-174
  fill green shade=5 sym 0,-76! 13,-78! 8,-68 16,-57 11,-45 4,-40! 12,-33! 0,-33!
  band yellow w=2.4 -13,-58 0,-56 13,-58
  cut leaf w=2.6 -10,-53 -7,-47 -3,-43

swords-2
  use ribbon-behind 127.5,239.5 turns=2
  use long-sword 87,80 rot=180
  use long-sword 168,399
  use ribbon-before 127.5,239.5 turns=2
  use ribbon-middle 127.5,239.5
swords-3
  use long-sword 78,78 177,78 rot=180 s=.98 sy=1
  use long-sword 127.5,401 s=.98 sy=1
swords-4
  use sword-pair 127.5,239.5 turns=2
sword-pair
  use short-sword both 50,168 rot=-14.6 s=1.04 sy=1.02
swords-5
  use plant 127.5,239.5 turns=2
  use shorter-sword 74,156 181,156
  use shorter-sword 74,323 181,323 rot=180
  use short-sword 191,239.5 rot=-90
  taper red w=1.2 widths=2/6/8/9/8/6/2 141,219 129,210 115,220 127.5,239.5 140,259 126,269 114,260
swords-6
  use sword-row 127.5,239.5 turns=2
sword-row
  use short-sword -55,-170 55,-170 rot=180
  use short-sword 0,-56
swords-7
  use shorter-sword-row 127.5,239.5 turns=2
  use short-sword 191,239.5 rot=-90
shorter-sword-row
  use shorter-sword -55,-177 55,-177 rot=180
  use shorter-sword 0,-74
