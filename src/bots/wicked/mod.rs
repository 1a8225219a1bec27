//! What bots know of Wicked.

mod casual;

use super::Playable;
use crate::engine::Random;
use crate::games::Wicked;
use crate::games::wicked::{Move, View};

impl Playable for Wicked {
    type Memory = ();

    fn casual(&self, view: &View, legal: &[Move], luck: &mut Random) -> (Move, &'static str) {
        casual::choose(self, &view.table, legal, luck)
    }
}
