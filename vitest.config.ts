import { defineConfig } from "vitest/config";
import { alias } from "./vite.config.ts";

export default defineConfig({
  resolve: { alias },
  test: { include: ["tests/**/*.test.{js,ts}"], testTimeout: 120_000, hookTimeout: 300_000 },
});
