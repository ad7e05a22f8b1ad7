import type { BufferAttribute, BufferGeometry, InterleavedBufferAttribute } from "three";

const numbers = new WeakMap<object, number>();
let lastNumber = 0;

function stampOf(attribute: BufferAttribute | InterleavedBufferAttribute | null): number {
  if (!attribute) return 0;
  if (!numbers.has(attribute)) numbers.set(attribute, ++lastNumber);
  return (
    (numbers.get(attribute) as number) * 2 ** 24 + ("data" in attribute ? attribute.data : attribute).version
  );
}

/** It changes when the positions or the triangles are updated or replaced. */
export function versionOf({ attributes, index }: BufferGeometry): number {
  return stampOf(attributes.position) + stampOf(index);
}
