// The service worker. Each build has a cache of its own, filled whole or not at all.
// The build writes BUILD and FILES in, which is also what tells the browser that there is an update.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole origin, so the name carries our scope as well as our prefix.
const OURS = `ironspike ${worker.registration.scope} `;
const CACHE = OURS + BUILD;

async function install() {
  const fetched = await Promise.all(
    FILES.map(async (file) => {
      // Files in the build's folder never change, so the browser's own cache can be trusted for those alone.
      const response = await fetch(file, { cache: file.includes(BUILD) ? "default" : "reload" });
      if (!response.ok) throw new Error(`${file}: ${response.status}`);
      // Reading it through proves that it arrived whole before anything is stored.
      const body = await response.clone().blob();
      if (file === "./" && !(await body.text()).includes(BUILD)) throw new Error("The page is of another build.");
      return { file, response };
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(({ file, response }) => cache.put(file, response)));
}

/** Deletes our older caches, unless another tab may still be running one of their builds. @param {number} tabs */
async function tidy(tabs) {
  if ((await worker.clients.matchAll({ includeUncontrolled: true })).filter(isOurs).length > tabs) return;
  const names = await caches.keys();
  // Caches are listed oldest first, so those after ours belong to a build that is waiting.
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE))).filter((name) => name.startsWith(OURS));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Client} client */
const isOurs = (client) => client.url.startsWith(worker.registration.scope);

/** @param {Request} request @returns {Promise<Response>} */
async function answer(request) {
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  const isPage = request.mode === "navigate" && ["", "index.html"].includes(path);
  // A file's path names its build, so a tab that is still running an older one gets that build's file.
  const cached = (await caches.match(isPage ? "./" : request, { cacheName: CACHE })) ?? (path.startsWith("build-") ? await caches.match(request) : undefined);
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(() => tidy(1))));
worker.addEventListener("message", () => void worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
