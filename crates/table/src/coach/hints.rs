//! The coach during a game: hints, and a warning before a blunder.

use serde::Serialize;

use crate::{Action, Arg, Due, Lang, Level, Message, Table, message, say};

/// A move that gives away this much of the chance to win is a blunder.
const BLUNDER: f32 = 0.04;
/// More than this would bury the main reason.
const MOST_MERITS: usize = 3;
/// These speak against a move, and come after "even though".
const DRAWBACKS: [&str; 5] =
    ["merit-captures-partner", "merit-opens", "merit-leaves-safety", "merit-risks", "merit-single"];

/// One legal move, as the coach sees it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// The move in notation.
    pub action: String,
    /// Its number among the view's choices, from 1.
    pub number: usize,
    /// The chance that the mover's side wins after it, where the level has one.
    pub win: Option<f32>,
    /// What speaks for it and against it: "captures a rival and reaches safety".
    pub reason: String,
    /// All that in a sentence.
    pub text: String,
}

/// A chance as a whole percentage.
pub(crate) fn percent(chance: f32) -> i32 {
    (chance * 100.0).round() as i32
}

impl Table {
    /// Every legal move, that level's choice first.
    pub fn hints(&self, level: Level, lang: Lang) -> Vec<Hint> {
        if !matches!(self.due(), Due::Move { .. }) {
            return Vec::new();
        }
        let choices = self.view(lang).choices;
        let hint = |(action, win): (String, Option<f32>)| {
            let (choice, number) =
                choices.iter().zip(1..).find(|(choice, _)| choice.action == action)?;
            let reason = lang.say(&self.reason(&action));
            let hint = match win {
                Some(win) => message!("hint", win = percent(win)),
                None => message!("hint-without-chance"),
            };
            let text = lang.say(
                &hint.with("number", number).with("choice", &choice.text).with("reason", &reason),
            );
            Some(Hint { action, number, win, reason, text })
        };
        self.rank(level, self.bot_seed()).into_iter().filter_map(hint).collect()
    }

    pub(crate) fn reason(&self, action: &str) -> Message {
        let all = self.narration(Lang::En).merits(action).into_iter();
        let (drawbacks, mut merits): (Vec<_>, Vec<_>) =
            all.partition(|it| DRAWBACKS.contains(&it.id()));
        merits.truncate(MOST_MERITS.saturating_sub(drawbacks.len()).max(1));
        if merits.is_empty() {
            merits.push(message!("merit-advances"));
        }
        if drawbacks.is_empty() {
            message!("merits", merits = Arg::all(merits))
        } else {
            message!("merits-despite", merits = Arg::all(merits), drawbacks = Arg::all(drawbacks))
        }
    }

    /// A warning, if this legal move is a blunder. The `action` of a chain is judged as a whole.
    pub fn warning(&self, action: &str, lang: Lang) -> Option<String> {
        let (mut table, mut better, mut win) = (self.clone(), None, 0.0);
        for step in action.split(' ') {
            let hints = table.hints(Level::Master, lang);
            win = hints.iter().find(|hint| hint.action == step)?.win?;
            // The advice is for the first move that departs from the coach's.
            if let Some(best) = hints.into_iter().next().filter(|best| best.action != step) {
                let text = table.view(lang).choices.swap_remove(best.number - 1).text;
                better.get_or_insert((best.win?, text, best.reason));
            }
            table.act(&Action::Move(step.to_owned())).ok()?;
        }
        let (best_win, better, reason) = better.filter(|(best, ..)| best - win >= BLUNDER)?;
        let (win, best_win) = (percent(win), percent(best_win));
        Some(say!(
            lang,
            "warning",
            win = win,
            best_win = best_win,
            better = better,
            reason = reason
        ))
    }
}
