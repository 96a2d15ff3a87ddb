//! Every way to split the 35 thirds, in every game, against arithmetic written out again.

use crate::{
    cards::{CardSet, PerSeat, Seat},
    rules::{
        Bid, Choice, Contract, End, Layout, Options, Outcome, Phase, Setting, SweepKind, Table,
        Variant,
    },
};

/// Every list of `places` numbers that add up to `total`.
fn splits(total: u8, places: usize) -> Vec<Vec<u8>> {
    if places == 1 {
        return vec![vec![total]];
    }
    let starting_with = |first| {
        splits(total - first, places - 1)
            .into_iter()
            .map(move |rest| [vec![first], rest].concat())
    };
    (0..=total).flat_map(starting_with).collect()
}

/// Sets of cards with these thirds, which add up to 32. Blanks fill any widow, then the sets that
/// have thirds.
fn piles(thirds: &[u8], layout: &Layout) -> Vec<CardSet> {
    let mut piles = vec![CardSet::EMPTY; thirds.len()];
    for card in CardSet::ACES.iter().chain(CardSet::FIGURES) {
        let place =
            (0..thirds.len()).find(|&place| piles[place].thirds() + card.thirds() <= thirds[place]);
        piles[place.unwrap()] |= card;
    }
    let blanks = (layout.pack & CardSet::BLANKS).iter().skip(layout.widow);
    let takers: Vec<_> = (0..thirds.len())
        .filter(|&place| thirds[place] > 0)
        .collect();
    blanks
        .zip(takers.into_iter().cycle())
        .for_each(|(card, place)| piles[place] |= card);
    piles
}

/// Calls `check` with the thirds in each seat's pile, the winner of the last trick, and the
/// finished table.
fn each_split(options: Options, mut check: impl FnMut(&[i32], usize, Table)) {
    let layout = options.layout();
    for split in splits(32, layout.seats) {
        let piles = piles(&split, &layout);
        for last in 0..layout.seats {
            let mut table = Table::new(options, Seat::new(0), None);
            table.piles = PerSeat::from_fn(layout.seats, |seat| piles[seat.index()]);
            (table.turn, table.phase) = (Seat::new(last), Phase::Over(End::Played));
            check(
                &split
                    .iter()
                    .map(|&thirds| thirds.into())
                    .collect::<Vec<_>>(),
                last,
                table,
            );
        }
    }
}

fn outcome(table: &Table) -> Outcome {
    Outcome::new(table, End::Played, CardSet::EMPTY)
}

#[test]
fn partners_pool_their_thirds_and_round_once() {
    each_split(Options::new(Variant::Tressette), |thirds, last, table| {
        let points =
            |side: usize| (thirds[side] + thirds[side + 2] + 3 * i32::from(last % 2 == side)) / 3;
        let outcome = outcome(&table);
        assert_eq!(
            outcome.scores().0,
            [points(0), points(1), points(0), points(1), 0],
            "{thirds:?} {last}"
        );
        assert_eq!(points(0) + points(1), 11);
        let (own, rivals) = (
            thirds[last],
            thirds[(last + 1) % 4] + thirds[(last + 3) % 4],
        );
        let sweep = match (own, rivals) {
            (32, _) => Some(SweepKind::Cappottone),
            (_, 0) => Some(SweepKind::Cappotto),
            (30.., _) => Some(SweepKind::Stramazzone),
            (_, 1 | 2) => Some(SweepKind::Stramazzo),
            _ => None,
        };
        assert_eq!(
            outcome.sweep.map(|sweep| (sweep.kind, sweep.side)),
            sweep.map(|kind| (kind, last % 2))
        );
    });
}

#[test]
fn two_players_share_eleven_points_and_never_sweep() {
    each_split(Options::new(Variant::Due), |thirds, last, table| {
        let (outcome, loser) = (outcome(&table), 1 - last);
        assert_eq!(outcome.scores().0[loser], thirds[loser] / 3);
        assert_eq!(outcome.scores().0[last], 11 - thirds[loser] / 3);
        assert_eq!(outcome.sweep, None);
    });
}

/// Seat 1 is the soloist. `payment` is what each defender pays for the soloist's thirds.
fn check_payments(options: Options, bid: Bid, payment: impl Fn(i32) -> i32) {
    each_split(options, |thirds, last, mut table| {
        table.contract = Some(Contract {
            soloist: Seat::new(1),
            bid,
        });
        let each = payment(thirds[1] + 3 * i32::from(last == 1));
        assert_eq!(
            outcome(&table).scores().0,
            [-each, 2 * each, -each, 0, 0],
            "{bid:?} {thirds:?} {last}"
        );
    });
}

#[test]
fn calabrasella_pays_the_difference_in_thirds() {
    check_payments(Options::new(Variant::Calabrasella), Bid::Play, |thirds| {
        thirds - (35 - thirds)
    });
}

#[test]
fn terziglio_pays_its_stake_at_eighteen_thirds_and_multiplies_it_for_a_sweep() {
    let bids = [
        Bid::Chiamo,
        Bid::Solo,
        Bid::Solissimo,
        Bid::Dividete,
        Bid::Scegliete,
    ];
    for (choice, stakes) in [
        (Choice::Doubling, [1, 2, 4, 8, 16]),
        (Choice::Gentle, [1, 2, 3, 6, 12]),
    ] {
        for (bid, stake) in bids.into_iter().zip(stakes) {
            let options = Options::new(Variant::Terziglio).with(Setting::Stakes, choice);
            check_payments(options, bid, |thirds| match thirds {
                0 => -2 * stake,
                1..=2 => -3 * stake,
                3..=17 => -stake,
                18..=32 => stake,
                33..=34 => 3 * stake,
                _ => 2 * stake,
            });
        }
    }
}

#[test]
fn traversone_charges_the_last_trick_with_what_the_others_round_off() {
    for players in [3, 4] {
        let options =
            Options::new(Variant::Traversone).with(Setting::Players, Choice::Number(players));
        each_split(options, |thirds, last, table| {
            let mut scores: Vec<i32> = thirds.iter().map(|thirds| thirds / 3).collect();
            scores[last] += 11 - scores.iter().sum::<i32>();
            if scores[last] == 11 {
                scores.fill(11);
                scores[last] = 0;
            }
            assert_eq!(
                outcome(&table).scores().0[..scores.len()],
                scores,
                "{thirds:?} {last}"
            );
        });
    }
}
