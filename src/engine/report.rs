//! What one seat is sent about the game.

use super::preview::{allowed, is_asked};
use super::{Mover, Playthrough, Prompt, Record, Seat, TableRules, Told, Voice, shown_names};
use serde::Serialize;

/// All that a table sends one seat about the game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Report<S> {
    /// The seat that must decide, until the game is over.
    pub to_act: Option<Seat>,
    /// What this seat may submit now, in notation.
    pub legal: Vec<String>,
    /// The winners, once the game is over.
    pub winners: Option<Vec<Seat>>,
    /// Whether the prompt is put to this seat.
    pub asked: bool,
    /// What is awaited.
    pub prompt: Prompt,
    /// What this seat may know.
    pub view: S,
    /// What has just happened, as this seat may know it.
    pub events: Vec<Told>,
}

impl<S> Report<S> {
    /// The report for the listener. `may` says, of a move's [`Mover`] and the seat to act, whether they may make it.
    pub fn new<G: TableRules<Scene = S>>(
        rules: &G,
        state: &G::State,
        events: &[G::Event],
        voice: Voice,
        may: impl Fn(Mover, Seat) -> bool,
    ) -> Self {
        let to_act = rules.to_act(state);
        let moves = allowed(rules, state, may);
        let view = rules.view(state, voice.you);
        let asked = is_asked(rules, state, &moves, voice.you);
        Report {
            to_act,
            legal: moves.iter().map(|&mv| rules.write_move(mv)).collect(),
            winners: rules.winners(state),
            asked,
            prompt: rules.prompt(&view, voice, asked),
            view: rules.scene(&view),
            events: events.iter().map(|&event| rules.tell(G::narrow(event, voice.you), voice)).collect(),
        }
    }
}

impl<G: TableRules> Playthrough<G> {
    /// In a built-in game, what `viewer` may know, as the HTTP API sends it; none is a spectator.
    pub fn view(&self, viewer: Option<Seat>) -> serde_json::Value {
        serde_json::json!(self.rules().scene(&self.rules().view(self.state(), viewer)))
    }

    /// The characters' names, by seat.
    #[doc(hidden)]
    pub fn names(&self) -> Vec<String> {
        Seat::all(self.rules().players()).map(|seat| self.rules().character_name(seat).into()).collect()
    }

    /// The names that this game's record gives its players, or else the characters', as they are shown.
    #[doc(hidden)]
    pub fn names_in(&self, record: &Record) -> Vec<String> {
        let characters = self.names();
        let given = |seat: usize| record.header.names.as_ref()?.get(seat).filter(|name| !name.is_empty());
        shown_names(
            characters
                .iter()
                .enumerate()
                .map(|(seat, character)| (given(seat).unwrap_or(character).as_str(), character.as_str())),
        )
    }

    /// What a table of people sends the listener after the latest step.
    #[doc(hidden)]
    pub fn report(&self, voice: Voice) -> Report<G::Scene> {
        let may = |mover: Mover, to_act| voice.you.is_some_and(|seat| mover.admits(seat, to_act));
        Report::new(self.rules(), self.state(), self.events(self.len()), voice, may)
    }
}
