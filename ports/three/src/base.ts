// What `Tensen` is in both entries.

import { type Camera, type Object3D, type RenderTarget, Vector2 } from "three";
import type { Drawer, Frame } from "./drawer.js";
import { type Effect, Effects } from "./effect.js";
import { GLITCH, type GlitchStyle, OUTLINE, type OutlineStyle } from "./generated/parameters.js";
import { type Options, type Settled, settle } from "./options.js";
import type { AnyRenderer } from "./plain/renderer.js";

export abstract class TensenBase<Renderer> {
  scene: Object3D;
  camera: Camera;
  protected readonly renderer: Renderer;
  protected readonly options: Settled;
  protected drawer?: Drawer;
  readonly #outlined = new Effects<OutlineStyle>("outline", OUTLINE);
  readonly #glitched = new Effects<GlitchStyle>("glitch", GLITCH);
  #starting?: Promise<void>;
  #failure?: Error;
  #disposed = false;

  constructor(renderer: Renderer, scene: Object3D, camera: Camera, options: Options = {}) {
    [this.renderer, this.scene, this.camera, this.options] = [renderer, scene, camera, settle(options)];
  }

  protected abstract open(): Promise<Drawer>;

  /** After `init`: whether outlines are traced, which needs WebGPU. Otherwise they are lines as a mesh. */
  get isTraced(): boolean {
    return this.drawer?.isTraced ?? false;
  }

  /** Gives an object and its children one outline, or changes the one that it has. */
  outline(object: Object3D, style: Partial<OutlineStyle> = {}): Effect<OutlineStyle> {
    return this.#outlined.put(object, style);
  }

  /** Gives an object and its children the glitch fringe, or changes the one that it has. */
  glitch(object: Object3D, style: Partial<GlitchStyle> = {}): Effect<GlitchStyle> {
    return this.#glitched.put(object, style);
  }

  /** Takes both effects off an object. One that leaves the scene needs no such call. */
  remove(object: Object3D): void {
    this.#outlined.remove(object);
    this.#glitched.remove(object);
  }

  /** Starts the renderer and compiles the shaders. */
  init(): Promise<void> {
    this.#starting ??= this.open().then(
      (drawer) => {
        if (this.#disposed) drawer.dispose();
        else this.drawer = drawer;
      },
      (error) => {
        this.#failure = error;
        throw error;
      },
    );
    return this.#starting;
  }

  /** In place of `renderer.render(scene, camera)`. After a step back in time, or of over half a second, marks start afresh. */
  render(seconds: number = this.options.clock()): void {
    if (!this.drawer) {
      let when = this.#disposed ? "after dispose()" : 'before "await tensen.init()"';
      if (this.#failure) when = `after init() had failed: ${this.#failure.message}`;
      throw new Error(`tensen: render() came ${when}`, { cause: this.#failure });
    }
    const renderer = this.renderer as AnyRenderer;
    const target = renderer.getRenderTarget() as RenderTarget | null;
    const { width, height } = target ?? renderer.getDrawingBufferSize(new Vector2());
    const frame = this.frame(seconds);
    if (width * height > 0) this.drawer.draw(frame, target, () => renderer.render(this.scene, this.camera));
  }

  protected frame(seconds: number): Frame {
    if (!Number.isFinite(seconds)) throw new RangeError(`tensen: the time must be seconds, not ${seconds}`);
    const { scene, camera, options } = this;
    return { scene, camera, seconds, options, outlined: this.#outlined, glitched: this.#glitched };
  }

  /** Frees all that it holds on the GPU. The renderer and the scene stay as they are. */
  dispose(): void {
    this.drawer?.dispose();
    [this.drawer, this.#disposed] = [undefined, true];
  }
}
