//! A whole bot, and a match between it and Beginner.
//!
//!     cargo run --release --example own_bot

use tressette::{
    Action, Bot, BuiltInBot, Card, CardSet, Game, Illegal, Level, Move, Options, Phase, Variant,
    View,
};

/// Takes a trick when that is sure, gives points to a partner who is sure of it, and otherwise
/// throws low.
struct Careful;

/// Whether no opponent who has yet to play can beat `card`.
fn is_sure(view: &View, card: Card) -> bool {
    let has_played = |seat| view.trick().iter().any(|play| play.seat == seat);
    let opponents = view
        .seats()
        .filter(|&seat| seat != view.seat() && Some(seat) != view.partner());
    let mut threats = opponents
        .filter(|&seat| !has_played(seat))
        .flat_map(|seat| view.could_hold(seat));
    !threats.any(|threat| threat.beats(card))
}

fn choose_card(view: &View) -> Option<Card> {
    let legal: CardSet = view.legal_cards();
    let best = view.trick().iter().reduce(|best, play| {
        if play.card.beats(best.card) {
            play
        } else {
            best
        }
    });
    let cheapest = legal.iter().min_by_key(|card| (card.thirds(), card.rank()));
    let dearest = |cards: CardSet| {
        cards
            .iter()
            .max_by_key(|card| (card.thirds(), std::cmp::Reverse(card.rank())))
    };
    if best.is_some_and(|best| Some(best.seat) == view.partner() && is_sure(view, best.card)) {
        return dearest(legal).filter(|card| card.thirds() > 1).or(cheapest);
    }
    let takes = |card: &Card| best.is_none_or(|best| card.beats(best.card)) && is_sure(view, *card);
    dearest(legal.iter().filter(takes).collect()).or(cheapest)
}

impl Bot for Careful {
    fn choose(&mut self, view: &View) -> Action {
        match choose_card(view) {
            Some(card) if view.phase() == Phase::Card => Action::Play(card, None),
            _ if view.check(Action::PASS).is_ok() => Action::PASS,
            _ => view.legal_actions()[0],
        }
    }
}

/// How many of `games` two of it win, as partners.
fn wins(games: u64) -> Result<u64, Illegal> {
    let mut won = 0;
    for seed in 0..games {
        let mut game = Game::new(Options::new(Variant::Tressette), seed);
        let [mut east, mut west] = [1, 2].map(|luck| BuiltInBot::new(Level::Beginner, luck));
        loop {
            game.play_out(&mut [&mut Careful, &mut east, &mut Careful, &mut west])?;
            if game.is_over() {
                break;
            }
            game.apply(Move::Next)?;
        }
        won += u64::from(game.winners().iter().any(|seat| seat.index() == 0));
    }
    Ok(won)
}

fn main() -> Result<(), Illegal> {
    println!("Careful won {} of 200 games against Beginner.", wins(200)?);
    Ok(())
}

#[test]
fn it_plays_legally_and_beats_beginner() {
    assert!(wins(200).unwrap() > 100);
}
