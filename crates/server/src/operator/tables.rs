//! `cubilete-server tables`: listing, ending and deleting tables.

use std::io::Write;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Subcommand;
use cubilete_service::time::{HOUR, Millis, SECOND};
use cubilete_service::{Draft, Problem, Row, TableId, TableState};
use cubilete_table::{Lang, printable};

use crate::store::{Append, Appended, Notice, Order, Store, StoredTable};
use crate::{Config, clock};

/// How often ending a game is tried while its players' moves come first.
const MOST_TRIES: usize = 200;

#[derive(Subcommand)]
#[allow(private_interfaces, reason = "it is public only for the binary")]
pub enum TablesCommand {
    /// Show each table's id, game, status, idle time, size and people
    List {
        /// Which tables come first
        #[arg(long, value_enum, default_value = "newest")]
        first: Order,
        /// How many to show
        #[arg(long, value_name = "N", default_value_t = 50)]
        limit: u32,
        /// Only those at which bots alone are playing
        #[arg(long)]
        bots: bool,
    },
    /// Give up the game at each of these tables; its record stays
    End {
        /// A table's id or link
        #[arg(required = true, value_parser = table_id)]
        tables: Vec<TableId>,
    },
    /// Delete these tables, with their games and chat, for good
    Delete {
        /// A table's id or link
        #[arg(required = true, value_parser = table_id)]
        tables: Vec<TableId>,
    },
}

fn table_id(id_or_link: &str) -> Result<TableId> {
    let path = id_or_link.split(['#', '?']).next().unwrap_or_default();
    let id = path.trim_end_matches('/').rsplit('/').next().and_then(|id| id.parse().ok());
    id.context("give a table's id, as `tables list` shows it, or its link")
}

impl TablesCommand {
    pub(super) async fn run(
        self,
        store: &Store,
        config: &Config,
        out: &mut impl Write,
    ) -> Result<()> {
        match self {
            TablesCommand::List { first, limit, bots } => {
                let columns = ["id", "game", "status", "idle", "kB", "people"];
                writeln!(out, "{}", line(columns.map(str::to_owned)))?;
                for table in store.list(first, bots, limit).await? {
                    writeln!(out, "{}", describe(&table, &store.rows_after(table.id, 0).await?))?;
                }
            }
            TablesCommand::End { tables } => {
                for id in tables {
                    end(store, config, id).await.with_context(|| format!("cannot end {id}"))?;
                    writeln!(out, "Ended the game at {id}")?;
                }
            }
            TablesCommand::Delete { tables } => {
                for id in tables {
                    ensure!(store.delete(id).await?, "there is no table {id}");
                    store.announce(Notice::Deleted { table: id.0 }).await?;
                    writeln!(out, "Deleted {id}")?;
                }
            }
        }
        Ok(())
    }
}

fn line([id, game, status, idle, size, people]: [String; 6]) -> String {
    format!("{id:<12}  {game:<8}  {status:<10}  {idle:>7}  {size:>6}  {people}").trim_end().into()
}

fn describe(table: &StoredTable, rows: &[Row]) -> String {
    let last = rows.last().map_or(0, |row| row.at as Millis);
    let bytes: usize = rows.iter().map(|row| row.events.len()).sum();
    let (game, status, people) = match TableState::read(table.id, rows) {
        Ok(Some(state)) => {
            let listing = state.listing("");
            let names = listing.seats.iter().filter_map(|seat| seat.name.as_deref().map(printable));
            let status = match table.bots_alone {
                true => "bots".to_owned(),
                false => format!("{:?}", state.status()).to_lowercase(),
            };
            (listing.game.to_string(), status, names.collect::<Vec<_>>().join(", "))
        }
        _ => ("?".to_owned(), "unreadable".to_owned(), String::new()),
    };
    let (idle, size) = (rounded(clock::now().saturating_sub(last)), bytes.div_ceil(1000));
    line([table.id.to_string(), game, status, idle, size.to_string(), people])
}

pub(super) fn rounded(time: Millis) -> String {
    let units = [(24 * HOUR, "d"), (HOUR, "h"), (60 * SECOND, "min")];
    let (unit, name) = units.into_iter().find(|&(unit, _)| time >= unit).unwrap_or((SECOND, "s"));
    format!("{} {name}", time / unit)
}

/// Appends the abandonment as a server would, and so races with the servers' own appends.
async fn end(store: &Store, config: &Config, id: TableId) -> Result<()> {
    let refused = |problem: Problem| anyhow!(problem.to_wire(Lang::En).detail);
    let mut state =
        TableState::read(id, &store.rows_after(id, 0).await?)?.context("there is no such table")?;
    for _ in 0..MOST_TRIES {
        for row in store.rows_following(id, state.last_row()).await?.context("it is gone")? {
            state.follow(&cubilete_service::Commit::read(&row)?)?;
        }
        let mut draft = Draft::new(state.clone(), config.environment());
        draft.abandon().and_then(|()| draft.settle()).map_err(refused)?;
        let (after, commit) = draft.into_parts();
        let (follows, summary) = (Some(state.last_row()), Some(after.summary()));
        if store.append(Append { table: id, row: commit.row(), follows, summary }).await?
            == Appended::Won
        {
            return Ok(store.announce(Notice::Appended { table: id.0, seq: commit.seq }).await?);
        }
    }
    bail!("its moves come too fast; try again, or delete it")
}
