// A swipe to the left presses a row's Delete button.
import { find, on } from "./dom.js";

const START_PIXELS = 10;
const DELETE_PIXELS = 100;

/** @type {{ entry: HTMLElement, x: number, y: number } | null} */
let touch = null;
let lastSwipe = -Infinity;

on("pointerdown", ".entry", (entry, event) => {
  touch = { entry, x: event.clientX, y: event.clientY };
});

document.addEventListener("pointermove", (event) => {
  if (!touch) return;
  const left = touch.x - event.clientX;
  if (left > START_PIXELS && left > Math.abs(event.clientY - touch.y)) touch.entry.classList.add("swiping");
  if (touch.entry.matches(".swiping")) {
    find(".row", touch.entry)?.style.setProperty("translate", `${-Math.max(0, left)}px`);
  }
});

/** @param {PointerEvent} event */
function release(event) {
  if (touch?.entry.matches(".swiping")) {
    lastSwipe = event.timeStamp;
    touch.entry.classList.remove("swiping");
    find(".row", touch.entry)?.style.removeProperty("translate");
    if (event.type === "pointerup" && touch.x - event.clientX > DELETE_PIXELS) {
      touch.entry.classList.add("leaving");
      find(".delete", touch.entry)?.click();
    }
  }
  touch = null;
}

document.addEventListener("pointerup", release);
document.addEventListener("pointercancel", release);

// With a mouse, a swipe would also drag the row's link and then open it.
on("dragstart", ".entry", (_entry, event) => event.preventDefault());
on("click", ".entry .row", (_row, event) => {
  if (event.timeStamp - lastSwipe < 100) event.preventDefault();
});
