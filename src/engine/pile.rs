//! Cards with no order, held as a count of each kind.

use super::bits::{Ones, sum_among};
use super::{Chance, Fault, Lot, within};
use indexmap::IndexMap;
use std::fmt;
use std::hint::select_unpredictable;
use std::marker::PhantomData;

/// Cards counted by id, as a position gives them.
pub(crate) type Counts = IndexMap<String, i64>;

/// A kind of card, numbered from 0.
pub trait Kind: Copy {
    /// Which of the game's decks holds it; see [`Lot::Card`].
    const DECK: u8;
    /// Its number.
    fn index(self) -> usize;
    /// The kind with this number.
    fn from_index(index: usize) -> Self;
}

/// At most 255 cards, of 8 kinds for each of `N` words; `N` is 4 at most.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct Pile<C, const N: usize> {
    /// Always written a word at a time: a draw reads whole words, and would have to wait for a single byte.
    counts: [[u8; 8]; N],
    /// A bit for each kind with a card, so that listing moves skips the others.
    present: u32,
    len: u8,
    kind: PhantomData<C>,
}

impl<C: Kind, const N: usize> Pile<C, N> {
    /// No cards.
    pub const EMPTY: Self = Pile { present: 0, counts: [[0; 8]; N], len: 0, kind: PhantomData };

    /// How many cards there are.
    #[inline]
    pub fn len(&self) -> u8 {
        self.len
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many copies of `card` there are.
    #[inline]
    pub fn count(&self, card: C) -> u8 {
        self.counts.as_flattened()[card.index()]
    }

    /// Whether there is a copy of `card`.
    #[inline]
    pub fn has(&self, card: C) -> bool {
        self.count(card) > 0
    }

    /// Each kind that is present, once.
    #[inline]
    pub fn kinds(&self) -> impl ExactSizeIterator<Item = C> + Clone + use<C, N> {
        self.kinds_among(u32::MAX)
    }

    /// Each kind that is present and has its bit set in `among`.
    #[inline]
    pub fn kinds_among(&self, among: u32) -> impl ExactSizeIterator<Item = C> + Clone + use<C, N> {
        Ones(self.present & among).map(C::from_index)
    }

    /// A bit for each kind that is present.
    #[inline]
    pub fn bits(&self) -> u32 {
        // The mask tells the compiler which bytes it can skip.
        self.present & (u32::MAX >> (32 - 8 * N))
    }

    /// How many cards are of the kinds that have their bit set in `among`.
    #[inline]
    pub fn count_among(&self, among: u32) -> u8 {
        sum_among(&self.counts, among)
    }

    /// Each kind that is present, with its count.
    #[inline]
    pub fn counts(&self) -> impl Iterator<Item = (C, u8)> {
        self.kinds().map(|card| (card, self.count(card)))
    }

    /// The number of each card's kind, once for each copy.
    pub fn indices(&self) -> Vec<usize> {
        self.counts().flat_map(|(card, count)| std::iter::repeat_n(card.index(), count.into())).collect()
    }

    /// The counts by id, as records and views write them.
    pub fn by_id<'a>(&self, id: impl Fn(C) -> &'a str) -> IndexMap<String, u8> {
        self.counts().map(|(card, count)| (id(card).to_owned(), count)).collect()
    }

    /// Adds `count` copies of `card`.
    #[inline]
    pub fn add(&mut self, card: C, count: u8) {
        let (word, shift) = (&mut self.counts[card.index() / 8], card.index() % 8 * 8);
        *word = (u64::from_le_bytes(*word) + (u64::from(count) << shift)).to_le_bytes();
        self.len += count;
        self.present |= u32::from(count > 0) << card.index();
    }

    /// Removes `count` copies of `card`, which must be there.
    #[inline]
    pub fn remove(&mut self, card: C, count: u8) {
        debug_assert!(self.count(card) >= count);
        let (word, shift) = (&mut self.counts[card.index() / 8], card.index() % 8 * 8);
        let (before, taken) = (u64::from_le_bytes(*word), u64::from(count) << shift);
        *word = (before - taken).to_le_bytes();
        self.present &= select_unpredictable(before & (255 << shift) == taken, !(1 << card.index()), u32::MAX);
        self.len -= count;
    }

    /// Moves every card of `other` here, and returns what was moved.
    #[inline]
    pub fn absorb(&mut self, other: &mut Self) -> Self {
        let moved = std::mem::replace(other, Self::EMPTY);
        for (mine, theirs) in self.counts.iter_mut().zip(moved.counts) {
            *mine = (u64::from_le_bytes(*mine) + u64::from_le_bytes(theirs)).to_le_bytes();
        }
        self.len += moved.len;
        self.present |= moved.present;
        moved
    }

    /// Takes out the cards that a position places at `path`.
    pub(crate) fn set_aside(
        &mut self,
        path: &str,
        counts: &Counts,
        parse: impl Fn(&str) -> Result<C, String>,
    ) -> Result<Self, Fault> {
        let mut taken = Self::EMPTY;
        for (id, &count) in counts {
            let path = format!("{path}.{id}");
            let card = parse(id).map_err(|cause| Fault::at(&path, cause))?;
            taken.add(card, self.set_aside_copies(&path, card, count)?);
        }
        Ok(taken)
    }

    /// Takes out `count` copies of `card`, which a position places at `path`.
    pub(crate) fn set_aside_copies(&mut self, path: &str, card: C, count: i64) -> Result<u8, Fault> {
        let left = self.count(card);
        if count > left.into() {
            return Err(Fault::at(path, format!("needs {count} of this card, but the edition has only {left} left")));
        }
        let count = within(path, count, 0..=left)?;
        self.remove(card, count);
        Ok(count)
    }

    /// Removes a card at random, if there is one.
    #[inline(always)]
    pub fn draw(&mut self, chance: &mut impl Chance) -> Option<C> {
        let mut drawn = None;
        self.deal(1, chance, |card| drawn = Some(card));
        drawn
    }

    /// The same from a hand, whose luck is not the deck's.
    #[inline(always)]
    pub fn snatch(&mut self, chance: &mut impl Chance) -> Option<C> {
        let mut taken = None;
        self.remove_by_lot(Lot::Hand(C::DECK), 1, chance, |card| taken = Some(card));
        taken
    }

    /// Removes up to `count` cards at random, hands them to `take`, and says how many there were.
    #[inline(always)]
    pub fn deal(&mut self, count: u8, chance: &mut impl Chance, take: impl FnMut(C)) -> u8 {
        self.remove_by_lot(Lot::Card(C::DECK), count, chance, take)
    }

    #[inline(always)]
    fn remove_by_lot(&mut self, lot: Lot, count: u8, chance: &mut impl Chance, mut take: impl FnMut(C)) -> u8 {
        let count = count.min(self.len);
        chance.deal(
            lot,
            self.counts,
            self.len,
            count,
            #[inline(always)]
            |index| {
                self.remove(C::from_index(index), 1);
                take(C::from_index(index));
            },
        );
        count
    }
}

impl<C: Kind, const N: usize> Default for Pile<C, N> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<C: Kind, const N: usize> FromIterator<(C, u8)> for Pile<C, N> {
    fn from_iter<I: IntoIterator<Item = (C, u8)>>(counts: I) -> Self {
        let mut pile = Self::EMPTY;
        counts.into_iter().for_each(|(card, count)| pile.add(card, count));
        pile
    }
}

impl<C: Kind + fmt::Debug, const N: usize> fmt::Debug for Pile<C, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.counts()).finish()
    }
}
