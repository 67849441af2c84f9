import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { root } from "../../scripts/shell.mjs";
import { ANSWER, consumer, TRAIN } from "../package/consumer.js";

const { run, install } = consumer();

test("an install of the last commit from a git URL builds, and trains a model", async () => {
  await install(`git+${pathToFileURL(root)}`);
  expect(await run(process.execPath, ["--input-type=module", "-e", `${TRAIN} console.log(await answer());`])).toBe(
    ANSWER,
  );
});
