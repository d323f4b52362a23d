//! Who a client is, and how much it may ask.

mod gate;

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Instant;

use axum::http::HeaderMap;
use cubilete_table::message;
use dashmap::DashMap;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;

pub(crate) use gate::{Peer, gate, language};

use crate::Config;
use cubilete_service::{Cause, Problem, Result};

/// An address, or for IPv6 a whole /64, since one machine can use any address in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(ip: IpAddr) -> Client {
        Client(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

/// What each client may do only so often.
#[derive(Clone, Copy)]
pub(crate) enum Rate {
    Requests,
    Tables,
    Chats,
    Hints,
    Reviews,
    WrongCodes,
}

pub(crate) struct Guard {
    proxies: Vec<IpNet>,
    /// In the order of [`Rate`]. None with `--no-rate-limit`.
    rates: Option<[DefaultKeyedRateLimiter<Client>; 6]>,
    /// Who has guessed too many codes, and until when no code is looked up for them, right or
    /// wrong.
    barred: DashMap<Client, Instant>,
    connections: Arc<Connections>,
}

struct Connections {
    open: AtomicUsize,
    most: usize,
    by_client: DashMap<Client, usize>,
    most_by_client: usize,
}

/// One open connection or socket.
pub(crate) struct Pass {
    connections: Arc<Connections>,
    client: Option<Client>,
}

impl Guard {
    pub fn new(config: &Config) -> Guard {
        const SECONDS_AT_ONCE: NonZeroU32 = NonZeroU32::new(10).unwrap();
        let limits = config.per_client;
        let quotas = [
            Quota::per_second(limits.requests_per_second)
                .allow_burst(limits.requests_per_second.saturating_mul(SECONDS_AT_ONCE)),
            Quota::per_hour(limits.tables_per_hour),
            Quota::per_minute(limits.chats_per_minute),
            Quota::per_minute(limits.hints_per_minute),
            Quota::per_hour(limits.reviews_per_hour),
            Quota::per_hour(limits.wrong_codes_per_hour),
        ];
        Guard {
            proxies: config.trusted_proxy.clone(),
            rates: (!limits.no_rate_limit).then(|| quotas.map(RateLimiter::keyed)),
            barred: DashMap::new(),
            connections: Arc::new(Connections {
                open: AtomicUsize::new(0),
                most: config.limits.max_connections,
                by_client: DashMap::new(),
                most_by_client: if limits.no_rate_limit {
                    usize::MAX
                } else {
                    limits.connections_per_client
                },
            }),
        }
    }

    pub fn is_proxy(&self, ip: IpAddr) -> bool {
        self.proxies.iter().any(|network| network.contains(&ip.to_canonical()))
    }

    /// Each trusted proxy vouches for the address before it in `X-Forwarded-For`; anything earlier
    /// is the client's own word.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let lists = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut earlier =
            lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b',')).map(address);
        let mut client = peer;
        while self.is_proxy(client)
            && let Some(Some(forwarded)) = earlier.next()
        {
            client = forwarded;
        }
        client.into()
    }

    pub fn spend(&self, rate: Rate, client: Client) -> Result<()> {
        self.wait(rate, client).map_or(Ok(()), |wait| Err(Problem::rate_limited(wait)))
    }

    fn wait(&self, rate: Rate, client: Client) -> Option<std::time::Duration> {
        let limiter = &self.rates.as_ref()?[rate as usize];
        limiter
            .check_key(&client)
            .err()
            .map(|refused| refused.wait_time_from(limiter.clock().now()))
    }

    pub fn check_may_guess(&self, client: Client) -> Result<()> {
        let wait =
            self.barred.get(&client).and_then(|until| until.checked_duration_since(Instant::now()));
        wait.map_or(Ok(()), |wait| Err(Problem::rate_limited(wait)))
    }

    pub fn guessed_wrong(&self, client: Client) -> Result<()> {
        if let Some(wait) = self.wait(Rate::WrongCodes, client) {
            self.barred.insert(client, Instant::now() + wait);
        }
        self.check_may_guess(client)
    }

    /// Counts a connection, for a client unless it comes from a proxy that many share.
    pub fn admit(&self, client: Option<Client>) -> Result<Pass> {
        let connections = &self.connections;
        let open = connections.open.fetch_add(1, SeqCst) + 1;
        let theirs = client.map_or(0, |client| {
            *connections.by_client.entry(client).and_modify(|open| *open += 1).or_insert(1)
        });
        let pass = Pass { connections: connections.clone(), client };
        if theirs > connections.most_by_client {
            return Err(Cause::RateLimited.saying(message!("server-too-many-sockets")));
        }
        if open > connections.most { Err(Cause::Busy.into()) } else { Ok(pass) }
    }

    pub fn open_connections(&self) -> usize {
        self.connections.open.load(SeqCst)
    }

    pub fn forget_the_quiet(&self) {
        self.rates.iter().flatten().for_each(RateLimiter::retain_recent);
        self.barred.retain(|_, until| *until > Instant::now());
    }
}

fn address(text: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(text).ok()?.trim();
    text.parse().ok().or_else(|| text.parse::<SocketAddr>().ok().map(|with_port| with_port.ip()))
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.connections.open.fetch_sub(1, SeqCst);
        if let Some(client) = self.client {
            self.connections.by_client.remove_if_mut(&client, |_, open| {
                *open -= 1;
                *open == 0
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    fn client(proxies: &str, peer: &str, forwarded: &[&str]) -> String {
        let guard = Guard::new(&Config::parse_from(["server", "--trusted-proxy", proxies]));
        let header = |list: &&str| ("x-forwarded-for".parse().unwrap(), list.parse().unwrap());
        guard.client(peer.parse().unwrap(), &forwarded.iter().map(header).collect()).0.to_string()
    }

    #[test]
    fn only_a_trusted_proxy_says_who_the_client_is() {
        assert_eq!(client("10.0.0.0/8", "192.0.2.1", &["192.0.2.9"]), "192.0.2.1");
        assert_eq!(client("10.0.0.0/8", "10.0.0.1", &["192.0.2.9"]), "192.0.2.9");
        assert_eq!(client("10.0.0.1", "::ffff:10.0.0.1", &["192.0.2.9:4000"]), "192.0.2.9");
        assert_eq!(
            client("10.0.0.0/8", "10.0.0.1", &["192.0.2.7, 192.0.2.8", "192.0.2.9, 10.0.0.2"]),
            "192.0.2.9"
        );
        assert_eq!(client("10.0.0.0/8", "10.0.0.1", &["192.0.2.9, nonsense"]), "10.0.0.1");
    }

    #[test]
    fn an_ipv6_network_is_one_client() {
        assert_eq!(client("10.0.0.1", "2001:db8:1:2:3:4:5:6", &[]), "2001:db8:1:2::");
    }
}
