import { playwright } from "@vitest/browser-playwright";
import { defineConfig } from "vitest/config";
import { launchOptions } from "./tests/chromium.js";

const timeouts = { testTimeout: 300_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    fileParallelism: false,
    projects: [
      { test: { ...timeouts, name: "node", include: ["tests/*.test.ts"] } },
      {
        optimizeDeps: { include: ["three/webgpu", "three/tsl"] },
        test: {
          ...timeouts,
          name: "browser",
          include: ["tests/browser/*.test.ts"],
          isolate: false,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions }),
            instances: [{ browser: "chromium" }],
          },
        },
      },
    ],
  },
});
