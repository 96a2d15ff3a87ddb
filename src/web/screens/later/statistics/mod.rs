//! The player's rating, their results by game and level, and the fairness of their cards.

mod rating;

use gloo::utils::window;
use yew::prelude::*;

use crate::{
    cards::Rank,
    coach::{Fairness, Grades, Luck, Statistics, Totals},
    play::Level,
    rules::{Options, Variant},
    store::{GameId, GameKind, Link, SavedGame},
    text::{self, t},
    web::{
        platform::{self, Task, grader, history::Catalogue, place, route::Route, storage},
        ui::{
            all, block,
            chart::{Chart, Mark, points_range},
            choices, ledger, line,
            records::{game_date, records},
            row, section, status, titled,
        },
    },
};

/// The most points on a chart over time.
const RUNS: usize = 20;
/// How many of the latest seeds are shown.
const SEEDS: usize = 5;

#[derive(Default)]
pub struct Counted {
    /// Of the games against bots.
    statistics: Statistics,
    with_friends: Statistics,
    /// The link that deals each finished game again, oldest first.
    seeds: Vec<(GameId, Link)>,
    /// The game last played, and whether that was with friends.
    latest: Option<(Variant, bool)>,
}

/// It also drops the grades that the stored games no longer bear out.
async fn count() -> Option<Box<Counted>> {
    let mut counted = Box::<Counted>::default();
    let catalogue = Some(Catalogue::new().await).filter(|catalogue| catalogue.is_whole)?;
    grader::keep_only(&catalogue.ids);
    // Trying each game on a copy spares reading the stored grades for every one.
    let mut grades = storage::document::<Grades>();
    let mut add = |saved: SavedGame| {
        if grades.follow(&saved) {
            grader::follow(&saved);
        }
        match saved.kind {
            GameKind::Friends => counted.with_friends.add(&saved),
            _ => counted.statistics.add(&saved),
        }
        if saved.game.standing().played > 0 {
            counted.latest = Some((saved.variant(), saved.kind == GameKind::Friends));
        }
        if !saved.is_single_deal()
            && saved.is_finished()
            && saved.game.arrangement().is_none()
            && let Some(seed) = saved.game.seed().number()
        {
            let link = Link {
                options: saved.game.options(),
                seed: Some(seed),
                level: None,
                pace: None,
            };
            counted.seeds.push((saved.id, link));
        }
    };
    catalogue.for_each(&mut add).await.ok()?;
    Some(counted)
}

pub enum Message {
    Counted(Option<Box<Counted>>),
    Game(usize),
    /// The index among the levels, after the choice of them all and before friends.
    Level(usize),
}

pub struct StatisticsScreen {
    counted: Option<Box<Counted>>,
    counting: Option<Task>,
    game: Variant,
    level: Option<Level>,
    is_with_friends: bool,
    /// Where to scroll once the page is as long as it was.
    scroll: Option<f64>,
}

/// The game and the level that were chosen in this entry of the browser's history.
fn chosen() -> Option<(Variant, Option<Level>, bool)> {
    place::recall()
}

impl Component for StatisticsScreen {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<StatisticsScreen>) -> StatisticsScreen {
        let link = context.link().clone();
        let counting = Some(platform::spawn(async move {
            link.send_message(Message::Counted(count().await))
        }));
        StatisticsScreen {
            counted: None,
            counting,
            game: Variant::Tressette,
            level: None,
            is_with_friends: false,
            scroll: Some(place::scroll()).filter(|&scroll| scroll > 0.0),
        }
    }

    fn rendered(&mut self, _: &Context<StatisticsScreen>, _: bool) {
        if let Some(scroll) = self.scroll.take_if(|_| self.counted.is_some()) {
            window().scroll_to_with_x_and_y(0.0, scroll);
        }
    }

    fn update(&mut self, _: &Context<StatisticsScreen>, message: Message) -> bool {
        match message {
            Message::Counted(counted) => {
                let latest = counted.as_ref().and_then(|counted| counted.latest);
                let (game, is_with_friends) = latest.unwrap_or((self.game, false));
                (self.game, self.level, self.is_with_friends) =
                    chosen().unwrap_or((game, None, is_with_friends));
                self.counted = counted;
                self.counting = None;
            }
            Message::Game(index) => self.game = Variant::ALL[index],
            Message::Level(index) => {
                self.level = index
                    .checked_sub(1)
                    .and_then(|it| Level::ALL.get(it).copied());
                self.is_with_friends = index > Level::ALL.len();
            }
        }
        place::keep(&(self.game, self.level, self.is_with_friends));
        true
    }

    fn view(&self, context: &Context<StatisticsScreen>) -> Html {
        let Some(counted) = &self.counted else {
            let news = if self.counting.is_some() {
                t!("loading")
            } else {
                t!("history-unreadable")
            };
            return records(&Route::Statistics, vec![status("fine", news)]);
        };
        let named = |family, id: &str| (id.to_owned(), text::of(family, id));
        let games = Variant::ALL.map(|game| named("game", game.id())).into();
        let mut levels = vec![("all".to_owned(), t!("all-levels"))];
        levels.extend(Level::ALL.map(|level| named("level", level.id())));
        let link = context.link();
        levels.push(("friends".to_owned(), t!("friends")));
        let (statistics, level) = match self.is_with_friends {
            true => (&counted.with_friends, levels.len() - 1),
            false => (
                &counted.statistics,
                self.level.map_or(0, |level| level as usize + 1),
            ),
        };
        let game = Variant::ALL.iter().position(|&game| game == self.game);
        let mut filters = vec![
            choices(
                "game",
                t!("which-game"),
                String::new(),
                games,
                game,
                link.callback(Message::Game),
            ),
            choices(
                "level",
                t!("level"),
                String::new(),
                levels,
                Some(level),
                link.callback(Message::Level),
            ),
        ];
        records(
            &Route::Statistics,
            vec![
                block("leaf", filters.drain(..1).collect()),
                html! { <rating::Standing game={self.game} /> },
                block("leaf", filters),
                self.results(statistics),
                fairness(counted),
            ],
        )
    }
}

impl StatisticsScreen {
    fn results(&self, statistics: &Statistics) -> Html {
        let totals = statistics.totals(self.game, self.level);
        let options = Options::new(self.game);
        if totals.deals == 0 {
            return line("fine", t!("statistics-empty"));
        }
        let average = |value: Option<f32>| value.map_or_else(|| "–".to_owned(), text::decimal);
        let a_deal = t!("points-a-deal", scale = text::scale(&options));
        let figures = vec![
            titled(
                t!("count-of", count = totals.won, all = totals.finished),
                t!("games-won"),
            ),
            titled(
                t!(
                    "count-of",
                    count = totals.won_assisted,
                    all = totals.assisted
                ),
                t!("games-won-assisted"),
            ),
            titled(totals.deals.to_string(), t!("deals-played")),
            titled(average(totals.points_a_deal()), a_deal.clone()),
            titled(
                format!("{} – {}", totals.sweeps_made, totals.sweeps_suffered),
                t!("sweeps-both-ways"),
            ),
            titled(average(totals.lost_a_deal()), t!("lost-a-deal")),
        ];
        let trend = |title: String,
                     range,
                     matters: fn(&Totals) -> bool,
                     value: fn(&Totals) -> Option<f32>| {
            let runs = statistics.trend(self.game, self.level, RUNS, matters);
            let (Some(first), Some(last)) = (runs.first(), runs.last()) else {
                return Html::default();
            };
            let dates = block(
                "dates",
                vec![line("", game_date(first.0)), line("", game_date(last.0))],
            );
            let marks = runs.iter().enumerate().map(|(at, (id, totals))| Mark {
                at,
                value: value(totals).unwrap_or(0.0),
                missed: None,
                name: game_date(*id),
            });
            let chart = Chart {
                title: title.clone(),
                places: runs.len(),
                range,
                marks: marks.collect(),
                cursor: None,
            };
            section(title, all(vec![chart.draw(Html::default()), dates]))
        };
        let wins = |totals: &Totals| Some(100.0 * totals.won as f32 / totals.finished as f32);
        all(vec![
            block("figures", figures),
            trend(t!("win-rate"), (0, 100), |totals| totals.finished > 0, wins),
            trend(
                a_deal,
                points_range(&options),
                |totals| totals.deals > 0,
                Totals::points_a_deal,
            ),
            trend(
                t!("lost-a-deal"),
                (0, 1),
                |totals| totals.reviewed > 0,
                Totals::lost_a_deal,
            ),
            line(
                "fine",
                t!(
                    "statistics-reviewed",
                    count = totals.reviewed,
                    all = totals.deals
                ),
            ),
        ])
    }
}

fn fairness(
    Counted {
        statistics, seeds, ..
    }: &Counted,
) -> Html {
    let fairness = &statistics.fairness;
    let mut parts = vec![line("", t!("fairness-about"))];
    if fairness.hands > 0 {
        let figures = |class, name: String, luck: &Luck| {
            let chance = format!(
                "{} ± {}",
                text::decimal(luck.expected as f32),
                text::decimal(luck.spread() as f32)
            );
            row(class, name.into(), vec![luck.dealt.to_string(), chance])
        };
        let name = |rank: Rank| t!("fairness-rank", rank = format!("r{}", rank.letter()));
        let ranks = Fairness::RANKS.into_iter().zip(&fairness.ranks);
        let mut rows: Vec<Html> = ranks
            .map(|(rank, luck)| figures("", name(rank), luck))
            .collect();
        rows.push(figures("sum", t!("total"), &fairness.together));
        parts.push(block(
            "luck",
            vec![ledger(
                t!("fairness"),
                vec![t!("fairness-dealt"), t!("fairness-chance")],
                rows,
            )],
        ));
        parts.push(line(
            "",
            if fairness.together.is_ordinary() {
                t!("fairness-ordinary")
            } else {
                t!("fairness-unusual")
            },
        ));
        parts.push(line(
            "fine",
            t!(
                "fairness-hands",
                count = fairness.hands,
                skipped = fairness.skipped
            ),
        ));
    }
    parts.extend((!seeds.is_empty()).then(|| line("", t!("fairness-seeds"))));
    parts.extend(seeds.iter().rev().take(SEEDS).map(|(id, link)| {
        let seed = t!("seed-is", seed = link.seed.unwrap_or(0).to_string());
        let about = format!(
            "{} · {}",
            text::of("game", link.options.variant()),
            game_date(*id)
        );
        html! { <a class="entry" href={link.to_string()}>{ titled(seed, about) }</a> }
    }));
    section(t!("fairness"), all(parts))
}
