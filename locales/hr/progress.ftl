## Daily deal and puzzles

daily = Izazov dana
daily-of = Izazov dana, { $date }
daily-about = { $date } Danas svi imaju iste karte, protiv Znalca. Broji se samo prvi pokušaj, a za niz je dovoljna jedna igra.
daily-late = Ovo su izazovi prošlih dana. Možeš ih dovršiti, ali više se ne broje u niz.
daily-finish = Pogledaj niz
daily-share = Trešeta, izazov dana { $date }
points-made = { $result ->
    [wins] dobitak { $points }
    [pays] gubitak { $points }
    [even] na nuli
    [charged] upisano { $points }
   *[taken] osvojeno { $points }
}
streak = Dana zaredom
streak-longest = Najduži niz
streak-of = Dana zaredom: { $count }
share = Podijeli
copy-result = Kopiraj rezultat
puzzles = Zadaci
puzzles-pitch = Sljedeći, po tvojoj mjeri
difficulty-easy = Lako
difficulty-medium = Srednje
difficulty-hard = Teško
puzzle-number = Zadatak { $number }
puzzle-goal = { $result ->
    [wins] Nađi jedinu kartu s kojom sigurno dobivaš { $points ->
        [one] { $points } punat
        [few] { $points } punta
       *[other] { $points } punata
    }.
    [pays] Nađi jedinu kartu s kojom plaćaš najviše { $points ->
        [one] { $points } punat
        [few] { $points } punta
       *[other] { $points } punata
    }.
    [charged] Nađi jedinu kartu s kojom pišeš najviše { $points }, što god drugi igrali.
   *[taken] Nađi jedinu kartu koja ti osigurava { $points } od 11 punata.
}
puzzle-thirds = { $game ->
    [calabrasella] Dosad uzeto: { $thirds } od 35
   *[other] Bele dosad: { $thirds }
}. Zadnja ruka donosi još { $last }.
puzzle-result = { $result ->
    [wins] Ako odigraš { $card }, a drugi ne pogriješe, dobivaš { $points }.
    [pays] Ako odigraš { $card }, a drugi ne pogriješe, plaćaš { $points }.
    [charged] Ako odigraš { $card }, u najgorem slučaju pišeš { $points }.
   *[taken] Ako odigraš { $card }, a drugi ne pogriješe, imaš { $points }.
}
next-puzzle = Sljedeći
watch = Pogledaj kraj
next-trick = Sljedeća ruka

## History and statistics

history = Povijest
history-pitch = Tvoja dijeljenja i tvoj rejting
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
fairness-seeds = Završena partija ima kod koji na svakom uređaju dijeli iste karte:
rating-wanted = Još { $count ->
    [one] jedno dijeljenje
   *[other] { $count } dijeljenja
} bez pomoći i dobit ćeš rejting.
par-playing = Sve četiri razine igraju iste karte…
par = Norma je { $par }: { $standing ->
    [level] pogođena
    [better] nadmašena za { $by }
   *[worse] promašena za { $by }
}.
