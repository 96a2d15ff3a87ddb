# The French-suited pack. Pips are about 100 high, centred on the origin.

french-pip-coins
  path $tint flat d="M0-50Q16-22 39 0 16 22 0 50-16 22-39 0-16-22 0-50z"
french-pip-cups
  path $tint flat d="M0 46C-12 24-45 6-45-20-45-50-7-53 0-23 7-53 45-50 45-20 45 6 12 24 0 46z"
french-pip-swords
  path $tint flat d="M0-49C12-28 43-12 43 12 43 36 13 39 4 20Q6 38 17 47H-17Q-6 38-4 20C-13 39-43 36-43 12-43-12-12-28 0-49z"
french-pip-clubs
  path $tint flat d="M-10-7C-32-20-21-47 0-47S32-20 10-7C26-21 47-10 47 9 47 35 14 38 4 16Q5 38 17 47H-17Q-5 38-4 16
    C-14 38-47 35-47 9-47-10-26-21-10-7z"

french-mark
  use french-pip-$suit 4,0 -4,0 0,4 0,-4 3,3 -3,3 3,-3 -3,-3 s=.92 tint=ivory
  use french-pip-$suit s=.92
french-mark-coins
  use french-mark suit=coins tint=red
french-mark-cups
  use french-mark suit=cups tint=red
french-mark-swords
  use french-mark suit=swords tint=ink
french-mark-clubs
  use french-mark suit=clubs tint=ink

french-coins
  use french suit=coins tint=red coat=red trim=blue panel=yellow hair=gold beard=short-beard look=profile
    crown=leafy-crown regalia=halberd cut=bob headgear=cap
french-cups
  use french suit=cups tint=red coat=red trim=green panel=white hair=brown beard=goatee look=face
    crown=arched-crown regalia=swords cut=curls headgear=beret
french-swords
  use french suit=swords tint=ink coat=navy trim=red panel=white hair=tan beard=long-beard look=profile
    crown=rayed-crown regalia=swords cut=curls headgear=beret
french-clubs
  use french suit=clubs tint=ink coat=green trim=red panel=yellow hair=brown beard=short-beard look=face
    crown=crown regalia=sceptre cut=bob headgear=cap

french
  use stock
  use french-panel 127.5,205
  use french-$rank 127.5,205
  use french-corner 127.5,205 turns=2

french-panel
  fill cream edge=gold poly -66,-192 114,-192 114,76 66,76 66,192 -114,192 -114,-76 -66,-76

french-corner
  use glyph-$rank -96,-164 s=1.14
  use french-pip-$suit -96,-106 s=.46

french-A
  use french-pip-$suit s=1.55
french-2
  use french-pip-$suit 0,-92 s=.84
  use french-pip-$suit 0,92 s=.84 rot=180
french-3
  use french-pip-$suit 0,-112 0,0 s=.8
  use french-pip-$suit 0,112 s=.8 rot=180
french-4
  use french-pair turns=2
french-5
  use french-4
  use french-pip-$suit s=.6
french-6
  use french-4
  use french-pip-$suit -33,0 33,0 s=.6
french-7
  use french-6
  use french-pip-$suit 0,-63 s=.6
french-pair
  use french-pip-$suit -33,-126 33,-126 s=.6

french-J
  use french-court figure=jack
french-Q
  use french-court figure=queen
french-K
  use french-court figure=king

french-court
  use french-$figure turns=2
  band yellow w=10 -98,0 98,0
  band $trim flat w=4.6 gap=9.8 -98,0 99,0
  oval white r=21 0,0
  use french-pip-$suit s=.28

french-bust
  fill $coat w=1.8 shade=14 -100,0! -94,-44 -70,-66 -16,-84! 36,-84! 78,-68 96,-44 100,0!
  taper $trim both w=1 widths=0/9/7 64,-54 72,-30 73,-2 | 78,-54 87,-30 88,-2
  fill $panel -22,-80! 40,-80! 36,-40 26,0! -14,0! -20,-40
  line $trim w=2.2 poly -18,-52 34,-36 -14,-20 26,-6 | 36,-52 -18,-36 30,-20 -12,-6
  band white w=13 -30,-74 -32,-38 -24,-3 | 48,-74 46,-38 36,-3
  use ermine-spot -32,-56 -32,-36 -28,-17 48,-56 46,-36 41,-17 s=1.3

french-king
  use french-bust
  use french-arm suit=$regalia
  band yellow w=5 gap=7 -22,-78 -10,-60 10,-53 30,-60 40,-78
  use crowned-head 8,-112 s=1.26 crown=$crown whiskers=$beard hat=$trim

french-queen
  fill $trim shade=6 -20,-138! -38,-114 -48,-90 -58,-68! 62,-72! 46,-104 30,-142!
  use french-bust
  fill skin w=1.2 -22,-80! 38,-82! 30,-62 8,-54 -14,-62
  use queens-head 8,-118 s=1.3
  band white w=3.6 gap=5.4 -12,-78 -4,-68 8,-64 20,-68 26,-78
  use french-arm suit=rose

queens-head
  use locks-behind
  use face
  use locks
  fill red flat 1,17.6! 4.8,15.6 6.6,16.4! 8.2,15.6 11.4,17.2! 9,20.6 5,21
  cut w=.9 0,17 6,18.2 12,16.8
  oval white r=2.6 w=.8 -14,16
  use crown -3,-16 rot=-4 s=.9 sy=.7 cap=$trim

petal
  oval red r=8.6 w=1.1 0,-10
rose
  band green w=2.4 0,22 0,-30 2,-62
  use leaf 0,-20 rot=34 s=.75 tint=leaf
  use leaf 0,-28 rot=-38 s=.7 tint=green
  use petal 2,-72 turns=5
  use petal 2,-72 turns=5 rot=36 s=.55
  oval yellow r=4 w=1 2,-72
hold-rose
  use rose
  use fist s=.88

hold-halberd
  band brown w=4 0,34 0,-88
  fill sky shade=4 0,-122! 6,-104 3,-94! 12,-96 19,-105! 23,-86 18,-67! 12,-78 0,-80! -4,-84! -16,-89! -3,-94! -6,-104
  use fist s=.92

french-arm
  fill $trim shade=5 44,-2! 52,-26 63,-46! 80,-36! 76,-18 76,-2!
  use hold-$suit 85,-56 s=1.02
  fill white w=1.2 poly 60,-46 66,-52 82,-40 78,-33

french-jack
  use french-bust
  use french-arm suit=halberd
  use head 8,-120 s=1.32 whiskers=nothing cut=$cut headgear=$headgear hat=$coat feather=$panel
  use ruff 7,-72 s=1.5
