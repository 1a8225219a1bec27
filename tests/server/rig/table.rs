//! A table, from the side of someone who holds all of its tokens.

use super::{Answer, Server, Socket, eventually};
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Table<'a> {
    pub server: &'a Server,
    pub id: String,
    /// By the seat that each had when it was given out.
    pub tokens: Vec<Option<String>>,
    pub host: String,
}

/// A request for a table with these players, and no waits.
pub fn plan(game: &str, players: &[&str]) -> Value {
    let cast = if game == "wicked" { ["elphaba", "glinda", "fiyero"] } else { ["violet", "mike", "charlie"] };
    let seat = |(player, character)| json!({"player": player, "character": character});
    json!({"game": game, "pace": 0, "seats": players.iter().zip(cast).map(seat).collect::<Vec<_>>()})
}

impl Server {
    #[track_caller]
    pub fn lay(&self, plan: Value) -> Table<'_> {
        let answer = self.post("/api/tables", None, plan);
        assert_eq!(answer.status, 201, "{}", answer.text);
        let created = answer.ok();
        let text = |key: &str| created[key].as_str().unwrap().into();
        let tokens = serde_json::from_value(created["tokens"].clone()).unwrap();
        Table { server: self, id: text("id"), tokens, host: text("host") }
    }

    #[track_caller]
    pub fn table(&self, game: &str, players: &[&str]) -> Table<'_> {
        self.lay(plan(game, players))
    }

    #[track_caller]
    pub fn resume(&self, record: &str, players: &[&str], pace: u32) -> Table<'_> {
        let seats: Vec<_> = players.iter().map(|player| json!({"player": player})).collect();
        self.lay(json!({"record": record, "seats": seats, "pace": pace}))
    }
}

impl Table<'_> {
    /// The same table through another server.
    pub fn via<'a>(&self, server: &'a Server) -> Table<'a> {
        Table { server, id: self.id.clone(), tokens: self.tokens.clone(), host: self.host.clone() }
    }

    pub fn path(&self, route: &str) -> String {
        format!("/api/tables/{}{route}", self.id)
    }

    pub fn token(&self, seat: usize) -> &str {
        self.tokens[seat].as_deref().unwrap()
    }

    pub fn get(&self, route: &str) -> Answer {
        self.server.get(&self.path(route), None)
    }

    pub fn post(&self, seat: usize, route: &str, body: Value) -> Answer {
        self.server.post(&self.path(route), Some(self.token(seat)), body)
    }

    pub fn as_host(&self, route: &str, body: Value) -> Answer {
        self.server.post(&self.path(route), Some(&self.host), body)
    }

    pub fn as_stranger(&self, route: &str, body: Value) -> Answer {
        self.server.post(&self.path(route), None, body)
    }

    #[track_caller]
    pub fn take(&mut self, seat: usize, guest: Value) {
        let taken = self.as_stranger(&format!("/seats/{seat}"), guest).ok();
        self.tokens[seat] = Some(taken["token"].as_str().unwrap().into());
    }

    /// What a spectator sees.
    #[track_caller]
    pub fn look(&self) -> Value {
        self.get("").ok()
    }

    #[track_caller]
    pub fn seen_by(&self, seat: usize) -> Value {
        self.server.get(&self.path(""), Some(self.token(seat))).ok()
    }

    #[track_caller]
    pub fn until(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(what, || Some(self.look()).filter(&holds))
    }

    pub fn version(&self) -> u64 {
        self.look()["version"].as_u64().unwrap()
    }

    pub fn legal(&self, seat: usize) -> Vec<String> {
        serde_json::from_value(self.seen_by(seat)["legal"].clone()).unwrap()
    }

    /// Sends a move at the current version.
    pub fn play(&self, seat: usize, notation: &str) -> Answer {
        self.post(seat, "/moves", json!({"version": self.version(), "move": notation}))
    }

    pub fn undo(&self, seat: usize) -> Answer {
        self.post(seat, "/undo", json!({"version": self.version()}))
    }

    pub fn signal(&self, seat: usize, signal: &str) {
        self.post(seat, "/signals", json!({"signal": signal})).ok();
    }

    pub fn socket(&self, hello: Value) -> Socket {
        Socket::open(self.server, &self.id, hello)
    }

    /// A seat's socket as the page opens it, past its first snapshot.
    pub fn join(&self, seat: usize) -> Socket {
        let mut socket = self.socket(json!({"token": self.token(seat), "asides": true}));
        assert_eq!(socket.next()["presence"][seat]["connected"], true);
        socket
    }

    /// Waits until a person is asked, and makes a move for them; none if the game is over.
    pub fn step(&self) -> Option<Value> {
        eventually("a move is made", || {
            for seat in (0..self.tokens.len()).filter(|&seat| self.tokens[seat].is_some()) {
                let now = self.seen_by(seat);
                if !now["winners"].is_null() {
                    return Some(None);
                } else if now["asked"] == true {
                    let (legal, version) = (now["legal"].as_array().unwrap(), now["version"].as_u64().unwrap());
                    let choice = &legal[version as usize * 7919 % legal.len()];
                    let answer = self.post(seat, "/moves", json!({"version": version, "move": choice}));
                    // The table may have given an only answer first.
                    return (answer.status != 409).then(|| Some(answer.ok()));
                }
            }
            None
        })
    }

    pub fn finish(&self) -> Value {
        while self.step().is_some() {}
        self.look()
    }

    /// The moves of the record.
    pub fn moves(&self) -> Vec<String> {
        let record = self.get("/record");
        assert_eq!(record.status, 200, "{}", record.text);
        let notation = |line| serde_json::from_str::<Value>(line).unwrap()["move"].as_str().unwrap().into();
        record.text.lines().skip(1).map(notation).collect()
    }
}
