# Coins, two to seven. The pip has a radius of 50.

coin
  oval white r=50 w=1.6 0,0
  oval yellow r=46.6 w=1.4 0,0
  use coin-beads turns=8
  oval ink flat r=35.6 0,0
  use coin-pearls turns=8
  oval red edge=yellow r=26.6 w=1.6 0,0
  use coin-head
coin-beads
  oval gold r=3.2 w=.9 -10.6,-39.6 0,-41 10.6,-39.6
coin-pearls
  oval yellow flat r=3.5 -8.1,-30.3 0,-31.4 8.1,-30.3
# A laurelled head in profile, as on struck money: a full face this small is a smiley.
coin-head
  fill yellow w=1 -8,-19 4,-20 10,-14 11,-7 15.6,1! 11.6,2.6! 12,6 10.6,11 4,12! 3.6,16! 8,21! -2,23 -12,19! -8,10! -15,1 -15,-11
  cut w=1.3 4,-6 9,-6.4 | 7.6,6 11.6,6 | -2,-3 -4,0 -1,3
  taper green w=.6 widths=0/4.4/0 -14,0 -11,-5 -5,-7 | -9,-6 -5,-11 1,-12 | -3,-11 2,-16 9,-16

# Our own arms, in Piacenza's red and white: three pips for tressette, over the Po.
arms
  use laurel both 0,66 s=1.36
  taper red both w=1.1 widths=4/9/6/10 0,67 16,78 32,76 48,86
  fill red both w=1.1 0,67! 12,56 21,61 14,68
  oval yellow r=4.6 w=1.1 0,67
  fill yellow w=1.6 sym 0,-36! 20,-33 40,-38! 37,-14 38,14 26,40 0,57!
  fill white w=1.1 sym 0,-30! 18,-27.6 33,-31! 31.4,-12 32,13 22,35 0,50!
  fill red w=1.1 sym 0,-30! 18,-27.6 33,-31! 31.4,-12 32,6! 0,6!
  oval yellow r=6.4 w=1.1 -19,-11 0,-11 19,-11
  line steel w=4 -27,17 -18,14.6 -9,18 0,14.6 9,18 18,14.6 27,17 | -20,28 -10,30 0,26.6 10,30 20,28 | -9,40 0,38 9,40
  use fleur-crown 0,-39 s=1.15

coins-2
  use coin 127.5,131 127.5,348 s=1.8
coins-3
  use coin 108,92 162,239.5 108,387 s=1.26
coins-4
  use coin 85,84 170,84 85,395 170,395 s=.81
  use arms 127.5,238 s=1.12
coins-5
  use coin 84,76 171,76 84,403 171,403 s=.79
  use coin 127.5,239.5 s=1.58
coins-6
  use coin 82,114 173,114 82,239.5 173,239.5 82,365 173,365 s=.84
coins-7
  use coin 127.5,72 72,176 183,176 72,291 183,291 72,406 183,406 s=.96
