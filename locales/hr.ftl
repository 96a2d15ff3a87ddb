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
suit-triestine-d = dinari
suit-triestine-c = kupe
suit-triestine-s = špade
suit-triestine-b = baštoni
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
of-suit-triestine-d = dinara
of-suit-triestine-c = kupa
of-suit-triestine-s = špada
of-suit-triestine-b = baštona
of-suit-french-d = karo
of-suit-french-c = herc
of-suit-french-s = pik
of-suit-french-b = tref
card = { $rank } { $of_suit }
the-card = { $rank ->
    [r3] tricu
    [r2] duju
    [rA] asa
    [rK] kralja
    [rQ] { $pack ->
        [french] damu
       *[neapolitan] konja
    }
    [rJ] { $pack ->
        [french] dečka
       *[neapolitan] fanta
    }
    [r7] sedmicu
    [r6] šesticu
    [r5] peticu
   *[r4] četvorku
} { $of_suit }
meld-napoletana = Napolitana ({ $suit })
meld-set = { $count ->
    [3] Tri
   *[4] Četiri
} { $rank ->
    [r3] trice
    [r2] duje
   *[rA] asa
}
meld-lacking = { $set }, { $suit ->
    [karo] fali
    [herc] fali
    [pik] fali
    [tref] fali
   *[other] fale
} { $suit }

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
level-about-expert = Igra po osjećaju, s bezbroj partija iza sebe.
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
meaning-monte = Dijeli se iznova
meaning-busso = Daj najjaču
meaning-volo = Zadnja mi je
meaning-striscio = Imam još
meaning-declare = Punti: { $points }
with-stake = { $meaning } · ulog{ "\u00A0" }{ $stake }
sweep-cappotto = Kapot
sweep-cappottone = Cappottone
sweep-stramazzo = Stramazzo
sweep-stramazzone = Stramazzone
sweep-about-cappotto = Sve ruke jednoj strani
sweep-about-cappottone = Sve ruke jednom igraču
sweep-about-stramazzo = Svih 11 punata bez svih ruku
sweep-about-stramazzone = Svih 11 punata jednom igraču, bez svih ruku
sweep-games = { $what }: partija je gotova, a piše se kao { $count } { $count ->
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
pile = { $names }: { $count ->
    [0] još nijedna ruka.
    [one] { $count } ruka.
    [few] { $count } ruke.
   *[other] { $count } ruku.
}
pile-points = Punti: { $points }.
note-still-held = Pokazane i još u ruci
rename = Promijeni ime
portrait = Tvoj portret
portrait-number = Portret { $number }
claim = Ostalo je moje ({ $count })
undo-question = Zadnji potez je tvoj, { $name }. Smije li se vratiti?
undo-allow = Da, vrati
undo-refuse = Ne, ostaje
reaction-glad-0 = Fala lipa!
reaction-glad-1 = Dođi tati!
reaction-glad-2 = Znala sam.
reaction-glad-3 = Ha! Pao je!
reaction-cross-0 = Ajme meni!
reaction-cross-1 = Vraga!
reaction-cross-2 = Šteta.
reaction-cross-3 = Koji peh.
card-order = Jačina i vrijednost karata
widow = Talon
stock = Mac
aside = Sa strane
called = Zove
drew = Peška
cards-held = { $count } { $count ->
    [one] karta
    [few] karte
   *[other] karata
}
cards-to-call = Karte koje možeš zvati
declared-points = Akuža { $points }
note-tricks = Uzete ruke: { $count }
note-gave = Dano zauzvrat
note-took = Uzeto
note-discarded = Odbačeno: { $count }
goal-reach = do { $target }
goal-avoid = granica { $limit }
goal-deals = dijeljenje { $deal } od { $deals }
signal-offer = Želiš li što reći?
go-on-about = Ništa ne kažem
declare-about = Imam…
declare-which = Što akužaješ?
confirm-declare = Akužaj
reveal = Ja sam { $name }: pokaži mi karte
skip-dull = Preskoči slaba dijeljenja
skip-dull-count = Dijeli iznova kad nitko nema igru. Preskočeno: { $count }
confirm-call = Zovi
confirm-give = Daj zauzvrat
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
prompt-tap-again = Dodirni opet da odigraš { $card }.
prompt-redeal = S ovim kartama možeš tražiti novo dijeljenje.
prompt-no-redeal = Karte su ti predobre za novo dijeljenje. Reci dalje.
prompt-go-on = Pogledaj karte pa nastavi.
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
refuse-take = Ništa nije odbačeno, pa ništa ne uzimaš.
refuse-call = Zovi jednu od karata na stolu.
refuse-widow = Biraj iz talona.
refuse-bid-first = Prvo se izjasni.
refuse-go-on-first = Prvo odaberi jedan od dva gumba na stolu.
refuse-declaration = „{ $name }” ne odgovara tvojim kartama.
refuse-wait = Sad ne može.

tell-deals = { $you ->
    [yes] Ti dijeliš.
   *[no] { $name } dijeli.
}
tell-plays = { $you ->
    [yes] Igraš
   *[no] { $name } igra
} { $card }.
tell-says = { $name }: „{ $word }” ({ $meaning }).
tell-takes-trick = { $you ->
    [yes] Ti nosiš ruku.
   *[no] { $name } nosi ruku.
}
tell-led = { $you ->
    [yes] Prva karta je tvoja.
   *[no] Prvu kartu baca { $name }.
}
tell-took-trick = { $you ->
    [yes] Ruka je tvoja.
   *[no] Ruku nosi { $name }.
}
tell-declares = { $you ->
    [yes] Akužaješ
   *[no] { $name } akužaje
} { $points }: { $melds }.
tell-missed = { $you ->
    [yes] Propada ti
   *[no] { $name }: propada
} akuža od { $points }: { $melds }.
tell-opens = { $you ->
    [yes] Imaš { $card }, pa otvaraš.
   *[no] { $name } ima { $card } i otvara.
}
tell-calls = { $you ->
    [yes] Zoveš
   *[no] { $name } zove
} { $card }.
tell-hands-over = { $you ->
    [yes] Ti je predaješ.
   *[no] Predaje je { $name }.
}
tell-in-widow = U talonu je.
tell-gives = { $you ->
    [yes] Zauzvrat daješ
   *[no] { $name } zauzvrat daje
} { $card }.
tell-gives-hidden = { $you ->
    [yes] Zauzvrat daješ
   *[no] { $name } zauzvrat daje
} jednu kartu.
tell-discards = { $count ->
    [0] { $you ->
        [yes] Ne odbacuješ
       *[no] { $name } ne odbacuje
    } ništa.
   *[other] { $you ->
        [yes] Odbacuješ
       *[no] { $name } odbacuje
    } { $count ->
        [one] jednu kartu
       *[other] { $count } karte
    }.
}
tell-takes = { $you ->
    [yes] Uzimaš
   *[no] { $name } uzima
}: { $cards }.
tell-takes-none = { $you ->
    [yes] Ne uzimaš
   *[no] { $name } ne uzima
} ništa.
tell-draws = { $you ->
    [yes] Peškaš
   *[no] { $name } peška
} { $card }.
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
owes-stake = { $you ->
    [yes] { $count ->
        [0] Ti častiš
       *[other] Častite ti i { $names }
    }
   *[no] { $count ->
        [one] Časti { $names }
       *[other] Časte { $names }
    }
}{ $times ->
    [1] { "" }
   *[other] , { $times } puta
}: { $stake }
game-won = { $you ->
    [yes] { $count ->
        [0] Partija je tvoja!
       *[other] Pobjeđujete ti i { $names }!
    }
   *[no] { $count ->
        [one] Pobjeđuje { $names }
       *[other] Pobjeđuju { $names }
    }
}
soloist-wins = { $you ->
    [yes] Dobivaš protiv dvoje
   *[no] { $name } dobiva protiv dvoje
}
soloist-loses = { $you ->
    [yes] Gubiš protiv dvoje
   *[no] { $name } gubi protiv dvoje
}
you-are-charged = { $count ->
    [0] Ne pišeš ništa
    [one] Pišeš jedan punat
    [few] Pišeš { $count } punta
   *[other] Pišeš { $count } punata
}
called-out = Izlaz: punata je bilo dovoljno i prije zadnje ruke.
tied = Izjednačeno na kraju: odlučuje još jedno dijeljenje.
took-aces = { $count ->
    [one] 1 as
   *[other] { $count } asa
}
took-figures = { $count ->
    [few] { $count } bele
    [one] { $count } bela
   *[other] { $count } bela
}
took-last-trick = zadnja ruka
took-nothing = samo lišine
sum-each = po { $points }
sum-aces = Asevi
sum-figures = Bele
sum-last-trick = Zadnja ruka
sum-points = Punti
sum-declared = Akuže
sum-deal = Ovo dijeljenje
sum-payment = Isplata
counting-tressette = Partneri zbrajaju bele, a višak propada.
counting-calabrasella = Svaki protivnik plaća solistu razliku u puntima ili je od njega naplaćuje.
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
replace-question = U tijeku je { $game } ({ $score }). Ako započneš novu, ova te čeka u Povijesti.
replace = Započni novu partiju
install = Instaliraj
install-ios = Za instalaciju: dodirni Dijeli, zatim Dodaj na početni zaslon. Partije ostaju u Safariju: prvo ih izvezi, u Postavkama.
offline-ready = ✓ Spremno za igru bez mreže
improve = Napreduj
improve-pitch = Lekcije, zadaci, pravila
rules-pitch = Svih pet igara
statistics-pitch = Kako igraš
data-pitch = Izvoz i uvoz partija
close = Zatvori

## Setting a table

company = Igrači
level = Razina botova
partner-level = Razina partnera
seats = Igrajte na jednom uređaju
seats-about = Mjesta su po redu igre. Dok uređaj ide iz ruke u ruku, karte su pokrivene.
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
tally = { $first } prema { $second }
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
choice-also-drawn = I peškane
choice-anticlockwise = Udesno
choice-clockwise = Ulijevo
choice-doubling = 1·2·4·8·16
choice-gentle = 1·2·3·6·12
choice-first-card = S prvom kartom
choice-automatic = Automatski
choice-by-hand = Svatko za sebe
choice-free = Smije se lagati
choice-lot = Ždrijebom
choice-four-of-coins = Četvorka dinara
choice-new-set = Nosi 4
choice-adds-one = Dodaje 1
setting-target = Igra se do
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
setting-claims = Akužavanje
setting-opening = Tko prvi igra
setting-fourth_card = Četvrta karta
about-target = Igra se do { $target }.
about-limit = Partija završava kad netko dođe do { $limit }.
about-length = Partija traje { $length } dijeljenja; bačena se ne broje.
about-players = { $players ->
    [3] Svakome trinaest karata, bez četvorke baštona.
   *[4] Svakome deset karata.
}
about-declarations = { $declarations ->
    [first-card] Svatko akužaje kad igra prvu kartu, pa onaj tko otvara još nije nikoga čuo.
    [off] Broje se samo uzete karte.
    [after-first-trick] Akužaje se nakon prve ruke; vrijedi i već odigrana karta.
    [also-drawn] Akužaje se na početku i kad god peškana karta upotpuni akužu.
   *[before-play] Kombinacije trica, duja i aseva akužaju se prije igre.
}
about-signals = { $signals ->
    [free] Tko otvara ruku smije reći tučem, volo ili strišo, i smije lagati.
    [off] Za vrijeme igre se šuti.
   *[on] Tko otvara ruku smije reći tučem, volo ili strišo.
}
about-sweeps = { $sweeps ->
    [off] Svih 11 punata vrijedi samo 11.
   *[on] Svih 11 punata odmah donosi pobjedu, koja vrijedi više partija.
}
about-direction = { $direction ->
    [clockwise] Igra se u smjeru kazaljke na satu.
   *[anticlockwise] Igra se suprotno od kazaljke na satu.
}
about-redeal = { $redeal ->
    [off] Igra se i s najgorim kartama.
   *[on] Tko ima manje od punta smije od istog djelitelja tražiti nove karte.
}
about-calling_out = { $calling_out ->
    [off] Svako se dijeljenje igra do zadnje ruke.
   *[on] Strana pobjeđuje čim s rezultatom, akužama i cijelim uzetim puntima skupi dovoljno za partiju.
}
about-packets = Dijele se po { $packets } karte.
about-call_three = { $call_three ->
    [off] Solist može računati samo na talon.
   *[on] Solist prvo zove tricu koju nema (duju ako ima sve četiri, i tako dalje) i zauzvrat daje kartu.
}
about-stakes = { $stakes ->
    [gentle] Chiamo 1, solo 2, solissimo 3, dividete 6, scegliete 12.
   *[doubling] Chiamo 1, solo 2, solissimo 4, dividete 8, scegliete 16.
}
about-claims = { $claims ->
    [by-hand] Svatko akužaje sam. Zaboravljena akuža ne pokazuje se i ne vrijedi.
   *[automatic] Stol akužaje za tebe.
}
about-opening = { $opening ->
    [four-of-coins] U prvom dijeljenju otvara tko ima četvorku dinara (karo), bilo kojom kartom.
   *[lot] Ždrijeb odlučuje tko prvi dijeli.
}
about-fourth_card = { $fourth_card ->
    [adds-one] Kad vrijede i peškane karte, četvrti as, duja ili trica dodaje 1 na tri akužane: ukupno 4.
   *[new-set] Kad vrijede i peškane karte, četvrti as, duja ili trica čini novu akužu od 4.
}
more-rules = Još pravila
usual-rules = Uobičajena pravila
our-rules = Pravila našeg stola
keep-rules = Spremi ili pošalji ova pravila
rules-name = Ime za ova pravila
rules-name-example = Petkom u konobi
save-rules = Spremi
replace-rules = Zamijeni
delete-rules = Izbriši
restore-rules = Vrati
rules-saved = Pravila „{ $name }” su spremljena. Partiju pokrećeš jednim dodirom na početnom zaslonu.
rules-deleted = Pravila „{ $name }” su izbrisana.
rules-unnamed = Prvo daj pravilima ime.
rules-too-many = Ima mjesta za { $most } skupova pravila. Prvo izbriši jedan.

## With real cards: the score pad and the club’s evening

real-cards = S pravim kartama
real-cards-pitch = Zapisnik, sinoćnje dijeljenje, klupska večer
real-cards-analyse = Sinoćnje dijeljenje
real-cards-analyse-pitch = Upiši karte i riješi prepirku
sheets-past = Tvoji zapisnici i večeri
sheet-open = Otvori
sheet-save = Spremi
sheet-delete = Izbriši
sheet-delete-question = Sve što je ovdje zapisano trajno će se izbrisati s ovog uređaja.
sheet-missing = Taj zapisnik ili ta večer nisu spremljeni na ovom uređaju.
sheet-full = To nije spremljeno: ovaj je list pun. Započni novi.
pad = Zapisnik
pad-of = Zapisnik, { $game }
pad-pitch = Vi igrate, on zbraja. Odaberi igru:
pad-seats = Mjesta su po redu igre.
pad-partners = 1 i 3 igraju protiv 2 i 4.
pad-first-dealer = Tko prvi dijeli
pad-four-of-coins = U prvom dijeljenju odaberi igrača prije onoga tko ima četvorku dinara.
pad-next-dealer = Tko sljedeći dijeli
pad-start = Počni pisati
pad-setup = Igrači i pravila
pad-rules-now = Pravila vrijede od početka ove partije.
pad-seats-fixed = Za drugi broj igrača treba novi zapisnik.
pad-points = Punti iz karata: { $name }
pad-bid = Zvanje
pad-sweep = Kako je uzeto svih 11?
pad-declare-nothing = Bez akuže
pad-declared = akuže { $points }
pad-called-out = Izlaz
pad-called-out-about = Dijeljenje je prekinuto. Upiši cijele punte koje je uzela svaka strana.
pad-not-out = To nije dovoljno za pobjedu.
pad-thrown-in = Svi dalje
pad-add = Upiši dijeljenje
pad-count = Prebroji karte
pad-count-pile = Čije ruke
pad-count-cards = Dodirni uzete karte: { $name }
pad-count-about = Lišine se ne broje. Ostatak dobiva: { $name }.
pad-count-aside = Četiri odložene karte idu uz zadnju ruku.
pad-count-use = Uzmi ovaj zbroj
pad-game = Partija { $number }
pad-correct-about = Dodirni dijeljenje da ga ispraviš.
pad-strike = Prekriži ovo dijeljenje
pad-after-the-end = nakon kraja partije, pa se ne broji
pad-no-winner = Ovu partiju nitko nije dobio, pa se ne broji u seriju.
pad-add-missing = Dodaj dijeljenje koje nedostaje
pad-copy = Kopiraj tekst
pad-send = Pošalji tekst
pad-picture = Spremi sliku
pad-share-about = Zadnja partija, serija i tko časti.
evening = Klupska večer
evening-pitch = Stolovi, rezultati i poredak, od 4 do 64 igrača
evening-size = Igrača: { $players } · Kola: { $rounds }
evening-format = Parovi
evening-changing = Promjenjivi
evening-pairs = Stalni
evening-changing-about = U svakom kolu novi partner. Poredak je pojedinačan.
evening-pairs-about = Partneri ostaju zajedno i u svakom kolu igraju protiv drugog para.
evening-names = Imena
evening-names-about = Upiši ih ili zalijepi, jedno u svaki red.
evening-pair-names-about = Jedan par u redu, kao „Ana i Bruno”, ili pojedinačna imena, koja se sparuju redom.
evening-title = Naslov, ako želiš
evening-count = Igrača: { $count }
evening-start = Započni večer
evening-pair = Par
evening-partner = Ime partnera
evening-tables = Stolovi
evening-table = Stol { $number }
evening-round = { $number }. kolo
evening-which-round = Prikaži kolo
evening-draw = Izvuci { $number }. kolo
evening-withdraw = Poništi ovaj ždrijeb
evening-resting = Pauza: { $names }
evening-here = Prisutnih igrača: { $count }
evening-awaited = Rezultata koji nedostaju: { $count }
evening-too-few = Za kolo trebaju barem četiri prisutna igrača.
evening-bad-points = „{ $typed }” nije cijeli broj od 0 do { $most }.
evening-print = Ispiši
evening-csv = Spremi za proračunsku tablicu
evening-finish = Završi večer
evening-reopen = Ponovno otvori večer
evening-closed = Večer je završena. Može se ponovno otvoriti ispod poretka.
evening-late = Tko kasni
evening-add = Dodaj na popis
evening-people-about = Isključi onoga tko ode. Rezultati ostaju, a sljedeći ga ždrijebovi preskaču.
evening-is-here = Ovdje
evening-has-left = Nije ovdje
evening-no-room = Nije ovdje, a mjesta više nema
evening-rename = Ispravi ime: { $name }
names-too-long = Popis je dulji od { $most } znakova.
names-too-few = Trebaju barem { $least } igrača. Na popisu ih je { $count }.
names-too-many = Igrača bi bilo { $count }, a može ih biti najviše { $most }.
names-twice = „{ $name }” je dvaput na popisu. Dodaj prezime ili inicijal.
names-unpaired = „{ $name }” nema partnera. Dodaj ga ili odaberi promjenjive parove.
names-unnamed = Nedostaje ime.
standings = Poredak
standings-about = Bodovi (Bod): 2 za svaku pobjedu (P), 1 za neriješeno ili pauzu. Kod istog broja bodova odlučuje razlika u puntima (+/−), zatim osvojeni punti (OP); nakon toga mjesto se dijeli. I su odigrane partije.
standings-place = Mjesto
standings-score = Bodovi
standings-score-short = Bod
standings-played = Odigrano
standings-played-short = I
standings-won = Pobjede
standings-won-short = P
standings-drawn = Neriješeno
standings-lost = Porazi
standings-rested = Pauze
standings-for = Osvojeni punti
standings-for-short = OP
standings-against = Primljeni punti
standings-difference = Razlika
# What spreadsheets expect between cells where this language is spoken.
csv-separator = ;

## Settings

settings = Postavke
settings-play = Igra
settings-look = Izgled i jezik
language = Jezik
pace = Brzina
pace-about = Brzina igre. Uz „Odmah” nema čekanja.
pace-slow = Sporo
pace-normal = Normalno
pace-fast = Brzo
pace-instant = Odmah
sound = Zvukovi
sound-about = Karte na stolu i kucanje uz tučem.
one-tap = Igraj jednim dodirom
one-tap-about = Inače dodir podiže kartu, a igra je drugi dodir ili povlačenje.
auto-play = Jedina karta ide sama
auto-play-about = Kad smiješ odigrati samo jednu kartu, odigra se sama.
buzz = Vibracija na tvom redu
buzz-about = Na mobitelima koji to dopuštaju.
reactions = Botovi reagiraju
reactions-about = Riječ ili pogled kad padne as. Ništa ne odaje.
high-to-right = Najjača karta desno
high-to-right-about = Redoslijed unutar svake boje u tvojoj ruci.
aids = Pomagala
aids-about = Partija s pomagalom označena je „uz pomoć“. Među prijateljima ih nema.
show-points = Osvojeni punti
show-points-about = Svaka hrpa pokazuje svoje punte.
cards-gone = Izašle karte
cards-gone-about = Dodirni hrpu da vidiš odigrane karte.
skip-dull-about = U igrama utroje dijeli iznova kad nitko nema igru. Mjerilo je isto za sve, i za tebe.
pack = Karte
pack-neapolitan = Napuljske
pack-french = Francuske
pack-piacentine = Piacentine
pack-triestine = Trijestine
pack-about-neapolitan = Napulj i cijeli jug Italije
pack-about-piacentine = Emilija, Marke, Umbrija i Rim
pack-about-triestine = Trst, Istra i Dalmacija
pack-about-french = Milano, Genova, Pijemont i svugdje drugdje
indices = Oznake u kutu
indices-about = Vrijednost i boja u kutu talijanskih karata.
theme = Tema
theme-system = Automatski
theme-light = Svijetla
theme-dark = Tamna

## Notices and bad links

notices = Obavijesti
update = Ažuriraj
reload = Učitaj ponovno
notice-not-saving = Ovaj preglednik ne dopušta spremanje. Možeš igrati, ali ponovnim učitavanjem gubiš poteze.
notice-no-history = Završena dijeljenja ovdje se ne mogu dodati u povijest.
notice-damaged-save = Oštećeni zapis nije se mogao pročitati i stavljen je na stranu.
notice-newer-save = Zapis iz novije inačice stavljen je na stranu. Ažuriraj da ga pročitaš.
notice-bots-weakened = Bot nije mogao igrati na svojoj razini, pa je umjesto njega odigrao slabiji.
notice-bots-unavailable = Botovi ne odgovaraju. Partija je spremljena.
notice-update-ready = Spremna je nova inačica. Partija ostaje sačuvana.
not-found = Ta stranica ne postoji
game-missing = Ova partija nije spremljena na ovom uređaju.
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
    { $game ->
        [calabrasella] Ispod svake karte piše koliko punata vrijedi. Zadnja ruka nosi još 3, pa je u dijeljenju 35 punata.
       *[other] Ispod svake karte piše koliko punata vrijedi. Zadnja ruka nosi još jedan, pa je u dijeljenju 11 punata i dvije bele.
    }
    { $pack ->
        [french] Među figurama K je kralj, Q dama, a J dečko.
        [triestine] As nosi broj 1, fanat 11, konj 12 i kralj 13.
       *[neapolitan] Figure nose talijanska slova: R je kralj (_re_), C konj (_cavallo_), a F fanat (_fante_).
    }
rules-tricks-heading = Ruke
rules-tricks =
    Jedan igrač otvara bilo kojom kartom, a ostali dodaju po jednu. Boju moraš poštovati ako je imaš, ali ne moraš nositi.
    Aduta nema. Ruku nosi najjača karta otvorene boje, a tko ju je odigrao otvara sljedeću.
rules-declarations =
    Tri trice, tri duje ili tri asa vrijede 3 punta, a sve četiri karte 4. _Napolitana_, to jest trica, duja i as iste boje, vrijedi 3.
    Ista karta može biti u dvije akuže. { $claims ->
        [by-hand] Kad dođe red na tebe, reci svoje akuže i karte se pokazuju svima. Nitko te ne podsjeća što imaš: zaboravljena akuža ne vrijedi.
       *[automatic] Stol akužaje za tebe i svima pokazuje karte.
    }
rules-signals =
    Kad otvaraš ruku smiješ reći jednu riječ, koju svi čuju.
    _Tučem_ traži od partnera da odigra najjaču kartu i vrati boju. _Volo_ kaže da ti je to zadnja karta boje, a _strišo_ da ih imaš još. { $signals ->
        [free] Za ovim stolom smije se lagati, ali botovi uvijek govore istinu.
       *[on] Kod vola i striša ne smije se lagati.
    }
rules-sweeps =
    Strana koja uzme svih 11 punata odmah pobjeđuje, a pobjeda u seriji vrijedi više.
    _Kapot_, sve ruke: 2 partije. _Cappottone_, sve ruke jednog igrača: 6 partija.
    _Stramazzo_, svih 11 iako su protivnici uzeli ruku: 3 partije. _Stramazzone_, isto iz ruku samo jednog igrača: 8 partija.
rules-reach = Broji se nakon svakog dijeljenja. Pobjeđuje tko dođe do { $target }; ako dođu obje strane, ona s više punata, a kod izjednačenja igra se dalje.
rules-avoid = Partija završava kad netko dođe do { $limit }, a pobjeđuje tko ima najmanje. Ako je takvih više, igra se dalje.
rules-deals = Nakon { $deals } { $deals ->
    [few] odigrana
   *[other] odigranih
} dijeljenja pobjeđuje tko ima najviše. Ako je takvih više, dijele pobjedu.
rules-this-table = Za ovim stolom
rules-advice-heading = Savjeti
rules-deal-tressette =
    Igra četvero, u dva para, a partneri sjede jedan nasuprot drugome. Cilj je uzeti aseve, trice, duje, figure i zadnju ruku.
    Svatko dobiva deset karata, po pet odjednom. Otvara igrač iza djelitelja, koji će sljedeći dijeliti.
rules-score-tressette = Partneri spajaju uzete karte i broje bele, a one koje ne čine cijeli punat propadaju. Tako dvije strane uvijek dijele 11 punata{ $declarations ->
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
rules-score-calabrasella = As vrijedi 3 punta, kao i zadnja ruka, a svaka trica, duja i figura po 1. Ukupno ih je 35. Solist od svakog protivnika naplaćuje razliku između dviju strana ili je svakome plaća: 20 prema 15 donosi po 5 od svakoga.
rules-advice-calabrasella =
    Jedan protiv dvoje je teško. Igraj samo s nekoliko trica i duja i dugom bojom.
    Zadnja ruka nosi i četiri karte sa strane, pa često odlučuje. U obrani daj aseve na partnerove ruke.
rules-deal-terziglio =
    Igra troje, i u svakom dijeljenju jedan ide protiv ostalih. Svatko dobiva dvanaest karata, a zadnje četiri ostaju pokrivene: to je _talon_.
    Počevši iza djelitelja, svatko govori jednom: kaže dalje ili nudi više. Od najniže do najviše, igre su _chiamo_, _solo_ i _solissimo_, a solist je tko ponudi najviše. Ako nitko ne igra, dijeli sljedeći.
    _Chiamo_: zoveš kartu koju nemaš, a tko je ima predaje ti je. Pokazuješ i uzimaš talon, zauzvrat daješ jednu otvorenu kartu i odbacuješ četiri. Ako je karta bila u talonu, ne zove se ponovno.
    _Solo_: uzimaš talon bez pokazivanja i odbacuješ četiri karte.
    _Solissimo_: igraš s kartama koje imaš, a talon nitko ne vidi. Prije prve karte smiješ dići ulog tako da talon prepustiš protivnicima, na dva načina.
    _Dividete_: svaki protivnik uzima dvije karte talona, ne pokazuje ih, i dvije odbacuje.
    _Scegliete_, najviša igra: talon se otvara. Protivnik iza tebe uzima što želi, a drugi ostatak; svaki odbacuje onoliko karata koliko je uzeo.
    U solissimu, i kad je ulog dignut, otvara solist; inače igrač iza djelitelja. Preostale četiri karte idu onome tko uzme zadnju ruku.
rules-score-terziglio =
    Bele koje ne čine cijeli punat propadaju. Sa 6 od 11 punata solist naplaćuje ulog od svakog protivnika; s manje ga svakome plaća.
    Sve ruke udvostručuju ulog, a svih 11 punata bez svih ruku ga utrostručuje, za bilo koju stranu.
rules-advice-terziglio =
    Zovi tricu koja ti zatvara najdužu boju i odbaci tako da ostaneš bez najslabije.
    As među odbačenim kartama tvoj je samo ako uzmeš zadnju ruku.
rules-deal-tressette-due =
    Igra dvoje, svatko s deset karata. Ostalih dvadeset je _mac_. Otvara djeliteljev protivnik.
    Nakon svake ruke prvo peška tko ju je uzeo, zatim drugi, i oboje pokazuju kartu. Boja se poštuje od prve do dvadesete ruke.
rules-score-tressette-due = Svatko broji svoje bele, a one koje ne čine cijeli punat propadaju. Tako se uvijek dijeli 11 punata{ $declarations ->
    [off] .
   [also-drawn] , a zatim se dodaju akuže. Vrijede i one upotpunjene peškanjem, svaka jednom: tri asa nose 3 punta, a ako peškaš četvrtog dok ih još držiš, { $fourth_card ->
        [adds-one] dobivaš još 1, ukupno 4.
       *[new-set] dobivaš još 4.
    }
   *[before-play] , a zatim se dodaju akuže. Akužaje se samo iz prvih deset karata: četvrti as peškan poslije ne donosi ništa.
}
rules-advice-tressette-due =
    Pamti što protivnik peška. Kad nestane maca, možeš znati svaku kartu.
    Ne otvaraj asom dok su trica ili duja još vani.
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
glossary-game = Partija: Dijeljenja odigrana do dogovorenih punata ili u zadanom broju.
glossary-series = Serija: Zbroj partija dobivenih za jednim stolom.
glossary-dealer = Djelitelj (mazziere): Igrač koji dijeli. Onaj iza njega prvi govori i otvara.
glossary-third = Bela (terzo): Trećina punta. U dijeljenju ih je 35. U calabraselli svaka vrijedi cijeli punat.
glossary-pezzi = Pezzi: Najjače karte u boji, to jest trica, duja i as.
glossary-figure = Figura: Kralj, konj ili fanat. Vrijedi trećinu asa, a pri brojenju su figure i trica i duja.
glossary-blank = Lišina (scartina): Sedmica, šestica, petica ili četvorka, bez vrijednosti.
glossary-liscio = Lišo (liscio): Igrati lišo znači dati lišinu. Za mnogim se stolovima tako kaže i strišo.
glossary-follow = Poštovati boju: Odigrati otvorenu boju, što se mora kad se može.
glossary-piombo = Piombo: Tako Talijani kažu za igrača koji više nema neku boju.
glossary-declaration = Akuža (accuso): Punti za napolitanu ili za tri ili četiri trice, duje ili asa.
glossary-buongioco = Buongioco: „Dobra igra”. Akuža, ponajprije ona od tri ili četiri trice, duje ili asa.
glossary-napoletana = Napolitana: Trica, duja i as iste boje.
glossary-busso = Tučem (busso): Odigraj najjaču kartu i vrati boju.
glossary-volo = Volo: Ovo mi je zadnja karta te boje.
glossary-striscio = Strišo (striscio): Imam još karata te boje.
glossary-cappotto = Kapot (cappotto): Uzeti sve ruke. Ako ih uzme jedan igrač, to je cappottone.
glossary-stramazzo = Stramazzo: Uzeti svih 11 punata bez svih ruku. Ako ih uzme jedan igrač, to je stramazzone.
glossary-widow = Talon (monte): Četiri karte koje u igri utroje ostaju pokrivene.
glossary-redeal = A monte: Baciti karte i dijeliti ponovno.
glossary-soloist = Solist: Igrač koji ide protiv ostalih dvoje.
glossary-stock = Mac (tallone): Karte iz kojih se peška u igri udvoje.
glossary-suits = Dinari, kupe, špade, baštoni: Četiri boje; u francuskim kartama karo, herc, pik i tref.
glossary-courts = Kralj, konj, fanat: U kutu R, C i F. Kralj ima krunu, konj ima jahača, a fanat stoji.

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
data-to-share = Datoteka je spremna, ali još nije spremljena.
data-share = Spremi je ili pošalji
data-exported-partly = Povijest nije moguće pročitati, pa datoteka sadrži samo trenutačne partije i postavke.
data-imported = Uvezeno partija: { $added }. Već postoji: { $known }.
data-unchanged = Ništa nije uvezeno.
data-refused = Pohrana preglednika puna je ili isključena.
file-unreadable = Datoteku nije bilo moguće otvoriti.
file-too-large = Datoteka je veća od { $megabytes } MB.
file-part-too-large = Jedna partija u datoteci ili njezine postavke zauzimaju više od { $megabytes } MB.
file-too-deep = Datoteka ima više od { $depth } ugniježđene razine.
file-empty = Datoteka je prazna.
file-not-text = Datoteka nije tekst u UTF-8 ili UTF-16.
file-foreign = Datoteka nije izvoz, spremljena partija ni dijeljenje.
file-newer = Datoteka potječe iz novije inačice. Ažuriraj aplikaciju i pokušaj ponovno.
file-damaged = Datoteka je oštećena: { $cause }.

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
line-ends = { $scale ->
    [paid] Isplata na kraju: { $points }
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
    [nothing] Teško da ćeš uzeti ijedan punat.
    [charged] Vjerojatno ćeš pisati { $points }.
    [pair] Trebali biste uzeti { $points }.
   *[alone] Vjerojatno ćeš uzeti { $points }.
}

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
reason-take-with-ace = Tvoj as nosi ovu ruku: spremi ga odmah.
reason-feed-partner = Partner sigurno nosi: daj mu punte.
reason-leave-to-partner = Partner sigurno nosi: ne preuzimaj.
reason-capture-ace = Na stolu je as, a nijedan protivnik nema jaču od tvoje.
reason-win-cheaply = To je najslabija karta koja sigurno nosi ruku.
reason-take-trick = Sigurno nosiš ruku u kojoj ima punata.
reason-keep-for-last-trick = Čuvaj { $card } za zadnju ruku.
reason-blank-on-lost-trick = Ruka je izgubljena: daj lišinu.
reason-save-ace = Ruka je izgubljena: radije daj figuru nego asa.
reason-refuse-suit = Prva odbačena karta govori partneru da ne otvara tu boju ({ $suit }).
reason-lead-low = Netko mora poštovati boju, i to jačom kartom.
reason-unload = Ovu ruku nosi netko drugi: daj mu punte.
reason-duck = Jačom kartom možeš odnijeti ruku: ostani ispod.
reason-shed-high = Ovdje ne može odnijeti ruku: riješi se jake karte.
reason-take-empty-trick = Drugi nisu dali ništa: potroši ovdje najjaču kartu.
reason-empty-suit = Tako ostaješ bez te boje ({ $suit }).
reason-poor-hand = { $count ->
    [0] Tvoje karte ne vrijede ništa.
    [one] Tvoje karte vrijede samo jednu belu.
   *[other] Tvoje karte vrijede samo { $count } bele.
}
reason-strong-hand = Od dvanaest trica, duja i aseva imaš ih { $count }, a to su jake karte.
reason-weak-hand = Od dvanaest trica, duja i aseva { $count ->
    [0] nemaš ništa
   *[other] imaš samo { $count }
}.
reason-complete-suit = To je najjača koja ti fali u boji ({ $suit }) u kojoj već imaš jaku kartu.
reason-bury-ace = U igri ti mogu uloviti { $card }; sa strane ide uz zadnju ruku.
reason-spare-blanks = Riješi se lišina.
reason-take-highest = U talonu nema jačih.
reason-keep-two-guarded = Čuvaj { $card }: inače ti duja ostaje sama pod tricom.
reason-keep-ace-guarded = Čuvaj { $card }: inače ti as ostaje bez zaštite i može pasti.
reason-keep-winner = Čuvaj { $card } za poslije: protivnici u toj boji nemaju jaču.
reason-keep-higher = Sad igraj nisko, a { $card } čuvaj za sljedeći krug te boje.
reason-keep-stronger = Zadrži { $card }: manje je jačih karata još u igri.
reason-keep-ace = Tako ulažeš samo belu, a čuvaš { $card }, cijeli punat.
reason-keep-length = Ne kvari dužu boju ({ $suit }, { $count }): pri kraju može nositi ruke.
reason-keep-control = Ostavi drugu boju ({ $suit }) za poslije: ondje imaš najjaču kartu za povratak na potez.
reason-risk-less = Ruku mogu odnijeti protivnici: ne poklanjaj im { $card }.
reason-play-high = { $count ->
    [0] Nijedan protivnik nema jaču: ruka je sigurna.
    [1] Boriš se za ruku: samo je jedna karta još jača.
    [2] Boriš se za ruku: samo su dvije karte još jače.
   *[other] Tjeraš ih da potroše jaku kartu: slabijom bi ruka otišla jeftino.
}
reason-back-partner = Partner može odnijeti ovu ruku: daj mu punte.
reason-no-knock = Ne tuci: partner bi potrošio najjaču kartu i vratio tu boju ({ $suit }).
reason-partner-refused = Partner je prvom odbačenom kartom odbio drugu boju ({ $suit }).
reason-their-suit = Drugu su boju ({ $suit }) otvorili protivnici: ne radi za njih.
reason-wait-with = Još možeš izgubiti { $card }: neka tu boju otvore drugi.
reason-longer-suit = Igraj dužu boju ({ $suit }): imaš ih { $count }.
reason-add-to-length = Produžuje ti boju ({ $suit }) u kojoj već imaš karata: { $count }.
reason-easier-to-beat = Lakše ju je prebiti: jačih karata ima još { $count }.
reason-keep-exit = Čuvaj { $card }: ispod je svih preostalih karata, pa ćeš poslije sigurno prepustiti ruku.
reason-shed-danger = Poslije bi lako odnijela ruku: riješi je se sada, a zadrži { $card }.
reason-cheaper-trick = Ako ruka bude tvoja, košta te manje nego da igraš { $card }.
reason-shorten-suit = { $count ->
    [0] Ostaješ bez te boje ({ $suit }), pa ćeš na nju moći odbacivati.
   *[other] Kratiš boju ({ $suit }, ostaje { $count }): kad je nestane, moći ćeš odbacivati.
}
reason-rounds-up = Otprilike { $count } od 10 puta donosi baš onu belu koja zaokružuje punat.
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
usually = Tako obično { $event }; inače rijetko.
likelier = Tako češće { $event }: otprilike { $with } od 10 puta, prema { $without }.
event-this-trick = tvoja strana nosi ovu ruku
event-own-lead = ti nosiš ruku i otvaraš sljedeću
event-partners-lead = partner nosi ruku i otvara sljedeću
event-last-trick = tvoja strana nosi zadnju ruku
event-ace-home = spašavaš { $card }
event-ace-caught = tvoja strana nosi { $card }
event-card-wins = poslije nosiš ruku kad odigraš { $card }
event-suit-set-up = duga boja ({ $suit }) donosi dodatne ruke
event-suit-stopped = zaustavljaš dugu boju protivnika ({ $suit })
event-dodge-trick = ovu ruku nosi netko drugi
event-dodge-last-trick = izbjegavaš zadnju ruku
event-dodge-ace = netko drugi nosi { $card }
event-card-harmless = odigraš { $card } bez nošenja ruke
event-no-discards-on = izbjegavaš tuđa odbacivanja na svoju boju ({ $suit })
event-dodge-suit = više ne nosiš ruku u toj boji ({ $suit })
event-dodge-next-trick = izbjegavaš sljedeću ruku
event-stops-sweep = sprečavaš drugoga da uzme svih 11 punata
habit-bidding = Najava
habit-about-bidding = Prebroji sigurne ruke i dugu boju prije nego kreneš protiv dvojice.
habit-exchanging = Zamjena karata
habit-about-exchanging = Zadrži dugu boju i zaštitu, a isprazni slabu boju.
habit-aces = Asevi
habit-about-aces = Svaki je cijeli punat. Prije igre pitaj se tko će ga odnijeti.
habit-last-trick = Zadnja ruka
habit-about-last-trick = Vrijedi kao as. Planiraj je kad ti ostanu četiri karte.
habit-guards = Zaštita jakih karata
habit-about-guards = Duji treba jedna mala karta, a asu dvije.
habit-partner = Igra s partnerom
habit-about-partner = Odgovori kad tuče, vrati mu boju i puni mu ruke.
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
same-own = { $scale ->
    [charged] { $you ->
        [yes] Ti pišeš
       *[no] { $name } piše
    } { $points }.
   *[other] { $you ->
        [yes] Ti imaš
       *[no] { $name } ima
    } { $points }.
}
same-master = Meštar na istom mjestu { $scale ->
    [charged] piše
   *[other] ima
} { $points }.
same-playing = Meštar će odigrati iste karte…
replay-deal = Odigraj ponovno
copy-link = Kopiraj poveznicu
single-thrown-in = Karte su bačene, pa nitko ne piše.
single-deal = Jedno dijeljenje

## A challenge

challenge = Izazov
challenge-pitch = Niste slobodni u isto vrijeme? Odigrajte iste karte i usporedite
challenge-about = Odigraj nekoliko dijeljenja protiv botova, bez savjeta i vraćanja poteza, pa pošalji poveznicu. Prijatelj dobiva iste karte na istom mjestu.
challenge-deals = Dijeljenja
challenge-friend = Prijatelj
challenge-finish = Izazov
challenge-won = Izazov je tvoj!
challenge-drawn = Neriješeno.
challenge-lost = { $name } dobiva izazov.
challenge-alike = Odigrali ste jednako.
challenge-fork = { $when }: prva razlika. Ti: { $own }. { $name }: { $theirs }.
challenge-bot-fork = { $when }: prvi je drukčije odigrao bot, { $bot }. Kod tebe: { $own }. Za drugim stolom ({ $name }): { $theirs }.
challenge-other-bots = Igrali ste protiv različitih inačica botova, pa možda nisu igrali jednako.
challenge-audited = Svaki je potez ponovno odigran, a botovi potvrđuju svoje.
challenge-audit-failed = U poveznici bot igra potez koji ovdje ne igra, pa rezultat možda nije pošten.
challenge-send = Tko otvori tvoju poveznicu, igra iste karte. Za usporedbu otvori poveznicu koju ti pošalje natrag.
challenge-send-back = Pošalji svoju poveznicu natrag da se vidi rezultat, ili je proslijedi nekom drugom.
challenge-message = { $game }: možeš li bolje s istim kartama?
challenge-again = Novi izazov
rival-damaged = Poveznica ovog izazova izmijenjena je ili odrezana. Zatraži je ponovno i kopiraj je cijelu.
rival-newer = Ovaj izazov dolazi iz novije inačice aplikacije. Ponovno učitaj stranicu da se ažurira.
rival-illegal = Potezi u ovoj poveznici nisu cijeli izazov odigran po pravilima.
open-record = Otvori

## Last night's deal. The reader must know the words that a deal is written with: see src/analysis.

analysis = Sinoćnje dijeljenje
analysis-field = Karte, svaki igrač u svom retku
analysis-example =
    Ana: 3d 2d Ad Kc 7c 4c Fs 5s 6b 4b
    Šime: dinari K 7, kupe 3 A 5, …
    Mare: as špadi, duja kupa, …
analysis-how = Kako se piše
analysis-help =
    Upiši karte igrača redom kojim igraju. Zadnjega možeš izostaviti: popunit će se sam. Ili upiši samo svoje karte i pitaj što reći ili čime izaći.
    Karte mogu biti riječi, slova ili brojevi: A ili 1; F, J, 8 ili 11; C, Q, 9 ili 12; R, K, 10 ili 13. Boje mogu biti riječi ili d, c, s i b, ispred ili iza karata.
    Možeš dodati retke kao _Djelitelj: Ana_, _Talon: 4d 5c 6s 7b_ i _Igra: tučem 2d 3d 4d 5d_, dokle se sjećaš. Licitacija i zamjena idu prve: _dalje, igram, odbacujem 4d 5c, uzimam Ad 3c_.
analysis-tap = Biraj karte
analysis-whose = Čije karte
analysis-tap-about = Zadnji se igrač popunjava sam. Igru možeš dodati na sljedećem zaslonu.
analysis-go = Analiziraj
analysis-bad-link = U ovoj poveznici nema dijeljenja
analysis-passes = Koliko ih je prije tebe reklo dalje
analysis-so-far = Dosad: { $actions }.
analysis-one-hand = Meštar vidi samo ove karte i pretpostavlja da nitko drugi nema akužu.
analysis-master = Što bi Meštar učinio
analysis-master-about = Meštar vidi samo ono što vidi { $name }.
analysis-taken = punti: { $points }
analysis-signal = Mot
analysis-turn = Na redu je { $name }
analysis-next = Slijedi: { $action }
analysis-first = Na početak
analysis-last = Na kraj
analysis-keep = Spremi: tako je bilo
analysis-drop = Natrag na odigrano
analysis-best = Najbolja igra s otvorenim kartama
analysis-solving = Računam…
analysis-proved = Ovo je točno: odavde nijedna strana ne može bolje. Akuže se ne broje.
analysis-partly-proved = Ovo je procjena: prve poteze igra Znalac, a ostatak je točan.
analysis-estimated = Ovo je procjena: tako Znalac odavde igra na svakom mjestu.
analysis-values = { $scale ->
    [charged] Broj ispod karte kaže koliko igrač na kraju piše.
    [paid] Broj ispod karte kaže koliko igrač na kraju dobiva ili plaća.
   *[taken] Broj ispod karte kaže koliko ta strana na kraju ima, od 11.
}
analysis-line = Ruku po ruku
analysis-try-it = Probaj ti
analysis-seat = Čije mjesto uzimaš
analysis-play-on = Igraj odavde
analysis-review = Pregledaj igru
analysis-review-about = Igra nije zapisana do kraja, pa dijeljenje za analizu dovršava Znalac.
analysis-edit = Promijeni karte
written-play = Igra
written-discard = odbacujem
written-take = uzimam
deal-too-long = Ovo je predugo za jedno dijeljenje: granica je { $most } znakova.
deal-no-cards = Ne nalazim ničije karte. Upiši svakog igrača u svoj redak, na primjer „Ana: 3d 2d Ac …”.
deal-word = „{ $word }” nije ni karta ni boja.
deal-unpaired = U retku „{ $line }” nekoj karti nedostaje boja, ili boji karta.
deal-ambiguous = U retku „{ $line }” jedno slovo može biti i karta i boja. Piši Q za konja ili boje punim imenom.
deal-twice = Jedna je karta upisana dvaput: { $card }.
deal-missing = { $count ->
    [1] Nedostaje: { $cards }.
   *[other] Nedostaju: { $cards }.
}
deal-count = { $name }: broj karata treba biti { $wanted }, a ne { $found }.
deal-not-in-pack = Ova se igra igra bez jedne od upisanih karata: { $card }.
deal-hands = Ova igra ima { $wanted } igrača, a u tekstu ih je { $found }. Upiši sve, sve osim zadnjega ili samo svoje karte.
deal-no-stock = Redoslijed maca je važan. Dodaj redak „Mac: …” s njegovih 20 karata odozgo ili upiši samo svoje karte.
deal-dealer = Djelitelj „{ $name }” nije među igračima.
deal-impossible = Na redu je { $name }, a ovo nije moguće: { $action }. { $why }
deal-unseen = Ovo se ne slaže s jedinim poznatim kartama ili traži i karte ostalih: { $action }.
deal-others-turn = Kad su poznate samo tvoje karte, zaustavi igru ondje gdje si ti na redu.
deal-record = Ovo izgleda kao kopirano dijeljenje, ali se ne može pročitati: { $cause }
why-not-held = Taj igrač ne drži { $card }.
why-follow = Traži se boja koju taj igrač ima ({ $suit }).
why-over = Dijeljenje je već gotovo.
why-signal = Motirati smije samo tko izlazi, i to ako pravila dopuštaju.
why-bid = To se sada ne može reći.
why-call = Ta se karta ne može zvati.
why-count = Broj karata mora biti { $count }.
why-exchange = Prvo ide zamjena: upiši „{ $word }” i karte.
why-auction = Prvo ide licitacija.
why-card = Ovdje treba karta.

## Daily deal and puzzles

daily = Izazov dana
daily-of = Izazov dana, { $date }
daily-about = { $date } Danas svi imaju iste karte, protiv Znalca. Broji se samo prvi pokušaj, a za niz je dovoljna jedna igra.
daily-finish = Pogledaj niz
daily-share = Trešeta, izazov dana { $date } { $results }. Dana zaredom: { $streak }.
points-made = { $scale ->
    [paid] saldo { $points }
    [charged] upisano { $points }
   *[taken] { $points } od 11
}
streak = Dana zaredom
streak-longest = Najduži niz
streak-of = Dana zaredom: { $count }
share = Podijeli
copy-result = Kopiraj ovaj redak
puzzles = Zadaci
puzzles-pitch = Nađi pravu kartu
puzzles-about = Završnice s otvorenim kartama. Jedna je karta očito najbolja, kako god drugi igrali.
puzzles-solved = Riješeno { $count } od { $all }
difficulty-easy = Lako
difficulty-medium = Srednje
difficulty-hard = Teško
puzzle-number = Zadatak { $number }
puzzle-goal = { $scale ->
    [paid] Nađi jedinu kartu koja ti osigurava saldo { $points }.
    [charged] Nađi jedinu kartu s kojom pišeš najviše { $points }, što god drugi igrali.
   *[taken] Nađi jedinu kartu koja ti osigurava { $points } od 11 punata.
}
puzzle-thirds = { $game ->
    [calabrasella] Punti
   *[other] Bele
} dosad: { $thirds }. Zadnja ruka donosi još { $last }.
puzzle-result = { $scale ->
    [paid] Ako odigraš { $card }, a drugi ne pogriješe, saldo je { $points }.
    [charged] Ako odigraš { $card }, u najgorem slučaju pišeš { $points }.
   *[taken] Ako odigraš { $card }, a drugi ne pogriješe, imaš { $points }.
}
next-puzzle = Sljedeći
watch = Pogledaj kraj

## History and statistics

history = Povijest
history-pitch = Sva dijeljenja, za pregled
history-about = Odaberi dijeljenje za pregled. Broj pokazuje koliko je dodalo tvom rezultatu.
history-empty = Ovdje će ostati svako dijeljenje koje završiš.
of-which-declared = { $points } od akuže
month = Mjesec
latest-games = Najnovije
unfinished-games = Nedovršene
all-games = Sve partije
history-no-match = Nema takvih partija.
history-unreadable = Ovaj preglednik ne dopušta čitanje povijesti.
past-games = Odigrane partije
more-games = Starije partije
imported = Uvezeno
won = Pobjeda
lost = Poraz
seed-is = Kod { $seed }
statistics = Statistika
rating = Tvoj rejting
rating-over-time = Tvoj rejting kroz vrijeme
rating-grading = Ocjenjujem zadnja dijeljenja…
rating-none = Odigraj jedno dijeljenje bez pomoći i dobit ćeš rejting.
rating-deals = Ocijenjenih dijeljenja: { $count }.
rating-about = Ocjenjuje tvoje odluke prema onome što se moglo znati, pa ga dobre karte ne dižu. Partije uz pomoć se ne broje.
work-on = Za vježbu: { $habit }
habit-cost = Grešaka: { $count }. Gubitak: { $points }.
practise = Vježbaj
take-lesson = Otvori lekciju
statistics-empty = Još nema takvih dijeljenja. Broje se samo partije jedne osobe protiv botova.
statistics-reviewed = Greške se broje u analiziranim dijeljenjima: { $count } od { $all }.
which-game = Igra
all-levels = Sve
games-won-assisted = Dobivene uz pomoć
deals-played = Odigrana dijeljenja
points-a-deal = { $scale ->
    [paid] Saldo po dijeljenju
    [charged] Upisano po dijeljenju
   *[taken] Punti po dijeljenju
}
sweeps-both-ways = Svih 11 punata: za i protiv
lost-a-deal = Punti izgubljeni greškama, po dijeljenju
win-rate = Dobivene partije (%)
fairness = Miješa li se pošteno?
fairness-about = Miješanje ovisi samo o slučajnom kodu, nikad o razini ili rezultatu. Ovo su trice, duje i asevi koji su ti došli u svim partijama.
fairness-rank = { $rank ->
    [r3] Trice
    [r2] Duje
   *[rA] Asevi
}
fairness-dealt = Tebi
fairness-chance = Očekivano
fairness-ordinary = Ništa neobično: uz pošteno miješanje zbroj je u ovom rasponu 19 od 20 puta.
fairness-unusual = Tvoj je zbroj izvan uobičajenog raspona. Uz pošteno miješanje to se dogodi otprilike jednom u 20 puta.
fairness-hands = Prebrojena dijeljenja: { $count }. Među njima preskočena kao slaba: { $skipped }.
fairness-seeds = Kod završene partije ponovno dijeli iste karte, na svakom uređaju:

## Lessons

welcome = Prvi put igraš trešetu?
welcome-about = Nauči kroz igru, u pet minuta.
lessons = Lekcije
lessons-about = Kratke lekcije za stolom, kojim god redom želiš. Svaka traje minutu ili dvije.
finished = Završeno
go-on = Dalje
next-lesson = Sljedeća lekcija
play-for-real = Zaigraj partiju
lesson-missed = Ne tako. { $advice }
lesson-group-basics = Osnove
lesson-group-games = Ostale igre
lesson-group-strategy = Strategija
lesson-pack = Karte
lesson-following = Poštovanje boje
lesson-points = Brojenje punata
lesson-declarations = Akuže
lesson-signals = Moti
lesson-widow = Calabrasella
lesson-terziglio = Terziglio
lesson-two-hands = Trešeta udvoje
lesson-traversone = Traversone
lesson-opening-lead = Prvo otvaranje
lesson-answering = Odgovor partneru
lesson-guarding = Čuvanje duje i asa
lesson-counting = Brojenje boje
lesson-last-trick = Zadnja ruka
lesson-bidding = Kada licitirati
lesson-about-pack = Četrdeset karata, neobičnim redom
lesson-about-following = Ruke i pomoć partneru
lesson-about-points = Bele i zadnja ruka
lesson-about-declarations = Punti za karte koje držiš
lesson-about-signals = Tučem, volo i strišo
lesson-about-widow = Licitacija i talon
lesson-about-terziglio = Licitacija i zvanje karte
lesson-about-two-hands = Peškanje iz maca
lesson-about-traversone = Tko manje uzme, dobiva
lesson-about-opening-lead = Koja boja i koja karta
lesson-about-answering = Tučem i prvo odbacivanje
lesson-about-guarding = Lišine koje vrijedi zadržati
lesson-about-counting = Znati što je još vani
lesson-about-last-trick = Tri završnice za pobjedu
lesson-about-bidding = Procijeni karte, četiri puta
step-pack-suits = Karata je četrdeset, u četiri boje: { $d }, { $c }, { $s } i { $b }. Ovo su četiri asa.
step-pack-order = Red je neobičan: trica, duja, as, figure, pa od 7 do 4. Svatko igra jednu kartu, a ruku nosi najjača u otvorenoj boji.
step-pack-three = As je jači od kralja, ali tvoja je trica jača od obojice. Odigraj je.
step-pack-four = Ruka je tvoja, pa ti otvaraš. Odigraj četvorku ({ $d }), najslabiju kartu, i gledaj kako gubi.
step-pack-two = Ruku zasad nosi as ({ $c }). Samo je jedna tvoja karta jača: koja?
step-pack-seven = Otvori sedmicom ({ $s }). Najjača je među lišinama, ali svaka je figura nosi.
step-pack-knave = Ruku zasad nosi sedmica ({ $b }). Uzmi je ti.
step-pack-done = Najteže je prošlo: trica, duja, as, kralj, { $knight }, { $knave }, 7, 6, 5, 4. Gumb gore desno pokazuje to u svakoj partiji.
step-following-partners = Partner ti sjedi nasuprot, a vaše se ruke broje zajedno.
step-following-must = Imaš otvorenu boju ({ $c }), pa je moraš igrati, iako ne možeš uzeti ruku.
step-following-void = Nemaš tu boju ({ $b }), pa igraš što želiš. Aduta nema: izgubila bi i tvoja trica. Baci 4, 5, 6 ili 7.
step-following-feed = Trica je izašla, pa partnerova duja sigurno nosi. Daj mu asa, najvredniju kartu.
step-following-win = Poštuj boju ({ $d }) kartom od koje nitko nema jaču.
step-following-done = Ruka je tvoja. Poštuj boju kad možeš; kad ne možeš, partneru daj punte, a drugima lišine.
step-points-values = As vrijedi jedan punat. Trica, duja ili figura vrijedi belu, trećinu punta. Ostale ne vrijede ništa.
step-points-behind = Ostale su tri ruke. Vi imate 10 bela, a oni 15.
step-points-ace = Uzmi ovu ruku asom. S njim kralj i { $knight } daju 5 bela.
step-points-keep = Zadnja ruka vrijedi cijeli punat. Duja je još vani: otvori četvorkom, a tricu čuvaj za kraj.
step-points-last = Sada uzmi zadnju ruku.
step-points-done = U belama je 19 prema 16. Višak bela propada, pa dobivate 6 prema 5. Da je trica išla prva, izgubili biste 5 prema 6.
step-declarations-napoletana = Trica, duja i as iste boje su napolitana, vrijedna 3 punta. Stol je akužaje umjesto tebe.
step-declarations-set = Tri asa, duje ili trice vrijede 3 punta, a sve četiri 4. Jedan ti as ({ $d }) vrijedi u obje akuže, pa imaš 6.
step-declarations-theirs = Akuža se pokazuje svima. Sljedeći igrač ima tri duje, za 3 punta.
step-declarations-cash = Napolitana znači i tri sigurne ruke. Otvori jednom od njezinih karata.
step-declarations-again = Odigraj još jednu i gledaj kako ta boja ({ $d }) izlazi.
step-declarations-long = Nitko više nema tu boju ({ $d }), pa nosi i lišina. Odigraj jednu.
step-declarations-done = Akuže se dodaju na 11 punata iz igre: ovdje 6 vama i 3 njima.
step-signals-words = Tko otvara, smije reći jednu od tri riječi, koju svi čuju. Slušaj partnera.
step-signals-answer = „Tučem”: partner traži tvoju najjaču kartu te boje. Odigraj je.
step-signals-volo = Sada vrati boju ({ $c }). To ti je zadnja, pa odaberi „Volo” i odigraj je.
step-signals-striscio = „Strišo” znači da partner ima još karata te boje ({ $s }). Uzmi ruku.
step-signals-knock = Imaš duju, asa i kralja ({ $d }), ali ne i tricu. Traži je: odaberi „Tučem” i otvori kraljem.
step-signals-reward = Partner je dao tricu i vratio boju. Sada ti je as siguran: odigraj ga.
step-signals-done = Tučem je zahtjev. Volo i strišo kažu što imaš, i tu se ne smije lagati.
step-widow-three = U calabraselli igra jedan protiv dvoje. Svatko ima dvanaest karata, a četiri ostaju pokrivene: talon.
step-widow-bid = Tko prvi kaže „Igram”, igra sam. S tri trice i dugom bojom, reci to.
step-widow-discard = Prije nego što vidiš talon, odbaci do četiri karte. Ove dvije ({ $b }) ne vrijede ništa: odaberi obje.
step-widow-take = Talon se pokazuje svima. Uzmi onoliko karata koliko je odbačeno: dvije najjače.
step-widow-aside = Četiri preostale karte idu onome tko uzme zadnju ruku.
step-widow-lead = Otvara igrač iza djelitelja, a to si ti. Odigraj kartu ({ $d }) od koje nitko nema jaču.
step-widow-done = Ovdje as i zadnja ruka vrijede po 3 punta, a trica, duja i figura po 1: ukupno 35. Uz 21 prema 14 solist dobiva 7 od svakoga.
step-terziglio-auction = U terzigliju igra jedan protiv dvoje. Svatko jednom kaže dalje ili nudi više: chiamo vrijedi 1, solo 2, a solissimo 4.
step-terziglio-bid = Dugoj ti boji fali najjača karta. Reci „Chiamo”, pa ćeš jednu smjeti zvati.
step-terziglio-call = Nitko ne nudi više. Zovi kartu koju nemaš, a tko je ima predaje ti je. Koja treba tvojoj dugoj boji?
step-terziglio-give = Imaš tricu, a i cijeli talon. Zauzvrat daj jednu otvorenu kartu: neku lišinu ({ $b }).
step-terziglio-discard = Odbaci četiri, koje idu uz zadnju ruku: preostale dvije lišine ({ $b }) i dvije najslabije ({ $s }).
step-terziglio-lead = Otvara igrač iza djelitelja, a to si ti. Odigraj kartu ({ $d }) od koje nitko nema jaču.
step-terziglio-done = Sa 6 od 11 punata naplaćuješ ulog od svakog protivnika; s manje ga plaćaš. Sve ruke ga udvostručuju.
step-two-hands-stock = Igra dvoje, svatko s deset karata. Ostalih dvadeset leži pokriveno: to je mac.
step-two-hands-follow = Boju moraš poštovati i dok ima maca. Uzmi kralja.
step-two-hands-drawn = Prvo peška tko je uzeo ruku, a obje se karte pokazuju. Tebi je došla trica ({ $d }), a protivniku as ({ $s }).
step-two-hands-hunt = Sada znaš gdje je taj as. Lovi ga: otvori kartom koja je jača od njega.
step-two-hands-again = Pala je samo lišina, i opet ste peškali. Pokušaj još jednom.
step-two-hands-done = As je morao pasti. Pamti što se peška: igra se dvadeset ruku, za uobičajenih 11 punata.
step-traversone-aim = Traversone je trešeta naopako. Nemaš partnera, a svaki punat koji uzmeš ide na tvoju štetu.
step-traversone-cheap = Ovu ruku moraš uzeti, ali u njoj su samo lišine. Iskoristi je da se riješiš najjače karte.
step-traversone-exit = Sada prepusti ruku. Odigraj svoju jedinu kartu u boji ({ $c }), pa ćeš se riješiti i nje.
step-traversone-duck = Ruku zasad nosi kralj. Ostani ispod njega, najjačom kartom koja još gubi.
step-traversone-dump = Nemaš tu boju ({ $c }), pa igraš što želiš. Pokloni kartu koja najviše vrijedi.
step-traversone-last = Čuvaj se zadnje ruke. Ostalima višak bela propada, a tko je uzme piše sve što fali do 11.
step-traversone-done = Pobjeđuje najmanji zbroj. Ali uzmeš li svih 11, pišeš 0, a ostali po 11.
step-opening-lead-long = Ti otvaraš dijeljenje, a o tuđim kartama ne znaš ništa. Čime otvaraš?
step-opening-lead-long-why = Otvori dugu boju, a ne onu s jednom kartom. Kreni malom: jake karte padaju, a tvoja trica i dalje vlada.
step-opening-lead-top = Novo dijeljenje. Dvije tvoje karte sigurno nose. Koja partneru govori više?
step-opening-lead-top-why = Otvaranje dujom pokazuje tricu, ili asa u dugoj boji. As je bio kod partnera, pa je znao da ga smije dati.
step-opening-lead-knock = Novo dijeljenje, s motima. Dugoj ti boji fali jedna jaka karta. Traži je visokom kartom, ali ne riskiraj asa.
step-opening-lead-done = Jača je bila samo trica. Partner ju je dao i vratio boju ({ $c }), pa su sada najjače u njoj tvoje.
step-answering-best = Partner je otvorio kraljem i rekao „Tučem”. Kralj zasad nosi. Što igraš?
step-answering-back = Tako je: najjaču kartu, makar i preko partnerove. Sada ti otvaraš. Čime?
step-answering-back-why = Boja se vraća ({ $d }). Partnerov je as prošao, a protivnici je više nemaju.
step-answering-ace = Novo dijeljenje, i opet „Tučem”. Ovaj put nemaš ni tricu ni duju. Što igraš?
step-answering-ace-why = Najjaču, makar to bio as. Tučem obećava tricu ili duju. Partner ima obje, pa je as prošao.
step-answering-discard = Novo dijeljenje. Partner nosi u boji koju više nemaš ({ $c }). Želiš da zatim otvori tvoju ({ $d }). Što bacaš?
step-answering-done = Prvom odbačenom kartom pokazuješ boju koju ne želiš. Partner ju je izbjegao i pogodio tvoju ({ $d }).
step-guarding-spare = Ruka je protivnička, a ti više nemaš tu boju ({ $d }). Bez koje karte možeš?
step-guarding-guard = Četvorka ({ $c }) ti je ostala, iako je najslabija, i evo trice. Što igraš?
step-guarding-two = Bez te četvorke duja bi ti pala pod tricu. Sada od nje nema jače: uzmi ruku.
step-guarding-two-why = Dok je trica vani, duji treba jedna mala karta koja je čuva. Bacaj iz druge boje.
step-guarding-spare-again = Novo dijeljenje. Opet nemaš otvorenu boju, a ovaj put držiš asa. Bez koje karte možeš?
step-guarding-first = Protivnik je otvorio tricom ({ $c }). Što igraš?
step-guarding-second = A sada ti i duja lovi asa. Što igraš?
step-guarding-done = Asa čuvaju dvije karte, jedna od trice i jedna od duje. Tvoj je preživio i sada je najjači u boji ({ $c }).
step-counting-draw = Boja ima deset karata, a ti ih držiš šest ({ $d }). Čime otvaraš da izvučeš ostale? Broji ih dok padaju.
step-counting-one-left = Vani su bile četiri, a sve troje je poštovalo boju. Je li već vrijeme za lišinu? Otvori.
step-counting-none-left = Ostala je bila jedna, i to as. Imaš li još koju kartu koja sigurno nosi? Odigraj je.
step-counting-long-why = Tvojih šest, pa tri, pa jedna: to je deset. Nitko više nema tu boju ({ $d }), pa sve tvoje nose.
step-counting-gone = Drugo dijeljenje, pred kraj. Ako ništa drugo, broji trice, duje i aseve. Ovi su izašli: zapamti ih.
step-counting-best = Samo jedna tvoja karta sigurno nosi. Koja? Otvori njome.
step-counting-done = Kralj: trica, duja i as te boje ({ $b }) već su izašli. Tvoj as ({ $c }) samo izgleda jače: njegova trica i duja još su vani.
step-last-trick-lead = Ostale su dvije ruke. Vani su kralj ({ $c }) i pet karata druge boje ({ $s }). Čime otvaraš?
step-last-trick-take = Ruka je namjerno prepuštena, a tko ju je uzeo morao je otvoriti tvoju boju ({ $s }). Uzmi zadnju.
step-last-trick-lead-why = Dobivate 6 prema 5. Da je trica išla prva, izgubili biste 5 prema 6: zadnja ruka vrijedi cijeli punat.
step-last-trick-duck = Druga završnica. Vani je još jedna karta te boje ({ $b }), a može biti samo kod onoga tko je otvorio. Što igraš?
step-last-trick-duck-why = Ruku ne moraš uzeti. Sada tvoja trica nosi kralja i zadnju ruku: punat više nego da je išla odmah.
step-last-trick-throw = Još jedna. Nemaš otvorenu boju, a sve tri karte vani iste su boje ({ $c }) i slabije od tvoje. Što bacaš?
step-last-trick-take-again = Ni trica ne nosi ništa ako nitko ne može otvoriti njezinu boju. Uzmi zadnju ruku.
step-last-trick-done = Imate 6 punata, a sa sačuvanom tricom imali biste 4. Pred kraj se pitaj koja će se boja otvoriti zadnja.
step-bidding-rich = Calabrasella. Držiš 18 od 35 punata. Igraš li, ili kažeš dalje?
step-bidding-rich-why = Dalje. Bez trice i duje nemaš nijednu sigurnu ruku, pa bi tvoji punti otišli protivnicima.
step-bidding-long = Novo dijeljenje. Sada držiš samo 5 punata. Igraš li, ili kažeš dalje?
step-bidding-long-why = Igraš. Broji ruke, a ne punte: sedam karata u boji ({ $d }) s tricom i dujom, i još dvije trice da opet dođeš na red.
step-bidding-gap = Sada terziglio, gdje chiamo vrijedi 1, solo 2, a solissimo 4. Što kažeš s ovim kartama?
step-bidding-gap-why = Chiamo je za dobru boju s jednom rupom. Zoveš li duju ({ $c }), imaš ih sedam, s četiri najjače.
step-bidding-strong = Još jedno dijeljenje terziglija. Što kažeš?
step-bidding-done = Solo, za dvostruki ulog. Uz šest sigurnih karata ne trebaš zvati, a talon ti daje da odbaciš slabu boju ({ $b }).

## With friends

friends = S prijateljima
friends-pitch = Svatko na svom mobitelu
friends-about = Otvori stol i pošalji poveznicu. Nikome ne treba račun, a na prazna mjesta sjedaju botovi.
your-name = Tvoje ime
bots-pace-stake = Botovi, brzina i ulog
open-table = Otvori stol
finding-relays = Spajanje…
no-randomness = Ovaj preglednik ne može stvoriti tajne ključeve potrebne za stol.
invite = Pozovi prijatelje
invite-about = Tko ima poveznicu, može sjesti na slobodno mjesto. Kad je pošalješ, vrati se ovamo.
invite-again = Poveznica vraća svakoga na njegovo mjesto, u istom pregledniku kao prvi put.
invite-message = Igra se { $game }: dolaziš?
send-link = Pošalji poveznicu
copy-invite = Kopiraj poveznicu
show-qr = Prikaži QR kod
qr-label = Pozivnica kao QR kod
invited = Imaš pozivnicu za igru: { $game }
invited-by = { $name } te zove na partiju: { $game }
join = Sjedni za stol
join-relays = Ulaskom se spajaš na ove releje, koji prenose šifrirane poruke stola: { $relays }
bad-invitation = Ova se pozivnica ne može otvoriti
invitation-cut-off = Poveznica je odrezana. Zatraži je ponovno i otvori je cijelu.
invitation-broken = Poveznica se putem oštetila. Zatraži je ponovno.
invitation-newer = Dolazi iz novije inačice igre. Ažuriraj ili ponovno učitaj stranicu pa je opet otvori.
the-host = Domaćin
is-host = Domaćin
is-away = Nije tu
has-left = Više nije za stolom
has-stand-in = Igra bot
is-awaited = Čeka se potez
seat-free = Ako nitko ne dođe
move-seat = Premjesti na sljedeće mjesto: { $name }
remove-guest = Makni od stola: { $name }
stand-in = Neka igra bot
give-back = Vrati mjesto
guest-away = { $name } se ne javlja.
guest-back = { $name } je tu.
bot-has-your-seat = Umjesto tebe igra bot. { $name } ti može vratiti mjesto.
waiting-for-guests = Još nema nikoga.
start-when-ready = Podijeli kad svi stignu.
waiting-for-start = Imaš mjesto. { $name } će pokrenuti partiju.
shuffling = Svaki mobitel miješa karte. Čeka se: { $names }.
waiting-for = Čeka se: { $names }
waiting-for-away = Čeka se: { $names }. Još nema odgovora
wants-another = Za još jednu: { $names }
host-away = Partiju vodi { $name } i ne javlja se. Ništa nije izgubljeno.
host-silent = { $name } se još ne javlja. Dobit ćeš mjesto kad se vrati za stol, ako stol nije zatvoren.
asking-for-seat = Traži se mjesto. Čeka se: { $name }…
host-suspect = Jedna partija za ovim stolom nije prošla provjeru miješanja.
table-full = Ovaj je stol pun.
table-begun = Za ovim se stolom već igra, a na slobodna su mjesta sjeli botovi.
table-removed = Domaćin te maknuo od ovog stola.
table-left = Više nisi za ovim stolom.
table-ended = Ovaj je stol zatvoren.
table-outdated = Domaćin ima noviju inačicu igre. Ažuriraj ili ponovno učitaj stranicu.
table-missing = Ovaj preglednik nije za tim stolom. Za ulazak zatraži poveznicu s pozivnicom.
table-elsewhere = Ovaj je stol sada otvoren u drugoj kartici.
play-here = Igraj ovdje
return-to-table = Natrag za stol
friends-playing = Tvoji prijatelji igraju.
close-table = Zatvori stol
close-table-about = Time stol i serija završavaju za sve. Odigrana dijeljenja idu u povijest. Za stanku samo napusti stranicu: stol čeka.
leave-table = Napusti stol
leave-table-about = Na tvoje mjesto sjeda bot. Za stanku samo napusti stranicu: mjesto te čeka.
friends-sheet = Poruke i igrači
mute = Utišaj stol
mute-about = Skriva ove poruke. Licitacija, akuže i moti ostaju.
phrase-hello = Bog!
phrase-well-played = Odličan potez!
phrase-thanks = Hvala!
phrase-sorry = Oprosti!
phrase-what-luck = Koja sreća!
phrase-one-moment = Samo trenutak
phrase-your-turn = Ti si na redu!
phrase-good-game = Dobra partija!
pack-check-fair = Pošteno miješanje: i ovaj je uređaj miješao, a svako se dijeljenje slaže.
pack-check-unshared = Svako dijeljenje proizlazi iz miješanja, ali ovaj uređaj nije bio tu i nije miješao.
pack-check-stacked = Karte nisu iz dogovorenog miješanja: domaćinov ih je uređaj namjestio. Partija se ne sprema.
pack-check-withheld = Domaćinov uređaj nije otkrio miješanje pa se dijeljenja ne mogu provjeriti. Partija se ne sprema.
review-any-deal = Odaberi dijeljenje za pregled.
relays = Releji
relays-pitch = Kako se mobiteli prijatelja povezuju
relays-about = Relej je poslužitelj koji prenosi poruke između mobitela. Ne može ih čitati, a dovoljno je da jedan radi.
relays-working = Releji koji rade: { $count } od { $all }
own-relays = Tvoji releji
own-relays-about = Jedna adresa po retku, najviše { $most }. Zamjenjuju uobičajene za stolove koje ti otvoriš.
relay-unreadable = „{ $value }” nije adresa releja. Primjer: wss://relay.example.org.
relays-too-many = Stol može koristiti najviše { $most } releja.
no-relays = Popis releja ove stranice nedostaje ili se ne može pročitati. Dodaj svoj relej.
connection = Veza
test-connection = Provjeri vezu
test-connection-about = Provjera svakom releju šalje jednu poruku i čeka da se vrati.
test-passed = Odavde možeš igrati s prijateljima.
relay-untried = Provjera…
relay-live = Radi
relay-trouble-unreachable = Nedostupan
relay-trouble-forbidden = Preglednik odbija ovu adresu. Sigurna stranica traži wss://
relay-trouble-silent = Prima poruke, ali ih ne prenosi
relay-trouble-busy = Traži da usporimo
relay-trouble-blocked = Ne prima ovu igru ili služi samo svojim članovima
relay-trouble-clock = Javlja da sat ovog uređaja nije točan
relay-trouble-refused = Odbija naše poruke
offline-unreachable = Nijedan relej nije dostupan. Provjeri vezu ovog uređaja.
offline-clock = Čini se da sat ovog uređaja nije točan. Uključi automatski datum i vrijeme.
offline-busy = Releji traže da usporimo. Pričekaj trenutak.
offline-forbidden = Preglednik odbija adrese ovih releja. Sigurna stranica traži wss://
offline-refused = Releji se javljaju, ali nijedan ne prenosi naše poruke.
