import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/shell.mjs";
import { toolchain } from "../../scripts/toolchain.mjs";
import { consumer } from "../package/consumer.js";

const { folder, run } = consumer();

test("a native CMake project uses the core through add_subdirectory", async () => {
  const env = { ...toolchain(), CXX: "clang++" };
  await run("cmake", ["-G", "Ninja", join(root, "docs/examples/cmake")], env);
  await run("cmake", ["--build", "."], env);
  expect(await run(join(folder, "widest_street"), [])).toBe("w = 1, b = -102\n102.5 is of class 1");
});
