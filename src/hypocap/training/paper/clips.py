"""Generated clips with every person's track, for Motions as Queries."""

from functools import lru_cache

import numpy as np

from hypocap.body.skeleton import BODY_JOINTS
from hypocap.capture import concatenate
from hypocap.geometry.cameras import project
from hypocap.geometry.rotations import rotvec_to_matrix
from hypocap.networks.paper.motions import POSED_JOINTS, Settings
from hypocap.synth.clips import Clip, Clips
from hypocap.synth.motions import Motions
from hypocap.training.frame_batches import training_clips
from hypocap.training.material import ECHO_STRIDE, Material, echo

FPS, MOST_PEOPLE = 6, 8
_LEAST_VISIBILITY = 0.1


def paper_clips(material: Material, settings: Settings) -> Clips:
    return training_clips(
        material,
        Motions.read(material.folder / "clips.npz"),
        size=tuple(settings.frame_px),
        duration_s=settings.frames / FPS,
        fps=FPS,
        people=(1, min(settings.queries, MOST_PEOPLE)),
    )


def labelled(clip: Clip, slots: int) -> dict[str, np.ndarray]:
    """Return `frames`, `focal`, and the fields of `Tracks` for `slots` people, zero where unseen."""
    frames, labels = zip(*clip.frames(), strict=True)
    truth, size = concatenate(labels), np.array(clip.size)
    truth = truth.take(truth.visibility > _LEAST_VISIBILITY)
    joints = truth.joints[:, :BODY_JOINTS]
    rows = {
        "presence": np.ones(len(truth)),
        "box": truth.box / np.tile(size, 2),
        "depth_m": truth.translation[:, 2],
        "rotations": rotvec_to_matrix(truth.rotations[:, POSED_JOINTS]),
        "expression": truth.expression,
        "shape": truth.shape,
        "joints": joints - joints[:, :1],
        "places": project(joints, truth.intrinsics[truth.frame]) / size,
    }
    tracks = {name: np.zeros((slots, len(frames), *rows[name].shape[1:]), np.float32) for name in rows}
    for name, values in rows.items():
        tracks[name][truth.track, truth.frame] = values
    focal = truth.intrinsics[:, [0, 1], [0, 1]] / size
    return tracks | {"frames": np.stack(frames), "focal": focal.astype(np.float32)}


class ClipBatches:
    """Batch i as a function of i. Rendering is slow, so each batch comes round again, as portraits do."""

    def __init__(self, clips: Clips, count: int, seed: int) -> None:
        self.clips, self.count, self.seed = clips, count, seed
        self._rendered = lru_cache(ECHO_STRIDE)(self._render)

    def __call__(self, index: int) -> dict[str, np.ndarray]:
        return self._rendered(echo(index)[0])

    def _render(self, number: int) -> dict[str, np.ndarray]:
        slots = self.clips.settings.people[1]
        made = [labelled(self.clips.make([self.seed, number, i]), slots) for i in range(self.count)]
        return {name: np.stack([clip[name] for clip in made]) for name in made[0]}
