import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test as base } from "./fixtures";
import { begin, openReplay, resign } from "./people";
import { button, createRoom, playTurn } from "./player";

const manual = readFileSync(join(import.meta.dirname, "../../docs/hosting.md"), "utf8");
const ANY_CERTIFICATE = { ignoreHTTPSErrors: true };

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Each turns the manual's text into a whole configuration, and gives the command that runs it. */
const PROXIES = {
  nginx: (site, file, port) => [
    `daemon off; master_process off; pid ${file("pid")}; events {}
     http { access_log off; proxy_read_timeout 30s;
     ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${file(use)};`).join(" ")}
     ${site.replace("listen 443", `listen 127.0.0.1:${port}`).replaceAll("/etc/ssl/maze.", file(""))} }`,
    ["nginx", "-e", file("errors"), "-c", file("conf")],
  ],
  caddy: (site, file, port) => [
    `{\n admin off\n auto_https off\n }\n${site.replace(
      "maze.example.org {",
      `https://:${port} {\n bind 127.0.0.1\n tls ${file("crt")} ${file("key")}`,
    )}`,
    ["caddy", "run", "--adapter", "caddyfile", "--config", file("conf")],
  ],
};

const test = base.extend({
  /** Starts a real proxy as the manual sets it up, and returns the game's address behind it. */
  behind: async ({ server, playwright }, use) => {
    const file = (name) => join(server.folder, `proxy.${name}`);
    const request =
      "req -x509 -nodes -newkey rsa:2048 -subj /CN=maze -addext subjectAltName=IP:127.0.0.1".split(
        " ",
      );
    execFileSync("openssl", [...request, "-out", file("crt"), "-keyout", file("key")], {
      stdio: "ignore",
    });
    let child = null;
    await use(async (kind, alter = (site) => site) => {
      const site = manual.split(`\`\`\`${kind}\n`)[1].split("```")[0];
      const port = await freePort();
      const [configuration, [program, ...flags]] = PROXIES[kind](
        alter(site).replace("127.0.0.1:8080", new URL(server.url).host),
        file,
        port,
      );
      writeFileSync(file("conf"), configuration);
      const env = { PATH: `${process.env.PATH}:/usr/sbin`, HOME: server.folder };
      child = spawn(program, flags, { env, stdio: "ignore" });
      const home = `https://127.0.0.1:${port}/games/maze/`;
      const client = await playwright.request.newContext(ANY_CERTIFICATE);
      await expect(async () => expect(await client.get(`${home}healthz`)).toBeOK()).toPass();
      await client.dispose();
      return home;
    });
    if (child?.kill("SIGKILL")) await once(child, "exit");
  },
});

for (const kind of Object.keys(PROXIES)) {
  test(`under a prefix behind ${kind} with TLS, everything follows the page's address`, async ({
    visit,
    behind,
    server,
  }) => {
    const home = await behind(kind);
    const host = await visit(home.slice(0, -1), ANY_CERTIFICATE);
    const code = await createRoom(host);
    await expect(host.getByLabel("Invite link")).toHaveValue(`${home}r/${code}`);
    const pages = [host, await visit(`${home}r/${code}`, ANY_CERTIFICATE)];
    await begin(pages);
    await playTurn(pages);
    await resign(host);
    await openReplay(host);
    await host.reload();
    expect(await host.getByLabel("Link to this replay").inputValue()).toContain(`${home}g/`);
    expect(server.log).not.toContain("WARN");
  });
}

test("a lobby outlasts a proxy's idle timeout of 30 seconds, even with the page's timers stopped", async ({
  visit,
  behind,
}) => {
  const page = await visit(await behind("nginx"), { ...ANY_CERTIFICATE, fakeClock: true });
  const opened = page.waitForEvent("websocket");
  await createRoom(page);
  const socket = await opened;
  await page.clock.pauseAt(Date.now() + 5000);
  await page.waitForTimeout(33_000);
  expect(socket.isClosed()).toBe(false);
  await page.clock.resume();
  await button(page, "I’m ready").click();
  await expect(button(page, "Waiting for your opponent…")).toBeVisible();
});

test("the page and the log name a proxy that strips the upgrade headers", async ({
  visit,
  behind,
  server,
}) => {
  const home = await behind("nginx", (site) => site.replace(/.*(Upgrade|Connection).*/g, ""));
  const page = await visit(home, ANY_CERTIFICATE);
  await button(page, "Start a duel").click();
  await expect(page.getByText(/pass on the Upgrade and Connection headers/)).toBeVisible();
  expect(server.log).toContain("without its Upgrade and Connection headers");
});
