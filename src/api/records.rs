//! What is made of a record: the frames of its replay, and its review.

use crate::coach::Review;
use crate::engine::{
    Catalog, Fault, Playthrough, Prompt, Record, Seat, TableRules, Told, Voice, Wording, decode, link,
};
use crate::games::read_record;
use crate::games::with_game;
use crate::table::to_json;
use serde::{Deserialize, Serialize};

/// How many frames one answer holds, at most.
const WINDOW: usize = 400;
/// The longest game that is reviewed on request: several times the longest between people.
const MAX_REVIEWED: usize = 2000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Stretch {
    record: String,
    /// The first step to send: 0 is the deal.
    #[serde(default)]
    from: usize,
}

/// A stretch of a record, ready to show.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Replay<S, P> {
    pub catalog: Catalog<P>,
    pub characters: Vec<String>,
    pub names: Vec<String>,
    /// Who played each seat, if the record says: `person`, or a bot's name.
    pub players: Option<Vec<String>>,
    /// How many moves the whole record has.
    pub moves: usize,
    pub from: usize,
    pub frames: Vec<Frame<S>>,
}

/// The game after one step. Whoever has the record knows every card, so nothing is narrowed.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Frame<S> {
    /// Whose view it is: the seat to act, or the last that did.
    pub seat: Seat,
    pub to_act: Option<Seat>,
    pub winners: Option<Vec<Seat>>,
    pub prompt: Prompt,
    pub view: S,
    pub events: Vec<Told>,
}

/// A record file as the other routes take it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ReadRecord {
    pub record: String,
    /// What was passed over, in sentences.
    pub warnings: Vec<String>,
}

/// Reads a file, byte for byte, as the commands do.
pub fn read(file: &[u8]) -> Result<String, Fault> {
    let record = decode(file)?;
    let warnings = read_record(&record)?.warnings.iter().map(Fault::to_string).collect();
    Ok(to_json(&ReadRecord { record, warnings }))
}

pub fn replay(Stretch { record, from }: Stretch, wording: Wording) -> Result<String, Fault> {
    let record = read_record(&record)?;
    with_game!(&record.setup().game, G => frames::<G>(&record, from, wording))?
}

fn frames<G: TableRules>(record: &Record, from: usize, wording: Wording) -> Result<String, Fault> {
    let mut game = Playthrough::<G>::open(record)?;
    let names = game.names_in(record);
    let rules = game.shared_rules();
    let voice = Voice { names: &names, you: None };
    let mut frames = Vec::new();
    let mut seat = Seat(0);
    // To the end, so that a broken record is refused whichever part was asked for.
    loop {
        let to_act = rules.to_act(game.state());
        seat = to_act.unwrap_or(seat);
        if game.len() >= from && frames.len() < WINDOW {
            let view = rules.view(game.state(), Some(seat));
            frames.push(Frame {
                seat,
                to_act,
                winners: rules.winners(game.state()),
                prompt: rules.prompt(&view, voice, false),
                view: rules.scene(&view),
                events: game.events(game.len()).iter().map(|&event| rules.tell(event, voice)).collect(),
            });
        }
        if !game.advance(record)? {
            break;
        }
    }
    let catalog = link::catalog::<G>(game.setup())?;
    let characters = game.setup().characters.clone();
    let players = record.header.players.clone();
    Ok(wording.json(&Replay { catalog, characters, names, players, moves: game.len(), from, frames }))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FinishedGame {
    record: String,
    /// The numbers, from 1, of moves that their player was made to make, as by a lesson. They are not judged.
    #[serde(default)]
    forced: Vec<usize>,
}

pub fn review(FinishedGame { record, forced }: FinishedGame, wording: Wording) -> Result<String, Fault> {
    let record = read_record(&record)?;
    if record.lines.len() > MAX_REVIEWED {
        return Err(Fault::new(format!("A game of more than {MAX_REVIEWED} moves needs `storytable review`.")));
    }
    Ok(wording.json(&Review::of(&record, &forced)?))
}
