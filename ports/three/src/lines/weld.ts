// Joins the vertices that lie together and move together, across seams and across geometries.

import { Box3, type BufferGeometry, Vector3 } from "three";

/** Vertices join within this share of the diagonal of their box. */
const TOLERANCE = 1e-6;
/** Tolerances along a side of a cell of the spatial hash. */
const CELL = 16;

export interface Welded {
  /** By geometry and vertex: its record, or -1 if its position is no number. */
  ids: Int32Array[];
  /** Four floats each for the position, for joints and weights if skinned, and for each morph target's offset. */
  records: Float32Array;
  /** Floats in a record. */
  stride: number;
  skinned: boolean;
  targets: number;
}

export function hash(a: number, b: number, c: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
  return mixed ^ (mixed >>> 15);
}

/** An empty hash table with room for so many indices. Its length is a power of two. */
export function tableFor(count: number): Int32Array {
  return new Int32Array(2 ** Math.ceil(Math.log2(count * 2 + 2))).fill(-1);
}

/** The geometries all have a skin if `skinned`, and the same number of morph targets. */
export function weld(geometries: BufferGeometry[], skinned: boolean): Welded {
  const targets = geometries[0].morphAttributes.position?.length ?? 0;
  const firstTarget = skinned ? 12 : 4;
  const stride = firstTarget + targets * 4;
  const total = geometries.reduce((sum, it) => sum + it.attributes.position.count, 0);
  const [records, heads, next] = [new Float32Array(total * stride), tableFor(total), new Int32Array(total)];
  const [box, point, moved] = [new Box3(), new Vector3(), new Vector3()];
  for (const { position } of geometries.map((it) => it.attributes)) {
    for (let vertex = 0; vertex < position.count; vertex++)
      if (Number.isFinite(point.fromBufferAttribute(position, vertex).lengthSq())) box.expandByPoint(point);
  }
  const tolerance = box.getSize(point).length() * TOLERANCE || 1;
  const cellOf = (place: number, least: number) => Math.floor((place - least) / (tolerance * CELL) + 0.37);
  const bucketOf = (x: number, y: number, z: number) => hash(x, y, z) & (heads.length - 1);

  const areAlike = (a: number, b: number) => {
    for (let at = 0; at < 3; at++) if (Math.abs(records[a + at] - records[b + at]) > tolerance) return false;
    for (let at = firstTarget; at < stride; at++)
      if (Math.abs(records[a + at] - records[b + at]) > tolerance * 100) return false;
    if (!skinned) return true;
    let [shared, all] = [0, 0];
    for (let i = 4; i < 8; i++) {
      all += records[a + i + 4];
      for (let j = 4; j < 8; j++)
        if (records[a + i] === records[b + j]) shared += Math.min(records[a + i + 4], records[b + j + 4]);
    }
    return shared >= all * 0.9;
  };
  /** An earlier record like this one, whose position is `point`. */
  const twinOf = (own: number) => {
    const [{ x, y, z }, { min }] = [point, box];
    for (let i = cellOf(x - tolerance, min.x); i <= cellOf(x + tolerance, min.x); i++)
      for (let j = cellOf(y - tolerance, min.y); j <= cellOf(y + tolerance, min.y); j++)
        for (let k = cellOf(z - tolerance, min.z); k <= cellOf(z + tolerance, min.z); k++)
          for (let other = heads[bucketOf(i, j, k)]; other >= 0; other = next[other])
            if (areAlike(own * stride, other * stride)) return other;
    return -1;
  };

  let count = 0;
  const ids = geometries.map(({ attributes, morphAttributes, morphTargetsRelative }) => {
    const { position, skinIndex, skinWeight } = attributes;
    return new Int32Array(position.count).map((_, vertex) => {
      if (!Number.isFinite(point.fromBufferAttribute(position, vertex).lengthSq())) return -1;
      const at = count * stride;
      point.toArray(records, at);
      for (let nth = 0; skinned && nth < Math.min(skinIndex.itemSize, 4); nth++) {
        records[at + 4 + nth] = skinIndex.getComponent(vertex, nth);
        records[at + 8 + nth] = skinWeight.getComponent(vertex, nth);
      }
      morphAttributes.position?.forEach((target, nth) => {
        moved.fromBufferAttribute(target, vertex);
        (morphTargetsRelative ? moved : moved.sub(point)).toArray(records, at + firstTarget + nth * 4);
      });
      const twin = twinOf(count);
      if (twin >= 0) return twin;
      const { min } = box;
      const bucket = bucketOf(cellOf(point.x, min.x), cellOf(point.y, min.y), cellOf(point.z, min.z));
      next[count] = heads[bucket];
      heads[bucket] = count;
      return count++;
    });
  });
  return { ids, records: records.subarray(0, count * stride), stride, skinned, targets };
}
