//! The moves of a chain, which a table takes one at a time.

use cubilete_table::{Action, Table};

use super::{Awaits, Session};

/// The actions that one entry or click asked for, and the point of the game at which they begin.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Chain {
    actions: Vec<Action>,
    begins_at: usize,
}

impl Chain {
    pub fn new(actions: Vec<Action>, table: &Table) -> Chain {
        Chain { actions, begins_at: table.actions() }
    }

    /// From the `action` of a choice or of a chain.
    pub fn of_moves(notation: &str, table: &Table) -> Chain {
        Chain::new(notation.split(' ').map(|step| Action::Move(step.to_owned())).collect(), table)
    }

    pub fn first(&self) -> Option<Action> {
        self.actions.first().cloned()
    }

    /// The moves, with spaces between them; none if it is a roll.
    pub fn notation(&self) -> Option<String> {
        let moves = self.actions.iter().map(|action| match action {
            Action::Move(text) => Some(text.as_str()),
            _ => None,
        });
        Some(moves.collect::<Option<Vec<_>>>()?.join(" "))
    }

    /// The move to go on with, once the table has taken the one before it.
    pub fn next(&self, session: &dyn Session) -> Option<Action> {
        let table = session.table().filter(|_| session.awaits() == Awaits::Me)?;
        let made = table.actions().checked_sub(self.begins_at).filter(|&made| made > 0)?;
        let action = self.actions.get(made).filter(|_| !session.is_away())?;
        table.propose(action).is_ok().then(|| action.clone())
    }
}
