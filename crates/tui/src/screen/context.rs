//! The state that all screens share.

use std::time::Instant;

use cubilete_table::{Lang, Message};

use crate::settings::Settings;

/// What every screen may read and change.
pub struct Context {
    pub settings: Settings,
    pub now: Instant,
    /// What the next screen that can should show.
    pub notices: Vec<Message>,
}

impl Context {
    pub fn lang(&self) -> Lang {
        self.settings.lang()
    }

    /// The waiting notices as one text.
    pub fn take_notices(&mut self) -> Option<String> {
        let lang = self.lang();
        let said: Vec<String> = self.notices.drain(..).map(|notice| lang.say(&notice)).collect();
        (!said.is_empty()).then(|| said.join(" "))
    }
}
