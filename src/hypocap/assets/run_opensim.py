"""Scale OpenSim's model to each person beside this script, and run inverse kinematics on their markers.

    python run_opensim.py [path/to/Rajagopal2016.osim]

It needs the `opensim` package, and not hypocap. Each person's folder gains scaled.osim and ik.mot.
"""

import math
import os
import sys
from pathlib import Path

import opensim

HERE = Path(__file__).resolve().parent
HINGE_RANGES_DEG = {"knee_angle": (-15, 170), "elbow_flex": (-15, 170), "ankle_angle": (-80, 60)}


def main() -> None:
    model_file = Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else HERE / "Rajagopal2016.osim"
    if not model_file.is_file():
        sys.exit(f"{model_file}: no such file; give the path of OpenSim's Rajagopal2016.osim")
    for setup in sorted(HERE.glob("person_*/scale_setup.xml")):
        os.chdir(setup.parent)
        scaling = opensim.ScaleTool(setup.name)
        scaling.getGenericModelMaker().setModelFileName(str(model_file))
        if not scaling.run():
            sys.exit(f"{setup}: scaling failed")
        model = opensim.Model("scaled.osim")
        model.initSystem()
        widen_ranges(model)
        model.printToXML("scaled.osim")
        for stretch in sorted(Path().glob("ik_setup*.xml")):
            kinematics = opensim.InverseKinematicsTool(stretch.name, False)
            start_from(model, opensim.TimeSeriesTable("motion.mot"), kinematics.getStartTime())
            kinematics.setModel(model)
            kinematics.run()


def widen_ranges(model: opensim.Model) -> None:
    """Let a model made for straight walking travel, turn round, squat and raise its arms."""
    for coordinate in model.getCoordinateSet():
        limits = HINGE_RANGES_DEG.get(coordinate.getName()[:-2])
        coordinate.set_clamped(limits is not None)
        for end, degrees in enumerate(limits or ()):
            coordinate.set_range(end, math.radians(degrees))


def start_from(model: opensim.Model, motion: opensim.TimeSeriesTable, time_s: float) -> None:
    """Begin the search at hypocap's pose. From the default one, it can end with a limb reversed."""
    row = motion.getNearestRow(time_s).to_numpy()
    for name, value in zip(motion.getColumnLabels(), row, strict=True):
        coordinate = model.getCoordinateSet().get(name)
        in_degrees = coordinate.getMotionType() == opensim.Coordinate.Rotational
        coordinate.set_default_value(math.radians(value) if in_degrees else value)


if __name__ == "__main__":
    main()
