// node embed.mjs IN.wasm OUT.js. Base64 spoils a later gzip by a third, so the module is compressed first.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const [wasm, module] = process.argv.slice(2);
writeFileSync(module, `export default "${gzipSync(readFileSync(wasm), { level: 9 }).toString("base64")}";\n`);
