//! Checking what a new tournament asks for, and filling in what it leaves out.

use cubilete_table::{Rules, message};

use crate::club::Club;
use crate::club::decide::{Asked, Context};
use crate::club::limits::{self, check_range, check_room, checked_name};
use crate::club::log::Event;
use crate::club::results::side_size;
use crate::club::wire::{
    Entrant, Format, NewTournament, TieBreak, TournamentMade, TournamentSettings,
};
use crate::limits::LONGEST_TITLE;
use crate::links::tournament_link;
use crate::{Problem, Result, TableId};

const USUAL_ROUNDS: usize = 3;
const USUAL_TIE_BREAKS: [TieBreak; 4] =
    [TieBreak::Wins, TieBreak::HeadToHead, TieBreak::Opponents, TieBreak::Chips];

impl Club {
    fn new_tournament_id(&self, asked: &Asked, context: Context) -> String {
        let purpose = format!("tournament {} {}", self.id, asked.bearer.short());
        TableId(context.tokens.number(&purpose, &asked.key)).to_string()
    }

    /// The reply to a request that has added a tournament.
    pub fn announced(&self, asked: &Asked, context: Context) -> TournamentMade {
        let id = self.new_tournament_id(asked, context);
        TournamentMade { link: tournament_link(context.origin, self.id, &id), id }
    }

    pub(in crate::club) fn announce(
        &self,
        body: &NewTournament,
        asked: &Asked,
        context: Context,
    ) -> Result<Event> {
        let kept = self.tournaments.iter().filter(|it| !it.is_cancelled);
        check_room("tournaments", kept.count(), limits::TOURNAMENTS)?;
        check_range("entrants", body.entrants.len(), 2..=limits::ENTRANTS)?;
        let people = side_size(body.entrants.iter())?;
        self.check_members(body.entrants.iter().flat_map(Entrant::members))?;

        let rules = with_sides_of(people, self.rules_or_own(body.game, body.rules.as_ref())?)?;
        let table_size = table_size(body, people, rules.sides().len())?;
        let is_rounds = body.format == Format::Rounds;
        let rounds = body.rounds.unwrap_or(USUAL_ROUNDS);
        let time_limit_seconds = body.time_limit_seconds.unwrap_or(0);
        check_range("time", time_limit_seconds as usize, 0..=limits::TIME_LIMIT_SECONDS)?;
        let tie_breaks = body.tie_breaks.clone().unwrap_or(USUAL_TIE_BREAKS.into());
        check_range("tie-breaks", tie_breaks.len(), 0..=USUAL_TIE_BREAKS.len())?;
        let random = context.tokens.number("seed", &asked.key) % 1_000_000;
        let settings = TournamentSettings {
            name: checked_name(&body.name, LONGEST_TITLE)?,
            game: rules.game(),
            rules: serde_json::json!(rules),
            format: body.format,
            table_size,
            planned_rounds: if is_rounds {
                check_range("rounds", rounds, 1..=limits::ROUNDS)?
            } else {
                0
            },
            has_final: is_rounds && body.has_final == Some(true),
            points: points(body, table_size)?,
            tie_breaks,
            time_limit_seconds,
            online: body.online == Some(true),
            seed: body.seed.unwrap_or(random as u32),
            ranked: body.format == Format::Knockout && body.ranked == Some(true),
        };
        let id = self.new_tournament_id(asked, context);
        Ok(Event::Announced { id, settings, entrants: body.entrants.clone() })
    }
}

/// The rules, played in pairs or singly as the entrants are.
fn with_sides_of(people: usize, mut rules: Rules) -> Result<Rules> {
    if rules.get("pairs").is_some() {
        rules.set_text("pairs", if people == 2 { "yes" } else { "no" })?;
    } else if people == 2 {
        return Err(Problem::invalid(message!("server-no-pairs", game = rules.game().title())));
    }
    Ok(rules)
}

/// How many entrants share a table, on a board of so many sides.
fn table_size(body: &NewTournament, people: usize, sides: usize) -> Result<usize> {
    let most = if body.format == Format::RoundRobin { 2 } else { sides };
    let size = match body.table_size {
        None if body.format == Format::Rounds => sides,
        None => 2,
        // Two pairs are also four people.
        Some(size) if size > most && size % people == 0 => size / people,
        Some(size) => size,
    };
    if body.format == Format::RoundRobin && size != 2 {
        return Err(Problem::invalid(message!("server-round-robin-of-two")));
    }
    check_range("table", size, 2..=most)
}

/// By default a point for each entrant left behind, and in a knockout one for going on.
fn points(body: &NewTournament, table_size: usize) -> Result<Vec<u16>> {
    let usual = |place: usize| match body.format {
        Format::Knockout => u16::from(place == 0),
        _ => (table_size - 1 - place) as u16,
    };
    let points = body.points.clone().unwrap_or_else(|| (0..table_size).map(usual).collect());
    if points.len() != table_size || !points.is_sorted_by(|higher, lower| higher >= lower) {
        return Err(Problem::invalid(message!("server-points-each", count = table_size)));
    }
    check_range("points", points[0].into(), 1..=limits::POINTS).map(|_| points)
}
