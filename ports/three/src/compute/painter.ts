// Has three.js draw any meshes in stand-ins for their materials, in one pass and without a scene.

import {
  BufferGeometry,
  type Camera,
  Color,
  DoubleSide,
  Mesh,
  MeshBasicNodeMaterial,
  type MRTNode,
  NoBlending,
  type Object3D,
  type RenderTarget,
  Scene,
  type WebGPURenderer,
} from "three/webgpu";
import { forEachPart } from "../figures.js";
import { Recent } from "../recent.js";
import { StandIn } from "../stand-in.js";

/** Gives a stand-in what is particular to its use. */
export type Dress = (material: MeshBasicNodeMaterial, isShaped: boolean) => void;

/** Draws a mesh of the figure that starts with `anchor`. */
type Draw = (mesh: Mesh, anchor: Object3D) => void;

export class Painter {
  readonly #renderer: WebGPURenderer;
  readonly #make: (isShaped: boolean) => MeshBasicNodeMaterial;
  readonly #outputs: MRTNode | null;
  /** One for each draw, since it holds that draw's uniforms, and disposing of it makes three.js let go of the mesh. */
  readonly #standIns = new Recent<string, StandIn>();
  /** Its one mesh is never drawn. Its turn is the moment for the real ones. */
  readonly #scene = new Scene().add(Object.assign(new Mesh(new BufferGeometry()), { frustumCulled: false }));

  constructor(renderer: WebGPURenderer, dress: Dress, outputs: MRTNode | null = null) {
    [this.#renderer, this.#outputs, this.#scene.name] = [renderer, outputs, "tensen"];
    this.#make = (isShaped) => {
      const material = new MeshBasicNodeMaterial({ side: DoubleSide, blending: NoBlending, fog: false });
      material.lights = false;
      dress(material, isShaped);
      return material;
    };
  }

  /** `clear` says what of the target is cleared first. */
  paint(
    camera: Camera,
    target: RenderTarget,
    clear: { color: boolean; depth: boolean },
    each: (draw: Draw) => void,
  ): void {
    const renderer = this.#renderer;
    const { autoClear, autoClearColor, autoClearDepth, autoClearStencil, opaque } = renderer;
    const [color, alpha] = [renderer.getClearColor(new Color() as never), renderer.getClearAlpha()];
    const [previous, outputs, draw] = [
      renderer.getRenderTarget(),
      renderer.getMRT(),
      renderer.getRenderObjectFunction(),
    ];
    try {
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
      this.#scene.children[0].layers.mask = camera.layers.mask;
      renderer.setRenderObjectFunction((_mesh, scene, _camera, _geometry, _material, _group, ...rest) =>
        each((mesh, anchor) =>
          forEachPart(mesh, (source, group) => {
            const standIn = this.#standIns.get(
              `${anchor.id} ${mesh.id} ${group?.materialIndex}`,
              () => new StandIn(),
            );
            renderer.renderObject(
              mesh,
              scene,
              camera,
              mesh.geometry,
              standIn.for(source, this.#make),
              group,
              ...rest,
            );
          }),
        ),
      );
      renderer.render(this.#scene, camera);
    } finally {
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
