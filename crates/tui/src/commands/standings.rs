//! `cubilete standings`

use std::io::{self, Write};

use clap::ValueHint;
use cubilete_service::club::wire::{LeagueTable, TournamentView};
use cubilete_table::{Arg, Lang, Message, message, say};

use crate::failure::{Failure, Outcome};
use crate::session::{ClubLink, Standings};
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Your private link to a club, a public club's link, or a tournament's
    #[arg(value_hint = ValueHint::Url)]
    link: String,

    /// The league's season, from 1 [default: the present one]
    #[arg(long, value_name = "N")]
    season: Option<u32>,

    /// Write a table for a spreadsheet
    #[arg(long)]
    csv: bool,
}

impl Args {
    pub fn run(self, settings: &Settings) -> Outcome {
        let (lang, mut out) = (settings.lang(), io::stdout().lock());
        let link = ClubLink::parse(&self.link).map_err(Failure::Usage)?;
        let lines = match link.standings(self.season, lang)? {
            Standings::League(table) if self.csv => return Ok(out.write_all(&table.to_csv())?),
            Standings::Tournament(view) if self.csv => return Ok(out.write_all(&view.to_csv())?),
            Standings::League(table) => league(&table),
            Standings::Tournament(view) => tournament(&view, lang),
        };
        Ok(lines.iter().try_for_each(|line| writeln!(out, "{}", lang.say(line)))?)
    }
}

fn league(table: &LeagueTable) -> Vec<Message> {
    let season: Arg = if table.name.is_empty() {
        message!("club-first-season").into()
    } else {
        (&table.name).into()
    };
    let head = message!("standings-head", club = &table.club, season = season, games = table.games);
    let lines = table.standings.iter().zip(1..).map(|(row, rank): (_, u32)| {
        message!(
            "standings-line",
            rank = rank,
            name = &row.name,
            wins = row.wins,
            games = row.games,
            rating = row.rating,
            uncertainty = row.uncertainty,
            chips = row.chips,
        )
    });
    [head].into_iter().chain(lines).collect()
}

fn tournament(view: &TournamentView, lang: Lang) -> Vec<Message> {
    let status = serde_json::json!(view.status);
    let status = message!("club-status", status = status.as_str().unwrap_or_default());
    let head = message!("standings-tournament-head", name = &view.settings.name, status = status);
    let lines = view.standings.iter().zip(1..).map(|(row, rank): (_, u32)| {
        let note = match (row.out, row.withdrawn) {
            (true, _) => "out",
            (_, true) => "withdrawn",
            _ => "none",
        };
        let points = row.points.to_string().replace('.', &say!(lang, "lab-decimal-mark"));
        message!(
            "standings-tournament-line",
            rank = rank,
            name = &row.name,
            points = points,
            wins = row.wins,
            note = note,
        )
    });
    [head].into_iter().chain(lines).collect()
}
