//! The choices that fix a game's rules, as they arrive, and their validation.

use super::edition::carried_edition;
use super::{Fault, Game, builtin_edition, decode, from_json, quoted, read_edition, unknown};
use serde_json::Value;

/// A game's rules and starting point, not yet validated.
///
/// ```
/// use storytable::{Game, Setup, Wicked};
///
/// let mine = Wicked::EDITION.replace("Standard", "Mine");
/// let setup = Setup::new::<Wicked>(&["elphaba", "glinda"]).with_edition::<Wicked>(mine)?;
/// assert!(setup.clone().with_option("wizard_start", 5).rules::<Wicked>().is_ok());
///
/// let fault = setup.with_option("wizard_strat", 5).rules::<Wicked>().unwrap_err();
/// assert!(fault.cause.ends_with("did you mean `wizard_start`?"));
/// # Ok::<(), storytable::Fault>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Setup {
    /// The game's id.
    pub game: String,
    /// A character's id for each seat.
    pub characters: Vec<String>,
    /// The options that are set.
    pub options: Option<Value>,
    /// The edition as JSON; none means the built-in one.
    pub edition: Option<Value>,
    /// Where to start, in place of a deal.
    pub position: Option<Value>,
}

impl Setup {
    /// The built-in edition of `G` with these characters and no options.
    pub fn new<G: Game>(characters: &[&str]) -> Self {
        let characters = characters.iter().map(|&id| id.into()).collect();
        Setup { game: G::ID.into(), characters, ..Setup::default() }
    }

    /// The same setup with an option set.
    pub fn with_option(mut self, key: &str, value: impl Into<Value>) -> Self {
        let options = self.options.take().and_then(|options| serde_json::from_value(options).ok());
        let mut options: serde_json::Map<String, Value> = options.unwrap_or_default();
        options.insert(key.into(), value.into());
        Setup { options: Some(options.into()), ..self }
    }

    /// The same setup with these options in place of its own. A null unsets one.
    pub(crate) fn with_options(self, asked: &Value) -> Self {
        let Value::Object(asked) = asked else { return Setup { options: Some(asked.clone()), ..self } };
        let mut options = self.options.as_ref().and_then(Value::as_object).cloned().unwrap_or_default();
        options.extend(asked.clone());
        options.retain(|_, value| !value.is_null());
        Setup { options: Some(options.into()), ..self }
    }

    /// The same setup with the edition in a file's contents. A fault has the line of the value.
    pub fn with_edition<G: Game>(self, file: impl AsRef<[u8]>) -> Result<Self, Fault> {
        let edition = read_edition::<G>(&decode(file.as_ref())?)?;
        Ok(Setup { edition: serde_json::to_value(edition).ok(), ..self })
    }

    /// The edition, validated.
    #[doc(hidden)]
    pub fn edition<G: Game>(&self) -> Result<G::Edition, Fault> {
        match &self.edition {
            Some(value) => carried_edition::<G>(value).map_err(|fault| fault.under("edition")),
            None => Ok(builtin_edition::<G>()),
        }
    }

    /// The rules, with the edition, the characters and the options validated.
    pub fn rules<G: Game>(&self) -> Result<G, Fault> {
        self.rules_for(&self.edition::<G>()?)
    }

    pub(super) fn rules_for<G: Game>(&self, edition: &G::Edition) -> Result<G, Fault> {
        if self.game != G::ID {
            return Err(Fault::at("game", format!("expected `{}`, but found {}", G::ID, quoted(&self.game))));
        }
        let cast = self.cast::<G>(edition)?;
        let rules = self.options::<G>().and_then(|options| G::new(edition, &options, &cast));
        rules.map_err(|fault| fault.under("options"))
    }

    fn options<G: Game>(&self) -> Result<G::Options, Fault> {
        let Some(options) = &self.options else { return Ok(G::Options::default()) };
        match options.as_object().and_then(|options| options.iter().find(|(_, value)| value.is_null())) {
            Some((key, _)) => Err(Fault::at(key, "leave an unset option out, in place of null")),
            None => from_json(options),
        }
    }

    fn cast<G: Game>(&self, edition: &G::Edition) -> Result<Vec<usize>, Fault> {
        let players = self.characters.len();
        if !G::PLAYERS.contains(&players) {
            let (fewest, most) = G::PLAYERS.into_inner();
            return Err(Fault::at("characters", format!("{} takes {fewest} to {most} players, not {players}", G::ID)));
        }
        let known = G::characters(edition);
        let mut cast = Vec::new();
        for (seat, id) in self.characters.iter().enumerate() {
            let fault = |cause| Fault::at(format!("characters[{seat}]"), cause);
            let index = known.iter().position(|known| known == id);
            let index = index.ok_or_else(|| fault(unknown("character", id, known.iter().copied())))?;
            if cast.contains(&index) {
                return Err(fault(format!("{} is taken; each seat needs a different character", quoted(id))));
            }
            cast.push(index);
        }
        Ok(cast)
    }
}
