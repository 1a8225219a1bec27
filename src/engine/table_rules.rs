//! What a table of people needs of a game beyond its legal moves: what must stay quiet, and words.

use super::{Catalog, Fault, Forecast, Game, Obstacle, Prompt, Recap, Seat, Told, Voice, Words};
use serde::Serialize;

/// A game that people can sit down to. Its words are made from views and narrowed events, so they can hold no secret.
pub trait TableRules: Game {
    /// A view, as it is sent.
    type Scene: Serialize;
    /// The game's own part of its [`Catalog`].
    type Pieces: Serialize;

    /// Whether the record of an unfinished game gives away something that a seat may not know.
    const HAS_SECRETS: bool;

    /// The options of the daily deal, as JSON.
    const DAILY_OPTIONS: &'static str = "{}";

    /// Every card of deck 0, by the index of its kind, for the daily deal to put in order.
    fn main_deck(&self) -> Vec<usize> {
        Vec::new()
    }

    /// The kinds of prompt that a seat may always accept or always turn down, each with what is on offer, in words.
    fn standing_answers() -> Vec<(&'static str, Words)> {
        Vec::new()
    }

    /// What sort of decision is awaited.
    fn prompt_kind(&self, state: &Self::State) -> PromptKind;

    /// Everything about an edition that play does not change.
    fn catalog(edition: &Self::Edition) -> Result<Catalog<Self::Pieces>, Fault>;

    /// What is wrong with an edition: as many faults as can be told apart, for an editor to show beside their fields.
    fn faults(edition: &Self::Edition) -> Vec<Fault> {
        Self::check(edition).err().into_iter().collect()
    }

    /// What is legal in a playable edition, and surely a slip.
    fn slips(_edition: &Self::Edition) -> Vec<Fault> {
        Vec::new()
    }

    /// For each total that the published rules give: what it counts, the edition's total, and theirs.
    fn published_totals(_edition: &Self::Edition) -> Vec<(&'static str, u32, u32)> {
        Vec::new()
    }

    /// The id of the character that someone meant, who typed it in another case or by name.
    fn character_meant<'a>(_edition: &'a Self::Edition, _typed: &str) -> Option<&'a str> {
        None
    }

    /// The same for a card of any deck.
    fn card_meant<'a>(_edition: &'a Self::Edition, _typed: &str) -> Option<&'a str> {
        None
    }

    /// The short name of the character in a seat.
    fn character_name(&self, seat: Seat) -> &str;

    /// A view, ready to send.
    fn scene(&self, view: &Self::View) -> Self::Scene;

    /// A narrowed event, as a sentence and as things that move.
    fn tell(&self, event: Self::Event, voice: Voice) -> Told;

    /// What is awaited: an instruction if the listener is `asked`, and otherwise who is deciding what.
    fn prompt(&self, view: &Self::View, voice: Voice, asked: bool) -> Prompt;

    /// The spots to tap for a legal move, in order, and a label that makes sense alone.
    fn describe(&self, view: &Self::View, mv: Self::Move, voice: Voice) -> (Vec<String>, Words);

    /// What a legal move would do, as far as can be known before luck or another player has a say.
    fn forecast(&self, view: &Self::View, mv: Self::Move, voice: Voice) -> Forecast;

    /// The things that the viewer might try now and cannot do, with the reasons.
    fn obstacles(&self, view: &Self::View, voice: Voice) -> Vec<Obstacle>;

    /// A notice, when this move ends the chance to make moves out of turn and people should get a moment first.
    fn last_call(&self, _view: &Self::View, _mv: Self::Move, _voice: Voice) -> Option<Words> {
        None
    }

    /// A notice, when this move is one that anyone may make, and that a bot should leave to a person who is watching.
    fn cue(&self, _view: &Self::View, _mv: Self::Move, _voice: Voice) -> Option<Words> {
        None
    }

    /// The legal move, if any, that could not be worse for its player than another, so that a page need not ask.
    fn taken(&self, _view: &Self::View) -> Option<Self::Move> {
        None
    }

    /// What a standing answer would give here, if this prompt can have one.
    fn standing_answer(&self, _state: &Self::State) -> Option<StandingAnswer<Self::Move>> {
        None
    }

    /// Whose turn begins with this event, if anyone's does.
    fn turn_begun(_event: Self::Event) -> Option<Seat> {
        None
    }

    /// What the latest turns came to, in a short line for each who did something. Each event is narrowed, and comes
    /// with the seat whose turn it was.
    fn recap(&self, _events: &[(Seat, Self::Event)], _voice: Voice) -> Vec<Recap> {
        Vec::new()
    }

    /// How well a seat did in a game that is over, by a measure that luck sways less than the win.
    fn score(&self, state: &Self::State, seat: Seat) -> u32 {
        self.has_won(state, seat).into()
    }

    /// In a team game, the spot that this move would take from a teammate who has asked for it.
    fn uses_up(&self, _view: &Self::View, _mv: Self::Move) -> Option<String> {
        None
    }

    /// In a team game, what a bot says of a harmful move that it cannot help, or of one that is `unwelcome` to a teammate.
    fn excuse(&self, _view: &Self::View, _mv: Self::Move, _unwelcome: bool) -> Option<Words> {
        None
    }

    /// In a team game, the move that teammates would expect in place of this one, if this one could puzzle them.
    fn passed_over(&self, _view: &Self::View, _mv: Self::Move) -> Option<Self::Move> {
        None
    }
}

/// The moves of a seat that always accepts a kind of prompt, and of one that always turns it down.
pub struct StandingAnswer<M> {
    /// One of [`TableRules::standing_answers`].
    pub kind: &'static str,
    /// A seat that cannot accept declines.
    pub accept: M,
    /// It is always legal.
    pub decline: M,
}

/// What sort of decision is awaited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptKind {
    /// One of the turn's own actions, which a table never takes for a person.
    Action,
    /// A prompt on the way. With one answer, a table gives it.
    Step,
    /// A prompt where having only one answer is a secret, so a table gives it only after a pause.
    Secret,
}
