//! The least that a host must be: a log in memory, a clock that moves when it is told to, and a list of what was shown.

use super::*;
use crate::api::{Hello, Job, Request, find};
use crate::table::{AnyTable, Events, Moment, NewTable, Occasion, Surroundings, TableId, Token};
use rand::SeedableRng;
use rand::rngs::StdRng;
use std::time::Duration;

pub const PEOPLE: [&str; 2] = ["here", "here"];

pub fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

pub fn millis(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

pub fn status(reply: Result<Value, Refusal>) -> u16 {
    reply.map_or_else(|refusal| refusal.status(), |_| 200)
}

pub struct Host {
    pub room: Room,
    pub now: Duration,
    pub log: Vec<Change>,
    /// By the seat that each had when it was given out.
    pub tokens: Vec<Option<Token>>,
    /// What each viewer was sent, and when.
    pub shown: Vec<(Duration, ViewerId, Snapshot)>,
    pub dismissed: Vec<(ViewerId, u16)>,
    pub opened: Vec<(TableId, Change)>,
    pub is_store_down: bool,
    /// While there is a list, jobs wait in it.
    pub jobs: Option<Vec<Job<Done>>>,
    /// When each change of the log was stored.
    stored_at: Vec<Duration>,
    next_viewer: u64,
}

impl Host {
    pub fn new(plan: Value) -> Host {
        Host::seeded(plan, 1)
    }

    pub fn seeded(plan: Value, seed: u64) -> Host {
        let plan: NewTable = serde_json::from_value(plan).unwrap();
        let (created, opening) = plan.open(&mut StdRng::seed_from_u64(seed)).unwrap();
        let mut host = Host {
            room: Room::new(Conditions::default(), StdRng::seed_from_u64(seed)),
            now: Duration::ZERO,
            log: vec![Change::opening(opening)],
            tokens: created.tokens,
            shown: Vec::new(),
            dismissed: Vec::new(),
            opened: Vec::new(),
            is_store_down: false,
            jobs: None,
            stored_at: Vec::new(),
            next_viewer: 0,
        };
        host.give(Input::Outdated);
        host
    }

    pub fn at(game: &str, characters: [&str; 2], position: Value, players: [&str; 2]) -> Host {
        let record = json!({"format": 1, "game": game, "characters": characters, "position": position});
        Host::new(json!({"record": record.to_string(), "seats": players.map(|player| json!({"player": player}))}))
    }

    /// Golden Ticket: Violet, who is to act, and Mike, with these hands.
    pub fn town(hands: [Value; 2], players: [&str; 2]) -> Host {
        let seats = hands.map(|hand| json!({"space": 8, "money": 5, "bars": 2, "hand": hand, "mat": {}}));
        Host::at("golden-ticket", ["violet", "mike"], json!({"turn": 0, "wonka": 3, "players": seats}), players)
    }

    /// Wicked: Elphaba is to play from a hand of Lion Cubs and Wilds. `changes` replace the position's keys.
    pub fn oz(changes: Value, players: [&str; 2]) -> Host {
        let empty = json!({"sets": [null, null, null]});
        let mut position = json!({
            "turn": 0, "first": 0, "track": 1, "magic": 0, "chapter": 0,
            "hand": {"lion-cub": 4, "wild": 2}, "players": [empty, empty],
        });
        position.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        Host::at("wicked", ["elphaba", "glinda"], position, players)
    }

    /// The same position, as a game over days.
    pub fn slow(self) -> Host {
        let record = self.table().full_record().to_string();
        let seats = self.table().seating().seats.iter().map(|seat| json!({"player": seat.bot().unwrap_or("here")}));
        Host::new(json!({"record": record, "seats": Vec::from_iter(seats), "slow": true}))
    }

    /// Goes on to the table that a rematch has opened.
    pub fn follow_rematch(&mut self) {
        self.log = vec![self.opened.pop().unwrap().1];
        self.restart(Conditions::default(), 2);
    }

    /// Drops the room, as a restart does, and loads another.
    pub fn restart(&mut self, conditions: Conditions, seed: u64) {
        self.room = Room::new(conditions, StdRng::seed_from_u64(seed));
        self.give(Input::Outdated);
    }

    /// Carries out all that follows from an input, and gives the reply if there is one.
    pub fn give(&mut self, input: Input) -> Option<Result<Reply, Refusal>> {
        self.room.handle(input, self.now);
        let mut replied = None;
        while let Some(output) = self.room.poll() {
            self.stored_at.resize(self.log.len(), self.now);
            let up =
                if self.is_store_down { Err(Refusal::Unavailable(crate::table::Storage::Database)) } else { Ok(()) };
            let mut answer = None;
            match output {
                Output::Read(from) => answer = Some(Input::Read(up.map(|()| self.read(from)))),
                Output::Store(change) => answer = Some(Input::Stored(up.map(|()| self.store(change)))),
                Output::Open(id, opening) => {
                    self.opened.push((id, opening));
                    answer = Some(Input::Stored(up.map(|()| Stored::Yes)));
                }
                Output::Work(job) => match &mut self.jobs {
                    Some(jobs) => jobs.push(job),
                    None => answer = Some(Input::Done(job.run())),
                },
                Output::Reply(_, reply) => replied = Some(reply),
                Output::Show(viewer, snapshot) => self.shown.push((self.now, viewer, snapshot)),
                Output::Dismiss(viewer, refusal) => self.dismissed.push((viewer, refusal.status())),
            }
            answer.into_iter().for_each(|answer| self.room.handle(answer, self.now));
        }
        self.stored_at.resize(self.log.len(), self.now);
        replied
    }

    fn read(&self, from: Place) -> Log {
        let changes = self.log.iter().zip(&self.stored_at).filter(|(change, _)| change.place >= from);
        Log { changes: changes.map(|(change, &at)| (change.clone(), self.now - at)).collect(), has_lost_changes: false }
    }

    fn store(&mut self, Change { place, entries }: Change) -> Stored {
        let last = self.log.last().unwrap();
        if place.0 != last.place.0 + last.entries.len() as u64 {
            return Stored::Overtaken;
        }
        self.log.push(Change::read(place, &to_json(&entries)));
        Stored::Yes
    }

    /// Lets time pass, waking the room whenever it has asked to be.
    pub fn wait(&mut self, length: Duration) {
        let end = self.now + length;
        while let Some(time) = self.room.wake_at().filter(|&time| time <= end) {
            self.now = time;
            self.give(Input::Wake);
        }
        self.now = end;
    }

    /// How long until the table does something by itself.
    pub fn pause(&self) -> Option<Duration> {
        self.room.pause_ends().map(|ends| ends.saturating_sub(self.now))
    }

    pub fn play_due(&mut self) {
        self.wait(self.pause().expect("nothing is due"));
    }

    /// `route` is a method and what follows the table's path, such as `POST /moves`.
    pub fn send(&mut self, seat: Option<usize>, route: &str, body: Value) -> Result<Value, Refusal> {
        let (method, rest) = route.split_once(' ').unwrap_or((route, ""));
        let path = format!("/api/tables/id{rest}");
        let body = body.to_string();
        let Request::Table(request) = find(method, &path)?.read(body.as_bytes())? else {
            panic!("{route} is no table's")
        };
        let token = seat.and_then(|seat| self.tokens[seat].as_ref()).map(Token::hash);
        Ok(
            match self
                .give(Input::Call(Call { ticket: Ticket(0), token, request, wording: Default::default() }))
                .expect("there was no reply")?
            {
                Reply::Nothing => Value::Null,
                Reply::Text(text) => serde_json::from_str(&text).unwrap(),
                Reply::Snapshot(snapshot) => serde_json::from_str(snapshot.json()).unwrap(),
                Reply::Later(job) => serde_json::from_str(&job.run()).unwrap(),
            },
        )
    }

    /// Also checks that the log then gives the same table, whether or not the request was refused.
    pub fn post(&mut self, seat: usize, route: &str, body: Value) -> Result<Value, Refusal> {
        let reply = self.send(Some(seat), &format!("POST /{route}"), body);
        let loaded = load(&self.log).unwrap().moment(Events::Latest);
        for seat in 0..self.tokens.len() {
            let [mut stored, shown] = [&loaded, self.room.shown().unwrap()].map(|it| self.snapshot(&**it, seat));
            if shown["slow"] == false {
                stored["last_call"] = shown["last_call"].clone();
            }
            assert_eq!(stored, shown);
        }
        reply
    }

    /// Sends moves together, such as `play exploding-candy; target 1`.
    pub fn play_at(&mut self, version: u64, seat: usize, moves: &str) -> Result<Value, Refusal> {
        let moves = Vec::from_iter(moves.split("; "));
        self.post(seat, "moves", json!({"version": version, "move": moves[0], "then": moves[1..]}))
    }

    pub fn play(&mut self, seat: usize, moves: &str) -> Result<Value, Refusal> {
        self.play_at(self.version(), seat, moves)
    }

    pub fn undo(&mut self, seat: usize) -> Result<Value, Refusal> {
        self.post(seat, "undo", json!({"version": self.version()}))
    }

    pub fn signal(&mut self, seat: usize, signal: &str) {
        self.send(Some(seat), "POST /signals", json!({"signal": signal})).unwrap();
    }

    pub fn point(&mut self, seat: usize, spot: Option<&str>) {
        self.send(Some(seat), "POST /signals", json!({"signal": "point", "spot": spot})).unwrap();
    }

    /// A viewer as a page opens it, at a device with these seats.
    pub fn watch(&mut self, seats: &[usize]) -> ViewerId {
        self.watch_as(seats, true)
    }

    pub fn watch_as(&mut self, seats: &[usize], person: bool) -> ViewerId {
        let mut tokens = seats.iter().filter_map(|&seat| self.tokens[seat].clone());
        let hello = Hello { token: tokens.next(), also: tokens.collect(), asides: true, person, ..Hello::default() };
        self.next_viewer += 1;
        let viewer = ViewerId(self.next_viewer);
        self.give(Input::Arrived(viewer, hello));
        viewer
    }

    pub fn sent_to(&self, viewer: ViewerId) -> Vec<Value> {
        let own = self.shown.iter().filter(|(_, to, _)| *to == viewer);
        own.map(|(.., snapshot)| serde_json::from_str(snapshot.json()).unwrap()).collect()
    }

    pub fn table(&self) -> &dyn AnyTable {
        self.room.table().unwrap()
    }

    pub fn version(&self) -> u64 {
        self.room.shown().unwrap().version().0
    }

    pub fn moves(&self) -> Vec<String> {
        self.table().full_record().lines.into_iter().map(|line| line.notation).collect()
    }

    /// What a spectator is sent on asking.
    pub fn look(&mut self) -> Value {
        self.send(None, "GET", Value::Null).unwrap()
    }

    /// A seat's snapshot, with no surroundings. To look is no sign of life.
    pub fn seen_by(&self, seat: usize) -> Value {
        self.snapshot(&**self.room.shown().unwrap(), seat)
    }

    fn snapshot(&self, moment: &dyn Moment, seat: usize) -> Value {
        let role = moment.seating().role(self.tokens[seat].as_ref().map(Token::hash)).unwrap_or_default();
        serde_json::from_str(&moment.snapshot(role, &Surroundings::default(), Occasion::Version, Default::default()))
            .unwrap()
    }
}
