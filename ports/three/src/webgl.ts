// The entry for WebGLRenderer.

import type { Object3D, WebGLRenderer } from "three";
import type { Changes, Effect, LinesStyle, Options } from "./api.js";
import { TensenBase } from "./base.js";
import type { Drawer } from "./drawer.js";
import { addLinesWith } from "./lines/add.js";
import { PlainDrawer } from "./plain/drawer.js";
import { SHADER_MATERIALS } from "./shader-materials.js";

export * from "./api.js";

/** Gives an object and its children line art, or changes what they have. `WebGLRenderer` then draws it with them. */
export function addLines(
  object: Object3D,
  style: Changes<LinesStyle> = {},
  options: Options = {},
): Effect<LinesStyle> {
  return addLinesWith(SHADER_MATERIALS, object, style, options);
}

/** Draws a scene with an outline and a glitch fringe that need no compute. */
export class Tensen extends TensenBase<WebGLRenderer> {
  protected async open(): Promise<Drawer> {
    if (!(this.renderer && "isWebGLRenderer" in this.renderer))
      throw new TypeError(
        '"tensen-three/webgl" needs a WebGLRenderer; for WebGPURenderer, import from "tensen-three"',
      );
    return new PlainDrawer(this.renderer, SHADER_MATERIALS);
  }
}
