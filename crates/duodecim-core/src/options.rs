use cubilete_core::{Domain, choices, options};

use crate::PIECES;

options! {
    /// The house rules, unchecked. Begin from `Options::default()`, and give them to
    /// `Duodecim::new`.
    pub struct Options {
        group "play" {
            /// What becomes of dice that the roller cannot play.
            unplayed_dice: UnplayedDice = UnplayedDice::Opponent;
            /// What a player who is bearing off may do.
            last_phase: LastPhase = LastPhase::BearOffOnly;
            /// How many pieces each player has.
            pieces: u8 = PIECES, Domain::Range(2, PIECES as i64);
            /// Who begins.
            first_player: FirstPlayer = FirstPlayer::FirstColour;
        }
        group "stakes" {
            /// Chips that the loser pays the winner.
            stake_win: u32 = 0, Domain::Range(0, 1_000_000);
        }
    }
    presets {
        "quick" => Options {
            pieces: 6,
            first_player: FirstPlayer::HighestRoll,
            ..Options::default()
        },
    }
}

choices! {
    /// Who begins.
    pub enum FirstPlayer {
        /// Blue.
        FirstColour = "first-colour",
        /// Blue and then orange roll one die, again if they tie, and the higher begins.
        HighestRoll = "highest-roll",
    }
}

choices! {
    /// What becomes of dice that the roller cannot play.
    pub enum UnplayedDice {
        /// The opponent plays them.
        Opponent = "opponent",
        /// They lapse.
        Lost = "lost",
    }
}

choices! {
    /// What a player who is bearing off may do.
    pub enum LastPhase {
        /// Only bear off.
        BearOffOnly = "bear-off-only",
        /// Also move on the board, and hit.
        MayMove = "may-move",
    }
}
