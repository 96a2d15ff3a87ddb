//! A scene in words: what the players say, and what a screen reader is told.

use super::{Cast, Role};
use crate::{
    cards::{PerSeat, Seat},
    play::{Moment, Scene},
    rules::{Action, Bid, Deal, Melds, Play, SeenAction, Variant},
    text::{self, t},
};

/// A word as it is said at the table, with what it means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Speech {
    pub word: String,
    pub meaning: String,
}

impl Speech {
    /// The word for a bid, a signal or `monte`, by its name in the notation.
    pub fn of(word: &str) -> Speech {
        Speech {
            word: text::of("word", word),
            meaning: text::of("meaning", word),
        }
    }

    pub fn of_bid(bid: Bid, game: Variant) -> Speech {
        Speech {
            word: text::bid(bid),
            meaning: text::for_game(&format!("meaning-{}", bid.word()), game, &[]),
        }
    }
}

impl Scene {
    /// What `seat` is saying.
    pub fn speech(&self, seat: Seat) -> Option<Speech> {
        let table = self.table();
        let game = table.options.variant();
        match self.moment {
            Moment::Declared(speaker, melds) if speaker == seat => Some(Speech {
                word: text::for_game("word-declare", game, &[]),
                meaning: t!("meaning-declare", points = table.points_for(seat, melds)),
            }),
            Moment::Acted(speaker, SeenAction::Open(Action::Bid(bid))) if speaker == seat => {
                Some(Speech::of_bid(bid, game))
            }
            Moment::Acted(speaker, SeenAction::Open(Action::Trumps(suit))) if speaker == seat => {
                Some(Speech {
                    word: text::capitalised(&text::suit(suit)),
                    meaning: t!("trumps"),
                })
            }
            Moment::Revealed(ally) if ally == seat => Some(Speech {
                word: t!("word-revealed"),
                meaning: self.role(seat).map(Role::name).unwrap_or_default(),
            }),
            Moment::Acted(speaker, SeenAction::Open(Action::Redeal)) if speaker == seat => {
                Some(Speech::of("monte"))
            }
            _ if table.is_bidding() => table.bids[seat].map(|bid| Speech::of_bid(bid, game)),
            _ => {
                let own = self.trick().0.iter().find(|play| play.seat == seat)?;
                own.signal.map(|signal| Speech::of(signal.word()))
            }
        }
    }

    /// What happens in this scene, in a sentence or two.
    pub fn caption(&self, cast: &Cast) -> Option<String> {
        let table = self.table();
        Some(match self.moment {
            Moment::Rest | Moment::Gathering => return None,
            Moment::Dealing => match table.opening_card() {
                Some(card) => cast.about(
                    table.eldest(),
                    "tell-opens",
                    &[("card", text::the_card(card).into())],
                ),
                None => cast.about(table.dealer, "tell-deals", &[]),
            },
            Moment::Acted(seat, seen) => self.tell_action(cast, seat, seen),
            Moment::FullTrick => cast.about(table.turn, "tell-takes-trick", &[]),
            Moment::Declared(seat, melds) => self.tell_declared(cast, seat, melds),
            Moment::WidowShown => t!(
                "tell-widow",
                cards = text::cards(table.widow.unwrap_or_default())
            ),
            Moment::Drawn => {
                let tell = |&(seat, card)| {
                    cast.about(seat, "tell-draws", &[("card", text::the_card(card).into())])
                };
                self.last_draws()
                    .iter()
                    .map(tell)
                    .collect::<Vec<_>>()
                    .join(" ")
            }
            Moment::Revealed(ally) => match table.soloist().filter(|&caller| caller != ally) {
                Some(caller) => cast.about_all(
                    PerSeat::from_fn(table.layout.seats, |it| it == caller || it == ally),
                    "tell-partners",
                    &[],
                ),
                None => cast.about(ally, "tell-alone", &[]),
            },
            Moment::ThrownIn => t!("tell-thrown-in"),
            Moment::Swept(sweep) => format!("{}!", text::of("sweep", sweep.kind.word())),
        })
    }

    /// As [`Scene::caption`], for somebody who cannot see the cards.
    pub fn announcement(&self, cast: &Cast) -> Option<String> {
        let caption = self.caption(cast)?;
        let closing = self
            .trick()
            .0
            .last()
            .filter(|_| self.moment == Moment::FullTrick);
        Some(closing.map_or(caption.clone(), |&play| {
            format!("{} {caption}", tell_play(cast, play))
        }))
    }

    fn tell_declared(&self, cast: &Cast, seat: Seat, melds: Melds) -> String {
        let points = self.table().points_for(seat, melds);
        let what = [
            (
                "melds",
                text::list(melds.iter().map(|it| text::meld_at(self.table(), it))).into(),
            ),
            ("points", points.into()),
        ];
        cast.about(seat, "tell-declares", &what)
    }

    fn tell_action(&self, cast: &Cast, seat: Seat, seen: SeenAction) -> String {
        let about = |id, extra: text::Args<'_>| cast.about(seat, id, extra);
        let holder = self.table().call.and_then(|call| call.holder);
        match seen {
            SeenAction::Open(Action::Play(card, signal)) => {
                tell_play(cast, Play { seat, card, signal })
            }
            SeenAction::Open(Action::Bid(bid)) => tell_speech(
                cast,
                seat,
                Speech::of_bid(bid, self.table().options.variant()),
            ),
            SeenAction::Open(Action::Trumps(suit)) => {
                let named = about("tell-names-trumps", &[("suit", text::suit(suit).into())]);
                match self.table().partner_card {
                    Some(card) => format!("{named} {}", t!("called-is", card = text::card(card))),
                    None => named,
                }
            }
            SeenAction::Open(Action::Redeal) => tell_word(cast, seat, "monte"),
            SeenAction::Open(Action::Declare(melds)) => self.tell_declared(cast, seat, melds),
            SeenAction::Open(Action::Call(card)) if self.table().partner_card.is_some() => {
                about("tell-calls", &[("card", text::the_card(card).into())])
            }
            SeenAction::Open(Action::Call(card)) => {
                let answer = holder.map_or_else(
                    || t!("tell-in-widow"),
                    |seat| cast.about(seat, "tell-hands-over", &[]),
                );
                format!(
                    "{} {answer}",
                    about("tell-calls", &[("card", text::the_card(card).into())])
                )
            }
            SeenAction::Open(Action::Give(card)) => {
                about("tell-gives", &[("card", text::the_card(card).into())])
            }
            SeenAction::Give => about("tell-gives-hidden", &[]),
            SeenAction::Open(Action::Discard(cards)) => {
                about("tell-discards", &[("count", cards.len().into())])
            }
            SeenAction::Discard(count) => about("tell-discards", &[("count", count.into())]),
            SeenAction::Open(Action::Take(cards)) if cards.is_empty() => {
                about("tell-takes-none", &[])
            }
            SeenAction::Open(Action::Take(cards)) => {
                about("tell-takes", &[("cards", text::cards(cards).into())])
            }
        }
    }
}

/// What `seat` could have declared and did not. It gives cards away, so it is for a finished deal.
pub fn tell_missed(deal: &Deal, cast: &Cast, seat: Seat) -> Option<String> {
    let missed = Some(deal.missed(seat)).filter(|melds| !melds.is_empty())?;
    let what = [
        ("melds", text::melds(missed).into()),
        ("points", missed.points().into()),
    ];
    Some(cast.about(seat, "tell-missed", &what))
}

fn tell_word(cast: &Cast, seat: Seat, word: &str) -> String {
    tell_speech(cast, seat, Speech::of(word))
}

fn tell_speech(cast: &Cast, seat: Seat, Speech { word, meaning }: Speech) -> String {
    t!(
        "tell-says",
        name = cast.name(seat),
        word = word,
        meaning = meaning
    )
}

fn tell_play(cast: &Cast, Play { seat, card, signal }: Play) -> String {
    let played = cast.about(seat, "tell-plays", &[("card", text::the_card(card).into())]);
    signal.map_or(played.clone(), |signal| {
        format!("{played} {}", tell_word(cast, seat, signal.word()))
    })
}
