//! Checking the seats and settings that a host asks for.

use cubilete_table::{Role, message};

use crate::wire::{SettingsChange, TableSettings};
use crate::{Cause, Result, TableLimits};

const LONGEST_CLOCK_SECONDS: u32 = 30 * 86_400;

pub(super) fn check_role(role: &Role) -> Result<()> {
    match role {
        Role::Human | Role::Bot(_) => Ok(()),
        _ => Err(Cause::Invalid.saying(message!("server-no-programs"))),
    }
}

pub(super) fn changed(old: TableSettings, change: &SettingsChange) -> Result<TableSettings> {
    let at_most = |field: &'static str, value: u32, most: u32| {
        let too_much =
            || Cause::Invalid.saying(message!("server-at-most", field = field, most = most));
        (value <= most).then_some(value).ok_or_else(too_much)
    };
    Ok(TableSettings {
        wait_for_host: change.wait_for_host.unwrap_or(old.wait_for_host),
        public: change.public.unwrap_or(old.public),
        chat: change.chat.unwrap_or(old.chat),
        practice: change.practice.unwrap_or(old.practice),
        hints: change.hints.unwrap_or(old.hints),
        clock_seconds: at_most(
            "clock_seconds",
            change.clock_seconds.unwrap_or(old.clock_seconds),
            LONGEST_CLOCK_SECONDS,
        )?,
        pace_ms: at_most(
            "pace_ms",
            change.pace_ms.unwrap_or(old.pace_ms),
            TableLimits::LONGEST_PACE_MS,
        )?,
    })
}
