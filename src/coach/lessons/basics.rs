//! The lessons that teach Tressette to a newcomer.

use super::plan::{LessonPlan, TRESSETTE};
use crate::rules::{Choice, Setting};

pub(super) const PACK: LessonPlan = LessonPlan {
    hands: &[
        "3d 4d 2c Kc 5c 7s As 6s Jb 4b",
        "Kd Qd 2d Ac 6c Js 3s 7b 2b Kb",
        "5d 6d Jd 4c 7c Jc 4s Ks 5b Ab",
        "Ad 7d Qc 3c 5s 2s Qs 6b 3b Qb",
    ],
    steps: &[
        // Forty cards in four suits: coins, cups, swords and clubs.
        ["suits", "Ad Ac As Ab", "", ""],
        // The court cards, and their letters.
        ["courts", "Kd Qd Jd", "", ""],
        // The order from high to low.
        ["order", "3d 2d Ad Kd Qd Jd 7d 6d 5d 4d", "", ""],
        // One card from each player is a trick. The highest of the suit led takes it.
        ["trick", "", "", "Kd, 5d, Ad"],
        // The ace is beating the king, but your 3 beats them both.
        ["three", "3d Ad Kd", "3d", ""],
        // You won, so you lead. Lead the 4 of coins, the lowest card of all, and see it lose.
        ["four", "4d", "4d", "Qd, 6d, 7d, Ac, 4c, Qc"],
        // The ace of cups is winning. Only one of your cups beats it: which?
        ["two", "", "2c", ""],
        // Remember: 3, 2, ace, the pictures, and then 7 down to 4.
        ["done", "3b 2b Ab Kb Qb Jb 7b 6b 5b 4b", "", ""],
    ],
    ..TRESSETTE
};

pub(super) const FOLLOWING: LessonPlan = LessonPlan {
    hands: &[
        "3d 2d Kd 6d 5d 7c 4c As 6s 4s",
        "Qd 7d Ac Kc Qc 3s Js Kb Qb 6b",
        "Ad 4d 6c 5c Ks 5s 3b 2b Ab 7b",
        "Jd 3c 2c Jc 2s Qs 7s Jb 5b 4b",
    ],
    steps: &[
        // Your partner sits opposite, and your tricks count together.
        ["partners", "", "", "Kc, 5c, 3c"],
        // Cups were led and you have some, so you must play one, although neither can win.
        ["must", "7c 4c", "7c, 4c", "5b"],
        // You have no clubs, so any card will do. There are no trumps: even your 3 would lose.
        // Throw a blank: a 4, 5, 6 or 7.
        ["void", "", "6d, 5d, 7c, 4c, 6s, 4s", "Kb, 3b, 2b, 4b"],
        // The 3 of clubs is gone, so your partner's 2 must win. Give it your ace, the most valuable
        // card.
        ["feed", "2b As", "As", "6b, 4d, Jd"],
        // Coins were led. Follow suit with a card that nobody can beat.
        ["win", "", "3d, 2d", "7d"],
        // The trick is yours, and its winner leads to the next.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};

pub(super) const POINTS: LessonPlan = LessonPlan {
    dealer: 3,
    hands: &[
        "3d Jd Kc 7c As Js 3b Qb 7b 4b",
        "2d 4d 3c Jc Ks 6s 2b Ab Kb 5b",
        "Ad Qd 2c 6c 5c 4c 3s 7s 4s 6b",
        "Kd 7d 6d 5d Ac Qc 2s Qs 5s Jb",
    ],
    before: "3d, 4d, Ad, 5d, Jd, 2d, Qd, Kd, 3c, 4c, Ac, 7c, Jc, 2c, Qc, Kc, 3s, 5s, Js, 6s, 6b, Jb, 7b, Ab, \
             Kb, 7s, 2s, Qb",
    steps: &[
        // An ace is worth a point; a 3, a 2 or a picture a third of one; the rest nothing.
        ["values", "Ad 3d 2d Kd Qd Jd", "", ""],
        // Three tricks are left. Your side has 10 thirds, and theirs 15.
        ["behind", "", "", "Ks, 4s, Qs"],
        // Take the trick with your ace: with the king and the knight, that is 5 thirds.
        ["ace", "As Ks Qs", "As", ""],
        // The last trick is worth a whole point. The 2 of clubs is still out: lead your 4, and keep
        // the 3 for the end.
        ["keep", "3b 2b 4b", "4b", "2b, 5c, 6d, 5b, 6c, 7d"],
        // Now take the last trick.
        ["last", "", "3b", ""],
        // 19 thirds to 16. Spare thirds are dropped, so you win 6 to 5; a deal always has 11
        // points. Had you led the 3 first, you would have lost 5 to 6.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};

pub(super) const DECLARATIONS: LessonPlan = LessonPlan {
    rules: &[(Setting::Declarations, Choice::BeforePlay)],
    dealer: 3,
    hands: &[
        "3d 2d Ad 7d 5d Ac 6c As 4s 5b",
        "Kd 4d 2c Kc 5c 2s 7s 2b Jb 6b",
        "Qd 3c Qc 4c Ks Js 5s Ab 7b 4b",
        "Jd 6d Jc 7c 3s Qs 6s 3b Kb Qb",
    ],
    steps: &[
        // The 3, 2 and ace of a suit are a napoletana, worth 3 points. It is declared for you.
        ["napoletana", "3d 2d Ad", "", ""],
        // Three aces, 2s or 3s are worth 3, and four 4. Your ace of coins counts in both, so you
        // declare 6.
        ["set", "Ad Ac As", "", ""],
        // Declared cards are shown to all. The next player declares three 2s, for 3 points.
        ["theirs", "2c 2s 2b", "", ""],
        // A napoletana is also three sure tricks. Lead one of its cards.
        ["cash", "3d 2d Ad", "3d, 2d, Ad", "4d, Qd, 6d"],
        // Lead another, and watch the coins fall.
        ["again", "", "3d, 2d, Ad", "Kd, 4b, Jd"],
        // Nobody else has a coin left, so even a low one wins. Lead one.
        ["long", "7d 5d", "7d, 5d", "5c, 5s, 6s"],
        // Declarations are added to the 11 points of the play: here 6 to you and 3 to them.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};

pub(super) const SIGNALS: LessonPlan = LessonPlan {
    rules: &[(Setting::Signals, Choice::On)],
    dealer: 1,
    hands: &[
        "2d Ad Kd 7d 3c 6c 3s 4s 6b 5b",
        "Qd 5d Qc Jc As Ks 7s 3b Kb 7b",
        "3d 6d 2c Ac Kc 7c 4c Js 5s 4b",
        "Jd 4d 5c 2s Qs 6s 2b Ab Qb Jb",
    ],
    steps: &[
        // Whoever leads may say one of three words, which everybody hears.
        ["words", "", "", "busso Kc, 5c"],
        // Your partner knocked (busso): play your best cup, and return the suit.
        ["answer", "", "3c", "Jc"],
        // Return the suit. It is your last cup, so say volo.
        ["volo", "6c", "volo 6c", "Qc, Ac, Jb, striscio 5s, 6s"],
        // Striscio: your partner has more swords. Take the trick.
        ["striscio", "", "3s", "7s"],
        // You hold the 2, ace and king of coins, but not the 3. Ask for it: lead the king and
        // knock.
        ["knock", "2d Ad Kd", "busso Kd", "5d, 3d, 4d, 6d, Jd"],
        // Your partner played the 3 and returned the suit. Now your ace is safe: play it.
        ["reward", "", "Ad", "Qd"],
        // Busso asks; volo and striscio tell, and must be true.
        ["done", "", "", ""],
    ],
    ..TRESSETTE
};
