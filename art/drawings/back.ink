# The card back and the app's icon.

back
  use stock
  path wine d="M19 11H236a8 8 0 0 1 8 8V391a8 8 0 0 1-8 8H19a8 8 0 0 1-8-8V19a8 8 0 0 1 8-8z"
  use back-half 127.5,205 turns=2
  use back-stars 127.5,205 turns=2
  oval navy r=70 edge=ivory w=2.4 127.5,205
  use back-petal 127.5,205 turns=16
  oval yellow r=39 127.5,205
  use star-point 127.5,205 turns=4 rot=45
  use star-point 127.5,205 turns=4 s=1.16
  oval red r=6 127.5,205

back-half
  use tile-row 0,-150 0,-100 0,-50 0,0
  line ivory w=2 poly -100,0 -100,-175 100,-175 100,0
  band yellow flat w=4 gap=10 poly -108,0 -108,-184 108,-184 108,0

tile-row
  use tile -75,0 -25,0 25,0 75,0
back-stars
  use damask -50,-125 0,-125 50,-125 -50,-75 0,-75 50,-75 s=1.5
tile
  use tile-quarter turns=4
  oval yellow flat r=3.4 0,0
tile-quarter
  fill navy flat 25,-25! 25,-4! 17,-17 4,-25!
  line gold w=1.2 25,-2 16,-16 2,-25
  taper ivory flat widths=0/8/0 0,-4 0,-11 0,-20
  taper gold flat widths=0/3.6/0 4,-4 8,-8 12,-12

back-petal
  taper ivory w=1 widths=10/14/0 0,-38 0,-50 0,-66
  cut red w=3.4 0,-40 0,-58
  oval yellow flat r=2.4 12,-61

icon
  path pine flat d="M-28-50H28A22 22 0 0 1 50-28V28A22 22 0 0 1 28 50H-28A22 22 0 0 1-50 28V-28A22 22 0 0 1-28-50z"
  use icon-fan s=.94
icon-square
  fill pine flat poly -50,-50 50,-50 50,50 -50,50
  use icon-fan s=.92
icon-maskable
  fill pine flat poly -50,-50 50,-50 50,50 -50,50
  use icon-fan s=.74

icon-fan
  use icon-card -20,4 rot=-18 pip=sword size=.36 x=-7
  use icon-card 20,4 rot=18 pip=red-club size=.35 x=6
  use icon-card 0,-2 s=1.12 pip=coin size=.44 x=0
icon-card
  path ivory w=1 d="M-16-32H16a4 4 0 0 1 4 4V28a4 4 0 0 1-4 4H-16a4 4 0 0 1-4-4V-28a4 4 0 0 1 4-4z"
  use $pip $x,0 s=$size
