// Keys for a desktop: A adds, / searches, Ctrl-S saves and Escape closes.
import { find, isTyping } from "./dom.js";

document.addEventListener("keydown", (event) => {
  const form = find(".entry-form");
  const hasModifier = event.ctrlKey || event.metaKey;
  if (form instanceof HTMLFormElement) {
    if (event.key === "Escape") find("header a", form)?.click();
    if (!hasModifier || event.key !== "s") return;
    event.preventDefault();
    form.requestSubmit();
  } else if (find(".tabs") && !hasModifier && !event.altKey && !isTyping(event)) {
    const address = { "a": "/add", "/": "/activity?search=" }[event.key];
    if (!address) return;
    event.preventDefault();
    location.assign(address);
  }
});
