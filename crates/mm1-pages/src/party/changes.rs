//! What a newer save has changed.

use super::condition;
use super::hero::Hero;
use engine::{Say, formula, row, say};

fn of_hero(old: &Hero, new: &Hero) -> Say {
    let gained = new.experience() - old.experience();
    let changes = row![
        say!("level {0} → {1}", old.level, new.level).only_if(old.level != new.level),
        say!("{0} experience", Say::Signed(gained)).only_if(gained != 0.0),
        condition::in_words(new.ailments).only_if(old.ailments != new.ailments),
        say!("other gear").only_if(old.gear != new.gear),
    ];
    let changes = match Say::list(", ", changes) {
        Say::Nothing => say!("other HP or stats").only_if(old.character() != new.character()),
        changes => changes,
    };
    formula!("{0}: {1}", new.title(), changes).only_if(!changes.is_nothing())
}

/// Heroes are known by their names. Nothing if the two have nobody in common.
pub fn between(old: &[Hero], new: &[Hero]) -> Say {
    let find = |heroes: &[Hero], hero: &Hero| heroes.iter().find(|listed| listed.name == hero.name).cloned();
    if new.iter().all(|hero| find(old, hero).is_none()) {
        return Say::Nothing;
    }
    let changed = new.iter().filter_map(|hero| Some(of_hero(&find(old, hero)?, hero)));
    let lacking_in = |others: &[Hero], heroes: &[Hero]| {
        Say::list(", ", heroes.iter().filter(|hero| find(others, hero).is_none()).map(Hero::title).collect())
    };
    let (added, gone) = (lacking_in(old, new), lacking_in(new, old));
    let added = say!("new: {0}", added).only_if(!added.is_nothing());
    let gone = say!("gone: {0}", gone).only_if(!gone.is_nothing());
    let gold = new.iter().map(|hero| hero.purse).sum::<f64>() - old.iter().map(|hero| hero.purse).sum::<f64>();
    let gold = say!("{0} gold", Say::Signed(gold)).only_if(gold != 0.0);
    match Say::list("; ", changed.chain([added, gone, gold]).collect()) {
        Say::Nothing => say!("Nothing has changed since the last save."),
        changes => say!("Since the last save — {0}.", changes),
    }
}
