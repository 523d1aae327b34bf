// People and ghosts as skinned meshes.

import {
  Bone, BufferAttribute, BufferGeometry, Color, MeshStandardMaterial, Skeleton, SkinnedMesh, SRGBColorSpace, Vector3,
} from "three";
import { row } from "./data.js";

export const BODY_JOINTS = 22;
// The legend in viewer.html and viewer.css shows the same scale.
const RAMP = ["#3fb6c8", "#f2d35b", "#f0483c"].map((colour) => new Color(colour).convertLinearToSRGB());
const RAMP_END_M = 0.25;

/** Return the surface of a person's shape, at rest. */
export function shapedGeometry(body, person) {
  const positions = body.template.slice();
  person.shape.forEach((amount, k) => {
    const direction = row(body.shapeDirections, k, positions.length);
    for (let i = 0; i < positions.length; i++) positions[i] += amount * direction[i];
  });
  const geometry = new BufferGeometry();
  geometry.setIndex(new BufferAttribute(Uint16Array.from(body.faces), 1));
  geometry.setAttribute("position", new BufferAttribute(positions, 3));
  geometry.setAttribute("skinIndex", new BufferAttribute(body.skinJoints, 4));
  geometry.setAttribute("skinWeight", new BufferAttribute(body.skinWeights, 4));
  geometry.computeVertexNormals();
  if (person.expression.some(Boolean)) {
    geometry.morphAttributes.position = body.expressionDirections.map((moves) => new BufferAttribute(moves, 3));
    geometry.morphTargetsRelative = true;
  }
  return geometry;
}

/** A surface in the person's colour or, when `bySpread.value` is set, in that of each joint's spread. */
export function skinMaterial(person, joints, bySpread) {
  const material = new MeshStandardMaterial({ roughness: 0.55 });
  material.color.setRGB(...person.colour, SRGBColorSpace);
  material.userData.spread = new Float32Array(joints);
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { bySpread, spread: { value: material.userData.spread }, ramp: { value: RAMP } });
    shader.vertexShader = `uniform float spread[${joints}]; varying float doubt;\n${shader.vertexShader}`.replace(
      "#include <skinning_vertex>",
      `$&
      ivec4 j = ivec4(skinIndex);
      doubt = dot(skinWeight, vec4(spread[j.x], spread[j.y], spread[j.z], spread[j.w])) / ${RAMP_END_M};`,
    );
    shader.fragmentShader = `uniform bool bySpread; uniform vec3 ramp[3]; varying float doubt;\n${shader.fragmentShader}`.replace(
      "#include <color_fragment>",
      `$&
      vec3 lower = mix(ramp[0], ramp[1], saturate(2. * doubt));
      vec3 shown = mix(lower, ramp[2], saturate(2. * doubt - 1.));
      if (bySpread) diffuseColor.rgb = doubt < 0. ? vec3(.3) : pow(shown, vec3(2.2));`,
    );
  };
  return material;
}

/** A surface seen mostly at its outline, so that many can overlap and each be read. */
export function ghostMaterial() {
  const material = new MeshStandardMaterial({ emissive: "#8f9bb3", transparent: true, depthWrite: false });
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(
      "#include <opaque_fragment>",
      "diffuseColor.a *= .12 + pow(1. - abs(dot(normal, normalize(vViewPosition))), 2.5);\n$&",
    );
  };
  return material;
}

export class Figure extends SkinnedMesh {
  constructor(body, person, geometry, material) {
    super(geometry, material);
    this.person = person;
    this.frustumCulled = false; // Its bounds would be those of the rest pose.
    const rest = body.parents.map((_, joint) => new Vector3().fromArray(person.restJoints, 3 * joint));
    const bones = rest.map(() => new Bone());
    body.parents.forEach((parent, joint) => {
      bones[joint].position.subVectors(rest[joint], rest[parent] ?? new Vector3());
      (bones[parent] ?? this).add(bones[joint]);
    });
    this.updateMatrixWorld(true);
    this.bind(new Skeleton(bones));
  }

  /** Take the person's pose at an index into their arrays; `ghost`, if given, replaces the body's rotations. */
  pose(index, ghost) {
    const { person, skeleton: { bones } } = this;
    const own = row(person.rotations, index, 3 * bones.length);
    const axis = new Vector3();
    bones.forEach((bone, joint) => {
      const angle = axis.fromArray(ghost && joint < BODY_JOINTS ? ghost : own, 3 * joint).length();
      bone.quaternion.setFromAxisAngle(axis.normalize(), angle);
    });
    bones[0].position.fromArray(person.translation, 3 * index);
    this.morphTargetInfluences?.forEach((_, k, all) => (all[k] = person.expression[index * all.length + k]));
    const { spread } = this.material.userData;
    spread?.set(row(person.spread, index, bones.length).map((metres) => (metres >= 0 ? metres : -1)));
  }
}
