// Sends the outbox and keeps an open screen current, for as long as it is in view.
import { find } from "./dom.js";
import { receipts, send } from "./outbox.js";
import { here, refresh } from "./page.js";

const POLL_MILLISECONDS = 3000;

let isChecking = false;

async function check() {
  const main = find("main[data-state]");
  if (document.hidden || isChecking || !main) return;
  isChecking = true;
  try {
    const sent = receipts.size;
    await send();
    const response = await fetch("/state", {
      headers: { Accept: "application/json" },
      redirect: "manual",
      signal: AbortSignal.timeout(10000),
    });
    if (!response.headers.has("Outlay-Version")) return;
    const { state } = await response.json();
    // What was just sent gets its notice, and its Undo.
    const last = receipts.size > sent ? [...receipts.values()].at(-1) : undefined;
    if (last) await refresh(`${here()}${here().includes("?") ? "&" : "?"}done=${last.done}`);
    else if (state !== main.dataset.state || main.dataset.kept) await refresh();
    if (state === localStorage.getItem("kept")) return;
    // A new release shows in the state too, so this is also when to look for one.
    const registration = await navigator.serviceWorker?.register("/sw.js");
    await registration?.update();
    registration?.active?.postMessage("keep pages");
    localStorage.setItem("kept", state);
  } catch {
    // Out of reach. The next check tries again.
  } finally {
    isChecking = false;
  }
}

addEventListener("online", check);
addEventListener("load", check);
document.addEventListener("visibilitychange", check);
setInterval(check, POLL_MILLISECONDS);

// Whoever pairs next must have their own pages kept.
if (find("[action='/pair']")) {
  localStorage.removeItem("kept");
  sessionStorage.clear();
}
