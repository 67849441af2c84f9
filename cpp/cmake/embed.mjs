// node embed.mjs IN.wasm OUT.js. Base64 spoils a later gzip by a third, so the module is compressed first.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";

const [wasm, module] = process.argv.slice(2);
// Zopfli writes ordinary gzip, a twentieth smaller than zlib's.
const packed = await gzipAsync(readFileSync(wasm), { numiterations: 5, blocksplittingmax: 0 });
writeFileSync(module, `export default "${Buffer.from(packed).toString("base64")}";\n`);
