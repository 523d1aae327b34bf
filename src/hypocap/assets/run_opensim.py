"""Scale OpenSim's model to each person beside this script, and run inverse kinematics on their markers.

    python run_opensim.py [path/to/Rajagopal2016.osim]

It needs the `opensim` package, and not hypocap. Each person's folder gains scaled.osim and ik.mot.
"""

import os
import sys
from pathlib import Path

import opensim

HERE = Path(__file__).resolve().parent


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
        widen_ranges("scaled.osim")
        if not opensim.InverseKinematicsTool("ik_setup.xml").run():
            sys.exit(f"{setup.parent}: inverse kinematics failed")


def widen_ranges(model_file: str) -> None:
    """Let a model made for straight walking travel, turn round, squat and raise its arms."""
    model = opensim.Model(model_file)
    model.initSystem()
    for coordinate in model.getCoordinateSet():
        coordinate.set_clamped(False)
    model.printToXML(model_file)


if __name__ == "__main__":
    main()
