//! Players' names.

use memory_maze_protocol::{ErrorCode, Refusal};

const MAX_CHARACTERS: usize = 32;
const ADJECTIVES: &str = "Amber Bold Brave Bright Brisk Calm Clever Cosy Curious Daring Eager \
    Gentle Golden Happy Jolly Keen Lively Lucky Merry Misty Nimble Patient Plucky Quick Quiet \
    Rapid Silver Sly Steady Sunny Swift Witty";
const ANIMALS: &str = "Badger Beetle Crane Cricket Dormouse Falcon Ferret Finch Firefly Fox Gecko \
    Hare Hedgehog Heron Ibis Lemur Lynx Magpie Marten Mole Moth Newt Otter Owl Panda Puffin \
    Raven Robin Seal Stoat Vole Wren";

/// Trimmed, with 1 to 32 characters, on one line and not invisible.
#[derive(Clone, Debug, PartialEq)]
pub struct Name(String);

impl Name {
    pub fn new(typed: &str) -> Result<Self, Refusal> {
        let name = typed.trim();
        let problem = if name.chars().count() > MAX_CHARACTERS {
            format!("A name has at most {MAX_CHARACTERS} characters.")
        } else if name.chars().all(is_invisible) {
            "A name needs at least one visible character.".into()
        } else if name.chars().any(|c| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
            "A name cannot hold line breaks or control characters.".into()
        } else {
            return Ok(Self(name.into()));
        };
        Err(ErrorCode::InvalidValue.because(problem))
    }

    pub fn or_random(typed: Option<&str>) -> Result<Self, Refusal> {
        let pick = |words: &'static str| {
            fastrand::choice(words.split(' ').collect::<Vec<_>>()).unwrap_or_default()
        };
        typed.map_or_else(|| Ok(Self(format!("{} {}", pick(ADJECTIVES), pick(ANIMALS)))), Self::new)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Spaces, joiners, direction marks, variation selectors and fillers.
fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || matches!(character,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}'
            | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
            | '\u{e0000}'..='\u{e0fff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_names_as_typed() {
        for name in ["Zoë", "👩‍🚀", "مريم", "<b>Ada</b>", &"迷".repeat(32)] {
            assert_eq!(Name::new(&format!("  {name}\n")).unwrap().as_str(), name);
        }
    }

    #[test]
    fn refuses_names_that_cannot_be_shown() {
        for name in ["", "  ", "\u{200b}\u{3164}", "a\nb", "a\0b", &"a".repeat(33)] {
            assert_eq!(Name::new(name).unwrap_err().code, ErrorCode::InvalidValue, "{name:?}");
        }
    }
}
