// Weka's ARFF: a header that declares each column, then rows whose quotes are escaped with a backslash.
import { show } from "../../../errors.js";
import { pieces, refuseFile, type Source } from "../../source.js";
import type { ColumnType } from "../types.js";
import type { Layout } from "./layout.js";

const QUOTED = String.raw`'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"`;
const ATTRIBUTE = new RegExp(String.raw`^@attribute\s+(${QUOTED}|[^\s{]+)\s*(\{|[a-z]+)`, "i");
/** A comment, a quoted cell, a bare one, or a comma. */
const TOKEN = new RegExp(String.raw`%.*|${QUOTED}|[^,\s]+|,`, "g");
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

const TYPES = new Map<string, ColumnType>([
  ["numeric", "number"],
  ["real", "number"],
  ["integer", "number"],
  ["date", "date"],
  ["string", "text"],
  ["{", "text"],
]);

/** Null for a file of another format. */
export function arffLayout(source: Source, encoding: string | undefined): Layout | null {
  const [header, types]: [string[], ColumnType[]] = [[], []];
  let isArff = false;
  for (const batch of contentLines(source, encoding)) {
    for (const { text, line } of batch.lines) {
      if (!isArff) {
        isArff = /^@relation\s/i.test(text);
        if (!isArff) return null;
      } else if (/^@data\b/i.test(text)) {
        const declared = { types, options: { missing: ["?"], mergeSpellings: false, decimal: "." } } as const;
        return {
          delimiter: ",",
          header,
          width: header.length,
          declared,
          batches: () => rowsAfter(line, source, encoding),
        };
      } else {
        const [, name, kind = ""] = ATTRIBUTE.exec(text) ?? [];
        const expected = "an ARFF attribute that is numeric, nominal, a string or a date";
        types.push(
          TYPES.get(kind.toLowerCase()) ?? refuseFile(`Line ${line} has ${show(text)} in place of ${expected}.`),
        );
        header.push(unquoted(name));
      }
    }
  }
  return isArff ? refuseFile("The ARFF file has no @data line.") : null;
}

/** The lines that hold more than a comment. */
function* contentLines(source: Source, encoding: string | undefined) {
  let line = 0;
  for (const { text, fraction } of pieces(source, encoding)) {
    const lines = text
      .split("\n")
      .slice(0, -1)
      .map((text) => ({ text: text.trim(), line: ++line }));
    yield { lines: lines.filter(({ text }) => text && text[0] !== "%"), fraction };
  }
}

function* rowsAfter(dataLine: number, source: Source, encoding: string | undefined) {
  for (const { lines, fraction } of contentLines(source, encoding)) {
    const rows = lines
      .filter(({ line }) => line > dataLine)
      .map(({ text, line }) => ({ cells: cellsOf(text, line), line }));
    yield { rows, fraction };
  }
}

/** Commas separate the cells or, in a line that has none, spaces do. */
function cellsOf(text: string, line: number): string[] {
  if (text[0] === "{") refuseFile(`Line ${line} is a sparse ARFF row. Save the file as dense ARFF, or as LIBSVM data.`);
  const tokens = (text.match(TOKEN) ?? []).filter((token) => token[0] !== "%");
  if (!tokens.includes(",")) return tokens.map(unquoted);
  const cells = [""];
  for (const token of tokens) {
    if (token === ",") cells.push("");
    else cells.push(`${cells.pop()} ${unquoted(token)}`.trim());
  }
  return cells;
}

function unquoted(token: string): string {
  if (!/^(['"]).*\1$/s.test(token)) return token;
  return token.slice(1, -1).replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? letter);
}
