// Shows a chart's value under a finger, and makes each chart one stop for Tab, with arrow keys between its points.
import { find, on, onPage } from "./dom.js";

on("pointermove", ".chart", showPoint);
on("pointerdown", ".chart", showPoint);
on("contextmenu", ".chart", (_chart, event) => event.preventDefault());

/**
 * @param {HTMLElement} chart
 * @param {PointerEvent} event
 */
function showPoint(chart, event) {
  if (event.pointerType === "mouse") return;
  const point = document.elementFromPoint(event.clientX, event.clientY)?.closest(".point");
  if (!point) return;
  find(".shown", chart)?.classList.remove("shown");
  point.classList.add("shown");
}

on("keydown", ".chart", (chart, event) => {
  const points = [...chart.querySelectorAll(".point")];
  const here = points.findIndex((point) => point === document.activeElement);
  const next = points[{ ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: points.length - 1 }[event.key] ?? -1];
  if (!(next instanceof SVGElement)) return;
  event.preventDefault();
  next.focus();
});

onPage(() => {
  for (const chart of document.querySelectorAll(".chart")) {
    const points = [...chart.querySelectorAll(".point")];
    const stop = find(".chosen", chart) ?? points.at(-1);
    for (const point of points) point.setAttribute("tabindex", point === stop ? "0" : "-1");
  }
});
