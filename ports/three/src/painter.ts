// Has three.js draw a figure alone, in a plain material that is deformed and cut out as the meshes' own are.

import {
  type Camera,
  Color,
  DoubleSide,
  type Material,
  type Mesh,
  MeshBasicNodeMaterial,
  type MRTNode,
  NoBlending,
  type RenderTarget,
  Scene,
  type WebGPURenderer,
} from "three/webgpu";
import type { Figure } from "./figures.js";
import { Recent } from "./recent.js";

const SHAPING = ["positionNode", "maskNode", "displacementMap", "displacementScale", "displacementBias"];
const CUTTING = ["map", "alphaMap", "opacity", "vertexColors", "colorNode", "opacityNode", "alphaTestNode"];

/** Gives a stand-in what is particular to its use. */
export type Dress = (material: MeshBasicNodeMaterial, isShaped: boolean) => void;

/** A mesh's stand-ins. They are its own, since disposing of them is what makes three.js let go of it. */
class StandIns {
  readonly #all: { material: MeshBasicNodeMaterial; source: Material; key: unknown[] }[] = [];

  for(source: Material, index: number, dress: Dress): Material {
    const own = source as unknown as Record<string, unknown>;
    const cuts = source.alphaTest > 0 || Boolean(own.alphaTestNode);
    const names = [...SHAPING, ...(cuts ? [...CUTTING, "alphaTest"] : [])].filter(
      (name) => own[name] != null,
    );
    // Any other change of a node or a map needs another shader.
    const key = names.map((name) => (typeof own[name] === "number" ? name : own[name]));
    const known = this.#all[index];
    if (
      known?.source !== source ||
      known.key.length !== key.length ||
      key.some((it, n) => it !== known.key[n])
    ) {
      known?.material.dispose();
      const material = new MeshBasicNodeMaterial({ side: DoubleSide, blending: NoBlending, fog: false });
      material.lights = false;
      dress(material, Boolean(own.positionNode ?? own.displacementMap));
      this.#all[index] = { material, source, key };
    }
    return Object.assign(
      this.#all[index].material,
      Object.fromEntries(names.map((name) => [name, own[name]])),
    );
  }

  dispose(): void {
    for (const { material } of this.#all) material.dispose();
  }
}

export class Painter {
  readonly #renderer: WebGPURenderer;
  readonly #dress: Dress;
  readonly #outputs: MRTNode | null;
  readonly #standIns = new Recent<Mesh, StandIns>();
  readonly #scene = Object.assign(new Scene(), { name: "tensen", matrixWorldAutoUpdate: false });

  constructor(renderer: WebGPURenderer, dress: Dress, outputs: MRTNode | null = null) {
    [this.#renderer, this.#dress, this.#outputs] = [renderer, dress, outputs];
  }

  /** `clear` says what of the target is cleared first. */
  paint(
    { objects, meshes }: Figure<unknown>,
    camera: Camera,
    target: RenderTarget,
    clear: { color: boolean; depth: boolean },
  ): void {
    const renderer = this.#renderer;
    const { autoClear, autoClearColor, autoClearDepth, autoClearStencil, opaque } = renderer;
    const [color, alpha] = [renderer.getClearColor(new Color() as never), renderer.getClearAlpha()];
    const [previous, outputs, draw] = [
      renderer.getRenderTarget(),
      renderer.getMRT(),
      renderer.getRenderObjectFunction(),
    ];
    const own = Array.from(
      meshes,
      (mesh) => [mesh, { material: mesh.material, frustumCulled: mesh.frustumCulled }] as const,
    );
    try {
      for (const mesh of meshes) {
        const standIns = this.#standIns.get(mesh, () => new StandIns());
        const all = [mesh.material].flat().map((source, index) => standIns.for(source, index, this.#dress));
        Object.assign(mesh, { material: Array.isArray(mesh.material) ? all : all[0], frustumCulled: false });
      }
      // They are only borrowed, and keep their parents.
      this.#scene.children = objects;
      const clears = {
        autoClear: true,
        autoClearColor: clear.color,
        autoClearDepth: clear.depth,
        autoClearStencil: false,
      };
      Object.assign(renderer, clears, { opaque: true });
      renderer.setClearColor(0, 0);
      renderer.setRenderTarget(target);
      renderer.setMRT(this.#outputs);
      renderer.setRenderObjectFunction((object, ...rest) => {
        if (meshes.has(object as Mesh)) renderer.renderObject(object, ...rest);
      });
      renderer.render(this.#scene, camera);
    } finally {
      this.#scene.children = [];
      for (const [mesh, before] of own) Object.assign(mesh, before);
      Object.assign(renderer, { autoClear, autoClearColor, autoClearDepth, autoClearStencil, opaque });
      renderer.setClearColor(color, alpha);
      renderer.setRenderTarget(previous);
      renderer.setMRT(outputs);
      renderer.setRenderObjectFunction(draw);
    }
  }

  endFrame(): void {
    this.#standIns.endFrame();
  }

  dispose(): void {
    this.#standIns.dispose();
  }
}
