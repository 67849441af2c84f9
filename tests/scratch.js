import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** An empty folder outside the checkout. It goes when the tests end, by way of their runner's `afterAll`. */
export function scratchFolder(afterAll) {
  const folder = mkdtempSync(join(tmpdir(), "hingelab-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
