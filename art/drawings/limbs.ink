# Arms start at the shoulder, thighs at the hip and shins at the knee.

puff
  fill $puff shade=5 -9,-9 4,-12 15,-3 20,12 16,24! 4,29 -7,28! -14,14 -14,0
  taper $slash w=.8 widths=0/4.4/0 -7,-4 -8,10 -3,24 | 0,-7 3,9 5,24 | 6,-6 13,7 13,21
  band yellow w=3.4 -6,28 5,28.6 16,24

# The hand is at 55,10.
arm-raised
  fill $sleeve shade=6 -6,18! 14,14! 21,33! 33,18! 45,29! 35,46 22,57 10,52 0,36
  cut 21,33 19,40 21,47 | 17,32 13,37 11,44 | 25,34 27,40 26,46
  use puff rot=-10
  use hold-$suit 55,10
  fill white w=1.2 31,18! 35,13! 43,20 48,28! 43,32! 38,24

# Drawn for the viewer's left: the hand rests on the hip, at 14,62.
arm-akimbo
  fill $sleeve shade=5 -22,12! -3,22! -16,39! 2,53! -5,65! -24,55 -37,42 -33,28
  cut -16,39 -22,39 -29,43 | -14,35 -20,32 -26,33 | -13,44 -18,46 -21,51
  use puff flip rot=24
  use resting-hand -1,60 rot=18 s=.9
  fill white w=1.2 poly 0,50 5,53 -2,68 -7,65

# The forearm is held out at the waist, with the hand at 56,52.
arm-offering
  fill $sleeve shade=6 -6,18! 14,16! 19,46! 39,52! 38,68! 18,68 4,60 -2,40
  cut 19,46 13,50 11,57 | 17,40 11,41 6,46
  use puff rot=-6
  use hold-$suit 57,55
  fill white w=1.2 poly 35,50 41,51 41,70 35,70

thigh
  fill $breeches shade=9 -13,-4! -21,22 -22,48 -15,68 -11,76! 11,76! 17,62 21,36 14,-4!
  taper $stripe w=.9 widths=3/6/5/2 -12,0 -16,24 -14,52 -7,74 | 2,0 1,24 1,52 1,74
  cut 10,16 12,40 7,70
  band yellow w=4 -11,76 0,78 11,76

calf
  fill $hose shade=4 -10,-8! -11,6 -14,22 -11,42 -6,62 -7,74! 6,74! 5,60 7,38 9,17 11.6,4 10,-8!
  cut w=1 2,9 6,10 9,6 | -5,20 -6,34 -3,48
shod-shin
  use calf
  fill $shoe -7,67! 0,72 6,66! 13,75 25,80 28,84! 10,85 0,82! -1,85! -9,85! -9.4,75
  oval yellow r=3.2 w=.9 8,72
booted-shin
  use calf
  fill $shoe shade=5 -14,26! 9,26! 7,46 6,64 12,74 25,79 28,84! 10,85 0,82! -1,85! -9,85! -9,74 -7.6,62 -12,42
  cut w=1 -6,62 -1,65 5,63 | -6,67 0,70 7,68
  fill yellow w=1.3 -17,19! -3,22 12,19! 11,32! 4,30! -2,37! -8,30! -16,32!

legs-apart
  use $shin 97,288 flip rot=4
  use $shin 145,288 rot=-4
  use thigh 136,206 rot=-6
  use thigh 105,206 rot=6
  use garter 86,282
  use garter 156,282 flip

garter
  taper red w=.9 widths=2/5/0 0,0 -6,8 -6,19 | 0,0 -8,1 -14,8

legs-at-ease
  use $shin 157,284 rot=9
  use thigh 133,206 rot=-18
  use $shin 110,289 flip rot=-1
  use thigh 107,207 rot=-2
  use garter 99,284

legs-striding
  use $shin 92,286 rot=14
  use thigh 108,206 rot=11
  use $shin 153,288 rot=-4
  use thigh 132,207 rot=-15

# Collars, with the pit of the neck at the origin.
ruff
  fill white w=1.2 -20,-9! -24,-3 -20,2! -18,7 -12,6! -8,11 -3,8! 2,11 7,8! 12,10 15,5! 21,3 20,-3! 20,-8 13,-10! 1,-3
  cut w=.9 -13,-5 -20,2 | -8,-3 -12,6 | -2,-2 -3,8 | 4,-2 7,8 | 9,-5 15,5 | 13,-7 20,-3
flat-collar
  fill white w=1.2 -14,-11! -8,-3 3,1! -5,14! -17,8 -25,-1! | 11,-11! 9,-3 3,1! 11,13! 19,6 22,-2!
  band ink flat w=1.2 gap=3 -20,-1 -14,6 -6,10 | 19,-2 16,5 11,9
