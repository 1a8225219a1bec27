//! The commands, run as a user runs them: through the real binary.
#![cfg(feature = "app")]

mod casual;
mod coach;
mod compare;
mod deeds;
mod edition;
mod files;
mod hint;
mod house_rules;
mod lab;
mod manual;
mod play;
mod replay;
mod sheets;
mod shell;
mod simulate;
mod streams;
mod strong;
mod tune;
