const TICK_MS = 5000;
/** Under the 25 s after which the server would ping, and the 30 s after which proxies hang up. */
const QUIET_MS = 20_000;
const ANSWER_MS = 10_000;
/** Someone who has just come back to the page is not kept waiting on a dead link. */
const ANSWER_ON_WAKING_MS = 3000;
const LONGEST_LAG_MS = 1000;

interface Listener {
  ping: () => void;
  /** The link has died without closing. */
  dead: () => void;
  /** The page was frozen, hidden or offline, and may have missed something. */
  woke: () => void;
}

/** Notices a dead link and a page that slept, and measures the round trip. */
export class Heartbeat {
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);
  private readonly events = new AbortController();
  private deadline: number | undefined;
  private askedAt: number | null = null;
  private heardAt = performance.now();
  /** By the date, because `performance.now()` stands still while a phone sleeps. */
  private awakeAt = Date.now();
  private roundTrips: number[] = [];

  constructor(private readonly listener: Listener) {
    const wake = (): void => this.wake();
    const { signal } = this.events;
    for (const name of ["visibilitychange", "resume"]) {
      document.addEventListener(name, wake, { signal });
    }
    addEventListener("online", wake, { signal });
  }

  /** How much earlier than it seems a move must be sent to arrive in time. */
  get lag(): number {
    return this.roundTrips.length ? Math.min(LONGEST_LAG_MS, ...this.roundTrips) : 0;
  }

  /** Expects an answer to what was just sent. */
  asked(patience = ANSWER_MS): void {
    this.askedAt ??= performance.now();
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.listener.dead(), patience);
  }

  heard(isAnswer: boolean): void {
    this.checkForSleep();
    this.heardAt = performance.now();
    if (!isAnswer || this.askedAt === null) return;
    this.roundTrips = [this.heardAt - this.askedAt, ...this.roundTrips.slice(0, 2)];
    this.forgetQuestion();
  }

  forgetQuestion(): void {
    clearTimeout(this.deadline);
    this.askedAt = null;
  }

  stop(): void {
    clearInterval(this.ticker);
    this.events.abort();
    this.forgetQuestion();
  }

  private tick(): void {
    this.checkForSleep();
    const quiet = performance.now() - this.heardAt > QUIET_MS - TICK_MS;
    if (quiet && this.askedAt === null) this.ping(ANSWER_MS);
  }

  private checkForSleep(): void {
    const slept = Math.abs(Date.now() - this.awakeAt) > 2 * TICK_MS;
    this.awakeAt = Date.now();
    if (slept) this.wake();
  }

  private wake(): void {
    this.listener.woke();
    if (!document.hidden) this.ping(ANSWER_ON_WAKING_MS);
  }

  private ping(patience: number): void {
    this.asked(patience);
    this.listener.ping();
  }
}
