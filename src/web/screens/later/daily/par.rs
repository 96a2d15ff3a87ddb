//! A daily deal's result beside its par.

use yew::prelude::*;

use crate::{
    coach::{Par, Pars},
    play::{Day, Level},
    rules::Variant,
    text::{self, t},
    web::{
        platform::{self, storage, worker::ask},
        ui::{line, status},
    },
    worker::PlayDaily,
};

async fn work_out(day: Day, variant: Variant) -> Option<Par> {
    let mut par = Par(Default::default());
    for level in Level::ALL {
        let job = PlayDaily {
            day: day.0,
            variant,
            level,
        };
        par.0[level as usize] = ask(&job).await.ok()?;
    }
    let mut pars: Pars = storage::document();
    pars.add(day, variant, par);
    storage::save_document(&pars);
    Some(par)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub day: Day,
    pub game: Variant,
    /// The player's score.
    pub made: i32,
    /// Told when the par has been worked out and stored.
    #[prop_or_default]
    pub on_known: Callback<()>,
}

#[component]
pub fn ParLine(props: &Props) -> Html {
    let &Props {
        day, game, made, ..
    } = props;
    let answer = use_state(|| None);
    let stored = storage::document::<Pars>().get(day, game);
    let set = answer.setter();
    let on_known = props.on_known.clone();
    use_effect_with((day, game), move |&(day, game)| {
        let work = async move {
            set.set(Some(work_out(day, game).await));
            on_known.emit(());
        };
        let task = stored.is_none().then(|| platform::spawn(work));
        move || drop(task)
    });
    let par = match stored.map(Some).or(*answer) {
        None => return status("fine", t!("par-playing")),
        Some(None) => return status("fine", t!("coach-failed")),
        Some(Some(par)) => par,
    };
    let figure = |name: String, points: i32, class: Option<&'static str>| {
        html! { <li {class}><b>{ text::number(points) }</b>{ " " }<small>{ name }</small></li> }
    };
    let level = |level: Level| figure(text::of("level", level), par.0[level as usize], None);
    html! {
        <div class="par" data-par={par.figure().to_string()} data-made={made.to_string()}>
            { line("answer", text::beside_par(made, par, game)) }
            <ul>{ figure(t!("you"), made, Some("own")) }{ for Level::ALL.map(level) }</ul>
        </div>
    }
}

pub fn par(day: Day, game: Variant, made: i32) -> Html {
    html! { <ParLine key={format!("{} {game}", day.0)} {day} {game} {made} /> }
}
