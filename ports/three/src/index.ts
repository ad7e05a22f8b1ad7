import { type Camera, type Object3D, Vector2, type WebGPURenderer } from "three/webgpu";
import { Canvas } from "./canvas.js";
import { type Effect, Effects } from "./effect.js";
import { figuresOf } from "./figures.js";
import { GLITCH, type GlitchStyle, OUTLINE, type OutlineStyle } from "./generated/parameters.js";
import { Glitches } from "./glitches.js";
import { Gpu } from "./gpu.js";
import { Outlines } from "./outlines.js";
import { View } from "./view.js";

export type { Rule } from "./effect.js";
export type { Effect, GlitchStyle, OutlineStyle };

/** Each parameter's kind, default and range, to build controls from. */
export const PARAMETERS = { outline: OUTLINE, glitch: GLITCH };

export interface Options {
  /** The height of the frame at which a parameter's pixel is a real one. Default: 1080. */
  referenceHeight?: number;
}

/** Draws a scene with tensen's traced outline and glitch fringe on the objects that are given them. */
export class Tensen {
  scene: Object3D;
  camera: Camera;
  readonly #renderer: WebGPURenderer;
  readonly #referenceHeight: number;
  readonly #outlined = new Effects<OutlineStyle>("outline", OUTLINE);
  readonly #glitched = new Effects<GlitchStyle>("glitch", GLITCH);
  #starting?: Promise<void>;
  #parts?: { canvas: Canvas; outlines: Outlines; glitches: Glitches; gpu: Gpu };
  #disposed = false;

  constructor(
    renderer: WebGPURenderer,
    scene: Object3D,
    camera: Camera,
    { referenceHeight = 1080 }: Options = {},
  ) {
    if (!(Number.isFinite(referenceHeight) && referenceHeight > 0)) {
      throw new RangeError(`tensen: referenceHeight must be a number above 0, not ${referenceHeight}`);
    }
    this.#renderer = renderer;
    this.scene = scene;
    this.camera = camera;
    this.#referenceHeight = referenceHeight;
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

  /** Starts the renderer and compiles the shaders. It rejects if there is no WebGPU. */
  init(): Promise<void> {
    const renderer = this.#renderer;
    this.#starting ??= Gpu.open(renderer).then((gpu) => {
      if (this.#disposed) return gpu.dispose();
      const [outlines, glitches] = [new Outlines(renderer, gpu), new Glitches(renderer, gpu)];
      this.#parts = { canvas: new Canvas(renderer, gpu), outlines, glitches, gpu };
    });
    return this.#starting;
  }

  /** In place of `renderer.render(scene, camera)`. After a step back in time, or of over half a second, marks start afresh. */
  render(seconds: number = performance.now() / 1000): void {
    if (!this.#parts) {
      throw new Error(
        `tensen: render() came ${this.#disposed ? "after dispose()" : 'before "await tensen.init()"'}`,
      );
    }
    if (!Number.isFinite(seconds)) throw new RangeError(`tensen: render() takes seconds, not ${seconds}`);
    const { canvas, outlines, glitches } = this.#parts;
    const [{ scene, camera }, target] = [this, this.#renderer.getRenderTarget()];
    const size = target
      ? new Vector2(target.width, target.height)
      : this.#renderer.getDrawingBufferSize(new Vector2());
    if (size.x * size.y === 0) return;

    const layers = canvas.begin(scene, camera, size);
    const view = new View(camera, size, size.y / this.#referenceHeight, seconds);
    const outlined = figuresOf(
      scene,
      camera,
      (it) => this.#outlined.on(it),
      (style) => style.group || style,
    );
    // Objects of one style share a fringe, which so never falls on another of them.
    const glitched = figuresOf(
      scene,
      camera,
      (it) => this.#glitched.on(it),
      (style) => JSON.stringify(style),
    );
    outlines.draw(view, outlined, layers, canvas.colors);
    glitches.draw(view, glitched.values(), layers);
    canvas.finish(layers);
  }

  /** Frees all that it holds on the GPU. The renderer and the scene stay as they are. */
  dispose(): void {
    for (const part of Object.values(this.#parts ?? {})) part.dispose();
    [this.#parts, this.#disposed] = [undefined, true];
  }
}
