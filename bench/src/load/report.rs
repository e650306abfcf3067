//! The figures for one pace.

use std::{collections::BTreeMap, fmt, time::Instant};

use serde::Serialize;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::{
    Options,
    pace::Pace,
    tally::{Counts, Wait},
};

pub struct Usage {
    at: Instant,
    /// CPU seconds and resident bytes, if its processes were named and found.
    server: Option<(f64, f64)>,
    postgres: Option<(f64, f64)>,
}

impl Usage {
    pub fn read(options: &Options) -> Self {
        let server: Vec<_> = options.pid.iter().copied().map(Pid::from_u32).collect();
        let postgres = options.postgres_pid.map(Pid::from_u32);
        let which = postgres.map_or(ProcessesToUpdate::Some(&server), |_| ProcessesToUpdate::All);
        let mut system = System::new();
        system.refresh_processes_specifics(
            which,
            false,
            ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory(),
        );
        let total = |counts: &dyn Fn(&Process) -> bool| {
            let each = system.processes().values().filter(|process| counts(process));
            let each = each.map(|it| (it.accumulated_cpu_time() as f64 / 1e3, it.memory() as f64));
            each.reduce(|a, b| (a.0 + b.0, a.1 + b.1))
        };
        Self {
            at: Instant::now(),
            server: total(&|process| server.contains(&process.pid())),
            postgres: total(&|process| postgres.is_some() && process.parent() == postgres),
        }
    }
}

#[derive(Serialize)]
pub struct Report {
    pub pace: String,
    pub rooms: usize,
    pub moves_per_second: f64,
    pub games_finished: u32,
    pub errors: u32,
    pub waits: BTreeMap<Wait, Percentiles>,
    pub server: Option<Cost>,
    pub postgres: Option<Cost>,
}

#[derive(Serialize)]
pub struct Percentiles {
    pub count: usize,
    pub p50_ms: f64,
    pub p99_ms: f64,
    pub max_ms: f64,
}

#[derive(Serialize)]
pub struct Cost {
    pub cpu_percent: f64,
    pub cpu_us_per_move: f64,
    pub cpu_us_per_set_up: f64,
    pub memory_mb: f64,
    /// The growth over the empty server.
    pub memory_kib_per_room: f64,
}

impl Report {
    /// `usage` is from before and after the set-up, then before and after this pace.
    pub fn new(pace: Pace, rooms: usize, counts: Counts, usage: [&Usage; 4]) -> Self {
        let seconds = (usage[3].at - usage[2].at).as_secs_f64();
        let cost = |[empty, seated, before, after]: [Option<(f64, f64)>; 4]| {
            let (empty, seated, before, after) = (empty?, seated?, before?, after?);
            Some(Cost {
                cpu_percent: 100.0 * (after.0 - before.0) / seconds,
                cpu_us_per_move: 1e6 * (after.0 - before.0) / f64::from(counts.moves),
                cpu_us_per_set_up: 1e6 * (seated.0 - empty.0) / rooms as f64,
                memory_mb: after.1 / 1e6,
                memory_kib_per_room: (after.1 - empty.1) / 1024.0 / rooms as f64,
            })
        };
        Self {
            pace: pace.to_string(),
            rooms,
            moves_per_second: f64::from(counts.moves) / seconds,
            games_finished: counts.games,
            errors: counts.errors,
            server: cost(usage.map(|usage| usage.server)),
            postgres: cost(usage.map(|usage| usage.postgres)),
            waits: counts.waits.into_iter().map(|(wait, ms)| (wait, Percentiles::of(ms))).collect(),
        }
    }
}

impl Percentiles {
    fn of(mut ms: Vec<f64>) -> Self {
        ms.sort_unstable_by(f64::total_cmp);
        let at = |share: f64| ms[((ms.len() as f64 * share) as usize).min(ms.len() - 1)];
        Self { count: ms.len(), p50_ms: at(0.5), p99_ms: at(0.99), max_ms: at(1.0) }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pace, rooms, moves_per_second, games_finished, errors, .. } = self;
        writeln!(
            out,
            "{rooms} rooms at {pace}: {moves_per_second:.0} moves a second, \
             {games_finished} games finished, {errors} errors"
        )?;
        for (name, cost) in [("server", &self.server), ("PostgreSQL", &self.postgres)] {
            let Some(cost) = cost else { continue };
            let Cost { cpu_percent, cpu_us_per_move, cpu_us_per_set_up, memory_mb, .. } = cost;
            write!(out, "{name}: {memory_mb:.0} MB, {cpu_percent:.1}% of a core, ")?;
            if cpu_us_per_move.is_finite() {
                write!(out, "{cpu_us_per_move:.1} µs a move, ")?;
            }
            writeln!(out, "{cpu_us_per_set_up:.0} µs a set-up")?;
        }
        writeln!(
            out,
            "{:<14}{:>9}{:>10}{:>10}{:>10}",
            "wait for", "count", "p50 ms", "p99 ms", "max ms"
        )?;
        for (wait, Percentiles { count, p50_ms, p99_ms, max_ms }) in &self.waits {
            let name = format!("{wait:?}").to_lowercase();
            writeln!(out, "{name:<14}{count:>9}{p50_ms:>10.2}{p99_ms:>10.2}{max_ms:>10.2}")?;
        }
        Ok(())
    }
}
