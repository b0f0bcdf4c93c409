// Adds the phone's position to a new entry if it comes in time. Save never waits for it.
import { field, find, on } from "./dom.js";
import { today } from "./entry-form.js";
import { askForHints } from "./hints.js";
import { onPage } from "./page.js";

/** @type {GeolocationCoordinates | null} */
let here = null;

/** Keeps the position in the form only while the entry is dated today. */
function attach() {
  for (const name of ["position", "position-day"]) field(name)?.remove();
  const [place, day] = [find(".place[data-locates]"), field("day")?.value];
  if (!place || !here || day !== today()) return;
  const values = { "position": `${here.latitude},${here.longitude}`, "position-day": day };
  for (const [name, value] of Object.entries(values)) {
    place.after(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
}

on("input", "[name=day]", attach);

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
