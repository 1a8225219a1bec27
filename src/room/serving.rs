//! Answering a call, and admitting a viewer.

use super::messages::{Call, Output, Reply, ViewerId};
use super::requests::{Acknowledgement, Desk, Outcome};
use super::{Asked, Awaited, Errand, Room};
use crate::api::{Issued, NextTable, Signal, TableRequest};
use crate::engine::Seat;
use crate::table::{Duty, Events, Refusal, Token, TokenHash, to_json};

impl Room {
    pub(super) fn serve(&mut self, Errand { asked, is_checked }: Errand) {
        let may_be_behind = self.conditions.is_shared && !is_checked;
        // A move that is stored has been checked by the store's key, and so need not wait for a read.
        let is_a_move = matches!(asked, Asked::Call(Call { request: TableRequest::Play(_), .. }, _));
        if let Asked::Call(Call { token: Some(token), .. }, _) = asked {
            self.note_call(token);
        }
        let Some(table) = self.table.as_deref_mut().filter(|_| is_a_move || !may_be_behind) else {
            return self.read_for(asked);
        };
        let (call, opened) = match asked {
            Asked::Call(call, opened) => (call, opened),
            Asked::Watch(id, hello) => {
                let first = table.moment(if hello.log { Events::All } else { Events::Latest });
                return self.audience.admit(id, &hello, first, self.now, &mut self.outputs);
            }
        };
        let presence = &self.audience.surroundings.presence;
        let desk = Desk { table, presence, secrets: &mut self.secrets, opened: opened.as_ref() };
        let reply = match desk.answer(&call) {
            Ok(Outcome::Change(entries, acknowledgement)) if !entries.is_empty() => {
                return self.store(entries, Some((call, acknowledgement)));
            }
            _ if may_be_behind => return self.read_for(Asked::Call(call, opened)),
            Ok(Outcome::Open(id, opening)) => {
                self.outputs.push_back(Output::Open(id.clone(), opening));
                return self.awaiting = Some(Awaited::Opening(call, id));
            }
            Ok(Outcome::Change(_, acknowledgement)) => {
                self.show_last_call();
                self.acknowledge(&call, acknowledgement)
            }
            Ok(Outcome::Signal(seat, signal)) => self.signal(seat, signal).map(|()| Reply::Nothing),
            Ok(Outcome::Reply(reply)) => Ok(reply),
            Err(refusal) => Err(refusal),
        };
        self.outputs.push_back(Output::Reply(call.ticket, reply));
    }

    pub(super) fn acknowledge(&mut self, call: &Call, acknowledgement: Acknowledgement) -> Result<Reply, Refusal> {
        let shown = self.shown().ok_or(Refusal::NoSuchTable)?.clone();
        let issued = |token: Token| {
            let seat = shown.seating().role(Some(token.hash()))?.seated()?;
            Ok(Reply::Text(to_json(&Issued { token, seat })))
        };
        match acknowledgement {
            Acknowledgement::Snapshot => {
                let bulletin = self.audience.bulletin().ok_or(Refusal::NoSuchTable)?;
                // A guest who has just left is answered as a spectator.
                let snapshot = |token| bulletin.snapshot(token, call.wording);
                snapshot(call.token).or_else(|_| snapshot(None)).map(Reply::Snapshot)
            }
            Acknowledgement::Joined(token) => {
                self.note_call(token.hash());
                issued(token)
            }
            Acknowledgement::Linked(token) => issued(token),
            Acknowledgement::Rematch => {
                let id = shown.seating().rematch.clone().ok_or(Refusal::NoSuchTable)?;
                Ok(Reply::Text(to_json(&NextTable { id })))
            }
        }
    }

    fn signal(&mut self, seat: Seat, signal: Signal) -> Result<(), Refusal> {
        let is_last_call = self.due.as_ref().is_some_and(|due| due.duty == Duty::GoAhead);
        let guards_secrets = self.conditions.shows_sizes && self.shown().is_some_and(|shown| shown.has_secrets());
        match signal {
            Signal::Hurry { keep_last_call: true } if is_last_call => {}
            Signal::Hurry { .. } => self.pacing.hurry(),
            Signal::Hold => self.pacing.hold(seat, self.now),
            Signal::Release => self.pacing.release(seat),
            Signal::Point { .. } if guards_secrets => {}
            Signal::Point { spot } => self.audience.point(seat, spot, &mut self.outputs)?,
            Signal::Emote { id } => self.audience.emote(seat, id, self.now, &mut self.outputs)?,
            Signal::Progress(progress) => self.audience.note_progress(&progress),
        }
        Ok(())
    }

    pub(super) fn hide(&mut self, id: ViewerId, is_hidden: bool) {
        for errand in &mut self.queue {
            if let Asked::Watch(queued, hello) = &mut errand.asked
                && *queued == id
            {
                hello.hidden = is_hidden;
            }
        }
        self.audience.hide(id, is_hidden);
    }

    pub(super) fn note_call(&mut self, token: TokenHash) {
        let Some(question) = self.shown().map(|shown| shown.asked_at()) else { return };
        self.audience.attendance.note_call(token, question, self.now);
        self.audience.review(self.now, &mut self.outputs);
    }
}
