// Shows that the phone's test message has come. The page cannot be fetched again, since it shows an address once.

import { find } from "./dom.js";

const POLL_MILLISECONDS = 1500;

setInterval(async () => {
  const line = find("[data-listens]:not(.heard)");
  if (!line || document.hidden) return;
  const reply = await fetch(line.dataset.listens ?? "").catch(() => null);
  if (reply?.ok && (await reply.json()).heard) line.classList.add("heard");
}, POLL_MILLISECONDS);
