//! Finding the rows of cards in a sheet, among its titles, gaps and totals.

use super::cells::{self, Column};
use crate::engine::{Fault, quoted};
use crate::lab::spreadsheet::unguarded;
use unicode_normalization::UnicodeNormalization;

/// Far more than any box has cards.
pub const MOST_ROWS: usize = 1000;
const MOST_COLUMNS: usize = 200;

/// A line of the file, and its cells up to the last that is filled.
type Line = (usize, Vec<String>);

pub struct Row {
    pub line: usize,
    /// A cell for each column that the sheet has.
    pub cells: Vec<(Column, String)>,
    /// Whether only one cell is filled, as in a heading between cards or a note under them.
    pub is_remark: bool,
}

impl Row {
    pub fn get(&self, column: Column) -> Option<&str> {
        self.cells.iter().find(|cell| cell.0 == column).map(|cell| &*cell.1)
    }

    pub fn name(&self) -> &str {
        self.get(Column::Name).unwrap_or_default()
    }
}

/// The rows under the headings, and the headings that are not among those that a game `reads`.
pub fn read(text: &str, reads: fn(Column) -> bool) -> Result<(Vec<Row>, Vec<String>), Fault> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = String::from_iter(text.nfc());
    let splits = [split(&text, b'\t')?, split(&text, b';')?, split(&text, b',')?];
    let headed = splits.iter().filter_map(|lines| {
        lines.iter().enumerate().find_map(|(place, line)| Some((columns(&line.1, reads)?, line, &lines[place + 1..])))
    });
    let Some((columns, (_, headings), below)) = headed.max_by_key(|found| found.0.len()) else {
        let bare = splits
            .iter()
            .find_map(|lines| lines.iter().map(name_and_count).collect::<Option<Vec<_>>>())
            .filter(|rows| !rows.is_empty());
        let cause = "no row of headings was found; give the columns names, such as `Name` and `Quantity`";
        return Ok((bare.ok_or_else(|| Fault::new(cause))?, Vec::new()));
    };
    let row = |(line, cells): &Line| {
        let cell = |&(column, place): &(Column, usize)| (column, cells.get(place).cloned().unwrap_or_default());
        Row { line: *line, cells: columns.iter().map(cell).collect(), is_remark: filled(cells).count() == 1 }
    };
    let is_unread =
        |&(place, heading): &(usize, &String)| !heading.is_empty() && columns.iter().all(|it| it.1 != place);
    let unread = headings.iter().enumerate().filter(is_unread).map(|it| quoted(it.1));
    Ok((below.iter().filter(|line| line.1 != *headings).map(row).collect(), unread.collect()))
}

fn says_something(cell: &str) -> bool {
    cell.split(|c: char| !c.is_alphanumeric()).any(|word| !word.is_empty() && cells::is_ticked(word) != Ok(false))
}

fn filled(cells: &[String]) -> impl Iterator<Item = &String> {
    cells.iter().filter(|cell| !cell.is_empty())
}

/// The lines that are not blank. A spreadsheet may save a million that are.
fn split(text: &str, delimiter: u8) -> Result<Vec<Line>, Fault> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut lines, mut record) = (Vec::new(), csv::StringRecord::new());
    while reader.read_record(&mut record).map_err(|error| Fault::new(error.to_string()))? {
        let Some(at) = record.position().filter(|_| record.iter().any(says_something)) else {
            continue;
        };
        // A record's position is from before the empty lines that the reader skips.
        let skipped = text.bytes().skip(at.byte() as usize).take_while(|&byte| byte == b'\n').count();
        let line = at.line() as usize + skipped;
        if lines.len() == MOST_ROWS {
            return Err(Fault::new(format!("the sheet has more than the limit of {MOST_ROWS} rows")).on_line(line));
        }
        let tidy = |cell: &str| unguarded(&Vec::from_iter(cell.split_whitespace()).join(" "));
        lines.push((line, record.iter().take(MOST_COLUMNS).map(tidy).collect()));
    }
    Ok(lines)
}

/// Each column and its place, if these are headings: one for a name, and another that is known.
fn columns(headings: &[String], reads: fn(Column) -> bool) -> Option<Vec<(Column, usize)>> {
    let named = headings.iter().enumerate().filter_map(|(place, heading)| Some((cells::column(heading)?, place)));
    let named = Vec::from_iter(named.filter(|((column, _), _)| reads(*column)));
    let is_surest = |&&((column, doubt), place): &&((Column, usize), usize)| {
        named.iter().all(|&((other, less), before)| other != column || (less, before) >= (doubt, place))
    };
    let columns = Vec::from_iter(named.iter().filter(is_surest).map(|&((column, _), place)| (column, place)));
    (columns.len() > 1 && columns.iter().any(|it| it.0 == Column::Name)).then_some(columns)
}

/// Rows that were copied without their headings are clear only if each is a name and a number.
fn name_and_count((line, cells): &Line) -> Option<Row> {
    let [one, other] = Vec::from_iter(filled(cells).cloned()).try_into().ok()?;
    let (name, count) = match [&one, &other].map(|cell| cells::whole(cell).is_ok()) {
        [false, true] => (one, other),
        [true, false] => (other, one),
        _ => return None,
    };
    Some(Row { line: *line, cells: vec![(Column::Name, name), (Column::Count, count)], is_remark: false })
}
