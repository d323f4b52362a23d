//! The weights files that come with the crate.
//!
//! With the `embedded-weights` feature they are compiled in. Without it, a program fetches the ones
//! that it wants from the crate's `weights` folder and installs them. Each game has one small
//! general network, which plays under any rules and must be installed before a bot above `casual`
//! is asked anything. It stands in for each specialised network until that one is installed.

use std::sync::OnceLock;

use cubilete_core::Seats;
use duodecim_core::Duodecim;
use parchis_core::Parchis;

use crate::{Level, Playable, Weights, WeightsError};

/// One file of the crate's `weights` folder.
pub struct WeightsFile {
    name: &'static str,
    game: &'static str,
    /// The file that stands in for this one. A game's general network has none.
    fallback: Option<&'static WeightsFile>,
    check: fn(&Weights) -> Result<(), WeightsError>,
    embedded: Option<&'static [u8]>,
    weights: OnceLock<Weights>,
}

macro_rules! files {
    ($($file:ident: $game:ty = $name:literal, $fallback:expr;)+) => {
        $(pub(crate) static $file: WeightsFile = WeightsFile {
            name: $name,
            game: <$game as cubilete_core::Notation>::NAME,
            fallback: $fallback,
            check: Weights::check::<$game>,
            #[cfg(feature = "embedded-weights")]
            embedded: Some(include_bytes!(concat!("../weights/", $name))),
            #[cfg(not(feature = "embedded-weights"))]
            embedded: None,
            weights: OnceLock::new(),
        };)+

        /// Every shipped file.
        pub static FILES: &[&WeightsFile] = &[$(&$file),+];
    };
}

files! {
    PARCHIS: Parchis = "parchis.weights", None;
    PARCHIS_STANDARD: Parchis = "parchis-standard.weights", Some(&PARCHIS);
    PARCHIS_DUEL: Parchis = "parchis-duel.weights", Some(&PARCHIS);
    PARCHIS_ABUELA: Parchis = "parchis-abuela.weights", Some(&PARCHIS);
    PARCHIS_ABUELA_DUEL: Parchis = "parchis-abuela-duel.weights", Some(&PARCHIS);
    PARCHIS_HOUSE_DUEL: Parchis = "parchis-house-duel.weights", Some(&PARCHIS);
    PARCHIS_PAIRS: Parchis = "parchis-pairs.weights", Some(&PARCHIS);
    PARCHIS_TWO_DICE: Parchis = "parchis-two-dice.weights", Some(&PARCHIS);
    PARCHIS_TWO_DICE_DUEL: Parchis = "parchis-two-dice-duel.weights", Some(&PARCHIS);
    PARCHIS_TWO_PIECES: Parchis = "parchis-two-pieces.weights", Some(&PARCHIS);
    PARCHIS_TWO_PLAYERS: Parchis = "parchis-two-players.weights", Some(&PARCHIS);
    DUODECIM: Duodecim = "duodecim.weights", None;
    DUODECIM_STANDARD: Duodecim = "duodecim-standard.weights", Some(&DUODECIM);
    DUODECIM_MAY_MOVE: Duodecim = "duodecim-may-move.weights", Some(&DUODECIM);
}

/// The file that a level plays best with at this table. `None` for a game from another crate.
pub fn preferred<G: Playable>(
    game: &G,
    players: Seats,
    level: Level,
) -> Option<&'static WeightsFile> {
    game.preferred_file(players, level)
}

impl WeightsFile {
    /// The file's name, such as `parchis.weights`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The name of the game that it is for.
    pub fn game(&self) -> &'static str {
        self.game
    }

    /// Whether it is its game's general network, without which the stronger levels cannot play.
    pub fn is_essential(&self) -> bool {
        self.fallback.is_none()
    }

    /// Gives the file's contents to every bot from now on. A second call changes nothing.
    pub fn install(&self, bytes: &[u8]) -> Result<(), WeightsError> {
        let weights = Weights::from_bytes(bytes)?;
        (self.check)(&weights)?;
        self.weights.get_or_init(|| weights);
        Ok(())
    }

    /// These weights, or the general network's while these are not installed.
    ///
    /// # Panics
    /// If the general network is neither compiled in nor installed.
    pub(crate) fn weights(&self) -> Weights {
        let read = |bytes| Weights::from_bytes(bytes).expect("the shipped weights are whole");
        let embedded = self.embedded.map(|bytes| self.weights.get_or_init(|| read(bytes)));
        match (embedded.or(self.weights.get()), self.fallback) {
            (Some(weights), _) => weights.clone(),
            (None, Some(general)) => general.weights(),
            (None, None) => panic!(
                "{} is not installed: turn on cubilete-bot's embedded-weights feature",
                self.name
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn absent(fallback: Option<&'static WeightsFile>) -> WeightsFile {
        let check = Weights::check::<Duodecim>;
        let weights = OnceLock::new();
        WeightsFile {
            name: "a.weights",
            game: "duodecim",
            fallback,
            check,
            embedded: None,
            weights,
        }
    }

    #[test]
    fn the_general_network_stands_in_until_a_specialised_one_is_installed() {
        static GENERAL: WeightsFile = absent(None);
        let special = absent(Some(&GENERAL));
        let [first, second] = [1, 2].map(|seed| Weights::untrained::<Duodecim>(seed).to_bytes());
        GENERAL.install(&first).unwrap();
        assert!(special.install(&second[..100]).is_err());
        assert!(special.install(&Weights::untrained::<Parchis>(1).to_bytes()).is_err());
        assert_eq!(Ok(special.weights()), Weights::from_bytes(&first));

        special.install(&second).unwrap();
        assert_eq!(Ok(special.weights()), Weights::from_bytes(&second));
    }

    #[test]
    fn each_game_has_one_essential_file_which_is_small() {
        let essential = FILES.iter().filter(|file| file.is_essential());
        assert!(essential.clone().map(|file| file.game).eq(["parchis", "duodecim"]));
        for file in essential {
            let path = format!("{}/weights/{}", env!("CARGO_MANIFEST_DIR"), file.name);
            assert!(std::fs::metadata(path).unwrap().len() <= 250_000);
        }
    }
}
