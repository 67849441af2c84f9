// A Vite plugin that turns the TeX in tex`…` and equation`…` into MathML, so that the page ships no typesetter.
import temml from "temml";

const TAGGED = /(?<![\w`])(tex|equation)`([^`]*)`/g;
const HOLE = /\$\{((?:[^{}]|\{[^{}]*\})*)\}/g;
/** A number that no formula contains, which stands in for each `${…}` while the TeX is typeset. */
const STAND_IN = "90210471";

/**
 * @param {string} source
 * @param {boolean} display
 */
function toMathML(source, display) {
  const holes = [...source.matchAll(HOLE)].map(([hole]) => hole);
  let count = 0;
  const marked = source.replace(HOLE, () => `{${STAND_IN}${count++}}`);
  const mathml = temml.renderToString(display ? `\\displaystyle ${marked}` : marked, {
    throwOnError: true,
    trust: true,
    macros: { "\\tone": "\\class{tone-#1}{#2}" },
    wrap: "none",
  });
  return mathml.replaceAll("\\", "\\\\").replace(new RegExp(`${STAND_IN}(\\d+)`, "g"), (_, index) => holes[index]);
}

/** @returns {import("vite").Plugin} */
export function typeset() {
  return {
    name: "typeset",
    enforce: "pre",
    transform: {
      filter: { id: /\/web\/.*\.ts$/, code: /\/formula\.js"/ },
      handler: (code) => ({
        code: code.replace(TAGGED, (_, tag, source) => `${tag}\`${toMathML(source, tag === "equation")}\``),
        map: null,
      }),
    },
  };
}
