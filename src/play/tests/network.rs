//! A host and seats that share nothing but messages, which a bad network carries.

use rand::{RngExt, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{every_table, host_of};
use crate::{
    cards::Seat,
    play::{Awaiting, SeatClient, SeatMove, Update},
    rules::{
        Game, Move, Options, Variant, View,
        tests::{random_action, rng},
    },
};

/// Messages on their way in one direction.
struct Wire<T>(Vec<T>);

impl<T> Default for Wire<T> {
    fn default() -> Wire<T> {
        Wire(Vec::new())
    }
}

impl<T: Clone> Wire<T> {
    /// Loses a third of the messages, and repeats another third.
    fn send(&mut self, message: &T, rng: &mut ChaCha8Rng) {
        self.0.extend(vec![message.clone(); rng.random_range(0..3)]);
    }

    /// Some of the messages, in any order. The rest come later.
    fn deliver(&mut self, rng: &mut ChaCha8Rng) -> Vec<T> {
        self.0.shuffle(rng);
        self.0.split_off(rng.random_range(0..=self.0.len()))
    }
}

/// A person at a device of their own.
#[derive(Default)]
struct Guest {
    client: Option<SeatClient>,
    inbox: Wire<Update>,
}

impl Guest {
    /// Takes what has arrived, and says how many of the updates were older than one already taken.
    fn listen(&mut self, rng: &mut ChaCha8Rng) -> usize {
        let mut late = 0;
        for update in self.inbox.deliver(rng) {
            let first = || SeatClient::new(std::slice::from_ref(&update)).unwrap();
            let client = self.client.get_or_insert_with(first);
            late += usize::from(update.number < client.update().number);
            client.receive(&update).unwrap();
        }
        late
    }

    fn choose(&mut self, rng: &mut ChaCha8Rng) -> Option<SeatMove> {
        let client = self.client.as_mut()?;
        while client.next_beat().is_some() {}
        match client.awaiting() {
            Awaiting::Decision(_) => {
                Some(client.send(Move::Act(random_action(&client.scene().view, rng))))
            }
            Awaiting::Continue => Some(client.send(Move::Next)),
            Awaiting::Others | Awaiting::GameOver => None,
            other => panic!("a guest among people cannot await {other:?}"),
        }
    }
}

#[test]
fn every_seat_ends_with_the_right_table_though_messages_are_lost_repeated_and_reordered() {
    for (variant, seed) in Variant::ALL.into_iter().zip(0..) {
        let (options, mut rng) = (Options::new(variant), rng(seed));
        let seats: Vec<Seat> = Seat::all(options.layout().seats).collect();
        let views = |game: &Game| {
            seats
                .iter()
                .map(|&seat| game.view(seat))
                .collect::<Vec<View>>()
        };
        let mut host = host_of(Game::new(options, seed), seats.len());
        let mut truth = std::collections::BTreeMap::from([(0, views(host.game()))]);
        let mut guests: Vec<Guest> = seats.iter().map(|_| Guest::default()).collect();
        let (mut to_host, mut late, mut refused) = (Wire::default(), 0, 0);
        let is_done = |guest: &Guest| {
            guest
                .client
                .as_ref()
                .is_some_and(|it| it.awaiting() == Awaiting::GameOver)
        };
        while !guests.iter().all(is_done) {
            for (guest, &seat) in guests.iter_mut().zip(&seats) {
                guest.inbox.send(&host.update_for(seat), &mut rng);
                late += guest.listen(&mut rng);
                if let Some(client) = &guest.client {
                    assert_eq!(
                        client.scene().view,
                        truth[&client.update().number][seat.index()]
                    );
                }
                guest
                    .choose(&mut rng)
                    .inspect(|chosen| to_host.send(chosen, &mut rng));
            }
            for sent in to_host.deliver(&mut rng) {
                refused += usize::from(host.apply(sent).is_err());
                truth.insert(host.number(), views(host.game()));
            }
        }
        assert!(
            late > 20 && refused > 20,
            "{variant}: {late} late, {refused} refused"
        );

        let game = host.game();
        for (guest, &seat) in guests.iter().zip(&seats) {
            let client = guest.client.as_ref().unwrap();
            let finished = client.finished().unwrap();
            assert_eq!(client.scene().view, game.view(seat));
            assert_eq!(
                (&finished.deal, finished.ending),
                (game.current(), game.ending())
            );
            assert_eq!(finished.standing, Some(game.standing()));
            let total = |seat: &Seat| {
                client
                    .update()
                    .sheet
                    .iter()
                    .map(|line| line.gains[seat.index()])
                    .sum()
            };
            assert_eq!(seats.iter().map(total).collect::<Vec<i32>>(), game.scores());
        }
    }
}

#[test]
fn a_seat_that_starts_from_any_update_retraces_the_views_that_it_really_had() {
    for (options, seed) in every_table() {
        let (mut host, mut rng) = (host_of(Game::new(options, seed), 0), rng(seed));
        while host.game().turn().is_some() {
            let game = host.game().clone();
            let seat = Seat::new(rng.random_range(0..options.layout().seats));
            let had = game
                .current()
                .steps()
                .map(|(before, _)| before.view(seat))
                .chain([game.view(seat)]);
            assert_eq!(
                host.update_for(seat).observation.views().unwrap(),
                had.collect::<Vec<_>>()
            );
            host.apply_on_turn(random_action(&game.deal().turn_view(), &mut rng))
                .unwrap();
        }
    }
}

#[test]
fn an_update_whose_parts_disagree_is_refused_and_changes_nothing() {
    let (mut host, mut rng) = (host_of(Game::new(Options::new(Variant::Due), 1), 2), rng(1));
    let seat = Seat::new(0);
    let mut client = SeatClient::new(&[host.update_for(seat)]).unwrap();
    let (first, mut other) = (
        client.update().clone(),
        host_of(Game::new(Options::new(Variant::Due), 2), 2),
    );
    for host in [&mut host, &mut other] {
        while host.game().turn().is_some() {
            host.apply_on_turn(random_action(&host.game().deal().turn_view(), &mut rng))
                .unwrap();
        }
    }
    let good = host.update_for(seat);
    let mut short_line = good.clone();
    short_line.sheet[0].gains.pop();
    let faulty = [
        Update {
            open: good.open.clone(),
            ..first.clone()
        },
        Update {
            open: other.update_for(seat).open,
            ..good.clone()
        },
        Update {
            players: crate::play::Company::default(),
            ..good.clone()
        },
        short_line,
    ];
    for update in faulty {
        assert!(client.receive(&update).is_err());
        assert_eq!(client.update(), &first);
    }
    assert_eq!(client.receive(&good), Ok(crate::play::Received::Jump));
}
