//! `storytable review`: a finished game's turning points, and each player's costliest moves.

use super::{CommandError, files};
use crate::coach::{Cause, Review, Side};
use std::io::{self, Write};
use std::path::PathBuf;

const CHART_WIDTH: usize = 64;
const CHART_HEIGHT: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// The record of a finished game, or - for standard input
    file: PathBuf,
    /// Print the review as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), CommandError> {
    let record = files::read_record(&args.file)?;
    let review = Review::of(&record, &[]).map_err(|fault| CommandError::in_file(&args.file, fault))?;
    let mut out = io::stdout().lock();
    if args.json {
        serde_json::to_writer(&mut out, &review).map_err(io::Error::from)?;
        return Ok(writeln!(out)?);
    }
    Ok(review.sides.iter().try_for_each(|side| tell(&mut out, &review, side))?)
}

fn tell(out: &mut impl Write, review: &Review, side: &Side) -> io::Result<()> {
    let unit = review.unit;
    writeln!(out, "{}: the chance of {}, over {} moves", side.name, review.hope, review.moves)?;
    chart(out, review, side)?;
    writeln!(out, "{}", side.verdict)?;
    let rivals =
        if review.sides.len() > 1 { format!(", rivals’ mistakes {:+.1}", side.rivals) } else { String::new() };
    writeln!(out, "In {unit}s, beside the best play: choices {:+.1}{rivals}, luck {:+.1}.", side.choices, side.luck)?;
    if !side.turning_points.is_empty() {
        writeln!(out, "\nTurning points")?;
    }
    for point in &side.turning_points {
        let cause = match point.cause {
            Cause::Choice => "a choice",
            Cause::Rivals => "a rival’s mistake",
            Cause::Luck => "luck",
        };
        let (from, to) = (100.0 * point.from, 100.0 * point.to);
        writeln!(out, "  Move {}, {from:.0}% to {to:.0}%, by {cause}. {}", point.step + 1, point.text)?;
    }
    for player in side.seats.iter().map(|seat| &review.players[seat.index()]) {
        writeln!(out, "\n{}: {} of {} choices were as good as any", player.name, player.sound, player.choices)?;
        if let Some(proud) = &player.proud {
            writeln!(out, "  Move {} is one to be proud of. {}", proud.step + 1, proud.text)?;
        }
        for mistake in &player.mistakes {
            writeln!(out, "  Move {} cost {:.1} {unit}s. {}", mistake.step + 1, mistake.cost, mistake.played)?;
            writeln!(out, "    Better: {}", mistake.better)?;
        }
    }
    writeln!(out)
}

fn chart(out: &mut impl Write, review: &Review, side: &Side) -> io::Result<()> {
    const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let last = side.prospects.last().map_or(0, |&(step, _)| step);
    // One scale for every side, in whole fifths.
    let fifths = || review.sides.iter().flat_map(|side| &side.prospects).map(|&(_, chance)| 5.0 * chance);
    let low = fifths().fold(4.0, f32::min).floor() / 5.0;
    let span = (fifths().fold(0.0, f32::max).ceil() / 5.0 - low).max(0.2);
    let eighths = |column: usize| {
        let reached = side.prospects.partition_point(|&(step, _)| step * (CHART_WIDTH - 1) <= column * last);
        let chance = side.prospects.get(reached.saturating_sub(1)).map_or(0.0, |&(_, chance)| chance);
        ((chance - low) / span * (8 * CHART_HEIGHT) as f32).round() as usize
    };
    (0..CHART_HEIGHT).rev().try_for_each(|row| {
        let blocks: String =
            (0..CHART_WIDTH).map(|column| BLOCKS[eighths(column).saturating_sub(8 * row).min(8)]).collect();
        writeln!(out, "{:>4.0}% ┤{}", 100.0 * (low + span * (row + 1) as f32 / CHART_HEIGHT as f32), blocks.trim_end())
    })
}
