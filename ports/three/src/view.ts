// One frame as the camera sees it, in pixels from the top left.

import {
  Box2,
  Box3,
  type Camera,
  Matrix4,
  type PerspectiveCamera,
  Vector2,
  Vector3,
  type Vector3Tuple,
  Vector4,
} from "three";
import type { Placed } from "./bounds.js";
import type { Fields } from "./compute/records.js";

/** Where some boxes are. */
export interface Extent {
  /** In pixels. It has no end if they reach behind the eye. */
  cover: Box2;
  /** In the camera's space. */
  box: Box3;
}

const [corner, pixel, clip, viewFromBox] = [new Vector3(), new Vector2(), new Vector4(), new Matrix4()];

/** A place as the sum of two floats, which keeps it exact far from the origin. */
export function split(place: Vector3): [coarse: Vector3Tuple, fine: number[]] {
  const coarse: Vector3Tuple = [Math.fround(place.x), Math.fround(place.y), Math.fround(place.z)];
  return [coarse, [place.x - coarse[0], place.y - coarse[1], place.z - coarse[2]]];
}

export class View {
  readonly camera: Camera;
  readonly size: Vector2;
  /** Pixels of this frame to one of a parameter. */
  readonly scale: number;
  readonly time: number;
  readonly orthographic: boolean;
  /** Pixels to a unit, one unit away. */
  readonly focal: number;
  readonly #pixelFromView: Matrix4;

  constructor(camera: Camera, size: Vector2, scale: number, time: number) {
    [this.camera, this.size, this.scale, this.time] = [camera, size, scale, time];
    this.orthographic = camera.projectionMatrix.elements[15] !== 0;
    this.focal = (Math.abs(camera.projectionMatrix.elements[5]) * size.y) / 2;
    this.#pixelFromView = new Matrix4()
      .makeScale(size.x / 2, -size.y / 2, 1)
      .setPosition(size.x / 2, size.y / 2, 0)
      .multiply(camera.projectionMatrix);
  }

  /** None if they are more than `margin` pixels out of sight. */
  extent(boxes: Placed[], margin: number): Extent | undefined {
    const [cover, all] = [new Box2(), new Box3()];
    let [before, behind] = [false, false];
    for (const [box, worldFromBox] of boxes) {
      if (box.isEmpty()) continue;
      const { min, max } = box;
      viewFromBox.multiplyMatrices(this.camera.matrixWorldInverse, worldFromBox);
      for (let n = 0; n < 8; n++) {
        corner
          .set(n & 1 ? max.x : min.x, n & 2 ? max.y : min.y, n & 4 ? max.z : min.z)
          .applyMatrix4(viewFromBox);
        if (!Number.isFinite(corner.lengthSq())) continue;
        all.expandByPoint(corner);
        clip.set(corner.x, corner.y, corner.z, 1).applyMatrix4(this.#pixelFromView);
        if (clip.w > 0) cover.expandByPoint(pixel.set(clip.x, clip.y).divideScalar(clip.w));
        before ||= clip.w > 0;
        behind ||= clip.w <= 0;
      }
    }
    if (behind) cover.expandByPoint(pixel.setScalar(-Infinity)).expandByPoint(pixel.setScalar(Infinity));
    const { min, max } = cover;
    const beyond = Math.max(-max.x, -max.y, min.x - this.size.x, min.y - this.size.y);
    return before && beyond <= margin ? { cover, box: all } : undefined;
  }

  /** What the stroke pipeline knows of it. */
  fields(): Fields<"StrokeView"> {
    const viewFromWorld = this.camera.matrixWorldInverse;
    const [eye, eye_fine] = split(new Vector3().setFromMatrixPosition(viewFromWorld.clone().invert()));
    return {
      ...{ eye, eye_fine, size: [...this.size], focal: this.focal, orthographic: this.orthographic },
      view_from_world: viewFromWorld.clone().setPosition(0, 0, 0).elements,
      pixel_from_view: this.#pixelFromView.elements,
      pixel_scale: this.scale,
    };
  }

  /** The `DepthBlock` of shaders/stroke/scene.glsl. */
  fromDepth(logarithmic: boolean): number[] {
    const { near, far, projectionMatrixInverse } = this.camera as PerspectiveCamera;
    const inverse = projectionMatrixInverse.elements;
    return logarithmic && !this.orthographic
      ? [near, Math.log2(far / near), 0, 1, 1]
      : [-inverse[10], -inverse[14], inverse[11], inverse[15], 0];
  }
}
