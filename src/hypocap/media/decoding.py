"""Video files, through PyAV."""

import warnings
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Disposition

from hypocap.errors import HypocapError
from hypocap.media.display import DecodedFrame, Display
from hypocap.media.frames import DEFAULT_FPS, Frame, Source
from hypocap.media.limits import MAX_FRAME_PIXELS, check_frames, check_pixels

# FFmpeg gets an open file and no protocol, so a playlist or a reference movie can reach nothing else.
_OPEN_OPTIONS = {"protocol_whitelist": "none"}
_DECODER_OPTIONS = {"max_pixels": str(MAX_FRAME_PIXELS)}
_TEXT_CODECS = ("ansi", "bintext", "xbin", "idf")  # FFmpeg would play a text file as a terminal does.
_THREADED_ABOVE_PIXELS, _THREADS = 1_500_000, 4  # One thread keeps ahead of the networks on less.
_END_SLACK_S = 0.15
_END_SLACK_FRAMES = 2
_LONGEST_SKIPPED_GROUP = 2000


class Video(Source):
    """The main video stream of a file, with times counted from its first frame."""

    def __init__(self, path: Path) -> None:
        self.name, self._path = path.name, path
        with _open(path) as (container, stream):
            decoder = stream.codec_context
            if decoder.width:
                check_pixels(path, (decoder.width, decoder.height), MAX_FRAME_PIXELS)
            self._step_s = 1 / float(stream.average_rate or stream.guessed_rate or DEFAULT_FPS)
            if stream.duration and stream.time_base:
                self.duration_s = float(stream.duration * stream.time_base)
            elif container.duration:
                self.duration_s = container.duration / av.time_base
            self.frame_count = stream.frames or None
            check_frames(path, self.frame_count)
            reader = _Reader(container, stream)
            first = next(reader.decode(reader.packets()), None)
            if first is None:
                raise HypocapError(f"{path}: no frame can be decoded; the video is damaged or cut short")
            self._display = Display(first, float(stream.sample_aspect_ratio or 1))
            self._first_stamp_s = reader.stamp_s(first) or 0.0
        self.size = self._display.size
        check_pixels(path, self.size, MAX_FRAME_PIXELS)

    def read(self, start_s: float) -> Generator[Frame]:
        with _open(self._path) as (container, stream):
            if self.size[0] * self.size[1] > _THREADED_ABOVE_PIXELS:
                stream.codec_context.thread_type, stream.codec_context.thread_count = "AUTO", _THREADS
            reader = _Reader(container, stream)
            packets = reader.skip_to(self._first_stamp_s, start_s) if start_s > 0 else reader.packets()
            index, time_s, origin_s = -1, -self._step_s, self._first_stamp_s
            for decoded in reader.decode(packets):
                stamp_s = reader.stamp_s(decoded)
                if index < 0 and stamp_s is not None:
                    index += sum(skipped_s < stamp_s for skipped_s in reader.skipped_s)
                if stamp_s is None:
                    time_s += self._step_s
                elif stamp_s - origin_s > time_s:
                    time_s = stamp_s - origin_s
                elif reader.clock_resets:  # As where recordings are joined.
                    reader.clock_resets -= 1
                    time_s += self._step_s
                    origin_s = stamp_s - time_s
                else:  # A repeated stamp, or a frame that damage put out of order.
                    time_s += self._step_s / 2
                index += 1
                yield DecodedFrame(index, time_s, decoded, self._display)
            if reader.ended_early(self._step_s):
                self.breakage = f"it breaks off after frame {index}, at {time_s:.2f} s"
            elif reader.damaged:
                warnings.warn(
                    f"{self.name} has {reader.damaged} damaged frames, which are skipped", stacklevel=2
                )


class _Reader:
    """One pass through a stream that carries on past damage, as a player does, and keeps count of it."""

    def __init__(self, container: InputContainer, stream: av.VideoStream) -> None:
        self._container, self._stream = container, stream
        self.skipped_s: list[float] = []
        """The stamps of the packets that were not decoded."""
        self.damaged = self.clock_resets = 0
        self._ends_damaged = self._unreadable = False
        self._reached_s: float | None = None

    def stamp_s(self, item: av.VideoFrame | av.Packet) -> float | None:
        # AVI stores no presentation stamps, and those that FFmpeg guesses are in decoding order.
        ticks = item.dts if self._container.format.name == "avi" else item.pts
        return None if ticks is None or not self._stream.time_base else float(ticks * self._stream.time_base)

    def packets(self) -> Iterator[av.Packet]:
        last_dts = None
        try:
            for packet in self._container.demux():
                if packet.pts is not None and packet.time_base:
                    end_s = float((packet.pts + (packet.duration or 0)) * packet.time_base)
                    self._reached_s = max(end_s, self._reached_s or 0.0)
                if packet.size and packet.stream_index == self._stream.index:
                    if packet.dts is not None:
                        self.clock_resets += last_dts is not None and packet.dts < last_dts
                        last_dts = packet.dts
                    yield packet
        except (av.FFmpegError, OSError):
            self._unreadable = True

    def skip_to(self, origin_s: float, start_s: float) -> Iterator[av.Packet]:
        """Yield the packets from the last key frame before a time. Unlike seeking, this counts the others."""
        packets, group = self.packets(), []
        # An interlaced frame may be two packets, and AVI's order is unknown until it is decoded.
        countable = self._stream.codec_context.field_order <= 1 and self._container.format.name != "avi"
        for packet in packets if countable else ():
            group.append(packet)
            stamp_s = self.stamp_s(packet)
            if stamp_s is None or stamp_s - origin_s > start_s or len(group) > _LONGEST_SKIPPED_GROUP:
                break
            if self.clock_resets:
                break
            if not packet.is_discard and stamp_s >= origin_s:
                self.skipped_s.append(stamp_s)
            if packet.is_keyframe:
                group = [packet]
        yield from group
        yield from packets

    def decode(self, packets: Iterator[av.Packet]) -> Iterator[av.VideoFrame]:
        for packet in packets:
            yield from self._decode(packet)
        yield from self._decode(None)

    def _decode(self, packet: av.Packet | None) -> list[av.VideoFrame]:
        try:
            frames = self._stream.codec_context.decode(packet)
        except av.FFmpegError:
            self.damaged += 1
            self._ends_damaged = True
            return []
        if packet is not None:
            self._ends_damaged = packet.is_corrupt
        return frames

    def ended_early(self, step_s: float) -> bool:
        """Tell, at the end, whether the file stopped short of the length that it states."""
        if self._ends_damaged or self._unreadable:
            return True
        stated = self._container.duration
        if not stated or self._reached_s is None or self._container.duration_estimation_method != "stream":
            return False
        return self._reached_s < stated / av.time_base - max(_END_SLACK_S, _END_SLACK_FRAMES * step_s)


@contextmanager
def _open(path: Path) -> Iterator[tuple[InputContainer, av.VideoStream]]:
    with path.open("rb") as file:
        try:
            container = av.open(file, "r", container_options=_OPEN_OPTIONS, options=_DECODER_OPTIONS)
        except (av.FFmpegError, OSError) as error:
            raise HypocapError(
                f"{path}: not a readable photo or video (another kind of file, or cut short before its index)"
            ) from error
        with container:
            yield container, _main_stream(path, container)


def _main_stream(path: Path, container: InputContainer) -> av.VideoStream:
    streams = [
        stream for stream in container.streams.video if not stream.disposition & Disposition.attached_pic
    ]
    if not streams:
        raise HypocapError(f"{path}: it has {'sound but ' if container.streams.audio else ''}no video stream")
    best = container.streams.best("video")
    stream = next((stream for stream in streams if stream is best), streams[0])
    if stream.codec_context is None:
        raise HypocapError(f"{path}: there is no decoder for its video")
    if stream.codec_context.name in _TEXT_CODECS:
        raise HypocapError(f"{path}: it is text, not a photo or video")
    stream.codec_context.options = dict(_DECODER_OPTIONS)
    return stream
