"""Random outfits: the cut, looseness and material of each garment, with skin, hair and accessories."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hypocap.render.garments import BAG, BOTTOM, HAIR, HAT, SHIRT, SHOES, SKIN, SLOTS, SOCKS, TOP, TRIM, Cut
from hypocap.synth import accessories
from hypocap.synth.accessories import Piece
from hypocap.synth.textures import cloth, cloth_colour, grain, join_materials, material, pattern, strands

_STYLES = {
    "casual": 0.4,
    "jacket": 0.17,
    "coat": 0.07,
    "dress": 0.11,
    "sport": 0.12,
    "tight": 0.1,
    "swim": 0.03,
}
_SKIN_TONES = np.array([(0.9, 0.72, 0.63), (0.8, 0.59, 0.47), (0.62, 0.42, 0.3), (0.3, 0.19, 0.14)])
_HAIR_COLOURS = np.array(
    [(0.06, 0.05, 0.05)] * 4
    + [(0.18, 0.12, 0.09)] * 3
    + [(0.36, 0.24, 0.15), (0.66, 0.53, 0.34), (0.62, 0.6, 0.58)]
)


@dataclass(frozen=True)
class Outfit:
    cut: Cut
    materials: np.ndarray
    """One for each slot."""
    thickness_m: np.ndarray
    """(SLOTS,): how far each garment stands off the skin."""
    drape: np.ndarray
    """(SLOTS,): from 0, following the body, to 1, hanging straight."""
    pieces: list[Piece]


def sample_outfit(rng: np.random.Generator, fabrics: Sequence[np.ndarray] = ()) -> Outfit:
    """Dress one person. `fabrics` are RGB patches of real cloth."""
    style = list(_STYLES)[np.searchsorted(np.cumsum(list(_STYLES.values())), rng.random() * 0.9999)]
    cut = _cut(rng, style)._replace(**_face(rng))
    thickness_m, drape = np.zeros(SLOTS), np.zeros(SLOTS)
    if style not in ("tight", "swim"):
        bulk = 0.035 if style in ("jacket", "coat") else 0.014
        thickness_m[[TOP, TRIM, BAG]] = 0.003 + bulk * rng.random() ** 1.5
        thickness_m[[SHIRT, BOTTOM]] = 0.003, 0.002 + 0.016 * rng.random() ** 2
        drape[[TOP, TRIM, SHIRT, BAG]], drape[BOTTOM] = rng.uniform(0.3, 1.1), rng.uniform(0.05, 1.15)
    if style == "dress":
        thickness_m[BOTTOM] = drape[BOTTOM] = 0
    thickness_m[[SHOES, SOCKS, HAIR]] = rng.uniform(0.009, 0.02), 0.003, 0.004 + 0.03 * rng.random() ** 2
    pieces = _pieces(rng, style, max(thickness_m[TOP], thickness_m[BOTTOM] + 0.008))
    if any(piece.slot == HAIR for piece in pieces):
        cut = cut._replace(fringe_m=min(cut.fringe_m, 0.07))
    if any(piece.slot == HAT for piece in pieces):
        thickness_m[HAIR] = 0.004
    if rng.random() < 0.1:
        pieces.append(accessories.backpack(rng))
        cut = cut._replace(strap_m=rng.uniform(0.014, 0.026))
    return Outfit(cut, _materials(rng, style, fabrics), thickness_m, drape, pieces)


def _cut(rng: np.random.Generator, style: str) -> Cut:
    def maybe(chance: float, low: float, high: float, otherwise: float = 0.0) -> float:
        return rng.uniform(low, high) if rng.random() < chance else otherwise

    outer = style in ("jacket", "coat")
    short_sleeve = maybe(0.8, 0.25, 0.42, rng.uniform(0.11, 0.17))
    shorts = {"casual": 0.25, "sport": 0.75, "tight": 0.55, "dress": 1.0}.get(style, 0.03)
    waist_y = rng.uniform(0.0, 0.1)
    cut = Cut(
        sleeve_x=maybe(1.0 if outer else 0.33, 0.56, 0.66, short_sleeve),
        undersleeve_x=maybe(0.08, 0.5, 0.65),
        top_hem_y=maybe(0.95 if outer else 0.6, -0.13, 0.0, waist_y),
        waist_y=waist_y,
        leg_hem_y=maybe(shorts, -0.2 if style == "dress" else -0.52, -0.17, maybe(0.1, -0.75, -0.55, -0.85)),
        sock_y=maybe(0.5, -0.84, -0.75, maybe(0.25, -0.7, -0.45, -1.0)),
        shoe_y=maybe(0.84, -0.88, -0.82, maybe(0.4, -0.8, -0.55, -1.0)),
        neckline_m=rng.uniform(0, 0.02) + maybe(0.25, 0.02, 0.1),
        opening_m=maybe(0.6 if outer else 0.1, 0.005, 0.075),
        opening_taper=maybe(0.5, 0.1, 0.3),
        tie_m=maybe(0.3, 0.012, 0.025),
        belt_m=maybe(0.4, 0.025, 0.04),
        stripe_m=maybe(0.4 if style in ("sport", "tight") else 0.05, 0.008, 0.025),
        print_m=maybe(0.05 if outer else 0.35, 0.04, 0.11),
        print_side=1.0 if rng.random() < 0.7 else -1.0,
        gloves=maybe(0.15 if outer else 0.03, 1, 1),
    )
    if style == "swim" or (style == "tight" and rng.random() < 0.25):
        top = {"sleeve_x": 0.125, "top_hem_y": 0.22} if rng.random() < 0.5 else {"top_hem_y": 1.0}
        cut = cut._replace(**top, undersleeve_x=0.0, opening_m=0.0, opening_taper=0.0, belt_m=0.0)
    if style == "swim":
        cut = cut._replace(leg_hem_y=rng.uniform(-0.42, -0.14), sock_y=-1.0, shoe_y=-1.0)
    return cut


def _face(rng: np.random.Generator) -> dict[str, float]:
    bald, bearded, spectacled, masked, covered_ears = rng.random(5) < (0.05, 0.18, 0.2, 0.05, 0.3)
    return {
        "fringe_m": 0.16 if bald else rng.uniform(0.03, 0.075),
        "nape_y": rng.uniform(0.5, 0.54) if covered_ears else rng.uniform(0.55, 0.6),
        "beard": bearded * rng.uniform(0.25, 0.95),
        "lips": rng.random() ** 2,
        "brows": rng.uniform(0.4, 1.0),
        "glasses": spectacled * (0.1 if rng.random() < 0.5 else 0.9),
        "mask": float(masked),
    }


def _pieces(rng: np.random.Generator, style: str, ease_m: float) -> list[Piece]:
    pieces = []
    if style == "dress":
        slot = TOP if rng.random() < 0.5 else BOTTOM
        pieces.append(accessories.skirt(rng, slot, rng.uniform(-0.75, -0.24), 0.004, rng.uniform(0, 0.11)))
    elif style == "coat":
        pieces.append(
            accessories.skirt(rng, TOP, rng.uniform(-0.55, -0.2), ease_m + 0.008, rng.uniform(0, 0.05))
        )
    elif style in ("casual", "jacket") and rng.random() < 0.3:
        pieces.append(accessories.skirt(rng, TOP, rng.uniform(-0.2, -0.08), ease_m + 0.006, 0.0))
    hair = rng.random() * (0.45 if style == "dress" else 1)
    if hair < 0.26:
        pieces.append(accessories.long_hair(rng, HAIR if rng.random() < 0.88 else TOP))
    elif hair < 0.37:
        pieces.append(accessories.tied_hair(rng))
    if hair > 0.2 and rng.random() < 0.27:
        pieces += accessories.hat(rng)
    collared = {"jacket": 0.8, "coat": 0.8, "casual": 0.25}.get(style, 0.0)
    for chance, make in (
        (collared, accessories.collar),
        (0.08, accessories.shoulder_bag),
        (0.22, accessories.held_thing),
    ):
        if rng.random() < chance:
            pieces.append(make(rng))
    return pieces


def _materials(rng: np.random.Generator, style: str, fabrics: Sequence[np.ndarray]) -> np.ndarray:
    def plain(colour: np.ndarray, contrast: float, gloss: float) -> np.ndarray:
        return material(grain(rng), 0.4, colour, contrast, (0.1, 200.0), gloss)

    tone = 3 * rng.random() ** 1.8
    lighter = _SKIN_TONES[int(tone)]
    skin = (lighter + tone % 1 * (_SKIN_TONES[int(tone) + 1] - lighter)) * rng.uniform(0.97, 1.03, 3)
    skin += rng.uniform(-0.1, 0.3) * (skin.mean() - skin)
    hair = _HAIR_COLOURS[rng.integers(len(_HAIR_COLOURS))] * rng.uniform(0.75, 1.25)
    creased = 0.35 if style in ("tight", "swim") else 1.0
    slots = {
        SKIN: plain(skin * rng.uniform(0.85, 1.0), 0.35, rng.uniform(0.02, 0.08)),
        TOP: cloth(rng, fabrics, 0.25, creased),
        BOTTOM: cloth(rng, fabrics, 0.25, creased) if rng.random() < 0.35 else cloth(rng, (), 0.04, creased),
        SHOES: material(pattern(rng), 0.25, cloth_colour(rng), rng.uniform(0, 0.3), gloss=0.06),
        HAIR: material(strands(rng), rng.uniform(0.15, 0.3), hair, 1.0, (0.4, 500.0), 0.04),
        SHIRT: cloth(rng, fabrics, 0.2, 0.6),
        SOCKS: plain(np.full(3, 0.85) if rng.random() < 0.5 else cloth_colour(rng), 0.5, 0.01),
        TRIM: material(pattern(rng), rng.uniform(0.15, 0.4), folds=(0.2, 200.0)),
        HAT: plain(cloth_colour(rng), 0.7, rng.uniform(0, 0.1)),
        BAG: cloth(rng, (), 0.1, 0.8),
    }
    if style == "tight" and rng.random() < 0.6:
        slots[BOTTOM] = plain(np.full(3, rng.uniform(0.05, 0.16)), 0.5, 0.04)
    if rng.random() < {"jacket": 0.3, "tight": 0.45, "sport": 0.3}.get(style, 0.05):  # A suit or a kit.
        slots[TOP] = slots[BOTTOM]
    return join_materials([slots[slot] for slot in range(SLOTS)])
