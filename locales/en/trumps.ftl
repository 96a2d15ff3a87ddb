
## Trumps

tell-names-trumps = { $you ->
    [yes] You name
   *[no] { $name } names
} trumps: { $suit }.
do-name-trumps = Make { $suit } trumps.
goal-wins = { $wins ->
    [one] one deal
   *[other] first to { $wins }
}
rules-wins = { $wins ->
    [one] The first side to win a deal wins the game.
   *[other] The first side to win { $wins } deals wins the game.
}
trumps = Trumps
trumps-are = Trumps: { $suit }.
turned-is = Under the stock: { $card }. Cards to draw: { $count }.
called-is = Called: { $card }.
drawn-next = Drawn next: { $cards }.
promised = To make { $points }
role-caller = Caller
role-ally = Ally
defenders = The others
word-revealed = It’s me!
word-ace = Ace
word-three = Three
word-king = King
word-knight = Knight
word-knave = Knave
word-no-trump = No trump
meaning-ace = of trumps
meaning-three = of trumps
meaning-king = of trumps
meaning-knight = of trumps
meaning-knave = of trumps
meaning-no-trump = in my hand
meaning-rank = I call it
meaning-points = points
sign = Sign
sign-about = Choose a sign, and then play your card. It must be true of the cards that you keep, and everybody sees it.
do-sign = Make the sign “{ $word }” and play { $card }.
prompt-any = Your turn: play any card.
prompt-blind = Play any card. Trumps are named after this trick.
prompt-blindfolded = { $name } is naming trumps. Then you may look.
prompt-maraffa = You have the maraffa: lead { $card } to score 3.
prompt-bid-rank = Name the rank that you would call, or pass.
prompt-bid-points = Promise more points, or pass.
prompt-trumps = Name trumps.
prompt-trumps-calling = Name trumps. Whoever holds their { $rank } is your partner.
prompt-partner = Call a card. Whoever holds it is your secret partner.
prompt-partner-trumps = Call a card: it names trumps, and your partner.
refuse-sign = That card would make your sign untrue.
refuse-trumps-first = First name trumps.
tell-partners = { $you ->
    [yes] You and { $names } are partners.
   *[no] { $names } are partners.
}
tell-alone = { $you ->
    [yes] You had the card yourself: you are alone.
   *[no] { $name } had the card all along, and is alone.
}
bidders-win = { $you ->
    [yes] { $count ->
        [0] You make it alone
       *[other] You and { $names } make it
    }
   *[no] { $count ->
        [one] { $names } makes it alone
       *[other] { $names } make it
    }
}
bidders-lose = { $you ->
    [yes] { $count ->
        [0] You fall short
       *[other] You and { $names } fall short
    }
   *[no] { $count ->
        [one] { $names } falls short
       *[other] { $names } fall short
    }
}
deal-won = { $you ->
    [yes] You win the deal
   *[no] { $name } wins the deal
}
deal-tied = A tie: the deal counts for nobody
deals-won = Deals won
sum-threes = Threes
sum-courts = Court cards
took-threes = { $count ->
    [one] 1 three
   *[other] { $count } threes
}
took-courts = { $count ->
    [one] 1 court card
   *[other] { $count } court cards
}
meld-maraffa = Maraffa
link-not-analysed = A written deal of { $game } cannot be analysed.
pad-promise = Points promised
pad-no-partner = Nobody: alone
pad-no-maraffa = Nobody
pad-every-trick = Every trick
pad-every-trick-about = It doubles the payment.
setting-last_hand = Last three cards
setting-auction = Auction
setting-first_trick = First trick
choice-shown = Shown
choice-hidden = Hidden
choice-ranks = By ranks
choice-points = By points
choice-open = Trumps known
choice-blind = Blind
about-last_hand = { $last_hand ->
    [hidden] Partners never see each other’s cards.
   *[shown] Among four, partners show each other their cards once the stock is gone.
}
about-auction = { $auction ->
    [points] Each bid promises more points, from 61. The winner calls any card.
   *[ranks] Each bid names a lower rank. After the 2, bids promise more points.
}
about-first_trick = { $first_trick ->
    [blind] Giro morto: trumps are named once the first five cards are down, and decide that trick.
   *[open] Trumps are named before the first card.
}
glossary-trumps = Trumps (briscola): The suit that beats every other.
glossary-turned = Turned card: In Briscola, the card that lies face up under the stock. It sets trumps, and is drawn last.
glossary-carico = Carico: In Briscola an ace or a 3, worth 11 and 10. To “load” a trick is to put one on it.
glossary-signs = Signs (segni): How Briscola’s partners tell each other their trumps.
glossary-maraffa = Maraffa: In Marafone, the ace, 2 and 3 of trumps in the hand that named them.
glossary-caller = Caller (chiamante): Among five, the auction’s winner. Whoever holds the called card is the secret partner.
glossary-blind = Giro morto: A first trick that is played before trumps are named.
habit-trumps = Trumps
habit-about-trumps = Ask what a trick is worth before you spend a trump on it.
habit-loading = Giving points
habit-about-loading = Load a trick that is surely your side’s, and keep points from whoever plays after you.

## The coach's reasons. A $count of points is 0 where they are thirds.

tactic-all-alike = One card is as good as another here.
tactic-maraffa = You hold the ace, 2 and 3 of trumps: leading the ace scores 3 for the maraffa.
tactic-take-plain = { $count ->
    [0] It makes sure of a trick with points in it, and costs no trump.
   *[other] It makes sure of { $count } points, and costs no trump.
}
tactic-trump-in = { $count ->
    [0] This trump makes sure of a trick with points in it.
   *[other] This trump makes sure of { $count } points.
}
tactic-make-sure = It makes sure of a trick with points in it.
tactic-load = The trick is surely your side’s: put points on it.
tactic-load-on-trust = Your side is winning the trick so far: put points on it.
tactic-do-not-overtake = The trick is surely your side’s: do not waste a higher card.
tactic-give-nothing = The trick is lost: give it nothing.
tactic-keep-out-of-reach = An opponent plays after you: keep { $card } out of reach.
tactic-give-less = If the others take this trick, { $card } would give them more.
tactic-save-trump = Keep { $card }: a trump can win you a richer trick later.
tactic-lower-trump = Spend the lower trump, and keep { $card }.
tactic-lead-blank = Lead a card that is worth nothing and is no trump: you risk nothing.
tactic-lead-winner = No opponent can beat it.
tactic-lead-big-card = Only a trump can beat it: try to bring its points home now.
tactic-draw-trumps = Lead trumps: whoever holds one must play it.
tactic-lose-for-turned = The side that loses this trick draws { $card }.
tactic-contest = It is the best card so far: fight for the trick.
tactic-avoid-lead = Let this poor trick go: whoever takes it must lead to the next.
tactic-stay-hidden = Keep { $card }: playing it shows everybody that you are the partner.
tactic-make-void = It leaves you with no { $suit }, so you can trump that suit.
tactic-hold-higher = Keep { $card }, the higher of the two.
tactic-hold-master = Keep { $card }: it is the highest left in its suit.
tactic-keep-blank = Keep { $card }: it costs nothing to throw on a trick that you cannot take.
tactic-longest-suit = You hold { $count } { $suit }, and no suit is longer.
tactic-no-long-suit = You have no suit of more than { $count } cards to make trumps.
tactic-top-cards = You hold { $count ->
    [0] none
   *[other] { $count }
} of the twelve 3s, 2s and aces.

## Marafone

game-marafone = Marafone
pitch-marafone = Romagna’s Tressette, with trumps
counting-marafone = { counting-tressette }
word-declare-marafone = Maraffa
sum-declared-marafone = Maraffa
about-opening-marafone = { $opening ->
    [lot] The first dealer is drawn by lot.
   *[four-of-coins] In a game’s first deal, whoever holds the four of coins (diamonds) names trumps and leads.
}
rules-deal-marafone =
    Four play, in two pairs, with partners facing each other. Everybody gets ten cards, five at a time.
    The player after the dealer names a suit as _trumps_, and leads. Their partner may not look at a card until then.
    { $opening ->
        [lot] The first dealer is drawn by lot.
       *[four-of-coins] In a game’s first deal it is the holder of the four of coins who names trumps and leads.
    }
rules-tricks-marafone =
    One player leads any card and the others each add one. You must play the suit led if you have it. If not, play anything: you need not trump.
    The highest trump takes the trick or, with none in it, the strongest card of the suit led. Whoever played it leads next.
rules-score-marafone =
    Partners put their tricks together, count the thirds, and drop any that do not make a whole point. So the two sides share 11 points.
    _Maraffa_: whoever names trumps, holds their ace, 2 and 3, and leads that ace to the first trick, scores 3 more. The table announces it for you.
rules-advice-marafone =
    Name your longest suit, and lead trumps while you hold the best of them.
    Empty a short suit early: then even your lowest trump can catch an ace.
lesson-marafone = Marafone
lesson-about-marafone = Naming trumps, and the maraffa
step-marafone-trumps = Marafone is Tressette with trumps: a suit that beats the other three. In the first deal, whoever holds this card chooses it.
step-marafone-name = You have five { $c }, with the three best. Make them trumps.
step-marafone-maraffa = The ace, 2 and 3 of trumps are the maraffa. Lead the ace, and score 3 points.
step-marafone-void = You have only one card in { $d }. Lead it, to be rid of the suit.
step-marafone-trump = Now you cannot follow, so even a low trump takes the trick. Play one.
step-marafone-done = A small trump has beaten the 2. Points are counted as in Tressette, and the game goes to 41.

## Tressette a chiamare

game-tressette-a-chiamare = Tressette a chiamare
pitch-tressette-a-chiamare = Five players and a secret partner
counting-tressette-a-chiamare = A side pools its thirds, and any left over are dropped. The bidder’s side needs 6 points.
prompt-bid-tressette-a-chiamare = Will you call a partner, or play alone?
meaning-chiamo-tressette-a-chiamare = I call a partner
meaning-solo-tressette-a-chiamare = Against four
rules-deal-tressette-a-chiamare =
    Five play, with eight cards each. Starting after the dealer, each speaks once, passing or bidding higher: first _chiamo_, then _solo_. If all five pass, the next player deals again.
    _Chiamo_: you call a 3 that you lack, or a 2 if you have all four. Whoever holds it is your partner and says nothing: the others find out when that card is played.
    _Solo_: you play alone against four.
    The player after the dealer leads. Each keeps their own tricks until the sides are known.
rules-score-tressette-a-chiamare =
    A side pools its thirds and drops any that do not make a whole point. The bidder’s side needs 6 of the 11.
    If it has them, the caller wins 2, the partner 1, and each of the others pays 1. A solo wins 8, and each of the others pays 2. If it falls short, the payments go the other way.
    Every trick to one side doubles them.
rules-advice-tressette-a-chiamare =
    Call the 3 of a suit in which you hold the 2 or the ace.
    Watch who puts points on the caller’s tricks. Until you know who is with you, give your aces to nobody.
lesson-chiamare = Tressette a chiamare
lesson-about-chiamare = Five players and a secret partner
step-chiamare-five = Five play, with eight cards each. One calls a partner, and those two take on the other three.
step-chiamare-bid = You have four of the top cards, far more than your share. Say chiamo: “I call”.
step-chiamare-call = Call the 3 that goes with your 2 and ace of { $c }. Only its holder will know who your partner is.
step-chiamare-lead = Lead the 3 of { $d }, which nobody can beat, and watch who gives you points.
step-chiamare-find = Somebody gave you an ace. A friend? Lead your lowest card of { $c }, and see who has the 3.
step-chiamare-done = There is your partner. With 6 of the 11 points you win 2, your partner wins 1, and each of the others pays 1.

## Briscola

game-briscola = Briscola
pitch-briscola = For two, three or four, with trumps
counting-briscola = The pack has 120 points, and the side with most wins the deal.
preset-italian = Italian
preset-briskula = Briškula
preset-about-italian = For two, anticlockwise, until somebody has won two deals.
preset-about-briskula = As on the Adriatic coast: clockwise, to four deals.
about-players-briscola = { $players ->
    [3] Each plays alone, with the two of clubs taken out.
    [4] Two pairs, with partners facing each other.
   *[2] Head to head.
}
about-target-briscola = { $target ->
    [1] One deal decides the game.
   *[other] The game goes to whoever first wins { $target } deals.
}
about-signals-briscola = { $signals ->
    [off] Partners make no signs.
   *[on] Among four, after the first trick, you may sign a high trump, or none. It must be true, and all see it.
}
expected-points-briscola = Expected points, of 120
points-made-briscola = { $points } of 120
rules-order-briscola =
    The order is the first thing to learn: the ace is highest, then the 3, and the 2 is lowest of all.
    Under each card is its worth in points. They make 120 in all, and the last trick is worth nothing.
rules-deal-briscola =
    { $players ->
        [3] Three play, each alone, and the two of clubs is taken out.
        [4] Four play, in two pairs, with partners facing each other.
       *[2] Two play.
    } Everybody gets three cards. The next is turned up and lies under the rest, the _stock_: its suit is _trumps_, and it is the last card drawn.
    The player after the dealer leads. After each trick its winner draws a card and then the others do, and nobody shows it.
    { $players ->
        [4] { $last_hand ->
            [hidden] { "" }
           *[shown] Once the stock is gone, partners show each other their last three cards.
        }
       *[other] { "" }
    }
rules-tricks-briscola =
    One player leads any card and the others each add one. You may play _any_ card: you need never follow suit, or trump.
    The highest trump takes the trick or, with none in it, the strongest card of the suit led. Whoever played it leads next.
rules-signals-briscola = Among four, from the second trick on, you may make a sign as you play: that you hold the ace, 3, king, knight or knave of trumps, or no trump at all. It must be true, and everybody sees it.
rules-score-briscola = The side with most points wins the deal. A tie for most, such as 60 to 60, counts for nobody.
rules-advice-briscola =
    Lead blanks. An ace or a 3 is safest when you play last.
    Do not spend a trump on an empty trick. Keep one for the others’ aces and 3s.
lesson-briscola = Briscola
step-briscola-order = In Briscola the ace is highest and worth 11, then the 3, worth 10. The court cards are worth 4, 3 and 2, and the rest nothing.
step-briscola-trumps = This card lies under the stock, so { $s } are trumps: they beat every other suit. You need never follow suit.
step-briscola-take = A king is led. Take it with your ace, for 15 points.
step-briscola-lead = You have each drawn a card, unseen. Lead one that is worth nothing and is not a trump.
step-briscola-trump = That 3 is worth 10. Your 2 is the lowest trump of all, but it is enough.
step-briscola-done = You have 25 points. Of the 120 in the pack, 61 win the deal.

## Briscola chiamata

game-briscola-chiamata = Briscola chiamata
pitch-briscola-chiamata = For five, with an auction and a secret partner
counting-briscola-chiamata = The pack has 120 points. The caller’s side needs as many as it promised, and at least 61.
sweep-about-cappotto-briscola-chiamata = All 120 points to one side
rules-order-briscola-chiamata = { rules-order-briscola }
rules-tricks-briscola-chiamata = { rules-tricks-briscola }
rules-deal-briscola-chiamata =
    Five play, with eight cards each. The auction starts after the dealer and goes round until one bidder is left: whoever passes is out. If all five pass, the next player deals again.
    { $auction ->
        [points] Each bid promises more points than the last, from 61 to 120. The winner calls any card, and its suit is _trumps_.
       *[ranks] Each bid names a lower rank than the last, from the ace down to the 2, and promises 61 points. After the 2, a bid is the 2 with more points. The winner names _trumps_, and so calls the trump of that rank.
    }
    Whoever holds the called card is the caller’s partner and says nothing: the others find out when it is played. A caller who names a card of their own plays alone, in secret.
    { $first_trick ->
        [blind] The player after the dealer leads. Trumps are named only when the first five cards are down, and then decide that trick.
       *[open] The player after the dealer leads.
    }
rules-score-briscola-chiamata =
    If the caller’s side makes its promise, the caller wins 2, the partner 1, and each of the others pays 1. A caller who is alone wins 4. If it falls short, the payments go the other way.
    All 120 points to one side double them.
rules-advice-briscola-chiamata =
    Bid with a long suit that has its ace or its 3, and call the highest card of it that you lack.
    As the partner, help without showing yourself too soon. As a defender, load a trick only when you know who is taking it.
lesson-chiamata = Briscola chiamata
lesson-about-chiamata = The auction, and the secret partner
step-chiamata-five = This is Briscola for five, with eight cards each and no stock. The auction’s winner names trumps and calls a partner.
step-chiamata-bid = You want { $d } as trumps. A bid names only a rank: say the highest that you lack in that suit.
step-chiamata-lower = A rival went lower, to the king. You hold the { $knight } yourself, so go on to the { $knave }.
step-chiamata-name = The auction is yours. Name { $d }: whoever holds this card is your partner, and will not say so.
step-chiamata-lead = Lead the 5 of { $s }, which is worth nothing, and wait.
step-chiamata-done = The called card has caught an ace, and shown you your partner. Together you need 61 of the 120 points.
