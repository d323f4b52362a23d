//! A club: its roster, its league and its tournaments.
//!
//! Like a table, a club is what its log has left it. A request is [decided](Club::decide) without
//! changing anything; the carrier stores the row that comes of it, and the club then
//! [follows](Club::follow) that row. So nothing is copied, however many games the club has played.

mod decide;
mod export;
mod league;
pub mod limits;
mod log;
mod rating;
mod replay;
mod results;
mod roster;
mod tables;
#[cfg(test)]
mod tests;
mod tournament;
mod view;
pub mod wire;

use std::collections::{HashMap, HashSet, VecDeque};

use cubilete_table::Rules;

pub use decide::{Asked, Context, Decision, Founding, Request};
pub use log::Change;
pub use tables::{Opening, club_table};

use crate::time::Millis;
use crate::{ClubId, Finisher, Hash, MemberId, Receipt, RowId, TableId};
use league::Season;
use tournament::Tournament;

/// It holds no token, only their hashes.
pub struct Club {
    pub id: ClubId,
    last_row: RowId,
    name: String,
    is_public: bool,
    rules: Rules,
    /// The token of an organiser who is no member.
    founder: Option<Hash>,
    /// How many invitations have been replaced. The present one follows from this number.
    invitations: u32,
    is_inviting: bool,
    members: HashMap<MemberId, Member>,
    /// Those who have not been deleted.
    by_token: HashMap<Hash, MemberId>,
    /// The present one is last.
    seasons: Vec<Season>,
    games: Vec<CountedGame>,
    /// The games of online tables that have been counted, each by its table and its number there.
    counted: HashSet<(i64, u32)>,
    tournaments: Vec<Tournament>,
    /// The league's latest tables.
    tables: VecDeque<TableId>,
    /// Each request that came with a key, and the row that it added.
    receipts: HashMap<Hash, (Receipt, u64)>,
}

struct Member {
    /// Empty once they are deleted.
    name: String,
    token: Hash,
    is_organiser: bool,
    is_deleted: bool,
    joined_seq: u64,
    /// The rows that hold a name of theirs, which are rewritten when they are deleted.
    named_in: Vec<Change>,
}

/// The sides of a game, the winner first.
type Places = Vec<Vec<Finisher>>;

struct CountedGame {
    /// The row that added it.
    seq: u64,
    at: Millis,
    season: usize,
    /// Empty if it has been struck out.
    places: Places,
    is_online: bool,
    typed_by: Option<MemberId>,
    /// An index into the club's tournaments.
    tournament: Option<usize>,
    corrections: Vec<Amendment>,
}

struct Amendment {
    at: Millis,
    by: Option<MemberId>,
    was: Places,
}

impl Club {
    /// The row that the next one must follow.
    pub fn last_row(&self) -> RowId {
        self.last_row
    }

    /// The number of the latest change.
    pub fn seq(&self) -> u64 {
        self.last_row.seq as u64
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many members and games it has.
    pub fn size(&self) -> (usize, usize) {
        (self.by_token.len(), self.games.len())
    }
}
