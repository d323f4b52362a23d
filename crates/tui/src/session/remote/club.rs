//! A club on a server: the table at which a member is wanted, and the standings.

use std::fs;
use std::path::PathBuf;

use cubilete_service::club::wire::{ClubView, LeagueTable, OpenTable, TournamentView};
use cubilete_service::wire::Found;
use cubilete_table::{Lang, Message, message, read_file, write_file};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::address::{Address, Target, is_name};
use super::api::{Api, Call, RequestError};
use crate::library::Library;

const MOST_BYTES: usize = 4096;

/// The standings that a link leads to.
pub enum Standings {
    League(LeagueTable),
    Tournament(Box<TournamentView>),
}

/// The server and the club or tournament of a link. No server is asked.
pub struct ClubLink {
    server: String,
    path: String,
    is_tournament: bool,
    token: Option<String>,
}

impl ClubLink {
    pub fn parse(text: &str) -> Result<ClubLink, Message> {
        let Ok(Address { server, target: Target::Club { id, tournament }, token }) =
            Address::parse(text, "")
        else {
            return Err(message!("standings-not-a-club"));
        };
        let path = match &tournament {
            Some(tournament) => format!("clubs/{id}/tournaments/{tournament}"),
            None => format!("clubs/{id}/standings"),
        };
        Ok(ClubLink { server, path, is_tournament: tournament.is_some(), token })
    }

    /// A tournament's standings, or the league's in a season: by default the present one.
    pub fn standings(&self, season: Option<u32>, lang: Lang) -> Result<Standings, Message> {
        let api = Api::new(&self.server, lang);
        let query = season.map(|season| format!("?season={season}")).unwrap_or_default();
        let call = Call::get(format!("{}{query}", self.path)).with_token(self.token.as_deref());
        let standings = match self.is_tournament {
            true => api.ask(&call).map(Standings::Tournament),
            false => api.ask(&call).map(Standings::League),
        };
        standings.map_err(|error| api.explain(&error))
    }
}

/// A member of a club. Their token is kept, so that a table's own link seats them too.
pub(super) struct Member {
    pub token: String,
    /// None for an organiser who is no member.
    pub name: Option<String>,
}

/// A member's token on the disk.
#[derive(Serialize, Deserialize)]
struct SavedMember {
    version: u64,
    server: String,
    token: String,
}

fn member_file(library: &Library, club: &str) -> PathBuf {
    library.seats_folder().join(format!("{club}.club"))
}

impl Member {
    /// Asks the club whose token this is.
    pub fn with(api: &Api, club: &str, token: String) -> Result<Member, RequestError> {
        let view: ClubView =
            api.ask(&Call::get(format!("clubs/{club}")).with_token(Some(&token)))?;
        let me = view.members.into_iter().find(|member| Some(member.id) == view.you.member);
        Ok(Member { token, name: me.map(|member| member.name) })
    }

    pub fn keep(&self, api: &Api, club: &str, library: &Library) {
        let saved =
            SavedMember { version: 1, server: api.server.clone(), token: self.token.clone() };
        // The session reports a disk that cannot be written.
        _ = fs::create_dir_all(library.seats_folder());
        _ = write_file(&member_file(library, club), format!("{}\n", json!(saved)));
    }

    /// Who last came to this club from here, if their link still works.
    pub fn kept(api: &Api, club: &str, library: &Library) -> Result<Option<Member>, RequestError> {
        let file = is_name(club).then(|| read_file(&member_file(library, club), MOST_BYTES).ok());
        let saved = file.flatten().and_then(|it| serde_json::from_slice::<SavedMember>(&it).ok());
        let Some(saved) = saved.filter(|saved| saved.server == api.server) else { return Ok(None) };
        match Member::with(api, club, saved.token) {
            Err(error) if error.is_final() => Ok(None),
            member => member.map(Some),
        }
    }

    /// The id of the table at which they should play: in this tournament, or else anywhere.
    pub fn table(
        &self,
        api: &Api,
        club: &str,
        tournament: Option<String>,
    ) -> Result<String, RequestError> {
        let wanted = OpenTable { anywhere: Some(true), tournament, ..OpenTable::default() };
        let call = Call::post(format!("clubs/{club}/tables"), &wanted);
        Ok(api.ask::<Found>(&call.with_token(Some(&self.token)))?.id)
    }
}
