// Shows on Home what is still in the outbox, and how old the rest of the page is.
import { find, on, onPage } from "./dom.js";
import { needsSignIn, remove, waiting } from "./outbox.js";
import { deleteEntry } from "./saving.js";
import { tr } from "./words.js";

/**
 * @param {import("./outbox.js").Change} change
 * @param {HTMLElement} row
 */
function fill(change, row) {
  const values = new URLSearchParams(change.body);
  const items = [...values.getAll("item-amount"), values.get("amount")].filter(Boolean);
  const isDeletion = change.sort === "delete" || change.sort === "restore";
  const title = values.get("merchant") || values.get("text") || values.get("note") ||
    (items.length > 1 ? tr("List") : tr("Entry"));
  find(".lines span", row)?.replaceChildren(title);
  find(".lines small", row)?.replaceChildren(change.refusal ? tr("Needs fixing") : tr("Waiting"));
  find(".amounts", row)?.replaceChildren(
    items.length > 1 ? tr("{0} items", items.length) : [items[0], values.get("currency")].join(" "),
  );
  const isEditable = change.sort === "add" || change.sort === "edit";
  const form = isEditable ? "/edit" : { list: "/list", phrase: "/say" }[change.sort] ?? change.action;
  if (change.refusal && !isDeletion && !change.file) find("a", row)?.setAttribute("href", `${form}#mend-${change.key}`);
  else if (isEditable) find("a", row)?.setAttribute("href", `/edit#${change.entry}`);
  Object.assign(row.dataset, { id: change.entry, values: change.body, key: change.key });
  if (!isEditable || change.refusal) find(".delete", row)?.remove();
  if (change.refusal) find(".problem span", row)?.replaceChildren(change.refusal);
  else find(".problem", row)?.remove();
}

/** @returns {string} How long ago the page was fetched, if it came from the cache. */
function age() {
  const kept = Number(find("main")?.dataset.kept);
  if (!kept) return "";
  const minutes = Math.round((Date.now() - kept) / 60000);
  if (minutes < 1) return tr("as of just now");
  const words = new Intl.RelativeTimeFormat(document.documentElement.lang);
  if (minutes < 90) return tr("as of {0}", words.format(-minutes, "minute"));
  const isDays = minutes >= 2880;
  return tr("as of {0}", words.format(-Math.round(minutes / (isDays ? 1440 : 60)), isDays ? "day" : "hour"));
}

async function draw() {
  const changes = await waiting();
  const deleted = new Set();
  /** @type {Map<string, import("./outbox.js").Change>} Each entry's latest state, or the change that holds it up. */
  const shown = new Map();
  for (const change of changes) {
    const name = change.entry || `${change.key}`;
    if (change.sort === "delete" && !change.refusal) deleted.add(name);
    else if (change.sort === "restore" && !change.refusal) deleted.delete(name);
    else if (!shown.get(name)?.refusal) shown.set(name, change);
  }
  const template = find("#waiting");
  find(".unsent")?.remove();
  for (const row of document.querySelectorAll(".entry")) {
    const id = row.getAttribute("data-id") ?? "";
    row.toggleAttribute("hidden", deleted.has(id) || (shown.has(id) && template !== null));
    row.classList.remove("leaving");
  }
  if (!(template instanceof HTMLTemplateElement)) return;

  const section = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  const blank = find(".entry", section);
  for (const [name, change] of shown) {
    const row = /** @type {HTMLElement} */ (blank?.cloneNode(true));
    fill(change, row);
    if (!deleted.has(name)) blank?.after(row);
  }
  blank?.remove();
  if (needsSignIn) {
    find("h2", section)?.append(
      Object.assign(document.createElement("a"), { href: "/?sign-in", textContent: tr("Sign in to send") }),
    );
  }
  if (find(".entry", section)) {
    find(".empty")?.replaceWith(Object.assign(document.createElement("div"), { className: "log" }));
    find(".log")?.prepend(section);
  }
  const count = new Set([...shown.keys(), ...deleted]).size;
  const remark = find(".remark");
  if (!remark) return;
  remark.dataset.own ??= remark.textContent ?? "";
  remark.textContent = [remark.dataset.own, count && tr("plus {0} waiting", count), age()].filter(Boolean).join(" · ");
}

onPage(draw);
document.addEventListener("outlay:outbox", draw);

on("click", ".unsent .delete", (button) => deleteEntry(button.closest("li")?.dataset.id ?? ""));

on("click", ".unsent .problem button", async (button) => {
  const { key, id } = button.closest("li")?.dataset ?? {};
  for (const change of await waiting()) {
    if (change.key === Number(key) || (id && change.entry === id)) await remove(change.key);
  }
  draw();
});

// The form that opens may have to be filled in without the server.
on("click", ".entry .row", (row) => {
  const { id, values } = row.closest("li")?.dataset ?? {};
  sessionStorage.setItem("opened", JSON.stringify({ id, values }));
  if (find("main[data-kept]") && !row.closest(".unsent")) row.setAttribute("href", `/edit#${id}`);
});
