"""A bare static host on loopback, which tests and benchmarks can make slow, odd or broken."""

import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from typing import Self
from urllib.parse import unquote

from crazy8.cli.built import list_files
from crazy8.cli.serve import CONTENT_TYPES

_TYPES = CONTENT_TYPES | {".mjs": "text/javascript", ".wasm": "application/wasm"}
_PIECE = 16_384


@dataclass
class Reply:
    name: str
    status: int
    headers: dict[str, str]
    body: bytes
    stop_at: int | None = None
    """Send only this much of the body that was promised, until the host's `resume` is set."""
    hang_up: bool = False
    """At `stop_at`, drop the connection instead of waiting."""


def read_site(folder: Path) -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in list_files(folder).items()}


class Host(ThreadingHTTPServer):
    """Serves `files` while its `with` block lasts, with no compression and no caching headers."""

    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes], bits_per_second: float | None = None) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.files = files
        self.alter: Callable[[Reply], None] = lambda _: None
        """May change each reply before it is sent."""
        self.resume = threading.Event()
        self.replies: list[Reply] = []
        self._bits_per_second = bits_per_second
        self._line = threading.Lock()
        self._line_free_at = 0.0

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self.resume.set()
        self.shutdown()
        self.server_close()

    @property
    def bytes_sent(self) -> int:
        return sum(len(reply.body) for reply in self.replies)

    def wait_for_line(self, size: int) -> None:
        """Wait as long as `size` bytes take on the one line that all connections share."""
        if self._bits_per_second is None:
            return
        duration = size * 8 / self._bits_per_second
        with self._line:
            # Going back by one piece keeps a late wake-up from costing bandwidth.
            done_at = max(self._line_free_at, time.monotonic() - duration) + duration
            self._line_free_at = done_at
        time.sleep(max(0, done_at - time.monotonic()))


class _Handler(BaseHTTPRequestHandler):
    server: Host
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        name = unquote(self.path.partition("?")[0][1:])
        if not name or name.endswith("/"):
            name += "index.html"
        body = self.server.files.get(name)
        kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        reply = Reply(name, 404 if body is None else 200, {"Content-Type": kind}, body or b"")
        self.server.alter(reply)
        self.server.replies.append(reply)
        with suppress(ConnectionError):
            self._send(reply)

    def _send(self, reply: Reply) -> None:
        self.send_response(reply.status)
        for header in {"Content-Length": str(len(reply.body)), **reply.headers}.items():
            self.send_header(*header)
        self.end_headers()
        self._write(reply.body[: reply.stop_at])
        if reply.stop_at is not None and not reply.hang_up:
            self.server.resume.wait()
            self._write(reply.body[reply.stop_at :])

    def _write(self, data: bytes) -> None:
        for start in range(0, len(data), _PIECE):
            piece = data[start : start + _PIECE]
            self.server.wait_for_line(len(piece))
            self.wfile.write(piece)

    def log_message(self, *_: object) -> None:
        """`replies` is the log."""
