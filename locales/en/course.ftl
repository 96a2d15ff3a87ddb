## The course and its drills. $d, $c, $s and $b are the suits of the pack in use.

courses = Courses
other-lessons = One lesson each, once you know the cards
course-of = Learn { $game }
course-passed = Steps passed: { $count } of { $all }
course-next = { $game }, step { $count } of { $all }
course-go = Next: { $title }
course-skip = Skip it
course-test = Test me
course-test-about = Each right answer passes the steps up to it. The first wrong one ends the test.
course-done = You have finished the course.
course-new-cards = Try with new cards
part-lesson = Lesson
part-drill = Drill
part-deal = Play
course-step-pack = The forty cards
course-step-tricks = Which card wins
course-step-following = What you may play
course-step-points = Counting points
course-step-first-deal = Your first real play
course-step-declarations = Points in your hand
course-step-signals = Three words for your partner
course-step-leading = The first card
course-step-answering = Answering your partner
course-step-guarding = Keeping a 2 or an ace safe
course-step-counting = Counting a suit
course-step-counting-briscola = Counting what has gone
course-step-top = The best card left
course-step-last-trick = The last cards
course-step-club = Beat the Club player
course-step-alone = One against two
course-step-defending = Two against one
course-step-taking = Take it, or let it go
course-read-suits = The pack has forty cards in four suits: { $d }, { $c }, { $s } and { $b }. These are the four aces, the cards with a single sign.
course-read-courts = { step-pack-courts }
course-read-suit-led =
    Only the suit that was led can take a trick. Here the 5 of { $c } was led.
    The 3 is the highest of the { $s }, but that does not help it: the king of { $c } wins.
course-read-follow =
    If you hold a card of the suit that was led, you must play one. That is following suit. You need not try to win.
    If you hold none, you may play any card, but it cannot take the trick.
course-read-worth =
    You play to take points in your tricks. An ace is worth 3 points. A 3, a 2 or a court card is worth 1, and the rest nothing.
    The last trick is worth 3 more, which makes 35 in all.
course-read-sides =
    Three people play. All the tricks from one shuffle are a deal.
    In each deal one player, the soloist, may offer to take on the other two, the defenders. The side with more of the 35 points wins.
course-read-count =
    A suit has ten cards. Take away those that have been played and those in your hand, and you know how many are still out.
    When none are, even your lowest card of that suit wins if you lead it.
course-read-count-briscola =
    There are ten trumps. Take away those that have been played and those in your hand, and you know how many are still out.
    The fewer there are, the safer it is to lead an ace.
course-read-top =
    Once the 3 of a suit has been played, its 2 is the best card left. After the 2 comes the ace, and then the king.
    So watch the high cards as they fall: a king may have become a sure winner.
course-read-top-briscola =
    Once the ace of trumps has been played, nothing beats the 3 of trumps. After the 3 comes the king.
    So watch the high trumps as they fall.
course-read-ending =
    A player who has counted knows near the end what the others hold. In this drill you are shown their cards.
    Play each lead through in your head, and remember that the last trick has a worth of its own.
course-read-ending-briscola =
    When the stock is gone, a player who has counted knows the other’s three cards. In this drill you are shown them.
    Play each lead through in your head: which cards will you catch, and which will be caught?
course-read-order = In a suit the ace is the highest card, and the 3 comes next. Then come the king, the { $knight } and the { $knave }, and then 7, 6, 5, 4 and 2.
course-read-trick =
    One player leads a card, and the other adds any card at all: that is a trick. The higher card of the suit led takes it, and its player leads next.
    Here the 5 of { $c } was led. It beats the king, which is of another suit.
course-read-trumps =
    Each time the cards are shuffled, one suit becomes trumps. A trump beats every card of the other suits.
    If { $s } are trumps, this 2 takes the ace of { $c }.
course-read-card-points =
    You play to take points in your tricks. An ace is worth 11 and a 3 is worth 10. A king is worth 4, a { $knight } 3 and a { $knave } 2.
    The rest are worth nothing. The pack holds 120 points, so 61 win.
course-read-stock =
    Each player holds three cards, and the rest lie face down: the stock. After each trick both draw a card from it, the winner first.
    Playing through the whole pack is one deal. You may play any card at any time: there is no duty to follow suit, which means playing the suit that was led.
course-read-taking =
    There are two ways to take a card that has been led: a higher card of its suit, or a trump. If { $s } are trumps, both the ace and the 2 take this king.
    The ace is the better way: it banks its own 11 points, and the trump is kept for later.
course-deal-first =
    Now play a whole deal: ten cards each, so ten tricks, for 11 points. Keep one thing in mind: give your aces to tricks that your partner is winning, and blanks to the others.
    The coach will stop you before a bad mistake.
course-deal-first-briscola =
    Now play a whole deal. Keep one thing in mind: lead cards that are worth nothing, and wait for the points to come to you.
    The coach will stop you before a bad mistake.
course-deal-lead =
    In this deal you lead first. Find your long suit, start with it, and go back to it when you win a trick.
    The coach will stop you before a bad mistake.
course-deal-answer =
    In this deal your partner leads first. Listen for “Busso”: give your best card of the suit, and lead the suit back.
    The coach will stop you before a bad mistake.
course-deal-guard =
    In this deal you hold a 2 with a single guard. Find it, and throw from other suits until that 3 has been played.
    The coach will stop you before a bad mistake.
course-deal-count =
    In this deal you hold the ace and king of a suit, but not its 3. Follow just that suit: how many are out, and which is the best left?
    The coach will stop you before a bad mistake.
course-deal-alone =
    This hand is strong enough to play alone: say “Gioco”. Discard from your weakest suit, and try to keep a sure winner for the last trick.
    The coach will stop you before a bad mistake.
course-deal-defend =
    With no 3, a hand is too weak to play alone: say “Passo”, which means “I pass”. The other defender is then your partner. Give your aces to tricks that your partner is winning, and worthless cards to the soloist.
    The coach will stop you before a bad mistake.
course-deal-thrift =
    In this deal, spend a trump only on a trick with points in it, and do not lead an ace or a 3 while trumps are out.
    The coach will stop you before a bad mistake.
course-deal-win =
    The last step. The Club player is a bot that counts the cards, and the coach will not stop you now. Win two deals, by taking more than half of the points in the cards. Take as many tries as you need.
course-deal-win-again =
    That is one. Win another, to show that it was not only the cards.
drills = Drills
drills-pitch = Quick questions from real deals
drills-about = They never run out: stop when you like.
revision = Another try
revision-due = To try again: { $count }
revision-ask = This is from one of your own games, and there was something better here. What do you do now?
drill-wrong = No.
drill-any = Any of them
drill-none = None of them
drill-trumps = Trumps: { $suit }
drill-trick = Trick { $count } of { $all }
drill-row-trick = On the table, with the lead on the left
drill-row-hand = Your cards
drill-row-pile = The cards that you have taken
drill-row-partner = Partner
drill-row-opponent = Opponent
drill-row-aside = With the last trick
drill-ask-name = Find { $card }.
drill-why-name = { $pack ->
    [french] K is the king, Q the queen and J the jack.
    [triestine] The king is 13, the knight 12 and the knave 11.
   *[other] R is the king, C the knight on his horse, and F the knave on foot.
}
drill-ask-winner = The card on the left was led. Which card takes the trick?
drill-why-winner = { $case ->
    [trump] The { $right } is the highest trump in it.
   *[other] The lead was in { $suit }, and the { $right } is the highest of them.
}
drill-ask-follow = It is your turn. Which card may you play?
drill-why-follow = { $case ->
    [none] The lead was in { $suit } and you have none, so any card will do.
   *[other] The lead was in { $suit }, so you must play the { $right }.
}
drill-ask-take = Which of your cards would take this trick?
drill-why-take = { $case ->
    [none] You have no higher card of its suit, and no trump that beats it.
    [trump] Only a trump will do it: the { $right }.
   *[other] The { $right } is a higher card of the same suit.
}
drill-ask-pile = { $game ->
    [tressette] How many thirds are these cards worth?
   *[other] How many points are these cards worth?
}
drill-why-pile = { $game ->
    [briscola] { $sum } = { $number }. An ace is 11, a 3 is 10, and the court cards are 4, 3 and 2.
    [calabrasella] { $sum } = { $number }. An ace is 3; a 3, a 2 or a court card is 1.
   *[other] { $sum } = { $number } thirds; in points, { $points }. An ace is 3 thirds; a 3, a 2 or a court card is 1.
}
drill-ask-declare = How many points does this hand declare?
drill-why-declare = { $case ->
    [none] None: it has no napoletana, and no three 3s, 2s or aces.
   *[other] { $sum }: { $number } points.
}
drill-ask-word = You lead { $card }. Which word is true?
drill-why-word = { $case ->
    [volo] Volo: it is your last card in { $suit }.
   *[other] Striscio: you have more { $suit }.
}
drill-ask-busso = Your partner led { $card } and said “Busso”. Which card does that ask for?
drill-why-busso = Your best card in { $suit }: the { $right }.
drill-watch-left = Count the { $suit } as they go by.
drill-ask-left = How many { $suit } are still out: not played, and not in your hand?
drill-why-left = Of ten, { $first } have gone and you hold { $second }. That leaves { $number }.
drill-watch-top = Watch for the high { $suit }.
drill-ask-top = Which is the highest of the { $suit } that has not been played?
drill-why-top = The { $right }: it has not gone, and nothing above it is left.
drill-ask-ending = You lead, and the others play in this order. Which card wins your side most?
drill-why-ending = { $game ->
    [tressette] Lead the { $right }. In thirds, your side then takes { $first } from these tricks; otherwise only { $second }.
   *[other] Lead the { $right }. In points, your side then takes { $first } from these tricks; otherwise only { $second }.
}
tour-pitch = Twelve towns, and their regulars
