//! `cubilete join`

use clap::ValueHint;
use cubilete_table::plan::parse_colour;

use crate::failure::{Failure, Outcome};
use crate::launch::Launch;
use crate::session::{Joining, RemoteSession, check_link};
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The table's link, a seat's private link, your private link to a club, or a short code
    #[arg(required = true, value_hint = ValueHint::Url)]
    link: Vec<String>,

    /// The server of a short code [default: the one that was last used]
    #[arg(long, value_name = "URL", value_hint = ValueHint::Url)]
    server: Option<String>,

    /// Your name at the table [default: the one in the settings, or else your login name]
    #[arg(long)]
    name: Option<String>,

    /// The seat to take [default: the first free one]
    #[arg(long, alias = "color")]
    colour: Option<String>,

    /// Watch without taking a seat
    #[arg(long, conflicts_with_all = ["name", "colour"])]
    watch: bool,
}

impl Args {
    pub fn run(self, mut settings: Settings) -> Outcome {
        let colour =
            self.colour.as_deref().map(parse_colour).transpose().map_err(Failure::Usage)?;
        // A code is read out in two halves, and typed so.
        let link = self.link.join(" ");
        settings.server = self.server.unwrap_or(settings.server);
        check_link(&link, &settings.server).map_err(Failure::Usage)?;
        let joining = Joining { name: self.name, colour, watch: self.watch };
        let session = RemoteSession::join(&link, &joining, &settings)?;
        settings.server = session.server().to_owned();
        let unsaved = settings.save().err();
        settings.run.notices.extend(unsaved);
        Launch::Play(Box::new(session)).open(settings)
    }
}
