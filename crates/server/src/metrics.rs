//! What `/metrics` tells. No label holds anything that a client chose.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

#[derive(Clone, Debug, PartialEq, Eq, Hash, prometheus_client::encoding::EncodeLabelSet)]
struct Served {
    route: String,
    status: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, prometheus_client::encoding::EncodeLabelSet)]
struct Refused {
    limit: &'static str,
}

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<Served, Histogram, fn() -> Histogram>,
    refusals: Family<Refused, Counter>,
    pub actions: Counter,
    pub bot_actions: Counter,
    pub tables_created: Counter,
    pub tables_loaded: Gauge,
    pub tables_stored: Gauge,
    pub tables_limit: Gauge,
    pub tables_gone_back: Counter,
    pub tables_unreadable: Counter,
    pub sockets: Gauge,
    pub sockets_dropped: Counter,
    pub reviews: Counter,
    pub appends_waiting: Gauge,
    pub races_lost: Counter,
    pub store_failures: Counter,
    pub commit_seconds: Histogram,
    pub commit_appends: Histogram,
}

fn seconds() -> Histogram {
    Histogram::new(exponential_buckets(0.000_25, 4.0, 9))
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

fn add_new<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    add(registry, name, help, M::default())
}

impl Metrics {
    pub fn new() -> Metrics {
        let mut registry = Registry::with_prefix("cubilete");
        let r = &mut registry;
        let requests = Family::new_with_constructor(seconds as fn() -> Histogram);
        let appends = Histogram::new(exponential_buckets(1.0, 2.0, 9));
        Metrics {
            requests: add(r, "request_seconds", "Time to answer a request", requests),
            refusals: add_new(r, "refusals", "Refusals by a limit, which is named as its flag"),
            actions: add_new(r, "actions", "Rolls and moves that people made"),
            bot_actions: add_new(r, "bot_actions", "Rolls and moves that bots made"),
            tables_created: add_new(r, "tables_created", "New tables"),
            tables_loaded: add_new(r, "tables_loaded", "Tables in memory"),
            tables_stored: add_new(r, "tables_stored", "Tables in the store"),
            tables_limit: add_new(r, "tables_limit", "Tables that the store may hold"),
            tables_gone_back: add_new(
                r,
                "tables_gone_back",
                "Tables whose last events the store lost",
            ),
            tables_unreadable: add_new(
                r,
                "tables_unreadable",
                "Times that a log could not be read",
            ),
            sockets: add_new(r, "sockets", "Open WebSockets"),
            sockets_dropped: add_new(r, "sockets_dropped", "WebSockets dropped as slow or dead"),
            reviews: add_new(r, "reviews", "Reviews that were worked out"),
            appends_waiting: add_new(r, "appends_waiting", "Appends that are not yet durable"),
            races_lost: add_new(r, "races_lost", "Appends that another server made first"),
            store_failures: add_new(r, "store_failures", "Reads and appends that failed"),
            commit_seconds: add(r, "commit_seconds", "Time to make a batch durable", seconds()),
            commit_appends: add(r, "commit_appends", "Appends in a batch", appends),
            registry,
        }
    }

    /// `route` is the pattern that matched, never the path.
    pub fn served(&self, route: &str, status: u16, took: Duration) {
        let labels = Served { route: route.to_owned(), status };
        self.requests.get_or_create(&labels).observe(took.as_secs_f64());
    }

    /// Counts a refusal by a limit, and tells how many that limit has made.
    pub fn refused(&self, limit: &'static str) -> u64 {
        self.refusals.get_or_create(&Refused { limit }).inc() + 1
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}
