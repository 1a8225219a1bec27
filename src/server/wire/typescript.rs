//! The TypeScript types of everything on the wire, generated from the Rust ones.

use crate::api::Signal;
use crate::api::editions::Checked;
use crate::api::lab::{Experiment, LabNews};
use crate::api::records::{ReadRecord, Replay};
use crate::coach::{Hint, Review};
use crate::engine::TableRules;
use crate::games::{GoldenTicket, Wicked};
use crate::puzzles::{PuzzleFrame, PuzzlePath};
use crate::server::network::LanStatus;
use crate::sheets::Sheet;
use crate::table::{Choices, Created, NewTable, Playing, Waiting};
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

/// Declarations by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        if T::output_path().is_some() {
            let docs = T::docs().unwrap_or_default();
            self.0.insert(T::ident(&config), format!("{docs}export {}\n", T::decl(&config)));
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

impl Declarations {
    fn game<G: TableRules<Scene: TS, Pieces: TS>>(&mut self) {
        self.visit::<Playing<G::Scene>>();
        self.visit::<Choices<G::Scene>>();
        self.visit::<Replay<G::Scene, G::Pieces>>();
        self.visit::<PuzzleFrame<G::Scene>>();
        self.visit::<PuzzlePath<G::Pieces>>();
        self.visit::<Checked<(), G::Pieces>>();
    }
}

#[test]
fn the_clients_wire_types_match_the_servers() {
    let mut all = Declarations::default();
    all.game::<GoldenTicket>();
    all.game::<Wicked>();
    all.visit::<NewTable>();
    all.visit::<Experiment>();
    all.visit::<Created>();
    all.visit::<Signal>();
    all.visit::<Waiting>();
    all.visit::<LabNews>();
    all.visit::<LanStatus>();
    all.visit::<Sheet<()>>();
    all.visit::<Hint>();
    all.visit::<Review>();
    all.visit::<ReadRecord>();
    let body: Vec<String> = all.0.into_values().collect();
    let heading = "// Generated from the Rust types by `UPDATE_WIRE=1 cargo test --lib wire`.";
    let text = format!("{heading}\n\nimport type {{ Words }} from '../words/message';\n\n{}", body.join("\n"));
    super::assert_current("web/src/api/wire.ts", &text);
}
