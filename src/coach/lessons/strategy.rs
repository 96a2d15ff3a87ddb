//! The lessons for those who know the rules. A step asks, and a later one gives the reason.

use super::plan::{LessonPlan, TRESSETTE};
use crate::rules::{Choice, Setting, Variant};

pub(super) const OPENING_LEAD: LessonPlan = LessonPlan {
    dealer: 3,
    hands: &[
        "3d Jd 7d 6d 4d 7c Qs 5s Ab 6b",
        "Kd Qd 3c Kc 5c As Js 3b Jb 4b",
        "2d 5d Ac Jc 4c 3s 7s 4s Kb 7b",
        "Ad 2c Qc 6c 2s Ks 6s 2b Qb 5b",
    ],
    steps: &[
        // What do you open?
        ["long", "", "4d, 6d, 7d, Jd", "Qd, 2d, Ad"],
        // Low from the long suit, keeping its 3; not the singleton cup.
        ["long-why", "", "", ""],
    ],
    then: Some(&LEAD_THE_TWO),
    ..TRESSETTE
};

const LEAD_THE_TWO: LessonPlan = LessonPlan {
    dealer: 3,
    hands: &[
        "Kd 6d Jc 5c 3s 2s Ks 7s 4s 6b",
        "3d Qd 5d Ac 7c Js 5s 2b Jb 4b",
        "Ad 7d 4d 3c Kc 6c As 6s Kb 5b",
        "2d Jd 2c Qc 4c Qs 3b Ab Qb 7b",
    ],
    steps: &[
        // Which sure winner tells partner more?
        ["top", "", "2s", "5s, As, Qs"],
        // The 2 shows the 3 or a long ace, and partner put the ace on it.
        ["top-why", "", "", ""],
    ],
    then: Some(&LEAD_AND_KNOCK),
    ..TRESSETTE
};

const LEAD_AND_KNOCK: LessonPlan = LessonPlan {
    rules: &[(Setting::Signals, Choice::On)],
    dealer: 3,
    hands: &[
        "Qd 5d 2c Ac Kc 6c 4c 3s 7s Jb",
        "3d Jd 6d Qc 5c As Js 2b 7b 4b",
        "Kd 7d 3c 7c Ks 6s 4s Ab Qb 5b",
        "2d Ad 4d Jc 2s Qs 5s 3b Kb 6b",
    ],
    steps: &[
        // Your long suit lacks one top card. Ask for it, without risking the ace or a cheap loss.
        ["knock", "", "busso Kc, busso 2c", "5c, 3c, Jc, volo 7c, 5s"],
        // Only the 3 could beat your lead. Partner played it and came back: the best cups are
        // yours.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};

pub(super) const ANSWERING: LessonPlan = LessonPlan {
    rules: &[(Setting::Signals, Choice::On)],
    dealer: 1,
    hands: &[
        "3d 7d 4d Kc 6c Qs 7s 5s Jb 5b",
        "Jd 5d 3c Qc 4c As Js 2b 7b 4b",
        "2d Ad Kd 6d Jc 5c 3s 4s Qb 6b",
        "Qd 2c Ac 7c 2s Ks 6s 3b Ab Kb",
    ],
    before: "busso Kd, Qd",
    steps: &[
        // Partner knocks with the king, which is winning. What do you play?
        ["best", "", "3d", "5d"],
        // Your best card, even over partner. What next?
        ["back", "", "7d, 4d, striscio 7d, striscio 4d", "Jd, Ad, 6s"],
        // Return the suit. Partner's ace won, and the opponents have no coins left.
        ["back-why", "", "", ""],
    ],
    then: Some(&ANSWER_WITH_THE_ACE),
    ..TRESSETTE
};

const ANSWER_WITH_THE_ACE: LessonPlan = LessonPlan {
    rules: &[(Setting::Signals, Choice::On)],
    dealer: 1,
    hands: &[
        "Kd 6d 4d Ac 5c Qs 7s 4s 2b 6b",
        "3d Jd 5d Qc 7c As Js Kb 7b 4b",
        "Qd 7d 3c 2c Kc Jc 4c 5s Jb 5b",
        "2d Ad 6c 3s 2s Ks 6s 3b Ab Qb",
    ],
    before: "busso Jc, 6c",
    steps: &[
        // Partner knocks, and you have no 3 or 2 of the suit. What do you play?
        ["ace", "", "Ac", "7c"],
        // Even the ace. Partner had the 3 and the 2, and it won.
        ["ace-why", "", "", ""],
    ],
    then: Some(&ANSWER_BY_DISCARD),
    ..TRESSETTE
};

const ANSWER_BY_DISCARD: LessonPlan = LessonPlan {
    rules: &[(Setting::Signals, Choice::On)],
    dealer: 1,
    hands: &[
        "3d Ad Kd 6d 5c 7s 5s 4s Jb 6b",
        "Jd 5d Qc 7c As Js 2b Kb 7b 4b",
        "Qd 7d 3c 2c Ac Kc 4c Qs 3b 5b",
        "2d 4d Jc 6c 3s 2s Ks 6s Ab Qb",
    ],
    before: "Ac, 6c, 5c, 7c, 3c, Jc",
    steps: &[
        // Partner is cashing cups, and you have none. You want coins next: what do you throw?
        ["discard", "", "Jb, 6b, 7s, 5s, 4s", "Qc, Qd, 2d"],
        // The first discard turns a suit down. Partner has led coins.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};

pub(super) const GUARDING: LessonPlan = LessonPlan {
    hands: &[
        "4d 2c 4c 7s 6s 5s Kb Jb 6b 5b",
        "3d 2d Ad 6d 3c Ac 6c Js 7b 4b",
        "Qd 5d Qc 7c 5c 3s Ks 4s Ab Qb",
        "Kd Jd 7d Kc Jc 2s As Qs 3b 2b",
    ],
    before: "Ad, 5d, 7d, 4d, 3d, Qd, Jd",
    steps: &[
        // You cannot follow to the opponents' trick. Which card can you spare?
        ["spare", "", "5s, 6s, 7s, 5b, 6b", "3c, 5c, Jc"],
        // You kept the 4 of cups, and here is the 3. What do you play?
        ["guard", "", "4c", "6c, 7c, Kc"],
        // Without the 4, the 2 would have fallen. Now it is the best cup.
        ["two", "", "2c", ""],
        // A 2 needs one guard while the 3 is out.
        ["two-why", "", "", ""],
    ],
    then: Some(&GUARD_THE_ACE),
    ..TRESSETTE
};

const GUARD_THE_ACE: LessonPlan = LessonPlan {
    hands: &[
        "5d Ac 6c 4c 7s 6s 4s Qb 7b 5b",
        "3d 2d Ad 7d 3c 2c Jc Js 6b 4b",
        "Jd 4d Qc 7c 3s Ks 5s 2b Ab Jb",
        "Kd Qd 6d Kc 5c 2s As Qs 3b Kb",
    ],
    before: "Ad, 4d, 6d, 5d, 3d, Jd, Qd",
    steps: &[
        // You must discard again, holding an ace. Which card can you spare?
        ["spare-again", "", "4s, 6s, 7s, 5b, 7b", "3c, 7c, Kc"],
        // The 3 of cups is led. What do you play?
        ["first", "", "4c, 6c", "2c, Qc, 5c"],
        // And now the 2.
        ["second", "", "4c, 6c", ""],
        // An ace needs two guards. Yours is now the best cup.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};

pub(super) const COUNTING: LessonPlan = LessonPlan {
    dealer: 3,
    hands: &[
        "3d 2d 7d 6d 5d 4d 7c Ks 6s 5b",
        "Jd 3c Qc 5c 4c As Js 2b Jb 6b",
        "Qd Ac Jc 6c 2s 7s 4s 3b Kb 7b",
        "Ad Kd 2c Kc 3s Qs 5s Ab Qb 4b",
    ],
    steps: &[
        // You hold six of the ten coins. How do you draw the rest? Count them.
        ["draw", "", "3d, 2d", "Jd, Qd, Kd"],
        // Four were out, and all three players followed. What now?
        ["one-left", "", "3d, 2d", "4c, 4s, Ad"],
        // The one left was the ace. Which of your cards are sure winners?
        ["none-left", "", "7d, 6d, 5d, 4d", "6b, 7b, 4b"],
        // Six, three and one make ten, so every coin of yours wins.
        ["long-why", "", "", ""],
    ],
    then: Some(&COUNT_THE_TOPS),
    ..TRESSETTE
};

const COUNT_THE_TOPS: LessonPlan = LessonPlan {
    hands: &[
        "6d Qd Kd 4c 6c Ac 2s 4b Kb 3b",
        "5d Ad 5c Kc 3c Qs 5b 6b 7b Ab",
        "4d Jd 7c Qc 2c 4s 6s As 3s Qb",
        "7d 2d 3d Jc 5s 7s Js Ks Jb 2b",
    ],
    before: "5b, Qb, 2b, 4b, 5s, 2s, Qs, 4s, 6d, 5d, 4d, 7d, 3d, Qd, Ad, Jd, 2d, Kd, Ab, 7c, \
             Jb, 3b, 7b, Qc",
    steps: &[
        // Four tricks are left. These 3s, 2s and aces have gone.
        ["gone", "3d 2d Ad 2s 3b 2b Ab", "", ""],
        // Only one of your cards is sure to win. Which?
        ["best", "", "Kb", "6b, 6s, 7s"],
        // The king of clubs. The 3 and 2 of cups are out, above your ace.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};

pub(super) const LAST_TRICK: LessonPlan = LessonPlan {
    hands: &[
        "Kd Jd 3c Qc 5c 3s Ks 2b Kb Jb",
        "Ad 6d 4d Kc Jc 7c 2s 6s 3b Ab",
        "7d 5d 2c 6c As 7s 4s 6b 5b 4b",
        "3d 2d Qd Ac 4c Qs Js 5s Qb 7b",
    ],
    before: "4d, 7d, 3d, Jd, 4c, 3c, 7c, 6c, Kd, Ad, 5d, Qd, 3b, 4b, 7b, Jb, 2s, As, Qs, Ks, \
             Jc, 2c, Ac, Qc, 5b, Qb, 2b, Ab, Kb, 6d, 6b, 2d",
    steps: &[
        // The king of cups and five swords are out. What do you lead?
        ["lead", "", "5c", "Kc, 4s, 5s, 6s, 7s, Js"],
        // The king's holder had only a sword left to lead.
        ["take", "", "3s", ""],
        // You win 6 to 5; cashing the 3 first loses 5 to 6.
        ["lead-why", "", "", ""],
    ],
    then: Some(&DUCK_FOR_THE_LAST),
    ..TRESSETTE
};

const DUCK_FOR_THE_LAST: LessonPlan = LessonPlan {
    hands: &[
        "3d 4d 7c Ks Qs Js 3b Ab Qb 4b",
        "2d Ad 2c Kc Qc Jc 6c Kb Jb 6b",
        "Kd Qd Jd 7d 5d 3c Ac 5c 4s 2b",
        "6d 4c 3s 2s As 7s 6s 5s 7b 5b",
    ],
    before: "2c, 3c, 4c, 7c, 5c, 5b, 4d, Kc, Jc, Ac, 5s, Js, 7d, 6d, 3d, Ad, Qb, 6b, 2b, 7b, \
             Jd, As, Qs, 2d, 6c, 4s, 2s, Ks, Qc, Kd, 3s, Ab, Jb, 5d, 6s",
    steps: &[
        // One club is out, and only the leader can hold it. What do you play?
        ["duck", "", "4b", "Kb, Qd, 7s"],
        // Your 3 now takes the king and the last trick: a point more than winning at once.
        ["duck-why", "", "", ""],
    ],
    then: Some(&KEEP_FOR_THE_LAST),
    ..TRESSETTE
};

const KEEP_FOR_THE_LAST: LessonPlan = LessonPlan {
    hands: &[
        "3d Ad Kd 6d Ac Qc 4c 4s Ab 6b",
        "2d Jd 5d 4d 2c Jc As Ks 7s 2b",
        "Qd 6c 5c 2s Js 5s 3b Qb 7b 4b",
        "7d 3c Kc 7c 3s Qs 6s Kb Jb 5b",
    ],
    before: "4d, Qd, 7d, 6d, 3b, Jb, 6b, 2b, 7b, Kb, Ab, 5d, 4s, As, 2s, 3s, 6s, 4c, Ks, 5s, \
             2c, 5c, Kc, Ac, Jd, Js, Qs, Ad, Kd, 2d, Qb, 3c, 7s, 4b, 5b",
    steps: &[
        // You cannot follow. The three cards out are cups, below yours. What do you throw?
        ["throw", "", "3d", "Jc, 6c, 7c"],
        // Nobody could have led a coin.
        ["take-again", "", "Qc", ""],
        // You make 6 points; keeping the 3 makes 4.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};

pub(super) const BIDDING: LessonPlan = LessonPlan {
    variant: Variant::Calabrasella,
    dealer: 2,
    hands: &[
        "Ad Kd Qd Ac Kc Jc As Ks Qs Kb Qb Jb",
        "3d 7d 5d 2c Qc 6c 4c 3s 6s 4s Ab 5b",
        "2d Jd 6d 3c 7c 2s Js 7s 3b 7b 6b 4b",
    ],
    talon: "4d 5c 5s 2b",
    steps: &[
        // Calabrasella, with 18 of the 35 points in hand. Play or pass?
        ["rich", "", "pass", ""],
        // Pass: there is no 3 or 2, so not one sure trick.
        ["rich-why", "", "", ""],
    ],
    then: Some(&BID_ON_LENGTH),
    ..TRESSETTE
};

const BID_ON_LENGTH: LessonPlan = LessonPlan {
    variant: Variant::Calabrasella,
    dealer: 2,
    hands: &[
        "3d 2d Kd 7d 6d 5d 4d 3c 5c 3s 6s 4b",
        "Ad Jd 2c Qc 6c Ks Js 4s 3b Kb 7b 5b",
        "Qd Ac Kc 7c 4c 2s Qs 7s 2b Ab Jb 6b",
    ],
    talon: "Jc As 5s Qb",
    steps: &[
        // Only 5 points. Play or pass?
        ["long", "", "play", ""],
        // Play: seven coins under the 3 and 2, and two more 3s.
        ["long-why", "", "", ""],
    ],
    then: Some(&BID_CHIAMO),
    ..TRESSETTE
};

const BID_CHIAMO: LessonPlan = LessonPlan {
    variant: Variant::Terziglio,
    dealer: 2,
    hands: &[
        "3c Ac Kc Jc 6c 4c 3s 7s 5s Qd 6d 5b",
        "3d Jd 4d 2c 7c As Js 4s 2b Kb 7b 4b",
        "2d Kd 7d Qc 5c 2s Qs 6s 3b Ab Jb 6b",
    ],
    talon: "Ad 5d Ks Qb",
    steps: &[
        // Terziglio. What do you bid?
        ["gap", "", "chiamo", ""],
        // Chiamo: calling the 2 of cups makes seven cups, with the four highest.
        ["gap-why", "", "", ""],
    ],
    then: Some(&BID_SOLO),
    ..TRESSETTE
};

const BID_SOLO: LessonPlan = LessonPlan {
    variant: Variant::Terziglio,
    dealer: 2,
    hands: &[
        "3d 2d 6d 4d 3c 2c 6c 3s 2s 5s 7b 4b",
        "Kd 5d Qc 7c 5c As Js 4s 3b Kb Jb 5b",
        "Ad Qd Jd 7d Ac Jc Ks 7s 6s 2b Ab 6b",
    ],
    talon: "Kc 4c Qs Qb",
    steps: &[
        // And with this hand?
        ["strong", "", "solo", ""],
        // Solo, for twice the stake: six sure tricks, and the widow for the weak clubs.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};
