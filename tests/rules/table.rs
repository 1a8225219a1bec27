//! The table that rule tests sit at: set it up, play moves in notation, and assert what a player would see.

use crate::facts;
use serde_json::{Value, json};
use std::marker::PhantomData;
use storytable::internal::{
    Choice, Effort, Header, Hint, InfoSet, Mover, Outcome, Playable, Preview, RecordLine, Report, TableRules, Voice,
    edition_from_toml, preview,
};
use storytable::{Bot, Game, GoldenTicket, Playthrough, Random, Record, Seat, Setup, Wicked};

/// A game whose positions can be built up from a bare one.
pub trait Bare: TableRules {
    /// A position with as little on the table as there can be.
    fn bare(players: usize) -> Value;
}

impl Bare for GoldenTicket {
    fn bare(players: usize) -> Value {
        let player = json!({"space": 8, "money": 0, "bars": 0, "hand": {}, "mat": {}});
        json!({"turn": 0, "wonka": 3, "players": vec![player; players]})
    }
}

impl Bare for Wicked {
    fn bare(players: usize) -> Value {
        let player = json!({"sets": vec![Value::Null; if players == 2 { 3 } else { 2 }]});
        json!({"turn": 0, "first": 0, "track": 1, "magic": 0, "chapter": 0, "hand": {"wild": 1},
            "players": vec![player; players]})
    }
}

/// A table that is yet to be laid.
pub struct Plan<G>(pub Setup, PhantomData<G>);

impl<G: Bare> Plan<G> {
    /// The built-in edition, with these characters.
    pub fn new(cast: &str) -> Self {
        Plan(Setup::new::<G>(&facts::words(cast).collect::<Vec<_>>()), PhantomData)
    }

    pub fn option(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.0.options.get_or_insert(json!({}))[key] = value.into();
        self
    }

    /// Changes the edition at a JSON pointer.
    pub fn edit(mut self, pointer: &str, value: impl Into<Value>) -> Self {
        let edition = self.0.edition.get_or_insert_with(|| edition_from_toml(G::EDITION).unwrap());
        facts::put(edition, pointer, value.into());
        self
    }

    /// Starts from the deal, with these outcomes.
    #[track_caller]
    pub fn dealt(self, chance: &str) -> Table<G> {
        let header = Header { setup: self.0, names: None, players: None, chance: outcomes(chance) };
        Table(Playthrough::open(&Record::new(header, Vec::new())).unwrap())
    }

    /// Starts from a position. One pile may be given as `rest`: every card that is neither placed nor in `draw`.
    #[track_caller]
    pub fn at(mut self, facts: &str) -> Table<G> {
        let mut position = G::bare(self.0.characters.len());
        let (mut rest, mut draw) = (None, json!({}));
        for (pointer, value) in facts::read(facts) {
            match pointer.as_str() {
                "/draw" => draw = value,
                _ if value.get("rest").is_some() => rest = Some(pointer),
                _ => facts::put(&mut position, &pointer, value),
            }
        }
        if let Some(pointer) = rest {
            let mut setup = self.0.clone();
            setup.position = Some(position.clone());
            let mut cards = trace(&Plan::<G>(setup, PhantomData).dealt("").0)["draw"].take();
            for (id, count) in cards.as_object_mut().unwrap() {
                *count = (count.as_i64().unwrap() - draw[id].as_i64().unwrap_or(0)).into();
            }
            facts::put(&mut position, &pointer, cards);
        }
        self.0.position = Some(position);
        self.dealt("")
    }
}

fn outcomes(list: &str) -> Vec<Outcome> {
    facts::words(list).map(|word| word.parse().map_or_else(|_| Outcome::Id(word.into()), Outcome::Number)).collect()
}

/// The whole state, as a trace shows it.
pub fn trace<G: Game>(game: &Playthrough<G>) -> Value {
    serde_json::to_value(game.rules().trace(game.state())).unwrap()
}

/// What a seat faces after a draft, at a table of people.
#[track_caller]
pub fn look_ahead<G: TableRules>(rules: &G, state: &G::State, draft: &[String], voice: Voice) -> Preview<G::Scene> {
    let may = |mover: Mover, to_act| voice.you.is_some_and(|seat| mover.admits(seat, to_act));
    preview(rules, &rules.view(state, voice.you), draft, voice, may).unwrap()
}

/// A game in progress. Its assertions hand it back, so that a test is one chain.
#[derive(Clone)]
pub struct Table<G: Game>(pub Playthrough<G>);

impl<G: TableRules> Table<G> {
    /// Makes moves, separated by `;`. A move's chance outcomes follow a `:`, and must be just those that it needs.
    #[track_caller]
    pub fn play(mut self, moves: &str) -> Self {
        for step in moves.split(';') {
            let (notation, chance) = step.split_once(':').unwrap_or((step, ""));
            if let Err(fault) =
                self.0.follow(&RecordLine { notation: notation.trim().into(), by: None, chance: outcomes(chance) })
            {
                panic!("at `{}`: {fault}", step.trim());
            }
        }
        self
    }

    #[track_caller]
    pub fn shows(self, facts: &str) -> Self {
        let state = trace(&self.0);
        for (pointer, value) in facts::read(facts) {
            assert_eq!(state.pointer(&pointer), Some(&value), "at {pointer}");
        }
        self
    }

    /// The seat is to act, with exactly these moves.
    #[track_caller]
    pub fn asks(self, seat: u8, moves: &str) -> Self {
        let mut expected: Vec<&str> = moves.split(',').map(str::trim).collect();
        expected.sort_unstable();
        assert_eq!(self.legal(), expected);
        assert_eq!(self.to_act(), Seat(seat));
        self
    }

    /// The seat is to act, at this kind of prompt.
    #[track_caller]
    pub fn awaits(self, seat: u8, kind: &str) -> Self {
        assert_eq!((self.to_act(), self.report(None).prompt.kind), (Seat(seat), kind));
        self
    }

    #[track_caller]
    pub fn allows(self, notation: &str) -> Self {
        self.0.legal_move(notation).unwrap();
        self
    }

    /// The move is well formed, but not legal now.
    #[track_caller]
    pub fn refuses(self, notation: &str) -> Self {
        let fault = self.0.legal_move(notation).expect_err(notation);
        assert!(fault.cause.contains("is not legal"), "{fault}");
        self
    }

    #[track_caller]
    pub fn won_by(self, seats: &[u8]) -> Self {
        assert_eq!(self.report(None).winners, Some(seats.iter().copied().map(Seat).collect()));
        assert_eq!(self.legal(), [""; 0]);
        self
    }

    #[track_caller]
    pub fn lost(self) -> Self {
        self.won_by(&[])
    }

    /// What the seat to act is told to do, and what a spectator reads meanwhile.
    #[track_caller]
    pub fn prompts(self, instruction: &str, meanwhile: &str) -> Self {
        assert_eq!(self.report(Some(self.to_act().0)).prompt.text.to_string(), instruction);
        assert_eq!(self.report(None).prompt.text.to_string(), meanwhile);
        self
    }

    /// How the latest move is narrated to a seat, or to a spectator.
    #[track_caller]
    pub fn tells(self, viewer: impl Into<Option<u8>>, story: &str) -> Self {
        let sentences: Vec<String> =
            self.report(viewer.into()).events.into_iter().map(|told| told.text.to_string()).collect();
        assert_eq!(sentences.join(" "), story);
        self
    }

    #[track_caller]
    pub fn labels(self, notation: &str, label: &str) -> Self {
        assert_eq!(self.choice(notation).label.to_string(), label);
        self
    }

    /// The move's forecast, which is neither idle nor a warning.
    #[track_caller]
    pub fn forecasts(self, notation: &str, gist: &str) -> Self {
        self.foresees(notation, (gist, false, None))
    }

    #[track_caller]
    pub fn forecasts_idle(self, notation: &str, gist: &str) -> Self {
        self.foresees(notation, (gist, true, None))
    }

    #[track_caller]
    pub fn warns(self, notation: &str, gist: &str, warning: &str) -> Self {
        self.foresees(notation, (gist, false, Some(warning)))
    }

    #[track_caller]
    fn foresees(self, notation: &str, expected: (&str, bool, Option<&str>)) -> Self {
        let forecast = self.choice(notation).forecast;
        let (gist, warning) = (forecast.gist.to_string(), forecast.warning.map(|words| words.to_string()));
        assert_eq!((&gist[..], forecast.idle, warning.as_deref()), expected);
        self
    }

    /// Why the seat to act cannot tap these spots.
    #[track_caller]
    pub fn explains(self, spots: &str, reason: &str) -> Self {
        let found = self.preview().obstacles.into_iter().find(|obstacle| obstacle.path.join(" ") == spots);
        assert_eq!(found.map(|obstacle| obstacle.reason.to_string()).as_deref(), Some(reason));
        self
    }

    /// The move that a page would make unasked, if any.
    #[track_caller]
    pub fn takes<'a>(self, notation: impl Into<Option<&'a str>>) -> Self {
        let taken = self.preview().choices.into_iter().find(|choice| choice.ready.is_some());
        assert_eq!(taken.map(|choice| choice.notation).as_deref(), notation.into());
        self
    }

    pub fn report(&self, viewer: Option<u8>) -> Report<G::Scene> {
        self.0.report(Voice { names: &self.0.names(), you: viewer.map(Seat) })
    }

    #[track_caller]
    pub fn choice(&self, notation: &str) -> Choice {
        self.preview().choices.into_iter().find(|choice| choice.notation == notation).expect("a choice of that move")
    }

    fn preview(&self) -> Preview<G::Scene> {
        look_ahead(self.0.rules(), self.0.state(), &[], Voice { names: &self.0.names(), you: Some(self.to_act()) })
    }

    #[track_caller]
    fn to_act(&self) -> Seat {
        self.0.to_act().expect("the game goes on")
    }

    fn legal(&self) -> Vec<String> {
        let rules = self.0.rules();
        let mut legal: Vec<String> = rules.legal_moves(self.0.state()).iter().map(|&mv| rules.write_move(mv)).collect();
        legal.sort_unstable();
        legal
    }
}

impl<G: TableRules + Playable> Table<G> {
    /// What the Hint button tells the seat to act.
    #[track_caller]
    pub fn hints(self, text: &str) -> Self {
        let (seat, names) = (self.to_act(), self.0.names());
        let moves = self.0.rules().bot_moves(self.0.state());
        let hint =
            Hint::new(Bot::Expert, InfoSet::of(&self.0, seat), &moves, Voice { names: &names, you: Some(seat) }, 0);
        assert_eq!(hint.text.to_string(), text);
        self
    }

    /// Why a review would say that one move beats another.
    #[track_caller]
    pub fn compares(self, better: &str, played: &str, reason: &str) -> Self {
        let [better, played] = [better, played].map(|notation| self.0.legal_move(notation).unwrap());
        let info = InfoSet::of(&self.0, self.to_act());
        let plan = info.search(Some(better), &[], Effort::Glance, &mut Random::seeded(0)).moves;
        let why = info.explain(&plan, Some(played), &[], Voice { names: &self.0.names(), you: None });
        assert_eq!(why.to_string(), reason);
        self
    }
}
