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
bot-name-0 = Rosa
bot-name-1 = Ciro
bot-name-2 = Lucia
bot-name-3 = Peppe
partner = Partner
soloist = Soloist
dealer = Dealer
dealer-mark = D
level-beginner = Beginner
level-club = Club player
level-expert = Expert
level-master = Master
level-about-beginner = Plays simply and remembers little.
level-about-club = Counts the cards and follows the conventions.
level-about-expert = Plays by instinct, with a great many deals behind it.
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

## The table

menu = Menu
your-hand = Your hand
trick = The trick
last-trick = Last trick
notes = Said and shown
pile = { $names }: { $count ->
    [0] no tricks yet.
    [one] one trick.
   *[other] { $count } tricks.
}
pile-points = Points: { $points }.
note-still-held = Shown, and still in hand
rename = Give another name
portrait = Your portrait
portrait-number = Portrait { $number }
claim = Claim the last { $count } tricks
undo-question = That would take back a move by { $name }. { $name }, may it be undone?
undo-allow = Yes, undo it
undo-refuse = No, it stands
reaction-glad-0 = Thank you, dear!
reaction-glad-1 = Come to papa!
reaction-glad-2 = As I thought.
reaction-glad-3 = Ha! Got it!
reaction-cross-0 = Oh, my!
reaction-cross-1 = Blast it!
reaction-cross-2 = What a pity.
reaction-cross-3 = Just my luck.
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
note-gave = Gave in return
note-took = Took
note-discarded = Discarded { $count }
goal-reach = to { $target }
goal-avoid = limit { $limit }
goal-deals = deal { $deal } of { $deals }
signal-offer = A word with your lead?
go-on-about = I say nothing
declare-about = I declare…
declare-which = What do you declare?
confirm-declare = Declare
reveal = I am { $name }: show my cards
skip-dull = Skip dull deals
skip-dull-count = Deals again when nobody has a hand to bid on. Skipped: { $count }
confirm-call = Call it
confirm-give = Give it in return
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
prompt-tap-again = Tap { $card } again to play it.
prompt-redeal = Your hand is poor enough to ask for a new deal.
prompt-no-redeal = Your hand is too good for a new deal. Pass.
prompt-go-on = Look at your cards, and go on when you are ready.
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
refuse-take = You discarded nothing, so you take nothing.
refuse-call = Call one of the cards on the table.
refuse-widow = Choose from the widow.
refuse-bid-first = First make your bid.
refuse-go-on-first = First choose one of the two buttons on the table.
refuse-declaration = “{ $name }” is not true of your hand.
refuse-wait = Not now.

tell-deals = { $you ->
    [yes] You deal.
   *[no] { $name } deals.
}
tell-plays = { $you ->
    [yes] You play
   *[no] { $name } plays
} { $card }.
tell-says = { $name }: “{ $word }” ({ $meaning }).
tell-takes-trick = { $you ->
    [yes] You take
   *[no] { $name } takes
} the trick.
tell-led = { $you ->
    [yes] You led.
   *[no] { $name } led.
}
tell-took-trick = { $you ->
    [yes] You took it.
   *[no] { $name } took it.
}
tell-declares = { $you ->
    [yes] You declare
   *[no] { $name } declares
} { $points }: { $melds }.
tell-missed = { $you ->
    [yes] You
   *[no] { $name }
} did not declare { $points }: { $melds }.
tell-opens = { $you ->
    [yes] You hold { $card }, so you lead.
   *[no] { $name } holds { $card }, and leads.
}
tell-calls = { $you ->
    [yes] You call
   *[no] { $name } calls
} { $card }.
tell-hands-over = { $you ->
    [yes] You hand
   *[no] { $name } hands
} it over.
tell-in-widow = It is in the widow.
tell-gives = { $you ->
    [yes] You give
   *[no] { $name } gives
} back { $card }.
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
} { $card }.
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
owes-stake = { $you ->
    [yes] { $count ->
        [0] You owe
       *[other] You and { $names } owe
    }
   *[no] { $count ->
        [one] { $names } owes
       *[other] { $names } owe
    }
} { $times ->
    [one] one
   *[other] { $times }
}: { $stake }
game-won = { $you ->
    [yes] { $count ->
        [0] You win the game!
       *[other] You and { $names } win!
    }
   *[no] { $count ->
        [one] { $names } wins the game
       *[other] { $names } win the game
    }
}
soloist-wins = { $you ->
    [yes] You win alone
   *[no] { $name } wins alone
}
soloist-loses = { $you ->
    [yes] The defenders beat you
   *[no] The defenders beat { $name }
}
you-are-charged = { $count ->
    [0] No points for you
    [one] One point against you
   *[other] { $count } points against you
}
called-out = Called out: the target was reached before the last trick.
tied = A tie at the finish: another deal decides the game.
took-aces = { $count ->
    [one] 1 ace
   *[other] { $count } aces
}
took-figures = { $count ->
    [one] 1 figure
   *[other] { $count } figures
}
took-last-trick = the last trick
took-nothing = nothing that counts
sum-each = { $points } each
sum-aces = Aces
sum-figures = Figures
sum-last-trick = Last trick
sum-points = Points
sum-declared = Declarations
sum-deal = This deal
sum-payment = Payment
counting-tressette = Partners pool their thirds, and any left over are dropped.
counting-calabrasella = Each defender pays the soloist the difference in points, or is paid it.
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
replace-question = You have a game of { $game } under way ({ $score }). If you start a new one, it waits in History.
replace = Start a new game
install = Install
install-ios = To install: tap Share, then Add to Home Screen. Your games stay behind in Safari: export them first, under Settings.
offline-ready = ✓ Ready to play offline
improve = Improve
improve-pitch = Lessons, puzzles, rules
rules-pitch = All five games
statistics-pitch = How well you play
data-pitch = Export and import your games
close = Close

## Setting a table

company = Players
level = Level of the bots
partner-level = Your partner’s level
seats = Pass this device round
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
tally = { $first }–{ $second }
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
choice-first-card = With the first card
choice-automatic = Automatic
choice-by-hand = By hand
choice-free = May be false
choice-lot = By lot
choice-four-of-coins = Four of coins
choice-new-set = Scores 4
choice-adds-one = Adds 1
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
setting-claims = Declaring
setting-opening = First lead
setting-fourth_card = The fourth card
about-target = The game is played to { $target } points.
about-limit = The game ends when somebody has { $limit } points.
about-length = A game is { $length } played deals; those thrown in do not count.
about-players = { $players ->
    [3] Thirteen cards each, with the four of clubs taken out.
   *[4] Ten cards each.
}
about-declarations = { $declarations ->
    [first-card] Each declares on playing to the first trick, so the leader has heard nobody.
    [off] Only the cards won in tricks score.
    [after-first-trick] Declared after the first trick; the card played to it still counts.
    [also-drawn] Declared at the start, and whenever a draw completes one.
   *[before-play] Sets of 3s, 2s and aces in the dealt hand are declared before the first lead.
}
about-signals = { $signals ->
    [free] Whoever leads may say busso, volo or striscio, and need not tell the truth.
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
   *[on] A side wins the moment its score, declarations and whole points taken reach the target.
}
about-packets = The cards are dealt { $packets } at a time.
about-call_three = { $call_three ->
    [off] The soloist has only the widow to draw on.
   *[on] The soloist first calls a missing 3 (a 2 if holding all four, and so on) and gives a card in return.
}
about-stakes = { $stakes ->
    [gentle] Chiamo 1, solo 2, solissimo 3, dividete 6, scegliete 12.
   *[doubling] Chiamo 1, solo 2, solissimo 4, dividete 8, scegliete 16.
}
about-claims = { $claims ->
    [by-hand] You name your own declarations. One that you forget is neither shown nor scored.
   *[automatic] The table makes every declaration for you.
}
about-opening = { $opening ->
    [four-of-coins] In a game’s first deal, whoever holds the four of coins (diamonds) leads, with any card.
   *[lot] The first dealer is drawn by lot.
}
about-fourth_card = { $fourth_card ->
    [adds-one] Where draws count, the fourth ace, 2 or 3 adds 1 to the three declared, making 4.
   *[new-set] Where draws count, the fourth ace, 2 or 3 makes a new declaration of 4.
}
more-rules = More rules
usual-rules = The usual rules
our-rules = Our table’s rules
keep-rules = Save or send these rules
rules-name = A name for these rules
rules-name-example = Friday nights
save-rules = Save
replace-rules = Replace
delete-rules = Delete
restore-rules = Put them back
rules-saved = “{ $name }” is saved. One tap on the home screen starts a game.
rules-deleted = “{ $name }” is deleted.
rules-unnamed = Give the rules a name first.
rules-too-many = There is room for { $most } sets of rules. Delete one first.

## With real cards: the score pad and the club’s evening

real-cards = With real cards
real-cards-pitch = Score pad, last night’s deal, club evening
real-cards-analyse = Last night’s deal
real-cards-analyse-pitch = Enter the cards and settle the argument
sheets-past = Your score pads and evenings
sheet-open = Open
sheet-save = Save
sheet-delete = Delete
sheet-delete-question = Everything written here will be deleted from this device, for good.
sheet-missing = This score pad or evening is not stored on this device.
sheet-full = That was not saved: this sheet is full. Begin a new one.
pad = Score pad
pad-of = Score pad, { $game }
pad-pitch = You play, it does the sums. Choose the game:
pad-seats = Seats are in the order of play.
pad-partners = 1 and 3 play against 2 and 4.
pad-first-dealer = Who deals first
pad-four-of-coins = In a game’s first deal, choose the player before the one who holds the 4 of coins.
pad-next-dealer = Who deals next
pad-start = Start scoring
pad-setup = Players and rules
pad-rules-now = The rules hold from the start of this game.
pad-seats-fixed = Another number of players needs a new pad.
pad-points = Card points: { $name }
pad-bid = Bid
pad-sweep = How were all 11 taken?
pad-declare-nothing = No declarations
pad-declared = declared { $points }
pad-called-out = Called out
pad-called-out-about = The deal stopped early. Give the whole points that each side had taken.
pad-not-out = That is not enough to win the game.
pad-thrown-in = All passed
pad-add = Add the deal
pad-count = Count the cards
pad-count-pile = Whose tricks
pad-count-cards = Tap the cards taken: { $name }
pad-count-about = Blanks count for nothing. The rest go to: { $name }.
pad-count-aside = The four cards set aside go with the last trick.
pad-count-use = Use this count
pad-game = Game { $number }
pad-correct-about = Tap a deal to correct it.
pad-strike = Strike out this deal
pad-after-the-end = after the game had ended, so not counted
pad-no-winner = Nobody has won this game, so it does not count in the series.
pad-add-missing = Add a missing deal
pad-copy = Copy as text
pad-send = Send as text
pad-picture = Save as a picture
pad-share-about = The latest game, the series and who owes the stake.
evening = Club evening
evening-pitch = Tables, results and standings for 4 to 64
evening-size = Players: { $players } · Rounds: { $rounds }
evening-format = Partners
evening-changing = Changing
evening-pairs = Fixed pairs
evening-changing-about = A new partner every round. Each player has their own place in the standings.
evening-pairs-about = Partners stay together, and meet a new pair every round.
evening-names = Names
evening-names-about = Type or paste them, one on each line.
evening-pair-names-about = A pair on each line, as “Anna & Bruno”, or single names, which are paired in order.
evening-title = Title, if you like
evening-count = Players: { $count }
evening-start = Start the evening
evening-pair = Pair
evening-partner = Partner’s name
evening-tables = Tables
evening-table = Table { $number }
evening-round = Round { $number }
evening-which-round = Show round
evening-draw = Draw round { $number }
evening-withdraw = Take back this draw
evening-resting = Sitting out: { $names }
evening-here = Players here: { $count }
evening-awaited = Results still to come: { $count }
evening-too-few = A round needs at least four players here.
evening-bad-points = “{ $typed }” is not a whole number from 0 to { $most }.
evening-print = Print
evening-csv = Save for a spreadsheet
evening-finish = End the evening
evening-reopen = Reopen the evening
evening-closed = The evening has ended. It can be reopened under the standings.
evening-late = Arriving late
evening-add = Add to the evening
evening-people-about = Switch off anybody who leaves. Their results stay, and later draws leave them out.
evening-is-here = Here
evening-has-left = Away
evening-no-room = Away, and the evening is full
evening-rename = Correct the name: { $name }
names-too-long = The list is longer than { $most } characters.
names-too-few = An evening needs at least { $least } players. The list has { $count }.
names-too-many = That makes { $count } players, and the most is { $most }.
names-twice = “{ $name }” is on the list twice. Add a surname or an initial.
names-unpaired = “{ $name }” has no partner. Add one, or choose changing partners.
names-unnamed = A name is missing.
standings = Standings
standings-about = Score (Sc): 2 for each win (W), and 1 for a draw or a round sat out. Ties go to the better difference in points (+/−), then to the most points made (For); after that the place is shared. P is games played.
standings-place = Place
standings-score = Score
standings-score-short = Sc
standings-played = Played
standings-played-short = P
standings-won = Won
standings-won-short = W
standings-drawn = Drawn
standings-lost = Lost
standings-rested = Sat out
standings-for = Points for
standings-for-short = For
standings-against = Points against
standings-difference = Difference
# What spreadsheets expect between cells where this language is spoken.
csv-separator = ,

## Settings

settings = Settings
settings-play = Play
settings-look = Look and language
language = Language
pace = Pace
pace-about = The speed of play. Instant has no pauses.
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
pace-instant = Instant
sound = Sounds
sound-about = Cards on the cloth, and the knock of a busso.
one-tap = Play with one tap
one-tap-about = Otherwise a tap lifts the card, and a second tap or a drag plays it.
auto-play = Play an only card
auto-play-about = When just one card may be played, it plays itself.
buzz = Buzz on your turn
buzz-about = On phones that allow it.
reactions = Bots react
reactions-about = A word or a look when an ace falls. It gives nothing away.
high-to-right = Strongest card on the right
high-to-right-about = The order within each suit of your hand.
aids = Aids
aids-about = A game played with an aid is marked “with help”. Among friends there are none.
show-points = Points taken
show-points-about = Each pile shows the points in it.
cards-gone = Cards gone
cards-gone-about = Touch a pile to see which cards have been played.
skip-dull-about = In games with bidding, deals again when nobody has a hand to bid on. Every hand is judged alike, yours too.
pack = Cards
pack-neapolitan = Neapolitan
pack-french = French
pack-piacentine = Piacentine
pack-triestine = Triestine
pack-about-neapolitan = Naples and all the south
pack-about-piacentine = Emilia, Marche, Umbria and Rome
pack-about-triestine = Trieste, Istria and Dalmatia
pack-about-french = Milan, Genoa, Piedmont, and everywhere else
indices = Corner indices
indices-about = Rank and suit in the corner of Italian cards.
theme = Theme
theme-system = Automatic
theme-light = Light
theme-dark = Dark

## Notices and bad links

notices = Notices
update = Update
reload = Reload
notice-not-saving = This browser is not letting the game be saved. You can play on, but a reload will lose your moves.
notice-no-history = Finished deals cannot be added to the history here.
notice-damaged-save = A damaged save could not be read, and was set aside.
notice-newer-save = A save from a newer version was set aside. Update to read it.
notice-bots-weakened = A bot could not play at its level, so a simpler one played for it.
notice-bots-unavailable = The bots are not answering. Your game is saved.
notice-update-ready = A new version is ready. Your game will be kept.
not-found = There is no such page
game-missing = This game is not stored on this device.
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
    The order is the first thing to learn: the 3 and the 2 beat the ace.
    { $game ->
        [calabrasella] Under each card is its worth in points. The last trick is worth 3 more, which makes 35 points in a deal.
       *[other] Under each card is its worth in points. The last trick is worth one more, which makes 11 points and two thirds in a deal.
    }
    { $pack ->
        [french] The court cards are marked K for king, Q for queen and J for jack.
        [triestine] The ace is marked 1, the knave (_fante_) 11, the knight (_caval_) 12 and the king (_re_) 13.
       *[neapolitan] The court cards go by their Italian initials: R is the king (_re_), C the knight (_cavallo_) and F the knave (_fante_).
    }
rules-tricks-heading = Tricks
rules-tricks =
    One player leads any card and the others each add one. You must play the suit led if you have it, though you need not try to win.
    There are no trumps. The strongest card of the suit led takes the trick, and whoever played it leads next.
rules-declarations =
    Three 3s, three 2s or three aces score 3 points, and all four score 4. A _napoletana_, the 3, 2 and ace of one suit, scores 3.
    One card may serve in two declarations. { $claims ->
        [by-hand] When your turn to declare comes, name yours and the cards are shown to everybody. Nobody reminds you of what you hold: one that you miss scores nothing.
       *[automatic] The table makes yours for you, and shows the cards to everybody.
    }
rules-signals =
    As you lead you may say one word, and everybody hears it.
    _Busso_ asks your partner to play their best card of the suit and lead it back. _Volo_ says that this is your last card of the suit, and _striscio_ that you have more. { $signals ->
        [free] At this table they need not be true, though the bots never lie.
       *[on] Those two must be true.
    }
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
    Four play, in two pairs, with partners facing each other. The aim is to win the aces, 3s, 2s and court cards, and the last trick.
    Everybody gets ten cards, five at a time. The player after the dealer leads, and will deal next.
rules-score-tressette = Partners put their tricks together, count the thirds, and drop any that do not make a whole point. So the two sides always share 11 points{ $declarations ->
    [off] .
   *[on] , and then add their declarations.
}
rules-advice-tressette =
    Lead from your longest suit. Leading a 2 tells your partner that you hold the 3, or the ace with length; leading a 3 asks for the 2 or the ace.
    When your partner is sure to win a trick, give it an ace or a court card. When the others are, give them a blank.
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
rules-score-calabrasella = An ace is worth 3 points, and so is the last trick. Each 3, 2 and court card is worth 1, which makes 35 in all. The soloist collects the difference between the two sides from each defender, or pays it to each: 20 against 15 wins 5 from each.
rules-advice-calabrasella =
    One against two is hard. Play only with several 3s and 2s and a long suit.
    The last trick carries the four cards set aside, so it often decides the deal. As a defender, load your partner’s tricks with aces.
rules-deal-terziglio =
    Three play, and in each deal one takes on the other two. Everybody gets twelve cards, and the last four lie face down: the _widow_.
    Starting after the dealer, each speaks once, passing or bidding higher. From lowest to highest the bids are _chiamo_, _solo_ and _solissimo_, and the highest bidder is the soloist. If all three pass, the next player deals again.
    _Chiamo_: you call any card that you lack, and its holder hands it over. You show the widow and take it, give the holder a card face up, and discard four. If the card was in the widow, there is no second call.
    _Solo_: you take the widow without showing it, and discard four.
    _Solissimo_: you play the hand as dealt, and nobody sees the widow. Before play starts, you may raise the stake by giving the widow to the defenders, in one of two ways.
    _Dividete_: each defender takes two widow cards without showing them, and discards two.
    _Scegliete_, the highest of all: the widow is shown. The defender after you takes any of it and the other takes the rest, and each discards as many as they took.
    In a solissimo, raised or not, the soloist leads; otherwise the player after the dealer does. The four cards left over go to whoever wins the last trick.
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
   [also-drawn] , and then add their declarations. A card you draw can complete one, and each scores once: three aces score 3, and drawing the fourth while you still hold them { $fourth_card ->
        [adds-one] scores 1 more, making 4.
       *[new-set] scores 4 more.
    }
   *[before-play] , and then add their declarations. Only the ten cards dealt can be declared: a fourth ace drawn later adds nothing.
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
glossary-third = Third (terzo): The unit of counting. Three make a point, and a deal has 35. In Calabrasella each is a whole point.
glossary-pezzi = Pezzi: The top cards of a suit, the 3, the 2 and the ace.
glossary-figure = Figure (figura): A 3, a 2 or a court card. It is worth a third of an ace.
glossary-blank = Blank (scartina): A 7, 6, 5 or 4, worth nothing.
glossary-liscio = Liscio: A blank. To “go liscio” is to play one, and at many tables “liscio” is the word for striscio.
glossary-follow = Follow suit (rispondere): To play the suit that was led, as you must when you can.
glossary-piombo = Piombo: Void, with no cards left in a suit.
glossary-declaration = Declaration (accuso): Points for holding a napoletana, or three or four 3s, 2s or aces.
glossary-buongioco = Buongioco: “Good game”. A declaration, above all of three or four 3s, 2s or aces.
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
glossary-courts = Court cards (re, cavallo, fante): King, knight and knave, marked R, C and F. The king is crowned, the knight rides, and the knave stands.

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
data-to-share = The file is ready, but not saved yet.
data-share = Save or send it
data-exported-partly = The history could not be read, so the file has only your current games and settings.
data-imported = { $added ->
        [one] 1 game
       *[other] { $added } games
    } imported. Already here: { $known }.
data-unchanged = Nothing was imported.
data-refused = The browser’s storage is full or turned off.
file-unreadable = The file could not be opened.
file-too-large = The file is larger than { $megabytes } MB.
file-part-too-large = One game in the file, or its settings, take more than { $megabytes } MB.
file-too-deep = The file is nested more than { $depth } levels deep.
file-empty = The file is empty.
file-not-text = The file is not text in UTF-8 or UTF-16.
file-foreign = The file is not an export, a saved game or a deal.
file-newer = The file comes from a newer version. Update the app and try again.
file-damaged = The file is damaged: { $cause }.

## The coach. A text about points gets $scale: "taken" (of 11), "paid" (a payment) or "charged" (fewer is better).

coach = Coach
back = Back
cancel = Cancel
loading = Loading…
thinking = Master is thinking…
coach-failed = The coach could not answer. Try once more.
decimal = { $whole }.{ $tenths }
points-little = less than half a point
points-half = about half a point
points-about = about { $count ->
    [one] one point
   *[other] { $count } points
}
count-of = { $count } of { $all }
assisted = with help
link-cards = Its cards are not a whole deal. Part of it may be missing.
hint = Hint
show-me = Show me
lines-about = One way that the unseen cards might lie, played out twice. They are imagined, not the real ones.
line-ends = { $scale ->
    [paid] Payment at the end: { $points }
    [charged] Charged at the end: { $points }
   *[taken] Points at the end: { $points }
}
perche = Perché? Ask why
perche-answer = From what { $name } could see: “{ $advice }”
perche-none = From what { $name } could see, the coach finds nothing that sets this choice above the others.
undo = Undo
do-play = Play { $card }.
do-signal = Say “{ $word }” and play { $card }.
do-say = Say “{ $word }”.
do-declare = Declare: { $melds }.
do-not-declare = Go on: you have nothing to declare.
do-call = Call { $card }.
do-give = Give back { $card }.
do-discard = { $count ->
    [0] Discard nothing.
   *[other] Discard: { $cards }.
}
do-take = { $count ->
    [0] Take nothing.
   *[other] Take: { $cards }.
}
expect = { $outlook ->
    [even] You should about break even.
    [wins] You stand to win { $points }.
    [pays] You stand to lose { $points }.
    [nothing] You are unlikely to take a point.
    [charged] You stand to be charged { $points }.
    [pair] You and your partner should make { $points }.
   *[alone] You should make { $points }.
}

reason-only-card = It is the only card that you may play.
reason-equal-cards = One card is as good as another here.
reason-rest-are-yours = Nobody can beat your cards: the remaining tricks are yours.
reason-return-knock = Your partner said busso in { $suit }: lead the suit back.
reason-knock = That asks your partner for { $card }.
reason-cash-master = No opponent can beat it.
reason-return-suit = Your partner opened { $suit }: lead the suit back.
reason-drive-out = Only { $card } beats your best of the suit: draw it out.
reason-long-suit = It opens your longest suit, of { $count } cards.
reason-answer-knock = Your partner said busso in { $suit }: play your highest.
reason-take-with-ace = Your ace wins this trick: cash it now.
reason-feed-partner = Your partner is sure to take the trick: put points on it.
reason-leave-to-partner = Your partner is sure to take the trick: do not overtake.
reason-capture-ace = There is an ace on the table, and no opponent can beat you.
reason-win-cheaply = It is the lowest card that makes sure of the trick.
reason-take-trick = It makes sure of a trick with points in it.
reason-keep-for-last-trick = Keep { $card } for the last trick.
reason-blank-on-lost-trick = The trick is lost: throw a blank.
reason-save-ace = The trick is lost: give up a figure rather than your ace.
reason-refuse-suit = Your first discard tells your partner not to lead { $suit }.
reason-lead-low = Somebody must follow suit, and must beat it.
reason-unload = Somebody else takes this trick, so give them points.
reason-duck = A higher card could take the trick: duck it.
reason-shed-high = It cannot win this trick, so get rid of a high card.
reason-take-empty-trick = The others put no points in this trick: spend your highest card on it.
reason-empty-suit = It leaves you with no { $suit }.
reason-poor-hand = Your hand is worth { $count ->
    [0] nothing
    [one] only one third
   *[other] only { $count } thirds
}.
reason-strong-hand = You hold { $count } of the twelve 3s, 2s and aces, well over your share.
reason-weak-hand = You hold { $count ->
    [0] none
   *[other] only { $count }
} of the twelve 3s, 2s and aces.
reason-complete-suit = It is the highest card that you lack in { $suit }, where you hold another top card.
reason-bury-ace = In play, { $card } could be captured; set aside, it goes with the last trick.
reason-spare-blanks = Get rid of your blanks.
reason-take-highest = The widow has nothing higher.
reason-keep-two-guarded = Keep { $card }: it is your 2’s last guard against the 3.
reason-keep-ace-guarded = Keep { $card }: without it your ace can be drawn out and caught.
reason-keep-winner = Keep { $card } for later: no opponent has a higher card of its suit.
reason-keep-higher = Go low now, and keep { $card } for a later round of the suit.
reason-keep-stronger = Keep { $card }, which fewer of the cards still out can beat.
reason-keep-ace = It puts only a third at stake, and keeps { $card }, a whole point.
reason-keep-length = Keep your { $count } { $suit } together: a long suit can win tricks late.
reason-keep-control = Leave { $suit } for later: your winner there can get you the lead back.
reason-risk-less = The other side may take this trick, and { $card } would give it more.
reason-play-high = { $count ->
    [0] No opponent can beat it, so the trick is your side’s.
    [1] It fights for the trick: only one card can still beat it.
    [2] It fights for the trick: only two cards can still beat it.
   *[other] It makes them spend a high card: a lower one lets the trick go cheaply.
}
reason-back-partner = Your partner may take this trick: put points on it.
reason-no-knock = Do not knock: your partner would spend their best card of { $suit } and lead the suit back.
reason-partner-refused = Your partner’s first discard turned down { $suit }.
reason-their-suit = The other side has led { $suit }: do not do its work for it.
reason-wait-with = You can still lose { $card }: let somebody else open that suit.
reason-longer-suit = Work on your longer suit, where you have { $count } { $suit }.
reason-add-to-length = { $count ->
    [one] It goes with the card that you already hold in { $suit }.
   *[other] It goes with the { $count } { $suit } that you already hold.
}
reason-easier-to-beat = { $count ->
    [one] One card can still go over it, so you may be spared the trick.
   *[other] It is easier to beat: { $count } cards can still go over it.
}
reason-keep-exit = Keep { $card }: it is below all that are out, a safe way to lose a trick later.
reason-shed-danger = It is likelier to take a trick later than { $card }, so be rid of it now.
reason-cheaper-trick = If the trick is yours, it costs you less than { $card } would.
reason-shorten-suit = { $count ->
    [0] It leaves you with no { $suit }, so you can throw cards on that suit.
   *[other] It leaves you only { $count } in { $suit }: once they are gone you can throw cards away.
}
reason-rounds-up = About { $count } times in 10 it wins just the third that makes up a whole point.
reason-bid-wins = { $count ->
    [10] With these cards you win alone nearly every time.
   *[other] With these cards you win alone about { $count } times in 10.
}
reason-bid-fails = { $count ->
    [0] With the other bid you would hardly ever win.
    [1] With the other bid you would win only about once in 10.
   *[other] With the other bid you would win only about { $count } times in 10.
}
rather-than = { $deed }, not { $other }.
quoted = “{ $word }”
usually = That way, usually, { $event }; the other way, seldom.
likelier = That way it is likelier that { $event }: about { $with } in 10, against { $without }.
event-this-trick = your side takes this trick
event-own-lead = you get the lead yourself
event-partners-lead = your partner gets the lead
event-last-trick = your side takes the last trick
event-ace-home = you bring home { $card }
event-ace-caught = your side wins { $card }
event-card-wins = { $card } wins a trick later
event-suit-set-up = your side makes extra tricks in { $suit }
event-suit-stopped = you keep the other side from running its { $suit }
event-dodge-trick = somebody else takes this trick
event-dodge-last-trick = you escape the last trick
event-dodge-ace = somebody else is charged { $card }
event-card-harmless = you get rid of { $card } without taking a trick
event-no-discards-on = you avoid the others’ discards on your { $suit }
event-dodge-suit = you take no more tricks in { $suit }
event-dodge-next-trick = you escape the next trick
event-stops-sweep = you stop another player from taking all 11 points
habit-bidding = Bidding
habit-about-bidding = Count your sure tricks and your long suit before you take on the other two.
habit-exchanging = The exchange
habit-about-exchanging = Keep your long suit and your guards, and empty a weak suit.
habit-aces = Aces
habit-about-aces = Each is a whole point. Before you play, ask who will end up with it.
habit-last-trick = The last trick
habit-about-last-trick = It is worth as much as an ace. Plan it with four cards to go.
habit-guards = Keeping guards
habit-about-guards = A 2 needs one small card beside it, and an ace two.
habit-partner = Playing with your partner
habit-about-partner = Answer their knock, return their suit, and load their tricks.
habit-leading = Choosing a lead
habit-about-leading = Ask which suit you want played out, and who will win it.
habit-discarding = Discarding
habit-about-discarding = When you cannot follow, ask which card you will miss least.
habit-following = High or low
habit-about-following = Before you follow suit, ask whether you want this trick, and who plays after you.

## Review

review = Review
review-missing = There is no finished deal here. It may be on another device.
review-running = Master is going over your play…
review-stopped = Stopped after { $count } of { $all } decisions.
review-summary = { $count ->
    [0] No mistakes. Decisions graded: { $all }.
    [one] One mistake cost you { $points }.
    [2] Two mistakes cost you { $points }.
    [3] Three mistakes cost you { $points }.
   *[other] { $count } mistakes cost you { $points }.
}
whose-play = Whose play?
expected-points = { $scale ->
    [paid] Expected payment
    [charged] Expected points (fewer is better)
   *[taken] Expected points, of 11
}
step-through = Step through the deal
step-back = Step back
step-on = Step forward
before-play = Before play
trick-number = Trick { $number }
no-choice = You had nothing to decide here.
not-graded = Not graded yet.
no-cards = no cards
open-hands = Cards face up
played-out = Played out by Expert
expected = Cards unseen
choices = The choices
grade = Grade
as-good = right
worse = worse
choice-taken = Yours
choice-advised = Master’s
choice-luckiest = In hindsight
verdict-best = Best
verdict-right = Right
verdict-for-the-game = For the game
verdict-mistake = Mistake
verdict-blunder = Blunder
verdict-about-best = Master finds nothing better.
verdict-about-right = As good as Master’s choice, or too close to tell.
verdict-about-for-the-game = It gives up points, but at this score it does not hurt your chances.
verdict-about-mistake = It cost you { $points }.
verdict-about-blunder = It threw away { $points }.
bad-luck = As the cards lay, another choice did better. That is luck, not a mistake.
costliest = Worst mistakes
cost = Cost { $points }
try-again = Try again
show-answer = Show answer
well-done = Right!
not-best = Not the best.
retry-ask = Your choice here cost you { $points }. You see only what you saw then: find a better one.
retry-wrong = Not that one: it costs { $points }.
retry-also = It is as good as Master’s advice: { $advice }
back-to-review = Back to the review
same-cards = Same cards
same-own = { $scale ->
    [charged] { $you ->
        [yes] You were
       *[no] { $name } was
    } charged { $points }.
   *[other] { $you ->
        [yes] You
       *[no] { $name }
    } made { $points }.
}
same-master = { $scale ->
    [charged] Master was charged { $points } in the same seat.
   *[other] Master made { $points } from the same seat.
}
same-playing = Master will play the same cards…
replay-deal = Replay the deal
copy-link = Copy its link
single-thrown-in = The cards were thrown in, so nobody scores.
single-deal = Single deal

## A challenge

challenge = Challenge
challenge-pitch = Not free at the same time? Play the same cards and compare
challenge-about = Play a few deals against the bots, with no hints and no undo, and send a link. Your friend gets the same cards in the same seat.
challenge-deals = Deals
challenge-friend = Friend
challenge-finish = The challenge
challenge-won = You win the challenge!
challenge-drawn = It is a draw.
challenge-lost = { $name } wins the challenge.
challenge-alike = You both played it the same way.
challenge-fork = { $when } is where you parted. You: { $own }. { $name }: { $theirs }.
challenge-bot-fork = { $when }: a bot, { $bot }, was the first to differ. With you: { $own }. With { $name }: { $theirs }.
challenge-other-bots = You met different versions of the bots, so they may not have played alike.
challenge-audited = Every move was replayed, and the bots confirm theirs.
challenge-audit-failed = The link has a bot make a move that it does not make here, so the result may not be fair.
challenge-send = Whoever opens your link plays the same cards. Open the link that they send back to compare.
challenge-send-back = Send your link back to show how you did, or on to somebody else.
challenge-message = { $game }: can you do better with the same cards?
challenge-again = A new challenge
rival-damaged = This challenge’s link has been changed or cut off. Ask for it again, and copy all of it.
rival-newer = This challenge comes from a newer version of the app. Reload the page to update it.
rival-illegal = The moves in this link are not a whole challenge played by the rules.
open-record = Open

## Last night's deal. The reader must know the words that a deal is written with: see src/analysis.

analysis = Last night’s deal
analysis-field = The cards, one player a line
analysis-example =
    Anna: 3d 2d Ad Kc 7c 4c Js 5s 6b 4b
    Bruno: coins K 7, cups 3 A 5, …
    Carla: ace of swords, 2 of cups, …
analysis-how = How to write it
analysis-help =
    Write the hands in the order of play. Leave the last one out and it fills itself in. Or write only your own, to ask what to bid or lead.
    Ranks may be words, letters or numbers: A or 1; F, J, 8 or 11; C, Q, 9 or 12; R, K, 10 or 13. Suits may be words, or d, c, s and b, before or after the ranks.
    You may add lines such as _Dealer: Anna_, _Widow: 4d 5c 6s 7b_ and _Play: busso 2d 3d 4d 5d_, with as much as you remember. Bids and the exchange come first: _pass, play, discard 4d 5c, take Ad 3c_.
analysis-tap = Tap the cards
analysis-whose = Whose cards
analysis-tap-about = The last hand fills itself in. You can add the play on the next screen.
analysis-go = Analyse
analysis-bad-link = This link does not hold a deal
analysis-passes = Players who passed before you
analysis-so-far = So far: { $actions }.
analysis-one-hand = Master sees only this hand, and takes it that nobody else has declared anything.
analysis-master = What Master would do
analysis-master-about = Master sees only what { $name } could see.
analysis-taken = points: { $points }
analysis-signal = Signal
analysis-turn = { $name } is on turn
analysis-next = Next: { $action }
analysis-first = To the start
analysis-last = To the end
analysis-keep = Save: this is how it went
analysis-drop = Back to what was played
analysis-best = Best play with open hands
analysis-solving = Working it out…
analysis-proved = This is exact: neither side can do better from here. Declarations are not counted.
analysis-partly-proved = This is an estimate: Expert makes the first moves, and the rest is exact.
analysis-estimated = This is an estimate: it is how Expert plays every seat from here.
analysis-values = { $scale ->
    [charged] The number under each card is what the player is then charged.
    [paid] The number under each card is what the player then wins or pays.
   *[taken] The number under each card is what the player’s side then makes, out of 11.
}
analysis-line = Trick by trick
analysis-try-it = Try it yourself
analysis-seat = In the seat of
analysis-play-on = Play on from here
analysis-review = Review the play
analysis-review-about = The play stops short, so Expert finishes the deal for the review.
analysis-edit = Change the cards
written-play = Play
written-discard = discard
written-take = take
deal-too-long = This is too long for one deal: the limit is { $most } characters.
deal-no-cards = No hand was found. Write one player a line, such as “Anna: 3d 2d Ac …”.
deal-word = “{ $word }” is not a card, a rank or a suit.
deal-unpaired = A rank has no suit, or a suit no rank, in the line “{ $line }”.
deal-ambiguous = In the line “{ $line }”, a letter could be a rank or a suit. Write Q for the knight, or the suits in full.
deal-twice = A card is there twice: { $card }.
deal-missing = { $count ->
    [one] This one is missing: { $cards }.
   *[other] These are missing: { $cards }.
}
deal-count = { $name }: there should be { $wanted } cards, not { $found }.
deal-not-in-pack = This game is played without one of these cards: { $card }.
deal-hands = This game has { $wanted } hands, and the text has { $found }. Write them all, all but the last, or only your own.
deal-no-stock = The order of the stock matters. Add a line “Stock: …” with its 20 cards from the top, or write only your own hand.
deal-dealer = The dealer, “{ $name }”, is not one of the players.
deal-impossible = { $name } is on turn, and this is impossible: { $action }. { $why }
deal-unseen = This does not fit the one hand that is known, or needs the other hands: { $action }.
deal-others-turn = With only your own hand, stop the play where it is your turn.
deal-record = This looks like a copied deal, but it cannot be read: { $cause }
why-not-held = That player does not hold { $card }.
why-follow = The lead was in { $suit }, and that player can follow suit.
why-over = The deal is already over.
why-signal = Only the leader may signal, and only where the house rules allow it.
why-bid = That bid is not open.
why-call = That card cannot be called.
why-count = The number of cards must be { $count }.
why-exchange = The exchange comes first: write “{ $word }” and its cards.
why-auction = The bids come first.
why-card = A card is due.

## Daily deal and puzzles

daily = Daily deal
daily-of = Daily deal, { $date }
daily-about = { $date }. Everybody gets the same cards today, against Expert. Only your first try counts, and one deal of any game keeps your streak going.
daily-finish = See your streak
daily-share = Tressette daily deal, { $date }. { $results }. Streak: { $streak }.
points-made = { $scale ->
    [paid] payment { $points }
    [charged] charged { $points }
   *[taken] { $points } of 11
}
streak = Days in a row
streak-longest = Longest streak
streak-of = Streak: { $count }
share = Share
copy-result = Copy this line
puzzles = Puzzles
puzzles-pitch = Find the best card
puzzles-about = Endings with all the cards face up. One card is clearly best, however the others play.
puzzles-solved = Solved { $count } of { $all }
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
puzzle-number = Puzzle { $number }
puzzle-goal = { $scale ->
    [paid] Find the one card that makes sure of a payment of { $points }.
    [charged] Find the one card that holds your points to { $points }, whatever the others do.
   *[taken] Find the one card that makes sure of { $points } of the 11 points.
}
puzzle-thirds = { $game ->
    [calabrasella] Points
   *[other] Thirds
} so far: { $thirds }. The last trick adds { $last }.
puzzle-result = { $scale ->
    [paid] Against the best play, { $card } brings a payment of { $points }.
    [charged] At worst, { $card } has you charged { $points }.
   *[taken] Against the best play, { $card } makes { $points }.
}
next-puzzle = Next puzzle
watch = Play it out

## History and statistics

history = History
history-pitch = Every deal, to review
history-about = Choose a deal to review it. The number is what it added to your score.
history-empty = Every deal that you finish will be kept here.
of-which-declared = { $points } declared
month = Month
latest-games = Latest
unfinished-games = Unfinished
all-games = All games
history-no-match = There are no such games.
history-unreadable = This browser is not letting the history be read.
past-games = Past games
more-games = Older games
imported = Imported
won = Won
lost = Lost
seed-is = Seed { $seed }
statistics = Statistics
rating = Your rating
rating-over-time = Your rating over time
rating-grading = Grading your latest deals…
rating-none = Play a deal of this game without help, and you will have a rating.
rating-deals = { $count ->
    [one] From your last deal.
   *[other] From your last { $count } deals.
}
rating-about = It grades your decisions by what you could know, so good cards do not raise it. Games played with help do not count.
work-on = To work on: { $habit }
habit-cost = { $count ->
    [one] One mistake cost you { $points }.
   *[other] { $count } mistakes cost you { $points }.
}
practise = Practise
take-lesson = Take the lesson
statistics-empty = No deals of this kind yet. Only games of one person against bots are counted.
statistics-reviewed = Mistakes are counted in the deals that you have reviewed: { $count } of { $all }.
which-game = Game
all-levels = All
games-won-assisted = Won with a hint or undo
deals-played = Deals played
points-a-deal = { $scale ->
    [paid] Payment per deal
    [charged] Points charged per deal
   *[taken] Points per deal
}
sweeps-both-ways = Sweeps for and against
lost-a-deal = Points lost to mistakes, per deal
win-rate = Games won (%)
fairness = Are the cards fair?
fairness-about = The shuffle depends only on a random seed, never on the level or the score. Here are the 3s, 2s and aces dealt to you in all your games.
fairness-rank = { $rank ->
    [r3] 3s
    [r2] 2s
   *[rA] Aces
}
fairness-dealt = Dealt to you
fairness-chance = Expected
fairness-ordinary = Nothing unusual: 19 times in 20, a fair shuffle gives a total in this range.
fairness-unusual = Your total is outside the usual range. A fair shuffle does that about one time in 20.
fairness-hands = Hands counted: { $count }. Skipped as dull, and counted too: { $skipped }.
fairness-seeds = A finished game’s seed deals its cards again, on any device:

## Lessons. $d, $c, $s and $b are the suits of the pack in use.

welcome = New to Tressette?
welcome-about = Learn by playing, in five minutes.
lessons = Lessons
lessons-about = Short lessons at the table, in any order. Each takes a minute or two.
finished = Finished
go-on = Go on
next-lesson = Next lesson
play-for-real = Play a game
lesson-missed = Not that one. { $advice }
lesson-group-basics = The basics
lesson-group-games = The other games
lesson-group-strategy = Strategy
lesson-pack = The pack
lesson-following = Following suit
lesson-points = Counting points
lesson-declarations = Declarations
lesson-signals = Signals
lesson-widow = Calabrasella
lesson-terziglio = Terziglio
lesson-two-hands = Tressette for two
lesson-traversone = Traversone
lesson-opening-lead = The opening lead
lesson-answering = Answering partner
lesson-guarding = Guarding a 2 or an ace
lesson-counting = Counting a suit
lesson-last-trick = The last trick
lesson-bidding = When to bid
lesson-about-pack = Forty cards, in an odd order
lesson-about-following = Tricks, and helping your partner
lesson-about-points = Thirds, and the last trick
lesson-about-declarations = Points for the cards in your hand
lesson-about-signals = Busso, volo and striscio
lesson-about-widow = The bid and the widow
lesson-about-terziglio = The auction, and calling a card
lesson-about-two-hands = Drawing from the stock
lesson-about-traversone = Playing to lose
lesson-about-opening-lead = Which suit, and which card
lesson-about-answering = The busso, and your first discard
lesson-about-guarding = The low cards worth keeping
lesson-about-counting = Knowing what is still out
lesson-about-last-trick = Three endings to win
lesson-about-bidding = Four hands to judge
step-pack-suits = The pack has forty cards in four suits: { $d }, { $c }, { $s } and { $b }. These are the four aces.
step-pack-order = The order is odd: 3, 2, ace, the court cards, then 7 down to 4. Each player plays one card, and the highest of the suit led takes the trick.
step-pack-three = The ace is beating the king, but your 3 beats them both. Play it.
step-pack-four = You won, so you lead. Play the 4 of { $d }, the lowest card of all, and watch it lose.
step-pack-two = The ace of { $c } is winning. Only one of your cards beats it: which?
step-pack-seven = Lead the 7 of { $s }. It is the highest blank, but any court card beats it.
step-pack-knave = The 7 of { $b } is winning. Take the trick.
step-pack-done = That is the hard part done: 3, 2, ace, king, { $knight }, { $knave }, 7, 6, 5, 4. The button at the top right shows this in any game.
step-following-partners = Your partner sits opposite you, and your tricks count together.
step-following-must = The lead was in { $c }. You have some, so you must play one, although neither can win.
step-following-void = You have no { $b }, so any card will do. There are no trumps: even your 3 would lose. Throw a blank: a 4, 5, 6 or 7.
step-following-feed = The 3 is gone, so your partner’s 2 must win. Give it your ace, the most valuable card.
step-following-win = The lead was in { $d }. Follow suit with a card that nobody can beat.
step-following-done = The trick is yours. Follow suit when you can; when you cannot, give points to your partner and blanks to the others.
step-points-values = An ace is worth one point. A 3, a 2 or a court card is worth a third of a point. The rest are worth nothing.
step-points-behind = Three tricks are left. Your side has 10 thirds, and theirs has 15.
step-points-ace = Take this trick with your ace. With the king and the { $knight }, that is 5 thirds.
step-points-keep = The last trick is worth a whole point. The 2 is still out, so lead your 4 and keep the 3 for the end.
step-points-last = Now take the last trick.
step-points-done = 19 thirds to 16. Spare thirds are dropped, so you win 6 points to 5. Had you led the 3 first, you would have lost 5 to 6.
step-declarations-napoletana = The 3, 2 and ace of one suit are a napoletana, worth 3 points. The table declares it for you.
step-declarations-set = Three aces, 2s or 3s are worth 3 points, and all four 4. Your ace of { $d } counts in both, so you declare 6.
step-declarations-theirs = Declared cards are shown to everybody. The next player has three 2s, for 3 points.
step-declarations-cash = A napoletana is also three sure tricks. Lead one of its cards.
step-declarations-again = Lead another, and watch the { $d } fall.
step-declarations-long = Nobody else has any { $d } left, so even a low one wins. Lead one.
step-declarations-done = Declarations are added to the 11 points of the play: here 6 for you, and 3 for them.
step-signals-words = Whoever leads may say one of three words, which everybody hears. Listen to your partner.
step-signals-answer = “Busso”: your partner is asking for your best card of the suit. Play it.
step-signals-volo = Now lead the suit back. It is your last card in { $c }, so choose “Volo”, then play it.
step-signals-striscio = “Striscio” tells you that your partner has more { $s }. Take the trick.
step-signals-knock = You hold the 2, ace and king of { $d }, but not the 3. Ask for it: choose “Busso”, then lead the king.
step-signals-reward = Your partner played the 3 and led the suit back. Now your ace is safe: play it.
step-signals-done = Busso asks. Volo and striscio tell, and must be true.
step-widow-three = Calabrasella is one against two. Each has twelve cards, and four lie face down: the widow.
step-widow-bid = The first to say “Gioco” plays alone. With three 3s and a long suit, say it.
step-widow-discard = Discard up to four cards before you see the widow. Your two { $b } are worth nothing: choose both.
step-widow-take = The widow is shown to all. Take as many as you discarded: the two highest.
step-widow-aside = The four cards left over go to whoever wins the last trick.
step-widow-lead = The player after the dealer leads, and that is you. Lead one of your { $d } that nobody can beat.
step-widow-done = Here an ace or the last trick is 3 points and a figure 1: 35 in all. With 21 against 14, the soloist wins 7 from each defender.
step-terziglio-auction = Terziglio is one against two, with an auction. Each speaks once, to pass or outbid: chiamo stakes 1, solo 2 and solissimo 4.
step-terziglio-bid = Your long suit lacks its best card. Say “Chiamo”, which lets you call for one.
step-terziglio-call = Both passed. Call any card you lack, and its holder hands it over. Which one does your long suit need?
step-terziglio-give = You have the 3, and the whole widow too. Give one card back, face up: one of your worthless { $b }.
step-terziglio-discard = Discard four, for whoever wins the last trick: your other two { $b } and your two lowest { $s }.
step-terziglio-lead = The player after the dealer leads, and that is you. Lead one of your { $d } that nobody can beat.
step-terziglio-done = With 6 of the 11 points you win the stake from each defender; with fewer, you pay it. All the tricks double it.
step-two-hands-stock = Two players have ten cards each. The other twenty lie face down: the stock.
step-two-hands-follow = You must follow suit, even while the stock lasts. Take the king.
step-two-hands-drawn = The winner draws first, and both cards are shown. You drew the 3 of { $d }, and your opponent the ace of { $s }.
step-two-hands-hunt = Now you know where that ace is. Hunt it: lead a card that beats it.
step-two-hands-again = Only a low card fell, and you have both drawn again. Try once more.
step-two-hands-done = The ace had to fall. Remember the draws: there are twenty tricks, for the usual 11 points.
step-traversone-aim = Traversone is Tressette upside down. You have no partner, and every point you take counts against you.
step-traversone-cheap = You have to win this trick, but it holds only blanks. Use it to get rid of your highest card.
step-traversone-exit = Now lose the lead. Play your only card in { $c }, and you will be rid of the suit too.
step-traversone-duck = The king is winning. Stay under it, with the highest card that still loses.
step-traversone-dump = You have no { $c }, so any card will do. Give away the one that is worth most.
step-traversone-last = Beware the last trick. The others drop their spare thirds, and its winner is charged all the rest of the 11 points.
step-traversone-done = The lowest total wins. But take all 11 in a deal and you score 0, and the others 11 each.
step-opening-lead-long = You open the deal, and know nothing of the other hands. What do you lead?
step-opening-lead-long-why = Open your long suit, not a singleton. Lead low: as the high cards fall, your 3 stays in charge.
step-opening-lead-top = A new deal. Two of your cards are sure to win. Which of them tells your partner more?
step-opening-lead-top-why = A led 2 shows the 3, or a long suit with the ace. Your partner held the ace, so knew that it was safe to play.
step-opening-lead-knock = A new deal, with signals. Your long suit lacks one top card. Ask for it with a high card, but do not risk your ace.
step-opening-lead-done = Only the 3 could beat your lead. Your partner played it and led the suit back, and now the best { $c } are yours.
step-answering-best = Your partner led the king and said “Busso”. The king is winning so far. What do you play?
step-answering-back = Yes: your best card, even over your partner’s. Now the lead is yours. What next?
step-answering-back-why = Return the suit. Your partner’s ace came home, and the opponents have no { $d } left.
step-answering-ace = A new deal, and “Busso” again. This time you have neither the 3 nor the 2. What do you play?
step-answering-ace-why = Your best card, even the ace. A busso promises the 3 or the 2. Your partner has both, so the ace came home.
step-answering-discard = A new deal. Your partner is winning with { $c }, and you have none left. You want { $d } led next. What do you throw?
step-answering-done = Your first discard names a suit that you do not want. Your partner kept away from it, and found your { $d }.
step-guarding-spare = This trick is the opponents’, and you have no { $d } left. Which card can you spare?
step-guarding-guard = You kept the 4 of { $c }, your lowest card, and here comes the 3. What do you play?
step-guarding-two = Without that 4, your 2 would have fallen to the 3. Now nothing beats it: take the trick.
step-guarding-two-why = While the 3 is out, a 2 needs one low card beside it: its guard. Throw from another suit.
step-guarding-spare-again = A new deal. Again you cannot follow, and this time you hold an ace. Which card can you spare?
step-guarding-first = An opponent has led the 3 of { $c }. What do you play?
step-guarding-second = And now the 2 comes after your ace. What do you play?
step-guarding-done = An ace needs two guards, one for the 3 and one for the 2. Yours survived, and is now the best of the { $c }.
step-counting-draw = A suit has ten cards, and you hold six { $d }. What do you lead to draw the others out? Count them as they fall.
step-counting-one-left = Four were out, and all three players followed. Is it time for a low one yet? Lead.
step-counting-none-left = One was left, and it was the ace. Have you any sure winners now? Lead one.
step-counting-long-why = Your six, then three, then one: that makes ten. Nobody else has any { $d }, so all of yours win.
step-counting-gone = Late in another deal. If you can count nothing else, count the 3s, 2s and aces. These have gone: remember them.
step-counting-best = Only one of your cards is sure to win. Which? Lead it.
step-counting-done = The king: the 3, 2 and ace of { $b } had all gone. Your ace only looks stronger, as the 3 and 2 of { $c } are still out.
step-last-trick-lead = Two tricks are left. The others hold the king of { $c } and five { $s }. What do you lead?
step-last-trick-take = You lost a trick on purpose, and its winner had only { $s } left to lead. Take the last one.
step-last-trick-lead-why = You win 6 to 5. Cashing the 3 first would have lost 5 to 6: the last trick is worth a whole point.
step-last-trick-duck = Another ending. One more card in { $b } is out, and only the leader can hold it. What do you play?
step-last-trick-duck-why = You need not win a trick. Now your 3 takes the king and the last trick: a point more than winning at once.
step-last-trick-throw = One more. You cannot follow, and the three cards still out are all { $c }, lower than yours. What do you throw?
step-last-trick-take-again = Even a 3 wins nothing if nobody can lead its suit. Take the last trick.
step-last-trick-done = That makes 6 points, where keeping the 3 makes 4. Near the end, ask which suit will be led last.
step-bidding-rich = Calabrasella. Your hand holds 18 of the 35 points. Do you play alone, or pass?
step-bidding-rich-why = Pass. With no 3 or 2 you have not one sure trick, and your points would fall to the defenders.
step-bidding-long = A new deal. This hand holds only 5 points. Do you play, or pass?
step-bidding-long-why = Play. Count tricks, not points: seven { $d } headed by the 3 and 2, and two more 3s to win the lead back.
step-bidding-gap = Now Terziglio, where chiamo stakes 1, solo 2 and solissimo 4. What is this hand worth?
step-bidding-gap-why = Chiamo is for a good suit with one gap. Call the 2 of { $c }, and you hold seven of them, with the four highest.
step-bidding-strong = One more hand of Terziglio. What do you say?
step-bidding-done = Solo, for twice the stake. With six sure winners you need no call, but the widow lets you discard your weak { $b }.

## With friends

friends = With friends
friends-pitch = Each on their own phone
friends-about = Open a table and send its link. Nobody needs an account, and bots take the empty seats.
your-name = Your name
bots-pace-stake = Bots, pace and stake
open-table = Open the table
finding-relays = Connecting…
no-randomness = This browser cannot make the secret keys that a table needs.
invite = Invite your friends
invite-about = Anybody who has the link can take a free seat. Come back here after sending it.
invite-again = The link brings a friend back to their seat, in the browser that they joined from.
invite-message = Come and play { $game }!
send-link = Send the link
copy-invite = Copy the link
show-qr = Show the QR code
qr-label = The invitation as a QR code
invited = You are invited to play { $game }
invited-by = { $name } invites you to play { $game }
join = Take a seat
join-relays = Joining connects you to these relays, which pass on the table’s encrypted messages: { $relays }
bad-invitation = This invitation cannot be opened
invitation-cut-off = The link is cut short. Ask for it again, and open all of it.
invitation-broken = The link was damaged on its way. Ask for it again.
invitation-newer = It comes from a newer version of the game. Update or reload this page, then open it again.
the-host = The host
is-host = Host
is-away = Away
has-left = Has left
has-stand-in = A bot is playing
is-awaited = Yet to play
seat-free = Unless a friend comes
move-seat = Move to the next seat: { $name }
remove-guest = Send away: { $name }
stand-in = Let a bot play
give-back = Give the seat back
guest-away = { $name } is not answering.
guest-back = { $name } is here.
bot-has-your-seat = A bot is playing for you. { $name } can give your seat back.
waiting-for-guests = Waiting for the first friend.
start-when-ready = Deal when everybody is here.
waiting-for-start = You are seated. { $name } will start the game.
shuffling = Every phone adds to the shuffle. Waiting for { $names }.
waiting-for = Waiting for { $names }
waiting-for-away = Waiting for { $names }: no answer yet
wants-another = Ready for another game: { $names }
host-away = { $name } is hosting the game, and is not answering. Nothing is lost.
host-silent = { $name } has not answered yet. You will be seated when they come back to the table, unless it has ended.
asking-for-seat = Asking for a seat. Waiting for { $name }…
host-suspect = A game at this table failed the check of its shuffle.
table-full = This table is full.
table-begun = This table has begun its game, and bots have the free seats.
table-removed = The host has taken you off this table.
table-left = You have left this table.
table-ended = This table has ended.
table-outdated = The host has a newer version of the game. Update or reload this page.
table-missing = This browser is not at that table. To join it, ask for the invitation’s link.
table-elsewhere = This table is now open in another tab.
play-here = Play here instead
return-to-table = Back to the table
friends-playing = Your friends are playing.
close-table = Close the table
close-table-about = This ends the table and its series for everybody. The deals played so far go to the history. For a break, just leave the page: the table waits.
leave-table = Leave the table
leave-table-about = A bot takes your seat. For a break, just leave the page: your seat waits for you.
friends-sheet = Talk and people
mute = Mute the table
mute-about = Hides these phrases. Bids, declarations and signals still show.
phrase-hello = Hello!
phrase-well-played = Well played!
phrase-thanks = Thank you!
phrase-sorry = Sorry!
phrase-what-luck = What luck!
phrase-one-moment = One moment
phrase-your-turn = Your turn!
phrase-good-game = Good game!
pack-check-fair = A fair pack: this device added to the shuffle, and every deal checks out.
pack-check-unshared = Every deal follows from the shuffle, but this device was away and added nothing to it.
pack-check-stacked = The cards did not come from the agreed shuffle: the host’s device stacked the pack. This game is not kept.
pack-check-withheld = The host’s device did not show the shuffle, so the deals cannot be checked. This game is not kept.
review-any-deal = Choose a deal to review it.
relays = Relays
relays-pitch = How friends’ phones reach each other
relays-about = A relay is a server that passes messages between phones. It cannot read them, and one that works is enough.
relays-working = Relays working: { $count } of { $all }
own-relays = Your own relays
own-relays-about = One address a line, and at most { $most }. They replace the usual ones at the tables that you open.
relay-unreadable = “{ $value }” is not a relay’s address. One looks like wss://relay.example.org.
relays-too-many = A table can use at most { $most } relays.
no-relays = This site’s list of relays is missing or cannot be read. Add a relay of your own.
connection = Connection
test-connection = Test the connection
test-connection-about = The test sends each relay one message, and waits for it to come back.
test-passed = You can play with friends from here.
relay-untried = Trying…
relay-live = Works
relay-trouble-unreachable = Cannot be reached
relay-trouble-forbidden = The browser refuses this address. A secure page needs wss://
relay-trouble-silent = Takes messages, but does not pass them on
relay-trouble-busy = Has asked us to slow down
relay-trouble-blocked = Does not serve this game, or only serves its members
relay-trouble-clock = Says that this device’s clock is wrong
relay-trouble-refused = Refuses our messages
offline-unreachable = No relay can be reached. Check this device’s connection.
offline-clock = This device’s clock seems to be wrong. Set its date and time automatically.
offline-busy = The relays have asked us to slow down. Please wait a moment.
offline-forbidden = The browser refuses these relays’ addresses. A secure page needs wss://
offline-refused = The relays answer, but none passes our messages on.
