// Shows results while the search is typed.
import { announcePage, find, on, valuesOf } from "./dom.js";
import { parse } from "./page.js";

let latest = 0;

on("input", "form.search", async (form) => {
  if (!(form instanceof HTMLFormElement)) return;
  const turn = ++latest;
  await new Promise((resolve) => setTimeout(resolve, 120));
  if (turn !== latest) return;
  const address = `${form.action}?${valuesOf(form)}`;
  const response = await fetch(address).catch(() => null);
  const results = response?.ok ? find("#results", await parse(response)) : null;
  if (!results || turn !== latest) return;
  find("#results")?.replaceWith(results);
  history.replaceState(null, "", address);
  find(".tool:last-child", form)?.setAttribute("href", `${address}&period=range`);
  announcePage();
});
