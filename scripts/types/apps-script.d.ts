// As much of Apps Script's API as the sheet's script uses.
type Cell = string | number | boolean | Date;

interface SheetRange {
  getValues(): Cell[][];
  setValues(values: Cell[][]): SheetRange;
  setNumberFormat(format: string): SheetRange;
}

interface Sheet {
  getDataRange(): SheetRange;
  getRange(row: number, column: number, rows: number, columns: number): SheetRange;
  getLastColumn(): number;
  getMaxColumns(): number;
  getMaxRows(): number;
  insertColumnsAfter(column: number, count: number): Sheet;
  insertRowsAfter(row: number, count: number): Sheet;
  deleteRows(row: number, count: number): void;
  hideColumns(column: number): void;
  showColumns(column: number, count: number): void;
  setFrozenRows(count: number): void;
}

interface Spreadsheet {
  getName(): string;
  getSpreadsheetTimeZone(): string | null;
  getSheetByName(name: string): Sheet | null;
  insertSheet(name: string): Sheet;
}

interface TextOutput {
  setMimeType(type: "JSON"): TextOutput;
}

declare const ContentService: { MimeType: { JSON: "JSON" }; createTextOutput(text: string): TextOutput };
declare const LockService: { getScriptLock(): { tryLock(milliseconds: number): boolean; releaseLock(): void } };
declare const SpreadsheetApp: {
  getActiveSpreadsheet(): Spreadsheet | null;
  openByUrl(address: string): Spreadsheet;
  flush(): void;
};
declare const Utilities: {
  Charset: { UTF_8: "UTF_8" };
  DigestAlgorithm: { SHA_256: "SHA_256" };
  computeDigest(algorithm: "SHA_256", text: string, charset: "UTF_8"): number[];
  formatDate(date: Date, timeZone: string, format: string): string;
  getUuid(): string;
};
