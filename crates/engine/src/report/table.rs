use crate::text::{ToSay, search};
use crate::{Lang, Say, say};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// Public: `only=ID` embeds this table alone.
    pub id: &'static str,
    pub title: Say,
    pub header: Vec<Say>,
    /// The first cell of a row is its heading.
    pub rows: Vec<Vec<Say>>,
    pub note: Say,
    pub own_row: Option<Own>,
    pub own_column: Option<Own>,
    /// If it means something without the player's row and column: all the parameters that it then depends on.
    pub subject: &'static [&'static str],
    /// Cells are shaded by their share of this value.
    pub shade: Option<f64>,
    pub sortable: bool,
    /// Its best rows come first. So do those of every sortable table.
    pub ranked: bool,
    pub folded: bool,
    /// Fits beside a chart or another narrow table.
    pub narrow: bool,
}

/// The player's row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Own {
    pub index: usize,
    /// Whether it is there only for the player.
    pub added: bool,
}

/// Keeps `axis` sorted. Returns whether `value` was new.
pub fn add_to_axis(axis: &mut Vec<i32>, value: i32) -> bool {
    axis.binary_search(&value).map_err(|at| axis.insert(at, value)).is_err()
}

impl Table {
    pub fn new(id: &'static str, title: &dyn ToSay, header: Vec<Say>) -> Self {
        Self { id, title: title.to_say(), header, ..Self::default() }
    }

    pub fn push(&mut self, row: Vec<Say>) {
        self.rows.push(row);
    }

    pub fn narrow(self) -> Self {
        Self { narrow: true, ..self }
    }

    pub fn remove_column(&mut self, column: usize) {
        for row in self.rows.iter_mut().chain([&mut self.header]) {
            row.remove(column);
        }
    }

    pub fn without_empty_columns(mut self) -> Self {
        for column in (1..self.header.len()).rev() {
            if !self.rows.is_empty() && self.rows.iter().all(|row| row[column].is_nothing()) {
                self.remove_column(column);
            }
        }
        self
    }

    /// Marks the last row as the player's.
    pub fn mark_row(&mut self, is_mine: bool, added: bool) {
        if is_mine {
            self.own_row = Some(Own { index: self.rows.len() - 1, added });
        }
    }

    pub fn mark_column(&mut self, index: Option<usize>, added: bool) {
        self.own_column = index.map(|index| Own { index, added });
    }

    /// Whether any cell is a named result, which a script may be reading.
    pub fn has_results(&self) -> bool {
        let mut found = false;
        for cell in self.rows.iter().flatten() {
            cell.each_result(&mut |_, _| found = true);
        }
        found
    }

    /// Whether the page shows its first ten rows, and the rest on request. A few more than ten are not worth a tap.
    pub fn is_shortened(&self) -> bool {
        (self.sortable || self.ranked) && self.rows.len() > 14
    }

    /// Whether it scrolls within its card.
    pub fn is_long(&self) -> bool {
        self.rows.len() > 33
    }

    /// The table as it would be for nobody in particular.
    pub fn impersonal(mut self) -> Self {
        if let Some(mine) = self.own_row.take().filter(|mine| mine.added) {
            self.rows.remove(mine.index);
        }
        if let Some(mine) = self.own_column.take().filter(|mine| mine.added) {
            self.remove_column(mine.index);
        }
        self
    }

    /// Keeps only the rows of [`Self::order`], and says so if it was a search.
    pub fn rearrange(&mut self, query: &str, sort: Option<(usize, bool)>, lang: Lang) {
        let order = self.order(query, sort, lang);
        self.own_row =
            self.own_row.and_then(|mine| Some(Own { index: order.iter().position(|&row| row == mine.index)?, ..mine }));
        self.rows = order.into_iter().map(|row| self.rows[row].clone()).collect();
        let searched = say!("Only names that match “{0}”.", query.trim()).only_if(!query.trim().is_empty());
        self.note = Say::list(" ", vec![std::mem::take(&mut self.note), searched]);
    }

    /// The indices of the rows whose heading matches `query`, sorted by a column (`true` for descending).
    pub fn order(&self, query: &str, sort: Option<(usize, bool)>, lang: Lang) -> Vec<usize> {
        let matches = |index: &usize| query.is_empty() || search(query, &self.rows[*index][0].plain(lang));
        let found = (0..self.rows.len()).filter(matches);
        let Some((column, descending)) = sort else { return found.collect() };
        // Cells without a figure sort by their words, below every figure.
        let key = |index: usize| {
            let cell = self.rows[index].get(column).unwrap_or(&Say::Nothing);
            cell.number().map_or_else(|| (f64::NEG_INFINITY, cell.plain(lang)), |number| (number, String::new()))
        };
        let keyed = odds::sorted_by(found.map(|index| (key(index), index)).collect(), |(one, _), (other, _)| {
            let order = one.0.total_cmp(&other.0).then_with(|| one.1.cmp(&other.1));
            if descending { order.reverse() } else { order }
        });
        keyed.into_iter().map(|(_, index)| index).collect()
    }
}
