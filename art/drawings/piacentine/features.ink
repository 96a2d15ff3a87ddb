# What the courts are assembled from: eyes, hair, plumes, crowns and hands.
# In a head the origin is between the eyes, and the chin is near y=30.

# The outer corner is at the left. $gaze moves the pupil.
eye
  fill white w=.5 -5.6,.4! -1.6,-2.6 3,-2 5.4,1! 0,2.5
  oval ink flat r=2.4 $gaze,-.2
  cut w=1.5 -7,.8 -1,-2.7 6,1
  cut w=.7 -5.6,-2.6 -.6,-4.8 5,-2.4 | -4,3.8 0,4.6 3.6,3.6
side-eye
  fill white w=.5 -4.6,.6! 0,-2.4 4,-1.6! 3.4,2.2! -.4,2
  oval ink flat r=1.7 ry=2.2 2,0
  cut w=1.5 -6,1 0,-2.5 5.4,-1.6
  cut w=.7 -5,-2 0,-4.6 4,-3.8 | -4,3.6 -1,4.4 2,4
lips
  fill red flat sym 0,-1.2! 2,-2 5.4,-.2! 3,2.6 0,3.2
  cut w=1.1 -7,-.8 0,.5 7,-.8
  cut w=.8 -2.6,5.8 0,5.2 2.6,5.8
neck
  fill skin w=1.1 -12,12! -12,30 -16,40! 0,50 16,40! 11,30 11,12!
  fill blush flat -11.4,18! 10.4,18! 10.4,31! 2,34 -11.4,28!

# Hair for the left of a head, from the parting to the shoulder.
waves
  fill hair w=1.2 3,-25! -13,-25 -23,-14 -25,0 -30,12 -28,22 -32,32 -25,40 -15,36 -17,26 -15,15 -17,2 -14,-10 -6,-16
  cut silver w=1.1 -8,-20 -18,-11 -20,2 -21,14 | -26,10 -24,21 -27,31 -23,36 | -19,16 -21,26 -19,35
  cut w=1.1 -14,-20 -21,-10 -23,4 -26,16 | -18,6 -19,16 -23,26 -22,34
pageboy
  fill hair w=1.2 3,-25! -14,-25 -24,-12 -26,6 -32,20 -29,32 -19,33 -14,26 -17,12 -16,-4 -14,-13! -6,-13 3,-15!
  cut silver w=1.1 -19,-14 -21,0 -22,12 -27,23 -23,29 | -18,16 -20,22 -18,28 | -7,-21 -9,-18 -10,-14
  cut w=1.1 -22,-10 -24,4 -28,16 -29,24 | -18,-4 -19,10 -23,22 -21,28 | -2,-21 -3,-18 -4,-14
ringlet
  oval hair r=6.2 w=1.1 0,0
  line silver w=.9 3,2 -.4,3.4 -3.2,0 0,-3 2,-.6 0,.6
ringlets
  fill hair w=1.2 3,-25! -14,-25 -24,-12 -27,10 -26,30! -15,28! -16,-8 -8,-15 3,-17!
  use ringlet -27,32 -18,30 -28,21 -20,19 -26,9 -22,0 -21,-9 -14,-16
mane-of-hair
  fill hair w=1.2 12,-24! -8,-28 -23,-18 -27,0 -30,14 -35,28 -30,39 -18,40 -9,34 -9,22 -6,10 -4,0 -1,-10 10,-16!
  cut silver w=1.1 n=3 -6,-14 -10,0 -12,14 -14,26 -14,35 | -19,-16 -23,0 -25,14 -30,27 -27,36
  cut w=1.1 n=2 -10,-14 -13,0 -15,14 -18,26 -17,37 | -16,-16 -20,0 -22,14 -26,27 -24,37

# An ostrich feather that rises from the origin and curls to the left.
plume
  fill $dye w=1.2 0,0! 3,-14 -1,-29 -13,-39 -29,-39 -41,-29 -43,-17 -37,-12! -35,-19! -31,-15! -29,-22! -24,-17! -22,-23! -17,-16! -15,-20! -11,-10! -8,-12!
  cut w=1.3 -1,-2 -7,-22 -22,-32 -38,-22
  cut w=.8 -4,-13 0,-20 | -7,-22 -4,-29 | -12,-28 -11,-35 | -18,-31 -20,-37 | -25,-32 -30,-36 | -32,-29 -37,-30

# A crown's origin is the middle of its lower edge.
crown-band
  fill yellow w=1.2 shade=4 sym 0,-7 24,-9! 23,0! 0,2
  fill red w=.7 poly sym 0,-6 4,-2.6 0,1
  oval green r=2.4 ry=2 w=.7 -12,-3 12,-3
fleuron
  fill yellow w=1 sym 0,-25! 4,-19 2,-14! 7,-16 8.4,-11 3,-8! 8,2! 0,2!
  cut w=1 0,-18 0,-4
fleur-crown
  fill red shade=6 sym 0,-25 15,-22 22,-8! 0,-6!
  use fleuron both 18,-8 rot=20 s=.9
  use fleuron 0,-8
  use crown-band

ermine
  fill ink flat sym 0,-3 1.4,0 2.4,5.4! 0,3.6
scroll
  line yellow w=1.7 -8,9 -1,6 5,0 4,-6 -2,-7 -4,-2 0,-1
  cut yellow w=2.6 0,6 6,6 10,2
puff
  fill $cloth shade=7 -19,8 -17,-11 0,-21 17,-11 19,8 12,19! -12,19!
  fill $slash w=.9 0,-16! 3.6,0 0,15! -3.6,0 | -8,-14! -8.4,0 -8,15! -14,0 | 8,-14! 14,0 8,15! 8.4,0
  band $slash w=3.4 -13,19 0,21 13,19
cuff
  fill white w=1.1 -11,5! -13,-4! -8,-3! -5,-6! 0,-4! 5,-6! 8,-3! 13,-4! 11,5! 0,6
  cut w=.8 n=3 -6,-2 -5,4 | 6,-2 5,4

# A fist round an upright at the origin; the wrist is at 17,12.
grip
  fill skin w=1.2 23,6! 17,-4 10,-11 2,-10! 2,12! 8,15 14,19!
  fill skin w=1.1 4,-9! -6,-9.6 -9.6,-6.6 -8,-3.6! -10.4,-1 -8.4,2! -9.8,4.6 -7.6,7.4! -8,10.4 -4,12.6 4,12.4 7,9 7.6,0
  cut w=1.1 -8,-3.6 -2,-3.8 6,-3 | -8.4,2 -2,1.8 6.6,2.4 | -7.6,7.4 -2,7.2 6,7.8
  fill skin open w=1.1 17,-4 12,-12 4,-16 -3,-14.6 -2.6,-10.6 5,-9.6 10,-4
# A hand that bears something at the origin; the wrist is at -4,24.
bearing-hand
  fill skin w=1.2 -12,26! -13,15 -20,5 -23,-5 -19,-7 -15,1 -8,6 2,4 12,1 19,-6 22.6,-4 20,4 14,12 6,18 4,27!
  cut w=1 3,8 12,5.4 19,-1 | 5,12 12,9.4 18,5 | -9,7 -5,12 -6,19
# The wrist is at the origin and the fingers point along x.
flat-hand
  fill skin w=1.2 0,-6! 8,-9 15,-15 20,-15 18,-11 15,-7! 25,-8 32,-6 30,-3! 34,-.6 31,2.4! 32,5.4 28,7! 27,10.4 20,11 9,9.6 0,6!
  cut w=1 18,-2.6 30,-3 | 18,2 31,2.4 | 17,6.4 28,7

# The poll is at the origin, and the muzzle points down to the right.
horse-head
  fill horse w=1.3 2,2! 4,-10 12,-19! 14,-7 11,6!
  fill horse open w=1.6 -12,4 2,-2 15,7 23,22 33,41 42,55 43,65 37,71 32,70! 27,74 20,70 15,58 4,50 -9,42 -15,28 -13,18
  fill white flat 13,9! 20,19 30,38 37,51! 31,46 22,30 15,19
  cut w=.9 n=6 -12,24 -6,26 | 2,47 4,39
  cut w=1.1 4,26 9,36 7,47 | 12,34 18,44 22,53 | 5,13 11,12 16,16
  cut w=1.6 24,61 28,66 33,70
  fill ink flat 34,55! 38,57 39,63! 35,61
  fill white w=1 5,20! 10,17.4 16,23! 10,24
  oval ink flat r=2.8 11,21
  fill horse w=1.3 -10,6! -12,-7 -6,-21! 0,-9 0,4!
  cut w=2.4 -5,3 -6.4,-5 -6,-14
  fill $mane w=1.1 -1,-3! 10,-2 19,7 23,19! 16,12! 14,15! 8,8! 4,10!
  band $bridle w=3 -8,7 -1,26 12,46 22,59 | 17,56 24,49 34,45 | -6,11 4,9 13,6
  oval yellow r=3.6 w=1 -6,11 22,59
