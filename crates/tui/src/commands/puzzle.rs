//! `cubilete puzzle`

use cubilete_table::GameKind;

use crate::coach::Puzzles;
use crate::failure::Outcome;
use crate::flags::GameParser;
use crate::launch::Launch;
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The game [default: the one that you last set up]
    #[arg(value_parser = GameParser)]
    game: Option<GameKind>,

    /// Go on with the graded series, under your own rules, instead of today's puzzle
    #[arg(long)]
    series: bool,
}

impl Args {
    pub fn run(self, settings: Settings) -> Outcome {
        let game = self.game.unwrap_or_else(|| settings.usual_plan().game());
        let puzzles =
            if self.series { Puzzles::series(game, &settings) } else { Puzzles::daily(game) };
        Launch::Puzzles(puzzles).open(settings)
    }
}
