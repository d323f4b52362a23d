//! The `cubilete-server` command.

use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use cubilete_server::{Config, Server, StoreCommand};
use tracing_subscriber::EnvFilter;

/// A view is built of many small allocations, often freed on another thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A server for Parchís and Duodecim scripta: start it, and share a table's link.
#[derive(Parser)]
#[command(name = "cubilete-server", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    config: Config,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Store(StoreCommand),
    /// Write the script that completes this command in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the manual page
    Man,
}

#[tokio::main]
async fn main() -> ExitCode {
    let Cli { command, config } = Cli::parse();
    start_tracing();
    match carry_out(command, config).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("cubilete-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn carry_out(command: Option<Command>, config: Config) -> anyhow::Result<()> {
    let mut out = std::io::stdout();
    match command {
        None => serve(config).await,
        Some(Command::Store(command)) => command.run(&config, &mut out).await,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "cubilete-server", &mut script);
            Ok(out.write_all(&script)?)
        }
        Some(Command::Man) => Ok(clap_mangen::Man::new(Cli::command()).render(&mut out)?),
    }
}

async fn serve(config: Config) -> anyhow::Result<()> {
    // Each socket is a file, and the usual soft limit is 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    let stop = stop_signal()?;
    let server = Server::bind(config).await?;
    // Whoever started the server may have read the address and closed the pipe.
    let _ = writeln!(std::io::stdout(), "{}", server.greeting());
    server.run(stop).await;
    Ok(())
}

fn start_tracing() {
    let subscriber = tracing_subscriber::fmt()
        .with_env_filter(
            EnvFilter::try_from_default_env().unwrap_or_else(|_| "info,sqlx=error".into()),
        )
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .log_internal_errors(false)
        .finish();
    // Not `init`, which would also pass on the `log` crate's records: the WebSocket library writes
    // whole messages there, tokens and all.
    let _ = tracing::subscriber::set_global_default(subscriber);
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
