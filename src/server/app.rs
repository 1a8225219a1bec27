//! What every request can reach.

use super::host::Tables;
use super::limits::Limits;
use super::network::Lan;
use super::passphrase::Passphrase;
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub struct App {
    pub tables: Tables,
    pub limits: Limits,
    pub lan: Lan,
    pub passphrase: Option<Passphrase>,
    /// Asks the listener to take connections on every interface.
    pub widen: mpsc::Sender<oneshot::Sender<std::io::Result<()>>>,
    pub stopping: CancellationToken,
    /// Connections and sockets.
    pub tasks: TaskTracker,
}
