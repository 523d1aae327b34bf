import made
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from hypocap.capture import Capture
from hypocap.datasets.labelled import Labelled, Regions
from hypocap.evaluation import metrics
from hypocap.evaluation.bytetrack import relinked
from hypocap.evaluation.detection import average_precision, precision_and_recall
from hypocap.evaluation.identities import count_identities
from hypocap.geometry.boxes import box_area, box_size, iou

FRAMES = 40


def test_alignment_forgives_a_similarity_but_not_a_mirror():
    true = np.random.default_rng(0).normal(size=(3, 12, 3))
    moved = 1.7 * true @ Rotation.from_rotvec([1, 2, 0.5]).as_matrix() + 3
    moved[1, :, 0] *= -1
    moved[2, 0] = np.nan
    same, mirrored, unknown = metrics.aligned_distance(moved, true)
    assert same < 1e-9 and mirrored > 0.3 and np.isnan(unknown)


def test_pck_skips_the_unlabelled_and_fails_the_unpredicted():
    true = np.array([[0, 0], [0, 0], [np.nan, np.nan], [0, 0], [0, 0]])
    predicted = np.array([[3, 4], [3, 4.1], [0, 0], [np.nan, 0], [0, 0]])
    assert metrics.pck(predicted, true, 5) == 50


def test_acceleration_error_is_in_real_units_within_unbroken_runs():
    times_s = np.cumsum(np.random.default_rng(0).uniform(0.02, 0.05, 9))
    frame, track = np.array([0, 1, 2, 3, 5, 6, 7, 8, 7, 6]), np.array([0] * 7 + [1] * 3)
    falling = (9.8 / 2 * times_s[frame] ** 2 + track)[:, None, None] * [[[0, 1, 0]]]
    errors = metrics.acceleration_errors(falling, 0 * falling, track, frame, times_s)
    assert np.flatnonzero(np.isfinite(errors)).tolist() == [1, 2, 5, 8]
    assert np.allclose(errors[np.isfinite(errors)], 9.8)


def labelled(frame, track, box, ignored=None):
    data = Labelled.create("made", [None] * FRAMES, frame=frame, track=track, box=box)
    return data.replace(ignored=ignored or Regions())


def found(frame, track, box, **known):
    return Capture.create(
        "made", made.SIZE, times=np.arange(FRAMES) / 10, frame=frame, track=track, box=box, **known
    )


def crowd(seed, width_px):
    """Return six people's walks, and an answer with misses, false alarms and changes of identity."""
    rng = np.random.default_rng(seed)
    frame, track = np.divmod(np.arange(FRAMES * 6), 6)
    corner = (
        np.linspace(0, width_px, 6)[track, None] * [1, 0] + rng.normal(0, 0.7, (6, 2))[track] * frame[:, None]
    )
    box = np.hstack([corner, corner + rng.uniform(40, 90, (6, 2))[track]])
    changed = np.array([rng.permutation(8) for _ in range(3)])[frame // 14, track]
    kept = rng.random(len(box)) < 0.9
    noisy = box + rng.normal(0, 6, box.shape)
    return (frame, track, box), (frame[kept], changed[kept], noisy[kept])


@pytest.mark.parametrize("seed", range(3))
def test_identities_agree_with_motmetrics(seed):
    import motmetrics

    true, answer = crowd(seed, 1000)
    events = motmetrics.MOTAccumulator(auto_id=True)
    for frame in range(FRAMES):
        (people, box), (tracks, other) = ((t[f == frame], b[f == frame]) for f, t, b in (true, answer))
        overlap = iou(box[:, None], other[None])
        events.update(people, tracks, np.where(overlap >= 0.5, 1 - overlap, np.nan))
    names = ["mota", "idf1", "num_switches", "num_misses", "num_false_positives"]
    expected = motmetrics.metrics.create().compute(events, metrics=names).to_numpy()[0] * [100, 100, 1, 1, 1]
    figures = count_identities(labelled(*true), found(*answer)).figures()
    assert list(figures.values()) == pytest.approx(expected) and min(expected) > 0


def test_only_a_distractor_excuses_and_only_one_box():
    person, distractor, occluder = [0, 0, 10, 10], [20, 0, 30, 10], [40, 0, 50, 10]
    ignored = Regions(np.array([0, 0]), np.array([distractor, occluder]), np.array([True, False]))
    answer = found([0] * 4, range(4), [person, distractor, distractor, occluder])
    counts = count_identities(labelled([0], [0], [person], ignored), answer)
    assert (counts.found, counts.matched, counts.figures()["MOTA"]) == (3, 1, -100)


def test_a_pair_stands_while_it_qualifies():
    exact, near = [0, 0, 10, 10], [2, 0, 12, 10]
    answer = found([0, 1, 1], [5, 5, 6], [exact, near, exact])
    assert count_identities(labelled([0, 1], [0, 0], [exact] * 2), answer).switches == 0


@pytest.mark.parametrize("seed", range(3))
def test_average_precision_agrees_with_pycocotools(seed):
    from pycocotools.coco import COCO
    from pycocotools.cocoeval import COCOeval

    def as_coco(frames, boxes, **columns):
        # Its limits are on area, so each box is given its longer side as one.
        rows = zip(frames.tolist(), boxes, *columns.values(), strict=True)
        annotations = [
            {
                "id": n,
                "image_id": f,
                "category_id": 1,
                "bbox": [*b[:2], *box_size(b)],
                "area": box_size(b).max(),
            }
            | dict(zip(columns, values, strict=True))
            for n, (f, b, *values) in enumerate(rows, 1)
        ]
        coco = COCO()
        images = [{"id": frame} for frame in range(FRAMES)]
        coco.dataset = {"images": images, "categories": [{"id": 1}], "annotations": annotations}
        coco.createIndex()
        return coco

    (frame, track, box), (found_frame, _, found_box) = crowd(seed, 150)
    is_crowd, confidence = track == 0, np.random.default_rng(seed).random(len(found_box))
    assert (box_area(found_box) > 0).all()
    theirs = COCOeval(
        as_coco(frame, box, iscrowd=is_crowd), as_coco(found_frame, found_box, score=confidence), "bbox"
    )
    theirs.params.areaRng, theirs.params.iouThrs = [[70, 1e5]], [0.5]
    theirs.evaluate()
    theirs.accumulate()
    crowds = Regions(frame[is_crowd], box[is_crowd], np.ones(FRAMES, bool))
    data = labelled(frame[~is_crowd], track[~is_crowd], box[~is_crowd], crowds)
    ours = average_precision(*precision_and_recall(data, found_frame, found_box, confidence, 70))
    assert ours == pytest.approx(100 * theirs.eval["precision"][..., -1].mean()) and 50 < ours < 99


def test_finding_nobody_scores_zero():
    data, nobody = labelled([0], [0], [[0, 0, 99, 99]]), found([], [], [])
    assert (
        average_precision(*precision_and_recall(data, nobody.frame, nobody.box, nobody.confidence, 64)) == 0
    )
    assert count_identities(data, relinked(nobody)).figures()["MOTA"] == 0


@pytest.mark.parametrize(("hidden_frames", "switches"), [(15, 0), (25, 1)])
def test_the_baseline_follows_a_crossing_and_remembers_for_two_seconds(hidden_frames, switches):
    frame, track = np.divmod(np.arange(2 * FRAMES), 2)
    left = np.where(track, 200 - 5 * frame, 5 * frame)
    box = np.stack([left, 0 * left, left + 60, 0 * left + 150], -1)
    seen = (track == 0) | (frame < 12) | (frame >= 12 + hidden_frames)
    stray = [[900, 0, 960, 150]]
    answer = found([*frame[seen], 5], [0] * (seen.sum() + 1), [*box[seen], *stray])
    counts = count_identities(labelled(frame, track, box), relinked(answer))
    assert (counts.found, counts.matched, counts.switches) == (seen.sum(), seen.sum(), switches)
