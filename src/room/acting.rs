//! Doing what is due: a bot's move, an answer that is given for a person, or a step of a last call.

use super::Room;
use super::messages::{Done, Finished, Output};
use super::pacing::may_do;
use super::requests::fresh_luck;
use crate::engine::Kept;
use crate::engine::Seat;
use crate::table::{BotMove, Due, Duty, Entry, Events, LastCall, LastCallStep, Refusal, TableChange, TokenHash};
use std::time::Duration;

impl Room {
    /// The token of the seat's person, if they could have answered the question on the table.
    fn person_there(&self, seat: Seat) -> Option<TokenHash> {
        let shown = self.shown()?;
        let token = shown.seating().occupant(seat).ok()?.token()?;
        self.audience.attendance.is_there(token, shown.asked_at()).then_some(token)
    }

    pub(super) fn is_the_tables_to_do(&self, due: &Due) -> bool {
        let is_resting = self.conditions.rests_unwatched && self.audience.is_empty();
        let is_there = self.person_there(due.seat).is_some();
        !is_resting && self.shown().is_some_and(|shown| may_do(due, shown.seating(), is_there))
    }

    /// Sets a bot thinking, and once the pause is over does what is due. It says whether the table changed.
    pub(super) fn do_what_is_due(&mut self) -> bool {
        let (Some(ends), Some(due)) = (self.pause_ends(), self.due.clone()) else { return false };
        let Some(table) = self.table.as_deref() else { return false };
        let is_pausing = self.now < ends;
        let points = &self.audience.surroundings.points;
        if let Duty::BotMove(bot) = due.duty
            && self.thinking.is_needed(table, points, is_pausing)
        {
            let luck = fresh_luck(&mut self.secrets);
            let job = self.thinking.begin(table, (due.seat, bot), points, luck, |it| Done(Finished::Thought(it)));
            self.outputs.push_back(Output::Work(job));
        }
        let Some(made) = (!is_pausing).then(|| self.make(&due)).flatten() else { return false };
        match made {
            Ok(entries) if entries.is_empty() => self.show_last_call(),
            Ok(entries) => self.store(entries, None),
            Err(refusal) => self.fail(refusal),
        }
        true
    }

    /// None while a bot is still thinking.
    fn make(&mut self, due: &Due) -> Option<Result<Vec<Entry>, Refusal>> {
        // An answer that is given for a seat is a sign of life, as its own would have been.
        if let Some(token) = self.person_there(due.seat).filter(|_| matches!(due.duty, Duty::OnlyAnswer(_))) {
            self.note_call(token);
        }
        let table = self.table.as_deref_mut()?;
        let mut luck = || fresh_luck(&mut self.secrets);
        let step = match &due.duty {
            Duty::OnlyAnswer(answer) | Duty::StandingAnswer(answer) => {
                return Some(table.play_due(due, answer, None, &mut luck()));
            }
            Duty::GoAhead => LastCallStep::GoAhead,
            Duty::BotMove(_) => {
                let BotMove { notation, says, last_call, .. } = self.thinking.chosen(table)?.clone();
                let seating = table.seating();
                let can_wait = seating.last_call == LastCall::NotGiven && (seating.slow || seating.pace > 0);
                let Some(notice) = last_call.filter(|_| can_wait) else {
                    return Some(table.play_due(due, &notation, says, &mut luck()));
                };
                LastCallStep::Give {
                    seat: seating.next_person(due.seat).filter(|_| seating.slow),
                    notice: Kept(notice),
                }
            }
        };
        Some(table.change(vec![TableChange::LastCall(step)], &mut luck()))
    }

    /// Shows a step of the last call that was not stored, if there has been one.
    pub(super) fn show_last_call(&mut self) {
        let (Some(table), Some(shown)) = (&self.table, self.shown()) else { return };
        if table.seating().last_call != shown.seating().last_call {
            self.advance(Events::Latest, Duration::ZERO);
        }
    }
}
