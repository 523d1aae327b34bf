"""One input, from its file to its output folder. The same code runs locally and on a cluster."""

import errno
import shutil
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from functools import cache, partial
from pathlib import Path

import numpy as np

import hypocap
from hypocap.capture import Capture, read
from hypocap.errors import HypocapError
from hypocap.export.formats import ExportOptions, export
from hypocap.jobs.inputs import content_key, is_vacant
from hypocap.jobs.overlays import OverlayOptions, write_overlay
from hypocap.jobs.record import RECORD, Record, key_of, owner_name
from hypocap.media.sources import Source, open_source
from hypocap.pipeline.model import Model, load
from hypocap.pipeline.options import Options

CAPTURE = "capture.npz"
WORK = ".unfinished"
_FINISHING_OPTIONS = ("tracks", "height_m", "cutoff_hz")

Progress = Callable[[str, float | None], None]
"""Called with what is being done, and the share of it that is."""


@dataclass(frozen=True)
class Settings:
    """What a run does to each of its inputs."""

    options: Options = field(default_factory=Options)
    boxes: np.ndarray | None = None
    weights: Path | None = None
    device: str | None = None
    overlay: OverlayOptions | None = field(default_factory=OverlayOptions)
    formats: tuple[str, ...] = ()
    export: ExportOptions = field(default_factory=ExportOptions)
    sequence: bool = False
    """Read a folder as one video."""
    force: bool = False
    """Redo what is already finished."""

    def model(self) -> Model:
        return _load_once(self.weights, self.device)


@dataclass
class Result:
    input: Path
    folder: Path
    error: str | None = None
    """Why the job failed, in a line that names the input."""
    breakage: str | None = None
    warnings: list[str] = field(default_factory=list)
    frames: int = 0
    people: int = 0
    reused: bool = True
    """Whether everything was up to date already."""

    def count(self, capture: Capture) -> None:
        self.frames, self.people = len(capture.times), len(np.unique(capture.track))


_load_once = cache(load)


def run_job(path: Path, folder: Path, settings: Settings, progress: Progress = lambda *_: None) -> Result:
    """Bring one output folder up to date. Whatever goes wrong is in the result, so that a batch goes on."""
    with reporting(Result(path, folder)) as result:
        _run(path, folder, settings, progress, result)
    return result


@contextmanager
def reporting(result: Result) -> Iterator[Result]:
    """Put the block's warnings, and the error that ends it, into `result`."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        try:
            yield result
        except Exception as error:
            result.error = _explain(error, result.input, result.folder)
    result.warnings += dict.fromkeys(str(warning.message) for warning in caught)


def _run(path: Path, folder: Path, settings: Settings, progress: Progress, result: Result) -> None:
    if path.is_dir() and not settings.sequence:
        raise HypocapError(f"{path}: the folder holds no readable photos or videos")
    source = open_source(path, settings.options.true_fps)
    record = _claim(path, folder)
    try:
        capture = _capture(path, source, folder, record, settings, progress, result)
    except Exception:
        if not record.steps and not (folder / CAPTURE).exists() and not any((folder / WORK).glob("*/*")):
            _abandon(folder)
        raise
    result.count(capture)
    result.breakage = record.breakage

    outputs: dict[str, tuple[object, Callable[[], list[Path]]]] = {}
    if settings.overlay:
        drawing = partial(progress, "drawing")
        draw = partial(write_overlay, capture, source, folder, settings.options, settings.overlay, drawing)
        outputs["overlay"] = (asdict(settings.overlay), draw)
    export_options = replace(settings.export, footage=path)
    for name in (*settings.formats, *(["glb"] if source.is_photo and len(capture) else [])):
        outputs[name] = (asdict(settings.export), partial(export, capture, folder, [name], export_options))
    status, failures = (folder / CAPTURE).stat(), []
    for name, (choices, write) in outputs.items():
        key = key_of(choices, status.st_size, status.st_mtime_ns)  # `hypocap edit` may have changed it.
        if not record.is_done(name, key, folder):
            result.reused = False
            if name in record.steps:
                record.withdraw([name], folder)
            try:
                record.complete(name, key, write(), folder)
            except HypocapError as error:  # One format's refusal does not cost the others.
                failures.append(f"{name}: {error}")
    if failures:
        raise HypocapError(f"{path}: the capture is saved, but not {'; '.join(failures)}")


def _claim(path: Path, folder: Path) -> Record:
    """Return the folder's record, after making the folder this input's and clearing a killed run's litter."""
    record, owner = Record.read(folder), owner_name(path, folder.parent)
    if record.input != owner:
        if not is_vacant(folder):
            raise HypocapError(f"{path}: {folder} holds something else; choose another output folder")
        record = Record(owner)
        record.save(folder)
    for litter in list(folder.rglob(".partial-*")):
        if litter.is_dir():
            shutil.rmtree(litter, ignore_errors=True)
        else:
            litter.unlink(missing_ok=True)
    return record


def _capture(
    path: Path,
    source: Source,
    folder: Path,
    record: Record,
    settings: Settings,
    progress: Progress,
    result: Result,
) -> Capture:
    model, options = settings.model(), settings.options
    made_with = asdict(options) | {
        "boxes": settings.boxes,
        "weights": model.runtime.fingerprint,
        "version": hypocap.__version__,
    }
    if options.calibration is not None:
        from hypocap.media.calibration import read_calibration

        made_with["calibration"] = asdict(replace(read_calibration(options.calibration), source=""))
    # Checkpoints outlast a change of the options that act only at the end.
    raw_key = key_of(made_with | dict.fromkeys(_FINISHING_OPTIONS), content_key(path))
    key = key_of(made_with, raw_key)
    capture = None if settings.force else _finished(folder, record, key)
    if capture is None:
        result.reused, journal = False, None
        if not source.is_photo:
            from hypocap.jobs.checkpoints import Checkpoints

            if settings.force:
                shutil.rmtree(folder / WORK, ignore_errors=True)
            journal = Checkpoints(folder / WORK / raw_key)
        capture = model.capture(source, options, settings.boxes, journal, partial(progress, "following"))
        # The old results stay until the new one is in hand, and never stand beside it.
        record.steps.pop("capture", None)
        record.withdraw(list(record.steps), folder)
        capture.save(folder / CAPTURE)
        record.settings, record.breakage = made_with, source.breakage
        record.complete("capture", key, [folder / CAPTURE], folder)
    shutil.rmtree(folder / WORK, ignore_errors=True)
    return capture


def _finished(folder: Path, record: Record, key: str) -> Capture | None:
    try:
        return read(folder / CAPTURE) if record.is_done("capture", key, folder) else None
    except HypocapError:
        return None


def _abandon(folder: Path) -> None:
    """Leave nothing behind for an input that gave nothing."""
    shutil.rmtree(folder / WORK, ignore_errors=True)
    (folder / RECORD).unlink(missing_ok=True)
    with suppress(OSError):
        folder.rmdir()


def _explain(error: Exception, path: Path, folder: Path) -> str:
    if isinstance(error, HypocapError):
        return str(error) if path.name in str(error) else f"{path}: {error}"
    if isinstance(error, OSError):
        advice = "; free some space, and the same command resumes" if error.errno == errno.ENOSPC else ""
        return f"{path}: {error.strerror or error} ({error.filename or folder}){advice}"
    if isinstance(error, MemoryError):
        return f"{path}: out of memory"
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{path}: a bug in hypocap ({error!r} at {Path(place.filename).name}:{place.lineno})"
