//! Where an observation is written. The code that fills in its bytes also lists its fields, so the two cannot part.

use super::Learnable;
use crate::engine::{Fault, NoLuck, Silent, builtin_edition};

/// No observation has more bytes than this.
const LARGEST: usize = 4096;

/// Hands out the fields of an observation in order, as zeros to be filled in. No value may be above its `high`.
pub struct ObservationWriter<'a> {
    rest: &'a mut [u8],
    /// By version, the fields that it adds.
    listed: Option<&'a mut Vec<Vec<Field>>>,
}

impl<'a> ObservationWriter<'a> {
    /// Wipes `observation`, which has the [size](observation_size) of some version.
    #[inline(always)]
    pub fn new(observation: &'a mut [u8]) -> Self {
        observation.fill(0);
        ObservationWriter { rest: observation, listed: None }
    }

    /// Ends a version's fields, and says whether those of the next are wanted too.
    #[inline(always)]
    pub(super) fn next_version(&mut self) -> bool {
        if let Some(versions) = &mut self.listed {
            versions.push(Vec::new());
        }
        !self.rest.is_empty()
    }

    /// The next field, row by row.
    #[inline(always)]
    pub(super) fn field(&mut self, name: &'static str, high: u8, shape: &[usize]) -> &'a mut [u8] {
        if let Some(fields) = self.listed.as_mut().and_then(|versions| versions.last_mut()) {
            fields.push(Field { name, high, shape: shape.into() });
        }
        let (field, rest) = std::mem::take(&mut self.rest).split_at_mut(shape.iter().product());
        self.rest = rest;
        field
    }

    #[inline(always)]
    pub(super) fn number(&mut self, name: &'static str, high: u8, value: u8) {
        self.field(name, high, &[])[0] = value;
    }

    /// A 1 at `index`, if there is one, among zeros.
    #[inline(always)]
    pub(super) fn one_hot(&mut self, name: &'static str, length: usize, index: impl Into<Option<usize>>) {
        let field = self.field(name, 1, &[length]);
        index.into().into_iter().for_each(|index| field[index] = 1);
    }

    #[inline(always)]
    pub(super) fn list<const N: usize>(&mut self, name: &'static str, high: u8) -> &'a mut [u8; N] {
        &mut self.field(name, high, &[N]).as_chunks_mut().0[0]
    }

    #[inline(always)]
    pub(super) fn grid<const R: usize, const N: usize>(
        &mut self,
        name: &'static str,
        high: u8,
    ) -> &'a mut [[u8; N]; R] {
        &mut self.field(name, high, &[R, N]).as_chunks_mut().0.as_chunks_mut().0[0]
    }
}

/// A named part of an observation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// Its name.
    pub name: &'static str,
    /// The most that one of its values can be.
    pub high: u8,
    /// Its lengths; none for one number.
    pub shape: Vec<usize>,
}

impl Field {
    /// How many values it has.
    pub fn size(&self) -> usize {
        self.shape.iter().product()
    }
}

/// The fields of a game's observations in one version, in order.
pub fn fields<G: Learnable>(version: u32) -> Result<Vec<Field>, Fault> {
    if !(1..=G::VERSION).contains(&version) {
        return Err(Fault::at("layout", format!("{} has no version {version}; its latest is {}", G::ID, G::VERSION)));
    }
    let cast: Vec<usize> = (0..*G::PLAYERS.start()).collect();
    let rules = G::new(&builtin_edition::<G>(), &Default::default(), &cast).expect("the default options are valid");
    let view = rules.view(&rules.deal(&mut NoLuck::default(), &mut Silent), None);
    let mut added = vec![Vec::new()];
    rules.observe(&rules.constants(), &view, ObservationWriter { rest: &mut [0; LARGEST], listed: Some(&mut added) });
    Ok(added[..version as usize].concat())
}

/// How many values an observation has in one version.
pub fn observation_size<G: Learnable>(version: u32) -> Result<usize, Fault> {
    Ok(fields::<G>(version)?.iter().map(Field::size).sum())
}

/// A number that the rules do not bound, cut to a byte.
#[inline(always)]
pub(super) fn clipped(number: u32) -> u8 {
    number.min(u8::MAX.into()) as u8
}
