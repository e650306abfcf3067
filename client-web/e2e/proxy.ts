import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A TCP proxy in front of the test's server, which misbehaves on request. */
export class FaultyProxy {
  url;
  /** Milliseconds added in each direction. */
  delay = 0;
  rewrite = (text) => text;
  sockets = new Set();
  silenced = new WeakSet();

  async start(target) {
    this.server = createServer((client) => {
      const upstream = connect(new URL(target).port, "127.0.0.1");
      this.relay(client, upstream);
      this.relay(upstream, client);
    });
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}`;
  }

  relay(from, to) {
    const later = (action) => this.silenced.has(from) || setTimeout(action, this.delay);
    this.sockets.add(from);
    from.on("data", (bytes) => {
      const sent = this.rewrite(bytes.toString("latin1"));
      later(() => to.write(sent, "latin1"));
    });
    from.on("close", () => later(() => to.end()));
    from.on("error", () => {});
  }

  /** Drops all traffic on the connections that are open now, and closes none of them. */
  silence() {
    for (const socket of this.sockets) this.silenced.add(socket);
  }

  stop() {
    for (const socket of this.sockets) socket.destroy();
    this.server.close();
  }
}
