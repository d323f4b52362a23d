//! The load benchmark: `cargo bench -p cubilete-server --bench load`. `docs/benchmarks.md` gives the
//! method.

mod client;
mod fairness;
mod process;

use std::fmt;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use client::{Audience, Connection, Game};
use process::Server;
use serde_json::{Value, json};

const CONNECTIONS: usize = 128;
const TABLES: usize = 1000;
const SOCKETS: usize = 10_000;
/// Things that are compared take turns, so that a change in the machine's load falls on both.
const ROUNDS: usize = 4;
/// Costs that should be equal take many short turns, whose spread shows the noise.
const TURNS: usize = 24;
const ROUND: Duration = Duration::from_secs(2);
const LONG_GAME: usize = 1500;
/// By now most pieces have left home, so positions are as full as they get.
const UNDER_WAY: usize = 400;

/// One connection, and the tables that it plays in turn.
struct Worker {
    connection: Connection,
    games: Vec<Game>,
    turn: usize,
}

#[derive(Clone, Copy)]
enum Load {
    Health,
    Actions,
}

#[derive(Default)]
struct Tally {
    latencies: Vec<Duration>,
    elapsed: Duration,
    cpu: Duration,
}

impl Tally {
    fn rate(&self) -> f64 {
        self.latencies.len() as f64 / self.elapsed.as_secs_f64()
    }

    fn cpu_micros(&self) -> f64 {
        self.cpu.as_secs_f64() * 1e6 / self.latencies.len() as f64
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sorted = self.latencies.clone();
        sorted.sort_unstable();
        let millis = |percent: usize| {
            sorted
                .get(sorted.len() * percent / 100)
                .map_or(f64::NAN, |took| took.as_secs_f64() * 1e3)
        };
        let (rate, median, slow, cpu) = (self.rate(), millis(50), millis(99), self.cpu_micros());
        write!(
            f,
            "{rate:>7.0} a second, median {median:>5.1} ms, 99th percentile {slow:>5.1} ms, server CPU {cpu:>5.1} µs each"
        )
    }
}

/// All the connections to one server.
struct Crowd<'a> {
    server: &'a Server,
    workers: Vec<Worker>,
}

impl<'a> Crowd<'a> {
    async fn at_new_tables(server: &'a Server, tables: usize, rules: &Value) -> Result<Crowd<'a>> {
        let sit_down = |first| async move {
            let mut worker = Worker {
                connection: Connection::open(server.address).await?,
                games: Vec::new(),
                turn: 0,
            };
            for _ in (first..tables).step_by(CONNECTIONS) {
                worker.games.push(Game::begin(&mut worker.connection, rules).await?);
            }
            anyhow::Ok(worker)
        };
        Ok(Crowd {
            server,
            workers: futures_util::future::try_join_all((0..CONNECTIONS).map(sit_down)).await?,
        })
    }

    /// Comes back to tables, and checks that each stands where it was acknowledged to.
    async fn returning(server: &'a Server, games: &[Vec<Game>]) -> Result<Crowd<'a>> {
        let mut workers = Vec::new();
        for games in games {
            let mut worker = Worker {
                connection: Connection::open(server.address).await?,
                games: games.clone(),
                turn: 0,
            };
            for game in &mut worker.games {
                let acknowledged = game.seq;
                game.look(&mut worker.connection).await?;
                ensure!(
                    game.seq == acknowledged,
                    "a table is at {} and not {acknowledged}",
                    game.seq
                );
            }
            workers.push(worker);
        }
        Ok(Crowd { server, workers })
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        self.workers.iter().flat_map(|worker| &worker.games)
    }

    fn mean_actions(&self) -> usize {
        self.games().map(|game| game.actions).sum::<usize>() / self.games().count()
    }

    async fn subscribe(&self, audience: &mut Audience) -> Result<()> {
        for game in self.games() {
            audience.add(self.server.address, game).await?;
        }
        Ok(())
    }

    /// Each connection sends a request, waits for the reply and sends the next, for a time or up to
    /// a count. The time ends only when the audience has been sent everything.
    async fn run(
        &mut self,
        load: Load,
        (time, most): (Duration, usize),
        audience: &Audience,
        tally: &mut Tally,
    ) -> Result<()> {
        let (began, cpu) = (Instant::now(), self.server.cpu()?);
        let work = |mut worker: Worker| async move {
            let (mut latencies, mut sent) = (Vec::new(), Instant::now());
            while sent - began < time && latencies.len() < most {
                worker.turn = (worker.turn + 1) % worker.games.len();
                match load {
                    Load::Health => worker.connection.health().await?,
                    Load::Actions => worker.games[worker.turn].act(&mut worker.connection).await?,
                }
                let answered = Instant::now();
                latencies.push(answered - std::mem::replace(&mut sent, answered));
            }
            anyhow::Ok((worker, latencies))
        };
        for task in
            self.workers.drain(..).map(|worker| tokio::spawn(work(worker))).collect::<Vec<_>>()
        {
            let (worker, latencies) = task.await??;
            self.workers.push(worker);
            tally.latencies.extend(latencies);
        }
        while !audience.has_heard(self.games()) {
            ensure!(began.elapsed() < time + Duration::from_secs(20), "a socket missed an event");
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        tally.elapsed += began.elapsed();
        tally.cpu += self.server.cpu()? - cpu;
        Ok(())
    }
}

/// Plays two crowds in turns of so many actions a connection, and says what an action of the second
/// costs against one of the first.
async fn in_turns(crowds: [&mut Crowd<'_>; 2], actions: usize) -> Result<([Tally; 2], String)> {
    let (mut tallies, mut ratios) = ([Tally::default(), Tally::default()], Vec::new());
    for turn in 0..TURNS {
        let mut took = [0.0; 2];
        for side in [turn % 2, 1 - turn % 2] {
            let (tally, nobody) = (&mut tallies[side], Audience::default());
            let (elapsed, count) = (tally.elapsed, tally.latencies.len());
            crowds[side].run(Load::Actions, (ROUND, actions), &nobody, tally).await?;
            took[side] =
                (tally.elapsed - elapsed).as_secs_f64() / (tally.latencies.len() - count) as f64;
        }
        ratios.push(took[1] / took[0]);
    }
    ratios.sort_by(f64::total_cmp);
    let [low, median, high] = [1, 2, 3].map(|quarter| ratios[TURNS * quarter / 4]);
    let cpu = tallies[1].cpu_micros() / tallies[0].cpu_micros();
    Ok((
        tallies,
        format!(
            "{median:.2} times the time (quartiles {low:.2} and {high:.2}), {cpu:.2} times the CPU"
        ),
    ))
}

async fn throughput_and_sockets(database: &Path) -> Result<Vec<Vec<Game>>> {
    let server = Server::start(database)?;
    let mut crowd = Crowd::at_new_tables(&server, TABLES, &Value::Null).await?;
    let mut audience = Audience::default();
    crowd.subscribe(&mut audience).await?;
    let [mut health, mut actions, mut watched] = std::array::from_fn(|_| Tally::default());
    for _ in 0..ROUNDS {
        crowd.run(Load::Health, (ROUND, usize::MAX), &audience, &mut health).await?;
        crowd.run(Load::Actions, (ROUND, usize::MAX), &audience, &mut actions).await?;
    }
    println!("{CONNECTIONS} connections, {TABLES} tables of four, a subscriber at each");
    println!("  /healthz         {health}\n  durable actions  {actions}");
    println!(
        "  actions are {:.3} of /healthz (target: at least 0.15)",
        actions.rate() / health.rate()
    );

    while audience.len() < SOCKETS {
        crowd.subscribe(&mut audience).await?;
    }
    crowd.run(Load::Actions, (2 * ROUND, usize::MAX), &audience, &mut watched).await?;
    println!(
        "{} sockets on those tables, each sent every event\n  durable actions  {watched}",
        audience.len()
    );
    println!("  peak memory {:.0} MB (target: under 400)", server.peak_megabytes()?);
    Ok(crowd.workers.into_iter().map(|worker| worker.games).collect())
}

async fn stored_tables(database: &Path, games: &[Vec<Game>]) -> Result<()> {
    let larger = database.with_file_name("tenfold.sqlite");
    let [rows, more_rows] = process::copy_tenfold(database, &larger).await?;
    let (server, larger_server) = (Server::start(database)?, Server::start(&larger)?);
    let (mut few, mut many) =
        (Crowd::returning(&server, games).await?, Crowd::returning(&larger_server, games).await?);
    println!("After kill -9, all {TABLES} tables stand where they were acknowledged to");
    let ([few, many], ratio) = in_turns([&mut few, &mut many], 20).await?;
    println!(
        "The same tables in a store of {TABLES} ({rows} rows), and of {} ({more_rows} rows)",
        10 * TABLES
    );
    println!("  as it is         {few}\n  ten times        {many}");
    println!("  with ten times the tables an action takes {ratio}");
    Ok(())
}

async fn long_games(database: &Path) -> Result<()> {
    let (server, rules) = (Server::start(database)?, json!({ "board": 8, "play_out": true }));
    let crowd_after = async |actions| -> Result<Crowd<'_>> {
        let mut crowd = Crowd::at_new_tables(&server, CONNECTIONS, &rules).await?;
        if actions > 0 {
            let bounds = (Duration::from_secs(25), actions);
            crowd.run(Load::Actions, bounds, &Audience::default(), &mut Tally::default()).await?;
        }
        Ok(crowd)
    };
    let mut late = crowd_after(LONG_GAME).await?;
    // The opening has less to tell, as well as a shorter log; the second comparison differs in the
    // log alone.
    for played in [0, UNDER_WAY] {
        let (mut early, from) = (crowd_after(played).await?, late.mean_actions());
        let ([first, last], ratio) = in_turns([&mut early, &mut late], 10).await?;
        println!(
            "{CONNECTIONS} games of eight, at actions {played} to {}, and {from} to {}",
            early.mean_actions(),
            late.mean_actions()
        );
        println!("  early            {first}\n  late             {last}");
        println!("  late in a game an action takes {ratio}");
    }
    Ok(())
}

#[tokio::main]
async fn main() -> Result<()> {
    // `cargo test --benches` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        println!("The load benchmark runs with `cargo bench`.");
        return Ok(());
    }
    let files = rlimit::increase_nofile_limit(u64::MAX)?;
    ensure!(
        files as usize > SOCKETS + 1000,
        "it takes more than {files} open files; raise `ulimit -Hn`"
    );
    // On the disk that holds the build: the system's temporary folder may be in memory, where fsync
    // is free.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let database = folder.path().join("load.sqlite");
    let began = Instant::now();
    let games = throughput_and_sockets(&database).await?;
    stored_tables(&database, &games).await?;
    long_games(&folder.path().join("long.sqlite")).await?;
    fairness::quiet_beside_greedy(&folder.path().join("shared.sqlite")).await?;
    println!(
        "The run took {} s on {} cores",
        began.elapsed().as_secs(),
        std::thread::available_parallelism()?
    );
    Ok(())
}
