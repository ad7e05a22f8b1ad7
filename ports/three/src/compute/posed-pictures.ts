// Has three.js draw the figures that it deforms or cuts out, all in one pass.

import {
  cameraProjectionMatrix,
  modelViewMatrix,
  mrt,
  output,
  positionLocal,
  positionPrevious,
  screenCoordinate,
  uniform,
  vec4,
  wgslFn,
} from "three/tsl";
import { HalfFloatType, Matrix4, type Node, RenderTarget, Vector4, type WebGPURenderer } from "three/webgpu";
import { Recent } from "../recent.js";
import type { View } from "../view.js";
import { Atlas, type Slot } from "./atlas.js";
import type { Gpu } from "./gpu.js";
import { Painter } from "./painter.js";
import { describe, type Pictures, PLACE, VALUE } from "./picture.js";

export class PosedPictures implements Pictures {
  readonly atlas: Atlas;
  readonly #gpu: Gpu;
  readonly #painter: Painter;
  readonly #targets = new Recent<string, RenderTarget>();
  /** Of the mesh that is being drawn. */
  readonly #viewFromBefore = new Matrix4();
  readonly #slot = [new Vector4(), new Vector4(), new Vector4()];

  constructor(renderer: WebGPURenderer, gpu: Gpu) {
    [this.#gpu, this.atlas] = [gpu, new Atlas(gpu.device)];
    const [place, slot, scales] = this.#slot.map((vector) => uniform(vector));
    const [viewFromBefore, value] = [uniform(this.#viewFromBefore), wgslFn(VALUE)];
    const seen = modelViewMatrix.mul(vec4(positionLocal, 1));
    const clip = cameraProjectionMatrix.mul(seen);
    const vertexNode = wgslFn(PLACE)({ clip, place });
    const [posed, shaped] = [positionPrevious, positionLocal].map((previous: Node<"vec3">) => {
      const before = cameraProjectionMatrix.mul(viewFromBefore.mul(vec4(previous, 1)));
      const was = vec4(before.xy, seen.z.negate(), before.w).toVarying();
      return value({ texel: screenCoordinate, now: clip.toVarying(), was, slot, scales });
    });
    this.#painter = new Painter(
      renderer,
      (it, isShaped) => Object.assign(it, { vertexNode, outputNode: isShaped ? shaped : posed }),
      // An output of this name is what makes three.js pose the last frame's vertices too.
      mrt({ velocity: output }),
    );
  }

  prepare(view: View, pages: Slot[][]): (page: number) => GPUTexture {
    const { width, height, samples } = this.atlas;
    const target = this.#targets.get(`${width} ${height}`, () => {
      const made = new RenderTarget(width, height, {
        type: HalfFloatType,
        samples: samples > 1 ? samples : 0,
      });
      made.texture.name = "velocity";
      return made;
    });
    const numbers: number[] = [];
    return (page) => {
      // three.js submits as it draws, and the last page has to be packed before that.
      if (page > 0) this.#gpu.submit();
      this.#painter.paint(view.camera, target, { color: true, depth: true }, (draw) => {
        for (const slot of pages[page]) {
          describe(view, this.atlas, slot, numbers, 0);
          for (const [nth, vector] of this.#slot.entries()) vector.fromArray(numbers, nth * 4);
          for (const mesh of slot.subject.figure.meshes) {
            const before = slot.subject.before.get(mesh) ?? mesh.matrixWorld;
            this.#viewFromBefore.multiplyMatrices(view.camera.matrixWorldInverse, before);
            draw(mesh, slot.subject.figure.anchor);
          }
        }
      });
      return this.#gpu.texture(target.texture);
    };
  }

  endFrame(): void {
    this.#painter.endFrame();
    this.#targets.endFrame(4);
  }

  dispose(): void {
    for (const part of [this.#painter, this.#targets]) part.dispose();
  }
}
