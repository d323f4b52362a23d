//! Checking the seats and settings that a host asks for.

use cubilete_table::{Role, message};

use crate::wire::{SettingsChange, TableSettings};
use crate::{Problem, Result, TableLimits, check_at_most};

const LONGEST_CLOCK_SECONDS: u64 = 30 * 86_400;

pub(super) fn check_role(role: &Role) -> Result<()> {
    match role {
        Role::Human | Role::Bot(_) => Ok(()),
        _ => Err(Problem::invalid(message!("server-no-programs"))),
    }
}

pub(super) fn changed(old: TableSettings, change: &SettingsChange) -> Result<TableSettings> {
    let new = TableSettings {
        wait_for_host: change.wait_for_host.unwrap_or(old.wait_for_host),
        public: change.public.unwrap_or(old.public),
        chat: change.chat.unwrap_or(old.chat),
        practice: change.practice.unwrap_or(old.practice),
        hints: change.hints.unwrap_or(old.hints),
        clock_seconds: change.clock_seconds.unwrap_or(old.clock_seconds),
        pace_ms: change.pace_ms.unwrap_or(old.pace_ms),
    };
    check_at_most("clock_seconds", new.clock_seconds.into(), LONGEST_CLOCK_SECONDS)?;
    check_at_most("pace_ms", new.pace_ms.into(), TableLimits::LONGEST_PACE_MS.into())?;
    Ok(new)
}
