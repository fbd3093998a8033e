//! The Might and Magic calculators, and the inputs that they share.

pub use mm1_pages::inputs::roster;
pub use mm1_pages::pages::{bestiary, defence, duel, locks};

pub mod attack {
    pub use mm1_pages::pages::attack::CALCULATOR;
    pub use mm1_pages::working::steps::explain_attack as explain;
}

pub mod character {
    pub use mm1_pages::dice::plus;
    pub use mm1_pages::pages::character::CALCULATOR;
    pub use mm1_pages::working::steps::explain_will_save;
}

pub mod hero {
    use engine::input::Field;
    use engine::{Inputs, Link};
    use mm1::attack::PartySpells;
    use mm1::character::{Character, Class};
    use mm1::rules::Rules;
    pub use mm1_pages::dice::dice;
    pub use mm1_pages::inputs::character::{DEFENCES, EQUIPMENT, FAMILY, MAIN};
    pub use mm1_pages::inputs::party_spells::GROUP as PARTY_SPELLS;
    pub use mm1_pages::inputs::stats::write;
    use mm1_pages::inputs::{party_spells, stats};

    pub static CLASS: Field = stats::CLASS.field;
    pub static LEVEL: Field = stats::LEVEL.field;
    pub static HP: Field = stats::HP.field;
    pub static ARMOR: Field = stats::ARMOR.field;
    pub static DIE: Field = stats::DIE.field;
    pub static BONUS: Field = stats::BONUS.field;
    pub static MISSILE_DIE: Field = stats::MISSILE_DIE.field;
    pub static MISSILE_BONUS: Field = stats::MISSILE_BONUS.field;
    pub static SPELL_POINTS: Field = stats::SPELL_POINTS.field;
    pub static THIEVERY: Field = stats::THIEVERY.field;
    /// In the order of `Attribute`.
    pub static ATTRIBUTES: [Field; 7] = [
        stats::INTELLECT.field,
        stats::MIGHT.field,
        stats::PERSONALITY.field,
        stats::ENDURANCE.field,
        stats::SPEED.field,
        stats::ACCURACY.field,
        stats::LUCK.field,
    ];
    /// In the order of `Resistance`.
    pub static RESISTANCES: [Field; 8] = [
        stats::RES_MAGIC.field,
        stats::RES_FIRE.field,
        stats::RES_COLD.field,
        stats::RES_ELECTRICITY.field,
        stats::RES_ACID.field,
        stats::RES_FEAR.field,
        stats::RES_POISON.field,
        stats::RES_SLEEP.field,
    ];

    fn typed(inputs: &Link) -> Inputs {
        Inputs::so_far(&[MAIN, EQUIPMENT, DEFENCES, PARTY_SPELLS], inputs)
    }

    pub fn class(inputs: &Link) -> Class {
        typed(inputs).get(&stats::CLASS)
    }

    pub fn read(inputs: &Link) -> Character {
        stats::read(&typed(inputs))
    }

    pub fn spell_points(inputs: &Link, character: &Character, rules: Rules) -> i32 {
        stats::spell_points(&typed(inputs), character, rules)
    }

    pub fn party_spells(inputs: &Link) -> PartySpells {
        party_spells::read(&typed(inputs))
    }
}

pub mod party {
    pub use mm1_pages::inputs::party::make_room;
    pub use mm1_pages::pages::party::CALCULATOR;
}

pub mod rulesets {
    use engine::report::Figure;
    use engine::{Context, Inputs, Link};
    use mm1::rules::{Rule, Rules};
    pub use mm1_pages::inputs::rule_set::{GROUP, chosen as read, key, label};
    use mm1_pages::working::rule_sets::RuleSets;
    pub use mm1_pages::working::rule_sets::beside;
    use std::ops::{Deref, DerefMut};

    pub static RULES: engine::input::Field = mm1_pages::inputs::rule_set::RULES.field;

    /// Collects the rules behind a page's differences, to explain each once.
    pub struct Both(RuleSets);

    impl Both {
        pub fn new(inputs: &Link, context: &Context) -> Self {
            Self(RuleSets::new(&Inputs::so_far(&[GROUP], inputs), context))
        }

        /// Every rule is tried, so `_suspects` no longer matters.
        pub fn figures(&mut self, _suspects: &[Rule], work: &dyn Fn(Rules) -> Vec<Figure>) -> Vec<Figure> {
            self.0.figures(work)
        }

        pub fn explain(self, report: &mut engine::Report) {
            self.0.explain(report);
        }
    }

    impl Deref for Both {
        type Target = RuleSets;

        fn deref(&self) -> &RuleSets {
            &self.0
        }
    }

    impl DerefMut for Both {
        fn deref_mut(&mut self) -> &mut RuleSets {
            &mut self.0
        }
    }
}

pub mod spell {
    pub use mm1_pages::inputs::spell::PICKER;
    pub use mm1_pages::pages::spell::CALCULATOR;
}
