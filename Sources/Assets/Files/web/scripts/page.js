// Keeps what is on the screen current without a full reload.
import { announcePage, find, onPage } from "./dom.js";
import { tr } from "./words.js";

const TOAST_SECONDS = 8;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let toastTimer;
let hasInput = false;
let latest = 0;

/**
 * @param {Response} response
 * @returns {Promise<Document>}
 */
export async function parse(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/**
 * This page's address, asking for as many entries as it now shows.
 * @returns {string}
 */
export function here() {
  const address = new URL(location.href);
  const count = document.querySelectorAll(".day:not(.unsent) .entry").length;
  if (count > 0) address.searchParams.set("count", String(count));
  return address.pathname + address.search;
}

/**
 * Puts another copy of the page in this one's place, leaving open the sections that were open.
 * @param {Document} fresh
 */
export function show(fresh) {
  const main = find("main", fresh);
  if (!main) return;
  const open = [...document.querySelectorAll("details[open]")].map((section) => section.getAttribute("data-key"));
  for (const section of main.querySelectorAll("details")) section.open ||= open.includes(section.dataset.key ?? "");
  const newest = find(".entry", main);
  if (newest && !find(`.entry[data-id="${newest.dataset.id}"]`)) newest.classList.add("arriving");
  document.body.classList.add("settled");
  // The chosen entry stays in view until it has been fetched again.
  find(".chosen-entry", main)?.append(...find(".chosen-entry")?.childNodes ?? []);
  find("main")?.replaceWith(main);
  const toast = find(".toast", fresh);
  if (toast) find("#notice")?.replaceChildren(toast);
  announcePage();
}

/** @returns {boolean} Whether fetching the page again would lose something that was typed, or shown only once. */
function isBeingFilledIn() {
  return hasInput ||
    find(".entry-form, .swiping, .pairing, [data-once], .edited, main :is(input, select, textarea):focus") !== null;
}

document.addEventListener("input", (event) => {
  if (event.target instanceof Element && event.target.closest(".stack")) hasInput = true;
});

/**
 * Fetches the page again, if that loses nothing.
 * @param {string} address
 */
export async function refresh(address = here()) {
  if (isBeingFilledIn()) return;
  const turn = ++latest;
  const response = await fetch(address, { redirect: "manual" }).catch(() => null);
  if (!response?.headers.has("Outlay-Version")) return;
  if (response.status === 401) return location.replace("/pair");
  const fresh = response.ok ? await parse(response) : null;
  // A page that was overtaken may still carry the notice of what was just done.
  if (fresh && (turn === latest || find(".toast", fresh)) && !isBeingFilledIn()) show(fresh);
}

/**
 * Says something briefly.
 * @param {string} message
 * @param {() => void} [undo]
 */
export function say(message, undo) {
  const toast = document.createElement("p");
  toast.className = "toast";
  toast.append(Object.assign(document.createElement("span"), { textContent: message }));
  if (undo) {
    toast.append(Object.assign(document.createElement("button"), { textContent: tr("Undo") }));
    find("button", toast)?.addEventListener("click", () => {
      toast.remove();
      undo();
    });
  }
  find("#notice")?.replaceChildren(toast);
  dismissSoon();
}

function dismissSoon() {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    if (find(".toast:hover, .toast:focus-within")) dismissSoon();
    else find(".toast")?.remove();
  }, TOAST_SECONDS * 1000);
}

onPage(() => {
  const address = new URL(location.href);
  for (const name of ["done", "saved", "sign-in"]) address.searchParams.delete(name);
  find(`.entry[data-id="${sessionStorage.getItem("arriving")}"]`)?.classList.add("arriving");
  sessionStorage.removeItem("arriving");
  history.replaceState(null, "", address);
  dismissSoon();
});

addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  if (isBeingFilledIn()) location.reload();
  else refresh();
});
