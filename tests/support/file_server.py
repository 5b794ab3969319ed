"""A plain static host on loopback, with the site under a sub-path."""

import gzip
import threading
from contextlib import suppress
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SITE = Path(__file__).parents[2] / "build/site"
PATH = "/some/where/"


class FileServer:
    """With `like_pages` it compresses and lets files be cached, as GitHub Pages does."""

    def __init__(self, folder=SITE, like_pages=False):
        self.folder, self.sent = folder, []
        # A request whose path holds this gets no answer.
        self.failing = None
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                self.directory = str(host.folder)
                return (
                    super().translate_path(path.removeprefix(PATH)) if path.startswith(PATH) else ""
                )

            def do_GET(self):
                file = Path(self.translate_path(self.path))
                file = file / "index.html" if file.is_dir() else file
                with suppress(ConnectionError):
                    if host.failing is not None and host.failing in self.path:
                        self.close_connection = True
                    elif like_pages and file.is_file():
                        self._send_compressed(file)
                    else:
                        host.sent.append((self.path, 0))
                        super().do_GET()

            def _send_compressed(self, file):
                host.sent.append((self.path, len(body := compressed(file))))
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(str(file)))
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Content-Encoding", "gzip")
                self.send_header("Cache-Control", "max-age=600")
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


@cache
def compressed(file):
    return gzip.compress(file.read_bytes(), 6)
