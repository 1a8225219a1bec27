//! The table's rules, with no socket, database or sleep.

mod daily;
mod deeds;
mod moves;
mod pauses;
mod recap_totals;
mod recaps;
mod seats;
mod slow;
mod teammates;

use super::*;
use crate::engine::{Random, Seat};
use serde_json::{Value, json};

/// A table with the least that a host must be: tokens, luck and somewhere to keep the log.
struct Host {
    table: Box<dyn AnyTable>,
    log: Vec<Row>,
    tokens: Vec<Option<TokenHash>>,
    presence: Vec<Presence>,
    luck: Random,
}

impl Host {
    fn new(plan: Value) -> Host {
        let mut rng = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64(1);
        let (created, opening) = serde_json::from_value::<NewTable>(plan).unwrap().open(&mut rng).unwrap();
        let tokens = created.tokens.iter().map(|token| token.as_ref().map(Token::hash)).collect();
        let log = vec![Row { version: Version(0), entries: vec![opening] }];
        Host { table: load(&log).unwrap(), log, tokens, presence: Vec::new(), luck: Random::seeded(1) }
    }

    fn at(game: &str, characters: [&str; 2], position: Value, players: [&str; 2]) -> Host {
        let record = json!({"format": 1, "game": game, "characters": characters, "position": position});
        Host::new(json!({"record": record.to_string(), "seats": players.map(|player| json!({"player": player}))}))
    }

    /// Golden Ticket: Violet, who is to act, and Mike, with these hands.
    fn town(hands: [Value; 2], players: [&str; 2]) -> Host {
        let seats = hands.map(|hand| json!({"space": 8, "money": 5, "bars": 2, "hand": hand, "mat": {}}));
        Host::at("golden-ticket", ["violet", "mike"], json!({"turn": 0, "wonka": 3, "players": seats}), players)
    }

    /// Wicked: Elphaba is to play from a hand of Lion Cubs and Wilds. `changes` replace the position's keys.
    fn oz(changes: Value, players: [&str; 2]) -> Host {
        let empty = json!({"sets": [null, null, null]});
        let mut position = json!({
            "turn": 0, "first": 0, "track": 1, "magic": 0, "chapter": 0,
            "hand": {"lion-cub": 4, "wild": 2}, "players": [empty, empty],
        });
        position.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        Host::at("wicked", ["elphaba", "glinda"], position, players)
    }

    /// Runs a command, and checks that the log then gives the same table, whether or not it was refused.
    fn run(&mut self, token: Option<TokenHash>, command: Command) -> Result<usize, Refusal> {
        let version = self.table.version().next();
        let outcome = self.table.run(&command, Context { token, presence: &self.presence, luck: &mut self.luck });
        if let Ok(entries @ [_, ..]) = outcome.as_deref() {
            self.log.push(Row { version, entries: serde_json::from_str(&to_json(&entries)).unwrap() });
        }
        let loaded = load(&self.log).unwrap();
        for &token in &self.tokens {
            assert_eq!(snapshot(&*loaded, token), snapshot(&*self.table, token));
        }
        outcome.map(|entries| entries.len())
    }

    /// Sends moves together, such as `play exploding-candy; target 1`.
    fn play_at(&mut self, version: Version, seat: usize, moves: &str) -> Result<usize, Refusal> {
        let mut moves = moves.split("; ").map(String::from);
        let submission = Submission { version, notation: moves.next().unwrap(), then: moves.collect() };
        self.run(self.tokens[seat], Command::Play(submission))
    }

    fn play(&mut self, seat: usize, moves: &str) -> Result<usize, Refusal> {
        self.play_at(self.table.version(), seat, moves)
    }

    fn undo(&mut self, seat: usize) -> Result<usize, Refusal> {
        self.run(self.tokens[seat], Command::Undo(Undo { version: self.table.version() }))
    }

    fn play_due(&mut self) {
        let decision = self.table.due().unwrap().decide(&[], &mut self.luck);
        self.run(None, decision.command).unwrap();
    }

    fn seen_by(&self, seat: usize) -> Value {
        snapshot(&*self.table, self.tokens[seat])
    }
}

fn snapshot(table: &dyn AnyTable, token: Option<TokenHash>) -> Value {
    let role = table.seating().role(token).unwrap_or_default();
    serde_json::from_str(&table.moment(Events::Latest).snapshot(role, &Ephemeral::default(), Occasion::Version))
        .unwrap()
}

fn status(outcome: Result<usize, Refusal>) -> u16 {
    outcome.map_or_else(|refusal| refusal.status(), |_| 200)
}

const PEOPLE: [&str; 2] = ["here", "here"];
