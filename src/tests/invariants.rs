//! What must be true of any deal of any game at any moment.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::through_json;
use crate::{
    cards::{Card, CardSet, Rank, Suit},
    record::{DealRecord, Observation},
    rules::{
        Action, Bid, Deal, End, GameDeal, Goal, Melds, OUT, Phase, Relation, Setting, Signal,
        Tally, View, tests::random_cards,
    },
};

/// The cards in nobody's hand: the widow or stock in its order, then each seat's discards.
fn out_of_play(deal: &Deal) -> impl Iterator<Item = Card> {
    deal.talon()
        .iter()
        .copied()
        .chain(deal.discards().0.into_iter().flatten())
}

pub fn cards_are_conserved(deal: &Deal) {
    let table = deal.table();
    let loose = [table.trick().cards(), out_of_play(deal).collect()];
    let places = deal.hands().0.into_iter().chain(table.piles.0).chain(loose);
    assert_eq!(places.clone().collect::<CardSet>(), table.layout.pack);
    assert_eq!(
        places.map(CardSet::len).sum::<usize>(),
        table.layout.pack.len()
    );
    assert_eq!(deal.hands().0.map(|hand| hand.len() as u8), table.held.0);
    assert_eq!(deal.talon().len(), usize::from(table.talon));
}

pub fn scores_add_up(deal: &Deal) {
    let (table, outcome) = (deal.table(), deal.outcome().unwrap());
    let sum = |part: fn(&Tally) -> u8| {
        outcome
            .sides
            .iter()
            .map(|t| i32::from(part(t)))
            .sum::<i32>()
    };
    let scores = outcome.scores().0;
    match outcome.end {
        End::ThrownIn | End::Redealt(_) => assert_eq!(scores, [0; 5]),
        End::CalledOut => {
            assert!(table.options.is_on(Setting::CallingOut) && sum(|tally| tally.points) < 11)
        }
        End::Played => {
            assert_eq!(
                sum(|tally| tally.worth),
                if table.rules.must_follow { 35 } else { 120 }
            );
            assert_eq!(sum(|tally| tally.tricks), table.layout.tricks() as i32);
            let total: i32 = scores.iter().sum();
            match table.options.goal() {
                Goal::Reach(_) => {
                    assert_eq!(scores[0] + scores[1], 11 + sum(|tally| tally.declared))
                }
                Goal::Wins(_) => assert!(outcome.sides.iter().map(|it| it.score).sum::<i32>() <= 1),
                Goal::Deals(_) => assert!(total == 0 && scores != [0; 5]),
                Goal::Avoid(_) if outcome.sweep.is_some() => {
                    assert_eq!(total, 11 * (table.layout.seats as i32 - 1))
                }
                Goal::Avoid(_) => assert_eq!(total, 11),
            }
        }
    }
}

/// Whatever a seat deduces is so, and the real deal is among those it can imagine.
pub fn deductions_are_true(deal: &Deal, view: &View) {
    let (table, hands, whereabouts) = (deal.table(), deal.hands(), view.whereabouts());
    let out: Vec<Card> = out_of_play(deal).collect();
    let places = hands
        .0
        .into_iter()
        .enumerate()
        .chain([(OUT, out.iter().copied().collect())]);
    for (place, cards) in places {
        assert!(
            cards.is_subset(whereabouts.possible[place])
                && whereabouts.certain(place).is_subset(cards)
        );
        assert!(whereabouts.possible[place].is_subset(view.unplayed()));
        assert_eq!(cards.len(), usize::from(whereabouts.counts[place]));
    }
    assert!(whereabouts.can_hold(view.unplayed()));
    let imagined = view.imagine(hands, &out);
    assert_eq!(imagined.view(view.seat), *view);
    assert_eq!(
        (imagined.talon(), imagined.outcome()),
        (deal.talon(), deal.outcome())
    );
    for seat in table.seats() {
        assert!(
            table.shown(seat).is_subset(hands[seat])
                && hands[seat].is_subset(table.could_hold(seat))
        );
        assert!(view.fits_declarations(seat, hands[seat]));
        let is_with = deal.sides()[seat] == deal.sides()[view.seat];
        let denied = if is_with {
            Relation::Against
        } else {
            Relation::With
        };
        assert_ne!(view.relation(seat), denied);
        // Where the cards are now does not say how another seat came by them in an exchange.
        let (real, imagined) = (deal.view(seat), imagined.view(seat));
        // Nor what it drew in private.
        let history = if table.contract.is_some() || table.turned.is_some() {
            real
        } else {
            imagined
        };
        assert_eq!(
            View {
                dealt: history.dealt,
                gift: history.gift,
                drawn: history.drawn,
                ..imagined
            },
            real
        );
    }
}

pub fn written_forms_read_back(deal: &GameDeal) {
    assert_eq!(
        through_json(&DealRecord::of(deal)).replay().as_ref(),
        Ok(deal)
    );
    for seat in deal.state.table().seats() {
        assert_eq!(
            through_json(&Observation::of(deal, seat)).view(),
            Ok(deal.state.view(seat))
        );
    }
}

/// Every action that names one card or none, and exchanges of every size from likely and unlikely
/// places.
pub fn conceivable_actions(sources: &[CardSet], rng: &mut ChaCha8Rng) -> Vec<Action> {
    let mut actions = Vec::from(Bid::WORDS.map(Action::Bid));
    actions.push(Action::Redeal);
    actions.extend(Rank::ALL.map(Bid::Rank).map(Action::Bid));
    actions.extend((60..=121).map(Bid::Points).map(Action::Bid));
    actions.extend(Suit::ALL.map(Action::Trumps));
    for card in CardSet::PACK {
        actions.extend(Signal::ALL.map(|signal| Action::Play(card, Some(signal))));
        actions.extend([
            Action::Play(card, None),
            Action::Call(card),
            Action::Give(card),
        ]);
        actions.extend([Action::Discard(card.into()), Action::Take(card.into())]);
    }
    for (&source, count) in sources
        .iter()
        .flat_map(|source| (0..=5).map(move |count| (source, count)))
    {
        let cards = random_cards(source, count, rng);
        actions.extend([Action::Discard(cards), Action::Take(cards)]);
    }
    for &source in sources {
        let some = random_cards(source, 14, rng);
        let made = [source, some, some & CardSet::ACES].map(Melds::in_hand);
        actions.extend(made.map(Action::Declare));
    }
    actions
}

/// The rule for playing a card, written out again.
fn may_play(deal: &Deal, card: Card, signal: Option<Signal>) -> bool {
    let table = deal.table();
    let hand = deal.hands()[table.turn];
    let lead = table.trick().lead();
    let is_briscola = table.options.variant().id().starts_with("briscola");
    let of_suit = |suit| hand.iter().filter(|held| held.suit() == suit).count();
    let follows =
        lead.is_none_or(|lead| lead.card.suit() == card.suit() || of_suit(lead.card.suit()) == 0);
    let may_speak = !is_briscola && lead.is_none();
    let may_sign = is_briscola && table.layout.seats == 4 && table.plays.len() >= 4;
    let trumps: String = (hand - card)
        .iter()
        .filter(|it| Some(it.suit()) == table.turned.map(Card::suit))
        .map(|it| it.rank().letter())
        .collect();
    let truthful = signal.is_none_or(|signal| {
        let is_last = of_suit(card.suit()) == 1;
        let may_lie = table.options.allows_lies();
        table.options.is_on(Setting::Signals)
            && match signal {
                Signal::Busso => may_speak,
                Signal::Volo => may_speak && (is_last || may_lie),
                Signal::Striscio => may_speak && (!is_last || may_lie),
                Signal::Ace => may_sign && trumps.contains('A'),
                Signal::Three => may_sign && trumps.contains('3'),
                Signal::King => may_sign && trumps.contains('K'),
                Signal::Knight => may_sign && trumps.contains('Q'),
                Signal::Knave => may_sign && trumps.contains('J'),
                Signal::NoTrump => may_sign && trumps.is_empty(),
            }
    });
    table.phase == Phase::Card && hand.contains(card) && (follows || is_briscola) && truthful
}

pub fn only_legal_actions_are_taken(deal: &Deal, rng: &mut ChaCha8Rng) {
    let view = deal.turn_view();
    let legal = view.legal_actions();
    assert_eq!(legal.is_empty(), view.table.is_over());
    assert!(legal.iter().all(|&action| view.check(action).is_ok()));
    let sources = [
        view.hand,
        deal.talon().iter().copied().collect(),
        CardSet::PACK,
    ];
    let actions = conceivable_actions(&sources, rng);
    for &action in &actions {
        let mut after = *deal;
        let taken = after.apply(action).is_ok();
        assert_eq!(taken, legal.contains(&action), "{action}");
        assert_eq!(taken, after != *deal, "{action}");
        if let Action::Play(card, signal) = action {
            assert_eq!(taken, may_play(deal, card, signal), "{action}");
        }
    }
    let any = actions[rng.random_range(0..actions.len())];
    assert_eq!(any.to_string().parse(), Ok(any));
    assert!(
        view.table
            .seats()
            .all(|seat| seat == view.seat || deal.view(seat).legal_actions().is_empty())
    );
}
