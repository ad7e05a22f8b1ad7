// A dropped GLB gets the outline, with a control for each parameter.

import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { GUI } from "three/addons/libs/lil-gui.module.min.js";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { KTX2Loader } from "three/addons/loaders/KTX2Loader.js";
import * as THREE from "three/webgpu";
import { PARAMETERS, type Rule, Tensen } from "../src/index.js";

const status = document.querySelector("#status") as HTMLElement;
const renderer = new THREE.WebGPURenderer({ antialias: true });
const camera = new THREE.PerspectiveCamera(35, 1, 0.05, 100).translateY(1).translateZ(4);
/** Holds whichever model is shown, fitted into a ball of radius 1. */
const stand = new THREE.Group();
const sun = new THREE.DirectionalLight(0xffffff, 2).translateX(1).translateZ(1);
const scene = new THREE.Scene().add(stand, sun, new THREE.HemisphereLight(0xffffff, 0x303048, 1.5));
scene.background = new THREE.Color(0x14161f);
const tensen = new Tensen(renderer, scene, camera, { referenceHeight: 900 });
await tensen.init().catch((error) => {
  status.textContent = error.message;
  throw error;
});
document.body.prepend(renderer.domElement);

const settings = { surface: true, glitch: false, clip: 1 };
const glitch = { ...tensen.glitch(stand) };
let mixer = new THREE.AnimationMixer(stand);

function forEachMesh(visit: (mesh: THREE.Mesh, materials: THREE.Material[]) => void): void {
  stand.traverse((part) => part instanceof THREE.Mesh && visit(part, [part.material].flat()));
}

function apply(): void {
  forEachMesh((_, materials) => {
    for (const material of materials) material.visible = settings.surface;
  });
  const effect = tensen.glitch(stand, glitch);
  if (!settings.glitch) effect.remove();
}

function show(model: THREE.Object3D, clip?: THREE.AnimationClip): void {
  model.updateMatrixWorld();
  const ball = new THREE.Box3().setFromObject(model, true).getBoundingSphere(new THREE.Sphere());
  if (!(ball.radius > 0)) throw new Error("it has nothing to draw");
  forEachMesh((mesh, materials) => {
    const textures = materials.flatMap(Object.values).filter((value) => value instanceof THREE.Texture);
    for (const owned of [mesh.geometry, ...materials, ...textures]) owned.dispose();
  });
  const centered = new THREE.Group().add(model);
  centered.position.copy(ball.center).divideScalar(-ball.radius);
  centered.scale.setScalar(1 / ball.radius);
  stand.clear().add(centered);
  mixer = new THREE.AnimationMixer(model);
  if (clip) mixer.clipAction(clip).play();
  apply();
}

const loader = new GLTFLoader()
  .setMeshoptDecoder(MeshoptDecoder)
  .setDRACOLoader(new DRACOLoader())
  .setKTX2Loader(new KTX2Loader().detectSupport(renderer));

async function open(file?: File): Promise<void> {
  if (!file) return;
  try {
    const gltf = await loader.parseAsync(await file.arrayBuffer(), "");
    show(gltf.scene, gltf.animations[0]);
    status.textContent = file.name;
  } catch (error) {
    status.textContent = `${file.name} could not be opened as a GLB: ${(error as Error).message}`;
  }
}

function addControls(folder: GUI, effect: object, rules: Record<string, Rule>): void {
  const values = effect as Record<string, never>;
  for (const [key, { kind, range, words, default: usual }] of Object.entries(rules)) {
    if (usual === null) continue;
    if (kind === "color") folder.addColor(values, key);
    else if (range) folder.add(values, key, ...range, kind === "whole" ? 1 : 0.01);
    else if (words?.every((word) => typeof word === "boolean")) folder.add(values, key);
    else folder.add(values, key, words as never);
  }
}

const gui = new GUI({ title: "tensen" }).onChange(apply);
gui.add(settings, "surface");
gui.add(settings, "glitch");
gui.add(settings, "clip", 0, 2).name("clip speed");
addControls(gui.addFolder("outline"), tensen.outline(stand), PARAMETERS.outline);
addControls(gui.addFolder("glitch").close(), glitch, PARAMETERS.glitch);
show(
  new THREE.Mesh(
    new THREE.TorusKnotGeometry(1, 0.3, 192, 24),
    new THREE.MeshStandardMaterial({ color: 0x5a6fd6 }),
  ),
);

function resize(): void {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
resize();
addEventListener("resize", resize);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  open(event.dataTransfer?.files[0]);
});
const input = document.querySelector("input[type=file]") as HTMLInputElement;
input.addEventListener("change", () => open(input.files?.[0]));

const orbit = Object.assign(new OrbitControls(camera, renderer.domElement), { autoRotate: true });
const timer = new THREE.Timer();
renderer.setAnimationLoop((milliseconds) => {
  timer.update(milliseconds);
  orbit.update(timer.getDelta());
  mixer.update(timer.getDelta() * settings.clip);
  tensen.render(milliseconds / 1000);
});
