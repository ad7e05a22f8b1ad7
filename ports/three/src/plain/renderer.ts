import type { Camera, Color, ColorRepresentation, Object3D, Vector2 } from "three";

/** What `WebGLRenderer` and `WebGPURenderer` have in common. */
export interface AnyRenderer {
  shadowMap: { enabled: boolean; autoUpdate?: boolean };
  autoClear: boolean;
  render(scene: Object3D, camera: Camera): void;
  clear(): void;
  getDrawingBufferSize(size: Vector2): Vector2;
  getRenderTarget(): object | null;
  setRenderTarget(target: never): void;
  getClearColor(color: never): Color;
  getClearAlpha(): number;
  setClearColor(color: ColorRepresentation, alpha: number): void;
  getMRT?(): object | null;
  setMRT?(outputs: never): unknown;
}
