//! Which of the bots' networks a table needs. The app fetches them, and does not have them compiled
//! in.

use cubilete_bot::shipped::{self, WeightsFile};
use cubilete_core::Seats;
use cubilete_table::{Catalogued, Level, Table, Visitor};

/// A network's path under the app's `weights/`. The service worker fetches those in `larger/` last.
pub fn network_path(file: &WeightsFile) -> String {
    format!("{}{}", if file.is_essential() { "" } else { "larger/" }, file.name())
}

/// The game's general network, and then the one that this level prefers here, if that is another.
pub(crate) fn wanted(table: &Table, level: Level) -> Vec<String> {
    let setup = table.setup();
    let general = shipped::FILES
        .iter()
        .copied()
        .find(|file| file.is_essential() && file.game() == setup.rules.game().name());
    let seats = setup.rules.seats(&setup.colours()).ok().filter(|_| level > Level::Casual);
    let preferred = seats.and_then(|seats| setup.rules.visit(Preferred { seats, level }));
    general
        .into_iter()
        .chain(preferred.filter(|file| !file.is_essential()))
        .map(network_path)
        .collect()
}

/// Gives the bots the network at this path, and tells whether its bytes were whole.
pub(crate) fn install(path: &str, bytes: &[u8]) -> bool {
    shipped::FILES
        .iter()
        .find(|file| network_path(file) == path)
        .is_some_and(|file| file.install(bytes).is_ok())
}

struct Preferred {
    seats: Seats,
    level: Level,
}

impl Visitor for Preferred {
    type Output = Option<&'static WeightsFile>;

    fn visit<G: Catalogued>(self, game: G) -> Self::Output {
        shipped::preferred(&game, self.seats, self.level)
    }
}
