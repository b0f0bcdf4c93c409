// An entry's page: typing over its amount replaces it, and Save stays in view once anything is typed.
import { on } from "./dom.js";

on("focusin", ".entry-page [name=amount]", (input) => {
  if (input instanceof HTMLInputElement) input.select();
});

on("input", ".entry-page input", (input) => {
  input.closest("form")?.classList.add("edited");
  if (input instanceof HTMLInputElement && input.name === "amount") input.size = Math.max(1, input.value.length);
});
