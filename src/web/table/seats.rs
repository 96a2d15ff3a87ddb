//! The players: each one's face, name, part in the deal, and what they have said.

use yew::prelude::*;

use super::{
    board::{Board, Look, Message, Props},
    size::placed,
};
use crate::{
    cards::Seat,
    play::Moment,
    rules::Sides,
    stage::{Felt, Mood, Rect, Role, Sign, Speech, Spot, Tag, Tone, name_size},
    text::{self, t},
    web::ui::{cards, portrait},
};

/// The room that a portrait takes beside a name, on the smallest phone.
const FIGURE_WIDTH: f32 = 60.0;

impl Board {
    pub(super) fn seats(&self, context: &Context<Board>, felt: &Felt) -> Html {
        let (props, link) = (context.props(), context.link());
        let scene = &props.scene;
        let seats = scene.table().seats().map(|seat| {
            let (side, spot) = (scene.side(seat), felt.spot(scene.side(seat)));
            let is_on_turn = scene.spotlight() == Some(seat);
            let class = classes!(
                "seat",
                side.id(),
                is_on_turn.then_some("on-turn"),
                scene.role(seat).map(Role::id)
            );
            let look = link.callback(move |_| Message::Look(Some(Look::Player(seat))));
            html! {
                <div key={seat.index()} {class} data-seat={seat.to_string()}>
                    <button type="button" data-action="notes" style={placed(spot.plate)}
                        class={classes!("plate", spot.is_stacked().then_some("stacked"))}
                        onclick={look}>
                        { plate(props, seat, &spot, felt.scale) }
                    </button>
                    { talk(props, seat, spot.tags) }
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

fn mood(props: &Props, seat: Seat) -> Option<Mood> {
    let reacts = props.settings.reactions && props.cast.level(seat).is_some();
    props.scene.mood(seat).filter(|_| reacts)
}

/// A seat's tags or its open hand, and over them whatever it is saying.
fn talk(props: &Props, seat: Seat, room: Rect) -> Html {
    let scene = &props.scene;
    let exclamation = mood(props, seat).filter(|_| scene.shows_full_trick());
    let exclamation = exclamation.map(|mood| Speech {
        word: text::of("reaction", format!("{}-{seat}", mood.id())),
        meaning: String::new(),
    });
    let speech = exclamation.or_else(|| scene.speech(seat));
    // In play a word soon gives way to its tag.
    let is_brief = scene.table().is_in_play() && !matches!(scene.moment, Moment::Revealed(_));
    let view = &scene.view;
    let shown =
        Some(view.partners_hand).filter(|it| !it.is_empty() && view.partner() == Some(seat));
    let open = props
        .open
        .filter(|_| seat != view.seat)
        .map(|hands| hands[seat])
        .or(shown);
    let (said, mut content) = (scene.tags(seat, room), Vec::new());
    if let Some(hand) = open {
        let cards = cards::shorthand(hand, props.marked);
        content.extend((!hand.is_empty()).then(|| html! { <div class="open">{ cards }</div> }));
    } else if speech.is_none() || is_brief {
        content.extend(said.tags.into_iter().map(tag));
    }
    let bubble = speech.filter(|_| open.is_none()).map(|speech| {
        let (key, class) = (speech.word.clone(), is_brief.then_some("brief"));
        let inside = room.width - 14.0;
        let (word, meaning) = (
            name_size(&speech.word, inside).min(room.height * 0.42),
            (name_size(&speech.meaning, inside) * 1.15).min(room.height * 0.31),
        );
        let style = format!("--word:{word:.1}px;--meaning:{meaning:.1}px");
        html! {
            <p {key} class={classes!("bubble", class)} {style} aria-hidden="true">
                { spoken(speech) }
            </p>
        }
    });
    html! {
        <div class="talk" style={format!("{};--fit:{}px", placed(room), said.type_size)}>
            <div class="tags">{ for content }</div>
            { for bubble }
        </div>
    }
}

fn tag(Tag { words, sign, tone }: Tag) -> Html {
    let class = match tone {
        Tone::Plain => "tag",
        Tone::Declared => "tag gold",
        Tone::Faded => "tag faded",
    };
    let sign = sign.map(|sign| {
        let (name, picture) = match sign {
            Sign::Suit(suit) => (text::suit(suit), cards::suit(suit)),
            Sign::Card(card) => (text::card(card), cards::label(card)),
        };
        html! { <span class="shorthand" role="img" aria-label={name}>{ picture }</span> }
    });
    html! { <span {class}>{ words }{ sign }</span> }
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

fn plate(props: &Props, seat: Seat, spot: &Spot, scale: f32) -> Html {
    let (scene, cast, table) = (&props.scene, &props.cast, props.scene.table());
    // Somebody who only watches has no partner.
    let is_playing = cast.portrait_key(scene.view.seat).is_some();
    let role = scene
        .role(seat)
        .filter(|&it| is_playing || it != Role::Partner);
    let (class, role) = match (role, cast.level(seat)) {
        (Some(role), _) => (Some(role.id()), role.name()),
        (None, Some(level)) => (None, text::of("level", level)),
        (None, None) => (None, String::new()),
    };
    let score = table
        .standing
        .filter(|_| table.layout.sides != Sides::Partners)
        .map(|standing| standing.scores[seat]);
    let (name, is_stacked) = (cast.name(seat), spot.is_stacked());
    let room = spot.plate.width
        - if is_stacked {
            4.0
        } else {
            FIGURE_WIDTH * scale
        };
    let has_no_line_for_role = is_stacked && spot.plate.height < 76.0 * scale;
    let style = format!(
        "--name:{:.1}px;--role:{:.1}px",
        name_size(&name, room),
        name_size(&role, room) * 1.1
    );
    html! {
        <>
            <span class="figure">
                { portrait(&cast.portrait(seat, mood(props, seat))) }
                <Backs held={table.held[seat]} packet={table.layout.packet}
                    label={t!("cards-held", count = table.held[seat])} />
                if table.dealer == seat {
                    <span class="dealer" role="img" aria-label={t!("dealer")} title={t!("dealer")}>
                        { t!("dealer-mark") }
                    </span>
                }
                if let Some(score) = score {
                    <span class="points">
                        <span class="unseen">{ t!("score") }{ " " }</span>{ text::number(score) }
                    </span>
                }
            </span>
            <span class="who" {style}>
                <b>{ name }</b>{ " " }
                <small class={classes!(class, has_no_line_for_role.then_some("unseen"))}>
                    { role }
                </small>
            </span>
        </>
    }
}
