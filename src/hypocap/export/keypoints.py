"""`json`: keypoints in the source's pixels, laid out as a COCO annotation file."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from hypocap.body.skeleton import KEYPOINT, KEYPOINT_NAMES, KEYPOINTS
from hypocap.capture import Capture
from hypocap.export.formats import ExportOptions
from hypocap.files import atomic
from hypocap.geometry.boxes import box_area, box_size, clip_box

_SIDE_CHAINS = (("ankle", "knee", "hip", "shoulder", "elbow", "wrist"), ("shoulder", "ear", "eye"))
_LINES = (
    *(
        (f"{side}_{start}", f"{side}_{end}")
        for side in ("left", "right")
        for chain in _SIDE_CHAINS
        for start, end in zip(chain, chain[1:], strict=False)
    ),
    *((f"left_{part}", f"right_{part}") for part in ("hip", "shoulder", "eye")),
    *(("nose", f"{side}_eye") for side in ("left", "right")),
)
_PERSON = {
    "id": 1,
    "name": "person",
    "supercategory": "person",
    "keypoints": KEYPOINT_NAMES,
    "skeleton": [[KEYPOINT[start] + 1, KEYPOINT[end] + 1] for start, end in _LINES],
}


def write(capture: Capture, folder: Path, options: ExportOptions) -> list[Path]:
    """Write one image for each frame, and one annotation for each row. Nothing is resampled."""
    width, height = capture.size
    picture = {"file_name": Path(capture.source).name, "width": width, "height": height}
    frames = zip(capture.source_frame.tolist(), capture.times.tolist(), strict=True)
    document = {
        "info": {"description": "Keypoints estimated by hypocap (model-labelled)"},
        "images": [
            {"id": frame + 1, **picture, "frame": frame, "time_s": time_s} for frame, time_s in frames
        ],
        "annotations": _annotations(capture),
        "categories": [_PERSON],
    }
    path = folder / "keypoints.json"
    with atomic(path) as partial:
        partial.write_text(json.dumps(document, separators=(",", ":"), allow_nan=False))
    return [path]


def _annotations(capture: Capture) -> list[dict[str, Any]]:
    pixels = capture.keypoints2d
    known = np.isfinite(pixels).all(-1)
    in_view = ((pixels >= 0) & (pixels <= capture.size)).all(-1) & ~capture.filled[:, None]
    flags = known.astype(int) + in_view
    keypoints = np.empty((len(capture), KEYPOINTS, 3), object)
    keypoints[..., :2], keypoints[..., 2] = _rounded(np.where(known[..., None], pixels, 0), 2), flags
    box = np.where(np.isfinite(capture.visible_box), capture.visible_box, capture.box)
    box = clip_box(np.nan_to_num(box), capture.size)
    columns = {
        "id": np.arange(len(capture)) + 1,
        "image_id": capture.source_frame[capture.frame] + 1,
        "category_id": np.ones(len(capture), int),
        "iscrowd": np.zeros(len(capture), int),
        "track_id": capture.track,
        "score": _rounded(capture.confidence, 4),
        "filled": capture.filled,
        "bbox": _rounded(np.concatenate([box[:, :2], box_size(box)], 1), 2),
        "area": _rounded(box_area(box), 1),
        "num_keypoints": known.sum(1),
        "keypoints": keypoints.reshape(-1, 3 * KEYPOINTS),
        "keypoints_3d": _rounded(capture.keypoints3d, 4),
    }
    rows = zip(*(column.tolist() for column in columns.values()), strict=True)
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _rounded(values: np.ndarray, decimals: int) -> np.ndarray:
    """Return Python's numbers, with None for what is unknown: JSON has no NaN."""
    numbers = values.astype(np.float64).round(decimals).astype(object)
    numbers[~np.isfinite(values)] = None
    return numbers
