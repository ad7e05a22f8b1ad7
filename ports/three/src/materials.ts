import type { BufferGeometry, InstancedBufferAttribute, Material, Matrix4, Texture, Vector4 } from "three";
import type { Uniforms } from "./lines/uniforms.js";

/** What shaders/fringe.glsl reads, and the corners of its quad in clip space. */
export type FringeUniforms = {
  mask: { value: Texture };
  style: { value: Matrix4 };
  area: { value: Vector4 };
};

/** All that differs between `WebGLRenderer` and `WebGPURenderer` in what needs no compute. */
export interface Materials {
  readonly areNodes: boolean;
  /** The geometry may be another than `quads`, which is then the caller's to dispose of. */
  lines(
    quads: BufferGeometry,
    uniforms: Uniforms,
    instances?: InstancedBufferAttribute,
  ): [BufferGeometry, Material];
  /** Its colour is not premultiplied. */
  fringe(uniforms: FringeUniforms): Material;
}
