//! The server as a host of tables: it gives each a clock, luck, the store, and viewers to tell.

mod live;
mod pool;
mod presence;
mod relay;
mod room;
mod services;
mod tables;

pub use live::Live;
pub use room::Change;
pub use tables::Tables;
