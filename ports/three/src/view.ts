// One frame as the camera sees it, in pixels from the top left.

import {
  Box2,
  Box3,
  type Camera,
  Matrix3,
  Matrix4,
  type Mesh,
  Vector2,
  Vector3,
  Vector4,
} from "three/webgpu";
import { boxesOf } from "./bounds.js";
import type { Sighting } from "./plan/history.js";

/** Where some meshes are. */
export interface Extent {
  /** In pixels. It has no end if they reach behind the eye. */
  cover: Box2;
  /** In the camera's space. */
  box: Box3;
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
  extent(meshes: Iterable<Mesh>, margin: number): Extent | undefined {
    const [cover, all, viewFromBox] = [new Box2(), new Box3(), new Matrix4()];
    const [corner, clip, pixel] = [new Vector3(), new Vector4(), new Vector2()];
    let [before, behind] = [false, false];
    for (const mesh of meshes) {
      for (const [box, worldFromBox] of boxesOf(mesh)) {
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
          [before, behind] = [before || clip.w > 0, behind || clip.w <= 0];
        }
      }
    }
    if (behind) cover.expandByPoint(pixel.setScalar(-Infinity)).expandByPoint(pixel.setScalar(Infinity));
    const frame = new Box2(new Vector2(), this.size.clone()).expandByScalar(margin);
    return before && cover.intersectsBox(frame) ? { cover, box: all } : undefined;
  }

  /** For an object of this `radius`, whose `middle` is given in its own space. */
  sighting(worldFromModel: Matrix4, middle: Vector3, radius: number): Sighting {
    const viewFromModel = new Matrix4().multiplyMatrices(this.camera.matrixWorldInverse, worldFromModel);
    const { x, y, w } = new Vector4(...middle, 1)
      .applyMatrix4(viewFromModel)
      .applyMatrix4(this.#pixelFromView);
    const inFront = this.orthographic || w > radius / 100;
    return {
      viewFromModel: new Matrix3().setFromMatrix4(viewFromModel),
      middle: inFront ? { x: x / w, y: y / w, scale: this.focal / w } : undefined,
    };
  }

  /** The projection that fills a picture with these pixels of the frame. */
  cropped(left: number, top: number, width: number, height: number): Matrix4 {
    return new Matrix4()
      .makeScale(2 / width, -2 / height, 1)
      .setPosition(-1 - (2 * left) / width, 1 + (2 * top) / height, 0)
      .multiply(this.#pixelFromView);
  }
}
