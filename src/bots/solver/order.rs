//! Which card to try first: a sum of learned weights, one for each feature of the card. It never
//! affects a value.

use super::{
    bits::{ACES, count, lane, suit_of, thirds_of},
    history::{GRADES, Refutations},
    layout::SuitTables,
    moves::{Behind, Outlook},
    node::{Node, next},
};

pub const FEATURES: usize = 9;
/// How many values each feature takes, in the order of [`Ranking::features`].
const SIZES: [usize; FEATURES] = [
    12 * 3 * 4 * 4,
    64 * 4 * 3 * 2,
    256 * 4,
    13 * 3 * 4 * 3 * 2,
    4 * 4 * 6 * 4 * 2,
    6 * 6 * 4 * 3,
    8 * 12 * 3,
    GRADES * 2,
    GRADES * 2,
];
const STARTS: [usize; FEATURES + 1] = {
    let (mut starts, mut feature) = ([0; FEATURES + 1], 0);
    while feature < FEATURES {
        starts[feature + 1] = starts[feature] + SIZES[feature];
        feature += 1;
    }
    starts
};
/// The number of weights for one role.
pub const ROLE_SIZE: usize = STARTS[FEATURES];
/// A role is a place in the trick, or discarding: 3 at two seats, 5 at four, and at three 4 each
/// for the seat that is alone and for the seats before and after it.
#[cfg(any(test, feature = "training"))]
pub const ROLES: usize = 20;

/// Signed bytes, role by role. The `tune` program makes them, and must be run again when a feature
/// changes.
pub static WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// A grade for each number of thirds still needed.
static NEED_GRADES: [u8; 12] = [0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5];

/// What the features of every card at a node have in common.
pub struct Ranking {
    pub role: usize,
    behind: Behind,
    /// How far each team is from what it needs, in six grades each.
    urgency: usize,
    /// The lead that the table remembers.
    hint: u32,
}

impl Ranking {
    #[inline(always)]
    pub fn new<const N: usize, const PLAYED: usize>(
        layout: &SuitTables,
        node: Node,
        behind: Behind,
        need: i32,
        hint: u32,
    ) -> Ranking {
        let is_friend =
            |step| usize::from(layout.are_friends(node.seat, next::<N>(node.seat, step)));
        let first_role = match N {
            2 => 0,
            3 => 3 + 4 * (is_friend(1) + 2 * is_friend(2)).min(2),
            _ => 15,
        };
        let discards = PLAYED > 0 && layout.hand(node.seat) & node.live & suit_of(node.best) == 0;
        let grade =
            |thirds: i32| usize::from(NEED_GRADES[(thirds - node.pot).clamp(0, 11) as usize]);
        let urgency = grade(need) * 6 + grade(node.stake + 1 - need);
        Ranking {
            role: first_role + if discards { N } else { PLAYED },
            behind,
            urgency,
            hint,
        }
    }

    /// Indexes into the role's weights.
    #[inline(always)]
    pub fn features<const PLAYED: usize>(
        &self,
        layout: &SuitTables,
        history: &Refutations,
        node: Node,
        card: u32,
    ) -> [usize; FEATURES] {
        let (seat, suit, rank) = (node.seat % 4, card as usize / 16 % 4, card % 16);
        let (remainder, live) = (layout.remainder(node.live, suit), lane(node.live, suit));
        let (own, team) = (
            lane(layout.hand(seat), suit) & live,
            lane(layout.team_cards(seat), suit) & live,
        );
        let (tops, lengths) = (
            usize::from(remainder.tops[seat]),
            usize::from(remainder.lengths[seat]),
        );

        let takes = node.takes(PLAYED, card);
        let outlook = self
            .behind
            .outlook(if takes { card } else { node.best }, takes);
        let wins = usize::from(matches!(
            outlook,
            Outlook::Won | Outlook::Covered | Outlook::Rescued
        ));
        let outlook = 2 * outlook as usize + usize::from(takes);
        let value = thirds_of(card).min(2) as usize;
        let above = count(live >> rank >> 1).min(3);
        // Whether no lower card of the hand would do the same to the trick.
        let floor = if PLAYED > 0 && takes {
            node.best % 16
        } else {
            0
        };
        let lowest = usize::from((own & ((1 << rank) - 1)) >> floor == 0);
        let highest = usize::from(own >> rank == 1);

        // Who holds the ace, if it is live, and with how many other cards.
        let over_ace = count(live >> 8).min(2);
        let holder = tops >> (2 * over_ace) & 3;
        let with_ace = ((lengths >> (2 * holder) & 3) + usize::from(holder == 0)).clamp(1, 3);
        let ace = if live & ACES as usize == 0 {
            0
        } else {
            holder * 3 + with_ace
        };
        // How well the hand's best card of the suit is guarded, and how long the other hands are.
        let guard = count(live >> (own | 1).ilog2() >> 1).min(3) * 4 + lengths % 4;
        let guard = (guard * 6 + count(live ^ team).min(5)) * 4 + count(team ^ own).min(3);

        let [by_card, by_suit] = history.grades::<PLAYED>(node, card);
        let values = [
            ((outlook * 3 + value) * 4 + above) * 4 + 2 * lowest + highest,
            ((tops * 4 + above) * 3 + value) * 2 + wins,
            lengths * 4
                + 2 * wins
                + if PLAYED == 0 {
                    usize::from(above == 0)
                } else {
                    lowest
                },
            (((ace * 3 + over_ace) * 4 + tops % 4) * 3 + above.min(2)) * 2 + wins,
            guard * 2 + highest,
            (self.urgency * 4 + 2 * wins + usize::from(takes)) * 3 + value,
            ((node.tricks.clamp(2, 9) - 2) * 12 + outlook) * 3 + value,
            by_card * 2 + usize::from(card == self.hint),
            by_suit * 2 + usize::from(node.tricks > 5),
        ];
        std::array::from_fn(|feature| STARTS[feature] + values[feature])
    }
}
