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
analysis-estimated = This is an estimate: it is how Expert would play every seat from here, by instinct.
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
analysis-review-about = The note stops before the end of the deal. Only the cards that were really played are reviewed.
analysis-edit = Change the cards
analysis-read = As it was read
analysis-pairs = { $first } against { $second }.
analysis-opening = { $dealer } deals, and { $leader } is first.
analysis-opening-assumed = Nothing says who dealt, so { $leader } is first.
analysis-played = Cards played: { $count }.
analysis-unread = Not read ({ $count })
analysis-which-game = You chose { $chosen }, but the note reads as { $named }. Which game was it?
analysis-keep-and-review = Save as played, and review
written-title = Title
written-play = Play
written-discard = discard
written-take = take
deal-too-long = This is too long for one deal: the limit is { $most } characters.
deal-no-cards = No hand was found. Write one player a line, such as “Anna: 3d 2d Ac …”.
deal-word = “{ $word }” is not a card, a rank or a suit, in the line “{ $line }”.
deal-unpaired = A rank has no suit, or a suit no rank, in the line “{ $line }”.
deal-ambiguous = In the line “{ $line }”, a letter could be a rank or a suit. Write Q for the knight, or the suits in full.
deal-twice = A card is there twice: { $card }. { $first } and { $second } both have it.
deal-missing = { $count ->
    [one] This one is missing: { $cards }.
   *[other] These are missing: { $cards }.
}
deal-count = { $name }: there should be { $wanted } cards, not { $found }.
deal-not-in-pack = This game is played without one of these cards: { $card }.
deal-hands = This game has { $wanted } hands, and the text has { $found }. Write them all, all but the last, or only your own.
deal-no-stock = The order of the stock matters. Add a line “Stock: …” with its 20 cards from the top, or write only your own hand.
deal-dealer = The line “{ $line }” names nobody at the table. Write the name as it stands before the hand.
deal-twice-in-one = A card is there twice: { $card }. { $name } has both.
deal-two-openings = “{ $first }” and “{ $second }” cannot both be true: the player after the dealer is first. Are the hands in the order of play?
deal-skipped = Trick { $trick } is missing or unfinished before the line “{ $line }”. Complete it, or stop the play there.
deal-impossible = { $name } is on turn, and this is impossible: { $action }. { $why } See the line “{ $line }”.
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
