//! A finished deal: its arithmetic, the score, and every card.

use yew::prelude::*;

use super::scores::{self, ledger, row};
use crate::{
    cards::{CardSet, LAST_TRICK_THIRDS, Suit},
    record::DealRecord,
    rules::{End, Game, Goal, Outcome, Sides, Sweep, Tally},
    stage::Cast,
    store::SavedGame,
    text::{self, t},
    web::ui::{CopyButton, cards},
};

/// The result of the current deal, above `actions`.
pub fn result(saved: &SavedGame, cast: &Cast, actions: Html) -> Html {
    let game = &saved.game;
    let Some(outcome) = game.deal().outcome() else { return Html::default() };
    let won = game.ending().zip(cast.you()).is_some_and(|(ending, you)| ending.winners[you]);
    html! {
        <section class={classes!("result", won.then_some("won"))} aria-labelledby="headline">
            <div class="column" role="group" aria-label={t!("result")} tabindex="0">
                <h2 id="headline">{ headline(game, cast) }</h2>
                { for remark(game, &outcome).map(|remark| html! { <p class="remark">{ remark }</p> }) }
                { arithmetic(game, &outcome, cast) }
                if game.table().layout.sides == Sides::Soloist {
                    { payments(game, &outcome, cast) }
                }
                if game.ending().is_some() {
                    <h3>{ t!("series") }</h3>
                    { scores::series(saved, &saved.series_now(), cast) }
                }
                <p class="fine">{ text::of("counting", saved.variant()) }</p>
                <AllHands game={game.clone()} cast={cast.clone()} />
            </div>
            <footer>{ actions }</footer>
        </section>
    }
}

/// Who won the game, or else how the deal went.
pub fn headline(game: &Game, cast: &Cast) -> String {
    let (table, Some(outcome)) = (game.table(), game.deal().outcome()) else { return String::new() };
    if let Some(ending) = game.ending() {
        let count = ending.winners.0.iter().filter(|&&won| won).count();
        let yours = cast.you().is_some_and(|you| ending.winners[you]);
        return match yours && (count == 1 || table.layout.sides == Sides::Partners) {
            true => t!("game-won", count = count),
            false => t!("game-won-by", names = cast.names(ending.winners), count = count),
        };
    }
    match (table.soloist(), sides(&outcome, cast).as_slice()) {
        (Some(soloist), _) if outcome.tally(soloist).score > 0 => cast.about(soloist, "soloist-wins", &[]),
        (Some(soloist), _) => cast.about(soloist, "soloist-loses", &[]),
        (None, [first, second]) => {
            let name = |side: &Tally| cast.team_name(&table.layout, side.seat());
            format!("{} {} – {} {}", name(first), first.score, second.score, name(second))
        }
        (None, [yours, ..]) if cast.you().is_some() => t!("you-are-charged", count = yours.score),
        (None, _) => t!("deal-number", number = game.standing().played),
    }
}

fn remark(game: &Game, outcome: &Outcome) -> Option<String> {
    let called_out = (outcome.end == End::CalledOut).then(|| t!("called-out"));
    outcome
        .sweep
        .map(|sweep| format!("{}! {}", text::of("sweep", sweep.kind.word()), worth(game, sweep)))
        .or(called_out)
}

/// What a sweep is, and what it does to the score.
fn worth(game: &Game, Sweep { kind, .. }: Sweep) -> String {
    let what = text::of("sweep-about", kind.word());
    match game.options().goal() {
        Goal::Reach(_) => t!("sweep-games", what = what, count = kind.multiplier()),
        Goal::Deals(_) => t!("sweep-stake", what = what, count = kind.multiplier()),
        Goal::Avoid(_) => t!("sweep-charged"),
    }
}

/// A sweep's moment of theatre.
pub fn fanfare(game: &Game, sweep: Sweep, cast: &Cast) -> Html {
    let by = game.deal().outcome().and_then(|outcome| outcome.sides.get(sweep.side).copied());
    let confetti = Suit::ALL.into_iter().cycle().zip(0..20).map(|(suit, at)| {
        html! { <i style={format!("--at:{at};--far:{}", at * 7 % 5)}>{ cards::suit(suit) }</i> }
    });
    html! {
        <div class="fanfare" data-sweep={sweep.kind.word()} aria-hidden="true">
            { for confetti }
            <b>{ text::of("sweep", sweep.kind.word()) }{ "!" }</b>
            <span>{ by.map(|side| cast.names(side.members)) }</span>
            <small>{ worth(game, sweep) }</small>
        </div>
    }
}

/// The deal's sides, the human's first.
fn sides(outcome: &Outcome, cast: &Cast) -> Vec<Tally> {
    let mut sides = outcome.sides.to_vec();
    let yours = cast.you().and_then(|you| sides.iter().position(|side| side.members[you]));
    sides.rotate_left(yours.unwrap_or(0));
    sides
}

fn arithmetic(game: &Game, outcome: &Outcome, cast: &Cast) -> Html {
    let (table, sides) = (game.table(), sides(outcome, cast));
    let fixed_teams = table.layout.sides != Sides::Soloist;
    let mut rows = Vec::new();
    let mut line = |class, label: String, hint: String, value: &dyn Fn(&Tally) -> i32| {
        let heading = html! { <>{ label }{ " " }<small>{ hint }</small></> };
        rows.push(row(class, heading, sides.iter().map(|side| text::number(value(side))).collect()));
    };
    let any = |test: fn(&Tally) -> bool| sides.iter().any(test);
    let plain = String::new;
    line("", t!("sum-aces"), t!("sum-aces-hint"), &|side| (side.cards & CardSet::ACES).thirds().into());
    line("", t!("sum-figures"), t!("sum-figures-hint"), &|side| (side.cards & CardSet::FIGURES).thirds().into());
    line("", t!("sum-last-trick"), plain(), &|side| i32::from(side.last_trick) * i32::from(LAST_TRICK_THIRDS));
    if any(|side| !side.aside.is_empty()) {
        line("", t!("sum-aside"), t!("sum-aside-hint"), &|side| side.aside.thirds().into());
    }
    line("sum", t!("sum-thirds"), plain(), &|side| side.thirds.into());
    if any(|side| side.points != side.thirds) {
        line("sum", t!("sum-points"), t!("sum-points-hint"), &|side| side.points.into());
    }
    if any(|side| side.declared > 0) {
        line("", t!("sum-declared"), plain(), &|side| side.declared.into());
    }
    if fixed_teams && any(|side| side.score != i32::from(side.points)) {
        line("sum", t!("sum-deal"), plain(), &|side| side.score);
    }
    if fixed_teams {
        let goal = text::goal(table.options.goal(), game.standing().played);
        line("total", t!("total"), goal, &|side| game.standing().scores[side.seat()]);
    }
    let name =
        |side: &Tally| if fixed_teams { cast.team_name(&table.layout, side.seat()) } else { cast.names(side.members) };
    ledger(t!("result"), sides.iter().map(name).collect(), rows)
}

fn payments(game: &Game, outcome: &Outcome, cast: &Cast) -> Html {
    let (table, standing) = (game.table(), game.standing());
    let seats = cast.teams(&table.layout);
    let stake = table
        .contract
        .zip(outcome.stake)
        .map(|(contract, stake)| t!("with-stake", meaning = text::of("word", contract.bid.word()), stake = stake));
    let paid = seats.iter().map(|&seat| outcome.scores()[seat]);
    let paid = paid.map(|gain| if gain > 0 { format!("+{gain}") } else { text::number(gain) }).collect();
    let totals = seats.iter().map(|&seat| text::number(standing.scores[seat])).collect();
    let goal = text::goal(table.options.goal(), standing.played);
    let rows = vec![
        row("", html! { <>{ t!("sum-payment") }{ " " }<small>{ stake }</small></> }, paid),
        row("total", html! { <>{ t!("total") }{ " " }<small>{ goal }</small></> }, totals),
    ];
    ledger(t!("sum-payment"), seats.iter().map(|&seat| cast.name(seat)).collect(), rows)
}

#[derive(PartialEq, Properties)]
struct AllHandsProps {
    game: Game,
    cast: Cast,
}

/// Its forty cards are drawn only once they are asked for.
#[component]
fn AllHands(AllHandsProps { game, cast }: &AllHandsProps) -> Html {
    let asked = use_state(|| false);
    html! {
        <details>
            <summary data-action="all-hands" onclick={let asked = asked.clone(); move |_| asked.set(true)}>
                { t!("all-hands") }
            </summary>
            // An Option would change the count of children, and Yew would replace the summary in mid-click.
            if *asked { { all_hands(game, cast) } }
        </details>
    }
}

/// The cards as they were dealt, and the seed that dealt them.
fn all_hands(game: &Game, cast: &Cast) -> Html {
    let (setup, table) = (game.current().setup, game.table());
    let shown =
        |name: String, cards: Html| html! { <figure class="dealt"><figcaption>{ name }</figcaption>{ cards }</figure> };
    let set = |name, cards: CardSet| (!cards.is_empty()).then(|| shown(name, cards::row(cards, CardSet::EMPTY)));
    let hands = table.seats().zip(setup.hands()).filter_map(|(seat, &hand)| set(cast.name(seat), hand));
    let (widow, stock) = setup.talon().split_at(table.layout.widow);
    let stock = stock
        .chunks(table.layout.hand)
        .map(|part| shown(t!("stock"), cards::spread(part.iter().map(|&card| cards::face(card, None)))));
    html! {
        <>
            { for hands }
            { set(t!("widow"), widow.iter().copied().collect()) }
            { set(t!("aside"), game.deal().aside()) }
            { for stock }
            <p class="fine" data-seed={game.seed().to_string()}>
                { t!("seed", seed = game.seed().to_string(), shuffle = game.deals().count()) }
            </p>
            <CopyButton action="copy-deal" label={t!("copy-deal")}
                text={serde_json::to_string(&DealRecord::of(game.current())).unwrap_or_default()} />
        </>
    }
}
