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
replace-untouched = The cards are dealt for a game of { $game }, but nobody has played yet. If you start a new one, they are thrown in.
replace = Start a new game
install = Install
install-ios = To install: tap Share, then Add to Home Screen. Your games stay behind in Safari: export them first, under Settings.
offline-ready = ✓ Ready to play offline
improve = Improve
rules-pitch = Every game, and its words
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
stake-from-next = This counts from the next game. The one under way keeps the stake that it began with.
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
    [5] Eight cards each.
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
rules-changed = Changed: { $changes }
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
rules-not-stored = “{ $name }” could not be saved: this browser’s storage is full or denied. The rules last only until this page is closed, unless you make room.
rules-deleted = “{ $name }” is deleted.
rules-unnamed = Give the rules a name first.
rules-too-many = There is room for { $most } sets of rules. Delete one first.
today = Today
play-game = Play { $game }
more-ways = More games waiting: { $count }
games = Games
how-many = More games: how many are playing?
daily-pitch = The same cards for all
other-games = Other games
welcome = Do you know Tressette?
welcome-yes = Yes: deal the cards
welcome-no = No: teach me
welcome-about = A few minutes at a time
real-cards-pitch = Score pad, last night’s deal, club evening
