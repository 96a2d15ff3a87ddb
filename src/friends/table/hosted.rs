//! Version 1 of a stored table, which one device hosted. Only its game is read, for the history.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::{
    cards::{Card, CardSet, PerSeat, Seat},
    friends::{
        SecureRng,
        keys::{Bytes32, PublicKey},
    },
    play::{Company, Level, Player, Series},
    record::{Observation, Record},
    rules::{Action, Game, GameDeal, OUT, SeenAction, Setup, View, shuffle},
    store::{GameId, GameKind, RoomRecord, SavedGame},
};

/// How often the cards that a guest never saw are laid out, in search of a way that fits.
const MOST_TRIES: usize = 2_000;

#[derive(Serialize, Deserialize)]
pub struct HostedRoom {
    role: Role,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Role {
    Host {
        state: State,
        hosted: Hosted,
    },
    Guest {
        state: Option<State>,
        evidence: Option<Evidence>,
    },
}

#[derive(Serialize, Deserialize)]
struct State {
    plan: Plan,
    people: Vec<Person>,
    stage: String,
    terms: Option<Terms>,
}

#[derive(Serialize, Deserialize)]
struct Plan {
    level: Level,
}

#[derive(Serialize, Deserialize)]
struct Person {
    key: PublicKey,
    name: String,
    seat: Seat,
}

#[derive(Serialize, Deserialize)]
struct Terms {
    started: u64,
    series: Series,
    pledges: Vec<(Seat, Bytes32)>,
}

#[derive(Serialize, Deserialize)]
struct Hosted {
    game: Option<Record>,
}

#[derive(Serialize, Deserialize)]
struct Evidence {
    seat: Seat,
    /// The last that the guest saw of each deal.
    seen: Vec<(usize, Observation)>,
}

impl RoomRecord for HostedRoom {
    const VERSION: u32 = 1;
}

impl HostedRoom {
    /// The game that was in play, if a deal of it had been finished. One that had ended is in the
    /// history already.
    pub fn game(self) -> Option<SavedGame> {
        let (state, own, game) = match self.role {
            Role::Host { state, hosted } => {
                let own = state.people.first()?.seat;
                (state, own, hosted.game?.replay().ok()?)
            }
            Role::Guest { state, evidence } => {
                let Evidence { seat, seen } = evidence?;
                let deals = seen.iter().filter_map(|(_, seen)| played_deal(seen));
                let add =
                    |game: Option<Game>, deal| Game::followed_by(game.as_ref(), &deal).or(game);
                (state?, seat, deals.fold(None, add)?)
            }
        };
        let terms = state
            .terms
            .filter(|_| state.stage == "playing" && game.standing().played > 0)?;
        let player = |seat| match state.people.iter().find(|person| person.seat == seat) {
            Some(person) if seat == own => Player::Human(person.name.clone()),
            Some(person) => Player::Friend(person.name.clone()),
            None => Player::Bot(state.plan.level),
        };
        let players = Company(game.seats().map(player).collect());
        let pledges: Vec<&[u8]> = terms.pledges.iter().map(|(_, it)| &it.0[..]).collect();
        let id = GameId::new(terms.started, Bytes32::derive(&pledges, "game").short());
        Some(SavedGame {
            kind: GameKind::Friends,
            ..SavedGame::new(id, game, players, terms.series)
        })
    }
}

/// A finished deal that looks just so from the guest's seat. Cards that were never shown, such as a
/// widow taken face down, lie in some way that fits.
pub(super) fn played_deal(seen: &Observation) -> Option<GameDeal> {
    let view = seen.view().ok()?;
    let mut rng = SecureRng::seed_from_u64(0);
    let tries =
        (0..MOST_TRIES).take_while(|_| view.table.is_over() && !view.table.plays.is_empty());
    let mut deals = tries.filter_map(|_| lay_out(seen, &view, &mut rng));
    deals.find(|deal| Observation::of(deal, view.seat) == *seen)
}

fn lay_out(seen: &Observation, view: &View, rng: &mut SecureRng) -> Option<GameDeal> {
    let (table, whereabouts) = (&view.table, view.whereabouts());
    let mut shuffled = |cards: CardSet| {
        let mut cards: Vec<Card> = cards.into();
        shuffle(&mut cards, rng);
        cards
    };
    let mut left = view.unplayed();
    let hands = PerSeat::from_fn(table.layout.seats, |seat| {
        let sure = whereabouts.certain(seat.index());
        let others = shuffled(left & (whereabouts.possible[seat.index()] - sure));
        let hand: CardSet = sure
            .iter()
            .chain(others)
            .take(table.held[seat].into())
            .collect();
        left -= hand;
        hand
    });
    let end = view.imagine(hands, &shuffled(left & whereabouts.possible[OUT]));
    let discards = end.discards();
    let mut dealt = PerSeat::from_fn(table.layout.seats, |seat| {
        (hands[seat] | discards[seat] | table.played_by(seat)) - table.drawn_by(seat)
    });
    let mut gift = None;
    if let Some((call, soloist)) = table.call.zip(table.soloist())
        && let Some(holder) = call.holder
    {
        gift = (call.returned.or(view.gift)).or_else(|| shuffled(dealt[holder]).pop());
        dealt[holder] = (dealt[holder] - gift) | call.card;
        dealt[soloist] = (dealt[soloist] | gift) - call.card;
    }
    let mut talon: Vec<Card> = table.draws.iter().map(|&(_, card)| card).collect();
    let first = table.soloist().unwrap_or_default();
    for seat in (0..table.layout.seats).map(|steps| first.after(steps, table.layout.seats)) {
        let received = match (table.widow, seat == view.seat) {
            (Some(_), _) => table.taken[seat],
            (None, true) => dealt[seat] - view.dealt,
            (None, false) if dealt[seat].len() > table.layout.hand => discards[seat],
            (None, false) => CardSet::EMPTY,
        };
        dealt[seat] -= received;
        talon.extend(received);
    }
    talon.extend(end.talon());
    let setup = Setup::new(
        table.options,
        table.dealer,
        &dealt.0[..table.layout.seats],
        &talon,
    )
    .ok()?;
    let mut deal = GameDeal::new(setup, table.standing);
    for action in seen.actions() {
        let action = match action {
            SeenAction::Open(action) => action,
            SeenAction::Discard(_) => Action::Discard(discards[deal.state.table().turn]),
            SeenAction::Give => Action::Give(gift?),
        };
        deal.apply(action).ok()?;
    }
    Some(deal)
}
