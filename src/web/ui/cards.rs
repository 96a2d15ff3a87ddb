//! Pictures of cards, in the pack that the player has chosen.

use yew::prelude::*;

use super::pictures;
use crate::{
    cards::{Card, CardSet, Pack, Suit},
    stage::sorted,
    text,
    web::platform::settings::Settings,
};

fn name_of_picture(pack: Pack, card: Card, has_index: bool) -> String {
    let face = format!("packs/{}/{card}.svg", pack.id());
    if has_index && pack != Pack::French {
        format!("{face} packs/{}/index/{card}.svg", pack.id())
    } else {
        face
    }
}

/// Has the whole pack fetched and painted in the background, so that no card lands blank.
pub fn preload() {
    let Settings { pack, indices, .. } = Settings::get();
    for card in CardSet::PACK.iter() {
        pictures::preload(&name_of_picture(pack, card, indices));
    }
}

/// The picture alone, for an element that has the class `card` and names the card itself. Until it
/// is there, the card's name is written out.
pub fn picture(card: Card) -> Html {
    let name = name_of_picture(Settings::get().pack, card, Settings::get().indices);
    pictures::picture(name, || {
        html! {
            <span data-text={text::index(card.rank())}
                data-suit={card.suit().letter().to_string()}>
                { text::card(card) }
            </span>
        }
    })
}

/// A card as decoration, without the index.
pub fn ornament(card: Card) -> Html {
    sample(Settings::get().pack, card)
}

/// The card of that name, on its own as decoration.
pub fn emblem(card: &str) -> Html {
    html! { <span class="card">{ for card.parse::<Card>().map(ornament) }</span> }
}

/// As [`ornament`], from any pack.
pub fn sample(pack: Pack, card: Card) -> Html {
    pictures::picture(name_of_picture(pack, card, false), Html::default)
}

pub fn show_back(pack: Pack) {
    let folder = if pack.is_extra() {
        format!("packs/{}", pack.id())
    } else {
        "packs".into()
    };
    pictures::use_back(&format!("{folder}/back.svg"));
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
    let (pack, letter) = (Settings::get().pack.id(), suit.letter());
    let sign = pictures::picture(format!("packs/{pack}/suit-{letter}.svg"), || {
        html! { <i data-text={text::suit(suit).chars().take(2).collect::<String>()} /> }
    });
    html! { <span class="suit" data-suit={letter.to_string()}>{ sign }</span> }
}

/// One card as a picture of its rank and its suit's sign, for an element that names the card
/// itself.
pub fn label(card: Card) -> Html {
    html! { <><span data-text={text::index(card.rank())} />{ suit(card.suit()) }</> }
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
