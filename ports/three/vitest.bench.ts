import { defineConfig } from "vitest/config";
import { inBrowser } from "./vitest.config.js";

export default defineConfig({ test: { projects: [inBrowser("three", ["tests/bench.ts"])] } });
