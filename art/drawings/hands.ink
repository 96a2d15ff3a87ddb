# Hands, and each suit's sign in a hand. The wrist comes in from the lower left.

fist
  fill skin w=1.2 -19,7! -15,-2 -8,-9 0,-8! 0,10! -6,12 -10,17!
  band skin w=3.6 -2,8 5,8.4
  band skin w=3.8 -3,3.4 6.4,3.8
  band skin w=3.8 -3.4,-1.4 7,-1
  band skin w=3.8 -3,-6 6.4,-5.6
  fill skin open w=1.2 -15,-2 -11,-9.6 -4,-13 2,-12 1.6,-8.6 -4,-7.6 -7,-2

palm
  fill skin w=1.2 -19,7! -16,-2 -17,-11 -15,-18 -11.6,-16 -10,-8 -4,-5 6,-6 16,-12 20,-11 17,-5 9,2 -2,8 -10,17!
  cut w=.9 3,-2.6 10,-4.6 17,-9.6 | 3,1 10,-1.6 16,-6 | -11,-5 -8,0 -9,5

# The wrist is at the origin and the fingers point along x.
resting-hand
  fill skin w=1.2 0,-5! 7,-7 13,-11 17,-11 15,-7.6 13,-5.6! 21,-5 26,-2.6 24.6,0! 26,2.4 23.4,4! 23,7 19.6,7.4! 17,10 8,8 0,5!
  cut w=.9 15,-1.6 24.6,0 | 14,2 23.4,4 | 13,5.4 19.6,7.4

hold-coins
  use coin 1,-45 s=.98
  use palm
hold-cups
  use cup 1,-22 s=.9
  use fist s=.92
hold-swords
  use sword 1,-53 s=.92
  use fist s=.92
hold-clubs
  use green-club 1,-48 s=.95 sy=.9
  use fist s=.92

ground
  fill $earth shade=9 tilt=80 16,376! 34,364 70,360 110,362 160,358 210,360 240,372! 232,386 190,393 130,391 70,394 28,388
  cut w=1.1 n=3 30,374 44,371 60,372 | 40,383 52,381 66,382 | 186,370 204,368 222,371 | 176,381 192,379 210,381
  use tuft 30,368 226,368

tuft
  taper green w=.9 widths=3/3.4/0 -2,0 -5,-7 -11,-12 | 2,0 5,-7 11,-11 | 0,1 0,-9 2,-18
