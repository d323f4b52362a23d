//! A table's log as it is stored: rows, each holding the events of one change.

use cubilete_table::Seed;
use serde::{Deserialize, Serialize};

use crate::time::Millis;
use crate::wire::{Event, Logged};
use crate::{ClubTie, Hash, MemberId, Receipt};

/// The version of a row's JSON that this release writes.
const FORMAT: i64 = 1;

/// A [`Commit`], or a change to a club, in the form that a store keeps.
#[derive(Serialize, Deserialize)]
pub struct Row {
    pub seq: i64,
    pub at: i64,
    pub format: i64,
    pub events: String,
}

/// Names a row. The time tells it from one that took its `seq` after the store had gone back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowId {
    pub seq: i64,
    pub at: i64,
}

impl Row {
    pub fn id(&self) -> RowId {
        RowId { seq: self.seq, at: self.at }
    }

    pub(crate) fn new(seq: u64, at: Millis, events: &impl Serialize) -> Row {
        let events = serde_json::to_string(events).expect("events are plain data");
        Row { seq: seq as i64, at: at as i64, format: FORMAT, events }
    }

    /// Its JSON, if that is of a version that this release reads.
    pub(crate) fn json(&self) -> Result<&str, Damage> {
        let too_new = Damage { seq: self.seq as u64, cause: "a later release wrote it" };
        if self.format == FORMAT { Ok(&self.events) } else { Err(too_new) }
    }
}

/// An event as the store has it. Only `event` ever leaves the server.
#[derive(Clone, Serialize, Deserialize)]
pub struct Stored {
    pub event: Event,
    /// With `committed`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
    /// The host's with `created`, and with `host` if it stays good; a seat's with `joined` and
    /// `reissued`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<Hash>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub receipt: Option<Receipt>,
    /// With `joined`: the request named no colour.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub any_seat: bool,
    /// With `created`, at a club's table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club: Option<Box<ClubTie>>,
    /// With `joined`, for a member of that club.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub member: Option<MemberId>,
}

impl From<Event> for Stored {
    fn from(event: Event) -> Stored {
        Stored {
            event,
            seed: None,
            token: None,
            receipt: None,
            any_seat: false,
            club: None,
            member: None,
        }
    }
}

/// Events that are stored together or not at all.
pub struct Commit {
    /// The first one's.
    pub seq: u64,
    pub at: Millis,
    pub events: Vec<Stored>,
}

/// Why a log cannot be followed. It never quotes the log, which holds seeds.
#[derive(Clone, Debug, thiserror::Error)]
#[error("event {seq}: {cause}")]
pub struct Damage {
    pub seq: u64,
    pub cause: &'static str,
}

impl Damage {
    /// The log has a gap where this event should be.
    pub fn missing(seq: u64) -> Damage {
        Damage { seq, cause: "it is missing" }
    }
}

impl Commit {
    pub fn read(row: &Row) -> Result<Commit, Damage> {
        let seq = row.seq as u64;
        let events =
            serde_json::from_str(row.json()?).ok().filter(|events: &Vec<_>| !events.is_empty());
        let at = row.at.try_into().ok().filter(|&at| at < 1 << 53);
        let commit = events.zip(at).map(|(events, at)| Commit { seq, at, events });
        commit.ok_or(Damage { seq, cause: "it is not a list of events with a time" })
    }

    pub fn row(&self) -> Row {
        Row::new(self.seq, self.at, &self.events)
    }

    /// What anyone may see.
    pub fn into_public(self) -> impl Iterator<Item = Logged> {
        let at = self.at;
        (self.seq..).zip(self.events).map(move |(seq, stored)| Logged {
            seq,
            at,
            event: stored.event,
            lines: None,
        })
    }
}
