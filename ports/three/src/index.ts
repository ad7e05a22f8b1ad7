// The entry for WebGPURenderer.

import type { WebGLRenderer } from "three";
import {
  type NodeFrame,
  type Object3D,
  PassNode,
  type RenderTargetOptions,
  Vector2,
  type WebGPURenderer,
} from "three/webgpu";
import type { Changes, Effect, LinesStyle, Options } from "./api.js";
import { TensenBase } from "./base.js";
import { ComputeDrawer } from "./compute/drawer.js";
import { Gpu } from "./compute/gpu.js";
import type { Drawer } from "./drawer.js";
import { addLinesWith } from "./lines/add.js";
import { NODE_MATERIALS } from "./node-materials.js";
import { PlainDrawer } from "./plain/drawer.js";
import { SHADER_MATERIALS } from "./shader-materials.js";

export * from "./api.js";

/** Gives an object and its children line art, or changes what they have. `WebGPURenderer` then draws it with them. */
export function addLines(
  object: Object3D,
  style: Changes<LinesStyle> = {},
  options: Options = {},
): Effect<LinesStyle> {
  return addLinesWith(NODE_MATERIALS, object, style, options);
}

/** Draws a scene with tensen's traced outline and glitch fringe on the objects that are given them. */
export class Tensen extends TensenBase<WebGPURenderer | WebGLRenderer> {
  protected async open(): Promise<Drawer> {
    if (this.renderer && "isWebGLRenderer" in this.renderer)
      return new PlainDrawer(this.renderer, SHADER_MATERIALS);
    const renderer = this.renderer as WebGPURenderer;
    if (!renderer?.isWebGPURenderer) throw new TypeError("tensen needs a WebGPURenderer or a WebGLRenderer");
    await renderer.init();
    if ("isWebGPUBackend" in renderer.backend) return new ComputeDrawer(renderer, await Gpu.open(renderer));
    return new PlainDrawer(renderer, NODE_MATERIALS);
  }

  /**
   * In place of `pass(scene, camera, options)`. Its output has the effects, and its depth and its other targets are
   * the scene's own. It calls `init`, and has the scene alone until that is done.
   */
  pass(options?: RenderTargetOptions): PassNode {
    const node = new PassNode(PassNode.COLOR, this.scene, this.camera, options);
    const drawScene = node.updateBefore.bind(node);
    void this.init();
    node.updateBefore = (frame: NodeFrame) => {
      const { scene, camera, drawer } = this;
      Object.assign(node, { scene, camera });
      const size = this.renderer.getDrawingBufferSize(new Vector2());
      node.setSize(size.x, size.y);
      if (!drawer || node.renderTarget.width * node.renderTarget.height === 0) return drawScene(frame);
      const { mask } = camera.layers;
      try {
        camera.layers.mask = node.getLayers()?.mask ?? mask;
        drawer.draw(this.frame(this.options.clock()), node.renderTarget, () => drawScene(frame));
      } finally {
        camera.layers.mask = mask;
      }
    };
    return node;
  }
}
