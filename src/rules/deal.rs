use super::{
    Action, Choice, End, Goal, Illegal, Melds, OUT, Options, Outcome, Phase, SeenAction, Setting,
    Setup, Signal, Standing, Table, Talon, Trumps, View, legality::check_count,
};
use crate::cards::{Card, CardSet, PerSeat, Rank, Seat};

/// One deal with all its cards, from the first bid to the last trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(super) table: Table,
    pub(super) hands: PerSeat<CardSet>,
    pub(super) dealt: PerSeat<CardSet>,
    pub(super) talon: Talon,
    pub(super) discards: PerSeat<CardSet>,
    pub(super) gift: Option<Card>,
    /// What each seat drew after the last trick, if it was in private.
    pub(super) last_drawn: PerSeat<Option<Card>>,
    /// The seats whose cards are not known, if the deal is [`Deal::partly_known`].
    pub(super) hidden: PerSeat<bool>,
}

/// The cards of a deal that somebody has seen, each where it started.
#[derive(Clone, Copy)]
pub struct SeenCards {
    pub options: Options,
    pub dealer: Seat,
    pub hands: PerSeat<CardSet>,
    /// In the order in which the seat saw them.
    pub talon: Talon,
    pub turned: Option<Card>,
}

impl Deal {
    pub fn new(setup: &Setup, standing: Option<Standing>) -> Deal {
        let opened = setup.opened_at(standing);
        Deal::begin(&opened, setup.turned(), standing, PerSeat::default())
    }

    /// A deal in which the `hidden` seats hold only the cards that they have shown. It is followed
    /// with [`Deal::witness`], and gives the table and the other seats' views. Nothing else read
    /// from it is meaningful.
    pub fn partly_known(
        hidden: PerSeat<bool>,
        SeenCards {
            options,
            dealer,
            hands,
            talon,
            turned,
        }: SeenCards,
        standing: Option<Standing>,
    ) -> Deal {
        let setup = Setup {
            options,
            dealer,
            hands,
            talon,
        };
        Deal::begin(&setup, turned, standing, hidden)
    }

    pub(super) fn begin(
        setup: &Setup,
        turned: Option<Card>,
        standing: Option<Standing>,
        hidden: PerSeat<bool>,
    ) -> Deal {
        let options = setup.options;
        let mut table = Table::new(options, setup.dealer, standing);
        table.reveal(table.opening_card().into(), table.eldest().index());
        table.reveal(turned.into(), OUT);
        table.turned = turned;
        table.rules.trumps = turned.map(Card::suit);
        let mut deal = Deal {
            table,
            hands: setup.hands,
            dealt: setup.hands,
            talon: setup.talon,
            discards: PerSeat::default(),
            gift: None,
            last_drawn: PerSeat::default(),
            hidden,
        };
        if options.is_on(Setting::Redeal) {
            deal.table.phase = Phase::Redeal;
        } else if !options.bids().is_empty() {
            deal.table.phase = Phase::Bid;
        } else if table.layout.trumps == Trumps::Named {
            deal.table.phase = Phase::Trumps;
        } else {
            deal.declare_then_play();
        }
        deal
    }

    pub const fn table(&self) -> &Table {
        &self.table
    }

    pub const fn hands(&self) -> PerSeat<CardSet> {
        self.hands
    }

    /// What is left of the widow or the stock.
    pub fn talon(&self) -> &[Card] {
        &self.talon
    }

    pub const fn discards(&self) -> PerSeat<CardSet> {
        self.discards
    }

    /// The discards and the rest of the widow, which go with the last trick.
    pub fn aside(&self) -> CardSet {
        let widow: CardSet = self
            .talon
            .iter()
            .copied()
            .take(self.table.layout.widow)
            .collect();
        widow | self.discards.0.into_iter().collect::<CardSet>()
    }

    pub fn view(&self, seat: Seat) -> View {
        let table = self.table;
        let saw_gift = table.call.is_some_and(|call| {
            call.returned.is_some() || call.holder == Some(seat) || table.soloist() == Some(seat)
        });
        let gift = self.gift.filter(|_| saw_gift);
        let seen = |cards| match table.is_blindfolded(seat) {
            true => CardSet::EMPTY,
            false => cards,
        };
        let partner = table.are_last_hands_shown().then(|| table.partner(seat));
        View {
            table,
            seat,
            hand: seen(self.hands[seat]),
            dealt: seen(self.dealt[seat]),
            drawn: self.last_drawn[seat],
            partners_hand: partner
                .flatten()
                .map_or(CardSet::EMPTY, |it| self.hands[it]),
            discards: self.discards[seat],
            gift,
        }
    }

    /// The view of the seat that must act.
    pub fn turn_view(&self) -> View {
        self.view(self.table.turn)
    }

    /// The result, once the deal is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let Phase::Over(end) = self.table.phase else {
            return None;
        };
        Some(Outcome::new(&self.table, end, self.aside()))
    }

    /// The declarations that `seat` held and let pass, where they are claimed by hand.
    pub fn missed(&self, seat: Seat) -> Melds {
        let table = &self.table;
        match table.options.is_by_hand() && table.has_declared[seat] {
            true => Melds::in_hand(self.dealt[seat]).without(table.melds_of(seat)),
            false => Melds::default(),
        }
    }

    /// Takes an action for the seat on turn. An illegal one changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        self.turn_view().check(action)?;
        self.carry_out(action);
        Ok(())
    }

    /// How `action`, about to be taken by the seat on turn, looks from `seat`.
    pub fn seen_by(&self, seat: Seat, action: Action) -> SeenAction {
        let receives = self
            .table
            .call
            .is_some_and(|call| call.holder == Some(seat));
        let is_party = seat == self.table.turn || receives && matches!(action, Action::Give(_));
        if is_party {
            SeenAction::Open(action)
        } else {
            action.seen_by_all(self.table.phase)
        }
    }

    /// Follows an action in a [`Deal::partly_known`]. A hidden seat's is checked against all that
    /// `watcher` knows or, with none, against what everybody knows.
    pub fn witness(&mut self, watcher: Option<Seat>, seen: SeenAction) -> Result<(), Illegal> {
        let actor = self.table.turn;
        match (seen, self.table.phase) {
            (SeenAction::Open(action), _) if !self.hidden[actor] => self.apply(action)?,
            (SeenAction::Open(action), _) => {
                let could_hold = watcher.map_or(self.table.could_hold(actor), |seat| {
                    self.view(seat).could_hold(actor)
                });
                self.table.check_openly(action, could_hold)?;
                if let Action::Call(card) = action
                    && self.hands[actor].contains(card)
                {
                    return Err(Illegal::CannotCall(card));
                }
                self.carry_out(action);
            }
            (SeenAction::Discard(count), Phase::Discard { min, max }) => {
                check_count(count.into(), min, max)?;
                self.discard(CardSet::EMPTY, count);
            }
            (SeenAction::Give, Phase::Give { face_up: false }) => self.give(None),
            (_, phase) => return Err(Illegal::WrongPhase(phase)),
        }
        Ok(())
    }

    /// Notes that a hidden seat has shown that it holds `cards`, or did when they were played.
    pub(crate) fn learn(&mut self, seat: Seat, cards: CardSet) {
        if self.hidden[seat] {
            self.hands[seat] |= cards - self.table.played();
            self.dealt[seat] |= cards;
        }
    }

    /// Puts a card that has just been seen under those known of the widow or the stock.
    pub(crate) fn learn_talon(&mut self, card: Card) {
        self.talon.push(card);
    }

    pub(super) fn carry_out(&mut self, action: Action) {
        match action {
            Action::Play(card, signal) => self.play(card, signal),
            Action::Redeal => self.table.phase = Phase::Over(End::Redealt(self.table.turn)),
            Action::Bid(_) if self.table.phase == Phase::Redeal => self.decline_redeal(),
            Action::Bid(bid) => self.bid(bid),
            Action::Trumps(suit) => self.name_trumps(suit),
            Action::Call(card) if matches!(self.table.phase, Phase::Partner { .. }) => {
                self.name_partner(card)
            }
            Action::Call(card) => self.call(card),
            Action::Give(card) => self.give(Some(card)),
            Action::Discard(cards) => self.discard(cards, cards.len() as u8),
            Action::Take(cards) => self.take(cards),
            Action::Declare(melds) => {
                self.declare(self.table.turn, melds);
                self.declare_then_play();
            }
        }
    }

    fn decline_redeal(&mut self) {
        if self.table.turn == self.table.dealer {
            self.declare_then_play();
        } else {
            self.table.turn = self.table.next(self.table.turn);
        }
    }

    fn play(&mut self, card: Card, signal: Option<Signal>) {
        let seat = self.table.turn;
        let is_declaring = self.table.options.get(Setting::Declarations) == Choice::FirstCard
            && self.table.tricks().len() == 0;
        if is_declaring && !self.table.has_declared[seat] {
            self.declare(seat, Melds::in_hand(self.dealt[seat]));
        }
        let has_opened = self.declare_by_leading(card);
        self.hands[seat] -= card;
        if !self.table.play(card, signal) {
            if is_declaring || has_opened {
                self.declare_then_play();
            } else if self.table.is_blind && self.table.plays.len() == self.table.layout.seats {
                self.continue_exchange();
            }
            return;
        }
        if self.table.layout.stock > 0 && self.table.talon > 0 {
            self.draw();
        }
        if self.table.held[self.table.turn] == 0 {
            self.table.phase = Phase::Over(End::Played);
        } else if self.table.tricks().len() == 1 {
            self.declare_then_play();
        } else {
            self.call_out();
        }
    }

    /// Makes the declaration that goes with leading `card`, and says whether there was one.
    fn declare_by_leading(&mut self, card: Card) -> bool {
        let seat = self.table.turn;
        let Some(meld) = self.table.opening_meld().filter(|meld| {
            let cards = meld.cards();
            card.rank() == Rank::Ace && cards.contains(card) && cards.is_subset(self.hands[seat])
        }) else {
            return false;
        };
        self.table.melds.get_or_insert_default()[seat] = Melds::from_iter([meld]);
        self.table.reveal(meld.cards(), seat.index());
        true
    }

    /// Sees to the declarations that have fallen due, and then gives the turn to whoever must play.
    pub(super) fn declare_then_play(&mut self) {
        let table = &self.table;
        let (seats, player) = (table.layout.seats, self.next_to_play());
        let (is_by_hand, timing) = (
            table.options.is_by_hand(),
            table.options.get(Setting::Declarations),
        );
        let speakers = match timing {
            Choice::BeforePlay | Choice::AlsoDrawn => seats,
            Choice::AfterFirstTrick if table.tricks().len() > 0 => seats,
            // An automatic one comes with the card itself.
            Choice::FirstCard if is_by_hand => 1,
            _ => 0,
        };
        (self.table.phase, self.table.turn) = (Phase::Card, player);
        for seat in (0..speakers).map(|steps| player.after(steps, seats)) {
            if self.table.has_declared[seat] {
                continue;
            } else if !is_by_hand {
                self.declare(seat, Melds::in_hand(self.dealt[seat]));
                continue;
            }
            (self.table.phase, self.table.turn) = (Phase::Declare, seat);
            // Declarations made in one round are weighed together, as automatic ones are.
            if speakers > 1 {
                return;
            }
        }
        self.call_out();
    }

    fn next_to_play(&self) -> Seat {
        let table = &self.table;
        let winner = table.tricks().next_back().and_then(|trick| trick.best());
        match (table.trick().0.last(), winner) {
            (Some(last), _) => table.next(last.seat),
            (None, Some(winner)) => winner.seat,
            (None, None) => table.options.variant().rules().first_leader(table),
        }
    }

    pub(super) fn declare(&mut self, seat: Seat, melds: Melds) {
        let table = &mut self.table;
        let declared = table.melds.get_or_insert_default();
        declared[seat] = declared[seat].union(melds);
        table.has_declared[seat] = true;
        table.reveal(melds.cards() - table.played_by(seat), seat.index());
    }

    /// Ends the deal if the house rule is on and one side has got to the target ahead of the other.
    fn call_out(&mut self) {
        let table = &self.table;
        if !table.options.is_on(Setting::CallingOut) {
            return;
        }
        let mut standing = table.standing.unwrap_or_default();
        for seat in table.seats() {
            standing.scores[seat] +=
                i32::from(table.side_pile(seat).thirds() / 3 + table.side_declared(seat));
        }
        if Goal::winners(&table.options, &standing).is_some() {
            self.table.phase = Phase::Over(End::CalledOut);
        }
    }
}
