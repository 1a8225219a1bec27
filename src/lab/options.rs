//! The options in force under a plan, whether it sets them or not.

use super::Plan;
use super::games::Measured;
use crate::engine::{Fault, Setup};
use crate::games::with_game;
use indexmap::IndexMap;
use serde_json::Value;

/// By key, as `--option` takes them. One that is not set, and follows the number of players, is null.
pub(super) fn in_force(plan: &Plan) -> Result<IndexMap<String, Value>, Fault> {
    with_game!(&plan.setup.game, G => of::<G>(plan))?
}

fn of<G: Measured>(plan: &Plan) -> Result<IndexMap<String, Value>, Fault> {
    let edition = plan.setup.edition::<G>()?;
    let plan = plan.checked::<G>(&edition)?;
    let mut options = IndexMap::new();
    for &players in &plan.players {
        let setup = Setup { characters: plan.first_cast(players, G::characters(&edition)), ..plan.setup.clone() };
        for (key, value) in setup.rules::<G>()?.options() {
            let so_far = options.entry(key).or_insert_with(|| value.clone());
            if *so_far != value {
                *so_far = Value::Null;
            }
        }
    }
    Ok(options)
}
