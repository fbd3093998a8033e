//! The released reader, which goes by position and takes a bad cell for 0.
#![expect(deprecated, reason = "this is the deprecated reader")]

/// One line of a table, read from left to right. An empty or missing cell is 0.
#[deprecated(note = "use `Table`, which reads by header and reports a bad cell")]
pub struct Row<'a>(std::str::Split<'a, char>);

/// The lines below the header.
#[deprecated(note = "use `Table`, which reads by header and reports a bad cell")]
pub fn rows(table: &str) -> impl Iterator<Item = Row<'_>> {
    table.lines().skip(1).map(|line| Row(line.split('\t')))
}

impl<'a> Row<'a> {
    pub fn text(&mut self) -> &'a str {
        self.0.next().unwrap_or("")
    }

    pub fn whole(&mut self) -> i32 {
        self.text().parse().unwrap_or(0)
    }

    pub fn decimal(&mut self) -> f64 {
        self.text().parse().unwrap_or(0.0)
    }

    pub fn flag(&mut self) -> bool {
        self.whole() != 0
    }
}
