// The package and the demo as a user meets them.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, type Page } from "playwright";
import { build, preview } from "vite";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { launchOptions } from "./chromium.js";

const here = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const [browser, folder] = [await chromium.launch(launchOptions), mkdtempSync(join(tmpdir(), "tensen-"))];
afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Bundles a page and opens it. Any error or warning fails the test. */
async function visit(root: string): Promise<Page> {
  const config = {
    root,
    configFile: false,
    logLevel: "error",
    build: { outDir: join(folder, "site"), emptyOutDir: true },
  } as const;
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  const [page, said] = [await browser.newPage({ viewport: { width: 480, height: 200 } }), [] as string[]];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => said.push(error.message));
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && said.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    await server.close();
    expect(said).toEqual([]);
  });
  // A software device falls ever further behind a page that never waits for it, so the test gives the frames.
  await page.addInitScript(() => {
    const frames = new EventTarget();
    const step = () => frames.dispatchEvent(new Event("frame"));
    const requestAnimationFrame = (then: FrameRequestCallback) =>
      frames.addEventListener("frame", () => then(performance.now()), { once: true });
    Object.assign(window, { step, requestAnimationFrame });
  });
  await page.goto(server.resolvedUrls?.local[0] as string);
  return page;
}

/** Draws a frame, and counts its pixels of exactly this colour. */
function count(page: Page, color: number): Promise<number> {
  return page.evaluate((wanted) => {
    (window as unknown as { step(): void }).step();
    const canvas = document.querySelector("canvas");
    const copy = canvas && new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    if (!copy) return 0;
    copy.drawImage(canvas, 0, 0);
    const pixels = new DataView(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return Array.from({ length: pixels.byteLength / 4 }).filter(
      (_, n) => pixels.getUint32(n * 4) >>> 8 === wanted,
    ).length;
  }, color);
}

const PATIENT = { timeout: 120_000 };

test("installed from npm pack into a new project, the README's lines pass the type check and draw dots", async () => {
  const run = (cwd: string, program: string, ...words: string[]) =>
    execFileSync(program, words, { cwd, encoding: "utf8" });
  const archive = run(here(""), "npm", "pack", "--silent", "--pack-destination", folder).trim();
  const lines = readFileSync(here("README.md"), "utf8").split("```js\n")[1].split("```")[0];
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "main.ts"), lines);
  writeFileSync(
    join(folder, "index.html"),
    '<link rel="icon" href="data:,"><body><script type="module" src="main.ts"></script>',
  );
  run(
    folder,
    "npm",
    "install",
    "--prefer-offline",
    "--no-audit",
    "three@0.188",
    "@types/three@0.188",
    `./${archive}`,
  );
  run(
    folder,
    here("node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "main.ts",
  );
  const page = await visit(folder);
  await expect.poll(() => count(page, 0xff5c8a), PATIENT).toBeGreaterThan(200);
});

/** One green triangle. */
function glb(): number[] {
  const positions = new Float32Array([0, 0, 0, 50, 0, 0, 0, 50, 0]);
  const model = {
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [
      {
        doubleSided: true,
        emissiveFactor: [0, 1, 0],
        pbrMetallicRoughness: { baseColorFactor: [0, 0, 0, 1] },
      },
    ],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 3, type: "VEC3", min: [0, 0, 0], max: [50, 50, 0] },
    ],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ byteLength: 36 }],
  };
  const json = Buffer.from(JSON.stringify(model).padEnd(1024));
  const bytes = (array: Uint32Array | Float32Array) => [...new Uint8Array(array.buffer)];
  const header = bytes(Uint32Array.of(0x46546c67, 2, 28 + json.length + 36, json.length, 0x4e4f534a));
  return [...header, ...json, ...bytes(Uint32Array.of(36, 0x004e4942)), ...bytes(positions)];
}

test("the demo outlines a dropped GLB, has sliders, and names a file that it cannot open", async () => {
  const page = await visit(here("demo"));
  await page.waitForSelector(".lil-gui", { state: "attached" });
  const drop = (name: string, bytes: number[]) =>
    page.evaluate(
      ({ name, bytes }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      { name, bytes },
    );
  await drop("sail.glb", glb());
  await expect.poll(() => count(page, 0x00ff00), PATIENT).toBeGreaterThan(1000);
  const thin = await count(page, 0xff5c8a);
  await page.getByLabel("width").fill("20", { force: true });
  await expect.poll(() => count(page, 0xff5c8a), PATIENT).toBeGreaterThan(thin + 300);
  await drop("<b>notes.txt", [1, 2, 3, 4]);
  await expect.poll(() => page.textContent("#status")).toContain("<b>notes.txt could not be opened");
});
