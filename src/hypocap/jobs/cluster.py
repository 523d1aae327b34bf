"""Spread inputs over a Ray cluster whose machines see the same files."""

import logging
import os
import socket
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from hypocap.errors import HypocapError
from hypocap.jobs.job import CAPTURE, Result, Settings, run_job
from hypocap.jobs.progress import ProgressLine

_CORES_PER_JOB = 2
_CONNECT_S = 10
_RETRIES = 3
_QUEUED_JOBS = 1000


def run_on_cluster(
    address: str, jobs: Sequence[tuple[Path, Path]], settings: Settings, line: ProgressLine
) -> Iterator[Result]:
    """Run each (input, output folder) as a task, and yield the results as they come.

    A task whose worker dies is given to another, which resumes from the checkpoints.
    """
    if address != "auto" and ":" not in address:  # Ray takes some other words as a call to start a cluster.
        raise HypocapError(f"--cluster takes a running cluster's HOST:PORT, or auto, not {address!r}")
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    try:
        import ray
    except ImportError as error:
        raise HypocapError("--cluster needs Ray: pip install 'hypocap[cluster]'") from error
    try:
        if address != "auto":  # Ray would keep trying a mistyped address for minutes.
            place = urlsplit(address if "://" in address else f"//{address}")
            socket.create_connection((place.hostname, place.port or 0), _CONNECT_S).close()
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (OSError, ValueError, RuntimeError, ray.exceptions.RayError) as error:
        raise HypocapError(f"{address}: no Ray cluster answers ({str(error).splitlines()[0]})") from error
    try:
        # A task that asks for more cores than a node has would never run there.
        nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
        cores = min([_CORES_PER_JOB, *(node["CPU"] for node in nodes if "CPU" in node)])
        task = ray.remote(num_cpus=cores, max_retries=_RETRIES)(_run_there)
        shared, fingerprint = ray.put(_absolute(settings)), settings.model().runtime.fingerprint
        waiting = iter(jobs)
        running: dict[Any, tuple[Path, Path]] = {}
        done = 0
        while done < len(jobs):
            for path, folder in islice(waiting, _QUEUED_JOBS - len(running)):
                running[task.remote(path.absolute(), folder.absolute(), shared, fingerprint)] = path, folder
            line.update(f"{len(jobs)} inputs on the cluster", done / len(jobs))
            for finished in ray.wait(list(running), timeout=1)[0]:
                path, folder = running.pop(finished)
                try:
                    result = replace(ray.get(finished), input=path, folder=folder)
                except ray.exceptions.RayError as error:
                    cause = str(error).strip().splitlines()[-1]
                    result = Result(path, folder, f"{path}: the cluster could not run it ({cause})")
                if not result.error and not (folder / CAPTURE).exists():
                    result.error = f"{path}: {folder} is not the folder that the cluster wrote to; share it"
                done += 1
                yield result
    finally:
        ray.shutdown()


def _run_there(path: Path, folder: Path, settings: Settings, fingerprint: str) -> Result:
    os.environ.setdefault("HYPOCAP_THREADS", str(_CORES_PER_JOB))  # Other tasks have the node's other cores.
    if settings.model().runtime.fingerprint != fingerprint:
        return Result(path, folder, f"{path}: a worker has other weights; install the same hypocap on each")
    return run_job(path, folder, settings)


def _absolute(settings: Settings) -> Settings:
    """Return settings that mean the same from another working directory."""
    calibration = settings.options.calibration
    options = replace(settings.options, calibration=calibration and Path(calibration).absolute())
    return replace(settings, options=options, weights=settings.weights and settings.weights.absolute())
