// The child that draws a mesh's lines. It follows its parent by reading its properties, and so needs no updates.

import {
  type BufferGeometry,
  DoubleSide,
  InstancedMesh,
  type Material,
  Mesh,
  Object3D,
  SkinnedMesh,
  Vector4,
} from "three";
import type { Materials } from "../materials.js";
import type { Settled } from "../options.js";
import type { Baked } from "./bake.js";
import { type Pens, Uniforms } from "./uniforms.js";

const FOLLOWED = ["matrixWorld", "layers", "frustumCulled"];
const BOUNDS = ["boundingBox", "boundingSphere"];
const SKIN = ["skeleton", "bindMode", "bindMatrix", "bindMatrixInverse"];
const INSTANCES = ["instanceMatrix", "count"];

const viewport = new Vector4();

/** Makes a property computed. What a traversal of the model writes to it is dropped. */
function derive(object: object, name: string, get: () => unknown): void {
  Object.defineProperty(object, name, { get, set() {} });
}

export interface Owner {
  readonly pens: Pens;
  readonly materials: Materials;
  readonly options: Settled;
  readonly order: number;
  shows(source: Mesh): boolean;
}

export class LineMesh {
  readonly mesh: Mesh<BufferGeometry, Material>;
  readonly baked: Baked;
  readonly #owned: { dispose(): void }[];

  constructor(source: Mesh, baked: Baked, owner: Owner) {
    const { pens, materials, options } = owner;
    const uniforms = new Uniforms(source, baked, pens);
    const quads = baked.quads.get(source.geometry) as BufferGeometry;
    const isInstanced = (source as InstancedMesh).isInstancedMesh;
    const [geometry, material] = materials.lines(quads, uniforms, (source as InstancedMesh).instanceMatrix);
    const blending = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };
    Object.assign(material, blending, { name: "tensen lines", toneMapped: false, fog: true });

    let [mesh, followed]: [Mesh<BufferGeometry, Material>, string[]] = [new Mesh(geometry, material), []];
    if (baked.skinned) [mesh, followed] = [new SkinnedMesh(geometry, material), [...BOUNDS, ...SKIN]];
    if (isInstanced) [mesh, followed] = [new InstancedMesh(geometry, material, 0), [...BOUNDS, ...INSTANCES]];
    for (const name of [...FOLLOWED, ...followed]) derive(mesh, name, () => source[name as keyof Mesh]);
    derive(mesh, "visible", () => quads.attributes.position.count > 0 && owner.shows(source));
    derive(mesh, "renderOrder", () => source.renderOrder + owner.order);
    derive(mesh, "castShadow", () => false);
    Object.assign(mesh, {
      name: "tensen lines",
      isTensenLines: true,
      matrixAutoUpdate: false,
      matrixWorldAutoUpdate: false,
      computeBoundingBox: () => (source as SkinnedMesh).computeBoundingBox(),
      computeBoundingSphere: () => (source as SkinnedMesh).computeBoundingSphere(),
      raycast() {},
      // A copy of the model has no lines until it is given its own.
      clone: () => new Object3D(),
    });
    mesh.onBeforeRender = (renderer, _scene, camera) => {
      if ("isWebGLRenderer" in renderer === materials.areNodes) {
        throw new TypeError(
          'tensen: import addLines from "tensen-three/webgl" for WebGLRenderer, and from "tensen-three" for WebGPURenderer',
        );
      }
      // An eye of a headset has a viewport of its own.
      const own = camera.viewport ?? renderer.getRenderTarget()?.viewport;
      uniforms.update(camera, own?.w ?? renderer.getViewport(viewport).w * renderer.getPixelRatio(), options);
    };
    [this.mesh, this.baked] = [mesh, baked];
    this.#owned = geometry === quads ? [material, uniforms] : [material, uniforms, geometry];
    baked.hold();
    source.add(mesh);
  }

  dispose(): void {
    this.mesh.removeFromParent();
    for (const part of this.#owned) part.dispose();
    this.baked.release();
  }
}
