//! Links and codes, as people paste and read them out.

use cubilete_service::wire::{CLUB_PATH, LINK_PATH, LINK_TOKEN, TOURNAMENT_PATH};
use cubilete_table::{Message, message, printable};
use ureq::http::Uri;

/// What comes between a server's address and a short code in a link.
const CODE_PATH: &str = "/c/";

/// Where some text leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// The server's address, with its scheme and without a last slash.
    pub server: String,
    pub target: Target,
    /// The seat's or the member's token, from a private link.
    pub token: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Table(String),
    Code(String),
    Club { id: String, tournament: Option<String> },
}

impl Address {
    /// Reads a link, a private link, or a short code for the usual server.
    pub fn parse(text: &str, usual_server: &str) -> Result<Address, Message> {
        let text = unwrapped(text);
        if let Some(code) = digits(text) {
            if usual_server.trim().is_empty() {
                return Err(message!("online-which-server"));
            }
            let server = server_address(usual_server)?;
            return Ok(Address { server, target: Target::Code(code), token: None });
        }
        // The token is a secret, so no error quotes it.
        let (link, token) =
            text.split_once(LINK_TOKEN).map_or((text, None), |(link, token)| (link, Some(token)));
        let link = link.split(['?', '#']).next().unwrap_or_default().trim_end_matches('/');
        let table = link.rsplit_once(LINK_PATH).filter(|(_, id)| is_name(id));
        let table = table.map(|(server, id)| (server, Target::Table(id.to_owned())));
        let code = || {
            link.rsplit_once(CODE_PATH)
                .and_then(|(server, code)| Some((server, Target::Code(digits(code)?))))
        };
        match table.or_else(code).or_else(|| club(link)) {
            Some((server, target)) if token.is_none_or(is_name) => Ok(Address {
                server: server_address(server)?,
                target,
                token: token.map(str::to_owned),
            }),
            _ => Err(message!("online-bad-link", given = link)),
        }
    }
}

/// The server and the target of a link to a club, or to any page of one of its tournaments.
fn club(link: &str) -> Option<(&str, Target)> {
    let (server, rest) = link.rsplit_once(CLUB_PATH)?;
    let (id, tournament) = match rest.split_once(TOURNAMENT_PATH) {
        Some((id, rest)) => (id, rest.split('/').next()),
        None => (rest, None),
    };
    let target = Target::Club { id: id.to_owned(), tournament: tournament.map(str::to_owned) };
    (is_name(id) && tournament.is_none_or(is_name)).then_some((server, target))
}

/// A server's address with its scheme. One that has none is `https`, unless it looks like a machine
/// at home.
pub fn server_address(text: &str) -> Result<String, Message> {
    let text = text.trim().trim_end_matches('/');
    let address = match text.split_once("://") {
        Some((scheme, rest)) => format!("{}://{rest}", scheme.to_lowercase()),
        None => {
            let host = text.split('/').next().unwrap_or_default();
            let is_at_home = host.contains(':')
                || !host.contains('.')
                || host.ends_with(".local")
                || host.parse::<std::net::Ipv4Addr>().is_ok();
            format!("{}://{text}", if is_at_home { "http" } else { "https" })
        }
    };
    let is_usable = |uri: Uri| {
        matches!(uri.scheme_str(), Some("http" | "https"))
            && uri.host().is_some_and(|host| !host.is_empty())
            && !address.contains(['?', '#'])
    };
    if address.parse().is_ok_and(is_usable) {
        Ok(address)
    } else {
        Err(message!("online-bad-server", given = text))
    }
}

/// Whether the text can be a table's id or a token, and so is safe in a path, a header and a file's
/// name.
pub fn is_name(text: &str) -> bool {
    (1..=200).contains(&text.len())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
}

/// Whether the text is a short code, which needs a server to be looked up on.
pub fn is_code(text: &str) -> bool {
    digits(unwrapped(text)).is_some()
}

/// A code in two halves, to be read out.
pub fn grouped(digits: &str) -> String {
    let (first, second) = digits.split_at_checked(4).unwrap_or_default();
    printable(&format!("{first} {second}"))
}

/// The text without what is pasted round a link or a code.
fn unwrapped(text: &str) -> &str {
    text.trim().trim_matches(['<', '>', '"']).trim_end_matches('.')
}

fn digits(text: &str) -> Option<String> {
    let digits: String = text.chars().filter(|c| !c.is_whitespace() && *c != '-').collect();
    (!digits.is_empty() && digits.chars().all(|c| c.is_ascii_digit())).then_some(digits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_and_codes_are_read_as_they_are_pasted() {
        let table = || Target::Table("Ab-3".into());
        let code = || Target::Code("12345678".into());
        let club = |tournament| Target::Club { id: "c1".into(), tournament };
        for (text, server, target, token) in [
            ("https://example.org/games/t/Ab-3/", "https://example.org/games", table(), None),
            (" <HTTP://casa:8080/t/Ab-3?lang=es> ", "http://casa:8080", table(), None),
            ("example.org/t/Ab-3#token=s3cret", "https://example.org", table(), Some("s3cret")),
            ("192.168.1.5:8080/c/1234-5678", "http://192.168.1.5:8080", code(), None),
            (
                "example.org/clubs/c1#token=s3cret",
                "https://example.org",
                club(None),
                Some("s3cret"),
            ),
            ("casa/clubs/c1/tournaments/t2/screen", "http://casa", club(Some("t2".into())), None),
            ("1234 5678", "http://localhost:8080", code(), None),
        ] {
            let (server, token) = (server.to_owned(), token.map(str::to_owned));
            assert_eq!(
                Address::parse(text, "localhost:8080"),
                Ok(Address { server, target, token })
            );
        }
    }

    #[test]
    fn what_leads_nowhere_is_refused_without_quoting_a_token() {
        for text in
            ["", "12345678", "hello", "ftp://example.org/t/a", "example.org/t/../x#token=s3cret"]
        {
            let error = Address::parse(text, "").unwrap_err();
            assert!(!cubilete_table::Lang::En.say(&error).contains("s3cret"));
        }
    }
}
