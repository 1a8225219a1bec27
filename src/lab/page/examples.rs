//! Games worth watching, each carried whole in its link to the replay viewer and in its download.

use super::Section;
use crate::engine::{Fault, Record};
use crate::lab::{Example, Progress, Results, Simulation};
use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use flate2::{Compression, write::GzEncoder};
use maud::{Markup, html};
use rayon::prelude::*;
use std::io::Write;

/// Refuses an address that a link must not lead to, such as a script.
pub(crate) fn web_address(text: &str) -> Result<String, &'static str> {
    let is_web = text.starts_with("http://") || text.starts_with("https://");
    if is_web { Ok(text.into()) } else { Err("it must start with http:// or https://") }
}

/// Each side is its letter, which is empty outside a comparison, its simulation and its results.
pub(super) fn section(
    sides: &[(&str, &Simulation, &Results)],
    viewer: &str,
    progress: &Progress,
) -> Result<Option<Section>, Fault> {
    if !viewer.is_empty() {
        web_address(viewer).map_err(|cause| Fault::at("viewer", cause))?;
    }
    let cards = sides.par_iter().flat_map(|&(side, simulation, results)| {
        results.examples.par_iter().map(move |example| {
            card(side, results.game, &simulation.record_while(example.number, progress)?, example, viewer)
        })
    });
    let cards = cards.collect::<Result<Vec<Markup>, Fault>>()?;
    let blurb = match viewer {
        "" => "Each opens in the replay viewer.".into(),
        // The site that needs no server has its routes in the query.
        _ if viewer.ends_with('?') => format!("Each opens in the replay viewer at {}.", viewer.trim_end_matches('?')),
        _ => format!("Each opens in the replay viewer, while storytable is running at {viewer}."),
    };
    let intro = html! { p { (blurb) } };
    let body = html! { ul.card.examples { @for card in &cards { (card) } } };
    Ok((!cards.is_empty()).then_some(Section { id: "examples", title: "Games to watch", intro, body }))
}

fn card(side: &str, game: &str, record: &Record, example: &Example, viewer: &str) -> Result<Markup, Fault> {
    let record = record.to_string();
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    let packed = packer.write_all(record.as_bytes()).and_then(|()| packer.finish());
    let packed = packed.map_err(|error| Fault::new(format!("could not compress a record: {error}")))?;
    let link = format!("{}/replay#record={}", viewer.trim_end_matches('/'), BASE64_URL_SAFE_NO_PAD.encode(packed));
    let file = format!("{game}-{}{}.jsonl", example.number + 1, side.to_lowercase());
    let which = format!("{} {side}", example.title.to_lowercase());
    Ok(html! {
        li {
            h3 { @if !side.is_empty() { b class={ "side " (side.to_lowercase()) } { (side) } } (example.title) }
            p { (example.caption) }
            p.actions {
                a.watch href=(link) target="_blank" rel="noopener" aria-label={ "Watch " (which.trim()) } { "Watch" }
                a href={ "data:application/jsonl;base64," (BASE64_STANDARD.encode(&record)) } download=(file)
                    aria-label={ "Download " (which.trim()) } { "Download" }
            }
        }
    })
}
