"""Checks on the sizes that a user may set."""

from dataclasses import fields
from typing import Any

from hypocap.errors import HypocapError


def check_settings(settings: Any, multiples: dict[str, int]) -> None:
    """Refuse a setting that is not of its default's kind, or a size that is not a positive multiple."""
    for field in fields(settings):
        value, default, step = getattr(settings, field.name), field.default, multiples.get(field.name, 1)
        if isinstance(default, str):
            fits, wanted = value == default, repr(default)
        elif isinstance(default, bool):
            fits, wanted = isinstance(value, bool), "true or false"
        elif isinstance(default, float):
            fits, wanted = isinstance(value, int | float) and 0 <= value <= 1, "from 0 to 1"
        elif isinstance(default, tuple):
            fits = isinstance(value, tuple | list) and len(value) == len(default)
            fits = fits and all(_is_multiple(size, step) for size in value)
            wanted = f"a list of {len(default)} positive multiples of {step}"
        else:
            fits, wanted = _is_multiple(value, step), f"a positive multiple of {step}"
        if not fits:
            raise HypocapError(f"the setting {field.name} must be {wanted}, not {value!r}")


def _is_multiple(size: Any, step: int) -> bool:
    return isinstance(size, int) and size > 0 and size % step == 0
