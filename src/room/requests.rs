//! What each request asks of a table.

use super::messages::{Call, Reply};
use super::seats;
use crate::api::{Access, Guest, Job, Signal, TableRequest, Work};
use crate::engine::{Random, Seat, msg};
use crate::table::{
    AnyTable, Change, Entry, LastCall, LastCallStep, Presence, Refusal, Rematch, Role, SeatChange, SettingChange,
    TableChange, TableId, Token, to_json,
};
use rand::Rng;
use rand::rngs::StdRng;

/// What is left for the room to do.
pub(super) enum Outcome {
    Reply(Reply),
    /// Store the entries, if there are any, and then answer.
    Change(Vec<Entry>, Acknowledgement),
    Signal(Seat, Signal),
    /// Store this new table, and then ask again.
    Open(TableId, Change),
}

pub(super) enum Acknowledgement {
    /// The caller's snapshot.
    Snapshot,
    Joined(Token),
    Linked(Token),
    Rematch,
}

/// What a request is answered from.
pub(super) struct Desk<'a> {
    pub table: &'a mut dyn AnyTable,
    pub presence: &'a [Presence],
    pub secrets: &'a mut StdRng,
    /// The new table that has been stored for this request, if it asks for a rematch.
    pub opened: Option<&'a TableId>,
}

/// Luck for one use, so that no card that is seen foretells a later one.
pub(super) fn fresh_luck(secrets: &mut StdRng) -> Random {
    Random::seeded(secrets.next_u64())
}

impl Desk<'_> {
    pub fn answer(mut self, &Call { ref token, ref request, wording, .. }: &Call) -> Result<Outcome, Refusal> {
        let access = request.access();
        let seating = self.table.seating();
        let caller = seating.role(token.filter(|_| access != Access::Anyone))?;
        access.check(caller)?;
        // From here on, to be the host is to have the controls. Only a link takes more, and has been checked.
        let caller = Role { host: seating.has_controls(caller, self.presence), ..caller };
        let text = |text| Ok(Outcome::Reply(Reply::Text(text)));
        let changed = |entries| Ok(Outcome::Change(entries, Acknowledgement::Snapshot));
        match request {
            TableRequest::Snapshot => changed(Vec::new()),
            TableRequest::Catalog => text(self.table.catalog(wording)?),
            TableRequest::Record => text(self.table.record()?),
            TableRequest::Preview(draft) => text(self.table.preview(caller.seated()?, draft, wording)?),
            TableRequest::Observe(asked) => text(to_json(&self.table.observe(caller.seated()?, asked)?)),
            TableRequest::Hint(draft) => {
                let search = self.table.hint(caller.seated()?, draft)?;
                Ok(Outcome::Reply(Reply::Later(Job::new(Work::Coaching, move || wording.json(&search())))))
            }
            TableRequest::Signal(signal) => Ok(Outcome::Signal(caller.seated()?, signal.clone())),
            TableRequest::Play(sent) => {
                changed(self.table.play(caller.seated()?, sent, &mut fresh_luck(self.secrets))?)
            }
            TableRequest::Undo(sent) => changed(self.table.undo(caller.seated()?, sent.version)?),
            TableRequest::Pace(sent) => changed(self.set(SettingChange::pace(seating, sent.pace)?)?),
            TableRequest::Standing(sent) => changed(self.set(SettingChange::standing(
                seating,
                caller.seated()?,
                &sent.standing,
                &sent.declines,
            )?)?),
            TableRequest::GoAhead => changed(self.go_ahead(caller.seated()?)?),
            TableRequest::Join(guest) => self.take(None, guest),
            TableRequest::Take(seat, guest) => self.take(Some(*seat), guest),
            TableRequest::Amend(seat, identity) => {
                changed(self.reseat(seats::amend(seating, caller, *seat, identity)?)?)
            }
            TableRequest::Vacate(seat) => changed(self.reseat(seats::vacate(seating, caller, *seat)?)?),
            TableRequest::SeatBot(seat, bot) => {
                changed(self.reseat(seats::seat_bot(seating, self.presence, caller, *seat, bot)?)?)
            }
            TableRequest::Reclaim(seat) => changed(self.reseat(seats::reclaim(seating, caller, *seat)?)?),
            TableRequest::Link(seat) => self.link(caller, *seat),
            TableRequest::Rules(rules) => {
                Access::Host.check(caller)?;
                changed(self.set(Some(SettingChange::Rules(rules.clone())))?)
            }
            TableRequest::Start(start) => changed(self.reseat(seats::start(seating, caller, start)?)?),
            TableRequest::Rematch(asked) => self.rematch(asked),
        }
    }

    fn change(&mut self, changes: impl Iterator<Item = TableChange>) -> Result<Vec<Entry>, Refusal> {
        self.table.change(changes.collect(), &mut fresh_luck(self.secrets))
    }

    fn reseat(&mut self, changes: impl IntoIterator<Item = SeatChange>) -> Result<Vec<Entry>, Refusal> {
        self.change(changes.into_iter().map(TableChange::Seats))
    }

    fn set(&mut self, change: Option<SettingChange>) -> Result<Vec<Entry>, Refusal> {
        self.change(change.into_iter().map(TableChange::Setting))
    }

    fn go_ahead(&mut self, seat: Seat) -> Result<Vec<Entry>, Refusal> {
        let seating = self.table.seating();
        match seating.last_call {
            LastCall::Open { awaited: Some(awaited), .. } if awaited != seat => {
                Err(Refusal::NotNow(msg!(refused_waiting_for, name = seating.name(awaited)?)))
            }
            LastCall::Open { .. } => self.change([TableChange::LastCall(LastCallStep::GoAhead)].into_iter()),
            LastCall::NotGiven | LastCall::Answered => Ok(Vec::new()),
        }
    }

    fn take(mut self, seat: Option<Seat>, guest: &Guest) -> Result<Outcome, Refusal> {
        let token = guest.token.clone().unwrap_or_else(|| Token::new(self.secrets));
        let change = seats::take(self.table.seating(), seat, guest, &token)?;
        Ok(Outcome::Change(self.reseat(change)?, Acknowledgement::Joined(token)))
    }

    fn link(mut self, caller: Role, seat: Seat) -> Result<Outcome, Refusal> {
        let token = Token::new(self.secrets);
        let change = seats::link(self.table.seating(), self.presence, caller, seat, token.hash())?;
        Ok(Outcome::Change(self.reseat(change)?, Acknowledgement::Linked(token)))
    }

    /// The first to ask settles the game and its options. The new table is stored first, so that the old one never names a table
    /// that is missing.
    fn rematch(mut self, asked: &Rematch) -> Result<Outcome, Refusal> {
        let entries = match (&self.table.seating().rematch, self.opened) {
            (Some(_), _) => Vec::new(),
            (None, Some(id)) => self.reseat([SeatChange::Rematch { id: id.clone() }])?,
            (None, None) => {
                let opening = self.table.rematch(asked, &mut fresh_luck(self.secrets))?;
                return Ok(Outcome::Open(TableId::new(self.secrets), Change::opening(opening)));
            }
        };
        Ok(Outcome::Change(entries, Acknowledgement::Rematch))
    }
}
