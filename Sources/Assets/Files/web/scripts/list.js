// List mode without the server. The total here is only for show: the server adds the items up again.
import { field, find, on } from "./dom.js";
import { decimals, setAmount } from "./keypad.js";

/**
 * @param {string} typed
 * @returns {number} Minor units.
 */
function count(typed) {
  const runs = typed.split(/[.,]/);
  const fraction = runs.length > 1 && runs[runs.length - 1].length <= decimals() ? runs.pop() ?? "" : "";
  return Number(runs.join("") + fraction.padEnd(decimals(), "0"));
}

/**
 * @param {number} minorUnits
 * @returns {string}
 */
function format(minorUnits) {
  const style = { style: /** @type {const} */ ("currency"), currency: field("currency")?.value };
  const digits = { minimumFractionDigits: decimals(), maximumFractionDigits: decimals() };
  return (minorUnits / 10 ** decimals()).toLocaleString(find(".list-form")?.dataset.locale, { ...style, ...digits });
}

function total() {
  let sum = 0;
  for (const item of document.querySelectorAll(".items li")) {
    const amount = count(field("item-amount", item)?.value ?? "");
    find(".amounts", item)?.replaceChildren(format(amount));
    sum += amount;
  }
  const whole = find(".list-form")?.dataset.whole;
  find(".total [role=status]")?.replaceChildren(format(whole ? Number(whole) - sum : sum));
}

/**
 * @param {string} amount
 * @param {string} category
 * @param {string} note
 */
export function addItem(amount, category, note) {
  const template = find(".list-form template");
  if (!(template instanceof HTMLTemplateElement)) return;
  const item = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  for (const [name, value] of Object.entries({ amount, category, note })) {
    field(`item-${name}`, item)?.setAttribute("value", value);
  }
  const name = category && find(`.chip:has([value="${CSS.escape(category)}"])`)?.textContent;
  find("span", item)?.replaceChildren([name, note].filter(Boolean).join(" · "));
  find(".items")?.append(item);
  item.scrollIntoView({ block: "nearest" });
  total();
}

on("click", ".list-form [name=step]", (_button, event) => {
  const [amount, note] = [field("amount")?.value ?? "", field("note")];
  event.preventDefault();
  if (!(count(amount) > 0) || !note) return;
  addItem(amount, find("[name=category]:checked")?.getAttribute("value") ?? "", note.value);
  note.value = "";
  setAmount("");
});

on("click", ".list-form [name=remove]", (button, event) => {
  event.preventDefault();
  button.closest("li")?.remove();
  total();
});

on("change", ".list-form [name=currency]", total);
