//! The links to a table. An `origin` is a server's scheme and host.

use crate::wire::{LINK_PATH, LINK_TOKEN};
use crate::{TableId, Token};

/// The link to share.
pub fn table_link(origin: &str, id: TableId) -> String {
    format!("{origin}{LINK_PATH}{id}")
}

/// The private link that returns to a seat from any device.
pub(crate) fn return_link(table_link: &str, token: &Token) -> String {
    format!("{table_link}{LINK_TOKEN}{}", token.reveal())
}
