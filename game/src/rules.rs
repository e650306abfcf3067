//! A room's options, checked once. Part of the stored format.

use std::ops::RangeInclusive;

use memory_maze_protocol::{BotLevel, ErrorCode, Mode, Refusal, RoomRequest, Settings, Start};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Day;

const DEFAULT_MOVE_SECONDS: i64 = 45;
const DEFAULT_TIME_LIMIT_SECONDS: i64 = 900;
const MAX_RACERS: usize = 100;
const MAX_SEED_CHARACTERS: usize = 64;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Rules {
    Duel { move_seconds: u32, opponent: Opponent },
    Practice { source: Source },
    Race { source: Source, time_limit_seconds: u32 },
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Opponent {
    /// Whoever has the room's code.
    Friend,
    /// Paired by quick match, which is what makes a duel rated.
    Stranger,
    Bot(#[serde(with = "StoredLevel")] BotLevel),
}

/// Fixes the stored order, whatever the wire's `BotLevel` becomes.
#[derive(Serialize, Deserialize)]
#[serde(remote = "BotLevel")]
enum StoredLevel {
    Easy,
    Medium,
    Hard,
}

/// Where a maze's seed comes from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Random,
    Typed(Seed),
    Daily { day: Day, seed: Seed },
}

/// Trimmed, with 1 to 64 characters.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Seed(String);

impl Seed {
    pub fn new(text: &str) -> Result<Self, Refusal> {
        let text = text.trim();
        match text.chars().count() {
            1..=MAX_SEED_CHARACTERS => Ok(Self(text.into())),
            _ => Err(ErrorCode::InvalidValue.because(format!(
                "A seed has 1 to {MAX_SEED_CHARACTERS} characters, not counting spaces at its ends."
            ))),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Source {
    fn new(seed: Option<&str>) -> Result<Self, Refusal> {
        seed.map_or(Ok(Self::Random), |seed| Seed::new(seed).map(Self::Typed))
    }

    pub(crate) fn seed(&self) -> Option<&str> {
        match self {
            Self::Random => None,
            Self::Typed(seed) | Self::Daily { seed, .. } => Some(seed.as_str()),
        }
    }
}

impl Rules {
    /// A request for the daily maze is checked here, and its rules then come from `daily`.
    pub fn new(request: &RoomRequest) -> Result<Self, Refusal> {
        let RoomRequest { mode, move_seconds, bot, seed, time_limit_seconds, daily } = request;
        let misplaced = [
            (
                *daily == Some(true) && (*mode != Mode::Practice || seed.is_some()),
                "The daily maze is practice, and takes no `seed`.",
            ),
            (move_seconds.is_some() && *mode != Mode::Duel, "Only a duel takes `move_seconds`."),
            (bot.is_some() && *mode != Mode::Duel, "Only a duel takes `bot`."),
            (seed.is_some() && *mode == Mode::Duel, "A duel takes no `seed`: its maze is secret."),
            (
                time_limit_seconds.is_some() && *mode != Mode::Race,
                "Only a race takes `time_limit_seconds`.",
            ),
        ];
        if let Some((_, message)) = misplaced.iter().find(|(applies, _)| *applies) {
            return Err(ErrorCode::InvalidValue.because(*message));
        }
        let source = Source::new(seed.as_deref())?;
        Ok(match mode {
            Mode::Duel => Self::duel(
                move_seconds.unwrap_or(DEFAULT_MOVE_SECONDS),
                bot.map_or(Opponent::Friend, Opponent::Bot),
            )?,
            Mode::Practice => Self::Practice { source },
            Mode::Race => {
                Self::race(source, time_limit_seconds.unwrap_or(DEFAULT_TIME_LIMIT_SECONDS))?
            }
        })
    }

    /// The day's practice maze, which nobody can work out without the server's `secret`.
    pub fn daily(day: Day, secret: &[u8]) -> Self {
        let digest = Sha256::new_with_prefix(secret).chain_update(day.to_be_bytes()).finalize();
        Self::Practice { source: Source::Daily { day, seed: Seed(hex::encode(&digest[..16])) } }
    }

    pub fn day(&self) -> Option<Day> {
        if let Source::Daily { day, .. } = self.source() { Some(*day) } else { None }
    }

    pub fn quick_match() -> Self {
        Self::Duel { move_seconds: DEFAULT_MOVE_SECONDS as u32, opponent: Opponent::Stranger }
    }

    pub(crate) fn duel(move_seconds: i64, opponent: Opponent) -> Result<Self, Refusal> {
        let move_seconds = seconds("The time for a move", move_seconds, 1..=600)?;
        Ok(Self::Duel { move_seconds, opponent })
    }

    pub fn is_rated(&self) -> bool {
        matches!(self, Self::Duel { opponent: Opponent::Stranger, .. })
    }

    pub fn bot(&self) -> Option<BotLevel> {
        if let Self::Duel { opponent: Opponent::Bot(level), .. } = self {
            Some(*level)
        } else {
            None
        }
    }

    fn race(source: Source, limit: i64) -> Result<Self, Refusal> {
        let time_limit_seconds = seconds("A race's time limit", limit, 1..=3600)?;
        Ok(Self::Race { source, time_limit_seconds })
    }

    /// These rules for a race, with what its host chose on starting it.
    pub(crate) fn starting(&self, start: &Start) -> Result<Self, Refusal> {
        let source = match &start.seed {
            Some(seed) => Source::new(Some(seed))?,
            None => self.source().clone(),
        };
        let limit =
            self.settings().time_limit_seconds.map_or(DEFAULT_TIME_LIMIT_SECONDS, i64::from);
        Self::race(source, start.time_limit_seconds.unwrap_or(limit))
    }

    /// The rules for the room's next game, which gets a maze that nobody knows and is not rated.
    pub(crate) fn again(&self) -> Self {
        match *self {
            Self::Race { time_limit_seconds, .. } => {
                Self::Race { source: Source::Random, time_limit_seconds }
            }
            Self::Duel { move_seconds, opponent: Opponent::Stranger } => {
                Self::Duel { move_seconds, opponent: Opponent::Friend }
            }
            _ => self.clone(),
        }
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Duel { .. } => Mode::Duel,
            Self::Practice { .. } => Mode::Practice,
            Self::Race { .. } => Mode::Race,
        }
    }

    pub fn source(&self) -> &Source {
        match self {
            Self::Duel { .. } => &Source::Random,
            Self::Practice { source } | Self::Race { source, .. } => source,
        }
    }

    pub(crate) fn seats(&self) -> usize {
        match self {
            Self::Duel { .. } => 2,
            Self::Practice { .. } => 1,
            Self::Race { .. } => MAX_RACERS,
        }
    }

    /// What a fresh clock shows: a duel's turn, or a whole race.
    pub(crate) fn clock_ms(&self) -> Option<u32> {
        let Settings { move_seconds, time_limit_seconds, .. } = self.settings();
        move_seconds.or(time_limit_seconds).map(|seconds| seconds.saturating_mul(1000))
    }

    pub fn settings(&self) -> Settings {
        let (move_seconds, time_limit_seconds) = match *self {
            Self::Duel { move_seconds, .. } => (Some(move_seconds), None),
            Self::Practice { .. } => (None, None),
            Self::Race { time_limit_seconds, .. } => (None, Some(time_limit_seconds)),
        };
        let known_maze = matches!(self.source(), Source::Typed(_));
        Settings {
            move_seconds,
            time_limit_seconds,
            known_maze,
            daily: self.day(),
            bot: self.bot(),
            rated: self.is_rated(),
        }
    }
}

fn seconds(what: &str, value: i64, range: RangeInclusive<u32>) -> Result<u32, Refusal> {
    u32::try_from(value).ok().filter(|seconds| range.contains(seconds)).ok_or_else(|| {
        let message = format!("{what} must be {} to {} seconds.", range.start(), range.end());
        ErrorCode::InvalidValue.because(message)
    })
}
