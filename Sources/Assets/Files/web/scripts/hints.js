// While the Add screen is filled in, asks the server what it makes of it so far.
import { field, find, on, valuesOf } from "./dom.js";
import { choose } from "./entry-form.js";

let latest = 0;

/** @param {string | null} category */
function suggestCategory(category) {
  const guessed = field("guessed");
  const chip = category ? find(`.chip:has([value="${category}"])`) : null;
  if (!guessed || !chip) return;
  guessed.value += ` ${category}`;
  choose(chip);
}

export async function askForHints() {
  const form = find(".entry-form");
  if (!(form instanceof HTMLFormElement)) return;
  const turn = ++latest;
  await new Promise((resolve) => setTimeout(resolve, 100));
  if (turn !== latest) return;
  const response = await fetch(`/add/hints?${valuesOf(form)}`, { headers: { Accept: "application/json" } }).catch(() =>
    null
  );
  const hints = response?.ok ? await response.json().catch(() => null) : null;
  if (!hints || turn !== latest) return;
  suggestCategory(hints.category);
}

on("input", ".entry-form", askForHints);
