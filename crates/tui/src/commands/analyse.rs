//! `cubilete analyse`

use std::io::{self, Write};

use cubilete_table::{BoardEdit, GameKind, Table};

use crate::failure::{Failure, Outcome};
use crate::launch::Launch;
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A position's code or link, a game's name, or a position in words, such as "yellow 22 26; red
    /// 51; dice 3" [default: the beginning of your usual game]
    #[arg(value_name = "CODE")]
    position: Vec<String>,

    /// Print the position, each side's chance and every move as one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, settings: Settings) -> Outcome {
        let game = self.position.first().and_then(|first| first.parse::<GameKind>().ok());
        let plan = game.map_or_else(|| settings.usual_plan(), |game| settings.plan_for(game));
        let text = self.position[usize::from(game.is_some())..].join(" ");
        let mut table = Table::opening(plan.rules);
        if !text.trim().is_empty() {
            table = table
                .edited(&BoardEdit::Words { text }, settings.lang())
                .map_err(Failure::Usage)?;
        }
        if self.json {
            let json =
                serde_json::to_string(&table.study(settings.lang())).map_err(Failure::other)?;
            return Ok(writeln!(io::stdout(), "{json}")?);
        }
        Launch::Analyse(table).open(settings)
    }
}
