# What the courts share: the name band, features, hands and small ornaments.

court
  use numbers
  use $figure turns=2
  fill white w=2 poly sym 0,-15 120.5,-15 120.5,15 0,15
  use text-$title $title_x,0 s=.8 sy=.9
  use text-$name $name_x,0 s=.8 sy=.9

# The eye at the right of a face that looks at us.
eye
  fill white w=.9 -6.4,1! -1,-3 7,.6! 1,3
  oval ink flat r=2.8 0,-.1
  cut w=2 -7.4,1.4 -.6,-3.2 8.6,1
  cut w=.9 -5.4,-3 0,-5.6 6.6,-2.8
side-eye
  fill white w=.9 -6,.6! 0,-2.8 5,-1.6! 4,2.8! -1,2.4
  oval ink flat r=2.1 ry=2.7 2.4,0
  cut w=2 -7.6,1 0,-3 6.4,-1.8
  cut w=.9 -5,-3 0,-5.6 5,-4.4
lips
  fill red flat sym 0,-1.6! 2.6,-2.6 7,0! 3.6,3.4 0,4
  cut w=1.5 -9.6,-.8 0,.6 9.6,-.8

# It grips an upright at the origin; the wrist comes from the lower left.
fist
  fill skin w=1.4 -26,9! -19,-1 -12,-10 -2,-10! -2,13! -11,14 -18,21!
  band skin w=4.2 -4,11.4 5,11
  band skin w=4.6 -5,6 7,5.6
  band skin w=4.6 -5.6,.2 8,-.2
  band skin w=4.6 -5,-5.6 7.4,-6
  fill skin open w=1.4 -19,-1 -15,-11 -7,-16 2,-15 2,-10.6 -6,-9.4 -10,-3
# It holds something up at the origin; the wrist comes from below.
cupped-hand
  fill skin w=1.6 -7,28! -10,16 -18,6 -21,-6 -16,-7 -12,2 -7,5! -7,-6 -3,-8 -1,3! 1,-8 5,-8 5,3! 9,-7 13,-6 11,4! 16,-3 19,-1 14,12 9,20 9,28!
  cut w=1.1 -7,7 -2,12 -1,20
# The wrist is at the origin and the fingers point along x.
flat-hand
  fill skin w=1.6 0,-7! 8,-9 15,-15 20,-15 17,-8! 28,-7 33,-4 31,-1! 34,2 30,4.6! 30,8.6 25,9! 23,13 10,11 0,7!
  cut w=1.2 19,-2 31,-1 | 18,3.6 30,4.6 | 16,8 25,9
cuff
  fill $cloth w=1.2 poly sym 0,-7 13,-7 11,6 0,6
  line $stripe w=2 n=5 -9.4,-5.4 -8,4.4 | 9.4,-5.4 8,4.4

# Heads have their origin between the eyes, and the chin near y=35. Profiles look right.
neck
  fill skin w=1.7 -13,16! -13,36 -19,46! 0,58 19,46! 13,36 13,16!
  fill blush flat -12,26! 12,26! 12,35! 0,42 -12,35!
cheeks
  oval blush flat r=5.4 ry=4.6 -13,13 13,13
ringlet
  oval $hair r=7 w=1.6 0,0
  line w=1.2 4,2 0,4 -3.4,0 0,-3 1.6,0

daisy
  use daisy-petal turns=8
  oval $heart r=5 w=1.4 0,0
daisy-petal
  fill $petal w=1.3 sym 0,0! 5,-11 0,-17
crescent
  fill $moon w=1.1 sym 0,2 4.4,0 6,-6! 8.6,1 0,8

# Held at the origin.
sceptre
  band yellow w=4.6 0,36 0,-104
  line w=1.2 n=9 -2,-24 2,-27 | -2,-88 2,-91
  use $tip 0,-104
spear-tip
  fill blue w=1.8 sym 0,-38! 8.6,-13 3,0! 0,0!
  cut white w=1.8 0,-30 0,-5
  oval red r=6 ry=4 w=1.5 0,1
lily-tip
  use crown-leaf 0,0 s=.72 leaf=yellow
  oval red r=6 ry=4 w=1.5 0,2
orb-tip
  use leaf 0,-14 s=.8 leaf=yellow
  oval blue r=9.4 w=1.8 0,-8
  band yellow w=2.6 -9,-8 0,-6 9,-8
  oval red r=6 ry=3.6 w=1.5 0,3

# The origin is the poll, and the muzzle is down to the right.
horse-head
  fill $coat w=1.8 4,4! 6,-10 15,-20! 17,-6 14,6!
  fill $coat w=2.2 -6,0! 12,0 25,18 35,46 44,63 41,75 31,80 22,73 15,59! 0,52 -9,36 -9,14
  fill $muzzle flat 24,62! 38,54! 42.8,63 40,74 31,78.8 23,72.4 20,66!
  cut $gleam w=3.4 18,9 27,30 34,50
  fill $coat w=1.8 open -7,8 -11,-6 -7,-22! 2,-10 4,4
  cut $lines w=1.6 -5,-13 -4,-4 -2,4 | 15,59 15,46 8,36 | 7,17 14,15 21,21
  fill white w=1.2 7,23! 13,19.6 19,27! 12,28
  oval ink flat r=3.2 13.6,24
  cut w=3 35,61 38,65 36,70
  cut w=1.8 24,66 28,73 34,78
  band $strap w=3.6 -6,10 -2,34 20,64 | -6,11 8,9 19,8 | 17,58 27,53 37,50
  oval yellow r=4.4 w=1.4 -5,11 20,63

plume
  fill $feather w=1.7 0,0! -2,-16 -11,-30 -27,-33 -39,-23 -41,-9! -35,-15! -32,-9! -28,-18! -23,-11! -20,-19! -14,-11! -12,-15! -7,-1!
  cut w=1.4 -3,-3 -11,-21 -25,-27 -37,-17
