//! Parchís and Duodecim scripta in the terminal.

mod cli;
mod coach;
mod commands;
mod failure;
mod flags;
mod launch;
mod library;
mod outlook;
mod plain;
mod screen;
mod session;
mod settings;

use std::process::ExitCode;

use crate::cli::Cli;
use crate::library::Library;
use crate::settings::Settings;

fn main() -> ExitCode {
    let mut settings = Settings::load(Library::of_user());
    let cli = match Cli::read() {
        Ok(cli) => cli,
        Err(failure) => return failure.report(cli::lang_flag().unwrap_or(settings.lang())),
    };
    cli.apply_to(&mut settings);
    let lang = settings.lang();
    cli.run(settings).map_or_else(|failure| failure.report(lang), |()| ExitCode::SUCCESS)
}
