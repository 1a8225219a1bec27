//! The figures that an operator can watch, in Prometheus's format.

use prometheus_client::metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram};
use prometheus_client::registry::Registry;

/// Clones count together.
#[derive(Clone)]
pub struct Metrics {
    pub responses: Family<[(&'static str, u16); 1], Counter>,
    pub sockets: Gauge,
    pub tables_loaded: Gauge,
    pub tables_created: Counter,
    pub changes: Counter,
    pub store_failures: Counter,
    pub commit_seconds: Histogram,
}

impl Default for Metrics {
    fn default() -> Self {
        Metrics {
            responses: Family::default(),
            sockets: Gauge::default(),
            tables_loaded: Gauge::default(),
            tables_created: Counter::default(),
            changes: Counter::default(),
            store_failures: Counter::default(),
            commit_seconds: Histogram::new([0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2.5]),
        }
    }
}

impl Metrics {
    pub fn text(&self) -> String {
        let Metrics { responses, sockets, tables_loaded, tables_created, changes, store_failures, commit_seconds } =
            self.clone();
        let mut registry = Registry::with_prefix("storytable");
        registry.register("responses", "Answers to requests, by status", responses);
        registry.register("sockets", "Open WebSockets", sockets);
        registry.register("tables_loaded", "Tables in memory", tables_loaded);
        registry.register("tables_created", "New tables", tables_created);
        registry.register("changes", "Moves, undos and seat changes stored; a batch counts once", changes);
        registry.register("store_failures", "Commits that failed", store_failures);
        registry.register("commit_seconds", "The time that each group of changes took to store", commit_seconds);
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = prometheus_client::encoding::text::encode(&mut text, &registry);
        text
    }
}
