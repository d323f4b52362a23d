//! A game's actions, kept so that a copy and a look back cost the same in a long game as in a short
//! one.

use std::sync::Arc;

use cubilete_bot::Action;
use cubilete_core::Game;

const PAGE: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct History<G: Game> {
    /// Copies share these: a server copies the table for every action.
    full: Arc<Vec<Arc<Page<G>>>>,
    /// Never full.
    open: Page<G>,
}

/// A run of actions, and the state before the first.
#[derive(Clone, Debug)]
struct Page<G: Game> {
    before: G::State,
    actions: Vec<Action<G::Move>>,
}

impl<G: Game> History<G> {
    pub fn new(start: G::State) -> History<G> {
        History { full: Arc::default(), open: Page { before: start, actions: Vec::new() } }
    }

    pub fn len(&self) -> usize {
        self.full.len() * PAGE + self.open.actions.len()
    }

    fn page(&self, index: usize) -> &Page<G> {
        self.full.get(index / PAGE).map_or(&self.open, Arc::as_ref)
    }

    pub fn get(&self, index: usize) -> Option<&Action<G::Move>> {
        self.page(index).actions.get(index % PAGE).filter(|_| index < self.len())
    }

    /// The actions from this index on.
    pub fn since(&self, index: usize) -> impl Iterator<Item = Action<G::Move>> {
        (index..).map_while(|index| self.get(index).copied())
    }

    /// A kept state, and the few actions that lead from it to the one with this index, which must
    /// exist.
    pub fn way_to(&self, index: usize) -> (G::State, &[Action<G::Move>]) {
        let page = self.page(index);
        (page.before, &page.actions[..index % PAGE])
    }

    pub fn push(&mut self, action: Action<G::Move>, after: G::State) {
        self.open.actions.push(action);
        if self.open.actions.len() == PAGE {
            let full =
                std::mem::replace(&mut self.open, Page { before: after, actions: Vec::new() });
            Arc::make_mut(&mut self.full).push(Arc::new(full));
        }
    }

    pub fn truncate(&mut self, len: usize) {
        if len < self.len() {
            self.open = self.page(len).clone();
            self.open.actions.truncate(len % PAGE);
            Arc::make_mut(&mut self.full).truncate(len / PAGE);
        }
    }
}
