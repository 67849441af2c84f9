// WebKitGTK on a virtual screen, driven by the few WebDriver commands that the tests need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { webKitDriverPath } from "../../scripts/browsers.mjs";
import { freePort } from "./port.js";

export async function launchWebKit() {
  const port = await freePort();
  // Detached, so that the screen, the driver and the browser stop as one group.
  const driver = spawn(
    "xvfb-run",
    ["--auto-servernum", "--server-args=-screen 0 1400x1000x24", webKitDriverPath(), `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    },
  );
  async function stop() {
    process.kill(-driver.pid);
    await once(driver, "exit");
  }
  async function call(method, path, body) {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    await expect(() => call("GET", "status")).toPass({ timeout: 30_000 });
    const { sessionId } = await call("POST", "session", { capabilities: {} });
    const send = (command, body) => call("POST", `session/${sessionId}/${command}`, body);
    await send("window/rect", { width: 1280, height: 900 });
    return {
      goto: (url) => send("url", { url }),
      evaluate: (work, ...args) => send("execute/sync", { script: `return (${work})(...arguments)`, args }),
      mouse: (...actions) => send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] }),
      close: () => call("DELETE", `session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
