//! The server's settings.

use std::net::{IpAddr, SocketAddr};
use std::num::{NonZeroU32, NonZeroUsize};
use std::time::Duration;

use clap::builder::FalseyValueParser;
use clap::{Args, Parser, value_parser};
use cubilete_service::{Environment, TableLimits};
use cubilete_table::{Player, Seed};
use ipnet::IpNet;

use crate::clock;
use crate::links::Origin;
use crate::store::Location;

/// A server for Parchís and Duodecim scripta: start it, and share a table's link.
#[derive(Clone, Parser)]
#[command(name = "cubilete-server", version)]
pub struct Config {
    /// The address to listen on; 0.0.0.0:8080 lets other devices in
    #[arg(long, env = "CUBILETE_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080", value_parser = address)]
    pub(crate) listen: SocketAddr,

    /// The address that players use, such as `https://parchis.example.org`; every link begins with
    /// it
    #[arg(long, env = "CUBILETE_PUBLIC_URL", value_name = "URL")]
    pub(crate) public_url: Option<Origin>,

    /// `sqlite://PATH` or `postgres://…`; by default a SQLite file in the user's data folder
    #[arg(
        long,
        env = "CUBILETE_DATABASE",
        value_name = "URL",
        hide_env_values = true,
        global = true
    )]
    pub(crate) database: Option<Location>,

    /// A proxy's address or network, whose X-Forwarded-For is believed
    #[arg(long, env = "CUBILETE_TRUSTED_PROXY", value_name = "NET", value_delimiter = ',', value_parser = network)]
    pub(crate) trusted_proxy: Vec<IpNet>,

    /// Another site whose pages may open sockets
    #[arg(long, env = "CUBILETE_ALLOW_ORIGIN", value_name = "URL", value_delimiter = ',')]
    pub(crate) allow_origin: Vec<Origin>,

    /// How long a bot waits before each roll or move, unless its table says otherwise
    #[arg(long, env = "CUBILETE_BOT_PACE_MS", value_name = "MS", default_value_t = 800, value_parser = value_parser!(u32).range(..=i64::from(TableLimits::LONGEST_PACE_MS)))]
    pub(crate) bot_pace_ms: u32,

    /// How many bots and hints think at once; by default half the cores
    #[arg(long, env = "CUBILETE_BOT_THREADS", value_name = "N")]
    pub(crate) bot_threads: Option<NonZeroUsize>,

    /// A person is absent after this long with no open socket and no request with their token
    #[arg(long, env = "CUBILETE_ABSENT_SECONDS", value_name = "SECONDS", default_value = "60")]
    pub(crate) absent_seconds: NonZeroU32,

    /// How long a short code works
    #[arg(long, env = "CUBILETE_CODE_SECONDS", value_name = "SECONDS", default_value_t = 86_400)]
    pub(crate) code_seconds: u32,

    /// How long an unused table stays in memory
    #[arg(long, env = "CUBILETE_IDLE_SECONDS", value_name = "SECONDS", default_value_t = 600)]
    pub(crate) idle_seconds: u32,

    /// Delete tables at which nothing has happened for this long; by default none is ever deleted
    #[arg(long, env = "CUBILETE_DELETE_AFTER_DAYS", value_name = "DAYS")]
    pub(crate) delete_after_days: Option<NonZeroU32>,

    #[command(flatten)]
    pub(crate) limits: Limits,

    #[command(flatten)]
    pub(crate) per_client: ClientLimits,
}

impl Config {
    /// What links begin with, for a server that listens at this address.
    pub(crate) fn origin(&self, address: SocketAddr) -> Origin {
        self.public_url.clone().unwrap_or_else(|| Origin::of_listener(address))
    }

    /// What a change is decided with: the time, the limits, and a source of seeds.
    pub(crate) fn environment(&self) -> Environment {
        Environment { now: clock::now(), limits: self.limits.of_a_table(), new_seed: Seed::random }
    }
}

#[derive(Clone, Copy, Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// Bytes in a request's body
    #[arg(long, env = "CUBILETE_MAX_BODY", value_name = "BYTES", default_value_t = 16_384)]
    pub max_body: usize,

    /// Bytes in a message from a socket
    #[arg(long, env = "CUBILETE_MAX_MESSAGE", value_name = "BYTES", default_value_t = 2048)]
    pub max_message: usize,

    /// Characters in a name
    #[arg(long, env = "CUBILETE_MAX_NAME", value_name = "N", default_value_t = TableLimits::DEFAULT.max_name, value_parser = value_parser!(u16).range(1..=Player::LONGEST_NAME as i64))]
    pub max_name: u16,

    /// Characters in a chat message
    #[arg(long, env = "CUBILETE_MAX_CHAT", value_name = "N", default_value_t = TableLimits::DEFAULT.max_chat)]
    pub max_chat: u16,

    /// Events in a table's log, other than rolls and moves
    #[arg(long, env = "CUBILETE_MAX_EVENTS", value_name = "N", default_value_t = TableLimits::DEFAULT.max_events)]
    pub max_events: u64,

    /// Tables in the store
    #[arg(long, env = "CUBILETE_MAX_TABLES", value_name = "N", default_value_t = 100_000)]
    pub max_tables: u64,

    /// Clubs in the store
    #[arg(long, env = "CUBILETE_MAX_CLUBS", value_name = "N", default_value_t = 10_000)]
    pub max_clubs: u64,

    /// Games of bots alone at one time
    #[arg(long, env = "CUBILETE_MAX_BOT_TABLES", value_name = "N", default_value_t = 64)]
    pub max_bot_tables: u64,

    /// Rolls and moves in a row by bots, after which a game is given up
    #[arg(long, env = "CUBILETE_MAX_BOT_ACTIONS", value_name = "N", default_value_t = TableLimits::DEFAULT.max_bot_actions, value_parser = value_parser!(u64).range(1..))]
    pub max_bot_actions: u64,

    /// Open connections and sockets
    #[arg(long, env = "CUBILETE_MAX_CONNECTIONS", value_name = "N", default_value_t = 16_000)]
    pub max_connections: usize,

    /// Rolls and moves in a game that is reviewed
    #[arg(long, env = "CUBILETE_MAX_REVIEW_ACTIONS", value_name = "N", default_value_t = 50_000)]
    pub max_review_actions: usize,

    /// Reviews that run at once, of which each client has one
    #[arg(long, env = "CUBILETE_MAX_REVIEWS", value_name = "N", default_value_t = 8)]
    pub max_reviews: u16,

    /// How long a client may take to send a request, read a message or answer a ping
    #[arg(long, env = "CUBILETE_CLIENT_TIMEOUT", value_name = "SECONDS", default_value_t = 30, value_parser = value_parser!(u16).range(1..))]
    pub client_timeout: u16,

    /// How long a request waits for the store
    #[arg(long, env = "CUBILETE_STORE_TIMEOUT", value_name = "SECONDS", default_value_t = 5, value_parser = value_parser!(u16).range(1..))]
    pub store_timeout: u16,
}

impl Limits {
    pub fn store_timeout(&self) -> Duration {
        Duration::from_secs(self.store_timeout.into())
    }

    pub fn of_a_table(&self) -> TableLimits {
        let Limits { max_name, max_chat, max_events, max_bot_actions, .. } = *self;
        TableLimits { max_name, max_chat, max_events, max_bot_actions }
    }
}

#[derive(Clone, Copy, Args)]
#[command(next_help_heading = "Limits for each client address")]
pub(crate) struct ClientLimits {
    /// Lift all of these, for a load test
    #[arg(long, env = "CUBILETE_NO_RATE_LIMIT", value_parser = FalseyValueParser::new())]
    pub no_rate_limit: bool,

    /// Requests and socket messages; ten seconds' worth may come at once
    #[arg(long, env = "CUBILETE_REQUESTS_PER_SECOND", value_name = "N", default_value = "300")]
    pub requests_per_second: NonZeroU32,

    /// New tables and clubs
    #[arg(long, env = "CUBILETE_TABLES_PER_HOUR", value_name = "N", default_value = "400")]
    pub tables_per_hour: NonZeroU32,

    /// Chat messages
    #[arg(long, env = "CUBILETE_CHATS_PER_MINUTE", value_name = "N", default_value = "300")]
    pub chats_per_minute: NonZeroU32,

    /// Hints and blunder warnings
    #[arg(long, env = "CUBILETE_HINTS_PER_MINUTE", value_name = "N", default_value = "1200")]
    pub hints_per_minute: NonZeroU32,

    /// Reviews that are not cached
    #[arg(long, env = "CUBILETE_REVIEWS_PER_HOUR", value_name = "N", default_value = "300")]
    pub reviews_per_hour: NonZeroU32,

    /// Short codes that lead nowhere
    #[arg(long, env = "CUBILETE_WRONG_CODES_PER_HOUR", value_name = "N", default_value = "200")]
    pub wrong_codes_per_hour: NonZeroU32,

    /// Open connections and sockets
    #[arg(long, env = "CUBILETE_CONNECTIONS_PER_CLIENT", value_name = "N", default_value_t = 1024)]
    pub connections_per_client: usize,

    /// Games of bots alone at one time; by default a quarter of all that there may be
    #[arg(long, env = "CUBILETE_BOT_TABLES_PER_CLIENT", value_name = "N")]
    pub bot_tables_per_client: Option<u64>,

    /// Rolls and moves in games that no person plays; past it, those games slow down
    #[arg(long, env = "CUBILETE_BOT_ACTIONS_PER_HOUR", value_name = "N", default_value = "100000")]
    pub bot_actions_per_hour: NonZeroU32,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let text =
        text.strip_prefix("localhost:").map_or(text.to_owned(), |port| format!("127.0.0.1:{port}"));
    text.parse().map_err(|_| "give an IP address and a port, such as 0.0.0.0:8080")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    text.parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from))
        .map_err(|_| "give an IP address, or a network such as 10.0.0.0/8")
}
