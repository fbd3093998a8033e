//! What becomes of format 2's records, in which pages shared some values that were no thing's.

use engine::Link;
use session::storage::{self, Named};

/// Removes a parameter from a record, unless it is at its default.
fn take(records: &mut [Named], record: &str, parameter: &str, default: &str) -> Option<String> {
    let (_, inputs) = records.iter_mut().find(|(name, _)| name == record)?;
    let value = inputs.get(parameter).filter(|value| *value != default)?.to_owned();
    inputs.remove(parameter);
    Some(value)
}

fn record<'a>(records: &'a mut Vec<Named>, name: &str) -> &'a mut Link {
    let index = records.iter().position(|(stored, _)| stored == name).unwrap_or_else(|| {
        records.push((name.to_owned(), Link::default()));
        records.len() - 1
    });
    &mut records[index].1
}

/// Today's records stay as they are. A fight and a hunt each had a side and a head start: the fight's side wins, and
/// the hunt's head start.
pub fn upgraded(mut records: Vec<Named>) -> Vec<Named> {
    let [target, hunt, side, drops, loot] =
        ["l2-target", "l2-hunt", "l2-side", "l2-drops", "l2-loot"].map(storage::part);
    for old in [&hunt, &target] {
        if let Some(value) = take(&mut records, old, "side", "front") {
            record(&mut records, &side).set("side", &value);
        }
    }
    if let Some(value) = take(&mut records, &target, "head_start", "0") {
        let hunt = record(&mut records, &hunt);
        if matches!(hunt.text("head_start"), "" | "0") {
            hunt.set("head_start", &value);
        }
    }
    // A head start of 0 and no spoil were the defaults. They now follow from range and from the class.
    for (parameter, default) in [("pause", "10"), ("head_start", "0"), ("rest", "1"), ("spoil", "0")] {
        if let Some(value) = take(&mut records, &hunt, parameter, default) {
            record(&mut records, &storage::part("l2-hunting")).set(parameter, &value);
        }
    }
    // Raid bosses had the rate of other drops.
    if let Some(rate) = take(&mut records, &drops, "multiplier", "1") {
        record(&mut records, &drops).set("drop_rate", &rate);
        record(&mut records, &loot).set("raid_rate", &rate);
    }
    // The policy of `mm1/trip` is the party's now. Its defaults give way to the best one.
    for (parameter, default) in [("rest_below", "50"), ("rest_below_sp", "0"), ("retreat_from", "")] {
        if let Some(value) = take(&mut records, &storage::question("mm1/trip"), parameter, default) {
            record(&mut records, &storage::part("mm1-outing")).set(parameter, &value);
        }
    }
    // The monster's page had a monster of its own.
    if let Some(monster) = take(&mut records, &storage::question("l2/monster"), "monster", "")
        && records.iter().all(|(name, _)| *name != target)
    {
        record(&mut records, &target).set("monster", &monster);
    }
    records
}
