"""A linear body model: shape, forward kinematics and skinning."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from hypocap.files import ASSETS, read_arrays
from hypocap.geometry.arrays import Array, indices, namespace
from hypocap.geometry.rotations import matrix_to_rotvec, rotate, rotvec_to_matrix
from hypocap.geometry.threads import on_one_thread


@dataclass(frozen=True)
class Skeleton:
    """N posed skeletons."""

    turns: np.ndarray
    """(N, J, 3, 3): each joint's rotation from rest, in the outer frame."""
    joints: np.ndarray
    """(N, J, 3)"""
    transforms: np.ndarray
    """(N, J, 3, 4): what each joint does to a point of the rest pose."""


def forward_kinematics(local: Array, rest_joints: Array, parents: Sequence[int]) -> tuple[Array, Array]:
    """Return each joint's whole rotation (N, J, 3, 3) and its place (N, J, 3) from the pelvis."""
    xp = namespace(local)
    turns, places = xp.empty_like(local), xp.zeros_like(local[..., 0])
    turns[:, 0] = local[:, 0]
    for generation in generations(tuple(parents)):
        joints, above = indices(generation, local)
        turns[:, joints] = turns[:, above] @ local[:, joints]
        bones = rest_joints[:, joints] - rest_joints[:, above]
        places[:, joints] = places[:, above] + rotate(turns[:, above], bones)
    return turns, places


def local_rotations(turns: np.ndarray, parents: Sequence[int]) -> np.ndarray:
    """Reverse `forward_kinematics` for the whole rotations (N, J, 3, 3) of the first J joints."""
    return np.concatenate([turns[:, :1], turns[:, list(parents[1 : turns.shape[1]])].mT @ turns[:, 1:]], 1)


def joint_transforms(turns: Array, joints: Array, rest_joints: Array) -> Array:
    """Return what each joint does to a point of the rest pose, as (N, J, 3, 4)."""
    return namespace(turns).concatenate([turns, (joints - rotate(turns, rest_joints))[..., None]], -1)


def skin(rest_vertices: Array, weights: Array, transforms: Array) -> Array:
    """Pose vertices (N, V, 3) by weights (V, J) and transforms (N, J, 3, 4)."""
    count, joints = transforms.shape[:2]
    blended = (weights @ transforms.reshape(count, joints, 12)).reshape(count, len(weights), 3, 4)
    return namespace(blended).einsum("nvab,nvb->nva", blended[..., :3], rest_vertices) + blended[..., 3]


def turn_poses(
    a_from_b: np.ndarray, rotations: np.ndarray, translation: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Express poses (..., J, 3) and their pelvis positions (..., 3) in another frame, given (..., 3, 3)."""
    turned = rotations.copy()
    turned[..., 0, :] = matrix_to_rotvec(a_from_b @ rotvec_to_matrix(rotations[..., 0, :]))
    return turned, rotate(a_from_b, translation).astype(translation.dtype)


@cache
def generations(parents: tuple[int, ...]) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Group joints by their depth in the tree, each with its parents, so that a group is posed at once."""
    depth = [0]
    for parent in parents[1:]:
        depth.append(depth[parent] + 1)
    groups = [[j for j, d in enumerate(depth) if d == level] for level in range(1, max(depth) + 1)]
    return [(tuple(group), tuple(parents[j] for j in group)) for group in groups]


@dataclass(frozen=True, eq=False)
class Body:
    """V vertices on J joints, with S shape and E expression coefficients."""

    name: str
    template: np.ndarray
    """(V, 3)"""
    faces: np.ndarray
    """(F, 3), anticlockwise from outside."""
    shapedirs: np.ndarray
    """(V, 3, S)"""
    expressiondirs: np.ndarray
    """(V, 3, E)"""
    joints: np.ndarray
    """(J, 3)"""
    joint_shapedirs: np.ndarray
    """(J, 3, S)"""
    parents: tuple[int, ...]
    """Each joint's parent, which comes before it; -1 for the pelvis."""
    weights: np.ndarray
    """(V, J)"""
    coco: np.ndarray
    """(17, V): COCO's keypoints as blends of vertices."""
    expression_names: tuple[str, ...] = ()
    posedirs: np.ndarray | None = None
    """(V, 3, 9 (J - 1)): pose correctives, which only SMPL and SMPL-X have."""

    def rest_joints(self, shape: np.ndarray) -> np.ndarray:
        """Return (..., J, 3) for shapes (..., S)."""
        return self.joints + _blend(self.joint_shapedirs, shape)

    def rest_vertices(self, shape: np.ndarray, expression: np.ndarray | None = None) -> np.ndarray:
        """Return (..., V, 3). An unknown expression is neutral."""
        vertices = self.template + _blend(self.shapedirs, shape)
        if expression is None:
            return vertices
        return vertices + _blend(self.expressiondirs, np.nan_to_num(expression))

    def skeleton(self, rotations: np.ndarray, shape: np.ndarray, translation: np.ndarray) -> Skeleton:
        """Pose by axis-angle rotations (N, J, 3), shapes (N, S) and pelvis positions (N, 3)."""
        rest = self.rest_joints(shape)
        turns, places = forward_kinematics(rotvec_to_matrix(rotations), rest, self.parents)
        joints = places + translation[:, None]
        return Skeleton(turns, joints, joint_transforms(turns, joints, rest))

    @on_one_thread
    def vertices(
        self,
        rotations: np.ndarray,
        shape: np.ndarray,
        translation: np.ndarray,
        expression: np.ndarray | None = None,
    ) -> np.ndarray:
        """Return the posed surface (N, V, 3); the arguments are those of `skeleton`."""
        rest = self.rest_vertices(shape, expression)
        if self.posedirs is not None:
            bend = rotvec_to_matrix(rotations[:, 1:]) - np.eye(3, dtype=rotations.dtype)
            rest = rest + _blend(self.posedirs, bend.reshape(len(bend), self.posedirs.shape[-1]))
        return skin(rest, self.weights, self.skeleton(rotations, shape, translation).transforms)

    def keypoints(self, skeleton: Skeleton, shape: np.ndarray) -> np.ndarray:
        """Return COCO's keypoints (N, 17, 3) of the posed mesh, before expression and pose correctives."""
        count, joints = skeleton.joints.shape[:2]
        basis = _blend(self.keypoint_basis, np.concatenate([np.ones_like(shape[:, :1]), shape], -1))
        return basis @ skeleton.transforms.mT.reshape(count, 4 * joints, 3)

    @cached_property
    def keypoint_basis(self) -> np.ndarray:
        """(17, 4 J, 1 + S). Skinning is linear, so the keypoints need no posed vertices."""
        used = self.coco.any(0)
        rest = np.zeros((used.sum(), 4, 1 + self.shapedirs.shape[-1]), self.template.dtype)
        rest[:, :3, 0], rest[:, 3, 0], rest[:, :3, 1:] = self.template[used], 1, self.shapedirs[used]
        shares = self.coco[:, None, used] * self.weights[used].T
        return (shares @ rest.reshape(len(rest), -1)).reshape(len(self.coco), -1, rest.shape[-1])

    def subset(self, vertices: np.ndarray) -> "Body":
        """Return a body of only those vertices, without faces or keypoints: quick to pose."""
        return replace(
            self,
            template=self.template[vertices],
            faces=self.faces[:0],
            shapedirs=self.shapedirs[vertices],
            expressiondirs=self.expressiondirs[vertices],
            weights=self.weights[vertices],
            coco=self.coco[:0, vertices],
            posedirs=None if self.posedirs is None else self.posedirs[vertices],
        )

    @cached_property
    def outline(self) -> "Body":
        """A few hundred vertices that bound the body: the extremes of each joint's skin in 14 directions."""
        corners = np.array([[1, 1, 1], [1, 1, -1], [1, -1, 1], [-1, 1, 1]])
        reach = self.template @ np.concatenate([np.eye(3), corners, -np.eye(3), -corners]).T
        owner = self.weights.argmax(1)
        parts = [np.flatnonzero(owner == joint) for joint in np.unique(owner)]
        extremes = [part[reach[part].argmax(0)] for part in parts]
        # Small parts, such as finger segments, need only their outermost vertex.
        kept = [e if np.ptp(self.template[e], axis=0).max() > 0.07 else e[[0, 7]] for e in extremes]
        return self.subset(np.unique(np.concatenate(kept)))


def _blend(directions: np.ndarray, coefficients: np.ndarray) -> np.ndarray:
    """Sum directions (A, B, C) by coefficients (..., C), to (..., A, B)."""
    a, b, c = directions.shape
    return (coefficients @ directions.reshape(a * b, c).T).reshape(*coefficients.shape[:-1], a, b)


@cache
def default_body() -> Body:
    """Return the shipped body, baked from Anny."""
    stored = read_arrays(ASSETS / "body.npz")
    real = ("template", "shapedirs", "expressiondirs", "joints", "joint_shapedirs", "weights", "coco")
    arrays = {name: stored[name].astype(np.float32) for name in real}
    for name in ("weights", "coco"):  # Stored in 16 bits, their sums would scale a distant body's position.
        arrays[name] /= arrays[name].sum(1, keepdims=True)
    return Body(
        name="anny",
        faces=stored["faces"],
        parents=tuple(stored["parents"].tolist()),
        expression_names=tuple(stored["expression_names"].tolist()),
        posedirs=None,
        **arrays,
    )
