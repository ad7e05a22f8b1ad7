// Materials for WebGPURenderer, on WebGPU or on WebGL 2.

import {
  attribute,
  code,
  Fn,
  glslFn,
  instanceIndex,
  int,
  mat4,
  mix,
  modelViewMatrix,
  OnObjectUpdate,
  positionGeometry,
  reference,
  texture,
  uniform,
  varyingProperty,
  vec3,
  vec4,
  wgslFn,
} from "three/tsl";
import {
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Mesh,
  Node,
  type NodeBuilder,
  NodeMaterial,
} from "three/webgpu";
import * as glsl from "./generated/glsl.js";
import * as wgsl from "./generated/wgsl.js";
import type { Uniforms } from "./lines/uniforms.js";
import type { Materials } from "./materials.js";

/** Each type's name in GLSL, and in WGSL. */
const TYPES = {
  int: "i32",
  vec2: "vec2<f32>",
  vec3: "vec3<f32>",
  vec4: "vec4<f32>",
  mat4: "mat4x4<f32>",
  sampler2D: "texture_2d<f32>",
};
type Type = keyof typeof TYPES;

/** A texture as an argument. Up to three.js 0.187, a `sampler2D` parameter would get a name that GLSL lacks. */
class TextureName extends Node {
  readonly textureNode: Node;

  constructor(textureNode: Node) {
    super("texture");
    this.textureNode = textureNode;
  }

  build(builder: NodeBuilder) {
    return this.textureNode.build(builder, "property");
  }
}

const LIBRARIES = { glsl: code(glsl.LINES), wgsl: code(wgsl.LINES) };
const natives = new Map<string, (inputs: object) => unknown>();

/** Calls a function of shaders/lines.glsl. three.js has to parse a function to call it, so a small one stands between. */
function call<Result extends "vec3" | "vec4">(
  { renderer }: NodeBuilder,
  result: Result,
  name: string,
  inputs: [Type, unknown][],
): Node<Result> {
  const isWgsl = "isWebGPUBackend" in renderer.backend;
  const names = inputs.map((_, nth) => `a${nth}`);
  const list = inputs.map(([type], nth) => (isWgsl ? `a${nth}: ${TYPES[type]}` : `${type} a${nth}`));
  const head = isWgsl ? `fn ${name}_node(${list}) -> ${TYPES[result]}` : `${result} ${name}_node(${list})`;
  const text = `${head} { return ${name}(${names}); }`;
  const native =
    natives.get(text) ?? (isWgsl ? wgslFn(text, [LIBRARIES.wgsl]) : glslFn(text, [LIBRARIES.glsl]));
  natives.set(text, native as never);
  return native(Object.fromEntries(inputs.map(([, node], nth) => [names[nth], node])) as never) as never;
}

/** All lines share these nodes, and so one shader. Each draw fills them from its own material. */
function sharedNodes() {
  const uniformOf = (object: unknown, name: keyof Uniforms["all"]) =>
    ((object as Mesh).material as LinesMaterial)._uniforms[name].value;
  const matrix = (name: string): [Type, unknown] => [
    "mat4",
    reference(`material._uniforms.${name}.value`, "mat4", null),
  ];
  const style = ["frame", "settings", "contour", "crease", "border"].map(matrix);
  const varyings = [0, 1, 2, 3, 4, 5].map((nth) => varyingProperty("vec4", `tensenLines${nth}`));
  const place = Fn((builder) => {
    const list = (name: "records" | "bones" | "morphs"): [Type, unknown] => {
      const node = texture(uniformOf(builder.object, name) as never);
      OnObjectUpdate(({ object }) => Object.assign(node, { value: uniformOf(object, name) }));
      return ["sampler2D", new TextureName(node)];
    };
    const [x, y, z, w] = [0, 1, 2, 3].map((nth) => attribute<"vec4">(`tensenInstance${nth}`, "vec4"));
    const isInstanced = builder.geometry?.hasAttribute("tensenInstance0");
    const position = call(builder, "vec3", "tensen_lines_vertex", [
      ["vec3", positionGeometry],
      ["vec4", attribute("tensenCorners", "vec4")],
      ["vec2", attribute("tensenOwn", "vec2")],
      ["int", int(instanceIndex)],
      ["mat4", isInstanced ? modelViewMatrix.mul(mat4(x, y, z, w)) : modelViewMatrix],
      ...[matrix("bind"), matrix("unbind"), list("records"), list("bones"), list("morphs"), ...style],
    ]).toVar();
    for (const [nth, varying] of varyings.entries())
      varying.assign(call(builder, "vec4", "tensen_lines_varying", [["int", int(nth)]]));
    return position;
  });
  const color = Fn((builder) => {
    const inputs = varyings.map((varying): [Type, unknown] => ["vec4", varying]);
    const found = call(builder, "vec4", "tensen_lines_pixel", [...inputs, ...style]).toVar();
    found.a.greaterThan(0).not().discard();
    return found;
  });
  return { place: place(), color: color(), normal: vec3(0, 0, 1) };
}

let shared: ReturnType<typeof sharedNodes> | undefined;

class LinesMaterial extends NodeMaterial {
  /** The underscore keeps it out of the shader's key. */
  readonly _uniforms: Uniforms["all"];
  readonly placeNode: Node<"vec3">;

  constructor(uniforms: Uniforms["all"]) {
    super();
    shared ??= sharedNodes();
    [this._uniforms, this.placeNode, this.colorNode] = [uniforms, shared.place, shared.color];
    // For a pass that keeps normals, lines face the eye.
    this.normalNode = shared.normal;
  }

  /** Projection, fog, clipping and logarithmic depth all follow from this. */
  setupPositionView(): Node<"vec3"> {
    return this.placeNode;
  }
}

export const NODE_MATERIALS: Materials = {
  areNodes: true,

  lines(quads, { all }, instances) {
    if (!instances) return [quads, new LinesMaterial(all)];
    // A node cannot ask for the instance's matrix, so the same array is bound once more.
    const matrices = new InstancedInterleavedBuffer(instances.array, 16).setUsage(instances.usage);
    Object.defineProperty(matrices, "version", { get: () => instances.version });
    const geometry = quads.clone();
    for (const nth of [0, 1, 2, 3])
      geometry.setAttribute(`tensenInstance${nth}`, new InterleavedBufferAttribute(matrices, 4, nth * 4));
    return [geometry, new LinesMaterial(all)];
  },

  /** Only WebGL 2 needs it. */
  fringe({ mask, style, area }) {
    const text = `vec4 tensen_fringe_node(sampler2D mask, mat4 style) {
      vec4 fringe = tensen_fringe(ivec2(gl_FragCoord.xy), mask, style);
      if (fringe.a == 0.0) discard;
      return vec4(fringe.rgb / fringe.a, fringe.a);
    }`;
    const corners = uniform(area.value);
    return Object.assign(new NodeMaterial(), {
      vertexNode: vec4(mix(corners.xy, corners.zw, positionGeometry.xy.add(0.5)), 0.5, 1),
      colorNode: glslFn(text, [code(glsl.FRINGE)])({
        mask: new TextureName(texture(mask.value)),
        style: uniform(style.value),
      }),
    });
  },
};
