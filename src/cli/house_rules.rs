//! The flags that fix a game's rules, which `play` and the lab's commands share.

use super::{CommandError, files};
use crate::engine::{Fault, Game, Setup, from_json, quoted, with_key};
use serde_json::{Map, Value, json};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct HouseRules {
    /// A character for each seat [default: drawn at random]
    #[arg(long, value_name = "A,B,…", value_delimiter = ',')]
    pub characters: Vec<String>,
    /// An edition file, in place of the built-in edition
    #[arg(long, value_name = "FILE")]
    edition: Option<PathBuf>,
    /// An option of the game, such as side_b=5,9 or wizard_start=5; repeat it for several
    #[arg(long = "option", value_name = "KEY=VALUE")]
    options: Vec<String>,
}

impl HouseRules {
    /// The setup, with no characters unless they were given.
    pub fn setup<G: Game>(&self) -> Result<Setup, CommandError> {
        self.varied::<G>(None, "", &[])
    }

    /// The same, with another edition file if one is given, and with `more` options, from `flag`, laid over ours.
    pub fn varied<G: Game>(&self, edition: Option<&Path>, flag: &str, more: &[String]) -> Result<Setup, CommandError> {
        let mut options = read_options::<G>("--option", &self.options)?;
        options.extend(read_options::<G>(flag, more)?);
        let options = options.into_iter().fold(json!({}), |options, (key, value)| with_key(options, &key, value));
        let edition = edition.or(self.edition.as_deref()).map(files::read_edition::<G>).transpose()?;
        let characters: Vec<&str> = self.characters.iter().map(|id| id.trim()).collect();
        Ok(Setup {
            options: Some(options),
            edition: edition.and_then(|edition| serde_json::to_value(edition).ok()),
            ..Setup::new::<G>(&characters)
        })
    }
}

fn read_options<G: Game>(flag: &str, given: &[String]) -> Result<Map<String, Value>, Fault> {
    let mut options = Map::new();
    for option in given {
        let (key, value) = read_option::<G>(option).map_err(|fault| fault.under(flag))?;
        if options.insert(key.into(), value).is_some() {
            return Err(Fault::at(flag, format!("{} is given twice; give it once", quoted(key))));
        }
    }
    Ok(options)
}

pub fn read_option<G: Game>(option: &str) -> Result<(&str, Value), Fault> {
    let misread = || Fault::new(format!("{} has no value; write it as KEY=VALUE", quoted(option)));
    let (key, text) = option.split_once('=').ok_or_else(misread)?;
    let (key, text) = (key.trim(), text.trim());
    let scalar = |word: &str| word.parse::<i64>().map_or_else(|_| word.into(), Value::from);
    // `5` may be a number or a list of one. Only the game knows, so it is asked whether a list would do.
    if from_json::<G::Options>(&json!({key: []})).is_ok() {
        let words = text.trim_matches(['[', ']']).split([',', ' ', '+']).filter(|word| !word.is_empty());
        Ok((key, words.map(scalar).collect()))
    } else {
        Ok((key, scalar(text)))
    }
}

/// Reads the names of `--bots`.
pub fn read_bots(names: &[String]) -> Result<Vec<crate::bots::Bot>, Fault> {
    names.iter().map(|name| name.trim().parse().map_err(|fault: Fault| fault.under("--bots"))).collect()
}
