// A form marked data-in-place is sent without leaving the page, so a long list keeps its place.
import { find, on, valuesOf } from "./dom.js";
import { here, parse, say, show } from "./page.js";
import { tr } from "./words.js";

on("submit", "form[data-in-place]", async (form, event) => {
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  const body = valuesOf(form, event.submitter);
  body.set("back", here());
  try {
    const response = await fetch(event.submitter?.getAttribute("formaction") ?? form.action, { method: "POST", body });
    const page = await parse(response);
    if (response.ok) return show(page);
    say(find(".problem, .lone p", page)?.textContent ?? tr("That did not work. Reload the page and try again."));
  } catch {
    say(tr("Outlay cannot be reached, so nothing was changed."));
  }
});
