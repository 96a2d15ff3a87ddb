//! Tables of figures.

use yew::prelude::*;

/// A row of a table of figures.
pub fn row(class: &'static str, heading: Html, cells: Vec<String>) -> Html {
    let cells = cells.into_iter().map(|cell| html! { <td>{ cell }</td> });
    html! { <tr {class}><th scope="row">{ heading }</th>{ for cells }</tr> }
}

/// A table of figures with a column for each name. Long names give way, never figures.
pub fn ledger(corner: String, names: Vec<String>, rows: Vec<Html>) -> Html {
    let words = names.iter().flat_map(|name| name.split_whitespace());
    let letters = words.map(|word| word.chars().count()).max().unwrap_or(1);
    let style = format!("--columns:{};--letters:{letters}", names.len().max(1));
    let class = classes!("ledger", (names.len() > 4).then_some("crowded"));
    let heads = names
        .into_iter()
        .map(|name| html! { <th scope="col"><span class="head">{ name }</span></th> });
    html! {
        <table {class} {style}>
            <thead>
                <tr><th scope="col"><span class="unseen">{ corner }</span></th>{ for heads }</tr>
            </thead>
            <tbody>{ for rows }</tbody>
        </table>
    }
}
