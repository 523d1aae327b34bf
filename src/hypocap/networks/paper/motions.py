"""Motions as Queries (CVPR 2025), as far as it is known. docs/paper-presets.md says what is inferred."""

from dataclasses import dataclass
from typing import NamedTuple, NoReturn

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hypocap.body.model import default_body, forward_kinematics
from hypocap.body.skeleton import BODY_JOINTS, EXPRESSIONS, JOINT_NAMES, SHAPES
from hypocap.errors import HypocapError
from hypocap.geometry.arrays import like
from hypocap.geometry.rotations import frame_from_axes
from hypocap.networks.layers import full_precision, mlp, quiet
from hypocap.networks.paper.blocks import PlacedBlock, cell_sinusoids, sinusoids
from hypocap.networks.paper.settings import check_settings
from hypocap.networks.vit import PATCH_PX, WIDTH, VisionTransformer

POSED_JOINTS = [joint for joint, name in enumerate(JOINT_NAMES) if not name.endswith("_eye")]
_HEADS = {"presence": 1, "box": 4, "pelvis": 3, "pose": 6 * len(POSED_JOINTS), "expression": EXPRESSIONS}
_USUAL_DEPTH_M = 6.0


@dataclass(frozen=True)
class Settings:
    preset: str = "paper"
    frame_px: tuple[int, int] = (672, 378)
    frames: int = 16
    queries: int = 20
    encoder_depth: int = 12
    width: int = 256
    depth: int = 6
    dropout: float = 0.1

    def __post_init__(self) -> None:
        check_settings(self, {"frame_px": PATCH_PX, "width": 8})


class Tracks(NamedTuple):
    """S people in T frames of B clips. Places are shares of the frame's width and height."""

    presence: Tensor
    """(B, S, T): logits."""
    box: Tensor
    """(B, S, T, 4)"""
    depth_m: Tensor
    """(B, S, T): the pelvis's."""
    rotations: Tensor
    """(B, S, T, 53, 3, 3): local, for every joint but the eyes."""
    expression: Tensor
    """(B, S, T, 10)"""
    shape: Tensor
    """(B, S, 10)"""
    joints: Tensor
    """(B, S, T, 22, 3): metres from the pelvis."""
    places: Tensor
    """(B, S, T, 22, 2): the joints in the picture."""


class PaperMotionNet(nn.Module):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings, width, body = settings, settings.width, default_body()
        self.vit = VisionTransformer(*settings.frame_px[::-1], settings.encoder_depth)
        self.narrow = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, width))
        self.over_time = nn.Conv3d(width, width, 3, padding=1)
        self.queries = nn.Parameter(torch.randn(settings.queries, width))
        people, times = (sinusoids(torch.arange(n), width) for n in (settings.queries, settings.frames))
        cells, layers = cell_sinusoids(*self.vit.grid, width), range(settings.depth)
        self.in_frames = nn.ModuleList(PlacedBlock(people, cells, settings.dropout) for _ in layers)
        self.in_tracks = nn.ModuleList(PlacedBlock(times, None, settings.dropout) for _ in layers)
        self.norm, self.shape = nn.LayerNorm(width), quiet(nn.Linear(width, SHAPES))
        self.heads = nn.ModuleDict({name: mlp(width, width, size) for name, size in _HEADS.items()})
        self.parents = body.parents[:BODY_JOINTS]
        self.rest = nn.Buffer(torch.tensor(body.joints[:BODY_JOINTS]), persistent=False)
        directions = torch.tensor(body.joint_shapedirs[:BODY_JOINTS, :, :SHAPES])
        self.directions = nn.Buffer(directions, persistent=False)

    def forward(self, frames: Tensor, focal: Tensor) -> Tracks:
        """Take 8-bit clips (B, T, H, W, 3), and focal lengths (B, T, 2) in frame widths and heights."""
        clips, count = frames.shape[:2]
        image = frames.flatten(0, 1).permute(0, 3, 1, 2) / 255
        cells = self.vit(image)[:, 1:]
        maps = self.narrow(cells).view(clips, count, *self.vit.grid, -1).permute(0, 4, 1, 2, 3)
        cells = (maps + self.over_time(maps)).permute(0, 2, 3, 4, 1).flatten(2, 3).flatten(0, 1)
        x = self.queries[:, None].expand(clips, -1, count, -1)
        for in_frame, in_track in zip(self.in_frames, self.in_tracks, strict=True):
            x = in_frame(x.transpose(1, 2).flatten(0, 1)[:, None], in_frame.get_submodule("memory")(cells))
            x = in_track(x[:, 0].unflatten(0, (clips, count)).transpose(1, 2), None)
        with full_precision(x):
            return self._tracks(self.norm(x.float()), focal[:, None])

    def _tracks(self, x: Tensor, focal: Tensor) -> Tracks:
        out = {name: head(x) for name, head in self.heads.items()}
        centre, size = out["box"].sigmoid().split(2, -1)
        centre = 1.5 * centre - 0.25  # Someone at the edge has their middle outside the frame.
        size = 2 * size.square()
        axes = out["pose"].unflatten(-1, (-1, 2, 3)) + like(((1, 0, 0), (0, 1, 0)), x)
        rotations, shape = frame_from_axes(*axes.unbind(-2)), self.shape(x.mean(2))
        rest = self.rest + torch.einsum("jac,bsc->bsja", self.directions, shape)
        rest = rest[:, :, None].expand(*x.shape[:3], -1, -1).flatten(0, 2)
        joints = forward_kinematics(rotations.flatten(0, 2)[:, :BODY_JOINTS], rest, self.parents)[1]
        joints = joints.unflatten(0, x.shape[:3])

        # A picture shows only the ratio of depth to focal length.
        depth_m = _USUAL_DEPTH_M * focal[..., :1] * out["pelvis"][..., 2:].clamp(-4, 4).exp()
        ray = (centre + size * out["pelvis"][..., :2] - 0.5) / focal
        seen = joints + (F.pad(ray, (0, 1), value=1.0) * depth_m)[..., None, :]
        places = 0.5 + focal[..., None, :] * seen[..., :2] / seen[..., 2:].clamp(min=0.1)
        box = torch.cat([centre - size / 2, centre + size / 2], -1)
        return Tracks(
            out["presence"][..., 0], box, depth_m[..., 0], rotations, out["expression"], shape, joints, places
        )

    def encode(self, frames: Tensor) -> NoReturn:
        """The pipeline's first call."""
        raise HypocapError(
            "motion.safetensors holds the paper preset, which is for training and study and cannot run "
            "photos or videos; leave it out of the weights"
        )
