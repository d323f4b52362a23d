//! The limits on what one table takes.

use cubilete_table::Player;

/// The limits that a server's operator can change.
#[derive(Clone, Copy, Debug)]
pub struct TableLimits {
    /// Characters in a name.
    pub max_name: u16,
    /// Characters in a chat message.
    pub max_chat: u16,
    /// Events in a table's log, other than rolls and moves.
    pub max_events: u64,
    /// Rolls and moves in a row by bots, after which a game is given up.
    pub max_bot_actions: u64,
}

impl TableLimits {
    pub const DEFAULT: TableLimits = TableLimits {
        max_name: Player::LONGEST_NAME as u16,
        max_chat: 500,
        max_events: 10_000,
        max_bot_actions: 50_000,
    };

    /// The longest that a table can have its bots wait before each roll or move.
    pub const LONGEST_PACE_MS: u32 = 10_000;
}

/// Characters in the name of a club, a season or a tournament.
pub const LONGEST_TITLE: usize = 80;
