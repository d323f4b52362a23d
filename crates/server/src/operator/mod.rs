//! What an operator does to a store from the command line, while servers may be running.

mod clubs;
mod tables;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Subcommand;

use crate::Config;
use crate::metrics::Metrics;
use crate::store::{self, Location, Opener, Store};

/// A list may look at every table.
const PATIENCE: Duration = Duration::from_secs(120);

/// A command that works on the store which `--database` names.
#[derive(Subcommand)]
pub enum StoreCommand {
    /// Write a whole, consistent copy of the store as a SQLite file, while people play
    Backup {
        /// The file to make
        file: PathBuf,
    },
    /// Copy a SQLite store into an empty PostgreSQL database
    CopyToPostgres {
        /// The new database: `postgres://…`
        #[arg(env = "CUBILETE_COPY_TO", hide_env_values = true)]
        url: String,
    },
    /// List, end or delete tables
    #[command(subcommand)]
    Tables(tables::TablesCommand),
    /// List, rescue or delete clubs
    #[command(subcommand)]
    Clubs(clubs::ClubsCommand),
}

impl StoreCommand {
    /// Carries the command out, and prints what it did.
    pub async fn run(self, config: &Config, out: &mut impl std::io::Write) -> Result<()> {
        let location = Location::or_default(config.database.as_ref())?;
        match self {
            StoreCommand::Backup { file } => {
                let written = store::back_up(&location, &file).await;
                written.with_context(|| format!("cannot back up to {}", file.display()))?;
                writeln!(out, "Copied {} to {}", location.name(), file.display())?;
            }
            StoreCommand::CopyToPostgres { url } => {
                let (Location::Sqlite(path), Ok(Location::Postgres(url))) = (location, url.parse())
                else {
                    bail!("give the new database as postgres://…, and --database as sqlite://PATH");
                };
                let copied = store::copy_to_postgres(&path, &url).await;
                writeln!(out, "Tables copied: {}", copied.context("nothing was copied")?)?;
            }
            StoreCommand::Tables(command) => {
                with_store(&location, async |store| command.run(store, config, out).await).await?
            }
            StoreCommand::Clubs(command) => {
                with_store(&location, async |store| command.run(store, config, out).await).await?
            }
        }
        Ok(())
    }
}

async fn with_store(
    location: &Location,
    work: impl AsyncFnOnce(&Store) -> Result<()>,
) -> Result<()> {
    let store = Store::open(location, Opener::Operator, PATIENCE, Arc::new(Metrics::new())).await?;
    let outcome = work(&store).await;
    store.close().await;
    outcome
}
