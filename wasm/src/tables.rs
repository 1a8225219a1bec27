//! The tables that the page has loaded, by id.
//!
//! A change is made here first and stored afterwards. The page asks for nothing else of that table meanwhile, and
//! loads it again if another tab turns out to have been first.

use crate::reply::{Reply, StoredRow, body};
use serde::Deserialize;
use serde_json::json;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;
use storytable::internal::table::{
    self, AnyTable, Command, Context, Decision, Ephemeral, Events, Moment, Occasion, Presence, Refusal, Row, TableId,
    TokenHash, to_json,
};
use storytable::{Random, Seat};
use wasm_bindgen::prelude::*;

thread_local! {
    static LOADED: RefCell<BTreeMap<String, Loaded>> = RefCell::default();
}

struct Loaded {
    table: Box<dyn AnyTable>,
    moment: Arc<dyn Moment>,
    ephemeral: Ephemeral,
    /// Why viewers are to be told next.
    occasion: Occasion,
    /// The move that is due at this version, once it has been decided.
    decision: Option<Decision>,
}

fn with(id: &str, answer: impl FnOnce(&mut Loaded) -> Result<Reply, Refusal>) -> String {
    LOADED.with_borrow_mut(|loaded| Reply::text(|| answer(loaded.get_mut(id).ok_or(Refusal::NoSuchTable)?)))
}

fn luck() -> Random {
    Random::seeded(rand::random())
}

fn time(millis: f64) -> Duration {
    Duration::from_millis(millis as u64)
}

/// Entries that cannot be read become none, which a table refuses by their version.
fn read(StoredRow { version, entries }: StoredRow) -> Row {
    Row { version, entries: serde_json::from_str(&entries).unwrap_or_default() }
}

impl Loaded {
    fn run(&mut self, token: Option<TokenHash>, command: &Command) -> Result<Reply, Refusal> {
        let version = self.table.version().next();
        let context = Context { token, presence: &self.ephemeral.presence, luck: &mut luck() };
        let entries = self.table.run(command, context)?;
        if !entries.is_empty() {
            self.advance();
        }
        Ok(Reply { status: 200, ..Reply::default() }.storing(version, &entries))
    }

    fn advance(&mut self) {
        let moment = self.table.moment(Events::Latest);
        moment.follow(&*self.moment, &mut self.ephemeral);
        (self.moment, self.occasion, self.decision) = (moment, Occasion::Version, None);
    }

    fn aside(&mut self, occasion: Option<Occasion>) -> Reply {
        self.occasion = occasion.unwrap_or(self.occasion);
        Reply { tell: occasion.is_some(), ..Reply::nothing() }
    }
}

#[derive(Deserialize)]
struct Log {
    rows: Vec<StoredRow>,
}

/// Loads a table from its log, in place of any that has the id.
#[wasm_bindgen]
pub fn load(id: &str, log: &[u8]) -> String {
    Reply::text(|| {
        let table = table::load(&Vec::from_iter(body::<Log>(log)?.rows.into_iter().map(read)))?;
        let (moment, mut ephemeral) = (table.moment(Events::Latest), Ephemeral::default());
        // Everyone at the table is at this device.
        ephemeral.presence.extend(table.seating().all().map(|_| Presence { connected: true, replaceable: false }));
        let fresh = Loaded { table, moment, ephemeral, occasion: Occasion::Version, decision: None };
        LOADED.with_borrow_mut(|loaded| loaded.insert(id.into(), fresh));
        Ok(Reply::nothing())
    })
}

/// Follows a row that another tab has stored. After a refusal the table must be loaded again.
#[wasm_bindgen]
pub fn follow(id: &str, row: &[u8]) -> String {
    with(id, |loaded| {
        loaded.table.apply(&read(body(row)?))?;
        loaded.advance();
        Ok(Reply::nothing())
    })
}

/// Answers what follows `/api/tables/{id}/`.
#[wasm_bindgen]
pub fn request(id: &str, path: &str, token: Option<String>, sent: &[u8], now: f64) -> String {
    let token = token.as_deref().map(TokenHash::of);
    let seat = |number: &str| number.parse().map(Seat).map_err(|_| Refusal::NoSuchSeat);
    with(id, |loaded| match path.split('/').collect::<Vec<_>>()[..] {
        [""] => Ok(Reply { status: 200, ..Reply::default() }),
        ["moves"] => loaded.run(token, &Command::Play(body(sent)?)),
        ["undo"] => loaded.run(token, &Command::Undo(body(sent)?)),
        ["pace"] => loaded.run(token, &Command::Pace(body(sent)?)),
        ["standing"] => loaded.run(token, &Command::Standing(body(sent)?)),
        ["go-ahead"] => loaded.run(token, &Command::GoAhead),
        ["seats", number, "bot"] => loaded.run(token, &Command::SeatBot(seat(number)?, body(sent)?)),
        ["seats", number, "reclaim"] => loaded.run(token, &Command::Reclaim(seat(number)?)),
        ["preview"] => loaded.table.preview(token, &body(sent)?).map(Reply::ok),
        ["hint"] => Ok(Reply::ok(to_json(&loaded.table.hint(token, &body(sent)?)?()))),
        ["catalog"] => loaded.table.catalog(token).map(Reply::ok),
        ["record"] => loaded.table.record(token).map(Reply::ok),
        // The site's own. A game that cannot be stored must be saved somehow, and its secrets are all on this device.
        ["full-record"] => Ok(Reply::ok(loaded.table.full_record().to_string())),
        ["signals"] => {
            let seat = loaded.table.seating().seat_of(token)?;
            let wanted = loaded.ephemeral.wanted();
            let occasion = loaded.ephemeral.signal(seat, body(sent)?, time(now))?;
            loaded.decision.take_if(|_| wanted != loaded.ephemeral.wanted());
            Ok(loaded.aside(occasion))
        }
        ["rematch"] => {
            loaded.table.seating().member(token)?;
            if let Some(id) = &loaded.table.seating().rematch {
                return Ok(Reply::ok(json!({"id": id}).to_string()));
            }
            let opening = loaded.table.rematch(token, &body(sent)?, &mut luck())?;
            Ok(Reply::nothing().opening(TableId::new(&mut rand::rng()), opening))
        }
        _ => Ok(Reply::needs_a_server()),
    })
}

/// Names the rematch that a reply opened, once that is stored.
#[wasm_bindgen(js_name = nameRematch)]
pub fn name_rematch(id: &str, token: Option<String>, rematch: String) -> String {
    with(id, |loaded| loaded.run(token.as_deref().map(TokenHash::of), &Command::Rematch(TableId(rematch))))
}

/// A viewer's snapshot. `what` is `log` for every event, `news` for what viewers are to be told, or else `latest`.
#[wasm_bindgen]
pub fn snapshot(id: &str, token: Option<String>, what: &str) -> String {
    with(id, |Loaded { table, moment, ephemeral, occasion, .. }| {
        let role = table.seating().role(token.as_deref().map(TokenHash::of))?;
        Ok(Reply::ok(match what {
            "log" => table.moment(Events::All).snapshot(role, ephemeral, Occasion::Version),
            "news" => moment.snapshot(role, ephemeral, *occasion),
            _ => moment.snapshot(role, ephemeral, Occasion::Version),
        }))
    })
}

/// Takes the table's own next move as far as it can go by `now`: to a row, to a last call, or to a time to wake.
#[wasm_bindgen]
pub fn step(id: &str, now: f64) -> String {
    with(id, |loaded| {
        let mut decision = match loaded.decision.take() {
            Some(decision) => decision,
            None => {
                let Some(due) = loaded.table.due() else { return Ok(Reply::nothing()) };
                let wanted = loaded.ephemeral.wanted();
                let Some(pause) = &due.pause else {
                    return loaded.run(None, &due.decide(&wanted, &mut luck()).command);
                };
                loaded.ephemeral.begin_pause(pause, time(now), &mut luck());
                due.decide(&wanted, &mut luck())
            }
        };
        let is_time = loaded.ephemeral.pause_ends() <= time(now);
        if is_time {
            let Some(notice) = decision.last_call.take() else { return loaded.run(None, &decision.command) };
            loaded.ephemeral.give_last_call(notice, time(now));
        }
        loaded.decision = Some(decision);
        let wake = Some(loaded.ephemeral.pause_ends().as_millis() as f64);
        Ok(Reply { wake, ..loaded.aside(is_time.then_some(Occasion::Ephemeral(None))) })
    })
}
