use std::cmp::Reverse;

use cubilete_core::{Due, Roll, Seat, Seats, Sink};
use multiversion::multiversion;

use super::{Entrant, Forfeited};
use crate::rng::Rng;
use crate::{External, Playable};

/// For each seat, the index of the entrant who has it.
pub(super) type Lineup = [usize; Seat::MAX];

/// How one game went.
pub(super) struct GameResult {
    pub winner: Seats,
    /// Who took the first turn.
    pub began: Seat,
    pub rolls: u64,
    pub moves: u64,
    pub forfeited: Option<Forfeited>,
}

/// Sees a game's events, and each roll with the state in which it falls.
pub(super) trait Watcher<G: Playable>: Sink<G::Event> {
    fn before_roll(&mut self, _game: &G, _state: &G::State, _roll: Roll) {}
}

impl<G: Playable> Watcher<G> for () {}

/// Plays games on one thread.
pub(super) struct Referee<'a, G: Playable> {
    game: &'a G,
    start: &'a G::State,
    entrants: &'a [&'a Entrant<G>],
    running: Vec<Option<External>>,
}

impl<'a, G: Playable> Referee<'a, G> {
    pub fn new(game: &'a G, start: &'a G::State, entrants: &'a [&'a Entrant<G>]) -> Self {
        Referee { game, start, entrants, running: entrants.iter().map(|_| None).collect() }
    }

    /// Plays game `number`. Games with one `deal` give each seat the same run of dice.
    pub fn play(
        &mut self,
        number: u64,
        mut deal: Rng,
        lineup: &Lineup,
        watcher: &mut impl Watcher<G>,
    ) -> GameResult {
        let (game, mut state, mut rolls, mut moves) = (self.game, *self.start, 0, 0);
        let mut began = None;
        let mut dice_streams = [(); Seat::MAX].map(|()| Rng::new(deal.next(), 0));
        let (winner, forfeited) = loop {
            let due = game.due(&state);
            began = began.or_else(|| due.seat().filter(|_| !game.is_deciding_who_begins(&state)));
            match due {
                Due::Roll { seat, dice } => {
                    let roll = dice_streams[seat.index()].roll(dice);
                    watcher.before_roll(game, &state, roll);
                    game.roll_unchecked(&mut state, roll, watcher);
                    rolls += 1;
                }
                Due::Move { seat } => {
                    let entrant = lineup[seat.index()];
                    let running = &mut self.running[entrant];
                    match self.entrants[entrant].choose(game, &state, deal.next(), running) {
                        Ok(choice) => game.play_unchecked(&mut state, choice, watcher),
                        Err(reason) => {
                            let winner = self.winner_by_forfeit(&state, lineup, entrant);
                            let forfeited = Some(Forfeited { game: number, seat, entrant, reason });
                            break (winner, forfeited);
                        }
                    }
                    moves += 1;
                }
                Due::Nothing => break (winner(game, &state), None),
            }
        };
        GameResult { winner, began: began.unwrap_or(Seat::FIRST), rolls, moves, forfeited }
    }

    /// Who wins when an entrant forfeits: of the sides without it, the one that has come furthest.
    fn winner_by_forfeit(&self, state: &G::State, lineup: &Lineup, forfeiter: usize) -> Seats {
        let standings = self.game.standings(state);
        let innocent = |side: &Seats| side.iter().all(|seat| lineup[seat.index()] != forfeiter);
        let furthest = |side: &Seats| Reverse(side_progress(self.game, state, *side));
        let winner = standings.winner().filter(innocent);
        winner.or(standings.sides().filter(innocent).min_by_key(furthest)).unwrap_or_default()
    }
}

fn winner<G: Playable>(game: &G, end: &G::State) -> Seats {
    game.standings(end).winner().unwrap_or_default()
}

/// Rolls until it is known who begins, and counts the rolls.
#[inline(never)]
fn roll_to_begin<G: Playable>(
    game: &G,
    state: &mut G::State,
    rng: &mut Rng,
    watcher: &mut impl Watcher<G>,
) -> u64 {
    let mut rolls = 0;
    while let (true, Due::Roll { dice, .. }) = (game.is_deciding_who_begins(state), game.due(state))
    {
        let roll = rng.roll(dice);
        watcher.before_roll(game, state, roll);
        game.roll_unchecked(state, roll, watcher);
        rolls += 1;
    }
    rolls
}

pub(super) fn side_progress<G: Playable>(game: &G, state: &G::State, side: Seats) -> u32 {
    side.iter().map(|seat| game.progress(state, seat)).sum()
}

/// A game in which everyone plays at random, with nothing in the loop but the rules.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt", "x86_64+popcnt"))]
pub(super) fn play_at_random<G: Playable, W: Watcher<G>>(
    game: &G,
    start: &G::State,
    mut rng: Rng,
    watcher: &mut W,
) -> GameResult {
    let (mut state, mut moves) = (*start, 0);
    let mut rolls = roll_to_begin(game, &mut state, &mut rng, watcher);
    let began = game.due(&state).seat().unwrap_or(Seat::FIRST);
    loop {
        if let Due::Roll { dice, .. } = game.due(&state) {
            let roll = rng.roll(dice);
            watcher.before_roll(game, &state, roll);
            game.roll_unchecked(&mut state, roll, watcher);
            rolls += 1;
            continue;
        }
        let choice = {
            let mut legal = game.moves(&state);
            legal.nth(rng.below(legal.len()))
        };
        let Some(choice) = choice else {
            return GameResult {
                winner: winner(game, &state),
                began,
                rolls,
                moves,
                forfeited: None,
            };
        };
        game.play_unchecked(&mut state, choice, watcher);
        moves += 1;
    }
}
