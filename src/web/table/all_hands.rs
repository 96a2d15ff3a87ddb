//! Every card of a finished deal.

use web_sys::Element;
use yew::prelude::*;

use crate::{
    cards::CardSet,
    record::DealRecord,
    rules::GameDeal,
    stage::{Cast, sorted_by},
    text::t,
    web::ui::{CopyButton, cards},
};

const STOCK_ROW: usize = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub deal: GameDeal,
    pub cast: Cast,
    pub footnote: Html,
}

/// Its forty cards are drawn only once they are asked for.
#[component]
pub fn AllHands(props: &Props) -> Html {
    let asked = use_state(|| false);
    // On a phone they open below the fold.
    let reveal = |event: Event| {
        let details = event.target_unchecked_into::<Element>();
        if details.has_attribute("open") {
            details.scroll_into_view();
        }
    };
    html! {
        <details ontoggle={reveal}>
            <summary data-action="all-hands"
                onclick={let asked = asked.clone(); move |_| asked.set(true)}>
                { t!("all-hands") }
            </summary>
            // An Option would change the count of children, and Yew would replace the summary in
            // mid-click.
            if *asked { { all_hands(props) } }
        </details>
    }
}

/// The cards as they were dealt.
fn all_hands(
    Props {
        deal,
        cast,
        footnote,
    }: &Props,
) -> Html {
    let (setup, table) = (deal.setup, deal.state.table());
    let shown = |name: String, cards: Html| {
        html! {
            <figure class="dealt"><figcaption>{ name }</figcaption>{ cards }</figure>
        }
    };
    let set = |name, cards: CardSet| {
        let faces = sorted_by(table.rules.ranking, cards).map(|card| cards::face(card, None));
        (!cards.is_empty()).then(|| shown(name, cards::spread(faces)))
    };
    let hands = table
        .seats()
        .zip(setup.hands())
        .filter_map(|(seat, &hand)| set(cast.name(seat), hand));
    let (widow, stock) = setup.talon().split_at(table.layout.widow);
    let stock = stock.chunks(STOCK_ROW).map(|part| {
        shown(
            t!("stock"),
            cards::spread(part.iter().map(|&card| cards::face(card, None))),
        )
    });
    html! {
        <>
            { for hands }
            { set(t!("widow"), widow.iter().copied().collect()) }
            { set(t!("aside"), deal.state.aside()) }
            { for stock }
            { footnote.clone() }
            <CopyButton action="copy-deal" label={t!("copy-deal")}
                text={DealRecord::of(deal).to_string()} />
        </>
    }
}
