//! The par under a daily deal's result. Its code comes with the second file.

use yew::prelude::*;

use crate::{play::Day, rules::Variant, web::platform::later};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub day: Day,
    pub game: Variant,
    pub made: i32,
}

#[component]
pub fn LaterPar(&Props { day, game, made }: &Props) -> Html {
    later::use_arrival();
    use_effect_with((), |()| later::fetch());
    later::entries().map_or_else(Html::default, |it| (it.par)(day, game, made))
}
