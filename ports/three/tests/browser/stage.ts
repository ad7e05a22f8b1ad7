// A renderer on a small canvas, whose test fails on any error or warning of a script, a shader or WebGPU.

import { WebGLRenderer } from "three";
import * as THREE from "three/webgpu";
import { expect, onTestFinished, vi } from "vitest";
import { commands } from "vitest/browser";
import { addLines, Tensen } from "../../src/index.js";
import * as webgl from "../../src/webgl.js";

/** One device keeps its compiled shaders from test to test. */
const adapter = (await navigator.gpu.requestAdapter()) as GPUAdapter;
export const device = await adapter.requestDevice({
  requiredFeatures: [...adapter.features] as GPUFeatureName[],
});

export type Point = [x: number, y: number];

export class Picture {
  readonly canvas = document.createElement("canvas");
  readonly #bytes: Uint8ClampedArray;

  constructor(source: HTMLCanvasElement) {
    Object.assign(this.canvas, { width: source.width, height: source.height });
    const context = this.canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    context.fillStyle = "gray";
    context.fillRect(0, 0, source.width, source.height);
    context.drawImage(source, 0, 0);
    this.#bytes = context.getImageData(0, 0, source.width, source.height).data;
  }

  at(x: number, y: number): number[] {
    const start = (y * this.canvas.width + x) * 4;
    return [...this.#bytes.subarray(start, start + 3)];
  }

  /** The middles of the pixels of one colour, or near it. */
  where(color: number): Point[] {
    const [found, { width }, bytes] = [[] as Point[], this.canvas, this.#bytes];
    for (let pixel = 0; pixel < bytes.length / 4; pixel++) {
      const isNear = (nth: number) =>
        Math.abs(bytes[pixel * 4 + nth] - ((color >> (16 - nth * 8)) & 255)) < 24;
      if (isNear(0) && isNear(1) && isNear(2))
        found.push([(pixel % width) + 0.5, Math.floor(pixel / width) + 0.5]);
    }
    return found;
  }

  /** Those of them that have another colour beside them. */
  rimOf(color: number): Point[] {
    const all = this.where(color);
    const names = new Set(all.map(String));
    return all.filter(([x, y]) =>
      [-1, 1].some((step) => !names.has(`${x + step},${y}`) || !names.has(`${x},${y + step}`)),
    );
  }

  /** The greatest difference in any channel of any pixel. */
  differenceFrom(other: Picture): number {
    return this.#bytes.reduce((most, byte, at) => Math.max(most, Math.abs(byte - other.#bytes[at])), 0);
  }

  async save(name: string): Promise<this> {
    await commands.writeFile(`pictures/${name}.png`, this.canvas.toDataURL().split(",")[1], "base64");
    return this;
  }
}

/** A unit is a pixel, and the origin is in the middle. */
export function flatCamera(width: number, height: number): THREE.Camera {
  const camera = new THREE.OrthographicCamera(-width / 2, width / 2, height / 2, -height / 2, 1, 1000);
  return camera.translateZ(500);
}

export async function stage(width = 160, height = 120, options: THREE.WebGPURendererParameters = {}) {
  const complaints = (["error", "warn"] as const).map((level) => vi.spyOn(console, level));
  const renderer = new THREE.WebGPURenderer({ device, alpha: false, ...options });
  renderer.setSize(width, height);
  const scene = new THREE.Scene();
  const tensen = new Tensen(renderer, scene, flatCamera(width, height), { referenceHeight: height });
  const used = (options.device ?? device) as typeof device;
  used.pushErrorScope("validation");
  onTestFinished(async () => {
    tensen.dispose();
    renderer.dispose();
    // All renderers share this camera, and one with a reversed depth buffer would spoil it for the next.
    Object.assign(new THREE.QuadMesh(unlit(0)).camera, { _reversedDepth: false }).updateProjectionMatrix();
    // At the compatibility level three.js warns of any MRT node, though ours has one target and no blending.
    const calls = complaints.flatMap((spy) => spy.mock.calls);
    const said = calls.filter(([text]) => !String(text).includes("(MRT) blending configuration"));
    vi.restoreAllMocks();
    expect([(await used.popErrorScope())?.message, ...said].filter(Boolean)).toEqual([]);
  });
  await tensen.init();
  let frames = 0;
  /** three.js poses a skeleton once for each of the browser's frames. */
  const shoot = async (draw = () => tensen.render(frames++ / 30)) => {
    await new Promise(requestAnimationFrame);
    draw();
    return new Picture(renderer.domElement);
  };
  return { renderer, scene, tensen, shoot };
}

export const RENDERERS = ["WebGPU", "WebGPURenderer on WebGL 2", "WebGLRenderer"] as const;

/** A stage on any of the renderers, with the entry of the package that is for it. */
export async function stageOn(kind: (typeof RENDERERS)[number], width = 160, height = 120, options = {}) {
  if (kind !== "WebGLRenderer") {
    return { ...(await stage(width, height, { ...options, forceWebGL: kind !== "WebGPU" })), addLines };
  }
  const complaints = (["error", "warn"] as const).map((level) => vi.spyOn(console, level));
  const [renderer, scene] = [new WebGLRenderer(options), new THREE.Scene()];
  renderer.setSize(width, height);
  const tensen = new webgl.Tensen(renderer, scene, flatCamera(width, height), { referenceHeight: height });
  onTestFinished(() => {
    const said = complaints.flatMap((spy) => spy.mock.calls);
    const error = renderer.getContext().getError();
    vi.restoreAllMocks();
    tensen.dispose();
    renderer.dispose();
    expect([error, ...said]).toEqual([0]);
  });
  await tensen.init();
  const shoot = async (draw = () => tensen.render(0)) => {
    draw();
    return new Picture(renderer.domElement);
  };
  return { renderer, scene, tensen, shoot, addLines: webgl.addLines };
}

export function unlit(color: number, more: THREE.MeshBasicNodeMaterialParameters = {}) {
  return new THREE.MeshBasicNodeMaterial({ color, ...more });
}

export function disc(radius: number, color = 0x0000ff, [x, y, z] = [0, 0, 0]) {
  return new THREE.Mesh(new THREE.CircleGeometry(radius, 96), new THREE.MeshBasicMaterial({ color }))
    .translateX(x)
    .translateY(y)
    .translateZ(z);
}

/** The share of a circle that has one of these pixels on it. */
export function shareOnCircle(pixels: Point[], [x, y]: Point, radius: number): number {
  const places = Array.from({ length: 90 }, (_, n) => [
    x + radius * Math.cos(n / 14.324),
    y + radius * Math.sin(n / 14.324),
  ]);
  return (
    places.filter(([x, y]) => pixels.some((it) => Math.hypot(it[0] - x, it[1] - y) < 1)).length /
    places.length
  );
}

/** The points that have none of the others within reach. */
export function farFrom(points: Point[], others: Point[], reach: number): Point[] {
  return points.filter(([x, y]) => !others.some((it) => (it[0] - x) ** 2 + (it[1] - y) ** 2 <= reach ** 2));
}
