// Sends a file as soon as it is chosen, shows a long import's progress, and hands an export to the share sheet.
import { find, on } from "./dom.js";
import { onPage, say } from "./page.js";
import { tr } from "./words.js";

on("change", "[data-sends]", (input) => {
  const title = find("strong", input.parentElement ?? document);
  if (title) title.textContent = tr("Reading…");
  input.closest("form")?.requestSubmit();
});

on("submit", "[data-progress]", (form) => {
  const button = find("button", form);
  if (!(button instanceof HTMLButtonElement)) return;
  const doing = form.dataset.doing ?? tr("Importing");
  Object.assign(button, { textContent: `${doing}…`, disabled: true });
  setInterval(async () => {
    const reply = await fetch(form.dataset.progress ?? "").catch(() => null);
    const percent = reply?.ok ? (await reply.json()).percent : null;
    if (percent) button.textContent = `${doing}… ${percent}%`;
  }, 700);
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
