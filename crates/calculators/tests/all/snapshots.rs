//! Every page's example, in each language, as text. `UPDATE_EXPECT=1` rewrites the files, so a diff shows what changed.

use crate::common::pages;
use engine::report::{Block, Table};
use engine::{Inputs, Job, Lang, Report, Say};
use expect_test::expect_file;

/// Enough to show a table's shape and its best rows.
const MOST_ROWS: usize = 12;

struct Snapshot {
    lang: Lang,
    text: String,
}

impl Snapshot {
    fn line(&mut self, cells: &[Say]) {
        let cells: Vec<String> = cells.iter().map(|cell| cell.plain(self.lang)).collect();
        let line = cells.join(" | ");
        if !line.is_empty() {
            self.text += line.trim_end();
            self.text += "\n";
        }
    }

    fn paragraphs(&mut self, heading: &str, paragraphs: &[Say]) {
        if !paragraphs.is_empty() {
            self.text += &format!("\n## {heading}\n");
        }
        for paragraph in paragraphs {
            self.line(std::slice::from_ref(paragraph));
        }
    }

    fn table(&mut self, table: &Table) {
        self.text += &format!("\n## {}: {}\n", table.id, table.title.plain(self.lang));
        self.line(&table.header);
        // The first table holds every figure of the page.
        let shown = if table.id == "results" { table.rows.len() } else { MOST_ROWS };
        for row in table.rows.iter().take(shown) {
            self.line(row);
        }
        if table.rows.len() > shown {
            self.text += &format!("… {} rows in all\n", table.rows.len());
        }
        self.line(std::slice::from_ref(&table.note));
    }
}

fn snapshot(inputs: &Inputs, report: &Report, lang: Lang) -> String {
    let mut snapshot = Snapshot { lang, text: format!("# {}\n", inputs.short_address()) };
    snapshot.paragraphs("summary", &report.summary);
    for table in export::tables(report) {
        snapshot.table(&table);
    }
    for block in &report.blocks {
        if let Block::Prose(title, paragraphs) = block {
            snapshot.paragraphs(&title.plain(lang), paragraphs);
        }
    }
    let steps = report.steps.iter().map(|step| Say::list(": ", vec![step.label.clone(), step.working.clone()]));
    snapshot.paragraphs("working", &steps.collect::<Vec<_>>());
    snapshot.text
}

#[test]
fn every_example_reads_as_it_did() {
    for page in pages() {
        let inputs = page.example();
        let report = Job::start(&inputs, false).finish().unwrap();
        for lang in Lang::ALL {
            let file = format!("../snapshots/{}.{}.txt", page.calculator.route.replace('/', "-"), lang.code());
            expect_file![file].assert_eq(&snapshot(&inputs, &report, lang));
        }
    }
}
