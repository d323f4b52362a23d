//! Who a client is, and how much it may ask.

mod gate;
mod refusals;

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use axum::http::HeaderMap;
use cubilete_table::message;
use dashmap::DashMap;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;

pub(crate) use gate::{Peer, gate, language};

use crate::Config;
use crate::metrics::Metrics;
use cubilete_service::{Cause, Problem, Result};
use refusals::Refusals;

/// An address, or for IPv6 a whole /64, since one machine can use any address in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Client(IpAddr);

impl Client {
    /// Stands for everyone whom this server has not heard from since it started.
    pub const UNKNOWN: Client = Client(IpAddr::V4(Ipv4Addr::UNSPECIFIED));
}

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
    BotActions,
}

impl Rate {
    /// The flag that sets it.
    fn flag(self) -> &'static str {
        match self {
            Rate::Requests => "requests-per-second",
            Rate::Tables => "tables-per-hour",
            Rate::Chats => "chats-per-minute",
            Rate::Hints => "hints-per-minute",
            Rate::Reviews => "reviews-per-hour",
            Rate::WrongCodes => "wrong-codes-per-hour",
            Rate::BotActions => "bot-actions-per-hour",
        }
    }
}

pub(crate) struct Guard {
    proxies: Vec<IpNet>,
    /// In the order of [`Rate`]. None with `--no-rate-limit`.
    rates: Option<[DefaultKeyedRateLimiter<Client>; 7]>,
    /// Who has guessed too many codes, and until when no code is looked up for them, right or
    /// wrong.
    barred: DashMap<Client, Instant>,
    connections: Arc<Connections>,
    most_bot_tables: u64,
    refusals: Refusals,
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
    pub fn new(config: &Config, metrics: Arc<Metrics>) -> Guard {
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
            Quota::per_hour(limits.bot_actions_per_hour),
        ];
        let bot_tables =
            limits.bot_tables_per_client.unwrap_or(config.limits.max_bot_tables.div_ceil(4));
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
            most_bot_tables: if limits.no_rate_limit { u64::MAX } else { bot_tables },
            refusals: Refusals::new(metrics),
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

    fn wait(&self, rate: Rate, client: Client) -> Option<Duration> {
        let limiter = &self.rates.as_ref()?[rate as usize];
        let refused = limiter.check_key(&client).err()?;
        self.refusals.note(rate.flag(), client);
        Some(refused.wait_time_from(limiter.clock().now()))
    }

    /// Counts and logs a refusal by the limit that this flag sets.
    pub fn refuse(
        &self,
        flag: &'static str,
        client: Client,
        problem: impl Into<Problem>,
    ) -> Problem {
        self.refusals.note(flag, client);
        problem.into()
    }

    /// Refuses another game of bots alone to a client that has so many already.
    pub fn check_bot_tables(&self, client: Client, theirs: u64) -> Result<()> {
        if theirs < self.most_bot_tables {
            return Ok(());
        }
        let problem = Cause::RateLimited.saying(message!("server-too-many-bot-tables"));
        Err(self.refuse(
            "bot-tables-per-client",
            client,
            problem.retry_after(Duration::from_secs(60)),
        ))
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
        let client = client.unwrap_or(Client::UNKNOWN);
        if theirs > connections.most_by_client {
            let problem = Cause::RateLimited.saying(message!("server-too-many-sockets"));
            return Err(self.refuse("connections-per-client", client, problem));
        }
        if open > connections.most {
            return Err(self.refuse("max-connections", client, Cause::Busy));
        }
        Ok(pass)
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
        let config = Config::parse_from(["server", "--trusted-proxy", proxies]);
        let guard = Guard::new(&config, Arc::new(Metrics::new()));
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
