// Materials for WebGLRenderer.

import { ShaderMaterial, UniformsLib, UniformsUtils } from "three";
import { FRINGE, LINES } from "./generated/glsl.js";
import type { Materials } from "./materials.js";

const LINES_HEAD = `
#include <common>
${LINES}
uniform mat4 frame, settings, contour, crease, border;
varying vec4 v0, v1, v2, v3, v4, v5;`;

const LINES_VERTEX = `${LINES_HEAD}
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
uniform highp sampler2D records, bones, morphs;
uniform mat4 bind, unbind;
attribute vec4 tensenCorners;
attribute vec2 tensenOwn;
void main() {
  mat4 viewFromModel = modelViewMatrix;
  #ifdef USE_INSTANCING
  viewFromModel *= instanceMatrix;
  #endif
  vec4 mvPosition = vec4(tensen_lines_vertex(position, tensenCorners, tensenOwn, gl_InstanceID, viewFromModel,
    bind, unbind, records, bones, morphs, frame, settings, contour, crease, border), 1.0);
  ${[0, 1, 2, 3, 4, 5].map((nth) => `v${nth} = tensen_lines_varying(${nth});`).join("")}
  gl_Position = projectionMatrix * mvPosition;
  #include <logdepthbuf_vertex>
  #include <clipping_planes_vertex>
  #include <fog_vertex>
}`;

const LINES_FRAGMENT = `${LINES_HEAD}
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
  #include <clipping_planes_fragment>
  gl_FragColor = tensen_lines_pixel(v0, v1, v2, v3, v4, v5, frame, settings, contour, crease, border);
  if (!(gl_FragColor.a > 0.0)) discard;
  #include <logdepthbuf_fragment>
  #include <colorspace_fragment>
  #include <fog_fragment>
}`;

const FRINGE_VERTEX = `
uniform vec4 area;
void main() { gl_Position = vec4(mix(area.xy, area.zw, position.xy + 0.5), 0.5, 1.0); }`;

const FRINGE_FRAGMENT = `${FRINGE}
uniform highp sampler2D mask;
uniform mat4 style;
void main() {
  vec4 fringe = tensen_fringe(ivec2(gl_FragCoord.xy), mask, style);
  if (fringe.a == 0.0) discard;
  gl_FragColor = vec4(fringe.rgb / fringe.a, fringe.a);
  #include <colorspace_fragment>
}`;

export const SHADER_MATERIALS: Materials = {
  areNodes: false,

  lines(quads, { all }) {
    const uniforms = { ...UniformsUtils.clone(UniformsLib.fog), ...all };
    const shaders = { vertexShader: LINES_VERTEX, fragmentShader: LINES_FRAGMENT };
    return [quads, new ShaderMaterial({ ...shaders, uniforms, clipping: true })];
  },
  fringe: (uniforms) =>
    new ShaderMaterial({ vertexShader: FRINGE_VERTEX, fragmentShader: FRINGE_FRAGMENT, uniforms }),
};
