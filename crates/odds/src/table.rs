//! Reads the games' tab-separated tables.

/// One line of a table, read from left to right. An empty or missing cell is 0; the rule crates' tests check that
/// every table has the shape that its reader expects.
pub struct Row<'a>(&'a str);

/// The lines below the header.
pub fn rows(table: &str) -> impl Iterator<Item = Row<'_>> {
    table.lines().skip(1).map(Row)
}

impl<'a> Row<'a> {
    #[inline(never)]
    pub fn text(&mut self) -> &'a str {
        let end = self.0.bytes().position(|byte| byte == b'\t').unwrap_or(self.0.len());
        let cell = &self.0[..end];
        self.0 = self.0.get(end + 1..).unwrap_or("");
        cell
    }

    #[inline(never)]
    pub fn whole(&mut self) -> i32 {
        let cell = self.text();
        debug_assert!(cell.is_empty() || cell.parse::<i32>().is_ok(), "not a whole number: {cell}");
        cell.parse().unwrap_or(0)
    }

    #[inline(never)]
    pub fn decimal(&mut self) -> f64 {
        let cell = self.text();
        debug_assert!(cell.is_empty() || crate::decimal(cell).is_some(), "not a number: {cell}");
        crate::decimal(cell).unwrap_or(0.0)
    }

    pub fn flag(&mut self) -> bool {
        self.whole() != 0
    }
}
