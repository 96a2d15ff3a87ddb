//! The middle of the table: the trick, cards being shown, and the choices that are not a card from
//! the hand.

use yew::prelude::*;

use super::{
    board::{Board, Look, Message, Props},
    hand::step_focus,
    piles::{keeper, plays},
    seats::spoken,
    size::placed,
    talon::talon,
};
use crate::{
    cards::{Card, CardSet},
    play::Moment,
    rules::{Action, Melds, SeenAction, Signal},
    stage::{Choices, Felt, Offer, Rect, Speech, Spot, Spread, sorted},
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
        let choices = self.choices(props);
        // The cards of a blind trick decide the choice, and the cloth under them has been cleared.
        let waiting =
            (is_cleared && table.is_blind).then(|| plays(table.trick(), None, &props.cast));
        let panel = choices.map_or_else(|| exhibit(props), |it| self.ask(context, it));
        html! {
            <>
                <div hidden={waiting.is_some()}>{ trick(props, felt) }</div>
                <div class="panel" style={(!is_cleared).then(|| placed(felt.panel))}>
                    { waiting }{ panel }{ table.is_bidding().then(|| props.auction_aside.clone()) }
                </div>
                if let Some(place) = felt.talon.filter(|_| !is_cleared) {
                    { talon(scene, place) }
                }
            </>
        }
    }

    fn ask(&self, context: &Context<Board>, choices: Choices) -> Html {
        let view = &context.props().scene.view;
        let link = context.link();
        let button = |offer: Offer| {
            let action = offer.action;
            let class = match (action == Action::PASS, context.props().hint == Some(action)) {
                (true, true) => "word quiet advised",
                (true, false) => "word quiet",
                (false, true) => "word advised",
                (false, false) => "word",
            };
            let button = Button::new(offer.hook(), class);
            let content = html! { <>{ offer.suit.map(cards::suit) }{ spoken(offer.speech) }</> };
            button.show(content, link.callback(move |_| Message::Act(action)))
        };
        match choices {
            Choices::Words(offers) => html! {
                <div key="bids" class="words bids">{ for offers.into_iter().map(button) }</div>
            },
            Choices::Figures(offers) => html! {
                <div key="figures" class="words ladder">{ for offers.into_iter().map(button) }</div>
            },
            Choices::Declarations => {
                let word = |action, class, word, meaning, click| {
                    Button::new(action, class).show(spoken(Speech { word, meaning }), click)
                };
                let declare_nothing =
                    link.callback(|_| Message::Act(Action::Declare(Melds::default())));
                let open = link.callback(|_| Message::Look(Some(Look::Declarations)));
                html! {
                    <div key="declare" class="words">
                        { word("pass", "word", t!("go-on"), t!("go-on-about"), declare_nothing) }
                        { word("declare", "word quiet", t!("word-declare"), t!("declare-about"), open) }
                    </div>
                }
            }
            Choices::Card(_) if let Some(claim) = &context.props().on_claim => {
                let label = t!("claim", count = view.hand.len());
                let button = Button::new("claim", "button primary").show(label, claim.reform(drop));
                html! { <div key="claim" class="words">{ button }</div> }
            }
            Choices::Card(signals) if signals.iter().any(|(it, _)| !it.is_sign()) => html! {
                <div key="signals" class="words signals" role="group" aria-labelledby="signal-offer">
                    <p id="signal-offer">{ t!("signal-offer") }</p>
                    { for signals.into_iter().map(|it| self.signal(context, it, "word quiet")) }
                </div>
            },
            Choices::Card(_) => Html::default(),
            Choices::Cards { spread, confirm } => {
                let action = self.selection.action(view);
                let send = link.batch_callback(move |_| action.map(Message::Act));
                html! {
                    <div key={context.props().awaiting.id()} class="exchange">
                        { for spread.map(|it| self.offer(context, it)) }
                        { Button::new("confirm", "button primary").enabled(action.is_some())
                            .show(confirm, send) }
                    </div>
                }
            }
        }
    }

    fn signal(
        &self,
        context: &Context<Board>,
        (signal, is_allowed): (Signal, bool),
        class: &'static str,
    ) -> Html {
        let say = context.link().callback(move |_| Message::Say(signal));
        Button::new(signal.word(), class)
            .pressed(self.selection.signal == Some(signal))
            .enabled(is_allowed)
            .show(spoken(Speech::of(signal.word())), say)
    }

    /// The sheet on which a sign is chosen.
    pub(super) fn signs(&self, context: &Context<Board>) -> Html {
        let Some(Choices::Card(signs)) = self.choices(context.props()) else {
            return Html::default();
        };
        let buttons = signs
            .into_iter()
            .map(|it| self.signal(context, it, "button"));
        html! { <><p>{ t!("sign-about") }</p><div class="signs">{ for buttons }</div></> }
    }

    /// Cards on the table to choose from.
    fn offer(&self, context: &Context<Board>, Spread { zone, name }: Spread) -> Html {
        let view = &context.props().scene.view;
        let ranking = view.table.rules.ranking;
        let offered = view.legal_cards();
        let is_pack = offered == view.table.layout.pack;
        let as_pictures = offered.len() <= MOST_PICTURES;
        let mut order: Vec<Card> = sorted(offered).collect();
        if !as_pictures {
            order.sort_by_key(|card| std::cmp::Reverse(ranking.strength(card.rank())));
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
            <div class={classes!("offer", (!as_pictures).then_some("chips"), is_pack.then_some("pack"))} data-zone={zone}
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
        Moment::Acted(..) if table.is_blind => return Html::default(),
        Moment::Acted(_, SeenAction::Open(Action::Trumps(_))) | Moment::Revealed(_)
            if let Some(card) = table.partner_card.filter(|_| table.trick().0.is_empty()) =>
        {
            cards::row(card.into(), none)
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
