"""`opensim`: for each person, what OpenSim needs to scale its model and follow their markers."""

from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from hypocap.capture import Capture
from hypocap.export.formats import ExportOptions
from hypocap.export.science.markers import Marked
from hypocap.export.science.mot import write_coordinates
from hypocap.export.science.rajagopal import MARKERS, MASS_KG, MEASUREMENTS, MODEL_FILE, Marker, Measurement
from hypocap.export.science.text import write_lines
from hypocap.export.science.trc import write_markers
from hypocap.files import ASSETS
from hypocap.motion.takes import Take, takes

_STATIC_TIMES_S = np.array([0.0, 1.0])


def write(capture: Capture, folder: Path, options: ExportOptions) -> list[Path]:
    folder = folder / "opensim"
    paths = []
    for take in takes(capture, options.fps, options.in_place):
        own, marked = folder / f"person_{take.track}", Marked.of(take).centred()
        standing = Marked.standing(take.shape).positions_m.repeat(len(_STATIC_TIMES_S), 0)
        paths += [
            write_markers(own / "markers.trc", marked.positions_m, take.times, take.fps),
            write_markers(own / "static.trc", standing, _STATIC_TIMES_S, 1),
            write_coordinates(own / "motion.mot", take, marked),
            _write_document(own / "marker_set.xml", _set("MarkerSet", map(_marker, MARKERS))),
            _write_document(own / "scale_setup.xml", _scale_tool(own.name)),
            *_write_kinematics_setups(own, take),
        ]
    script = (ASSETS / "run_opensim.py").read_text("utf-8")
    return [*paths, write_lines(folder / "run_opensim.py", script.splitlines())]


def _write_kinematics_setups(folder: Path, take: Take) -> list[Path]:
    """OpenSim's solver fails in a frame without markers, so each stretch between gaps has its own set-up."""
    paths = []
    for number, stretch in enumerate(take.stretches, 1):
        suffix = f"_{number}" * (number > 1)
        tool = _inverse_kinematics_tool(folder.name + suffix, take.times[stretch], f"ik{suffix}.mot")
        paths.append(_write_document(folder / f"ik_setup{suffix}.xml", tool))
    for earlier in folder.glob("ik_setup_*.xml"):
        if earlier.stem.removeprefix("ik_setup_").isdigit() and earlier not in paths:
            earlier.unlink()
    return paths


def _element(tag: str, name: str | None = None, *children: Element, **properties: object) -> Element:
    """Return an OpenSim object. A property is a value, or a list of them."""
    element = Element(tag, {"name": name} if name else {})
    for key, value in properties.items():
        values = value if isinstance(value, list | tuple) else [value]
        ElementTree.SubElement(element, key).text = " ".join(map(str, values))
    element.extend(children)
    return element


def _set(tag: str, members: Iterable[Element]) -> Element:
    return _element(tag, None, _element("objects", None, *members))


def _write_document(path: Path, content: Element) -> Path:
    document = Element("OpenSimDocument", Version="40000")
    document.append(content)
    ElementTree.indent(document, "\t")
    return write_lines(path, [ElementTree.tostring(document, "utf-8", xml_declaration=True).decode()])


def _marker(marker: Marker) -> Element:
    # Virtual markers are already where the model has them, so OpenSim's placement must not move them.
    frame, location = f"/bodyset/{marker.site.body}", [*marker.location.round(5)]
    return _element("Marker", marker.name, socket_parent_frame=frame, location=location, fixed="true")


def _tasks() -> Element:
    def task(marker: Marker) -> Element:
        return _element(
            "IKMarkerTask", marker.name, apply=str(marker.weight > 0).lower(), weight=marker.weight
        )

    return _set("IKTaskSet", map(task, MARKERS))


def _measurement(measurement: Measurement) -> Element:
    pairs = _set("MarkerPairSet", (_element("MarkerPair", markers=pair) for pair in measurement.pairs))
    bodies = (_element("BodyScale", body, axes=[*measurement.axes]) for body in measurement.bodies)
    return _element("Measurement", measurement.name, pairs, _set("BodyScaleSet", bodies), apply="true")


def _scale_tool(name: str) -> Element:
    maker = _element("GenericModelMaker", model_file=f"../{MODEL_FILE}", marker_set_file="marker_set.xml")
    static = {"apply": "true", "marker_file": "static.trc", "time_range": [*_STATIC_TIMES_S]}
    measurements = _set("MeasurementSet", map(_measurement, MEASUREMENTS))
    scaler = _element(
        "ModelScaler",
        None,
        measurements,
        scaling_order="measurements",
        preserve_mass_distribution="true",
        **static,
    )
    placer = _element("MarkerPlacer", None, _tasks(), output_model_file="scaled.osim", **static)
    return _element("ScaleTool", name, maker, scaler, placer, mass=MASS_KG)


def _inverse_kinematics_tool(name: str, times: np.ndarray, output: str) -> Element:
    files = {"model_file": "scaled.osim", "marker_file": "markers.trc", "output_motion_file": output}
    time_range = [f"{time_s:.6f}" for time_s in times[[0, -1]]]
    return _element("InverseKinematicsTool", name, _tasks(), time_range=time_range, accuracy=1e-7, **files)
