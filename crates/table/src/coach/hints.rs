//! The coach during a game: hints, and a warning before a blunder.

use serde::Serialize;

use super::figures::fine_percent;
use super::reasons::Comparison;
use crate::{Action, Grade, Lang, Level, Message, Table, message};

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
    /// What the best move has over the next, or what another lacks: "captures a red piece on 33".
    /// Empty where no reason was found.
    pub reason: String,
    /// All that in a sentence.
    pub text: String,
}

/// A sentence, and after it the reason if there is one.
pub(super) fn with_reason(sentence: Message, reason: Option<Message>) -> Message {
    let Some(reason) = reason else { return sentence };
    message!("two-sentences", first = sentence, second = message!("reason", reason = reason))
}

impl Table {
    /// Every legal move, that level's choice first.
    pub fn hints(&self, level: Level, lang: Lang) -> Vec<Hint> {
        let choices = self.view(lang).choices;
        let hint = |(action, win, reason): (String, Option<f32>, Option<Message>)| {
            let (choice, number) =
                choices.iter().zip(1..).find(|(choice, _)| choice.action == action)?;
            let hint = match win {
                Some(win) => message!("hint", win = fine_percent(win)),
                None => message!("hint-without-chance"),
            };
            let hint = hint.with("number", number).with("choice", &choice.text);
            let text = lang.say(&with_reason(hint, reason.clone()));
            let reason = reason.map(|reason| lang.say(&reason)).unwrap_or_default();
            Some(Hint { action, number, win, reason, text })
        };
        self.reasoned(level, self.bot_seed()).into_iter().filter_map(hint).collect()
    }

    /// Every legal move with its chance and its reason, the level's choice first.
    pub(crate) fn reasoned(
        &self,
        level: Level,
        seed: u64,
    ) -> Vec<(String, Option<f32>, Option<Message>)> {
        let ranked = self.rank(level, seed);
        let Some(comparison) = Comparison::new(self, &ranked) else { return Vec::new() };
        let reasoned = |(action, win): (String, Option<f32>)| {
            let reason = comparison.reason(&action);
            (action, win, reason)
        };
        ranked.into_iter().map(reasoned).collect()
    }

    /// A warning, if this legal move is a blunder. The `action` of a chain is judged as a whole.
    pub fn warning(&self, action: &str, lang: Lang) -> Option<String> {
        let (mut table, mut departure, mut win) = (self.clone(), None, 0.0);
        for step in action.split(' ') {
            let ranked = table.rank(Level::Master, 0);
            win = ranked.iter().find(|(action, _)| action == step)?.1?;
            // The advice is for the first move that departs from the coach's.
            if ranked[0].0 != step {
                departure.get_or_insert((table.clone(), ranked, step));
            }
            table.act(&Action::Move(step.to_owned())).ok()?;
        }
        let (then, ranked, step) = departure?;
        let (best, best_win) = (&ranked[0].0, ranked[0].1?);
        Grade::of(best_win - win).filter(|&grade| grade == Grade::Blunder)?;
        let better = then.view(lang).choices.into_iter().find(|it| it.action == *best)?.text;
        let (win, best_win) = (fine_percent(win), fine_percent(best_win));
        let warning = message!("warning", win = win, best_win = best_win, better = better);
        let reason = Comparison::new(&then, &ranked)?.difference(best, step).for_better();
        Some(lang.say(&with_reason(warning, reason)))
    }
}
