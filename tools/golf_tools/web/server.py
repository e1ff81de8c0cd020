"""Serves a folder to this computer alone."""

import errno
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from golf_tools.errors import UsageError


class Handler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where ".js" is sometimes plain text.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 32  # a page asks for a dozen files at once

    def __init__(self, folder: Path, port: int = 0, handler: type[Handler] = Handler) -> None:
        """With no port, it takes any that is free."""
        # Elsewhere this only frees a port that has just closed. On Windows it shares one in use.
        self.allow_reuse_address = sys.platform != "win32"
        try:
            super().__init__(("127.0.0.1", port), partial(handler, directory=str(folder)))
        except OSError as error:
            why = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
            raise UsageError(f"cannot serve on port {port}: {why}; try another --port") from None
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that leaves the page hangs up in the middle of a file."""
