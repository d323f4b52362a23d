//! Standings and results as CSV, for a spreadsheet. The headings are for programs, and in English.

use csv::{QuoteStyle, WriterBuilder};
use cubilete_table::{Colour, Lang};

use super::Club;
use super::wire::{LeagueTable, TournamentView};

/// Without it, Excel takes UTF-8 for the computer's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

macro_rules! cells {
    ($($cell:expr),+ $(,)?) => { vec![$($cell.to_string()),+] };
}

/// A name that a spreadsheet keeps as text. An apostrophe goes before whatever could begin a
/// formula, a number or a date; also after a semicolon, where Spanish and French ones split a line.
fn as_text(name: &str) -> String {
    let guard = |part: &str| match part.trim_start().chars().next() {
        Some(first) if !first.is_alphabetic() => format!("'{part}"),
        _ => part.to_owned(),
    };
    name.split(';').map(guard).collect::<Vec<_>>().join(";")
}

fn csv(headings: &str, rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    let mut builder = WriterBuilder::new();
    let builder = builder.quote_style(QuoteStyle::NonNumeric).terminator(csv::Terminator::CRLF);
    let mut writer = builder.from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    let headings = headings.split(' ').map(str::to_owned).collect();
    for row in [headings].into_iter().chain(rows) {
        writer.write_record(row).expect("every row has a cell for each heading");
    }
    writer.into_inner().expect("memory can be written")
}

impl LeagueTable {
    pub fn to_csv(&self) -> Vec<u8> {
        let rows = self.standings.iter().zip(1..).map(|(row, rank)| {
            let name = as_text(&row.name);
            let mut cells =
                cells![rank, name, row.games, row.wins, row.chips, row.rating, row.uncertainty];
            let places = (0..Colour::ALL.len()).map(|place| row.places.get(place).unwrap_or(&0));
            cells.extend(places.map(u32::to_string));
            cells
        });
        csv("rank name games wins chips rating uncertainty 1st 2nd 3rd 4th 5th 6th 7th 8th", rows)
    }
}

impl TournamentView {
    pub fn to_csv(&self) -> Vec<u8> {
        let rows = self.standings.iter().zip(1..).map(|(row, rank)| {
            let (name, points) = (as_text(&row.name), row.points);
            let (games, wins, byes) = (row.games, row.wins, row.byes);
            cells![rank, name, points, games, wins, byes, row.opponents, row.chips, row.withdrawn]
        });
        csv("rank name points games wins byes opponents chips withdrawn", rows)
    }
}

impl Club {
    /// A line for each player of each game that counts.
    pub fn results_csv(&self, lang: Lang) -> Vec<u8> {
        let rows = self.games.iter().zip(1..).flat_map(|(game, number)| {
            let time = jiff::Timestamp::from_second(game.at as i64 / 1000).unwrap_or_default();
            let tournament = as_text(self.tournament_name(game).unwrap_or_default());
            let sides = game.places.iter().zip(1..);
            let players = sides.flat_map(|(side, place)| side.iter().map(move |it| (it, place)));
            players.map(move |(player, place)| {
                let (season, name) = (game.season + 1, as_text(&self.finisher_name(player, lang)));
                let (online, corrections) = (game.is_online, game.corrections.len());
                cells![
                    number,
                    time,
                    season,
                    tournament,
                    place,
                    name,
                    player.chips,
                    online,
                    corrections
                ]
            })
        });
        csv("game time season tournament place name chips online corrections", rows)
    }
}
