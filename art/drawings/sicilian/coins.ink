# Coins. The pip has a radius of 40.

blank-coin
  oval yellow r=40 w=2.6 0,0
  oval none r=35.6 w=.8 0,0
  use coin-tooth turns=20
coin-tooth
  fill red flat poly -4,-29 0,-35 4,-29

coin
  use blank-coin
  oval green r=23 w=1.6 0,0
  oval none r=29 w=1.2 0,0
  use coin-petal turns=8
  oval red r=6.4 w=1.2 0,0
coin-petal
  fill yellow w=.9 sym 0,-4! 5.6,-15 0,-24!

portrait-coin
  use blank-coin
  oval gold r=29 w=1.2 0,0
  fill yellow w=1 -9,-19 3,-21 10,-15 11,-8 16,0! 12,2! 12,7 13,15! 5,12! 4,17! 9,23! -2,26 -13,22! -9,11! -15,0 -15,-11
  cut w=.9 n=4 6,-18 -1,-15 -2,-8 | -8,-16 -12,-8 -10,4
  cut w=1.3 4,-7 9,-7.4 | -3,-4 -5,-1 -2,2
  taper ink flat widths=2/3.4/0 12,4 6,5 0,1

island-coin
  use blank-coin
  oval red r=29 w=1.2 0,0
  use trinacria s=.8

chariot-coin
  use blank-coin
  oval yellow r=29 w=1.2 0,0
  use little-horse 10,9 s=.62 coat=gold
  use little-horse 6,12 s=.62 coat=yellow
  fill red w=.7 -19,-10! -14,-10! -13,2! -21,2!
  oval yellow r=2.8 w=.7 -16.4,-13
  line w=.6 -14,-7 0,-5 12,-7
  fill gold w=.8 -24,-1! -11,-2! -10,8! -23,8!
  oval yellow r=5 w=1 -17,8
  line w=.6 -22,8 -12,8 | -17,3 -17,13
  cut w=1.4 -22,14 22,14 | -14,18 14,18

shield
  use wheat both 6,40 rot=52
  use wheat both 10,34 rot=28 s=1.1
  fill yellow sym 0,-26! 26,-26! 26,6 17,26 0,38!
  fill red flat poly -25,-25 0,2 -25,6
  fill red flat poly 25,-25 0,2 25,6
  fill red w=1.2 sym 0,2! 26,6! 17,26 0,38!
  fill none sym 0,-26! 26,-26! 26,6 17,26 0,38!
  use trinacria 0,2 s=.62
  use rayed-crown 0,-27 s=.7

wheat
  line olive w=2 0,0 0,-44
  taper gold both w=.8 widths=0/6/0 0,-38 5,-44 7,-52 | 0,-47 5,-53 7,-61 | 0,-56 4,-62 5,-70

eagle-wing
  taper green shade=4 widths=10/19/15/0 30,190 48,214 56,236 56,258
  taper green shade=4 widths=10/19/15/0 40,180 66,202 80,224 86,250
  taper green shade=4 widths=10/19/15/0 50,168 80,182 100,202 110,230
  taper green shade=4 widths=10/19/15/0 56,156 86,160 106,174 119,198
  taper green shade=4 widths=10/18/14/0 58,144 86,138 106,144 120,160
  taper green shade=4 widths=10/16/12/0 56,136 78,124 98,119 116,124
  fill red shade=6 16,150! 36,134 54,118 72,116! 68,128! 84,132! 74,144! 86,154! 72,160! 78,176! 62,176! 62,194! 48,188! 42,206! 20,196!
  fill yellow shade=4 16,152! 36,136 54,122! 54,136! 62,144! 52,152! 56,164! 44,166! 42,180! 20,184!
eagle-leg
  fill green shade=4 8,206! 30,200! 38,226 36,246! 29,241! 24,250! 18,242! 12,246!
  band yellow w=6 26,244 27,262
  taper yellow w=1.2 widths=6/5/0 27,260 38,263 44,274 | 27,260 28,269 28,279 | 27,260 17,262 12,270

coins-A
  use eagle 127.5,0
eagle
  use wheat both 8,392 rot=66 s=1.5
  use wheat both 20,384 rot=40 s=1.5
  use eagle-wing both
  taper red both shade=3 widths=8/16/0 4,220 8,246 4,272
  use coin 0,320 s=1.6
  use eagle-leg both
  fill green w=1.8 shade=9 0,236 -24,212 -30,170 -22,132 -18,104 -20,82! -30,78! -19,70 -4,60 14,62 25,72! 22,88! 16,96 20,124 30,170 24,212
  cut leaf w=2.4 -14,112 -8,120 -2,112 | 0,124 6,132 12,124 | -16,136 -10,144 -4,136
  fill yellow w=1.3 sym 0,150! 18,150! 19,182 0,208!
  cut w=1.2 -12,162 -6,168 0,162 | 0,162 6,168 12,162 | -6,178 0,184 6,178
  fill yellow w=1.4 20,70! 36,71 46,80 44,94! 38,86 18,88!
  cut 20,82 30,81 39,84
  oval yellow r=5 w=1 9,75
  oval ink flat r=2.6 10,75
  cut w=3 0,68 10,70 21,74
  use rayed-crown 0,60 s=.95 rot=-4

coins-2
  use portrait-coin 135,105 s=1.85
  use portrait-coin 120,305 s=1.85 flip
  use vine 127.5,205 turns=2
coins-3
  use island-coin 127.5,76 127.5,205 127.5,334 s=1.5
  use prickly-pear 38,290 s=.9
  use prickly-pear 217,290 s=.9 flip
coins-4
  use coin 92,72 186,72 92,338 186,338 s=1.03
  use shield 139,204 s=1.35
coins-5
  use coin 92,68 186,68 92,342 186,342 s=1.03
  use chariot-coin 139,205 s=1.8
coins-6
  use coin 92,78 186,78 92,205 186,205 92,332 186,332 s=1.03
  use vine 139,141.5 139,268.5 turns=2 s=.7
coins-7
  use coin 92,58 186,58 139,144 92,230 186,230 92,348 186,348 s=1.03
  use vine 139,289 turns=2 s=.7
