//! Tests of the host and the seats, and a device that other tests play on.

mod beats;
mod claim;
mod company;
mod host;
mod network;
mod rewind;

use super::{Awaiting, Beat, Company, Host, HostSettings, Level, Player, SeatClient, Series};
use crate::{
    cards::Seat,
    rules::{
        Game, Move, Options, Setup, Variant,
        tests::{each_option, random_action, rng},
    },
};

/// People in the first `people` seats, and Club in the rest.
pub fn company(options: Options, people: usize) -> Company {
    let mut players = vec![Player::Human(String::new()); people];
    players.resize(options.layout().seats, Player::Bot(Level::Club));
    Company(players)
}

/// The host of a whole game.
pub fn host_of(game: Game, people: usize) -> Host {
    let players = company(game.options(), people);
    Host::new(
        game,
        players,
        HostSettings {
            series: Some(Series::default()),
            skip_dull: false,
        },
    )
}

/// Every game with each of its options, and a seed for each.
pub fn every_table() -> impl Iterator<Item = (Options, u64)> {
    Variant::ALL.into_iter().flat_map(each_option).zip(0..)
}

/// A host, with all its people at one device.
pub struct Device {
    pub host: Host,
    pub client: SeatClient,
}

impl Device {
    pub fn new(host: Host) -> Device {
        Device {
            client: SeatClient::new(&host.updates_for_people()).unwrap(),
            host,
        }
    }

    /// A three-hand game in which the only person speaks first.
    pub fn at_auction(variant: Variant) -> Device {
        let setup = Setup::shuffled(Options::new(variant), Seat::new(2), 1, 0);
        Device::new(host_of(Game::arranged(setup, 1), 1))
    }

    /// Makes a move for the seat on turn.
    pub fn make(&mut self, step: Move) {
        match step {
            Move::Act(action) => self.host.apply_on_turn(action).unwrap(),
            _ => self.host.apply(self.client.send(step)).unwrap(),
        }
        for update in self.host.updates_for_people() {
            self.client.receive(&update).unwrap();
        }
    }

    pub fn beats(&mut self) -> Vec<Beat> {
        std::iter::from_fn(|| self.client.next_beat()).collect()
    }

    /// Plays two deals at random, handing `check` the beats that follow each move.
    pub fn play(
        options: Options,
        people: usize,
        seed: u64,
        mut check: impl FnMut(&Device, &[Beat]),
    ) {
        let (mut device, mut rng) = (
            Device::new(host_of(Game::new(options, seed), people)),
            rng(seed),
        );
        loop {
            let beats = device.beats();
            check(&device, &beats);
            let game = device.host.game();
            match device.client.awaiting() {
                Awaiting::GameOver => return,
                Awaiting::Continue if game.standing().played == 2 => return,
                Awaiting::Continue => device.make(Move::Next),
                Awaiting::Curtain(_) => device.client.reveal(),
                Awaiting::Others => panic!("everybody is at this device"),
                Awaiting::Bots | Awaiting::Decision(_) => {
                    device.make(Move::Act(random_action(&game.deal().turn_view(), &mut rng)));
                }
            }
        }
    }
}
