// Brings to life a form that came from the cache: a new one for today, or one filled in for an entry.
import { field, find, hide, on, onPage } from "./dom.js";
import { choose, labelPickers, today } from "./entry-form.js";
import { setAmount } from "./keypad.js";
import { addItem } from "./list.js";
import { newID, waiting } from "./outbox.js";
import { parse, show } from "./page.js";
import { showProblem } from "./saving.js";

const TEXTS = ["amount", "currency", "charged", "day", "merchant", "note", "place", "text"];
const CHOICES = ["kind", "direction", "category", "income-category"];

let isTouched = false;

/**
 * @param {HTMLElement} form
 * @param {URLSearchParams} values
 */
function fill(form, values) {
  for (const name of TEXTS) {
    const input = field(name, form);
    if (input) input.value = values.get(name) ?? "";
  }
  for (const name of CHOICES) {
    const value = values.get(name) ?? "";
    // A retired category has no chip, and must not be lost for that.
    if (value && !find(`[name="${name}"][value="${CSS.escape(value)}"]`, form)) {
      const unseen = Object.assign(document.createElement("input"), { type: "radio", name, value, hidden: true });
      form.append(unseen);
      unseen.checked = true;
    }
    const chip = find(`label:has([name="${name}"][value="${CSS.escape(value)}"])`, form);
    if (chip) choose(chip);
  }
  labelPickers();
  find(".worth")?.classList.toggle("at-home", values.get("currency") === find(".worth")?.dataset.main);
  document.dispatchEvent(new Event("outlay:filled"));
}

/**
 * @param {HTMLElement} form
 * @param {string} id
 */
function openEntry(form, id) {
  const opened = JSON.parse(sessionStorage.getItem("opened") ?? "{}");
  if (opened.id !== id) return location.replace("/");
  const values = new URLSearchParams(opened.values);
  fill(form, values);
  form.setAttribute("action", `/entries/${id}`);
  find("#delete")?.setAttribute("action", `/entries/${id}/delete`);
  if (values.get("kind") === "income") values.set("category", values.get("income-category") ?? "");
  for (const name of [...TEXTS, ...CHOICES]) hide(form, `was-${name}`, values.get(name) ?? "");
}

/**
 * @param {HTMLElement} form
 * @param {number} key
 */
async function openRefused(form, key) {
  const change = (await waiting()).find((other) => other.key === key);
  if (!change) return location.replace("/");
  const values = new URLSearchParams(change.body);
  fill(form, values);
  form.setAttribute("action", change.action);
  Object.assign(form.dataset, { queue: change.sort, mends: key });
  find("button[form=delete]")?.remove();
  find(".items")?.replaceChildren();
  for (const [name, value] of values) if (/^(id$|was-|position)/.test(name)) hide(form, name, value);
  const [categories, notes] = [values.getAll("item-category"), values.getAll("item-note")];
  values.getAll("item-amount").forEach((amount, index) => addItem(amount, categories[index], notes[index]));
  showProblem(form, change.refusal ?? "");
}

/** Swaps in the server's present form, if that differs and nothing but digits has been typed. */
async function freshen() {
  const response = await fetch(location.pathname, { redirect: "manual" }).catch(() => null);
  if (response?.status === 401 && response.headers.has("Outlay-Version")) return location.replace("/");
  const fresh = response?.ok ? await parse(response) : null;
  /** @param {ParentNode} page */
  const gist = (page) =>
    [find("main", page)?.dataset.state, find(".chip [checked]", page)?.getAttribute("value")].join();
  if (!fresh || !find(".entry-form", fresh) || isTouched || gist(fresh) === gist(document)) return;
  const [amount, currency] = [field("amount")?.value, field("currency")?.value];
  if (amount && field("currency", fresh)?.value !== currency) return;
  show(fresh);
  if (amount) setAmount(amount);
}

onPage(() => {
  const form = find("form[data-queue]");
  const target = location.hash.slice(1);
  if (!form) return;
  if (target.startsWith("mend-")) return openRefused(form, Number(target.slice(5)));
  if (location.pathname === "/edit") return openEntry(form, target);
  const [day, currency] = [field("day"), field("currency")];
  if (!day || !currency || !field("id") || find(".problem, .items li")) return;
  hide(form, "id", newID());
  day.value = today();
  labelPickers();
  if (!find("main[data-kept]")) return;
  // The page was kept before whatever is still waiting was typed.
  waiting().then((changes) => {
    const last = changes.findLast((change) => change.sort === "add");
    if (last && !isTouched) currency.value = new URLSearchParams(last.body).get("currency") ?? currency.value;
    labelPickers();
    if (!last) freshen();
  });
});

on("focusin", ".entry-form :is(input, select):not([name=amount])", () => isTouched = true);
on("change", ".entry-form :is(input, select):not([name=amount])", () => isTouched = true);
on("click", ".entry-form :is(label, [name=step])", () => isTouched = true);
