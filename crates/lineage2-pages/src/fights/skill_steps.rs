//! One skill's figures, its working, and how far to trust them.

use super::fight_charts::damage_chart;
use crate::character::build::actives;
use crate::names::word;
use engine::report::Figure;
use engine::{Report, Say, formula, say, text};
use lineage2::catalogue::{Active, Debuff, PhysicalSkill, Spell, Technique};
use lineage2::character::build::Build;
use lineage2::fights::debuff::{LEVEL_ALLOWANCE, STAT_ALLOWANCE};
use lineage2::fights::skill::{Action, BLOW_FACTOR, Exchange};

fn weak() -> Say {
    say!("weakly sourced")
}

/// Why the build could not use the skill as it is counted.
pub fn forbidden(active: &Active, build: &Build, exchange: Exchange) -> Say {
    let name = actives::name(active);
    let weapons = Say::list(
        " / ",
        active.usage().into_iter().flat_map(|usage| usage.weapons.split_terminator('|')).map(word).collect(),
    );
    Say::list(
        " ",
        vec![
            say!("This class has not learnt {0} by this level; it is counted anyway.", name)
                .only_if(!build.knows(active)),
            say!("{0} needs: {1}. It is counted anyway.", name, weapons).only_if(!build.is_armed_for(active)),
            say!("{0} cannot be used on this target. It is counted anyway.", name)
                .only_if(build.is_armed_for(active) && !exchange.suits(active, build)),
        ],
    )
}

pub fn assumed_charges(active: &Active, exchange: Exchange) -> Say {
    let needed = active.physical.map_or(0, |skill| skill.charges_needed);
    say!("{0} needs {1} {1|charge|charges}, so that many are counted.", actives::name(active), needed)
        .only_if(exchange.attacker.charges < needed)
}

/// A notice of the formulas behind these skills that rest on little.
pub fn weak_sources(skills: &[Active], with_debuffs: bool) -> Say {
    let any = |holds: fn(&PhysicalSkill) -> bool| skills.iter().filter_map(|active| active.physical).any(holds);
    let parts = Say::list(
        ", ",
        vec![
            say!("blow damage").only_if(any(|skill| skill.technique == Technique::Blow)),
            say!("lethals").only_if(any(|skill| skill.half_lethal + skill.full_lethal > 0.0)),
            say!("resisted spells").only_if(skills.iter().any(|active| active.spell.is_some())),
            say!("debuffs’ durations").only_if(with_debuffs && skills.iter().any(|active| active.debuff.is_some())),
        ],
    );
    let general = say!(
        "Skill formulas come from server reimplementations, not from measuring the game, so their constants are \
         editable."
    );
    let weakest = say!("Weakly sourced here: {0}.", parts).only_if(!parts.is_nothing());
    Say::list(" ", vec![general, weakest]).only_if(!skills.is_empty())
}

/// Its chance to land, and its duration.
pub fn debuff(debuff: &Debuff, exchange: Exchange, report: &mut Report) -> [Figure; 2] {
    let (landing, Exchange { attacker, target, rules, .. }) = (exchange.landing(debuff), exchange);
    report.step(
        text!("Debuff: base"),
        formula!(
            "{0} + ({1} − {2} + {3}) × {4} + {5} − {6} {7} = {8}",
            debuff.base_rate,
            debuff.usage.magic_level,
            attacker.levels(target).1,
            LEVEL_ALLOWANCE,
            debuff.level_bonus,
            STAT_ALLOWANCE,
            word(debuff.resisted_by.key()),
            landing.stat,
            landing.base
        ),
    );
    report.step(
        text!("Debuff: magic"),
        formula!(
            "{0} × √({1} × {2}) / {3} = {4}",
            rules.debuff_magic,
            attacker.fighter.matk,
            landing.shot,
            target.fighter.mdef,
            Say::Precise(landing.magic)
        )
        .only_if(debuff.is_magic),
    );
    let raw = formula!(
        "{0} × {1} × {2} = {3}",
        landing.base,
        Say::Precise(landing.magic),
        Say::Precise(landing.resist),
        landing.raw
    );
    let barred = match debuff.only {
        _ if landing.applies && landing.resist > 0.0 => Say::Nothing,
        _ if landing.applies => say!("the target is immune"),
        "undead" => say!("it works only on the undead"),
        _ => say!("it works only on monsters"),
    };
    let limited =
        say!("{0}; kept within {1} to {2}, that is {3}", raw, rules.debuff_min, rules.debuff_max, landing.chance);
    report.step(text!("Debuff: with resistance"), if barred.is_nothing() { limited } else { barred.clone() });
    let doubt = say!("doubtful on raid bosses").only_if(target.is_raid);
    [
        Figure::new("lands", &say!("Lands: {0}", word(debuff.effect)), &landing.chance).noted(barred).noted(doubt),
        Figure::new("lasts", &text!("Lasts, s"), &landing.seconds).noted(weak()),
    ]
}

fn timing(action: &Action) -> [Figure; 3] {
    [
        Figure::new("damage_mean", &text!("Mean damage, misses included"), &action.strike.mean_damage()),
        Figure::new("seconds", &text!("Takes, s"), &action.strike.seconds),
        Figure::new("reuse", &text!("Reuse, s"), &action.reuse_seconds),
    ]
}

pub fn physical(skill: &PhysicalSkill, action: &Action, exchange: Exchange, report: &mut Report) -> Vec<Figure> {
    let (terms, Exchange { attacker, target, formulas, rules, .. }) = (exchange.terms(skill), exchange);
    let (is_blow, shots) = (skill.technique == Technique::Blow, attacker.fighter.soulshots);
    let [attack, factor, added, weakness, pvp] =
        [&terms.attack, &terms.factor, &terms.added, &terms.weakness, &terms.pvp]
            .map(|term| Say::Precise(term.value()));
    let shot = |factor: f64| if shots { factor } else { 1.0 };
    report.step(
        text!(skill: "Attack"),
        formula!(
            "{0} × {1} + {2} × {3} = {4}",
            shot(rules.soulshot),
            attacker.fighter.patk,
            shot(skill.shot_power),
            skill.power,
            attack
        ),
    );
    let what = match skill.technique {
        Technique::Strike => Say::Nothing,
        Technique::Charge => say!(
            "{0} + {1} × {2} {2|charge|charges} = {3}",
            rules.charge_base,
            rules.charge_step,
            terms.charges,
            factor
        ),
        Technique::Blow => say!("critical effects and your side give × {0}, and add {1}", factor, added),
    };
    report.step(text!("The skill’s factor"), what);
    let damage = formula!(
        "{0} × ({1} × {2} + {3}) / {4} × {5} × {6} → {7}",
        formulas.melee,
        attack,
        factor,
        added,
        target.fighter.pdef,
        weakness,
        pvp,
        action.strike.typical_hit()
    );
    report.step(
        text!("Damage"),
        say!("{0}; the last two factors are the target’s weapon resistance and your PvP bonus", damage),
    );
    let blow = formula!(
        "{0} × {1} × {2} × {3} × {4} × {5} = {6}",
        attacker.weapon_crit,
        Say::Precise(attacker.dex_bonus),
        BLOW_FACTOR,
        1.0 + skill.blow_bonus / 100.0,
        terms.place,
        Say::Precise(attacker.product("blow_rate").value()),
        terms.raw_blow
    );
    report.step(text!("The blow lands"), say!("{0}; with its limits, that is {1}", blow, terms.blow).only_if(is_blow));
    let [low, high] = terms.range.map(|amount| amount as f64);
    let range = formula!("{0}–{1}", Say::result("damage_low", &low), Say::result("damage_high", &high));
    // A skill with no spread shows one number. The result `damage_high` then gets a figure further down.
    let label = text!("Damage, with no critical");
    let damage = if low == high {
        Figure::new("damage_low", &label, &low)
    } else {
        Figure::new("", &label, &range).echoing("damage_low")
    };
    let dodge = say!("the target dodges {0}", terms.dodge).only_if(!terms.dodge.is_never());
    let mut figures = vec![
        damage.noted(weak().only_if(is_blow)),
        Figure::new("hits", &text!("Hit"), &action.strike.hit).noted(dodge),
        Figure::new("crit", &text!("Critical"), &action.strike.crit)
            .noted(say!("for {0}", action.strike.typical_critical())),
    ];
    if low == high {
        figures.push(Figure::new("damage_high", &text!("At most, with no critical"), &high));
    }
    let has_lethals = skill.half_lethal + skill.full_lethal > 0.0;
    let why = if target.is_raid { say!("never on a raid boss") } else { weak() }.only_if(has_lethals);
    let half = if target.is_player { say!("Half lethal: leaves 1 CP") } else { say!("Half lethal: halves HP") };
    figures.push(Figure::new("lethal_half", &half, &action.half_lethal).noted(why.clone()));
    figures.push(Figure::new("lethal_full", &text!("Full lethal: leaves 1 HP"), &action.full_lethal).noted(why));
    report.step(
        text!("Lethal"),
        say!(
            "the levels give × {0}. If the target lives, a full lethal is rolled at {1}% of that; failing it, a half \
             at {2}%",
            Say::Precise(terms.lethal),
            skill.full_lethal,
            skill.half_lethal
        )
        .only_if(has_lethals),
    );
    if !action.strike.block.is_never() {
        figures.push(Figure::new("block", &text!("Blocked by a shield"), &action.strike.block));
    }
    figures.extend(timing(action));
    report.tell(say!("It goes past CP, straight to HP.").only_if(skill.ignores_cp && target.is_player));
    report.chart(damage_chart("damage", text!("Your damage when you hit"), &action.strike));
    figures
}

pub fn spell_step(spell: &Spell, exchange: Exchange, report: &mut Report) {
    let (terms, Exchange { attacker, target, formulas, rules, .. }) = (exchange.spell_terms(spell), exchange);
    let pvp = Say::Precise(attacker.pvp_bonus("pvp_magical_dmg", target).value());
    report.step(
        text!("Spell"),
        formula!(
            "{0} × {1} × √({2} × {3}) / {4} × {5} = {6}",
            formulas.spell,
            spell.power,
            attacker.fighter.matk,
            attacker.spiritshots.factor(),
            target.fighter.mdef,
            pvp,
            terms.damage
        ),
    );
    let resisted = |level: i32| {
        say!(
            "{0}^{1} percent, at most 99, is {2}: half damage in {3}, and 1 damage in {4}",
            Say::Precise(rules.resist_base),
            (level - spell.magic_level).max(0),
            terms.resisted,
            terms.halved,
            terms.reduced_to_one
        )
    };
    let penalty = say!("a weapon above your level adds {0} points", lineage2::fights::skill::RESISTED_MORE);
    report.step(text!("Grade penalty"), penalty.only_if(attacker.has_weapon_penalty));
    report.step(text!("Resisted"), target.level.map_or(say!("never, as the target’s level is not given"), resisted));
}

pub fn spell(spell: &Spell, action: &Action, exchange: Exchange, report: &mut Report) -> Vec<Figure> {
    if action.strike.hit.is_never() {
        return vec![Figure::new("damage", &text!("Damage"), &0).noted(say!("it harms only the undead"))];
    }
    spell_step(spell, exchange, report);
    let terms = exchange.spell_terms(spell);
    let mut figures = vec![
        Figure::new("damage", &text!("Damage"), &action.strike.typical_hit()),
        Figure::new("resisted", &text!("Resisted"), &terms.resisted).noted(weak()),
        Figure::new("crit", &text!("Critical"), &action.strike.crit)
            .noted(say!("for {0}", action.strike.typical_critical())),
    ];
    if terms.resisted.value() >= 0.5 {
        figures.swap(0, 1);
        report.tell(say!(
            "The target is too far above this spell’s level of {0}: in {1} of casts it takes only 1 damage.",
            spell.magic_level,
            terms.reduced_to_one
        ));
    }
    figures.extend(timing(action));
    report.chart(damage_chart("damage", text!("Your damage when you hit"), &action.strike));
    figures
}
