// Sends a file as soon as it is chosen, and hands an export to the downloads or the share sheet.
import { find, on, onPage } from "./dom.js";
import { showProgress } from "./long-jobs.js";
import { say } from "./page.js";
import { tr } from "./words.js";

on("change", "[data-sends]", (input) => {
  const title = find("strong", input.parentElement ?? document);
  if (title) title.textContent = tr("Reading…");
  input.closest("form")?.requestSubmit();
});

onPage(() => {
  for (const button of document.querySelectorAll("[data-share]")) button.toggleAttribute("hidden", !navigator.canShare);
});

/**
 * @param {string} address
 * @param {HTMLElement} control
 * @returns {Promise<File | undefined>} Nothing if it failed or was stopped.
 */
async function fetchExport(address, control) {
  const stopper = new AbortController();
  const hide = showProgress(control.closest("[data-doing]") ?? control, () => stopper.abort());
  try {
    const reply = await fetch(address, { signal: stopper.signal });
    const name = reply.headers.get("Content-Disposition")?.split('"')[1];
    if (name) return new File([await reply.blob()], name, { type: reply.headers.get("Content-Type")?.split(";")[0] });
  } catch {
    if (stopper.signal.aborted) return;
  } finally {
    hide();
  }
  say(tr("The export failed. Reload the page and try again."));
}

on("click", "[data-doing] a[download]", async (link, event) => {
  event.preventDefault();
  const file = await fetchExport(link.getAttribute("href") ?? "", link);
  if (!file) return;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
});

on("click", "[data-share]", async (button) => {
  const file = await fetchExport(button.dataset.share ?? "", button);
  try {
    if (file) await navigator.share({ files: [file] });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) {
      say(tr("It cannot be shared here. Download it instead."));
    }
  }
});
