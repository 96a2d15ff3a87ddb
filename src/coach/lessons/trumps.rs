//! The lessons that each teach a game with trumps or a secret partner.

use super::plan::{LessonPlan, TRESSETTE};
use crate::rules::Variant;

pub(super) const MARAFONE: LessonPlan = LessonPlan {
    variant: Variant::Marafone,
    dealer: 3,
    hands: &[
        "3c 2c Ac 6c 5c 4d Ks 5s 7b 6b",
        "Kc 7c Ad Kd 7d 3s 6s Qb 5b 4b",
        "Qc 4c Qd 6d 5d 2s Js 7s 2b Jb",
        "Jc 3d 2d Jd As Qs 4s 3b Ab Kb",
    ],
    steps: &[
        // Tressette with trumps. The holder of the 4 of coins names them first.
        ["trumps", "4d", "", ""],
        // You have five cups, with their three best. Name them.
        ["name", "3c 2c Ac", "trumps c", ""],
        // Lead the ace, and score 3 for the maraffa.
        ["maraffa", "", "Ac", "7c, 4c, Jc"],
        // Be rid of your only coin.
        ["void", "", "4d", "7d, 5d, 3d, 2d"],
        // You cannot follow, so any trump takes the trick. A low one will do.
        ["trump", "", "5c, 6c", "Kd, 6d"],
        // Thirds count as in Tressette, to 41.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};

pub(super) const CHIAMARE: LessonPlan = LessonPlan {
    variant: Variant::Chiamare,
    dealer: 4,
    hands: &[
        "3d 2d Kd 7d 2c Ac 6c 4b",
        "Qd 5d Kc 4c 3s 7s Qb 6b",
        "Ad 6d 3c 5c Ks 5s Jb 7b",
        "Jd Qc 7c 2s Js 4s 2b 5b",
        "4d Jc As Qs 6s 3b Ab Kb",
    ],
    steps: &[
        // Five play, with eight cards each: two against three.
        ["five", "", "", ""],
        // Four top cards are worth a bid.
        ["bid", "3d 2d 2c Ac", "chiamo", "pass, pass, pass, pass"],
        // Call the 3 that goes with your 2 and ace.
        ["call", "2c Ac", "call 3c", ""],
        // Lead a sure winner, and see who loads it.
        ["lead", "", "3d", "5d, Ad, Jd, 4d"],
        // One player gave you an ace without having to. Lead a low cup, and make sure.
        ["find", "", "6c", "4c, 3c, 7c, Jc"],
        // That was the partner. With 6 points you win 2, the partner 1, and the others pay 1.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};

pub(super) const BRISCOLA: LessonPlan = LessonPlan {
    variant: Variant::Briscola,
    hands: &["Ac 2s 5b", "Kc 7b 3d"],
    talon: "Qc 4b 6c 4c Ad 5d Js 2b Kb 7c 3s 6d Jc As 4d Qb 2c Ks 7d 3b 5s Qd 6b 3c Jd 4s Ab 2d \
        Qs 5c Kd Jb 6s 7s",
    before: "Kc",
    steps: &[
        // The ace is highest and worth 11, then the 3, worth 10. Court cards are worth 4, 3 and 2.
        ["order", "Ac 3c Kc Qc Jc", "", ""],
        // The turned card makes swords trumps. You need never follow suit.
        ["trumps", "7s", "", ""],
        // Your ace beats the king, for 15 points.
        ["take", "", "Ac", ""],
        // You have both drawn, unseen. Lead a blank that is no trump.
        ["lead", "", "5b", "7b, 3d"],
        // That 3 is worth 10. Your only trump, the lowest of all, takes it.
        ["trump", "", "2s", ""],
        // You have 25. Of the 120 points, 61 win the deal.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};

pub(super) const CHIAMATA: LessonPlan = LessonPlan {
    variant: Variant::Chiamata,
    dealer: 4,
    hands: &[
        "Ad Kd Qd 6d 2d Ac 5s 4b",
        "3d 3c 6c As Js 2s 7b 5b",
        "Jd Kc 5c 2c Ks 6s Ab Qb",
        "7d 4d Qc 7c Qs 4s Jb 2b",
        "5d Jc 4c 3s 7s 3b Kb 6b",
    ],
    steps: &[
        // Briscola for five, with eight cards each and no stock.
        ["five", "", "", ""],
        // You want coins as trumps. Bid the highest of them that you lack.
        ["bid", "Ad Kd Qd 6d 2d", "bid 3", "bid K, pass, pass, pass"],
        // A rival went lower. You hold the knight, so go on to the knave.
        ["lower", "", "bid J", "pass"],
        // Name coins. Whoever holds their knave is your partner.
        ["name", "Jd", "trumps d", ""],
        // Lead a blank, and wait.
        ["lead", "", "5s", "As, Jd, 2b, 4c"],
        // The knave took an ace, and showed your partner. Together you need 61.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};
