//! How much one address, or everyone together, may ask of the server.
//!
//! Each limit is set so that a class of 100 behind one address never meets it.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::Arc,
    time::{Duration, Instant},
};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use memory_maze_protocol::{ErrorCode, Refusal};
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub const HEADER_BYTES: usize = 32 * 1024;
pub const BODY_BYTES: usize = 128 * 1024;
/// For each of a request's headers, its body and a socket's `hello`.
pub const TIME_TO_SEND: Duration = Duration::from_secs(10);
/// For a client to take any of what it is being sent.
pub const TIME_TO_READ: Duration = Duration::from_secs(45);
pub const OPEN_ROOMS_A_GUEST: u32 = 200;
pub const SPECTATORS_A_ROOM: usize = 2000;
pub const SOCKETS_A_SEAT: usize = 8;
/// What may wait to be sent to one socket, beyond the message in hand.
pub const BACKLOG_BYTES: usize = 256 * 1024;
const CONNECTIONS_AN_ADDRESS: u32 = 1000;

#[derive(Clone, Copy)]
pub enum Rate {
    Requests,
    Guests,
    Rooms,
    WrongCodes,
    Analyses,
}

impl Rate {
    const ALL: [Self; 5] =
        [Self::Requests, Self::Guests, Self::Rooms, Self::WrongCodes, Self::Analyses];

    /// What it counts, how many may come at once, and how many a minute after that.
    fn terms(self) -> (&'static str, u32, u32) {
        match self {
            Self::Requests => ("requests", 5000, 12_000),
            Self::Guests => ("new players", 400, 10),
            Self::Rooms => ("new rooms", 600, 120),
            Self::WrongCodes => ("wrong codes", 150, 6),
            Self::Analyses => ("new reviews", 200, 20),
        }
    }

    pub fn refusal(self, until: Instant) -> Limited {
        let seconds = until.saturating_duration_since(Instant::now()).as_secs() + 1;
        let what = self.terms().0;
        let message = format!("Too many {what} from your address. Try again in {seconds} s.");
        Limited { refusal: ErrorCode::RateLimited.because(message), retry_seconds: seconds }
    }
}

fn quota(burst: u32, per_minute: u32) -> Quota {
    let positive = |number| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
    Quota::per_minute(positive(per_minute)).allow_burst(positive(burst))
}

pub struct Limited {
    pub refusal: Refusal,
    pub retry_seconds: u64,
}

/// An IPv4 address, or an IPv6 /64, which is what one household gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(pub IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

type Counts = Arc<Mutex<HashMap<Address, u32>>>;

pub struct Limits {
    enabled: bool,
    rates: [DefaultKeyedRateLimiter<Address>; Rate::ALL.len()],
    /// Addresses that may try no code, right or wrong, until then.
    guessers: Mutex<HashMap<Address, Instant>>,
    connections: Arc<Semaphore>,
    connections_by_address: Counts,
}

impl Limits {
    pub fn new(enabled: bool, connections: usize) -> Self {
        Self {
            enabled,
            rates: Rate::ALL
                .map(Rate::terms)
                .map(|(_, burst, rate)| RateLimiter::keyed(quota(burst, rate))),
            guessers: Mutex::default(),
            connections: Arc::new(Semaphore::new(connections)),
            connections_by_address: Counts::default(),
        }
    }

    pub fn spend(&self, rate: Rate, address: Address) -> Result<(), Limited> {
        if !self.enabled {
            return Ok(());
        }
        self.rates[rate as usize].check_key(&address).map_err(|wait| {
            if matches!(rate, Rate::WrongCodes) {
                self.guessers.lock().insert(address, wait.earliest_possible());
            }
            rate.refusal(wait.earliest_possible())
        })
    }

    /// Refuses an address that has tried too many wrong codes. If right codes still worked for it,
    /// it could go on guessing.
    pub fn may_try_code(&self, address: Address) -> Result<(), Limited> {
        match self.guessers.lock().get(&address) {
            Some(&until) if until > Instant::now() => Err(Rate::WrongCodes.refusal(until)),
            _ => Ok(()),
        }
    }

    /// Counts `refusal` against the address if it is for a wrong code.
    pub fn note_refusal(&self, refusal: &Refusal, address: Address) {
        if refusal.code == ErrorCode::RoomNotFound {
            let _ = self.spend(Rate::WrongCodes, address);
        }
    }

    /// The allowance of messages for one socket.
    pub fn messages(&self) -> Option<DefaultDirectRateLimiter> {
        self.enabled.then(|| RateLimiter::direct(quota(300, 3000)))
    }

    pub fn connection(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        self.connections.clone().try_acquire_owned().map_err(|_| {
            ErrorCode::Unavailable.because("The server has all the connections that it can take.")
        })
    }

    pub fn connection_from(&self, address: Address) -> Result<Option<AddressPermit>, Refusal> {
        if !self.enabled {
            return Ok(None);
        }
        let mut counts = self.connections_by_address.lock();
        let count = counts.entry(address).or_default();
        if *count >= CONNECTIONS_AN_ADDRESS {
            return Err(ErrorCode::RateLimited.because(format!(
                "Your address already has {CONNECTIONS_AN_ADDRESS} connections."
            )));
        }
        *count += 1;
        Ok(Some(AddressPermit { counts: self.connections_by_address.clone(), address }))
    }

    /// Forgets the addresses that have gone quiet.
    pub fn prune(&self) {
        for limiter in &self.rates {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        self.guessers.lock().retain(|_, until| *until > Instant::now());
    }
}

/// One of an address's connections.
pub struct AddressPermit {
    counts: Counts,
    address: Address,
}

impl Drop for AddressPermit {
    fn drop(&mut self) {
        let mut counts = self.counts.lock();
        if let Some(count @ 2..) = counts.get_mut(&self.address) {
            *count -= 1;
        } else {
            counts.remove(&self.address);
        }
    }
}
