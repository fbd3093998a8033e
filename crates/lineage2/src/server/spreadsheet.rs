//! A bonus table from a spreadsheet: which cells hold what, in which units, and whether that is in doubt.

use super::compact::read_compact;
use super::rows::{Fault, LINE_BYTES, Line, MAX_KEY, RefusedLine, insert, lines, next, number};
use crate::stats::bonus::{BaseStat, Entries, TableKind, Tables};
use odds::Pace;

/// Other units are proposed when they bring a table this much nearer to ours, as a mean of logarithms.
const CLEARLY_NEARER: f64 = 0.1;
const MOST_ROWS: usize = 4 * MAX_KEY as usize;
/// Every key, after a label.
const MOST_COLUMNS: usize = MAX_KEY as usize + 2;
const MOST_CELLS: usize = 50_000;

/// How a bonus of × 1.25 is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Units {
    /// 1.25
    Multiplier,
    /// 0.25
    Fraction,
    /// 25, or in a table of levels 125.
    Percent,
    /// 250
    Thousandths,
}

impl Units {
    /// Those that a table can be in, the server's own first.
    pub fn of(kind: TableKind) -> &'static [Self] {
        match kind {
            TableKind::Luc => &[Self::Thousandths, Self::Percent, Self::Multiplier, Self::Fraction],
            TableKind::Stat(_) => &[Self::Percent, Self::Multiplier, Self::Fraction],
            TableKind::Level => &[Self::Multiplier, Self::Percent],
        }
    }

    fn to_servers(self, kind: TableKind, value: f64) -> f64 {
        let whole = match kind {
            TableKind::Level => return if self == Self::Percent { value / 100.0 } else { value },
            TableKind::Luc => 1000.0,
            TableKind::Stat(_) => 100.0,
        };
        match self {
            Self::Multiplier => (value - 1.0) * whole,
            Self::Fraction => value * whole,
            Self::Percent => value * (whole / 100.0),
            Self::Thousandths => value * (whole / 1000.0),
        }
    }
}

/// One way to read a spreadsheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The table runs left to right, so that its "columns" are lines.
    pub in_rows: bool,
    /// Columns, from 0.
    pub key: usize,
    pub bonus: usize,
    pub units: Units,
    /// `1,047` is a thousand and more, not one and a bit.
    pub grouped: bool,
}

/// Why a guess should be confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutDoubt {
    /// The header names this table.
    OtherTable(TableKind),
    Columns,
    Units,
}

/// A line's cells, or a column's if the table is laid out in rows.
#[derive(Clone)]
struct Row<'a> {
    line: Line<'a>,
    cells: Vec<String>,
}

impl Row<'_> {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn number(&self, column: usize) -> Option<f64> {
        let cell = self.cell(column);
        number(cell.rsplit_once('_').map_or(cell, |(_, end)| end))
    }

    fn numeric(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&column| self.number(column).is_some()).collect()
    }
}

/// A spreadsheet's cells, to be read as one kind of table.
///
/// ```
/// use lineage2::{server::spreadsheet::Spreadsheet, stats::bonus::TableKind};
///
/// let sheet = odds::finish(Spreadsheet::new("Bonus, %;LUC\n25;50", TableKind::Luc, &Default::default())).unwrap();
/// let (layout, doubt) = sheet.guess();
/// assert_eq!((sheet.read(layout), doubt), (Ok(vec![(50, 250.0)]), None));
/// ```
pub struct Spreadsheet<'a> {
    kind: TableKind,
    header: Vec<String>,
    /// Never empty.
    rows: Vec<Row<'a>>,
}

impl<'a> Spreadsheet<'a> {
    /// Lines above the first row are titles, unless they look like a row with one bad cell.
    pub async fn new(text: &'a str, kind: TableKind, pace: &Pace) -> Result<Self, RefusedLine> {
        let (mut lines, mut rows) = (lines(text), Vec::<Row>::new());
        let (mut first, mut header, mut cell_count, mut titles) = (None, None::<Line>, 0, 0);
        while let Some(line) = next(&mut lines, pace).await {
            first.get_or_insert(line);
            titles += usize::from(rows.is_empty());
            if titles > MOST_ROWS {
                break;
            }
            let separator = separator(line.padded);
            let row = Row { line, cells: split(line.padded, separator) };
            let is_title = separator == ' ' && row.number(0).is_none() && !is_heading(row.cell(0));
            if rows.len() > MOST_ROWS || cell_count > MOST_CELLS {
                return Err(line.error(Fault::BadKey));
            } else if let Some(entries) = compact(line, kind) {
                rows.extend(
                    entries.iter().map(|(key, value)| Row { line, cells: vec![key.to_string(), value.to_string()] }),
                );
            } else if row.numeric().len() >= 2 && !is_title && line.padded.len() < LINE_BYTES - 4 {
                cell_count += row.cells.len();
                rows.push(row);
            } else if rows.is_empty() && row.number(0).is_none() {
                header = Some(line);
            } else if header.is_none_or(|header| header.text != line.text) {
                return Err(line.error(Fault::NotTwoNumbers));
            }
        }
        let Some(top) = rows.first() else {
            let broken = header.filter(|line| line.text.starts_with('#'));
            let line = broken.or(first).unwrap_or(Line { number: 1, text: "", padded: "" });
            return Err(line.error(if broken.is_some() { Fault::NotTwoNumbers } else { Fault::NoRows }));
        };
        let header = header.map(|line| Row { line, cells: split(line.padded, separator(top.line.padded)) });
        let is_broken_row = |row: &&Row| row.line.number + 1 == top.line.number && row.number(1).is_some();
        match header.as_ref().filter(is_broken_row) {
            Some(broken) => Err(broken.line.error(Fault::NotTwoNumbers)),
            None => Ok(Self { kind, header: header.map_or(Vec::new(), |row| row.cells), rows }),
        }
    }

    fn has_labels(&self) -> bool {
        self.rows.iter().all(|row| row.number(0).is_none() && !row.cell(0).is_empty())
    }

    /// The headings, and the rows that run under them.
    fn turned(&self, in_rows: bool) -> (Vec<String>, Vec<Row<'a>>) {
        if !in_rows {
            return (self.header.clone(), self.rows.clone());
        }
        let lines = &self.rows[..self.rows.len().min(TableKind::ALL.len() + 1)];
        let column = |at| Row { line: lines[0].line, cells: lines.iter().map(|row| row.cell(at).to_owned()).collect() };
        let width = lines.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let mut columns: Vec<Row> = (0..width).map(column).filter(|row| !row.cells.concat().is_empty()).collect();
        (if self.has_labels() { columns.remove(0).cells } else { Vec::new() }, columns)
    }

    /// Each column's heading, or else its first cell.
    pub fn columns(&self, in_rows: bool) -> Vec<String> {
        let (header, rows) = self.turned(in_rows);
        let name =
            |(at, cell): (usize, &String)| header.get(at).filter(|name| !name.is_empty()).unwrap_or(cell).clone();
        rows.first().map_or(Vec::new(), |row| row.cells.iter().enumerate().map(name).collect())
    }

    /// Whether some cell is written like `1,047`.
    pub fn may_be_grouped(&self) -> bool {
        self.rows.iter().flat_map(|row| &row.cells).any(|cell| ungrouped(cell).is_some())
    }

    /// The table, in the server's units.
    pub fn read(&self, layout: Layout) -> Result<Entries, RefusedLine> {
        let mut entries = Entries::new();
        for row in self.turned(layout.in_rows).1 {
            let cell = row.cell(layout.bonus);
            let value = ungrouped(cell).filter(|_| layout.grouped).or(number(cell));
            let cells = row.number(layout.key).zip(value).filter(|_| layout.key != layout.bonus);
            let (key, value) = cells.ok_or_else(|| row.line.error(Fault::NotTwoNumbers))?;
            let units = if cell.ends_with('%') { Units::Percent } else { layout.units };
            insert(&mut entries, self.kind, key, units.to_servers(self.kind, value))
                .map_err(|fault| row.line.error(fault))?;
        }
        Ok(entries)
    }

    /// The likeliest layout, and why it may be wrong.
    pub fn guess(&self) -> (Layout, Option<LayoutDoubt>) {
        let top: Vec<f64> = self.rows[0].numeric().into_iter().filter_map(|at| self.rows[0].number(at)).collect();
        let counts_up = top.len() > 2 && top.windows(2).all(|pair| pair[0] < pair[1] && pair[1].fract() == 0.0);
        let in_rows = self.rows.len() > 1
            && if self.has_labels() { is_heading(self.rows[0].cell(0)) } else { self.rows.len() == 2 && counts_up };
        let (header, rows) = self.turned(in_rows);
        let (key, bonus) = self.guess_columns(&header, &rows[0].numeric());
        let cells: Vec<&str> = rows.iter().map(|row| row.cell(bonus)).collect();
        let stated = self.stated_units(header.get(bonus..).unwrap_or(&[]), &cells);
        let usual = Layout { in_rows, key, bonus, units: stated.unwrap_or(self.usual_units(&cells)), grouped: false };
        let (layout, units_in_doubt) = self.nearest(usual, stated);

        let named: Vec<TableKind> = header.iter().filter_map(|heading| table_named(heading)).collect();
        let other = named.first().filter(|_| !named.contains(&self.kind));
        let has_more_columns = in_rows || rows.iter().any(|row| row.numeric().len() > 2);
        let doubt =
            other.map(|&kind| LayoutDoubt::OtherTable(kind)).or(has_more_columns.then_some(LayoutDoubt::Columns));
        (layout, doubt.or(units_in_doubt.then_some(LayoutDoubt::Units)))
    }

    /// The table if nothing about it is in doubt.
    pub fn read_sure(&self) -> Result<Entries, RefusedLine> {
        let (layout, doubt) = self.guess();
        let entries = self.read(layout)?;
        let has_fraction = |row: &&Row| row.number(layout.bonus).is_some_and(|value| value.fract() != 0.0);
        let top = &self.rows[0];
        match doubt {
            None => Ok(entries),
            Some(LayoutDoubt::Units) => {
                Err(self.rows.iter().find(has_fraction).unwrap_or(top).line.error(Fault::MixedUnits))
            }
            Some(LayoutDoubt::Columns | LayoutDoubt::OtherTable(_)) => Err(top.line.error(Fault::NotTwoNumbers)),
        }
    }

    /// The key's column and the bonus's. A table's name heads the keys if another column is headed "bonus".
    fn guess_columns(&self, header: &[String], numeric: &[usize]) -> (usize, usize) {
        let find = |test: &dyn Fn(usize, &str) -> bool| {
            numeric.iter().copied().find(|&at| test(at, header.get(at).map_or("", String::as_str)))
        };
        let headed_bonus = find(&|_, heading| says_bonus(heading));
        let key = find(&|_, heading| headed_bonus.is_some() && table_named(heading).is_some() && !says_bonus(heading))
            .or(find(&|at, _| Some(at) != headed_bonus))
            .unwrap_or(0);
        let bonus = find(&|at, heading| at != key && table_named(heading) == Some(self.kind))
            .or(headed_bonus)
            .or(find(&|at, _| at != key));
        (key, bonus.unwrap_or(1))
    }

    /// `headings` starts at the bonus's. A comma may have split its units off, as in `Bonus, %`.
    fn stated_units(&self, headings: &[String], cells: &[&str]) -> Option<Units> {
        let signs = headings.iter().skip(1).take(1).filter(|next| next.chars().count() == 1);
        let heading = headings.first().into_iter().chain(signs).cloned().collect::<String>().to_lowercase();
        let words = [
            (Units::Percent, ["%", "percent", "процент"]),
            (Units::Thousandths, ["‰", "thousandth", "тысячн"]),
            (Units::Multiplier, ["×", "multiplier", "множител"]),
        ];
        let by_cells = cells.iter().any(|cell| cell.ends_with('%')).then_some(Units::Percent);
        let by_heading = words.iter().find(|(_, words)| words.iter().any(|word| heading.contains(word)));
        by_heading.map(|(units, _)| *units).or(by_cells).filter(|units| Units::of(self.kind).contains(units))
    }

    fn usual_units(&self, cells: &[&str]) -> Units {
        let values: Vec<f64> = cells.iter().filter_map(|cell| number(cell)).collect();
        let are_multipliers = values.iter().all(|&value| value > 0.0 && value < 50.0)
            && values.iter().any(|value| value.fract() != 0.0)
            && values.iter().any(|&value| value < 3.0);
        if are_multipliers { Units::Multiplier } else { Units::of(self.kind)[0] }
    }

    /// The usual reading, unless another is clearly nearer to our own table; and whether that happened.
    fn nearest(&self, usual: Layout, stated: Option<Units>) -> (Layout, bool) {
        let distance = |layout| {
            let Ok(entries) = self.read(layout) else { return f64::INFINITY };
            let total: f64 = entries.iter().map(|&entry| departure(self.kind, entry).ln()).sum();
            total / entries.len() as f64
        };
        let (mut best, mut to_beat) = (usual, distance(usual) - CLEARLY_NEARER);
        // Servers write whole thousandths, so a fraction among them is a sign of other units.
        let has_fractions = self.read(usual).is_ok_and(|entries| entries.iter().any(|(_, value)| value.fract() != 0.0));
        let is_odd = usual.units == Units::Thousandths && stated.is_none() && has_fractions;
        if is_odd {
            to_beat += CLEARLY_NEARER;
        }
        for &units in Units::of(self.kind).iter().filter(|&&units| stated.is_none_or(|stated| stated == units)) {
            for grouped in [false, true] {
                let layout = Layout { units, grouped, ..usual };
                if distance(layout) < to_beat {
                    (best, to_beat) = (layout, distance(layout));
                }
            }
        }
        (best, is_odd || best != usual)
    }
}

/// How many times an entry's multiplier is above or below ours: 1 or more.
pub fn departure(kind: TableKind, (key, value): (i32, f64)) -> f64 {
    let ratio = kind.multiplier(value).max(1e-3) / Tables::default().bonus(kind, key).max(1e-3);
    ratio.max(1.0 / ratio)
}

/// A line in a link's form. With one colon and one comma, it is a row with a decimal comma.
fn compact(line: Line, kind: TableKind) -> Option<Entries> {
    let marks = line.text.matches([':', ',']).count();
    read_compact(line.text, kind).ok().filter(|_| line.text.contains(':') && marks > 2)
}

/// The strongest in the line, so that a comma after it is a decimal mark.
fn separator(line: &str) -> char {
    let unquoted: String = line.split('"').step_by(2).collect::<Vec<_>>().join("q");
    let strong = ['=', '\t', ';', '|', ':'].into_iter().find(|&mark| unquoted.trim().contains(mark));
    let spaced =
        unquoted.trim().split_once(' ').is_some_and(|(key, rest)| !key.contains(',') && !rest.trim().starts_with(','));
    strong.unwrap_or(if spaced { ' ' } else { ',' })
}

fn split(line: &str, separator: char) -> Vec<String> {
    let mut quoted = false;
    let is_boundary = |c| {
        quoted ^= c == '"';
        c == separator && !quoted
    };
    let padding = |c: char| c.is_whitespace() || matches!(c, '"' | ';' | '\u{feff}' | '\u{200b}' | '\u{1a}');
    let mut cells: Vec<String> = Vec::new();
    for cell in line.split(is_boundary).map(|cell| cell.trim_matches(padding)).take(MOST_COLUMNS) {
        match cells.last_mut() {
            Some(last) if separator == ' ' && cell == "%" => last.push('%'),
            // Columns that are lined up with spaces or tabs have runs of them.
            _ if separator.is_whitespace()
                && cell.is_empty()
                && (separator == ' ' || line.matches('\t').count() < 4) => {}
            _ => cells.push(cell.to_owned()),
        }
    }
    cells
}

/// The value of a cell such as `1,047`, if its mark groups thousands.
fn ungrouped(cell: &str) -> Option<f64> {
    let (thousands, rest) = cell.trim_end_matches('%').split_once([',', '.'])?;
    let fits = rest.len() == 3 && number(thousands).is_some_and(|lead| (1.0..1000.0).contains(&lead.abs()));
    number(&[thousands, rest].concat()).filter(|_| fits)
}

fn is_heading(cell: &str) -> bool {
    says_bonus(cell) || table_named(cell).is_some() || ["value", "значение"].contains(&cell.to_lowercase().as_str())
}

fn says_bonus(heading: &str) -> bool {
    ["bonus", "multiplier", "бонус", "множител"].iter().any(|word| heading.to_lowercase().contains(word))
}

fn table_named(heading: &str) -> Option<TableKind> {
    let names = |kind| match kind {
        TableKind::Luc => "luc luck удача удч",
        TableKind::Level => "level lvl уровень ур",
        TableKind::Stat(BaseStat::Str) => "str сил сила",
        TableKind::Stat(BaseStat::Dex) => "dex лвк ловкость",
        TableKind::Stat(BaseStat::Con) => "con вын выносливость",
        TableKind::Stat(BaseStat::Int) => "int инт интеллект",
        TableKind::Stat(BaseStat::Wit) => "wit мдр мудрость",
        TableKind::Stat(BaseStat::Men) => "men дух",
    };
    let heading = heading.to_lowercase();
    let mut words = heading.split(|c: char| !c.is_alphabetic());
    words.find_map(|word| TableKind::ALL.into_iter().find(|&kind| names(kind).split(' ').any(|name| name == word)))
}
