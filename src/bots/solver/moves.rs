//! The cards worth trying at a node. Equivalent and dominated cards are left out.

use super::{
    bits::{BLANKS, FIGURES, each, successors, suit_of, thirds_of},
    layout::SuitTables,
    node::{Node, next},
};

/// How the trick stands for the team on turn once it has played a card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    /// Winning, and no foe can overtake.
    Won,
    /// A foe can overtake, but a friend still to play holds a higher card yet.
    Covered,
    /// Losing, but a friend still to play holds the highest card.
    Rescued,
    /// A foe can overtake for good.
    Exposed,
    /// Losing; a friend can overtake, but a foe holds a higher card yet.
    Contested,
    /// Losing, and no friend can overtake.
    Lost,
}

/// The cards of the seats still to play after the seat on turn.
#[derive(Clone, Copy)]
pub struct Behind {
    friends: u64,
    foes: u64,
    /// Whether the team on turn is winning the trick so far.
    ahead: bool,
}

impl Behind {
    #[inline(always)]
    pub fn new<const N: usize, const PLAYED: usize>(layout: &SuitTables, node: Node) -> Behind {
        let cards = (1..N - PLAYED).fold(0, |cards, step| {
            cards | layout.hand(next::<N>(node.seat, step))
        }) & node.live;
        let team = layout.team_cards(node.seat);
        Behind {
            friends: cards & team,
            foes: cards & !team,
            ahead: layout.are_friends(node.seat, node.winner),
        }
    }

    /// The outlook when `best` is winning, having just been played if `takes`.
    #[inline(always)]
    pub fn outlook(self, best: u32, takes: bool) -> Outlook {
        use Outlook::*;
        let (friends, foes, best) = (
            self.friends & suit_of(best),
            self.foes & suit_of(best),
            1 << best,
        );
        let ahead = self.ahead | takes;
        let threat = if ahead { foes } else { friends } > best;
        [Lost, Lost, Contested, Rescued, Won, Won, Exposed, Covered]
            [4 * usize::from(ahead) + 2 * usize::from(threat) + usize::from(friends > foes)]
    }
}

/// The `legal` cards that are worth trying.
///
/// Cards of one hand with no live card between them form a run, and win the same tricks. Of those
/// in a run with one value, any will do. If the trick is already won, only the dearest of the run
/// is needed, and if it is lost only the cheapest: the difference is settled now in the team's
/// favour, which later play cannot improve on.
#[inline(always)]
pub fn candidates<const PLAYED: usize>(node: Node, legal: u64, behind: Behind) -> u64 {
    // The card winning the trick parts a run; those it has beaten do not.
    let live = if PLAYED == 0 {
        node.live
    } else {
        node.live | 1 << node.best
    };
    let repeats = |class: u64| successors(legal & class, live) & class;
    let mut cards = legal & !(repeats(BLANKS) | repeats(FIGURES));
    for upper in each(cards & successors(legal, live)) {
        let lower = (cards & ((1 << upper) - 1) | 1).ilog2();
        let takes = node.takes(PLAYED, upper);
        let upper_is_dearer = thirds_of(upper) > thirds_of(lower);
        cards ^= match behind.outlook(if takes { upper } else { node.best }, takes) {
            Outlook::Won => 1 << if upper_is_dearer { lower } else { upper },
            Outlook::Lost => 1 << if upper_is_dearer { upper } else { lower },
            _ => 0,
        };
    }
    cards
}
