//! `cubilete-server clubs`: listing, rescuing and deleting clubs. Running servers notice by
//! themselves.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use cubilete_service::club::{self, Club};
use cubilete_service::time::Millis;
use cubilete_service::{ClubId, RequestKey, TokenMaker};

use super::tables::rounded;
use crate::random::random_secret;
use crate::store::{Appended, Store};
use crate::{Config, clock};

#[derive(Subcommand)]
pub enum ClubsCommand {
    /// Show each club's id, idle time, members, games and name, the last changed first
    List {
        /// Begin with those that have lain unchanged the longest
        #[arg(long)]
        oldest: bool,
        /// How many to show
        #[arg(long, value_name = "N", default_value_t = 50)]
        limit: u32,
    },
    /// Print a new organiser's link, for a club whose organisers have lost theirs
    Rescue {
        /// The club's id
        #[arg(value_parser = club_id)]
        club: ClubId,
    },
    /// Delete these clubs, with their members and results, for good
    Delete {
        /// A club's id
        #[arg(required = true, value_parser = club_id)]
        clubs: Vec<ClubId>,
    },
}

fn club_id(text: &str) -> Result<ClubId> {
    text.parse().ok().context("give a club's id, as `clubs list` shows it")
}

impl ClubsCommand {
    pub(super) async fn run(
        self,
        store: &Store,
        config: &Config,
        out: &mut impl Write,
    ) -> Result<()> {
        match self {
            ClubsCommand::List { oldest, limit } => {
                writeln!(out, "id               idle  members    games  name")?;
                for id in store.list_clubs(oldest, limit).await? {
                    let Ok(Some(club)) = Club::read(id, &store.club_rows(id, 1).await?) else {
                        writeln!(out, "{id}  unreadable")?;
                        continue;
                    };
                    let idle = rounded(clock::now().saturating_sub(club.last_row().at as Millis));
                    let ((members, games), name) = (club.size(), club.name());
                    writeln!(out, "{id}  {idle:>7}  {members:>7}  {games:>7}  {name}")?;
                }
            }
            ClubsCommand::Rescue { club } => {
                writeln!(out, "{}", rescue(store, config, club).await?)?
            }
            ClubsCommand::Delete { clubs } => {
                for id in clubs {
                    ensure!(store.delete_club(id).await?, "there is no club {id}");
                    writeln!(out, "Deleted {id}")?;
                }
            }
        }
        Ok(())
    }
}

async fn rescue(store: &Store, config: &Config, id: ClubId) -> Result<String> {
    let club = Club::read(id, &store.club_rows(id, 1).await?)?;
    let club = club.with_context(|| format!("there is no club {id}"))?;
    let origin = config.origin(config.listen);
    let context = club::Context {
        now: clock::now(),
        tokens: &TokenMaker::new(&store.token_secret().await?),
        origin: origin.as_str(),
        max_name: config.limits.max_name.into(),
    };
    let (change, link) = club.rescue(&RequestKey::made_up(random_secret()), context);
    let appended = store.append_to_club(id, &change.row(), Some(club.last_row()), &[]).await?;
    ensure!(appended == Appended::Won, "the club changed meanwhile; try again");
    Ok(link)
}
