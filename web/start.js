// Starts the app, and only afterwards asks for the font and the offline copy.
import init from "ironspike";
import { askIfUnsaved, keepOffline } from "./offline.js";

const root = document.documentElement;

/** @param {string} mark @param {() => void} action */
function once(mark, action) {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    action();
  });
  observer.observe(root, { attributeFilter: [mark] });
}

// On a first visit the font would compete with the app for the line. After that it is in the cache.
if (navigator.serviceWorker?.controller) root.classList.add("typeset");
else once("data-tabs", () => root.classList.add("typeset"));

if (!("development" in root.dataset)) once("data-loaded", () => keepOffline().catch(() => {}));

addEventListener("beforeunload", askIfUnsaved);

init({ module_or_path: `${root.dataset.build}ironspike_bg.wasm` }).catch(window.ironspikeFailed);
