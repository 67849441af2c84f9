import type { DenseMatrix, Warning } from "../../types.js";
import type { SourceOptions } from "../source.js";

/** A date is a number of days, counted as spreadsheets count them: 1 January 2000 is 36,526. */
export type ColumnType = "number" | "date" | "text";
export type DecimalMark = "." | ",";
export type DateOrder = "day-first" | "month-first";

/** A column's name, or its position: 0 is the first and -1 the last. */
export type ColumnKey = string | number;

/** Each of these is worked out from the file unless it is given. */
export interface TableOptions extends SourceOptions {
  /** One character. A space stands for any run of spaces and tabs. */
  readonly delimiter?: string;
  /** The mark around a cell that holds a delimiter or a line end; null if there is none. Default: `"`. */
  readonly quote?: '"' | "'" | null;
  readonly decimal?: DecimalMark;
  readonly dateOrder?: DateOrder;
  /** Whether the first row holds names. Without them, the columns are "column A", "column B" and so on. */
  readonly header?: boolean;
  /** How many lines come before the table. */
  readonly skipLines?: number;
  /** Types by column name, or one for all. */
  readonly types?: ColumnType | Readonly<Record<string, ColumnType>>;
  /** The cells that mean "no value", besides an empty one. It replaces the usual `NA`, `?` and their like. */
  readonly missing?: readonly string[];
  /** Whether `Setosa` and `setosa` are one category. Default: yes, but codes such as `AA` and `Aa` are an error. */
  readonly mergeSpellings?: boolean;
  /** Reads a typo among numbers as a gap, and skips a row of the wrong length. Default: false. */
  readonly lenient?: boolean;
}

/** A row of the file, as trimmed text. */
export interface TextRow {
  readonly cells: string[];
  /** The line on which it starts, from 1. */
  readonly line: number;
}

export interface Column {
  readonly name: string;
  readonly type: ColumnType;
  /** One for each row; NaN is a gap. In a text column, a position in `categories`. */
  readonly values: Float64Array;
  /** A text column's distinct values, in the order of their first rows. */
  readonly categories: readonly string[];
  /** `%`, a currency's sign or a unit of measure that the numbers are written with; otherwise empty. */
  readonly unit: string;
  /** How the file first spells each number or date. Null for text, and where there are too many to be classes. */
  readonly spellings: ReadonlyMap<number, string> | null;
  readonly gaps: number;
  /** Why the column cannot be used as it was read, with the line and the option that settles it. */
  readonly problem: string | null;
  /** Why the column is no feature unless it is asked for, such as "it looks like an identifier". */
  readonly leftOut: string | null;
}

export interface Table {
  readonly rows: number;
  readonly columns: readonly Column[];
  /** The line of the file on which each row starts, from 1. */
  readonly lines: Int32Array;
  readonly dialect: Dialect;
  /** What was skipped, merged or assumed. */
  readonly notes: readonly Warning[];
}

/** How a table was read. */
export interface Dialect {
  readonly delimiter: string;
  /** Null for a file with a header. Without one, columns are known by position, and this is how many there are. */
  readonly width: number | null;
  /** Null for the usual marks of a gap. */
  readonly missing: readonly string[] | null;
  readonly mergeSpellings: boolean;
  /** Null when neither the file nor the options say. */
  readonly decimal: DecimalMark | null;
  readonly dateOrder: DateOrder | null;
  /** Absent for UTF-8. A later file does not inherit it. */
  readonly encoding?: string;
}

export type TargetType = "number" | "text";

/** The type of `y` for a `targetType`. */
export type TargetOf<Type extends TargetType> = Type extends "text" ? string : number;

export interface EncodeOptions<Type extends TargetType = TargetType> {
  /** The column to predict; null for none. Default: the last. */
  readonly target?: ColumnKey | null;
  /** `"text"` gives the labels as the file spells them, such as `01`; `"number"` refuses text. Default: the column's. */
  readonly targetType?: Type;
  /** Default: every other column that has no `leftOut`. */
  readonly features?: readonly ColumnKey[];
  /** Drops a row with a gap in a feature, or fills in the mean or the commonest category. Default: `"drop"`. */
  readonly gaps?: "drop" | "fill";
}

export interface CsvOptions<Type extends TargetType = TargetType> extends TableOptions, EncodeOptions<Type> {
  /** An earlier result's `schema`, to give this file the same features. */
  readonly schema?: CsvSchema;
}

/** A later file's numbers must be bare or have the `unit`. A schema with none takes any. */
export type SchemaColumn =
  | { readonly name: string; readonly type: "number" | "date"; readonly fill: number; readonly unit?: string }
  | {
      readonly name: string;
      readonly type: "text";
      readonly fill: string;
      /** Each has an indicator. */
      readonly categories: readonly string[];
      /** Further known values, which have none. */
      readonly others?: readonly string[];
    };

/** How a file's columns became `X` and `y`. It is plain JSON. */
export interface CsvSchema {
  readonly format: "csv";
  readonly version: 1;
  readonly features: readonly SchemaColumn[];
  readonly target: SchemaColumn | null;
  readonly gaps: "drop" | "fill";
  readonly dialect: Dialect;
}

export interface CsvData<Target extends string | number = string | number> {
  readonly X: DenseMatrix & { readonly values: Float64Array };
  /** Strings for a text column and otherwise numbers; empty when there is no target. */
  readonly y: Target[];
  /** One for each column of `X`. An indicator is named like `sex=female`. */
  readonly featureNames: string[];
  /** The table's row for each row of `X`. */
  readonly rowIndices: Int32Array;
  readonly schema: CsvSchema;
  readonly table: Table;
  /** The table's notes, then what was left out, dropped or filled. */
  readonly notes: Warning[];
}
