//! Every route, named once. The server, the site's worker, the passphrase, the limits and `docs/openapi.json` read this.

use super::bodies::{ChosenAddress, ChosenBot, Guest, Identity, Pace, Signal, StandingAnswers, Start, Undo};
use super::editions::{EditionDraft, EditionLink, EditionRows};
use super::lab::Experiment;
use super::records::{FinishedGame, Stretch};
#[cfg(test)]
use super::route::BodySchema;
use super::route::{Access, Answer, Cost, Route, Target};
use crate::engine::Seat;
use crate::puzzles::Attempt;
use crate::table::{Draft, NewTable, Observing, Refusal, Rematch, Rules, Submission};

/// Makes [`ROUTES`], and [`Request`] with an enum for each group. A route is written as
/// `Variant(how a part is read: its type) = "name", METHOD "path", who may use it, what it costs => its answer;`
macro_rules! routes {
    ($(#[doc = $about:literal] $group:ident($Group:ident) {$(
        #[doc = $summary:literal]
        $variant:ident $(($($how:ident: $Part:ty),*))? = $name:literal,
        $method:ident $path:literal, $access:ident, $cost:ident => $answer:ident;
    )*})*) => {
        pub enum Request {
            $(#[doc = $about] $group($Group),)*
        }

        $(
            #[doc = $about]
            pub enum $Group {
                $(#[doc = $summary] $variant $(($($Part),*))?,)*
            }

            impl $Group {
                pub fn access(&self) -> Access {
                    match self {
                        $(Self::$variant { .. } => Access::$access,)*
                    }
                }
            }
        )*

        pub static ROUTES: &[Route<Request>] = &[$($(Route {
            name: $name,
            summary: $summary,
            method: stringify!($method),
            path: $path,
            access: Access::$access,
            cost: Cost::$cost,
            answer: Answer::$answer,
            read: |_sent| Ok(Request::$group($Group::$variant $(($(_sent.$how()?),*))?)),
            #[cfg(test)]
            body: || None $($(.or(routes!(@body $how $Part)))*)?,
        },)*)*];
    };
    (@body json $Part:ty) => {
        Some(BodySchema::Json(|all| [<$Part as schemars::JsonSchema>::json_schema(all), all.subschema_for::<$Part>()]))
    };
    (@body file $Part:ty) => { Some(BodySchema::File) };
    (@body $in_path:ident $Part:ty) => { None };
}

routes! {
    /// What a table's room answers.
    Table(TableRequest) {
        /// Makes a move, and answers once it is stored. The same request sent again happens once.
        Play(json: Submission) = "tables_play",
        POST "/api/tables/{id}/moves", Seat, Light => Snapshot;
        /// The table, as the caller may know it.
        Snapshot = "tables_snapshot",
        GET "/api/tables/{id}", Viewer, Light => Snapshot;
        /// Takes back the seat's latest move.
        Undo(json: Undo) = "tables_undo",
        POST "/api/tables/{id}/undo", Seat, Light => Snapshot;
        /// The seat's choices after the moves of a draft. It changes nothing.
        Preview(json: Draft) = "tables_preview",
        POST "/api/tables/{id}/preview", Seat, Light => Choices;
        /// The question that is put to the seat, in the numbers that agents are trained on. It changes nothing.
        Observe(json: Observing) = "tables_observe",
        POST "/api/tables/{id}/observation", Seat, Light => Observation;
        /// The expert's move after the moves of a draft, and why.
        Hint(json: Draft) = "coach_hint",
        POST "/api/tables/{id}/hint", Seat, Heavy => Hint;
        /// Hurries or holds the bots, points at a spot, or sends an emote.
        Signal(json: Signal) = "tables_signal",
        POST "/api/tables/{id}/signals", Seat, Light => Nothing;
        /// Changes how long the bots pause.
        Pace(json: Pace) = "tables_pace",
        POST "/api/tables/{id}/pace", Member, Light => Snapshot;
        /// Replaces the seat's standing answers, which no other seat is told.
        Standing(json: StandingAnswers) = "tables_standing",
        POST "/api/tables/{id}/standing", Seat, Light => Snapshot;
        /// Answers a last call by letting the bot move.
        GoAhead = "tables_go_ahead",
        POST "/api/tables/{id}/go-ahead", Seat, Light => Snapshot;
        /// Takes any open seat: the one that has the character, if there is one.
        Join(json: Guest) = "seats_join",
        POST "/api/tables/{id}/seats", Anyone, Light => Issued;
        /// Takes an open seat.
        Take(seat: Seat, json: Guest) = "seats_take",
        POST "/api/tables/{id}/seats/{n}", Anyone, Light => Issued;
        /// In the waiting room, changes the name or character of the caller's seat, or for the host of any.
        Amend(seat: Seat, json: Identity) = "seats_amend",
        PATCH "/api/tables/{id}/seats/{n}", Member, Light => Snapshot;
        /// In the waiting room, opens the caller's seat again, or for the host any, and cancels its token.
        Vacate(seat: Seat) = "seats_vacate",
        DELETE "/api/tables/{id}/seats/{n}", Member, Light => Snapshot;
        /// Gives a bot a seat that is open, the caller's own, or `replaceable`.
        SeatBot(seat: Seat, json: ChosenBot) = "seats_bot",
        POST "/api/tables/{id}/seats/{n}/bot", Member, Light => Snapshot;
        /// Takes the caller's seat back from a bot.
        Reclaim(seat: Seat) = "seats_reclaim",
        POST "/api/tables/{id}/seats/{n}/reclaim", Member, Light => Snapshot;
        /// Gives the host a new token for someone who is not connected, and cancels the old one.
        Link(seat: Seat) = "seats_link",
        POST "/api/tables/{id}/seats/{n}/link", Host, Light => Issued;
        /// In a gathering, for whoever has the host's controls, changes the edition, the options or the hints.
        Rules(json: Rules) = "tables_rules",
        POST "/api/tables/{id}/rules", Member, Heavy => Snapshot;
        /// Ends the waiting room, and deals. In a gathering that takes the host's controls.
        Start(json: Start) = "seats_start",
        POST "/api/tables/{id}/start", Member, Light => Snapshot;
        /// After the game, a new table with the same seats and tokens, for this game or another.
        Rematch(json: Rematch) = "seats_rematch",
        POST "/api/tables/{id}/rematch", Member, Heavy => NextTable;
        /// The cards, characters and manual of the table's edition.
        Catalog = "tables_catalog",
        GET "/api/tables/{id}/catalog", Viewer, Light => Catalog;
        /// The game's record, unless it would give away a card.
        Record = "tables_record",
        GET "/api/tables/{id}/record", Viewer, Light => Record;
    }
    /// What needs no table, and stores nothing.
    Plain(PlainRequest) {
        /// The cards, characters and manual of the built-in edition.
        Catalog(game: String) = "games_catalog",
        GET "/api/games/{game}", Anyone, Light => Catalog;
        /// The built-in edition.
        Edition(game: String) = "editions_built_in",
        GET "/api/games/{game}/edition", Anyone, Light => Checked;
        /// A day's deal, for its par. No table is laid.
        Daily(game: String, date: String) = "games_daily",
        GET "/api/games/{game}/daily/{date}", Admitted, Heavy => Daily;
        /// The game's puzzles, easiest first.
        Puzzles(game: String) = "puzzles_list",
        GET "/api/games/{game}/puzzles", Anyone, Light => PuzzlePath;
        /// A puzzle after some moves, and if asked the way from there to its goal.
        Puzzle(game: String, json: Attempt) = "puzzles_play",
        POST "/api/games/{game}/puzzles", Anyone, Light => PuzzleFrame;
        /// Reads an edition file, and refuses one with any fault.
        ReadEdition(file: Vec<u8>) = "editions_read",
        POST "/api/editions/read", Admitted, Heavy => Checked;
        /// Lists the faults of an edition that has the right keys and types.
        CheckEdition(json: EditionDraft) = "editions_check",
        POST "/api/editions/check", Admitted, Light => Checked;
        /// The edition in a link. One that is damaged, or has any fault, is refused.
        UnpackEdition(json: EditionLink) = "editions_unpack",
        POST "/api/editions/unpack", AdmittedOrSeated, Heavy => Checked;
        /// What a spreadsheet's rows would make of an edition.
        ImportSheet(json: EditionRows) = "editions_import",
        POST "/api/editions/import", Admitted, Heavy => Sheet;
        /// Reads a record file, however it was saved.
        ReadRecord(file: Vec<u8>) = "games_read_record",
        POST "/api/records/read", Admitted, Heavy => ReadRecord;
        /// Up to 400 frames of a record.
        Replay(json: Stretch) = "games_replay",
        POST "/api/replays", AdmittedOrSeated, Heavy => Replay;
        /// The coach's review of a finished game of up to 2,000 moves.
        Review(json: FinishedGame) = "coach_review",
        POST "/api/reviews", AdmittedOrSeated, Heavy => Review;
    }
    /// What needs the host's own store, threads or network.
    Host(HostRequest) {
        /// Sets up a table, and deals unless a seat is `invited` or it is a gathering.
        Create(json: Box<NewTable>) = "tables_create",
        POST "/api/tables", Admitted, Heavy => Created;
        /// A WebSocket: after the caller's `Hello`, a snapshot at once and one after each change.
        Live = "socket_live",
        GET "/api/tables/{id}/live", Viewer, Light => Socket;
        /// Plays many games between bots: a line of progress now and then, and last a report or an error.
        Lab(json: Box<Experiment>) = "lab_run",
        POST "/api/lab", Admitted, Lab => LabNews;
        /// How other devices reach this server.
        Lan = "lan_look",
        GET "/api/lan", Anyone, Light => LanStatus;
        /// Listens on every interface. Only the server's own page, on its own computer, may ask.
        OpenLan(json: ChosenAddress) = "lan_open",
        POST "/api/lan", OwnPage, Light => LanStatus;
        /// Answers while the database can be written to.
        Health = "health_health",
        GET "/api/health", Anyone, Light => Health;
        /// Metrics for Prometheus, unless the request came through a proxy.
        Metrics = "health_metrics",
        GET "/metrics", Direct, Light => Metrics;
    }
}

/// The methods that have a route at this path.
pub fn methods(path: &str) -> impl Iterator<Item = &'static str> {
    ROUTES.iter().filter_map(|route| Target::of(route, path)).map(|target| target.route.method)
}

/// The route of a method and a path.
pub fn find<'a>(method: &str, path: &'a str) -> Result<Target<'a, Request>, Refusal> {
    let mut refusal = None;
    for target in ROUTES.iter().filter_map(|route| Target::of(route, path)) {
        if target.route.method == method {
            return Ok(target);
        }
        refusal = Some(Refusal::WrongMethod);
    }
    Err(refusal.unwrap_or_else(|| Refusal::NotFound("There is no such route.".into())))
}
