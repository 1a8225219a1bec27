//! Snapshots that are written out only if someone reads them, and then once for all who may know the same.

use crate::engine::{MAX_SEATS, Seat, Wording};
use crate::table::{Moment, Occasion, Refusal, Role, Surroundings, TokenHash};
use std::sync::{Arc, OnceLock};

/// The table at one instant, for any viewer.
pub(super) struct Bulletin {
    moment: Arc<dyn Moment>,
    surroundings: Surroundings,
    occasion: Occasion,
    /// By seat and then the spectator, for guests and the host, in each wording: a mover's answer and their viewers share one text.
    written: [[[OnceLock<String>; 2]; 2]; MAX_SEATS + 1],
}

/// The table as one viewer may know it. It can be read on any thread.
pub struct Snapshot {
    bulletin: Arc<Bulletin>,
    pub role: Role,
    wording: Wording,
}

impl Bulletin {
    pub fn new(moment: Arc<dyn Moment>, surroundings: Surroundings, occasion: Occasion) -> Arc<Self> {
        Arc::new(Bulletin { moment, surroundings, occasion, written: Default::default() })
    }

    /// What a token proves is looked up each time: its seat moves when the game starts, and it may be cancelled.
    pub fn snapshot(self: &Arc<Self>, token: Option<TokenHash>, wording: Wording) -> Result<Snapshot, Refusal> {
        Ok(Snapshot { role: self.moment.seating().role(token)?, bulletin: self.clone(), wording })
    }
}

impl Snapshot {
    pub fn json(&self) -> &str {
        let Bulletin { moment, surroundings, occasion, written } = &*self.bulletin;
        let written = &written[self.role.seat.map_or(MAX_SEATS, Seat::index)][usize::from(self.role.host)];
        written[self.wording as usize].get_or_init(|| moment.snapshot(self.role, surroundings, *occasion, self.wording))
    }
}

impl AsRef<[u8]> for Snapshot {
    fn as_ref(&self) -> &[u8] {
        self.json().as_bytes()
    }
}
