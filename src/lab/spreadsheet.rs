//! Rows as CSV that a spreadsheet can safely open.

use serde::Serialize;
use serde_json::Value;

/// A header from the keys of the first row, and then each row.
pub(super) fn csv(rows: &[impl Serialize]) -> String {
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
        // A spreadsheet would run such a name as a formula.
        Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => format!("'{text}"),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
