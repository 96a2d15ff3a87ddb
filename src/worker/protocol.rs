//! Messages are JSON texts. The worker first says `{"build": id}`, then answers each request under
//! its id.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{bots::Brain, play::Level, rules::Options};

/// A piece of work for the worker. It may be run twice, after a restart, so it must depend only on
/// itself.
pub trait Job: Serialize + DeserializeOwned {
    const KIND: &'static str;
    /// When `out_of_time` turns true. It protects slow phones; elsewhere a job's own budget ends it
    /// sooner.
    const CAP_MILLISECONDS: f64;
    type Output: Serialize + DeserializeOwned;

    /// The bot whose weights, if it has any, must be loaded first.
    fn bot(&self) -> (Level, Options);

    /// The job to run instead while those weights are slow in coming, if it is better not to wait.
    fn stand_in(&self) -> Option<Self> {
        None
    }

    fn run(
        &self,
        brain: &mut Brain,
        out_of_time: &dyn Fn() -> bool,
    ) -> Result<Self::Output, String>;
}

#[derive(Serialize, Deserialize)]
pub struct Request<J> {
    pub id: u32,
    pub kind: String,
    pub job: J,
}

#[derive(Serialize, Deserialize)]
pub struct Answer<T> {
    pub id: u32,
    pub result: Result<T, String>,
}

/// Enough of any message to tell what it is.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Heading {
    pub build: Option<String>,
    pub id: Option<u32>,
    pub kind: Option<String>,
}

/// The cause in an answer whose job needs weights that have stopped coming. A new worker would do no
/// better.
pub const STALLED: &str = "the weights have stopped coming";
