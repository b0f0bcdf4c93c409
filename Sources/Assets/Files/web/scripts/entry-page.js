// Correcting an entry in few taps. On its page, typing replaces the amount, and Save stays in view once anything is typed.
import { find, on } from "./dom.js";

on("focusin", ".entry-page [name=amount]", (input) => {
  if (input instanceof HTMLInputElement) input.select();
});

on("input", ".entry-page input", (input) => {
  input.closest("form")?.classList.add("edited");
  if (input instanceof HTMLInputElement && input.name === "amount") input.size = Math.max(1, input.value.length);
});

// In a list, a tap on the amount itself goes straight to the keypad.
on("click", ".entry[data-id] a .amounts", (amounts, event) => {
  const row = amounts.closest("a");
  const isBesideItsPage = find(".chosen-entry")?.checkVisibility?.();
  if (!row?.href || isBesideItsPage || event.defaultPrevented || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  location.assign(`${row.pathname}/edit${row.search}`);
});
