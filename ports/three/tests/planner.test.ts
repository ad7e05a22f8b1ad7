import { readFileSync } from "node:fs";
import { Matrix3 } from "three/webgpu";
import { expect, test } from "vitest";
import { LAYOUTS } from "../src/generated/blocks.js";
import { type Pen, pack } from "../src/plan/blocks.js";
import { Planner } from "../src/plan/planner.js";
import type { Shape } from "../src/plan/tiles.js";

interface Frame {
  size: number[];
  time: number;
  subjects: (Shape & { id: number; pen: Pen; view_from_model: number[]; middle: number[] | null })[];
  job: {
    figures: object[];
    tiles: object[];
    batches: { figures: number[]; dispatches: { shader: string; step: object; groups: number[] }[] }[];
    sizes: number[];
  };
  words: number[];
  fitted: boolean;
}

/** Compares what the shaders would read, word by word. */
function expectSame(name: keyof typeof LAYOUTS, ours: object[], theirs: object[], where: string): void {
  expect(ours.length, `${where}: ${name}s`).toBe(theirs.length);
  const [one, other] = [ours, theirs].map((structs) => new DataView(pack(name, structs)));
  for (let at = 0; at < one.byteLength; at += 4) {
    const [type, ...path] = LAYOUTS[name][(at / 4) % LAYOUTS[name].length];
    const label = `${where}: ${name}.${path.join(".")}`;
    if (type === "f32") expect(one.getFloat32(at, true), label).toBeCloseTo(other.getFloat32(at, true), 3);
    else expect(one.getUint32(at, true), label).toBe(other.getUint32(at, true));
  }
}

test("plans what tensen's own planner does", () => {
  const frames: Frame[] = JSON.parse(readFileSync(new URL("../../plans.json", import.meta.url), "utf8"));
  const planner = new Planner(128 << 20);
  expect(frames.some((frame) => frame.job.batches.length > 1) && frames.some((it) => !it.fitted)).toBe(true);
  for (const [index, { size, time, subjects, job: wanted, words, fitted }] of frames.entries()) {
    const given = subjects.map(({ id, pen, view_from_model, middle, ...shape }) => ({
      id,
      pen: { ...pen, style: pen.style ?? 0 },
      shape,
      sighting: {
        viewFromModel: new Matrix3().fromArray(view_from_model),
        middle: middle ? { x: middle[0], y: middle[1], scale: middle[2] } : undefined,
      },
    }));
    const [job, where] = [planner.plan({ x: size[0], y: size[1] }, time, given), `frame ${index}`];
    expectSame("Tile", job.tiles, wanted.tiles, where);
    expectSame("Figure", job.figures, wanted.figures, where);
    expect(job.sizes, where).toEqual(wanted.sizes);
    expect(job.batches.map(({ first, end }) => [first, end])).toEqual(wanted.batches.map((it) => it.figures));
    const ours = job.batches.flatMap((batch) => batch.dispatches);
    const theirs = wanted.batches.flatMap((batch) => batch.dispatches);
    const [calls, wantedCalls] = [ours, theirs].map((all) => all.map((it) => [it.shader, it.groups]));
    expect(calls, where).toEqual(wantedCalls);
    const [steps, wantedSteps] = [ours, theirs].map((all) => all.map((it) => it.step));
    expectSame("Step", steps, wantedSteps, where);
    expect(planner.needs.learn(job.receipt, words), where).toBe(fitted);
  }
});
