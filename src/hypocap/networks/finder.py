"""MotionNet's view of single frames: dense proposals, and what each proposal says about its person."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hypocap.body.skeleton import KEYPOINTS
from hypocap.geometry.boxes import box_centre, box_size
from hypocap.networks import vit
from hypocap.networks.contract import BLAZEPOSE_KEYPOINTS, DETAILS, FRAME_STRIDE, IDENTITY_WIDTH
from hypocap.networks.heatmaps import find_peaks, log_probabilities, normalised
from hypocap.networks.layers import cell_grid, full_precision, mlp, quiet, sample_at
from hypocap.networks.mobile import BLAZEPOSE_FULL, FINE_WIDTH, BlazePose
from hypocap.networks.vit import VisionTransformer

WIDTH, _SUMMARY_WIDTH = 96, 256
REGION_MARGIN = 1.3
"""A proposal is read in a region this many times its size."""
_ROWS, _COLUMNS = 16, 12
_PLACES_PX = 24 * vit.PATCH_PX  # The position embeddings are stored for this size, and stretched.
_LEVELS = ((5, 1), (5, 2), (7, 3))  # The kernel and the number of blocks at strides 8, 16 and 32.
_FINE_GAIN = 0.3
_COLOUR_WIDTH, _REGION_WIDTH, _PARTS = 16, 64, 4


class ChannelNorm(nn.LayerNorm):
    def forward(self, x: Tensor) -> Tensor:
        return super().forward(x.permute(0, 2, 3, 1)).permute(0, 3, 1, 2).to(x.dtype)


class MixerBlock(nn.Module):
    """Mixes neighbouring cells, and then channels."""

    def __init__(self, width: int, kernel: int = 5) -> None:
        super().__init__()
        self.cells = nn.Conv2d(width, width, kernel, padding=kernel // 2, groups=width)
        self.channels = nn.Sequential(
            nn.Conv2d(width, 2 * width, 1), nn.ReLU(True), nn.Conv2d(2 * width, width, 1)
        )

    def forward(self, x: Tensor) -> Tensor:
        return x + self.channels(self.cells(x))


class FrameMaps(NamedTuple):
    centre: Tensor
    """(B, h, w) at stride 8: the logit that a person's visible box has its centre in the cell."""
    box: Tensor
    """(B, h, w, 4): that box, in pixels."""
    coarse: Tensor
    """(B, WIDTH, h, w)"""
    fine: Tensor
    """(B, channels, 2 h, 2 w): BlazePose's keypoint features, then colours."""


class FrameEncoder(nn.Module):
    """DINOv2 at stride 16 knows what a person is; BlazePose, at strides 4 and 8, where their limbs are."""

    def __init__(self, depth: int) -> None:
        super().__init__()
        self.blazepose = BlazePose(BLAZEPOSE_FULL, BLAZEPOSE_KEYPOINTS)
        self.vit = VisionTransformer(_PLACES_PX, _PLACES_PX, depth, any_size=True)
        self.norm, self.narrow = nn.LayerNorm(vit.WIDTH), nn.Conv2d(vit.WIDTH, 3 * WIDTH, 1)
        self.levels = nn.ModuleList(
            nn.Sequential(*(MixerBlock(WIDTH, kernel) for _ in range(count))) for kernel, count in _LEVELS
        )
        self.lateral = nn.Sequential(nn.Conv2d(BLAZEPOSE_FULL.widths[1], WIDTH, 1), ChannelNorm(WIDTH))
        self.keypoints = nn.Conv2d(FINE_WIDTH, WIDTH, 2, 2)
        self.colours = nn.Sequential(nn.Conv2d(3, _COLOUR_WIDTH, 1), nn.Tanh())
        self.head = nn.Sequential(MixerBlock(WIDTH, 3), ChannelNorm(WIDTH))
        self.dense = quiet(nn.Linear(WIDTH, 5), 0.01)

    def trunk(self, image: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Return the pretrained networks' maps at strides 16, 8 and 4, and the picture at stride 4."""
        maps, fine = self.blazepose(image)
        rows, columns = maps[2].shape[2:]
        tokens = self.vit(
            F.interpolate(image, (rows * vit.PATCH_PX, columns * vit.PATCH_PX), mode="bilinear")
        )
        cells = tokens[:, 1:].reshape(-1, rows, columns, vit.WIDTH)
        return cells, maps[1], fine, F.avg_pool2d(image, 4)

    def landmarks(self, fine: Tensor) -> Tensor:
        """Return BlazePose's own logits (B, 17, 2 h, 2 w), which show everyone at once."""
        return self.blazepose.heatmaps(fine[:, :FINE_WIDTH] / _FINE_GAIN)

    def forward(self, image: Tensor) -> FrameMaps:
        """Encode RGB frames (B, 3, H, W) in [0, 1]."""
        return self.neck(*self.trunk(image))

    def neck(self, cells: Tensor, middle: Tensor, fine: Tensor, small: Tensor) -> FrameMaps:
        fine, levels = _FINE_GAIN * fine, self.narrow(self.norm(cells).permute(0, 3, 1, 2)).split(WIDTH, 1)
        x = self.levels[2](F.avg_pool2d(levels[2], 2))
        x = self.levels[1](levels[1] + F.interpolate(x, scale_factor=2.0))
        x = F.interpolate(levels[0] + x, scale_factor=2.0, mode="bilinear")
        coarse = self.levels[0](x + 0.5 * (self.lateral(middle) + self.keypoints(fine)))
        hidden = self.head(coarse).permute(0, 2, 3, 1)
        with full_precision(hidden):
            out = self.dense(hidden.float())
        ys, xs = ((torch.arange(side, device=out.device) + 0.5) * FRAME_STRIDE for side in out.shape[1:3])
        reach = 40 * out[..., 1:].clamp(max=4).exp()
        box = [
            xs - reach[..., 0],
            ys[:, None] - reach[..., 1],
            xs + reach[..., 2],
            ys[:, None] + reach[..., 3],
        ]
        colours = self.colours(6 * (small - 0.45))
        fine = torch.cat([fine, colours.to(fine.dtype)], 1)
        return FrameMaps(out[..., 0] - 4, torch.stack(box, -1), 0.5 * coarse, fine)


class Sightings(NamedTuple):
    """What R proposals in each of B frames show. Places are in pixels."""

    presence: Tensor
    """(B, R) logits."""
    visible_box: Tensor
    box: Tensor
    """(B, R, 4): the whole body, hidden parts included."""
    visibility: Tensor
    """(B, R) logits."""
    keypoints: Tensor
    """(B, R, 17, 3): x, y and how sure each is."""
    identity: Tensor
    """(B, R, IDENTITY_WIDTH): unit vectors, alike for one person in different frames."""
    details: Tensor
    """(B, R, DETAILS)"""


class ProposalReader(nn.Module):
    """Looks at each proposal's region of the frame's maps."""

    def __init__(self) -> None:
        super().__init__()
        channels = WIDTH + FINE_WIDTH + _COLOUR_WIDTH
        self.embed, self.size = nn.Linear(channels, _REGION_WIDTH), nn.Linear(2, _REGION_WIDTH)
        self.places = nn.Parameter(0.3 * torch.randn(_ROWS, _COLUMNS, _REGION_WIDTH))
        self.lower = nn.Sequential(MixerBlock(_REGION_WIDTH), ChannelNorm(_REGION_WIDTH))
        self.summarise = nn.Sequential(
            mlp(_REGION_WIDTH * _ROWS * _COLUMNS // 4, _SUMMARY_WIDTH, _SUMMARY_WIDTH),
            nn.LayerNorm(_SUMMARY_WIDTH),
        )
        self.broadcast = nn.Linear(_SUMMARY_WIDTH, _REGION_WIDTH * _ROWS * _COLUMNS // 16)
        self.upper = nn.Sequential(MixerBlock(_REGION_WIDTH), MixerBlock(_REGION_WIDTH))
        self.maps = nn.Conv2d(_REGION_WIDTH, 4 * KEYPOINTS + _PARTS, 1)
        self.head = quiet(nn.Linear(_SUMMARY_WIDTH, 10 + KEYPOINTS + DETAILS))
        self.identity = mlp(_PARTS * channels, 256, IDENTITY_WIDTH)

    def forward(self, coarse: Tensor, fine: Tensor, boxes: Tensor) -> tuple[Sightings, tuple[Tensor, Tensor]]:
        """Read boxes (B, R, 4). Also return the regions' heatmaps and outside terms, as log probabilities."""
        size, grid = box_size(boxes).clamp(min=4), _region_grid(boxes, coarse, _ROWS, _COLUMNS)
        features = torch.cat([sample_at(maps, grid) for maps in (coarse, fine)], -1)
        features = features.reshape(-1, _ROWS, _COLUMNS, self.embed.in_features)
        sized = self.size((size.flatten(0, 1) / 80).log())[:, None, None]
        embedded = self.embed(features)
        x = self.lower((embedded + (self.places + sized).to(embedded.dtype)).permute(0, 3, 1, 2))
        summary = self.summarise(F.avg_pool2d(x, 2).flatten(1))
        context = self.broadcast(summary).reshape(-1, _REGION_WIDTH, _ROWS // 4, _COLUMNS // 4)
        maps = self.maps(self.upper(x + F.interpolate(context, scale_factor=4.0)))
        with full_precision(summary):
            out = self.head(summary.float())
        presence, visibility, moved, grown, outside, details = out.split([1, 1, 4, 4, KEYPOINTS, DETAILS], -1)
        heat = log_probabilities(F.pixel_shuffle(maps[:, : 4 * KEYPOINTS], 2), outside)
        # Appearance is pooled where the network attends, so that it can leave out whoever stands in front.
        attention = (2 * maps[:, 4 * KEYPOINTS :].flatten(2).float()).softmax(-1)
        identity = F.normalize(self.identity((attention @ features.flatten(1, 2)).flatten(1)).float(), dim=-1)

        size = size.flatten(0, 1)
        sides = torch.cat([size, size], -1)
        visible_box = boxes.flatten(0, 1) + 0.2 * moved * sides
        box = visible_box.detach() + 0.4 * grown * size.amax(-1, keepdim=True)
        keypoints = _keypoints(heat[0].detach(), boxes)
        flat = (presence[:, 0], visible_box, box, visibility[:, 0], keypoints, identity, details)
        return Sightings(*(part.reshape(*boxes.shape[:2], *part.shape[1:]) for part in flat)), heat


def sharpen(heat: Tensor, landmarks: Tensor, coarse: Tensor, boxes: Tensor) -> Tensor:
    """Return keypoints (B, R, 17, 3) from the regions' heatmaps and BlazePose's together.

    These are more exact, and more often on the right side, but a neighbour can draw them away. So they pose a
    person, and the reader's own say who it is.
    """
    rows, columns = 2 * _ROWS, 2 * _COLUMNS
    # A cell of BlazePose's maps stands for its upper left corner.
    second = sample_at(landmarks, _region_grid(boxes + FRAME_STRIDE / 4, coarse, rows, columns))
    second = second.reshape(-1, rows, columns, KEYPOINTS).permute(0, 3, 1, 2)
    return _keypoints(normalised(heat + normalised(second)), boxes).reshape(*boxes.shape[:2], KEYPOINTS, 3)


def _keypoints(heat: Tensor, boxes: Tensor) -> Tensor:
    """Return the peaks (B R, 17, 3) of the regions' heatmaps, in the frame's pixels."""
    peaks, boxes = find_peaks(heat, reach_cells=2.5), boxes.flatten(0, 1)[:, None]
    places = box_centre(boxes) + peaks[..., :2] * box_size(boxes).clamp(min=4) * REGION_MARGIN / 2
    return torch.cat([places, peaks[..., 2:]], -1)


def _region_grid(boxes: Tensor, coarse: Tensor, rows: int, columns: int) -> Tensor:
    """Return where each region's cells lie on the frame's maps, as (B, R, cells, 2) from -1 to 1."""
    boxes, grid = boxes[:, :, None], cell_grid(rows, columns, boxes).flatten(0, 1)
    pixels = box_centre(boxes) + grid * box_size(boxes).clamp(min=4) * REGION_MARGIN / 2
    return torch.stack(
        [pixels[..., axis] * 2 / FRAME_STRIDE / coarse.shape[3 - axis] - 1 for axis in (0, 1)], -1
    )
