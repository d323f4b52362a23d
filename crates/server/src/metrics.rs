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

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<Served, Histogram, fn() -> Histogram>,
    pub actions: Counter,
    pub bot_actions: Counter,
    pub tables_created: Counter,
    pub tables_loaded: Gauge,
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

impl Metrics {
    pub fn new() -> Metrics {
        let mut registry = Registry::with_prefix("cubilete");
        let r = &mut registry;
        let requests = Family::new_with_constructor(seconds as fn() -> Histogram);
        let appends = Histogram::new(exponential_buckets(1.0, 2.0, 9));
        Metrics {
            requests: add(r, "request_seconds", "Time to answer a request", requests),
            actions: add(r, "actions", "Rolls and moves that people made", Counter::default()),
            bot_actions: add(
                r,
                "bot_actions",
                "Rolls and moves that bots made",
                Counter::default(),
            ),
            tables_created: add(r, "tables_created", "New tables", Counter::default()),
            tables_loaded: add(r, "tables_loaded", "Tables in memory", Gauge::default()),
            tables_unreadable: add(
                r,
                "tables_unreadable",
                "Times that a log could not be read",
                Counter::default(),
            ),
            sockets: add(r, "sockets", "Open WebSockets", Gauge::default()),
            sockets_dropped: add(
                r,
                "sockets_dropped",
                "WebSockets dropped as slow or dead",
                Counter::default(),
            ),
            reviews: add(r, "reviews", "Reviews that were worked out", Counter::default()),
            appends_waiting: add(
                r,
                "appends_waiting",
                "Appends that are not yet durable",
                Gauge::default(),
            ),
            races_lost: add(
                r,
                "races_lost",
                "Appends that another server made first",
                Counter::default(),
            ),
            store_failures: add(
                r,
                "store_failures",
                "Reads and appends that failed",
                Counter::default(),
            ),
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

    pub fn text(&self) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}
