// Types into the amount field, from our keypad or a real keyboard. The server reads the text; this only keeps it tidy.
import { field, find, isTyping, on, onPage } from "./dom.js";

const MAXIMUM_DIGITS = 13;
const HOLD_MILLISECONDS = 500;
const SIGN = /[-+*/−×÷]/;

/** Whether the amount is still the one that the screen opened with, which the first digit replaces. */
let isUntouched = true;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let holdTimer;

/** @returns {HTMLInputElement | null} */
function amountField() {
  return document.querySelector(".entry-form .typed input");
}

/** @returns {number} How many decimals the chosen currency has. */
export function decimals() {
  const currency = field("currency");
  const unusual = currency?.dataset.decimals?.split(" ").find((item) => item.startsWith(currency.value));
  return unusual ? Number(unusual.slice(3)) : 2;
}

/**
 * @param {string} text
 * @param {string} key
 * @returns {string} The text after the key is pressed.
 */
function afterKey(text, key) {
  if (key === "Backspace") return text.slice(0, -1);
  const term = text.split(SIGN).at(-1) ?? "";
  if (SIGN.test(key)) return text && (term ? text : text.slice(0, -1)) + key;
  if (term !== text) return text.slice(0, text.length - term.length) + afterKey(term, key);
  const [whole, fraction] = text.split(/[.,]/);
  if (key === "." || key === ",") {
    const mark = find(".entry-form")?.dataset.mark ?? ".";
    return fraction === undefined && decimals() > 0 ? (whole || "0") + mark : text;
  }
  if (fraction !== undefined) return fraction.length < decimals() ? text + key : text;
  return whole.length + decimals() < MAXIMUM_DIGITS ? whole.replace(/^0$/, "") + key : text;
}

/** @param {string} text */
export function setAmount(text) {
  const amount = amountField();
  if (!amount) return;
  amount.value = text;
  amount.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {string} key
 * @param {boolean} isAsTyped A real keyboard may be typing 1,234.56, which only the whole text shows.
 */
function press(key, isAsTyped = false) {
  const amount = amountField();
  if (!amount) return;
  const isAllSelected = amount.selectionStart === 0 && amount.selectionEnd === amount.value.length;
  const text = isAllSelected || (isUntouched && key !== "Backspace" && !SIGN.test(key)) ? "" : amount.value;
  setAmount(isAsTyped ? (text + key).slice(0, amount.maxLength) : afterKey(text, key));
}

function fit() {
  const amount = amountField();
  const marks = amount?.value.match(/[.,]/g)?.length ?? 0;
  amount?.style.setProperty("--length", String(Math.max(1, amount.value.length - marks / 2)));
}

on("input", ".typed input", () => {
  isUntouched = false;
  fit();
});

// A key acts as the finger lands, and leaves the focus where it was.
on("pointerdown", ".keypad button", (button, event) => {
  event.preventDefault();
  const key = button.getAttribute("value") ?? "";
  press(key);
  if (key === "Backspace") holdTimer = setTimeout(() => setAmount(""), HOLD_MILLISECONDS);
});
for (const name of ["pointerup", "pointercancel"]) document.addEventListener(name, () => clearTimeout(holdTimer));
on("contextmenu", ".keypad", (_keypad, event) => event.preventDefault());

// A click with no pointer behind it comes from a keyboard or a screen reader.
on("click", ".keypad button", (button, event) => {
  if (event.detail === 0) press(button.getAttribute("value") ?? "");
});

document.addEventListener("keydown", (event) => {
  const amount = amountField();
  if (!amount || event.ctrlKey || event.metaKey || event.altKey) return;
  // In the field itself, keys edit as they do anywhere.
  if (isTyping(event)) return;
  if (/^([\d.,]|Backspace)$/.test(event.key) || (SIGN.test(event.key) && find(".sign"))) {
    event.preventDefault();
    press(event.key, event.key !== "Backspace");
  } else if (event.key === "Enter" && event.target === document.body) {
    find("[name=step], .save")?.click();
  }
});

document.addEventListener("paste", (event) => {
  if (amountField() && !isTyping(event)) setAmount(event.clipboardData?.getData("text").trim().slice(0, 40) ?? "");
});

document.addEventListener("outlay:filled", fit);

function prepare() {
  if (amountField()?.inputMode !== "decimal") return;
  // The phone's own keyboard would only cover ours.
  amountField()?.setAttribute("inputmode", "none");
  isUntouched = !find(".problem");
  fit();
}

prepare();
onPage(prepare);

// Add loads only this module, so that digits go in first. A script element, unlike import(), holds up the load event.
if (!find("script[src$='/app.js']")) {
  const src = new URL("app.js", import.meta.url).href;
  document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
}
