import { preview } from "vite";
import { expect, test } from "vitest";
import { ANSWER, consumer, outputOf, TRAIN } from "../package/consumer.js";

const { folder, write, run, installTarball } = consumer();

test("Next.js trains a model on the server and in the browser", async () => {
  await installTarball("next@16", "react@19", "react-dom@19");
  write({
    "next.config.js": 'export default { output: "export" };',
    "app/layout.js": "export default ({ children }) => <html><body>{children}</body></html>;",
    "app/page.js": `import Client from "./client.js"; ${TRAIN}
      export default async function Page() { return <Client server={await answer()} />; }`,
    "app/client.js": `"use client"; import { useEffect, useState } from "react"; ${TRAIN}
      export default function Client({ server }) {
        const [text, setText] = useState("");
        useEffect(() => void answer().then((own) => setText(server + " " + own)), []);
        return <output>{text}</output>;
      }`,
  });
  await run("npx", ["next", "build"], { NEXT_TELEMETRY_DISABLED: "1" });
  const server = await preview({ root: folder, configFile: false, build: { outDir: "out" }, preview: { port: 0 } });
  expect(await outputOf(server.resolvedUrls.local[0]).finally(() => server.close())).toBe(`${ANSWER} ${ANSWER}`);
});
