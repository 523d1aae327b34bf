"""Video of several people before a moving camera, with exact labels."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from hypocap.body.model import default_body, turn_poses
from hypocap.body.skeleton import BODY_JOINTS
from hypocap.capture import Capture
from hypocap.geometry.boxes import box_area, clip_box
from hypocap.geometry.cameras import transform
from hypocap.motion.series import chunks
from hypocap.render.scene import Picture, render
from hypocap.synth import crowd
from hypocap.synth.crowd import Actor
from hypocap.synth.faults import Faults
from hypocap.synth.figures import Figure, dress
from hypocap.synth.filming import CameraPath, film
from hypocap.synth.framing import sample_shapes
from hypocap.synth.landscape import Landscape, sample_landscape
from hypocap.synth.motions import Motions, Performance
from hypocap.synth.poses import PoseBank
from hypocap.synth.settings import ClipSettings
from hypocap.synth.surroundings import contact_shadows
from hypocap.synth.wardrobe import sample_outfit

__all__ = ["Clip", "ClipSettings", "Clips"]

_NEAREST_M = 0.4
"""Someone whose pelvis is less far ahead than this is beside or behind the camera."""
_LABELLED_AT_ONCE = 16


@dataclass(frozen=True, eq=False)
class Clip:
    """A scene, of which any frame can be drawn alone. A person's track is their place in `actors`."""

    name: str
    size: tuple[int, int]
    times: np.ndarray
    camera: CameraPath
    actors: list[Actor]
    figures: list[Figure]
    landscape: Landscape
    faults: Faults | None
    noise_seed: int

    def frame(self, index: int) -> tuple[np.ndarray, Capture]:
        """Return one frame's RGB picture and its labels."""
        index = range(len(self.times))[index]
        return self._finish(index, self.labels([index]))

    def frames(self, threads: int = 1) -> Iterator[tuple[np.ndarray, Capture]]:
        """Yield what `frame` returns for every frame in turn, and more quickly."""
        with ThreadPoolExecutor(threads) as pool:
            pending: deque[Future[tuple[np.ndarray, Capture]]] = deque()
            for index, labels in enumerate(self._labels_by_frame()):
                pending.append(pool.submit(self._finish, index, labels))
                if len(pending) > 3 * threads:
                    yield pending.popleft().result()
            yield from (future.result() for future in pending)

    def labels(self, frames: Sequence[int] | None = None) -> Capture:
        """Return the labels of some frames, or of all, without drawing them: visibility stays unknown.

        There is a row for everyone whose box touches the picture, even if they are wholly hidden.
        """
        indices = np.arange(len(self.times)) if frames is None else np.asarray(frames)
        frame, track = np.divmod(np.arange(len(indices) * len(self.actors)), len(self.actors))

        def rows(values: list[np.ndarray]) -> np.ndarray:
            return np.stack(values, 1).reshape(len(frame), *values[0].shape[1:])

        acts = [actor.performance for actor in self.actors]
        shape = np.stack([actor.shape for actor in self.actors])[track]
        planted = rows([act.planted[indices] for act in acts])
        rotations = rows([actor.rotations(indices) for actor in self.actors])
        rotations = crowd.headed(rotations, rows([act.heading_rad[indices] for act in acts]))
        pelvis = rows([act.path[indices] for act in acts])
        rotations, pelvis = self.landscape.terrain.set_down(rotations, shape, pelvis, planted)

        camera_from_world = np.linalg.inv(self.camera.world_from_camera[indices])[frame]
        rotations, pelvis = turn_poses(camera_from_world[:, :3, :3], rotations, pelvis)
        capture = Capture.create(
            self.name,
            self.size,
            **self._frame_fields(indices),
            frame=frame,
            track=track,
            confidence=np.ones(len(frame)),
            contact=planted >= 0.5,
            rotations=rotations,
            translation=pelvis + camera_from_world[:, :3, 3],
            shape=shape,
            expression=np.stack([actor.expression for actor in self.actors])[track],
        )
        capture = capture.take(capture.translation[:, 2] > _NEAREST_M).posed(box=True)
        return capture.take(box_area(clip_box(capture.box, self.size)) > 0)

    def picture(self, labels: Capture) -> Picture:
        """Draw one frame's labels, before any faults. Row i is the picture's mesh i."""
        world_from_camera, intrinsics = labels.world_from_camera[0], labels.intrinsics[0]
        skeleton = default_body().skeleton(labels.rotations, labels.shape, labels.translation)
        transforms = world_from_camera[:3, :3] @ skeleton.transforms
        transforms[..., 3] += world_from_camera[:3, 3]
        people = [
            self.figures[track].pose(pose) for track, pose in zip(labels.track, transforms, strict=True)
        ]
        joints, place = transform(world_from_camera, skeleton.joints[:, :BODY_JOINTS]), self.landscape
        contacts = contact_shadows(joints, place.terrain.height_at(joints[:, 0]))
        backdrop = place.dome.view(self.size, intrinsics, world_from_camera)
        meshes = [*people, *place.meshes]
        return render(meshes, place.light, backdrop, intrinsics, np.linalg.inv(world_from_camera), contacts)

    def _labels_by_frame(self) -> Iterator[Capture]:
        for chunk in chunks(len(self.times), _LABELLED_AT_ONCE):
            indices = range(len(self.times))[chunk]
            labels = self.labels(indices)
            for offset, index in enumerate(indices):
                rows = labels.take(labels.frame == offset)
                yield rows.replace(frame=0 * rows.frame, **self._frame_fields([index]))

    def _frame_fields(self, indices: Sequence[int] | np.ndarray) -> dict[str, np.ndarray]:
        return {
            "times": self.times[indices],
            "source_frame": np.asarray(indices),
            "intrinsics": self.camera.intrinsics[indices],
            "world_from_camera": self.camera.world_from_camera[indices],
            "shot": np.zeros(len(indices), np.int64),
        }

    def _finish(self, index: int, labels: Capture) -> tuple[np.ndarray, Capture]:
        picture = self.picture(labels)
        for row in range(len(labels)):
            labels.visible_box[row] = picture.visible_box(row)
            labels.visibility[row] = picture.visibility(row) if np.isfinite(labels.visible_box[row, 0]) else 0
        if self.faults is None:
            return picture.rgb, labels
        return self.faults.apply(np.random.default_rng([self.noise_seed, index]), picture.rgb, index), labels


@dataclass(frozen=True, eq=False)
class Clips:
    """Makes clips of `motions` before `photos`, in clothes cut from `fabrics`; both are RGB and optional."""

    motions: Motions
    photos: Sequence[np.ndarray] = ()
    fabrics: Sequence[np.ndarray] = ()
    settings: ClipSettings = ClipSettings()

    def make(self, seed: int | Sequence[int]) -> Clip:
        """Return the clip that a seed stands for."""
        rng, settings = np.random.default_rng(seed), self.settings
        times = np.arange(settings.frames) / settings.fps
        shapes = sample_shapes(rng, int(rng.integers(*settings.people, endpoint=True)))
        star, *extras = (Actor.cast(rng, self._performance(rng, times), shape, times) for shape in shapes)
        actors = [star.moved(rng.uniform(0, 2 * np.pi), len(times) // 2, np.zeros(3))]
        camera = self._camera(rng, times, actors[0])
        for extra in extras:
            actors.append(crowd.place(rng, extra, actors, camera))
        figures = [dress(rng, sample_outfit(rng, self.fabrics), a.shape, a.expression) for a in actors]
        landscape = sample_landscape(rng, self.photos, camera, actors)
        faults = Faults.sample(rng, camera, times) if settings.faults else None
        noise_seed = int(rng.integers(2**32))
        return Clip("synth", settings.size, times, camera, actors, figures, landscape, faults, noise_seed)

    @cached_property
    def _chosen(self) -> Motions:
        return self.motions.travelling(self.settings.travel_share)

    @cached_property
    def _poses(self) -> PoseBank:
        return PoseBank.of(
            np.concatenate([motion.recording.rotations[::5] for motion in self.motions.motions])
        )

    def _performance(self, rng: np.random.Generator, times: np.ndarray) -> Performance:
        kind = rng.random()
        if kind < self.settings.posing_share:
            return crowd.hold_pose(rng, self._poses, times)
        motion = self._chosen.choose(rng, walking=1 - kind < self.settings.walking_share)
        performance = motion.perform(rng, times)
        if motion.is_walk and rng.random() < 0.4:
            return crowd.busy_arms(rng, performance, self._poses)
        return performance

    def _camera(self, rng: np.random.Generator, times: np.ndarray, star: Actor) -> CameraPath:
        """Return a camera that the first person does not walk into, stepping aside if need be."""
        kind = self.settings.cameras[rng.integers(len(self.settings.cameras))]
        camera = film(rng, kind, self.settings.size, times, star.path)
        aside = 0.3 * camera.world_from_camera[0, :3, 0] * [1, 0, 1]
        while not crowd.is_clear(star.path, star.room_m, [], camera):
            world_from_camera = camera.world_from_camera.copy()
            world_from_camera[:, :3, 3] += aside
            camera = replace(camera, world_from_camera=world_from_camera)
        return camera
