# The four knights (cavalli). A rider is drawn facing right; those who face left are flipped whole.

riding-cape
  fill $cape shade=9 tilt=30 108,122! 92,128 76,150 58,172 40,184! 50,192 52,206! 66,204 76,214! 88,206 104,204!
  cut w=1.5 94,138 76,170 54,198 | 98,152 88,180 77,208
  band yellow w=2.6 41,184 50,192 52,205 66,204 76,213

rider
  fill $breeches shade=7 100,206! 126,202! 142,220 156,240 157,252 147,260! 128,250 108,238 98,224
  taper $stripe w=.9 widths=5/6/3 112,218 132,232 150,251
  fill $shoe shade=5 138,254! 157,252! 153,274 147,294 151,302 165,307 167,312! 148,313 133,310! 134,298 134,276
  cut w=1 136,294 141,297 147,295
  fill yellow w=1.3 134,252! 146,252 160,246! 159,260! 147,265 133,264!
  band yellow w=1.6 poly 148,298 146,315 156,315 151,299
  fill $coat shade=8 100,192! 134,192! 142,206 146,216! 122,226 92,226! 93,208
  cut 106,200 102,212 102,223 | 118,200 120,212 120,223
  band yellow w=3.6 93,225 122,225 145,216
  fill $coat shade=10 104,122! 126,122! 141,132! 142,154 137,176 134,195! 117,198 100,195! 97,172 91,150 90,133!
  band yellow w=5.4 121,128 126,158 123,195
  band red flat w=2.8 gap=7.4 123,138 126,158 123.6,190
  band $tack w=5.4 100,194 117,198 134,194

# The far arm lifts the sign ahead, and the near hand has the reins.
presenting
  use riding-cape
  fill $sleeve shade=5 132,132! 153,131! 160,113! 171,122! 166,140 156,150 134,152!
  use puff 135,137 rot=-62 s=.8
  use hold-$suit 179,106 s=.8
  fill white w=1.2 poly 158,113 162,108 174,119 170,124
  use rider
  fill $sleeve shade=5 88,150! 107,150! 108,174! 134,180! 133,194! 110,193 93,186 89,170
  cut 108,174 102,177 99,183 | 107,169 101,168 95,171
  use puff 97,138 s=.88 rot=8
  use fist 148,185 rot=28 s=.82
  fill white w=1.2 poly 129,177 135,178 133,196 127,195
  use head 116,90 s=.96
  use $collar 116,126 s=.88

# The far hand has the reins, and the near arm swings the sign up behind.
brandishing
  use riding-cape 6,10
  fill $sleeve shade=5 126,134! 142,132! 148,158 150,170! 138,178! 130,162
  use fist 153,186 rot=72 s=.82
  fill white w=1.2 poly 135,173 150,165 153,171 138,179
  use rider
  use arm-raised 96,139 flip s=.87 rot=-4
  use head 117,90 s=.96
  use $collar 116,126 s=.88

coins-Q
  use ground earth=yellow
  use prancing 255,0 flip mane=brown gloss=buff tack=red cloth=blue
  use brandishing 255,0 flip suit=coins tack=blue cape=green coat=red
    sleeve=yellow puff=red slash=yellow breeches=yellow stripe=red shoe=brown collar=flat-collar
    look=face whiskers=nothing cut=bob hair=gold headgear=cap hat=green feather=white

cups-Q
  use ground earth=red
  use prancing mane=white gloss=ink tack=red cloth=green
  use presenting -3,0 suit=cups tack=red cape=red coat=blue
    sleeve=yellow puff=blue slash=white breeches=red stripe=yellow shoe=brown collar=ruff
    look=face whiskers=goatee cut=locks hair=brown headgear=beret hat=red feather=white

swords-Q
  use ground earth=blue
  use rearing 255,0 flip mane=ink gloss=grey tack=red cloth=red
  use brandishing 255,-2 flip suit=scimitar tack=yellow cape=blue coat=green
    sleeve=red puff=yellow slash=red breeches=white stripe=blue shoe=yellow collar=torque
    look=face whiskers=moustache cut=ear hair=ink headgear=turban hat=red feather=leaf

torque
  band yellow w=4.4 -15,-5 -1,3 12,-4

ear
  fill $hair -12,-12! -13,6! -22,14! -26,-6!
  fill skin w=1.1 -15,0 -19,-2 -22,3 -19,10 -15,11
  oval none edge=gold r=3.6 w=1.8 -18,14

clubs-Q
  use ground earth=green
  use walking mane=brown gloss=buff tack=blue cloth=red
  use presenting suit=clubs tack=blue cape=green coat=yellow
    sleeve=red puff=green slash=yellow breeches=blue stripe=yellow shoe=brown collar=flat-collar
    look=profile whiskers=nothing cut=curls hair=gold headgear=helmet hat=red feather=red
