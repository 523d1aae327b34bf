"""What covers each point of a body, and what is drawn on its face.

Points are on the shipped body's template: the mean shape in a T-pose, in metres.
"""

import math
from typing import NamedTuple

from hypocap.render.raster import Vector, inlined, kernel, mixed, saturate, scaled

SKIN, TOP, BOTTOM, SHOES, HAIR, SHIRT, SOCKS, TRIM, HAT, BAG = range(10)
SLOTS = 10
BY_CUT = -1
"""The slot of a face whose material `garment_at` decides, point by point."""

EYE_X, EYE_Y, MOUTH_Y, EAR_Z, NECK_Y = 0.03, 0.635, 0.565, 0.061, 0.495


class Cut(NamedTuple):
    """Where each garment ends. Zero leaves out a detail."""

    sleeve_x: float = 0.0
    undersleeve_x: float = 0.0
    top_hem_y: float = 0.0
    waist_y: float = 0.0
    leg_hem_y: float = -0.2
    sock_y: float = -1.0
    shoe_y: float = -1.0
    neckline_m: float = 0.0
    opening_m: float = 0.0
    """Half the gap down the front of a jacket."""
    opening_taper: float = 0.0
    tie_m: float = 0.0
    belt_m: float = 0.0
    strap_m: float = 0.0
    stripe_m: float = 0.0
    """Half the width of a stripe along the sleeves and legs."""
    print_m: float = 0.0
    print_side: float = 1.0
    gloves: float = 0.0
    fringe_m: float = 0.05
    """The hairline's height above the eyes."""
    nape_y: float = 0.57
    beard: float = 0.0
    lips: float = 0.3
    brows: float = 0.6
    glasses: float = 0.0
    """How dark the lenses are."""
    mask: float = 0.0


@inlined
def _head_garment(x: float, y: float, z: float, cut: Cut) -> int:
    behind_brow = max(0.125 - z, 0.0)
    hairline = EYE_Y + cut.fringe_m - 0.75 * behind_brow - 4 * x * x + 0.004 * math.sin(170 * (x + z))
    on_ear = x > 0.071 and abs(y - 0.62) < 0.028 and abs(z - EAR_Z) < 0.022 and cut.nape_y > 0.54
    behind_ears = z < EAR_Z - 0.008 and y > cut.nape_y
    if (y > max(hairline, 0.615) or behind_ears) and not on_ear:
        return HAIR
    if cut.mask > 0 and z > 0.085 and 0.53 < y < 0.618 - 0.25 * x:
        return SHIRT
    return SKIN


@inlined
def _top_garment(x: float, y: float, z: float, cut: Cut) -> int:
    front = z > 0.04
    if abs(x - 0.105) < cut.strap_m and y > 0.2:
        return BAG
    if front and x < cut.opening_m + cut.opening_taper * (y - 0.45):
        return TRIM if x < cut.tie_m else SHIRT
    if z * cut.print_side > 0.03 and x < cut.print_m and abs(y - 0.3) < 0.8 * cut.print_m:
        return TRIM
    return TRIM if x > 0.12 and y > 0.43 and abs(z - 0.03) < cut.stripe_m else TOP


@kernel
def garment_at(place: Vector, cut: Cut) -> int:
    """Return the slot of the material at a point of the template."""
    x, y, z = abs(place[0]), place[1], place[2]
    if x < 0.11 and y > NECK_Y + 0.03 - 0.4 * max(z, 0.0):
        return _head_garment(x, y, z, cut)
    if y > cut.top_hem_y:
        if x > 0.66:
            return BAG if cut.gloves > 0 else SKIN
        if x > cut.sleeve_x and (y > 0.31 or cut.sleeve_x == 0):
            return SHIRT if x < cut.undersleeve_x else SKIN
        if z > 0.03 and y > NECK_Y - 0.02 - cut.neckline_m * (1 - (x / 0.085) ** 2) and x < 0.085:
            return SKIN
        return _top_garment(x, y, z, cut)
    if y > cut.waist_y:
        return SKIN
    if y > cut.waist_y - cut.belt_m:
        return BAG
    if y > cut.leg_hem_y:
        return TRIM if x > 0.13 and abs(z - 0.015) < cut.stripe_m else BOTTOM
    if y < cut.shoe_y:
        return SOCKS if y < -0.918 else SHOES
    return SOCKS if y < cut.sock_y else SKIN


@inlined
def _spot(dx: float, dy: float, width: float, height: float, blur_m: float) -> float:
    """Return how much of a pixel `blur_m` wide an ellipse of those half-axes covers."""
    wide, high = width + blur_m, height + blur_m
    return saturate(2.5 * (1 - (dx / wide) ** 2 - (dy / high) ** 2)) * min(1.0, 1.5 * height / high)


@kernel
def face_colour(place: Vector, skin: Vector, hair: Vector, cut: Cut, blur_m: float) -> Vector:
    """Return the colour of the skin at a point of the head, with eyes, brows, lips, beard and glasses."""
    x, y, z = abs(place[0]), place[1], place[2]
    if z < EAR_Z or y < 0.51:
        return skin
    eye_x, eye_y = x - EYE_X, y - EYE_Y
    jaw = saturate((0.592 + 0.25 * x - y) * 120) * saturate((z - 0.075) * 60) * saturate((y - 0.515) * 80)
    colour = mixed(skin, hair, cut.beard * jaw)
    lip = skin[0] * 0.8, skin[1] * 0.45, skin[2] * 0.5
    colour = mixed(colour, lip, (0.4 + 0.6 * cut.lips) * _spot(x, y - MOUTH_Y, 0.025, 0.009, blur_m))
    colour = scaled(colour, 1 - 0.6 * _spot(x, y - MOUTH_Y, 0.025, 0.002, blur_m))
    colour = scaled(colour, 1 - 0.45 * _spot(x - 0.009, y - 0.594, 0.008, 0.004, blur_m))
    colour = scaled(colour, 1 - 0.28 * _spot(eye_x, eye_y - 0.002, 0.024, 0.016, blur_m))
    colour = mixed(colour, (0.6, 0.56, 0.53), 0.7 * _spot(eye_x, eye_y, 0.014, 0.004, blur_m))
    pupil = max(_spot(eye_x, eye_y, 0.007, 0.006, blur_m), _spot(eye_x, eye_y - 0.005, 0.015, 0.002, blur_m))
    colour = mixed(colour, (0.08, 0.06, 0.05), pupil)
    brow = _spot(eye_x - 0.003, eye_y - 0.019 + 12 * eye_x * eye_x, 0.023, 0.004, blur_m)
    colour = mixed(colour, scaled(hair, 0.7), cut.brows * brow)
    if cut.glasses > 0:
        reach = math.sqrt((eye_x / 0.027) ** 2 + (eye_y / 0.019) ** 2)
        rim = abs(reach - 1) < 0.12 or (reach > 1 and abs(eye_y - 0.007) < 0.003)
        colour = mixed(colour, (0.05, 0.05, 0.06), 0.8 if rim else cut.glasses * (reach < 1))
    return colour
