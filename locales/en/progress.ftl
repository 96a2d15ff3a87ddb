## Daily deal and puzzles

daily = Daily deal
daily-of = Daily deal, { $date }
daily-about = { $date }. Everybody gets the same cards today, against Expert. Only your first try counts, and one deal of any game keeps your streak going.
daily-late = These deals are from days gone by. You can still finish them, but they no longer count for your streak.
daily-finish = See your streak
daily-share = Tressette daily deal, { $date }
points-made = { $result ->
    [wins] won { $points }
    [pays] lost { $points }
    [even] broke even
    [charged] charged { $points }
   *[taken] scored { $points }
}
streak = Days in a row
streak-longest = Longest streak
streak-of = Streak: { $count }
share = Share
copy-result = Copy the result
puzzles = Puzzles
puzzles-pitch = The next one at your level
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
puzzle-number = Puzzle { $number }
puzzle-goal = { $result ->
    [wins] Find the one card that is sure to win you { $points ->
        [one] one point
       *[other] { $points } points
    }.
    [pays] Find the one card that holds your loss to { $points ->
        [one] one point
       *[other] { $points } points
    }.
    [charged] Find the one card that holds your points to { $points }, whatever the others do.
   *[taken] Find the one card that makes sure of { $points } of the 11 points.
}
puzzle-thirds = { $game ->
    [calabrasella] Taken so far: { $thirds } of 35
   *[other] Thirds so far: { $thirds }
}. The last trick adds { $last }.
puzzle-result = { $result ->
    [wins] Against the best play, { $card } wins you { $points }.
    [pays] Against the best play, { $card } loses you { $points }.
    [charged] At worst, { $card } has you charged { $points }.
   *[taken] Against the best play, { $card } makes { $points }.
}
next-puzzle = Next puzzle
watch = Play it out
next-trick = Next trick

## History and statistics

history = History
history-pitch = Your deals, and your rating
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
seed-is = Code { $seed }
statistics = Statistics
rating = Your rating
rating-over-time = Your rating over time
rating-grading = Grading your latest deals…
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
fairness-about = The shuffle depends only on a random code, never on the level or the score. Here are the 3s, 2s and aces dealt to you in all your games.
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
fairness-seeds = A finished game’s code deals its cards again, on any device:
rating-wanted = { $count ->
    [one] One more deal
   *[other] { $count } more deals
} of this game without help, and you will have a rating.
par-playing = The four levels are playing the same cards…
par = Par is { $par }: { $standing ->
    [level] matched
    [better] beaten by { $by }
   *[worse] missed by { $by }
}.
