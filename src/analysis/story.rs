//! A deal as somebody tells it, checked against the rules.

use super::{
    Holder, Labels, Problem, Sheet,
    hand::quote,
    play::{self, Script},
    sheet::{check_size, named, write_hand, write_talon},
    words::{Initials, Word, split},
};
use crate::{
    cards::{Card, CardSet, Seat},
    fingerprint::fingerprint,
    play::{Company, Player, Series},
    record::{DealRecord, Observation},
    rules::{
        Action, Choice, Game, Layout, Move, Options, Phase, Setting, Setup, SetupError, Variant,
    },
    store::{GameId, GameKind, SavedGame},
    typed::lines,
};

/// The words of a title that name a game, the more particular first.
const GAMES: [(Variant, &str); 4] = [
    (Variant::Calabrasella, "calabrasella calabresella"),
    (Variant::Terziglio, "terziglio"),
    (Variant::Traversone, "traversone ciapano rovescino perdere"),
    (
        Variant::Tressette,
        "tressette tresette treseta tresete tresetu",
    ),
];
const FOR_TWO: &str = "due two udvoje";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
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
        view.is_on_turn().then_some(self).ok_or(Problem::OthersTurn)
    }
}

impl Story {
    /// Reads a deal of the game that is `chosen`, unless its title or the size of its hands shows
    /// that it is another's.
    pub fn read(text: &str, chosen: Options) -> Result<Story, Problem> {
        check_size(text)?;
        if text.trim_start().starts_with('{') {
            return Story::of_record(text);
        }
        let initials = Initials::of(text);
        let readings = candidates(text, chosen).into_iter().map(|options| {
            let mut sheet = Sheet::default();
            let filled = sheet.fill(text, initials, &options.layout());
            let story = filled.and_then(|()| Story::of_sheet(&sheet, options, initials));
            (story, sheet.charge)
        });
        let likeliest = readings.min_by_key(|(story, charge)| (story.is_err(), *charge));
        likeliest.map_or(Err(Problem::NoCards), |(story, _)| story)
    }

    /// What **Copy the deal** gives.
    fn of_record(text: &str) -> Result<Story, Problem> {
        let fault = |cause: &dyn ToString| Problem::Record(cause.to_string());
        let record: DealRecord = text.parse().map_err(|cause| fault(&cause))?;
        let deal = record.replay().map_err(|cause| fault(&cause))?;
        let (given, options) = (deal.setup, record.options.for_lone_deals());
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
            names: vec![String::new(); options.layout().seats],
            known: Known::Deal(game.into()),
        })
    }

    fn of_sheet(sheet: &Sheet, options: Options, initials: Initials) -> Result<Story, Problem> {
        let layout = options.layout();
        check_cards(sheet, &layout)?;
        let is_alone = sheet.hands() == 1 && (sheet.talon.is_empty() || layout.seats > 2);
        let mut rows = sheet.rows.clone();
        rows.resize(layout.seats, Default::default());
        if is_alone {
            let own = rows.iter().position(|row| !row.cards.is_empty());
            rows.rotate_left(own.unwrap_or(0));
        }
        let mut names: Vec<String> = rows.iter().map(|row| row.name.clone()).collect();
        let mut hands: Vec<CardSet> = rows
            .iter()
            .map(|row| row.cards.iter().copied().collect())
            .collect();
        let dealer = match &sheet.dealer {
            Some(words) if !is_alone => Some(dealer_named(words, &mut names, &hands)?),
            Some(words) => dealer_named(words, &mut names, &[]).ok(),
            None => rows.iter().position(|row| row.is_dealer).map(Seat::new),
        };
        let mut script = Script::read(&sheet.play, &names, initials)?;
        if is_alone {
            let known = Known::Hand(own_hand(options, hands[0], dealer, &script)?);
            return Ok(Story { names, known });
        }
        let talon = fill_in(sheet, &mut hands, &layout)?;
        // Without an auction, whoever holds the first card played sits after the dealer.
        let lead = script
            .first_card()
            .filter(|_| options.variant().bids().is_empty());
        let leader = lead.and_then(|card| hands.iter().position(|hand| hand.contains(card)));
        let dealer =
            dealer.unwrap_or(Seat::new(leader.unwrap_or(0)).after(layout.seats - 1, layout.seats));
        let setup = Setup::new(options, dealer, &hands, &talon).map_err(|_| Problem::NoCards)?;
        let mut game = Game::arranged(setup, 0);
        while let Some(action) = script.next(game.table()) {
            let seat = game.table().turn;
            game.apply(Move::Act(action))
                .map_err(|cause| Problem::Impossible {
                    holder: Holder::Player(seat, names[seat.index()].clone()),
                    action,
                    cause,
                })?;
        }
        let known = Known::Deal(game.into());
        Ok(Story { names, known })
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
                    play::write(game.current(), labels),
                )
            }
            Known::Hand(own) => {
                let actions = own.actions.iter().map(|&it| play::write_action(it, labels));
                (
                    vec![line(&self.names[0], own.hand)],
                    own.dealer,
                    actions.collect::<Vec<_>>().join("; "),
                )
            }
        };
        let name = &self.names[dealer.index()];
        let is_plain = matches!(self.known, Known::Deal(_))
            && seat_named(&split(name), &self.names) == Some(dealer);
        let dealer = if is_plain {
            name.clone()
        } else {
            (dealer.index() + 1).to_string()
        };
        lines.push(format!("{}: {dealer}", labels.dealer));
        lines.extend((!play.is_empty()).then(|| format!("{}: {play}", labels.play)));
        lines.join("\n")
    }

    /// The record of a whole deal, begun at `started`. Its id's salt depends only on the cards.
    pub fn saved(&self, started: u64) -> Option<SavedGame> {
        let Known::Deal(game) = &self.known else {
            return None;
        };
        let id = GameId::new(
            started,
            fingerprint(&format!("{:?}", game.current().setup.hands())),
        );
        let players = Company(self.names.iter().cloned().map(Player::Human).collect());
        Some(SavedGame {
            kind: GameKind::Analysis,
            ..SavedGame::new(id, (**game).clone(), players, Series::default())
        })
    }

    pub fn of_saved(saved: &SavedGame) -> Story {
        let name = |player: &Player| match player {
            Player::Human(name) | Player::Friend(name) => name.clone(),
            Player::Bot(_) => String::new(),
        };
        Story {
            names: saved.players.0.iter().map(name).collect(),
            known: Known::Deal(saved.game.clone().into()),
        }
    }
}

/// The games to try, in order: one for each way of sharing out the pack.
fn candidates(text: &str, chosen: Options) -> Vec<Options> {
    let named = lines(text).map(split).find_map(|words| {
        let has = |list| words.iter().any(|word| word.is_in(list));
        let &(game, _) = GAMES.iter().find(|(_, names)| has(names))?;
        Some(if game == Variant::Tressette && has(FOR_TWO) {
            Variant::Due
        } else {
            game
        })
    });
    let named = named
        .filter(|&game| game != chosen.variant())
        .map(Options::new);
    let three = Options::new(Variant::Traversone).with(Setting::Players, Choice::Number(3));
    let shape = |options: &Options| (options.layout().seats, options.layout().hand);
    let mut found: Vec<Options> = Vec::new();
    for options in named
        .into_iter()
        .chain([chosen])
        .chain(Variant::ALL.map(Options::new))
        .chain([three])
    {
        if found.iter().all(|known| shape(known) != shape(&options)) {
            found.push(options.for_lone_deals());
        }
    }
    found
}

fn check_cards(sheet: &Sheet, layout: &Layout) -> Result<(), Problem> {
    let (found, talon_size) = (sheet.hands(), layout.widow + layout.stock);
    let unwritten =
        layout.seats.saturating_sub(found) + usize::from(talon_size > 0 && sheet.talon.is_empty());
    let rest = layout.pack - sheet.cards().collect::<CardSet>();
    let missing = if unwritten == 0 { rest } else { CardSet::EMPTY };
    let wanted = layout.seats;
    match found {
        0 => return Err(Problem::NoCards),
        _ if found > wanted => return Err(Problem::Hands { found, wanted }),
        _ => {}
    }
    layout
        .check_cards(sheet.cards())
        .map_err(|fault| match fault {
            SetupError::NotInPack(card) => Problem::NotInPack(card),
            SetupError::Repeated(card) => Problem::Twice { card, missing },
            _ => Problem::NoCards,
        })?;
    let hands = Seat::all(layout.seats).zip(&sheet.rows).map(|(seat, row)| {
        (
            Holder::Player(seat, row.name.clone()),
            row.cards.len(),
            layout.hand,
        )
    });
    let talon = if layout.stock > 0 {
        Holder::Stock
    } else {
        Holder::Widow
    };
    let mut places = hands.chain([(talon, sheet.talon.len(), talon_size)]);
    match places.find(|&(_, found, wanted)| found != 0 && found != wanted) {
        Some((holder, found, wanted)) => Err(Problem::Count {
            holder,
            found,
            wanted,
            missing,
        }),
        None => Ok(()),
    }
}

/// Gives the cards that are left to the one place without any, and returns the talon.
fn fill_in(sheet: &Sheet, hands: &mut [CardSet], layout: &Layout) -> Result<Vec<Card>, Problem> {
    let rest = layout.pack - sheet.cards().collect::<CardSet>();
    match hands.iter_mut().find(|hand| hand.is_empty()) {
        Some(hand) if rest.len() == layout.hand => *hand = rest,
        Some(_) => {
            return Err(Problem::Hands {
                found: sheet.hands(),
                wanted: layout.seats,
            });
        }
        None if rest.is_empty() => {}
        None if layout.stock > 0 => return Err(Problem::NoStock),
        None => return Ok(rest.into()),
    }
    Ok(sheet.talon.clone())
}

/// The one seat whose name is `words` or, failing that, is among them.
fn seat_named(words: &[Word], names: &[String]) -> Option<Seat> {
    let plain = |words: &[Word]| words.iter().map(|it| it.plain.clone()).collect::<Vec<_>>();
    let only = |fits: &dyn Fn(&[String]) -> bool| {
        let mut seats = (0..names.len())
            .filter(|&at| !names[at].is_empty() && fits(&plain(&split(&names[at]))));
        seats
            .next()
            .filter(|_| seats.next().is_none())
            .map(Seat::new)
    };
    let said = plain(words);
    only(&|name| name == said).or_else(|| only(&|name| name.iter().any(|word| said.contains(word))))
}

/// The dealer, by number or by name. A new name is that of the hand that fills itself in.
fn dealer_named(words: &[Word], names: &mut [String], hands: &[CardSet]) -> Result<Seat, Problem> {
    let numbered = match words {
        [only] => only.plain.parse::<usize>().ok(),
        _ => None,
    };
    let numbered = numbered.and_then(|number| Seat::all(names.len()).nth(number.checked_sub(1)?));
    if let Some(seat) = numbered.or_else(|| seat_named(words, names)) {
        return Ok(seat);
    }
    let unnamed = (0..hands.len()).find(|&at| hands[at].is_empty() && names[at].is_empty());
    let at = unnamed.filter(|_| words.iter().any(|word| !word.is_number()));
    let at = at.ok_or_else(|| Problem::Dealer(quote(words)))?;
    names[at] = named(words).name;
    Ok(Seat::new(at))
}

/// Unless the dealer is given, the player sits wherever the play leaves them on turn.
fn own_hand(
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
