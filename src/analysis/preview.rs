//! All that is made of a note: the deal or what is wrong with it, and what was left unread.

use super::{
    Holder, Known, Problem, Story, WrittenDeal, WrittenHand, commentary::Commentary,
    story::own_hand, written::is_too_long,
};
use crate::{
    cards::{Card, CardSet, Seat},
    rules::{Choice, Game, Layout, Move, Options, Setting, Setup, SetupError, Variant},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub story: Result<Story, Problem>,
    /// As they are written, whether or not they make a deal.
    pub hands: Vec<WrittenHand>,
    /// The lines, and the parts of lines, that are no part of the story.
    pub unread: Vec<String>,
    /// False if nothing says who began, so that the first hand is taken to.
    pub knows_dealer: bool,
    /// The games that the note says it is of.
    games: Vec<Variant>,
}

impl Story {
    /// Reads a deal of that game. Only what **Copy the deal** gives brings a game of its own.
    pub fn read(text: &str, options: Options) -> Result<Story, Problem> {
        Preview::of(text, options).story
    }
}

impl Preview {
    pub fn of(text: &str, options: Options) -> Preview {
        if !is_too_long(text) && text.trim_start().starts_with('{') {
            return Preview::of_story(Story::of_record(text));
        }
        let written = WrittenDeal::read(text, options.layout());
        let commentary = Commentary::of(&written);
        let has_lead =
            commentary.script.first_card().is_some() && options.variant().bids().is_empty();
        Preview {
            story: story(&written, &commentary, options.for_lone_deals()),
            hands: written.hands,
            knows_dealer: commentary.dealer.is_some() || has_lead,
            unread: commentary.unread,
            games: commentary.games,
        }
    }

    /// Of a story that leaves nothing unsaid.
    pub fn of_story(story: Result<Story, Problem>) -> Preview {
        Preview {
            story,
            hands: Vec::new(),
            unread: Vec::new(),
            knows_dealer: true,
            games: Vec::new(),
        }
    }

    /// The games to ask about, where a note disagrees with the one `chosen`: its title names
    /// another, or its hands are of another's size.
    pub fn other_games(text: &str, chosen: Options) -> Vec<Options> {
        let own = Preview::of(text, chosen);
        let is_chosen = |&game: &Variant| {
            game == chosen.variant()
                || (game, chosen.variant()) == (Variant::Tressette, Variant::Due)
        };
        let named = if own.games.iter().any(is_chosen) {
            &[]
        } else {
            &own.games[..]
        };
        if named.is_empty() && own.story.is_ok() {
            return Vec::new();
        }
        let shape = |options: Options| (options.layout().seats, options.layout().hand);
        let traversone = Options::new(Variant::Traversone);
        let tables = [3, 5].map(|it| traversone.with(Setting::Players, Choice::Number(it)));
        let fit = |options: Options| {
            let is_named = named.contains(&options.variant());
            if !is_named && (own.story.is_ok() || shape(options) == shape(chosen)) {
                return None;
            }
            let other = Preview::of(text, options);
            let has_shape = other.has_shape_of(options) && (is_named || !own.has_shape_of(chosen));
            let merit = (own.games.contains(&options.variant()), other.story.is_ok());
            (other.story.is_ok() || has_shape).then_some((options, merit))
        };
        let games = Variant::studied().map(Options::new).chain(tables);
        let fitting: Vec<_> = games.filter_map(fit).collect();
        let best = fitting.iter().map(|&(_, merit)| merit).max();
        let likeliest = fitting
            .into_iter()
            .filter(|&(_, merit)| Some(merit) == best);
        likeliest.map(|(options, _)| options).collect()
    }

    /// Whether the hands are mostly of that game's size, and not too many.
    fn has_shape_of(&self, options: Options) -> bool {
        let Layout { seats, hand, .. } = options.layout();
        let written = self.hands.iter().filter(|it| !it.cards.is_empty());
        let whole = written.clone().filter(|it| it.cards.len() == hand).count();
        let written = written.count();
        whole > 0 && written <= seats && 2 * whole >= written
    }
}

fn story(
    written: &WrittenDeal,
    commentary: &Commentary,
    options: Options,
) -> Result<Story, Problem> {
    let layout = options.layout();
    let mut names = commentary.names.clone();
    written.fault.clone().map_or(Ok(()), Err)?;
    check_cards(written, &names)?;
    commentary.fault.clone().map_or(Ok(()), Err)?;
    let mut hands: Vec<CardSet> = (written.hands.iter())
        .map(|hand| hand.cards.iter().copied().collect())
        .collect();
    hands.resize(layout.seats, CardSet::EMPTY);
    let dealer = commentary.dealer.as_ref().map(|&(seat, _)| seat);
    let is_alone = written.hands_written() == 1 && (written.talon.is_empty() || layout.seats > 2);
    let known = if is_alone {
        let own = hands.iter().position(|hand| !hand.is_empty()).unwrap_or(0);
        let dealer = dealer.map(|seat| seat.after(layout.seats - own, layout.seats));
        names.rotate_left(own);
        Known::Hand(own_hand(options, hands[own], dealer, &commentary.script)?)
    } else {
        let talon = fill_in(written, &mut hands)?;
        // Without an auction, whoever holds the first card played sits after the dealer.
        let lead = (commentary.script.first_card()).filter(|_| options.variant().bids().is_empty());
        let leader = lead.and_then(|card| hands.iter().position(|hand| hand.contains(card)));
        let before_leader = Seat::new(leader.unwrap_or(0)).after(layout.seats - 1, layout.seats);
        let setup = Setup::new(options, dealer.unwrap_or(before_leader), &hands, &talon);
        Known::Deal(played(setup.map_err(|_| Problem::NoCards)?, commentary)?.into())
    };
    let title = commentary.title.clone();
    Ok(Story {
        title,
        names,
        known,
    })
}

fn played(setup: Setup, commentary: &Commentary) -> Result<Game, Problem> {
    let mut game = Game::arranged(setup, 0);
    let mut script = commentary.script.clone();
    while let Some(action) = script.next(game.table()) {
        let seat = game.table().turn;
        game.apply(Move::Act(action))
            .map_err(|cause| Problem::Impossible {
                line: script.line(),
                holder: Holder::Player(seat, commentary.names[seat.index()].clone()),
                action,
                cause,
            })?;
    }
    script.check_end(game.table()).map(|()| game)
}

fn check_cards(written: &WrittenDeal, names: &[String]) -> Result<(), Problem> {
    let layout = written.layout;
    let found = written.hands_written();
    let wanted = layout.seats;
    match found {
        0 => return Err(Problem::NoCards),
        _ if found > wanted => return Err(Problem::Hands { found, wanted }),
        _ => {}
    }
    let talon_size = layout.widow + layout.stock;
    let is_all_written = found == wanted && (talon_size == 0 || !written.talon.is_empty());
    let rest = layout.pack - written.cards().collect::<CardSet>();
    let missing = if is_all_written { rest } else { CardSet::EMPTY };
    let hands = Seat::all(wanted).zip(&written.hands).map(|(seat, hand)| {
        let holder = Holder::Player(seat, names[seat.index()].clone());
        (holder, &hand.cards, layout.hand)
    });
    let talon = if layout.stock > 0 {
        Holder::Stock
    } else {
        Holder::Widow
    };
    let places: Vec<_> = hands.chain([(talon, &written.talon, talon_size)]).collect();
    layout
        .check_cards(written.cards())
        .map_err(|fault| match fault {
            SetupError::NotInPack(card) => Problem::NotInPack(card),
            SetupError::Repeated(card) => {
                let mut holders = places.iter().flat_map(|(holder, cards, _)| {
                    cards
                        .iter()
                        .filter(|&&it| it == card)
                        .map(move |_| holder.clone())
                });
                let both = holders.next().zip(holders.next());
                both.map_or(Problem::NoCards, |both| Problem::Twice {
                    card,
                    holders: both.into(),
                    missing,
                })
            }
            _ => Problem::NoCards,
        })?;
    let mut places = places.into_iter();
    match places.find(|&(_, cards, wanted)| !cards.is_empty() && cards.len() != wanted) {
        Some((holder, cards, wanted)) => Err(Problem::Count {
            holder,
            found: cards.len(),
            wanted,
            missing,
        }),
        None => Ok(()),
    }
}

/// Gives the cards that are left to the one place without any, and returns the talon.
fn fill_in(written: &WrittenDeal, hands: &mut [CardSet]) -> Result<Vec<Card>, Problem> {
    let layout = written.layout;
    let rest = layout.pack - written.cards().collect::<CardSet>();
    match hands.iter_mut().find(|hand| hand.is_empty()) {
        Some(hand) if rest.len() == layout.hand => *hand = rest,
        Some(_) => {
            return Err(Problem::Hands {
                found: written.hands_written(),
                wanted: layout.seats,
            });
        }
        None if rest.is_empty() => {}
        None if layout.stock > 0 => return Err(Problem::NoStock),
        None => return Ok(rest.into()),
    }
    Ok(written.talon.clone())
}
