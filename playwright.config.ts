import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./scripts/browsers.mjs";

const port = Number(process.env.PORT ?? 4173);

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: chromiumPath() },
  },
  webServer: { command: `npx vite preview --port ${port} --strictPort`, port },
});
