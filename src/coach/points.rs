//! The one scale on which the coach states results, and how the bots' utility converts to it.

use strum::IntoStaticStr;

use crate::{
    bots::{search::Estimate, utility},
    cards::{Card, Seat},
    rules::{Choice, Deal, Goal, Options, Outcome, Setting, Sides, Table, View},
};

/// The least loss, in card points, that is called a mistake: about one figure.
const MISTAKE: f32 = 0.3;
/// A loss within this many standard errors of nothing is noise.
const NOISE: f32 = 2.0;

/// What the coach's points are in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Scale {
    /// The side's card points, without declarations.
    Taken,
    /// What the seat wins, or pays if negative.
    Paid,
    /// The points charged to the seat, out of 11. Fewer are better.
    Charged,
}

impl Scale {
    pub fn of(options: &Options) -> Scale {
        match (options.goal(), options.layout().sides) {
            (Goal::Avoid(_), _) => Scale::Charged,
            (_, Sides::Soloist | Sides::Called) => Scale::Paid,
            (_, Sides::Partners | Sides::Alone) => Scale::Taken,
        }
    }

    /// 1 where more points are better, and -1 where fewer are.
    pub const fn sign(self) -> i32 {
        if matches!(self, Scale::Charged) {
            -1
        } else {
            1
        }
    }
}

/// What `seat` made of a finished deal, on the game's [`Scale`].
pub fn points(options: &Options, outcome: &Outcome, seat: Seat) -> i32 {
    let tally = outcome.tally(seat);
    if Scale::of(options) == Scale::Taken {
        tally.points.into()
    } else {
        outcome.score(seat)
    }
}

/// The figure that a deal's result shows for `seat`: what it adds to the score, declarations
/// included, or its card points where only deals won are scored.
pub fn score(options: &Options, outcome: &Outcome, seat: Seat) -> i32 {
    match options.goal() {
        Goal::Wins(_) => outcome.tally(seat).points.into(),
        _ => outcome.score(seat),
    }
}

/// The view with nothing at stake but the deal's points: no game score, early end or declaration to
/// come.
pub fn for_points(view: &View) -> View {
    let mut view = *view;
    let table = &mut view.table;
    let declarations = match table.options.get(Setting::Declarations) {
        _ if !table.have_all_declared() => Choice::Off,
        Choice::AlsoDrawn => Choice::BeforePlay,
        choice => choice,
    };
    table.options = table
        .options
        .with(Setting::CallingOut, Choice::Off)
        .with(Setting::Declarations, declarations);
    table.standing = None;
    view
}

/// The real cards, with the stakes of [`for_points`].
pub(super) fn deal_for_points(deal: &Deal) -> Deal {
    let out: Vec<Card> = deal
        .talon()
        .iter()
        .copied()
        .chain(deal.discards().0.into_iter().flatten())
        .collect();
    for_points(&deal.turn_view()).imagine(deal.hands(), &out)
}

/// The points that a `utility` found [`for_points`] stands for.
pub(super) fn expected_points(view: &View, utility: f32) -> f32 {
    let table = &view.table;
    let all = f32::from(table.options.deal_points());
    let declared = |seat| f32::from(table.side_declared(seat));
    match Scale::of(&table.options) {
        Scale::Paid => utility * utility::point(table),
        Scale::Charged => (all / table.layout.seats as f32 - utility).clamp(0.0, all),
        Scale::Taken if matches!(table.options.goal(), Goal::Wins(_)) => {
            let even = all / table.layout.teams().count() as f32;
            (even + utility * utility::point(table)).clamp(0.0, all)
        }
        Scale::Taken => (utility
            + (all - declared(view.seat) + declared(table.next(view.seat))) / 2.0)
            .clamp(0.0, all),
    }
}

/// The utility to `seat` of one card point, or of its like at these stakes. A soloist is paid twice
/// over.
pub(super) fn card_point(table: &Table, seat: Seat) -> f32 {
    let has_defenders =
        table.layout.sides.are_bid_for() && table.soloist().is_none_or(|soloist| soloist == seat);
    utility::swing(table) / if has_defenders { 1.0 } else { 2.0 }
}

/// What one card point comes to on the game's [`Scale`].
pub fn card_point_on_scale(table: &Table, seat: Seat) -> f32 {
    card_point(table, seat) * utility::point(table)
}

/// Whether it is more than noise and more than a trifle, where a card point comes to `point`.
pub(super) fn is_clear_lead(lead: Estimate, point: f32) -> bool {
    lead.mean >= MISTAKE * point && lead.mean > NOISE * lead.error
}
