//! Who may ask for which seat change: taking seats, starting, bots standing in, new links and the rematch.

use super::plan::checked_name;
use super::seating::SeatChange;
use super::{Change, Live, Refusal, TableId, Token, TokenHash};
use crate::bots::Bot;
use crate::engine::Seat;
use serde_json::Value;
use std::sync::Arc;

impl Live {
    /// Anyone with the table's link may take an open seat.
    pub async fn take_seat(
        self: &Arc<Self>,
        seat: Seat,
        name: Option<&str>,
        character: Option<String>,
    ) -> Result<Token, Refusal> {
        let (name, secret) = (checked_name(name)?, Token::new());
        let token = secret.hash();
        self.write(move |ledger, _| match ledger.seating().seat_of(token) {
            // The first try was stored after all.
            Ok(_) => Ok(Vec::new()),
            Err(_) => {
                ledger.reseat(vec![SeatChange::Take { seat, token, name: name.clone(), character: character.clone() }])
            }
        })
        .await?;
        self.note_request(token);
        Ok(secret)
    }

    /// A player or the host gives a bot an open seat, or the seat of someone who has been gone a while.
    pub async fn seat_bot(self: &Arc<Self>, by: TokenHash, seat: Seat, bot: Bot) -> Result<Arc<Change>, Refusal> {
        self.write(move |ledger, live| {
            let seating = ledger.seating();
            seating.role(Some(by))?;
            let occupant = seating.occupant(seat)?;
            if occupant.token().is_some() && occupant.bot().is_none() && !live.presence(seat)?.replaceable {
                let name = seating.name(occupant);
                return Err(Refusal::not_now(format!("A bot can stand in once {name} has been gone for a minute.")));
            }
            ledger.reseat(vec![SeatChange::Bot { seat, bot: bot.name().into() }])
        })
        .await
    }

    /// A seat's own token takes it back from a bot. With no bot there, nothing needs doing.
    pub async fn reclaim(self: &Arc<Self>, by: TokenHash, seat: Seat) -> Result<Arc<Change>, Refusal> {
        self.write(move |ledger, _| {
            if ledger.seating().occupant(seat)?.token() != Some(by) {
                return Err(Refusal::WrongToken);
            }
            match ledger.seating().is_stood_in_for(seat) {
                true => ledger.reseat(vec![SeatChange::Reclaim { seat }]),
                false => Ok(Vec::new()),
            }
        })
        .await
    }

    /// The host replaces the token of someone who is not connected.
    pub async fn new_link(self: &Arc<Self>, by: TokenHash, seat: Seat) -> Result<Token, Refusal> {
        let secret = Token::new();
        let token = secret.hash();
        self.write(move |ledger, live| {
            let seating = ledger.seating();
            if !seating.role(Some(by))?.host {
                return Err(Refusal::NotHost);
            }
            let occupant = seating.occupant(seat)?;
            match occupant.token() {
                Some(held) if held == token => Ok(Vec::new()),
                Some(held) if held == by || live.presence(seat)?.connected => {
                    Err(Refusal::not_now(format!("{} is connected, and needs no new link.", seating.name(occupant))))
                }
                _ => ledger.reseat(vec![SeatChange::Link { seat, token }]),
            }
        })
        .await?;
        Ok(secret)
    }

    /// A player or the host ends the waiting room. Seats that are still open go to `fill`.
    pub async fn start(
        self: &Arc<Self>,
        by: TokenHash,
        first: Seat,
        fill: Option<Bot>,
    ) -> Result<Arc<Change>, Refusal> {
        self.write(move |ledger, _| {
            let seating = ledger.seating();
            seating.role(Some(by))?;
            let open = seating.all().filter(|seat| seating.seats[seat.index()].is_open());
            let filled = open.filter_map(|seat| Some(SeatChange::Bot { seat, bot: fill?.name().into() }));
            let changes = filled.chain([SeatChange::Start { first, deal: None }]).collect();
            ledger.reseat(changes)
        })
        .await
    }

    /// The table at which the same people play again. The first to ask settles its options.
    pub async fn rematch(self: &Arc<Self>, by: TokenHash, options: Option<Value>) -> Result<TableId, Refusal> {
        let agreed = |change: &Change| change.moment.seating().rematch.clone();
        let now = self.now().await?;
        now.role(Some(by))?;
        if let Some(id) = agreed(&now) {
            return Ok(id);
        }
        // The new table is stored first, so that the old one never names a table that is missing.
        let opening = self.read(|ledger| ledger.rematch(options.as_ref())).await?;
        let laid = self.services.store.create(&opening).await?;
        let id = laid.clone();
        let change = self.write(move |ledger, _| match ledger.seating().rematch {
            Some(_) => Ok(Vec::new()),
            None => ledger.reseat(vec![SeatChange::Rematch { id: id.clone() }]),
        });
        match agreed(&*change.await?) {
            Some(id) if id != laid => {
                // Nobody has heard of the loser of the race, so it does no harm if it cannot be removed.
                let _ = self.services.store.remove(&laid).await;
                Ok(id)
            }
            _ => Ok(laid),
        }
    }
}
