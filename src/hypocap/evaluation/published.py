"""Figures that the two papers publish, by the experiment that they stand beside. None is measured here."""

import numpy as np

from hypocap.evaluation.results import Table

_MESH = ("PVE, mm", "MPJPE, mm", "PA-MPJPE, mm")
_SCOREHYPO = "Published in ScoreHypo (Xu et al., CVPR 2024), on 14 joints, with true boxes and root depth."
_QUERIES = "Published in the supplement of Motions as Queries (CVPR 2025), Table 7."


def _table(title: str, note: str, columns: tuple[str, ...], rows: dict[str, tuple[float, ...]]) -> Table:
    named = {name: dict(zip(columns, values, strict=True)) for name, values in rows.items()}
    return Table(f"Published: {title}", note, "method", named)


_SELECTION = _table(
    "selection on 3DPW",
    _SCOREHYPO,
    _MESH,
    {
        "a random hypothesis": (93.8, 78.3, 49.2),
        "zero noise": (86.6, 74.1, 44.8),
        "the mean of 10": (87.2, 74.6, 45.3),
        "the mean of 100": (86.3, 73.9, 44.8),
        "selected from 10": (86.1, 73.6, 44.6),
        "selected from 100": (84.6, 72.4, 44.5),
    },
)
_BEST_OF_M = _table(
    "the best of M, by the truth",
    _SCOREHYPO,
    _MESH,
    {
        "3DPW, M = 10": (79.8, 68.5, 41.0),
        "3DPW, M = 100": (73.4, 63.0, 37.6),
        "3DPW, M = 200": (71.9, 61.8, 36.1),
        "3DPW, HuManiFlow, M = 100": (np.nan, 65.1, 39.9),
        "3DPW, HMDiff, M = 25": (82.4, 72.7, 44.5),
        "Human3.6M, M = 10": (52.5, 42.4, 29.0),
        "Human3.6M, M = 100": (47.5, 38.4, 26.0),
        "Human3.6M, M = 200": (46.4, 37.4, 25.3),
    },
)
_FEATURES = _table(
    "features, on 3DPW with zero noise",
    _SCOREHYPO,
    _MESH,
    {
        "no global feature": (87.8, 75.9, 46.4),
        "no local feature": (93.1, 80.8, 47.8),
        "both": (86.6, 74.1, 44.8),
    },
)
_OCCLUSION = _table(
    "occlusion, on 3DPW-OC",
    _SCOREHYPO,
    _MESH,
    {"PARE": (101.5, 83.5, 57.0), "JOTR": (92.6, 75.7, 52.2), "ScoreHypo": (89.8, 73.9, 48.7)},
)
_TRACKING = _table(
    "tracking on BEDLAM",
    _QUERIES,
    ("ID switches", "MOTA", "PA-MPJPE, mm", "MPJPE, mm"),
    {
        "YOLOX-X, SMPLer-X, BoostTrack++": (375, 90.86, 49.79, 87.37),
        "Multi-HMR, BoostTrack++": (466, 82.66, 46.45, 91.15),
        "PHALP with 4DHumans": (175, 84.25, 77.59, 156.41),
        "TRACE": (516, 70.26, 76.36, 129.98),
        "Motions as Queries": (128, 95.15, 45.56, 79.88),
    },
)

PUBLISHED = {
    "selection": [_SELECTION, _BEST_OF_M, _FEATURES],
    "meshes": [_SELECTION],
    "spread": [_OCCLUSION],
    "tracking": [_TRACKING],
}
