//! Shares the cloth out among the players, their words, their piles and the trick, from the room
//! that there is. No two parts overlap, except that the panel lies where the trick does.

use crate::{
    cards::Pack,
    play::Side,
    rules::{Layout, Sides, Trumps},
};

/// Of a place in the trick. A narrower pack's card stands in the middle of it.
const ASPECT: f32 = Pack::Neapolitan.aspect();

// Lengths on the smallest phone, in CSS pixels. A larger cloth multiplies them by its scale.
const SMALLEST: (f32, f32) = (348.0, 270.0);
const GAP: f32 = 4.0;
/// The height of a plate with its name beside the portrait, and the size of a pile.
const TOUCH: f32 = 44.0;
const PLATE_WIDTH: f32 = 132.0;
/// The width of a plate with its name under the portrait.
const SIDE: f32 = 72.0;
const TALON_WIDTH: f32 = 58.0;
const NARROWEST_CARD: f32 = 48.5;
const WIDEST_CARD: f32 = 120.0;
/// The width of a big screen's cloth, where the trick spreads sideways so that its cards can be larger.
const BROAD: f32 = 820.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect {
        x,
        y,
        width,
        height,
    }
}

impl Rect {
    pub const fn right(self) -> f32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub const fn centre(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// The same place on the other side of a cloth that is `width` wide.
    const fn mirrored(self, width: f32) -> Rect {
        rect(width - self.right(), self.y, self.width, self.height)
    }

    /// A card of that width, so many cards across and down from this one's centre.
    fn card(self, width: f32, (across, down): (f32, f32)) -> Rect {
        let ((x, y), height) = (self.centre(), width * ASPECT);
        let (left, top) = (x + (across - 0.5) * width, y + (down - 0.5) * height);
        rect(left, top, width, height)
    }

    /// The widest card that fits so many times across and down.
    fn card_width(self, across: f32, down: f32) -> f32 {
        let tallest = self.height / down / ASPECT;
        (self.width / across).min(tallest).min(WIDEST_CARD)
    }
}

/// One player's part of the cloth.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub plate: Rect,
    /// For what they have said.
    pub tags: Rect,
    /// None where there is no room, or where a partner keeps the tricks.
    pub pile: Option<Rect>,
    /// For their card in the trick.
    pub slot: Rect,
}

impl Spot {
    /// Whether the name goes under the portrait, not beside it.
    pub fn is_stacked(&self) -> bool {
        self.plate.width < 1.6 * self.plate.height
    }

    fn map(self, change: impl Fn(Rect) -> Rect) -> Spot {
        Spot {
            plate: change(self.plate),
            tags: change(self.tags),
            pile: self.pile.map(&change),
            slot: change(self.slot),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Felt {
    /// How much larger than on the smallest phone the parts are.
    pub scale: f32,
    /// For choices, and cards that are shown.
    pub panel: Rect,
    /// For the stock or the widow, trumps, and a called card.
    pub talon: Option<Rect>,
    south: Spot,
    /// Among five it is the north-west, and the north-east is its mirror image.
    north: Spot,
    /// The east is its mirror image.
    west: Spot,
    width: f32,
}

impl Felt {
    pub fn new(layout: &Layout, (width, height): (f32, f32)) -> Felt {
        let room = (width / SMALLEST.0).min(height / SMALLEST.1);
        let scale = room.powf(0.6).clamp(1.0, 1.6);
        let (across, down) = (width / scale, height / scale);
        let is_broad = across >= BROAD && (280.0..420.0).contains(&down);
        let round = Felt::round(
            layout,
            if is_broad { BROAD } else { across.min(560.0) },
            down,
        );
        let in_line = Felt::in_line(layout, across.min(BROAD), down);
        // Each card beside its player is worth somewhat smaller cards.
        let is_round = across < 440.0
            || (down >= 250.0 && round.south.slot.width >= 0.6 * in_line.south.slot.width);
        let mut felt = if is_round { round } else { in_line };
        let has_a_sign = layout.trumps != Trumps::Never || layout.sides == Sides::Called;
        if has_a_sign && felt.talon.is_none() {
            let south = &mut felt.south;
            let room = if south.pile.is_none() {
                &mut south.tags
            } else {
                &mut south.plate
            };
            (*room, felt.talon) = beside_a_pile(*room, true);
        }
        let margin = (width - felt.width * scale) / 2.0;
        let place = |it: Rect| {
            let (x, y) = (margin + it.x * scale, it.y * scale);
            rect(x, y, it.width * scale, it.height * scale)
        };
        Felt {
            scale,
            panel: place(felt.panel),
            talon: felt.talon.map(place),
            south: felt.south.map(place),
            north: felt.north.map(place),
            west: felt.west.map(place),
            width,
        }
    }

    pub fn spot(&self, side: Side) -> Spot {
        match side {
            Side::South => self.south,
            Side::North | Side::NorthWest => self.north,
            Side::NorthEast => self.north.map(|it| it.mirrored(self.width)),
            Side::West => self.west,
            Side::East => self.west.map(|it| it.mirrored(self.width)),
        }
    }

    /// Whether the panel can hold the widow or the cards to call. If not, they take the whole cloth.
    pub fn has_room_to_choose(&self) -> bool {
        self.panel.width >= 400.0 && self.panel.height >= 240.0
    }

    /// The players sit round the trick, each beside their own card.
    fn round(layout: &Layout, width: f32, height: f32) -> Felt {
        let top = GAP + if layout.seats == 3 { 50.0 } else { TOUCH };
        let foot = height - TOUCH - GAP;
        let inner = rect(SIDE + GAP, top, width - 2.0 * (SIDE + GAP), foot - top);
        // With more than two, the bottom card lies between the two lower corners.
        let deep = rect(inner.x, top, inner.width, height - top);
        let mut felt = Felt {
            panel: inner,
            width,
            ..Felt::default()
        };
        let is_broad = width >= BROAD;
        match layout.seats {
            2 => {
                let card = inner.card_width(2.08, 1.2);
                felt.north = head(rect(0.0, 0.0, width, TOUCH), 160.0);
                felt.north.slot = inner.card(card, (-0.53, -0.1));
                felt.south.slot = inner.card(card, (0.53, 0.1));
                felt.talon = Some(rect(0.0, top, SIDE, inner.height));
            }
            3 => {
                let (across, down) = if is_broad { (1.06, 0.24) } else { (0.53, 0.52) };
                let card = deep.card_width(2.0 * across + 1.02, 2.0 * down + 1.0);
                let slot = deep.card(card, (-across, -down));
                let talon = rect((width - TALON_WIDTH) / 2.0, 0.0, TALON_WIDTH, top - GAP);
                felt.west = at_the_side(top, foot, slot);
                felt.west.tags = rect(0.0, 0.0, talon.x - GAP, top - GAP);
                felt.south.slot = deep.card(card, (0.0, down));
                felt.talon = Some(talon);
            }
            5 => {
                let (across, down) = if is_broad { (1.06, 0.16) } else { (0.53, 0.52) };
                let card = inner.card_width(4.0 * across + 1.0, 2.0 * down + 1.0);
                let (talon, tags) = either_side_of_the_talon(inner.x, width);
                (felt.north, felt.west) = one_above_the_other(foot);
                felt.north.tags = tags;
                felt.north.slot = inner.card(card, (-across, -down));
                felt.west.slot = inner.card(card, (-2.0 * across, down));
                felt.south.slot = inner.card(card, (0.0, down));
                felt.south.slot.y += (0.3 * card * ASPECT).min(TOUCH);
                felt.talon = Some(talon);
            }
            _ => {
                let between_corners = (deep.height - 2.0 * (TOUCH + GAP)) / ASPECT;
                let (aside, down) = if is_broad { (0.53, 0.22) } else { (0.0, 0.52) };
                let card = deep
                    .card_width(3.12 + 2.0 * aside, 2.0 * down + 1.0)
                    .min(between_corners);
                let slot = deep.card(card, (-1.06 - aside, 0.0));
                let seat = slot.y.min(foot - 64.0 - TOUCH).max(slot.y.min(top + 40.0));
                felt.west = at_the_side(seat, foot, slot);
                let north = deep.card(card, (-aside, -down));
                felt.west.tags = rect(0.0, top, north.x - GAP, seat - GAP - top);
                felt.north = head(rect(0.0, 0.0, width, TOUCH), 0.0);
                felt.north.slot = north;
                felt.south.slot = deep.card(card, (aside, down));
                felt.panel = rect(inner.x, seat, inner.width, foot - seat);
            }
        }
        let slot = felt.south.slot;
        let (plate_width, tags_from) = match layout.seats {
            2 => (PLATE_WIDTH, PLATE_WIDTH + GAP),
            _ => (PLATE_WIDTH.min(slot.x - GAP), slot.right() + GAP),
        };
        let corner = rect(tags_from, foot + GAP, width - tags_from, TOUCH);
        felt.south = at_the_foot(layout, plate_width, corner, slot);
        felt
    }

    /// On a low cloth the players keep to two columns, and the trick lies in a line between them.
    fn in_line(layout: &Layout, width: f32, height: f32) -> Felt {
        let top = if layout.seats == 3 { 0.0 } else { TOUCH + GAP };
        let (across, down) = (1.06 * layout.seats as f32, 1.1);
        let tallest = rect(0.0, top, width, height - top).card_width(across, down);
        let narrowest = (0.28 * width)
            .min(156.0)
            .min((width - across * NARROWEST_CARD) / 2.0 - GAP);
        let column = ((width - across * tallest) / 2.0).clamp(narrowest, 190.0);
        let inner = rect(
            column + GAP,
            top,
            width - 2.0 * (column + GAP),
            height - top,
        );
        let card = inner.card_width(across, down);
        let slot = |across, down| inner.card(card, (across, down));
        let foot = height - TOUCH - GAP;
        let between = rect(0.0, TOUCH + GAP, column, foot - TOUCH - GAP);
        let has_piles = column >= 140.0 && between.height >= TOUCH;
        let (tags, pile) = beside_a_pile(between, has_piles);
        let mut felt = Felt {
            panel: inner,
            north: head(rect(inner.x, 0.0, inner.width, TOUCH), 124.0),
            west: Spot {
                plate: rect(0.0, 0.0, column.min(156.0), TOUCH),
                tags,
                pile,
                slot: Rect::default(),
            },
            width,
            ..Felt::default()
        };
        let mut plate_width = column.min(156.0);
        let south = match layout.seats {
            2 => {
                felt.north = head(rect(inner.x, 0.0, inner.width, TOUCH), 0.0);
                felt.north.tags = rect(width - column, 0.0, column, foot);
                felt.north.slot = slot(-0.53, -0.05);
                felt.talon = Some(rect(0.0, 0.0, column, foot));
                slot(0.53, 0.05)
            }
            3 => {
                felt.west.slot = slot(-1.06, -0.05);
                if column >= 116.0 + GAP + TALON_WIDTH {
                    plate_width = column - GAP - TALON_WIDTH;
                    felt.talon = Some(rect(column - TALON_WIDTH, foot + GAP, TALON_WIDTH, TOUCH));
                }
                slot(0.0, 0.05)
            }
            5 => {
                let (talon, tags) = either_side_of_the_talon(plate_width + GAP, width);
                felt.north = Spot {
                    plate: felt.west.plate,
                    tags,
                    pile: None,
                    slot: slot(-1.06, -0.05),
                };
                felt.west = with_tags_in(between, plate_width);
                felt.west.slot = slot(-2.12, 0.0);
                felt.talon = Some(talon);
                slot(0.0, 0.05)
            }
            _ => {
                (felt.west.slot, felt.north.slot) = (slot(-1.59, 0.0), slot(-0.53, -0.05));
                slot(0.53, 0.05)
            }
        };
        let corner = rect(width - column, foot + GAP, column, TOUCH);
        felt.south = at_the_foot(layout, plate_width, corner, south);
        felt
    }
}

/// The player opposite, in a band along the top: tags, plate, pile. The plate leaves the centre to
/// give the tags `wanted` room.
fn head(band: Rect, wanted: f32) -> Spot {
    let width = PLATE_WIDTH.min(band.width / 2.0);
    let furthest = band.width - width - GAP - TOUCH;
    let x = band.x + ((band.width - width) / 2.0).max(wanted + GAP).min(furthest);
    Spot {
        plate: rect(x, 0.0, width, TOUCH),
        tags: rect(band.x, 0.0, x - GAP - band.x, TOUCH),
        pile: Some(rect(x + width + GAP, 0.0, TOUCH, TOUCH)),
        slot: Rect::default(),
    }
}

/// The player on the left, between two heights: plate, then pile.
fn at_the_side(top: f32, bottom: f32, slot: Rect) -> Spot {
    let is_tall = bottom - top >= 80.0 + GAP + TOUCH;
    let height = if is_tall {
        80.0
    } else {
        (bottom - top).min(64.0)
    };
    let pile_top = top + height + if is_tall { GAP } else { 0.0 };
    let pile = rect((SIDE - TOUCH) / 2.0, pile_top, TOUCH, TOUCH);
    Spot {
        plate: rect(0.0, top, SIDE, height),
        tags: Rect::default(),
        pile: Some(pile).filter(|pile| pile.bottom() <= bottom + 0.01),
        slot,
    }
}

/// The two players on the left of a table of five, above `bottom`. The upper one's tags go elsewhere.
fn one_above_the_other(bottom: f32) -> (Spot, Spot) {
    let step = TOUCH + GAP;
    let height = if bottom >= 2.0 * 80.0 + GAP + step {
        80.0
    } else {
        64.0
    };
    let has_piles = bottom >= 2.0 * height + GAP + 3.0 * step;
    let pile_room = if has_piles { step } else { 0.0 };
    let spot = |y: f32| Spot {
        plate: rect(0.0, y, SIDE, height),
        tags: rect(0.0, y + height + GAP + pile_room, SIDE, TOUCH),
        pile: has_piles.then(|| rect((SIDE - TOUCH) / 2.0, y + height + GAP, TOUCH, TOUCH)),
        slot: Rect::default(),
    };
    let highest = height + pile_room + GAP;
    let lowest = bottom - height - pile_room - step;
    (spot(0.0), spot(highest + 0.7 * (lowest - highest)))
}

/// The talon in the middle of the top, and the tags that lie between `left` and it.
fn either_side_of_the_talon(left: f32, width: f32) -> (Rect, Rect) {
    let talon = rect((width - TOUCH) / 2.0, 0.0, TOUCH, TOUCH);
    (talon, rect(left, 0.0, talon.x - GAP - left, TOUCH))
}

/// A plate in `room`, with its tags under it if they fit, and otherwise beside it.
fn with_tags_in(room: Rect, plate_width: f32) -> Spot {
    let under = rect(
        room.x,
        room.y + TOUCH + GAP,
        room.width,
        room.height - TOUCH - GAP,
    );
    let beside = rect(room.right() - TOUCH, room.y, TOUCH, room.height);
    let (tags, width) = match under.height >= 30.0 {
        true => (under, plate_width),
        false => (beside, beside.x - GAP - room.x),
    };
    Spot {
        plate: rect(room.x, room.y, width, TOUCH),
        tags,
        ..Spot::default()
    }
}

/// The player at the bottom: the plate on the left, and the tags and pile in `corner`.
fn at_the_foot(layout: &Layout, plate_width: f32, corner: Rect, slot: Rect) -> Spot {
    let has_partner = layout.sides == Sides::Partners && layout.seats == 4;
    let (tags, pile) = beside_a_pile(corner, !has_partner);
    Spot {
        plate: rect(0.0, corner.y, plate_width, TOUCH),
        tags,
        pile,
        slot,
    }
}

/// Cuts a pile's place, if one is wanted, from the right of `room`.
fn beside_a_pile(room: Rect, is_wanted: bool) -> (Rect, Option<Rect>) {
    if !is_wanted {
        return (room, None);
    }
    let rest = rect(room.x, room.y, room.width - TOUCH - GAP, room.height);
    (rest, Some(rect(room.right() - TOUCH, room.y, TOUCH, TOUCH)))
}
