import { playwright } from "@vitest/browser-playwright";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import manifest from "./package.json" with { type: "json" };
import { launchOptions } from "./tests/chromium.js";

declare module "vitest" {
  interface ProvidedContext {
    revision: string;
  }
}

const { devDependencies } = manifest;
const timeouts = { testTimeout: 300_000, hookTimeout: 300_000 };

/** Runs files in Chromium, with this package of package.json as three.js. */
export function inBrowser(
  three: "three" | "three-187" | "three-186",
  include: string[],
): TestProjectInlineConfiguration {
  const addons = ["three/addons/tsl/display/BloomNode.js", "three/addons/tsl/display/TRAANode.js"];
  return {
    resolve: { alias: [{ find: /^three(?=\/|$)/, replacement: three }] },
    optimizeDeps: { include: ["three", "three/webgpu", "three/tsl", ...addons] },
    test: {
      ...timeouts,
      name: three,
      provide: { revision: devDependencies[three].split(".")[1] },
      include,
      isolate: false,
      browser: {
        enabled: true,
        headless: true,
        screenshotFailures: false,
        provider: playwright({ launchOptions }),
        instances: [{ browser: "chromium" }],
      },
    },
  };
}

const ALL = ["tests/browser/*.test.ts"];
/** The older releases run one scene that has everything, unless EVERY_TEST is set. */
const OLDER = process.env.EVERY_TEST ? ALL : ["tests/browser/release.test.ts"];

export default defineConfig({
  test: {
    fileParallelism: false,
    projects: [
      { test: { ...timeouts, name: "node", include: ["tests/*.test.ts"] } },
      inBrowser("three", ALL),
      inBrowser("three-187", OLDER),
      inBrowser("three-186", OLDER),
    ],
  },
});
