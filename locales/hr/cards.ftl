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
# A bot takes the first of its names that nobody else at the table has.
bot-name-0 = Kate, Luce, Nevena, Dobrila, Jaka
bot-name-1 = Šime, Roko, Duje, Jure, Bepo
bot-name-2 = Mare, Anka, Tonka, Vinka, Perina
bot-name-3 = Frane, Stipe, Mate, Vice, Toni
bot-name-4 = Karmela, Jube, Bepina, Franka, Lucija
role-partner = S tobom
role-soloist = Solist
dealer = Djelitelj
dealer-mark = D
level-beginner = Početnik
level-club = Klupski
level-expert = Znalac
level-master = Meštar
level-about-beginner = Igra jednostavno i malo pamti.
level-about-club = Broji karte i drži se dogovora.
level-about-expert = Igra po osjećaju, a zadnje ruke izračuna.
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
