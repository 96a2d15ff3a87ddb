//! The players: each one's name, cards, part in the deal, and what they have said.

use yew::prelude::*;

use super::board::{Board, Look, Message, Props};
use crate::{
    cards::{CardSet, Seat},
    play::Scene,
    rules::{Bid, Meld, Phase, Sides},
    stage::Speech,
    text::{self, t},
    web::ui::{Button, cards},
};

impl Board {
    pub(super) fn seats(&self, context: &Context<Board>) -> Html {
        let (props, look) = (
            context.props(),
            context
                .link()
                .callback(|_| Message::Look(Some(Look::Notes))),
        );
        let (scene, table) = (&props.scene, props.scene.table());
        let seats = table.seats().map(|seat| {
            let class = classes!(
                "seat",
                scene.side(seat).id(),
                (scene.spotlight() == Some(seat)).then_some("on-turn")
            );
            let open = props
                .open
                .filter(|_| seat != scene.view.seat)
                .map(|hands| hands[seat]);
            let bubble = scene.speech(seat).map(|speech| {
                let key = speech.word.clone();
                let class = classes!("bubble", (table.phase == Phase::Card).then_some("brief"));
                html! { <p {key} {class} aria-hidden="true">{ spoken(speech) }</p> }
            });
            html! {
                <div key={seat.index()} {class} data-seat={seat.to_string()}>
                    { Button::new("notes", "plate").show(plate(props, seat), look.clone()) }
                    <div class="tags">{ for tags(scene, seat) }</div>
                    if let Some(hand) = open.filter(|hand| !hand.is_empty()) {
                        <div class="open">{ cards::shorthand(hand, props.marked) }</div>
                    }
                    { for bubble }
                </div>
            }
        });
        seats.collect()
    }
}

/// A word with its meaning under it.
pub(super) fn spoken(Speech { word, meaning }: Speech) -> Html {
    html! { <><b>{ word }</b>{ " " }<small>{ meaning }</small></> }
}

#[derive(PartialEq, Properties)]
struct BacksProps {
    held: u8,
    packet: usize,
    label: AttrValue,
}

/// A seat's cards, face down. As a component it is drawn only when they change.
#[component]
fn Backs(
    &BacksProps {
        held,
        packet,
        ref label,
    }: &BacksProps,
) -> Html {
    let cards: Vec<u8> = (0..held).collect();
    let back = |&at: &u8| {
        let turn = (f32::from(at) - f32::from(held - 1) / 2.0) / f32::from(held.max(10));
        html! { <i style={format!("--turn:{turn:.3}")} /> }
    };
    let packets = cards.chunks(packet).enumerate().map(|(number, cards)| {
        html! {
            <span class="packet" style={format!("--packet:{number}")}>
                { for cards.iter().map(back) }
            </span>
        }
    });
    html! { <span class="backs" role="img" aria-label={label}>{ for packets }</span> }
}

fn plate(Props { scene, cast, .. }: &Props, seat: Seat) -> Html {
    let table = scene.table();
    let role = match (table.soloist(), cast.level(seat)) {
        (Some(soloist), _) if soloist == seat => {
            html! { <small class="soloist">{ t!("soloist") }</small> }
        }
        _ if table.partner(scene.view.seat) == Some(seat) => {
            html! { <small class="partner">{ t!("partner") }</small> }
        }
        (_, Some(level)) => html! { <small>{ text::of("level", level) }</small> },
        _ => Html::default(),
    };
    let score = table
        .standing
        .filter(|_| table.layout.sides != Sides::Partners)
        .map(|standing| standing.scores[seat]);
    html! {
        <>
            <Backs held={table.held[seat]} packet={table.layout.packet}
                label={t!("cards-held", count = table.held[seat])} />
            <span class={classes!("who", score.map(|_| "scored"))}>
                <b>{ cast.name(seat) }</b>{ " " }{ role }{ " " }
                if let Some(score) = score {
                    <span class="points">
                        <span class="unseen">{ t!("score") }{ " " }</span>{ text::number(score) }
                    </span>
                }
            </span>
            if table.dealer == seat {
                <span class="dealer" role="img" aria-label={t!("dealer")} title={t!("dealer")}>
                    { t!("dealer-mark") }
                </span>
            }
        </>
    }
}

/// What `seat` has bid, called, declared, signalled or drawn, in the least room.
fn tags(scene: &Scene, seat: Seat) -> Vec<Html> {
    let table = scene.table();
    let mut tags = Vec::new();
    let mut tag = |class, content| {
        tags.push(html! { <span class={classes!("tag", class)}>{ content }</span> })
    };
    let card = |card| {
        html! {
            <span class="shorthand" role="img" aria-label={text::card(card)}>
                { cards::label(card) }
            </span>
        }
    };

    if table.soloist() == Some(seat) {
        let bid = table
            .contract
            .map(|contract| contract.bid)
            .filter(|&bid| bid != Bid::Play);
        let (word, called) = (
            bid.map(|bid| text::of("word", bid.word())),
            table.call.map(|call| card(call.card)),
        );
        if word.is_some() || called.is_some() {
            tag(
                None,
                html! { <>{ word.unwrap_or_else(|| t!("called")) }{ called }</> },
            );
        }
    }
    let melds = table.melds_of(seat);
    match melds.iter().collect::<Vec<_>>().as_slice() {
        [] => {}
        &[meld] => {
            let short = match meld {
                Meld::Napoletana(_) => cards::shorthand(meld.cards(), CardSet::EMPTY),
                Meld::Set { rank, .. } => text::set_of(meld.points(), rank).into(),
            };
            tag(Some("gold"), short);
        }
        _ => tag(
            Some("gold"),
            t!("declared-points", points = melds.points()).into(),
        ),
    }
    let mut own_plays = table.plays.iter().rev().filter(|play| play.seat == seat);
    if let Some((signal, suit)) = own_plays.find_map(|play| Some((play.signal?, play.card.suit())))
    {
        let name = html! { <span class="unseen">{ " " }{ text::suit(suit) }</span> };
        tag(
            None,
            html! { <>{ text::of("word", signal.word()) }{ cards::suit(suit) }{ name }</> },
        );
    }
    if let Some(&(_, drawn)) = scene
        .last_draws()
        .iter()
        .find(|(drawer, _)| *drawer == seat)
    {
        tag(None, html! { <>{ t!("drew") }{ card(drawn) }</> });
    }
    tags
}
