## Daily deal and puzzles

daily = Sfida del giorno
daily-of = Sfida del { $date }
daily-about = { $date }. Oggi tutti hanno le stesse carte, contro l’Esperto. Conta solo il primo tentativo, e basta un gioco qualsiasi per non saltare il giorno.
daily-late = Queste sono sfide dei giorni scorsi. Puoi ancora finirle, ma non allungano più la tua serie.
daily-finish = La tua serie
daily-share = Tressette, sfida del { $date }
points-made = { $result ->
    [wins] vinco { $points }
    [pays] pago { $points }
    [even] in pari
    [charged] punti presi { $points }
   *[taken] segno { $points }
}
streak = Giorni di fila
streak-longest = Record di giorni
streak-of = Giorni di fila: { $count }
share = Condividi
copy-result = Copia il risultato
puzzles = Problemi
puzzles-pitch = Il prossimo, alla tua portata
difficulty-easy = Facile
difficulty-medium = Medio
difficulty-hard = Difficile
puzzle-number = Problema { $number }
puzzle-goal = { $result ->
    [wins] Trova l’unica carta con cui vinci di sicuro { $points ->
        [one] un punto
       *[other] { $points } punti
    }.
    [pays] Trova l’unica carta con cui non paghi più di { $points ->
        [one] un punto
       *[other] { $points } punti
    }.
    [charged] Trova l’unica carta con cui non prendi più di { $points }, comunque giochino gli altri.
   *[taken] Trova l’unica carta che ti assicura { $points } degli 11 punti.
}
puzzle-thirds = { $game ->
    [calabrasella] Già presi: { $thirds } su 35
   *[other] Terzi già presi: { $thirds }
}. L’ultima presa ne vale { $last }.
puzzle-result = { $result ->
    [wins] Se gli altri non sbagliano, con { $card } vinci { $points }.
    [pays] Se gli altri non sbagliano, con { $card } paghi { $points }.
    [charged] Nel caso peggiore, con { $card } prendi { $points }.
   *[taken] Se gli altri non sbagliano, con { $card } fai { $points }.
}
next-puzzle = Un altro
watch = Guarda il finale
next-trick = Prossima presa

## History and statistics

history = Archivio
history-pitch = Le tue smazzate e il tuo livello
history-about = Scegli una smazzata per rivederla. Il numero è quanto ha aggiunto al tuo punteggio.
history-empty = Qui resterà ogni smazzata che finisci.
of-which-declared = { $points } di accusi
month = Mese
latest-games = Più recenti
unfinished-games = In sospeso
all-games = Tutte le partite
history-no-match = Non ci sono partite di questo tipo.
history-unreadable = Questo browser non lascia leggere l’archivio.
past-games = Partite giocate
more-games = Partite precedenti
imported = Importata
won = Vinta
lost = Persa
seed-is = Codice { $seed }
statistics = Statistiche
rating = Il tuo livello
rating-over-time = Il tuo livello nel tempo
rating-grading = Valuto le tue ultime smazzate…
rating-deals = { $count ->
    [one] Dalla tua ultima smazzata.
   *[other] Dalle tue ultime { $count } smazzate.
}
rating-about = Valuta le tue scelte a carte coperte: le belle carte non lo alzano. Le partite con aiuti non contano.
work-on = Da migliorare: { $habit }
habit-cost = { $count ->
    [one] Un errore: ti è costato { $points }.
   *[other] { $count } errori: ti sono costati { $points }.
}
practise = Riprova
take-lesson = Vai alla lezione
statistics-empty = Ancora nessuna smazzata di questo tipo. Contano solo le partite di una persona contro i bot.
statistics-reviewed = Gli errori si contano nelle smazzate che hai analizzato: { $count } su { $all }.
which-game = Gioco
all-levels = Tutti
games-won-assisted = Vinte con aiuti
deals-played = Smazzate giocate
points-a-deal = { $scale ->
    [paid] Saldo a smazzata
    [charged] Punti presi a smazzata
   *[taken] Punti a smazzata
}
sweeps-both-ways = Cappotti e stramazzi fatti e subiti
lost-a-deal = Punti persi per errori, a smazzata
win-rate = Partite vinte (%)
fairness = Il mazzo è truccato?
fairness-about = No: la mescolata dipende solo da un codice casuale, mai dal livello o dal punteggio. Ecco i pezzi che hai ricevuto in tutte le partite.
fairness-rank = { $rank ->
    [r3] Tre
    [r2] Due
   *[rA] Assi
}
fairness-dealt = A te
fairness-chance = Attesi
fairness-ordinary = Tutto normale: con un mazzo regolare il totale cade in questo intervallo 19 volte su 20.
fairness-unusual = Il tuo totale è fuori dal solito. Con un mazzo regolare capita circa una volta su 20.
fairness-hands = Mani contate: { $count }, comprese quelle saltate perché fiacche: { $skipped }.
fairness-seeds = Il codice di una partita finita ridà le stesse carte, su ogni dispositivo:
rating-wanted = Ancora { $count ->
    [one] una smazzata
   *[other] { $count } smazzate
} senza aiuti, e avrai un livello.
par-playing = I quattro livelli stanno giocando le stesse carte…
par = Il par è { $par }: { $standing ->
    [level] raggiunto
    [better] battuto di { $by }
   *[worse] mancato di { $by }
}.
