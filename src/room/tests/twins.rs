//! Two tables that differ in one hidden card show everyone but its holder the same things at the same times, until the
//! holder shows it.
//!
//! Both get the same random moves, settings, signals, comings and goings. Where the table answers for the holder at one
//! of them only, the holder gives that answer at the other, at that instant, *if they are there to give it*.

use super::*;
use crate::engine::Random;
use std::time::Duration;

const HOLDER: usize = 1;
const CAST: [&str; 4] = ["charlie", "mike", "violet", "veruca"];
/// The cards that lead to secret prompts, and one that does not.
const CARDS: [&str; 6] = [
    "exploding-candy",
    "invisible-gumdrop",
    "exploding-candy",
    "invisible-gumdrop",
    "slugworth-sizzler",
    "fudge-mallow",
];

fn any<'a, T>(luck: &mut Random, items: &'a [T]) -> &'a T {
    &items[luck.below(items.len())]
}

/// The holder's first hand has `card` and else only Honey Teacups, so that a discard too can be forced.
fn table(seed: u64, card: &str) -> Host {
    let luck = &mut Random::seeded(seed);
    let players = 2 + luck.below(3);
    let mut left = Vec::from_iter(CARDS.iter().flat_map(|&card| [card; 2]));
    let player = |seat: usize| {
        let own =
            (0..3).map(|_| if seat == HOLDER { "honey-teacup" } else { left.swap_remove(luck.below(left.len())) });
        let mut hand = json!({});
        for card in Vec::from_iter(own).into_iter().chain((seat == HOLDER).then_some(card)) {
            hand[card] = json!(hand[card].as_u64().unwrap_or(0) + 1);
        }
        json!({"space": 1 + seat, "money": 5, "bars": 3, "hand": hand, "mat": {}})
    };
    let position = json!({"turn": 0, "wonka": 9, "players": Vec::from_iter((0..players).map(player))});
    let mut edition = json!(crate::engine::builtin_edition::<crate::games::GoldenTicket>());
    for card in ["exploding-candy", "invisible-gumdrop", "honey-teacup"] {
        edition["deck"][card] = json!(8);
    }
    let record = json!({"format": 1, "game": "golden-ticket", "characters": CAST[..players], "edition": edition, "position": position});
    let seats =
        (0..players).map(|seat| json!({"player": if seat > HOLDER && luck.below(3) == 0 { "casual" } else { "here" }}));
    let seats = Vec::from_iter(seats);
    let plan = json!({"record": record.to_string(), "seats": seats, "slow": luck.below(4) == 0, "pace": any(luck, &[1, 550, 1000])});
    Host::seeded(plan, seed)
}

struct Twins {
    hosts: [Host; 2],
    /// The holder's page, if they have one open, and whether they could answer on it with nobody seeing.
    page: Option<(ViewerId, bool)>,
    /// The question that the holder last made a request at, with no page open.
    asked_at: Option<Value>,
    rivals: Vec<ViewerId>,
    /// What the rival's requests were answered at each.
    replies: [Vec<String>; 2],
    /// How often the holder did at one table what was done for them at the other, and how often neither could.
    mimicked: u32,
    kept_waiting: u32,
}

impl Twins {
    fn send(&mut self, seat: usize, route: &str, body: Value) {
        if seat == HOLDER && self.page.is_none() {
            self.asked_at = Some(self.hosts[0].seen_by(HOLDER)["asked_at"].take());
        }
        for (host, replies) in self.hosts.iter_mut().zip(&mut self.replies) {
            let reply = host.send(Some(seat), route, body.clone());
            replies.extend(
                (seat != HOLDER).then(|| reply.map_or_else(|refusal| refusal.to_string(), |it| it.to_string())),
            );
        }
    }

    fn give(&mut self, input: impl Fn() -> Input) {
        self.hosts.iter_mut().for_each(|host| drop(host.give(input())));
    }

    fn is_there(&self, host: &Host) -> bool {
        match self.page {
            Some((_, can_answer)) => can_answer,
            None => self.asked_at.as_ref() == Some(&host.seen_by(HOLDER)["asked_at"]),
        }
    }

    /// Keeps the tables in step, as far as the holder can. False once the card has shown, or luck has parted them.
    fn mimic(&mut self) -> bool {
        let moves = self.hosts.each_ref().map(Host::moves);
        let behind = usize::from(moves[0].len() > moves[1].len());
        if moves[0].len() != moves[1].len() {
            let answer = moves[1 - behind][moves[behind].len()].clone();
            let late = &self.hosts[behind];
            let is_theirs = late.seen_by(HOLDER)["legal"].as_array().unwrap().contains(&json!(answer));
            assert!(is_theirs && self.is_there(late), "`{answer}` came at one table only, and not from the holder");
            let sent = json!({"version": late.version(), "move": answer});
            self.hosts[behind].send(Some(HOLDER), "POST /moves", sent).unwrap();
            self.mimicked += 1;
        }
        let [one, other] = self.hosts.each_ref().map(|host| host.table().full_record().lines);
        // Gumdrops are laid all together, so one move can show the card at one table only.
        let mats = self.hosts.each_ref().map(|host| host.seen_by(HOLDER)["view"]["players"][HOLDER]["mat"].take());
        one == other && mats[0] == mats[1]
    }

    fn wait(&mut self, length: Duration) -> bool {
        let end = self.hosts[0].now + length;
        let choices = self.hosts.each_ref().map(|host| host.seen_by(HOLDER)["legal"].as_array().unwrap().len());
        let is_forced_at_one = choices.contains(&1) && choices[0] != choices[1];
        self.kept_waiting += u32::from(is_forced_at_one && length > seconds(4) && !self.is_there(&self.hosts[0]));
        while self.hosts[0].now < end {
            let next = self.hosts.iter().filter_map(|host| host.room.wake_at()).fold(end, Ord::min);
            self.hosts.iter_mut().for_each(|host| host.wait(next - host.now));
            if !self.mimic() {
                return false;
            }
        }
        true
    }

    /// A move that is legal at both, with a liking for those that put a question to a rival.
    fn play(&mut self, luck: &mut Random) {
        let Some(seat) = self.hosts[0].seen_by(0)["to_act"].as_u64().map(|seat| seat as usize) else { return };
        let [one, other] = self.hosts.each_ref().map(|host| host.seen_by(seat)["legal"].take());
        let mut legal =
            Vec::from_iter(one.as_array().unwrap().iter().filter(|&mv| other.as_array().unwrap().contains(mv)));
        let is_pointed =
            |mv: &&Value| CARDS[..5].iter().any(|card| **mv == format!("play {card}")) || **mv == "target 1";
        if legal.iter().any(is_pointed) {
            legal.retain(is_pointed);
        }
        if !legal.is_empty() && self.hosts[0].tokens[seat].is_some() {
            self.send(seat, "POST /moves", json!({"version": self.hosts[0].version(), "move": any(luck, &legal)}));
        }
    }

    fn come_or_go(&mut self, luck: &mut Random) {
        self.asked_at = None;
        match self.page.take() {
            Some((viewer, _)) => self.give(|| Input::Left(viewer)),
            None => {
                let [viewer, _] = self.hosts.each_mut().map(|host| host.watch(&[HOLDER]));
                let is_hidden = luck.below(4) == 0;
                self.give(|| Input::Hidden(viewer, is_hidden));
                self.page = Some((viewer, !is_hidden));
            }
        }
    }

    /// Does one thing at random. False once there is no more to compare.
    fn step(&mut self, luck: &mut Random) -> bool {
        let seat = luck.below(2);
        let kinds = |luck: &mut Random| any(luck, &[json!([]), json!([]), json!(["block"]), json!(["join"])]).clone();
        match luck.below(20) {
            0..6 => self.play(luck),
            6..12 => return self.wait(millis(*any(luck, &[300, 1000, 1000, 4100, 9000, 70_000]))),
            12 => self.come_or_go(luck),
            13 => self.send(seat, "POST /standing", json!({"standing": kinds(luck), "declines": kinds(luck)})),
            14 => self.send(seat, "POST /pace", json!({"pace": any(luck, &[1, 550, 5000])})),
            15 | 16 => self.send(seat, "POST /signals", json!({"signal": any(luck, &["hold", "release", "hurry"])})),
            17 => self.send(0, "POST /signals", json!({"signal": "point", "spot": "seat:1"})),
            18 => self.send(
                0,
                ["POST /seats/0/bot", "POST /seats/0/reclaim", "POST /undo"][luck.below(3)],
                json!({"version": self.hosts[0].version()}),
            ),
            _ => self.send(seat, "GET", Value::Null),
        }
        self.mimic()
    }

    fn shown_to_rivals(&self, host: &Host) -> Vec<(Duration, ViewerId, String)> {
        let theirs = host.shown.iter().filter(|(_, viewer, _)| self.rivals.contains(viewer));
        theirs.map(|(time, viewer, snapshot)| (*time, *viewer, snapshot.json().into())).collect()
    }
}

#[test]
fn a_hidden_card_changes_nothing_that_a_rival_is_shown_nor_when() {
    let games = std::env::var("TWIN_GAMES").map_or(200, |games| games.parse().unwrap());
    let (mut mimicked, mut kept_waiting, mut compared) = (0, 0, 0);
    for seed in 0..games {
        println!("seed {seed}");
        let luck = &mut Random::seeded(!seed);
        let mut hosts = [*any(luck, &CARDS[..2]), "honey-teacup"].map(|card| table(seed, card));
        let [rivals, _] = hosts.each_mut().map(|host| vec![host.watch(&[0]), host.watch(&[])]);
        let mut twins = Twins {
            hosts,
            page: None,
            asked_at: None,
            rivals,
            replies: Default::default(),
            mimicked: 0,
            kept_waiting: 0,
        };
        if luck.below(2) == 0 {
            twins.come_or_go(luck);
        }
        for _ in 0..60 {
            if !twins.step(luck) {
                break;
            }
            let [one, other] = twins.hosts.each_ref().map(|host| twins.shown_to_rivals(host));
            assert_eq!(one.len(), other.len());
            one.iter().zip(&other).for_each(|(one, other)| assert_eq!(one, other));
            assert_eq!(twins.replies[0], twins.replies[1]);
            compared += one.len();
            twins.replies = Default::default();
            twins.hosts.iter_mut().for_each(|host| host.shown.clear());
        }
        mimicked += twins.mimicked;
        kept_waiting += twins.kept_waiting;
    }
    println!("{compared} snapshots, {mimicked} answers mimicked, {kept_waiting} waits with the holder away");
    assert!(compared > 3000 && mimicked > 20 && kept_waiting > 20);
}
