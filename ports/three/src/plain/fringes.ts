// Glitch fringes with no compute: a mask for each style, and a quad in the scene that reads it.

import {
  Color,
  CustomBlending,
  DoubleSide,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  type Object3D,
  PlaneGeometry,
  type Scene,
  type Vector2,
  Vector4,
  WebGLRenderTarget,
  ZeroFactor,
} from "three";
import type { Frame } from "../drawer.js";
import { type Figure, figuresOf, isSurface } from "../figures.js";
import { fringeKey, fringeOf } from "../fringe.js";
import type { GlitchStyle } from "../generated/parameters.js";
import type { Materials } from "../materials.js";
import { Recent } from "../recent.js";
import { isSeeThrough, StandIn } from "../stand-in.js";
import { View } from "../view.js";
import type { AnyRenderer } from "./renderer.js";

/** A mask is its alpha, which a cut-out's map cannot tint. An opaque material writes 1 there, and this 0. */
const ERASE = { blending: CustomBlending, blendSrc: ZeroFactor, blendDst: ZeroFactor } as const;
const ROLES = {
  cover: ERASE,
  seen: {},
  whole: { depthTest: false, depthWrite: false },
  depth: { colorWrite: false },
  eraseSeen: { ...ERASE, transparent: true },
} satisfies Record<string, MeshBasicMaterialParameters>;
type Role = keyof typeof ROLES;

class Fringe {
  readonly mask = new WebGLRenderTarget(1, 1, { samples: 4 });
  readonly style = new Matrix4();
  readonly area = new Vector4();
  readonly quad: Mesh<PlaneGeometry, Material>;

  constructor(materials: Materials) {
    const uniforms = {
      mask: { value: this.mask.texture },
      style: { value: this.style },
      area: { value: this.area },
    };
    const over = {
      transparent: true,
      depthTest: false,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    };
    const material = Object.assign(materials.fringe(uniforms), over, { fog: false, toneMapped: false });
    this.quad = Object.assign(new Mesh(new PlaneGeometry(), material), {
      frustumCulled: false,
      matrixWorldAutoUpdate: false,
    });
    this.quad.layers.enableAll();
  }

  dispose(): void {
    for (const part of [this.mask, this.quad.geometry, this.quad.material]) part.dispose();
  }
}

export class Fringes {
  readonly #renderer: AnyRenderer;
  readonly #materials: Materials;
  readonly #fringes = new Recent<number, Fringe>();
  readonly #standIns = new Recent<string, StandIn>();

  constructor(renderer: AnyRenderer, materials: Materials) {
    [this.#renderer, this.#materials] = [renderer, materials];
  }

  /** Draws the masks, and returns the quads. */
  prepare(frame: Frame, size: Vector2): Mesh[] {
    const [{ scene, camera }, quads] = [frame, [] as Mesh[]];
    for (const figure of figuresOf(scene, camera, frame.glitched, fringeKey).values()) {
      if (scene.matrixWorldAutoUpdate) scene.updateMatrixWorld();
      if (camera.matrixWorldAutoUpdate && !camera.parent) camera.updateMatrixWorld();
      const view = new View(camera, size, size.y / frame.options.referenceHeight, frame.seconds);
      const found = fringeOf(view, figure, "alpha");
      if (!found) continue;
      const { mask, style, area, quad } = this.#fringes.get(quads.length, () => new Fringe(this.#materials));
      mask.setSize(size.x, size.y);
      this.#paint(frame, figure, mask);
      style.fromArray(found.style);
      const [low, high] = [found.area.min, found.area.max].map((it) => it.divide(size).multiplyScalar(2));
      area.set(low.x - 1, 1 - low.y, high.x - 1, 1 - high.y);
      // Among all that is transparent it is sorted as if it were just behind its figure, and so comes before the marks.
      quad.matrixWorld.makeTranslation(0, 0, found.far).premultiply(camera.matrixWorld);
      quads.push(quad);
    }
    for (const cache of [this.#fringes, this.#standIns]) cache.endFrame();
    return quads;
  }

  #paint(frame: Frame, { style, meshes }: Figure<GlitchStyle>, mask: WebGLRenderTarget): void {
    const renderer = this.#renderer;
    const [color, alpha] = [renderer.getClearColor(new Color() as never), renderer.getClearAlpha()];
    const [previous, outputs, { autoClear }] = [renderer.getRenderTarget(), renderer.getMRT?.(), renderer];
    const [scene, { autoUpdate }] = [frame.scene as Scene, renderer.shadowMap];
    const { background, backgroundNode } = scene;
    try {
      Object.assign(scene, { background: null, backgroundNode: null });
      renderer.autoClear = renderer.shadowMap.autoUpdate = false;
      renderer.setMRT?.(null as never);
      renderer.setRenderTarget(mask as never);
      renderer.setClearColor(0, 0);
      renderer.clear();
      if (style.xray) this.#render(frame, (mesh) => (meshes.has(mesh) ? "whole" : undefined));
      const [own, other] = style.xray ? (["eraseSeen", "depth"] as const) : (["seen", "cover"] as const);
      if (style.xray !== true) this.#render(frame, (mesh) => (meshes.has(mesh) ? own : other));
    } finally {
      Object.assign(scene, { background, backgroundNode });
      [renderer.autoClear, renderer.shadowMap.autoUpdate] = [autoClear, autoUpdate];
      renderer.setClearColor(color, alpha);
      renderer.setRenderTarget(previous as never);
      renderer.setMRT?.(outputs as never);
    }
  }

  /** Draws the scene with each mesh in the stand-in of its role, and nothing else. */
  #render({ scene, camera }: Frame, roleOf: (mesh: Mesh) => Role | undefined): void {
    const own = new Map<Object3D, Material | Material[]>();
    try {
      scene.traverseVisible((object) => {
        const mesh = object as Mesh;
        if (!mesh.material) return;
        const role = isSurface(object) ? roleOf(object) : undefined;
        own.set(mesh, mesh.material);
        const standIn = (source: Material) => this.#standIn(source, role);
        mesh.material = Array.isArray(mesh.material) ? mesh.material.map(standIn) : standIn(mesh.material);
      });
      this.#renderer.render(scene, camera);
    } finally {
      for (const [mesh, material] of own) Object.assign(mesh, { material });
    }
  }

  #standIn(source: Material, role?: Role): Material {
    const isOther = role === "cover" || role === "depth";
    if (!role || (isOther && (!source.visible || !source.depthWrite || isSeeThrough(source)))) return NOTHING;
    const side = isOther ? source.side : DoubleSide;
    const make = () => new MeshBasicMaterial({ ...ROLES[role], side, fog: false, forceSinglePass: true });
    return this.#standIns.get(role + source.uuid, () => new StandIn()).for(source, make);
  }

  dispose(): void {
    for (const cache of [this.#fringes, this.#standIns]) cache.dispose();
  }
}

const NOTHING = /* @__PURE__ */ new MeshBasicMaterial({ visible: false });
