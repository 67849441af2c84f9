import { expect, test } from "vitest";
import { wrongImports } from "../../scripts/layers.mjs";

test("imports that point down, or stay in their folder, pass", () => {
  const sources = {
    "web/labs/margin/lab.ts": 'import { SVC } from "hingelab"; import "../../plots/axes.js"; import "lit";',
    "web/ui/legend.ts": 'import "../plots/colours.js"; import "./button.js";',
    "web/lib/core/load.ts": 'import createCore from "#wasm"; import "../errors.js";',
    "cpp/bindings/guard.h": '#include <emscripten/bind.h>\n#include "convert.h"\n#include "hingelab/core/error.h"',
  };
  expect(wrongImports(sources)).toEqual([]);
});

test.each([
  ["web/plots/axes.ts", 'import type { Lab } from "../labs/lab.js";', "web/labs is above web/plots"],
  ["web/labs/lab.ts", 'await import("../embed/element.js");', "web/embed is above web/labs"],
  ["web/lib/index.ts", 'export * from "../ui/button.js";', "web/ui is above web/lib"],
  ["web/labs/lab.ts", 'import "../lib/options.js";', 'the page may use only "hingelab"'],
  ["web/labs/lab.ts", 'import "#wasm";', "not for web/labs"],
  ["web/lib/svc.ts", 'import "hingelab";', "not for web/lib"],
  ["cpp/hingelab/data/matrix.h", '#include "hingelab/kernel/cache.h"', "kernel is above cpp/hingelab/data"],
  ["cpp/hingelab/core/task.h", "#include <emscripten/val.h>", "cpp/bindings is above"],
  ["web/extras/thing.ts", "", "web/extras has no place"],
])("%s may not say %s", (file, text, reason) => {
  expect(wrongImports({ [file]: text })).toEqual([expect.stringContaining(reason)]);
});

test("two folders of one layer may not import each other", () => {
  const sources = { "web/ui/a.ts": 'import "../plots/b.js";', "web/plots/c.ts": 'import "../ui/d.js";' };
  expect(wrongImports(sources)).toHaveLength(2);
});
