// Lays the effects over one texture of a target, and leaves its other textures and its depth as they are.

import type { Gpu } from "./gpu.js";

const CODE = `
@group(0) @binding(0) var overlay: texture_2d<f32>;
@vertex fn vertex(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
  return vec4f(vec2f(vec2u(corner & 1, corner >> 1)) * 4 - 1, 0, 1);
}
@fragment fn fragment(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let color = textureLoad(overlay, vec2u(pixel.xy), 0);
  if (color.a == 0) { discard; }
  return color;
}`;

const OVER: GPUBlendComponent = { srcFactor: "one", dstFactor: "one-minus-src-alpha" };

export class Blend {
  readonly #gpu: Gpu;
  readonly #pipelines = new Map<GPUTextureFormat, GPURenderPipeline>();

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  draw(overlay: GPUTexture, onto: GPUTexture): void {
    const [gpu, { format }] = [this.#gpu, onto];
    let pipeline = this.#pipelines.get(format);
    if (!pipeline) {
      const module = gpu.device.createShaderModule({ code: CODE });
      const fragment = { module, targets: [{ format, blend: { color: OVER, alpha: OVER } }] };
      pipeline = gpu.device.createRenderPipeline({ layout: "auto", vertex: { module }, fragment });
      this.#pipelines.set(format, pipeline);
    }
    const entries = [{ binding: 0, resource: gpu.view(overlay) }];
    const pass = gpu.encoder.beginRenderPass({
      label: "tensen",
      colorAttachments: [{ view: gpu.view(onto), loadOp: "load", storeOp: "store" }],
    });
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, gpu.device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
    pass.draw(3);
    pass.end();
  }
}
