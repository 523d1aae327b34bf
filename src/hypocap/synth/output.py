"""A folder of clips, which a later run can finish or add to."""

import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path

import numpy as np

from hypocap.capture import Capture, concatenate
from hypocap.errors import HypocapError
from hypocap.files import atomic, read_text
from hypocap.media.frames import fit_inside, resize
from hypocap.media.photos import PHOTO_SUFFIXES, read_photo
from hypocap.media.video import write_video
from hypocap.synth.clips import Clip, Clips
from hypocap.synth.plots import write_camera_plot, write_contact_sheet

RECORD, VIDEO, LABELS = "synth.json", "video.mp4", "capture.npz"
CONTACT_SHEET, CAMERA_PLOT = "contact_sheet.jpg", "cameras.png"
MAX_PHOTOS, PHOTO_SIDE_PX = 1000, 768
_SHEET_CLIPS, _PLOTTED_CLIPS = 8, 200


def read_photos(folder: Path, side_px: int = PHOTO_SIDE_PX) -> list[np.ndarray]:
    """Return the photos in a folder and its subfolders, or `MAX_PHOTOS` spread evenly among them."""
    files = [file for file in sorted(folder.rglob("[!.]*")) if file.suffix.lower() in PHOTO_SUFFIXES]
    if not files:
        raise HypocapError(f"{folder}: {'there are no photos in it' if folder.is_dir() else 'not a folder'}")
    photos = (read_photo(files[i]) for i in np.unique(np.linspace(0, len(files) - 1, MAX_PHOTOS).astype(int)))
    return [
        resize(photo.rgb, fit_inside(photo.size, (min(side_px, max(photo.size)),) * 2)) for photo in photos
    ]


def write_clips(
    clips: Clips,
    folder: Path,
    count: int,
    seed: int = 0,
    threads: int = 1,
    progress: Callable[[float], None] = lambda share: None,
) -> int:
    """Write whichever of the first `count` clips the folder lacks, then its plots; return how many that was.

    Clip i is `clips.make([seed, i])`. A folder that was started with other settings is refused.
    """
    if count < 1 or seed < 0 or threads < 1:
        raise HypocapError("clips and threads must be at least 1, and the seed at least 0")
    if any(side % 2 for side in clips.settings.size):
        raise HypocapError("the width and height must be even, as MP4 players need")
    _claim(folder, _record(clips, seed))
    places = {index: folder / f"clip_{index:05d}" for index in range(count)}
    missing = [
        i for i, place in places.items() if not all((place / name).exists() for name in (VIDEO, LABELS))
    ]
    for done, index in enumerate(missing):

        def report(share: float, done: int = done) -> None:
            progress((done + share) / len(missing))

        _write_clip(clips.make([seed, index]), places[index], threads, report)
    write_contact_sheet(
        folder / CONTACT_SHEET, [clips.make([seed, i]) for i in range(min(count, _SHEET_CLIPS))]
    )
    write_camera_plot(
        folder / CAMERA_PLOT, [clips.make([seed, i]).camera for i in range(min(count, _PLOTTED_CLIPS))]
    )
    return len(missing)


def _write_clip(clip: Clip, folder: Path, threads: int, progress: Callable[[float], None]) -> None:
    labels: list[Capture] = []

    def pictures() -> Iterator[np.ndarray]:
        for rgb, frame_labels in clip.frames(threads):
            labels.append(frame_labels)
            progress(len(labels) / len(clip.times))
            yield rgb

    write_video(folder / VIDEO, pictures(), clip.times.tolist(), crf=20, preset="superfast")
    concatenate(labels).replace(source=str((folder / VIDEO).resolve())).save(folder / LABELS)


def _record(clips: Clips, seed: int) -> dict[str, object]:
    """Return everything that decides what the clips look like."""
    motions = [array for motion in clips.motions.motions for array in motion.recording[1:]]
    record = {"seed": seed, **asdict(clips.settings)}
    for name, arrays in (("motions", motions), ("backgrounds", clips.photos), ("fabrics", clips.fabrics)):
        digest = hashlib.sha256()
        for array in arrays:
            digest.update(np.ascontiguousarray(array).data)
        record[name] = digest.hexdigest()[:20]
    return dict(json.loads(json.dumps(record)))


def _claim(folder: Path, record: dict[str, object]) -> None:
    """Mark a folder as holding these clips, unless it already holds others or a stranger's files."""
    advice = "choose another folder"
    if not (folder / RECORD).exists():
        for pattern in ("clip_[0-9]*", CAMERA_PLOT, CONTACT_SHEET):
            if taken := next(folder.glob(pattern), None):
                raise HypocapError(f"{folder}: it has {taken.name} but no {RECORD}; {advice}")
    elif any(folder.glob(f"clip_*/{LABELS}")):
        try:
            stored = dict(json.loads(read_text(folder / RECORD)))
        except (ValueError, TypeError) as error:
            raise HypocapError(f"{folder / RECORD}: not readable ({error}); {advice}") from error
        if changed := [name for name, value in record.items() if stored.get(name) != value]:
            raise HypocapError(
                f"{folder}: its clips were made with other settings ({', '.join(changed)}); {advice}"
            )
    with atomic(folder / RECORD) as partial:
        partial.write_text(json.dumps(record, indent=1) + "\n")
