// Which meshes share an effect.

import type { Camera, Mesh, Object3D } from "three/webgpu";

/** Meshes that are drawn into one mask, in the first object's style. */
export type Figure<Style> = { style: Style; objects: Object3D[]; meshes: Set<Mesh> };

/** The visible objects that have a style. Those with the same key make one figure. */
export function figuresOf<Style, Key>(
  scene: Object3D,
  camera: Camera,
  styleOf: (object: Object3D) => Style | undefined,
  keyOf: (style: Style) => Key,
): Map<Key, Figure<Style>> {
  const figures = new Map<Key, Figure<Style>>();
  scene.traverseVisible((object) => {
    const style = styleOf(object);
    if (!style) return;
    const key = keyOf(style);
    const figure = figures.get(key) ?? { style, objects: [], meshes: new Set() };
    figures.set(key, figure);
    figure.objects.push(object);
    object.traverseVisible((part) => {
      const mesh = part as Mesh;
      if (mesh.isMesh && mesh.geometry.attributes.position && mesh.layers.test(camera.layers))
        figure.meshes.add(mesh);
    });
  });
  return figures;
}
