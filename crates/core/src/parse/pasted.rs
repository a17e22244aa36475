use super::clean::{OPENERS, fold_marks, is_too_long};
use super::entry::{self, before_decimal_comma, is_count};
use super::grid::{Grid, is_list, unwrapped};
use super::header::Header;
use super::label::{self, Label};
use super::line::{self, End};
use super::{ParseRowError, PasteError};
use crate::{Order, Row};

/// Reads a row that was typed or pasted, and asks where the text has two readings.
///
/// It reads what [`parse_row`](crate::parse_row) describes, and a row or a column from a
/// spreadsheet, a CSV file, a Markdown table or a program's output. A header such as
/// `stones,pit 2,pit 1` or `穴1,穴2` states the total and overrules `order`, as does a table
/// headed `Pit` and `Stones`. A row may start with a label, or stand under `17 stones`.
///
/// Only the form of a text raises a doubt. Counts between commas or spaces are always pits.
///
/// ```
/// # use tchoukaillon::{Order, PasteError, parse_pasted};
/// let read = |text| parse_pasted(text, Order::FarFirst);
/// assert_eq!(read("pit 1\tpit 2\n1\t2\n")?.to_string(), "2,1");
/// assert_eq!(read("4\t2\t\t\n"), Err(PasteError::BlankCell { position: 3, likely: read("4200")? }));
/// # Ok::<(), PasteError>(())
/// ```
///
/// # Errors
///
/// A [`PasteError`] that quotes the entry at fault, or holds the rows to choose from.
pub fn parse_pasted(text: &str, order: Order) -> Result<Row, PasteError> {
    if is_too_long(text) {
        return Err(ParseRowError::TooLong.into());
    }
    let text = fold_marks(text);
    let inner = unwrapped(&text);
    // In a table with a header, a colon belongs to a title or a rule.
    let before_colon = inner.split_once(':').map(|(total, pits)| (total, pits.trim_start()));
    let stated = label::total_above(inner).or(before_colon);
    if let Some((total, pits)) = stated.filter(|_| headed(&Grid::new(inner)).is_none()) {
        let (total, pits) = (total.trim_start_matches(OPENERS), unwrapped(pits));
        if Label::of(total).names_row() {
            return read(pits, order);
        }
        entry::count(total).map_err(ParseRowError::BadTotal)?;
        return entry::check_total(read(pits, order)?, total);
    }
    let row = read(inner, order)?;
    if is_list(&text) { line::doubt_store(row, order) } else { Ok(row) }
}

fn read(text: &str, order: Order) -> Result<Row, PasteError> {
    let text = without_padding(text);
    let grid = Grid::new(&text);
    if let Some(row) = headed(&grid) {
        return row;
    }
    let from_file = text.ends_with('\n');
    let read_line =
        |cells: &[&str]| read_line(&label::unlabelled(cells), grid.delimiter, from_file, order);
    let lines = grid.filled();
    match (lines.as_slice(), grid.column()) {
        ([], _) => Err(ParseRowError::Empty.into()),
        ([cells], _) if grid.lines.len() == 1 || cells.len() > 1 => read_line(cells),
        (_, Some(cells)) if !cells.iter().any(|cell| holds_several(cell)) => {
            let cells = label::unlabelled(&cells);
            line::doubt_total(line::read_cells(&cells, grid.delimiter, order)?, End::Last, order)
        }
        _ => one_of(lines.iter().filter(|cells| !is_title(cells)).map(|cells| read_line(cells))),
    }
}

/// Whether a line is a lone word such as `Stones`.
fn is_title(cells: &[&str]) -> bool {
    Label::of(&cells.concat()).names_row()
}

/// Makes one line of a typed row that has white space around it, or wraps after its commas.
fn without_padding(text: &str) -> String {
    let trimmed = text.trim();
    let lines: Vec<&str> = trimmed.lines().map(str::trim).collect();
    let is_typed = match lines.split_last() {
        // Beside a lone digit, white space is as likely to be blank cells.
        Some((only, [])) => !only.contains('\t') && only.chars().count() > 1,
        // The lines of a CSV file that end in blank cells all have the same number of commas.
        Some((last, wrapped)) => wrapped.iter().all(|line| {
            line.ends_with(',') && line.matches(',').count() != last.matches(',').count()
        }),
        None => false,
    };
    let line_break = if text.ends_with('\n') { "\n" } else { "" };
    if is_typed { lines.concat() + line_break } else { text.to_owned() }
}

fn holds_several(cell: &str) -> bool {
    let entries = entry::split(cell);
    !is_count(cell)
        && before_decimal_comma(cell).is_none()
        && entries.len() > 1
        && entries.into_iter().all(is_count)
}

/// What stands under a header, or beside one that runs down the first column.
fn headed(grid: &Grid) -> Option<Result<Row, PasteError>> {
    let words = (grid.delimiter == b' ').then(|| grid.by_words());
    let lines = words.as_ref().unwrap_or(grid).filled();
    let width = lines.iter().map(Vec::len).max()?.min(Row::MAX_PITS);
    let columns = (0..width)
        .map(|place| lines.iter().map(|line| line.get(place).copied().unwrap_or("")).collect())
        .filter(|column: &Vec<&str>| column.iter().any(|cell| !cell.is_empty()));
    under_header(&lines).or_else(|| under_header(&columns.collect::<Vec<_>>()))
}

fn under_header(lines: &[Vec<&str>]) -> Option<Result<Row, PasteError>> {
    let header_of = |line| Header::of(line, lines.len() > 1);
    // A title may stand above the header, but a row may not.
    let is_row = |line: &[&str]| line.iter().all(|cell| cell.is_empty() || is_count(cell));
    let top = lines.iter().position(|line| header_of(line).is_some() || is_row(line))?;
    let header = header_of(&lines[top])?;
    let mut rows: Vec<_> = lines.iter().filter(|line| header.is_paired_with(line)).collect();
    if rows.is_empty() {
        rows.extend(lines[top..].iter().filter(|&line| *line != lines[top]));
    }
    Some(one_of(rows.into_iter().map(|cells| header.read(cells))))
}

fn read_line(
    cells: &[&str],
    delimiter: u8,
    from_file: bool,
    order: Order,
) -> Result<Row, PasteError> {
    let as_cells = || line::read_cells(cells, delimiter, order);
    let has_decimal = || cells.iter().any(|cell| before_decimal_comma(cell).is_some());
    match (delimiter, cells) {
        (b'\t', _) => {
            let row = line::doubt_total(as_cells()?, End::First, order)?;
            line::doubt_total(row, End::Last, order)
        }
        (_, [text]) => line::read_plain(text, order),
        (b';', [_, _, _, ..]) if from_file || has_decimal() => as_cells(),
        // A typed list may end in a separator, so one blank there has to make a winning board.
        (_, [.., last, ""]) if from_file && !last.is_empty() => match as_cells() {
            Err(PasteError::BlankCell { position, likely }) if line::wins(&likely) => {
                Err(PasteError::BlankCell { position, likely })
            }
            _ => line::read_typed(cells, delimiter, order),
        },
        _ if from_file && cells.contains(&"") => as_cells(),
        _ => line::read_typed(cells, delimiter, order),
    }
}

/// The only row, or the question of which is meant.
fn one_of(rows: impl Iterator<Item = Result<Row, PasteError>>) -> Result<Row, PasteError> {
    let mut rows: Vec<_> = rows.collect();
    if rows.len() < 2 {
        return rows.pop().unwrap_or(Err(ParseRowError::Empty.into()));
    }
    let all_have_totals =
        rows.iter().all(|row| matches!(row, Err(PasteError::MayHoldTotal { .. })));
    let likely = rows.into_iter().map(|row| match row {
        Err(PasteError::MayHoldTotal { without, .. }) if all_have_totals => Ok(without),
        Err(PasteError::MayHoldTotal { with, .. }) => Ok(with),
        Err(PasteError::MayHoldStore { without, .. }) => Ok(without),
        Err(PasteError::BlankCell { likely, .. }) => Ok(likely),
        row => row,
    });
    Err(match <[Row; 2]>::try_from(likely.collect::<Result<Vec<Row>, _>>()?) {
        Ok([first, second]) => PasteError::TwoRows(first, second),
        Err(rows) => PasteError::ManyRows(rows.len()),
    })
}
