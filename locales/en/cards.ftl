### English. See docs/languages.md.
### A text about one player gets $name, and $you, which is "yes" for the only human at the table.

## Games

game-tressette = Tressette
game-calabrasella = Calabrasella
game-terziglio = Terziglio
game-tressette-due = Tressette for two
game-traversone = Traversone
pitch-tressette = The classic: four players, in pairs
pitch-calabrasella = Three players, one against two
pitch-terziglio = Three players and an auction
pitch-tressette-due = Head to head, with a stock
pitch-traversone = Tressette to lose: avoid the points

## Cards

suit-neapolitan-d = coins
suit-neapolitan-c = cups
suit-neapolitan-s = swords
suit-neapolitan-b = clubs
suit-triestine-d = coins
suit-triestine-c = cups
suit-triestine-s = swords
suit-triestine-b = batons
suit-french-d = diamonds
suit-french-c = hearts
suit-french-s = spades
suit-french-b = clubs
rank = { $rank ->
    [r3] three
    [r2] two
    [rA] ace
    [rK] king
    [rQ] { $pack ->
        [french] queen
       *[neapolitan] knight
    }
    [rJ] { $pack ->
        [french] jack
       *[neapolitan] knave
    }
    [r7] seven
    [r6] six
    [r5] five
   *[r4] four
}
of-suit-neapolitan-d = of coins
of-suit-neapolitan-c = of cups
of-suit-neapolitan-s = of swords
of-suit-neapolitan-b = of clubs
of-suit-triestine-d = of coins
of-suit-triestine-c = of cups
of-suit-triestine-s = of swords
of-suit-triestine-b = of batons
of-suit-french-d = of diamonds
of-suit-french-c = of hearts
of-suit-french-s = of spades
of-suit-french-b = of clubs
card = { $rank } { $of_suit }
the-card = { $rank ->
    [r3] the three
    [r2] the two
    [rA] the ace
    [rK] the king
    [rQ] { $pack ->
        [french] the queen
       *[neapolitan] the knight
    }
    [rJ] { $pack ->
        [french] the jack
       *[neapolitan] the knave
    }
    [r7] the seven
    [r6] the six
    [r5] the five
   *[r4] the four
} { $of_suit }
meld-napoletana = Napoletana in { $suit }
meld-set = { $count ->
    [3] Three
   *[4] Four
} { $rank ->
    [r3] 3s
    [r2] 2s
   *[rA] aces
}
meld-lacking = { $set }, without { $suit }

## People

you = You
us = Us
them = Them
pair = { $first } and { $second }
player-number = Player { $number }
# A bot takes the first of its names that nobody else at the table has.
bot-name-0 = Rosa, Nina, Ada, Tina, Gina
bot-name-1 = Ciro, Nino, Tano, Gigi, Mimmo
bot-name-2 = Lucia, Lina, Pina, Rita, Dora
bot-name-3 = Peppe, Vito, Nando, Lello, Rocco
bot-name-4 = Carmela, Titina, Nunzia, Assunta, Vera
role-partner = Partner
role-soloist = Soloist
dealer = Dealer
dealer-mark = D
level-beginner = Beginner
level-club = Club player
level-expert = Expert
level-master = Master
level-about-beginner = Plays simply and remembers little.
level-about-club = Counts the cards and follows the conventions.
level-about-expert = Plays by instinct, and counts out the last tricks.
level-about-master = Works out your cards from your play, and looks ahead.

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
meaning-pass = I pass
meaning-play = I play alone
meaning-chiamo = I call a card
meaning-solo = Widow only
meaning-solissimo = No widow
meaning-dividete = Split the widow
meaning-scegliete = Pick from it
meaning-monte = Deal again
meaning-busso = Play your best
meaning-volo = My last one
meaning-striscio = I have more
meaning-declare = I declare { $points }
with-stake = { $meaning } · stake{ "\u00A0" }{ $stake }
sweep-cappotto = Cappotto
sweep-cappottone = Cappottone
sweep-stramazzo = Stramazzo
sweep-stramazzone = Stramazzone
sweep-about-cappotto = Every trick to one side
sweep-about-cappottone = Every trick to one player
sweep-about-stramazzo = All 11 points without every trick
sweep-about-stramazzone = All 11 points to one player, without every trick
sweep-games = { $what }: the game is won at once, and counts as { $count }.
sweep-stake = { $what }: { $count } times the stake.
sweep-charged = One player took all 11 points, so everybody else is charged 11.
