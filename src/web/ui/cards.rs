//! Pictures of cards, in the pack that the player has chosen.

use gloo::{timers::future::TimeoutFuture, utils::document};
use yew::prelude::*;

use crate::{
    cards::{Card, CardSet, Suit},
    stage::sorted,
    text::{self, Pack},
    web::{
        platform::{self, Task},
        settings::Settings,
    },
};

/// Milliseconds between files, which leaves the page free to answer a tap.
const PRELOAD_PAUSE: u32 = 40;

/// The files that draw `card`, lowest first.
pub fn files(card: Card) -> impl Iterator<Item = String> {
    let Settings { pack, indices, .. } = Settings::get();
    let index = (indices && pack == Pack::Neapolitan).then(|| format!("packs/{}/index/{card}.svg", pack.id()));
    [format!("packs/{}/{card}.svg", pack.id())].into_iter().chain(index)
}

/// Fetches the whole pack a little at a time, and keeps it until dropped, so that no card lands blank.
pub fn preload() -> Task {
    platform::spawn(async {
        let mut kept = Vec::new();
        for file in CardSet::PACK.iter().flat_map(files) {
            TimeoutFuture::new(PRELOAD_PAUSE).await;
            kept.extend(
                document().create_element("img").ok().filter(|image| image.set_attribute("src", &file).is_ok()),
            );
        }
        std::future::pending::<()>().await;
    })
}

/// The picture alone, for an element that has the class `card` and names the card itself.
pub fn picture(card: Card) -> Html {
    files(card).map(|src| html! { <img {src} alt="" draggable="false" /> }).collect()
}

/// A card face up. `class` is added to its own.
pub fn face(card: Card, class: Option<&'static str>) -> Html {
    html! {
        <span key={card.index()} class={classes!("card", class)} role="img" aria-label={text::card(card)}
            data-card={card.to_string()}>
            { picture(card) }
        </span>
    }
}

/// Cards side by side, overlapping if they must.
pub fn spread(cards: impl IntoIterator<Item = Html>) -> Html {
    html! { <span class="spread">{ for cards.into_iter().map(|card| html! { <span>{ card }</span> }) }</span> }
}

/// A set of cards spread in order, with those in `marked` picked out.
pub fn row(cards: CardSet, marked: CardSet) -> Html {
    spread(sorted(cards).map(|card| face(card, marked.contains(card).then_some("marked"))))
}

/// A suit's sign, as decoration beside its name.
pub fn suit(suit: Suit) -> Html {
    let src = format!("packs/{}/suit-{}.svg", Settings::get().pack.id(), suit.letter());
    html! { <img class="suit" {src} alt="" draggable="false" /> }
}

/// One card as a picture of its rank and its suit's sign, for an element that names the card itself.
pub fn label(card: Card) -> Html {
    html! { <><span data-rank={text::index(card.rank()).to_string()} />{ suit(card.suit()) }</> }
}

/// Cards in the least room: each suit's sign, then its ranks. Those in `marked` are picked out.
pub fn shorthand(cards: CardSet, marked: CardSet) -> Html {
    let rank = |card: Card| {
        html! { <b class={marked.contains(card).then_some("marked")}>{ text::index(card.rank()) }</b> }
    };
    let tops = sorted(cards).filter(|&card| cards.in_suit(card.suit()).highest() == Some(card));
    let suits =
        tops.map(|top| html! { <span>{ suit(top.suit()) }{ for sorted(cards.in_suit(top.suit())).map(rank) }</span> });
    html! { <span class="shorthand" role="img" aria-label={text::cards(cards)}>{ for suits }</span> }
}
