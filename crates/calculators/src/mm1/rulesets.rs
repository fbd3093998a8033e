//! The choice of rule set, and showing the other one wherever it differs.

use crate::input::{Field, Group, fields};
use crate::job::Desk;
use crate::report::{Chart, Figure};
use crate::text::{formula, row};
use crate::{Link, Report, Say, Text, say, text};
use mm1::rules::{Rule, Rules};
use odds::Distribution;

const SETS: [(&str, Text); 2] =
    [("guide", text!("Fan guide", "Фанатский гайд")), ("dos", text!("DOS game", "DOS-версия"))];
pub static RULES: Field = Field::choice("rules", text!("Rule set", "Набор правил"), &SETS)
    .hint(text!("Where the other set differs, it is shown too.", "Где другой набор отличается, он показан рядом."));
pub const GROUP: Group = Group::new(text!("Rules", "Правила"), fields![RULES]).family("mm1-rules");

pub fn read(inputs: &Link) -> Rules {
    [Rules::GUIDE, Rules::DOS][inputs.chosen(&RULES)]
}

fn set(rules: Rules) -> (&'static str, Text) {
    SETS[usize::from(rules == Rules::DOS)]
}

pub fn key(rules: Rules) -> &'static str {
    set(rules).0
}

pub fn label(rules: Rules) -> Text {
    set(rules).1
}

/// A rule's name, and how the guide and the game differ on it.
fn rule(rule: Rule) -> (Text, Text) {
    match rule {
        Rule::ToHit => (
            text!("to hit", "попадание"),
            text!(
                "The guide needs more than 10 + AC. The game accepts equal; a 1 always misses and a 20 always hits.",
                "По гайду нужно больше 10 + КБ. В игре хватает равенства; 1 всегда мимо, 20 всегда в цель."
            ),
        ),
        Rule::NegativeTotals => (
            text!("negative totals", "отрицательные суммы"),
            text!(
                "In the guide, modifiers and AC may be negative. In the game they are at least 0.",
                "По гайду модификаторы и КБ бывают отрицательными. В игре они не ниже 0."
            ),
        ),
        Rule::DamageCap => (
            text!("damage limit", "предел урона"),
            text!(
                "The game limits one action to 255 damage. The guide has no limit.",
                "В игре одно действие наносит не больше 255. В гайде предела нет."
            ),
        ),
        Rule::Shooting => (
            text!("shooting", "стрельба"),
            text!(
                "In the guide a character shoots once. In the game, with every attack.",
                "По гайду персонаж стреляет один раз. В игре — всеми атаками."
            ),
        ),
        Rule::MonsterShot => (
            text!("a monster’s shot", "выстрел монстра"),
            text!(
                "It carries the touch effect in the guide, and not in the game.",
                "По гайду он несёт эффект касания, в игре — нет."
            ),
        ),
        Rule::Might => (
            text!("Might bonus", "бонус силы"),
            text!("+11 comes at 30 in the guide and at 29 in the game.", "+11 даётся с 30 по гайду и с 29 в игре."),
        ),
        Rule::WeakMind => (
            text!("Intellect or Personality below 5", "интеллект или сила духа ниже 5"),
            text!("The bonus is −2 in the guide and −3 in the game.", "Бонус равен −2 по гайду и −3 в игре."),
        ),
        Rule::MagicResistanceScope => (
            text!("which spells magic resistance stops", "от чего спасает защита от магии"),
            text!(
                "In the guide, every hostile spell. In the game, some spells skip the check.",
                "По гайду — от любого враждебного заклинания. В игре некоторые обходят проверку."
            ),
        ),
        Rule::Resistance => (
            text!("resistance", "сопротивление"),
            text!(
                "(R − 2)/120 in the guide and (R − 3)/120 in the game, at most 118/120.",
                "(R − 2)/120 по гайду и (R − 3)/120 в игре, не больше 118/120."
            ),
        ),
        Rule::WillSave => {
            (text!("will save", "спасбросок воли"), text!("The game limits it to 98%.", "В игре он не выше 98\u{a0}%."))
        }
        Rule::MonsterMagicResistance => (
            text!("a monster’s magic resistance", "защита монстра от магии"),
            text!(
                "MR/(100 + level) in the guide. The game takes 1 off MR.",
                "По гайду — MR/(100 + уровень). Игра вычитает из MR единицу."
            ),
        ),
        Rule::MonsterWillSave => (
            text!("a monster’s will save", "спасбросок монстра"),
            text!("The game limits it to 99%.", "В игре он не выше 99\u{a0}%."),
        ),
        Rule::Hypnotize => (
            text!("Hypnotize", "гипноз"),
            text!(
                "Mind resistance stops it in the guide, and paralysis resistance in the game.",
                "По гайду от него спасает защита разума, в игре — защита от паралича."
            ),
        ),
        Rule::Mindless => (
            text!("mindlessness", "слабоумие"),
            text!(
                "In the guide the monster uses no abilities. In the game it loses its turn.",
                "По гайду монстр не применяет способности. В игре он теряет ход."
            ),
        ),
        Rule::SpecialLevel => (
            text!("unique monsters’ level", "уровень уникальных монстров"),
            text!("10 in the guide and 12 in the game.", "10 по гайду и 12 в игре."),
        ),
        Rule::SorcererClub => (
            text!("a sorcerer’s club", "дубина у чародея"),
            text!("The game allows it and the guide does not.", "Игра её разрешает, гайд — нет."),
        ),
        Rule::Regeneration => (
            text!("regeneration", "регенерация"),
            text!(
                "In the guide a monster returns to at least its base HP every round. In the game it gains only 5.",
                "По гайду монстр каждый раунд возвращается как минимум к базовым хитам. В игре он получает только 5."
            ),
        ),
        Rule::SpellPoints => (
            text!("spell points", "мана"),
            text!(
                "The bonus times caster levels in the guide. The game adds 3 to the bonus.",
                "По гайду — бонус на число магических уровней. Игра прибавляет к бонусу 3."
            ),
        ),
        Rule::Door => (
            text!("door locks", "замки дверей"),
            text!(
                "s/(100 + lock) in the guide and (s − 4 × lock − 1)/100 in the game, for thievery s.",
                "При взломе s: s/(100 + замок) по гайду и (s − 4 × замок − 1)/100 в игре."
            ),
        ),
        Rule::Chest => (
            text!("chests", "сундуки"),
            text!(
                "The game takes 1 off thievery, and divides by s + 5 only from 100.",
                "Игра вычитает из взлома 1 и делит на s + 5 только начиная со 100."
            ),
        ),
        Rule::Bash => (
            text!("bashing", "выбивание двери"),
            text!(
                "The guide says that Might plays no part. The game adds the party’s Might to d100.",
                "По гайду сила ни при чём. Игра прибавляет силу отряда к d100."
            ),
        ),
        Rule::TrapLuck => (
            text!("luck against traps", "удача против ловушек"),
            text!(
                "x/(x + 20) in the guide and (x − 1)/(x + 20) in the game, where x is level + Luck.",
                "x/(x + 20) по гайду и (x − 1)/(x + 20) в игре, где x — уровень + удача."
            ),
        ),
        Rule::TrapResistance => (
            text!("resistance against traps", "сопротивление ловушкам"),
            text!(
                "The usual check quarters the damage in the guide. In the game, (R − 1)/100 halves it.",
                "По гайду обычная проверка делит урон на 4. В игре шанс (R − 1)/100 делит его пополам."
            ),
        ),
        Rule::TrapHalving => (
            text!("trap damage", "урон ловушек"),
            text!("The game halves the roll once more for everyone.", "Игра ещё раз делит бросок пополам для всех."),
        ),
        Rule::Sober => (
            text!("drinking", "выпивка"),
            text!(
                "(E − 10 − n)/E in the guide and (E − 1)/(10 + n) in the game, for Endurance E and drink n.",
                "При выносливости E и кружке n: (E − 10 − n)/E по гайду и (E − 1)/(10 + n) в игре."
            ),
        ),
    }
}

fn differ(own: &Say, other: &Say) -> bool {
    match own.number().zip(other.number()) {
        Some((own, other)) => {
            own != other
                && (own.is_infinite()
                    || other.is_infinite()
                    || (own - other).abs() > 1e-12 * own.abs().max(other.abs()))
        }
        None => own != other,
    }
}

/// Collects the rules behind a page's differences, to explain each once.
pub struct Both {
    pub rules: Rules,
    brief: bool,
    causes: Vec<Rule>,
}

impl Both {
    pub fn new(inputs: &Link, desk: &Desk) -> Self {
        Self { rules: read(inputs), brief: desk.brief, causes: Vec::new() }
    }

    /// The figures under the chosen rules, each with the other set's where it differs. A cause is any of `suspects`
    /// that changes the figure when it alone is switched.
    pub fn figures(&mut self, suspects: &[Rule], work: &dyn Fn(Rules) -> Vec<Figure>) -> Vec<Figure> {
        let (mut own, other) = (work(self.rules), work(self.rules.other()));
        let mut causes = vec![Vec::new(); own.len()];
        for (rules, figures) in [(self.rules, &own), (self.rules.other(), &other)] {
            let unexplained =
                |index: &usize| causes[*index].is_empty() && differ(&own[*index].value, &other[*index].value);
            let open: Vec<usize> = (0..own.len()).filter(unexplained).collect();
            for &suspect in suspects.iter().filter(|_| !open.is_empty() && !self.brief) {
                let switched = work(rules.flipped(suspect));
                open.iter()
                    .filter(|&&index| differ(&figures[index].value, &switched[index].value))
                    .for_each(|&index| causes[index].push(suspect));
            }
        }
        for ((own, other), causes) in own.iter_mut().zip(other).zip(causes) {
            self.contrast(own, other, &causes);
        }
        own
    }

    pub fn contrast(&mut self, own: &mut Figure, other: Figure, causes: &[Rule]) {
        if !differ(&own.value, &other.value) {
            return;
        }
        let (key, label) = set(self.rules.other());
        let value = match other.value {
            Say::Result(name, value) => Say::Result([&name, "@", key].concat(), value),
            value => value,
        };
        let names = Say::list(", ", causes.iter().map(|&cause| Say::Text(rule(cause).0)).collect());
        own.other = formula!("{0}: {1}", label, value.marked_if(true))
            .aside(say!("rule: {0}", "правило: {0}", names).only_if(!causes.is_empty()));
        self.mention(causes);
    }

    pub fn mention(&mut self, causes: &[Rule]) {
        for cause in causes {
            if !self.causes.contains(cause) {
                self.causes.push(*cause);
            }
        }
    }

    /// A table's cell, with the other set's value beside it where that reads differently.
    pub fn cell(&self, value: &dyn Fn(Rules) -> Say) -> Say {
        beside(value(self.rules), value(self.rules.other()))
    }

    /// The note for a table of such cells.
    pub fn legend(&self) -> Say {
        say!(
            "Rule set: {0}. In brackets, where it differs: {1}.",
            "Правила: {0}. В скобках, если отличается: {1}.",
            label(self.rules),
            label(self.rules.other())
        )
    }

    pub fn chart(
        &self,
        id: &'static str,
        title: Text,
        x_label: Text,
        own: &Distribution,
        other: &Distribution,
    ) -> Chart {
        let series = [(Say::Text(label(self.rules)), own), (Say::Text(label(self.rules.other())), other)];
        Chart::histogram(id, title, x_label, &series[..if own == other { 1 } else { 2 }])
    }

    pub fn explain(self, report: &mut Report) {
        let paragraph = |&cause: &Rule| {
            Say::list(" ", row![say!("Rule: {0}.", "Правило: {0}.", rule(cause).0).marked_if(true), rule(cause).1])
        };
        if !self.causes.is_empty() {
            report.prose(
                text!("Why the guide and the game differ here", "Почему гайд и игра здесь расходятся"),
                self.causes.iter().map(paragraph).collect(),
            );
        }
    }
}

pub fn beside(own: Say, other: Say) -> Say {
    let shown = differ(&own, &other) && own.plain(crate::Lang::En) != other.plain(crate::Lang::En);
    if shown { own.aside(other) } else { own }
}
