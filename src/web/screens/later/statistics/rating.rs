//! The player's rating in one game, and the two habits that cost them most.

use yew::prelude::*;

use crate::{
    coach::{DealKey, Grades, Habit, Rating, Slip},
    play::Level,
    rules::Variant,
    text::{self, t},
    web::{
        platform::{
            self, grader,
            history::{BATCH, Catalogue},
            route::Route,
            storage, tables,
        },
        ui::{
            Icon, all, block,
            chart::{Chart, Mark},
            line, link,
            records::game_date,
            section, status, titled,
        },
    },
};

/// How many of the latest games are looked through for deals that have no grade.
const SEARCHED: usize = 8 * BATCH;
const HABITS: usize = 2;
const EXAMPLES: usize = 3;
/// The ratings at the two ends of the scale.
const ENDS: (i32, i32) = (700, 2100);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Variant,
}

async fn catch_up(game: Variant, on_graded: &dyn Fn()) {
    let catalogue = Catalogue::new().await;
    for ids in catalogue.ids.rchunks(BATCH).take(SEARCHED / BATCH) {
        let games = catalogue.games(ids).await.unwrap_or_default();
        for saved in games.iter().rev().filter(|saved| saved.variant() == game) {
            grader::grade(saved, on_graded).await;
        }
    }
}

#[component]
pub fn Standing(&Props { game }: &Props) -> Html {
    let redraw = use_force_update();
    let caught_up = use_state(|| None);
    storage::use_changes();
    use_effect_with((game, caught_up.setter()), move |(game, caught_up)| {
        let game = *game;
        let caught_up = caught_up.clone();
        let task = platform::spawn(async move {
            catch_up(game, &|| redraw.force_update()).await;
            caught_up.set(Some(game));
        });
        move || drop(task)
    });
    let mut grades = storage::document::<Grades>();
    // Another tab may be playing on.
    for saved in tables::all() {
        grades.follow(&saved);
    }
    let mut history = grades.history(game);
    let wanted = (history.last()).map_or(Rating::FEWEST_DEALS, |(_, it)| it.deals_wanted());
    history.retain(|(_, rating)| rating.deals_wanted() == 0);
    let is_grading = *caught_up != Some(game);
    let news = match history.last() {
        _ if is_grading => t!("rating-grading"),
        Some((_, rating)) => t!("rating-deals", count = rating.deals),
        None => t!("rating-wanted", count = wanted),
    };
    let marks = history.iter().enumerate().map(|(at, (id, rating))| Mark {
        at,
        value: rating.value as f32,
        missed: None,
        name: game_date(*id),
    });
    let chart = Chart {
        title: t!("rating-over-time"),
        places: history.len(),
        range: (1000, 2000),
        marks: marks.collect(),
        cursor: None,
    };
    let content = html! {
        <div class="column" data-grading={is_grading.to_string()}>
            { history.last().map(|&(_, rating)| scale(game, rating)) }
            { status("fine", news) }
            if let [(first, _), .., (last, _)] = history[..] {
                { chart.draw(Html::default()) }
                { block("dates", vec![line("", game_date(first)), line("", game_date(last))]) }
            }
            { line("fine", t!("rating-about")) }
        </div>
    };
    let habits = grades.habits(game).into_iter().take(HABITS);
    html! {
        <>
            { section(t!("rating"), content) }
            { for habits.map(|(kind, slips)| habit(game, kind, &slips)) }
        </>
    }
}

/// The rating and its margin, on a line with the four levels.
fn scale(game: Variant, Rating { value, margin, .. }: Rating) -> Html {
    let along = |rating: i32| 100 * (rating.clamp(ENDS.0, ENDS.1) - ENDS.0) / (ENDS.1 - ENDS.0);
    let from = along(value - margin);
    let to = along(value + margin);
    let level = |level: Level| {
        let rating = Rating::of_level(game, level);
        let at = along(rating);
        let name = text::of("level", level);
        html! {
            <li style={format!("--at:{at}%")} class={(at > 50).then_some("high")}>
                <span>{ name }{ " " }<b>{ rating }</b></span>
            </li>
        }
    };
    html! {
        <>
            <p class="rating" data-rating={value.to_string()}>
                <b>{ value }</b>{ format!(" ± {margin}") }
            </p>
            <div class="scale">
                <i style={format!("--from:{from}%;--to:{to}%;--at:{}%", along(value))} />
                <ol>{ for Level::ALL.map(level) }</ol>
            </div>
        </>
    }
}

fn habit(game: Variant, habit: Habit, slips: &[(DealKey, Slip)]) -> Html {
    let points = |cost: f32| text::roughly(cost / 100.0);
    let example = |&(DealKey { game: id, deal, .. }, Slip { at, cost, .. }): &(DealKey, Slip)| {
        let review = Route::Review {
            id: id.to_string(),
            deal,
        }
        .href();
        html! {
            <div class="costly">
                <a class="look" href={format!("{review}?at={at}")}>
                    { titled(game_date(id), t!("cost", points = points(cost.into()))) }
                </a>
                <a class="button" href={format!("{review}?retry={at}")}>{ t!("practise") }</a>
            </div>
        }
    };
    let total = slips.iter().map(|(_, slip)| f32::from(slip.cost)).sum();
    let lesson = habit.lesson(game).map(|topic| Route::lesson(topic).href());
    let lesson = lesson.map(|href| link(href, "button", Icon::CAP, t!("take-lesson")));
    let mut parts = vec![
        line(
            "answer",
            t!("habit-cost", count = slips.len(), points = points(total)),
        ),
        line("", text::of("habit-about", habit.id())),
    ];
    parts.extend(slips.iter().take(EXAMPLES).map(example).chain(lesson));
    let heading = t!("work-on", habit = text::of("habit", habit.id()));
    html! { <div data-habit={habit.id()}>{ section(heading, all(parts)) }</div> }
}
