//! Reading a record that a person may have typed.

use crate::bots::{GameTask, Playable, with_game};
use crate::engine::{Fault, Record};

/// The record in `text`, with its characters and outcomes spelt as its edition's ids.
pub fn read_record(text: &str) -> Result<Record, Fault> {
    let record = Record::parse(text)?;
    let (game, line) = (record.header.setup.game.clone(), record.line_number(0));
    with_game(&game, Respell(record)).map_err(|fault| fault.on_line(line))
}

struct Respell(Record);

impl GameTask for Respell {
    type Output = Record;

    fn run<G: Playable>(self) -> Record {
        self.0.respelt::<G>()
    }
}
