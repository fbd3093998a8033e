//! Reads the games' tab-separated tables, by the names in their header.
//!
//! ```
//! use odds::table::Table;
//!
//! let table = Table::new("dice", "name\tsides\nd6\t6\nd20\ttwenty\n");
//! let error = table.read(|record| record.whole("sides")).unwrap_err();
//! assert_eq!(error.to_string(), "dice, line 3, column sides: \"twenty\" is not a value of this column");
//! ```

use std::str::FromStr;

/// Boxed, as every cell that is read may return one.
pub type TableError = Box<BadCell>;

/// What is wrong with a table, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{table}, line {line}, column {column}: {fault}")]
pub struct BadCell {
    pub table: String,
    /// Counted from 1, which is the header.
    pub line: usize,
    pub column: String,
    pub fault: Fault,
}

/// Why a cell could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the header has no such column")]
    NoColumn,
    #[error("the line ends before this column")]
    ShortLine,
    #[error("{0:?} is not a value of this column")]
    BadValue(String),
}

/// A header line, and a record on each line below it.
pub struct Table<'a> {
    name: &'a str,
    header: Vec<&'a str>,
    body: &'a str,
}

/// One line of a [`Table`].
pub struct Record<'t, 'a> {
    table: &'t Table<'a>,
    line: usize,
    cells: Vec<&'a str>,
}

impl<'a> Table<'a> {
    /// `name` is what errors call the table.
    pub fn new(name: &'a str, text: &'a str) -> Self {
        let (header, body) = text.split_once('\n').unwrap_or((text, ""));
        Self { name, header: header.trim_end().split('\t').collect(), body }
    }

    /// What `read` makes of each record, or its first error.
    pub fn read<T>(
        &self,
        mut read: impl FnMut(&Record<'_, 'a>) -> Result<T, TableError>,
    ) -> Result<Vec<T>, TableError> {
        let mut record = Record { table: self, line: 1, cells: Vec::new() };
        let mut all = Vec::new();
        for line in self.body.lines() {
            record.line += 1;
            record.cells.clear();
            record.cells.extend(line.split('\t'));
            all.push(read(&record)?);
        }
        Ok(all)
    }

    /// Reads a table that is compiled in.
    ///
    /// # Panics
    /// With the error's line and column, so that a bad table fails the first test that uses it.
    pub fn read_built_in<T>(&self, read: impl FnMut(&Record<'_, 'a>) -> Result<T, TableError>) -> Vec<T> {
        self.read(read).unwrap_or_else(|error| panic!("{error}"))
    }
}

impl<'a> Record<'_, 'a> {
    fn error(&self, column: &str, fault: Fault) -> TableError {
        Box::new(BadCell { table: self.table.name.to_owned(), line: self.line, column: column.to_owned(), fault })
    }

    /// The cell as it is written.
    pub fn text(&self, column: &str) -> Result<&'a str, TableError> {
        match self.table.header.iter().position(|name| *name == column) {
            Some(index) => self.cells.get(index).copied().ok_or_else(|| self.error(column, Fault::ShortLine)),
            None => Err(self.error(column, Fault::NoColumn)),
        }
    }

    /// The cell as `parse` reads it; `None` from `parse` is an error.
    pub fn with<T>(&self, column: &str, parse: impl FnOnce(&'a str) -> Option<T>) -> Result<T, TableError> {
        let cell = self.text(column)?;
        parse(cell).ok_or_else(|| self.error(column, Fault::BadValue(cell.to_owned())))
    }

    /// The same for a cell that may be empty.
    pub fn optional<T>(&self, column: &str, parse: impl FnOnce(&'a str) -> Option<T>) -> Result<Option<T>, TableError> {
        self.with(column, |cell| if cell.is_empty() { Some(None) } else { parse(cell).map(Some) })
    }

    fn number<T: FromStr + Default>(&self, column: &str) -> Result<T, TableError> {
        Ok(self.optional(column, |cell| cell.parse().ok())?.unwrap_or_default())
    }

    /// An empty cell is 0.
    pub fn whole(&self, column: &str) -> Result<i32, TableError> {
        self.number(column)
    }

    /// An empty cell is 0.
    pub fn decimal(&self, column: &str) -> Result<f64, TableError> {
        self.number(column)
    }

    /// Whether the cell is a number other than 0.
    pub fn flag(&self, column: &str) -> Result<bool, TableError> {
        Ok(self.whole(column)? != 0)
    }

    /// Several whole numbers at once.
    pub fn wholes<const N: usize>(&self, columns: [&str; N]) -> Result<[i32; N], TableError> {
        let mut values = [0; N];
        for (value, column) in values.iter_mut().zip(columns) {
            *value = self.whole(column)?;
        }
        Ok(values)
    }
}
