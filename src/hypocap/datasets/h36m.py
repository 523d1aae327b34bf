"""Human3.6M: motion capture in a studio, as published or in the JSON files of HybrIK and ScoreHypo."""

from pathlib import Path

import numpy as np

from hypocap.body.smpl import Parameters
from hypocap.datasets.labelled import Labelled, from_limbs, join
from hypocap.datasets.layout import Layout, find, read_json
from hypocap.datasets.meshes import mesh_extras
from hypocap.datasets.pictures import Files, VideoFrames, video_length
from hypocap.datasets.studio import H36M_LIMBS, studio_sequence

LAYOUT = Layout(
    "Human3.6M",
    "S1/Videos/ACTION.CAMERA.mp4 and S1/MyPoseFeatures/{D2_Positions,D3_Positions_mono}/ACTION.CAMERA.cdf, "
    "or annotations/Sample_*_Human36M_smpl_*.json beside images/",
    "http://vision.imar.ro/human3.6m/",
    ("train", "test"),
)

_SUBJECTS = {"train": ("S1", "S5", "S6", "S7", "S8"), "test": ("S9", "S11")}
_EVERY = {"train": 5, "test": 20}
_FPS = 50
_JOINTS = [0, 6, 7, 8, 1, 2, 3, 12, 13, 14, 15, 17, 18, 19, 25, 26, 27]
# The first video is corrupt, and the others' labels are displaced.
_BROKEN = ("S11/Directions.54138969", "S9/Greeting.", "S9/SittingDown 1.", "S9/Waiting 1.")
_BROKEN_IN_JSON = ("s_09_act_05_subact_02_ca", "s_09_act_10_subact_02_ca", "s_09_act_13_subact_01_ca")


def read(path: Path, split: str) -> Labelled:
    if path.is_file():
        return _read_json(path)
    if prepared := sorted(path.glob(f"annotations/Sample_*_{split}_Human36M_smpl*.json")):
        return _read_json(prepared[-1])
    parts = []
    for subject in _SUBJECTS[split]:
        for file in find(path, f"{subject}/MyPoseFeatures/D3_Positions_mono/*.cdf"):
            name = f"{subject}/{file.stem}"
            if not name.startswith(_BROKEN) and not file.stem.startswith("_ALL"):
                parts.append(_read_view(name, path / subject, file.stem, _EVERY[split]))
    return join("h36m", parts)


def _read_view(name: str, subject: Path, view: str, every: int) -> Labelled:
    import cdflib

    joints, pixels = (
        np.reshape(
            cdflib.CDF(subject / "MyPoseFeatures" / folder / f"{view}.cdf").varget("Pose"), (-1, 32, axes)
        )
        for folder, axes in (("D3_Positions_mono", 3), ("D2_Positions", 2))
    )
    video = subject / "Videos" / f"{view}.mp4"
    frames = np.arange(0, min(len(joints), video_length(video)[0]), every)
    joints, pixels = joints[frames][:, _JOINTS], pixels[frames][:, _JOINTS]
    pictures = VideoFrames(video, frames)
    return studio_sequence(name, pictures, joints, pixels, times=frames / _FPS, source_frame=frames)


def _read_json(path: Path) -> Labelled:
    stored = read_json(path)
    merged = [image | labels for image, labels in zip(stored["images"], stored["annotations"], strict=True)]
    rows = [row for row in merged if not any(broken in row["file_name"] for broken in _BROKEN_IN_JSON)]

    def column(name: str, *shape: int) -> np.ndarray:
        return np.array([row[name] for row in rows], np.float32).reshape(len(rows), *shape)

    intrinsics = np.tile(np.eye(3), (len(rows), 1, 1))
    intrinsics[:, [0, 1, 0, 1], [0, 1, 2, 2]] = [
        [*row["cam_param"]["f"], *row["cam_param"]["c"]] for row in rows
    ]
    joints_m, box = column("h36m_joints", 17, 3) / 1000, column("bbox", 4)
    unplaced = Parameters(column("thetas", 24, 3), column("betas", 10), np.full((len(rows), 3), np.nan))
    sequence = [Path(row["file_name"]).stem.rsplit("_", 1)[0] for row in rows]
    return Labelled.create(
        "h36m",
        Files([path.resolve().parents[1] / "images" / row["file_name"] for row in rows]),
        sequence,
        extras=mesh_extras(unplaced, "neutral") | {"h36m_joints": joints_m},
        track=np.unique(sequence, return_inverse=True)[1],
        intrinsics=intrinsics,
        box=np.concatenate([box[:, :2], box[:, :2] + box[:, 2:]], -1),
        keypoints3d=from_limbs(joints_m[:, H36M_LIMBS]),
    )
