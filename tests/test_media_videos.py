import socket
import threading
from fractions import Fraction

import av
import footage
import numpy as np
import pytest
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc
from footage import encode, error, picture, pictures
from hypothesis import given, settings
from hypothesis import strategies as st

from hypocap.errors import HypocapError
from hypocap.media import limits
from hypocap.media.sources import open_source
from hypocap.media.video import write_video

OPEN_GOP = {"crf": "10", "x264-params": "open-gop=1:keyint=8:bframes=3:b-adapt=0:scenecut=0"}


def stamps(frames):
    return [(frame.index, round(frame.time_s, 6)) for frame in frames]


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("turns", range(4))
def test_the_display_matrix_is_applied(tmp_path, turns, mirrored):
    stored = np.rot90(picture()[:, ::-1] if mirrored else picture(), -turns)
    encode(tmp_path / "a.mp4", [stored], prepare=lambda s: s.set_display_rotation(90 * turns, hflip=mirrored))
    source = open_source(tmp_path / "a.mp4")
    (frame,) = source.frames()
    assert source.size == footage.SIZE and error(frame.rgb, picture()) < 4
    assert error(frame.resized((48, 32)), picture(size=(48, 32))) < 6


def test_wide_pixels_are_stretched_before_the_turn(tmp_path):
    stored = np.rot90(picture(), -1)[:, ::2]
    turn = {"prepare": lambda stream: stream.set_display_rotation(90), "sample_aspect_ratio": Fraction(2)}
    (frame,) = open_source(encode(tmp_path / "a.mp4", [stored], **turn)).frames()
    assert error(frame.rgb, picture()) < 6


def test_times_are_the_files_own_from_its_first_frame(tmp_path):
    path = encode(tmp_path / "a.mp4", pictures(4), [10_000, 10_020, 10_110, 10_150])
    source = open_source(path)
    assert stamps(source.frames()) == [(0, 0), (1, 0.02), (2, 0.11), (3, 0.15)]
    assert source.breakage is None


@pytest.mark.parametrize(
    ("name", "settings"),
    [(f"a.{suffix}", {}) for suffix in ("mp4", "mkv", "ts", "avi", "h264", "flv")]
    + [("open.mp4", {"options": OPEN_GOP}), ("open.ts", {"options": OPEN_GOP})]
    + [("a.webm", {"codec": "libvpx"}), ("b.avi", {"codec": "mpeg4"}), ("a.mpg", {"codec": "mpeg2video"})],
)
def test_any_part_is_the_same_as_in_a_whole_reading(tmp_path, name, settings):
    source = open_source(encode(tmp_path / name, pictures(30), **settings))
    whole = list(source.frames())
    assert stamps(whole) == [(index, round(index / 25, 6)) for index in range(30)]
    assert source.breakage is None
    for first in (1, 7, 8, 9, 15, 16, 23, 29):
        part = list(source.frames(whole[first].time_s, 28 / 25 + (first > 27), every=3))
        expected = whole[first : 28 + 2 * (first > 27) : 3]
        assert stamps(part) == stamps(expected)
        np.testing.assert_array_equal(part[0].rgb, expected[0].rgb)


@pytest.mark.parametrize("colour_range", [ColorRange.MPEG, ColorRange.JPEG])
@pytest.mark.parametrize("matrix", [Colorspace.ITU709, Colorspace.ITU601])
def test_the_colour_range_and_matrix_are_honoured(tmp_path, colour_range, matrix):
    yuv = av.VideoFrame.from_ndarray(picture()).reformat(
        format="yuv444p", dst_colorspace=matrix, dst_color_range=colour_range
    )
    with av.open(tmp_path / "a.mp4", "w") as container:
        stream = container.add_stream("libx264", rate=25, options={"crf": "1"})
        codec = stream.codec_context
        codec.width, codec.height, codec.pix_fmt = *footage.SIZE, "yuv444p"
        codec.colorspace, codec.color_range = yuv.colorspace, colour_range
        container.mux(stream.encode(yuv) + stream.encode(None))
    (frame,) = open_source(tmp_path / "a.mp4").frames()
    assert error(frame.rgb, picture()) < 1.5


@pytest.mark.parametrize(
    ("curve", "grey", "white"), [(ColorTrc.ARIB_STD_B67, 0.38, 0.75), (ColorTrc.SMPTE2084, 0.38, 0.58)]
)
def test_hdr_grey_and_white_land_where_sdr_has_them(tmp_path, curve, grey, white):
    """The signal levels of a grey card and of white are those of ITU-R BT.2408."""
    signal = (
        (255 * np.array([[[0] * 3, [grey] * 3, [white] * 3]])).astype(np.uint8).repeat(32, 0).repeat(32, 1)
    )
    tags = {"pix_fmt": "yuv420p10le", "color_trc": curve, "color_primaries": ColorPrimaries.BT2020}
    (frame,) = open_source(encode(tmp_path / "a.mp4", [signal], **tags)).frames()
    assert frame.rgb[16, 16::32].mean(1) == pytest.approx([0, 102, 240], abs=8)


def test_joined_recordings_of_two_sizes_keep_their_proportions_and_their_pace(tmp_path):
    wide, tall = encode(tmp_path / "a.ts", pictures(5)), encode(tmp_path / "b.ts", pictures(5, (64, 128)))
    (tmp_path / "both.ts").write_bytes(wide.read_bytes() + tall.read_bytes())
    source = open_source(tmp_path / "both.ts")
    frames = list(source.frames())
    assert stamps(frames) == [(index, round(index / 25, 6)) for index in range(10)]
    assert error(frames[5].rgb[:, 32:64], picture(size=(32, 64))) < 8 and not frames[5].rgb[:, :32].any()
    assert stamps(source.frames(0.28)) == stamps(frames[7:])


@pytest.mark.parametrize(
    ("name", "muxer"), [("a.mp4", {"movflags": "faststart"}), ("a.mkv", None), ("a.avi", None)]
)
def test_a_video_that_is_cut_short_keeps_its_frames_and_says_where(tmp_path, name, muxer):
    path = encode(tmp_path / name, footage.noise(40), muxer=muxer)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    source = open_source(path)
    frames = list(source.frames())
    assert 15 <= len(frames) <= 22
    assert f"{frames[-1].time_s:.2f} s" in source.breakage


def test_damage_in_the_middle_is_skipped_and_shifts_no_later_time(tmp_path):
    source = open_source(footage.with_a_hole(tmp_path / "a.mp4"))
    with pytest.warns(UserWarning, match="damaged frames"):
        frames = list(source.frames())
    assert 30 <= len(frames) < 40 and frames[-1].time_s == pytest.approx(39 / 25) and source.breakage is None


@pytest.mark.parametrize("suffix", ["mp4", "mkv"])
def test_sound_that_outlasts_the_picture_is_no_breakage(tmp_path, suffix):
    with av.open(path := tmp_path / f"a.{suffix}", "w") as container:
        audio = container.add_stream("aac", rate=8000, layout="mono")
        video = container.add_stream("libx264", rate=25)
        video.codec_context.width, video.codec_context.height = footage.SIZE
        for rgb in pictures(3):
            container.mux(video.encode(av.VideoFrame.from_ndarray(rgb)))
        sound = av.AudioFrame.from_ndarray(np.zeros((1, 16000), np.float32), format="fltp", layout="mono")
        sound.sample_rate, sound.pts = 8000, 0
        container.mux(video.encode(None) + audio.encode(sound) + audio.encode(None))
    source = open_source(path)
    assert len(list(source.frames())) == 3 and source.breakage is None


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.mp4", "ffconcat version 1.0\nfile other.ts\n"),
        ("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{folder}/other.ts\n#EXT-X-ENDLIST\n"),
        ("web.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{url}/other.ts\n#EXT-X-ENDLIST\n"),
        ("notes.txt", "Nothing but words.\n" * 200),
    ],
)
def test_a_playlist_opens_neither_another_file_nor_a_url(tmp_path, monkeypatch, name, text):
    monkeypatch.chdir(tmp_path)
    encode(tmp_path / "other.ts", pictures(5))
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}"
        (tmp_path / name).write_text(text.format(folder=tmp_path, url=url))
        for source in (name, f"{url}/other.ts", "concat:other.ts"):
            with pytest.raises(HypocapError):
                open_source(source)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_name_that_looks_like_a_protocol_or_a_pattern_is_just_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("take:1.mp4", "100%d.mp4"):
        encode(tmp_path / "a.mp4", pictures(2)).rename(name)
        assert len(list(open_source(name).frames())) == 2


def test_too_many_frames_are_refused_from_the_header(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FRAMES", 3)
    with pytest.raises(HypocapError, match="a.mp4: 4 frames are over the limit"):
        open_source(encode(tmp_path / "a.mp4", pictures(4)))


def test_stopping_early_leaves_no_thread(tmp_path):
    before = threading.active_count()
    frames = open_source(encode(tmp_path / "a.mp4", pictures(30))).frames()
    next(frames)
    frames.close()
    assert threading.active_count() == before


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(["mp4", "mkv", "ts", "avi"]), st.integers(0, 2**32))
@pytest.mark.filterwarnings("ignore")
def test_a_damaged_video_gives_rising_times_or_is_refused_by_name(tmp_path_factory, suffix, seed):
    path = encode(tmp_path_factory.getbasetemp() / f"damaged.{suffix}", pictures(12))
    rng, data = np.random.default_rng(seed), np.fromfile(path, np.uint8)
    data[rng.integers(len(data), size=8)] = rng.integers(256, size=8)
    data.tofile(path)
    try:
        source = open_source(path)
    except HypocapError as refusal:
        assert "damaged" in str(refusal)
    else:
        frames = list(source.frames())
        assert frames and (np.diff([frame.time_s for frame in frames]) > 0).all()
        assert frames[-1].resized((12, 8)).shape == (8, 12, 3)


def test_written_video_keeps_times_and_colours_at_any_size(tmp_path):
    odd = [rgb[1:, 1:] for rgb in pictures(4)]
    write_video(tmp_path / "a.mp4", odd, [5, 5.02, 5.11, 5.15], crf=10)
    frames = list(open_source(tmp_path / "a.mp4").frames())
    assert stamps(frames) == [(0, 0), (1, 0.02), (2, 0.11), (3, 0.15)]
    assert error(frames[3].rgb[:-1, :-1], odd[3]) < 5


def test_a_video_that_fails_while_written_leaves_nothing(tmp_path):
    def failing():
        yield from pictures(5)
        raise OSError

    with pytest.raises(OSError):
        write_video(tmp_path / "a.mp4", failing(), range(9))
    assert not list(tmp_path.iterdir())
