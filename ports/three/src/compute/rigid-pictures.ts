// Draws rigid figures with WebGPU's own calls, which take a small part of the time that a draw of three.js's does.

import { type BufferGeometry, Matrix4, type Mesh, Vector3 } from "three";
import { versionOf } from "../geometry.js";
import { Recent } from "../recent.js";
import type { View } from "../view.js";
import { Atlas, type Slot } from "./atlas.js";
import { type Gpu, Storage } from "./gpu.js";
import { describe, type Pictures, PLACE, VALUE } from "./picture.js";

/** An instance has two matrices, and what `describe` writes. */
const VECTORS = 11;
const FLOATS = VECTORS * 4;

const CODE = `${PLACE}${VALUE}
struct Varyings {
  @builtin(position) texel: vec4f,
  @location(0) now: vec4f,
  @location(1) was: vec4f,
  @location(2) @interpolate(flat, either) slot: vec4f,
  @location(3) @interpolate(flat, either) scales: vec4f,
}
@vertex fn vertex(${Array.from({ length: VECTORS + 1 }, (_, nth) => `@location(${nth}) a${nth}: vec4f`)}) -> Varyings {
  let now = mat4x4(a1, a2, a3, a4) * a0;
  return Varyings(tensen_place(now, a9), now, mat4x4(a5, a6, a7, a8) * a0, a10, a11);
}
@fragment fn fragment(it: Varyings) -> @location(0) vec4f {
  return tensen_value(it.texel.xy, it.now, it.was, it.slot, it.scales);
}`;

const [point, now, was] = [new Vector3(), new Matrix4(), new Matrix4()];

/** A geometry's positions and triangles on the device. */
class Triangles {
  version = -1;
  buffers: GPUBuffer[] = [];

  update(device: GPUDevice, geometry: BufferGeometry): this {
    const version = versionOf(geometry);
    if (version === this.version) return this;
    const { attributes, index } = geometry;
    const positions = new Float32Array(attributes.position.count * 3);
    for (let vertex = 0; vertex < attributes.position.count; vertex++)
      point.fromBufferAttribute(attributes.position, vertex).toArray(positions, vertex * 3);
    const usage = GPUBufferUsage.VERTEX | GPUBufferUsage.INDEX | GPUBufferUsage.COPY_DST;
    this.dispose();
    this.version = version;
    this.buffers = (index ? [positions, new Uint32Array(index.array)] : [positions]).map((array) => {
      const buffer = device.createBuffer({ label: "tensen", size: array.byteLength, usage });
      device.queue.writeBuffer(buffer, 0, array);
      return buffer;
    });
    return this;
  }

  dispose(): void {
    for (const buffer of this.buffers) buffer.destroy();
  }
}

export class RigidPictures implements Pictures {
  readonly atlas: Atlas;
  readonly #gpu: Gpu;
  readonly #pipeline: GPURenderPipeline;
  readonly #isReversed: boolean;
  readonly #instances: Storage;
  #floats = new Float32Array();
  readonly #triangles = new Recent<BufferGeometry, Triangles>();
  readonly #targets = new Recent<string, { textures: GPUTexture[]; dispose(): void }>();

  constructor(gpu: Gpu, isReversed: boolean) {
    [this.#gpu, this.#isReversed] = [gpu, isReversed];
    [this.atlas, this.#instances] = [new Atlas(gpu.device), new Storage(gpu)];
    const module = gpu.device.createShaderModule({ code: CODE });
    const attributes = Array.from({ length: VECTORS }, (_, nth) => ({
      shaderLocation: nth + 1,
      offset: nth * 16,
      format: "float32x4" as const,
    }));
    const buffers: GPUVertexBufferLayout[] = [
      { arrayStride: 12, attributes: [{ shaderLocation: 0, offset: 0, format: "float32x3" }] },
      { arrayStride: FLOATS * 4, stepMode: "instance", attributes },
    ];
    this.#pipeline = gpu.device.createRenderPipeline({
      layout: "auto",
      vertex: { module, buffers },
      fragment: { module, targets: [{ format: "rgba16float" }] },
      depthStencil: {
        format: "depth32float",
        depthWriteEnabled: true,
        depthCompare: isReversed ? "greater" : "less",
      },
      multisample: { count: this.atlas.samples },
    });
  }

  prepare(view: View, pages: Slot[][]): (page: number) => GPUTexture {
    const count = pages.flat().reduce((sum, slot) => sum + slot.subject.figure.meshes.size, 0);
    if (this.#floats.length < count * FLOATS) this.#floats = new Float32Array(count * FLOATS * 2);
    const [floats, lens, viewFromWorld] = [
      this.#floats,
      view.camera.projectionMatrix,
      view.camera.matrixWorldInverse,
    ];
    const clipFromWorld = lens.clone().multiply(viewFromWorld);
    const [meshes, firsts] = [[] as Mesh[], [0]];
    for (const slots of pages) {
      for (const slot of slots) {
        for (const mesh of slot.subject.figure.meshes) {
          const [at, before] = [meshes.length * FLOATS, slot.subject.before.get(mesh)];
          now.multiplyMatrices(clipFromWorld, mesh.matrixWorld).toArray(floats, at);
          (before ? was.multiplyMatrices(clipFromWorld, before) : now).toArray(floats, at + 16);
          const { elements } = now.multiplyMatrices(viewFromWorld, mesh.matrixWorld);
          for (let z = 2; z < 16; z += 4) floats[at + 16 + z] = -elements[z];
          describe(view, this.atlas, slot, floats, at + 32);
          meshes.push(mesh);
        }
      }
      firsts.push(meshes.length);
    }
    this.#instances.write(floats.subarray(0, count * FLOATS));
    return (page) => this.#draw(meshes, firsts[page], firsts[page + 1]);
  }

  #draw(meshes: Mesh[], first: number, end: number): GPUTexture {
    const gpu = this.#gpu;
    const [depth, picture, samples] = this.#textures();
    const colors = samples
      ? { view: gpu.view(samples), resolveTarget: gpu.view(picture), storeOp: "discard" as const }
      : { view: gpu.view(picture), storeOp: "store" as const };
    const pass = gpu.encoder.beginRenderPass({
      label: "tensen",
      colorAttachments: [{ ...colors, loadOp: "clear" }],
      depthStencilAttachment: {
        view: gpu.view(depth),
        depthClearValue: this.#isReversed ? 0 : 1,
        depthLoadOp: "clear",
        depthStoreOp: "discard",
      },
    });
    pass.setPipeline(this.#pipeline);
    pass.setVertexBuffer(1, this.#instances.buffer);
    for (let instance = first; instance < end; instance++) {
      const { geometry } = meshes[instance];
      const { index, attributes, drawRange } = geometry;
      const count = Math.min((index ?? attributes.position).count - drawRange.start, drawRange.count);
      if (count <= 0) continue;
      const { buffers } = this.#triangles.get(geometry, () => new Triangles()).update(gpu.device, geometry);
      pass.setVertexBuffer(0, buffers[0]);
      if (index) {
        pass.setIndexBuffer(buffers[1], "uint32");
        pass.drawIndexed(count, 1, drawRange.start, 0, instance);
      } else pass.draw(count, 1, drawRange.start, instance);
    }
    pass.end();
    return picture;
  }

  /** Depth, the picture, and its samples if it has several. */
  #textures(): GPUTexture[] {
    const { width, height, samples } = this.atlas;
    return this.#targets.get(`${width} ${height}`, () => {
      const { RENDER_ATTACHMENT, TEXTURE_BINDING } = GPUTextureUsage;
      const make = (format: GPUTextureFormat, sampleCount: number, usage: number = RENDER_ATTACHMENT) =>
        this.#gpu.device.createTexture({
          label: "tensen",
          size: [width, height],
          format,
          sampleCount,
          usage,
        });
      const textures = [
        make("depth32float", samples),
        make("rgba16float", 1, RENDER_ATTACHMENT | TEXTURE_BINDING),
      ];
      if (samples > 1) textures.push(make("rgba16float", samples));
      const dispose = () => {
        for (const texture of textures) texture.destroy();
      };
      return { textures, dispose };
    }).textures;
  }

  endFrame(): void {
    this.#triangles.endFrame();
    this.#targets.endFrame(4);
  }

  dispose(): void {
    for (const part of [this.#triangles, this.#targets, this.#instances]) part.dispose();
  }
}
