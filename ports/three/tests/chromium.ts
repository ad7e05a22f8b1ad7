// Chromium with WebGPU on SwiftShader, so that no GPU is needed. CHROMIUM names the program.

import { execFileSync } from "node:child_process";

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--enable-unsafe-webgpu",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--use-angle=swiftshader",
    "--use-webgpu-adapter=swiftshader",
    "--js-flags=--expose-gc",
    "--disable-quic",
  ],
};
