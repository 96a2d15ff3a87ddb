//! What a player can ask for, and all that their device then does by itself.

use super::{
    people::{Line, Person, Phrase, Wish, tell_apart},
    room::Room,
    story::Mishap,
    terms::{Decision, Plan},
};
use crate::{
    cards::Seat,
    fingerprint::fingerprint,
    friends::{
        SecureRng,
        deal::{Keeper, Need, Verdict},
        keys::PublicKey,
        names::clean_name,
    },
    play::{BotRequest, Portrait, SeatMove},
    rules::Move,
};

/// One that is not the player's to ask changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move(SeatMove),
    Say(Phrase),
    /// The player's own words, between deals only.
    Write(String),
    Wear(Portrait),
    Rename(String),
    /// The player has read the last deal's result, or the last game's.
    Read,
    Leave,
    /// Somebody with no seat only watches.
    Watch,
    /// Somebody who has left, or only watches, asks for a seat.
    Play,
    /// The table's games count in this group from now on. With its link, the others are offered it.
    Belong(u64, Option<String>),
    TakeChair,
    /// Goes on without these people, with a newcomer in the first one's seat if one is named.
    GoOnWithout(Vec<PublicKey>, Option<PublicKey>),
    // The chair's, in the lobby.
    Start,
    Swap(Seat, Seat),
    Replan(Plan),
    Remove(PublicKey),
    /// The chair's, at any time.
    LetIn(PublicKey),
}

impl Room {
    pub(super) fn command(&mut self, command: Command, clock: u64, rng: &mut SecureRng) {
        let is_chair = self
            .terms()
            .is_some_and(|it| it.keeper(self.key()) == Some(0));
        let is_in_lobby = !self.is_in_play();
        match command {
            Command::Move(SeatMove {
                step: Move::Next, ..
            })
            | Command::Read => self.read(),
            Command::Move(SeatMove {
                seat,
                number,
                step: Move::Act(action),
            }) => {
                if let Some((keeper, _)) = self
                    .turn()
                    .filter(|&(it, turn)| turn == seat && !self.is_bots(it, seat))
                    && self.update().is_some_and(|it| it.number == number)
                    && let Some(sitting) = &mut self.sitting
                {
                    sitting.act(keeper, action, rng);
                }
            }
            Command::Write(words) => {
                if let Some(pause) = self.pause() {
                    self.edit_profile(|it| it.line = Line::new(pause, &words));
                }
            }
            Command::Wear(portrait) => self.edit_profile(|it| it.portrait = portrait),
            Command::Rename(name) => self.edit_profile(|it| it.name = clean_name(&name)),
            Command::Leave => self.edit_profile(|it| it.wish = Wish::Leave),
            Command::Watch => self.edit_profile(|it| it.wish = Wish::Watch),
            Command::Play => self.edit_profile(|it| it.wish = Wish::Play),
            Command::Belong(group, link) => {
                self.group = Some(group);
                self.edit_profile(|it| it.offer = link);
            }
            Command::GoOnWithout(gone, newcomer) => self.go_on_without(&gone, newcomer),
            Command::TakeChair if is_in_lobby && !is_chair => self.decide(|_, _| {}),
            Command::LetIn(key) if is_chair => self.let_in(key),
            _ if !is_chair || !is_in_lobby => {}
            Command::Start => self.start(clock, rng),
            Command::Swap(one, other) => self.swap(one, other),
            Command::Replan(plan) => self.replan(plan),
            Command::Remove(key) => self.remove(key),
            _ => {}
        }
    }

    /// What to ask, if a bot that this device runs is on turn. The number tells one turn from another.
    pub(super) fn bot_request(&self) -> Option<(u32, BotRequest)> {
        let sitting = self.sitting.as_ref()?;
        let (_, seat) = self
            .turn()
            .filter(|&(keeper, seat)| self.is_bots(keeper, seat))?;
        let observation = sitting.progress()?.observation(Some(seat))?;
        let position = (sitting.round << 8).wrapping_add(observation.actions().count() as u32);
        let number = sitting.terms.id.short() as u32 ^ position;
        let request = BotRequest {
            level: sitting.terms.plan.level,
            // Its own cards are part of its luck, so that nobody else can foretell its choice.
            seed: fingerprint(&format!("{number} {observation}")) as u32,
            observation,
            club_may_stand_in: false,
            mannerism: None,
        };
        Some((number, request))
    }

    pub(super) fn take_bot_move(&mut self, sent: SeatMove, rng: &mut SecureRng) {
        if let Move::Act(action) = sent.step
            && self
                .bot_request()
                .is_some_and(|(number, _)| number == sent.number)
            && let Some(((keeper, _), sitting)) = self.turn().zip(self.sitting.as_mut())
        {
            sitting.act(keeper, action, rng);
        }
    }

    /// Takes every step that waits for nobody.
    pub(super) fn advance(&mut self, rng: &mut SecureRng) {
        let mut is_between_deals = false;
        while let Some(sitting) = &mut self.sitting {
            sitting.refresh(&self.identity);
            if let Some(verdict) = sitting.verdict() {
                is_between_deals = verdict != Verdict::Dull;
                self.settle(verdict);
            } else if !self.tend_seats(std::mem::take(&mut is_between_deals))
                && !self.do_duties(rng)
            {
                return;
            }
        }
    }

    /// Whether a pack that is not needed yet waits for this device. While the players wait for their
    /// cards, one is made only if it may soon be needed.
    pub(super) fn has_chores(&self) -> bool {
        let is_dealing = self.is_in_play() && self.pause().is_some() && !self.has_unread_deal();
        let mut sitting = self.sitting.iter();
        !self.has_left(self.key())
            && sitting
                .any(|it| it.next_shuffle().is_some() && (!is_dealing || it.is_often_thrown_in()))
    }

    pub(super) fn do_chore(&mut self, rng: &mut SecureRng) {
        if let Some(sitting) = &mut self.sitting {
            sitting.shuffle(&self.identity, rng);
        }
    }

    /// The seat on turn with its keeper, if this device must choose its move.
    pub(super) fn turn(&self) -> Option<(Keeper, Seat)> {
        let sitting = self.sitting.as_ref().filter(|it| it.story.id.is_some())?;
        match *sitting.progress()?.needs() {
            [(keeper, Need::Move(_, seat))]
                if sitting.is_spoken_here(keeper) && !sitting.has_revealed(keeper) =>
            {
                Some((keeper, seat))
            }
            _ => None,
        }
    }

    fn is_bots(&self, keeper: Keeper, seat: Seat) -> bool {
        let person = self.terms().and_then(|terms| terms.people.get(keeper));
        person.is_none_or(|it| it.key != self.key() || it.seat != seat)
    }

    fn read(&mut self) {
        if let Some(number) = self.game_being_read(self.key()).map(|last| last.number) {
            self.edit_profile(|it| it.read = number);
        } else if let Some(sitting) = &self.sitting {
            self.bookmark = (sitting.story.number, sitting.story.pauses);
        }
    }

    fn start(&mut self, clock: u64, rng: &mut SecureRng) {
        self.read();
        if let Some(sitting) = self.sitting.as_mut().filter(|it| it.terms.people.len() > 1) {
            sitting.start(&self.identity, clock, rng);
        }
    }

    /// Says whether there were any.
    fn do_duties(&mut self, rng: &mut SecureRng) -> bool {
        let own = self.key();
        let heir = self.chair().and_then(|chair| self.terms()?.keeper(chair));
        let (has_left, is_ready) = (self.has_left(own), !self.has_unread_deal());
        let is_playing = self.is_in_play() && self.game_being_read(own).is_none();
        let Some(sitting) = &mut self.sitting else {
            return false;
        };
        if has_left {
            return is_playing && heir.is_some_and(|heir| sitting.hand_over(heir, rng));
        } else if sitting.is_shuffle_urgent() {
            sitting.shuffle(&self.identity, rng);
            return true;
        }
        is_playing && sitting.do_duties(&self.identity, is_ready, rng)
    }

    /// Adds a deal that has been checked to the story. Every device must come to the same one, so
    /// the names in it are those in the terms.
    fn settle(&mut self, verdict: Verdict) {
        let own = self.key();
        let Some(sitting) = &mut self.sitting else {
            return;
        };
        let mut story = sitting.story.clone();
        let mut people: Vec<Person> = sitting.terms.people.clone();
        tell_apart(&mut people);
        match verdict {
            Verdict::Dull => {}
            Verdict::Void(keeper, cheat) => {
                story.note(
                    people.swap_remove(sitting.speaker(keeper)),
                    Mishap::Cheated(cheat),
                );
            }
            Verdict::Played(deal) => {
                let handed = (0..people.len()).filter(|&it| sitting.speaker(it) != it);
                let bots: Vec<Seat> = (sitting.terms.free_seats())
                    .chain(handed.map(|it| people[it].seat))
                    .collect();
                if story.add(&deal, &people, &bots) {
                    self.news.games.extend(story.saved(own));
                }
            }
        }
        sitting.move_on(sitting.round.saturating_add(1), story);
        if sitting.story.is_over() {
            let lobby = Decision::new(sitting.terms.after(&sitting.story));
            self.adopt(lobby.into());
        }
    }
}
