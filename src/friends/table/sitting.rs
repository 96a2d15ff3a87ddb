//! The deals that are played under one set of terms, as one device holds them.

use std::{collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{letter::Have, story::Story, terms::Decision};
use crate::{
    friends::{
        SecureRng,
        deal::{
            Deed, Duty, Entry, Eyes, Frame, Keeper, PackSecret, Progress, Refusal, Round, Slot,
            Verdict, audit, walk,
        },
        keys::{Blob, Bytes32, Identity},
    },
    rules::{Action, Setting},
    store::GameId,
};

/// How many packs are kept ready in a game whose deals are often thrown in. The others keep one.
const MOST_AHEAD: u32 = 4;
/// How many entries are kept while those before them are awaited.
const MOST_EARLY: usize = 64;

/// What a device writes a list with. Handing it over hands over the list.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Pen(Bytes32);

impl Pen {
    /// It follows from the device's key, so a reload finds it again.
    pub fn own(identity: &Identity, terms: Bytes32, round: u32) -> Pen {
        let secret = Bytes32::from(identity.clone());
        Pen(Bytes32::derive(
            &[&secret.0, &terms.0, &round.to_le_bytes()],
            "pen",
        ))
    }

    pub fn secret(self) -> PackSecret {
        PackSecret(Bytes32::derive(&[&self.0.0], "pack"))
    }

    /// Unlike the pack's secret, it is never revealed.
    pub fn voice(self) -> Identity {
        Identity::derived(Bytes32::derive(&[&self.0.0], "voice"))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Sitting {
    pub terms: Rc<Decision>,
    pub story: Story,
    /// The deal in hand.
    pub round: u32,
    /// That deal, the one before for whoever is behind, and the packs that are ready.
    rounds: BTreeMap<u32, Round>,
    #[serde(skip)]
    working: Working,
    /// The entries that this device has written, until they have been posted.
    #[serde(skip)]
    pub written: Vec<Slot>,
}

/// What is worked out from the deal in hand.
#[derive(Clone, Default)]
struct Working {
    own: Option<Keeper>,
    pens: BTreeMap<Keeper, (Pen, Identity)>,
    eyes: Eyes,
    progress: Option<Progress>,
    early: Vec<Rc<Entry>>,
}

impl Sitting {
    pub fn new(terms: Rc<Decision>) -> Sitting {
        Sitting {
            story: terms.story.clone(),
            terms,
            round: 0,
            rounds: BTreeMap::new(),
            working: Working::default(),
            written: Vec::new(),
        }
    }

    pub fn frame(&self) -> Frame {
        self.terms.frame(&self.story)
    }

    pub fn progress(&self) -> Option<&Progress> {
        self.working.progress.as_ref()
    }

    /// Whose device writes a keeper's list in the deal in hand.
    pub fn speaker(&self, keeper: Keeper) -> Keeper {
        let speaker = self.rounds.get(&self.round).map(|it| it.speaker(keeper));
        speaker
            .filter(|&it| it < self.terms.people.len())
            .unwrap_or(keeper)
    }

    pub fn is_spoken_here(&self, keeper: Keeper) -> bool {
        Some(self.speaker(keeper)) == self.working.own && self.working.pens.contains_key(&keeper)
    }

    pub fn has_revealed(&self, keeper: Keeper) -> bool {
        (self.rounds.get(&self.round)).is_some_and(|it| it.reveal(keeper).is_some())
    }

    /// The keepers whose devices the table is waiting for.
    pub fn awaited(&self) -> Vec<Keeper> {
        let keepers = 0..self.terms.people.len();
        let needs = self.progress().map_or(&[][..], Progress::needs);
        let owing: Vec<Keeper> = match self.story.id {
            None => vec![0],
            _ if needs.is_empty() || keepers.clone().any(|it| self.has_revealed(it)) => {
                keepers.filter(|&it| !self.has_revealed(it)).collect()
            }
            _ => needs.iter().map(|&(keeper, _)| keeper).collect(),
        };
        owing.into_iter().map(|it| self.speaker(it)).collect()
    }

    pub fn have(&self) -> Have {
        let lengths = |round| {
            let length = |keeper| {
                self.rounds
                    .get(&round)
                    .map_or(0, |it| it.list(keeper).len())
            };
            (0..self.terms.people.len()).map(length).collect()
        };
        let last = self.rounds.keys().next_back().map_or(self.round, |&it| it);
        Have {
            rank: self.terms.rank(),
            round: self.round,
            lengths: (self.round..=last)
                .take(2 * MOST_AHEAD as usize)
                .map(lengths)
                .collect(),
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Rc<Entry>> {
        self.rounds.values().flat_map(Round::entries)
    }

    pub fn entry(&self, Slot(round, keeper, index): Slot) -> Option<&Rc<Entry>> {
        self.rounds.get(&round)?.list(keeper).get(index)
    }

    /// Takes entries in any order, and says whether any was new and sound.
    pub fn accept(&mut self, entries: &[Rc<Entry>]) -> bool {
        let mut waiting = [entries, &std::mem::take(&mut self.working.early)].concat();
        tiny_sort::unstable::sort_by_key(&mut waiting, |entry| entry.slot);
        waiting.dedup();
        let pack_size = self.terms.plan.options.layout().pack.len();
        let mut is_news = false;
        for entry in waiting {
            let Slot(round, keeper, _) = entry.slot;
            let is_in_reach = round
                .checked_sub(self.round)
                .is_some_and(|it| it <= MOST_AHEAD + 1);
            let Some(person) = self.terms.people.get(keeper).filter(|_| is_in_reach) else {
                continue;
            };
            let mut round = self.rounds.get(&round).cloned().unwrap_or_default();
            match round.accept(&entry, self.terms.id, person.key, pack_size) {
                Ok(()) => {
                    self.rounds.insert(entry.slot.0, round);
                    is_news = true;
                }
                Err(Refusal::Early) if self.working.early.len() < MOST_EARLY => {
                    self.working.early.push(entry)
                }
                Err(_) => {}
            }
        }
        self.working.progress.take_if(|_| is_news);
        is_news
    }

    /// Works out how the deal in hand stands, if it has changed.
    pub fn refresh(&mut self, identity: &Identity) {
        if self.working.progress.is_some() {
            return;
        }
        let round = self.rounds.get(&self.round).cloned().unwrap_or_default();
        let start = round
            .start(0)
            .map(|time| GameId::new(time, self.terms.id.short()));
        self.story.id = self.story.id.or(start);
        let working = &mut self.working;
        working.own = self.terms.keeper(identity.public());
        for keeper in working.own.into_iter().chain(0..self.terms.people.len()) {
            let mut handed = round
                .handovers(keeper)
                .filter(|&(heir, _)| Some(heir) == working.own);
            let pen = match handed.next() {
                _ if working.pens.contains_key(&keeper) => None,
                _ if working.own == Some(keeper) => {
                    Some(Pen::own(identity, self.terms.id, self.round))
                }
                Some((heir, sealed)) => (0..self.terms.people.len())
                    .find_map(|giver| working.eyes.cipher(&round, giver, heir)?.open(sealed).ok()),
                None => None,
            };
            if let Some(pen) = pen {
                working.pens.insert(keeper, (pen, pen.voice()));
                working.eyes.secrets.insert(keeper, pen.secret());
            }
        }
        let frame = self.terms.frame(&self.story);
        working.progress = Some(walk(
            &frame,
            &round,
            &mut working.eyes,
            self.story.is_paused(),
        ));
    }

    /// The verdict on the deal in hand, once every keeper has revealed its secret.
    pub fn verdict(&self) -> Option<Verdict> {
        self.story
            .id
            .and(audit(&self.frame(), self.rounds.get(&self.round)?))
    }

    /// Goes on to a later deal, which `story` leads up to.
    pub fn move_on(&mut self, round: u32, story: Story) {
        (self.round, self.story) = (round, story);
        self.rounds
            .retain(|&number, _| number >= round.saturating_sub(1));
        self.working = Working {
            early: std::mem::take(&mut self.working.early),
            ..Working::default()
        };
    }

    /// Does all that this device owes the deal in hand, and says whether there was anything.
    pub fn do_duties(&mut self, identity: &Identity, is_ready: bool, rng: &mut SecureRng) -> bool {
        let before = self.written.len();
        for keeper in (0..self.terms.people.len())
            .filter(|&it| self.is_spoken_here(it))
            .collect::<Vec<_>>()
        {
            let is_ready = is_ready || Some(keeper) != self.working.own;
            let deeds = self.with_duty(|duty| duty.owed(keeper, is_ready, rng));
            deeds
                .into_iter()
                .flatten()
                .for_each(|deed| self.write(keeper, deed, rng));
            self.refresh(identity);
        }
        self.deal_ahead(identity, rng);
        self.written.len() > before
    }

    /// Takes an action for the seat on turn, if this device keeps it.
    pub fn act(&mut self, keeper: Keeper, action: Action, rng: &mut SecureRng) {
        if self.is_spoken_here(keeper)
            && !self.has_revealed(keeper)
            && let Some(deed) = self.with_duty(|duty| duty.act(action, rng)).flatten()
        {
            self.write(keeper, deed, rng);
        }
    }

    /// Gives `heir` every list that this device writes. Says whether there was any.
    pub fn hand_over(&mut self, heir: Keeper, rng: &mut SecureRng) -> bool {
        let (before, keepers) = (self.written.len(), self.terms.people.len());
        let round = self
            .rounds
            .get(&self.round)
            .filter(|it| it.shuffles().len() == keepers);
        let cipher = (round.zip(self.working.own))
            .and_then(|(round, own)| self.working.eyes.cipher(round, own, heir));
        for keeper in 0..keepers {
            if self.is_spoken_here(keeper)
                && !self.has_revealed(keeper)
                && let Some((cipher, (pen, _))) = cipher.zip(self.working.pens.get(&keeper))
            {
                self.write(keeper, Deed::Handover(heir, cipher.seal(pen, rng)), rng);
            }
        }
        self.written.len() > before
    }

    /// The chair begins the game.
    pub fn start(&mut self, identity: &Identity, time: u64, rng: &mut SecureRng) {
        if self.next_shuffle() == Some(self.round) {
            self.shuffle(identity, rng);
        }
        self.write(0, Deed::Start(time), rng);
    }

    pub fn is_often_thrown_in(&self) -> bool {
        let options = self.terms.plan.options;
        !options.bids().is_empty() || options.is_on(Setting::Redeal)
    }

    /// The first deal whose pack is waiting for this device.
    pub fn next_shuffle(&self) -> Option<u32> {
        let own = self.working.own?;
        let ahead = match self.story.id {
            None if self.frame().skips_dull => 2,
            None => 0,
            Some(_) if self.is_often_thrown_in() => MOST_AHEAD,
            Some(_) => 1,
        };
        let shuffled = |round: &u32| self.rounds.get(round).map_or(0, |it| it.shuffles().len());
        let is_alone = self.story.id.is_none() && self.terms.people.len() == 1;
        (self.round..=self.round.saturating_add(ahead)).find(|it| shuffled(it) == own && !is_alone)
    }

    /// Whether the table is waiting for that pack, or soon will be.
    pub fn is_shuffle_urgent(&self) -> bool {
        let is_ending = self.working.own.is_some_and(|own| self.has_revealed(own));
        let is_full = self.terms.free_seats().next().is_none();
        let is_wanted = self.story.id.is_some() || self.working.own != Some(0) || is_full;
        is_wanted
            && self
                .next_shuffle()
                .is_some_and(|it| it - self.round <= is_ending.into())
    }

    pub fn shuffle(&mut self, identity: &Identity, rng: &mut SecureRng) {
        let Some((number, own)) = self.next_shuffle().zip(self.working.own) else {
            return;
        };
        let pen = Pen::own(identity, self.terms.id, number);
        let round = self.rounds.entry(number).or_default();
        let shuffle = pen
            .secret()
            .shuffle(self.terms.plan.options.layout().pack, &round.shuffles());
        let deed = Deed::Shuffle(shuffle, pen.voice().public());
        self.append(number, own, deed, identity, rng);
    }

    /// Once the deal in hand is over, this device's shares of the next hands go out with its secret.
    fn deal_ahead(&mut self, identity: &Identity, rng: &mut SecureRng) {
        let number = self.round.saturating_add(1);
        let own = self.working.own.filter(|&own| self.has_revealed(own));
        let Some((own, round)) = own.zip(self.rounds.get(&number)) else {
            return;
        };
        let shuffles = round.shuffles();
        if let Some(pack) = shuffles
            .get(self.terms.people.len() - 1)
            .filter(|_| round.list(own).len() == 1)
        {
            let others = self
                .frame()
                .dealt()
                .into_iter()
                .filter(|&(_, only)| only != Some(own));
            let places: Vec<u8> = others.map(|(at, _)| at as u8).collect();
            let pen = Pen::own(identity, self.terms.id, number);
            let points = pen.secret().shares(pack, &places);
            self.append(
                number,
                own,
                Deed::Shares(Blob(places), points),
                &pen.voice(),
                rng,
            );
        }
    }

    fn with_duty<T>(&mut self, work: impl FnOnce(&mut Duty<'_>) -> T) -> Option<T> {
        Some(work(&mut Duty {
            frame: &self.frame(),
            round: self.rounds.get(&self.round)?,
            eyes: &mut self.working.eyes,
            progress: self.working.progress.as_ref()?,
        }))
    }

    /// Adds to a list of the deal in hand.
    fn write(&mut self, keeper: Keeper, deed: Deed, rng: &mut SecureRng) {
        if let Some((_, voice)) = self.working.pens.get(&keeper).cloned() {
            self.append(self.round, keeper, deed, &voice, rng);
        }
    }

    fn append(
        &mut self,
        number: u32,
        keeper: Keeper,
        deed: Deed,
        key: &Identity,
        rng: &mut SecureRng,
    ) {
        let round = self.rounds.entry(number).or_default();
        let slot = Slot(number, keeper, round.list(keeper).len());
        round.push(Entry::new(self.terms.id, slot, deed, key, rng).into());
        self.written.push(slot);
        self.working.progress.take_if(|_| number == self.round);
    }
}
