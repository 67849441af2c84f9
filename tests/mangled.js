import fc from "fast-check";

const PIECES = [
  "",
  " ",
  "\n",
  ":",
  "-",
  "0",
  "9",
  ".",
  ",",
  ";",
  '"',
  "#",
  "%",
  "&",
  "=",
  "e999",
  "2147483648",
  "NaN",
  "\0",
];

/** The text with a few pieces cut out, put in or replaced. */
export function mangled(text) {
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(6),
    fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", maxLength: 2 })),
  );
  const apply = (whole, [at, cut, piece]) => whole.slice(0, at) + piece + whole.slice(at + cut);
  return fc.array(fc.noBias(edit), { minLength: 1, maxLength: 3 }).map((edits) => edits.reduce(apply, text));
}
