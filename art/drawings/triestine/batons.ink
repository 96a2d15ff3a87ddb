# Batons: fluted maces that cross in a tall X. $girth is 1 for the thickest.

shaft
  fill $shaft w=2.4 poly sym 0,0 9,0 12,-180 0,-180
  cut white w=2.6 -4,-50 -4.6,-120 -5.4,-168
  cut w=2.4 3,-30 4,-120 4.6,-170
  fill yellow w=2 poly sym 0,-126 12.6,-126 12.6,-134 0,-134

dome
  fill $knob w=2.2 sym 0,-32 11,-27 14,-14! 0,-14!
  cut white w=2.2 -9,-18 -7,-24 -1,-28
  fill yellow w=2.2 sym 0,-16! 16,-16! 16,-10! 12.6,-2 14.6,8! 0,8!
  line w=1.5 -15,-10 15,-10 | -13,3 13,3
  oval ink flat r=1.7 -7,-3.6 0,-3.6 7,-3.6
ribbed-ball
  oval yellow r=4.6 w=2 0,-29
  oval yellow r=15 ry=14.6 w=2.2 0,-12
  cut w=1.7 0,-26 0,2 | -4,-25 -8.6,-12 -4,1 | 4,-25 8.6,-12 4,1
  fill yellow w=2 poly sym 0,1 13.6,1 13.6,8 0,8

baton
  use shaft s=$girth sy=1 shaft=$upper
  use shaft s=$girth sy=-1 shaft=$lower
  use dome 0,-184 s=$girth sy=1 knob=$knob
  use ribbed-ball 0,184 s=$girth sy=-1

baton-row-1
  use baton girth=1
baton-row-2
  use baton -12.5,0 12.5,0 girth=.74
baton-row-3
  use baton -18.6,0 0,0 18.6,0 girth=.57

baton-lozenge
  fill white w=2.4 poly sym 0,-66 50,0 0,66
  fill yellow w=1.6 poly sym 0,-55 41.6,0 0,55
  use $badge s=1.32

crossed-batons
  use baton-row-$count rot=$lean upper=red lower=blue knob=blue
  use baton-row-$count rot=-$lean upper=red lower=blue knob=red
  use baton-lozenge

clubs-2
  use numbers
  use crossed-batons count=1 lean=16 badge=numbered
clubs-3
  use numbers
  use baton girth=1 upper=yellow lower=yellow knob=red
  use crossed-batons count=1 lean=16 badge=flowered
clubs-4
  use numbers
  use crossed-batons count=2 lean=14 badge=numbered
clubs-5
  use numbers
  use baton girth=.8 upper=white lower=white knob=red
  use crossed-batons count=2 lean=14 badge=numbered
clubs-6
  use numbers
  use crossed-batons count=3 lean=13 badge=numbered
clubs-7
  use numbers
  use baton girth=.7 upper=white lower=white knob=red
  use crossed-batons count=3 lean=13 badge=numbered
