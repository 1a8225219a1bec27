//! Who may make a move, which is not always the seat to act.

use super::Seat;

/// Who may make a legal move at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    /// The seat to act.
    ToAct,
    /// The seat to act, on behalf of all; when that is a bot, the people at the table.
    Group,
    /// This seat, whoever is to act; when it is a bot, any person too.
    Owner(Seat),
    /// Any player.
    Anyone,
}

impl Mover {
    /// Whether `seat` may make the move at a table where everyone is a person.
    pub fn admits(self, seat: Seat, to_act: Seat) -> bool {
        match self {
            Mover::ToAct | Mover::Group => seat == to_act,
            Mover::Owner(owner) => seat == owner,
            Mover::Anyone => true,
        }
    }

    /// Whether `seat` may make the move at some table, given bots in the right seats.
    pub(super) fn could_be(self, seat: Seat, to_act: Seat) -> bool {
        self != Mover::ToAct || seat == to_act
    }

    /// Who is taken to have made the move, where a record does not say.
    pub(super) fn presumed(self, to_act: Seat) -> Seat {
        if let Mover::Owner(owner) = self { owner } else { to_act }
    }
}
