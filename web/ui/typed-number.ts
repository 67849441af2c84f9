const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/** 1,000 and 1 000. A first digit of 0 makes the comma a decimal one, as in 0,001. */
const GROUPED = /^-?[1-9]\d{0,2}([,\s']\d{3})+(\.\d*)?$/;
const GROUPED_BY_POINTS = /^-?[1-9]\d{0,2}(\.\d{3})+$/;

/**
 * A number as the page writes it (1,000 or 5×10⁻⁴ or ∞) or as a user might (2,5 or 1e-3). NaN if it is none.
 * @param integer It is a count, so 1.000 is a thousand too.
 */
export function readTypedNumber(typed: string, integer = false): number {
  const text = typed
    .trim()
    .replace(/[−⁻]/g, (sign) => (sign === "⁻" ? "^-" : "-"))
    .replace(/(?<!\^-|[⁰¹²³⁴-⁹])(?=[⁰¹²³⁴-⁹])/, "^")
    .replace(/[⁰¹²³⁴-⁹]/g, (digit) => String(SUPERSCRIPTS.indexOf(digit)))
    .replace(/^10\^/, "1e")
    .replace(/\s*[×x*]\s*10\^/, "e");
  if (/^(∞|inf(inity)?)$/i.test(text)) return Infinity;
  if (GROUPED.test(text)) return Number(text.replace(/[,\s']/g, ""));
  if (integer && GROUPED_BY_POINTS.test(text)) return Number(text.replaceAll(".", ""));
  return text === "" ? NaN : Number(text.replace(",", "."));
}
