// The Add screen's pickers and category chips.
import { field, find, on, onPage } from "./dom.js";
import { tr } from "./words.js";

/** @returns {string} The date where this device is, as 2026-12-21, unless the server was told to stand in another. */
export function today() {
  const now = new Date();
  return find("main")?.dataset.today ??
    new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/**
 * @param {string} day
 * @returns {string}
 */
function nameOfDay(day) {
  const daysAgo = (Date.parse(today()) - Date.parse(day)) / 86400000;
  if (daysAgo === 0 || !day) return tr("Today");
  if (daysAgo === 1) return tr("Yesterday");
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  const locale = find(".entry-form")?.dataset.locale;
  return new Date(day).toLocaleDateString(locale, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year,
    timeZone: "UTC",
  });
}

/** Makes each picker's label say what it holds. */
export function labelPickers() {
  const [currency, day] = [field("currency"), field("day")];
  currency?.closest(".picker")?.firstElementChild?.replaceChildren(currency.value);
  day?.closest(".picker")?.firstElementChild?.replaceChildren(nameOfDay(day.value));
}

/**
 * Chooses a chip, and brings it into view if it was among those behind More.
 * @param {HTMLElement} chip
 */
export function choose(chip) {
  const [chips, radio] = [chip.parentElement, chip.querySelector("input")];
  if (!chips || !radio) return;
  radio.checked = true;
  const more = chips.querySelector(".more input");
  if (more instanceof HTMLInputElement) more.checked = false;
  chips.scrollTop = 0;
  if (chip.getBoundingClientRect().top >= chips.getBoundingClientRect().bottom - 1) find(".more", chips)?.after(chip);
}

on("change", ":is(.entry-form, .typed) .picker", labelPickers);

// Desktop browsers open the calendar only from their own small icon.
on("click", ".picker input[type=date]", (input) => {
  if (input instanceof HTMLInputElement && matchMedia("(pointer: fine)").matches) input.showPicker();
});

on("click", ".chip:not(.more)", (chip, event) => {
  field("guessed")?.remove();
  if (event.detail > 0) choose(chip);
});

// A closed set of chips must not be left open behind another kind's.
on("change", "[name=kind]", () => {
  for (const more of document.querySelectorAll(".more input")) {
    if (more instanceof HTMLInputElement) more.checked = false;
  }
});

onPage(() => {
  // Browsers put back what was picked on Back, without an event.
  if (find(".entry-form")) labelPickers();
});
