# The card stock and the corner index.

stock
  path ivory flat d="M16 0H239a16 16 0 0 1 16 16V394a16 16 0 0 1-16 16H16A16 16 0 0 1 0 394V16A16 16 0 0 1 16 0z"

neapolitan
  use stock
  use $face

# Every face leaves this corner empty. The frame comes first: test_art.py measures it.
index
  line sand w=1.5 46,0! 46,84! 40,99 25,105! 0,105!
  use glyph-$rank 24,33 s=.9 sy=1 tint=ink
  use mark-$suit 23,81 s=.4

# Glyphs are 50 units high, centred on the origin.

glyph-A
  path $tint flat d="M-5-25H6L19 19h3v6H4v-6h4L6 11H-8l-2 8h4v6h-16v-6h3zM-6 4H4L-1-14z"
glyph-2
  path none edge=$tint w=9 cap=butt d="M-12-8C-13-25 12-25 12-9 12 2-12 8-12 20.5H17"
  path $tint flat d="M11 11h6v7h-6z"
glyph-3
  path none edge=$tint w=8.6 cap=butt d="M-12-11C-9-25 11-23 11-11 11-4 4-2-4-2 6-2 12.5 1 12.5 9 12.5 24-10 25-13.5 10"
glyph-4
  path $tint flat d="M2-25H13V6h6v8H13V25H3V14H-19V6zM-10 6H3V-13z"
glyph-5
  path none edge=$tint w=8.6 cap=butt d="M14-20.5H-8L-10-1C-1-9 12.5-5 12.5 7.5 12.5 24-9 25-13.5 11"
glyph-6
  path none edge=$tint w=8.6 cap=butt d="M12-15C4-26-13-22-13 4-13 27 12.5 25 12.5 8 12.5-9-12-8-13 7"
glyph-7
  path $tint flat d="M-17-25H17v8C8-5 3 9 3 25H-9C-8 9-2-4 7-16H-11v6h-6z"
glyph-F
  path $tint flat d="M-18-25H18v15H11v-7H-3V-4H10V4H-3V19H3v6h-21v-6h4V-19h-4z"
glyph-C
  path none edge=$tint w=9 cap=butt d="M14-10C10-26-14-26-14 0S10 26 15 10"
  path $tint flat d="M12-24h6v16h-7z"
glyph-R
  path $tint flat d="M-20-25H2C21-25 21-3 8 1L17 19h4v6H9L-2 3H-6V19h4v6h-18v-6h4V-19h-4zM-6-4H0C9-4 9-18 0-18H-6z"
glyph-J
  path none edge=$tint w=9.5 cap=butt d="M7-22V9C7 25-12 24-12 7"
  path $tint flat d="M-5-25H18v7H-5z"
glyph-Q
  path none edge=$tint w=8.6 cap=butt d="M0-21C19-21 19 20 0 20S-19-21 0-21zM-3 6C6 8 6 25 20 24"
glyph-K
  path $tint flat d="M-20-25h18v6h-4V-4L7-19H3v-6H20v6H17L4-5 18 19h3v6H2v-6H6L-3 2-6 5V19h4v6h-18v-6h4V-19h-4z"

# The suit marks: few shapes, and a pale rim that shows only on a dark ground.

mark-coins
  oval ivory flat r=49 0,0
  oval yellow r=43 w=6 0,0
  oval none r=31 w=3 0,0
  fill red flat poly sym 0,-28 5,-12 20,-20 12,-5 28,0 12,5 20,20 5,12 0,28

mark-cups
  fill ivory edge=ivory w=12 sym 0,-43! 36,-43! 34,-14 24,5 8,15! 8,25! 27,36! 27,43! 0,43!
  fill red w=5 sym 0,10! 7,10! 8,25! 27,36! 27,43! 0,43!
  fill green w=5 sym 0,-20! 34,-20! 25,4 0,16
  fill yellow w=4 poly sym 0,-30 35,-30 33,-16 0,-16
  fill red w=5 poly sym 0,-43 37,-43 35,-29 0,-29

mark-swords
  use mark-sword 3,-3 rot=42 s=1.16
mark-sword
  fill ivory edge=ivory w=9 poly sym 0,-49 14,-28 13,13 25,13 25,24 7,24 7,44 0,46
  fill yellow w=3 poly sym 0,20 6,20 7,44 0,46
  fill blue w=3 poly sym 0,-49 14,-28 13,14 0,14
  fill sky flat poly -1,-40 -1,12 -7,12 -8,-26
  fill yellow w=3 poly sym 0,13 25,13 25,24 0,24

mark-clubs
  use mark-club rot=40 s=1.14
mark-club
  fill ivory edge=ivory w=9 sym 0,-46 20,-31 15,0 8,28 8,43 0,47
  fill yellow w=3 -8,12! -26,4 -33,-16! -16,-10
  fill green w=3.4 sym 0,-46 20,-31 15,0 8,28 8,43 0,47
  fill red w=3 sym 0,14! 11,14! 8,28 8,43 0,47
  cut leaf w=7 -7,-38 -9,-22 -4,4
