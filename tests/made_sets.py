"""Small datasets in their published layouts, all written from one made-up person with named joints."""

import json
import pickle
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.io import savemat

from hypocap.body.skeleton import JOINT_NAMES, KEYPOINT_NAMES

SIZE = (64, 48)
LENS = np.array([[50.0, 0, 31], [0, 52, 25], [0, 0, 1]])
ARM, LEG = ("shoulder", "elbow", "wrist"), ("hip", "knee", "ankle")


def side(name, parts):
    return [f"{name}_{part}" for part in parts]


LSP = (
    side("right", LEG[::-1])
    + side("left", LEG)
    + side("right", ARM[::-1])
    + side("left", ARM)
    + ["neck", "top"]
)
MPII = [*LSP[:6], "pelvis", "thorax", "neck", "top", *LSP[6:12]]
H36M_17 = ["pelvis", *side("left", LEG), *side("right", LEG), "spine", "neck", "head", "top"]
H36M_17 += side("left", ARM) + side("right", ARM)
H36M_32 = [
    "pelvis",
    *side("right", LEG),
    "-",
    "-",
    *side("left", LEG),
    "-",
    "-",
    "-",
    "spine",
    "neck",
    "head",
]
H36M_32 += ["top", "-", *side("left", ARM), *"-----", *side("right", ARM), *"----"]
MPI_28 = ["-", "-", "-", "spine", "pelvis", "neck", "head", "top", "-", *side("left", ARM), "-", "-"]
MPI_28 += [*side("right", ARM), "-", *side("left", LEG), "-", "-", *side("right", LEG), "-", "-"]
MPI_17 = ["top", "neck", *side("right", ARM), *side("left", ARM), *side("right", LEG), *side("left", LEG)]
MPI_17 += ["pelvis", "spine", "head"]


@dataclass
class Person:
    seed: int
    frames: int = 3

    def points(self, names):
        """Return (frames, names, 3) in the camera frame, in metres."""
        paths = [
            np.random.default_rng([self.seed, *name.encode()]).uniform(-1, 1, (self.frames, 3))
            for name in names
        ]
        return np.stack(paths, 1) + [0, 0, 4]

    def pixels(self, names):
        points = self.points(names) @ LENS.T
        return points[..., :2] / points[..., 2:]


def picture(number):
    """Its red tells its number, and its top left corner is blue."""
    rgb = np.full((*SIZE[::-1], 3), (5 * number + 10, 90, 0), np.uint8)
    rgb[:8, :8] = 0, 0, 255
    return rgb


def number_of(rgb):
    return round((rgb[20:, 20:, 0].mean() - 10) / 5)


def made(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def write_picture(path, number):
    cv2.imwrite(str(made(path)), picture(number)[..., ::-1])


def write_video(path, frames, fps=25):
    # Lossless in effect, so that a frame's number can be read back.
    (partial := made(path).with_name("partial.avi")).unlink(missing_ok=True)
    writer = cv2.VideoWriter(str(partial), cv2.VideoWriter.fourcc(*"FFV1"), fps, SIZE)
    for number in range(frames):
        writer.write(picture(number)[..., ::-1].copy())
    writer.release()
    partial.replace(path)


def coco_labels(person, names=KEYPOINT_NAMES):
    points = np.concatenate([person.pixels(names), np.full((person.frames, len(names), 1), 2)], -1)
    return {
        "images": [{"id": 90 - n, "file_name": f"é {n}.png"} for n in range(person.frames)],
        "annotations": [
            {
                "id": n,
                "image_id": 90 - n,
                "category_id": 1,
                "iscrowd": 0,
                "bbox": [1, 2, 30, 40],
                "keypoints": k,
            }
            for n, k in enumerate(points.reshape(person.frames, -1).tolist())
        ],
        "categories": [{"id": 1, "name": "person", "keypoints": list(names)}],
    }


def write_coco(root, person, labels=None, file="annotations/person_keypoints_val2017.json", images="val2017"):
    made(root / file).write_text(json.dumps(labels or coco_labels(person), ensure_ascii=False), "utf-8")
    for number in range(person.frames):
        write_picture(root / images / f"é {number}.png", number)


def structs(rows):
    return np.array([tuple(row.values()) for row in rows], [(name, object) for name in rows[0]])


def write_mpii(root, person):
    """The second photo also has someone unlabelled; then come a test photo and one with nobody."""
    head, photos = {"x1": 10, "y1": 10, "x2": 16, "y2": 18}, []
    for number, pixels in enumerate(person.pixels(MPII) + 0.5):
        flags = ["0", 0, 1, "1", np.zeros(0), *[1] * 11]
        points = [{"id": j, "x": x, "y": y, "is_visible": flags[j]} for j, (x, y) in enumerate(pixels)][::-1]
        people = [head | {"annopoints": {"point": structs(points)}}, head | {"annopoints": np.zeros(0)}]
        photos.append({"image": {"name": f"{number}.png"}, "annorect": structs(people[: 1 + (number == 1)])})
        write_picture(root / "images" / f"{number}.png", number)
    photos += [{"image": {"name": "no.png"}, "annorect": rect} for rect in ({"scale": 1.0}, np.zeros(0))]
    release = {"annolist": structs(photos), "img_train": [1] * person.frames + [0, 1]}
    savemat(made(root / "mpii_human_pose_v1_u12_2/mpii_human_pose_v1_u12_1.mat"), {"RELEASE": release})


def write_up3d(root, person):
    made(root / "test.txt").write_text("".join(f"/{n:05d}_image.png\n" for n in range(person.frames)))
    for number, pixels in enumerate(person.pixels(LSP)):
        write_picture(root / f"{number:05d}_image.png", number)
        np.save(root / f"{number:05d}_joints.npy", np.c_[pixels, np.ones(14)].T)
        body = {"pose": np.zeros(72), "betas": np.zeros(10), "rt": np.zeros(3), "f": 5000.0}
        (root / f"{number:05d}_body.pkl").write_bytes(pickle.dumps(body, 0))


def write_3dpw(root, person, **changes):
    """A second person, whose camera was never aligned, has no rows."""
    camera_from_world = np.tile(np.eye(4), (person.frames, 1, 1))
    camera_from_world[:, :3] = np.c_[cv2.Rodrigues(np.array([0.3, 2.0, -0.4]))[0], [0.5, -1, 2]]
    world = (person.points(JOINT_NAMES[:24]) - camera_from_world[0, :3, 3]) @ camera_from_world[0, :3, :3]
    stored = {
        "sequence": "downtown_00",
        "poses": [np.zeros((person.frames, 72))] * 2,
        "betas": [np.zeros(300), np.zeros(10)],
        "trans": [np.zeros((person.frames, 3))] * 2,
        "jointPositions": [world.reshape(-1, 72)] * 2,
        "campose_valid": [np.ones(person.frames), np.zeros(person.frames)],
        "genders": ["f", "m"],
        "cam_poses": camera_from_world,
        "cam_intrinsics": LENS,
    } | changes
    made(root / "sequenceFiles/test/downtown_00.pkl").write_bytes(pickle.dumps(stored, 2))
    for number in range(person.frames):
        write_picture(root / f"imageFiles/downtown_00/image_{number:05d}.jpg", number)
    return stored


def write_bedlam(root, person, scene="20221019_3-8_250_orbit_6fps"):
    names = [f"seq_000007/seq_000007_{5 * number:04d}.png" for number in range(person.frames)]
    face = ["nose", "right_eye_surface", "left_eye_surface", "right_ear", "left_ear"]
    pixels = person.pixels([*JOINT_NAMES, *[name.removesuffix("_surface") for name in face], *"-" * 67])
    extrinsics = np.tile(np.eye(4), (person.frames, 1, 1))
    extrinsics[:, :3, 3] = 0, 1, 4
    np.savez(
        made(root / f"all_npz_12_validation/{scene}.npz"),
        imgname=names,
        pose_cam=np.zeros((person.frames, 165)),
        shape=np.zeros((person.frames, 11)),
        trans_cam=np.full((person.frames, 3), 0.25),
        cam_int=[LENS] * person.frames,
        cam_ext=extrinsics,
        gtkps=np.concatenate([pixels, np.ones_like(pixels[..., :1])], -1),
        sub=["rp_aaron"] * person.frames,
        motion_info=np.array([{}] * person.frames),
    )
    for number, name in enumerate(names):
        write_picture(root / scene / "png" / name, number)


def write_h36m(root, person):
    from cdflib.cdfwrite import CDF

    views = ["S9/Walking 1.55011271", "S9/Greeting.55011271", "S11/Directions.54138969"]
    poses = {"D3_Positions_mono": 1000 * person.points(H36M_32), "D2_Positions": person.pixels(H36M_32)}
    write_video(root / "S9/Videos/Walking 1.55011271.mp4", person.frames, 50)
    for subject, view in (name.split("/") for name in views):
        for folder, pose in poses.items():
            pose = pose.reshape(1, person.frames, -1)
            file = CDF(
                made(root / subject / "MyPoseFeatures" / folder / f"{view}.cdf"), {"Majority": "Row_major"}
            )
            form = {
                "Data_Type": CDF.CDF_DOUBLE,
                "Num_Elements": 1,
                "Rec_Vary": True,
                "Dim_Sizes": pose.shape[1:],
            }
            file.write_var({"Variable": "Pose", **form}, var_data=pose)
            file.close()


def write_h36m_json(root, person):
    views = ["s_09_act_02_subact_01_ca_01"] * person.frames + ["s_09_act_05_subact_02_ca_01"]
    names = [f"{view}/{view}_{number:06d}.jpg" for number, view in enumerate(views)]
    lens = {"f": [LENS[0, 0], LENS[1, 1]], "c": LENS[:2, 2].tolist()}
    joints = (1000 * person.points(H36M_17)).tolist()
    body = {"bbox": [1, 2, 30, 40], "betas": [0] * 10, "thetas": [[0] * 3] * 24}
    stored = {
        "images": [{"file_name": name, "cam_param": lens} for name in names],
        "annotations": [body | {"h36m_joints": points} for points in joints + joints[:1]],
    }
    made(root / "annotations/Sample_20_test_Human36M_smpl_protocol_2.json").write_text(json.dumps(stored))
    for number, name in enumerate(names[:-1]):
        write_picture(root / "images" / name, number)


def write_3dhp(root, person):
    import h5py

    cells = {name: np.empty((14, 1), object) for name in ("annot2", "annot3")}
    for camera in range(14):
        seen = person if camera == 4 else Person(camera + 1000, person.frames)
        cells["annot2"][camera, 0] = seen.pixels(MPI_28).reshape(person.frames, -1)
        cells["annot3"][camera, 0] = 1000 * seen.points(MPI_28).reshape(person.frames, -1)
    savemat(made(root / "S1/Seq1/annot.mat"), cells)
    write_video(root / "S1/Seq1/imageSequence/video_4.avi", person.frames)
    with h5py.File(made(root / "mpi_inf_3dhp_test_set/TS1/annot_data.mat"), "w", userblock_size=512) as file:
        file["annot2"], file["annot3"] = person.pixels(MPI_17)[:, None], 1000 * person.points(MPI_17)[:, None]
        file["valid_frame"] = np.arange(person.frames)[:, None] % 2
    for number in range(1, person.frames, 2):
        write_picture(root / f"mpi_inf_3dhp_test_set/TS1/imageSequence/img_{number + 1:06d}.jpg", number)


def write_mot(folder, text, frames=3):
    made(folder / "gt/gt.txt").write_text(text)
    (folder / "seqinfo.ini").write_text(
        f"[Sequence]\nimDir=img1\nframeRate=25\nseqLength={frames}\nimExt=.jpg\n"
    )
    for number in range(frames):
        write_picture(folder / f"img1/{number + 1:06d}.jpg", number)


def write_packed(path, pictures, **labels):
    encoded = [cv2.imencode(".webp", rgb[..., ::-1])[1] for rgb in pictures]
    offsets = np.cumsum([0, *map(len, encoded)])
    np.savez(made(path), images=np.concatenate(encoded), offsets=offsets, **labels)
    return path
