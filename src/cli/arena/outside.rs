//! A bot in another process, which speaks as `tressette bot` does.

use std::{
    io::Write,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use super::agent::Agent;
use crate::{
    cli::lines::{LineError, Lines},
    record::{Fields, Observation},
    rules::{Action, GameDeal},
};

/// How long a bot has to exit by itself once its input is closed.
const GRACE: Duration = Duration::from_millis(500);

pub struct Outside {
    command: String,
    process: Child,
    replies: Receiver<Result<String, LineError>>,
    timeout: Duration,
}

impl Outside {
    pub fn start(command: &str, timeout: Duration) -> Result<Outside, String> {
        let [shell, flag] = if cfg!(windows) {
            ["cmd", "/C"]
        } else {
            ["sh", "-c"]
        };
        let process = Command::new(shell)
            .args([flag, command])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process = process.map_err(|cause| format!("cannot start `{command}`: {cause}"))?;
        let (sender, replies) = mpsc::sync_channel(0);
        let output = process.stdout.take();
        thread::spawn(move || {
            let mut lines = Lines::new(output?).ok()?;
            std::iter::from_fn(|| lines.read().ok().flatten())
                .try_for_each(|line| sender.send(line))
                .ok()
        });
        Ok(Outside {
            command: command.to_owned(),
            process,
            replies,
            timeout,
        })
    }

    /// The error is the rest of a sentence that begins with the command.
    fn ask(&mut self, request: &str) -> Result<Action, String> {
        // If the bot has gone, the missing reply says so.
        let _ = self
            .process
            .stdin
            .as_mut()
            .map(|input| input.write_all(format!("{request}\n").as_bytes()));
        let reply = match self.replies.recv_timeout(self.timeout) {
            Ok(reply) => reply.map_err(|cause| format!("gave a bad answer: {cause}"))?,
            Err(RecvTimeoutError::Timeout) => {
                return Err(format!("gave no answer in {} s", self.timeout.as_secs()));
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Err(match self.stop() {
                    Some(126 | 127) => {
                        "is not a level, \"random\" or a command that can be run".into()
                    }
                    Some(code) => format!("stopped without answering, with exit code {code}"),
                    None => "stopped without answering".into(),
                });
            }
        };
        let word = Fields::parse(&reply).and_then(|fields| fields.required::<String>("action"));
        let action = word
            .map_err(|cause| cause.to_string())
            .and_then(|word| word.parse().map_err(|e| format!("{e}")));
        action.map_err(|cause| {
            format!(
                "answered {}: {cause}",
                reply.chars().take(200).collect::<String>()
            )
        })
    }

    /// Ends the process, and gives its exit code if it ended by itself.
    fn stop(&mut self) -> Option<i32> {
        drop(self.process.stdin.take());
        let deadline = Instant::now() + GRACE;
        while matches!(self.process.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(2));
        }
        let _ = self.process.kill();
        self.process.wait().ok()?.code()
    }
}

impl Agent for Outside {
    fn choose(&mut self, deal: &GameDeal, _seed: u64) -> Result<Action, String> {
        let view = deal.state.turn_view();
        let request = serde_json::to_string(&Observation::of(deal, view.seat))
            .map_err(|cause| cause.to_string())?;
        let action = self
            .ask(&request)
            .and_then(|action| match view.check(action) {
                Ok(()) => Ok(action),
                Err(cause) => Err(format!("chose \"{action}\", which is illegal: {cause}")),
            });
        action.map_err(|fault| format!("`{}` {fault}\nThe request was {request}", self.command))
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        self.stop();
    }
}
