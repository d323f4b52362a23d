//! Puzzles: one's own mistakes again, and positions from self-play in which one move is clearly best.

use std::ops::Range;

use cubilete_bot::Tally;
use serde::{Deserialize, Serialize};

use super::figures::fine_percent;
use super::hints::with_reason;
use super::reasons::{AS_GOOD, Comparison};
use crate::{
    Action, Due, GameKind, Lang, Level, Message, Question, Rules, Seed, Shape, Table, View,
    message, say,
};

/// By how much the best move leads at each grade of the series, the easiest first.
const LEADS: [Range<f32>; 3] = [0.06..1.0, 0.035..0.06, 0.02..0.035];
const PUZZLES_AT_A_GRADE: u32 = 10;
/// A rollout of so many trials confirms the best move. Each is cut short after so many dice: whole
/// games would need minutes on a phone to be as sure.
const TRIALS: u32 = 24;
const TRIAL_DICE: usize = 24;
/// The search gives up after this many rolls and moves, or this many rollouts.
const MOST_ACTIONS: u64 = 20_000;
const MOST_ROLLOUTS: usize = 40;
/// For so many rolls and moves it passes over positions with two moves, which a guess would solve.
const CHOOSY_ACTIONS: u64 = 4_000;

/// Which puzzle is wanted.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum PuzzleSource {
    /// The position with this code, such as that of a mistake.
    Position { code: String },
    /// That of a day, written 2026-12-25. It is under the standard rules, and so the same for all.
    Daily { day: String },
    /// The series' puzzle with this number, from 1.
    Series {
        #[cfg_attr(feature = "schema", schema(format = "uint32"))]
        number: u32,
    },
}

/// A position, and what the coach says to each answer.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Puzzle {
    pub title: String,
    pub prompt: String,
    pub code: String,
    /// Where every piece is, for someone who cannot see the board.
    pub position_text: Vec<String>,
    pub shape: Shape,
    /// It offers no chains: the answer is the first move.
    pub view: View,
    /// In the order of the view's choices.
    pub answers: Vec<PuzzleAnswer>,
    /// The best move, in notation.
    pub best: String,
    /// The best move and its reason, for someone who gives up.
    pub solution: String,
}

/// One legal move of a puzzle.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct PuzzleAnswer {
    pub action: String,
    pub is_right: bool,
    /// The verdict. A right move has its reason, and a wrong one gives nothing away.
    pub text: String,
}

impl PuzzleSource {
    /// The opening, or the position itself: enough to tell which network the puzzle needs.
    pub fn board(&self, rules: &Rules) -> Result<Table, Message> {
        Ok(match self {
            PuzzleSource::Position { code } => Table::from_code(code)?,
            PuzzleSource::Daily { .. } => Table::opening(Rules::standard(rules.game())),
            PuzzleSource::Series { .. } => Table::opening(rules.clone()),
        })
    }

    /// Finds the puzzle, which may take a few seconds. The same source and rules always give the
    /// same one.
    pub fn puzzle(&self, rules: &Rules, lang: Lang) -> Result<Puzzle, Message> {
        let board = self.board(rules)?;
        let seed = |name: String| Seed::from_number(Seed::from_number(0).derive(&name));
        let (table, title) = match self {
            PuzzleSource::Position { .. } => (board, message!("puzzle-retry")),
            PuzzleSource::Daily { day } => {
                if !is_day(day) {
                    return Err(message!("puzzle-no-day"));
                }
                let found = search(&board, seed(format!("day {day}")), &LEADS[1])?;
                (found, message!("puzzle-daily", day = day))
            }
            PuzzleSource::Series { number } => {
                let grade = ((number.saturating_sub(1) / PUZZLES_AT_A_GRADE) as usize).min(2);
                let found = search(&board, seed(format!("puzzle {number}")), &LEADS[grade])?;
                (found, message!("puzzle-numbered", number = *number, grade = grade))
            }
        };
        table.puzzle(&title, lang).ok_or(message!("study-no-move"))
    }
}

/// Whether a text is a date written in full. Any other spelling would give another puzzle.
fn is_day(text: &str) -> bool {
    let numbers: Vec<u16> = text.split('-').filter_map(|part| part.parse().ok()).collect();
    matches!(numbers[..], [year, month @ 1..=12, day @ 1..=31]
        if text == format!("{year:04}-{month:02}-{day:02}"))
}

/// Has `expert` play itself until a position makes a puzzle whose best move leads by so much.
fn search(board: &Table, seed: Seed, lead: &Range<f32>) -> Result<Table, Message> {
    // A whole turn of Duodecim has so many ways that the best seldom leads by as much.
    let scale = if board.setup.rules.game() == GameKind::Duodecim { 0.6 } else { 1.0 };
    let lead = (lead.start * scale)..(lead.end * scale);
    let mut dice = cubilete_bot::Rng::new(seed.derive("dice"), 0);
    let (mut table, mut rollouts) = (board.clone(), 0);
    for actions in 0..MOST_ACTIONS {
        let action = match table.due() {
            Due::Roll { dice: count, .. } => Action::Thrown(dice.roll(count)),
            Due::Move { .. } if table.racing_sides().len() > 1 => {
                let ranked = table.rank(Level::Expert, 0);
                let is_wide = ranked.len() > 2 || actions >= CHOOSY_ACTIONS;
                if is_wide && let Some((puzzle, moves)) = table.candidate(&ranked, &lead) {
                    if puzzle.is_confirmed(moves) {
                        return Ok(puzzle);
                    }
                    rollouts += 1;
                }
                Action::Move(ranked[0].0.clone())
            }
            _ => {
                table = board.clone();
                continue;
            }
        };
        if table.act(&action).is_err() || rollouts == MOST_ROLLOUTS {
            break;
        }
    }
    Err(message!("puzzle-none"))
}

fn loss(ranked: &[(String, Option<f32>)], action: &str) -> Option<f32> {
    Some(ranked.first()?.1? - ranked.iter().find(|(other, _)| other == action)?.1?)
}

impl Table {
    /// The position by itself, with the indices of the best move, the next best and `casual`'s, if
    /// the best leads by enough for a reason that can be told, and `casual` misses it.
    fn candidate(
        &self,
        by_expert: &[(String, Option<f32>)],
        lead: &Range<f32>,
    ) -> Option<(Table, [usize; 3])> {
        let habit = self.rank(Level::Casual, 0).into_iter().next()?.0;
        loss(by_expert, &habit).filter(|&loss| loss >= lead.start)?;
        let ranked = self.rank(Level::Master, 0);
        let (best, comparison) = (&ranked[0].0, Comparison::new(self, &ranked)?);
        // Dice that are played in another order are no other move.
        let is_best = |action: &str| comparison.come_to_the_same(best, action);
        let (next, _) = ranked.iter().find(|(action, _)| !is_best(action))?;
        loss(&ranked, next).filter(|loss| lead.contains(loss) && !is_best(&habit))?;
        comparison.difference(best, next).for_better()?;
        let moves = self.moves();
        let index = |action: &String| moves.iter().position(|other| other == action);
        Some((Table::from_code(&self.code()).ok()?, [index(best)?, index(next)?, index(&habit)?]))
    }

    /// Whether a rollout with the same dice for each puts the first move ahead of both others, with
    /// 95% confidence.
    fn is_confirmed(&self, [best, next, habit]: [usize; 3]) -> bool {
        let results = |index| {
            (0..TRIALS).filter_map(move |it| Some(self.trial(index, 0, it, TRIAL_DICE)?.win))
        };
        let of_best: Vec<f32> = results(best).collect();
        let is_behind = |other| {
            let mut lead = Tally::default();
            of_best.iter().zip(results(other)).for_each(|(best, other)| lead.add(best - other));
            lead.mean() > lead.margin()
        };
        is_behind(next) && (habit == next || is_behind(habit))
    }

    /// `None` unless a move is due.
    fn puzzle(&self, title: &Message, lang: Lang) -> Option<Puzzle> {
        let (ranked, mut view) = (self.rank(Level::Master, 0), self.view(lang));
        let comparison = Comparison::new(self, &ranked)?;
        view.offer.as_mut()?.chains.clear();
        let best = view.choices.iter().find(|choice| choice.action == ranked[0].0)?;
        let is_right = |action: &str| loss(&ranked, action) < Some(AS_GOOD);
        let first_wrong = ranked.iter().find(|(action, _)| !is_right(action));
        let merit = |action: &str| comparison.difference(action, &first_wrong?.0).for_better();
        let answers = view.choices.iter().map(|choice| {
            let (action, is_right) = (choice.action.clone(), is_right(&choice.action));
            let text = if is_right {
                let verdict = if choice == best { "puzzle-right" } else { "puzzle-as-good" };
                with_reason(message!(verdict, choice = &choice.text), merit(&choice.action))
            } else {
                let loss = fine_percent(loss(&ranked, &action).unwrap_or(0.0));
                message!("puzzle-wrong", choice = &choice.text, loss = loss)
            };
            PuzzleAnswer { action, is_right, text: lang.say(&text) }
        });
        let solution =
            with_reason(message!("puzzle-solution", choice = &best.text), merit(&best.action));
        Some(Puzzle {
            title: lang.say(title),
            prompt: say!(lang, "puzzle-prompt", who = view.label(view.player?)),
            code: self.code(),
            position_text: self.answer(&Question::AllPieces, None, lang),
            shape: self.shape(),
            answers: answers.collect(),
            best: best.action.clone(),
            solution: lang.say(&solution),
            view,
        })
    }
}
