"""A live picture in the browser, as motion JPEG from this machine only. It needs no window toolkit."""

import secrets
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import cv2
import numpy as np

_PAGE = b"""<!doctype html><meta charset="utf-8"><title>hypocap live</title>
<body style="margin:0;overflow:hidden;background:#111">
<img src="live" alt="The camera has stopped." style="width:100vw;height:100vh;object-fit:contain">
"""


class Preview(ThreadingHTTPServer):
    """Serves the latest picture given to `show`, at an address that other users and pages cannot guess."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.secret = secrets.token_urlsafe(12)
        self.url = f"http://127.0.0.1:{self.server_port}/{self.secret}/"
        self.watchers: set[object] = set()
        self._jpeg: bytes | None = b""
        self._changed = threading.Condition()
        threading.Thread(target=self.serve_forever, args=(0.1,), daemon=True).start()

    def show(self, rgb: np.ndarray) -> None:
        self._publish(cv2.imencode(".jpg", cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR))[1].tobytes())

    def after(self, last: bytes) -> bytes | None:
        """Wait for a picture other than `last`. None means that there will be no more."""
        with self._changed:
            self._changed.wait_for(lambda: self._jpeg is None or (self._jpeg and self._jpeg is not last))
            return self._jpeg

    def close(self) -> None:
        self._publish(None)
        self.shutdown()
        self.server_close()

    def _publish(self, jpeg: bytes | None) -> None:
        with self._changed:
            self._jpeg = jpeg
            self._changed.notify_all()


class _Handler(BaseHTTPRequestHandler):
    server: Preview

    def do_GET(self) -> None:
        with suppress(ConnectionError):
            if self.path == f"/{self.server.secret}/":
                self._begin("text/html; charset=utf-8")
                self.wfile.write(_PAGE)
            elif self.path == f"/{self.server.secret}/live":
                self._stream()
            else:
                self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the run's own messages."""

    def _begin(self, content_type: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type)
        self.send_header("Cache-Control", "no-store")
        self.end_headers()

    def _stream(self) -> None:
        self._begin("multipart/x-mixed-replace; boundary=frame")
        self.server.watchers.add(self)
        try:
            jpeg: bytes | None = b""
            self.wfile.write(b"--frame\r\n")
            while jpeg := self.server.after(jpeg or b""):
                head = b"Content-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(jpeg)
                self.wfile.write(head + jpeg + b"\r\n--frame\r\n")
        finally:
            self.server.watchers.discard(self)
