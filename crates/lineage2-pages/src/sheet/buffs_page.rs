//! `l2/buffs`: the best buffs for the slots.

use super::buff_aim::{Aim, Judge};
use super::{buffers, olympiad};
use crate::catalogue::skill_name;
use crate::character::build::{self, SKILLS};
use crate::duration;
use crate::fights::clash::Clash;
use crate::fights::hit_curve::change;
use crate::fights::matchup::Matchup;
use crate::fights::sides::Sides;
use crate::fights::{counted, fight_page, gauges, placed, target};
use crate::names::effect_in_words;
use crate::server::{self, constants};
use engine::input::{Group, Input, Problem};
use engine::report::{Figure, Table};
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, fields, options, paced, row, say, text};
use lineage2::catalogue::SkillRef;
use lineage2::character::best_buffs::{self, Buffers, Offer, Search};
use lineage2::character::build::Build;
use lineage2::character::sheet::Sheet;
use odds::Pace;
use std::rc::Rc;

static AIM: Input<Aim> = Input::choice(
    "aim",
    text!("I want"),
    options![
        ("damage", Aim::Damage, text!("Damage")),
        ("survival", Aim::Survival, text!("Survival")),
        ("fight", Aim::Fight, text!("To win")),
    ],
);

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/buffs",
    title: text!("Best buffs"),
    blurb: text!("The best set of buffs for your slots, from the buffers that you have."),
    things: &[&build::THING, &target::THING, &server::THING],
    groups: &[
        crate::edition::GROUP,
        Group::new(AIM.field.label, fields![AIM]),
        buffers::GROUP,
        target::WHOM,
        target::SIDE_GROUP,
        target::EDITED_STATS,
        build::IDENTITY,
        build::GEAR,
        build::BUFFS,
        build::DYES_GROUP,
        build::WAY,
        build::SHOTS,
        build::HUNT,
        build::SITUATION,
        build::OWN_VALUES,
        build::OWN_EFFECTS,
        constants::RULES,
        constants::GROUP,
        constants::OF_SKILLS,
        server::tables::GROUP,
    ],
    key_inputs: fields![build::CLASS, build::LEVEL, AIM, buffers::BUFFERS],
    example: "",
    run: paced!(run),
};

struct Question {
    /// As it fights: at the Olympiad, without other classes' buffs.
    build: Build,
    /// All that the player has on.
    my_buffs: Vec<SkillRef>,
    matchup: Matchup,
    at_olympiad: bool,
    aim: Aim,
    buffers: Buffers,
    with_rare: bool,
}

impl Question {
    fn read(inputs: &Inputs) -> Result<Self, Problem> {
        Ok(Self {
            build: placed::read(inputs),
            my_buffs: inputs.get(&SKILLS),
            matchup: Matchup::read(inputs)?,
            at_olympiad: target::is_olympiad(inputs),
            aim: inputs.get(&AIM),
            buffers: buffers::read(inputs),
            with_rare: inputs.get(&buffers::RARE),
        })
    }

    fn offers(&self) -> Vec<Offer> {
        let build = &self.build;
        if !self.at_olympiad {
            return best_buffs::offers(build, &self.buffers, self.with_rare);
        }
        let learnt = build.catalogue.learnt(build.class, build.level);
        let mut offers = best_buffs::offers(build, &Buffers::Classes(Vec::new()), self.with_rare);
        offers.retain(|offer| learnt.contains(&offer.id()));
        offers
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let (question, pace) = (Question::read(&inputs)?, &context.pace);
    let Question { build, matchup, my_buffs, .. } = &question;
    if context.gauging {
        return Ok(gauges::of_build(&Sheet::new(build, &matchup.setting), matchup, pace).await);
    }
    let (worn, kept): (Vec<SkillRef>, Vec<SkillRef>) = my_buffs.iter().partition(|buff| build.takes_a_slot(**buff));
    let given = if question.at_olympiad { build.olympiad_buffs() } else { Vec::new() };
    let offers = question.offers();
    let slots = matchup.setting.buff_slots.saturating_sub(given.len()).min(build::buffs::MOST - kept.len());
    let sides = Sides::at_their_best(&Sheet::new(build, &matchup.setting), matchup, pace).await;
    let judge = Judge::new(question.aim, Build { buffs: [given, kept.clone()].concat(), ..build.clone() }, &sides);
    let useful: Vec<Offer> =
        offers.iter().copied().filter(|offer| offer.rank.effects.iter().any(|effect| judge.counts(effect))).collect();
    let mut search = Search::new(&useful, slots, async |buffs| judge.merit(&buffs, pace).await);
    let found = search.best(pace).await;
    let set = search.or_worn(found, &worn).await;
    let best: Vec<Offer> = set.iter().map(|&index| useful[index]).collect();
    let spare = offers.iter().filter(|offer| worn.iter().any(|buff| buff.id == offer.skill.id));
    let spare = harmless(&best, spare, slots, &judge, pace).await;

    let all = [ids(&best), ids(&spare)].concat();
    let advised = judge.wearing(&all);
    let mut report = Report::default();
    let (now, then) = (sides.clash(pace).await, judge.clash(&advised, pace).await);
    let noted = |(then, now): (Figure, Figure)| {
        let is_changed = then.value.number() != now.value.number();
        Figure { note: say!("now {0}", now.value.unnamed()).only_if(is_changed), ..then }
    };
    report.headline = figures(judge.aim, &then).into_iter().zip(figures(judge.aim, &now)).map(noted).collect();
    if question.at_olympiad {
        advise_for_olympiad(my_buffs, &offers, &all, &mut report);
    } else {
        let is_worn = worn.len() == all.len() && all.iter().all(|buff| worn.contains(buff));
        report.tell(if is_worn {
            into_the_fight()
        } else {
            say!("Put on this set: {0} {0|buff|buffs}", best.len()).linked(&putting_on(&[kept, all].concat())).aside(
                say!("and keep {0}", Say::list(", ", spare.iter().map(name).collect())).only_if(!spare.is_empty()),
            )
        });
        let is_offered = |buff: &SkillRef| offers.iter().any(|offer| offer.skill.id == buff.id);
        report.warn(
            say!("You now wear buffs that these buffers cannot give, and this set leaves them out.")
                .only_if(!worn.iter().all(is_offered)),
        );
    }
    let next = if set.len() < slots { None } else { search.next_slot(&set).await };
    report.tell(match next.map(|index| useful[index]) {
        Some(next) => {
            let more = judge.strength(&[ids(&best), vec![next.id()]].concat(), pace).await;
            let gain = change(more / judge.strength(&ids(&best), pace).await);
            say!("One more slot would take {0}: {1}.", name(&next), gain)
        }
        None => say!("Your aim needs {0} of your {1} {1|slot|slots}, so one more would buy nothing.", set.len(), slots),
    });
    let omitted = match judge.aim {
        Aim::Damage => say!("The cost in MP is not counted."),
        Aim::Survival => say!("The time that you last is against its swings, with no vampirism or regeneration."),
        Aim::Fight => say!("Vampirism and regeneration are not counted."),
    };
    let shots = counted::shots(build.shots, &then.mine.skills);
    report.tell(Say::list(" ", vec![shots, counted::approach(&then, build.hunt.head_start, matchup), omitted]));
    report.table(table(&best, search.is_proof(), &judge, pace).await);
    report.caveat(say!("Against {0}. Speed, regeneration and vampirism play no part in these aims.", matchup.name));
    Ok(report)
}

fn into_the_fight() -> Say {
    say!("You wear this set. Take it into the fight").linked(&fight_page::with_my_build().to_string())
}

fn putting_on(buffs: &[SkillRef]) -> String {
    Link::new(CALCULATOR.route).with(SKILLS.name, &SKILLS.spell(&buffs.to_vec())).to_string()
}

fn advise_for_olympiad(mine: &[SkillRef], offers: &[Offer], advised: &[SkillRef], report: &mut Report) {
    let is_among = |buffs: &[SkillRef], offer: &Offer| buffs.iter().any(|buff| buff.id == offer.skill.id);
    let unwanted = offers.iter().filter(|offer| is_among(mine, offer) && !is_among(advised, offer));
    let unwanted = Say::list(", ", unwanted.map(name).collect());
    let added = olympiad::added_to(mine, advised);
    if added == mine {
        report.tell(into_the_fight().only_if(unwanted.is_nothing()));
    } else if added.len() <= build::buffs::MOST {
        report.tell(say!("Add this set to my buffs").linked(&putting_on(&added)));
    }
    report.tell(say!("Do not cast these there: {0}.", unwanted).only_if(!unwanted.is_nothing()));
    report.tell(olympiad::notice());
}

fn ids(offers: &[Offer]) -> Vec<SkillRef> {
    offers.iter().map(Offer::id).collect()
}

fn name(offer: &Offer) -> Say {
    skill_name(offer.skill, offer.rank.level)
}

/// Those of the player's buffs that can stay in the free slots at no cost to the aim.
async fn harmless(
    best: &[Offer],
    worn: impl Iterator<Item = &Offer>,
    slots: usize,
    judge: &Judge<'_>,
    pace: &Pace,
) -> Vec<Offer> {
    let (mut all, merit) = (best.to_vec(), judge.merit(&ids(best), pace).await);
    for &offer in worn {
        let fits = all.len() < slots && !all.iter().any(|chosen| chosen.conflicts(&offer));
        if fits && judge.merit(&[ids(&all), vec![offer.id()]].concat(), pace).await >= merit {
            all.push(offer);
        }
    }
    all.split_off(best.len())
}

/// The aim's figure comes first.
fn figures(aim: Aim, clash: &Clash) -> Vec<Figure> {
    let mut figures = vec![
        Figure::new("dps", &text!("Damage per second"), &clash.mine.rotation.damage_per_second()),
        duration::figure("seconds_alive", text!("Seconds you would last"), clash.theirs.kill.seconds.mean),
    ];
    figures.extend(clash.win_figure("win"));
    // A raid boss has no chance to win.
    let lead = (aim as usize).min(figures.len() - 1);
    figures[..=lead].rotate_right(1);
    figures
}

async fn table(best: &[Offer], is_proof: bool, judge: &Judge<'_>, pace: &Pace) -> Table {
    let (whole, mut gains) = (judge.strength(&ids(best), pace).await, Vec::new());
    for (index, offer) in best.iter().enumerate() {
        let rest = [ids(&best[..index]), ids(&best[index + 1..])].concat();
        gains.push((whole / judge.strength(&rest, pace).await, offer));
    }
    let gains = odds::sorted_by(gains, |one, other| other.0.total_cmp(&one.0));
    let header = row![text!("Buff"), text!("Adds"), text!("Effects")];
    let mut table = Table::new("best_buffs", &text!("What each buff adds"), header);
    for (gain, offer) in gains {
        let effects = offer.rank.effects.iter().filter(|effect| judge.counts(effect));
        table.push(row![name(offer), change(gain), Say::list("; ", effects.map(effect_in_words).collect())]);
    }
    let measure = match judge.aim {
        Aim::Damage => say!("Each is the gain in damage over the same set without it."),
        Aim::Survival => say!("Each is the gain in time alive over the same set without it."),
        Aim::Fight => say!("Each is the gain in your margin: the time that you last over the time that you need."),
    };
    let method = if is_proof {
        say!("Every possible set was tried.")
    } else {
        say!("There are too many sets to try, so this is the best that a search found, and not a proof.")
    };
    Table { note: Say::list(" ", row![measure, method]), ..table }
}
