import { stringify } from "csv-stringify/sync";
import type { Table } from "./warehouses.ts";

/** As a number, store 0101 would lose its zero, and a long id its last digits. A tab after it keeps it text. */
const keptAsText = (text: string) => (/^(?:0\d+|\d{12,})$/.test(text) ? `${text}\t` : text);

/** A table as Excel opens it: the byte order mark says UTF-8, and no text starts a formula. */
export const csvOf = ({ columns, rows }: Table): string =>
  stringify([columns, ...rows], {
    bom: true,
    record_delimiter: "windows",
    // Where Excel splits on semicolons or tabs, the text after one would start a cell.
    quoted_match: /[\r\n;\t]/,
    escape_formulas: true,
    cast: { string: keptAsText, number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
