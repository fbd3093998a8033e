use super::Table;
use crate::text::ToSay;
use crate::{Say, Text, formula, text};
use odds::{Chance, Distribution, Mass};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Bars,
    Line,
    /// A line that holds each value until the next.
    Steps,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: Say,
    pub style: Style,
    /// One chance or number for each point.
    pub values: Vec<Say>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub id: &'static str,
    pub title: Say,
    pub x_label: Text,
    pub y_label: Text,
    /// Increasing.
    pub points: Vec<f64>,
    /// How many whole values each point stands for.
    pub bin: usize,
    pub series: Vec<Series>,
    /// The player's own place on the x axis.
    pub marker: Option<f64>,
    /// The points are prices.
    pub in_money: bool,
    /// Makes it a map: one for each point, whose value is in the first series.
    pub places: Vec<Place>,
}

/// A named spot on a map. `y` grows downwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub name: Say,
    pub region: Say,
    pub y: f64,
}

impl Chart {
    pub fn new(id: &'static str, title: &dyn ToSay, x_label: Text, points: Vec<f64>) -> Self {
        let y_label = text!("Chance");
        Self {
            id,
            title: title.to_say(),
            x_label,
            y_label,
            points,
            bin: 1,
            series: Vec::new(),
            marker: None,
            in_money: false,
            places: Vec::new(),
        }
    }

    /// Every whole number from `first` to `last`.
    pub fn over(id: &'static str, title: &dyn ToSay, x_label: Text, first: i32, last: i32) -> Self {
        Self::new(id, title, x_label, (first..=last).map(f64::from).collect())
    }

    /// About 60 whole numbers, evenly spaced from `first` to `last` or a little beyond.
    pub fn spanning(id: &'static str, title: Text, x_label: Text, first: f64, last: f64) -> Self {
        let step = ((last - first) / 60.0).ceil().max(1.0);
        let count = ((last - first) / step).ceil().max(1.0) as usize;
        Self::new(id, &title, x_label, (0..=count).map(|index| first + step * index as f64).collect())
    }

    /// Bins that cover all but the far tails of the distributions. The first is drawn as bars, any other as a line.
    pub fn histogram(id: &'static str, title: Text, x_label: Text, series: &[(Say, &Distribution)]) -> Self {
        let first = series.iter().map(|(_, all)| all.percentile(1e-4)).min().unwrap_or(0);
        let last = series.iter().map(|(_, all)| all.percentile(0.999)).max().unwrap_or(0);
        let mut chart = Self::spanning(id, title, x_label, first as f64, last as f64);
        chart.bin = (chart.points[1] - chart.points[0]) as usize;
        for (index, (name, all)) in series.iter().enumerate() {
            chart.add_mass(name, if index == 0 { Style::Bars } else { Style::Line }, all.mass(), 1.0);
        }
        chart
    }

    /// The histogram of one distribution.
    pub fn of(id: &'static str, title: Text, x_label: Text, distribution: &Distribution) -> Self {
        Self::histogram(id, title, x_label, &[(Say::Text(text!("Chance")), distribution)])
    }

    pub fn add(&mut self, name: &dyn ToSay, style: Style, value: &dyn Fn(f64) -> Say) {
        let values = self.points.iter().map(|&point| value(point)).collect();
        self.series.push(Series { name: name.to_say(), style, values });
    }

    /// Adds each bin's share of `total`.
    pub fn add_mass(&mut self, name: &dyn ToSay, style: Style, mass: &Mass, total: f64) {
        let bin = self.bin;
        self.add(name, style, &|point| {
            let weight: f64 = (point as usize..point as usize + bin).map(|value| mass.get(value)).sum();
            Say::Chance(Chance::new(weight / total))
        });
    }

    pub fn point_label(&self, index: usize) -> Say {
        if let Some(place) = self.places.get(index) {
            return place.name.clone();
        }
        let point = self.points[index];
        if self.bin > 1 { formula!("{0}–{1}", point, point + self.bin as f64 - 1.0) } else { self.x_value(point) }
    }

    pub fn x_value(&self, value: f64) -> Say {
        if self.in_money { Say::Money(value) } else { Say::Number(value) }
    }

    /// What hovering over a point says.
    pub fn read_out(&self, index: usize) -> Say {
        let values = self.series.iter().map(|series| formula!("{0}: {1}", series.name, series.values[index]));
        Say::list(
            " · ",
            [formula!("{0}: {1}", self.x_label, self.point_label(index))].into_iter().chain(values).collect(),
        )
    }

    pub fn to_table(&self) -> Table {
        let names = self.series.iter().map(|series| series.name.clone());
        let mut table = Table::new(self.id, &self.title, [Say::Text(self.x_label)].into_iter().chain(names).collect());
        for index in 0..self.points.len() {
            let values = self.series.iter().map(|series| series.values[index].clone());
            table.push([self.point_label(index)].into_iter().chain(values).collect());
        }
        table
    }
}
