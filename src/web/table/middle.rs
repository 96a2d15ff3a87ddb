//! The middle of the table: the trick, cards being shown, and the choices that are not a card from
//! the hand.

use yew::prelude::*;

use super::{
    board::{Board, Look, Message, Props},
    hand::step_focus,
    piles::keeper,
    seats::spoken,
    size::placed,
};
use crate::{
    cards::{Card, CardSet},
    play::{Moment, Scene},
    rules::{Action, Bid, End, Melds, Phase, SeenAction, Signal},
    stage::{Felt, Rect, Speech, Spot, sorted},
    text::t,
    web::ui::{Button, cards},
};

/// More cards than this to choose from are offered as labels, not pictures.
const MOST_PICTURES: usize = 4;

impl Board {
    /// Where the cloth `is_cleared`, the panel has all of it.
    pub(super) fn middle(&self, context: &Context<Board>, felt: &Felt, is_cleared: bool) -> Html {
        let props = context.props();
        let (scene, table) = (&props.scene, props.scene.table());
        let panel = props
            .decision()
            .map_or_else(|| exhibit(props), |phase| self.choices(context, phase));
        let auction = matches!(table.phase, Phase::Bid | Phase::Over(End::ThrownIn));
        html! {
            <>
                { trick(props, felt) }
                <div class="panel" style={(!is_cleared).then(|| placed(felt.panel))}>
                    { panel }{ auction.then(|| props.auction_aside.clone()) }
                </div>
                if let Some(place) = felt.talon.filter(|_| !is_cleared) {
                    { talon(scene, place) }
                }
            </>
        }
    }

    fn choices(&self, context: &Context<Board>, phase: Phase) -> Html {
        let (view, link) = (&context.props().scene.view, context.link());
        let count = self.selection.cards.len();
        let (zone, label) = match phase {
            Phase::Redeal | Phase::Bid | Phase::Raise | Phase::Trumps => {
                let words = view.legal_actions().into_iter().map(|action| {
                    let word = action.to_string();
                    let mut speech = Speech::of(&word);
                    if let Action::Bid(bid) = action
                        && let Some(stake) = view.table.options.stake(bid)
                    {
                        speech.meaning = t!("with-stake", meaning = speech.meaning, stake = stake);
                    }
                    let class = if action == Action::Bid(Bid::Pass) {
                        "word quiet"
                    } else {
                        "word"
                    };
                    Button::new(word, class)
                        .show(spoken(speech), link.callback(move |_| Message::Act(action)))
                });
                return html! { <div key="bids" class="words bids">{ for words }</div> };
            }
            Phase::Declare => {
                let word = |action, class, word, meaning, click| {
                    Button::new(action, class).show(spoken(Speech { word, meaning }), click)
                };
                let declare_nothing =
                    link.callback(|_| Message::Act(Action::Declare(Melds::default())));
                let open = link.callback(|_| Message::Look(Some(Look::Declarations)));
                return html! {
                    <div key="declare" class="words">
                        { word("pass", "word", t!("go-on"), t!("go-on-about"), declare_nothing) }
                        { word("declare", "word quiet", t!("word-declare"), t!("declare-about"), open) }
                    </div>
                };
            }
            Phase::Card if let Some(claim) = &context.props().on_claim => {
                let label = t!("claim", count = view.hand.len());
                let button = Button::new("claim", "button primary").show(label, claim.reform(drop));
                return html! { <div key="claim" class="words">{ button }</div> };
            }
            Phase::Card if view.may_signal() => {
                let words = Signal::WORDS.map(|signal| {
                    Button::new(signal.word(), "word quiet")
                        .pressed(self.selection.signal == Some(signal))
                        .enabled(
                            view.hand
                                .iter()
                                .any(|card| view.legal_signals(card).contains(&signal)),
                        )
                        .show(
                            spoken(Speech::of(signal.word())),
                            link.callback(move |_| Message::Say(signal)),
                        )
                });
                return html! {
                    <div key="signals" class="words signals" role="group" aria-labelledby="signal-offer">
                        <p id="signal-offer">{ t!("signal-offer") }</p>
                        { for words }
                    </div>
                };
            }
            Phase::Card | Phase::Over(_) => return Html::default(),
            Phase::Call { .. } | Phase::Partner { .. } => {
                (Some(("call", t!("cards-to-call"))), t!("confirm-call"))
            }
            Phase::Give { .. } => (None, t!("confirm-give")),
            Phase::Discard { min, max } if min == max => {
                (None, t!("confirm-discard-of", count = count, max = max))
            }
            Phase::Discard { .. } => (None, t!("confirm-discard", count = count)),
            Phase::Take { min, max } if min == max && max > 0 => (
                Some(("widow", t!("widow"))),
                t!("confirm-take-of", count = count, max = max),
            ),
            Phase::Take { .. } => (
                Some(("widow", t!("widow"))),
                t!("confirm-take", count = count),
            ),
        };
        let action = self.selection.action(view);
        let confirm = link.batch_callback(move |_| action.map(Message::Act));
        html! {
            <div key={context.props().awaiting.id()} class="exchange">
                { for zone.map(|(zone, name)| self.offer(context, zone, name)) }
                { Button::new("confirm", "button primary").enabled(action.is_some())
                    .show(label, confirm) }
            </div>
        }
    }

    /// Cards on the table to choose from.
    fn offer(&self, context: &Context<Board>, zone: &'static str, name: String) -> Html {
        let offered = context.props().scene.view.legal_cards();
        let as_pictures = offered.len() <= MOST_PICTURES;
        let mut order: Vec<Card> = sorted(offered).collect();
        if !as_pictures {
            order.sort_by_key(|card| std::cmp::Reverse(card.rank()));
        }
        let stop = self
            .cursor
            .filter(|&card| offered.contains(card))
            .or(order.first().copied());
        let buttons = order.iter().map(|&card| {
            let (class, content) = match as_pictures {
                true => ("card", cards::picture(card)),
                false => ("chip", cards::label(card)),
            };
            self.card_button(
                context,
                card,
                class.into(),
                None,
                stop == Some(card),
                content,
            )
        });
        html! {
            <div class={if as_pictures { "offer" } else { "offer chips" }} data-zone={zone}
                role="group" aria-label={name}
                onkeydown={step_focus}>
                { for buttons }
            </div>
        }
    }
}

fn trick(
    Props {
        scene,
        cast,
        marked,
        ..
    }: &Props,
    felt: &Felt,
) -> Html {
    let trick = scene.trick();
    let winner = trick.best().filter(|_| scene.shows_full_trick());
    let pile = winner.map(|play| {
        let keeper = felt.spot(keeper(scene, play.seat));
        keeper.pile.unwrap_or(keeper.plate)
    });
    let slots = scene.table().seats().map(|seat| {
        let play = trick.0.iter().find(|play| play.seat == seat);
        let card = play.map(|play| {
            let class = if marked.contains(play.card) {
                Some("marked")
            } else {
                (winner == Some(*play)).then_some("winner")
            };
            html! {
                <>
                    <span class="unseen">{ cast.name(seat) }</span>{ cards::face(play.card, class) }
                </>
            }
        });
        let Spot { slot, plate, .. } = felt.spot(scene.side(seat));
        let way_to = |place: Rect| {
            let ((x, y), (to_x, to_y)) = (slot.centre(), place.centre());
            format!("{:.0}px,{:.0}px", to_x - x, to_y - y)
        };
        html! {
            <div key={seat.index()} class={classes!("slot", scene.side(seat).id())}
                style={format!("{};--way:{}", placed(slot), way_to(plate))}>
                if let Some(card) = card {
                    <div style={pile.map(|pile| format!("--to:{}", way_to(pile)))}>{ card }</div>
                }
            </div>
        }
    });
    html! {
        <div class="trick" data-zone="trick" role="group" aria-label={t!("trick")}
            data-winner={winner.map(|play| scene.side(play.seat).id())}>
            { for slots }
        </div>
    }
}

/// The cards that are being shown to the table.
fn exhibit(Props { scene, cast, .. }: &Props) -> Html {
    let (table, none) = (scene.table(), CardSet::EMPTY);
    let content = match scene.moment {
        Moment::Declared(_, melds) => cards::row(melds.cards(), none),
        Moment::WidowShown => cards::row(table.widow.unwrap_or_default(), none),
        Moment::Acted(_, SeenAction::Open(Action::Take(taken))) => {
            cards::row(table.widow.unwrap_or_default(), taken)
        }
        Moment::Acted(_, SeenAction::Open(Action::Call(card) | Action::Give(card))) => {
            cards::row(card.into(), none)
        }
        Moment::Drawn => (scene.last_draws().iter())
            .map(|&(seat, card)| {
                html! {
                    <figure>
                        { cards::face(card, None) }<figcaption>{ cast.name(seat) }</figcaption>
                    </figure>
                }
            })
            .collect(),
        _ => return Html::default(),
    };
    html! { <div key={scene.caption(cast).unwrap_or_default()} class="exhibit">{ content }</div> }
}

/// The stock, the widow, or the cards set aside for the last trick.
fn talon(scene: &Scene, place: Rect) -> Html {
    let table = scene.table();
    let (count, name) = match table.phase {
        _ if table.layout.stock > 0 => (table.talon, t!("stock")),
        Phase::Card | Phase::Over(_) if table.soloist().is_some() => {
            (table.layout.widow as u8, t!("aside"))
        }
        Phase::Take { .. } => (0, String::new()),
        _ => (table.talon, t!("widow")),
    };
    html! {
        if count > 0 {
            <p class="talon" style={placed(place)}>
                <i><b>{ count }</b></i>{ " " }<small>{ name }</small>
            </p>
        }
    }
}
