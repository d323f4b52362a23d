//! What a server and its clients say to each other about clubs. `docs/clubs-api.md` gives the
//! routes.

mod club;
mod league;
mod tournament;

pub use club::{
    Activity, ClubCommand, ClubDone, ClubSettings, ClubTable, ClubView, Enrolled, Founded,
    MemberView, NewClub, NewMember, OpenTable, TableRef, TournamentLine, You,
};
pub use league::{
    Correction, Counted, GameResult, HeadToHead, LeagueRow, LeagueTable, NewResult, ResultPage,
    SideResult,
};
pub use tournament::{
    Entrant, Format, NewRound, NewTournament, RoundView, TableDraw, TableResult, TieBreak,
    TournamentCommand, TournamentMade, TournamentRow, TournamentSettings, TournamentStatus,
    TournamentView,
};
