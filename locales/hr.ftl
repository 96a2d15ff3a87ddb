### Hrvatski. See docs/languages.md.

## Games

game-tressette = Trešeta
game-calabrasella = Calabrasella
game-terziglio = Terziglio
game-tressette-due = Trešeta udvoje
game-traversone = Traversone
pitch-tressette = Klasika: četvero, u parovima
pitch-calabrasella = Utroje, jedan protiv dvoje
pitch-terziglio = Utroje, s licitacijom
pitch-tressette-due = Jedan na jedan, s peškanjem
pitch-traversone = Na manje: bježi od punata

## Cards

suit-neapolitan-d = dinari
suit-neapolitan-c = kupe
suit-neapolitan-s = špade
suit-neapolitan-b = baštoni
suit-french-d = karo
suit-french-c = herc
suit-french-s = pik
suit-french-b = tref
rank = { $rank ->
    [r3] trica
    [r2] duja
    [rA] as
    [rK] kralj
    [rQ] { $pack ->
        [french] dama
       *[neapolitan] konj
    }
    [rJ] { $pack ->
        [french] dečko
       *[neapolitan] fanat
    }
    [r7] sedmica
    [r6] šestica
    [r5] petica
   *[r4] četvorka
}
of-suit-neapolitan-d = dinara
of-suit-neapolitan-c = kupa
of-suit-neapolitan-s = špada
of-suit-neapolitan-b = baštona
of-suit-french-d = karo
of-suit-french-c = herc
of-suit-french-s = pik
of-suit-french-b = tref
card = { $rank } { $of_suit }
meld-napoletana = Napolitana ({ $suit })
meld-set = { $count ->
    [3] Tri
   *[4] Četiri
} { $rank ->
    [r3] trice
    [r2] duje
   *[rA] asa
}
meld-lacking = { $set } (fali: { $suit })

## People

you = Ti
us = Mi
them = Oni
pair = { $first } i { $second }
player-number = Igrač { $number }
bot-name-0 = Kate
bot-name-1 = Šime
bot-name-2 = Mare
bot-name-3 = Frane
partner = S tobom
soloist = Solist
dealer = Djelitelj
dealer-mark = D
level-beginner = Početnik
level-club = Klupski
level-expert = Znalac
level-master = Meštar
level-about-beginner = Igra jednostavno i malo pamti.
level-about-club = Broji karte i drži se dogovora.
level-about-expert = Igra po osjećaju, naučenom na mnoštvu dijeljenja.
level-about-master = Po tvojoj igri zaključuje što imaš i gleda unaprijed.

## Words said at the table, with their meanings

word-pass = Dalje
word-play = Igram
word-chiamo = Chiamo
word-solo = Solo
word-solissimo = Solissimo
word-dividete = Dividete
word-scegliete = Scegliete
word-monte = A monte
word-busso = Tučem
word-volo = Volo
word-striscio = Strišo
word-declare = Akuža
meaning-pass = Ne igram
meaning-play = Protiv dvoje
meaning-chiamo = Zovem kartu
meaning-solo = S talonom
meaning-solissimo = Bez talona
meaning-dividete = Podijelite
meaning-scegliete = Birajte
meaning-monte = Dijeli ponovno
meaning-busso = Daj najjaču
meaning-volo = Zadnja mi je
meaning-striscio = Imam još
meaning-declare = Punti: { $points }
with-stake = { $meaning } · { $stake }
sweep-cappotto = Kapot
sweep-cappottone = Cappottone
sweep-stramazzo = Stramazzo
sweep-stramazzone = Stramazzone
sweep-about-cappotto = Sve ruke jednoj strani
sweep-about-cappottone = Sve ruke jednom igraču
sweep-about-stramazzo = Svih 11 punata bez svih ruku
sweep-about-stramazzone = Svih 11 punata jednom igraču, bez svih ruku
sweep-games = { $what }: odmah pobjeđuje i vrijedi { $count } { $count ->
    [few] partije
   *[other] partija
}.
sweep-stake = { $what }: ulog puta { $count }.
sweep-charged = Jedan je igrač uzeo svih 11, pa ih pišu svi ostali.

## The table

menu = Izbornik
your-hand = Tvoje karte
trick = Karte na stolu
last-trick = Prošla ruka
notes = Rečeno i pokazano
card-order = Jačina i vrijednost karata
widow = Talon
stock = Mac
aside = Sa strane
called = Zove
drew = Vuče
cards-held = { $count } { $count ->
    [one] karta
    [few] karte
   *[other] karata
}
cards-to-call = Karte koje možeš zvati
declared-points = Akuža { $points }
note-tricks = Uzete ruke: { $count }
note-gave = Vraćeno
note-took = Uzeto
note-discarded = Odbačeno: { $count }
goal-reach = do { $target }
goal-avoid = granica { $limit }
goal-deals = dijeljenje { $deal } od { $deals }
signal-offer = Želiš li što reći?
reveal = Ja sam { $name }: pokaži mi karte
skip-dull = Preskoči slaba dijeljenja
skip-dull-count = Baca ih neviđena kad nitko nije blizu igre. Preskočeno: { $count }
confirm-call = Zovi
confirm-give = Vrati
confirm-discard = { $count ->
    [0] Ne odbacujem
   *[other] Odbaci { $count }
}
confirm-discard-of = Odbaci { $count }/{ $max }
confirm-take = { $count ->
    [0] Ne uzimam
   *[other] Uzmi { $count }
}
confirm-take-of = Uzmi { $count }/{ $max }

prompt-lead = Ti otvaraš: igraj bilo koju kartu.
prompt-follow = Tvoj red: poštuj boju ({ $suit }).
prompt-void = Tvoj red: nemaš boju ({ $suit }), igraj što želiš.
prompt-tap-again = Dodirni opet za igru: { $card }.
prompt-redeal = S ovim kartama možeš tražiti novo dijeljenje.
prompt-bid = Igraš li protiv ostalih dvoje?
prompt-raise = Ostaješ na solissimu ili dižeš i daješ im talon?
prompt-call = Odaberi kartu koju zoveš. Tko je ima, mora ti je dati.
prompt-give = Odaberi kartu koju dobiva { $name }.
prompt-give-open = Odaberi kartu koju dobiva { $name }, otvoreno.
prompt-discard-any = Odbaci do { $max } karte. Toliko ćeš uzeti iz talona.
prompt-discard = { $count ->
    [one] Odbaci jednu kartu.
   *[other] Odbaci { $count } karte.
}
prompt-take-any = Uzmi iz talona što želiš. Toliko ćeš odbaciti.
prompt-take = { $count ->
    [0] Ništa nije odbačeno, pa se talon samo pokazuje.
    [one] Uzmi jednu kartu iz talona.
   *[other] Uzmi { $count } karte iz talona.
}
prompt-curtain = Predaj uređaj: na redu je { $name }.
prompt-waiting = Na redu: { $name }
prompt-waiting-led = Boja: { $suit }. Na redu: { $name }
refuse-follow = Imaš tu boju ({ $suit }) i moraš je poštovati.
refuse-signal = { $signal ->
    [volo] { $word } ide samo uz zadnju kartu boje.
   *[striscio] Za { $word } treba još jedna karta te boje.
}
refuse-count = Najviše { $max }: prvo jednu vrati.
refuse-call = Zovi jednu od karata na stolu.
refuse-widow = Biraj iz talona.
refuse-bid-first = Prvo se izjasni.
refuse-wait = To sada ne može.

tell-deals = { $you ->
    [yes] Ti dijeliš.
   *[no] { $name } dijeli.
}
tell-plays = { $you ->
    [yes] Igraš
   *[no] { $name } igra
}: { $card }.
tell-says = { $name }: „{ $word }” ({ $meaning }).
tell-takes-trick = { $you ->
    [yes] Ti nosiš ruku.
   *[no] { $name } nosi ruku.
}
tell-declares = { $you ->
    [yes] Akužaješ
   *[no] { $name } akužaje
} { $points }: { $melds }.
tell-calls = { $you ->
    [yes] Zoveš
   *[no] { $name } zove
}: { $card }.
tell-hands-over = { $you ->
    [yes] Ti je predaješ.
   *[no] Predaje je { $name }.
}
tell-in-widow = U talonu je.
tell-gives = { $you ->
    [yes] Vraćaš
   *[no] { $name } vraća
}: { $card }.
tell-gives-hidden = { $you ->
    [yes] Vraćaš
   *[no] { $name } vraća
} jednu kartu.
tell-discards = { $you ->
    [yes] Odbacuješ
   *[no] { $name } odbacuje
} { $count ->
    [0] nula karata
    [one] jednu kartu
   *[other] { $count } karte
}.
tell-takes = { $you ->
    [yes] Uzimaš
   *[no] { $name } uzima
}: { $cards }.
tell-takes-none = { $you ->
    [yes] Ne uzimaš
   *[no] { $name } ne uzima
} ništa.
tell-draws = { $you ->
    [yes] Vučeš
   *[no] { $name } vuče
}: { $card }.
tell-widow = Talon: { $cards }.
tell-thrown-in = Nitko ne igra.

## Results

result = Rezultat
score = Punti
score-sheet = Zapisnik
series = Serija
total = Ukupno
deal-number = Dijeljenje { $number }
games-won = Dobivene partije
owes = Za platiti, { $name }: { $count } × { $stake }
game-won = { $count ->
    [one] Partija je tvoja!
   *[other] Partija je vaša!
}
game-won-by = { $count ->
    [one] Pobjeđuje { $names }
   *[other] Pobjeđuju { $names }
}
soloist-wins = { $you ->
    [yes] Pobjeđuješ ostalih dvoje
   *[no] { $name } pobjeđuje ostalih dvoje
}
soloist-loses = { $you ->
    [yes] Gubiš od obrane
   *[no] { $name } gubi od obrane
}
called-out = Izlaz: cilj je dosegnut prije zadnje ruke.
sum-aces = Asevi
sum-aces-hint = po 3 bele
sum-figures = Figure
sum-figures-hint = s tricama i dujama: po 1
sum-last-trick = Ultima
sum-aside = Sa strane
sum-aside-hint = talon i odbačene
sum-thirds = Bele
sum-points = Punti
sum-points-hint = 3 bele su punat
sum-declared = Akuže
sum-deal = Ovo dijeljenje
sum-payment = Isplata
counting-tressette = Partneri zbrajaju bele, a višak propada.
counting-calabrasella = Svaki branič plaća solistu razliku u belama ili je naplaćuje.
counting-terziglio = Višak bela propada. Solistu treba 6 punata.
counting-tressette-due = Višak bela propada.
counting-traversone = Višak bela propada, ali tko uzme zadnju ruku piše ostatak do 11.
all-hands = Sve karte, kako su podijeljene
seed = Kod { $seed }, miješanje { $shuffle }. Isti kod uvijek daje iste karte.
copy-deal = Kopiraj dijeljenje
copied = Kopirano
not-copied = Preglednik ne dopušta kopiranje
next-deal = Novo dijeljenje
rematch = Još jednu

## Home

home = Početna
tagline = Trešeta i njezina talijanska rodbina
promise = Besplatno, bez mreže i bez oglasa. Botovi nikad ne vide tvoje karte.
resume = Nastavi
resume-game = Nastavi: { $game }
new-game = Nova partija
options-for = Opcije: { $game }
unfinished = Partija nije završena
replace-question = U tijeku je { $game } ({ $score }). Nova partija će je zamijeniti.
replace = Započni novu partiju
install = Instaliraj
install-ios = Za instalaciju: dodirni Dijeli, zatim Dodaj na početni zaslon.
close = Zatvori

## Setting a table

company = Igrači
level = Razina botova
partner-level = Razina partnera
seats = Igraj s prijateljima na ovom uređaju
seats-about = Mjesta su po redu igre. Između dvoje ljudi karte skriva zastor.
seat-number = Mjesto { $number }
human = Osoba
bot = Bot
name = Ime
partner-of = U paru: { $name }
house-rules = Pravila stola
stake = Prijateljski ulog
stake-example = kava
stake-about = U što se igra partija. Zapisnik kaže tko koliko duguje. Nikad u novac.
keep-series = Nastavi seriju
keep-series-about = Stanje je { $tally }.
deal-cards = Podijeli karte
preset = Tradicija
preset-custom = Tvoja pravila.
preset-classic = Klasična
preset-roman = Rimska
preset-tournament = Turnirska
preset-treseta = Trešeta
preset-about-classic = Do 21, s akužama, motima i kapotima.
preset-about-roman = Do 41, akuže nakon prve ruke, bez kapota.
preset-about-tournament = Do 31, bez akuža i kapota.
preset-about-treseta = Kao na Jadranu: u smjeru kazaljke, do 41, bez kapota.
choice-on = Da
choice-off = Ne
choice-before-play = Prije igre
choice-after-first-trick = Nakon prve ruke
choice-also-drawn = I izvučene
choice-anticlockwise = Suprotno kazaljci
choice-clockwise = Kao kazaljka
choice-doubling = 1·2·4·8·16
choice-gentle = 1·2·3·6·12
setting-target = Cilj
setting-limit = Granica
setting-length = Dijeljenja
setting-players = Igrači
setting-declarations = Akuže
setting-signals = Moti
setting-sweeps = Kapoti
setting-direction = Smjer
setting-redeal = Novo dijeljenje (a monte)
setting-calling_out = Izlaz usred igre
setting-packets = Karata odjednom
setting-call_three = Zvanje trice
setting-stakes = Ulozi
about-target = Igra se do { $target }.
about-limit = Partija završava kad netko dođe do { $limit }.
about-length = Broj odigranih dijeljenja u partiji: { $length }. Bačena se ne broje.
about-players = { $players ->
    [3] Svakome trinaest karata, bez četvorke baštona.
   *[4] Svakome deset karata.
}
about-declarations = { $declarations ->
    [off] Broje se samo uzete karte.
    [after-first-trick] Akužaje se nakon prve ruke; vrijedi i već odigrana karta.
    [also-drawn] Akužaje se na početku i kad god izvučena karta upotpuni akužu.
   *[before-play] Kombinacije trica, duja i aseva akužaju se prije igre.
}
about-signals = { $signals ->
    [off] Za vrijeme igre se šuti.
   *[on] Tko otvara ruku smije reći tučem, volo ili strišo.
}
about-sweeps = { $sweeps ->
    [off] Svih 11 punata vrijedi samo 11.
   *[on] Svih 11 punata odmah donosi pobjedu, koja vrijedi više partija.
}
about-direction = { $direction ->
    [clockwise] Red ide ulijevo.
   *[anticlockwise] Red ide udesno.
}
about-redeal = { $redeal ->
    [off] Igra se sa svakim kartama.
   *[on] Tko ima manje od punta smije od istog djelitelja tražiti nove karte.
}
about-calling_out = { $calling_out ->
    [off] Svako se dijeljenje igra do zadnje ruke.
   *[on] Strana pobjeđuje čim s rezultatom, akužama i cijelim uzetim puntima dođe do cilja.
}
about-packets = Dijele se po { $packets } karte.
about-call_three = { $call_three ->
    [off] Solist može računati samo na talon.
   *[on] Solist prvo zove tricu koju nema (duju ako ima sve četiri, i tako dalje) i za nju vraća kartu.
}
about-stakes = { $stakes ->
    [gentle] Chiamo 1, solo 2, solissimo 3, dividete 6, scegliete 12.
   *[doubling] Chiamo 1, solo 2, solissimo 4, dividete 8, scegliete 16.
}

## Settings

settings = Postavke
settings-play = Igra
settings-look = Izgled i jezik
language = Jezik
pace = Brzina
pace-about = Koliko botovi misle i koliko ruka stoji. Odmah nikad ne čeka.
pace-slow = Sporo
pace-normal = Obično
pace-fast = Brzo
pace-instant = Odmah
sound = Zvukovi
sound-about = Karte na stolu i kucanje uz tučem.
one-tap = Igraj jednim dodirom
one-tap-about = Inače dodir podiže kartu, a igra je drugi dodir ili povlačenje.
skip-dull-about = U igrama s licitacijom baca neviđena dijeljenja u kojima, po jednom stalnom mjerilu, nitko nije blizu igre.
pack = Karte
pack-neapolitan = Napuljske
pack-french = Francuske
indices = Oznake u kutu
indices-about = Jačina i boja u kutu napuljskih karata: R kralj, C konj, F fanat.
theme = Okruženje
theme-system = Kao uređaj
theme-light = Svijetlo
theme-dark = Tamno

## Notices and bad links

notices = Obavijesti
update = Ažuriraj
reload = Učitaj ponovno
notice-not-saving = Ovaj preglednik ne dopušta spremanje. Možeš igrati, ali ponovnim učitavanjem gubiš poteze.
notice-no-history = Završena dijeljenja ovdje se ne mogu dodati u povijest.
notice-damaged-save = Oštećeni zapis nije se mogao pročitati i stavljen je na stranu.
notice-newer-save = Zapis iz novije inačice stavljen je na stranu. Ažuriraj da ga pročitaš.
notice-bots-weakened = Bot nije mogao igrati na svojoj razini, pa je umjesto njega odigrao jednostavniji.
notice-bots-unavailable = Botovi ne odgovaraju. Partija je spremljena.
notice-update-ready = Spremna je nova inačica. Partija ostaje sačuvana.
not-found = Ta stranica ne postoji
bad-link = Ova poveznica ne može pokrenuti partiju
link-harmless = Spremljene partije su netaknute.
link-too-long = Predugačka je.
link-game = Nema igre „{ $value }”. Igre su { $known }.
link-seed = Kod (seed) mora biti cijeli broj od 0 do 18446744073709551615, a ne „{ $value }”.
link-value = „{ $key }” ne može biti „{ $value }”. Vrijednosti su { $known }.
link-repeated = Za „{ $key }” navodi dvije različite vrijednosti.
link-option = { $game } nema opciju „{ $key }”. Opcije su { $known }.

## Rules. Each line is a paragraph, and underscores stress a word.

rules = Pravila
rules-cards-heading = Karte, od najjače
rules-cards =
    Prvo treba naučiti redoslijed: _trica_ i _duja_ jače su od asa.
    Ispod svake karte piše koliko punata vrijedi. Zadnja ruka nosi još jedan, pa je u dijeljenju 11 punata i dvije bele.
rules-tricks-heading = Ruke
rules-tricks =
    Jedan igrač otvara bilo kojom kartom, a ostali dodaju po jednu. Boju moraš poštovati ako je imaš, ali ne moraš nositi.
    Aduta nema. Ruku nosi najjača karta otvorene boje, a tko ju je odigrao otvara sljedeću.
rules-declarations =
    Tri trice, tri duje ili tri asa vrijede 3 punta, a sve četiri karte 4. _Napolitana_, to jest trica, duja i as iste boje, vrijedi 3.
    Ista karta može biti u dvije akuže. Stol akužaje za tebe i svima pokazuje karte.
rules-signals =
    Kad otvaraš ruku smiješ reći jednu riječ, koju svi čuju.
    _Tučem_ traži od partnera najjaču kartu te boje i da boju vrati. _Volo_ kaže da ti je to zadnja karta boje, a _strišo_ da ih imaš još. To dvoje mora biti istina.
rules-sweeps =
    Strana koja uzme svih 11 punata odmah pobjeđuje, a pobjeda u seriji vrijedi više.
    _Kapot_, sve ruke: 2 partije. _Cappottone_, sve ruke jednog igrača: 6 partija.
    _Stramazzo_, svih 11 iako su protivnici uzeli ruku: 3 partije. _Stramazzone_, isto iz ruku samo jednog igrača: 8 partija.
rules-reach = Broji se nakon svakog dijeljenja. Pobjeđuje tko dođe do { $target }; ako dođu obje strane, ona s više punata, a kod izjednačenja igra se dalje.
rules-avoid = Partija završava kad netko dođe do { $limit }, a pobjeđuje tko ima najmanje. Ako je takvih više, igra se dalje.
rules-deals = Nakon { $deals } { $deals ->
    [few] odigrana
   *[other] odigranih
} dijeljenja pobjeđuje najveći zbroj. Jednaki zbrojevi dijele pobjedu.
rules-this-table = Za ovim stolom
rules-advice-heading = Savjeti
rules-deal-tressette =
    Igra četvero, u dva para, a partneri sjede jedan nasuprot drugome. Cilj je uzeti aseve, figure i zadnju ruku.
    Svatko dobiva deset karata, po pet odjednom. Otvara igrač iza djelitelja, koji će sljedeći dijeliti.
rules-score-tressette = Partneri spajaju uzete karte, broje bele i odbacuju one koje ne čine cijeli punat. Tako dvije strane uvijek dijele 11 punata{ $declarations ->
    [off] .
   *[on] , a zatim dodaju akuže.
}
rules-advice-tressette =
    Otvaraj iz najduže boje. Duja kaže partneru da imaš tricu ili dugog asa; trica traži duju ili asa.
    Kad partner sigurno nosi, daj mu asa ili figuru. Kad nose protivnici, daj lišinu.
    Prva karta koju odbaciš pokazuje boju koju ne želiš. Uz duju čuvaj malu kartu i ostavi nešto za zadnju ruku.
rules-deal-calabrasella =
    Igra troje, i u svakom dijeljenju jedan ide protiv ostalih. Svatko dobiva dvanaest karata, a zadnje četiri ostaju pokrivene: to je _talon_.
    Počevši iza djelitelja, svatko kaže _dalje_ ili _igram_. Prvi koji kaže igram je solist. Ako nitko ne igra, dijeli sljedeći.
    { $call_three ->
        [on] Solist najprije zove tricu koju nema. Tko je ima, predaje je i dobiva pokrivenu kartu; ako je u talonu, ništa se ne mijenja.
       *[off] { "" }
    }
    Solist odbacuje do četiri karte _prije_ nego što vidi talon, zatim ga otvara i uzima isto toliko. Preostale četiri karte idu onome tko uzme zadnju ruku.
    Otvara igrač iza djelitelja, tko god bio solist.
rules-score-calabrasella = Ovdje se broji svaka bela, ukupno 35. Solist od svakog braniča naplaćuje razliku između dviju strana ili je svakome plaća: 20 prema 15 donosi po 5 od svakoga.
rules-advice-calabrasella =
    Jedan protiv dvoje je teško. Igraj samo s nekoliko trica i duja i dugom bojom.
    Zadnja ruka nosi i četiri karte sa strane, pa često odlučuje. U obrani daj aseve na partnerove ruke.
rules-deal-terziglio =
    Igra troje, i u svakom dijeljenju jedan ide protiv ostalih. Svatko dobiva dvanaest karata, a zadnje četiri ostaju pokrivene: to je _talon_.
    Počevši iza djelitelja, svatko govori jednom: kaže dalje ili nudi više. Ako nitko ne igra, dijeli sljedeći.
    _Chiamo_: zoveš kartu koju nemaš, a tko je ima predaje ti je. Pokazuješ i uzimaš talon, vraćaš jednu kartu otvoreno i odbacuješ četiri. Ako je karta bila u talonu, ne zove se ponovno.
    _Solo_: uzimaš talon bez pokazivanja i odbacuješ četiri karte.
    _Solissimo_: igraš s kartama koje imaš i ti otvaraš. Zatim smiješ dići na _dividete_, gdje svaki branič uzima dvije karte talona i dvije odbacuje, ili na _scegliete_, gdje se talon otvara i dijele ga kako želi prvi od njih.
    Inače otvara igrač iza djelitelja. Preostale četiri karte idu onome tko uzme zadnju ruku.
rules-score-terziglio =
    Bele koje ne čine cijeli punat propadaju. Sa 6 od 11 punata solist naplaćuje ulog od svakog braniča; s manje ga svakome plaća.
    Sve ruke udvostručuju ulog, a svih 11 punata bez svih ruku ga utrostručuje, za bilo koju stranu.
rules-advice-terziglio =
    Zovi tricu koja ti zatvara najdužu boju i odbaci tako da ostaneš bez najslabije.
    As među odbačenim kartama tvoj je samo ako uzmeš zadnju ruku.
rules-deal-tressette-due =
    Igra dvoje, svatko s deset karata. Ostalih dvadeset je _mac_. Otvara djeliteljev protivnik.
    Nakon svake ruke prvo vuče tko ju je uzeo, zatim drugi, i oboje pokazuju kartu. Boja se poštuje od prve do dvadesete ruke.
rules-score-tressette-due = Svatko broji bele i odbacuje one koje ne čine cijeli punat, pa dvoje dijeli 11 punata{ $declarations ->
    [off] .
   *[on] , a zatim dodaje akuže.
}
rules-advice-tressette-due =
    Pamti što protivnik vuče. Kad nestane maca, možeš znati svaku kartu.
    Ne otvaraj asom dok trica i duja nisu izašle ili kod tebe.
rules-deal-traversone =
    To je trešeta naopako: svatko igra za sebe i nastoji _ne_ uzeti punte.
    { $players ->
        [3] Vadi se četvorka baštona, a svatko od troje dobiva trinaest karata.
       *[4] Svatko od četvero dobiva deset karata.
    } Otvara igrač iza djelitelja.
rules-score-traversone =
    Svima propadaju bele koje ne čine cijeli punat, osim onome tko uzme zadnju ruku: on piše ostatak do 11.
    Ali tko uzme svih 11 ne piše ništa, a svi ostali pišu po 11.
rules-advice-traversone =
    Trice i duje odigraj rano, dok su ruke jeftine, a male karte čuvaj za kraj.
    Riješi se jedne boje, pa ćeš aseve moći baciti na tuđe ruke.

## Glossary: a term, a colon, and its meaning

glossary = Pojmovnik
glossary-heading = Riječi za stolom
glossary-trick = Ruka (presa): Po jedna karta svakog igrača; nosi je najjača u otvorenoj boji.
glossary-deal = Dijeljenje (smazzata): Sve ruke odigrane iz jednog miješanja.
glossary-game = Partija: Dijeljenja odigrana do cilja ili u zadanom broju.
glossary-series = Serija: Zbroj partija dobivenih za jednim stolom.
glossary-dealer = Djelitelj (mazziere): Igrač koji dijeli. Onaj iza njega prvi govori i otvara.
glossary-third = Bela (terzo): Trećina punta. U dijeljenju ih je 35.
glossary-figure = Figura: Karta od jedne bele, to jest kralj, konj i fanat, a s njima trica i duja.
glossary-blank = Lišina (scartina): Sedmica, šestica, petica ili četvorka, bez vrijednosti.
glossary-follow = Poštovati boju: Odigrati otvorenu boju, što se mora kad se može.
glossary-declaration = Akuža (accuso): Punti za napolitanu ili za tri ili četiri trice, duje ili asa.
glossary-napoletana = Napolitana: Trica, duja i as iste boje.
glossary-busso = Tučem (busso): Odigraj najjaču kartu i vrati boju.
glossary-volo = Volo: Ovo mi je zadnja karta te boje.
glossary-striscio = Strišo (striscio): Imam još karata te boje.
glossary-cappotto = Kapot (cappotto): Uzeti sve ruke. Ako ih uzme jedan igrač, to je cappottone.
glossary-stramazzo = Stramazzo: Uzeti svih 11 punata bez svih ruku. Ako ih uzme jedan igrač, to je stramazzone.
glossary-widow = Talon (monte): Četiri karte koje u igri utroje ostaju pokrivene.
glossary-redeal = A monte: Baciti karte i dijeliti ponovno.
glossary-soloist = Solist: Igrač koji ide protiv ostalih dvoje.
glossary-stock = Mac (tallone): Karte iz kojih se vuče u igri udvoje.
glossary-suits = Dinari, kupe, špade, baštoni: Četiri boje; u francuskim kartama karo, herc, pik i tref.
glossary-courts = Kralj, konj, fanat: Kralj ima krunu, konj nosi jahača, a fanat stoji.

## Export and import

data = Tvoji podaci
data-transfer = Spremi kopiju
data-about = Partije, povijest i postavke spremljene su samo u ovom pregledniku. Izvezi ih u datoteku da sačuvaš kopiju ili prijeđeš na drugi uređaj.
data-export = Izvezi sve
data-import = Uvezi datoteku
data-import-about = Uvoz dodaje onome što već postoji i nikad ne zamjenjuje nedovršenu partiju drugom. Prihvaća i pojedino dijeljenje.
data-set-aside = Neke ovdje spremljene podatke nije moguće pročitati. Sačuvani su i ulaze u svaki izvoz.
data-working = Trenutak…
data-exported = Izvezeno kao { $name }.
data-exported-partly = Povijest nije moguće pročitati, pa datoteka sadrži samo trenutačne partije i postavke.
data-imported = Uvezeno partija: { $added }. Već postoji: { $known }.
data-unchanged = Ništa nije uvezeno.
data-refused = Pohrana preglednika puna je ili isključena.
file-unreadable = Datoteku nije bilo moguće otvoriti.
file-too-large = Datoteka je veća od { $megabytes } MB.
file-too-deep = Datoteka ima više od { $depth } ugniježđene razine.
file-empty = Datoteka je prazna.
file-not-text = Datoteka nije tekst u UTF-8 ili UTF-16.
file-foreign = Datoteka nije izvoz, spremljena partija ni dijeljenje.
file-newer = Datoteka potječe iz novije inačice. Ažuriraj aplikaciju i pokušaj ponovno.
file-damaged = Datoteka je oštećena: { $cause }.
