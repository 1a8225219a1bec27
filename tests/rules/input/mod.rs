//! Files as people bring them: whole, saved in odd ways, broken, or at the limits.

mod editions;
mod fixtures;
mod fuzz;
mod records;
mod spellings;

use storytable::internal::decode;
use storytable::{Fault, Game, GoldenTicket, Playthrough, Record, Wicked};

/// A game with files in format 1, which every release must open.
trait Filed: Game {
    const RECORD_FILE: &str;
    const EDITION_FILE: &str;
}

impl Filed for GoldenTicket {
    const RECORD_FILE: &str = include_str!("../../fixtures/golden-ticket.jsonl");
    const EDITION_FILE: &str = include_str!("../../fixtures/golden-ticket.toml");
}

impl Filed for Wicked {
    const RECORD_FILE: &str = include_str!("../../fixtures/wicked.jsonl");
    const EDITION_FILE: &str = include_str!("../../fixtures/wicked.toml");
}

fn replay<G: Game>(file: impl AsRef<[u8]>) -> Result<Playthrough<G>, Fault> {
    Playthrough::replay(&Record::parse(&decode(file.as_ref())?)?)
}

/// The input was refused with a message that opens with the place and holds the cause.
#[track_caller]
fn assert_refused<T>(result: Result<T, Fault>, place: &str, cause: &str) {
    let Err(fault) = result else { panic!("accepted, in place of `{place}: {cause}`") };
    let message = fault.to_string();
    let rest = message.strip_prefix(&format!("{place}: "));
    assert!(rest.is_some_and(|rest| rest.contains(cause)), "expected `{place}: …{cause}…`, but got `{message}`");
}
