import { maxIndex } from "d3-array";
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

/** Parts and their total, to the same decimal place, rounded so that the printed parts add up to the printed total. */
export function formatSum(values: readonly number[]): { parts: string[]; total: string } {
  const total = values.reduce((all, value) => all + value, 0);
  const sizes = [total, ...values].map(Math.abs).filter(Boolean);
  const [largest, smallest] = [Math.max(...sizes), Math.min(...sizes)].map((size) => Math.floor(Math.log10(size)));
  if (!Number.isFinite(total) || sizes.length === 0) {
    return { parts: values.map((value) => formatNumber(value)), total: formatNumber(total) };
  }
  // Three digits of the largest, and up to two more if the smallest needs them to show two.
  const place = Math.max(largest - 4, Math.min(largest - 2, smallest - 1));
  const exact = values.map((value) => value / 10 ** place);
  const units = exact.map(Math.round);
  const whole = Math.round(total / 10 ** place);
  for (let excess = units.reduce((all, count) => all + count, -whole); excess !== 0; excess -= Math.sign(excess)) {
    units[maxIndex(units, (count, at) => Math.sign(excess) * (count - exact[at]))] -= Math.sign(excess);
  }
  // Zeros at the end stay, so that a running sum keeps its width.
  const fixed = (value: number) =>
    place < 0 && place >= -6 && value ? format(`,.${-place}f`)(value) : formatNumber(value, 6);
  const text = (count: number) => fixed(Number(`${count}e${place}`));
  // A part too small to move the total is still not 0.
  const parts = units.map((count, at) => (count === 0 ? formatNumber(values[at], 2) : text(count)));
  return { parts, total: text(whole) };
}

/** Only none is 0% and only all is 100%: a share near either gets more decimals. */
export function formatPercent(share: number | null | undefined, decimals = 0): string {
  if (share == null || Number.isNaN(share)) return "–";
  const distance = Math.min(Math.abs(share), Math.abs(1 - share));
  const needed = distance > 1e-9 ? Math.ceil(-Math.log10(200 * distance) + 1e-9) : 0;
  return format(`.${Math.max(decimals, needed)}%`)(share);
}

/** "1 row", "2,000 rows". */
export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${format(",")(count)} ${count === 1 ? noun : plural}`;
}
