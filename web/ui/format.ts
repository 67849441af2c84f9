import { format as parseFormat } from "d3-format";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

const formatters = new Map<string, (value: number) => string>();

/** Plots format hundreds of numbers a frame, so each specifier is parsed once. */
function format(specifier: string): (value: number) => string {
  const formatter = formatters.get(specifier) ?? parseFormat(specifier);
  formatters.set(specifier, formatter);
  return formatter;
}

/** A number for reading: a few significant digits, powers of ten at the extremes, and never "NaN". */
export function formatNumber(value: number | null | undefined, digits = 3): string {
  if (value == null || Number.isNaN(value)) return "–";
  if (!Number.isFinite(value)) return value > 0 ? "∞" : "−∞";
  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-4 && size < 1e6)) return format(size >= 10 ** digits ? ",.0f" : `,.${digits}~r`)(value);
  const [mantissa, exponent] = format(`.${digits - 1}~e`)(value).split("e");
  const power = exponent.replace(/./g, (sign) => (sign === "+" ? "" : (SUPERSCRIPTS[Number(sign)] ?? "⁻")));
  return `${mantissa === "1" ? "" : `${mantissa}×`}10${power}`;
}

export function formatPercent(share: number | null | undefined, decimals = 0): string {
  return share == null || Number.isNaN(share) ? "–" : format(`.${decimals}%`)(share);
}

/** "1 row", "2,000 rows". */
export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${format(",")(count)} ${count === 1 ? noun : plural}`;
}
