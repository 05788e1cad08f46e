"""`crazy8 serve`: a small web server for the game, and for nothing else."""

import argparse
import errno
import gzip
import socket
import socketserver
import sys
import threading
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import unquote

from crazy8.cli.addresses import network_addresses
from crazy8.cli.built import CommandError, find_site, list_files

# Saved games belong to an address, so on a port that changed they would seem to be lost.
DEFAULT_PORT = 8808
EVERY_ADDRESS = ("0.0.0.0", "::", "")

# The system's table of types is often wrong about scripts, above all on Windows.
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
}


class SiteServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two servers share a port without a word.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, site: Path, host: str, port: int) -> None:
        self.site = site
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), SiteHandler)
        self.shared_addresses = network_addresses() if host in EVERY_ADDRESS else []

    @property
    def port(self) -> int:
        return self.server_address[1]


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        # A request is looked up among the site's files, never joined to a path.
        path = list_files(self.server.site).get(name)
        if path is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        content = path.read_bytes()
        is_named_for_content = name.startswith("assets/")
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", CONTENT_TYPES.get(path.suffix, "application/octet-stream"))
        # The assets are packed already. The page is most of what a guest at a table downloads.
        if path.suffix == ".html" and self._accepts_gzip():
            content = gzip.compress(content, compresslevel=6)
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Vary", "Accept-Encoding")
        self.send_header("Content-Length", str(len(content)))
        self.send_header(
            "Cache-Control", "max-age=31536000, immutable" if is_named_for_content else "no-cache"
        )
        is_from_here = self.client_address[0] == self.connection.getsockname()[0]
        if is_from_here and self.server.shared_addresses:
            # A page that hosts a game here invites phones to this address, not to its own.
            shared = _url(self.server.shared_addresses[0], self.server.port)
            self.send_header("Crazy8-Network-Address", shared)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def _accepts_gzip(self) -> bool:
        return "gzip" in self.headers.get("Accept-Encoding", "").replace(" ", "").split(",")

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, *_: object) -> None:
        """Keep the address on the screen."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets phones on your network in"
    )
    parser.add_argument("--port", type=_port, default=DEFAULT_PORT, help="default: %(default)s")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")


def run(options: argparse.Namespace) -> int:
    with _listen(find_site(), options.host, options.port) as server:
        is_open_to_all = options.host in EVERY_ADDRESS
        this_computer = "::1" if ":" in options.host else "127.0.0.1"
        url = _url(this_computer if is_open_to_all else options.host, server.port)
        print(f"Crazy Eights is at {url}")
        if is_open_to_all:
            for address in network_addresses() or ["<this computer's address>"]:
                print(f"On a phone on the same network, type {_url(address, server.port)}")
        print("Press Ctrl+C to stop.", flush=True)
        if not options.no_open:
            # Opening can block until the browser closes, and the browser waits for the server.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0


def _listen(site: Path, host: str, port: int) -> SiteServer:
    try:
        return SiteServer(site, host, port)
    except (OSError, TypeError) as error:  # A name that cannot be encoded is a TypeError.
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandError(
                f"port {port} is already in use. If the game is running there, open "
                f"{_url(host, port)}. Otherwise choose another port with --port; "
                "the browser keeps saved games apart for each port."
            ) from None
        raise CommandError(f"cannot listen on {host}, port {port}: {error}") from None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)
