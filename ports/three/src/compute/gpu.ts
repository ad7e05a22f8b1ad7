// Compute passes of our own on three.js's device.

import type { Texture, WebGPURenderer } from "three/webgpu";

export type Resource = GPUTextureView | GPUSampler | Storage;
type Pipeline = { pipeline: GPUComputePipeline; bindings: number[] };
type Pipelines = Map<string, Pipeline>;

/** All that is used of three.js's internals. */
type Backend = {
  device: GPUDevice;
  get(texture: Texture): { texture: GPUTexture };
};

/** Each dispatch's uniforms take this many bytes of a page. */
const UNIFORM_BYTES = 256;
const PAGE_BYTES = 256 * UNIFORM_BYTES;

/** Compiling takes a while, so it is done once for each device. */
const compiled = new WeakMap<GPUDevice, Promise<Pipelines>>();

export class Gpu {
  readonly device: GPUDevice;
  readonly #backend: Backend;
  readonly #pipelines: Pipelines;
  readonly #page: GPUBuffer;
  readonly #uniforms = new Uint8Array(PAGE_BYTES);
  readonly #views = new WeakMap<GPUTexture, GPUTextureView>();
  readonly #groups = new Map<string, { entries: { resource: object }[]; group: GPUBindGroup }>();
  /** Some lists change places from frame to frame. */
  #odd = false;
  #used = 0;
  #encoder?: GPUCommandEncoder;
  #pass?: GPUComputePassEncoder;

  /** Compiles the shaders, for a renderer that has started on WebGPU. They are large, so they are fetched only now. */
  static async open(renderer: WebGPURenderer): Promise<Gpu> {
    const backend = renderer.backend as unknown as Backend;
    const { device } = backend;
    const compileAll = async () => {
      const { passes } = await import("../generated/passes.js");
      const all = Object.entries(passes).map(async ([name, { code, bindings }]) => {
        const compute = { module: device.createShaderModule({ code }) };
        const pipeline = await device.createComputePipelineAsync({ layout: "auto", compute });
        return [name, { pipeline, bindings }] as const;
      });
      return new Map(await Promise.all(all));
    };
    const pipelines = compiled.get(device) ?? compileAll();
    compiled.set(device, pipelines);
    pipelines.catch(() => compiled.delete(device));
    return new Gpu(backend, await pipelines);
  }

  private constructor(backend: Backend, pipelines: Pipelines) {
    this.#pipelines = pipelines;
    this.#backend = backend;
    this.device = backend.device;
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    this.#page = this.device.createBuffer({ size: PAGE_BYTES, usage });
  }

  has(shader: string): boolean {
    return this.#pipelines.has(shader);
  }

  /** Of a texture that three.js has drawn into. */
  texture(texture: Texture): GPUTexture {
    return this.#backend.get(texture).texture;
  }

  view(texture: GPUTexture): GPUTextureView {
    const aspect = texture.format.startsWith("depth") ? "depth-only" : "all";
    if (!this.#views.has(texture)) this.#views.set(texture, texture.createView({ aspect, mipLevelCount: 1 }));
    return this.#views.get(texture) as GPUTextureView;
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
    shader: string,
    uniforms: ArrayBuffer | number[] | undefined,
    resources: Record<number, Resource>,
    [x, y]: number[],
  ): void {
    if (this.#used === PAGE_BYTES) this.submit();
    const { pipeline, bindings } = this.#pipelines.get(shader) as Pipeline;
    const entries = bindings.map((binding) => {
      const resource = binding === 0 && uniforms ? this.#page : resources[binding];
      return { binding, resource: resource instanceof Storage ? resource.buffer : resource };
    });
    // Frames repeat, so a bind group is made again only when one of its resources is.
    const [key, offset] = [`${shader} ${this.#used} ${this.#odd}`, this.#used];
    let known = this.#groups.get(key);
    if (!known?.entries.every(({ resource }, nth) => resource === entries[nth].resource)) {
      const bound = entries.map(({ binding, resource }) =>
        resource === this.#page
          ? { binding, resource: { buffer: this.#page, offset, size: UNIFORM_BYTES } }
          : { binding, resource: resource instanceof GPUBuffer ? { buffer: resource } : resource },
      );
      const layout = pipeline.getBindGroupLayout(0);
      known = { entries, group: this.device.createBindGroup({ layout, entries: bound }) };
      this.#groups.set(key, known);
    }
    if (uniforms) {
      const bytes = Array.isArray(uniforms) ? new Float32Array(uniforms).buffer : uniforms;
      this.#uniforms.set(new Uint8Array(bytes), offset);
      this.#used += UNIFORM_BYTES;
    }
    this.#pass ??= this.encoder.beginComputePass({ label: "tensen" });
    this.#pass.setPipeline(pipeline);
    this.#pass.setBindGroup(0, known.group);
    this.#pass.dispatchWorkgroups(Math.ceil(x), Math.ceil(y));
  }

  /** Submits the rest of a frame. */
  endFrame(): void {
    this.submit();
    this.#odd = !this.#odd;
  }

  /** three.js submits as it draws, so this comes before it draws over anything that a dispatch reads. */
  submit(): void {
    if (!this.#encoder) return;
    this.device.queue.writeBuffer(this.#page, 0, this.#uniforms, 0, this.#used);
    this.device.queue.submit([this.encoder.finish()]);
    [this.#encoder, this.#used] = [undefined, 0];
  }

  dispose(): void {
    this.#page.destroy();
  }
}

/** A storage, uniform or vertex buffer that grows. What it held is then lost. */
export class Storage {
  readonly #device: GPUDevice;
  buffer: GPUBuffer;

  constructor({ device }: Gpu, size = 1024) {
    this.#device = device;
    this.buffer = this.#create(size);
  }

  #create(size: number): GPUBuffer {
    const { STORAGE, UNIFORM, VERTEX, COPY_SRC, COPY_DST } = GPUBufferUsage;
    const usage = STORAGE | UNIFORM | VERTEX | COPY_SRC | COPY_DST;
    return this.#device.createBuffer({ label: "tensen", size, usage });
  }

  reserve(bytes: number): void {
    if (bytes <= this.buffer.size) return;
    this.buffer.destroy();
    const ahead = Math.min(bytes * 1.5, this.#device.limits.maxStorageBufferBindingSize);
    this.buffer = this.#create(Math.floor(ahead / 4) * 4);
  }

  write(bytes: ArrayBuffer | Float32Array<ArrayBuffer>): void {
    this.reserve(bytes.byteLength);
    this.#device.queue.writeBuffer(this.buffer, 0, bytes);
  }

  dispose(): void {
    this.buffer.destroy();
  }
}
