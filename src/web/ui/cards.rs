//! Pictures of cards, in the pack that the player has chosen.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::{
    cards::{Card, CardSet, Pack, Suit},
    stage::sorted,
    text,
    web::platform::settings::Settings,
};

// `src/js/bitmaps.js`.
#[wasm_bindgen(js_namespace = bitmaps)]
extern "C" {
    fn address(picture: &str) -> Option<String>;
}

/// The files that draw `card`, lowest first.
fn files(card: Card) -> impl Iterator<Item = String> {
    let Settings { pack, indices, .. } = Settings::get();
    let index = (indices && pack == Pack::Neapolitan)
        .then(|| format!("packs/{}/index/{card}.svg", pack.id()));
    [format!("packs/{}/{card}.svg", pack.id())]
        .into_iter()
        .chain(index)
}

fn name_of_picture(card: Card) -> String {
    files(card).collect::<Vec<_>>().join(" ")
}

/// Has the whole pack painted in the background, so that no card lands blank.
pub fn preload() {
    CardSet::PACK
        .iter()
        .for_each(|card| drop(address(&name_of_picture(card))));
}

/// The picture alone, for an element that has the class `card` and names the card itself.
pub fn picture(card: Card) -> Html {
    images(name_of_picture(card))
}

/// As [`picture`], without the index.
pub fn ornament(card: Card) -> Html {
    files(card).take(1).map(images).collect()
}

fn images(name: String) -> Html {
    let Some(src) = address(&name) else {
        return name
            .split(' ')
            .map(|src| html! { <img src={src.to_owned()} alt="" draggable="false" /> })
            .collect();
    };
    // The key keeps an image that was filled in later from being reused for another card.
    html! {
        <img key={name.clone()} data-picture={name} src={(!src.is_empty()).then_some(src)} alt=""
            draggable="false" />
    }
}

/// A card face up. `class` is added to its own.
pub fn face(card: Card, class: Option<&'static str>) -> Html {
    html! {
        <span key={card.index()} class={classes!("card", class)} role="img"
            aria-label={text::card(card)}
            data-card={card.to_string()}>
            { picture(card) }
        </span>
    }
}

/// Cards side by side, overlapping if they must.
pub fn spread(cards: impl IntoIterator<Item = Html>) -> Html {
    html! {
        <span class="spread">
            { for cards.into_iter().map(|card| html! { <span>{ card }</span> }) }
        </span>
    }
}

/// A set of cards spread in order, with those in `marked` picked out.
pub fn row(cards: CardSet, marked: CardSet) -> Html {
    spread(sorted(cards).map(|card| face(card, marked.contains(card).then_some("marked"))))
}

/// A suit's sign, as decoration beside its name.
pub fn suit(suit: Suit) -> Html {
    let src = format!(
        "packs/{}/suit-{}.svg",
        Settings::get().pack.id(),
        suit.letter()
    );
    html! { <img class="suit" {src} alt="" draggable="false" /> }
}

/// One card as a picture of its rank and its suit's sign, for an element that names the card
/// itself.
pub fn label(card: Card) -> Html {
    html! { <><span data-rank={text::index(card.rank()).to_string()} />{ suit(card.suit()) }</> }
}

/// Cards in the least room: each suit's sign, then its ranks. Those in `marked` are picked out.
pub fn shorthand(cards: CardSet, marked: CardSet) -> Html {
    let rank = |card: Card| {
        html! {
            <b class={marked.contains(card).then_some("marked")}>{ text::index(card.rank()) }</b>
        }
    };
    let tops = sorted(cards).filter(|&card| cards.in_suit(card.suit()).highest() == Some(card));
    let suits = tops.map(|top| {
        html! {
            <span>{ suit(top.suit()) }{ for sorted(cards.in_suit(top.suit())).map(rank) }</span>
        }
    });
    html! {
        <span class="shorthand" role="img" aria-label={text::cards(cards)}>{ for suits }</span>
    }
}
