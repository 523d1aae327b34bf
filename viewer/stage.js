// The 3D scene, drawn twice: from an orbiting camera, and over the footage from the camera that filmed it.

import {
  CanvasTexture, DirectionalLight, Fog, HemisphereLight, Matrix4, Mesh, MeshLambertMaterial, PerspectiveCamera,
  PlaneGeometry, RepeatWrapping, Scene, SRGBColorSpace, Vector3, WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { indexAt, row } from "./data.js";
import { BODY_JOINTS, Figure, ghostMaterial, shapedGeometry, skinMaterial } from "./figures.js";

const BACKDROP = "#161b24";
const OVER_FOOTAGE = 1; // The layer of what is drawn in both views.
const UP = new Vector3(0, 1, 0);
const OPENCV_FROM_GL = new Matrix4().makeScale(1, -1, -1);
const START = { distance_m: 4.4, turn_rad: 0.6, rise_m: 1.1, aim_m: 0.9 };
const FLOOR_SIDE_M = 200;
const USUAL_PELVIS_M = [0, 1.4];
const KEPT_OUT_OF_VIEW = 40;
const PICK_REACH_PX = 40;
const CLICK_SLOP_PX = 4;

export class Stage {
  /** `onPick` is called with a person who is clicked, and `onChange` when the view needs drawing again. */
  constructor(data, sceneCanvas, overlayCanvas, { onPick, onChange }) {
    this.data = data;
    this.scene = new Scene();
    this.figures = new Map();
    this.ghosts = [];
    this.bySpread = { value: false };
    this.ghostMaterial = ghostMaterial();
    this.orbit = this.#addView(sceneCanvas, onPick, onChange);
    this.orbit.renderer.setClearColor(BACKDROP);
    this.orbit.renderer.shadowMap.enabled = true;
    this.filmed = this.#addView(overlayCanvas, onPick, onChange);
    this.filmed.camera.layers.set(OVER_FOOTAGE);
    this.controls = new OrbitControls(this.orbit.camera, sceneCanvas);
    Object.assign(this.controls, { minDistance: 0.3, maxDistance: 80, maxPolarAngle: 1.7 });
    this.controls.addEventListener("change", onChange);
    this.#addSurroundings();
  }

  /** Look at a person from the filming camera's side, a little to the right. */
  resetView(person, tick) {
    const index = Math.max(indexAt(person, tick), 0);
    this.followed = footing(person, index);
    const towards = new Vector3().setFromMatrixPosition(this.#worldFromCamera(person.start + index));
    towards.sub(this.followed).setY(0).setLength(START.distance_m).applyAxisAngle(UP, START.turn_rad);
    this.controls.target.copy(this.followed).addScaledVector(UP, START.aim_m);
    this.orbit.camera.position.copy(this.controls.target).add(towards.setY(START.rise_m));
    this.controls.update();
  }

  draw({ tick, person, ghostRanks, bySpread, follow, overlay }) {
    this.bySpread.value = bySpread;
    this.#posePeople(tick);
    const index = indexAt(person, tick);
    this.#poseGhosts(person, index, ghostRanks);
    if (index >= 0) this.#moveTo(footing(person, index), follow);

    const { camera, canvas } = this.orbit;
    camera.aspect = canvas.clientWidth / canvas.clientHeight;
    camera.updateProjectionMatrix();
    const distance = this.controls.getDistance();
    this.scene.fog = Object.assign(this.fog, { near: distance + 1, far: 2 * distance + 14 });
    this.#render(this.orbit);
    this.scene.fog = null;
    this.filmed.canvas.hidden = !overlay;
    this.#aimAsFilmed(tick);
    if (overlay) this.#render(this.filmed);
  }

  #addView(canvas, onPick, onChange) {
    const renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    const view = { canvas, renderer, camera: new PerspectiveCamera(35, 1, 0.05, 1000) };
    new ResizeObserver(onChange).observe(canvas);
    let pressed;
    canvas.addEventListener("pointerdown", (event) => (pressed = event));
    canvas.addEventListener("click", (event) => {
      const dragged = Math.hypot(event.x - pressed.x, event.y - pressed.y) > CLICK_SLOP_PX;
      const person = !dragged && this.#personAt(view, event.offsetX, event.offsetY);
      if (person) onPick(person);
    });
    return view;
  }

  #addSurroundings() {
    this.fog = new Fog(BACKDROP);
    this.sun = new DirectionalLight("#fff4e6", 2.1);
    this.sun.castShadow = true;
    Object.assign(this.sun.shadow, { radius: 4, normalBias: 0.02 });
    this.sun.shadow.mapSize.set(1024, 1024);
    const sky = new HemisphereLight("#dfe9ff", "#3c4254", 1.5);
    for (const light of [this.sun, sky]) light.layers.enable(OVER_FOOTAGE);
    this.floor = tiledFloor();
    this.scene.add(this.sun, this.sun.target, sky, this.floor);
  }

  /** Figures are made when first seen, and those far off in time are let go, as there may be hundreds. */
  #posePeople(tick) {
    const unseen = [];
    for (const person of this.data.people) {
      const index = indexAt(person, tick);
      const figure = index >= 0 ? this.#figure(person) : this.figures.get(person);
      if (!figure) continue;
      figure.visible = index >= 0;
      if (figure.visible) figure.pose(index);
      else unseen.push(figure);
    }
    unseen.sort((a, b) => Math.abs(a.person.start - tick) - Math.abs(b.person.start - tick));
    for (const figure of unseen.slice(KEPT_OUT_OF_VIEW)) {
      this.figures.delete(figure.person);
      for (const part of [figure.removeFromParent().geometry, figure.material, figure.skeleton]) part.dispose();
    }
  }

  #figure(person) {
    if (!this.figures.has(person)) {
      const { body } = this.data;
      const material = skinMaterial(person, body.parents.length, this.bySpread);
      const figure = new Figure(body, person, shapedGeometry(body, person), material);
      figure.castShadow = true;
      figure.layers.enable(OVER_FOOTAGE);
      this.figures.set(person, figure);
      this.scene.add(figure);
    }
    return this.figures.get(person);
  }

  #poseGhosts(person, index, ranks) {
    if (index >= 0 && this.ghosts[0]?.person !== person) {
      for (const ghost of this.ghosts) ghost.removeFromParent().skeleton.dispose();
      const { geometry } = this.#figure(person);
      this.ghosts = person.ghosts.map(() => new Figure(this.data.body, person, geometry, this.ghostMaterial));
      for (const ghost of this.ghosts) this.scene.add(ghost);
    }
    this.ghostMaterial.opacity = 0.9 / Math.sqrt(ranks.length || 1);
    this.ghosts.forEach((ghost, rank) => {
      const rotations = index >= 0 && row(person.ghosts[rank], index, 3 * BODY_JOINTS);
      ghost.visible = ranks.includes(rank) && Number.isFinite(rotations[0]);
      if (ghost.visible) ghost.pose(index, rotations);
    });
  }

  /** Keep the light and the floor, and if `follow` the camera, with the chosen person. */
  #moveTo(place, follow) {
    if (follow) {
      const step = place.clone().sub(this.followed);
      this.orbit.camera.position.add(step);
      this.controls.target.add(step);
      this.followed = place;
    }
    this.floor.position.copy(place).setY(0).round();
    this.sun.target.position.copy(place);
    this.sun.position.set(1.5, 7, 5).add(place);
  }

  #worldFromCamera(tick) {
    return new Matrix4().fromArray(this.data.worldFromCamera, 16 * tick).transpose();
  }

  #aimAsFilmed(tick) {
    const { camera } = this.filmed;
    const [width, height] = this.data.size;
    const [fx, , cx, , fy, cy] = row(this.data.intrinsics, tick, 9);
    const edges = [-cx / fx, (width - cx) / fx, cy / fy, (cy - height) / fy].map((edge) => edge * camera.near);
    camera.projectionMatrix.makePerspective(...edges, camera.near, camera.far);
    this.#worldFromCamera(tick).multiply(OPENCV_FROM_GL).decompose(camera.position, camera.quaternion, camera.scale);
  }

  #render({ canvas, renderer, camera }) {
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    renderer.render(this.scene, camera);
  }

  /** Return the person with a joint nearest a point of a view, if any is within reach. */
  #personAt({ canvas, camera }, x, y) {
    let nearest = { distance: PICK_REACH_PX };
    for (const { visible, person, skeleton } of this.figures.values()) {
      for (const bone of visible ? skeleton.bones : []) {
        const seen = bone.getWorldPosition(new Vector3()).project(camera);
        const distance = Math.hypot(((1 + seen.x) / 2) * canvas.clientWidth - x, ((1 - seen.y) / 2) * canvas.clientHeight - y);
        if (seen.z < 1 && distance < nearest.distance) nearest = { distance, person };
      }
    }
    return nearest.person;
  }
}

/** Return the point under a person: on the floor, unless they are well above or below it. */
function footing(person, index) {
  const pelvis = new Vector3().fromArray(person.translation, 3 * index);
  return pelvis.setY(pelvis.y - Math.min(Math.max(pelvis.y, USUAL_PELVIS_M[0]), USUAL_PELVIS_M[1]));
}

/** Return a floor of 1 m squares. It hides nothing, so that a foot below it still shows. */
function tiledFloor() {
  const tile = Object.assign(document.createElement("canvas"), { width: 256, height: 256 });
  const context = tile.getContext("2d");
  Object.assign(context, { fillStyle: "#2b3342", strokeStyle: "#47546c", lineWidth: 3 }).fillRect(0, 0, 256, 256);
  context.strokeRect(0, 0, 256, 256);
  const map = new CanvasTexture(tile);
  Object.assign(map, { wrapS: RepeatWrapping, wrapT: RepeatWrapping, anisotropy: 8, colorSpace: SRGBColorSpace });
  map.repeat.setScalar(FLOOR_SIDE_M);
  const plane = new PlaneGeometry(FLOOR_SIDE_M, FLOOR_SIDE_M, 20, 20).rotateX(-Math.PI / 2);
  const floor = new Mesh(plane, new MeshLambertMaterial({ map, depthWrite: false }));
  return Object.assign(floor, { receiveShadow: true, renderOrder: -1 });
}
