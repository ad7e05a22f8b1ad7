// A plain material that is deformed and cut out as a mesh's own is.

import type { Material } from "three";

const SHAPING = ["positionNode", "maskNode", "displacementMap", "displacementScale", "displacementBias"];
const CUTTING = [
  ...SHAPING,
  "alphaTest",
  "alphaTestNode",
  "map",
  "alphaMap",
  "opacity",
  "vertexColors",
  "colorNode",
  "opacityNode",
];

type Any = Material & Record<string, unknown>;

function hasAlphaTest(material: Material): boolean {
  return material.alphaTest > 0 || Boolean((material as Any).alphaTestNode);
}

export function isCutOut(material: Material): boolean {
  return hasAlphaTest(material) || Boolean((material as Any).maskNode);
}

/** Whether marks show through it, though it may write depth. */
export function isSeeThrough(material: Material): boolean {
  const { transparent, opacity, map, alphaMap, opacityNode, transmission } = material as Any;
  const varies = Boolean(map ?? alphaMap ?? opacityNode) && !hasAlphaTest(material);
  return (transparent && (opacity < 0.85 || varies)) || (transmission as number) > 0;
}

export class StandIn {
  #material?: Material;
  #key: unknown[] = [];

  for(source: Material, make: (isShaped: boolean) => Material): Material {
    const own = source as Any;
    const names = (hasAlphaTest(source) ? CUTTING : SHAPING).filter((name) => own[name] != null);
    // Any other change of a node or a map needs another shader.
    const key = names.map((name) => (typeof own[name] === "number" ? name : own[name]));
    if (!this.#material || key.length !== this.#key.length || key.some((it, nth) => it !== this.#key[nth])) {
      this.dispose();
      [this.#material, this.#key] = [make(Boolean(own.positionNode ?? own.displacementMap)), key];
    }
    for (const name of names) (this.#material as Any)[name] = own[name];
    return this.#material;
  }

  dispose(): void {
    this.#material?.dispose();
  }
}
