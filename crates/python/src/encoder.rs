//! One game's [`Encoding`], for callers that do not know which game it is.

use std::any::Any;

use cubilete_bot::Bot;
use cubilete_core::Seat;
use cubilete_table::{Catalogued, Level, Rules, Table, Visitor};
use duodecim_core::Duodecim;
use parchis_core::Parchis;

use crate::batch::{Batch, BatchPlan, Games};
use crate::encoding::Encoding;

/// The tables that it is given must be under the rules that it was made for.
pub trait Encoder: Send + Sync {
    /// The length of an observation, and the number of actions.
    fn sizes(&self) -> (usize, usize);

    fn observation(&self, table: &Table, seat: Seat) -> Vec<u8>;

    /// The action of each of [`Table::moves`], in their order.
    fn actions(&self, table: &Table) -> Vec<usize>;

    /// The network's chance for each seat's side.
    fn chances(&self, table: &Table) -> [f32; Seat::MAX];

    fn batch(&self, plan: BatchPlan) -> Result<Box<dyn Batch>, String>;
}

pub fn encoder(rules: &Rules) -> Box<dyn Encoder> {
    struct Unknown;
    impl Visitor for Unknown {
        type Output = Box<dyn Any>;

        fn visit<G: Catalogued>(self, game: G) -> Box<dyn Any> {
            Box::new(game)
        }
    }
    match rules.visit(Unknown).downcast::<Parchis>() {
        Ok(parchis) => parchis,
        Err(other) => other.downcast::<Duodecim>().expect("every game has an encoding"),
    }
}

fn state_of<G: Encoding>(game: &G, table: &Table) -> G::State {
    let position = serde_json::from_value(table.state().position).ok();
    position.and_then(|it| game.restore(&it).ok()).expect("a game reads its own positions")
}

impl<G: Encoding> Encoder for G {
    fn sizes(&self) -> (usize, usize) {
        (self.observation_size(), self.action_count())
    }

    fn observation(&self, table: &Table, seat: Seat) -> Vec<u8> {
        let mut observation = vec![0; self.observation_size()];
        self.observe(&state_of(self, table), seat, &mut observation);
        observation
    }

    fn actions(&self, table: &Table) -> Vec<usize> {
        let state = state_of(self, table);
        self.moves(&state).take(table.moves().len()).map(|it| self.action(&state, it)).collect()
    }

    fn chances(&self, table: &Table) -> [f32; Seat::MAX] {
        Bot::new(self.clone(), Level::Expert).chances(&state_of(self, table)).unwrap_or_default()
    }

    fn batch(&self, plan: BatchPlan) -> Result<Box<dyn Batch>, String> {
        Ok(Box::new(Games::new(self.clone(), plan)?))
    }
}
