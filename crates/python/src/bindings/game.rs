//! One game, with its record.

use std::path::PathBuf;
use std::sync::Arc;

use cubilete_core::Seat;
use cubilete_table::{
    Action, DiceSource, Due, Entry, Lang, Player, Record, Refusal, Roll, Rules, SavedGame, Seed,
    Setup, Table, write_file,
};
use numpy::PyArray1;
use pyo3::prelude::*;
use serde_json::{Value, json};

use super::{colour, level, refused};
use crate::{Encoder, encoder};

#[pyclass(name = "Game", module = "cubilete._native")]
#[derive(Clone)]
pub(super) struct NativeGame {
    pub table: Table,
    pub encoder: Arc<dyn Encoder>,
    /// Rolls the dice once they no longer follow from a seed in the record.
    loose_seed: Option<u64>,
}

fn random_number() -> u64 {
    Seed::random().derive("dice")
}

impl NativeGame {
    fn at(table: Table, loose_seed: Option<u64>) -> NativeGame {
        NativeGame { encoder: encoder(&table.setup().rules).into(), table, loose_seed }
    }

    pub fn seat(&self, name: &str) -> PyResult<Seat> {
        let (setup, colour) = (self.table.setup(), colour(name)?);
        let seat = setup.player(colour).and_then(|_| setup.rules.game().seat(colour));
        seat.ok_or_else(|| refused(format!("{name} does not play in this game")))
    }
}

#[pymethods]
impl NativeGame {
    #[new]
    fn new(
        game: &str,
        rules: &str,
        players: Option<Vec<String>>,
        position: &str,
        seed: Option<u64>,
    ) -> PyResult<NativeGame> {
        let read = |json| serde_json::from_str::<Value>(json).map_err(refused);
        let rules = Rules::from_json(game.parse().map_err(refused)?, &read(rules)?);
        let rules = rules.map_err(refused)?;
        let position = Some(read(position)?).filter(|position| !position.is_null());
        let colours = match (players, &position) {
            (Some(names), _) => names.iter().map(|name| colour(name)).collect::<PyResult<_>>()?,
            (None, Some(position)) => Setup::colours_in(position),
            (None, None) => rules.colours(),
        };
        let dice = DiceSource::seeded(seed.map_or_else(Seed::random, Seed::from_number));
        let mut setup = Setup::new(rules, colours.into_iter().map(Player::human).collect(), dice);
        setup.position = position;
        Ok(NativeGame::at(Table::new(setup).map_err(refused)?, None))
    }

    /// Reads a saved game's bytes.
    #[staticmethod]
    fn parse(saved: &[u8], loose_seed: Option<u64>) -> PyResult<NativeGame> {
        if saved.len() > SavedGame::MOST_BYTES {
            return Err(refused(format!(
                "a saved game has at most {} MB",
                SavedGame::MOST_BYTES >> 20
            )));
        }
        let table = SavedGame::from_bytes(saved).and_then(|game| game.replay());
        Ok(NativeGame::at(table.map_err(refused)?, loose_seed))
    }

    #[staticmethod]
    fn load(path: PathBuf) -> PyResult<NativeGame> {
        let table = SavedGame::read(&path).map_err(refused)?.replay().map_err(refused)?;
        Ok(NativeGame::at(table, None))
    }

    fn save(&self, path: PathBuf) -> PyResult<()> {
        write_file(&path, self.record()).map_err(refused)
    }

    /// The saved game. Dice that its seed would not give are called typed, so that it verifies.
    fn record(&self) -> String {
        let Record { mut setup, entries, .. } = self.table.record();
        if self.loose_seed.is_some() {
            setup.dice = DiceSource::typed();
        }
        Record::new(setup, entries).to_string()
    }

    #[getter]
    fn loose_seed(&self) -> Option<u64> {
        self.loose_seed
    }

    fn copy(&self, seed: Option<u64>) -> NativeGame {
        let is_over = self.table.due() == Due::Nothing;
        NativeGame { loose_seed: seed.filter(|_| !is_over).or(self.loose_seed), ..self.clone() }
    }

    fn roll(&mut self, faces: Option<Vec<i64>>) -> PyResult<Vec<u32>> {
        let (by, count) = match self.table.due() {
            Due::Roll { player, dice } => (player, dice),
            Due::Move { .. } => return Err(refused(Refusal::MoveDue)),
            Due::Nothing => return Err(refused(Refusal::Over)),
        };
        let own = self.table.propose(&Action::Roll).ok().filter(|_| self.loose_seed.is_none());
        let (dice, loose_seed) = match (faces, own) {
            (None, Some(Entry::Roll { dice, .. })) => (dice, None),
            (faces, _) => {
                let seed = self.loose_seed.unwrap_or_else(|| match self.table.setup().dice {
                    DiceSource::Seeded { seed } => seed.derive("loose dice"),
                    _ => random_number(),
                });
                let dice: Roll = match faces {
                    Some(faces) => serde_json::from_value(json!(faces)).map_err(refused)?,
                    None => Seed::from_number(seed).roll(self.table.actions() as u64, count),
                };
                (dice, Some(seed))
            }
        };
        self.table.apply(&Entry::Roll { by, dice }).map_err(refused)?;
        self.loose_seed = loose_seed;
        Ok(dice.dice().iter().map(|die| die.face().into()).collect())
    }

    fn play(&mut self, notation: String) -> PyResult<()> {
        self.table.act(&Action::Move(notation)).map(drop).map_err(refused)
    }

    fn undo(&mut self) -> PyResult<()> {
        let before = self.table.actions().checked_sub(1);
        self.table = self.table.at(before.ok_or_else(|| refused("nothing has been played"))?);
        Ok(())
    }

    fn due(&self) -> (&'static str, Option<&'static str>) {
        match self.table.due() {
            Due::Roll { player, .. } => ("roll", Some(player.name())),
            Due::Move { player } => ("move", Some(player.name())),
            Due::Nothing => ("nothing", None),
        }
    }

    fn moves(&self) -> Vec<String> {
        self.table.moves()
    }

    fn length(&self) -> usize {
        self.table.actions()
    }

    fn setup(&self) -> String {
        let setup = self.table.setup();
        let (rules, players, sides) = (&setup.rules, setup.colours(), setup.sides());
        json!({ "game": rules.game(), "rules": rules, "players": players, "sides": sides })
            .to_string()
    }

    fn state(&self) -> String {
        json!(self.table.state()).to_string()
    }

    fn picture(&self) -> String {
        json!({ "shape": self.table.shape(), "view": self.table.view(Lang::En) }).to_string()
    }

    fn rank(&self, py: Python<'_>, name: &str) -> PyResult<Vec<(String, Option<f32>)>> {
        let (level, table) = (level(name)?, &self.table);
        table.check_move_is_due().map_err(refused)?;
        Ok(py.detach(|| table.rank(level, table.bot_seed())))
    }

    fn chances(&self) -> Vec<f32> {
        let (chances, setup) = (self.encoder.chances(&self.table), self.table.setup());
        let seats = setup.players.iter().filter_map(|it| setup.rules.game().seat(it.colour));
        seats.map(|seat| chances[seat.index()]).collect()
    }

    fn sizes(&self) -> (usize, usize) {
        self.encoder.sizes()
    }

    fn observation<'py>(
        &self,
        py: Python<'py>,
        colour: &str,
    ) -> PyResult<Bound<'py, PyArray1<u8>>> {
        Ok(PyArray1::from_vec(py, self.encoder.observation(&self.table, self.seat(colour)?)))
    }

    fn actions(&self) -> Vec<usize> {
        self.encoder.actions(&self.table)
    }
}
