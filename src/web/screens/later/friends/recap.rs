//! A game that has ended: the verdict on its pack, and the way to review each deal.

use yew::prelude::*;

use crate::{
    friends::Verdict,
    store::{GameId, SavedGame},
    text::{self, t},
    web::{
        platform::{self, history},
        ui::{
            line,
            records::{deal_links, score_line},
        },
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameId,
    pub verdict: Verdict,
    #[prop_or_default]
    pub has_score: bool,
}

#[component]
pub fn Recap(
    &Props {
        game,
        verdict,
        has_score,
    }: &Props,
) -> Html {
    let saved = use_state(|| None::<SavedGame>);
    use_effect_with((game, saved.setter()), |(game, saved)| {
        let (game, saved) = (*game, saved.clone());
        let finding = platform::spawn(async move { saved.set(history::game(game).await) });
        move || drop(finding)
    });
    html! {
        <div class="recap past">
            <p class={classes!("verdict-line", verdict.is_suspect().then_some("trouble-line"))}
                data-verdict={verdict.id()}>
                { text::of("pack-check", verdict.id()) }
            </p>
            if let Some(saved) = &*saved {
                { has_score.then(|| line("", score_line(saved))) }
                { line("fine", t!("review-any-deal")) }
                { deal_links(saved) }
            }
        </div>
    }
}
