//! The server, used as a client uses it: the real binary on a loopback port, with a database in a temporary folder.
#![cfg(all(feature = "app", unix))]

mod absence;
mod cluster;
mod coach;
mod contract;
#[path = "../damage/mod.rs"]
mod damage;
mod editions;
mod fuzz;
mod gate;
mod lab;
mod lan;
#[cfg(target_os = "linux")]
mod launch;
mod limits;
mod losses;
mod operating;
mod play;
mod rig;
mod secrecy;
mod sockets;
mod store;
mod waiting_room;
