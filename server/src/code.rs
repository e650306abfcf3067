//! Codes that people read out and type.

use std::fmt;

use memory_maze_protocol::{ErrorCode, Refusal};
use rand::RngExt;
use unicode_normalization::UnicodeNormalization;

/// No vowels, and no character that is easily read as another.
const ALPHABET: &[u8] = b"BCDFGHJKMNPQRSTVWXZ3479";
const RUDE: &[&str] = &[
    "4SS", "B4ST", "BTCH", "CCK", "CNT", "CVM", "CVN", "DCK", "DMN", "F4G", "FCK", "FGT", "FKN",
    "FVC", "FVK", "JZZ", "KKK", "KNT", "N4Z", "NGG", "NGR", "PNS", "PRN", "PSS", "R4P", "RTRD",
    "S3X", "SH7", "SHT", "STF", "TW4T", "TWT", "VGN", "W4NK", "WNK", "WTF", "XXX",
];
/// Cyrillic and Greek capitals, and the letters that they look like.
const TWINS: [(&str, &str); 2] = [("ВСНЈКМРЅТХЗ", "BCHJKMPSTX3"), ("ΒΗΚΜΝΡΤΧΖ", "BHKMNPTXZ")];

/// Names a room.
pub type Code = Letters<6>;
/// Hands over a whole identity, so it is far harder to guess.
pub type TransferCode = Letters<12>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letters<const LENGTH: usize>([u8; LENGTH]);

impl<const LENGTH: usize> Letters<LENGTH> {
    pub fn random() -> Self {
        let mut random = rand::rng();
        loop {
            let code =
                Self(std::array::from_fn(|_| ALPHABET[random.random_range(..ALPHABET.len())]));
            if !RUDE.iter().any(|rude| code.as_str().contains(rude)) {
                return code;
            }
        }
    }

    /// Reads a code as people type it, or from a link to its room.
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        let path = typed.split(['?', '#']).next().unwrap_or_default().trim().trim_end_matches('/');
        let last = path.rsplit('/').next().unwrap_or_default();
        let symbols = last.nfkc().filter(|symbol| symbol.is_alphanumeric());
        let letters = symbols.flat_map(char::to_uppercase).map(latin).take(LENGTH + 1);
        let refuse = |message: String| ErrorCode::RoomNotFound.because(message);
        let letters = letters.map(|letter| {
            let known = u8::try_from(letter).ok().filter(|byte| ALPHABET.contains(byte));
            known.ok_or_else(|| refuse(format!("Codes never contain “{letter}”. Check the code.")))
        });
        let code = letters.collect::<Result<Vec<_>, _>>()?.try_into();
        code.map(Self).map_err(|_| refuse(format!("This kind of code has {LENGTH} characters.")))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

fn latin(letter: char) -> char {
    let mut twins = TWINS.iter().flat_map(|(foreign, latin)| foreign.chars().zip(latin.chars()));
    twins.find(|&(foreign, _)| foreign == letter).map_or(letter, |(_, latin)| latin)
}

impl<const LENGTH: usize> fmt::Display for Letters<LENGTH> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_a_code_however_it_was_typed() {
        let typed = [
            "BCK7MX",
            " bck 7mx ",
            "bck-7mx",
            "BCK–7MX.",
            "ＢＣＫ７ＭＸ",
            "вск7мх",
            "https://example.org/games/maze/r/bck7mx/?watch#top",
        ];
        for text in typed {
            assert_eq!(Code::parse(text).unwrap().as_str(), "BCK7MX", "{text}");
        }
    }

    #[test]
    fn says_what_is_wrong_with_a_code() {
        assert!(Code::parse("BCK0MX").unwrap_err().message.contains("“0”"));
        for text in ["", "BCK7M", "BCK7MXX"] {
            assert!(Code::parse(text).unwrap_err().message.contains("6 characters"));
        }
    }

    #[test]
    fn random_codes_read_back_and_are_polite() {
        for code in (0..20_000).map(|_| Code::random()) {
            assert_eq!(Code::parse(code.as_str()), Ok(code));
            assert!(!code.as_str().contains("FCK") && !code.as_str().contains("KKK"));
        }
    }
}
