// The package and the demo as a user meets them.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type BrowserContextOptions, chromium, type Page } from "playwright";
import { build, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchOptions } from "./chromium.js";

const here = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const [browser, folder] = [await chromium.launch(launchOptions), mkdtempSync(join(tmpdir(), "tensen-"))];
afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const site = join(folder, "site");
const configFor = (root: string) =>
  ({ root, configFile: false, logLevel: "error", build: { outDir: site, emptyOutDir: true } }) as const;

/** What three.js says by itself: that it has no WebGPU, and what react-three-fiber and the test's reading make it say. */
const NOT_OURS = /WebGPU is not available|THREE.Clock|GPU stall due to ReadPixels/;

/** Bundles a page and opens it. Any error or warning fails the test. */
async function visit(
  root: string,
  options?: BrowserContextOptions,
  before?: (page: Page) => Promise<unknown>,
): Promise<Page> {
  await build(configFor(root));
  const server = await preview({ ...configFor(root), preview: { host: "127.0.0.1", port: 0 } });
  const [page, said] = [
    await browser.newPage({ viewport: { width: 640, height: 160 }, ...options }),
    [] as string[],
  ];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => said.push(error.message));
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && said.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    await server.close();
    expect(said.filter((it) => !NOT_OURS.test(it))).toEqual([]);
  });
  // A software device falls ever further behind a page that never waits for it, so the test gives the frames.
  await page.addInitScript(() => {
    const frames = new EventTarget();
    const step = () => frames.dispatchEvent(new Event("frame"));
    const requestAnimationFrame = (then: FrameRequestCallback) =>
      frames.addEventListener("frame", () => then(performance.now()), { once: true });
    Object.assign(window, { step, requestAnimationFrame });
    // A page that draws once is read later.
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (
      this: HTMLCanvasElement,
      kind: string,
      options: object,
    ) {
      return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
    } as never;
  });
  await before?.(page);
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

const run = (cwd: string, program: string, words: string) =>
  execFileSync(program, words.split(" "), { cwd, encoding: "utf8" });

beforeAll(() => {
  const pack = ["pack", "--silent", "--pack-destination", folder];
  const archive = execFileSync("npm", pack, { cwd: here(""), encoding: "utf8" }).trim();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(
    join(folder, "index.html"),
    '<link rel="icon" href="data:,"><body><script type="module" src="main.tsx"></script>',
  );
  const react = "@react-three/fiber@9.8 react@19.3 react-dom@19.3 @types/react@19.3 @types/react-dom@19.3";
  run(
    folder,
    "npm",
    `install --prefer-offline --no-audit three@0.188 @types/three@0.188 ${react} ./${archive}`,
  );
});

const BLOCKS = readFileSync(here("README.md"), "utf8").matchAll(/```(?:js|tsx)\n(.*?)```/gs);
const [LINES, FIBER, OUTLINE] = Array.from(BLOCKS, (match) => match[1]);

test.each([
  ["lines", LINES],
  ["react-three-fiber", FIBER],
  ["the outline", OUTLINE],
])(
  "installed from npm pack into a new project, the README's code for %s passes the type check and draws",
  async (_, code) => {
    writeFileSync(join(folder, "main.tsx"), code);
    run(
      folder,
      here("node_modules/.bin/tsc"),
      "--strict --noEmit --skipLibCheck --module preserve --jsx react-jsx main.tsx",
    );
    const page = await visit(folder);
    await expect.poll(() => count(page, 0xff5c8a), PATIENT).toBeGreaterThan(200);
  },
);

test("all of the WebGL entry adds under 20 kB gzipped to a page", async () => {
  const sizeWith = async (more: string) => {
    const page = 'import { Mesh, WebGLRenderer } from "three"; console.log(Mesh, WebGLRenderer);';
    writeFileSync(join(folder, "main.tsx"), page + more);
    await build(configFor(folder));
    const files = readdirSync(join(site, "assets")).map((name) => readFileSync(join(site, "assets", name)));
    return files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
  };
  const added =
    (await sizeWith('import * as all from "tensen-three/webgl"; console.log(all);')) - (await sizeWith(""));
  console.log(`The WebGL entry adds ${added} bytes gzipped.`);
  expect([added > 5000, added < 20_000]).toEqual([true, true]);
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

const INK = 0x101018;

test("on a phone without WebGPU, the demo opens on a character with lines, and copies its settings", async () => {
  const phone = {
    viewport: { width: 320, height: 480 },
    isMobile: true,
    permissions: ["clipboard-read", "clipboard-write"],
  };
  const page = await visit(here("demo"), phone, (it) => it.addInitScript("delete Navigator.prototype.gpu"));
  await expect.poll(() => count(page, INK), PATIENT).toBeGreaterThan(500);
  const panel = page.locator("body > .lil-gui");
  expect((await panel.boundingBox())?.height).toBeLessThan(50);
  const press = (name: string) => page.getByRole("button", { name }).dispatchEvent("click");
  await panel.evaluate((it) => it.classList.remove("closed", "lil-closed"));
  expect((await panel.boundingBox())?.height).toBeLessThan(200);
  expect(await page.getByLabel("clip", { exact: true }).locator("option").allTextContents()).toContain(
    "walk",
  );

  await page.getByLabel("on", { exact: true }).nth(1).dispatchEvent("click");
  await expect.poll(() => count(page, 0xff5c8a), PATIENT).toBeGreaterThan(100);
  await page.getByLabel("wobble").fill("2", { force: true });
  await press("copy the settings");
  await expect.poll(() => page.textContent("#status")).toBe("Copied.");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain('addLines(model, { "width": 4, "wobble": 2 }, { referenceHeight: 900 });');
  expect(copied).toContain("tensen.outline(model, {});");
});

test("the demo takes a GLB that is chosen while it loads, and names a file that it cannot open", async () => {
  const gate = new EventTarget();
  const opened = new Promise((resolve) => gate.addEventListener("open", resolve));
  const page = await visit(here("demo"), {}, (it) =>
    it.route("**/studio*", (route) => opened.then(() => route.continue())),
  );
  expect(await page.textContent("#status")).toBe("Loading…");
  await page.setInputFiles("input[type=file]", {
    name: "sail.glb",
    mimeType: "model/gltf-binary",
    buffer: Buffer.from(glb()),
  });
  gate.dispatchEvent(new Event("open"));
  await expect.poll(() => count(page, 0x00ff00), PATIENT).toBeGreaterThan(1000);
  const thin = await count(page, INK);
  await page.getByLabel("width").first().fill("30", { force: true });
  await expect.poll(() => count(page, INK), PATIENT).toBeGreaterThan(thin + 300);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.of(1, 2, 3, 4)], "<b>notes.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect.poll(() => page.textContent("#status")).toContain("<b>notes.txt could not be opened");
});
