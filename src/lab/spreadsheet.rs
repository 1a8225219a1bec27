//! Rows as CSV that a spreadsheet can safely open.

use serde::Serialize;
use serde_json::Value;

/// A header from the keys of the first row, and then each row.
pub fn csv(rows: &[impl Serialize]) -> String {
    let rows = rows.iter().filter_map(|row| serde_json::to_value(row).ok());
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing rows of one length to memory cannot fail.
    for (index, row) in rows.enumerate() {
        let Value::Object(row) = row else { continue };
        if index == 0 {
            let _ = writer.write_record(row.keys());
        }
        let _ = writer.write_record(row.values().map(cell));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => parts(text).flat_map(|part| [if is_formula(part) { "'" } else { "" }, part]).collect(),
        other => other.to_string(),
    }
}

/// A cell without the apostrophes that kept it from being run.
pub fn unguarded(cell: &str) -> String {
    parts(cell).map(|part| part.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(part)).collect()
}

/// Where the decimal mark is a comma, a spreadsheet begins a cell after each semicolon.
fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(';')
}

fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@'])
}
