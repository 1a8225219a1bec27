//! What a table of people must know of a game beyond its legal moves: who may make them, and what must stay quiet.

use super::{Game, Seat};

/// A game that people can sit down to.
pub trait Etiquette: Game {
    /// Whether the record of an unfinished game gives away something that a seat may not know.
    const HAS_SECRETS: bool;

    /// What sort of decision is awaited.
    fn stage(&self, state: &Self::State) -> Stage;

    /// Who may make a legal move.
    fn mover(&self, _state: &Self::State, _mv: Self::Move) -> Mover {
        Mover::ToAct
    }
}

/// What sort of decision is awaited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// One of the turn's own actions, which a table never takes for a person.
    Action,
    /// A prompt on the way. With one answer, a table gives it.
    Step,
    /// A prompt where having only one answer is a secret, so a table gives it only after a pause.
    Secret,
}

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
}
