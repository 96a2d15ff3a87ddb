//! The tricks that each side has won, and the sheet that a pile opens.

use yew::prelude::*;

use super::{
    board::{Board, Look, Message, Props},
    size::placed,
};
use crate::{
    cards::{Card, CardSet, PerSeat, Rank, Seat, Suit},
    play::{Scene, Side},
    rules::{Play, Trick},
    stage::{Cast, Felt},
    text::{self, t},
    web::ui::{cards, section},
};

/// A pile is drawn no thicker than this many tricks.
const MOST_DRAWN: usize = 10;

/// Where the tricks of `seat`'s side are kept.
pub(super) fn keeper(scene: &Scene, seat: Seat) -> Side {
    let table = scene.table();
    let members = || {
        table
            .seats()
            .filter(|&it| table.side(it) == table.side(seat))
    };
    let has_member = |&side: &Side| members().any(|member| scene.side(member) == side);
    let preferred = [
        Side::North,
        Side::South,
        Side::West,
        Side::NorthWest,
        Side::NorthEast,
    ];
    preferred.into_iter().find(has_member).unwrap_or(Side::East)
}

impl Board {
    pub(super) fn piles(&self, context: &Context<Board>, felt: &Felt) -> Html {
        let props = context.props();
        let (scene, table) = (&props.scene, props.scene.table());
        let is_in_play = table.is_in_play();
        let look = context
            .link()
            .callback(|_| Message::Look(Some(Look::LastTrick)));
        let look = scene.previous_trick().map(|_| look);
        let pile = |seat: Seat| {
            let side = scene.side(seat);
            let place = felt
                .spot(side)
                .pile
                .filter(|_| keeper(scene, seat) == side)?;
            let (won, seats) = (table.side_pile(seat), table.layout.seats);
            let tricks = won.len() / seats;
            let members = PerSeat::from_fn(seats, |it| table.side(it) == table.side(seat));
            let points = (props.aids && props.settings.show_points).then(|| {
                text::card_points(table.rules.ranking.worth_of(won), table.options.variant())
            });
            let tally = t!("pile", names = props.cast.names(members), count = tricks);
            let label = match &points {
                Some(points) => format!("{tally} {}", t!("pile-points", points = points.as_str())),
                None => tally,
            };
            let layer = |at| html! { <i style={format!("--at:{at}")} /> };
            Some(html! {
                <button key={seat.index()} type="button" class="pile" data-zone="pile"
                    data-action={look.as_ref().map(|_| "last-trick")} style={placed(place)}
                    data-tricks={tricks.to_string()} aria-label={label}
                    aria-disabled={look.is_none().then_some("true")} onclick={look.clone()}>
                    <span>{ for (0..tricks.min(MOST_DRAWN)).map(layer) }</span>
                    if let Some(points) = points {
                        <b class="aid" data-text={points} />
                    } else if tricks > 0 {
                        <b data-text={tricks.to_string()} />
                    }
                </button>
            })
        };
        html! { <div>{ for table.seats().filter(|_| is_in_play).filter_map(pile) }</div> }
    }
}

impl Props {
    /// The last trick in the order of play, with who led and who won.
    pub(super) fn last_trick(&self) -> Html {
        let (scene, cast) = (&self.scene, &self.cast);
        let previous = scene.previous_trick();
        let Some((trick, lead, best)) = previous.and_then(|it| Some((it, it.lead()?, it.best()?)))
        else {
            return Html::default();
        };
        html! {
            <>
                { plays(trick, Some(best), cast) }
                <p>
                    { cast.about(lead.seat, "tell-led", &[]) }{ " " }
                    { cast.about(best.seat, "tell-took-trick", &[]) }
                </p>
                if self.aids && self.settings.show_gone {
                    { section(t!("cards-gone"), cards_gone(scene)) }
                }
            </>
        }
    }
}

/// A trick's cards in the order of play, each with its player.
pub(super) fn plays(trick: Trick, winner: Option<Play>, cast: &Cast) -> Html {
    let plays = trick.0.iter().map(|&play| {
        html! {
            <figure>
                { cards::face(play.card, (Some(play) == winner).then_some("winner")) }
                <figcaption>
                    { cast.name(play.seat) }{ " " }
                    <em>{ play.signal.map(|it| text::of("word", it.word())) }</em>
                </figcaption>
            </figure>
        }
    });
    html! { <div class="plays">{ for plays }</div> }
}

/// The whole pack, a suit to a line, with the played cards struck out.
fn cards_gone(scene: &Scene) -> Html {
    let table = scene.table();
    let gone: CardSet = table.plays.iter().map(|play| play.card).collect();
    let line = |suit: Suit| {
        let cell = |rank: Rank| {
            let card = Card::new(rank, suit);
            let class = (!(table.layout.pack - gone).contains(card)).then_some("gone");
            html! { <b {class}>{ text::index(rank) }</b> }
        };
        let played = text::list(
            gone.in_suit(suit)
                .iter()
                .rev()
                .map(|it| text::rank(it.rank())),
        );
        html! {
            <div role="img" aria-label={format!("{}: {played}", text::suit(suit))}>
                { cards::suit(suit) }{ for table.rules.ranking.ranks().into_iter().rev().map(cell) }
            </div>
        }
    };
    html! { <div class="cards-gone">{ for Suit::ALL.map(line) }</div> }
}
