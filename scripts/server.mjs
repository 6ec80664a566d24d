// A static server that behaves as GitHub Pages does: a sub-path, gzip, ten minutes of caching and no fallback.
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
  ".webmanifest": "application/manifest+json",
};

/**
 * @typedef {object} Site
 * @property {string} url Where the site is.
 * @property {string} folder What is served. Change it to deploy another build.
 * @property {(file: string) => boolean} drops Which requests are cut off unanswered.
 * @property {() => Promise<void>} stop
 */

/** Serves a folder on this machine only. @param {string} folder @param {number} port @returns {Promise<Site>} */
export async function serve(folder, port = 0) {
  const base = "/ironspike/";
  /** @type {Map<string, Buffer>} */
  const packed = new Map();
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    if (pathname === "/") return void response.writeHead(302, { location: base }).end();
    const file = path.join(site.folder, pathname.slice(base.length) || "index.html");
    if (site.drops(file)) return void request.socket.destroy();
    const found = pathname.startsWith(base) && fs.statSync(file, { throwIfNoEntry: false });
    if (!found || !found.isFile()) return void response.writeHead(404).end("Not found");
    const key = `${file} ${found.mtimeMs}`;
    if (!packed.has(key)) packed.set(key, gzipSync(fs.readFileSync(file)));
    const type = TYPES[path.extname(file)] ?? "text/plain";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "max-age=600" }).end(packed.get(key));
  });
  await new Promise((listening) => server.listen(port, "127.0.0.1", () => listening(undefined)));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {Site} */
  const site = {
    url: `http://127.0.0.1:${address.port}${base}`,
    folder,
    drops: () => false,
    stop: () =>
      new Promise((stopped) => {
        server.close(() => stopped());
        server.closeAllConnections();
      }),
  };
  return site;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(`Ironspike is at ${(await serve("dist", Number(process.env.PORT ?? 8080))).url}`);
}
