//! Follows a deal through its entries, by the ordinary rules, as far as they go.
//!
//! In play a device knows its own seats, and takes the others' word. The check after the deal is the
//! same walk with every seat known, in which an untrue word shows.

use super::{
    entry::{Deed, Word},
    eyes::Eyes,
    frame::{Frame, Keeper},
    pack::is_unanimous,
    question::Question,
    round::Round,
};
use crate::{
    cards::{Card, CardSet, PerSeat, Seat},
    friends::keys::Bytes32,
    play::hand_strength::is_dull_hand,
    record::Observation,
    rules::{Action, Choice, Deal, Illegal, Play, SeenAction, SeenCards, Setting, Table, Talon},
};

/// What a keeper must do before the deal can go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    Shuffle,
    Shares(Vec<u8>),
    /// Another device must say something.
    Word,
    /// This device must add this deed.
    Deed(Deed),
    /// This device must seal these cards to that keeper, as the seat's word at the step.
    Whisper(u16, Seat, Keeper, CardSet),
    Ready,
    Move(u16, Seat),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Waiting(Vec<(Keeper, Need)>),
    /// No hand is near a bid.
    Dull,
    Over,
    /// The keeper has said what is untrue of its hand.
    Untrue(Keeper),
    Illegal(Keeper, Option<Illegal>),
    /// A card does not open.
    Spoilt,
}

/// How far a deal has got.
#[derive(Clone, Debug)]
pub struct Progress {
    pub stop: Stop,
    /// None until the cards may be shown.
    pub deal: Option<Deal>,
    /// A card that has finished a trick, and waits for what it brings on.
    pub pending: Option<Play>,
    /// Each action as everybody saw it, and as it was where that is known, with who saw it so.
    actions: Vec<(SeenAction, Option<Action>, PerSeat<bool>)>,
    /// What each known seat has had face down from the widow or the stock.
    received: PerSeat<Talon>,
    /// Every word so far.
    said: Vec<u8>,
}

impl Progress {
    /// What a known seat has seen or, with none, what everybody has.
    pub fn observation(&self, seat: Option<Seat>) -> Option<Observation> {
        let deal = self.deal.as_ref()?;
        let actions = self.actions.iter().map(|&(public, whole, parties)| {
            let whole = whole.filter(|_| seat.is_some_and(|seat| parties[seat]));
            whole.map_or(public, SeenAction::Open)
        });
        Some(match seat {
            Some(seat) => Observation::of_view(&deal.view(seat), actions, &self.received[seat]),
            None => Observation::of_table(deal.table(), actions),
        })
    }

    /// The actions that are known whole.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.actions.iter().filter_map(|&(_, whole, _)| whole)
    }

    /// Equal on devices that have heard the same words.
    pub fn digest(&self) -> u64 {
        Bytes32::digest(&self.said).short()
    }

    pub fn needs(&self) -> &[(Keeper, Need)] {
        match &self.stop {
            Stop::Waiting(needs) => needs,
            _ => &[],
        }
    }
}

/// `needs_ready` says whether people have a result to read first.
pub fn walk(frame: &Frame, round: &Round, eyes: &mut Eyes, needs_ready: bool) -> Progress {
    let mut walk = Walk {
        frame,
        round,
        eyes,
        step: 0,
        progress: Progress {
            stop: Stop::Over,
            deal: None,
            pending: None,
            actions: Vec::new(),
            received: PerSeat::default(),
            said: Vec::new(),
        },
    };
    let stop = walk.run(needs_ready).err().unwrap_or(Stop::Over);
    Progress {
        stop,
        ..walk.progress
    }
}

struct Walk<'a> {
    frame: &'a Frame,
    round: &'a Round,
    eyes: &'a mut Eyes,
    /// Counts the moves and the rounds of questions.
    step: u16,
    progress: Progress,
}

fn wait_for(needs: Vec<(Keeper, Need)>) -> Result<(), Stop> {
    needs.is_empty().then_some(()).ok_or(Stop::Waiting(needs))
}

impl Walk<'_> {
    fn run(&mut self, needs_ready: bool) -> Result<(), Stop> {
        let shuffled = self.round.shuffles().len();
        wait_for(Vec::from_iter(
            (shuffled < self.frame.keepers).then_some((shuffled, Need::Shuffle)),
        ))?;
        let mut deal = self.deal()?;
        let reading = (0..self.frame.keepers).filter(|&it| needs_ready && !self.round.is_ready(it));
        wait_for(reading.map(|keeper| (keeper, Need::Ready)).collect())?;
        loop {
            self.progress.deal = Some(deal);
            if deal.table().is_over() {
                return Ok(());
            }
            self.take_turn(&mut deal)?;
        }
    }

    fn knows(&self, seat: Seat) -> bool {
        self.eyes.secrets.contains_key(&self.frame.keeper_of[seat])
    }

    fn deal(&mut self) -> Result<Deal, Stop> {
        let frame = self.frame;
        let seats = frame.options.layout().seats;
        self.open(&frame.dealt())?;
        let card = |at| self.eyes.cards.get(&at).copied();
        let mut cards = SeenCards {
            options: frame.options,
            dealer: frame.dealer,
            hands: PerSeat::from_fn(seats, |seat| match self.knows(seat) {
                true => frame.hand(seat).filter_map(card).collect(),
                false => CardSet::EMPTY,
            }),
            talon: Talon::new(),
            turned: frame.turned().and_then(card),
        };
        if frame.skips_dull {
            self.vote(&cards.hands)?;
        }
        let hidden = PerSeat::from_fn(seats, |seat| !self.knows(seat));
        let begin = |cards: SeenCards| Deal::partly_known(hidden, cards, Some(frame.standing));
        // A blindfolded seat's view has no hand, so these first questions are put to the cards.
        if let Some(opening) = frame.options.opening_card(Some(frame.standing)) {
            let asked = frame
                .seats()
                .map(|seat| (seat, cards.hands[seat] & CardSet::from(opening)));
            let answers = self.ask(asked.collect())?;
            let holder = answers.iter().find(|(_, shown)| shown.contains(opening));
            cards.dealer = holder.ok_or(Stop::Spoilt)?.0.after(seats - 1, seats);
        }
        let trial = begin(cards);
        let questions = Question::declarations(None, trial.table());
        for (seat, shown) in self.put(&trial, &questions)? {
            cards.hands[seat] |= if hidden[seat] { shown } else { CardSet::EMPTY };
        }
        Ok(begin(cards))
    }

    /// Stops the deal if every keeper says that its hands are dull.
    fn vote(&mut self, hands: &PerSeat<CardSet>) -> Result<(), Stop> {
        let (frame, shuffles) = (self.frame, self.round.shuffles());
        let (mut needs, mut votes) = (Vec::new(), Vec::new());
        for keeper in 0..frame.keepers {
            let mut kept = frame.seats().filter(|&it| frame.keeper_of[it] == keeper);
            let objects = kept.any(|seat| !is_dull_hand(&frame.options, hands[seat]));
            let truth = self.eyes.vote(keeper, &shuffles, objects);
            match (self.round.vote(keeper), truth) {
                (Some(vote), Some(truth)) if *vote != truth => return Err(Stop::Untrue(keeper)),
                (Some(vote), _) => votes.push(vote),
                (None, Some(truth)) => needs.push((keeper, Need::Deed(Deed::Vote(truth)))),
                (None, None) => needs.push((keeper, Need::Word)),
            }
        }
        wait_for(needs)?;
        if is_unanimous(&votes) {
            Err(Stop::Dull)
        } else {
            Ok(())
        }
    }

    /// Waits for the shares of some cards, each for one keeper or for all, and opens those that
    /// this device may see.
    fn open(&mut self, places: &[(usize, Option<Keeper>)]) -> Result<(), Stop> {
        let owed = |keeper| {
            let theirs = places.iter().filter(|&&(at, only)| {
                only != Some(keeper) && self.round.share(keeper, at).is_none()
            });
            let missing: Vec<u8> = theirs.map(|&(at, _)| at as u8).collect();
            (!missing.is_empty()).then_some((keeper, Need::Shares(missing)))
        };
        wait_for((0..self.frame.keepers).filter_map(owed).collect())?;
        for &(at, only) in places {
            if only.is_none_or(|keeper| self.eyes.secrets.contains_key(&keeper)) {
                self.eyes
                    .open(self.frame, self.round, at)
                    .ok_or(Stop::Spoilt)?;
            }
        }
        Ok(())
    }

    fn put(
        &mut self,
        deal: &Deal,
        questions: &[(Seat, Question)],
    ) -> Result<Vec<(Seat, CardSet)>, Stop> {
        let truth =
            |&(seat, question): &(Seat, Question)| (seat, question.answer(&deal.view(seat)));
        self.ask(questions.iter().map(truth).collect())
    }

    /// One round of answers. Each seat comes with the true one, which counts only if it is known.
    fn ask(&mut self, asked: Vec<(Seat, CardSet)>) -> Result<Vec<(Seat, CardSet)>, Stop> {
        self.step += u16::from(!asked.is_empty());
        let (mut needs, mut answers) = (Vec::new(), Vec::new());
        for (seat, truth) in asked {
            let keeper = self.frame.keeper_of[seat];
            match self.round.word(keeper, self.step, seat) {
                Some(&Word::Shown(cards)) if cards == truth || !self.knows(seat) => {
                    self.progress.said.extend(cards.bits().to_le_bytes());
                    answers.push((seat, cards));
                }
                Some(_) => return Err(Stop::Untrue(keeper)),
                None if self.knows(seat) => {
                    let deed = Deed::Say(self.step, seat, Word::Shown(truth));
                    needs.push((keeper, Need::Deed(deed)));
                }
                None => needs.push((keeper, Need::Word)),
            }
        }
        wait_for(needs).map(|()| answers)
    }

    fn take_turn(&mut self, deal: &mut Deal) -> Result<(), Stop> {
        let before = *deal.table();
        let keeper = self.frame.keeper_of[before.turn];
        let (public, whole) = self.hear_move(&before)?;
        let seen = whole.map_or(public, SeenAction::Open);
        let follow = |deal: &Deal| {
            let mut after = *deal;
            let followed = after.witness(None, seen);
            followed
                .map(|()| after)
                .map_err(|cause| Stop::Illegal(keeper, Some(cause)))
        };
        let after = *follow(deal)?.table();
        self.progress.pending = (after.plays.last().copied())
            .filter(|_| after.tricks().len() > before.tricks().len() && !before.is_blind);
        let questions = Question::raised(deal, seen, &after);
        for (seat, shown) in self.put(deal, &questions)? {
            deal.learn(seat, shown);
        }
        let received = match before.layout.widow {
            0 => self.draw(deal, &after)?,
            _ => self.open_widow(deal, &after)?,
        };
        let parties = PerSeat::from_fn(before.layout.seats, |seat| {
            whole.is_some_and(|action| deal.seen_by(seat, action) == SeenAction::Open(action))
        });
        *deal = follow(deal)?;
        self.progress.pending = None;
        self.progress.actions.push((public, whole, parties));
        for (seat, card) in received {
            self.progress.received[seat].push(card);
        }
        Ok(())
    }

    /// The move of the seat on turn, as all see it and, if this device may know that, as it is.
    fn hear_move(&mut self, table: &Table) -> Result<(SeenAction, Option<Action>), Stop> {
        self.step += 1;
        let keeper = self.frame.keeper_of[table.turn];
        let unreadable = Stop::Illegal(keeper, None);
        let (public, sealed) = match self.round.word(keeper, self.step, table.turn) {
            Some(Word::Move(public, sealed)) => (*public, sealed),
            Some(_) => return Err(unreadable),
            None => {
                return Err(Stop::Waiting(vec![(
                    keeper,
                    Need::Move(self.step, table.turn),
                )]));
            }
        };
        self.progress.said.extend(public.to_string().bytes());
        let reader = self.frame.reader_of_move(table);
        let whole = match (public, sealed) {
            (SeenAction::Open(action), _) => action,
            (_, None) => return Err(unreadable),
            (_, Some(sealed)) => match self.eyes.cipher(self.round, keeper, reader) {
                Some(cipher) => cipher.open(sealed).or(Err(unreadable.clone()))?,
                None => return Ok((public, None)),
            },
        };
        (whole.seen_by_all(table.phase) == public)
            .then_some((public, Some(whole)))
            .ok_or(unreadable)
    }

    /// Opens the widow to all, or deals it face down, if the action that leads to `after` does so.
    /// Gives the cards that known seats get face down.
    fn open_widow(&mut self, deal: &mut Deal, after: &Table) -> Result<Vec<(Seat, Card)>, Stop> {
        let before = *deal.table();
        let places = self.frame.talon();
        let soloist = after.contract.map_or(before.turn, |it| it.soloist);
        let takers: Vec<Option<Seat>> = match (before.widow, after.widow) {
            (None, Some(_)) => vec![None; places.len()],
            (None, None) if after.talon < before.talon => (0..before.layout.seats)
                .map(|steps| soloist.after(steps, before.layout.seats))
                .flat_map(|seat| {
                    vec![Some(seat); after.held[seat].saturating_sub(before.held[seat]).into()]
                })
                .collect(),
            _ => Vec::new(),
        };
        self.bring(deal, &places.zip(takers).collect::<Vec<_>>())
    }

    /// Opens the cards that are drawn after a trick, and hears what follows from them. Gives those
    /// that known seats draw, unless all draws are shown.
    fn draw(&mut self, deal: &mut Deal, after: &Table) -> Result<Vec<(Seat, Card)>, Stop> {
        let before = *deal.table();
        let seats = before.layout.seats;
        let winner = after.tricks().next_back().and_then(|trick| trick.best());
        let (Some(winner), Some(last), true) =
            (winner, after.plays.last(), after.talon < before.talon)
        else {
            return Ok(Vec::new());
        };
        let top = self.frame.pack_size() - usize::from(before.talon);
        let draws: Vec<(usize, Seat)> = (0..seats)
            .map(|it| (top + it, winner.seat.after(it, seats)))
            .collect();
        let face_down = draws
            .iter()
            .filter(|(at, _)| Some(*at) != self.frame.turned());
        let takers =
            face_down.map(|&(at, seat)| (at, Some(seat).filter(|_| !before.rules.shows_draws)));
        let mut received = self.bring(deal, &takers.collect::<Vec<_>>())?;
        let drawn: Vec<(Seat, Card)> = (draws.iter())
            .filter_map(|(at, seat)| Some((*seat, *self.eyes.cards.get(at)?)))
            .collect();
        received.extend(
            drawn
                .iter()
                .filter(|(_, card)| Some(*card) == before.turned),
        );
        if before.options.get(Setting::Declarations) == Choice::AlsoDrawn {
            let question = |&(seat, drawn): &(Seat, Card)| {
                (
                    seat,
                    Question::Completes {
                        drawn,
                        played: last.card,
                    },
                )
            };
            let questions: Vec<_> = drawn.iter().map(question).collect();
            let new: CardSet = drawn.iter().map(|&(_, card)| card).collect();
            for (seat, shown) in self.put(deal, &questions)? {
                deal.learn(seat, shown - new);
            }
        }
        if after.are_last_hands_shown() {
            self.show_partners(deal, &drawn, last.card)?;
        }
        Ok(received)
    }

    /// Opens cards of the widow or the stock, each to one seat or to all, and gives the former.
    fn bring(
        &mut self,
        deal: &mut Deal,
        takers: &[(usize, Option<Seat>)],
    ) -> Result<Vec<(Seat, Card)>, Stop> {
        let keeper =
            |&(at, seat): &(usize, Option<Seat>)| (at, seat.map(|it| self.frame.keeper_of[it]));
        self.open(&takers.iter().map(keeper).collect::<Vec<_>>())?;
        let mut received = Vec::new();
        for &(at, seat) in takers
            .iter()
            .filter(|(_, seat)| seat.is_none_or(|it| self.knows(it)))
        {
            let card = *self.eyes.cards.get(&at).ok_or(Stop::Spoilt)?;
            deal.learn_talon(card);
            received.extend(seat.map(|seat| (seat, card)));
        }
        Ok(received)
    }

    /// Each seat shows its partner the hand that it has after the last draw.
    fn show_partners(
        &mut self,
        deal: &mut Deal,
        drawn: &[(Seat, Card)],
        played: Card,
    ) -> Result<(), Stop> {
        self.step += 1;
        let mut needs = Vec::new();
        for seat in self.frame.seats() {
            let partner = deal.table().partner(seat).unwrap_or(seat);
            let [keeper, reader] = [seat, partner].map(|it| self.frame.keeper_of[it]);
            let new = drawn
                .iter()
                .find(|(it, _)| *it == seat)
                .map(|&(_, card)| card);
            let truth = (deal.hands()[seat] - played) | new;
            match self.round.word(keeper, self.step, seat) {
                Some(Word::Whispered(sealed)) => {
                    let Some(cipher) = self.eyes.cipher(self.round, keeper, reader) else {
                        continue;
                    };
                    let shown = cipher.open::<CardSet>(sealed).ok();
                    let shown = shown.filter(|&it| it == truth || !self.knows(seat));
                    deal.learn(seat, shown.ok_or(Stop::Untrue(keeper))?);
                }
                Some(_) => return Err(Stop::Untrue(keeper)),
                None if self.knows(seat) => {
                    needs.push((keeper, Need::Whisper(self.step, seat, reader, truth)))
                }
                None => needs.push((keeper, Need::Word)),
            }
        }
        wait_for(needs)
    }
}
