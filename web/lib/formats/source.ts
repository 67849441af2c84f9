// What the readers of all formats share.
import { HingelabError, show } from "../errors.js";
import { checkLimit } from "../limits.js";
import { refuse } from "../options.js";

/** A file's content. */
export type Source = string | ArrayBuffer | ArrayBufferView;

export interface SourceOptions {
  /** How bytes become text: a label that `TextDecoder` knows, such as `"windows-1252"`. Default: `"utf-8"`. */
  readonly encoding?: string;
}

export function refuseFile(message: string): never {
  throw new HingelabError("invalid-file", message);
}

/** "1 row", "1,200 rows". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function occurrences(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) count++;
  return count;
}

/** The value of a number as programs write it, or NaN. */
export function plainNumber(text: string): number {
  const value = Number(text);
  // Number also takes "", "Infinity" and "0x1f".
  if (!Number.isFinite(value) || text === "") return Number.NaN;
  return text[0] === "0" && text[1] > "9" && /^0[box]/i.test(text) ? Number.NaN : value;
}

/** The text without a byte-order mark. Every line ends in `\n`, which a `\r` may precede. */
export function readText(source: Source, encoding = "utf-8"): string {
  const isText = typeof source === "string";
  if (!isText && typeof source?.byteLength !== "number") {
    refuseFile(`Expected a file's text or bytes, but got ${show(source)}. For a File, pass its arrayBuffer().`);
  }
  checkLimit("fileBytes", isText ? source.length : source.byteLength);
  const text = isText ? source.replace(/^\uFEFF/, "") : decode(source, encoding);
  // UTF-16 without a byte-order mark is also valid UTF-8.
  if (/^.?\0.\0/s.test(text)) refuseEncoding(encoding);
  if (!/\S/.test(text)) refuseFile("The file is empty.");
  const lines = text.replace(/\r(?!\r?\n)/g, "\n");
  return lines.endsWith("\n") ? lines : `${lines}\n`;
}

function decode(bytes: ArrayBuffer | ArrayBufferView, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof RangeError) refuse("encoding", 'an encoding such as "windows-1252"', encoding);
    refuseEncoding(encoding);
  }
}

function refuseEncoding(encoding: string): never {
  refuseFile(
    `The file is not ${encoding.toUpperCase()} text. Set encoding to the one it was saved in, such as "windows-1252" ` +
      `for Excel's CSV or "utf-16le" for its Unicode text. Save a workbook as CSV, and unpack an archive.`,
  );
}
