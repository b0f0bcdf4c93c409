// Shrinks a chosen photo, and keeps it in the outbox until Outlay has it.
import { on } from "./dom.js";
import { newID, put, receipts, remove, send, waiting } from "./outbox.js";
import { say } from "./page.js";
import { tr } from "./words.js";

const LONGEST_SIDE = 2400;

/**
 * Drawing it anew also leaves its place behind. What the browser cannot draw is sent as it is.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
async function shrunk(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return file;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(picture.width * scale);
  canvas.height = Math.round(picture.height * scale);
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), "image/jpeg", 0.88));
}

/**
 * @param {File} chosen
 * @param {HTMLFormElement} form
 */
async function keep(chosen, form) {
  const key = await put({
    sort: "receipt",
    action: new URL(form.action).pathname,
    body: new URLSearchParams({ operation: newID(), note: "Receipt" }).toString(),
    entry: "",
    at: new Date().toISOString(),
    file: await (await shrunk(chosen)).arrayBuffer(),
  });
  await send();
  const next = receipts.get(key)?.next;
  if (next) return location.assign(next);
  const refusal = (await waiting()).find((change) => change.key === key)?.refusal;
  if (refusal) await remove(key);
  say(refusal ?? tr("Saved on this device. It will be sent when Outlay is in reach."));
}

on("change", ".chooser input", async (input) => {
  if (!(input instanceof HTMLInputElement) || !input.form || !input.files?.length) return;
  const { form } = input;
  input.parentElement?.setAttribute("aria-busy", "true");
  say(tr("Reading…"));
  // Where the browser gives no storage, the form is simply posted.
  await keep(input.files[0], form).catch(() => form.submit());
  input.parentElement?.removeAttribute("aria-busy");
  input.value = "";
});
