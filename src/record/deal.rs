use serde::{Deserialize, Serialize};

use super::{
    Fields, ReadError,
    header::{RecordError, Scoreline, replay},
};
use crate::{
    cards::{Card, CardSet, Seat},
    rules::{Game, GameDeal, Options, Outcome, Setup, SetupError},
};

/// The `dealer`, `hands`, `widow` and `stock` keys of an arranged deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Arrangement {
    dealer: Seat,
    hands: Vec<CardSet>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    widow: Vec<Card>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stock: Vec<Card>,
}

impl Arrangement {
    pub(super) fn read(fields: &Fields) -> Result<Arrangement, ReadError> {
        Ok(Arrangement {
            dealer: fields.required("dealer")?,
            hands: fields.required("hands")?,
            widow: fields.or_default("widow")?,
            stock: fields.or_default("stock")?,
        })
    }

    pub(super) fn of(setup: &Setup) -> Arrangement {
        let (widow, stock) = setup.talon().split_at(setup.options().layout().widow);
        Arrangement {
            dealer: setup.dealer(),
            hands: setup.hands().to_vec(),
            widow: widow.into(),
            stock: stock.into(),
        }
    }

    pub(super) fn setup(&self, options: Options) -> Result<Setup, SetupError> {
        Setup::new(
            options,
            self.dealer,
            &self.hands,
            &[&self.widow[..], &self.stock].concat(),
        )
    }
}

/// One deal with every card open: what `tressette score` reads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields")]
pub struct DealRecord {
    #[serde(flatten)]
    pub(crate) options: Options,
    #[serde(flatten)]
    cards: Arrangement,
    #[serde(flatten)]
    scoreline: Scoreline,
    pub(crate) actions: Vec<String>,
}

impl TryFrom<Fields> for DealRecord {
    type Error = ReadError;

    fn try_from(fields: Fields) -> Result<DealRecord, ReadError> {
        Ok(DealRecord {
            options: Options::read(&fields)?,
            cards: Arrangement::read(&fields)?,
            scoreline: Scoreline::read(&fields)?,
            actions: fields.or_default("actions")?,
        })
    }
}

impl DealRecord {
    /// The current deal of a game, as far as it has gone.
    pub fn of_current(game: &Game) -> DealRecord {
        DealRecord::of(game.current())
    }

    /// Scores the deal; none if its actions leave it unfinished.
    ///
    /// # Errors
    ///
    /// If its cards are no deal of its game, or an action is unreadable or illegal.
    ///
    /// ```
    /// use tressette::{DealRecord, Seat, SweepKind};
    ///
    /// // Each player holds a whole suit, and seat 0 leads.
    /// let hands = ["d", "c", "s", "b"].map(|suit| "32AKQJ7654".chars().map(move |rank| format!("{rank}{suit}")));
    /// let hands: Vec<Vec<String>> = hands.into_iter().map(Iterator::collect).collect();
    /// let actions: Vec<&String> = (0..40).map(|at| &hands[at % 4][at / 4]).collect();
    /// let json = format!(r#"{{"game":"tressette","dealer":3,"hands":{hands:?},"actions":{actions:?}}}"#);
    ///
    /// let outcome = json.parse::<DealRecord>()?.outcome()?.unwrap();
    /// assert_eq!(outcome.points(Seat::try_from(0)?), 11);
    /// assert_eq!(outcome.sweep(), Some(SweepKind::Cappottone));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self) -> Result<Option<Outcome>, RecordError> {
        Ok(self.replay()?.state.outcome())
    }

    pub(crate) fn of(deal: &GameDeal) -> DealRecord {
        let options = deal.setup.options();
        DealRecord {
            options,
            cards: Arrangement::of(&deal.setup),
            scoreline: Scoreline::of(deal.state.table().standing, &options),
            actions: deal.actions.iter().map(ToString::to_string).collect(),
        }
    }

    /// The deal after its actions, which may leave it unfinished.
    pub(crate) fn replay(&self) -> Result<GameDeal, RecordError> {
        let mut deal = GameDeal::new(
            self.cards.setup(self.options)?,
            self.scoreline.standing(&self.options)?,
        );
        replay(&self.actions, |&action| deal.apply(action))?;
        Ok(deal)
    }
}
