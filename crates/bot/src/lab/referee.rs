use std::cmp::Reverse;

use cubilete_core::{Due, Seat, Seats, Sink};
use multiversion::multiversion;

use super::{Entrant, Forfeited};
use crate::rng::Rng;
use crate::{External, Playable};

/// For each seat, the index of the entrant who has it.
pub(super) type Lineup = [usize; Seat::MAX];

/// How one game went.
pub(super) struct GameResult {
    pub winner: Seats,
    pub moves: u64,
    pub forfeited: Option<Forfeited>,
}

/// Sees a game's events, and the state whenever a roll is due.
pub(super) trait Watcher<G: Playable>: Sink<G::Event> {
    fn before_roll(&mut self, _game: &G, _state: &G::State) {}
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
        let (game, mut state, mut moves) = (self.game, *self.start, 0);
        let mut dice_streams = [(); Seat::MAX].map(|()| Rng::new(deal.next(), 0));
        loop {
            match game.due(&state) {
                Due::Roll { seat, dice } => {
                    watcher.before_roll(game, &state);
                    game.roll_unchecked(&mut state, dice_streams[seat.index()].roll(dice), watcher);
                }
                Due::Move { seat } => {
                    let entrant = lineup[seat.index()];
                    let running = &mut self.running[entrant];
                    match self.entrants[entrant].choose(game, &state, deal.next(), running) {
                        Ok(choice) => game.play_unchecked(&mut state, choice, watcher),
                        Err(reason) => {
                            let winner = self.winner_by_forfeit(&state, lineup, entrant);
                            let forfeited = Some(Forfeited { game: number, seat, entrant, reason });
                            return GameResult { winner, moves, forfeited };
                        }
                    }
                    moves += 1;
                }
                Due::Nothing => return GameResult::out(game, &state, moves),
            }
        }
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

impl GameResult {
    fn out<G: Playable>(game: &G, end: &G::State, moves: u64) -> GameResult {
        GameResult {
            winner: game.standings(end).winner().unwrap_or_default(),
            moves,
            forfeited: None,
        }
    }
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
    loop {
        if let Due::Roll { dice, .. } = game.due(&state) {
            watcher.before_roll(game, &state);
            game.roll_unchecked(&mut state, rng.roll(dice), watcher);
            continue;
        }
        let choice = {
            let mut legal = game.moves(&state);
            legal.nth(rng.below(legal.len()))
        };
        let Some(choice) = choice else { return GameResult::out(game, &state, moves) };
        game.play_unchecked(&mut state, choice, watcher);
        moves += 1;
    }
}
