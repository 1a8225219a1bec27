use super::Playable;
use crate::engine::Random;
impl Playable for crate::games::GoldenTicket {
    fn casual(&self, _: &Self::View, legal: &[Self::Move], luck: &mut Random) -> (Self::Move, &'static str) {
        (legal[luck.below(legal.len())], "")
    }
}
