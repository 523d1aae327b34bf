"""Rank another method's poses of one person in a photo."""

import argparse
from pathlib import Path


def box(text: str) -> list[float]:
    return [float(side) for side in text.split(",")]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("image", type=Path, metavar="IMAGE")
    add("poses", type=Path, metavar="POSES", help="an .npz or .json file of keypoints or body parameters")
    add("--box", type=box, metavar="X0,Y0,X1,Y1", help="the person (default: from POSES, or the only one)")
    add("--focal", type=float, metavar="PX", help="the focal length (default: from EXIF, or a usual lens)")
    add(
        "--intrinsics",
        "--calibration",
        type=Path,
        metavar="FILE",
        help="the camera's intrinsics and distortion",
    )
    add(
        "--body-model",
        type=Path,
        metavar="FILE",
        help="your SMPL or SMPL-X file, to convert its poses exactly",
    )
    add("--weights", type=Path, metavar="PATH", help="default: the shipped ones")


def run(args: argparse.Namespace) -> int:
    import hypocap

    lens = {"focal_px": args.focal, "calibration": args.intrinsics}
    scores = hypocap.load(args.weights).score(
        args.image, args.poses, args.box, body_model=args.body_model, **lens
    )
    print("rank,pose,score")
    for rank, pose in enumerate((-scores).argsort(kind="stable"), 1):
        print(f"{rank},{pose},{scores[pose]:.3f}")
    return 0
