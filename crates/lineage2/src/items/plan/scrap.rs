//! Gear that is gathered only for its crystals. Any kind of it will do, so the steps count the crystals, and not a third
//! of each of five shields.

use super::economy::{Economy, Means};
use super::programme::{NOISE, Plan};
use crate::hunting::Haul;
use crate::items::crafting::{add_to, listed};

impl Economy {
    /// Has the hunts give the crystals themselves, and notes the gear in [`Plan::scrap`]. The hours stay as they are.
    pub fn count_scrap_as_crystals(&mut self, plan: &mut Plan) {
        for (place, attempts) in &mut plan.trades {
            let trade = &self.trades[*place];
            let Means::Crystallising = trade.means else { continue };
            let (gear, crystal) = (trade.materials[0].0, trade.product);
            let broken = listed(&plan.kept, gear).unwrap_or(0.0).min(*attempts);
            if broken <= NOISE {
                continue;
            }
            *attempts -= broken;
            plan.scrap.push((gear, crystal));
            plan.kept.retain(|(item, _)| *item != gear);
            add_to(&mut plan.kept, crystal, broken * trade.count);
            let gear_price = self.sale_prices[&gear];
            let crystal_price = *self.sale_prices.entry(crystal).or_insert(gear_price / trade.count);
            for hunt in &mut self.hunts {
                for haul in hunt.hauls.iter_mut().filter(|haul| haul.item == gear) {
                    // An hour is worth what it was.
                    hunt.adena += haul.pieces * (gear_price - trade.count * crystal_price);
                    *haul = Haul { item: crystal, pieces: haul.pieces * trade.count, ..*haul };
                }
            }
        }
        plan.trades.retain(|(_, attempts)| *attempts > NOISE);
    }
}
