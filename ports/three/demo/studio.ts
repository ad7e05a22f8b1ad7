// Shows a model with the effects that the panel chooses.

import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { GUI } from "three/addons/libs/lil-gui.module.min.js";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { KTX2Loader } from "three/addons/loaders/KTX2Loader.js";
import * as THREE from "three/webgpu";
import { addLines, type Effect, type LinesStyle, Tensen } from "../src/index.js";
import { character } from "./character.js";
import { copy, Settings } from "./panel.js";

const OPTIONS = { referenceHeight: 900 };
const DISTANCE = 3.6;

const renderer = new THREE.WebGPURenderer({ antialias: true });
const camera = new THREE.PerspectiveCamera(35, 1, 0.05, 100).rotateY(0.4).rotateX(-0.15).translateZ(DISTANCE);
/** Holds whichever model is shown, fitted into a ball of radius 1. */
const stand = new THREE.Group();
const sun = new THREE.DirectionalLight(0xffffff, 2).translateX(1).translateZ(1.5);
const scene = new THREE.Scene().add(stand, sun, new THREE.HemisphereLight(0xffffff, 0x908098, 1.2));
scene.background = new THREE.Color(0xf4efe4);
const tensen = new Tensen(renderer, scene, camera, OPTIONS);
await tensen.init();
document.body.prepend(renderer.domElement);

const gui = new GUI({ title: "tensen" }).open(innerWidth > 600).onChange(apply);
const general = { surface: true, clip: 0, speed: 1, "copy the settings": () => copy(code()) };
gui.add(general, "copy the settings");
gui.add(general, "surface");
const animation = gui.addFolder("animation");
animation.add(general, "speed", 0, 2);
const lines = new Settings(gui, "lines", { width: 4 });
const [outline, glitch] = [new Settings(gui, "outline"), new Settings(gui, "glitch")];

let shown = {
  meshes: [] as THREE.Mesh[],
  clips: [] as THREE.AnimationClip[],
  mixer: new THREE.AnimationMixer(stand),
};
let inked: Effect<LinesStyle> | undefined;

function apply(): void {
  // A surface that writes only depth still hides the lines behind it.
  for (const material of shown.meshes.flatMap((mesh) => mesh.material)) material.colorWrite = general.surface;
  if (lines.on) inked = addLines(stand, lines.style, OPTIONS);
  else inked?.remove();
  if (!outline.on || !glitch.on) tensen.remove(stand);
  if (outline.on) tensen.outline(stand, outline.style);
  if (glitch.on) tensen.glitch(stand, glitch.style);
}

function code(): string {
  const options = `{ referenceHeight: ${OPTIONS.referenceHeight} }`;
  const calls = [
    lines.on && `addLines(model, ${lines}, ${options});`,
    (outline.on || glitch.on) && `const tensen = new Tensen(renderer, scene, camera, ${options});`,
    outline.on && `tensen.outline(model, ${outline});`,
    glitch.on && `tensen.glitch(model, ${glitch});`,
  ];
  return calls.filter(Boolean).join("\n");
}

function play(): void {
  const clip = shown.clips[general.clip];
  shown.mixer.stopAllAction();
  if (clip) shown.mixer.clipAction(clip).play();
}

function show({
  scene: model,
  animations,
}: {
  scene: THREE.Object3D;
  animations: THREE.AnimationClip[];
}): void {
  model.updateMatrixWorld();
  const ball = new THREE.Box3().setFromObject(model, true).getBoundingSphere(new THREE.Sphere());
  if (!(ball.radius > 0)) throw new Error("it has nothing to draw");
  for (const { geometry, material } of shown.meshes) {
    const materials = [material].flat();
    const textures = materials.flatMap(Object.values).filter((value) => value instanceof THREE.Texture);
    for (const owned of [geometry, ...materials, ...textures]) owned.dispose();
  }
  const centered = new THREE.Group().add(model);
  centered.position.copy(ball.center).divideScalar(-ball.radius);
  centered.scale.setScalar(1 / ball.radius);
  stand.clear().add(centered);
  const meshes = (model.getObjectsByProperty("isMesh", true) as THREE.Mesh[]).filter(
    (it) => !Object.hasOwn(it, "isTensenLines"),
  );
  shown = { meshes, clips: animations, mixer: new THREE.AnimationMixer(model) };
  general.clip = animations.length > 0 ? 0 : -1;
  animation.controllers[1]?.destroy();
  const names = Object.fromEntries(animations.map((clip, nth) => [clip.name, nth]));
  animation.add(general, "clip", { ...names, "(none)": -1 }).onChange(play);
  play();
  apply();
}

const loader = new GLTFLoader()
  .setMeshoptDecoder(MeshoptDecoder)
  .setDRACOLoader(new DRACOLoader())
  .setKTX2Loader(new KTX2Loader().detectSupport(renderer));

export async function load(glb: ArrayBuffer): Promise<void> {
  show(await loader.parseAsync(glb, ""));
}

function resize(): void {
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  // An upright screen fits the model to its width.
  camera.zoom = Math.min(camera.aspect * 1.2, 1);
  camera.updateProjectionMatrix();
}
resize();
addEventListener("resize", resize);
show(character());

const orbit = Object.assign(new OrbitControls(camera, renderer.domElement), {
  autoRotate: true,
  autoRotateSpeed: 1,
});
const timer = new THREE.Timer();
renderer.setAnimationLoop((milliseconds) => {
  timer.update(milliseconds);
  orbit.update(timer.getDelta());
  shown.mixer.update(timer.getDelta() * general.speed);
  tensen.render();
});
