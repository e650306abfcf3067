import { batch, signal } from "@preact/signals";
import ReconnectingWebSocket from "partysocket/ws";
import { forgetToken, guestToken } from "../app/guest";
import { urlOf } from "../app/router";
import type { ClientMessage, ErrorCode, PastTurn, Refusal, ServerMessage } from "../protocol";
import { text } from "../text";
import { fold, type Room } from "./fold";
import { Heartbeat } from "./heartbeat";
import { reloadIfOutdated } from "./upgrade";

const PROTOCOL = 1;
const SERVER_RESTARTING = 1012;

/** Refusals that another attempt would only repeat. */
const FINAL: ErrorCode[] = ["room_not_found", "room_full", "removed", "unsupported_protocol"];

/** `live` means that `room` is current. */
export type Link = "connecting" | "live" | "reconnecting" | "refused";

/** Why the link is down. */
export type Outage = "lost" | "restarting";

const BLOCKED: Refusal = { code: "upgrade_required", message: text.link.blocked };

/** Keeps one room's state current, through any number of sockets. */
export class Connection {
  readonly room = signal<Room | null>(null);
  readonly link = signal<Link>("connecting");
  readonly outage = signal<Outage>("lost");
  /** The last refusal, until the player acts again or the room moves on. */
  readonly refusal = signal<Refusal | null>(null);
  /** The turns that went by while the page was away, until the player acts again. */
  readonly missed = signal<PastTurn[]>([]);

  private readonly socket: ReconnectingWebSocket;
  private readonly heartbeat = new Heartbeat({
    ping: () => this.write({ type: "ping" }) || this.heartbeat.forgetQuestion(),
    dead: () => this.socket.reconnect(),
    woke: () => this.goAway(),
  });
  private token = "";
  private socketsBlocked = 0;
  /** The room's `seq` when the page stopped watching, until it has caught up. */
  private awayAt: number | null = null;

  constructor(code: string, spectate: boolean) {
    // A first visit's guest is made while its socket opens, which saves a round trip.
    let token: Promise<string | null>;
    const url = (): string => {
      token = guestToken().catch((refusal: Refusal) => {
        if (refusal.code === "rate_limited") this.refusal.value = refusal;
        return null;
      });
      return urlOf(`ws/${code}`).replace(/^http/, "ws");
    };
    // Each page draws its own pace, so that a restarted server is not met by all at once.
    const jitter = 0.6 + 0.35 * Math.random();
    this.socket = new ReconnectingWebSocket(url, [], {
      minReconnectionDelay: 400 * jitter,
      maxReconnectionDelay: 5000 * jitter,
      reconnectionDelayGrowFactor: 1.6,
      connectionTimeout: 10_000,
      // A move held back could arrive before `hello`, or long after it was meant.
      maxEnqueuedMessages: 0,
    });
    this.socket.onopen = async () => {
      this.socketsBlocked = 0;
      const asked = token;
      const known = await asked;
      if (asked !== token) return;
      // Without a token the server refuses the `hello`, and the next socket tries again.
      this.token = known ?? "";
      this.write({ type: "hello", protocol: PROTOCOL, token: this.token, spectate });
      this.heartbeat.asked();
    };
    this.socket.onmessage = (event) => batch(() => this.receive(JSON.parse(event.data)));
    this.socket.onclose = (event) => this.dropped(event.code);
    this.socket.onerror = () => {
      this.dropped(null);
      void this.checkForBlockedSockets();
    };
  }

  send(message: ClientMessage): void {
    this.refusal.value = null;
    this.missed.value = [];
    this.write(message);
  }

  /** Says `hello` on a new socket, which picks up a new name or a seat that has come free. */
  rejoin(): void {
    this.socket.reconnect();
  }

  close(): void {
    this.heartbeat.stop();
    this.socket.close();
  }

  private write(message: ClientMessage): boolean {
    return this.socket.send(JSON.stringify(message));
  }

  private receive(message: ServerMessage): void {
    const current = message.type === "state" || message.type === "pong";
    this.heartbeat.heard(current);
    this.room.value = fold(this.room.value, message, performance.now() - this.heartbeat.lag);
    if ("seq" in message) this.refusal.value = null;
    if (message.type === "error") this.refused(message);
    if (message.type === "state") {
      this.link.value = "live";
      this.outage.value = "lost";
      reloadIfOutdated(message.build);
    }
    if (current && !document.hidden) this.comeBack();
  }

  private refused(refusal: Refusal): void {
    if (refusal.code === "unauthorized") {
      // The server closes this socket, and the next one comes as a new guest.
      forgetToken(this.token);
      return;
    }
    this.refusal.value = refusal;
    if (FINAL.includes(refusal.code)) {
      this.link.value = "refused";
      this.close();
    }
  }

  private dropped(closeCode: number | null): void {
    this.heartbeat.forgetQuestion();
    this.goAway();
    if (closeCode === SERVER_RESTARTING) this.outage.value = "restarting";
    if (this.link.value !== "refused") this.link.value = "reconnecting";
  }

  /** A browser does not say why a socket failed. Once could be a server that has just come back. */
  private async checkForBlockedSockets(): Promise<void> {
    const reply = await fetch(urlOf("healthz")).catch(() => null);
    this.socketsBlocked = reply?.ok && this.link.value !== "live" ? this.socketsBlocked + 1 : 0;
    if (this.socketsBlocked > 2) this.refusal.value = BLOCKED;
    else if (this.refusal.value === BLOCKED) this.refusal.value = null;
  }

  private goAway(): void {
    this.awayAt ??= this.room.value?.seq ?? null;
  }

  private comeBack(): void {
    const { awayAt } = this;
    if (awayAt === null) return;
    this.awayAt = null;
    const turns = this.room.value?.game?.history.filter((past) => past.seq > awayAt) ?? [];
    // One move by the opponent is just what a player expects to come back to.
    if (turns.length > 1 || turns[0]?.type === "timed_out") this.missed.value = turns;
  }
}
