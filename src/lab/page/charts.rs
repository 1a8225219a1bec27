//! Charts as inline SVG, drawn to suit a phone's width and scaled from there.

use crate::engine::{listed, printable};
use crate::lab::Estimate;
use crate::lab::grid::Style;
use crate::lab::measure::Unit;
use maud::{Markup, PreEscaped, html};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::error::Error;

const WIDTH: u32 = 320;
const INK: RGBColor = RGBColor(0x2b, 0x1b, 0x3d);
const FADED: RGBColor = RGBColor(0x6b, 0x5f, 0x78);
const RULE: RGBColor = RGBColor(0xe6, 0xdf, 0xea);
/// The colour of one series alone, and of side B. The page's key has these two as well.
const PURPLE: RGBColor = RGBColor(0x7b, 0x45, 0xb0);
/// Side A.
const GOLD: RGBColor = RGBColor(0xdf, 0xa1, 0x26);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), Box<dyn Error>>;

/// One line of a chart.
pub(super) struct Entry {
    pub name: String,
    /// One estimate, or A's and B's.
    pub values: Vec<Estimate>,
    /// What to write beside them.
    pub text: String,
    /// In a comparison, whether the gap between them is real; none if it was not tested.
    pub real: Option<bool>,
}

fn colour(series: usize, of: usize) -> RGBColor {
    if series + 1 < of { GOLD } else { PURPLE }
}

fn font(real: Option<bool>, side: HPos) -> TextStyle<'static> {
    let colour = if real == Some(false) { &FADED } else { &INK };
    let weight = if real == Some(true) { FontStyle::Bold } else { FontStyle::Normal };
    // Plotters writes this size as 12.5 pixels.
    ("sans-serif", 15.5, weight).into_font().color(colour).pos(Pos::new(side, VPos::Center))
}

fn tick_font() -> TextStyle<'static> {
    ("sans-serif", 13.6).into_font().color(&FADED)
}

fn ends(estimate: &Estimate) -> (f64, f64) {
    (estimate.low.unwrap_or(estimate.mean), estimate.high.unwrap_or(estimate.mean))
}

/// A mark on an axis, of a value that is already scaled.
fn tick(value: f64, unit: Unit) -> String {
    let digits = format!("{:.3}", value.abs());
    let (sign, unit) = (if value < -1e-9 { "−" } else { "" }, if unit == Unit::Part { "%" } else { "" });
    format!("{sign}{}{unit}", digits.trim_end_matches('0').trim_end_matches('.'))
}

/// A picture, which `description` stands in for when it cannot be seen.
fn picture(height: u32, description: &str, draw: impl FnOnce(&Area) -> Drawn) -> Markup {
    let mut svg = String::new();
    let drawn = {
        let area = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
        draw(&area).and_then(|()| Ok(area.present()?))
    };
    match drawn {
        Ok(()) => html! { div.chart role="img" aria-label=(description) { (PreEscaped(svg)) } },
        Err(error) => html! { p { "This chart could not be drawn: " (error) } },
    }
}

fn describe(entries: &[Entry]) -> String {
    entries.iter().map(|entry| format!("{}: {}", entry.name, entry.text)).collect::<Vec<_>>().join("; ")
}

/// Bars from zero, with whiskers. Each is a picture of its own, so that a long name beside it can wrap.
pub(super) fn bars(entries: &[Entry], unit: Unit) -> Markup {
    let longest = entries.iter().flat_map(|entry| &entry.values).map(|value| ends(value).1).fold(1e-9, f64::max);
    let full = if unit == Unit::Part { 1.0 } else { longest };
    let bar = |Entry { values, text, .. }: &Entry| {
        let (series, thickness) = (values.len() as i32, if values.len() == 1 { 10 } else { 8 });
        let height = series * thickness;
        picture(height as u32 + 1, text, |area| {
            let mut chart = ChartBuilder::on(area).build_cartesian_2d(0.0..full, 0..height)?;
            for (index, value) in values.iter().enumerate() {
                let (top, (low, high)) = (height - thickness * index as i32, ends(value));
                let corners = [(0.0, top), (value.mean, top - thickness + series - 1)];
                chart.draw_series([Rectangle::new(corners, colour(index, values.len()).filled())])?;
                // A whisker shorter than this would be a speck.
                if high - low > full / 50.0 {
                    let whisker = [low.max(0.0), high].map(|end| (end, top - thickness / 2));
                    chart.draw_series([PathElement::new(whisker, INK)])?;
                }
            }
            Ok(())
        })
    };
    html! {
        ul.bars.parts[unit == Unit::Part] {
            @for entry in entries {
                li.real[entry.real == Some(true)].noise[entry.real == Some(false)] {
                    span { (entry.name) } (bar(entry)) span.value aria-hidden="true" { (entry.text) }
                }
            }
        }
    }
}

/// Dots with whiskers on an axis that need not start at zero, which has room for all of `scale`.
pub(super) fn dots(entries: &[Entry], style: Style, scale: &[Estimate]) -> Markup {
    let series = entries.first().map_or(1, |entry| entry.values.len());
    let width = |texts: &mut dyn Iterator<Item = &String>| texts.map(|text| text.chars().count()).max().unwrap_or(0);
    let names = width(&mut entries.iter().map(|entry| &entry.name)).min(12);
    let (left, right) = (names as u32 * 8 + 6, width(&mut entries.iter().map(|entry| &entry.text)) as u32 * 7 + 12);
    let (step, axis) = (if series == 1 { 28 } else { 34 }, 22);
    let height = step * entries.len() as i32;

    let level = matches!(style.unit, Unit::Lead(_)).then_some(0.0);
    let all = scale.iter().map(ends).chain(level.map(|level| (level, level)));
    let (low, high) = all.fold((f64::MAX, f64::MIN), |(low, high), ends| (low.min(ends.0), high.max(ends.1)));
    let room = ((high - low) * 0.1).max(0.002);
    let across = (low - room) * style.scale()..(high + room) * style.scale();
    let tick = |value: &f64| tick(*value, style.unit);
    picture(height as u32 + axis, &describe(entries), |area| {
        let mut chart = ChartBuilder::on(area);
        chart.margin_left(left).margin_right(right).x_label_area_size(axis);
        // Plotters panics on an axis of whole numbers that has no light lines.
        let mut chart = chart.build_cartesian_2d(across, -f64::from(height)..0.0)?;
        let mut mesh = chart.configure_mesh();
        mesh.disable_y_mesh()
            .x_labels(if series == 1 { 5 } else { 4 })
            .max_light_lines(0)
            .bold_line_style(RULE)
            .axis_style(RULE);
        mesh.label_style(tick_font()).x_label_formatter(&tick).draw()?;
        let at = |value: f64, down: i32| (value * style.scale(), -f64::from(down));
        chart.draw_series(level.map(|level| PathElement::new([at(level, 0), at(level, height)], FADED)))?;
        for (entry, middle) in entries.iter().zip((step / 2..).step_by(step as usize)) {
            area.draw_text(&printable(&entry.name, names), &font(entry.real, HPos::Left), (0, middle))?;
            area.draw_text(&entry.text, &font(entry.real, HPos::Right), (WIDTH as i32, middle))?;
            for (index, value) in entry.values.iter().enumerate() {
                let (y, (low, high)) = (middle + 10 * index as i32 - 5 * (series as i32 - 1), ends(value));
                let colour = colour(index, series);
                chart.draw_series([PathElement::new([at(low, y), at(high, y)], colour.stroke_width(2))])?;
                chart.draw_series([Circle::new(at(value.mean, y), 4, colour.filled())])?;
            }
        }
        Ok(())
    })
}

/// A line for each series, with whiskers, over the `values` of a key. Each is named where it ends.
pub(super) fn lines(series: &[(String, Vec<Estimate>)], unit: Unit, key: &str, values: &[String]) -> Markup {
    const COLOURS: [RGBColor; 5] = [
        PURPLE,
        RGBColor(0xa8, 0x6a, 0x00),
        RGBColor(0x0d, 0x7a, 0x5f),
        RGBColor(0xc2, 0x2f, 0x5a),
        RGBColor(0x1f, 0x64, 0xb8),
    ];
    let scale = Style { unit, decimals: 0 }.scale();
    let all = series.iter().flat_map(|(_, line)| line.iter().map(ends));
    let (low, high) = all.fold((f64::MAX, f64::MIN), |(low, high), ends| (low.min(ends.0), high.max(ends.1)));
    let room = ((high - low) * 0.08).max(0.002);
    let description = format!("A line for {}, over the values of {key}", listed(series.iter().map(|(name, _)| name)));
    picture(230, &description, |area| {
        let mut chart = ChartBuilder::on(area);
        chart
            .margin_top(6)
            .margin_right(if series.len() > 1 { 66 } else { 8 })
            .x_label_area_size(38)
            .y_label_area_size(36);
        let mut chart =
            chart.build_cartesian_2d(-0.3..values.len() as f64 - 0.7, (low - room) * scale..(high + room) * scale)?;
        let value = |at: &f64| match values.get(at.round() as usize) {
            Some(value) if (at - at.round()).abs() < 1e-6 => printable(value, 12),
            _ => String::new(),
        };
        let mut mesh = chart.configure_mesh();
        mesh.disable_x_mesh().x_labels(10).y_labels(6).max_light_lines(0).bold_line_style(RULE).axis_style(TRANSPARENT);
        mesh.label_style(tick_font()).x_desc(printable(key, 40)).x_label_formatter(&value);
        mesh.y_label_formatter(&|value| tick(*value, unit)).draw()?;
        let mut names = Vec::new();
        for ((name, line), colour) in series.iter().zip(COLOURS.iter().cycle()) {
            let points = Vec::from_iter(line.iter().zip(0u32..).map(|(value, at)| (f64::from(at), value.mean * scale)));
            for (&(x, y), (low, high)) in points.iter().zip(line.iter().map(ends)) {
                chart.draw_series([PathElement::new([(x, low * scale), (x, high * scale)], colour)])?;
                chart.draw_series([Circle::new((x, y), 3, colour.filled())])?;
            }
            names.extend(points.last().map(|end| (chart.backend_coord(end).1, name, colour)));
            chart.draw_series([PathElement::new(points, colour.stroke_width(2))])?;
        }
        names.sort_by_key(|&(down, ..)| down);
        let mut free = 0;
        for (down, name, colour) in names.into_iter().filter(|_| series.len() > 1) {
            let down = down.max(free);
            area.draw_text(&printable(name, 9), &font(None, HPos::Left).color(colour), (WIDTH as i32 - 64, down))?;
            free = down + 13;
        }
        Ok(())
    })
}

/// The part of the games that gave each value, for one side or two.
pub(super) fn histogram(sides: &[&[(u32, u32)]], noun: &str) -> Markup {
    const MOST_COLUMNS: u32 = 36;
    let values = || sides.iter().flat_map(|counts| counts.iter().map(|&(value, _)| value));
    let (first, last) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
    let width = (last - first + 1).div_ceil(MOST_COLUMNS / sides.len() as u32);
    let columns = (last - first) / width + 1;
    let shares = |counts: &&[(u32, u32)]| {
        let games: f64 = counts.iter().map(|&(_, games)| f64::from(games)).sum();
        let mut shares = vec![0.0; columns as usize];
        counts
            .iter()
            .for_each(|&(value, count)| shares[((value - first) / width) as usize] += 100.0 * f64::from(count) / games);
        shares
    };
    let shares: Vec<Vec<f64>> = sides.iter().map(shares).collect();
    let tallest = shares.iter().flatten().copied().fold(1.0, f64::max);
    let (start, width) = (f64::from(first) - 0.5, f64::from(width));

    picture(170, &format!("A histogram, from {first} to {last} {noun}s"), |area| {
        let mut chart = ChartBuilder::on(area);
        chart.margin_top(6).margin_right(8).x_label_area_size(36).y_label_area_size(34);
        let mut chart = chart.build_cartesian_2d(start..start + width * f64::from(columns), 0.0..tallest * 1.05)?;
        let whole = |value: &f64| {
            if (value - value.round()).abs() < 1e-6 { format!("{:.0}", value.abs()) } else { String::new() }
        };
        let mut mesh = chart.configure_mesh();
        mesh.disable_x_mesh().x_labels(8).y_labels(5).max_light_lines(0).bold_line_style(RULE).axis_style(TRANSPARENT);
        mesh.label_style(tick_font()).x_desc(format!("{noun}s")).x_label_formatter(&whole);
        mesh.y_label_formatter(&|share| format!("{share:.0}%")).draw()?;
        let each = width * 0.86 / sides.len() as f64;
        for (side, shares) in shares.iter().enumerate() {
            let columns = shares.iter().zip(0u32..).filter(|(share, _)| **share > 0.0).map(|(&share, column)| {
                let left = start + width * (f64::from(column) + 0.07) + each * side as f64;
                Rectangle::new([(left, 0.0), (left + each, share)], colour(side, sides.len()).filled())
            });
            chart.draw_series(columns)?;
        }
        Ok(())
    })
}
