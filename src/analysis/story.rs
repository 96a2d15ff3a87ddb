//! A deal as somebody tells it, checked against the rules.

use super::{
    Labels, Problem,
    opening::{self, Who},
    script::{self, Script},
    tapping::{write_hand, write_talon},
    words::split,
};
use crate::{
    cards::{CardSet, Seat},
    play::Player,
    record::{DealRecord, Observation},
    rules::{Action, Game, Move, Options, Phase, Setup},
    store::SavedGame,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    /// Empty if it has none.
    pub title: String,
    /// By seat; empty where none was written.
    pub names: Vec<String>,
    pub known: Known,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Known {
    /// Every card, with the play as far as it is remembered.
    Deal(Box<Game>),
    Hand(OwnHand),
}

/// Seat 0's cards and the others' actions, up to a turn of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnHand {
    pub options: Options,
    pub dealer: Seat,
    pub hand: CardSet,
    pub actions: Vec<Action>,
}

impl OwnHand {
    pub fn observation(&self) -> Observation {
        Observation::of_hand(self.options, self.dealer, self.hand, &self.actions)
    }

    /// The same hand when `passes` players have passed before it.
    #[must_use]
    pub fn after_passes(&self, passes: usize) -> OwnHand {
        let seats = self.options.layout().seats;
        OwnHand {
            dealer: Seat::new(seats - 1 - passes % seats),
            actions: vec![Action::PASS; passes % seats],
            ..self.clone()
        }
    }

    fn following(mut self, mut script: Script) -> Result<OwnHand, Problem> {
        let mut view = self.observation().view().map_err(|_| Problem::NoCards)?;
        while let Some(action) = script.next(&view.table) {
            self.actions.push(action);
            view = self
                .observation()
                .view()
                .map_err(|_| Problem::Unseen(action))?;
        }
        script.check_end(&view.table)?;
        view.is_on_turn().then_some(self).ok_or(Problem::OthersTurn)
    }
}

impl Story {
    /// What **Copy the deal** gives.
    pub(super) fn of_record(text: &str) -> Result<Story, Problem> {
        let fault = |cause: &dyn ToString| Problem::Record(cause.to_string());
        let record: DealRecord = text.parse().map_err(|cause| fault(&cause))?;
        let deal = record.replay().map_err(|cause| fault(&cause))?;
        let given = deal.setup;
        let options = record.options.for_lone_deals();
        let setup = Setup::new(options, given.dealer(), given.hands(), given.talon());
        let mut game = Game::arranged(setup.map_err(|cause| fault(&cause))?, 0);
        for (_, action) in deal
            .steps()
            .filter(|(it, _)| it.table().phase != Phase::Redeal)
        {
            game.apply(Move::Act(action))
                .map_err(|cause| fault(&cause))?;
        }
        Ok(Story {
            title: String::new(),
            names: vec![String::new(); options.layout().seats],
            known: Known::Deal(game.into()),
        })
    }

    pub fn options(&self) -> Options {
        match &self.known {
            Known::Deal(game) => game.options(),
            Known::Hand(own) => own.options,
        }
    }

    /// A text that reads back as this story, given its options.
    pub fn write(&self, labels: &Labels) -> String {
        let line = |name: &String, hand| match name.as_str() {
            "" => write_hand(hand),
            name => format!("{name}: {}", write_hand(hand)),
        };
        let (mut lines, dealer, play) = match &self.known {
            Known::Deal(game) => {
                let setup = game.current().setup;
                let hands = self
                    .names
                    .iter()
                    .zip(setup.hands())
                    .map(|(name, &hand)| line(name, hand));
                let talon = write_talon(setup.talon(), &setup.options().layout(), labels);
                (
                    hands.chain(talon).collect(),
                    setup.dealer(),
                    script::write(game.current(), labels),
                )
            }
            Known::Hand(own) => {
                let actions = own
                    .actions
                    .iter()
                    .map(|&it| script::write_action(it, labels));
                (
                    vec![line(&self.names[0], own.hand)],
                    own.dealer,
                    actions.collect::<Vec<_>>().join("; "),
                )
            }
        };
        let by_name = format!("{}: {}", labels.dealer, self.names[dealer.index()]);
        let stated = opening::statement(&split(&by_name), &self.names);
        let is_plain = matches!(self.known, Known::Deal(_))
            && !by_name.contains(['.', '!'])
            && stated.is_some_and(|it| it.who == Who::Hand(dealer.index()));
        lines.push(if is_plain {
            by_name
        } else {
            format!("{}: {}", labels.dealer, dealer.index() + 1)
        });
        if !self.title.is_empty() {
            lines.insert(0, format!("{}: {}", labels.title, self.title));
        }
        lines.extend((!play.is_empty()).then(|| format!("{}: {play}", labels.play)));
        lines.join("\n")
    }

    pub fn of_saved(saved: &SavedGame) -> Story {
        let name = |player: &Player| match player {
            Player::Human(name) | Player::Friend(name) => name.clone(),
            Player::Bot(_) | Player::Regular(_) => String::new(),
        };
        Story {
            title: saved.annotation.title.clone(),
            names: saved.players.0.iter().map(name).collect(),
            known: Known::Deal(saved.game.clone().into()),
        }
    }
}

/// Unless the dealer is given, the player sits wherever the play leaves them on turn.
pub(super) fn own_hand(
    options: Options,
    hand: CardSet,
    dealer: Option<Seat>,
    script: &Script,
) -> Result<OwnHand, Problem> {
    let dealers = Seat::all(options.layout().seats).rev();
    let tries = dealers
        .filter(|&seat| dealer.is_none_or(|given| given == seat))
        .map(|dealer| {
            let actions = Vec::new();
            OwnHand {
                options,
                dealer,
                hand,
                actions,
            }
            .following(script.clone())
        });
    let telling = |attempt: &Result<OwnHand, Problem>| match attempt {
        Ok(_) => 0,
        Err(Problem::OthersTurn) => 1,
        Err(_) => 2,
    };
    tries
        .min_by_key(telling)
        .unwrap_or(Err(Problem::OthersTurn))
}
