// Installs the service worker, and offers each new build once. Nothing updates by itself during play.

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const isUnsaved = () => document.querySelector(".saved.not") !== null;

/** Has the browser ask before the page closes. @param {Event} event */
export function askIfUnsaved(event) {
  if (isUnsaved()) event.preventDefault();
}

export async function keepOffline() {
  const registration = await navigator.serviceWorker?.register("sw.js");
  if (!registration) return;
  const offer = () => {
    if (registration.waiting && navigator.serviceWorker.controller) part("update").hidden = false;
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  offer();
  watch();
  registration.addEventListener("updatefound", watch);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  part("update-later").addEventListener("click", () => (part("update").hidden = true));
  part("update-now").addEventListener("click", () => {
    // An iPad never asks before a page closes, so the question is put here, and once.
    if (isUnsaved() && !confirm("This campaign is not saved, and updating would lose the latest changes. Update anyway?")) return;
    removeEventListener("beforeunload", askIfUnsaved);
    // Chromium takes half a minute over it if a request reaches the old worker just as that is stopping.
    part("update").textContent = "Updating. The page will reload in a moment.";
    // Another tab may already have let the new build in.
    if (!registration.waiting) location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting?.postMessage("update");
  });
  await navigator.serviceWorker.ready;
  document.documentElement.dataset.offline = "";
}
