
## Aduti

tell-names-trumps = { $you ->
    [yes] Biraš
   *[no] { $name } bira
} adut: { $suit }.
do-name-trumps = Odaberi adut: { $suit }.
goal-wins = { $wins ->
    [one] jedno dijeljenje
   *[other] do { $wins } pobjede
}
rules-wins = { $wins ->
    [one] Tko prvi dobije jedno dijeljenje, dobiva partiju.
   *[other] Tko prvi dobije { $wins } dijeljenja, dobiva partiju.
}
trumps = Adut
trumps-are = Adut: { $suit }.
turned-is = Pod macem: { $card }. Karata za peškanje: { $count }.
called-is = Zvana karta: { $card }.
drawn-next = Sljedeće iz maca: { $cards }.
promised = Treba { $points }
role-caller = Zove
role-ally = Ortak
defenders = Ostali
word-revealed = Evo me!
word-ace = As
word-three = Trica
word-king = Kralj
word-knight = Konj
word-knave = Fanat
word-no-trump = Ništa
meaning-ace = od aduta
meaning-three = od aduta
meaning-king = od aduta
meaning-knight = od aduta
meaning-knave = od aduta
meaning-no-trump = od aduta
meaning-rank = To zovem
meaning-points = punata
sign = Mot
sign-about = Odaberi mot pa igraj. Mora vrijediti za karte koje ti ostaju, i svi ga vide.
do-sign = Daj mot „{ $word }” i igraj { $card }.
prompt-any = Tvoj red: igraj što želiš.
prompt-blind = Igraj što želiš: adut se bira poslije.
prompt-blindfolded = { $name } bira adut. Onda smiješ pogledati.
prompt-maraffa = Imaš marafu: igraj { $card } i pišeš 3.
prompt-bid-rank = Koju kartu zoveš? Ili reci dalje.
prompt-bid-points = Obećaj više punata ili reci dalje.
prompt-trumps = Odaberi adut.
prompt-trumps-calling = Odaberi adut. Ortak je tko ima: { $rank }.
prompt-partner = Zovi kartu: tko je ima, tvoj je tajni ortak.
prompt-partner-trumps = Zovi kartu: ona određuje adut i ortaka.
refuse-sign = S tom kartom mot ne bi bio istinit.
refuse-trumps-first = Prvo odaberi adut.
tell-partners = { $you ->
    [yes] Ti i { $names } igrate zajedno.
   *[no] { $names } igraju zajedno.
}
tell-alone = { $you ->
    [yes] Karta je bila kod tebe: igraš protiv svih.
   *[no] { $name } ima zvanu kartu i igra protiv svih.
}
bidders-win = { $you ->
    [yes] { $count ->
        [0] Dobivaš protiv četvero
       *[other] Ti i { $names } prolazite
    }
   *[no] { $count ->
        [one] { $names } dobiva protiv četvero
       *[other] { $names } prolaze
    }
}
bidders-lose = { $you ->
    [yes] { $count ->
        [0] Padaš
       *[other] Ti i { $names } padate
    }
   *[no] { $count ->
        [one] { $names } pada
       *[other] { $names } padaju
    }
}
deal-won = { $you ->
    [yes] Dijeljenje je tvoje
   *[no] Dijeljenje dobiva { $name }
}
deal-tied = Neriješeno: dijeljenje ne dobiva nitko
deals-won = Dobivena dijeljenja
sum-threes = Trice
sum-courts = Figure
took-threes = { $count } { $count ->
    [one] trica
   *[other] trice
}
took-courts = { $count } { $count ->
    [one] figura
    [few] figure
   *[other] figura
}
meld-maraffa = Marafa
link-not-analysed = Zapisano dijeljenje igre { $game } ne može se analizirati.
pad-promise = Obećani punti
pad-no-partner = Nitko: protiv svih
pad-no-maraffa = Nitko
pad-every-trick = Sve ruke
pad-every-trick-about = Plaća se dvostruko.
setting-last_hand = Zadnje tri karte
setting-auction = Licitacija
setting-first_trick = Prva ruka
choice-shown = Gledaju se
choice-hidden = Skrivene
choice-ranks = Na karte
choice-points = Na punte
choice-open = Adut se zna
choice-blind = Naslijepo
about-last_hand = { $last_hand ->
    [hidden] Partneri nikad ne vide karte jedan drugome.
   *[shown] Učetvero, kad nestane maca, partneri pokazuju karte jedan drugome.
}
about-auction = { $auction ->
    [points] Obećava se sve više punata, od 61. Pobjednik zove koju hoće kartu.
   *[ranks] Zove se sve niža karta. Nakon duje obećava se više punata.
}
about-first_trick = { $first_trick ->
    [blind] Giro morto: adut se bira kad je prvih pet karata na stolu, i odlučuje tu ruku.
   *[open] Adut se bira prije prve karte.
}
glossary-trumps = Adut (briškula): Boja koja je jača od svih ostalih.
glossary-turned = Okrenuta karta: U briškuli karta koja leži otkrivena pod macem. Određuje adut i peška se zadnja.
glossary-carico = Karig (carico): U briškuli as ili trica, koji vrijede 11 i 10.
glossary-signs = Moti (segni): Znakovi kojima partneri u briškuli javljaju koje adute imaju.
glossary-maraffa = Marafa (maraffa): U marafoneu as, duja i trica aduta kod onoga tko ga je birao.
glossary-caller = Zvač (chiamante): Upetero, pobjednik licitacije. Tko ima zvanu kartu, njegov je tajni ortak.
glossary-blind = Giro morto: Prva ruka, kad se igra prije nego se zna adut.
habit-trumps = Aduti
habit-about-trumps = Pogledaj koliko ruka vrijedi prije nego na nju potrošiš adut.
habit-loading = Davanje punata
habit-about-loading = Daj punte kad je ruka sigurno vaša, a čuvaj ih od onoga tko igra iza tebe.

## Trenerovi razlozi

tactic-all-alike = Svejedno je koju igraš.
tactic-maraffa = Imaš asa, duju i tricu aduta: otvoriš li asom, pišeš 3 za marafu.
tactic-take-plain = { $count ->
    [0] Sigurno nosiš ruku s puntima, a ne trošiš adut.
   *[other] Sigurno nosiš ruku koja vrijedi { $count }, a ne trošiš adut.
}
tactic-trump-in = { $count ->
    [0] Tim adutom sigurno nosiš ruku s puntima.
   *[other] Tim adutom sigurno nosiš ruku koja vrijedi { $count }.
}
tactic-make-sure = Sigurno nosiš ruku u kojoj ima punata.
tactic-load = Ruka je sigurno vaša: daj punte.
tactic-load-on-trust = Ruka je zasad vaša: daj punte.
tactic-do-not-overtake = Ruka je sigurno vaša: ne preuzimaj.
tactic-give-nothing = Ruka je izgubljena: igraj lišo.
tactic-keep-out-of-reach = Iza tebe igra protivnik: čuvaj { $card }.
tactic-give-less = Ako ruku odnesu drugi, ne poklanjaj im { $card }.
tactic-save-trump = Čuvaj { $card }: adut ti poslije može donijeti bogatiju ruku.
tactic-lower-trump = Potroši niži adut, a čuvaj { $card }.
tactic-lead-blank = Otvori lišinom koja nije adut: ništa ne riskiraš.
tactic-lead-winner = Nijedan protivnik nema jaču.
tactic-lead-big-card = Može je prebiti samo adut: pokušaj te punte spremiti odmah.
tactic-draw-trumps = Vuci adut: tko ga ima, mora ga dati.
tactic-lose-for-turned = Tko izgubi ovu ruku, peška { $card }.
tactic-contest = Zasad je najjača: bori se za ruku.
tactic-avoid-lead = Pusti ovu slabu ruku: tko je uzme, mora otvarati.
tactic-stay-hidden = Čuvaj { $card }: čim je odigraš, svi vide da si ti ortak.
tactic-make-void = Ostaješ bez te boje ({ $suit }), pa je možeš sjeći.
tactic-hold-higher = Čuvaj { $card }, jaču od te dvije.
tactic-hold-master = Čuvaj { $card }: u toj boji više nema jače.
tactic-keep-blank = Čuvaj { $card }: ne vrijedi ništa, pa dobro dođe za ruku koju ne možeš odnijeti.
tactic-longest-suit = U toj boji ({ $suit }) imaš ih { $count }, a duže nemaš.
tactic-no-long-suit = Ni u jednoj boji nemaš više od { $count } karte za adut.
tactic-top-cards = Od dvanaest trica, duja i aseva { $count ->
    [0] nemaš ništa
   *[other] imaš { $count }
}.

## Marafone

game-marafone = Marafone
pitch-marafone = Trešeta iz Romagne, s adutom
counting-marafone = { counting-tressette }
word-declare-marafone = Marafa
sum-declared-marafone = Marafa
about-opening-marafone = { $opening ->
    [lot] Prvi se djelitelj bira ždrijebom.
   *[four-of-coins] U prvom dijeljenju adut bira i otvara tko ima četvorku dinara (karo).
}
rules-deal-marafone =
    Igra četvero, u dva para, a partneri sjede jedan nasuprot drugome. Svatko dobiva deset karata, po pet odjednom.
    Igrač iza djelitelja bira _adut_ i otvara. Njegov partner dotad ne smije pogledati karte.
    { $opening ->
        [lot] Prvi se djelitelj bira ždrijebom.
       *[four-of-coins] U prvom dijeljenju bira i otvara tko ima četvorku dinara.
    }
rules-tricks-marafone =
    Jedan igrač otvara bilo kojom kartom, a ostali dodaju po jednu. Boju moraš poštovati ako je imaš. Ako je nemaš, igraj što želiš: ne moraš sjeći.
    Ruku nosi najjači adut, a bez aduta najjača karta otvorene boje. Tko nosi, otvara sljedeću.
rules-score-marafone =
    Partneri spoje ruke i zbroje bele, a one koje ne čine cijeli punat propadaju. Ukupno je 11 punata.
    _Marafa_: tko bira adut, ima njegova asa, duju i tricu te prvu ruku otvori tim asom, piše još 3. Stol je prijavljuje umjesto tebe.
rules-advice-marafone =
    Za adut uzmi najdužu boju i vuci ga dok imaš najjače.
    Rano se riješi kratke boje: tada i najniži adut može uhvatiti asa.
lesson-marafone = Marafone
lesson-about-marafone = Biranje aduta i marafa
step-marafone-trumps = Marafone je trešeta s adutom, bojom koja je jača od ostale tri. U prvom dijeljenju bira ga tko ima ovu kartu.
step-marafone-name = U jednoj boji ({ $c }) imaš pet karata, među njima tri najjače. Neka to bude adut.
step-marafone-maraffa = As, duja i trica aduta su marafa. Otvori asom i pišeš 3 punta.
step-marafone-void = U jednoj boji ({ $d }) imaš samo jednu kartu. Odigraj je, da se riješiš te boje.
step-marafone-trump = Sada ne možeš poštovati boju, pa ruku nosi i niski adut. Sijeci.
step-marafone-done = Mali adut odnio je duju. Punti se broje kao u trešeti, a igra se do 41.

## Trešeta na zvanje

game-tressette-a-chiamare = Trešeta na zvanje
pitch-tressette-a-chiamare = Upetero, s tajnim ortakom
counting-tressette-a-chiamare = Svaka strana zbraja bele, a višak propada. Strani koja je zvala treba 6 punata.
prompt-bid-tressette-a-chiamare = Zoveš li ortaka ili igraš protiv svih?
meaning-chiamo-tressette-a-chiamare = Zovem ortaka
meaning-solo-tressette-a-chiamare = Protiv četvero
rules-deal-tressette-a-chiamare =
    Igra petero, svatko s osam karata. Počevši iza djelitelja svatko govori jednom: dalje ili više, prvo _chiamo_, zatim _solo_. Ako svi kažu dalje, dijeli sljedeći.
    _Chiamo_: zoveš tricu koju nemaš, ili duju ako imaš sve četiri. Tko je ima, tvoj je ortak i šuti: ostali to doznaju kad karta padne.
    _Solo_: igraš protiv ostalih četvero.
    Otvara igrač iza djelitelja. Svatko čuva svoje ruke dok se ne dozna tko je s kim.
rules-score-tressette-a-chiamare =
    Svaka strana zbraja bele, a one koje ne čine cijeli punat propadaju. Strani koja je zvala treba 6 od 11.
    Ako ih ima, zvač dobiva 2, ortak 1, a ostali plaćaju po 1. Solo dobiva 8, a ostali plaćaju po 2. Ako ih nema, plaća se obrnuto.
    Kad jedna strana odnese sve ruke, plaća se dvostruko.
rules-advice-tressette-a-chiamare =
    Zovi tricu one boje u kojoj imaš duju ili asa.
    Gledaj tko daje punte na zvačeve ruke. Dok ne znaš tko je s tobom, aseve ne daj nikome.
lesson-chiamare = Trešeta na zvanje
lesson-about-chiamare = Upetero, s tajnim ortakom
step-chiamare-five = Igra petero, svatko s osam karata. Jedan zove ortaka, i to dvoje igra protiv ostalih troje.
step-chiamare-bid = Imaš četiri jake karte, puno više od prosjeka. Reci chiamo: „zovem”.
step-chiamare-call = Zovi tricu koja ide uz tvoju duju i asa ({ $c }). Tko je ortak, znat će samo onaj tko je ima.
step-chiamare-lead = Otvori tricom ({ $d }), od koje nema jače, i gledaj tko ti daje punte.
step-chiamare-find = Netko ti je dao asa. Prijatelj? Otvori najnižom kartom zvane boje ({ $c }) i vidi tko ima tricu.
step-chiamare-done = Evo tvog ortaka. Sa 6 od 11 punata ti dobivaš 2, ortak 1, a ostali plaćaju po 1.

## Briškula

game-briscola = Briškula
pitch-briscola = Udvoje, utroje ili učetvero
counting-briscola = U kartama je 120 punata, a dijeljenje dobiva tko ih ima najviše.
preset-italian = Talijanska
preset-briskula = Briškula
preset-about-italian = Udvoje, udesno, do dva dobivena dijeljenja.
preset-about-briskula = Kao na Jadranu: ulijevo, do četiri dobivena dijeljenja.
about-players-briscola = { $players ->
    [3] Svatko za sebe, bez duje baštona.
    [4] Dva para, a partneri sjede jedan nasuprot drugome.
   *[2] Jedan na jedan.
}
about-target-briscola = { $target ->
    [1] Odlučuje jedno dijeljenje.
   *[other] Partiju dobiva tko prvi dobije { $target } dijeljenja.
}
about-signals-briscola = { $signals ->
    [off] Partneri ne daju mote.
   *[on] Učetvero, nakon prve ruke, smiješ istinito javiti jak adut ili da ga nemaš. Svi to vide.
}
expected-points-briscola = Očekivani punti, od 120
points-made-briscola = { $points } od 120
rules-order-briscola =
    Prvo treba naučiti redoslijed: najjači je as, zatim trica, a duja je najslabija.
    Ispod svake karte piše koliko punata vrijedi. Ukupno ih je 120, a zadnja ruka ne vrijedi ništa.
rules-deal-briscola =
    { $players ->
        [3] Igra troje, svatko za sebe, bez duje baštona.
        [4] Igra četvero, u dva para, a partneri sjede jedan nasuprot drugome.
       *[2] Igra dvoje.
    } Svatko dobiva tri karte. Sljedeća se okrene i stavi pod ostale, pod _mac_: njezina je boja _adut_, a peška se zadnja.
    Otvara igrač iza djelitelja. Nakon svake ruke prvo peška tko ju je uzeo, zatim ostali, i nitko ne pokazuje kartu.
    { $players ->
        [4] { $last_hand ->
            [hidden] { "" }
           *[shown] Kad nestane maca, partneri pokazuju jedan drugome zadnje tri karte.
        }
       *[other] { "" }
    }
rules-tricks-briscola =
    Jedan igrač otvara, a ostali dodaju po jednu kartu. Smiješ igrati _bilo koju_: ne moraš poštovati boju ni sjeći.
    Ruku nosi najjači adut, a bez aduta najjača karta otvorene boje. Tko nosi, otvara sljedeću.
rules-signals-briscola = Učetvero, od druge ruke, uz kartu smiješ dati mot: da imaš asa, tricu, kralja, konja ili fanta od aduta, ili da aduta nemaš. Mora biti istinit, i svi ga vide.
rules-score-briscola = Dijeljenje dobiva strana s najviše punata. Ako su najbolji izjednačeni, kao 60 prema 60, ne dobiva nitko.
rules-advice-briscola =
    Otvaraj lišinom. Karig je najsigurniji kad igraš zadnji.
    Ne troši adut na praznu ruku: čuvaj jedan za tuđe karige.
lesson-briscola = Briškula
step-briscola-order = U briškuli je najjači as, koji vrijedi 11, zatim trica, koja vrijedi 10. Figure vrijede 4, 3 i 2, a ostale ništa.
step-briscola-trumps = Ova karta leži pod macem, pa je njezina boja ({ $s }) adut, jači od svih ostalih. Boju nikad ne moraš poštovati.
step-briscola-take = Otvoren je kralj. Uzmi ga asom: to je 15 punata.
step-briscola-lead = Oboje ste peškali, ne pokazujući kartu. Otvori onom koja ne vrijedi ništa i nije adut.
step-briscola-trump = Ta trica vrijedi 10. Tvoja je duja najslabiji adut, ali je dovoljna.
step-briscola-done = Imaš 25 punata. Od ukupno 120, dijeljenje dobiva tko skupi 61.

## Briškula na zvanje

game-briscola-chiamata = Briškula na zvanje
pitch-briscola-chiamata = Upetero, s licitacijom i tajnim ortakom
counting-briscola-chiamata = U kartama je 120 punata. Strani koja je zvala treba koliko je obećala, a najmanje 61.
sweep-about-cappotto-briscola-chiamata = Svih 120 punata jednoj strani
rules-order-briscola-chiamata = { rules-order-briscola }
rules-tricks-briscola-chiamata = { rules-tricks-briscola }
rules-deal-briscola-chiamata =
    Igra petero, svatko s osam karata. Licitacija počinje iza djelitelja i ide ukrug dok ne ostane jedan: tko kaže dalje, ispada. Ako svi kažu dalje, dijeli sljedeći.
    { $auction ->
        [points] Svatko obećava više punata od prethodnoga, od 61 do 120. Pobjednik zove koju hoće kartu, a njezina je boja _adut_.
       *[ranks] Svatko zove nižu kartu od prethodnoga, od asa do duje, i obećava 61 punat. Nakon duje zove se duja na više punata. Pobjednik bira _adut_ i time zove tu kartu od aduta.
    }
    Tko ima zvanu kartu, ortak je i šuti: ostali to doznaju kad karta padne. Tko zove vlastitu kartu, potajno igra protiv svih.
    { $first_trick ->
        [blind] Otvara igrač iza djelitelja. Adut se bira tek kad je prvih pet karata na stolu, i odlučuje tu ruku.
       *[open] Otvara igrač iza djelitelja.
    }
rules-score-briscola-chiamata =
    Ako skupe obećano, zvač dobiva 2, ortak 1, a ostali plaćaju po 1. Zvač bez ortaka dobiva 4. Ako ne skupe, plaća se obrnuto.
    Kad jedna strana uzme svih 120 punata, plaća se dvostruko.
rules-advice-briscola-chiamata =
    Licitiraj s dugom bojom u kojoj imaš asa ili tricu, i zovi najjaču koja ti fali.
    Kao ortak pomaži, ali se ne otkrivaj prerano. Protiv zvača daj punte samo kad znaš tko nosi.
lesson-chiamata = Briškula na zvanje
lesson-about-chiamata = Licitacija i tajni ortak
step-chiamata-five = Ovo je briškula upetero: svatko ima osam karata, a maca nema. Pobjednik licitacije bira adut i zove ortaka.
step-chiamata-bid = Želiš da adut bude tvoja duga boja ({ $d }). U licitaciji se boja ne govori: zovi najjaču kartu koja ti u njoj fali.
step-chiamata-lower = Netko se spustio na kralja. Sljedeću kartu ({ $knight }) imaš ti, pa zovi onu ispod nje ({ $knave }).
step-chiamata-name = Licitacija je tvoja. Odaberi svoju boju ({ $d }): tko ima ovu kartu, tvoj je ortak, ali to neće reći.
step-chiamata-lead = Otvori peticom ({ $s }), koja ne vrijedi ništa, i čekaj.
step-chiamata-done = Zvana karta uhvatila je asa i pokazala ti ortaka. Zajedno vam treba 61 od 120 punata.
