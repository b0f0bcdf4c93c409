// On a wide screen, shows the chosen entry beside the log. Arrows choose, Shift selects a range and C categorises.
import { find, isTyping, on, onPage } from "./dom.js";
import { here, parse } from "./page.js";

/** As many as fit in an address. */
const MOST_SELECTED = 200;
const wide = matchMedia("(min-width: 1200px)");

/** The ids at the two ends of the selection. */
let anchor = sessionStorage.getItem("chosen") ?? "";
let focus = anchor;
let latest = 0;

/** @returns {HTMLElement[]} */
function rows() {
  const all = [...document.querySelectorAll(".desk .day:not(.unsent) .entry:not([hidden])")];
  return wide.matches ? /** @type {HTMLElement[]} */ (all) : [];
}

/**
 * @param {HTMLElement | undefined} row
 * @param {boolean} isExtending
 */
async function choose(row, isExtending = false) {
  if (!row) return;
  const all = rows();
  focus = row.dataset.id ?? "";
  if (!isExtending) anchor = focus;
  sessionStorage.setItem("chosen", focus);
  const ends = [anchor, focus].map((id) => all.findIndex((other) => other.dataset.id === id));
  const selected = all.slice(Math.max(0, Math.min(...ends)), Math.max(...ends) + 1).slice(0, MOST_SELECTED);
  for (const other of all) other.classList.toggle("selected", selected.includes(other));

  const query = new URLSearchParams({ back: here() });
  if (selected.length > 1) query.set("only", selected.map((other) => other.dataset.id).join(" "));
  const turn = ++latest;
  const response = await fetch(`${selected.length > 1 ? "/select" : `/entries/${focus}`}?${query}`).catch(() => null);
  const content = response?.ok ? find("main", await parse(response)) : null;
  if (!content || turn !== latest) return;
  find(".entry-page [name=back]", content)?.setAttribute("value", here());
  find(".chosen-entry")?.replaceChildren(...content.childNodes);
}

on("click", ".desk .day:not(.unsent) .entry .row", (link, event) => {
  if (!wide.matches || event.defaultPrevented || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  choose(link.parentElement ?? undefined, event.shiftKey);
});

document.addEventListener("keydown", (event) => {
  const all = rows();
  if (all.length === 0 || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const categories = find(".chosen-entry select[name$=category]");
  if (step) {
    const next = all[all.findIndex((row) => row.dataset.id === focus) + step];
    next?.scrollIntoView({ block: "nearest" });
    choose(next, event.shiftKey);
    event.preventDefault();
  } else if (event.key === "c" && categories instanceof HTMLSelectElement) {
    event.preventDefault();
    categories.focus();
    categories.showPicker?.();
  }
});

function chooseAgain() {
  choose(rows().find((row) => row.dataset.id === focus) ?? rows()[0]);
}

onPage(chooseAgain);
wide.addEventListener("change", chooseAgain);
