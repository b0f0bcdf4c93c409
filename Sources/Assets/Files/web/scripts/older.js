// Follows the "Older entries" link as it comes near, and adds what it finds to the log.
import { find, onPage } from "./dom.js";
import { parse } from "./page.js";

const watcher = new IntersectionObserver((sightings) => {
  for (const { isIntersecting, target } of sightings) {
    if (isIntersecting && target instanceof HTMLAnchorElement) load(target);
  }
}, { rootMargin: "600px" });

function watch() {
  watcher.disconnect();
  const link = find(".older");
  if (link) watcher.observe(link);
}

/** @param {HTMLAnchorElement} link */
async function load(link) {
  watcher.disconnect();
  const response = await fetch(link.href).catch(() => null);
  if (!response?.ok) return;
  const page = await parse(response);
  if (!link.isConnected) return;
  for (const day of page.querySelectorAll(".day")) {
    // A day can run on from one page to the next.
    const begun = find(`.day[data-day="${day.getAttribute("data-day")}"] ul`);
    if (begun) begun.append(...day.querySelectorAll(".entry"));
    else find(".log")?.append(day);
  }
  link.replaceWith(find(".older", page) ?? "");
  watch();
}

onPage(watch);
