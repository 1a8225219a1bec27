//! The native part of the Python package. `package/storytable/_native.pyi` describes it, and the Python beside that wraps it.

mod batch;
mod episode;
mod error;
mod game;
mod lab;
mod policy;
mod rules;
mod session;
mod slot;
mod threads;

#[pyo3::pymodule(name = "_native")]
mod native {
    use pyo3::prelude::*;
    use std::collections::HashMap;
    use storytable::Game as _;
    use storytable::internal::{Learnable, each_game};

    #[pymodule_export]
    use super::{
        batch::Batch,
        game::Game,
        lab::Simulation,
        rules::{Rules, edition, layout},
    };

    #[pymodule_init]
    fn constants(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
        module.add("GAMES", storytable::internal::GAMES)?;
        module.add("LATEST_LAYOUTS", HashMap::from(each_game!(G => (G::ID, G::VERSION))))?;
        module.add("BOTS", Vec::from_iter(storytable::Bot::ALL.iter().map(|bot| bot.name())))?;
        module.add("MAX_MOVES", storytable::internal::MAX_MOVES)?;
        module.add("MAX_FILE_BYTES", storytable::internal::MAX_FILE_BYTES)
    }
}
