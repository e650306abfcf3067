// The duel on Colyseus, written for speed: plain messages, no schema state, no patches.
// usage: node server.js PORT
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import * as rules from "./rules.js";

const ONE_DAY_MS = 86_400_000;

class DuelRoom extends Room {
  maxClients = 2;
  // Not null or 0: either makes Colyseus tick this room's clock 60 times a second instead.
  patchRate = ONE_DAY_MS;
  ready = new Set();
  seats = 0;

  onCreate() {
    this.onMessage("ready", (client) => this.onReady(client));
    this.onMessage("move", (client, request) => this.onMove(client, request));
  }

  onJoin(client) {
    client.userData = { seat: this.seats++ };
  }

  onReady(client) {
    if (this.duel || this.ready.add(client.sessionId).size < 2) return;
    this.duel = rules.newDuel();
    this.timer = setTimeout(() => this.onTimeOut(), rules.MOVE_MS);
    this.broadcast("started", rules.started(this.duel));
  }

  onMove(client, request) {
    const moved = this.duel ? rules.move(this.duel, client.userData.seat, request) : "not_playing";
    if (typeof moved === "string") return client.send("error", { code: moved });
    this.broadcast("moved", moved);
    if (moved.next) return void this.timer.refresh();
    clearTimeout(this.timer);
    this.broadcast("ended", { result: { winner: moved.seat, ...this.duel.secret } });
  }

  onTimeOut() {
    this.broadcast("timed_out", rules.timeOut(this.duel));
    this.timer.refresh();
  }

  onDispose() {
    clearTimeout(this.timer);
  }
}

const server = new Server({
  // The default pings every socket every 3 s.
  transport: new WebSocketTransport({ pingInterval: 30_000 }),
  greet: false,
  gracefullyShutdown: false,
});
server.define("duel", DuelRoom);
await server.listen(Number(process.argv[2]), "127.0.0.1");
