"""BlazePose's view of a crop. It is exact only when the hips are in the middle and the trunk is upright.

An aim (B, 2, 2) holds, in crop units, the view's centre and the step from there down to its lower edge.
"""

from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor

from hypocap.body.points import TORSO
from hypocap.geometry.arrays import indices, length, like, unit
from hypocap.geometry.crops import CROP_ASPECT
from hypocap.networks.layers import cell_grid, full_precision

_VIEW_PX, MAP_CELLS = (256, 192), (64, 48)
_HALF_CELL = 1 / MAP_CELLS[0]
"""A cell of BlazePose's maps stands for its upper left corner."""
_MARGIN, _SIDE_MARGIN = 1.27, 1.1
_LEAST_REACH = 0.3


def aim_at(state: Tensor) -> Tensor:
    """Return the aim that shows the whole body of each state (B, 41, 4)."""
    shoulders, hips = state[:, indices(TORSO, state), :2].reshape(-1, 2, 2, 2).mean(2).unbind(1)
    down = unit(hips - shoulders + like((0, 1e-3), state))
    points = _turned(state[..., :2] - hips[:, None], down * like((-1, 1), down))
    reach = torch.maximum(_MARGIN * length(points), _SIDE_MARGIN / CROP_ASPECT * points[..., 0].abs())
    return torch.stack([hips, down * reach.amax(1, keepdim=True).clamp(min=_LEAST_REACH)], 1)


def map_to_crop(places: Tensor, aim: Tensor) -> Tensor:
    """Take places (B, n, 2) on BlazePose's maps to the crop."""
    return _to_crop(places - _HALF_CELL, aim)


def _to_crop(places: Tensor, aim: Tensor) -> Tensor:
    """Take places (B, n, 2) from the view's units to the crop's."""
    return aim[:, :1] + _turned(places, aim[:, 1])


def _to_view(places: Tensor, aim: Tensor) -> Tensor:
    back = aim[:, 1] * like((-1, 1), aim) / aim[:, 1].square().sum(-1, keepdim=True)
    return _turned(places - aim[:, :1], back)


def view(image: Tensor, aim: Tensor) -> Tensor:
    """Return the aimed view of crops (B, 3, H, W)."""
    return _sampled(image, lambda places: _to_crop(places, aim), *_VIEW_PX)


def laid_back(maps: Tensor, aim: Tensor) -> Tensor:
    """Return BlazePose's maps as maps of the crop, which are zero beyond the view."""
    return _sampled(maps, lambda places: _to_view(places, aim) + _HALF_CELL, *MAP_CELLS)


def _turned(places: Tensor, down: Tensor) -> Tensor:
    """Turn and scale places (B, n, 2) so that (0, 1) becomes `down` (B, 2)."""
    (x, y), (down_x, down_y) = places.unbind(-1), down[:, None].unbind(-1)
    return torch.stack([x * down_y + y * down_x, y * down_y - x * down_x], -1)


def _sampled(maps: Tensor, move: Callable[[Tensor], Tensor], rows: int, columns: int) -> Tensor:
    """Read maps where the affine `move` takes each cell of a grid. Three places fix it, which is quicker."""
    units = like((CROP_ASPECT, 1), maps.float())
    moved = move(like((((CROP_ASPECT, 0), (0, 1), (0, 0)),), units)) / units
    cells = cell_grid(rows, columns, units).flatten(0, 1)
    with full_precision(maps):
        grid = torch.cat([cells, 1 - cells.sum(1, keepdim=True)], 1) @ moved
    return F.grid_sample(maps.float(), grid.reshape(-1, rows, columns, 2), align_corners=False)
