//! The server as a host: it gives each table's room a clock, luck, threads, the store, and a way to its viewers.

mod directory;
mod driver;
mod peers;
mod pool;
mod services;
mod tables;

pub use tables::{Tables, Watch};
