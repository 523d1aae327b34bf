"""COCO's person keypoints, and anyone's own labels in that format."""

import re
from pathlib import Path
from typing import Any

import numpy as np

from hypocap.body.skeleton import KEYPOINT_NAMES, KEYPOINTS
from hypocap.datasets.labelled import HIDDEN, VISIBLE, Labelled, Regions, box_around
from hypocap.datasets.layout import Layout, find, read_json
from hypocap.datasets.pictures import Files

LAYOUT = Layout(
    "COCO",
    "annotations/person_keypoints_SPLIT2017.json beside SPLIT2017/, "
    "or one such JSON file with its pictures beside it or in images/",
    "https://cocodataset.org/#download",
    ("train", "val"),
)


def read(path: Path, split: str) -> Labelled:
    if path.is_dir():
        path = _labels_in(path, split)
    stored = read_json(path)
    orders = _keypoint_orders(stored.get("categories") or [{"id": 1, "name": "person"}])
    names = [image["file_name"].replace("\\", "/") for image in stored["images"]]
    frames = {image["id"]: frame for frame, image in enumerate(stored["images"])}
    people = [person for person in stored["annotations"] if person.get("category_id", min(orders)) in orders]
    if strays := [person["image_id"] for person in people if person["image_id"] not in frames]:
        raise ValueError(f"an annotation belongs to image {strays[0]}, which is not listed")
    frame = np.array([frames[person["image_id"]] for person in people], np.int64)
    crowd = np.array([bool(person.get("iscrowd")) for person in people], bool)
    keypoints = np.array([_keypoints(p, orders[p.get("category_id", min(orders))]) for p in people])
    keypoints = keypoints.reshape(-1, KEYPOINTS, 3)
    pixels = np.where(keypoints[..., 2:] > 0, keypoints[..., :2], np.nan)
    box = np.array([person.get("bbox") or [0] * 4 for person in people], np.float32).reshape(len(people), 4)
    boxed = (box[:, 2:] > 0).all(-1, keepdims=True)
    box = np.where(boxed, np.concatenate([box[:, :2], box[:, :2] + box[:, 2:]], -1), box_around(pixels))
    kept = ~crowd & (box[:, 2:] > box[:, :2]).all(-1)
    folder = _picture_folder(path, names[0], split)
    return Labelled.create(
        path.stem,
        Files([folder / name for name in names]),
        keypoint_visibility=np.where(keypoints[kept, :, 2] == HIDDEN, HIDDEN, VISIBLE),
        frame=frame[kept],
        box=box[kept],
        visible_box=box[kept],
        keypoints2d=pixels[kept],
    ).replace(ignored=Regions(frame[crowd], box[crowd].astype(np.float32), np.ones(crowd.sum(), bool)))


def _labels_in(folder: Path, split: str) -> Path:
    if published := sorted(folder.glob(f"annotations/person_keypoints_{split}*.json")):
        return published[-1]
    found = find(folder, f"{split}*/*.json", "*.json", "annotations/*.json")
    other_split = any(name in found[0].name for name in LAYOUT.splits if name != split)
    if len(found) > 1 or other_split:
        raise ValueError(f"none is plainly the {split} split: name one of {', '.join(p.name for p in found)}")
    return found[0]


def _picture_folder(labels: Path, first: str, split: str) -> Path:
    """Look where COCO itself and the common labelling tools put the pictures."""
    own = labels.stem.rsplit("_", 1)[-1]
    roots = (labels.parent, labels.absolute().parent.parent)
    folders = [root / name for root in roots for name in (own, f"images/{own}", "", "images", "data", split)]
    for folder in folders:
        if (folder / first).is_file():
            return folder
    raise ValueError(
        f"its first picture, {first}, is not in {roots[0]}, {roots[1] / own} or an images folder"
    )


def _keypoint_orders(categories: list[dict[str, Any]]) -> dict[Any, tuple[list[int], int]]:
    """Return, for each category of people, where it lists each of our keypoints (or -1), and of how many."""
    ours, orders = [_plain_name(name) for name in KEYPOINT_NAMES], {}
    named_person = [c for c in categories if str(c.get("name")).lower() in ("person", "people", "human")]
    for category in named_person + [c for c in categories if c.get("keypoints") and not named_person]:
        names = [_plain_name(name) for name in category.get("keypoints") or KEYPOINT_NAMES]
        if len(names) == KEYPOINTS and all(name.isdigit() for name in names):
            names = ours
        if not set(names) & set(ours[5:]):
            raise ValueError(f"its keypoints need COCO's names, such as left_knee, not {names[0]!r}")
        orders[category["id"]] = [names.index(name) if name in names else -1 for name in ours], len(names)
    if not orders:
        raise ValueError("no category is named person or has keypoints")
    return orders


def _plain_name(name: object) -> str:
    """Spell "Left Knee", "L_knee" and "knee-left" alike."""
    letters = re.sub("[^a-z0-9]", "", str(name).lower())
    return re.sub("^(.+)(left|right)$", r"\2\1", letters).replace("left", "l").replace("right", "r")


def _keypoints(person: dict[str, Any], order: tuple[list[int], int]) -> np.ndarray:
    places, count = order
    values = np.array(person.get("keypoints") or [0] * 3 * count, np.float32)
    if values.size != 3 * count:
        raise ValueError(f"annotation {person.get('id')} has {values.size} keypoint values, not {3 * count}")
    return np.concatenate([values.reshape(count, 3), np.zeros((1, 3), np.float32)])[places]
