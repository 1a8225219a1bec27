//! Something to vary: an option, or a number of the edition, with the values to try.

use super::Plan;
use super::games::Measured;
use crate::engine::{Fault, quoted, unknown, with_key};
use crate::games::with_game;
use serde_json::{Value, json};

/// The most values of one key.
pub const MOST_VALUES: usize = 100;

/// A key of a plan's rules, and the values to try for it.
#[derive(Clone)]
pub struct Knob {
    pub(super) key: String,
    pub(super) values: Vec<Value>,
    /// The number of the edition, if it is one.
    number: Option<Number>,
}

#[derive(Clone)]
struct Number {
    /// Such as `story.lion-cub.count` or `chapters[0].cost`.
    key: String,
    /// Where it is in the edition as JSON, or would be.
    pointer: String,
    value: i64,
}

impl Knob {
    /// Refuses a key that the plan's edition lacks. Whether the values will do shows when they are played.
    pub fn new(plan: &Plan, key: &str, values: Vec<Value>) -> Result<Knob, Fault> {
        if !(1..=MOST_VALUES).contains(&values.len()) {
            return Err(Fault::at(key, format!("give from 1 to {MOST_VALUES} values, not {}", values.len())));
        } else if let Some(twice) = (1..values.len()).find(|&at| values[..at].contains(&values[at])) {
            return Err(Fault::at(key, format!("{} is given twice", quoted(&super::changes::shown(&values[twice])))));
        }
        let (edition, mut numbers) = (with_game!(&plan.setup.game, G => filled_in::<G>(plan))??, Vec::new());
        list_numbers(&edition, String::new(), String::new(), &mut numbers);
        let number = numbers.iter().find(|number| number.key == key).cloned();
        let table = key.split(['.', '[']).next().unwrap_or_default();
        if number.is_none() && edition.get(table).is_some() {
            let near = numbers.iter().map(|number| number.key.as_str()).filter(|known| known.starts_with(table));
            return Err(Fault::new(unknown("number of the edition", key, near)));
        }
        Ok(Knob { key: key.into(), values, number })
    }

    /// The plan with the value at this index set. Its edition must be written out.
    pub(super) fn set(&self, mut plan: Plan, index: usize) -> Plan {
        let (value, setup) = (self.values[index].clone(), &mut plan.setup);
        match (&self.number, &mut setup.edition) {
            (Some(number), _) if value == number.value => {}
            (Some(number), Some(edition)) => match edition.pointer_mut(&number.pointer) {
                Some(place) => *place = value,
                None => *edition = with_key(edition.take(), &self.key, value),
            },
            _ => setup.options = Some(with_key(setup.options.take().unwrap_or_default(), &self.key, value)),
        }
        plan
    }

    /// How large a change each value is from the plan's own. An option that is not set counts from the first value.
    pub(super) fn changes(&self, plan: &Plan) -> Vec<u64> {
        let option = || plan.setup.options.as_ref()?.pointer(&format!("/{}", self.key.replace('.', "/"))).cloned();
        let now = self.number.as_ref().map(|number| number.value.into()).or_else(option);
        let now = now.unwrap_or_else(|| self.values[0].clone());
        let change =
            |value: &Value| value.as_i64().zip(now.as_i64()).map_or((*value != now).into(), |(a, b)| a.abs_diff(b));
        self.values.iter().map(change).collect()
    }
}

fn filled_in<G: Measured>(plan: &Plan) -> Result<Value, Fault> {
    let edition = plan.setup.edition::<G>()?;
    let mut filled = json!(edition);
    G::fill_in(&mut filled, &G::catalog(&edition)?);
    Ok(filled)
}

/// An entry of a list goes by its id if it has one, and otherwise by its place.
fn list_numbers(value: &Value, key: String, pointer: String, numbers: &mut Vec<Number>) {
    match value {
        Value::Array(entries) => entries.iter().enumerate().for_each(|(place, entry)| {
            let key = entry["id"].as_str().map_or_else(|| format!("{key}[{place}]"), |id| format!("{key}.{id}"));
            list_numbers(entry, key, format!("{pointer}/{place}"), numbers);
        }),
        Value::Object(table) => table.iter().for_each(|(name, entry)| {
            let key = if key.is_empty() { name.clone() } else { format!("{key}.{name}") };
            list_numbers(entry, key, format!("{pointer}/{name}"), numbers);
        }),
        _ => numbers.extend(value.as_i64().map(|value| Number { key, pointer, value })),
    }
}
