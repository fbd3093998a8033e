//! Somebody who presses anything: the question's controls, and whatever the things' editors can send.

use crate::common::TYPICAL_OUTFIT;
use crate::common::{choices, edit};
use engine::input::{Choice, Kind, Widget};
use engine::{Inputs, Say, thing};
use lineage2::character::gear::EquipmentSlot;
use lineage2::stats::bonus::{BaseStat, TableKind};
use lineage2::upgrades::jewels::Jewels;
use lineage2::upgrades::scroll::Scroll;
use lineage2_pages::character::build::gear_choices::{self, List};
use lineage2_pages::character::build::{Build, BuildEdit, actives, buffs};
use lineage2_pages::fights::target::{Enemy, TargetEdit};
use lineage2_pages::items::stock::StockEdit;
use lineage2_pages::server::ServerEdit;
use mm1::character::Class;
use mm1::character::items::ITEMS;
use mm1_pages::party::{Hero, Party, PartyEdit, Who};
use odds::Dice;

const TYPED: [&str; 12] = ["", "0", "1", "3", "7", "40", "-1", "99", "1,5", "abc", "ё:,/x", "1e999"];

pub struct Player(Dice);

impl Player {
    pub fn new(seed: u64) -> Self {
        Self(Dice::new(seed))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.roll(count as i32).max(1) as usize - 1
    }

    pub fn any<T: Clone>(&mut self, among: &[T]) -> T {
        among[self.below(among.len())].clone()
    }

    fn any_of(&mut self, choices: &[Choice]) -> String {
        choices.get(self.below(choices.len())).map_or(String::new(), |choice| choice.value.clone())
    }

    /// A control of the question, and what it sends.
    pub fn control(&mut self, inputs: &Inputs) -> Option<(String, String)> {
        let mut controls: Vec<_> = inputs.form(&inputs.problems()).controls().cloned().collect();
        controls.retain(|control| !matches!(control.widget, Widget::Component(_)));
        let control = controls.get(self.below(controls.len()))?;
        let text = match &control.widget {
            Widget::Pick(_) => self.any_of(&choices(inputs, &control.id)),
            Widget::Select(options) => self.any(options).0,
            Widget::Entry(levels) => levels.get(self.below(levels.len() + 1)).map_or(String::new(), i32::to_string),
            Widget::Check | Widget::Toggle | Widget::Roll => self.below(2).to_string(),
            Widget::Button | Widget::Component(_) => String::new(),
            Widget::Number(_) | Widget::Line | Widget::Area => self.any(&TYPED).to_owned(),
        };
        Some((control.id.clone(), text))
    }

    /// Uses the question or an editor.
    pub fn edit(&mut self, inputs: &mut Inputs) {
        let (things, before) = (inputs.things_in_use(), inputs.clone());
        match self.control(inputs).filter(|_| things.is_empty() || self.below(2) == 0) {
            Some((control, text)) => edit(inputs, &control, &text),
            None => {
                let kind = self.any(&things);
                _ = self.edit_thing(kind, inputs);
                inputs.settle(&before, "");
            }
        }
    }

    /// Gives what the player is told, or the message that stays in the editor.
    pub fn edit_thing(&mut self, kind: &thing::Thing, inputs: &mut Inputs) -> Result<Say, Say> {
        match kind.key {
            "server" if self.below(2) == 0 => Ok(inputs.apply(self.of_server())),
            "build" if self.below(3) > 0 => Ok(inputs.apply(self.of_build(inputs.thing()))),
            "party" if self.below(2) == 0 => Ok(inputs.apply(self.of_party(inputs))),
            "stock" => {
                Ok(inputs.apply(StockEdit(self.any(&["1864", "1865"]).parse().unwrap(), self.any(&[None, Some(7.0)]))))
            }
            "target" if inputs.uses("l2-build") && self.below(3) == 0 => {
                let classes = &inputs.thing::<Build>().catalogue.classes;
                let enemy = Enemy::typical(&classes[self.below(classes.len())], inputs);
                Ok(inputs.apply(if self.below(2) == 0 {
                    TargetEdit::NoEnemy
                } else {
                    TargetEdit::Enemy(Box::new(enemy))
                }))
            }
            _ => self.plain_box(kind, inputs),
        }
    }

    fn plain_box(&mut self, kind: &thing::Thing, inputs: &mut Inputs) -> Result<Say, Say> {
        let mut slots = inputs.slots();
        slots.retain(|slot| slot.matters() && kind.parts.iter().any(|part| part.key == slot.group.part));
        slots.retain(|slot| {
            !matches!(slot.input.kind, Kind::Text) && slot.parameter != "size" && slot.parameter != "luc"
        });
        let Some(slot) = slots.get(self.below(slots.len())) else { return Ok(Say::Nothing) };
        let text = match slot.input.kind {
            Kind::Choice(choices) => self.any(choices).0.to_owned(),
            Kind::Flag => self.below(2).to_string(),
            Kind::Pick(choices) => self.any_of(&choices(&slot.scope)),
            _ => self.any(&TYPED).to_owned(),
        };
        inputs.within(slot.group.prefix, |inputs| slot.input.edit(inputs, &text))
    }

    fn of_server(&mut self) -> ServerEdit {
        let (kind, scroll) = (self.any(&TableKind::ALL), self.any(&Scroll::KINDS));
        let rate = Some(self.below(101) as f64);
        match self.below(5) {
            0 => ServerEdit::Jewels(self.any(&[Jewels::Main, Jewels::Essence, Jewels::Custom])),
            1 => ServerEdit::Table(kind, lineage2::server::compact::read_compact("40:2,3", kind).ok()),
            2 => ServerEdit::Table(kind, None),
            3 => ServerEdit::ForgetFiles,
            _ => ServerEdit::Rate { item: "weapon".into(), scroll, level: self.below(5), rate },
        }
    }

    fn of_build(&mut self, build: &Build) -> BuildEdit {
        let (catalogue, place, level) = (build.catalogue, self.below(EquipmentSlot::ALL.len()), self.below(20) as i32);
        let slot = EquipmentSlot::ALL[place];
        match self.below(14) {
            0 => TYPICAL_OUTFIT,
            1 => BuildEdit::Strip,
            2..=4 => {
                let items = gear_choices::choices(catalogue, List::Slot(slot), None);
                BuildEdit::Wear { slot, item: self.any_of(&items).parse().ok() }
            }
            5 => BuildEdit::WearSet(catalogue.sets[self.below(catalogue.sets.len())].pieces.clone()),
            6 => BuildEdit::Enchant { slot, level },
            7 => BuildEdit::EnchantAll { jewels: place > 6, level },
            8 => BuildEdit::UsualBuffs { is_mage: place > 6 },
            9 => BuildEdit::Cast(buffs::find(&self.any_of(&buffs::choices(catalogue)), catalogue).unwrap()),
            10 => BuildEdit::Dye(self.any(&BaseStat::ALL), level - 10),
            11 => {
                let skills = actives::choices(catalogue, build.class, build.level, &|skill| skill.is_attack());
                actives::find(&self.any_of(&skills), catalogue).map_or(BuildEdit::OnlySwing(true), BuildEdit::Use)
            }
            12 if build.custom_effects.len() < 3 => BuildEdit::AddEffect,
            _ => BuildEdit::RemoveEffect(0),
        }
    }

    pub fn roster(&mut self) -> Vec<Hero> {
        let hero = |number| {
            let hero = Hero::typical(self.any(&Class::ALL), 1 + self.below(9) as i32, mm1::rules::Rules::DOS);
            Hero { name: format!("H|&={number}"), ..hero }
        };
        (0..12).map(hero).collect()
    }

    fn of_party(&mut self, inputs: &Inputs) -> PartyEdit {
        let (size, item) = (inputs.thing::<Party>().size, &ITEMS[self.below(ITEMS.len())]);
        let place = self.below(size);
        let who = if inputs.uses("mm1-hero") { Who::Chosen } else { Who::Member(place) };
        match self.below(9) {
            0 if !inputs.is_example("mm1-members") => PartyEdit::Choose((place > 0).then_some(place)),
            1 if who != Who::Chosen => PartyEdit::Add(self.roster().remove(0)),
            2 if who != Who::Chosen => PartyEdit::MoveUp(place),
            3 if who != Who::Chosen => PartyEdit::Dismiss(place),
            4 if who != Who::Chosen => PartyEdit::Enlist(0),
            5 => PartyEdit::TypicalHp(who),
            6 if who != Who::Chosen => PartyEdit::Veterans,
            _ => PartyEdit::Wear { who, slot: item.slot, item: Some(item) },
        }
    }
}
