// Compute passes of our own on three.js's device.

import type { Texture, WebGPURenderer } from "three/webgpu";
import { passes } from "./generated/passes.js";

type Shader = { code: string; bindings: number[] };
export type Resource = GPUBindingResource | Storage;
type Pipelines = Map<Shader, GPUComputePipeline>;

/** All that is used of three.js's internals. */
type Backend = {
  isWebGPUBackend?: boolean;
  device: GPUDevice;
  get(texture: Texture): { texture: GPUTexture };
};

/** Each dispatch's uniforms take this many bytes of a page. */
const UNIFORM_BYTES = 256;
const PAGE_BYTES = 256 * UNIFORM_BYTES;

const SHADERS: Shader[] = Object.values(passes);
/** Compiling takes a while, so it is done once for each device. */
const compiled = new WeakMap<GPUDevice, Promise<Pipelines>>();

export class Gpu {
  readonly device: GPUDevice;
  readonly #backend: Backend;
  readonly #pipelines: Pipelines;
  readonly #page: GPUBuffer;
  readonly #uniforms = new Uint8Array(PAGE_BYTES);
  #used = 0;
  #encoder?: GPUCommandEncoder;
  #pass?: GPUComputePassEncoder;

  /** Starts the renderer, if nobody has yet, and compiles the shaders. */
  static async open(renderer: WebGPURenderer): Promise<Gpu> {
    if (typeof renderer.init !== "function") {
      throw new TypeError('tensen needs WebGPU: give it the WebGPURenderer of "three/webgpu"');
    }
    if (globalThis.navigator?.gpu) await renderer.init();
    const backend = renderer.backend as unknown as Backend;
    if (!backend.isWebGPUBackend || !backend.device) {
      throw new Error(
        "tensen needs WebGPU, and this renderer has none: use a browser that has it, " +
          "serve the page from https or localhost, and leave forceWebGL off",
      );
    }
    const { device } = backend;
    const compile = async (shader: Shader) => {
      const compute = { module: device.createShaderModule({ code: shader.code }) };
      return [shader, await device.createComputePipelineAsync({ layout: "auto", compute })] as const;
    };
    const pipelines = compiled.get(device) ?? Promise.all(SHADERS.map(compile)).then((all) => new Map(all));
    compiled.set(device, pipelines);
    return new Gpu(backend, await pipelines);
  }

  private constructor(backend: Backend, pipelines: Pipelines) {
    this.#pipelines = pipelines;
    this.#backend = backend;
    this.device = backend.device;
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    this.#page = this.device.createBuffer({ size: PAGE_BYTES, usage });
  }

  /** Of a texture that three.js has drawn into. */
  view(texture: Texture, aspect: GPUTextureAspect = "all"): GPUTextureView {
    return this.#backend.get(texture).texture.createView({ aspect });
  }

  /** For commands between dispatches. */
  get encoder(): GPUCommandEncoder {
    this.#pass?.end();
    this.#pass = undefined;
    this.#encoder ??= this.device.createCommandEncoder({ label: "tensen" });
    return this.#encoder;
  }

  /** Binding 0 holds `uniforms`, if there are any. The resources are by binding. */
  run(
    shader: Shader,
    uniforms: ArrayBuffer | number[] | undefined,
    resources: Record<number, Resource>,
    [x, y]: number[],
  ): void {
    let first = resources[0];
    if (uniforms) {
      if (this.#used === PAGE_BYTES) this.submit();
      const bytes = Array.isArray(uniforms) ? new Float32Array(uniforms).buffer : uniforms;
      this.#uniforms.set(new Uint8Array(bytes), this.#used);
      first = { buffer: this.#page, offset: this.#used, size: UNIFORM_BYTES };
      this.#used += UNIFORM_BYTES;
    }
    const pipeline = this.#pipelines.get(shader) as GPUComputePipeline;
    const entries = shader.bindings.map((binding) => {
      const resource = binding === 0 ? first : resources[binding];
      return { binding, resource: resource instanceof Storage ? { buffer: resource.buffer } : resource };
    });
    this.#pass ??= this.encoder.beginComputePass({ label: "tensen" });
    this.#pass.setPipeline(pipeline);
    this.#pass.setBindGroup(
      0,
      this.device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }),
    );
    this.#pass.dispatchWorkgroups(Math.ceil(x), Math.ceil(y));
  }

  /** three.js submits as it draws, so this comes before it draws over anything that a dispatch reads. */
  submit(): void {
    this.device.queue.writeBuffer(this.#page, 0, this.#uniforms, 0, this.#used);
    this.device.queue.submit([this.encoder.finish()]);
    [this.#encoder, this.#used] = [undefined, 0];
  }

  dispose(): void {
    this.#page.destroy();
  }
}

/** A storage or uniform buffer that grows. What it held is then lost. */
export class Storage {
  readonly #device: GPUDevice;
  buffer: GPUBuffer;

  constructor({ device }: Gpu, size = 1024) {
    this.#device = device;
    this.buffer = this.#create(size);
  }

  #create(size: number): GPUBuffer {
    const { STORAGE, UNIFORM, COPY_SRC, COPY_DST } = GPUBufferUsage;
    const usage = STORAGE | UNIFORM | COPY_SRC | COPY_DST;
    return this.#device.createBuffer({ label: "tensen", size, usage });
  }

  reserve(bytes: number): void {
    if (bytes <= this.buffer.size) return;
    this.buffer.destroy();
    const ahead = Math.min(bytes * 1.5, this.#device.limits.maxStorageBufferBindingSize);
    this.buffer = this.#create(Math.floor(ahead / 4) * 4);
  }

  write(bytes: ArrayBuffer): void {
    this.reserve(bytes.byteLength);
    this.#device.queue.writeBuffer(this.buffer, 0, bytes);
  }

  dispose(): void {
    this.buffer.destroy();
  }
}
