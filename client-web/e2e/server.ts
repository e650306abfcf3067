import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const binary = resolve(
  process.env.MAZE_BINARY ?? join(import.meta.dirname, "../../target/debug/memory-maze"),
);

/** The real binary, on a free port and a database of its own. */
export class Server {
  url = "http://127.0.0.1:0";
  folder;
  child;
  log = "";

  async start() {
    this.folder ??= await mkdtemp(join(tmpdir(), "memory-maze-"));
    const flags = {
      "--listen": new URL(this.url).host,
      "--database": join(this.folder, "maze.db"),
      "--rate-limits": "off",
      "--trusted-proxies": "127.0.0.1",
    };
    this.child = spawn(binary, Object.entries(flags).flat());
    this.url = await new Promise((found, failed) => {
      let output = "";
      const read = (chunk) => {
        output += chunk;
        this.log += chunk;
        const address = /(http:\/\/127\.0\.0\.1:[1-9]\d*)\D/.exec(output);
        if (address) found(address[1]);
      };
      this.child.stdout.on("data", read);
      this.child.stderr.on("data", read);
      this.child.on("error", failed);
      this.child.on("close", () => failed(new Error(`The server exited:\n${output}`)));
    });
  }

  async api(path, body, token) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const method = body ? "POST" : "GET";
    const reply = await fetch(`${this.url}/api/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    return reply.json();
  }

  async kill(signal = "SIGKILL") {
    if (this.child.kill(signal)) await once(this.child, "exit");
  }

  async remove() {
    await this.kill();
    await rm(this.folder, { recursive: true });
  }
}
