use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use crate::{Bot, External, Forfeit, Level, Playable};

/// After so many hangs a program is not asked again, or a series would wait for hours.
const MOST_HANGS: u32 = 2;

/// Who takes a seat in a series of games.
#[non_exhaustive]
pub enum Entrant<G: Playable> {
    /// One of the levels.
    Bot(Bot<G>),
    /// Somebody's program.
    Program(Program<G>),
}

type Request<S> = dyn Fn(&S) -> String + Send + Sync;

/// A command that plays, as an [`External`]. Each thread runs a copy, and a new one after a
/// forfeit.
pub struct Program<G: Playable> {
    command: String,
    patience: Duration,
    request: Box<Request<G::State>>,
    hangs: AtomicU32,
}

impl<G: Playable> Program<G> {
    /// A command, its time for each move, and how to write the line that asks it for one.
    pub fn new(
        command: &str,
        patience: Duration,
        request: impl Fn(&G::State) -> String + Send + Sync + 'static,
    ) -> Program<G> {
        let (command, request) = (command.to_owned(), Box::new(request));
        Program { command, patience, request, hangs: AtomicU32::new(0) }
    }

    fn choose(
        &self,
        game: &G,
        state: &G::State,
        running: &mut Option<External>,
    ) -> Result<G::Move, Forfeit> {
        if self.hangs.load(Ordering::Relaxed) >= MOST_HANGS {
            return Err(Forfeit::Hung(self.patience));
        }
        let mut external = match running.take() {
            Some(external) => external,
            None => External::spawn(&self.command)?.with_patience(self.patience),
        };
        let choice = external.choose(&(self.request)(state), game.moves(state));
        match choice {
            Ok(_) => *running = Some(external),
            Err(Forfeit::Hung(_)) => _ = self.hangs.fetch_add(1, Ordering::Relaxed),
            Err(_) => {}
        }
        choice
    }
}

impl<G: Playable> Entrant<G> {
    pub(super) fn is_random(&self) -> bool {
        matches!(self, Entrant::Bot(bot) if bot.level() == Level::Random)
    }

    /// The move in a state where one is due. `running` is this thread's copy of a program.
    pub(super) fn choose(
        &self,
        game: &G,
        state: &G::State,
        seed: u64,
        running: &mut Option<External>,
    ) -> Result<G::Move, Forfeit> {
        match self {
            Entrant::Bot(bot) => Ok(bot.choose(state, seed).expect("a move is due")),
            Entrant::Program(program) => program.choose(game, state, running),
        }
    }
}

impl<G: Playable> From<Bot<G>> for Entrant<G> {
    fn from(bot: Bot<G>) -> Entrant<G> {
        Entrant::Bot(bot)
    }
}
