// Finds the edges that can be lines, each with its two faces.

import { type BufferGeometry, MathUtils, Vector3 } from "three";
import { hash, tableFor, type Welded } from "./weld.js";

/** An edge of a rigid mesh that turns by fewer degrees is flat. */
const FLAT = 0.01;
/** The share of its angle that counts where a figure's own normals are smooth, so that a limb has no wires. */
const SMOOTH_SHARE = 0.45;
/** A rigid mesh of up to so many faces is such a figure too. */
const MOST_FIGURE_FACES = 5000;

/** A triangle's sides are numbered three times its own number, plus the corner at which they start. */
interface Faces {
  /** By side: the welded vertex at which it starts, and the geometry's own. */
  welded: Int32Array;
  own: Uint32Array;
  /** By triangle. */
  owner: Uint32Array;
  normals: Float32Array;
  count: number;
  /** Whether any is there a second time, reversed. */
  doubled: boolean;
}

export interface Edges {
  /** By geometry, five numbers an edge: its ends, the far corners of its faces, and its crease in degrees. */
  lists: number[][];
  twoSided: boolean;
}

const after = (side: number) => (side % 3 === 2 ? side - 2 : side + 1);

/** The triangles that have an area, each once. */
function facesOf(geometries: BufferGeometry[], { ids, records, stride }: Welded): Faces {
  const sidesOf = ({ index, attributes }: BufferGeometry) => (index ?? attributes.position).count;
  const most = geometries.reduce((sum, it) => sum + sidesOf(it), 0);
  const [welded, own, normals] = [new Int32Array(most), new Uint32Array(most), new Float32Array(most)];
  const faces = { welded, own, normals, owner: new Uint32Array(most / 3), count: 0, doubled: false };
  const [table, u, v, w] = [tableFor(most / 3), new Vector3(), new Vector3(), new Vector3()];
  for (const [owner, geometry] of geometries.entries()) {
    const { index, drawRange } = geometry;
    const end = Math.min(sidesOf(geometry), drawRange.start + drawRange.count);
    for (let first = drawRange.start; first + 3 <= end; first += 3) {
      const at = faces.count * 3;
      for (let corner = 0; corner < 3; corner++) {
        own[at + corner] = index ? index.getX(first + corner) : first + corner;
        welded[at + corner] = ids[owner][own[at + corner]] ?? -1;
      }
      const [a, b, c] = [welded[at], welded[at + 1], welded[at + 2]];
      const [least, greatest] = [Math.min(a, b, c), Math.max(a, b, c)];
      if (least < 0) continue;
      u.fromArray(records, a * stride);
      v.fromArray(records, b * stride).sub(u);
      if (v.cross(w.fromArray(records, c * stride).sub(u)).lengthSq() === 0) continue;

      let slot = hash(least, greatest, a + b + c) & (table.length - 1);
      for (; table[slot] >= 0; slot = (slot + 1) & (table.length - 1)) {
        const [d, e, f] = [welded[table[slot]], welded[table[slot] + 1], welded[table[slot] + 2]];
        if (Math.min(d, e, f) === least && Math.max(d, e, f) === greatest && d + e + f === a + b + c) break;
      }
      if (table[slot] >= 0) {
        faces.doubled ||= v.dot(u.fromArray(normals, table[slot])) < 0;
        continue;
      }
      table[slot] = at;
      v.normalize().toArray(normals, at);
      faces.owner[faces.count++] = owner;
    }
  }
  return faces;
}

const [BORDER, TAKEN] = [-1, -2];

/** By side: the other side of its edge, if it is the edge's first. `crowded` ones have over two faces. */
function pairsOf({ welded, count }: Faces): { partners: Int32Array; crowded: Uint8Array } {
  const [partners, crowded] = [new Int32Array(count * 3).fill(TAKEN), new Uint8Array(count * 3)];
  const table = tableFor(count * 3);
  for (let side = 0; side < count * 3; side++) {
    const [a, b] = [welded[side], welded[after(side)]];
    let slot = hash(Math.min(a, b), Math.max(a, b), 0) & (table.length - 1);
    for (; table[slot] >= 0; slot = (slot + 1) & (table.length - 1)) {
      const [c, d] = [welded[table[slot]], welded[after(table[slot])]];
      if ((c === b && d === a) || (c === a && d === b)) break;
    }
    const first = table[slot];
    if (first < 0) [table[slot], partners[side]] = [side, BORDER];
    else if (partners[first] === BORDER) partners[first] = side;
    else crowded[first] = 1;
  }
  return { partners, crowded };
}

export function edgesOf(geometries: BufferGeometry[], vertices: Welded): Edges {
  const faces = facesOf(geometries, vertices);
  const [{ welded, own, owner, normals }, { partners, crowded }] = [faces, pairsOf(faces)];
  const deforms = vertices.skinned || vertices.targets > 0;
  const [lists, u, v] = [geometries.map(() => [] as number[]), new Vector3(), new Vector3()];
  const normalAt = (side: number, normal: Vector3) => {
    const attribute = geometries[owner[Math.floor(side / 3)]].attributes.normal;
    return attribute ? normal.fromBufferAttribute(attribute, own[side]).normalize() : normal.setScalar(0);
  };
  const isSmooth = (side: number, other: number) => normalAt(side, u).dot(normalAt(other, v)) > 0.99;

  partners.forEach((other, side) => {
    if (other === TAKEN) return;
    let degrees = -1;
    if (other !== BORDER) {
      const isReversed = welded[other] === welded[side];
      u.fromArray(normals, side - (side % 3));
      v.fromArray(normals, other - (other % 3)).multiplyScalar(isReversed ? -1 : 1);
      // The chord between two normals keeps small angles, which their dot product loses.
      degrees = MathUtils.radToDeg(2 * Math.asin(Math.min(u.distanceTo(v) / 2, 1)));
      if (crowded[side]) degrees = 180;
      else if (degrees < FLAT && !deforms) return;
      else if (deforms || faces.count <= MOST_FIGURE_FACES) {
        const [from, to] = isReversed ? [other, after(other)] : [after(other), other];
        if (isSmooth(side, from) && isSmooth(after(side), to)) degrees *= SMOOTH_SHARE;
      }
    }
    const right = other === BORDER ? side : after(after(other));
    const list = lists[owner[Math.floor(side / 3)]];
    list.push(welded[side], welded[after(side)], welded[after(after(side))], welded[right], degrees);
  });
  return { lists, twoSided: faces.doubled };
}
