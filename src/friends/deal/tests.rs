//! Deals between keepers who share one round of entries, and of whom one may cheat.

use rand::seq::IndexedRandom;

use super::{
    Cheat, Deed, Duty, Entry, Eyes, Frame, Keeper, Need, PackSecret, Round, Slot, Verdict, Word,
    audit,
    entry::Finish,
    walk::{Stop, walk},
};
use crate::{
    cards::{CardSet, PerSeat, Seat},
    friends::{
        SecureRng,
        keys::{Bytes32, Identity},
        table::tests::secure_rng,
    },
    play::is_dull,
    record::Observation,
    rules::{
        Action, Choice, GameDeal, Options, SeenAction, Setting, Setup, Standing, Variant,
        tests::each_option,
    },
};

struct Bench {
    frame: Frame,
    round: Round,
    eyes: Vec<Eyes>,
    rng: SecureRng,
    /// What each seat, and a watcher, saw along the way.
    seen: Vec<(Option<Seat>, Observation)>,
    signer: Identity,
}

impl Bench {
    fn new(options: Options, keepers: usize, seed: u64) -> Bench {
        let (seats, mut rng) = (options.layout().seats, secure_rng(seed));
        let eyes = |keeper| {
            let mut eyes = Eyes::default();
            eyes.secrets
                .insert(keeper, PackSecret(Bytes32::random(&mut rng)));
            eyes
        };
        Bench {
            frame: Frame {
                options,
                dealer: Seat::new(seed as usize % seats),
                standing: Standing::default(),
                keepers,
                keeper_of: PerSeat::from_fn(seats, |seat| seat.index() % keepers),
                skips_dull: false,
            },
            round: Round::default(),
            eyes: (0..keepers).map(eyes).collect(),
            signer: Identity::random(&mut rng),
            rng,
            seen: Vec::new(),
        }
    }

    fn secret(&self, keeper: Keeper) -> PackSecret {
        self.eyes[keeper].secrets[&keeper]
    }

    fn setup(&self) -> Setup {
        let mut order = Vec::from(self.frame.options.layout().pack);
        (0..self.frame.keepers).for_each(|it| self.secret(it).reorder(&mut order));
        let hands = Vec::from_iter(
            self.frame
                .seats()
                .map(|it| order[self.frame.hand(it)].iter().copied().collect()),
        );
        Setup::new(
            self.frame.options,
            self.frame.dealer,
            &hands,
            &order[self.frame.talon()],
        )
        .unwrap()
    }

    fn write(&mut self, keeper: Keeper, deed: Deed) {
        let slot = Slot(0, keeper, self.round.list(keeper).len());
        self.round
            .push(Entry::new(Bytes32([0; 32]), slot, deed, &self.signer, &mut self.rng).into());
    }

    /// Plays to the verdict. `tamper` may change any deed before it is written.
    fn play(&mut self, mut tamper: impl FnMut(&Bench, Keeper, &mut Deed)) -> Verdict {
        for _ in 0..1_000 {
            for keeper in 0..self.frame.keepers {
                for mut deed in self.deeds(keeper) {
                    tamper(self, keeper, &mut deed);
                    self.write(keeper, deed);
                }
            }
            if let Some(verdict) = audit(&self.frame, &self.round) {
                return verdict;
            }
        }
        panic!("the deal has stalled");
    }

    fn deeds(&mut self, keeper: Keeper) -> Vec<Deed> {
        let (frame, secret) = (self.frame, self.secret(keeper));
        let progress = walk(&frame, &self.round, &mut self.eyes[keeper], false);
        let seats = frame
            .seats()
            .filter(|&it| frame.keeper_of[it] == keeper)
            .map(Some);
        let seen = seats
            .chain([None])
            .filter_map(|seat| Some((seat, progress.observation(seat)?)));
        self.seen.extend(seen);
        if progress.needs() == [(keeper, Need::Shuffle)] {
            let shuffle = secret.shuffle(frame.options.layout().pack, &self.round.shuffles());
            return vec![Deed::Shuffle(shuffle, self.signer.public())];
        }
        let mut duty = Duty {
            frame: &frame,
            round: &self.round,
            eyes: &mut self.eyes[keeper],
            progress: &progress,
        };
        let deeds = duty.owed(keeper, true, &mut self.rng);
        match (progress.needs(), progress.deal) {
            (&[(turn, Need::Move(..))], Some(deal))
                if turn == keeper && deeds.is_empty() && self.round.reveal(keeper).is_none() =>
            {
                let action = *deal
                    .turn_view()
                    .legal_actions()
                    .choose(&mut self.rng)
                    .unwrap();
                Vec::from_iter(duty.act(action, &mut self.rng))
            }
            _ => deeds,
        }
    }

    /// Has a keeper who has lied play on in the hope that nobody notices, where its own device would
    /// stop the deal. Its cards are the true ones, in any order that the others cannot fault.
    fn play_brazenly(
        &mut self,
        cheat: Keeper,
        mut tamper: impl FnMut(&Bench, &mut Deed) -> bool,
    ) -> Verdict {
        let mut has_lied = false;
        for _ in 0..1_000 {
            for keeper in 0..self.frame.keepers {
                let deeds = if has_lied && keeper == cheat {
                    self.brazen_deeds(cheat)
                } else {
                    self.deeds(keeper)
                };
                for mut deed in deeds {
                    has_lied |= keeper == cheat && !has_lied && tamper(self, &mut deed);
                    self.write(keeper, deed);
                }
            }
            if let Some(verdict) = audit(&self.frame, &self.round) {
                assert!(has_lied);
                return verdict;
            }
        }
        panic!("the deal has stalled");
    }

    fn brazen_deeds(&self, cheat: Keeper) -> Vec<Deed> {
        let public = walk(&self.frame, &self.round, &mut Eyes::default(), false);
        let has_ended = (0..self.frame.keepers).any(|it| self.round.reveal(it).is_some());
        match (public.needs(), public.deal) {
            _ if self.round.reveal(cheat).is_some() => Vec::new(),
            _ if has_ended || public.stop == Stop::Over => vec![Deed::Reveal(
                self.secret(cheat),
                Finish::Over(public.digest()),
            )],
            (&[(keeper, Need::Move(step, seat))], Some(deal)) if keeper == cheat => {
                let hand = self.setup().hands()[seat.index()] - deal.table().played();
                let card = (hand & deal.table().could_hold(seat))
                    .lowest()
                    .or(hand.lowest())
                    .unwrap();
                vec![Deed::Say(
                    step,
                    seat,
                    Word::Move(SeenAction::Open(Action::Play(card, None)), None),
                )]
            }
            _ => Vec::new(),
        }
    }
}

#[test]
fn under_every_house_rule_each_seat_sees_just_what_a_host_would_show_it() {
    for (options, seed) in Variant::ALL.into_iter().flat_map(each_option).zip(0..) {
        let mut bench = Bench::new(
            options,
            2 + seed as usize % (options.layout().seats - 1),
            seed,
        );
        let Verdict::Played(deal) = bench.play(|_, _, _| ()) else {
            panic!("{options:?}");
        };
        assert_eq!(deal.setup.hands(), bench.setup().hands());
        let mut then = vec![GameDeal::new(deal.setup, Some(Standing::default()))];
        for &action in &deal.actions {
            then.push(then[then.len() - 1].clone());
            then.last_mut().unwrap().apply(action).unwrap();
        }
        bench.seen.dedup();
        for (seat, seen) in &bench.seen {
            let deal = &then[seen.actions().count()];
            assert_eq!(*seen, Observation::from_seat(deal, *seat), "{options:?}");
        }
        let watched = Observation::from_seat(&deal, None).view().unwrap();
        assert_eq!(
            (watched.table.plays, watched.phase()),
            (deal.state.table().plays, deal.state.table().phase)
        );
    }
}

#[test]
fn a_deal_is_skipped_just_when_every_hand_is_dull() {
    let verdicts = (0..12).map(|seed| {
        let mut bench = Bench::new(Options::new(Variant::Calabrasella), 3, seed);
        bench.frame.skips_dull = true;
        let is_skipped = bench.play(|_, _, _| ()) == Verdict::Dull;
        assert_eq!(is_skipped, is_dull(&bench.setup()));
        is_skipped
    });
    assert!((2..=10).contains(&verdicts.filter(|&it| it).count()));
}

#[test]
fn a_keeper_who_duplicates_a_card_in_its_shuffle_is_named() {
    // In one hand, in two, and in a widow that is never turned up.
    for (cheat, (from, to)) in [
        (2, (0, 1)),
        (2, (0, 30)),
        (2, (36, 37)),
        (0, (3, 4)),
        (1, (5, 39)),
    ] {
        let mut bench = Bench::new(Options::new(Variant::Terziglio), 3, 1);
        let verdict = bench.play(|_, keeper, deed| {
            if let (Deed::Shuffle(shuffle, _), true) = (deed, keeper == cheat) {
                shuffle
                    .cards
                    .0
                    .0
                    .copy_within(66 * from..66 * (from + 1), 66 * to);
            }
        });
        assert_eq!(verdict, Verdict::Void(cheat, Cheat::Shuffle));
    }
}

#[test]
fn a_keeper_who_swaps_cards_spoils_a_share_or_reveals_another_secret_is_named() {
    let tricks: [fn(&mut Deed); 4] = [
        |deed| {
            if let Deed::Shuffle(shuffle, _) = deed {
                shuffle.cards.0.0.rotate_left(66);
            }
        },
        |deed| {
            if let Deed::Shuffle(shuffle, _) = deed {
                shuffle.cards.0.0[0] = 9;
            }
        },
        |deed| {
            if let Deed::Shares(_, points) = deed {
                points.0.0.rotate_left(33);
            }
        },
        |deed| {
            if let Deed::Reveal(secret, _) = deed {
                secret.0.0[0] ^= 1;
            }
        },
    ];
    for (trick, cheat) in tricks.into_iter().zip([3, 1, 2, 0]) {
        let mut bench = Bench::new(Options::new(Variant::Tressette), 4, 2);
        let verdict = bench.play(|_, keeper, deed| {
            if keeper == cheat {
                trick(deed)
            }
        });
        assert_eq!(verdict, Verdict::Void(cheat, Cheat::Shuffle));
    }
}

#[test]
fn a_keeper_who_revokes_is_named() {
    for seed in 0..4 {
        let mut bench = Bench::new(Options::new(Variant::Traversone), 4, seed);
        let verdict = bench.play_brazenly(2, |bench, deed| {
            let deal = walk(
                &bench.frame,
                &bench.round,
                &mut bench.eyes[2].clone(),
                false,
            )
            .deal;
            let view = deal.map(|it| it.view(Seat::new(2)));
            let wrong = view.and_then(|it| (it.hand() - it.legal_cards()).lowest());
            let (Deed::Say(_, _, Word::Move(seen, _)), Some(card)) = (deed, wrong) else {
                return false;
            };
            *seen = SeenAction::Open(Action::Play(card, None));
            true
        });
        assert_eq!(verdict, Verdict::Void(2, Cheat::Revoke));
    }
}

#[test]
fn a_keeper_who_declares_falsely_is_named() {
    let napoletana: CardSet = "3d 2d Ad".parse().unwrap();
    for claims in [Choice::Automatic, Choice::ByHand] {
        let mut bench = Bench::new(
            Options::new(Variant::Tressette).with(Setting::Claims, claims),
            4,
            3,
        );
        assert!(!napoletana.is_subset(bench.setup().hands()[1]));
        let verdict = bench.play_brazenly(1, |_, deed| {
            match deed {
                Deed::Say(_, _, Word::Shown(cards)) => *cards = napoletana,
                Deed::Say(_, _, Word::Move(seen, _)) => *seen = "declare 3d 2d Ad".parse().unwrap(),
                _ => return false,
            }
            true
        });
        assert_eq!(verdict, Verdict::Void(1, Cheat::Declaration));
    }
}

#[test]
fn a_keeper_who_stops_a_sound_deal_is_named() {
    let mut bench = Bench::new(Options::new(Variant::Tressette), 4, 4);
    let verdict = bench.play(|bench, keeper, deed| {
        if keeper == 3 && bench.round.list(3).len() == 6 {
            *deed = Deed::Reveal(bench.secret(3), Finish::Foul);
        }
    });
    assert_eq!(verdict, Verdict::Void(3, Cheat::Stopped));
}
