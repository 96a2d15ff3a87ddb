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
reaction-glad-4 = There you are, love!
reaction-cross-0 = Oh, my!
reaction-cross-1 = Blast it!
reaction-cross-2 = What a pity.
reaction-cross-3 = Just my luck.
reaction-cross-4 = Heaven help us!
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
seed = Code { $seed }, shuffle { $shuffle }. A code always deals the same cards.
copy-deal = Copy the deal
copied = Copied
not-copied = The browser refused to copy
next-deal = Next deal
rematch = Play again
postcard = Send a picture of the result
postcard-stake = Played for: { $stake }
postcard-me = Me
