//! The coach: a hint during a game, and a review after it. Both judge only by what a seat could know.

mod hint;
mod review;
mod showing;
mod swings;
mod weighing;

pub use hint::Hint;
pub use review::Review;
#[cfg(feature = "app")]
pub use {review::Side, swings::Cause};
