use yew::prelude::*;

use crate::web::platform::{place, route::Route};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub to: Route,
}

/// Stands for another address, and leaves nothing for Back to return to.
#[component]
pub fn Redirect(props: &Props) -> Html {
    use_effect_with(props.to.clone(), |to| place::replace(&to.href()));
    Html::default()
}
