//! `about`: what is sourced, fitted or assumed, and the credits.

use engine::report::Table;
use engine::{Answer, Calculator, Context, Inputs, Report, Run, Say, Text, row, say, text};
use lineage2::luck::{self, Event};
use lineage2::stats::bonus::Tables;

pub static CALCULATOR: Calculator = Calculator {
    route: "about",
    title: text!("Accuracy and credits"),
    blurb: text!("What is sourced, what is fitted and what is assumed."),
    things: &[],
    groups: &[],
    key_inputs: &[],
    example: "",
    run: Run::Quick(run),
};

/// LUC and the share saved, of 2,000 killing blows each at level 99.
const MEASURED: [(i32, f64); 3] = [(32, 5.0), (52, 8.65), (200, 17.8)];

fn run(_: &Inputs, _: &Context) -> Answer {
    let mut report = Report::default();
    report.prose(
        text!("Lineage 2: luck"),
        vec![
            say!(
                "The formula and a chart of 40 cells come from a published article. The LUC table is a public \
                 server’s curve times one constant fitted to that chart. It then gives all 40 cells, which supports \
                 its shape, but it is not the real table; outside LUC 34 to 70 it is extrapolated."
            ),
            say!(
                "We assume that the chance is exactly the whole percent, that a death-prevention buff leaves 1 HP, \
                 and that a lucky save also keeps CP. Enchant rates come from server reimplementations, not from the \
                 publisher; Essence and most of Main’s items rest on one source. Compounding rates are a late game \
                 client’s."
            ),
        ],
    );
    report.prose(
        text!("Lineage 2: sheet and fights"),
        vec![
            say!(
                "The tables hold Interlude values and are well supported. Monsters are the weakest table: a \
                 second source confirms 1,356 of 2,411."
            ),
            say!(
                "The official formulas are read from a reconstruction of the 2018 server. The hit curve is the \
                 surest: an older build has the same form, and an Interlude server’s own table is within 2 \
                 points of it from −19 to +9. The blow is in both builds. The critical chance and the normal \
                 hit rest on the 2018 code alone."
            ),
            say!(
                "The L2J formulas are those of the reimplementations that most private servers run. Their hit \
                 chance is a straight line, up to 16 points below the curve. They disagree on the constants, so \
                 you can edit them."
            ),
            say!(
                "Recipes are the Interlude client’s. Drops and prices are one server’s, and the prices are no \
                 market’s. Which zone a monster lives in is derived from its position, so borders are rough. \
                 Russian names come from later clients."
            ),
            say!(
                "The formulas of skills come from server reimplementations that share an ancestor, and no \
                 measurement on a retail server was found. Strikes, charges, PvP and the experience penalty are \
                 well supported; debuff and blow chances fairly; blow damage, lethals, resisted spells and the \
                 adena penalty weakly."
            ),
            say!(
                "When a monster uses a skill is a model’s reading of one server’s scripts. Servitors’ stats are weak: \
                 a second server agrees on 79 of 219."
            ),
            say!(
                "The article says that an early change to the STR bonus strengthened dagger classes. The eight known \
                 early values show a gain only from STR 40, and do not join the usual table at the low end."
            ),
        ],
    );
    let header = row![Text("LUC"), text!("Measured"), text!("Formula"), text!("Standard errors apart")];
    let mut table = Table::new("measured", &text!("The one independent measurement of luck"), header);
    for (luc, percent) in MEASURED {
        let chance = luck::roll(Event::DeathSave, 99, Some(luc), &Tables::default()).chance();
        let apart = (percent / 100.0 - chance.value()).abs() / (chance.value() * (!chance).value() / 2000.0).sqrt();
        table.push(row![luc, Say::Percent(percent), chance, (apart * 10.0).round() / 10.0]);
    }
    table.note = say!(
        "Level 99, 2,000 killing blows each (eu.4gameforum.com/threads/24147). Two of the three differ by more than \
         chance easily explains."
    );
    report.table(table);
    report.prose(
        Text("Might and Magic"),
        vec![say!(
            "“Fan guide” follows a published article to the letter. “DOS game” follows the game’s own routines. \
             ScummVM departs from both. Dice and checks were measured; the kill spells and Prismatic Light are a \
             model’s reading of the routines."
        ), say!("The ways to places and the fixed encounters were found by searching the game’s maps, and were not played.")],
    );
    report.prose(
        text!("Credits"),
        vec![
            say!(
                "Lady Luck is an unofficial fan tool under the MIT licence. Lineage 2 belongs to NCSoft, and Might \
                 and Magic to its rights holders. It loads nothing from other sites and tracks nobody."
            ),
            say!(
                "Names and numbers were read from these GitHub repositories: {0}.",
                "luannbr/Open_LU4_L2OFF, boomzabboy/L2OFF, Dadda1234561/MMulta, \
                 Battlecruiser/L2J_DataPack, realratchet/L2JLisvus, dr3dd/L2Interlude, \
                 JulioPradoL2j/l2jaCis_409, Cannabytes/SphereWeb, amelkor/l2jc1, Teravibes/L2-Living-Worlds, \
                 Donvito1981/L2J_Mobius_11.3_Shinemaker, Kampina/wi_520, cuteshaun/lineage2-api, Hl4p3x/L2Scripts_H5_2268, \
                 chipercu/L2TEHNO, rean1m5/lucera2, ericvanheest/WhereAreWe (MIT)"
            ),
        ],
    );
    Ok(report)
}
