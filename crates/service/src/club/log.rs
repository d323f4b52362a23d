//! A club's log as it is stored. None of it leaves the server.

use cubilete_table::GameKind;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Places;
use super::tournament::{DrawnResult, TournamentEvent};
use super::wire::{Entrant, TournamentSettings};
use crate::time::Millis;
use crate::{Damage, Hash, MemberId, Receipt, Row};

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Event {
    /// It is also the first event.
    Settings {
        name: String,
        public: bool,
        game: GameKind,
        rules: Value,
    },
    /// The token of an organiser who is no member.
    Founder {
        token: Option<Hash>,
    },
    Invitation {
        open: bool,
    },
    Joined {
        member: MemberId,
        name: String,
        token: Hash,
    },
    Renamed {
        member: MemberId,
        name: String,
    },
    Reissued {
        member: MemberId,
        token: Hash,
    },
    Role {
        member: MemberId,
        organiser: bool,
    },
    Removed {
        member: MemberId,
    },
    Season {
        name: String,
    },
    /// One of the league's tables was opened.
    Opened {
        table: i64,
    },
    Played {
        at: Millis,
        places: Places,
        /// The table, and the game's number there.
        online: Option<(i64, u32)>,
        typed_by: Option<MemberId>,
        /// Where it was in a tournament.
        drawn: Option<DrawnResult>,
    },
    /// `game` is an index into the club's games.
    Corrected {
        game: usize,
        places: Places,
        by: Option<MemberId>,
        drawn: Option<DrawnResult>,
    },
    Announced {
        id: String,
        settings: TournamentSettings,
        entrants: Vec<Entrant>,
    },
    /// `index` is into the club's tournaments.
    Tournament {
        index: usize,
        event: TournamentEvent,
    },
}

/// Events that are stored together or not at all, as one row.
#[derive(Clone, Serialize, Deserialize)]
pub struct Change {
    #[serde(skip)]
    pub seq: u64,
    #[serde(skip)]
    pub(super) at: Millis,
    pub(super) events: Vec<Event>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) receipt: Option<Receipt>,
}

impl Change {
    pub(super) fn read(row: &Row) -> Result<Change, Damage> {
        let seq = row.seq as u64;
        let change: Change = serde_json::from_str(row.json()?)
            .map_err(|_| Damage { seq, cause: "it is not a change to a club" })?;
        Ok(Change { seq, at: row.at as Millis, ..change })
    }

    pub fn row(&self) -> Row {
        Row::new(self.seq, self.at, self)
    }

    /// The same change with no member's name in it, and no hash from which one could be guessed.
    pub(super) fn without_names(&self) -> Change {
        let mut change = Change { receipt: None, ..self.clone() };
        for event in &mut change.events {
            if let Event::Joined { name, .. } | Event::Renamed { name, .. } = event {
                name.clear();
            }
        }
        change
    }
}
