//! The lessons that each teach one of the other games.

use super::plan::{LessonPlan, TRESSETTE};
use crate::rules::Variant;

pub(super) const WIDOW: LessonPlan = LessonPlan {
    variant: Variant::Calabrasella,
    dealer: 2,
    hands: &[
        "3d 2d Ad Kd 7d 3c 2c 6c 3s 5s 5b 4b",
        "Qd 6d 4d Kc 7c 4c As Js 3b Ab Qb 6b",
        "Jd 5d Qc Jc 5c Ks Qs 6s 4s 2b Jb 7b",
    ],
    talon: "Ac 2s Kb 7s",
    steps: &[
        // Calabrasella is one against two, with twelve cards each and four face down: the widow.
        ["three", "", "", ""],
        // The first to say play is the soloist. With three 3s and a long suit of coins, say it.
        ["bid", "3d 3c 3s", "play", ""],
        // Discard up to four cards before you see the widow. Your two clubs are worth nothing:
        // discard both.
        ["discard", "5b 4b", "discard 5b 4b", ""],
        // The widow is shown to all. Take as many as you discarded: the two highest, which join
        // your 3s.
        ["take", "Ac 2s", "take Ac 2s", ""],
        // The four cards left over go to whoever wins the last trick.
        ["aside", "Kb 7s 5b 4b", "", ""],
        // The player after the dealer leads, and that is you. Lead a coin that nobody can beat.
        ["lead", "", "3d, 2d, Ad, Kd", "4d, 5d"],
        // All 35 thirds count, unrounded. With 21 against 14, the soloist wins 7 from each
        // defender.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};

pub(super) const TERZIGLIO: LessonPlan = LessonPlan {
    variant: Variant::Terziglio,
    dealer: 2,
    hands: &[
        "2d Ad Kd 7d 5d 3c Kc 6c Qs 5s 6b 4b",
        "3d Qd 4d 7c 4c 3s Ks Js 6s Ab Qb 5b",
        "Jd 6d Qc Jc 5c 2s As 7s 3b 2b Kb Jb",
    ],
    talon: "2c Ac 7b 4s",
    steps: &[
        // Each speaks once. Chiamo stakes 1, solo 2 and solissimo 4.
        ["auction", "", "", ""],
        // Your long suit lacks its best card. Chiamo lets you call one.
        ["bid", "2d Ad Kd 7d 5d", "chiamo", "pass, pass"],
        // Call the card that completes the suit.
        ["call", "", "call 3d", ""],
        // You have the 3 and the widow. Give back a club, face up: yours are worth nothing.
        ["give", "7b 6b 4b", "give 4b, give 6b, give 7b", ""],
        // Discard the other two clubs and your two lowest swords. They go with the last trick.
        [
            "discard",
            "7b 6b 4b 5s 4s",
            "discard 7b 6b 5s 4s, discard 7b 4b 5s 4s, discard 6b 4b 5s 4s",
            "",
        ],
        // You follow the dealer, so you lead: a coin that nobody can beat.
        ["lead", "", "3d, 2d, Ad, Kd", "4d, 6d"],
        // Six points of 11 win the stake from each defender. All the tricks double it.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};

pub(super) const TWO_HANDS: LessonPlan = LessonPlan {
    variant: Variant::Due,
    hands: &[
        "Kd 6d Ac 5c 3s 2s 7s Qb 6b 4b",
        "2d Jd 5d Kc 7c 4s 3b Kb Jb 5b",
    ],
    talon: "3d As 6c 4d Qc 7b 3c Ks Ad 2b Jc Qs 7d 6s 2c Ab 4c Js Qd 5s",
    steps: &[
        // Ten cards each, and a stock of twenty.
        ["stock", "", "", "Kc"],
        // You must follow suit even while there is a stock. Take the king.
        ["follow", "", "Ac", ""],
        // The winner draws first, and both cards are shown: your 3 of coins, their ace of swords.
        ["drawn", "3d As", "", ""],
        // You hold the two swords above that ace. Lead one.
        ["hunt", "", "3s, 2s", "4s"],
        // A low sword fell. Try again.
        ["again", "", "3s, 2s", "As"],
        // The ace had to fall. Twenty tricks, 11 points.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};

pub(super) const TRAVERSONE: LessonPlan = LessonPlan {
    variant: Variant::Traversone,
    hands: &[
        "3d Jd 4c 2s Qs 5s 4s Ab 6b 4b",
        "Ad Qd 5d 2c 5c Ks 7s 3b Jb 5b",
        "2d 7d 3c Kc 7c As 6s Kb Qb 7b",
        "Kd 6d 4d Ac Qc Jc 6c 3s Js 2b",
    ],
    steps: &[
        // Each plays alone, and avoids points.
        ["aim", "", "", "5d, 7d, 6d"],
        // You must win this trick of blanks. Get rid of your highest coin.
        ["cheap", "", "3d", ""],
        // Lose the lead with your only cup.
        ["exit", "", "4c", "2c, Kc, Qc, Ks, 6s, Js"],
        // The king is winning. Play your highest card that loses.
        ["duck", "", "Qs", "5c, 7c, 6c"],
        // You have no cups: give away your most valuable card.
        ["dump", "", "Ab", ""],
        // The last trick's winner is charged 11, less the others' whole points.
        ["last", "", "", ""],
        // Whoever is charged all 11 scores 0, and the others 11.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};
