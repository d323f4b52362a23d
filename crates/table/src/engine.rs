//! The engine protocol: one JSON object a line in, one out. `docs/engine.md` describes it.

use std::io::{self, BufRead, Read, Write};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    Action, Colour, GameKind, Lang, Level, Refusal, Roll, Rollout, Rules, RulesError, Setup,
    SetupError, Table, Weights, say,
};

/// Plays one game at a time for another program, which rolls the dice.
///
/// ```
/// let mut engine = cubilete_table::Engine::default();
/// engine.answer(r#"{"cmd":"new","game":"duodecim"}"#);
/// let state = engine.answer(r#"{"cmd":"roll","dice":[4,4,4]}"#);
/// assert_eq!(state["moves"][0], "4:reserve-4");
/// ```
#[derive(Debug, Default)]
pub struct Engine {
    table: Option<Table>,
    weights: Option<Weights>,
}

#[derive(Deserialize)]
#[serde(tag = "cmd", rename_all = "lowercase", expecting = "an object with a `cmd`")]
enum Request {
    #[serde(alias = "restore")]
    New(New),
    Roll {
        dice: Roll,
    },
    Move {
        #[serde(rename = "move")]
        text: String,
    },
    Hint {
        level: Option<Level>,
        seed: Option<u64>,
        lang: Option<String>,
    },
    Rollout {
        trials: Option<u32>,
        seed: Option<u64>,
    },
    Code,
    State,
    Copy,
    Look {
        steps: Vec<LookAction>,
    },
    Undo,
}

#[derive(Deserialize)]
struct New {
    game: GameKind,
    #[serde(default)]
    rules: Value,
    players: Option<Vec<Colour>>,
    position: Option<Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum LookAction {
    Roll(Roll),
    Move(String),
}

#[derive(Debug, thiserror::Error)]
enum RequestError {
    #[error("the request cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("the request is longer than {} bytes", Engine::LONGEST_REQUEST)]
    TooLong,
    #[error("no game has begun; send `new` first")]
    NoGame,
    #[error("nothing has been played that could be undone")]
    NothingToUndo,
    #[error("a rollout takes 1 to {most} trials, not {0}", most = Rollout::MOST_TRIALS)]
    Trials(u32),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Weights(#[from] cubilete_bot::WeightsError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("step {0}: {1}")]
    StepRefused(usize, Refusal),
}

impl Engine {
    /// The most bytes in one request.
    pub const LONGEST_REQUEST: usize = 1 << 20;

    /// An engine whose hints use trained weights instead of the shipped ones.
    pub fn with_weights(weights: Weights) -> Engine {
        Engine { table: None, weights: Some(weights) }
    }

    /// Answers each line of the input, flushed at once, until the input ends. Blank lines are
    /// passed over.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        let mut line = Vec::new();
        while input.by_ref().take(Self::LONGEST_REQUEST as u64 + 1).read_until(b'\n', &mut line)?
            > 0
        {
            let text = String::from_utf8_lossy(&line);
            let request = text.trim_start_matches('\u{feff}').trim();
            let answer = if line.len() > Self::LONGEST_REQUEST && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                Some(json!({ "error": RequestError::TooLong.to_string() }))
            } else {
                (!request.is_empty()).then(|| self.answer(request))
            };
            if let Some(answer) = answer {
                output.write_all(format!("{answer}\n").as_bytes())?;
                output.flush()?;
            }
            line.clear();
        }
        Ok(())
    }

    /// Answers one request. A bad one is answered with `error`, and changes nothing.
    pub fn answer(&mut self, request: &str) -> Value {
        self.try_answer(request).unwrap_or_else(|error| json!({ "error": error.to_string() }))
    }

    fn try_answer(&mut self, request: &str) -> Result<Value, RequestError> {
        // Through a map, since serde would also take a list of the fields' values.
        let request = Request::deserialize(Value::Object(serde_json::from_str(request)?))?;
        if let Request::New(new) = &request {
            self.table = Some(self.begin(new)?);
        }
        let table = self.table.as_mut().ok_or(RequestError::NoGame)?;
        match request {
            Request::New(_) | Request::State => {}
            Request::Roll { dice } => drop(table.act(&Action::Thrown(dice))?),
            Request::Move { text } => drop(table.act(&Action::Move(text))?),
            Request::Undo => {
                table.truncate(table.actions().checked_sub(1).ok_or(RequestError::NothingToUndo)?)
            }
            Request::Hint { level, seed, lang } => {
                let lang = lang.map(|lang| lang.parse()).transpose()?;
                return hint(table, level.unwrap_or(Level::Expert), seed, lang);
            }
            Request::Rollout { trials, seed } => {
                return rollout(table, trials.unwrap_or(Rollout::USUAL_TRIALS), seed.unwrap_or(0));
            }
            Request::Code => return Ok(json!({ "code": table.code() })),
            Request::Look { steps } => return look(table.clone(), steps),
            Request::Copy => {
                let rules = &table.setup().rules;
                return Ok(
                    json!({ "game": rules.game(), "rules": rules, "position": table.state().position }),
                );
            }
        }
        Ok(json!(table.state()))
    }

    fn begin(&self, new: &New) -> Result<Table, RequestError> {
        let rules = Rules::from_json(new.game, &new.rules)?;
        let colours = match (&new.players, &new.position) {
            (Some(players), _) => players.clone(),
            (None, Some(position)) => Setup::colours_in(position),
            (None, None) => rules.colours(),
        };
        let setup = Setup::for_study(rules, colours, new.position.clone());
        let mut table = Table::new(Setup { bot_seed: 0, ..setup })?;
        if let Some(weights) = &self.weights {
            table.use_weights(weights.clone())?;
        }
        Ok(table)
    }
}

fn rounded(chance: f32) -> f64 {
    (f64::from(chance) * 1e6).round() / 1e6
}

/// Reasons cost more than the ranking does, so they are given only where a language is.
fn hint(
    table: &Table,
    level: Level,
    seed: Option<u64>,
    lang: Option<Lang>,
) -> Result<Value, RequestError> {
    table.check_move_is_due()?;
    let seed = seed.unwrap_or_else(|| table.bot_seed());
    let moves = match lang {
        Some(_) => table.reasoned(level, seed),
        None => table.rank(level, seed).into_iter().map(|(text, win)| (text, win, None)).collect(),
    };
    let hints = moves.into_iter().map(|(text, win, reason)| {
        let mut hint = json!({ "move": text });
        if let Some(win) = win {
            hint["win"] = json!(rounded(win));
        }
        if let Some((reason, lang)) = reason.zip(lang) {
            hint["reason"] = json!(say!(lang, "reason", reason = reason));
        }
        hint
    });
    Ok(json!({ "hint": hints.collect::<Value>() }))
}

fn rollout(table: &Table, trials: u32, seed: u64) -> Result<Value, RequestError> {
    table.check_move_is_due()?;
    if !(1..=Rollout::MOST_TRIALS).contains(&trials) {
        return Err(RequestError::Trials(trials));
    }
    let mut rollout = Rollout::new(trials, seed);
    while rollout.advance(table) {}
    let moves = rollout.report(table, Lang::En).moves.into_iter().map(|it| {
        let [win, low, high] = [it.win, it.low, it.high].map(rounded);
        json!({ "move": it.action, "win": win, "low": low, "high": high })
    });
    Ok(json!({ "rollout": moves.collect::<Value>() }))
}

fn look(mut table: Table, steps: Vec<LookAction>) -> Result<Value, RequestError> {
    for (step, number) in steps.into_iter().zip(1..) {
        let action = match step {
            LookAction::Roll(dice) => Action::Thrown(dice),
            LookAction::Move(text) => Action::Move(text),
        };
        table.act(&action).map_err(|refusal| RequestError::StepRefused(number, refusal))?;
    }
    Ok(json!(table.state()))
}
