import { batch, signal } from "@preact/signals";
import ReconnectingWebSocket from "partysocket/ws";
import { forgetToken, guestToken } from "../app/guest";
import { urlOf } from "../app/router";
import type { ClientMessage, ErrorCode, Refusal, ServerMessage } from "../protocol";
import { fold, type Room } from "./fold";

const PROTOCOL = 1;
const HEARTBEAT_MS = 10_000;

/** Refusals that another attempt would only repeat. */
const FINAL: ErrorCode[] = ["room_not_found", "room_full", "removed", "unsupported_protocol"];

/** `live` means that `room` is current. */
export type Link = "connecting" | "live" | "reconnecting" | "refused";

/** Keeps one room's state current, through any number of sockets. */
export class Connection {
  readonly room = signal<Room | null>(null);
  readonly link = signal<Link>("connecting");
  /** The last refusal, until the player acts again or the room moves on. */
  readonly refusal = signal<Refusal | null>(null);

  private readonly socket: ReconnectingWebSocket;
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
  private token = "";
  private awaitingPong = false;

  constructor(code: string, spectate: boolean) {
    const url = async (): Promise<string> => {
      this.token = await guestToken();
      return urlOf(`ws/${code}`).replace(/^http/, "ws");
    };
    // Each page draws its own pace, so that a restarted server is not met by all at once.
    const jitter = 0.6 + 0.4 * Math.random();
    this.socket = new ReconnectingWebSocket(url, [], {
      minReconnectionDelay: 500 * jitter,
      maxReconnectionDelay: 5000 * jitter,
      reconnectionDelayGrowFactor: 1.6,
      connectionTimeout: HEARTBEAT_MS,
      // A move held back could arrive before `hello`, or long after it was meant.
      maxEnqueuedMessages: 0,
    });
    this.socket.onopen = () => {
      this.awaitingPong = false;
      this.write({ type: "hello", protocol: PROTOCOL, token: this.token, spectate });
    };
    this.socket.onmessage = (event) => batch(() => this.receive(JSON.parse(event.data)));
    this.socket.onclose = this.socket.onerror = () => {
      if (this.link.value !== "refused") this.link.value = "reconnecting";
    };
  }

  send(message: ClientMessage): void {
    this.refusal.value = null;
    this.write(message);
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.socket.close();
  }

  private write(message: ClientMessage): boolean {
    return this.socket.send(JSON.stringify(message));
  }

  private receive(message: ServerMessage): void {
    this.awaitingPong = false;
    this.room.value = fold(this.room.value, message, performance.now());
    if ("seq" in message) this.refusal.value = null;
    if (message.type === "state") this.link.value = "live";
    if (message.type === "error") this.refused(message);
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

  /** Notices a link that has died without closing. */
  private beat(): void {
    if (this.awaitingPong) {
      this.awaitingPong = false;
      this.socket.reconnect();
    } else {
      this.awaitingPong = this.write({ type: "ping" });
    }
  }
}
