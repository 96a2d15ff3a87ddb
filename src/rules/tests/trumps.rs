//! The games with trumps or five players, on cases scored by hand.

use super::{cards, play_randomly, random_deal, rng};
use crate::{
    cards::{Card, CardSet, PerSeat, Seat},
    rules::{
        Action, Bid, Contract, Deal, End, Game, Illegal, Move, Options, Outcome, Phase, Play,
        Relation::*, Setup, Signal, SweepKind, Table, Trick, TrickRules, Variant,
    },
};

const FIVE: [&str; 5] = [
    "Ad Kd Qd 6d 2d Ac 5s 4b",
    "3d 3c 6c As Js 2s 7b 5b",
    "Jd Kc 5c 2c Ks 6s Ab Qb",
    "7d 4d Qc 7c Qs 4s Jb 2b",
    "5d Jc 4c 3s 7s 3b Kb 6b",
];
const FOUR: [&str; 4] = [
    "3c 2c Ac 6c 5c 4d Ks 5s 7b 6b",
    "Kc 7c Ad Kd 7d 3s 6s Qb 5b 4b",
    "Qc 4c Qd 6d 5d 2s Js 7s 2b Jb",
    "Jc 3d 2d Jd As Qs 4s 3b Ab Kb",
];

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

fn with(variant: Variant, rules: &str) -> Options {
    let mut options = Options::new(variant);
    for (key, value) in rules.split_whitespace().filter_map(|it| it.split_once('=')) {
        options.set(key, value).unwrap();
    }
    options
}

/// The last seat deals.
fn dealt(options: Options, hands: &[&str], actions: &str) -> Deal {
    let hands: Vec<CardSet> = hands.iter().map(|it| cards(it)).collect();
    let setup = Setup::new(options, Seat::new(hands.len() - 1), &hands, &[]).unwrap();
    after(Deal::new(&setup, None), actions)
}

fn after(mut deal: Deal, actions: &str) -> Deal {
    for action in actions.split_terminator(',') {
        deal.apply(action.parse().unwrap()).expect(action);
    }
    deal
}

fn refusal(mut deal: Deal, action: &str) -> Illegal {
    deal.apply(action.parse().unwrap()).unwrap_err()
}

/// The card that takes a trick, and what the trick is worth.
fn taken(rules: TrickRules, trumps: &str, trick: &str) -> (String, u8) {
    let trumps = Some(card(&format!("A{trumps}")).suit());
    let play = |text| Play {
        card: card(text),
        ..Play::default()
    };
    let plays: Vec<Play> = trick.split(' ').map(play).collect();
    let trick = Trick(&plays, TrickRules { trumps, ..rules });
    (trick.best().unwrap().card.to_string(), trick.worth())
}

/// A finished table at which the seats took cards of just these worths.
fn ended(mut table: Table, worths: &[u8], last_trick: usize) -> Outcome {
    let rules = table.rules;
    let mut left: Vec<Card> = table.layout.pack.iter().collect();
    left.sort_by_key(|&card| std::cmp::Reverse(rules.worth(card)));
    assert!(share_out(
        &mut table.piles,
        &mut worths.to_vec(),
        &left,
        rules
    ));
    table.turn = Seat::new(last_trick);
    table.phase = Phase::Over(End::Played);
    Outcome::new(&table, End::Played, CardSet::EMPTY)
}

fn share_out(
    piles: &mut PerSeat<CardSet>,
    wants: &mut [u8],
    left: &[Card],
    rules: TrickRules,
) -> bool {
    let Some((&card, rest)) = left.split_first() else {
        return wants.iter().all(|&it| it == 0);
    };
    let worth = rules.worth(card);
    (0..wants.len()).any(|at| {
        wants[at] >= worth && {
            wants[at] -= worth;
            piles.0[at] |= card;
            share_out(piles, wants, rest, rules) || {
                wants[at] += worth;
                piles.0[at] -= card;
                false
            }
        }
    })
}

fn sided(options: Options, bid: Bid, ally: usize) -> Table {
    let mut table = *dealt(options, &FIVE, "").table();
    let soloist = Seat::new(0);
    table.contract = Some(Contract { soloist, bid });
    table.ally = Some(Seat::new(ally));
    table
}

#[test]
fn in_marafone_a_trump_takes_the_trick_and_the_maraffa_scores_three() {
    assert_eq!(taken(TrickRules::TRESSETTE, "c", "3d 4c Ad Kd").0, "4c");
    let named = dealt(Variant::Marafone.into(), &FOUR, "trumps c");
    let outcome = ended(*after(named, "Ac").table(), &[17, 15, 0, 0], 0);
    assert_eq!(outcome.scores().0, [9, 5, 9, 5, 0]);
    assert_eq!(ended(*named.table(), &[32, 0, 0, 0], 0).sweep(), None);

    let declared = |actions| {
        dealt(Variant::Marafone.into(), &FOUR, actions)
            .table()
            .declared(Seat::new(0))
    };
    assert_eq!(declared("trumps c, busso Ac"), 3);
    assert_eq!(
        declared("trumps c, 3c, 7c, 4c, Jc, Ac"),
        0,
        "only on the first lead"
    );
    assert_eq!(declared("trumps d, Ac"), 0, "only in trumps");
    assert_eq!(
        refusal(after(named, "4d"), "7c"),
        Illegal::MustFollow(card("4d").suit())
    );
    after(named, "4d, 7d, 5d, 3d, 2d, 5s");
}

#[test]
fn in_marafone_the_four_of_coins_opens_and_its_partner_sees_no_card_until_trumps_are_named() {
    for seed in 0..20 {
        let mut game = Game::new(Variant::Marafone.into(), seed);
        let namer = game.turn().unwrap();
        let partner = namer.after(2, 4);
        assert!(game.view(namer).hand().contains(card("4d")));
        let held = |game: &Game| {
            game.seats()
                .map(|it| game.view(it).hand().len())
                .sum::<usize>()
        };
        assert!(game.view(partner).hand().is_empty() && held(&game) == 30);
        while let Some(seat) = game.turn() {
            game.apply(Move::Act(game.view(seat).legal_actions()[0]))
                .unwrap();
            assert_eq!(held(&game) + game.table().plays.len(), 40);
        }
        game.apply(Move::Next).unwrap();
        assert_eq!(
            (game.table().dealer, game.turn()),
            (namer, Some(namer.after(1, 4)))
        );
    }
}

#[test]
fn a_called_three_makes_six_points_with_eighteen_thirds() {
    let options = Options::new(Variant::Chiamare);
    let paid =
        |bid, ally, thirds: &[u8], last| ended(sided(options, bid, ally), thirds, last).scores().0;
    assert_eq!(
        paid(Bid::Chiamo, 1, &[10, 5, 6, 6, 5], 1),
        [2, 1, -1, -1, -1]
    );
    assert_eq!(paid(Bid::Chiamo, 1, &[9, 5, 6, 6, 6], 1), [-2, -1, 1, 1, 1]);
    assert_eq!(
        paid(Bid::Solo, 0, &[15, 5, 4, 4, 4], 0),
        [8, -2, -2, -2, -2]
    );
    assert_eq!(paid(Bid::Solo, 0, &[15, 5, 4, 4, 4], 2), [-8, 2, 2, 2, 2]);
    assert_eq!(
        paid(Bid::Chiamo, 3, &[20, 0, 0, 12, 0], 0),
        [4, -2, -2, 2, -2],
        "every trick"
    );
    assert_eq!(
        paid(Bid::Chiamo, 3, &[20, 1, 0, 11, 0], 0),
        [2, -1, -1, 1, -1],
        "only all 11"
    );
}

#[test]
fn the_holder_of_a_called_three_knows_at_once_and_the_others_when_it_is_played() {
    let auction = dealt(
        Variant::Chiamare.into(),
        &FIVE,
        "chiamo, pass, pass, pass, pass",
    );
    assert_eq!(auction.turn_view().legal_cards(), cards("3d 3c 3s 3b"));
    assert_eq!(refusal(auction, "call 2c"), Illegal::CannotCall(card("2c")));
    let called = after(auction, "call 3s");
    let seen = |deal: Deal, by: usize| {
        let view = deal.view(Seat::new(by));
        view.seats().map(|it| view.relation(it)).collect::<Vec<_>>()
    };
    assert_eq!(seen(called, 0), [With, Unknown, Unknown, Unknown, Unknown]);
    assert_eq!(seen(called, 1), [Against, With, Unknown, Unknown, Unknown]);
    assert_eq!(seen(called, 4), [With, Against, Against, Against, With]);
    assert_eq!(called.sides().0, [0, 1, 1, 1, 0]);
    let shown = after(called, "5s, Js, 6s, 4s, 3s");
    assert_eq!(seen(shown, 1), [Against, With, With, With, Against]);

    let solo = dealt(Variant::Chiamare.into(), &FIVE, "chiamo, pass, solo");
    assert_eq!(
        (solo.table().phase, solo.table().turn),
        (Phase::Card, Seat::new(0))
    );
    assert_eq!(seen(solo, 0), [With, With, Against, With, With]);

    let hands = [
        "3d 3c 3s 3b 2d Ac 5s 4b",
        "Ad Kd 6c As Js 2s 7b 5b",
        FIVE[2],
        FIVE[3],
        "5d Jc 4c Qd 7s 6d Kb 6b",
    ];
    let rich = dealt(
        Variant::Chiamare.into(),
        &hands,
        "chiamo, pass, pass, pass, pass",
    );
    assert_eq!(rich.turn_view().legal_cards(), cards("2c 2s 2b"));
}

#[test]
fn in_traversone_for_five_the_last_trick_takes_the_rest() {
    let table = *dealt(with(Variant::Traversone, "players=5"), &FIVE, "").table();
    assert_eq!(
        ended(table, &[8, 7, 6, 6, 5], 4).scores().0,
        [2, 2, 2, 2, 3]
    );
}

#[test]
fn briscolas_tricks_go_to_trumps_and_then_to_the_suit_led() {
    for (trick, winner, points) in [
        ("Ac 3c", "Ac", 21),
        ("Ac 2s", "2s", 11),
        ("4d Ac", "4d", 11),
        ("Kd 3d 2s 4s", "4s", 14),
    ] {
        assert_eq!(
            taken(TrickRules::BRISCOLA, "s", trick),
            (winner.into(), points)
        );
    }
}

#[test]
fn a_deal_of_briscola_goes_to_the_most_points_and_a_tie_to_nobody() {
    let won = |players, points: &[u8]| {
        let game = Game::new(with(Variant::Briscola, players), 1);
        ended(*game.table(), points, 0).scores().0
    };
    assert_eq!(won("players=2", &[59, 61]), [0, 1, 0, 0, 0]);
    assert_eq!(won("players=2", &[60, 60]), [0; 5]);
    assert_eq!(won("players=3", &[39, 40, 41]), [0, 0, 1, 0, 0]);
    assert_eq!(won("players=3", &[45, 30, 45]), [0; 5]);
    assert_eq!(won("players=4", &[21, 50, 40, 9]), [1, 0, 1, 0, 0]);
}

#[test]
fn the_turned_card_is_trumps_and_is_drawn_last_and_only_partners_see_last_hands() {
    let mut rng = rng(1);
    for (rules, seats, is_shown) in [
        ("players=2", 2, false),
        ("players=3", 3, false),
        ("players=4", 4, true),
        ("players=4 last_hand=hidden", 4, false),
    ] {
        let mut deal = random_deal(with(Variant::Briscola, rules), &mut rng);
        let stock = deal.setup.talon().to_vec();
        let turned = *stock.last().unwrap();
        let view = deal.state.turn_view();
        assert_eq!(
            (view.turned(), view.trumps()),
            (Some(turned), Some(turned.suit()))
        );
        assert_eq!(view.table.layout.pack.contains(card("2b")), seats != 3);

        play_randomly(&mut deal, seats, &mut rng);
        let winner = deal.state.table().turn;
        for (steps, drawn) in stock[..seats].iter().enumerate() {
            assert!(deal.state.hands()[winner.after(steps, seats)].contains(*drawn));
        }
        assert!(deal.state.turn_view().partners_hand.is_empty());

        play_randomly(&mut deal, stock.len() - seats, &mut rng);
        let view = deal.state.turn_view();
        let last = view.seat.after(seats - 1, seats);
        assert!(view.whereabouts().certain(last.index()).contains(turned));
        let partners = deal.state.hands()[view.seat.after(2, seats)];
        assert_eq!(
            view.partners_hand,
            if is_shown { partners } else { CardSet::EMPTY }
        );
    }
}

#[test]
fn a_sign_must_be_true_and_must_wait_for_the_second_trick() {
    let hands = ["As 4d 5d", "6d 7d 4c", "3s 5c 6c", "7c 4b 5b"].map(cards);
    let rest = CardSet::PACK - hands.into_iter().collect::<CardSet>();
    let mut stock: Vec<Card> = (rest - card("2s")).iter().rev().collect();
    stock.push(card("2s"));
    let setup = Setup::new(
        with(Variant::Briscola, "players=4 signals=on"),
        Seat::new(3),
        &hands,
        &stock,
    );
    let start = Deal::new(&setup.unwrap(), None);
    assert_eq!(refusal(start, "ace 4d"), Illegal::SignTooEarly);
    assert_eq!(
        refusal(start, "busso 4d"),
        Illegal::ForeignSignal(Signal::Busso)
    );
    let later = after(start, "4d, 6d, 5c, 7c, no-trump 7d");
    assert_eq!(refusal(later, "ace 6c"), Illegal::UntrueSignal(Signal::Ace));
    assert_eq!(
        refusal(later, "three 3s"),
        Illegal::UntrueSignal(Signal::Three)
    );
    let known = after(later, "three 6c").view(Seat::new(0)).whereabouts();
    assert_eq!(known.certain(2), cards("3s"));
    assert!(known.possible[1].in_suit(card("2s").suit()).is_empty());
}

#[test]
fn an_auction_of_ranks_goes_round_until_one_bidder_is_left() {
    let options = Options::new(Variant::Chiamata);
    let hands = [FIVE[3], FIVE[1], FIVE[2], FIVE[0], FIVE[4]];
    let open = dealt(options, &hands, "bid A, bid 3, pass, bid J, pass, pass");
    assert_eq!(
        (open.table().phase, open.table().turn),
        (Phase::Bid, Seat::new(1))
    );
    assert_eq!(
        refusal(open, "bid K").to_string(),
        "\"bid K\" cannot be bid now"
    );
    assert_eq!(
        refusal(open, "bid 62"),
        Illegal::BidUnavailable(Bid::Points(62))
    );
    let named = after(open, "pass, trumps d");
    assert_eq!(named.table().partner_card, Some(card("Jd")));
    assert_eq!(
        (named.sides().0, named.table().turn),
        ([1, 1, 0, 0, 1], Seat::new(0))
    );

    let high = after(open, "bid 2, bid 62, bid 70, pass, trumps c");
    assert_eq!(high.table().partner_card, Some(card("2c")));
    assert_eq!(
        refusal(after(open, "bid 2"), "bid 61"),
        Illegal::BidUnavailable(Bid::Points(61))
    );
    let passed = dealt(options, &hands, "pass, pass, pass, pass");
    assert_eq!(
        after(passed, "pass").table().phase,
        Phase::Over(End::ThrownIn)
    );
    assert_eq!(after(passed, "bid 4").table().phase, Phase::Trumps);
}

#[test]
fn a_caller_must_make_the_promise_and_all_the_points_double_it() {
    let options = Options::new(Variant::Chiamata);
    let knave = Bid::Rank(card("Jd").rank());
    let ends = |bid, ally, points: &[u8]| ended(sided(options, bid, ally), points, 0);
    let paid = |bid, ally, points: &[u8]| ends(bid, ally, points).scores().0;
    assert_eq!(paid(knave, 1, &[38, 23, 59, 0, 0]), [2, 1, -1, -1, -1]);
    assert_eq!(paid(knave, 1, &[38, 22, 60, 0, 0]), [-2, -1, 1, 1, 1]);
    assert_eq!(
        paid(Bid::Points(70), 1, &[46, 23, 51, 0, 0]),
        [-2, -1, 1, 1, 1]
    );
    assert_eq!(paid(knave, 0, &[61, 59, 0, 0, 0]), [4, -1, -1, -1, -1]);
    assert_eq!(paid(knave, 1, &[0, 0, 120, 0, 0]), [-4, -2, 2, 2, 2]);
    assert_eq!(
        ends(knave, 1, &[100, 20, 0, 0, 0]).sweep(),
        Some(SweepKind::Cappotto)
    );
}

#[test]
fn a_blind_trick_waits_for_trumps_and_a_caller_may_be_alone_in_secret() {
    let options = with(Variant::Chiamata, "auction=points first_trick=blind");
    let down = dealt(
        options,
        &FIVE,
        "bid 61, pass, bid 75, pass, pass, pass, Ac, 3c, Jd, 2b, 6b",
    );
    let table = down.table();
    assert_eq!(
        (table.phase, table.turn),
        (Phase::Partner { any: true }, Seat::new(2))
    );
    assert_eq!((table.trick().0.len(), table.tricks().len()), (5, 0));
    let taker = |call| {
        after(down, call)
            .table()
            .piles
            .0
            .iter()
            .position(|it| it.len() == 5)
    };
    assert_eq!(
        ["call Ad", "call 3b", "call As"].map(taker),
        [Some(2), Some(4), Some(0)]
    );
    assert_eq!(after(down, "call 3c").table().ally, Some(Seat::new(1)));

    let alone = after(down, "call Ab");
    assert_eq!(alone.sides().0, [1, 1, 0, 1, 1]);
    assert_eq!(alone.view(Seat::new(0)).relation(Seat::new(1)), Unknown);
    assert_eq!(alone.view(Seat::new(2)).relation(Seat::new(1)), Against);
}

#[test]
fn bids_trumps_and_signs_are_read_as_people_write_them() {
    for (typed, written) in [
        ("bid 1", "bid A"),
        ("BID r", "bid K"),
        ("bid-3", "bid 3"),
        (" bid  62 ", "bid 62"),
        ("trumps-D", "trumps d"),
        ("No-Trump 4c", "no-trump 4c"),
    ] {
        assert_eq!(typed.parse::<Action>().unwrap().to_string(), written);
    }
    for text in [
        "bid",
        "bid x",
        "bid 300",
        "trumps",
        "trumps h",
        "trumps dc",
        "rank",
        "points",
    ] {
        assert!(text.parse::<Action>().is_err(), "{text}");
    }
}
