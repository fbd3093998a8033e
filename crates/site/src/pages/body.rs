//! A page's example, in the markup of `src/pages` and `src/components`. A browser test holds the two to one layout.

use super::{FRONT, NO_SCRIPT, Page, form};
use engine::report::{Block, Figure, Tone};
use engine::{Calculator, Game, Lang, Say, Topic, formula, say, text};
use export::html::{self, element, inline, paragraphs};
use export::{Source, svg};

fn topics() -> impl Iterator<Item = (&'static Game, &'static Topic)> {
    calculators::GAMES.into_iter().flat_map(|game| game.topics.iter().map(move |topic| (game, topic)))
}

fn links(page: &Page, calculators: &[&Calculator]) -> String {
    let link = |own: &&Calculator| {
        let current = if own.route == page.route { r#" aria-current="page""# } else { "" };
        format!(r#"<a href="{}"{current}>{}</a>"#, page.link_to(own.route, page.lang), page.words(own.title))
    };
    calculators.iter().map(link).collect()
}

fn header(page: &Page) -> String {
    let topic = |(game, topic): (&Game, &Topic)| {
        format!(
            r#"<section data-game="{}"><h2>{}</h2>{}</section>"#,
            game.key,
            page.words(topic.title),
            links(page, topic.calculators)
        )
    };
    let own = topics().map(|(_, topic)| topic.calculators).find(|all| all.iter().any(|own| own.route == page.route));
    let other = Lang::ALL.into_iter().cycle().skip_while(|lang| *lang != page.lang).nth(1).unwrap_or(Lang::En);
    format!(
        r#"<header><div class="bar"><a class="brand" href="{front}">Lady Luck</a><nav><details class="menu"><summary>
<span class="narrow">{current}</span><span class="roomy">{all}</span></summary><div class="curtain"><div class="topics">{menu}</div></div>
</details><div class="neighbours">{neighbours}</div></nav><a class="tool" href="{translated}" hreflang="{code}">{language}</a>
<button class="tool theme" inert></button></div></header>"#,
        front = page.link_to(FRONT, page.lang),
        current = page.words(if page.route == FRONT { text!("Calculators") } else { page.calculator.title }),
        all = page.words(text!("All calculators")),
        menu = topics().map(topic).collect::<String>(),
        neighbours = links(page, own.unwrap_or(&[])),
        translated = page.link_to(page.route, other),
        code = other.code(),
        language = other.code().to_uppercase(),
    )
}

fn figures(page: &Page, figures: &[Figure]) -> String {
    let figure = |figure: &Figure| {
        let face = html::figure(figure, page.lang);
        if figure.steps.is_empty() {
            let is_offered = page.route != FRONT && engine::tabulate::is_possible(page.calculator);
            let button =
                if figure.name().is_some() && is_offered { r#"<button class="tabulate" inert></button>"# } else { "" };
            format!(r#"<div class="figure">{face}{button}</div>"#)
        } else {
            format!(
                r#"<details class="figure"><summary>{face}</summary><dl>{}</dl></details>"#,
                html::steps(&figure.steps, page.lang)
            )
        }
    };
    figures.iter().map(figure).collect()
}

fn headline(page: &Page, most: usize) -> String {
    let all = &page.report.headline;
    let (first, others) = all[..all.len().min(most)].split_at(all.len().min(1));
    format!(
        r#"<div class="headline"><div class="lead"><div aria-live="off">{}</div></div><div class="runners-up"{}>{}</div></div>"#,
        figures(page, first),
        if others.is_empty() { " hidden" } else { "" },
        figures(page, others)
    )
}

fn block(page: &Page, block: &Block) -> String {
    let lang = page.lang;
    let heading = |title| element("<h2>", title, "</h2>", lang);
    let titled = |title| {
        let buttons = [text!("Picture"), text!("Export")]
            .map(|label| format!(r#"<button class="quiet">{}</button>"#, page.words(label)));
        format!(r#"<div class="block-title">{}<div inert>{}</div></div>"#, heading(title), buttons.concat())
    };
    let grid = |table: &engine::report::Table| {
        let (long, shaded) =
            (if table.is_long() { " long" } else { "" }, if table.shade.is_some() { "shaded" } else { "" });
        let rows = html::table(
            &engine::report::Table { sortable: false, ..table.clone() },
            &table.order("", None, lang),
            None,
            lang,
        );
        format!(
            r#"<div class="scroller{long}" tabindex="0"><table class="{shaded}" data-table="{}">{rows}</table></div>"#,
            table.id
        )
    };
    match block {
        Block::Figures(title, all) => {
            format!(
                r#"<section class="card wide">{}<div class="figures">{}</div></section>"#,
                heading(title),
                figures(page, all)
            )
        }
        Block::Prose(title, says) => {
            format!(r#"<section class="card wide prose">{}{}</section>"#, heading(title), paragraphs(says, lang))
        }
        Block::Table(table) => {
            let search =
                format!(r#"<input class="search" placeholder="{}" inert />"#, page.words(text!("Search by name")));
            let note = element(r#"<p class="table-note">"#, &table.note, "</p>", lang);
            let inside = [if table.sortable { &search } else { "" }, &grid(table), &note].concat();
            if table.folded {
                format!(
                    r#"<details class="card wide"><summary>{}</summary>{inside}</details>"#,
                    inline(&table.title, lang)
                )
            } else {
                format!(
                    r#"<section class="card{}">{}{inside}</section>"#,
                    if table.narrow { "" } else { " wide" },
                    titled(&table.title)
                )
            }
        }
        Block::Chart(chart) => format!(
            r#"<section class="card">{}<div class="chart" aria-hidden="true">{}</div><p class="read-out"></p>
<details class="as-table"><summary>{}</summary>{}</details></section>"#,
            titled(&chart.title),
            svg::for_page(chart, None, lang),
            page.words(text!("As a table")),
            grid(&chart.to_table())
        ),
    }
}

fn blocks(page: &Page) -> String {
    page.report.blocks.iter().map(|own| block(page, own)).collect()
}

fn calculator(page: &Page) -> String {
    let Page { report, lang, .. } = *page;
    let prompt = report.prompt.iter().map(|prompt| {
        let button = |outcome: &engine::report::Outcome| {
            format!(
                r#"<button class="{}">{}</button>"#,
                if outcome.tone == Tone::Good { "good" } else { "bad" },
                inline(&outcome.label, lang)
            )
        };
        let buttons: String = prompt.outcomes.iter().map(button).collect();
        format!(
            r#"<section class="card prompt"><p>{}</p><div class="buttons" inert>{buttons}</div></section>"#,
            inline(&prompt.words, lang)
        )
    });
    let actions = [text!("Picture"), text!("Pin"), text!("Export"), text!("Embed"), text!("Reset")];
    let stated = Source::new(page.calculator, &page.calculator.example(), "", lang).inputs();
    format!(
        r#"<div class="inputs">{stated}{key_inputs}{groups}</div><div class="results">{headline}{prompt}
<div class="words"><div class="summary">{summary}</div><div class="notices">{notices}</div></div>
<div class="actions" inert><button class="primary">{copy}</button>{actions}<span></span></div><div class="details">{blocks}
<details class="card steps"><summary>{working}</summary><dl>{steps}</dl></details></div></div>"#,
        stated = element(r#"<p class="unseen">"#, &formula!("{0} {1}", say!("An example."), stated), "</p>", lang),
        key_inputs = form::key_inputs(page),
        groups = form::groups(page),
        headline = headline(page, usize::MAX),
        prompt = prompt.collect::<String>(),
        summary = paragraphs(&report.summary, lang),
        notices = paragraphs(&report.notices, lang),
        copy = page.words(text!("Copy link")),
        actions = actions.map(|label| format!("<button>{}</button>", page.words(label))).concat(),
        blocks = blocks(page),
        working = page.words(text!("How it is worked out")),
        steps = html::steps(&report.steps, lang),
    )
}

fn front(page: &Page) -> String {
    let topic = |(game, topic): (&Game, &Topic)| {
        let question = |own: &engine::Question| {
            format!(r#"<li><a href="{}">{}</a></li>"#, page.link_to(own.link, page.lang), page.words(own.text))
        };
        format!(
            r#"<section class="card" data-game="{}"><h2>{}</h2><ul>{}</ul><div class="buttons">{}</div></section>"#,
            game.key,
            page.words(topic.title),
            topic.questions.iter().map(question).collect::<String>(),
            links(page, &topic.unasked().collect::<Vec<_>>())
        )
    };
    format!(
        r#"<section class="emblem"><div class="mine"><h2>{}</h2>{}{}<div class="notices">{}</div><a href="{}">{}</a></div>{}</section>
<div class="questions">{}</div>"#,
        page.words(text!("How lucky is your Lineage 2 character?")),
        form::key_inputs(page),
        headline(page, 2),
        paragraphs(&page.report.notices, page.lang),
        page.link_to(page.calculator.route, page.lang),
        page.words(text!("What the next LUC point gives, and why")),
        page.report
            .blocks
            .iter()
            .filter(|own| matches!(own, Block::Table(table) if table.id == "death_save"))
            .map(|own| block(page, own))
            .collect::<String>(),
        topics().map(topic).collect::<String>()
    )
}

pub fn body(page: &Page) -> String {
    let (class, inside) = if page.route == FRONT {
        ("home".to_owned(), front(page))
    } else if page.calculator.groups.is_empty() {
        let notices = paragraphs(&page.report.notices, page.lang);
        (
            "article".to_owned(),
            format!(r#"<div class="notices">{notices}</div><div class="details">{}</div>"#, blocks(page)),
        )
    } else {
        (format!("calculator {}", calculators::page_class(page.calculator)), calculator(page))
    };
    let (title, blurb) = page.headings();
    format!(
        r#"<div id="example">{}<main class="{class}"><noscript><p class="notice">{}</p></noscript>
<div class="heading"><h1>{}</h1><p class="blurb">{}</p></div>{inside}</main><footer><p>{}</p>
<div class="buttons"><a href="{}">{}</a></div></footer></div>
"#,
        header(page),
        page.words(NO_SCRIPT),
        page.words(title),
        page.words(blurb),
        inline(&Say::Text(calculators::DISCLAIMER), page.lang),
        page.link_to("about", page.lang),
        page.words(text!("Accuracy and credits")),
    )
}
