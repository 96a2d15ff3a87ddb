//! The check after every deal. With every secret revealed, each device makes the pack again and
//! replays the deal, and so all come to one verdict.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{
    entry::{Deed, Finish},
    eyes::Eyes,
    frame::{Frame, Keeper},
    pack::PackSecret,
    round::Round,
    walk::{Stop, walk},
};
use crate::{
    cards::{Card, CardSet},
    rules::{Action, GameDeal, Illegal, Setup},
};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cheat {
    /// Its shuffle, or a share of a card, does not follow from its secret.
    Shuffle,
    /// It did not follow suit when it could.
    Revoke,
    /// It said what was untrue of its hand.
    Declaration,
    /// It made some other move that the rules forbid.
    Move,
    /// It stopped a sound deal, or told different devices different things.
    Stopped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Played(Box<GameDeal>),
    Dull,
    Void(Keeper, Cheat),
}

/// None until every keeper has revealed its secret.
pub fn audit(frame: &Frame, round: &Round) -> Option<Verdict> {
    let reveals: Option<Vec<_>> = (0..frame.keepers).map(|it| round.reveal(it)).collect();
    let (secrets, finishes): (Vec<PackSecret>, Vec<Finish>) = reveals?.into_iter().unzip();
    let void = |(keeper, cheat)| Verdict::Void(keeper, cheat);
    let Some(order) = true_order(frame, round, &secrets) else {
        return Some(void((
            false_shuffler(frame, round, &secrets),
            Cheat::Shuffle,
        )));
    };
    let mut eyes = Eyes::default();
    eyes.secrets.extend(secrets.iter().copied().enumerate());
    eyes.cards.extend(order.iter().copied().enumerate());
    let progress = walk(frame, round, &mut eyes, false);
    let first = |wanted: &dyn Fn(Finish) -> bool| finishes.iter().position(|&it| wanted(it));
    let differing = first(&|it| matches!(it, Finish::Over(digest) if digest != progress.digest()));
    let stopper = || {
        (
            differing
                .or(first(&|it| it == Finish::Foul))
                .or(first(&|it| it == Finish::Told))
                .unwrap_or(0),
            Cheat::Stopped,
        )
    };
    let fault = match progress.stop {
        Stop::Dull if differing.is_none() => return Some(Verdict::Dull),
        Stop::Over if differing.is_none() => match played(frame, &order, progress.actions()) {
            Some(deal) => return Some(Verdict::Played(deal.into())),
            None => stopper(),
        },
        Stop::Untrue(keeper) | Stop::Illegal(keeper, Some(Illegal::UntrueDeclaration(_))) => {
            (keeper, Cheat::Declaration)
        }
        Stop::Illegal(keeper, Some(Illegal::MustFollow(_))) => (keeper, Cheat::Revoke),
        Stop::Illegal(keeper, _) => (keeper, Cheat::Move),
        _ => stopper(),
    };
    // Whoever was given a false share may have played a card that they only seemed to hold.
    let sharer = false_sharer(round, &secrets).map(|keeper| (keeper, Cheat::Shuffle));
    Some(void(sharer.unwrap_or(fault)))
}

/// The order that the secrets give the pack, if the last shuffle holds just that. Then no earlier
/// one can have done harm, and they need not be made again.
fn true_order(frame: &Frame, round: &Round, secrets: &[PackSecret]) -> Option<Vec<Card>> {
    let shuffles = round.shuffles();
    let mut order: Vec<Card> = frame.options.layout().pack.iter().collect();
    secrets.iter().for_each(|secret| secret.reorder(&mut order));
    let pack = shuffles.last()?;
    let is_sound = (secrets.iter().zip(&shuffles))
        .all(|(it, shuffle)| it.public_keys() == shuffle.keys)
        && (order.iter().enumerate()).all(|(at, &card)| pack.open(at, secrets, &[]) == Some(card));
    is_sound.then_some(order)
}

fn false_shuffler(frame: &Frame, round: &Round, secrets: &[PackSecret]) -> Keeper {
    let (pack, shuffles) = (frame.options.layout().pack, round.shuffles());
    let is_false = |&at: &usize| secrets[at].shuffle(pack, &shuffles[..at]) != *shuffles[at];
    (0..shuffles.len().min(secrets.len()))
        .find(is_false)
        .unwrap_or(0)
}

fn false_sharer(round: &Round, secrets: &[PackSecret]) -> Option<Keeper> {
    let pack = *round.shuffles().last()?;
    (0..secrets.len()).find(|&keeper| {
        round.deeds(keeper).any(|deed| {
            matches!(deed, Deed::Shares(places, points) if secrets[keeper].shares(pack, &places.0) != *points)
        })
    })
}

fn played(
    frame: &Frame,
    order: &[Card],
    mut actions: impl Iterator<Item = Action>,
) -> Option<GameDeal> {
    let hand = |seat| order[frame.hand(seat)].iter().copied().collect();
    let hands: Vec<CardSet> = frame.seats().map(hand).collect();
    let setup = Setup::new(frame.options, frame.dealer, &hands, &order[frame.talon()]).ok()?;
    let mut deal = GameDeal::new(setup, Some(frame.standing));
    actions.try_for_each(|action| deal.apply(action)).ok()?;
    Some(deal)
}
