"""`glb`: everyone as a skinned, animated mesh, with the camera that filmed them."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from hypocap.body.model import Body
from hypocap.capture import Capture
from hypocap.export import rig
from hypocap.export.formats import ExportOptions
from hypocap.export.gltf import INDEX_DATA, VERTEX_DATA, Gltf
from hypocap.geometry.cameras import unproject
from hypocap.geometry.rotations import matrix_to_quaternion, rotate, rotvec_to_matrix, swing
from hypocap.motion.series import continuous
from hypocap.motion.takes import Camera, Take, takes
from hypocap.render.normals import vertex_normals

ABSENT_SCALE = 1e-4
"""glTF cannot hide a node, so someone out of view shrinks to a speck. Zero would make singular matrices."""
_EARLY_TICKS = 0.02
_OPENCV_FROM_GLTF = np.diag([1.0, -1.0, -1.0])


def write(capture: Capture, folder: Path, options: ExportOptions) -> list[Path]:
    people = takes(capture, options.fps, options.in_place)
    scene = _Scene(capture.body, rig.bone_names(options.names))
    for take in people:
        scene.add_person(take.held())
    if people and not options.in_place:  # In place, people are no longer where the camera saw them.
        scene.add_camera(people[0].camera, people[0].fps)
    path = folder / "scene.glb"
    scene.save(path, {"fps": people[0].fps} if people else {})
    return [path]


class _Scene:
    def __init__(self, body: Body, bone_names: tuple[str, ...]) -> None:
        self.body, self.bone_names = body, bone_names
        self.gltf = Gltf("hypocap")
        self.roots: list[int] = []
        self.samplers: list[dict[str, Any]] = []
        self.channels: list[dict[str, Any]] = []
        self._key_times: dict[bytes, int] = {}

    def add_person(self, take: Take) -> None:
        name, vertices = f"person_{take.track}", self.body.rest_vertices(take.shape)
        lift = np.array([0, -vertices[:, 1].min(), 0])
        rest_joints = self.body.rest_joints(take.shape) + lift
        axes = rig.bone_axes(self.body, rest_joints)
        bones = self._add_bones(take, rest_joints, axes)
        bone_from_rest = np.tile(np.eye(4), (len(bones), 1, 1))
        bone_from_rest[:, :3, :3], bone_from_rest[:, :3, 3] = axes.mT, -rotate(axes.mT, rest_joints)
        binding = self.gltf.add_array(bone_from_rest.mT)  # glTF's matrices are stored column by column.
        skin = self.gltf.add("skins", name=name, joints=bones, inverseBindMatrices=binding, skeleton=bones[0])
        self.roots.append(self.gltf.add("nodes", name=name, children=bones[:1]))
        self.roots.append(self._add_mesh(take, f"{name}_mesh", vertices + lift, skin))

    def add_camera(self, camera: Camera, fps: float) -> None:
        """Add "camera", turned to the picture's centre as glTF has no lens shift, and "camera_unturned"."""
        width, height = camera.size
        centre = unproject(np.array([[width / 2, height / 2]]), camera.intrinsics)[:, 0]
        turned = swing(np.array([0, 0, 1.0]), centre)
        self._add_view("camera", camera, fps, turned, {})
        shift_x, shift_y = (camera.intrinsics[0, :2, 2] - [width / 2, height / 2]) / height
        if max(abs(shift_x), abs(shift_y)) * height > 0.25:
            self._add_view(
                "camera_unturned", camera, fps, np.eye(3), {"shift_x": -shift_x, "shift_y": shift_y}
            )

    def save(self, path: Path, extras: dict[str, float]) -> None:
        if self.channels:
            self.gltf.add("animations", name="motion", samplers=self.samplers, channels=self.channels)
        self.gltf.document["scene"] = self.gltf.add("scenes", name="Scene", nodes=self.roots, extras=extras)
        self.gltf.save(path)

    def _add_bones(self, take: Take, rest_joints: np.ndarray, axes: np.ndarray) -> list[int]:
        """Add a node for each joint: posed for a photo, and otherwise at rest and animated."""
        parent_axes = np.concatenate([np.eye(3)[None], axes[list(self.body.parents[1:])]])
        places = rotate(parent_axes.mT, rig.bone_offsets(self.body, rest_joints))
        turns = matrix_to_quaternion(parent_axes.mT @ rotvec_to_matrix(take.rotations) @ axes)
        still = len(take.camera.times) == 1
        places[0] = take.translation[0] if still else rest_joints[0]
        shown = turns[0] if still else matrix_to_quaternion(parent_axes.mT @ axes)
        first = len(self.gltf.document.get("nodes", ()))
        bones = [
            self.gltf.add(
                "nodes",
                name=name,
                translation=places[joint].tolist(),
                rotation=shown[joint].tolist(),
                children=[first + child for child in rig.children(self.body, joint)],
            )
            for joint, name in enumerate(self.bone_names)
        ]
        if not still:
            times = take.ticks / take.fps
            self._animate({"node": bones[0], "path": "translation"}, times, take.translation)
            # Some players blend quaternions without minding their signs.
            for bone, keys in zip(bones, continuous(turns).swapaxes(0, 1), strict=True):
                self._animate({"node": bone, "path": "rotation"}, times, keys)
            self._animate_presence(bones[0], take)
        return bones

    def _animate_presence(self, pelvis: int, take: Take) -> None:
        present = np.zeros(len(take.camera.times), bool)
        present[take.ticks] = take.present
        if not present.all():
            changes = np.flatnonzero(np.diff(present, prepend=not present[0]))
            scales = np.where(present[changes, None], np.ones(3), ABSENT_SCALE)
            self._animate({"node": pelvis, "path": "scale"}, _just_before(changes, take.fps), scales, "STEP")

    def _add_mesh(self, take: Take, name: str, vertices: np.ndarray, skin: int) -> int:
        attributes = {
            "POSITION": self.gltf.add_bounded_array(vertices, VERTEX_DATA),
            "NORMAL": self.gltf.add_array(vertex_normals(vertices, self.body.faces), VERTEX_DATA),
        }
        linear_colour = [channel**2.2 for channel in rig.track_colour(take.track)]
        surface = {"baseColorFactor": [*linear_colour, 1], "metallicFactor": 0, "roughnessFactor": 0.6}
        primitive: dict[str, Any] = {
            "attributes": attributes | self._skin_weights,
            "indices": self._triangles,
            "material": self.gltf.add("materials", name=f"person_{take.track}", pbrMetallicRoughness=surface),
        }
        expression, morphing = np.nan_to_num(take.expression), {}
        if self.body.expression_names:
            primitive["targets"] = self._morph_targets
            names = list(self.body.expression_names)
            morphing = {"weights": expression[0].tolist(), "extras": {"targetNames": names}}
        mesh = self.gltf.add("meshes", name=name, primitives=[primitive], **morphing)
        node = self.gltf.add("nodes", name=name, mesh=mesh, skin=skin)
        if morphing and np.ptp(expression, axis=0).any():
            self._animate({"node": node, "path": "weights"}, take.ticks / take.fps, expression)
        return node

    def _add_view(
        self, name: str, camera: Camera, fps: float, turned: np.ndarray, extras: dict[str, float]
    ) -> None:
        width, height = camera.size
        turns = matrix_to_quaternion(camera.world_from_camera[:, :3, :3] @ turned @ _OPENCV_FROM_GLTF)
        places = camera.world_from_camera[:, :3, 3]
        view_rad = 2 * np.arctan(height / 2 / camera.intrinsics[:, 1, 1])
        perspective = {"yfov": view_rad[0], "aspectRatio": width / height, "znear": 0.05, "zfar": 1000}
        lens = self.gltf.add("cameras", name=name, type="perspective", perspective=perspective)
        pose = {"translation": places[0].tolist(), "rotation": turns[0].tolist()}
        extras = {"width_px": width, "height_px": height} | extras
        self.roots.append(node := self.gltf.add("nodes", name=name, camera=lens, extras=extras, **pose))
        if len(camera.times) == 1:
            return
        # A second key before each cut holds the old view, so that the camera jumps instead of flying.
        cuts = np.flatnonzero(np.diff(camera.shot)) + 1
        ticks = np.insert(np.arange(len(camera.times)), cuts, cuts - 1)
        times = np.insert(np.arange(len(camera.times)) / fps, cuts, _just_before(cuts, fps))
        self._animate({"node": node, "path": "translation"}, times, places[ticks])
        self._animate({"node": node, "path": "rotation"}, times, continuous(turns[ticks]))
        if np.ptp(view_rad) > 1e-6:
            self.gltf.document["extensionsUsed"] = ["KHR_animation_pointer"]
            pointer = {"KHR_animation_pointer": {"pointer": f"/cameras/{lens}/perspective/yfov"}}
            self._animate({"path": "pointer", "extensions": pointer}, times, view_rad[ticks])

    def _animate(
        self, target: dict[str, Any], times: np.ndarray, keys: np.ndarray, how: str = "LINEAR"
    ) -> None:
        if len(times) > 2 and np.ptp(keys, axis=0).max() < 1e-7:
            times, keys = times[[0, -1]], keys[[0, -1]]
        if (known := times.tobytes()) not in self._key_times:
            self._key_times[known] = self.gltf.add_bounded_array(times)
        output = self.gltf.add_array(keys.ravel() if target["path"] == "weights" else keys)
        self.channels.append({"sampler": len(self.samplers), "target": target})
        self.samplers.append({"input": self._key_times[known], "output": output, "interpolation": how})

    # What every person's mesh shares is stored once.

    @cached_property
    def _triangles(self) -> int:
        return self.gltf.add_array(self.body.faces.astype(np.uint16).ravel(), INDEX_DATA)

    @cached_property
    def _skin_weights(self) -> dict[str, int]:
        joints, weights = rig.four_weights(self.body)
        return {
            "JOINTS_0": self.gltf.add_array(joints, VERTEX_DATA),
            "WEIGHTS_0": self.gltf.add_array(weights, VERTEX_DATA, normalized=True),
        }

    @cached_property
    def _morph_targets(self) -> list[dict[str, int]]:
        directions = np.moveaxis(self.body.expressiondirs, -1, 0)
        return [{"POSITION": self.gltf.add_sparse_array(direction)} for direction in directions]


def _just_before(ticks: np.ndarray, fps: float) -> np.ndarray:
    """Return the times of sudden changes: a little early, so that no rounding makes them a frame late."""
    early_s = np.maximum(_EARLY_TICKS / fps, np.spacing((ticks / fps).astype(np.float32)))
    return (ticks / fps - early_s).clip(0)
