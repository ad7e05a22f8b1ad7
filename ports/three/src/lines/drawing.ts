// The lines of a set of meshes, in one style.

import type { BatchedMesh, Mesh } from "three";
import { isSeen } from "../figures.js";
import type { Materials } from "../materials.js";
import type { Settled } from "../options.js";
import { bake } from "./bake.js";
import { LineMesh, type Owner } from "./line-mesh.js";
import { Pens } from "./uniforms.js";

export class Drawing implements Owner {
  readonly pens = new Pens();
  readonly lines = new Map<Mesh, LineMesh>();
  readonly options: Settled;
  readonly materials: Materials;
  isShown = true;
  /** What is added to each mesh's `renderOrder`. */
  order = 0;

  constructor(materials: Materials, options: Settled) {
    [this.materials, this.options] = [materials, { ...options }];
  }

  /** Gives just these meshes lines, and keeps those that are up to date. */
  cover(meshes: Mesh[]): void {
    const all = bake(meshes.filter((mesh) => !(mesh as BatchedMesh).isBatchedMesh));
    if (all.size < meshes.length)
      console.warn(
        "tensen: a BatchedMesh gets no lines, and without WebGPU no outline; an InstancedMesh does",
      );
    for (const [mesh, lines] of this.lines) {
      if (all.get(mesh) === lines.baked) continue;
      lines.dispose();
      this.lines.delete(mesh);
    }
    for (const [mesh, baked] of all) {
      if (this.lines.has(mesh)) continue;
      this.lines.set(mesh, new LineMesh(mesh, baked, this));
    }
  }

  shows(source: Mesh): boolean {
    if (!this.isShown || isSeen(source)) return this.isShown;
    for (const mesh of this.lines.keys()) if (isSeen(mesh)) return false;
    return true;
  }

  dispose(): void {
    this.cover([]);
  }
}
