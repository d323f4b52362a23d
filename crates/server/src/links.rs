//! The address by which players reach the server.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use axum::http::Uri;

/// A scheme and a host, written as a browser writes its `Origin` header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Origin(String);

impl Origin {
    /// The best guess for a server that listens here. For "every address" it is the one on the home
    /// network.
    pub fn of_listener(mut address: SocketAddr) -> Origin {
        if address.ip().is_unspecified() {
            address.set_ip(home_network_address().unwrap_or(Ipv4Addr::LOCALHOST).into());
        }
        Origin(format!("http://{address}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether a request's `Host` header names this origin.
    pub fn is_at(&self, host: &str) -> bool {
        let scheme = self.0.split("://").next().unwrap_or_default();
        format!("{scheme}://{host}").parse::<Origin>().is_ok_and(|other| other == *self)
    }
}

fn home_network_address() -> Option<Ipv4Addr> {
    let addresses =
        if_addrs::get_if_addrs().ok()?.into_iter().filter_map(|found| match found.ip() {
            IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
            _ => None,
        });
    // Home routers mostly give out 192.168, and container bridges 172.16.
    addresses.min_by_key(|ip| (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] == 172))
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Origin, Self::Err> {
        const HELP: &str = "give http:// or https:// and a host, with no path, such as https://parchis.example.org";
        let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| HELP)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some(scheme @ "http") => (scheme, 80),
            Some(scheme @ "https") => (scheme, 443),
            _ => return Err(HELP),
        };
        let is_bare = uri.path() == "/" && uri.query().is_none();
        let host = uri.host().filter(|host| is_bare && !host.is_empty()).ok_or(HELP)?;
        Ok(Origin(match uri.port_u16().filter(|&port| port != usual_port) {
            Some(port) => format!("{scheme}://{host}:{port}"),
            None => format!("{scheme}://{host}"),
        }))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_that_listens_everywhere_links_to_an_address_that_can_be_opened() {
        for everywhere in ["0.0.0.0:8080", "[::]:8080"] {
            let origin = Origin::of_listener(everywhere.parse().unwrap()).to_string();
            let address: SocketAddr = origin.trim_start_matches("http://").parse().unwrap();
            assert!(!address.ip().is_unspecified() && address.port() == 8080, "{origin}");
        }
    }

    #[test]
    fn an_origin_is_written_one_way() {
        let origin: Origin = "HTTPS://Parchis.Example.org:443/".parse().unwrap();
        assert_eq!(origin.to_string(), "https://parchis.example.org");
        assert!(origin.is_at("parchis.example.org"));
        assert!(!origin.is_at("parchis.example.org:8080"));
        for wrong in
            ["parchis.example.org", "ftp://example.org", "https://example.org/games", "null"]
        {
            assert!(wrong.parse::<Origin>().is_err(), "{wrong}");
        }
    }
}
