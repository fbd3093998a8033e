use crate::common::*;
use engine::Link;
use export::Format;
use export::share::Share;
use export::site::{Site, public_address};

fn share_from<T>(site: &Site, link: &str, options: &str, read: impl Fn(&Share) -> T) -> T {
    let (inputs, report) = (open(link), calculate(link).unwrap().facts());
    read(&Share { inputs: &inputs, report: &report, site, options: &Link::from_query(options) })
}

fn share<T>(link: &str, options: &str, read: impl Fn(&Share) -> T) -> T {
    share_from(&Site { built_in: "https://example.org/luck".into(), ..Site::default() }, link, options, read)
}

/// Every export, snippet and chart that the dialogs can give.
fn everything(site: &Site, link: &str, options: &str) -> Vec<String> {
    let formats = Format::ALL.map(|format| format!("format={}", format.extension()));
    let hosts = ["script", "iframe", "mediawiki"].map(|host| format!("host={host}"));
    let all = |share: &Share| [share.export(), share.snippet(), share.svg().unwrap_or_default()];
    formats.iter().chain(&hosts).flat_map(|kind| share_from(site, link, &format!("{options}&{kind}"), all)).collect()
}

fn export(link: &str, options: &str) -> String {
    share(link, options, |share| share.export())
}

#[test]
fn a_typed_name_stays_text_in_every_format() {
    let name = "=1+1|{{x}}[b]<i>*a*\"'',;\n~~~~";
    let link = Link::parse("mm1/party?fights=10").with("c1_name", name).to_string();
    for (format, expected) in [
        (
            "wiki",
            "&#61;1+1&#124;&#123;&#123;x&#125;&#125;&#91;b&#93;&#60;i&#62;&#42;a&#42;\"&#39;&#39;,; \
             &#126;&#126;&#126;&#126;",
        ),
        ("bbcode", "=1+1|{{x}}［b］<i>"),
        ("md", r"=1+1\|{{x}}\[b\]\<i\>\*a\*"),
        ("html", "=1+1|{{x}}[b]&lt;i&gt;*a*&quot;"),
        ("csv", "\"'=1+1|{{x}}[b]<i>*a*\"\"'',; ~~~~\""),
        ("txt", "=1+1|{{x}}[b]<i>*a*\"'',; ~~~~"),
    ] {
        let text = export(&link, &format!("format={format}"));
        assert!(text.contains(expected) && text.contains("https://example.org/luck/#/mm1/party?"), "{format}: {text}");
    }
    let json: serde_json::Value = serde_json::from_str(&export(&link, "format=json&only=party")).unwrap();
    assert_eq!(json["tables"][0]["rows"][0][0]["text"], format!("1. {}", name.replace('\n', " ")));
    let svg = share(&link, "only=rounds", |share| share.svg().unwrap());
    assert!(svg.contains("&lt;i&gt;") && !svg.contains("<i>"));
}

#[test]
fn csv_follows_the_language_of_excel() {
    let link = "l2/luck?level=105&luc=50&rate=60";
    assert!(export(link, "format=csv&only=results&lang=en").contains("\"Final chance at a rate of 60%\",62.4%,"));
    let russian = export(link, "format=csv&only=results&lang=ru");
    assert!(
        russian.starts_with('\u{feff}') && russian.contains("\";62,4%;") && russian.contains("\"Уровень\";105\r\n")
    );
}

#[test]
fn the_luck_chart_exports_with_or_without_the_players_row_and_column() {
    let chart = |own| export("l2/luck?level=100&luc=45", &format!("format=md&only=death_save&own={own}"));
    assert!(chart(0).starts_with(
        "**Death save**\n\n| Level | LUC 34 | LUC 40 | LUC 50 | LUC 60 | LUC 70 |\n| --- | --- | --- | --- | --- | \
         --- |\n| 85 | 4% | 5% | 8% | 12% | 17% |\n| 99 | 4% | 5% | 9% | 13% | 19% |\n| 105 |"
    ));
    assert!(
        chart(1).contains("| LUC 45 |") && chart(1).contains("\n| 100 |") && chart(1).contains("Level: 100; LUC: 45")
    );
}

#[test]
fn snippets_carry_the_link_and_a_static_table() {
    let snippet = |host| {
        share("l2/luck?luc_table=50:249", &format!("host={host}&only=death_save&own=0"), |share| share.snippet())
    };
    for (host, expected) in [
        ("script", "<script src=\"https://example.org/luck/embed.js\""),
        ("mediawiki", "{| class=\"wikitable\""),
        ("iframe", "&amp;embed=1"),
    ] {
        assert!(
            snippet(host).contains(expected)
                && snippet(host).contains("luc_table=50:249&amp;only=death_save&amp;plain=1"),
            "{host}"
        );
    }
}

#[test]
fn only_a_plain_web_address_is_public() {
    assert_eq!(public_address(" https://a.example/x/index.html#/l2/luck ").unwrap(), "https://a.example/x/index.html");
    assert_eq!(
        ["file:///a.html", "javascript:alert(1)", "https://", "https://a.example/a b", "https://a.example/]"]
            .map(public_address),
        [const { None }; 5]
    );
    assert!(!Site { own: "file:///a.html".into(), ..Site::default() }.warning().is_nothing());
    assert!(Site { own: "https://a.example/".into(), ..Site::default() }.warning().is_nothing());
}

fn exported(link: &str, options: &str) -> String {
    share(link, options, |share| share.svg().unwrap_or_else(|| share.export()))
}

#[test]
fn an_export_keeps_owners_and_notices() {
    let fight = exported("l2/fight", "format=txt&only=results");
    let hits: Vec<&str> = fight.lines().filter(|line| line.starts_with("Hit ")).collect();
    assert!(hits.len() == 2 && hits.iter().all(|line| line.starts_with("Hit (")), "{fight}");
    assert!(exported("l2/luck?luc_table=50:300", "format=txt&only=death_save").contains("own tables are in use"));
    assert!(!exported("mm1/attack?name=__NOTOC__", "format=wiki").contains("__"));
}

#[test]
fn csv_has_estimates_as_numbers_with_a_remark() {
    let csv = exported("l2/luck?levels=105&lucs=10,50", "format=csv&only=death_save");
    let row = csv.lines().find(|line| line.starts_with("105,")).unwrap();
    // 2.18^1.5 × 0.799³ × 1.8 = 2.96
    assert!(row.starts_with("105,2%,11%,\"LUC 10: 2%*"), "{row}");
}

#[test]
fn a_long_title_wraps_in_a_picture() {
    let svg = exported("l2/luck", "only=over_level&lang=ru");
    let titles = svg.split("<g font-weight=\"bold\">").nth(1).unwrap().split("</g>").next().unwrap();
    assert!(titles.matches("<text").count() > 1, "{titles}");
}

#[test]
fn nothing_shared_holds_a_local_path() {
    let site = Site { own: "file:///C:/Users/Ann/lady-luck.html".into(), ..Site::default() };
    for options in ["", "only=over_luc"] {
        for text in everything(&site, "l2/luck?luc=60", options) {
            assert!(!text.contains("Ann") && !text.contains("file:"), "{text}");
        }
    }
    assert_eq!(site.page("l2/luck", engine::Lang::En), "");
    assert!(share_from(&site, "l2/luck?luc=60", "format=txt", |share| share.export()).contains("#/l2/luck?luc=60"));
}

#[test]
fn without_my_row_and_column_an_export_is_the_same_whoever_makes_it() {
    let site = Site { built_in: "https://example.org/luck".into(), ..Site::default() };
    for options in ["own=0", "own=0&only=death_save"] {
        let [mine, theirs] = ["level=77&luc=13&rate=41", "level=101&luc=63&rate=9&pinned=luc%3D44"]
            .map(|inputs| everything(&site, &format!("l2/luck?{inputs}&levels=85,99"), options));
        assert_eq!(mine, theirs);
        assert!(mine[0].contains("levels=85,99") && !mine[0].contains("Level: "), "{}", mine[0]);
    }
}

#[test]
fn a_pasted_address_bar_means_its_site() {
    let routes: Vec<&str> = calculators::all().map(|calculator| calculator.route).collect();
    for (typed, meant) in [
        ("https://a.example/luck/ru/l2/enchant/#/l2/enchant?to=8", "https://a.example/luck/"),
        ("https://a.example/luck/en/about", "https://a.example/luck/"),
        ("https://a.example/en/mm1/duel/index.html#/mm1/duel", "https://a.example/index.html"),
        ("https://a.example/luck/ru/#/", "https://a.example/luck/"),
        ("https://a.example/luck/frame.html#/l2/luck?embed=1", "https://a.example/luck/index.html"),
        ("https://own.example/ru/", "https://own.example/"),
        ("https://a.example/luck/lady-luck.html#/l2/luck", "https://a.example/luck/lady-luck.html"),
        ("https://a.example/luck/ru/", "https://a.example/luck/"),
        ("https://a.example/luck/ru/#/l2/luck", "https://a.example/luck/"),
        // Sites that lie in folders with such names.
        ("https://a.example/ru/l2/odds/", "https://a.example/ru/l2/odds/"),
        ("https://a.example/guru/l2/luck/", "https://a.example/guru/l2/luck/"),
    ] {
        let own = "https://own.example/".to_owned();
        assert_eq!(Site { own, typed: typed.into(), routes: routes.clone(), ..Site::default() }.address(), meant);
    }
    let in_ru = || "https://a.example/ru/".to_owned();
    assert_eq!(Site { own: in_ru(), typed: in_ru(), ..Site::default() }.address(), in_ru());
    assert_eq!(Site { built_in: in_ru(), ..Site::default() }.address(), in_ru());
}

#[test]
fn none_of_our_own_words_needs_the_csv_guard() {
    let others = [
        "l2/enchant?to=8&budget=50&scroll=cheapest&price_item=5kk&price_normal=300k&play=one&seed=1&steps=20",
        "l2/craft?rate=70&pinned=rate%3D60",
        "l2/sheet?class=2&level=60&pin=class%3D2%26level%3D20",
    ];
    let quick = |page: engine::Page| {
        let example = page.example().address();
        if example.get("fights").is_some() { example.with("fights", "20") } else { example }.to_string()
    };
    let mut guarded = Vec::new();
    for link in pages().map(quick).chain(others.map(String::from)) {
        let (inputs, report) = (open(&link), calculate(&link).unwrap());
        for lang in engine::Lang::ALL {
            let source = export::Source::new(&inputs, "", lang);
            let csv = export::write(Format::Csv, &export::tables(&report), &source, lang);
            let cells = csv.split("\"'").skip(1).filter_map(|rest| rest.split('"').next());
            guarded.extend(cells.take(3).map(|cell| format!("{link}: {cell}")));
        }
    }
    assert!(guarded.is_empty(), "{guarded:#?}");
}

#[test]
fn a_guide_is_exported_whole() {
    for route in ["l2/guide/luck", "l2/guide/stats", "mm1/guide"] {
        let (report, wiki) = (calculate(route).unwrap(), export(route, "format=wiki&lang=ru"));
        let count = |is_prose: bool| {
            report.blocks.iter().filter(|own| matches!(own, engine::report::Block::Prose(..)) == is_prose).count()
        };
        assert_eq!(
            [wiki.matches("== ").count(), wiki.matches("wikitable").count()],
            // Any caveats are one more section.
            [count(true) + usize::from(!report.caveats.is_empty()), count(false)],
            "{wiki}"
        );
        assert!(route == "mm1/guide" || !report.caveats.is_empty());
        assert!(count(true) >= 3 && count(false) >= 3);
        assert!(Format::ALL.iter().all(|format| export(route, &format!("format={}", format.extension())).len() > 1000));
    }
}

#[test]
fn a_picture_holds_the_whole_table_and_says_whose_it_is() {
    let link = "mm1/bestiary?name=Ann&hp=5";
    let picture =
        export::picture::Picture::new(&open(link), &calculate(link).unwrap(), "bestiary", "", engine::Lang::En);
    let picture: serde_json::Value = serde_json::from_str(&picture.to_json()).unwrap();
    assert!(
        picture["table"].as_array().unwrap().len() == 196 && picture["subtitle"].as_str().unwrap().starts_with("Ann")
    );
}

#[test]
fn a_guides_export_has_its_links_its_caveats_and_every_table() {
    for own in ["0", "1"] {
        let text = export("l2/guide/luck", &format!("format=wiki&own={own}"));
        assert!(text.contains("[https://example.org/luck/#/l2/luck?level=105&lang=en Find your own step]"), "{text}");
        assert!(text.contains("== What it rests on ==") && text.matches("wikitable").count() == 4, "{text}");
    }
    assert!(!export("l2/guide/luck", "format=txt").contains("Find your own step"));
    assert!(
        !share_from(&Site::default(), "l2/guide/luck", "format=wiki", |share| share.export()).contains("Find your")
    );
}

#[test]
fn what_is_shared_has_no_controls() {
    let text = export("l2/item?item=79&ticked=1864:5", "format=txt");
    assert!(!text.contains("got it") && !text.contains("untick") && !text.contains("your build to see"), "{text}");
}

#[test]
fn wikitext_links_monsters_and_items_on_request() {
    let link = "l2/monster?monster=20651";
    assert!(export(link, "format=wiki&wiki_links=1").contains("[[Great Sword]]"));
    assert!(export("mm1/bestiary?level=1", "format=wiki&wiki_links=1").contains("[[Orc Leader]]"));
    assert!(!export(link, "format=wiki").contains("[[") && !export(link, "format=md&wiki_links=1").contains("[["));
}

#[test]
fn a_link_that_is_cut_anywhere_gives_no_answer() {
    let whole = page("mm1/party").example().short_address().with("fights", "20").sealed().to_string();
    assert!(calculate(&whole).is_ok() && open(&whole).calculator().ignored(&Link::parse(&whole)).is_nothing());
    for length in (30..whole.len() - "end=1".len()).step_by(7) {
        assert_eq!(problem(&whole[..length]).0, "cut", "{}", &whole[..length]);
    }
}
