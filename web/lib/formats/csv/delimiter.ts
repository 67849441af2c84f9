import { HingelabError } from "../../errors.js";
import { batches, type TextRow } from "./rows.js";

/** The first rows of a file, from which its layout is worked out. */
export interface Sample {
  readonly delimiter: string;
  readonly records: TextRow[];
  /** The commonest number of cells in a row. */
  readonly width: number;
}

const SAMPLE_ROWS = 200;
const SAMPLE_CHARACTERS = 1 << 20;

// The comma comes last and so loses a tie: it also splits every row of "1,5;2,5" alike.
const DELIMITERS = ["\t", ";", "|", ","];

export function takeSample(text: string, delimiter: string, skipLines: number): Sample {
  const records: TextRow[] = [];
  try {
    for (const batch of batches(text, delimiter)) {
      for (const record of batch.records) if (record.line > skipLines && !isDecoration(record)) records.push(record);
      if (records.length >= SAMPLE_ROWS) break;
      if (records.length > 2 && batch.fraction * text.length > SAMPLE_CHARACTERS) break;
    }
  } catch (error) {
    // A wrong delimiter makes quotes look broken. Quotes that really are get reported by the full reading.
    if (!(error instanceof HingelabError) || error.code === "limit") throw error;
  }
  records.length = Math.min(records.length, SAMPLE_ROWS);
  return { delimiter, records, width: commonestWidth(records) };
}

/** In a tie the later rows win, since the earlier may be a title. */
function commonestWidth(records: TextRow[]): number {
  const counts = new Map<number, number>();
  let best = 0;
  for (const { cells } of records) {
    const count = (counts.get(cells.length) ?? 0) + 1;
    counts.set(cells.length, count);
    if (count >= (counts.get(best) ?? 0)) best = cells.length;
  }
  return best;
}

/** The sample under the delimiter that splits the most rows alike. */
export function guessDelimiter(text: string, skipLines: number): Sample {
  const regularRows = ({ records, width }: Sample) =>
    width < 2 ? 0 : records.filter(({ cells }) => cells.length === width).length;
  const best = DELIMITERS.map((delimiter) => takeSample(text, delimiter, skipLines)).reduce((a, b) =>
    regularRows(b) > regularRows(a) ? b : a,
  );
  if (regularRows(best) > 0) return best;
  const spaced = takeSample(text, " ", skipLines);
  return regularRows(spaced) > 0 ? spaced : takeSample(text, ",", skipLines);
}

/** A comment, Excel's `sep=` line, or the fence or ruler of a table copied from Markdown. */
export function isDecoration({ cells }: TextRow): boolean {
  if (cells.length <= 2 && !cells[1] && /^(# |```|sep=.?$)/i.test(cells[0])) return true;
  return cells.every((cell) => !cell || /^:?-{3,}:?$/.test(cell));
}
