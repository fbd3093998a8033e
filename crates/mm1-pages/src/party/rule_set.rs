//! The choice between the fan guide's rules and the DOS game's.

use super::value::Party;
use engine::input::{Group, Input};
use engine::{Text, fields, home, options, text};
use mm1::rules::Rules;

pub static RULES: Input<Rules> = Input::choice(
    "rules",
    text!("Rule set"),
    options![("dos", Rules::DOS, text!("DOS game")), ("guide", Rules::GUIDE, text!("Fan guide"))],
)
.named_if(|_| true)
.at(home!(Party.rules));
pub const GROUP: Group = Group::of("mm1-rules", text!("Rules"), fields![RULES]);

pub fn key(rules: Rules) -> String {
    RULES.spell(&rules)
}

pub fn label(rules: Rules) -> Text {
    RULES.label_of(rules)
}
