//! `cubilete play`

use std::path::PathBuf;

use clap::ValueHint;
use cubilete_table::plan::Plan;
use cubilete_table::{Motto, Role, Table, clean_name, message};

use crate::failure::{Failure, Outcome};
use crate::flags::{RuleFlags, SeatFlags, WeightsFlag};
use crate::launch::Launch;
use crate::session::LocalSession;
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    seats: SeatFlags,

    /// The players' names, in the order of --seats; leave one empty for the colour's name
    #[arg(long, value_name = "A,B,…", value_delimiter = ',')]
    names: Vec<String>,

    /// Draw the colours by lot
    #[arg(long)]
    lot: bool,

    /// The letters of the Roman board: virtus, invida, ludite, levate, or 36 letters of your own
    #[arg(long)]
    motto: Option<Motto>,

    /// Throw your own cup and type each roll
    #[arg(long)]
    real_dice: bool,

    /// Allow moves to be taken back, which marks the record
    #[arg(long)]
    practice: bool,

    /// Save the game in this new file [default: a file in your games folder]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    save: Option<PathBuf>,

    #[command(flatten)]
    weights: WeightsFlag,
}

impl Args {
    pub fn run(self, mut settings: Settings) -> Outcome {
        let setup = self.plan(&settings)?.setup().map_err(Failure::Usage)?;
        let mut table = Table::new(setup.clone()).map_err(|error| error.message())?;
        settings.run.weights = super::use_weights(&mut table, &self.weights)?;
        let session = LocalSession::start(setup, self.save.as_deref(), &settings)?;
        Launch::Play(Box::new(session)).open(settings)
    }

    fn plan(&self, settings: &Settings) -> Outcome<Plan> {
        let file = self.rules.file(settings.library());
        let mut plan = Plan {
            by_lot: self.lot,
            motto: self.motto.or_else(|| Motto::in_rule_file(&file?)),
            practice: Some(self.practice),
            real_dice: self.real_dice,
            seed: self.seats.seed,
            ..Plan::against_bots(self.rules.rules(settings.library())?)
        };
        if !self.seats.seats.is_empty() {
            plan.seats = self.seats.seats()?;
        }
        if self.motto.is_some() && !plan.game().has_motto() {
            return Err(Failure::Usage(message!("files-no-motto")));
        }
        if self.names.len() > plan.seats.len() {
            let (names, seats) = (self.names.len(), plan.seats.len());
            return Err(Failure::Usage(message!(
                "files-too-many-names",
                names = names,
                seats = seats
            )));
        }
        if let Some(me) = plan.seats.iter_mut().find(|seat| seat.role == Role::Human) {
            me.name = Some(settings.name.clone());
        }
        for (seat, name) in plan.seats.iter_mut().zip(&self.names) {
            seat.name = Some(clean_name(name).map_err(Failure::Usage)?);
        }
        Ok(plan)
    }
}
