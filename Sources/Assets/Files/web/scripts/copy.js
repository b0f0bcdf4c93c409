import { find, on } from "./dom.js";
import { say } from "./page.js";
import { tr } from "./words.js";

on("click", "[data-copy]", async (button) => {
  const text = find("code", button.parentElement ?? document);
  if (!text) return;
  getSelection()?.selectAllChildren(text);
  // The clipboard API exists only over HTTPS.
  if (navigator.clipboard) await navigator.clipboard.writeText(text.textContent ?? "");
  else document.execCommand("copy");
  say(tr("Copied"));
});
