# The curved swords. `bands-N` is the left set of N; `ends-N` places $end on each where it leaves the top crossing.

band-lozenge
  fill flat poly sym 0,-8 4.6,0 0,8

bands-1
  use half-bands-1 half=$top
  use half-bands-1 sy=-1 half=$bottom
  taper yellow w=2.2 widths=25/25/25 -69.4,-40 -76,0 -69.4,40
  use band-lozenge s=1.5 sy=1 rot=12.1 -73.2,-26
  use band-lozenge s=1.5 sy=1 rot=4.2 -75.7,-9
  use band-lozenge s=1.5 sy=1 rot=-4.2 -75.7,9
  use band-lozenge s=1.5 sy=1 rot=-12.1 -73.2,26
half-bands-1
  taper $half w=2.2 widths=25/25/25/25 4.5,-140 -28.1,-108 -53.5,-74 -69.4,-40
  cut white w=3.1 -16.8,-120 -44.2,-88 -64.9,-52
  taper white w=1.8 widths=25/25 -67.7,-45 -69.8,-39
ends-1
  use $end s=1.3 sy=1.04 0,0

bands-2
  use half-bands-2 half=$top
  use half-bands-2 sy=-1 half=$bottom
  taper yellow w=2.2 widths=19/19/19 -60.4,-37 -66.5,0 -60.4,37 | -78.5,-43 -85.5,0 -78.5,43
  use band-lozenge s=1.1 sy=1 rot=12.1 -63.9,-24 -82.5,-28
  use band-lozenge s=1.1 sy=1 rot=4.2 -66.2,-8.3 -85.1,-9.7
  use band-lozenge s=1.1 sy=1 rot=-4.2 -66.2,8.3 -85.1,9.7
  use band-lozenge s=1.1 sy=1 rot=-12.1 -63.9,24 -82.5,28
half-bands-2
  taper $half w=2.2 widths=19/19/19/19 10.8,-132.8 -21,-101.7 -45.4,-69.1 -60.4,-37 | -1.7,-147.2 -35.2,-114.3 -61.6,-78.9 -78.5,-43
  cut white w=2.4 -10.1,-113.3 -36.5,-82.4 -56.2,-48.3 | -23.6,-126.7 -51.9,-93.6 -73.6,-55.7
  taper white w=1.8 widths=19/19 -58.8,-41.7 -60.7,-36.1 | -76.6,-48.3 -78.8,-41.9
ends-2
  use $end s=1 sy=1 -11.5,0 11.5,0

bands-3
  use half-bands-3 half=$top
  use half-bands-3 sy=-1 half=$bottom
  taper yellow w=2.2 widths=15.5/15.5/15.5 -54.7,-35.2 -60.5,0 -54.7,35.2 | -69.4,-40 -76,0 -69.4,40 | -84.2,-44.8 -91.5,0 -84.2,44.8
  use band-lozenge s=0.9 sy=1 rot=12.1 -58.1,-22.8 -73.2,-26 -88.4,-29.2
  use band-lozenge s=0.9 sy=1 rot=4.2 -60.2,-7.9 -75.7,-9 -91.1,-10.1
  use band-lozenge s=0.9 sy=1 rot=-4.2 -60.2,7.9 -75.7,9 -91.1,10.1
  use band-lozenge s=0.9 sy=1 rot=-12.1 -58.1,22.8 -73.2,26 -88.4,29.2
half-bands-3
  taper $half w=2.2 widths=15.5/15.5/15.5/15.5 14.7,-128.3 -16.5,-97.7 -40.3,-65.9 -54.7,-35.2 | 4.5,-140 -28.1,-108 -53.5,-74 -69.4,-40 | -5.6,-151.7 -39.7,-118.3 -66.7,-82.1 -84.2,-44.8
  cut white w=1.9 -5.8,-109.1 -31.6,-78.9 -50.6,-45.9 | -16.8,-120 -44.2,-88 -64.9,-52 | -27.9,-130.9 -56.7,-97.1 -79.1,-58.1
  taper white w=1.8 widths=15.5/15.5 -53.1,-39.6 -55,-34.3 | -67.7,-45 -69.8,-39 | -82.2,-50.4 -84.5,-43.7
ends-3
  use $end s=0.8 sy=0.96 -18,0 0,0 18,0
