"""The page in Chromium, with no network."""

import io
import shutil

import made
import numpy as np
import pytest
import scenes
from PIL import Image

from hypocap.export.formats import export
from hypocap.geometry.cameras import project
from hypocap.motion.angles import joint_angles
from hypocap.motion.takes import takes

pytestmark = [pytest.mark.consumer, pytest.mark.filterwarnings("ignore:the page has no footage")]


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = ["--enable-unsafe-swiftshader", "--disable-background-networking"]
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


@pytest.fixture
def open_page(browser, tmp_path):
    """Open a capture's page; afterwards, check that it logged no error and asked for nothing outside it."""
    page, faults = browser.new_page(offline=True, viewport={"width": 1000, "height": 640}), []
    page.set_default_timeout(120_000)
    page.on("pageerror", faults.append)
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    own = ((tmp_path / "view.html").as_uri(), "blob:", "data:")
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))

    def open_page(capture):
        page.goto(export(capture, tmp_path, "html")[0].as_uri())
        page.wait_for_selector("body[data-drawn]")
        return page

    yield open_page
    page.close()
    assert faults == []


def picture(page, selector):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    shot = page.screenshot(clip=page.locator(selector).bounding_box())
    return np.asarray(Image.open(io.BytesIO(shot)).convert("RGB")).astype(int)


def seek(page, tick):
    page.fill("#time", str(tick))
    page.wait_for_selector(f'body[data-drawn="{tick}"]')
    page.wait_for_function("() => !document.querySelector('video')?.seeking")


def test_the_meshes_lie_on_the_right_frame_of_the_footage(open_page, tmp_path):
    capture = scenes.with_footage(scenes.off_centre(scenes.eventful(), (30, -20)), tmp_path / "grey.mp4")
    page = open_page(capture)
    for frame in (5, 45):
        seek(page, frame)
        shown = picture(page, "#picture")
        assert shown[20, 20].mean() == pytest.approx(4 * frame, abs=2.5)
        coloured = np.argwhere(np.ptp(shown, axis=-1) > 15)[:, ::-1] * capture.size[0] / shown.shape[1]
        people = capture.take(capture.frame == frame)
        truth = project(people.vertices(), capture.intrinsics[frame]).reshape(-1, 2).clip(0, capture.size)
        assert [*coloured.min(0), *coloured.max(0)] == pytest.approx([*truth.min(0), *truth.max(0)], abs=3)
    seek(page, 25)
    assert page.text_content("#status") == "Person 0 is not in view."


def test_choosing_a_person_and_an_angle(open_page):
    capture = scenes.eventful()
    page = open_page(capture)
    page.select_option("#person", "1")
    page.wait_for_selector('body[data-drawn="10"]')  # Where they arrive.
    plot = picture(page, "figure >> nth=0")
    page.select_option("figure select >> nth=0", "trunk_thigh")
    assert (picture(page, "figure >> nth=0") != plot).any()
    degrees = joint_angles(takes(capture)[1])["left_trunk_thigh"][0]
    assert page.text_content("figure output >> nth=0").startswith(f"Left {degrees:.0f}° ± ")
    x, y = (
        scenes.person(capture, 0, [10]).keypoints2d[0, 0]
        * page.locator("#picture").bounding_box()["width"]
        / 640
    )
    page.click("#overlay", position={"x": float(x), "y": float(y)})
    assert page.input_value("#person") == "0"
    page.click("figure canvas >> nth=1")
    page.wait_for_function("() => Math.abs(document.body.dataset.drawn - 27) < 4")


@pytest.mark.parametrize("with_footage", [True, False])
def test_playing_runs_to_the_end_and_keys_step(open_page, tmp_path, with_footage):
    capture = made.walker(0.5)
    page = open_page(scenes.with_footage(capture, tmp_path / "grey.mp4") if with_footage else capture)
    assert page.is_visible("#footage-note") != with_footage
    page.select_option("#speed", "2")
    page.click("#play")
    page.wait_for_selector('body[data-drawn="14"] #play[aria-label="Play"]')
    page.keyboard.press("ArrowLeft")
    page.wait_for_selector('body[data-drawn="13"]')
    assert page.text_content("#clock") == "0.43 s · frame 13"


def test_each_control_changes_a_photos_scene(open_page):
    page = open_page(made.photo().replace(source="<img src=x onerror=fail()>.jpg"))
    assert page.text_content("h1") == "<img src=x onerror=fail()>.jpg"
    assert not page.is_visible("#time")

    def orbit():
        page.drag_and_drop("#scene", "#scene", target_position={"x": 100, "y": 200})

    views = [picture(page, "#scene")]
    for change in (
        lambda: page.select_option("#ghosts", "3"),
        lambda: page.select_option("#ghosts", "none"),
        lambda: page.check("#uncertainty"),
        orbit,
        lambda: page.click("#reset-view"),
    ):
        change()
        views.append(picture(page, "#scene"))
        assert (np.abs(views[-1] - views[-2]) > 20).sum() > 300
    assert np.abs(views[-1] - views[-3]).mean() < 0.5


def test_a_page_of_nobody_says_so(open_page):
    assert open_page(made.nobody()).text_content("#scene-note") == "Nobody was found."
