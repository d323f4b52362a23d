//! The links to a table and to a club. An `origin` is a server's scheme and host.

use std::fmt::Display;

use crate::ClubId;
use crate::wire::{CLUB_PATH, LINK_PATH, LINK_TOKEN, TOURNAMENT_PATH};

/// The link to share.
pub fn table_link(origin: &str, id: impl Display) -> String {
    format!("{origin}{LINK_PATH}{id}")
}

pub fn club_link(origin: &str, id: ClubId) -> String {
    format!("{origin}{CLUB_PATH}{id}")
}

pub fn tournament_link(origin: &str, club: ClubId, id: &str) -> String {
    format!("{}{TOURNAMENT_PATH}{id}", club_link(origin, club))
}

/// The private link that returns to a seat, or to a club, from any device.
pub fn return_link(link: &str, token: &str) -> String {
    format!("{link}{LINK_TOKEN}{token}")
}
