import { find, on } from "./dom.js";
import { say } from "./page.js";

on("click", "[data-copy]", async (button) => {
  const text = find("code", button.parentElement ?? document);
  if (!text) return;
  getSelection()?.selectAllChildren(text);
  // The clipboard API exists only over HTTPS.
  if (navigator.clipboard) await navigator.clipboard.writeText(text.textContent ?? "");
  else document.execCommand("copy");
  say("Copied");
});
