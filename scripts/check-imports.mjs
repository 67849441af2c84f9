// Fails if an import or an #include points the wrong way.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { wrongImports } from "./layers.mjs";
import { filesUnder, root, stop } from "./shell.mjs";

const files = ["cpp", "web"].flatMap(filesUnder).filter((file) => /\.(h|cpp|ts|js)$/.test(file));
const faults = wrongImports(Object.fromEntries(files.map((file) => [file, readFileSync(join(root, file), "utf8")])));
if (faults.length > 0) stop(faults.join("\n"));
