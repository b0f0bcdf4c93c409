// A double of the Apps Script services that the sheet's script uses. It is stricter than Google about the lock.
import { createHash } from "node:crypto";

// Far from UTC, with summer time, so that a date taken in the wrong zone is the wrong day.
const TIME_ZONE = "Pacific/Auckland";
const MOST_CHARACTERS = 50000;

/** A cell is `{ value, formula? }`. A date's value is `{ date }`, a day with no zone, as in a real sheet. */
const EMPTY = Object.freeze({ value: "" });
const isFilled = (cell) => cell.value !== "" || "formula" in cell;
const blanks = (count) => Array(count).fill(EMPTY);
const dayOf = (date, zone) => date.toTemporalInstant().toZonedDateTimeISO(zone).toPlainDate().toString();

const midnights = new Map();
function midnight(day) {
  if (!midnights.has(day)) {
    midnights.set(day, Temporal.PlainDate.from(day).toZonedDateTime(TIME_ZONE).epochMilliseconds);
  }
  return new Date(midnights.get(day));
}

/** The cell that results from typing this, in a British sheet. Only formulas of plain arithmetic get a value. */
function typed(input) {
  if (input instanceof Date) return { value: { date: dayOf(input, TIME_ZONE) } };
  if (typeof input === "boolean" || Number.isFinite(input)) return { value: input };
  if (typeof input !== "string") throw new Error(`A cell cannot hold ${input}.`);
  if (input.length > MOST_CHARACTERS) {
    throw new Error(`Your input contains more than the maximum of ${MOST_CHARACTERS} characters in a single cell.`);
  }
  if (input.startsWith("'")) return { value: input.slice(1) };
  const text = input.trim();
  if (/^[-+]?[£$€]?(\d+(,\d{3})*\.?\d*|\.\d+)(e[-+]?\d+)?%?$/i.test(text)) {
    return { value: Number(text.replace(/[£$€,%]/g, "")) / (text.endsWith("%") ? 100 : 1) };
  }
  if (/^[=+]./s.test(input)) {
    const isArithmetic = /^=[\d.]+([-+*/][\d.]+)*$/.test(input);
    return { formula: input, value: isArithmetic ? new Function(`return ${input.slice(1)}`)() : "" };
  }
  if (/^(true|false)$/i.test(text)) return { value: text.toLowerCase() === "true" };
  const day = /^(?<year>\d{4})-(?<month>\d\d?)-(?<day>\d\d?)$/.exec(text) ??
    /^(?<day>\d\d?)\/(?<month>\d\d?)\/(?<year>\d{4})$/.exec(text);
  try {
    if (day) return { value: { date: Temporal.PlainDate.from(day.groups, { overflow: "reject" }).toString() } };
  } catch {
    // A day that does not exist stays text.
  }
  return { value: input };
}

/** One tab, as its user handles it. Rows and columns count from 1. */
class Tab {
  grid = Array.from({ length: 1000 }, () => blanks(26));
  hidden = Array(26).fill(false);
  frozenRows = 0;

  get lastRow() {
    return this.grid.findLastIndex((line) => line.some(isFilled)) + 1;
  }

  get lastColumn() {
    return this.grid.reduce((last, line) => Math.max(last, line.findLastIndex(isFilled) + 1), 0);
  }

  check(row, column, rows, columns) {
    if (![row, column, rows, columns].every((number) => Number.isInteger(number) && number >= 1)) {
      throw new Error("The position and size of a range must be whole numbers, at least 1.");
    }
    if (row + rows - 1 > this.grid.length || column + columns - 1 > this.hidden.length) {
      throw new Error("The coordinates of the range are outside the dimensions of the sheet.");
    }
  }

  type(row, column, input) {
    this.check(row, column, 1, 1);
    this.grid[row - 1][column - 1] = typed(input);
  }

  insertRowsAfter(row, count) {
    this.check(row, 1, 1, 1);
    const added = Array.from({ length: count }, () => blanks(this.hidden.length));
    this.grid = this.grid.slice(0, row).concat(added, this.grid.slice(row));
  }

  insertColumnsAfter(column, count) {
    for (const line of this.grid) line.splice(column, 0, ...blanks(count));
    this.hidden.splice(column, 0, ...Array(count).fill(false));
  }

  deleteRows(row, count) {
    this.check(row, 1, count, 1);
    if (this.grid.length - count <= this.frozenRows) {
      throw new Error("Sorry, it is not possible to delete all non-frozen rows.");
    }
    this.grid.splice(row - 1, count);
  }

  deleteColumn(column) {
    for (const line of [...this.grid, this.hidden]) line.splice(column - 1, 1);
  }

  moveColumn(from, to) {
    for (const line of [...this.grid, this.hidden]) line.splice(to - 1, 0, ...line.splice(from - 1, 1));
  }

  /** Sorts whole rows below the frozen ones: numbers and dates, then text, and blanks last either way. */
  sort(column, isDescending) {
    const key = ({ [column - 1]: { value } }) => value.date ? midnight(value.date).getTime() : value;
    const compare = (a, b) => {
      if (a === "" || b === "") return (a === "") - (b === "");
      const texts = [a, b].filter((value) => typeof value === "string").length;
      const order = texts === 0 ? a - b : texts === 2 ? a.localeCompare(b) : typeof a === "string" ? 1 : -1;
      return isDescending ? -order : order;
    };
    const sorted = this.grid.slice(this.frozenRows).sort((a, b) => compare(key(a), key(b)));
    this.grid = this.grid.slice(0, this.frozenRows).concat(sorted);
  }
}

export class Spreadsheet {
  name = "Household";
  tabs = new Map([["Sheet1", new Tab()]]);
  /** Whether another run of the script has the lock. */
  isBusy = false;
  /** How often the latest run read, and wrote. */
  calls = { reads: 0, writes: 0 };

  /** Runs the script afresh, as Google does for each request, and returns what `doPost` does. */
  post(source, contents) {
    const run = { hasLock: false, isFlushed: true };
    this.calls = { reads: 0, writes: 0 };
    // Apps Script has none of the web's globals.
    const absent = ["Deno", "crypto", "fetch", "setTimeout", "structuredClone", "Temporal", "TextEncoder", "URL"];
    const services = this.#services(run);
    const doPost = new Function(...Object.keys(services), ...absent, `${source}\nreturn doPost;`)(
      ...Object.values(services),
    );
    const output = doPost({ parameter: {}, postData: { contents } });
    if (run.hasLock) throw new Error("The script kept the lock.");
    return output;
  }

  #services(run) {
    const counted = (kind) => (work) => (...words) => {
      if (!run.hasLock) throw new Error("The sheet was used without the lock.");
      this.calls[kind] += 1;
      if (kind === "writes") run.isFlushed = false;
      return work(...words);
    };
    const [read, write] = [counted("reads"), counted("writes")];
    const spreadsheet = {
      getName: () => this.name,
      getSpreadsheetTimeZone: () => TIME_ZONE,
      getSheetByName: read((name) => this.tabs.has(name) ? sheetService(this.tabs.get(name), read, write) : null),
      insertSheet: write((name) => {
        if (this.tabs.has(name)) throw new Error(`A sheet with the name "${name}" already exists.`);
        return sheetService(this.tabs.set(name, new Tab()).get(name), read, write);
      }),
    };
    const lock = {
      tryLock: () => run.hasLock = !this.isBusy,
      releaseLock() {
        if (!run.isFlushed) throw new Error("The lock was released before a flush.");
        run.hasLock = false;
      },
    };
    return {
      SpreadsheetApp: {
        getActiveSpreadsheet: () => spreadsheet,
        openByUrl: () => spreadsheet,
        flush: () => void (run.isFlushed = true),
      },
      LockService: { getScriptLock: () => lock },
      ContentService,
      Utilities,
    };
  }
}

function sheetService(tab, read, write) {
  const getRange = (row, column, rows, columns) => {
    tab.check(row, column, rows, columns);
    const valueOf = ({ value }) => value.date ? midnight(value.date) : value;
    return {
      getValues: read(() =>
        tab.grid.slice(row - 1, row - 1 + rows).map((line) => line.slice(column - 1, column - 1 + columns).map(valueOf))
      ),
      setValues: write((lines) => {
        if (lines.length !== rows || lines.some((line) => line.length !== columns)) {
          throw new Error("The number of rows or columns in the data does not match the range.");
        }
        lines.forEach((line, down) => line.forEach((input, across) => tab.type(row + down, column + across, input)));
      }),
      setNumberFormat: write(() => {}),
    };
  };
  const setHidden = (isHidden) => (column, count = 1) => {
    tab.check(1, column, 1, count);
    tab.hidden.fill(isHidden, column - 1, column - 1 + count);
  };
  return {
    getRange,
    getDataRange: () => getRange(1, 1, tab.lastRow || 1, tab.lastColumn || 1),
    getLastColumn: read(() => tab.lastColumn),
    getMaxColumns: read(() => tab.hidden.length),
    getMaxRows: read(() => tab.grid.length),
    insertColumnsAfter: write((column, count) => {
      tab.check(1, column, 1, 1);
      tab.insertColumnsAfter(column, count);
    }),
    insertRowsAfter: write((row, count) => tab.insertRowsAfter(row, count)),
    deleteRows: write((row, count) => tab.deleteRows(row, count)),
    hideColumns: write(setHidden(true)),
    showColumns: write(setHidden(false)),
    setFrozenRows: write((count) => void (tab.frozenRows = count)),
  };
}

const ContentService = {
  MimeType: { JSON: "application/json" },
  createTextOutput: (text) => ({ text, type: "text/plain", setMimeType: (type) => ({ text, type }) }),
};

const Utilities = {
  Charset: { UTF_8: "utf8" },
  DigestAlgorithm: { SHA_256: "sha256" },
  /** The bytes are signed, as Java's are. */
  computeDigest(algorithm, text, charset = "ascii") {
    return [...Int8Array.from(createHash(algorithm).update(text, charset).digest())];
  },
  formatDate(date, zone, format) {
    if (format !== "yyyy-MM-dd") throw new Error(`The double does not know the format ${format}.`);
    return dayOf(date, zone);
  },
  getUuid: () => crypto.randomUUID(),
};
