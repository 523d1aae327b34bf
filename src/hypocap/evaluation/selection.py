"""ScoreHypo's experiments on hypotheses: how good the best is, and how well the ranking finds it."""

import numpy as np

from hypocap.datasets.labelled import Labelled
from hypocap.evaluation.metrics import (
    aligned_distance,
    centred_limbs,
    mean_distance,
    percent_lower,
    pose_errors,
)
from hypocap.evaluation.results import Result, Rows, Table
from hypocap.evaluation.trial import Trial

HYPOTHESES, TOP = 100, 5
_POOLS = (1, 2, 5, 10, 16, 25, 50, 100)
_AVERAGED = (1, 2, 3, 5, 10, 20, 50, 100)
_AVERAGED_IN_SUMMARY = (1, 5, 20, 100)
_DRAWS = 10
_MPJPE, _PA_MPJPE = "MPJPE, mm", "PA-MPJPE, mm"


def selection(trial: Trial, data: Labelled) -> Result:
    true = centred_limbs(data.labels.keypoints3d)

    def answer(hypotheses: int, top: int) -> dict[str, float]:
        found = trial.on_boxes(data, hypotheses=hypotheses, top=top)
        return pose_errors(centred_limbs(found.keypoints3d), true)

    ranked = trial.on_boxes(data, hypotheses=HYPOTHESES, top=TOP)
    pool = np.stack([centred_limbs(ranked.hypothesis(k).keypoints3d) for k in range(HYPOTHESES)])
    errors = {_MPJPE: 1000 * mean_distance(pool, true), _PA_MPJPE: 1000 * aligned_distance(pool, true)}
    rules = {
        "a random hypothesis": {name: float(values.mean()) for name, values in errors.items()},
        "zero noise": answer(1, 1),
        "the mean of all": answer(HYPOTHESES, HYPOTHESES),
        "the top-ranked one": pose_errors(pool[0], true),
        "selected": answer(HYPOTHESES, TOP),
        "the best, by the truth": {name: float(values.min(0).mean()) for name, values in errors.items()},
    }
    by_top = {str(top): pose_errors(pool[:top].mean(0), true) for top in _AVERAGED}
    tables = [
        Table(
            "Selection",
            f"{HYPOTHESES} hypotheses a person. Selected is the mesh of the top {TOP}, and the mean of all "
            "is made likewise. Zero noise is the first hypothesis alone, which needs no ranking. The best by "
            "the truth is an oracle, taken for each metric apart.",
            "rule",
            rules,
        ),
        _by_pool_size(pool, true, errors[_MPJPE]),
        Table(
            "How many to average",
            f"The mean of the keypoints of the top K of {HYPOTHESES}, without making a mesh of it.",
            "K",
            by_top,
            (_MPJPE, _PA_MPJPE),
        ),
    ]
    return Result(tables, _headlines(rules, by_top))


def _headlines(rules: Rows, by_top: Rows) -> dict[str, float]:
    """Return what the paper's ablations compare: zero noise for features, selected for losses, and K."""
    random, _, plain, _, selected, best = (row[_MPJPE] for row in rules.values())
    return {
        **{f"{rule}, {name}": mm for rule in ("zero noise", "selected") for name, mm in rules[rule].items()},
        f"a random hypothesis, {_MPJPE}": random,
        f"the mean of all, {_MPJPE}": plain,
        f"best of {HYPOTHESES}, {_MPJPE}": best,
        **{f"keypoints of the top {top}, {_MPJPE}": by_top[str(top)][_MPJPE] for top in _AVERAGED_IN_SUMMARY},
        "selected against a random hypothesis, % lower": percent_lower(selected, random),
        "selected against the mean of all, % lower": percent_lower(selected, plain),
        f"best of {HYPOTHESES} against selected, % lower": percent_lower(best, selected),
    }


def _by_pool_size(pool: np.ndarray, true: np.ndarray, errors_mm: np.ndarray) -> Table:
    """Draw smaller pools from the ranked one (M, N, 12, 3), which stands for sampling fewer."""
    rng, people = np.random.default_rng(0), np.arange(pool.shape[1])
    orders = [rng.random(errors_mm.shape).argsort(0) for _ in range(_DRAWS)]
    columns = ("mean of all, mm", f"mean of the top {TOP}, mm", "best by the truth, mm")
    rows: Rows = {}
    for size in _POOLS:
        draws = []
        for order in orders:
            ranks = np.sort(order[:size], axis=0)
            means = [pool[chosen, people].mean(0) for chosen in (ranks, ranks[:TOP])]
            best = errors_mm[ranks, people].min(0).mean()
            draws.append([*(1000 * mean_distance(points, true).mean() for points in means), best])
        rows[str(size)] = dict(zip(columns, np.mean(draws, 0).tolist(), strict=True))
    note = (
        f"MPJPE with M hypotheses, over {_DRAWS} seeded draws from the {HYPOTHESES}. Means are of keypoints."
    )
    return Table("Best of M", note, "M", rows, columns)
