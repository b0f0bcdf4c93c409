// Sends a file as soon as it is chosen, and hands an export to the share sheet.
import { find, on } from "./dom.js";
import { onPage, say } from "./page.js";
import { tr } from "./words.js";

on("change", "[data-sends]", (input) => {
  const title = find("strong", input.parentElement ?? document);
  if (title) title.textContent = tr("Reading…");
  input.closest("form")?.requestSubmit();
});

onPage(() => {
  for (const button of document.querySelectorAll("[data-share]")) button.toggleAttribute("hidden", !navigator.canShare);
});

on("click", "[data-share]", async (button) => {
  try {
    const reply = await fetch(button.dataset.share ?? "");
    const name = reply.headers.get("Content-Disposition")?.split('"')[1];
    if (!name) return say(tr("The export failed. Reload the page and try again."));
    const type = reply.headers.get("Content-Type")?.split(";")[0];
    await navigator.share({ files: [new File([await reply.blob()], name, { type })] });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) {
      say(tr("It cannot be shared here. Download it instead."));
    }
  }
});
