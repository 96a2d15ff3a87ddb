# The four knaves (fanti).

doublet
  fill $coat shade=10 100,184! 142,184! 153,204 159,224! 122,232 83,224! 89,204
  cut 104,194 98,210 96,225 | 114,195 111,212 110,228 | 134,195 138,212 139,227
  band yellow w=4.4 84,223 122,231 158,223
  fill $coat shade=11 108,110! 134,110! 153,122! 151,146 145,168 142,188! 122,193 100,188! 96,166 89,144 87,123!
  cut w=1.1 100,170 107,178 110,187 | 138,168 133,178 133,187

buttons
  band yellow w=7 124,118 126,150 123,190
  band red flat w=3.6 gap=8.4 124.6,128 126,150 123.6,184

belt
  band $strap w=6 100,188 122,193 142,188
  fill yellow w=1.1 poly 117,187 129,187 129,199 117,199
  fill ink flat poly 121,191 125,191 125,195 121,195

lacing
  fill white w=1.2 110,114! 136,114! 132,150 124,188! 115,150
  line red w=1.6 poly 113,132 133,139 115,148 131,156 118,164 128,172 121,179
  band yellow w=3 109,116 114,150 123,188 | 137,116 133,150 124,188

baldric
  taper $strap widths=9/10/9 146,119 126,156 98,186
  band yellow flat w=3 gap=7 143,126 126,156 101,183

short-cape
  fill $cape shade=12 96,116! 146,116! 165,160 178,215 184,250! 168,246 152,256 120,250 88,258 72,248 56,252! 64,200 76,150
  cut w=1.6 78,190 73,220 72,247 | 164,190 168,220 168,245
  band yellow w=3 57,251 72,247 88,257 | 152,255 168,245 183,249

purse
  line w=1.4 104,192 101,204 | 108,192 103,204
  fill yellow shade=4 w=1.2 95,201! 109,202! 106,207! 112,219 102,227 90,219 97,207!
  band red w=2 97,207 106,207

coins-J
  use ground earth=yellow
  use short-cape cape=blue
  use legs-apart breeches=green stripe=yellow hose=white shoe=ink shin=shod-shin
  use doublet coat=red
  use lacing
  use belt strap=green
  use arm-raised 147,130 suit=coins sleeve=green puff=red slash=yellow
  use arm-akimbo 91,130 sleeve=green puff=red slash=yellow
  use head 120,77 s=1.06 look=face whiskers=nothing cut=bob hair=gold headgear=beret hat=green feather=red
  use flat-collar 120,115

cups-J
  use ground earth=red
  use cupbearer 262,0 flip

cupbearer
  use legs-striding breeches=blue stripe=yellow hose=white shoe=ink shin=shod-shin
  use doublet coat=green
  use buttons
  use purse 30,2
  use belt strap=red
  use arm-offering 147,132 suit=cups sleeve=red puff=yellow slash=red
  use arm-akimbo 91,130 sleeve=red puff=yellow slash=red
  use head 121,77 s=1.06 rot=5 look=profile whiskers=nothing cut=curls hair=gold headgear=cap hat=red feather=sky
  use ruff 120,114

swords-J
  use ground earth=blue
  use short-cape cape=red
  use legs-at-ease breeches=yellow stripe=blue hose=red shoe=brown shin=booted-shin
  use doublet coat=blue
  use buttons
  use baldric strap=red
  use belt strap=yellow
  use arm-raised 147,134 suit=swords sleeve=yellow puff=blue slash=white
  use arm-akimbo 91,130 sleeve=yellow puff=blue slash=white
  use head 120,77 s=1.06 rot=-3 look=face whiskers=nothing cut=curls hair=brown headgear=brimmed-hat hat=red feather=sky
  use ruff 120,114

clubs-J
  use ground earth=green
  use legs-apart breeches=blue stripe=red hose=yellow shoe=red shin=booted-shin
  use doublet coat=yellow
  use buttons
  use baldric strap=green
  use belt strap=red
  use arm-raised 147,132 suit=clubs sleeve=red puff=yellow slash=green
  use arm-akimbo 91,130 sleeve=red puff=yellow slash=green
  use head 119,77 s=1.06 flip look=face whiskers=nothing cut=bob hair=brown headgear=beret hat=blue feather=red
  use flat-collar 120,115 flip
