//! The most that any player can win against `casual` at Parchís with two players and two pieces.
//!
//! That game is small enough to solve: this lists every state in which a roll is due, and finds the
//! best reply to `casual`'s fixed habits by value iteration. It takes a few minutes and 4 GB.
//! Usage: `ceiling PIECES_OUT`, where 1 is the `quick` preset.

use std::collections::VecDeque;
use std::error::Error;

use cubilete_bot::{Bot, Level};
use cubilete_core::{Configurable, Due, Game, OptionSet, Roll, Value};
use parchis_core::{Colour, Options, Parchis, State};

const SOLVER: Colour = Colour::Yellow;
const CASUAL: Colour = Colour::Red;
/// A piece's progress, from home to the goal.
const PLACES: usize = 77;
const PAIRS_OF_PLACES: usize = PLACES * (PLACES + 1) / 2;
/// Whose turn it is, the sixes in a row, and which piece a third would take, if any.
const TURNS: usize = 2 * 3 * 3;
const LOST: usize = PAIRS_OF_PLACES * PAIRS_OF_PLACES * TURNS;
const WON: usize = LOST + 1;
/// Marks the last of the outcomes between which the solver may choose after one roll.
const LAST_CHOICE: u32 = 1 << 31;

/// A number for a state in which a roll is due, or for a result.
fn index(game: &Parchis, state: &State) -> usize {
    if let Some(side) = game.standings(state).winner() {
        return if side.contains(SOLVER.into()) { WON } else { LOST };
    }
    let pair = |colour| {
        let [behind, ahead, ..] = state.progress(colour).map(usize::from);
        ahead * (ahead + 1) / 2 + behind
    };
    let mover = state.colour_in_play();
    let at_risk = state.progress(mover).iter().position(|&at| Some(at) == state.last_moved());
    let repeats = usize::from(mover == SOLVER) * 3 + usize::from(state.repeats());
    let turn = repeats * 3 + at_risk.map_or(0, |piece| piece + 1);
    (pair(SOLVER) * PAIRS_OF_PLACES + pair(CASUAL)) * TURNS + turn
}

fn rolled(game: &Parchis, mut state: State, roll: Roll) -> State {
    game.roll_unchecked(&mut state, roll, &mut ());
    state
}

/// Calls `reach` with each way in which the moves that are due can be made.
fn finish_moves(casual: &Bot<Parchis>, state: &State, reach: &mut impl FnMut(&State)) {
    let game = casual.game();
    let Due::Move { seat } = game.due(state) else { return reach(state) };
    let habit = if seat == CASUAL.into() { casual.choose(state, 0) } else { None };
    for choice in game.moves(state).filter(|&choice| habit.is_none_or(|habit| habit == choice)) {
        let mut next = *state;
        game.play_unchecked(&mut next, choice, &mut ());
        finish_moves(casual, &next, reach);
    }
}

/// Every state that can be reached, and what each of its six rolls can lead to.
struct Graph {
    /// By index: where the state's outcomes begin.
    begins: Vec<Option<u32>>,
    outcomes: Vec<u32>,
}

impl Graph {
    fn explore(game: &Parchis, starts: [State; 2]) -> Graph {
        let casual = Bot::new(*game, Level::Casual);
        let mut graph = Graph { begins: vec![None; LOST], outcomes: Vec::new() };
        let mut is_found = vec![false; WON + 1];
        (is_found[LOST], is_found[WON]) = (true, true);
        let mut waiting = VecDeque::from(starts);
        while let Some(state) = waiting.pop_front() {
            graph.begins[index(game, &state)] = Some(graph.outcomes.len() as u32);
            for &(roll, _) in Roll::outcomes(1) {
                finish_moves(&casual, &rolled(game, state, roll), &mut |next| {
                    let found = index(game, next);
                    graph.outcomes.push(found as u32);
                    if !std::mem::replace(&mut is_found[found], true) {
                        waiting.push_back(*next);
                    }
                });
                *graph.outcomes.last_mut().expect("a roll has an outcome") |= LAST_CHOICE;
            }
        }
        graph
    }

    /// Values each state again, the most advanced first, and returns the greatest change.
    fn sweep(&self, chances: &mut [f32]) -> f32 {
        let mut greatest_change = 0.0_f32;
        for (state, begins) in self.begins.iter().enumerate().rev() {
            let Some(begins) = *begins else { continue };
            let outcomes = &self.outcomes[begins as usize..];
            let best = |choices: &[u32]| {
                choices.iter().map(|it| chances[(it & !LAST_CHOICE) as usize]).fold(0.0, f32::max)
            };
            let rolls = outcomes.split_inclusive(|it| it & LAST_CHOICE != 0).take(6);
            let chance = rolls.map(best).sum::<f32>() / 6.0;
            greatest_change = greatest_change.max((chance - chances[state]).abs());
            chances[state] = chance;
        }
        greatest_change
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let pieces_out = std::env::args().nth(1).ok_or("usage: ceiling PIECES_OUT")?.parse()?;
    let mut options = Options::preset("quick")?;
    options.set("pieces_out", &Value::Number(pieces_out))?;
    let game = Parchis::new(options)?;

    // The higher roll begins, so each does in half of the games.
    let contest = game.start(game.seating(2)?)?;
    let (low, high) = (Roll::new(&[1])?, Roll::new(&[6])?);
    let starts = [[high, low], [low, high]]
        .map(|[first, second]| rolled(&game, rolled(&game, contest, first), second));
    let graph = Graph::explore(&game, starts);
    println!("{} states", graph.begins.iter().flatten().count());

    // Chances fall from certainty, so each sweep's figure is an upper bound.
    let mut chances = vec![1.0; WON + 1];
    chances[LOST] = 0.0;
    loop {
        let change = graph.sweep(&mut chances);
        let share = starts.iter().map(|start| chances[index(&game, start)]).sum::<f32>() / 2.0;
        println!("at most {:.3}%", 100.0 * share);
        if change < 1e-5 {
            return Ok(());
        }
    }
}
