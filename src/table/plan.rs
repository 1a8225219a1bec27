//! A request for a new table, and its validation.

use super::daily::Daily;
use super::gathering::given_edition;
use super::ids::{TableId, Token};
use super::log::Entry;
use super::seat_change::checked_name;
use super::seating::{MAX_PACE, Occupant, Player, Seating};
use super::table::Table;
use crate::bots::Bot;
use crate::engine::{Fault, Playthrough, Random, Record, Setup, TableRules, quoted, unknown, within};
use crate::games::{read_record, with_game};
use crate::learning::Learnable;
use rand::CryptoRng;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Strong wins about four deals of Wicked in five, so no date comes near this many.
const MOST_REDEALS: u32 = 40;

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct NewTable {
    /// May be left out with `record`.
    game: Option<String>,
    /// Needed, except with `daily` or `gathering`.
    seats: Option<Vec<NewSeat>>,
    #[cfg_attr(test, ts(optional, type = "Record<string, unknown>"))]
    options: Option<Value>,
    /// As JSON, or as the text of an edition file.
    #[cfg_attr(test, ts(optional, type = "unknown"))]
    edition: Option<Value>,
    /// A bot's pause in milliseconds, up to 600,000; 0 also removes every other wait. The default is 1000.
    #[cfg_attr(test, ts(optional, type = "number"))]
    pace: Option<i64>,
    /// `false` turns hints off.
    hints: Option<bool>,
    /// A record's text, from whose end play goes on.
    record: Option<String>,
    /// `true` for a game over days.
    slow: Option<bool>,
    /// `true` for a waiting room in which whoever comes plays. `seats` are those who are there already, if any.
    gathering: Option<bool>,
    /// A date, such as `2026-12-27`, for that day's deal. It brings its own seats and rules.
    daily: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
#[serde(deny_unknown_fields)]
struct NewSeat {
    /// May be left out for an `invited` seat, or with `record`.
    character: Option<String>,
    /// `here`, `invited` or a bot's name.
    player: String,
    name: Option<String>,
    /// `false` turns hints off for this seat.
    hints: Option<bool>,
}

/// A new table, as its creator is told of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Created {
    pub id: TableId,
    /// By seat; only a `here` seat has one.
    pub tokens: Vec<Option<Token>>,
    /// The first of `tokens`, or else a token with no seat.
    pub host: Token,
}

impl NewTable {
    /// Whether opening it takes a whole game of `strong`'s, for the par.
    pub fn is_daily(&self) -> bool {
        self.daily.is_some()
    }

    /// A day's deal as its table would have it, with its par.
    pub fn daily(game: String, date: String) -> Result<Option<Daily>, Fault> {
        let plan = NewTable { game: Some(game), daily: Some(date), ..NewTable::default() };
        let (_, opening) = plan.open(&mut rand::rng())?;
        Ok(if let Entry::Opening { seating, .. } = opening { seating.daily } else { None })
    }

    /// Validates the plan and deals. The entry is the first of the new table's log.
    pub fn open(self, rng: &mut impl CryptoRng) -> Result<(Created, Entry), Fault> {
        let record = self.record.as_deref().map(read_record).transpose().map_err(in_record)?;
        let game = match (&self.game, &record) {
            (Some(game), Some(record)) if *game != record.header.setup.game => return Err(conflict("game")),
            (_, Some(record)) => record.header.setup.game.clone(),
            (Some(game), None) => game.clone(),
            (None, None) => return Err(Fault::new("the key `game` is missing")),
        };
        with_game!(&game, G => self.open_for::<G>(record.as_ref(), rng))?
    }

    fn open_for<G: Learnable>(
        mut self,
        record: Option<&Record>,
        rng: &mut impl CryptoRng,
    ) -> Result<(Created, Entry), Fault> {
        let pace = self.pace.map(|pace| within("pace", pace, 0..=MAX_PACE)).transpose()?;
        let daily = self.daily.as_deref().map(Daily::of).transpose()?;
        let gathering = self.gathering == Some(true);
        let game = match (&daily, record) {
            (Some(_), _) | (_, Some(_)) if gathering => {
                return Err(Fault::at("gathering", "a daily deal or a record has its seats counted; leave this out"));
            }
            _ if gathering => self.gather::<G>()?,
            (Some(daily), _) => self.deal_daily::<G>(daily)?,
            _ if self.seats.is_none() => return Err(Fault::new("the key `seats` is missing")),
            (None, Some(record)) => self.resume::<G>(record)?,
            (None, None) => self.deal::<G>(&mut Random::seeded(rng.next_u64()))?,
        };
        let occupants =
            self.seats().iter().zip(&game.setup().characters).enumerate().map(|(seat, (plan, character))| {
                plan.occupant(character, rng).map_err(|fault| fault.under(&format!("seats[{seat}]")))
            });
        let (seats, tokens): (Vec<Occupant>, Vec<Option<Token>>) = occupants.collect::<Result<_, _>>()?;
        let host = tokens.iter().flatten().next().cloned().unwrap_or_else(|| Token::new(rng));
        let usual = Seating { from_record: record.is_some(), ..Seating::new(&game, seats, host.hash())? };
        let (game, daily) = match daily {
            Some(daily) => winnable(daily, &usual).map(|(game, daily)| (game, Some(daily)))?,
            None => (game, None),
        };
        let seating = Box::new(Seating {
            pace: pace.unwrap_or(usual.pace),
            waiting: usual.waiting || gathering,
            gathering,
            hints: self.hints.unwrap_or(usual.hints),
            slow: self.slow.unwrap_or(usual.slow),
            daily,
            ..usual
        });
        Ok((
            Created { id: TableId::new(rng), tokens, host },
            Entry::Opening { seating, record: game.record().to_string() },
        ))
    }

    fn seats(&self) -> &[NewSeat] {
        self.seats.as_deref().unwrap_or_default()
    }

    /// The day's first deal, with a person in the first seat.
    fn deal_daily<G: TableRules>(&mut self, daily: &Daily) -> Result<Playthrough<G>, Fault> {
        let given = [self.seats.is_some(), self.options.is_some(), self.edition.is_some(), self.record.is_some()];
        if let Some((key, _)) = ["seats", "options", "edition", "record"].into_iter().zip(given).find(|it| it.1) {
            return Err(Fault::at(key, "a daily deal brings its own seats and rules; leave this out"));
        }
        let game = daily.deal::<G>()?;
        let seat = |seat| NewSeat::of(if seat == 0 { "here" } else { Bot::Casual.name() });
        self.seats = Some((0..game.setup().characters.len()).map(seat).collect());
        Ok(game)
    }

    /// Invites as many more as the edition has room for. The deal is one that nobody will see.
    fn gather<G: TableRules>(&mut self) -> Result<Playthrough<G>, Fault> {
        let setup = Setup { edition: self.edition::<G>()?, ..Setup::new::<G>(&[]) };
        let (_, most) = G::catalog(&setup.edition::<G>()?)?.players;
        let seats = self.seats.get_or_insert_default();
        seats.extend((seats.len()..most).map(|_| NewSeat::of("invited")));
        self.deal(&mut Random::seeded(0))
    }

    fn edition<G: TableRules>(&self) -> Result<Option<Value>, Fault> {
        given_edition::<G>(self.edition.as_ref())
    }

    fn deal<G: TableRules>(&self, luck: &mut Random) -> Result<Playthrough<G>, Fault> {
        let mut setup = Setup { options: self.options.clone(), edition: self.edition::<G>()?, ..Setup::new::<G>(&[]) };
        let edition = setup.edition::<G>()?;
        let named = |id: &str| self.seats().iter().any(|plan| plan.character.as_deref() == Some(id));
        let mut spare = G::characters(&edition).into_iter().filter(|id| !named(id));
        for (seat, plan) in self.seats().iter().enumerate() {
            // A guest picks in the waiting room, so any character will do until then.
            let character = plan.character.as_deref().or_else(|| spare.next().filter(|_| plan.player == "invited"));
            let missing = || Fault::at(format!("seats[{seat}]"), "the key `character` is missing");
            setup.characters.push(character.ok_or_else(missing)?.into());
        }
        Playthrough::begin(&setup, luck).map_err(|fault| match fault.path.strip_prefix("characters") {
            Some("") => Fault::at("seats", fault.cause),
            Some(seat) => Fault::at(format!("seats{seat}.character"), fault.cause),
            None => fault,
        })
    }

    /// The record's game, unless the plan asks for other rules than the record's.
    fn resume<G: TableRules>(&self, record: &Record) -> Result<Playthrough<G>, Fault> {
        let game = Playthrough::<G>::replay(record).map_err(in_record)?;
        let setup = game.setup();
        if self.seats().len() != setup.characters.len() {
            let cause = format!("the record has {} players, not {}", setup.characters.len(), self.seats().len());
            return Err(Fault::at("seats", cause));
        }
        for (seat, (plan, recorded)) in self.seats().iter().zip(&setup.characters).enumerate() {
            if plan.character.as_ref().is_some_and(|character| character != recorded) {
                return Err(Fault::at(
                    format!("seats[{seat}].character"),
                    format!("the record has {} here", quoted(recorded)),
                ));
            }
        }
        let differs = |asked: Setup| asked.rules::<G>().map(|rules| rules != *game.rules());
        if let Some(options) = &self.options
            && differs(setup.clone().with_options(options))?
        {
            return Err(conflict("options"));
        }
        match self.edition::<G>()? {
            Some(edition) if differs(Setup { edition: Some(edition.clone()), ..setup.clone() })? => {
                Err(conflict("edition"))
            }
            _ => Ok(game),
        }
    }
}

impl NewSeat {
    fn of(player: &str) -> Self {
        NewSeat { character: None, player: player.into(), name: None, hints: None }
    }

    fn occupant(&self, character: &str, rng: &mut impl CryptoRng) -> Result<(Occupant, Option<Token>), Fault> {
        let token = (self.player == "here").then(|| Token::new(rng));
        let player = match &token {
            Some(token) => Player::Person { token: token.hash(), stand_in: None },
            None if self.player == "invited" => Player::Open,
            None => {
                let players = || ["here", "invited"].into_iter().chain(Bot::ALL.iter().map(|bot| bot.name()));
                let bot: Bot =
                    self.player.parse().map_err(|_| Fault::at("player", unknown("player", &self.player, players())))?;
                Player::Bot(bot.name().into())
            }
        };
        let name = checked_name(self.name.as_deref())?;
        let unaided = self.hints == Some(false);
        Ok((Occupant { name, unaided, ..Occupant::new(character, player) }, token))
    }
}

/// The day's first deal in which `strong` scores, which in Wicked is to win, with that score as its par.
fn winnable<G: Learnable>(first: Daily, seating: &Seating) -> Result<(Playthrough<G>, Daily), Fault> {
    for redeals in 0..=MOST_REDEALS {
        let daily = Daily { redeals, ..first.clone() };
        let game = daily.deal::<G>()?;
        let table = Table::new(game.clone(), Seating { daily: Some(daily.clone()), ..seating.clone() });
        let par = table.par().map_err(|refusal| Fault::at("daily", refusal.to_string()))?;
        if par > 0 {
            return Ok((game, Daily { par, ..daily }));
        }
    }
    Err(Fault::at("daily", "no deal that can be won was found for this date"))
}

fn in_record(fault: Fault) -> Fault {
    Fault::at("record", fault.to_string())
}

fn conflict(key: &str) -> Fault {
    Fault::at(key, "this conflicts with the record, whose header decides the rules; leave it out")
}
