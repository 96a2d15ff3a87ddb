## Rules. Each line is a paragraph, and underscores stress a word.

rules = Rules
rules-cards-heading = The cards, strongest first
rules-order =
    The order is the first thing to learn: the 3 and the 2 beat the ace.
    { $game ->
        [calabrasella] Under each card is its worth in points. The last trick is worth 3 more, which makes 35 points in a deal.
       *[other] Under each card is its worth in points. The last trick is worth one more, which makes 11 points and two thirds in a deal.
    }
rules-courts =
    { $pack ->
        [french] The court cards are marked K for king, Q for queen and J for jack.
        [sicilian] The court cards go by their Italian initials: R is the king (_re_), C the knight (_cavallo_) and F the knave (_fante_), who is drawn as a woman and called _la donna_ in Sicily.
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
rules-call-out = The game can end in the middle of a deal. A side wins the moment its score, its declarations and the whole points that it has taken reach { $target }.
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
        [5] Each of the five gets eight cards.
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
glossary-trick = Trick (presa): One card from each player, won by the highest trump or else the strongest of the suit led.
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
glossary-soloist = Soloist (solista): The player who takes on all the others.
glossary-stock = Stock (tallone): The cards that the players draw from.
glossary-suits = Denari, coppe, spade, bastoni: Coins, cups, swords and clubs; in a French pack diamonds, hearts, spades and clubs.
glossary-courts = Court cards (re, cavallo, fante): King, knight and knave, marked R, C and F. The king is crowned, the knight rides, and the knave stands.
