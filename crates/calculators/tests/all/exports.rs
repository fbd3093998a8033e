use crate::common::*;
use engine::Link;
use export::share::{Share, Site, public_address};

fn share<T>(link: &str, options: &str, read: impl Fn(&Share) -> T) -> T {
    let ((calculator, inputs), report) = (open(link), calculate(link).unwrap());
    let site = Site { built_in: "https://example.org/luck".into(), ..Site::default() };
    read(&Share {
        calculator,
        inputs: &inputs,
        report: &report,
        site: &site,
        options: &Link::parse(&format!("?{options}")),
    })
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
