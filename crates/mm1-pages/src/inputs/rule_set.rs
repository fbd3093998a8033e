//! The choice between the fan guide's rules and the DOS game's.

use engine::input::{Group, Input};
use engine::{Link, Text, fields, options, text};
use mm1::rules::Rules;

pub static RULES: Input<Rules> = Input::choice(
    "rules",
    text!("Rule set"),
    options![("guide", Rules::GUIDE, text!("Fan guide")), ("dos", Rules::DOS, text!("DOS game"))],
)
.hint(text!("Where the other set differs, it is shown too."));
pub const GROUP: Group = Group::new(text!("Rules"), fields![RULES]).family("mm1-rules");

/// The set in a form that is still being filled in.
pub fn chosen(link: &Link) -> Rules {
    RULES.peek(link).unwrap_or(Rules::GUIDE)
}

pub fn key(rules: Rules) -> &'static str {
    RULES.key_of(rules)
}

pub fn label(rules: Rules) -> Text {
    RULES.label_of(rules)
}
