## The coach

coach = Trener
back = Natrag
cancel = Prekini
loading = Samo trenutak…
thinking = Meštar razmišlja…
coach-failed = Trener nije odgovorio. Pokušaj još jednom.
decimal = { $whole },{ $tenths }
points-little = manje od pola punta
points-half = oko pola punta
points-about = oko { $count ->
    [1] jednog punta
    [one] { $count } punta
    [few] { $count } punta
   *[other] { $count } punata
}
count-of = { $count } od { $all }
assisted = uz pomoć
link-cards = Karte u njoj ne čine cijelo dijeljenje. Možda joj nedostaje dio.
hint = Savjet
show-me = Pokaži mi
lines-about = Jedan mogući raspored skrivenih karata, odigran dvaput. Karte su zamišljene, nisu prave.
line-ends = { $result ->
    [wins] Na kraju dobivaš { $points }
    [pays] Na kraju plaćaš { $points }
    [even] Nitko ne plaća
    [charged] Na teret na kraju: { $points }
   *[taken] Punti na kraju: { $points }
}
perche = Zašto?
perche-answer = Iz onoga što vidi { $name }: „{ $advice }”
perche-none = Iz onoga što vidi { $name }, trener ne nalazi ništa po čemu bi taj izbor bio bolji od ostalih.
undo = Vrati potez
do-play = Igraj { $card }.
do-signal = Reci „{ $word }” i igraj { $card }.
do-say = Reci „{ $word }”.
do-declare = Akužaj: { $melds }.
do-not-declare = Nastavi: nemaš akuže.
do-call = Zovi { $card }.
do-give = Zauzvrat daj { $card }.
do-discard = { $count ->
    [0] Ne odbacuj ništa.
   *[other] Odbaci: { $cards }.
}
do-take = { $count ->
    [0] Ne uzimaj ništa.
   *[other] Uzmi: { $cards }.
}
expect = { $outlook ->
    [even] Vjerojatno ćeš biti na nuli.
    [wins] Vjerojatno ćeš dobiti { $points }.
    [pays] Vjerojatno ćeš izgubiti { $points }.
    [nothing] Teško da ćeš u igri uzeti ijedan punat.
    [spared] Teško da ćeš pisati ijedan punat.
    [charged] Vjerojatno ćeš pisati { $points }.
    [pair] U igri biste trebali uzeti { $points }.
   *[alone] U igri ćeš vjerojatno uzeti { $points }.
}
worse-by = { $other ->
    [pass] Gore je reći „dalje”
    [bid] Druga je najava gora
   *[card] Druga je karta gora
}: košta { $points }.
worse-to-master = Meštar misli da je { $other ->
    [pass] gore reći „dalje”
    [bid] druga najava gora
   *[card] druga karta gora
}.

reason-only-card = To je jedina karta koju smiješ igrati.
reason-equal-cards = Svejedno je koju igraš.
reason-rest-are-yours = Nitko nema jače karte: preostale su ruke tvoje.
reason-return-knock = Partner je tukao ({ $suit }): vrati mu boju.
reason-knock = Tako od partnera tražiš { $card }.
reason-cash-master = Nijedan protivnik nema jaču.
reason-return-suit = Partner je otvorio tu boju ({ $suit }): vrati mu je.
reason-drive-out = Istjeraj { $card }: samo je ta karta jača od tvoje najjače.
reason-long-suit = To ti je najduža boja: imaš ih { $count }.
reason-answer-knock = Partner tuče ({ $suit }): daj najjaču.
reason-take-with-ace = Ovdje ti protivnici ne mogu uzeti asa: spremi ga odmah.
reason-feed-partner = Partner sigurno nosi: daj mu punte.
reason-leave-to-partner = Partner sigurno nosi: ne preuzimaj.
reason-capture-ace = Na stolu je as, a nijedan ti protivnik ne može prebiti kartu.
reason-win-cheaply = To je najslabija karta koja sigurno nosi ruku.
reason-take-trick = Sigurno nosiš ruku u kojoj ima punata.
reason-keep-for-last-trick = Čuvaj { $card } za zadnju ruku.
reason-blank-on-lost-trick = Ruka je izgubljena: daj lišinu.
reason-save-ace = Ruka je izgubljena: radije daj figuru nego asa.
reason-refuse-suit = Prva odbačena karta govori partneru da ne otvara tu boju ({ $suit }).
reason-lead-low = Netko mora poštovati boju, i to jačom kartom.
reason-unload = Ovu ruku nosi netko drugi: daj mu punte.
reason-duck = Jačom kartom možeš odnijeti ruku: ostani ispod.
reason-shed-high = Ovdje ne može odnijeti ruku: riješi se najjače koju smiješ igrati.
reason-take-empty-trick = Drugi nisu dali ništa: potroši ovdje najjaču u toj boji.
reason-empty-suit = Tako ostaješ bez te boje ({ $suit }).
reason-poor-hand = { $count ->
    [0] Tvoje karte ne vrijede ništa.
    [one] Tvoje karte vrijede samo jednu belu.
   *[other] Tvoje karte vrijede samo { $count } bele.
}
reason-strong-hand = Od dvanaest trica, duja i aseva imaš ih { $count }, puno više od prosjeka.
reason-weak-hand = Od dvanaest trica, duja i aseva { $count ->
    [0] nemaš ništa
   *[other] imaš samo { $count }
}.
reason-complete-suit = To je najjača koja ti fali u boji ({ $suit }) u kojoj već imaš jaku kartu.
reason-bury-ace = U igri ti mogu uloviti { $card }; sa strane ide uz zadnju ruku.
reason-spare-blanks = Daj samo lišine.
reason-take-highest = U talonu nema jačih.
reason-keep-two-guarded = Čuvaj { $card }: inače ti duja ostaje sama pod tricom.
reason-keep-ace-guarded = Čuvaj { $card }: inače ti as ostaje bez zaštite i može pasti.
reason-keep-winner = Čuvaj { $card } za poslije: protivnici u toj boji nemaju jaču.
reason-keep-higher = Sad igraj nisko, a { $card } čuvaj za sljedeći krug te boje.
reason-save-higher = Od te dvije čuvaj jaču, { $card }, za sljedeći krug te boje.
reason-keep-stronger = Zadrži { $card }: manje je jačih karata još u igri.
reason-keep-ace = Čuvaj { $card }: vrijedi triput više od karte koju ulažeš.
reason-keep-length = Ne kvari dugu boju ({ $suit }, { $count }): pri kraju može nositi ruke.
reason-keep-control = Ostavi drugu boju ({ $suit }) za poslije: ondje imaš najjaču, da opet dođeš na red.
reason-risk-less = Ruku mogu odnijeti protivnici: ne poklanjaj im { $card }.
reason-play-high = { $count ->
    [0] Nijedan je protivnik više ne može prebiti: ruka je sigurna.
    [1] Boriš se za ruku: samo je jedna karta još može prebiti.
    [2] Boriš se za ruku: samo je dvije karte još mogu prebiti.
   *[other] Tako protivnici moraju igrati jaču kartu da odnesu ruku.
}
reason-back-partner = Partner može odnijeti ovu ruku: daj mu punte.
reason-no-knock = Ne tuci: time od partnera tražiš da potroši najjaču kartu i vrati tu boju ({ $suit }).
reason-partner-refused = Partner je prvom odbačenom kartom odbio drugu boju ({ $suit }).
reason-their-suit = Drugu su boju ({ $suit }) otvorili protivnici: ne radi za njih.
reason-wait-with = Još možeš izgubiti { $card }: neka tu boju otvore drugi.
reason-longer-suit = Igraj dužu boju ({ $suit }): imaš ih { $count }.
reason-add-to-length = Produžuje ti boju ({ $suit }) u kojoj već imaš karata: { $count }.
reason-easier-to-beat = Lakše ju je prebiti. Karata koje to još mogu: { $count }.
reason-keep-exit = Čuvaj { $card }: drugi u toj boji nemaju slabiju, pa poslije možeš prepustiti ruku.
reason-shed-danger = Od te dvije ona je jača od više preostalih karata: riješi je se sada, a zadrži { $card }.
reason-cheaper-trick = Ako ruka bude tvoja, košta te manje nego da igraš { $card }.
reason-shorten-suit = { $count ->
    [0] Ostaješ bez te boje ({ $suit }), pa ćeš na nju moći odbacivati.
   *[other] Kratiš boju ({ $suit }, ostaje { $count }): kad je nestane, moći ćeš odbacivati.
}
reason-rounds-up = Broje se samo cijeli punti, a ovako često dobiješ baš belu koja fali.
reason-bid-wins = { $count ->
    [10] S ovim kartama pobjeđuješ gotovo uvijek.
   *[other] S ovim kartama pobjeđuješ otprilike { $count } od 10 puta.
}
reason-bid-fails = { $count ->
    [0] S drugom najavom gotovo nikad ne pobjeđuješ.
   *[other] S drugom najavom pobjeđuješ samo otprilike { $count } od 10 puta.
}
rather-than = { $deed }, a ne { $other }.
quoted = „{ $word }”
likelier = { $principle }: ovako češće { $event }.
event-this-trick = tvoja strana nosi ovu ruku
event-own-lead = ti nosiš ruku i otvaraš sljedeću
event-partners-lead = partner nosi ruku i otvara sljedeću
event-last-trick = tvoja strana nosi zadnju ruku
event-ace-home = spašavaš { $card }
event-ace-caught = tvoja strana nosi { $card }
event-card-wins = nosiš ruku kad odigraš { $card }
event-suit-set-up = tvoja strana nosi ruku u boji ({ $suit }) koju protivnici više nemaju
event-suit-stopped = zaustavljaš dugu boju protivnika ({ $suit })
event-dodge-trick = ovu ruku nosi netko drugi
event-dodge-last-trick = izbjegavaš zadnju ruku
event-dodge-ace = netko drugi nosi { $card }
event-card-harmless = odigraš { $card }, a ne odneseš ruku
event-no-discards-on = izbjegavaš tuđa odbacivanja na svoju boju ({ $suit })
event-dodge-suit = više ne nosiš ruku u toj boji ({ $suit })
event-dodge-next-trick = izbjegavaš sljedeću ruku
event-stops-sweep = sprečavaš drugoga da uzme svih 11 punata
habit-bidding = Najava
habit-about-bidding = Prebroji sigurne ruke i dugu boju prije nego zoveš.
habit-exchanging = Zamjena karata
habit-about-exchanging = Zadrži dugu boju i zaštitu, a isprazni slabu boju.
habit-aces = Asevi
habit-about-aces = Svaki vrijedi tri figure. Prije igre pitaj se tko će ga odnijeti.
habit-last-trick = Zadnja ruka
habit-about-last-trick = Vrijedi kao as. Planiraj je kad ti ostanu četiri karte.
habit-guards = Zaštita jakih karata
habit-about-guards = Duji treba jedna mala karta, a asu dvije.
habit-partner = Igra s partnerom
habit-about-partner = Odgovori kad tuče, vrati mu boju i daj punte kad nosi.
habit-leading = Otvaranje ruke
habit-about-leading = Pitaj se koja ti boja odgovara i tko će je odnijeti.
habit-discarding = Odbacivanje
habit-about-discarding = Kad nemaš boju, pitaj se koja će ti karta najmanje nedostajati.
habit-following = Uzeti ili propustiti
habit-about-following = Prije nego odgovoriš, pitaj se želiš li ovu ruku i tko igra iza tebe.

## Review

review = Analiza
review-missing = Ovdje nema završenog dijeljenja. Možda je na drugom uređaju.
review-running = Meštar pregledava tvoju igru…
review-stopped = Prekinuto. Ocijenjeno: { $count } od { $all }.
review-summary = { $count ->
    [0] Bez greške. Ocijenjene odluke: { $all }.
    [1] Jedna greška koštala te { $points }.
    [2] Dvije greške koštale su te { $points }.
    [3] Tri greške koštale su te { $points }.
    [one] { $count } greška koštala te { $points }.
    [few] { $count } greške koštale su te { $points }.
   *[other] { $count } grešaka koštalo te { $points }.
}
whose-play = Koga gledamo?
expected-points = { $scale ->
    [paid] Očekivani saldo
    [charged] Očekivani punti (manje je bolje)
   *[taken] Očekivani punti, od 11
}
step-through = Prođi kroz dijeljenje
step-back = Korak natrag
step-on = Korak naprijed
before-play = Prije igre
trick-number = Ruka { $number }
no-choice = Ovdje nije bilo izbora.
not-graded = Još nije ocijenjeno.
no-cards = bez karata
open-hands = Otvorene karte
played-out = Ako nastavi Znalac
expected = Pokrivene karte
choices = Mogućnosti
grade = Ocjena
as-good = dobro
worse = lošije
choice-taken = Ti
choice-advised = Meštar
choice-luckiest = Naknadna pamet
verdict-best = Najbolje
verdict-right = Dobro
verdict-for-the-game = Za partiju
verdict-mistake = Greška
verdict-blunder = Gruba greška
verdict-about-best = Meštar ne nalazi ništa bolje.
verdict-about-right = Jednako dobro kao Meštrov izbor, ili gotovo.
verdict-about-for-the-game = Pušta koji punat, ali pri ovom rezultatu ne ugrožava partiju.
verdict-about-mistake = Koštala te { $points }.
verdict-about-blunder = Time bacaš { $points }.
bad-luck = Kako su karte stajale, drugi bi izbor prošao bolje. To je peh, a ne greška.
costliest = Najveće greške
cost = Košta { $points }
try-again = Pokušaj opet
show-answer = Pokaži rješenje
well-done = Točno!
not-best = Može bolje.
retry-ask = Ovaj te izbor koštao { $points }. Vidiš samo ono što i tada: nađi bolji.
retry-wrong = Ne tako: to košta { $points }.
retry-also = Vrijedi koliko i Meštrov savjet: { $advice }
back-to-review = Natrag na analizu
same-cards = Iste karte
same-own = { $you ->
    [yes] Ti { $result ->
        [wins] dobivaš { $points }
        [pays] plaćaš { $points }
        [even] si na nuli
        [charged] pišeš { $points }
       *[taken] imaš { $points }
    }
   *[no] { $name } { $result ->
        [wins] dobiva { $points }
        [pays] plaća { $points }
        [even] je na nuli
        [charged] piše { $points }
       *[taken] ima { $points }
    }
}.
same-master = Meštar na istom mjestu { $result ->
    [wins] dobiva { $points }
    [pays] plaća { $points }
    [even] ostaje na nuli
    [charged] piše { $points }
   *[taken] ima { $points }
}.
same-playing = Meštar će odigrati iste karte…
replay-deal = Odigraj ponovno
copy-link = Kopiraj poveznicu
single-thrown-in = Karte su bačene, pa nitko ne piše.
single-deal = Jedno dijeljenje
stop-blunders = Zaustavi me kad griješim
stop-blunders-about = Upozorenje stiže prije nego što baciš punat.
coach-looks = Samo da pogledam…
warning = Stani malo
warning-cost = To bi te koštalo { $points }.
think-again = Razmislit ću
insist = Ipak tako
odds = Uspijeva otprilike { $with } od 10 puta, a na drugi način { $without }.
odds-usually = Ovako obično uspije, a na drugi način rijetko.
odds-alone = Događa se otprilike { $count } od 10 puta.
reason-ace-at-risk = Ruku mogu odnijeti protivnici: ne bacaj im { $card }.
same-reason = Iz istog razloga kao maloprije.
principle-this-trick = Bori se za ovu ruku
principle-own-lead = Tko nosi, bira boju
principle-partners-lead = Neka partner bira boju
principle-last-trick = Zadnja ruka vrijedi kao as
principle-ace-home = Pazi na svoje aseve
principle-ace-caught = Lovi aseve
principle-card-wins = Neka dobre karte nešto donesu
principle-suit-set-up = Kad se boja istroši, nose i male karte
principle-suit-stopped = Pazi na njihovu dugu boju
principle-dodge-trick = Punti ti štete
principle-dodge-last-trick = Zadnja ruka košta kao as
principle-dodge-ace = Asevi su najskuplji
principle-card-harmless = Riješi se karte prije nego odnese ruku
principle-no-discards-on = Tko nema boju, baca ti punte
principle-dodge-suit = Izvuci se iz opasne boje
principle-dodge-next-trick = Misli ruku unaprijed
principle-stops-sweep = Tko uzme sve, dobiva
tells-busso = Time od partnera tražiš najjaču u toj boji.
tells-volo = Tako partner zna da ti je to zadnja u boji.
tells-striscio = Tako partner zna da te boje imaš još.
tells-ace = Tako partner zna da imaš adutskog asa.
tells-three = Tako partner zna da imaš adutsku tricu.
tells-king = Tako partner zna da imaš adutskog kralja.
tells-knight = Tako partner zna da imaš adutskog konja.
tells-knave = Tako partner zna da imaš adutskog fanta.
tells-no-trump = Tako partner zna da nemaš aduta.
card-cost = Igraš { $card }, i to te košta { $points }.
why = Zašto?
next-mistake = Dalje
gap-points = Punti
gap-mistakes = Greške
gap-close-calls = Tijesne odluke
gap-luck = Sreća
gap-whole = U odnosu na Meštra
gap-about = Greška se računa onoliko koliko obično košta. Sreća je to kako su ležale skrivene karte.
principle-big-card-home = Većina je punata u asevima i tricama
principle-big-card-caught = Većina je punata u asevima i tricama
event-big-card-home = spašavaš { $card }
event-big-card-caught = tvoja strana nosi { $card }
reason-ambush = Čuvaj { $card } u zasjedi: as te boje može biti kod protivnika.
reason-close-call = Razlika je ovdje mala.
