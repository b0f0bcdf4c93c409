// Puts what a form would post into the outbox, and goes on without waiting for a slow network.
import { field, find, on, valuesOf } from "./dom.js";
import { today } from "./entry-form.js";
import { newID, put, receipts, remove, send, waiting } from "./outbox.js";
import { here, refresh, say } from "./page.js";
import { tr } from "./words.js";

/** A server this quick is worth waiting for, since its page comes with Undo and the new totals. */
const PATIENCE_MILLISECONDS = 400;

let isSaving = false;

/**
 * @param {string} sort
 * @param {string} action
 * @param {URLSearchParams} values
 * @param {number} [key] A refused change that this one mends.
 * @returns {Promise<number>}
 */
async function queue(sort, action, values, key) {
  values.set("operation", newID());
  const entry = action.match(/^\/entries\/([\w-]+)/)?.[1] ?? values.get("id") ?? "";
  const change = { sort, action, entry, body: values.toString(), at: new Date().toISOString() };
  const stored = await put(key === undefined ? change : { ...change, key });
  navigator.storage?.persist?.();
  const patience = navigator.serviceWorker?.controller ? PATIENCE_MILLISECONDS : 3000;
  await Promise.race([send(), new Promise((resolve) => setTimeout(resolve, patience))]);
  return stored;
}

/**
 * Shows why a form was refused, and keeps what is in it.
 * @param {HTMLElement} form
 * @param {string} message
 */
export function showProblem(form, message) {
  find(".problem", form)?.remove();
  find(".sum", form)?.append(
    Object.assign(document.createElement("p"), { className: "problem", role: "alert", textContent: message }),
  );
}

/**
 * @param {HTMLFormElement} form
 * @param {string} sort
 */
async function save(form, sort) {
  const values = valuesOf(form);
  if (sort === "phrase") values.set("day", today());
  const mended = form.dataset.mends ? Number(form.dataset.mends) : undefined;
  const key = await queue(sort, new URL(form.action).pathname, values, mended);
  const refusal = (await waiting()).find((change) => change.key === key)?.refusal;
  if (refusal) {
    if (mended === undefined) await remove(key);
    return showProblem(form, refusal);
  }
  sessionStorage.setItem("arriving", values.get("id") ?? "");
  const next = receipts.get(key)?.next ?? (navigator.serviceWorker?.controller ? "/?saved" : null);
  if (next) {
    location.assign(next);
    // The page stays busy while it leaves, so that a second tap saves nothing.
    return new Promise((resolve) => setTimeout(resolve, 5000));
  }
  // Over plain HTTP no other page can be opened without the server.
  say(tr("Saved on this device. It will be sent when Outlay is in reach."));
  if (sort === "edit") return;
  form.reset();
  find(".items", form)?.replaceChildren();
  field("id")?.setAttribute("value", newID());
}

/**
 * Deletes an entry from a list, with Undo whether or not the server is there.
 * @param {string} id
 */
export async function deleteEntry(id) {
  const key = await queue("delete", `/entries/${id}/delete`, new URLSearchParams({ back: here() }));
  if (receipts.has(key)) return refresh(receipts.get(key)?.next);
  document.dispatchEvent(new Event("outlay:outbox"));
  say(tr("Deleted"), async () => {
    await queue("restore", `/entries/${id}/restore`, new URLSearchParams());
    document.dispatchEvent(new Event("outlay:outbox"));
  });
}

on("submit", "form[data-queue], #delete", async (form, event) => {
  if (!(form instanceof HTMLFormElement) || event.defaultPrevented) return;
  event.preventDefault();
  const row = event.submitter?.closest(".entry");
  if (row instanceof HTMLElement) return deleteEntry(row.dataset.id ?? "");
  if (isSaving) return;
  isSaving = true;
  // Where the browser gives no storage, the form is simply posted.
  await save(form, form.dataset.queue ?? "delete").catch(() => form.submit());
  isSaving = false;
});
