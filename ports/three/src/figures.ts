// Which meshes share an effect.

import type { Camera, Material, Mesh, Object3D } from "three";

/** Meshes that are drawn into one mask, in the first object's style. */
export type Figure<Style> = { style: Style; anchor: Object3D; meshes: Set<Mesh> };

/** Whether it is a mesh, and not the lines of one. */
export function isSurface(object: Object3D): object is Mesh {
  const mesh = object as Mesh & { isTensenLines?: true };
  return mesh.isMesh === true && !mesh.isTensenLines && mesh.geometry.attributes.position !== undefined;
}

/** A mesh that is not, among others that are, is a hit box or the like. It shapes no effect. */
export function isSeen({ material }: Mesh): boolean {
  return Array.isArray(material) ? material.some((it) => it.visible) : material.visible;
}

/** Visits each range of triangles that has a material of its own. */
export function forEachPart(
  { geometry, material }: Mesh,
  visit: (material: Material, group: Mesh["geometry"]["groups"][number] | null) => void,
): void {
  if (!Array.isArray(material)) visit(material, null);
  else
    for (const group of geometry.groups)
      if (material[group.materialIndex ?? 0]) visit(material[group.materialIndex ?? 0], group);
}

/** The visible objects that have a style. Those with the same key make one figure. */
export function figuresOf<Style, Key>(
  scene: Object3D,
  camera: Camera,
  effects: { on(object: Object3D): Style | undefined },
  keyOf: (style: Style) => Key,
): Map<Key, Figure<Style>> {
  const [figures, meshes] = [new Map<Key, Figure<Style>>(), [] as Mesh[]];
  const collect = (part: Object3D) => {
    if (isSurface(part) && part.layers.test(camera.layers)) meshes.push(part);
  };
  scene.traverseVisible((object) => {
    const style = effects.on(object);
    if (!style) return;
    const key = keyOf(style);
    const figure = figures.get(key) ?? { style, anchor: object, meshes: new Set() };
    figures.set(key, figure);
    meshes.length = 0;
    object.traverseVisible(collect);
    const isBare = !meshes.some(isSeen);
    for (const mesh of meshes) if (isBare || isSeen(mesh)) figure.meshes.add(mesh);
  });
  return figures;
}
