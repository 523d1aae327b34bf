"""Neutral faces from real photos, and how our body's expressions would move their landmarks.

The landmark network follows real faces much better than drawn ones. A head that knew only drawings would
exaggerate, and would take the shape of a stranger's face for an expression.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from hypocap.body.model import default_body
from hypocap.body.skeleton import EXPRESSIONS, JOINT, KEYPOINT
from hypocap.datasets.labelled import VISIBLE, Labelled
from hypocap.geometry.arrays import length
from hypocap.geometry.cameras import default_intrinsics, unproject
from hypocap.networks.details_contract import CLUES, FACE_MARKS
from hypocap.pipeline.details_sight import FACE, Networks, Photo, Sight, aim_at, describe, look
from hypocap.pipeline.details_targets import FACE_CROP
from hypocap.training.details_examples import Examples

_MARK = {mark: index for index, mark in enumerate(FACE_MARKS)}
_FACE_PER_EYES = 2.8
_CLOSED_LIPS, _UNSMILING_SHARE = 0.04, 0.55
_HEIGHTS_M = {
    152: 0.534,
    17: 0.553,
    13: 0.565,
    0: 0.574,
    2: 0.585,
    145: 0.63,
    159: 0.64,
    105: 0.657,
    10: 0.69,
}
"""Where the chin, lips, nose, eyelids, brow and forehead are on the template."""
_EYE_CORNERS_M = 0.088
_UPPER_LIP = [_MARK[mark] for mark in (40, 37, 0, 267, 270, 81, 13, 311)]
_LOWER_LIP = [_MARK[mark] for mark in (321, 314, 17, 84, 91, 402, 14, 178)]


def real_faces(networks: Networks, data: Labelled, least_px: float) -> Iterator[Sight]:
    """Yield what is seen of each face whose labelled eyes and nose are visible and large enough."""
    marks = [KEYPOINT[name] for name in ("left_eye", "right_eye", "nose")]
    places = data.labels.keypoints2d[:, marks]
    large = _FACE_PER_EYES * length(places[:, 0] - places[:, 1]) > least_px
    for row in np.flatnonzero(large & (data.keypoint_visibility[:, marks] == VISIBLE).all(1)):
        rgb = data.pictures[data.labels.frame[row]]
        photo = Photo(rgb, default_intrinsics(rgb.shape[1::-1]))
        left, right, nose = unproject(places[row], photo.intrinsics)[:, None]
        radius = FACE_CROP / 2 * _FACE_PER_EYES * length(left - right)
        cameras = aim_at(nose, np.cross(left - right, nose), radius, np.array([False]))
        yield look(networks, FACE, photo, cameras)


def neutral_faces(sights: Sequence[Sight]) -> Examples:
    """Return, model-labelled as neutral, the faces that are surely seen with lips together and no smile."""
    features = np.concatenate([describe(FACE, sight)[0] for sight in sights if sight.presence[0] > 0.9])
    upper, lower, right, left = (_marks(features)[:, _MARK[mark]] for mark in (13, 14, 61, 291))
    gap, width = (upper - lower)[:, 1], (left - right)[:, 0]
    smile = width + (left + right - upper - lower)[:, 1]
    kept = features[(gap < _CLOSED_LIPS * width) & (smile < np.quantile(smile, _UNSMILING_SHARE))]
    neutral = np.zeros((len(kept), 1 + EXPRESSIONS), np.float32)
    return Examples(kept, neutral, np.full((len(kept), 3, 3), np.nan))


def body_response(neutral: Examples) -> np.ndarray:
    """Return how the jaw's opening and each expression (11, F) move the features, by the body's own mesh."""
    body, marks = default_body(), _marks(neutral.features).mean(0)
    metres = _EYE_CORNERS_M / (marks[_MARK[263], 0] - marks[_MARK[33], 0])
    heights = np.interp(
        marks[:, 1], marks[[_MARK[mark] for mark in _HEIGHTS_M], 1], list(_HEIGHTS_M.values())
    )
    on_jaw = body.weights[:, JOINT["jaw"]]
    eyeballs = body.weights[:, [JOINT["left_eye"], JOINT["right_eye"]]].sum(1) > 0.5
    # Each landmark takes the foremost vertex near its place as seen from the front.
    misses = length(body.template[:, :2] - np.column_stack([marks[:, 0] * metres, heights])[:, None])
    costs = misses - 0.3 * body.template[:, 2] + eyeballs
    costs[_UPPER_LIP] += on_jaw > 0.3
    costs[_LOWER_LIP] += on_jaw < 0.5
    vertices = costs.argmin(1)
    opening = on_jaw[vertices, None] * np.cross(
        [1, 0, 0], body.template[vertices] - body.joints[JOINT["jaw"]]
    )
    moves = np.concatenate([opening[None], body.expressiondirs[vertices].transpose(2, 0, 1)]) / metres
    # Features are centred, and scaled to a mean square of 1.
    moves -= moves.mean(1, keepdims=True)
    moves -= marks * (moves * marks).sum(-1).mean(-1)[:, None, None]
    return np.pad(moves.reshape(len(moves), -1), ((0, 0), (0, CLUES))).astype(np.float32)


def _marks(features: np.ndarray) -> np.ndarray:
    return features[:, :-CLUES].reshape(len(features), -1, 3)
