// While the Add screen is filled in, asks the server what it makes of it so far.
import { field, find, on, valuesOf } from "./dom.js";
import { choose, labelPickers } from "./entry-form.js";
import { setAmount } from "./keypad.js";
import { tr } from "./words.js";

/**
 * @typedef {{ label: string, merchant?: string, note?: string, amount?: string, currency?: string,
 *   category?: string }} Suggestion
 * @typedef {{ category?: string, worth?: string, result?: string, place?: string, currency?: string,
 *   suggestions?: Suggestion[] }} Hints
 */

let latest = 0;
let isCurrencyChosen = false;

/** @param {string | undefined} category */
function suggestCategory(category) {
  const guessed = field("guessed");
  const chip = category && guessed ? find(`.chip:has([value="${category}"])`) : null;
  if (!guessed || !chip) return;
  guessed.value += ` ${category}`;
  choose(chip);
}

/** @param {string | undefined} code */
function setCurrency(code) {
  const currency = field("currency");
  if (!currency || !code || currency.value === code || !find(`option[value="${code}"]`, currency)) return;
  currency.value = code;
  labelPickers();
  askForHints();
}

/**
 * @param {Suggestion} suggestion
 * @returns {HTMLButtonElement}
 */
function buttonFor(suggestion) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: suggestion.label });
  button.addEventListener("click", () => {
    for (const name of /** @type {const} */ (["merchant", "note"])) {
      const [input, text] = [field(name), suggestion[name]];
      if (input && text) input.value = text;
    }
    if (suggestion.amount && !field("amount")?.value) {
      setAmount(suggestion.amount);
      setCurrency(suggestion.currency);
    }
    suggestCategory(suggestion.category);
    if (suggestion.merchant) field("merchant")?.blur();
    find(".suggestions")?.replaceChildren();
    askForHints();
  });
  return button;
}

/** @param {Hints} hints */
function show(hints) {
  const worth = find(".worth");
  worth?.classList.toggle("at-home", field("currency")?.value === worth.dataset.main);
  find(".worth summary span")?.replaceChildren(hints.worth ?? tr("In {0}", worth?.dataset.main));
  find(".result")?.replaceChildren(hints.result ?? "");
  const place = find(".place[data-locates]");
  place?.setAttribute("placeholder", field("position") ? hints.place ?? tr("Finding the address…") : tr("Place"));
  suggestCategory(hints.category);
  // A currency must not change under an amount that is already typed.
  if (!isCurrencyChosen && !field("amount")?.value) setCurrency(hints.currency);
  find(".suggestions")?.replaceChildren(...(hints.suggestions ?? []).map(buttonFor));
}

export async function askForHints() {
  const form = find(".entry-form");
  if (!(form instanceof HTMLFormElement)) return;
  const turn = ++latest;
  await new Promise((resolve) => setTimeout(resolve, 80));
  if (turn !== latest) return;
  const values = new URLSearchParams([...valuesOf(form)].filter(([name]) => !/^(item|was)-/.test(name)));
  values.set("typing", document.activeElement?.getAttribute("name") ?? "");
  const asked = fetch(`/add/hints?${values}`, {
    headers: { Accept: "application/json" },
    signal: AbortSignal.timeout(3000),
  });
  const hints = await asked.then((response) => response.ok ? response.json() : {}).catch(() => ({}));
  if (turn === latest) show(hints);
}

on("input", ".entry-form", askForHints);
on("change", "[name=currency]", () => isCurrencyChosen = true);

// Tapping a suggestion leaves the keyboard where it is until the tap has landed.
on("pointerdown", ".suggestions button", (_button, event) => event.preventDefault());
