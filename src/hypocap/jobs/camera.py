"""Film live. The motion is kept; the pictures are shown and never stored."""

import os
import shutil
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path

from hypocap.errors import HypocapError
from hypocap.export.formats import export
from hypocap.jobs.checkpoints import Checkpoints
from hypocap.jobs.job import CAPTURE, WORK, Result, Settings, reporting
from hypocap.jobs.overlays import OverlayOptions, Painter
from hypocap.jobs.preview import Preview
from hypocap.jobs.progress import ProgressLine
from hypocap.media.camera import Camera
from hypocap.pipeline.model import finish_video, share_done

_PREVIEW_SIDE_PX = 960


def film(
    device: str, output: Path, settings: Settings, line: ProgressLine, announce: Callable[[str], None] | None
) -> Iterator[Result]:
    """Film until Ctrl-C or the end time. `announce` is told the preview's address; without it there is none.

    What a killed session with this camera left in `output` is finished first.
    """
    if settings.options.mode != "fast":
        raise HypocapError("a camera runs in fast mode only; record a video to refine it")
    camera = Camera(device)
    # This session's track numbers and heights say nothing of an earlier one's people.
    everyone = replace(settings, options=replace(settings.options, tracks=None, height_m=None))
    for work in sorted(output.glob(f"{camera.name}-*/{WORK}")):
        journal = Checkpoints(work)
        if journal.adopt():
            with reporting(Result(Path(camera.name), work.parent, reused=False)) as result:
                result.warnings.append(f"an interrupted session is recovered in {work.parent}")
                _save(journal, everyone, result)
            yield result

    folder = output / f"{camera.name}-{datetime.now():%Y%m%d-%H%M%S}"
    folder = folder.with_name(f"{folder.name}-{os.getpid()}") if folder.exists() else folder
    journal = Checkpoints(folder / WORK)
    with reporting(Result(Path(camera.name), folder, reused=False)) as result:
        _record(camera, journal, settings, line, announce)
        result.breakage = camera.breakage
        _save(journal, settings, result)
    yield result


def _record(
    camera: Camera,
    journal: Checkpoints,
    settings: Settings,
    line: ProgressLine,
    announce: Callable[[str], None] | None,
) -> None:
    options, stop = settings.options, threading.Event()
    session = settings.model().stream(camera.name, journal, **asdict(options))
    painter = Painter(camera.size, settings.overlay or OverlayOptions(), _PREVIEW_SIDE_PX)
    with ExitStack() as stack:
        # Ctrl-C is the usual way to end, so it waits for the frame in hand.
        stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, lambda *_: stop.set()))
        preview = None
        if announce:
            preview = stack.enter_context(closing(Preview()))
            announce(f"Live preview at {preview.url} (Ctrl-C stops and saves)")
            _open_browser(preview.url)
        frames = camera.frames(options.start_s, options.end_s, options.every)
        for frame in stack.enter_context(closing(frames)):
            people = session.feed(frame)
            journal.save_if_due()
            if preview and preview.watchers:
                preview.show(painter.paint(frame, people))
            line.update(f"{camera.name}, filming", share_done(frame, camera, options))
            if stop.is_set():
                break


def _save(journal: Checkpoints, settings: Settings, result: Result) -> None:
    if not (stretches := journal.stretches()):
        raise HypocapError("it stopped before any frame was filmed")
    capture = finish_video(stretches, settings.options)
    capture.save(result.folder / CAPTURE)
    shutil.rmtree(result.folder / WORK, ignore_errors=True)
    result.count(capture)
    export(capture, result.folder, settings.formats, settings.export)


def _open_browser(url: str) -> None:
    """Open the page for someone at a desktop. Without one, a text browser would take over the terminal."""
    desktop = sys.platform != "linux" or "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    if desktop and sys.stderr.isatty():
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
