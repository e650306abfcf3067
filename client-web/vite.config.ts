import { defineConfig } from "vite";

const server = "http://127.0.0.1:8080";

export default defineConfig({
  // The app may be mounted under any prefix.
  base: "./",
  // The Content-Security-Policy refuses data: URLs.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  server: { proxy: { "/api": server, "/ws": { target: server, ws: true } } },
});
