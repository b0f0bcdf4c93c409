// Adds the phone's position to a new entry if it comes in time. Save never waits for it.
import { field, find, hide, on, onPage } from "./dom.js";
import { today } from "./entry-form.js";
import { askForHints } from "./hints.js";

/** @type {GeolocationCoordinates | null} */
let here = null;

/** Keeps the position in the form only while the entry is dated today. */
function attach() {
  for (const name of ["position", "position-day"]) field(name)?.remove();
  const form = find("form:has([data-locates])");
  if (!form || !here || field("day")?.value !== today()) return;
  hide(form, "position", `${here.latitude},${here.longitude}`);
  hide(form, "position-day", today());
}

on("input", ".entry-form:has([data-locates]) [name=day]", attach);

onPage(() => {
  if (!find(".place[data-locates]")) return;
  navigator.geolocation?.getCurrentPosition(
    ({ coords }) => {
      // A fix to the nearest cell tower would name the wrong street.
      if (coords.accuracy > 1000) return;
      here = coords;
      attach();
      askForHints();
    },
    null,
    { maximumAge: 60000, timeout: 20000 },
  );
});
