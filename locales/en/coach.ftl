## The coach. A text about points gets $scale: "taken" (of 11), "paid" (a payment) or "charged" (fewer is better).
## One about a deal's result gets $result instead, with "wins", "pays" or "even" for a payment, and $points without a sign.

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
line-ends = { $result ->
    [wins] In the end you win { $points }
    [pays] In the end you lose { $points }
    [even] Nobody pays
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
    [nothing] You are unlikely to make a point in tricks.
    [spared] You are unlikely to be charged a point.
    [charged] You stand to be charged { $points }.
    [pair] You and your partner should make { $points } in tricks.
   *[alone] You should make { $points } in tricks.
}
worse-by = { $other ->
    [pass] Passing
    [bid] The other bid
   *[card] The other card
} is worse, by { $points }.
worse-to-master = Master thinks that { $other ->
    [pass] passing
    [bid] the other bid
   *[card] the other card
} is worse.

reason-only-card = It is the only card that you may play.
reason-equal-cards = One card is as good as another here.
reason-rest-are-yours = Nobody can beat your cards: the remaining tricks are yours.
reason-return-knock = Your partner said busso in { $suit }: lead the suit back.
reason-knock = That asks your partner for { $card }.
reason-cash-master = No opponent can beat it: take a sure trick.
reason-return-suit = Your partner opened { $suit }: lead the suit back.
reason-drive-out = Only { $card } beats your best of the suit: draw it out.
reason-long-suit = It opens your longest suit, of { $count } cards.
reason-answer-knock = Your partner said busso in { $suit }: play your highest.
reason-take-with-ace = No opponent can take your ace here: bring it home now.
reason-feed-partner = Your partner is sure to take the trick: put points on it.
reason-leave-to-partner = Your partner is sure to take the trick: do not waste a higher card.
reason-capture-ace = There is an ace on the table, and no opponent can beat you.
reason-win-cheaply = It is the lowest card that makes sure of the trick.
reason-take-trick = It makes sure of a trick with points in it.
reason-keep-for-last-trick = Keep { $card } for the last trick.
reason-blank-on-lost-trick = The trick is lost: give it a card worth nothing.
reason-save-ace = The trick is lost: give up a cheaper card, and save your ace.
reason-refuse-suit = Your first discard tells your partner not to lead { $suit }.
reason-lead-low = Somebody must follow suit, and must beat it.
reason-unload = Somebody else takes this trick, so give them points.
reason-duck = A higher card could take the trick: stay under.
reason-shed-high = It cannot win this trick, so get rid of the highest that you can.
reason-take-empty-trick = The others put no points in this trick: spend your highest of the suit on it.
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
reason-spare-blanks = Part only with cards worth nothing.
reason-take-highest = The widow has nothing higher.
reason-keep-two-guarded = Keep { $card }: without it, the 3 can catch your 2.
reason-keep-ace-guarded = Keep { $card }: without it your ace can be drawn out and caught.
reason-keep-winner = Keep { $card } for later: no opponent has a higher card of its suit.
reason-keep-higher = Go low now, and keep { $card } for a later round of the suit.
reason-save-higher = Keep { $card }, the higher of the two, for a later round of the suit.
reason-keep-stronger = Keep { $card }, which fewer of the cards still out can beat.
reason-keep-ace = Keep { $card }: it is worth three times the card that you put at stake.
reason-keep-length = Keep all { $count } of your { $suit }: a long suit can win tricks late.
reason-keep-control = Leave { $suit } for later: your winner there can get you the lead back.
reason-risk-less = The other side may take this trick, and { $card } would give it more.
reason-play-high = { $count ->
    [0] No opponent can beat it, so the trick is your side’s.
    [1] It fights for the trick: only one card can still beat it.
    [2] It fights for the trick: only two cards can still beat it.
   *[other] It makes the other side play higher to take the trick.
}
reason-back-partner = Your partner may take this trick: put points on it.
reason-no-knock = Do not say busso: that asks your partner to spend their best card of { $suit } and lead the suit back.
reason-partner-refused = Your partner’s first discard turned down { $suit }.
reason-their-suit = The other side has led { $suit }: do not do its work for it.
reason-wait-with = You can still lose { $card }: let somebody else lead that suit.
reason-longer-suit = Lead the longer of the two suits: you have { $count } cards in { $suit }.
reason-add-to-length = { $count ->
    [one] It goes with the card that you already hold in { $suit }.
   *[other] It goes with the { $count } { $suit } that you already hold.
}
reason-easier-to-beat = { $count ->
    [one] One card can still go over it, so you may be spared the trick.
   *[other] It is easier to beat: { $count } cards can still go over it.
}
reason-keep-exit = Keep { $card }: the others have none lower in its suit, so it can lose a trick later.
reason-shed-danger = It beats more of the cards still out than { $card } does, so be rid of it now.
reason-cheaper-trick = If the trick is yours, it costs you less than { $card } would.
reason-shorten-suit = { $count ->
    [0] It leaves you with no { $suit }, so you can throw cards on that suit.
   *[other] It leaves you only { $count } in { $suit }: once they are gone you can throw cards away.
}
reason-rounds-up = Only whole points count, and this often wins the one third that makes up a point.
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
likelier = { $principle }: this way it is likelier that { $event }.
event-this-trick = your side takes it
event-own-lead = you get the lead yourself
event-partners-lead = your partner gets the lead
event-last-trick = your side takes it
event-ace-home = you bring home { $card }
event-ace-caught = your side wins { $card }
event-card-wins = you take a trick with { $card }
event-suit-set-up = your side gets such a trick in { $suit }
event-suit-stopped = you stop them taking trick after trick in { $suit }
event-dodge-trick = somebody else takes this trick
event-dodge-last-trick = you escape it
event-dodge-ace = somebody else takes { $card }
event-card-harmless = you take no trick with { $card }
event-no-discards-on = you avoid the others’ discards on your { $suit }
event-dodge-suit = you take no more tricks in { $suit }
event-dodge-next-trick = you escape the next trick
event-stops-sweep = you stop another player from taking all 11 points
habit-bidding = Bidding
habit-about-bidding = Count your sure tricks and your long suit before you bid.
habit-exchanging = The exchange
habit-about-exchanging = Keep your long suit and your guards, and empty a weak suit.
habit-aces = Aces
habit-about-aces = Each is worth three figures. Before you play, ask who will end up with it.
habit-last-trick = The last trick
habit-about-last-trick = It is worth as much as an ace. Plan it with four cards to go.
habit-guards = Keeping guards
habit-about-guards = A 2 needs one small card beside it, and an ace two.
habit-partner = Playing with your partner
habit-about-partner = Answer their busso, return their suit, and load their tricks.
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
same-own = { $you ->
    [yes] You
   *[no] { $name }
} { $result ->
    [wins] won { $points }
    [pays] lost { $points }
    [even] broke even
    [charged] { $you ->
        [yes] were
       *[no] was
    } charged { $points }
   *[taken] made { $points }
}.
same-master = Master { $result ->
    [wins] won { $points } from
    [pays] lost { $points } from
    [even] broke even in
    [charged] was charged { $points } in
   *[taken] made { $points } from
} the same seat.
same-playing = Master will play the same cards…
replay-deal = Replay the deal
copy-link = Copy its link
single-thrown-in = The cards were thrown in, so nobody scores.
single-deal = Single deal
stop-blunders = Stop my blunders
stop-blunders-about = The coach speaks up before you throw a point away.
coach-looks = The coach takes a look…
warning = Wait a moment
warning-cost = That would throw away { $points }.
think-again = Think again
insist = Do it anyway
odds = The odds: about { $with } in 10, against { $without } the other way.
odds-usually = This way it usually works; the other way, seldom.
odds-alone = The odds: about { $count } in 10.
reason-ace-at-risk = The other side may take this trick: do not throw { $card } away on it.
same-reason = The same idea as last time.
principle-this-trick = Fight for this trick
principle-own-lead = Whoever takes a trick chooses the next suit
principle-partners-lead = Let your partner choose the next suit
principle-last-trick = The last trick is worth as much as an ace
principle-ace-home = Look after your aces
principle-ace-caught = Go after the aces
principle-card-wins = Make your good cards count
principle-suit-set-up = Once the other side runs out of a suit, any card of it wins
principle-suit-stopped = Beware of their long suit
principle-dodge-trick = Points count against you
principle-dodge-last-trick = The last trick costs as much as an ace
principle-dodge-ace = Aces cost the most
principle-card-harmless = Get rid of a card before it wins a trick
principle-no-discards-on = Whoever cannot follow you will throw points at you
principle-dodge-suit = Get out of a dangerous suit
principle-dodge-next-trick = Think one trick ahead
principle-stops-sweep = Whoever takes everything wins the deal
tells-busso = “Busso” asks your partner for their best card of the suit.
tells-volo = “Volo” tells your partner it is your last of the suit.
tells-striscio = “Striscio” tells your partner you have more of the suit.
tells-ace = The sign tells your partner you hold the ace of trumps.
tells-three = The sign tells your partner you hold the 3 of trumps.
tells-king = The sign tells your partner you hold the king of trumps.
tells-knight = The sign tells your partner you hold the knight of trumps.
tells-knave = The sign tells your partner you hold the knave of trumps.
tells-no-trump = The sign tells your partner you hold no trump.
card-cost = Playing { $card } cost you { $points }.
why = Why?
next-mistake = Next
gap-points = Points
gap-mistakes = Mistakes
gap-close-calls = Close calls
gap-luck = Luck
gap-whole = Beside Master
gap-about = A mistake counts for what it usually costs. Luck is how the unseen cards happened to lie.
principle-big-card-home = Aces and 3s are most of the points
principle-big-card-caught = Aces and 3s are most of the points
event-big-card-home = you bring home { $card }
event-big-card-caught = your side wins { $card }
reason-ambush = Wait with { $card }: it can catch the ace of its suit, which an opponent may hold.
reason-close-call = There is little to choose between the two.
