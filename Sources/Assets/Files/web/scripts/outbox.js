// Changes made on this device, kept in order until Outlay itself confirms them.
// What is stored here outlives releases: fields may be added to it, but none renamed.

/**
 * @typedef {object} Change
 * @property {number} [key] Its place in the order.
 * @property {string} sort One of add, edit, delete, restore, list, split, phrase and receipt.
 * @property {string} action Where its form posts.
 * @property {string} body The form's values, with an `operation` that makes sending it twice harmless.
 * @property {string} entry The id of the entry that it is about, if any.
 * @property {string} at When it was made.
 * @property {ArrayBuffer} [file] A photo or a PDF that is sent with the values.
 * @property {string} [refusal] Why the server would not take it.
 *
 * @typedef {{ confirmed: string, next: string, done: number }} Receipt
 */

const REFUSALS = [400, 404, 409, 410, 413, 422];

/** @type {Map<number | undefined, Receipt>} What the server said of the changes sent from this page. */
export const receipts = new Map();

/** Whether the last try met a sign-in page, ours or a proxy's. */
export let needsSignIn = false;

/** @type {Promise<IDBDatabase> | undefined} */
let database;
let sending = Promise.resolve();

/**
 * Runs one request, and waits until it is on disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function withStore(mode, ask) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("outlay", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("outbox", { keyPath: "key", autoIncrement: true });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = (await database).transaction("outbox", mode, { durability: "strict" });
  const request = ask(transaction.objectStore("outbox"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<Change[]>} */
export function waiting() {
  return withStore("readonly", (store) => store.getAll()).catch(() => []);
}

/**
 * @param {Change} change With a key, it takes that one's place.
 * @returns {Promise<number>} Its key.
 */
export async function put(change) {
  return Number(await withStore("readwrite", (store) => store.put(change)));
}

/** @param {number | undefined} key */
export async function remove(key) {
  if (key !== undefined) await withStore("readwrite", (store) => store.delete(key));
}

/**
 * @param {Change} change
 * @returns {URLSearchParams | FormData}
 */
function bodyOf(change) {
  const values = new URLSearchParams(change.body);
  if (!change.file) return values;
  const parts = new FormData();
  for (const [name, value] of values) parts.append(name, value);
  parts.append("file", new Blob([change.file]), "receipt");
  return parts;
}

/**
 * @param {Change} change
 * @returns {Promise<boolean>} Whether Outlay answered, with a receipt or a refusal.
 */
async function sendOne(change) {
  const response = await fetch(change.action, {
    method: "POST",
    headers: {
      "Accept": "application/json",

      "Outlay-Edited-At": change.at,
    },
    body: bodyOf(change),
    redirect: "manual",
    signal: AbortSignal.timeout(change.file ? 120000 : 15000),
  }).catch(() => null);
  if (!response) return false;
  const isOurs = response.headers.has("Outlay-Version");
  const reply = isOurs ? await response.json().catch(() => ({})) : {};
  needsSignIn = isOurs ? response.status === 401 : response.status < 500;
  if (response.ok && reply.confirmed === new URLSearchParams(change.body).get("operation")) {
    receipts.set(change.key, reply);
    await remove(change.key);
    return true;
  }
  if (!reply.detail || !REFUSALS.includes(response.status)) return false;
  await put({ ...change, refusal: reply.detail });
  return true;
}

async function sendAll() {
  const changes = await waiting();
  for (const { key } of changes) {
    const all = await waiting();
    const change = all.find((other) => other.key === key);
    // What follows a refused change to the same entry waits with it.
    const isHeld = all.some((other) =>
      other.refusal && (other.key === key || (other.entry && other.entry === change?.entry))
    );
    if (change && !isHeld && !await sendOne(change)) break;
  }
  if (changes.length > 0) document.dispatchEvent(new Event("outlay:outbox"));
}

/** @returns {Promise<void>} Sends what is waiting, one change at a time. */
export function send() {
  sending = sending.then(sendAll, sendAll);
  return sending;
}

/** @returns {string} A UUID. `crypto.randomUUID` exists only over HTTPS. */
export function newID() {
  const digits = [...crypto.getRandomValues(new Uint8Array(30))].map((byte) => (byte % 16).toString(16));
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => digits.pop() ?? "0");
}
