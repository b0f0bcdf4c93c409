// Keeps the "Outlay" tab of this spreadsheet in step with Outlay. Deploy it as a web app.
/** @OnlyCurrentDoc */
const SECRET_SHA256 = "";
// Only if Outlay says that the script cannot reach its sheet: put the sheet's address here, and delete line 2.
const SHEET_ADDRESS = "";

const TAB = "Outlay";
const MOST_ROWS = 500;
const LOCK_WAIT_MS = 20000;
/** Outlay's own columns. No other column is ever written. */
const HEADERS = {
  date: "Date",
  merchant: "Merchant",
  amount: "Amount",
  currency: "Currency",
  converted: "Converted",
  category: "Category",
  note: "Note",
  kind: "Kind",
  source: "Source",
  problem: "Problem",
  id: "ID",
  synced: "Synced",
  // Many people have a column of their own called Account.
  account: "Outlay account",
};
const EDITABLE = ["date", "merchant", "amount", "currency", "category", "note", "kind"];
const FIELDS = [...EDITABLE, "converted", "source"];
const NUMERIC = ["amount", "converted"];
const DECIMAL = /^-?\d+(\.\d+)?$/;
const DAY = /^\d{4}-\d\d-\d\d$/;
// A sheet shows 15 digits. Any beyond those are noise from binary arithmetic.
const PLAIN = new Intl.NumberFormat("en-US", { useGrouping: false, maximumSignificantDigits: 15 });

/**
 * @typedef {Record<string, string>} Texts Cells as text, by the keys of HEADERS.
 * @typedef {{ number: number, cells: Texts, unsaved: Set<string>, isDeleted: boolean }} Row
 * @typedef {{ sheet: Sheet, columns: Record<string, number>, rows: Row[], ids: string[] }} Table
 *   `columns` and a row's `number` count from 1. `ids` is the ID column as it was read, less the header.
 * @typedef {{ id: string, values?: Texts, deleted?: boolean, problem?: string, seen?: string }} Change
 */

/** An error whose message already gives the cause and the way out. */
class Refusal extends Error {}

/**
 * Always answers JSON, because Google turns an exception into a page of HTML.
 * @param {{ postData?: { contents: string } }} [event]
 */
// deno-lint-ignore no-unused-vars
function doPost(event) {
  let reply;
  try {
    const request = admit(event?.postData?.contents ?? "");
    reply = { ok: true, ...underLock(() => perform(request)) };
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    const failure = `Google Sheets failed (${cause}). Try again, and check that the ${TAB} tab accepts changes.`;
    reply = { ok: false, error: error instanceof Refusal ? cause : failure };
  }
  return ContentService.createTextOutput(JSON.stringify(reply)).setMimeType(ContentService.MimeType.JSON);
}

/**
 * Checks the whole request, so that a bad one changes nothing.
 * @param {string} body
 * @returns {{ action: string, rows: Change[] }}
 */
function admit(body) {
  const again = "Copy the script from Outlay's Settings again, and deploy it as a new version.";
  if (!SECRET_SHA256) throw new Refusal(`The script has no secret. ${again}`);
  const request = parse(body);
  if (!request) throw new Refusal("The request is not a JSON object. Send it from Outlay.");
  if (typeof request.secret !== "string" || sha256(request.secret) !== SECRET_SHA256) {
    throw new Refusal(`The script was made for another secret. ${again}`);
  }
  if (!["test", "pull", "push"].includes(request.action)) {
    throw new Refusal(`The script does not know this action. ${again}`);
  }
  const { rows } = request;
  if (request.action === "push" && !(Array.isArray(rows) && rows.length <= MOST_ROWS && rows.every(isChange))) {
    throw new Refusal(`The script takes up to ${MOST_ROWS} rows, and cannot read the ones sent. ${again}`);
  }
  return request;
}

/** @param {Change | null} change */
function isChange(change) {
  if (typeof change?.id !== "string" || !change.id) return false;
  const { values, deleted, problem, seen } = change;
  if (deleted) return deleted === true;
  if (values) return FIELDS.every((field) => typeof values[field] === "string");
  return typeof problem === "string" && typeof seen === "string";
}

/** @param {() => object} work */
function underLock(work) {
  const lock = LockService.getScriptLock();
  if (!lock.tryLock(LOCK_WAIT_MS)) throw new Refusal("The sheet is busy with another request. Try again in a minute.");
  try {
    return work();
  } finally {
    try {
      SpreadsheetApp.flush();
    } finally {
      lock.releaseLock();
    }
  }
}

/** @param {{ action: string, rows: Change[] }} request */
function perform({ action, rows }) {
  const spreadsheet = SHEET_ADDRESS ? SpreadsheetApp.openByUrl(SHEET_ADDRESS) : SpreadsheetApp.getActiveSpreadsheet();
  if (!spreadsheet) {
    throw new Refusal(
      "The script cannot reach its sheet. Paste it in under Extensions > Apps Script in the sheet. " +
        "If it is there already, fill in SHEET_ADDRESS at its top.",
    );
  }
  const table = load(spreadsheet);
  if (action === "test") return { name: spreadsheet.getName() };
  const rowsById = identify(table.rows);
  const reply = action === "pull" ? pull(table) : push(table, rowsById, rows);
  save(table);
  return reply;
}

/**
 * Gives an id to each row that was typed in or copied.
 * @param {Row[]} rows
 * @returns {Map<string, Row>} The row that keeps each id that was already there.
 */
function identify(rows) {
  const rowsById = new Map();
  for (const row of rows.filter((row) => row.cells.id)) {
    const rival = rowsById.get(row.cells.id);
    if (!rival || (isEdited(rival) && !isEdited(row))) rowsById.set(row.cells.id, row);
  }
  for (const row of rows) {
    const needsId = row.cells.id ? rowsById.get(row.cells.id) !== row : row.cells.amount.trim() !== "";
    if (needsId) change(row, { id: Utilities.getUuid(), synced: "", problem: "" });
  }
  return rowsById;
}

/** @param {Table} table */
function pull(table) {
  const edited = [];
  for (const row of table.rows.filter((row) => row.cells.id)) {
    const isRefused = row.cells.problem !== "" && synced(row).refused === mark(row);
    if (isRefused) continue;
    if (isEdited(row)) edited.push(row);
    else if (row.cells.problem) change(row, { problem: "" }); // The user undid the edit that caused it.
  }
  const rows = edited.slice(0, MOST_ROWS).map((row) => (
    { id: row.cells.id, values: valuesOf(row.cells), was: lastWritten(row), mark: mark(row) }
  ));
  return { rows, more: edited.length > rows.length };
}

/**
 * @param {Table} table
 * @param {Map<string, Row>} rowsById
 * @param {Change[]} changes
 */
function push(table, rowsById, changes) {
  const held = [];
  for (const { id, values, deleted, problem, seen } of changes) {
    let row = rowsById.get(id);
    if (row && isEdited(row) && mark(row) !== seen) {
      held.push(id);
    } else if (deleted) {
      if (row) row.isDeleted = true;
    } else if (values) {
      if (!row) {
        row = { number: table.rows.length + 2, cells: {}, unsaved: new Set(), isDeleted: false };
        table.rows.push(row);
        rowsById.set(id, row);
      }
      row.isDeleted = false;
      // The account is not among FIELDS, since rows that an earlier Outlay wrote have none.
      const written = { id, ...valuesOf(values), account: values.account ?? "" };
      change(row, { ...written, problem: "", synced: JSON.stringify(written) });
    } else if (row && problem !== undefined) {
      change(row, { problem, synced: JSON.stringify({ id, ...lastWritten(row), refused: seen }) });
    }
  }
  return { held };
}

/**
 * Synced holds the row's `id`, the values last written if any, and as `refused` the mark that Problem is about.
 * One that names another id, as after a sort that left the hidden column out, counts as empty.
 * @param {Row} row
 * @returns {Texts}
 */
function synced(row) {
  const record = parse(row.cells.synced);
  return record?.id === row.cells.id ? record : {};
}

/** @param {Row} row */
function lastWritten(row) {
  const record = synced(row);
  return FIELDS.every((field) => typeof record[field] === "string") ? valuesOf(record) : null;
}

/** @param {Row} row */
function isEdited(row) {
  const was = lastWritten(row);
  return !was || EDITABLE.some((field) => comparable(was, field) !== comparable(row.cells, field));
}

/** @param {Row} row */
function mark(row) {
  return sha256(JSON.stringify(EDITABLE.map((field) => comparable(row.cells, field)))).slice(0, 16);
}

/**
 * @param {Texts} texts
 * @param {string} field
 */
function comparable(texts, field) {
  return field === "amount" && DECIMAL.test(texts.amount) ? PLAIN.format(Number(texts.amount)) : texts[field];
}

/**
 * @param {Texts} texts
 * @returns {Texts}
 */
function valuesOf(texts) {
  return Object.fromEntries(FIELDS.map((field) => [field, texts[field]]));
}

/**
 * Changes a row in memory, for `save` to write.
 * @param {Row} row
 * @param {Texts} texts
 */
function change(row, texts) {
  Object.assign(row.cells, texts);
  for (const key of Object.keys(texts)) row.unsaved.add(key);
}

/**
 * Reads the tab in one call, and adds what it lacks.
 * @param {Spreadsheet} spreadsheet
 * @returns {Table}
 */
function load(spreadsheet) {
  const text = cellReader(spreadsheet.getSpreadsheetTimeZone());
  const sheet = spreadsheet.getSheetByName(TAB) ?? spreadsheet.insertSheet(TAB);
  const [header, ...lines] = sheet.getDataRange().getValues();
  const columns = findColumns(header, lines);
  const rows = lines.map((line, index) => {
    const cells = Object.fromEntries(Object.keys(HEADERS).map((key) => [key, text(line[columns[key] - 1] ?? "")]));
    return { number: index + 2, cells, unsaved: new Set(), isDeleted: false };
  });
  // The user's own columns may reach far below the entries.
  while (rows.length && !Object.values(rows[rows.length - 1].cells).some(Boolean)) rows.pop();
  const table = { sheet, columns, rows, ids: columns.id ? lines.map((line) => String(line[columns.id - 1])) : [] };
  addMissingColumns(table);
  return table;
}

/**
 * @param {Cell[]} header
 * @param {Cell[][]} lines
 */
function findColumns(header, lines) {
  const names = header.map((cell) => String(cell).trim());
  /** @type {Record<string, number>} */
  const columns = {};
  for (const [key, name] of Object.entries(HEADERS)) {
    if (names.indexOf(name) !== names.lastIndexOf(name)) {
      throw new Refusal(`The ${TAB} tab has two columns named ${name}. Rename the one that you added.`);
    }
    if (names.includes(name)) columns[key] = names.indexOf(name) + 1;
  }
  // Starting afresh beside rows that have lost their header would double them all.
  if (!columns.synced && [header, ...lines].some((line) => line.some((cell) => String(cell).startsWith('{"id":')))) {
    throw new Refusal(`The header of the ${TAB} tab was moved or changed. Put it back in row 1, with Synced in it.`);
  }
  return columns;
}

/**
 * Refills each from Synced, or else a deleted column would read as an edit that empties every entry.
 * @param {Table} table
 */
function addMissingColumns(table) {
  const { sheet, columns, rows } = table;
  const missing = Object.entries(HEADERS).filter(([key]) => !columns[key]);
  if (!missing.length) return;
  const last = sheet.getLastColumn();
  const width = sheet.getMaxColumns();
  if (last + missing.length > width) sheet.insertColumnsAfter(width, last + missing.length - width);
  const lines = rows.map((row) => {
    const record = columns.id ? synced(row) : parse(row.cells.synced);
    for (const [key] of missing) row.cells[key] = String(record?.[key] ?? "");
    return missing.map(([key]) => input(key, row.cells[key]));
  });
  sheet.getRange(1, last + 1, rows.length + 1, missing.length).setValues([missing.map(([, name]) => name), ...lines]);
  if (!columns.id) table.ids = rows.map((row) => row.cells.id);
  if (!columns.synced) sheet.setFrozenRows(1);
  sheet.showColumns(last + 1, missing.length);
  missing.forEach(([key], index) => {
    columns[key] = last + 1 + index;
    if (key === "synced") sheet.hideColumns(columns[key]);
    if (NUMERIC.includes(key)) sheet.getRange(1, columns[key], sheet.getMaxRows(), 1).setNumberFormat("#,##0.00#");
  });
}

/**
 * Writes each block of adjacent changed cells in one call, with no read in between, so that Google can batch the calls.
 * The lock does not stop the user typing, so cells between the blocks are never written back.
 * @param {Table} table
 */
function save(table) {
  const { sheet, columns, rows } = table;
  const changed = rows.filter((row) => row.unsaved.size);
  const deleted = rows.filter((row) => row.isDeleted);
  if (!changed.length && !deleted.length) return;
  const height = sheet.getMaxRows();
  checkUnmoved(table, height);
  // One row is spare, because Google refuses to delete the last row that is not frozen.
  if (rows.length + 2 > height) sheet.insertRowsAfter(height, rows.length + 2 - height);

  const order = Object.keys(columns).sort((a, b) => columns[a] - columns[b]);
  const shape = (/** @type {Row} */ row) => order.filter((key) => row.unsaved.has(key));
  for (const block of runs(changed, (a, b) => a.number + 1 === b.number && `${shape(a)}` === `${shape(b)}`)) {
    const groups = runs(shape(block[0]), (a, b) => columns[a] + 1 === columns[b]);
    // The id goes first, so that a row left half written is not taken for a new entry.
    groups.sort((a, b) => Number(b.includes("id")) - Number(a.includes("id")));
    for (const keys of groups) {
      const lines = block.map((row) => keys.map((key) => input(key, row.cells[key])));
      sheet.getRange(block[0].number, columns[keys[0]], block.length, keys.length).setValues(lines);
    }
  }
  for (const block of runs(deleted, (a, b) => a.number + 1 === b.number).reverse()) {
    sheet.deleteRows(block[0].number, block.length);
  }
}

/**
 * Reading a long tab takes seconds, and a sort in that time would send every write to the wrong row.
 * @param {Table} table
 * @param {number} height
 */
function checkUnmoved({ sheet, columns, ids }, height) {
  const [header, ...now] = sheet.getRange(1, columns.id, height, 1).getValues().map(([cell]) => String(cell));
  if (header.trim() !== HEADERS.id || ids.some((id, index) => id !== (now[index] ?? ""))) {
    throw new Refusal(`The ${TAB} tab was rearranged while it was being read. Try again.`);
  }
}

/**
 * What to type into a cell. Sheets takes yyyy-MM-dd as that day whatever the time zone, and what follows an
 * apostrophe as plain text.
 * @param {string} key
 * @param {string} text
 */
function input(key, text) {
  if (text === "" || (key === "date" && DAY.test(text))) return text;
  return NUMERIC.includes(key) && DECIMAL.test(text) ? Number(text) : `'${text}`;
}

/**
 * @param {string | null} timeZone
 * @returns {(cell: Cell) => string}
 */
function cellReader(timeZone) {
  if (!timeZone) throw new Refusal("The spreadsheet has no time zone. Choose one under File > Settings.");
  // Each call to Utilities is slow, and many rows share a day.
  const days = new Map();
  return (cell) => {
    if (!(cell instanceof Date)) return typeof cell === "number" ? PLAIN.format(cell) : String(cell);
    if (!days.has(cell.getTime())) days.set(cell.getTime(), Utilities.formatDate(cell, timeZone, "yyyy-MM-dd"));
    return days.get(cell.getTime());
  };
}

/**
 * Splits a list wherever two neighbours do not belong together.
 * @template T
 * @param {T[]} items
 * @param {(a: T, b: T) => boolean} belongTogether
 */
function runs(items, belongTogether) {
  /** @type {T[][]} */
  const found = [];
  items.forEach((item, index) => {
    if (index > 0 && belongTogether(items[index - 1], item)) found[found.length - 1].push(item);
    else found.push([item]);
  });
  return found;
}

/**
 * Gives null for anything but a JSON object.
 * @param {string} text
 */
function parse(text) {
  try {
    const value = JSON.parse(text);
    return typeof value === "object" ? value : null;
  } catch {
    return null;
  }
}

/** @param {string} text */
function sha256(text) {
  const signedBytes = Utilities.computeDigest(Utilities.DigestAlgorithm.SHA_256, text, Utilities.Charset.UTF_8);
  return signedBytes.map((byte) => (byte & 255).toString(16).padStart(2, "0")).join("");
}
