//! Something to vary: an option, or a number of the edition, with the values to try.

use super::Plan;
use super::games::Measured;
use crate::engine::{Fault, quoted, unknown, with_key};
use crate::games::with_game;
use indexmap::IndexMap;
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
    /// What holds that number's stand-in mark, as a pointer, and the mark; if it can have one.
    mark: Option<(String, String)>,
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
        let published = with_game!(&plan.setup.game, G => G::PUBLISHED)?;
        let mark = number.as_ref().and_then(|number| mark_of(&number.pointer, &edition, published));
        Ok(Knob { key: key.into(), values, number, mark })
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

    /// Adds the plan's own value to those to try, unless it is there, and gives its index. It is null for an option
    /// that has no one value until it is set.
    pub(super) fn include_present(&mut self, options: &IndexMap<String, Value>) -> usize {
        let number = self.number.as_ref().map(|number| number.value.into());
        let present = number.or_else(|| options.get(&self.key).cloned()).unwrap_or_default();
        self.values.iter().position(|value| *value == present).unwrap_or_else(|| {
            self.values.push(present);
            self.values.len() - 1
        })
    }

    /// How large a change each value is from the one at this index.
    pub(super) fn distances(&self, index: usize) -> Vec<u64> {
        let from = &self.values[index];
        let distance =
            |value: &Value| value.as_i64().zip(from.as_i64()).map_or((value != from).into(), |(a, b)| a.abs_diff(b));
        self.values.iter().map(distance).collect()
    }

    /// Where each value lies from 0 to 1: by its size if all are numbers, and otherwise by its place.
    pub(super) fn positions(&self) -> Vec<f64> {
        let sizes: Option<Vec<f64>> = self.values.iter().map(Value::as_f64).collect();
        let sizes = sizes.unwrap_or_else(|| (0..self.values.len()).map(|place| place as f64).collect());
        let low = sizes.iter().copied().fold(f64::MAX, f64::min);
        let high = sizes.iter().copied().fold(f64::MIN, f64::max);
        sizes.iter().map(|size| (size - low) / (high - low).max(1.0)).collect()
    }

    /// Marks the number as a stand-in, in an edition that no longer has the box's value for it.
    pub(super) fn mark(&self, edition: &mut Value) {
        let Some((owner, mark)) = &self.mark else { return };
        let Some(owner) = edition.pointer_mut(owner) else { return };
        let mut marks = owner["stand_in"].as_array().cloned().unwrap_or_default();
        let table = mark.split('.').next().unwrap_or(mark);
        if !marks.iter().any(|known| known == "all" || known == table || known == mark) {
            marks.push(mark.as_str().into());
            owner["stand_in"] = marks.into();
        }
    }
}

/// Of the number at this pointer: the pointer to what holds its stand-in mark, and the mark. An entry of a list holds
/// its own, each for a whole key.
fn mark_of(pointer: &str, edition: &Value, published: &[&str]) -> Option<(String, String)> {
    match Vec::from_iter(pointer.split('/').skip(1))[..] {
        [table, ..] if published.contains(&table) => None,
        [list, place, key, ..] if edition[list].is_array() => Some((format!("/{list}/{place}"), key.into())),
        [table, key, ..] => Some((String::new(), format!("{table}.{key}"))),
        [key] => Some((String::new(), key.into())),
        [] => None,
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
