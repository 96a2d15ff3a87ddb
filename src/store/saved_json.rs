//! How a [`SavedGame`] is written.
//!
//! Version 1 has no `kind`, and always four seats in `series`. Version 3 adds a series' `earlier`
//! stakes. Only the newest is written.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    Annotation, Challenge, ChallengeAttempt, ChallengeTerms, FormatError, GameId, GameKind,
    ReviewSummary, SavedGame,
    format::{fields, parse, version, write},
};
use crate::{
    play::{Company, Day, Level, Pace, Player, Regular, Series, StakeTally, clip_name},
    record::{Field, Fields, ReadError, Record, must_be},
    rules::Game,
};

const VERSION: u32 = 3;

#[derive(Serialize)]
struct Written<'a> {
    version: u32,
    id: GameId,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<u32>,
    players: &'a Company,
    #[serde(skip_serializing_if = "Option::is_none")]
    series: Option<&'a Series>,
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pace: Option<Pace>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reviews: Vec<(&'a usize, &'a ReviewSummary)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    challenge: Option<WrittenChallenge<'a>>,
    #[serde(skip_serializing_if = "Annotation::is_empty")]
    annotation: &'a Annotation,
    record: Record,
}

#[derive(Serialize)]
struct WrittenChallenge<'a> {
    shuffles: &'a [usize],
    bots: &'a str,
    rivals: Vec<WrittenRival<'a>>,
}

#[derive(Serialize)]
struct WrittenRival<'a> {
    mark: u32,
    name: &'a str,
    bots: &'a str,
    record: Record,
}

impl SavedGame {
    pub fn read(text: &str) -> Result<SavedGame, FormatError> {
        SavedGame::from_fields(&fields(&parse(text)?)?)
    }

    pub(super) fn from_fields(fields: &Fields) -> Result<SavedGame, FormatError> {
        let version = version(fields, VERSION)?;
        let id = fields
            .required::<String>("id")?
            .parse()
            .map_err(|cause: &str| ReadError(cause.to_owned()))?;
        let kind = match fields.optional::<String>("kind")?.as_deref() {
            _ if version < 2 => None,
            None | Some("game") => Some(GameKind::Game),
            Some("daily") => Some(GameKind::Daily(Day(fields.required("day")?))),
            Some("shared") => Some(GameKind::Shared),
            Some("friends") => Some(GameKind::Friends),
            Some("challenge") => Some(GameKind::Challenge),
            Some("analysis") => Some(GameKind::Analysis),
            Some(_) => return Err(FormatError::Newer(version)),
        };
        let (players, game) = (
            Company(fields.required("players")?),
            read_game(fields.required("record")?, kind)?,
        );
        let (seats, deals) = (game.options().layout().seats, game.deals().count());
        if players.0.len() != seats {
            return Err(FormatError::Damaged(format!(
                "this game needs {seats} players, not {}",
                players.0.len()
            )));
        }
        let mut saved = SavedGame::new(id, game, players, fields.or_default("series")?);
        (saved.assisted, saved.pace) = (fields.or_default("assisted")?, fields.optional("pace")?);
        let reviews = fields
            .or_default::<Vec<(u32, ReviewSummary)>>("reviews")?
            .into_iter();
        saved.reviews.extend(
            reviews
                .map(|(deal, review)| (deal as usize, review))
                .filter(|&(deal, _)| deal < deals),
        );
        saved.kind = kind.unwrap_or_else(|| saved.kind_in_version_1());
        if saved.is_single_deal() && deals > 1 {
            return Err(FormatError::Damaged(format!(
                "a single deal cannot have {deals} deals"
            )));
        }
        if saved.players.has_friends() && saved.kind != GameKind::Friends {
            let cause = "only a game of the kind \"friends\" can have a friend in it";
            return Err(FormatError::Damaged(cause.to_owned()));
        }
        if let Some(town) = saved.players.town()
            && (saved.kind != GameKind::Game || saved.variant() != town.options().variant())
        {
            let cause = "a regular of the tour plays only whole games, of their town's kind";
            return Err(FormatError::Damaged(cause.to_owned()));
        }
        if saved.kind == GameKind::Challenge {
            saved.challenge = Some(read_challenge(&fields.required("challenge")?, &saved)?.into());
        }
        if saved.kind == GameKind::Analysis {
            saved.annotation = fields.or_default("annotation")?;
        }
        Ok(saved)
    }

    pub fn write(&self) -> String {
        let (kind, day) = match self.kind {
            GameKind::Game => ("game", None),
            GameKind::Daily(Day(day)) => ("daily", Some(day)),
            GameKind::Shared => ("shared", None),
            GameKind::Friends => ("friends", None),
            GameKind::Challenge => ("challenge", None),
            GameKind::Analysis => ("analysis", None),
        };
        write(&Written {
            version: VERSION,
            id: self.id,
            kind,
            day,
            players: &self.players,
            series: self.is_whole_game().then_some(&self.series),
            assisted: self.assisted,
            pace: self.pace,
            reviews: self.reviews.iter().collect(),
            challenge: self.challenge.as_deref().map(write_challenge),
            annotation: &self.annotation,
            record: Record::of(&self.game),
        })
    }

    /// What the game was, by its looks: a lone deal is arranged from seed 0, and a daily one has
    /// its day's cards.
    fn kind_in_version_1(&self) -> GameKind {
        if self.game.deals().count() > 1 {
            return GameKind::Game;
        } else if self.game.arrangement().is_some() {
            return if self.game.seed().number() == Some(0) {
                GameKind::Shared
            } else {
                GameKind::Game
            };
        }
        // The player's time zone is unknown, so it may be the day before or after.
        let Day(day) = Day::at(self.id.started().unwrap_or(0), 0);
        let is_its_day = |day: &Day| {
            let daily = SavedGame::daily(self.id, *day, self.variant());
            daily.players == self.players && daily.game.current().setup == self.game.current().setup
        };
        (day.saturating_sub(1)..=day + 1)
            .map(Day)
            .find(is_its_day)
            .map_or(GameKind::Game, GameKind::Daily)
    }
}

fn read_game(record: Fields, kind: Option<GameKind>) -> Result<Game, FormatError> {
    version(&record, Record::VERSION)?;
    let record = Record::try_from(record)?;
    Ok(match kind {
        Some(GameKind::Challenge) => record.replay_as(Game::with_deals_apart)?,
        _ => record.replay()?,
    })
}

fn read_challenge(fields: &Fields, saved: &SavedGame) -> Result<Challenge, FormatError> {
    let misfit = |what| FormatError::Damaged(format!("{what} does not fit its challenge"));
    let shuffles = fields.required::<Vec<u32>>("shuffles")?.into_iter();
    let shuffles = shuffles.map(|index| index as usize).collect();
    let terms = (saved.level())
        .and_then(|level| ChallengeTerms::of(&saved.game, level, shuffles))
        .filter(|terms| terms.players() == saved.players)
        .ok_or_else(|| misfit("the game"))?;
    let mut challenge = Challenge {
        bots: clip_name(&fields.required::<String>("bots")?),
        ..Challenge::new(terms)
    };
    for rival in fields.or_default::<Vec<Fields>>("rivals")? {
        let game = read_game(rival.required("record")?, Some(saved.kind))?;
        if ChallengeTerms::of_finished(&game, challenge.terms.level).as_ref()
            != Some(&challenge.terms)
        {
            return Err(misfit("a friend's game"));
        }
        challenge.meet(ChallengeAttempt {
            mark: rival.required("mark")?,
            name: clip_name(&rival.or_default::<String>("name")?),
            bots: clip_name(&rival.required::<String>("bots")?),
            game,
        });
    }
    Ok(challenge)
}

fn write_challenge(challenge: &Challenge) -> WrittenChallenge<'_> {
    let rivals = challenge.rivals.iter().map(|rival| WrittenRival {
        mark: rival.mark,
        name: &rival.name,
        bots: &rival.bots,
        record: Record::of(&rival.game),
    });
    WrittenChallenge {
        shuffles: &challenge.terms.shuffles,
        bots: &challenge.bots,
        rivals: rivals.collect(),
    }
}

/// Reads an object with `read`, as a [`Field`].
fn object<T>(value: &Value, read: fn(&Fields) -> Result<T, ReadError>) -> Result<T, String> {
    read(&Fields::read(value)?).map_err(|cause| format!(": {cause}"))
}

/// Reads one of an enum's names, in any letter case, as a [`Field`].
fn named<T: DeserializeOwned>(value: &Value, names: &[&str]) -> Result<T, String> {
    let name = Value::from(value.as_str().map(|it| it.trim().to_ascii_lowercase()));
    T::deserialize(name).map_err(|_| must_be(&format!("one of {}", names.join(", ")), value))
}

impl Field for Level {
    fn read(value: &Value) -> Result<Level, String> {
        named(value, &Level::ALL.map(Level::id))
    }
}

impl Field for Regular {
    fn read(value: &Value) -> Result<Regular, String> {
        Regular::deserialize(value).map_err(|_| must_be("a regular of the tour", value))
    }
}

impl Field for Pace {
    fn read(value: &Value) -> Result<Pace, String> {
        named(value, &Pace::ALL.map(Pace::id))
    }
}

impl Field for Player {
    fn read(value: &Value) -> Result<Player, String> {
        object(value, |player| {
            if let Some(regular) = player.optional("regular")? {
                return Ok(Player::Regular(regular));
            }
            match (player.optional("bot")?, player.optional("friend")?) {
                (Some(level), _) => Ok(Player::Bot(level)),
                (None, Some(name)) => Ok(Player::Friend(name)),
                (None, None) => player.required("human").map(Player::Human),
            }
        })
    }
}

impl Field for Series {
    fn read(value: &Value) -> Result<Series, String> {
        object(value, |series| {
            Ok(Series {
                games: series.or_default("games")?,
                stake: series.or_default("stake")?,
                earlier: series.or_default("earlier")?,
            })
        })
    }
}

impl Field for StakeTally {
    fn read(value: &Value) -> Result<StakeTally, String> {
        object(value, |tally| {
            Ok(StakeTally {
                stake: tally.required("stake")?,
                games: tally.required("games")?,
            })
        })
    }
}

impl Field for ReviewSummary {
    fn read(value: &Value) -> Result<ReviewSummary, String> {
        object(value, |review| {
            let (decisions, mistakes) = (
                review.or_default("decisions")?,
                review.or_default("mistakes")?,
            );
            Ok(ReviewSummary {
                decisions,
                mistakes,
                lost: review.or_default("lost")?,
            })
        })
    }
}
