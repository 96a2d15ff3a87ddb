//! Every game, by how many are playing.

use yew::prelude::*;

use crate::{
    cards::MAX_SEATS,
    rules::{Options, Setting, Variant},
    text::{self, t},
    web::{
        platform::{place::use_kept, route::Route, seating::Seating, settings::use_settings},
        ui::{
            Button, Icon, cards, choices, entry, page,
            start::{NewGame, use_start},
        },
    },
};

const FEWEST: usize = 2;

/// The game's table as it was last set, for so many players if it can be.
fn seating(game: Variant, players: usize) -> Option<Seating> {
    let mut seating = Seating::last(game);
    let sizes = game.settings().iter().filter(|it| it.0 == Setting::Players);
    let sizes = sizes.flat_map(|it| it.1.iter());
    let resized = sizes.map(|&size| seating.options.with(Setting::Players, size));
    let fits = |options: &Options| options.layout().seats == players;
    seating.options = resized.chain([seating.options]).find(fits)?;
    seating.fit();
    Some(seating)
}

#[component]
pub fn GamesScreen() -> Html {
    use_settings();
    let (start, question) = use_start();
    let (players, choose) = use_kept(|| 4_usize);
    let (first, others): (Vec<_>, Vec<_>) = Variant::ALL
        .into_iter()
        .partition(|game| game.profile().is_prominent);
    let first = first.into_iter().map(Seating::last);
    let others = others.into_iter().filter_map(|it| seating(it, players));
    let counts = (FEWEST..=MAX_SEATS).map(|count| (count.to_string(), count.to_string()));
    let rules = Route::Rules {
        game: Variant::Tressette,
    };
    let content = html! {
        <>
            <ul class="games">{ for first.map(|it| tile(it, &start)) }</ul>
            { choices("playing", t!("how-many"), String::new(), counts.collect(),
                players.checked_sub(FEWEST), choose.reform(|index| index + FEWEST)) }
            <ul class="games">{ for others.map(|it| tile(it, &start)) }</ul>
            { entry(rules.href(), "", Icon::BOOK, t!("rules"), t!("rules-pitch")) }
            { question }
        </>
    };
    page(t!("games"), content)
}

fn tile(seating: Seating, start: &Callback<NewGame>) -> Html {
    let game = seating.options.variant();
    let name = text::of("game", game);
    let content = html! {
        <>
            { cards::emblem(game.profile().emblem) }
            <span><b>{ &name }</b>{ " " }<small>{ text::of("pitch", game) }</small></span>
        </>
    };
    let options = t!("options-for", game = name);
    let start = start.reform(move |_| NewGame::of(seating.clone()));
    html! {
        <li key={game.id()} data-game={game.id()}>
            { Button::new("start", "tile").show(content, start) }
            <a class="tool" href={Route::Options { game }.href()} title={options.clone()}
                aria-label={options}>
                { Icon::SLIDERS.draw() }
            </a>
        </li>
    }
}
