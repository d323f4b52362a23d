//! A batch of games, read into NumPy's arrays.

use std::collections::HashMap;

use cubilete_core::{Seat, Seats};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use super::game::NativeGame;
use super::{level, refused};
use crate::{Batch, BatchPlan, Outcome};

type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// The games' indexes that have ended, each with the players who won it (none if it was cut
/// short) and its mover's last observation.
type Endings<'py> = Vec<(usize, Vec<usize>, Array<'py, u8>)>;

/// Seats are told by their index among the players.
#[pyclass(name = "Batch", module = "cubilete._native")]
pub(super) struct NativeBatch {
    games: Box<dyn Batch>,
    count: usize,
    sizes: (usize, usize),
    players: Seats,
}

impl NativeBatch {
    fn index_of(&self, seat: Seat) -> usize {
        self.players.len() - self.players.minus(Seats::first(seat.index())).len()
    }
}

#[pymethods]
impl NativeBatch {
    /// Games with the rules and the players of this one.
    #[new]
    fn new(
        like: &NativeGame,
        count: usize,
        bots: HashMap<String, String>,
        most_actions: u32,
    ) -> PyResult<NativeBatch> {
        let seat_of = |player: &cubilete_table::Player| like.seat(player.colour.name());
        let players = like.table.setup().players.iter().map(seat_of).collect::<PyResult<_>>()?;
        let bot = |(colour, name): (String, String)| Ok((like.seat(&colour)?, level(&name)?));
        let bots = bots.into_iter().map(bot).collect::<PyResult<_>>()?;
        let games = like.encoder.batch(BatchPlan { count, players, bots, most_actions });
        Ok(NativeBatch {
            games: games.map_err(refused)?,
            count,
            sizes: like.encoder.sizes(),
            players,
        })
    }

    fn reset(&mut self, py: Python<'_>, seed: u64) {
        py.detach(|| self.games.reset(seed));
    }

    fn step(&mut self, py: Python<'_>, actions: PyReadonlyArray1<'_, i64>) -> PyResult<()> {
        // A copy, since another thread may write to the array once the lock is released.
        let actions = actions.as_array().to_vec();
        py.detach(|| self.games.step(&actions)).map_err(refused)
    }

    fn restart_ended(&mut self, py: Python<'_>) {
        py.detach(|| self.games.restart_ended());
    }

    fn endings<'py>(&self, py: Python<'py>) -> Endings<'py> {
        let ending = |game| {
            let winners = match self.games.outcome(game)? {
                Outcome::Won(side) => side.iter().map(|seat| self.index_of(seat)).collect(),
                Outcome::CutShort => Vec::new(),
            };
            let mut observation = vec![0; self.sizes.0];
            self.games.observe(game, &mut observation);
            Some((game, winners, PyArray1::from_vec(py, observation)))
        };
        (0..self.count).filter_map(ending).collect()
    }

    /// Every game's observation, mask and mover, each in one flat array.
    fn observe<'py>(&self, py: Python<'py>) -> (Array<'py, u8>, Array<'py, i8>, Array<'py, i64>) {
        let (observations, masks, movers) = py.detach(|| {
            let (observation, actions) = self.sizes;
            let mut observations = vec![0; self.count * observation];
            let mut masks = vec![0; self.count * actions];
            let rows =
                observations.chunks_exact_mut(observation).zip(masks.chunks_exact_mut(actions));
            for (game, (observation, mask)) in rows.enumerate() {
                self.games.observe(game, observation);
                self.games.mark_legal(game, mask);
            }
            let mover = |game| self.index_of(self.games.mover(game)) as i64;
            (observations, masks, (0..self.count).map(mover).collect())
        });
        (
            PyArray1::from_vec(py, observations),
            PyArray1::from_vec(py, masks),
            PyArray1::from_vec(py, movers),
        )
    }
}
