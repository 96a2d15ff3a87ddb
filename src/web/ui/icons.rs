use yew::prelude::*;

/// A line drawing on a 24-unit square, as its SVG path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const MENU: Icon = Icon("M4 7h16M4 12h16M4 17h16");
    pub const BACK: Icon = Icon("M15 5l-7 7 7 7");
    pub const FORWARD: Icon = Icon("M9 5l7 7-7 7");
    pub const CLOSE: Icon = Icon("M6 6l12 12M18 6L6 18");
    pub const HOME: Icon = Icon("M4 11l8-7 8 7M6 10v10h12V10M10 20v-5h4v5");
    pub const SLIDERS: Icon = Icon("M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5");
    pub const BOOK: Icon =
        Icon("M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14");
    pub const WORDS: Icon = Icon("M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5");
    pub const CARDS: Icon = Icon("M10 4h10v16H10zM10 6L3 8l4 12 3-1M15 10l1.5 2-1.5 2-1.5-2z");
    pub const LIST: Icon = Icon("M5 3h14v18H5zM9 8h6M9 12h6M9 16h3");
    pub const BOX: Icon = Icon("M3 4h18v5H3zM5 9v11h14V9M10 13h4");
    pub const INSTALL: Icon = Icon("M12 4v11M7 10l5 5 5-5M5 20h14");
    pub const BULB: Icon =
        Icon("M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 0 0-13 0c0 4 3.5 5 3.5 8z");
    pub const PENCIL: Icon = Icon("M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5");
    pub const UNDO: Icon = Icon("M8 4L3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9");
    pub const CHART: Icon = Icon("M4 4v16h16M7.5 15l4-5 3 3 5-7");
    pub const CALENDAR: Icon = Icon("M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4M9 15l2 2 4-3.5");
    pub const TARGET: Icon = Icon("M12 4a8 8 0 1 0 .1 0zM12 8.5a3.5 3.5 0 1 0 .1 0z");
    pub const CAP: Icon = Icon("M2 9l10-5 10 5-10 5zM6 11.5V17c3 2.5 9 2.5 12 0v-5.5M22 9v6");
    pub const MAP: Icon = Icon("M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14");
    pub const PEOPLE: Icon = Icon(
        "M9 4.5a3.5 3.5 0 1 0 .1 0zM2.5 20a6.5 6 0 0 1 13 0M16 5a3.3 3.3 0 0 1 0 6.2M18 14.5c2.2.9 3.5 3 3.5 5.5",
    );
    pub const SIGNAL: Icon =
        Icon("M3 10a13 13 0 0 1 18 0M6.5 14a8 8 0 0 1 11 0M12 17.5a1 1 0 1 0 .1 0z");
    pub const TICK: Icon = Icon("M5 12.5l4.5 4.5L19 7");

    pub fn draw(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
