//! The courses. A word is explained before any later part uses it, which a test holds them to.

use super::{
    Course,
    Part::{self, Deal, Drill, Lesson, Read},
    Practice, Step,
};
use crate::{
    coach::{Skill, Topic},
    rules::Variant,
};

const fn step(id: &'static str, parts: &'static [Part]) -> Step {
    Step { id, parts }
}

const PACK: Step = step("pack", &[Lesson(Topic::Pack), Drill(Skill::Name)]);
const TRICKS: Step = step(
    "tricks",
    &[Read("suit-led", "5c 3s Kc 4c"), Drill(Skill::Winner)],
);
const TOP: Part = Read("top", "3d 2d Ad Kd");
const ENDING: Part = Read("ending", "");
const CLUB: Step = step("club", &[Deal(Practice::Win), Deal(Practice::WinAgain)]);

const TRESSETTE: &[Step] = &[
    PACK,
    TRICKS,
    step(
        "following",
        &[Lesson(Topic::Following), Drill(Skill::Follow)],
    ),
    step("points", &[Lesson(Topic::Points), Drill(Skill::Pile)]),
    step("first-deal", &[Deal(Practice::First)]),
    step(
        "declarations",
        &[Lesson(Topic::Declarations), Drill(Skill::Declare)],
    ),
    step("signals", &[Lesson(Topic::Signals), Drill(Skill::Word)]),
    step(
        "leading",
        &[Lesson(Topic::OpeningLead), Deal(Practice::Lead)],
    ),
    step(
        "answering",
        &[
            Lesson(Topic::Answering),
            Drill(Skill::Busso),
            Deal(Practice::Answer),
        ],
    ),
    step(
        "guarding",
        &[Lesson(Topic::Guarding), Deal(Practice::Guard)],
    ),
    step("counting", &[Lesson(Topic::Counting), Drill(Skill::Left)]),
    step("top", &[TOP, Drill(Skill::Top), Deal(Practice::Count)]),
    step(
        "last-trick",
        &[Lesson(Topic::LastTrick), ENDING, Drill(Skill::Ending)],
    ),
    CLUB,
];

const CALABRASELLA: &[Step] = &[
    PACK,
    TRICKS,
    step("following", &[Read("follow", ""), Drill(Skill::Follow)]),
    step(
        "points",
        &[Read("worth", "Ad 3d 2d Kd Qd Jd"), Drill(Skill::Pile)],
    ),
    step(
        "alone",
        &[
            Read("sides", ""),
            Lesson(Topic::Widow),
            Deal(Practice::Alone),
        ],
    ),
    step("defending", &[Deal(Practice::Defend)]),
    step(
        "counting",
        &[
            Read("count", ""),
            Drill(Skill::Left),
            TOP,
            Drill(Skill::Top),
        ],
    ),
    step("last-trick", &[ENDING, Drill(Skill::Ending)]),
    CLUB,
];

const BRISCOLA: &[Step] = &[
    step(
        "pack",
        &[
            Read("suits", "Ad Ac As Ab"),
            Read("courts", "Kd Qd Jd"),
            Drill(Skill::Name),
        ],
    ),
    step(
        "tricks",
        &[
            Read("order", "Ac 3c Kc Qc Jc 7c 6c 5c 4c 2c"),
            Read("trick", "5c Kd"),
            Read("trumps", "Ac 2s"),
            Drill(Skill::Winner),
        ],
    ),
    step(
        "points",
        &[Read("card-points", "Ad 3d Kd Qd Jd"), Drill(Skill::Pile)],
    ),
    step(
        "first-deal",
        &[
            Read("stock", ""),
            Lesson(Topic::Briscola),
            Deal(Practice::First),
        ],
    ),
    step(
        "taking",
        &[
            Read("taking", "Kc Ac 2s"),
            Drill(Skill::Take),
            Deal(Practice::Thrift),
        ],
    ),
    step(
        "counting",
        &[
            Read("count", ""),
            Drill(Skill::Left),
            Read("top", "Ad 3d Kd"),
            Drill(Skill::Top),
        ],
    ),
    step("last-trick", &[ENDING, Drill(Skill::Ending)]),
    CLUB,
];

impl Course {
    pub const ALL: [Course; 3] = [
        Course {
            game: Variant::Tressette,
            steps: TRESSETTE,
        },
        Course {
            game: Variant::Calabrasella,
            steps: CALABRASELLA,
        },
        Course {
            game: Variant::Briscola,
            steps: BRISCOLA,
        },
    ];

    /// The lessons that are part of no course.
    pub fn other_lessons() -> impl Iterator<Item = Topic> {
        let is_taught = |topic| Course::ALL.iter().any(|course| course.teaches(topic));
        Topic::ALL.into_iter().filter(move |&it| !is_taught(it))
    }

    pub fn of(game: Variant) -> Option<Course> {
        Course::ALL.into_iter().find(|course| course.game == game)
    }
}
