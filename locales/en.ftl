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
of-suit-french-d = of diamonds
of-suit-french-c = of hearts
of-suit-french-s = of spades
of-suit-french-b = of clubs
card = { $rank } { $of_suit }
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
bot-name-0 = Rosa
bot-name-1 = Ciro
bot-name-2 = Lucia
bot-name-3 = Peppe
partner = Partner
soloist = Soloist
dealer = Dealer
dealer-mark = D
level-beginner = Beginner
level-club = Club
level-expert = Expert
level-master = Master
level-about-beginner = Plays simply and remembers little.
level-about-club = Counts the cards and follows the conventions.
level-about-expert = Plays by instinct, learned from a great many deals.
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
with-stake = { $meaning } · { $stake }
sweep-cappotto = Cappotto
sweep-cappottone = Cappottone
sweep-stramazzo = Stramazzo
sweep-stramazzone = Stramazzone
sweep-about-cappotto = Every trick to one side
sweep-about-cappottone = Every trick to one player
sweep-about-stramazzo = All 11 points without every trick
sweep-about-stramazzone = All 11 points to one player, without every trick
sweep-games = { $what }: it wins at once, and counts as { $count } games.
sweep-stake = { $what }: { $count } times the stake.
sweep-charged = One player took all 11, so everyone else is charged them.

## The table

menu = Menu
your-hand = Your hand
trick = The trick
last-trick = Last trick
notes = Said and shown
card-order = Card order and values
widow = Widow
stock = Stock
aside = Set aside
called = Called
drew = Drew
cards-held = { $count ->
    [one] One card
   *[other] { $count } cards
}
cards-to-call = Cards to call
declared-points = Accuso { $points }
note-tricks = Tricks won: { $count }
note-gave = Gave back
note-took = Took
note-discarded = Discarded { $count }
goal-reach = to { $target }
goal-avoid = limit { $limit }
goal-deals = deal { $deal } of { $deals }
signal-offer = A word with your lead?
reveal = I am { $name }: show my cards
skip-dull = Skip dull deals
skip-dull-count = Throws in, unseen, deals where nobody is near a bid. Skipped: { $count }
confirm-call = Call it
confirm-give = Give it
confirm-discard = { $count ->
    [0] Discard nothing
   *[other] Discard { $count }
}
confirm-discard-of = Discard { $count }/{ $max }
confirm-take = { $count ->
    [0] Take nothing
   *[other] Take { $count }
}
confirm-take-of = Take { $count }/{ $max }

prompt-lead = Your lead: play any card.
prompt-follow = Your turn: follow in { $suit }.
prompt-void = Your turn: you have no { $suit }, so play any card.
prompt-tap-again = Tap the { $card } again to play it.
prompt-redeal = Your hand is poor enough to ask for a new deal.
prompt-bid = Will you play alone against the other two?
prompt-raise = Stay at solissimo, or raise by giving them the widow?
prompt-call = Call a card: its holder must hand it over.
prompt-give = Choose a card to give back to { $name }.
prompt-give-open = Choose a card to give back to { $name }, face up.
prompt-discard-any = Discard up to { $max } cards. You will take as many from the widow.
prompt-discard = { $count ->
    [one] Choose one card to discard.
   *[other] Choose { $count } cards to discard.
}
prompt-take-any = Take any of the widow. You will discard as many.
prompt-take = { $count ->
    [0] You discarded nothing, so the widow is only shown.
    [one] Take one card from the widow.
   *[other] Take { $count } cards from the widow.
}
prompt-curtain = Pass the device to { $name }.
prompt-waiting = Next: { $name }
prompt-waiting-led = Led: { $suit }. Next: { $name }
refuse-follow = You hold { $suit }, so you must follow suit.
refuse-signal = { $signal ->
    [volo] { $word } goes only with your last card of a suit.
   *[striscio] { $word } needs another card of that suit.
}
refuse-count = No more than { $max }: put one back first.
refuse-call = Call one of the cards on the table.
refuse-widow = Choose from the widow.
refuse-bid-first = First make your bid.
refuse-wait = That cannot be done now.

tell-deals = { $you ->
    [yes] You deal.
   *[no] { $name } deals.
}
tell-plays = { $you ->
    [yes] You play
   *[no] { $name } plays
} the { $card }.
tell-says = { $name }: “{ $word }” ({ $meaning }).
tell-takes-trick = { $you ->
    [yes] You take
   *[no] { $name } takes
} the trick.
tell-declares = { $you ->
    [yes] You declare
   *[no] { $name } declares
} { $points }: { $melds }.
tell-calls = { $you ->
    [yes] You call
   *[no] { $name } calls
} the { $card }.
tell-hands-over = { $you ->
    [yes] You hand
   *[no] { $name } hands
} it over.
tell-in-widow = It is in the widow.
tell-gives = { $you ->
    [yes] You give
   *[no] { $name } gives
} back the { $card }.
tell-gives-hidden = { $you ->
    [yes] You give
   *[no] { $name } gives
} a card back.
tell-discards = { $you ->
    [yes] You discard
   *[no] { $name } discards
} { $count ->
    [0] nothing
    [one] one card
   *[other] { $count } cards
}.
tell-takes = { $you ->
    [yes] You take
   *[no] { $name } takes
}: { $cards }.
tell-takes-none = { $you ->
    [yes] You take
   *[no] { $name } takes
} nothing.
tell-draws = { $you ->
    [yes] You draw
   *[no] { $name } draws
} the { $card }.
tell-widow = The widow: { $cards }.
tell-thrown-in = Everybody passes.

## Results

result = Result
score = Score
score-sheet = Score sheet
series = Series
total = Total
deal-number = Deal { $number }
games-won = Games won
owes = To pay, { $name }: { $count } × { $stake }
game-won = { $count ->
    [one] You win the game!
   *[other] You and your partner win!
}
game-won-by = { $count ->
    [one] { $names } wins the game
   *[other] { $names } win the game
}
soloist-wins = { $you ->
    [yes] You win alone
   *[no] { $name } wins alone
}
soloist-loses = { $you ->
    [yes] The defenders beat you
   *[no] The defenders beat { $name }
}
called-out = Called out: the target was reached before the last trick.
sum-aces = Aces
sum-aces-hint = 3 thirds each
sum-figures = Figures
sum-figures-hint = 3s, 2s, courts: 1 each
sum-last-trick = Last trick
sum-aside = Set aside
sum-aside-hint = widow and discards
sum-thirds = Thirds
sum-points = Points
sum-points-hint = 3 thirds make one
sum-declared = Declarations
sum-deal = This deal
sum-payment = Payment
counting-tressette = Partners pool their thirds, and any left over are dropped.
counting-calabrasella = Each defender pays the soloist the difference in thirds, or is paid it.
counting-terziglio = Thirds left over are dropped. The soloist needs 6 points.
counting-tressette-due = Thirds left over are dropped.
counting-traversone = Thirds left over are dropped, but the last trick’s winner is charged whatever remains of the 11.
all-hands = All the hands, as dealt
seed = Seed { $seed }, shuffle { $shuffle }. A seed always deals the same cards.
copy-deal = Copy the deal
copied = Copied
not-copied = The browser refused to copy
next-deal = Next deal
rematch = Play again

## Home

home = Home
tagline = Italy’s great card game, and its family
promise = Free, offline and without adverts. The bots never see your cards.
resume = Carry on
resume-game = Carry on: { $game }
new-game = New game
options-for = Options for { $game }
unfinished = A game is unfinished
replace-question = You have a game of { $game } under way ({ $score }). A new one will take its place.
replace = Start a new game
install = Install
install-ios = To install: tap Share, then Add to Home Screen.
close = Close

## Setting a table

company = Players
level = Level of the bots
partner-level = Your partner’s level
seats = Play with friends on this device
seats-about = Seats are in the order of play. Between people, a curtain hides the cards.
seat-number = Seat { $number }
human = Person
bot = Bot
name = Name
partner-of = Partner: { $name }
house-rules = House rules
stake = Friendly stake
stake-example = a coffee
stake-about = What a game is played for. The score sheet says who owes how many. Never money.
keep-series = Continue the series
keep-series-about = It stands at { $tally }.
deal-cards = Deal the cards
preset = Tradition
preset-custom = Your own rules.
preset-classic = Classic
preset-roman = Roman
preset-tournament = Tournament
preset-treseta = Trešeta
preset-about-classic = To 21, with declarations, signals and sweeps.
preset-about-roman = To 41, declaring after the first trick, without sweeps.
preset-about-tournament = To 31, without declarations or sweeps.
preset-about-treseta = As on the Adriatic coast: clockwise, to 41, without sweeps.
choice-on = On
choice-off = Off
choice-before-play = Before play
choice-after-first-trick = After trick one
choice-also-drawn = Draws too
choice-anticlockwise = Anticlockwise
choice-clockwise = Clockwise
choice-doubling = 1·2·4·8·16
choice-gentle = 1·2·3·6·12
setting-target = Target
setting-limit = Limit
setting-length = Deals
setting-players = Players
setting-declarations = Declarations
setting-signals = Signals
setting-sweeps = Sweeps
setting-direction = Direction
setting-redeal = Redeal (a monte)
setting-calling_out = Calling out
setting-packets = Packets
setting-call_three = Call a three
setting-stakes = Stakes
about-target = The game is played to { $target } points.
about-limit = The game ends when somebody has { $limit } points.
about-length = A game is { $length } played deals; those thrown in do not count.
about-players = { $players ->
    [3] Thirteen cards each, with the four of clubs taken out.
   *[4] Ten cards each.
}
about-declarations = { $declarations ->
    [off] Only the cards won in tricks score.
    [after-first-trick] Declared after the first trick; the card played to it still counts.
    [also-drawn] Declared at the start, and whenever a draw completes one.
   *[before-play] Sets of 3s, 2s and aces in the dealt hand are declared before the first lead.
}
about-signals = { $signals ->
    [off] Nobody speaks during play.
   *[on] Whoever leads may say busso, volo or striscio.
}
about-sweeps = { $sweeps ->
    [off] Taking all 11 points scores just 11.
   *[on] Taking all 11 points wins the game at once, and counts as several.
}
about-direction = { $direction ->
    [clockwise] The turn passes to the left.
   *[anticlockwise] The turn passes to the right.
}
about-redeal = { $redeal ->
    [off] Every hand is played, however poor.
   *[on] A hand worth less than a point may ask the same dealer for new cards.
}
about-calling_out = { $calling_out ->
    [off] Every deal is played to its last trick.
   *[on] A side wins the moment that its score, declarations and whole points taken reach the target.
}
about-packets = The cards are dealt { $packets } at a time.
about-call_three = { $call_three ->
    [off] The soloist has only the widow to draw on.
   *[on] The soloist first calls a missing 3 (a 2 if holding all four, and so on) and gives its holder a card for it.
}
about-stakes = { $stakes ->
    [gentle] Chiamo 1, solo 2, solissimo 3, dividete 6, scegliete 12.
   *[doubling] Chiamo 1, solo 2, solissimo 4, dividete 8, scegliete 16.
}

## Settings

settings = Settings
settings-play = Play
settings-look = Look and language
language = Language
pace = Pace
pace-about = How long bots pause and tricks stay. Instant never waits.
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
pace-instant = Instant
sound = Sounds
sound-about = Cards on the cloth, and the knock of a busso.
one-tap = Play with one tap
one-tap-about = Otherwise a tap lifts the card, and a second tap or a drag plays it.
skip-dull-about = In games with an auction, throws in unseen any deal where one fixed yardstick finds no hand near a bid.
pack = Cards
pack-neapolitan = Neapolitan
pack-french = French
indices = Corner indices
indices-about = Rank and suit in the corner of Neapolitan cards: R king, C knight, F knave.
theme = Surroundings
theme-system = As the device
theme-light = Light
theme-dark = Dark

## Notices and bad links

notices = Notices
update = Update
reload = Reload
notice-not-saving = This browser is not letting the game be saved. You can play on, but a reload will lose your moves.
notice-no-history = Finished deals cannot be added to the history here.
notice-damaged-save = A damaged save could not be read, and was set aside.
notice-newer-save = A save from a newer release was set aside. Update to read it.
notice-bots-weakened = A bot could not play at its level, so a simpler one moved for it.
notice-bots-unavailable = The bots are not answering. Your game is saved.
notice-update-ready = A new version is ready. Your game will be kept.
not-found = There is no such page
bad-link = This link cannot start a game
link-harmless = Your saved games are untouched.
link-too-long = It is far too long.
link-game = There is no game called “{ $value }”. The games are { $known }.
link-seed = The seed must be a whole number from 0 to 18446744073709551615, not “{ $value }”.
link-value = “{ $key }” cannot be “{ $value }”. Its values are { $known }.
link-repeated = It gives “{ $key }” two different values.
link-option = { $game } has no option “{ $key }”. Its options are { $known }.

## Rules. Each line is a paragraph, and underscores stress a word.

rules = Rules
rules-cards-heading = The cards, strongest first
rules-cards =
    The order is the first thing to learn: the _3_ and the _2_ beat the ace.
    Under each card is its worth in points. The last trick is worth one more, which makes 11 points and two thirds in a deal.
rules-tricks-heading = Tricks
rules-tricks =
    One player leads any card and the others each add one. You must play the suit led if you have it, though you need not try to win.
    There are no trumps. The strongest card of the suit led takes the trick, and its player leads to the next.
rules-declarations =
    Three 3s, three 2s or three aces score 3 points, and all four score 4. A _napoletana_, the 3, 2 and ace of one suit, scores 3.
    One card may serve in two declarations. The table makes yours for you, and shows the cards to everybody.
rules-signals =
    As you lead you may say one word, and everybody hears it.
    _Busso_ asks your partner to play their best card of the suit and lead it back. _Volo_ says that this is your last card of the suit, and _striscio_ that you have more. Those two must be true.
rules-sweeps =
    A side that scores all 11 points wins on the spot, and the win counts for more in the series.
    _Cappotto_, every trick: 2 games. _Cappottone_, every trick by one player: 6 games.
    _Stramazzo_, all 11 although the others won a trick: 3 games. _Stramazzone_, the same from one player’s tricks alone: 8 games.
rules-reach = The score is checked after each deal. Reach { $target } and you win; if both sides do, the higher wins, and a tie means another deal.
rules-avoid = The game ends when anybody reaches { $limit }, and the lowest score wins. If the lowest is shared, play goes on.
rules-deals = After { $deals } played deals the highest total wins. Equal totals share the win.
rules-this-table = At this table
rules-advice-heading = Advice
rules-deal-tressette =
    Four play, in two pairs, with partners facing each other. The aim is to win aces, figures and the last trick.
    Everybody gets ten cards, five at a time. The player after the dealer leads, and will deal next.
rules-score-tressette = Partners put their tricks together, count the thirds, and drop any that do not make a whole point. So the two sides always share 11 points{ $declarations ->
    [off] .
   *[on] , and then add their declarations.
}
rules-advice-tressette =
    Lead from your longest suit. Leading a 2 tells your partner that you hold the 3, or the ace with length; leading a 3 asks for the 2 or the ace.
    When your partner is sure to win a trick, give it an ace or a figure. When the others are, give them a blank.
    Your first discard shows a suit that you do not want led. Keep a small card beside a 2, and save something for the last trick.
rules-deal-calabrasella =
    Three play, and in each deal one takes on the other two. Everybody gets twelve cards, and the last four lie face down: the _widow_.
    Starting after the dealer, each says _passo_ or _gioco_. The first to say gioco is the soloist. If all three pass, the next player deals again.
    { $call_three ->
        [on] The soloist first calls a missing 3. Whoever has it hands it over and gets a card back, face down; if it is in the widow, nothing moves.
       *[off] { "" }
    }
    The soloist discards up to four cards _before_ seeing the widow, then turns it up and takes as many. The four cards left over go to whoever wins the last trick.
    The player after the dealer leads, whoever the soloist is.
rules-score-calabrasella = Here every third counts, 35 in all. The soloist collects the difference between the two sides from each defender, or pays it to each: 20 against 15 wins 5 from each.
rules-advice-calabrasella =
    One against two is hard. Play only with several 3s and 2s and a long suit.
    The last trick carries the four cards set aside, so it often decides the deal. As a defender, load your partner’s tricks with aces.
rules-deal-terziglio =
    Three play, and in each deal one takes on the other two. Everybody gets twelve cards, and the last four lie face down: the _widow_.
    Starting after the dealer, each speaks once, passing or bidding higher. If all three pass, the next player deals again.
    _Chiamo_: you call any card that you lack, and its holder hands it over. You show the widow and take it, give the holder a card face up, and discard four. If the card was in the widow, there is no second call.
    _Solo_: you take the widow without showing it, and discard four.
    _Solissimo_: you play the hand as dealt, and you lead. You may then raise to _dividete_, where each defender takes two widow cards and discards two, or to _scegliete_, where the widow is shown and they share it as the first of them likes.
    Otherwise the player after the dealer leads. The four cards left over go to whoever wins the last trick.
rules-score-terziglio =
    Thirds that do not make a whole point are dropped. With 6 of the 11 points the soloist collects the stake from each defender; with fewer, pays it to each.
    Winning every trick doubles the stake, and winning all 11 points without every trick trebles it, for either side.
rules-advice-terziglio =
    Call the 3 that makes your longest suit solid, and discard so as to empty your weakest.
    An ace among your discards is yours only if you win the last trick.
rules-deal-tressette-due =
    Two play, with ten cards each. The other twenty are the _stock_. The dealer’s opponent leads.
    After each trick its winner draws a card and then the loser does, and each shows it. You must follow suit from the first trick to the twentieth.
rules-score-tressette-due = Each counts their thirds and drops any that do not make a whole point, so the two share 11 points{ $declarations ->
    [off] .
   *[on] , and then add their declarations.
}
rules-advice-tressette-due =
    Remember what your opponent draws. Once the stock is gone, you can know every card.
    Do not lead an ace until the 3 and the 2 are out, or yours.
rules-deal-traversone =
    This is Tressette turned upside down: everybody plays alone, and tries _not_ to take points.
    { $players ->
        [3] The four of clubs is taken out, and each of the three gets thirteen cards.
       *[4] Each of the four gets ten cards.
    } The player after the dealer leads.
rules-score-traversone =
    Everybody drops the thirds that do not make a whole point, except the winner of the last trick, who is charged whatever remains of the 11.
    Take all 11, though, and you score nothing while everybody else is charged 11.
rules-advice-traversone =
    Play your 3s and 2s early, while tricks are cheap, and keep low cards for the end.
    Empty a suit, and you can throw your aces on other people’s tricks.

## Glossary: a term, a colon, and its meaning

glossary = Glossary
glossary-heading = The words of the table
glossary-trick = Trick (presa): One card from each player, won by the strongest of the suit led.
glossary-deal = Deal (smazzata): All the tricks played from one shuffle.
glossary-game = Game (partita): Deals played up to a target, or a set number of them.
glossary-series = Series: The running count of games won at one table.
glossary-dealer = Dealer (mazziere): The player who gives out the cards. The next player speaks and leads first.
glossary-third = Third (terzo): The unit of counting. Three make a point, and a deal has 35.
glossary-figure = Figure (figura): A card worth one third: a 3, a 2 or a court card.
glossary-blank = Blank (scartina): A 7, 6, 5 or 4, worth nothing.
glossary-follow = Follow suit (rispondere): To play the suit that was led, as you must when you can.
glossary-declaration = Declaration (accuso): Points for holding a napoletana, or three or four 3s, 2s or aces.
glossary-napoletana = Napoletana: The 3, 2 and ace of one suit.
glossary-busso = Busso: “I knock”. Play your best card and lead the suit back.
glossary-volo = Volo: “I fly”. This is my last card of the suit.
glossary-striscio = Striscio: “I slide”. I have more of this suit.
glossary-cappotto = Cappotto: Winning every trick. By one player alone, it is a cappottone.
glossary-stramazzo = Stramazzo: Scoring all 11 points without every trick. By one player alone, it is a stramazzone.
glossary-widow = Widow (monte): The four cards left face down in the three-hand games.
glossary-redeal = A monte: Throwing the cards in for a new deal.
glossary-soloist = Soloist (solista): The player who takes on the other two.
glossary-stock = Stock (tallone): The cards that two players draw from.
glossary-suits = Denari, coppe, spade, bastoni: Coins, cups, swords and clubs; in a French pack diamonds, hearts, spades and clubs.
glossary-courts = Re, cavallo, fante: King, knight and knave. The king is crowned, the knight rides, and the knave stands.

## Export and import

data = Your data
data-transfer = Keep a copy
data-about = Your games, history and settings are stored only in this browser. Export them as a file to keep a copy, or to move to another device.
data-export = Export everything
data-import = Import a file
data-import-about = Importing adds to what is here, and never replaces an unfinished game with another. It also takes a single deal.
data-set-aside = Something stored here could not be read. It is kept, and goes into every export.
data-working = One moment…
data-exported = Exported as { $name }.
data-exported-partly = The history could not be read, so the file has only your current games and settings.
data-imported = { $added ->
        [one] 1 game
       *[other] { $added } games
    } imported. Already here: { $known }.
data-unchanged = Nothing was imported.
data-refused = The browser’s storage is full or turned off.
file-unreadable = The file could not be opened.
file-too-large = The file is larger than { $megabytes } MB.
file-too-deep = The file is nested more than { $depth } levels deep.
file-empty = The file is empty.
file-not-text = The file is not text in UTF-8 or UTF-16.
file-foreign = The file is not an export, a saved game or a deal.
file-newer = The file comes from a newer release. Update the app and try again.
file-damaged = The file is damaged: { $cause }.
