### Italiano. See docs/languages.md.

## Games

game-tressette = Tressette
game-calabrasella = Calabrasella
game-terziglio = Terziglio
game-tressette-due = Tressette in due
game-traversone = Traversone
pitch-tressette = Il classico: in quattro, a coppie
pitch-calabrasella = In tre, uno contro due
pitch-terziglio = In tre, con l’asta
pitch-tressette-due = Testa a testa, col tallone
pitch-traversone = A perdere: vince chi fa meno punti

## Cards

suit-neapolitan-d = denari
suit-neapolitan-c = coppe
suit-neapolitan-s = spade
suit-neapolitan-b = bastoni
suit-triestine-d = denari
suit-triestine-c = coppe
suit-triestine-s = spade
suit-triestine-b = bastoni
suit-french-d = quadri
suit-french-c = cuori
suit-french-s = picche
suit-french-b = fiori
rank = { $rank ->
    [r3] tre
    [r2] due
    [rA] asso
    [rK] re
    [rQ] { $pack ->
        [french] donna
       *[neapolitan] cavallo
    }
    [rJ] fante
    [r7] sette
    [r6] sei
    [r5] cinque
   *[r4] quattro
}
of-suit-neapolitan-d = di denari
of-suit-neapolitan-c = di coppe
of-suit-neapolitan-s = di spade
of-suit-neapolitan-b = di bastoni
of-suit-triestine-d = di denari
of-suit-triestine-c = di coppe
of-suit-triestine-s = di spade
of-suit-triestine-b = di bastoni
of-suit-french-d = di quadri
of-suit-french-c = di cuori
of-suit-french-s = di picche
of-suit-french-b = di fiori
card = { $rank } { $of_suit }
the-card = { $rank ->
    [r3] il tre
    [r2] il due
    [rA] l’asso
    [rK] il re
    [rQ] { $pack ->
        [french] la donna
       *[neapolitan] il cavallo
    }
    [rJ] il fante
    [r7] il sette
    [r6] il sei
    [r5] il cinque
   *[r4] il quattro
} { $of_suit }
meld-napoletana = Napoletana a { $suit }
meld-set = { $count ->
    [3] Tre
   *[4] Quattro
} { $rank ->
    [r3] tre
    [r2] due
   *[rA] assi
}
meld-lacking = { $set }, meno { $suit }

## People

you = Tu
us = Noi
them = Loro
pair = { $first } e { $second }
player-number = Giocatore { $number }
# A bot takes the first of its names that nobody else at the table has.
bot-name-0 = Rosa, Nina, Ada, Tina, Gina
bot-name-1 = Ciro, Nino, Tano, Gigi, Mimmo
bot-name-2 = Lucia, Lina, Pina, Rita, Dora
bot-name-3 = Peppe, Vito, Nando, Lello, Rocco
bot-name-4 = Carmela, Titina, Nunzia, Assunta, Vera
role-partner = Con te
role-soloist = Solista
dealer = Mazziere
dealer-mark = M
level-beginner = Principiante
level-club = Da circolo
level-expert = Esperto
level-master = Maestro
level-about-beginner = Gioca semplice e ricorda poco.
level-about-club = Conta le carte e rispetta le convenzioni.
level-about-expert = Gioca d’istinto, e calcola le ultime prese.
level-about-master = Capisce che carte hai da come giochi, e calcola in anticipo.

## Words said at the table, with their meanings

word-pass = Passo
word-play = Gioco
word-chiamo = Chiamo
word-solo = Solo
word-solissimo = Solissimo
word-dividete = Dividete
word-scegliete = Scegliete
word-monte = A monte
word-busso = Busso
word-volo = Volo
word-striscio = Striscio
word-declare = Accuso
meaning-pass = Non gioco
meaning-play = Contro due
meaning-chiamo = Una carta
meaning-solo = Col monte
meaning-solissimo = Senza monte
meaning-dividete = Metà a testa
meaning-scegliete = Monte scoperto
meaning-monte = Si ridanno le carte
meaning-busso = La migliore!
meaning-volo = È l’ultima
meaning-striscio = Ne ho ancora
meaning-declare = { $points } punti
with-stake = { $meaning } · posta{ "\u00A0" }{ $stake }
sweep-cappotto = Cappotto
sweep-cappottone = Cappottone
sweep-stramazzo = Stramazzo
sweep-stramazzone = Stramazzone
sweep-about-cappotto = Tutte le prese, nessuna agli avversari
sweep-about-cappottone = Tutte le prese a un solo giocatore
sweep-about-stramazzo = Tutti gli 11 punti senza tutte le prese
sweep-about-stramazzone = Tutti gli 11 punti a un solo giocatore, senza tutte le prese
sweep-games = { $what }: chiude la partita e ne vale { $count }.
sweep-stake = { $what }: { $count } volte la posta.
sweep-charged = Uno solo ha preso tutti gli 11 punti: ne segnano 11 gli altri.
