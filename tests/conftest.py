from pathlib import Path

import pytest
from PIL import Image

import hypocap


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parent.parent / "examples"


@pytest.fixture(scope="session")
def park(examples):
    with Image.open(examples / "park.jpg") as photo:
        return photo.convert("RGB")


@pytest.fixture(scope="session")
def shipped():
    return hypocap.load(device="cpu")
