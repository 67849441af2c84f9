import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import shared from "./vite.config.ts";

export default defineConfig({
  ...shared,
  test: {
    maxWorkers: availableParallelism(),
    testTimeout: 120_000,
    hookTimeout: 300_000,
    projects: [
      { extends: true, test: { name: "main", include: ["tests/**/*.test.{js,ts}"], exclude: ["tests/hosts/**"] } },
      { extends: true, test: { name: "hosts", include: ["tests/hosts/**/*.test.{js,ts}"], testTimeout: 1_200_000 } },
    ],
  },
});
