// What must work when the app itself cannot: the theme, the failure message and the export.
// It shares nothing with the app's script, so that no fault in that can stop it.

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

try {
  document.documentElement.dataset.theme = localStorage.getItem("ironspike/theme") ?? "";
} catch {
  // Storage is blocked, and the app will say so.
}

// An offline copy starts too soon to need the notice, and laying it out would only hold the start up.
if (!navigator.serviceWorker?.controller) part("loading").hidden = false;

/** The open campaign in the backup format, read straight from storage. @returns {string} */
function campaignFile() {
  const root = `ironspike:${sessionStorage.getItem("ironspike/campaign") || localStorage.getItem("ironspike/campaign") || "main"}`;
  /** @param {string | null} text @returns {any} */
  const parsed = (text) => {
    try {
      return JSON.parse(text ?? "");
    } catch {
      return text;
    }
  };
  const lines = Object.keys(localStorage)
    .filter((key) => key.startsWith(`${root}:`))
    .map((key) => {
      const text = localStorage.getItem(key);
      // A record goes in as it stands, because parsing it here would round its largest numbers.
      return `${JSON.stringify(key.slice(root.length + 1))}:${parsed(text) === text ? JSON.stringify(text) : text}`;
    });
  const version = parsed(localStorage.getItem(root))?.version ?? 1;
  return `{"app":"ironspike","version":${version},"records":{\n${lines.join(",\n")}\n}}\n`;
}

function exportCampaign() {
  let text;
  try {
    text = campaignFile();
  } catch {
    return void (part("cause").textContent = "This browser blocks storage, so nothing is saved to export.");
  }
  Object.assign(part("rescued"), { value: text, hidden: false });
  if ("standalone" in navigator && navigator.standalone) {
    // If sharing is cancelled or refused, the text is there on the page to copy.
    navigator.share({ files: [new File([text], "ironspike.json.txt", { type: "text/plain" })] }).catch(() => {});
  } else {
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement("a"), { href, download: "ironspike.json" }).click();
  }
}

/** @param {unknown} cause */
function failed(cause) {
  if (!part("failed").hidden) return;
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  delete document.documentElement.dataset.ready;
  part("failed").hidden = false;
  part("cause").textContent = String(cause);
}

Object.assign(window, { ironspikeFailed: failed, ironspikeExport: exportCampaign });
part("rescue").addEventListener("click", exportCampaign);
part("reload").addEventListener("click", () => location.reload());
// Before the app is ready any error is fatal. After that, only a fault in the wasm is.
addEventListener("error", (event) => {
  if (!("ready" in document.documentElement.dataset) || event.error instanceof WebAssembly.RuntimeError) failed(event.message);
});
