use serde::{Deserialize, Serialize};

use super::{
    Fields, ReadError,
    header::{RecordError, Scoreline, take_action},
};
use crate::{
    cards::{Card, CardSet, PerSeat, Seat},
    rules::{Action, Deal, GameDeal, Options, SeenAction, SeenCards, Table, Talon, Trumps, View},
};

/// Everything that one seat has seen of a deal: what the worker and `tressette bot` are given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields")]
pub struct Observation {
    #[serde(flatten)]
    pub(crate) options: Options,
    dealer: Seat,
    pub(crate) seat: Seat,
    /// The seat's hand as dealt; empty until it may look.
    hand: CardSet,
    #[serde(flatten)]
    scoreline: Scoreline,
    actions: Vec<String>,
    /// The cards that each seat has shown in declarations.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    declared: Vec<CardSet>,
    /// The widow once it is turned up, or those of its cards that this seat picked up unshown.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    widow: Vec<Card>,
    /// The cards drawn from the stock, in order: everybody's, or its own where draws are private.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    drawn: Vec<Card>,
    /// The card that was turned up under the stock.
    #[serde(skip_serializing_if = "Option::is_none")]
    turned: Option<Card>,
    /// The last three cards of the seat's partner, once they have been shown.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    shown: Vec<Card>,
    /// Who handed over the called card; absent if it lay in the widow.
    #[serde(skip_serializing_if = "Option::is_none")]
    holder: Option<Seat>,
    /// Whether it is only what everybody has seen, for somebody who stands behind the seat.
    #[serde(skip)]
    pub(crate) is_public: bool,
}

impl TryFrom<Fields> for Observation {
    type Error = ReadError;

    fn try_from(fields: Fields) -> Result<Observation, ReadError> {
        Ok(Observation {
            options: Options::read(&fields)?,
            dealer: fields.required("dealer")?,
            seat: fields.required("seat")?,
            hand: fields.required("hand")?,
            scoreline: Scoreline::read(&fields)?,
            actions: fields.or_default("actions")?,
            declared: fields.or_default("declared")?,
            widow: fields.or_default("widow")?,
            drawn: fields.or_default("drawn")?,
            turned: fields.optional("turned")?,
            shown: fields.or_default("shown")?,
            holder: fields.optional("holder")?,
            is_public: false,
        })
    }
}

impl Observation {
    /// What the seat that took the action at index `at` had seen until then.
    pub(crate) fn before(deal: &GameDeal, at: usize) -> Observation {
        let mut earlier = GameDeal::new(deal.setup, deal.state.table().standing);
        let _ = deal
            .actions
            .iter()
            .take(at)
            .try_for_each(|&action| earlier.apply(action));
        Observation::of(&earlier, earlier.state.table().turn)
    }

    pub(crate) fn of(deal: &GameDeal, seat: Seat) -> Observation {
        let view = deal.state.view(seat);
        let own = view.hand | view.discards | view.table.played_by(seat);
        let talon = deal.setup.talon().iter().copied();
        let received: Vec<Card> = talon.filter(|&card| own.contains(card)).collect();
        let actions = deal.steps().map(|(then, it)| then.seen_by(seat, it));
        Observation::of_view(&view, actions, &received)
    }

    /// What everybody has seen of a deal that stands at `table`.
    pub(crate) fn of_table(
        table: &Table,
        actions: impl Iterator<Item = SeenAction>,
    ) -> Observation {
        Observation {
            shown: Vec::new(),
            is_public: true,
            ..Observation::of_view(&View::public(*table, Seat::default()), actions, &[])
        }
    }

    /// What the seat saw of `deal` or, with none, what everybody did.
    pub(crate) fn from_seat(deal: &GameDeal, seat: Option<Seat>) -> Observation {
        let public = |(then, action): (Deal, Action)| action.seen_by_all(then.table().phase);
        match seat {
            Some(seat) => Observation::of(deal, seat),
            None => Observation::of_table(deal.state.table(), deal.steps().map(public)),
        }
    }

    /// `received` is what the seat has had from the widow or the stock, in order.
    pub(crate) fn of_view(
        view: &View,
        actions: impl Iterator<Item = SeenAction>,
        received: &[Card],
    ) -> Observation {
        let table = &view.table;
        let (picked_up, drawn) = received.split_at(received.len().min(table.layout.widow));
        let picked_up: CardSet = picked_up.iter().copied().collect();
        Observation {
            options: table.options,
            dealer: table.dealer,
            seat: view.seat,
            hand: view.dealt,
            scoreline: Scoreline::of(table.standing, &table.options),
            actions: actions.map(|seen| seen.to_string()).collect(),
            declared: table
                .melds
                .iter()
                .flat_map(|melds| table.seats().map(|seat| melds[seat].cards()))
                .collect(),
            widow: table.widow.unwrap_or(picked_up).into(),
            drawn: match table.rules.shows_draws {
                true => table.draws.iter().map(|&(_, card)| card).collect(),
                false => drawn.to_vec(),
            },
            turned: table.turned,
            shown: last_hand_shown(view).into(),
            holder: table.call.and_then(|call| call.holder),
            is_public: false,
        }
    }

    /// What seat 0 has seen of a deal in which only `hand` and the open `actions` are known.
    pub(crate) fn of_hand(
        options: Options,
        dealer: Seat,
        hand: CardSet,
        actions: &[Action],
    ) -> Observation {
        Observation {
            options,
            dealer,
            seat: Seat::default(),
            hand,
            scoreline: Scoreline::of(None, &options),
            actions: actions.iter().map(ToString::to_string).collect(),
            declared: Vec::new(),
            widow: Vec::new(),
            drawn: Vec::new(),
            turned: None,
            shown: Vec::new(),
            holder: None,
            is_public: false,
        }
    }

    /// The seat's view, after checking everything that the seat itself could check.
    ///
    /// # Errors
    ///
    /// If no deal agrees with it.
    ///
    /// ```
    /// use tressette::Observation;
    ///
    /// let json = r#"{"game":"traversone","dealer":2,"seat":0,"actions":["Kd"],
    ///     "hand":["3d","4d","Ac","5c","6c","2s","7s","Jb","Qb","4b"]}"#;
    /// let view = json.parse::<Observation>()?.view()?;
    /// assert_eq!(view.legal_cards().to_string(), "4d 3d");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn view(&self) -> Result<View, RecordError> {
        let mut views = self.views()?;
        Ok(views.swap_remove(views.len() - 1))
    }

    /// The seat's view before each action, and then as things stand.
    pub(crate) fn views(&self) -> Result<Vec<View>, RecordError> {
        let mut deal = self.known_deal()?;
        if self.is_public {
            let mut views = vec![View::public(*deal.table(), self.seat)];
            for (at, text) in self.actions.iter().enumerate() {
                take_action(at, text, |&seen| deal.witness(None, seen))?;
                views.push(View::public(*deal.table(), self.seat));
            }
            return Ok(views);
        }
        let mut views = vec![deal.view(self.seat)];
        if !deal.table().is_blindfolded(self.seat) {
            deal.table().layout.check_hand(self.seat, self.hand)?;
        }
        for (at, text) in self.actions.iter().enumerate() {
            take_action(at, text, |&seen| deal.witness(Some(self.seat), seen))?;
            views.push(deal.view(self.seat));
            check_step(&views[at + 1])?;
        }
        self.check_declared(deal.table())?;
        Ok(views)
    }

    /// Each action as the seat saw it, up to any that cannot be read.
    pub(crate) fn actions(&self) -> impl Iterator<Item = SeenAction> {
        self.actions.iter().map_while(|text| text.parse().ok())
    }

    /// The seat whose cards it holds; none if it holds only what everybody has seen.
    pub(crate) fn owner(&self) -> Option<Seat> {
        (!self.is_public).then_some(self.seat)
    }

    fn open_actions(&self) -> impl Iterator<Item = Action> {
        self.actions().filter_map(|seen| match seen {
            SeenAction::Open(action) => Some(action),
            _ => None,
        })
    }

    /// The deal at its start, with each card that this seat was later shown already in its place.
    fn known_deal(&self) -> Result<Deal, RecordError> {
        let layout = self.options.layout();
        [self.dealer, self.seat]
            .into_iter()
            .chain(self.holder)
            .try_for_each(|seat| layout.check_seat(seat))?;
        if !self.is_public && (!self.hand.is_empty() || layout.trumps != Trumps::Named) {
            layout.check_hand(self.seat, self.hand)?;
        }
        if self.turned.is_some() != (layout.trumps == Trumps::Turned) {
            return Err(RecordError::Inconsistent(
                "\"turned\" must name the card under the stock, in a game that turns one up and no other",
            ));
        }
        if self.declared.len() > layout.seats
            || self.widow.len() > layout.widow
            || self.drawn.len() > layout.stock
        {
            return Err(RecordError::Inconsistent(
                "\"declared\", \"widow\" or \"drawn\" is too long for this game",
            ));
        }
        let standing = self.scoreline.standing(&self.options)?;
        let leads = self.seat == self.dealer.after(1, layout.seats);
        if self
            .options
            .opening_card(standing)
            .is_some_and(|card| !self.is_public && self.hand.contains(card) != leads)
        {
            return Err(RecordError::Inconsistent(
                "the holder of 4d leads in a first deal, so \"dealer\" must be the seat before it",
            ));
        }
        let drawn: CardSet = self.drawn.iter().copied().collect();
        let mut hands = PerSeat::from_fn(layout.seats, |seat| {
            self.declared.get(seat.index()).copied().unwrap_or_default() - drawn
        });
        let called = self.open_actions().find_map(|action| {
            if let Action::Call(card) = action {
                Some(card)
            } else {
                None
            }
        });
        if let Some(holder) = self.holder {
            hands[holder] |= called;
        }
        if !self.is_public && !hands[self.seat].is_subset(self.hand) {
            return Err(RecordError::Inconsistent(
                "the seat is said to have shown a card that is not in \"hand\"",
            ));
        }
        hands[self.seat] |= self.hand;
        let face_down = |card: &Card| Some(*card) != self.turned;
        let seen = self.widow.iter().chain(&self.drawn).copied();
        let talon: Talon = seen.filter(face_down).collect();
        let shown = self.shown.iter().copied().filter(face_down);
        let held = hands.0.into_iter().flatten().chain(shown.clone());
        layout.check_cards(held.chain(talon).chain(self.turned))?;
        if layout.seats == 4 && layout.stock > 0 {
            hands[self.seat.after(2, layout.seats)] |= shown.collect::<CardSet>();
        }
        let cards = SeenCards {
            options: self.options,
            dealer: self.dealer,
            hands,
            talon,
            turned: self.turned,
        };
        let hidden = PerSeat::from_fn(layout.seats, |seat| self.owner() != Some(seat));
        Ok(Deal::partly_known(hidden, cards, standing))
    }

    fn check_declared(&self, table: &Table) -> Result<(), RecordError> {
        let is_meld = |(seat, shown): (Seat, &CardSet)| {
            !table.has_declared[seat] || shown.is_subset(table.melds_of(seat).cards())
        };
        if table.seats().zip(&self.declared).all(is_meld) {
            Ok(())
        } else {
            Err(RecordError::Inconsistent(
                "\"declared\" lists a card that is part of no declaration",
            ))
        }
    }
}

/// The hand that the seat's partner showed it, with the cards played from it since.
fn last_hand_shown(view: &View) -> CardSet {
    let table = &view.table;
    if !table.are_last_hands_shown() {
        return CardSet::EMPTY;
    }
    let since = table.plays.iter().skip(table.layout.stock);
    let played = since.filter(|play| Some(play.seat) == table.partner(view.seat));
    view.partners_hand | played.map(|play| play.card).collect::<CardSet>()
}

/// Checks that the cards named so far are enough to follow the deal, and that some deal has them.
fn check_step(view: &View) -> Result<(), RecordError> {
    let (table, whereabouts, unplayed) = (&view.table, view.whereabouts(), view.unplayed());
    let unclaimed: CardSet = table
        .call
        .filter(|call| call.holder.is_none())
        .map(|call| call.card)
        .into();
    let fault = if table
        .widow
        .is_some_and(|widow| widow.len() != table.layout.widow)
    {
        "the widow has been turned up, so \"widow\" must list its cards"
    } else if table.widow.is_some_and(|widow| !unclaimed.is_subset(widow)) {
        "the called card is not in the widow, so \"holder\" must say which seat gave it up"
    } else if table.rules.shows_draws
        && table.draws.len() + usize::from(table.talon) < table.layout.stock
    {
        "\"drawn\" must list every card drawn so far"
    } else if !table.rules.shows_draws && view.hand.len() != usize::from(table.held[view.seat]) {
        "\"drawn\" must list every card that the seat has drawn so far"
    } else if table.are_last_hands_shown()
        && table
            .partner(view.seat)
            .map(|it| usize::from(table.held[it]))
            != Some(view.partners_hand.len())
    {
        "the stock is gone, so \"shown\" must list the last three cards of the seat's partner"
    } else if view.hand.len() != usize::from(table.held[view.seat]) {
        "the cards that came into the seat's own hand or left it must be named, in \"actions\" or \"widow\""
    } else if whereabouts.possible.into_iter().collect::<CardSet>() != unplayed
        || !whereabouts.can_hold(unplayed)
    {
        "no way of dealing the cards agrees with these actions"
    } else {
        return Ok(());
    };
    Err(RecordError::Inconsistent(fault))
}
