"""A static host on loopback, which keeps the edition under a path and compresses nothing."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATH = "/family/golf scores/"


class Host:
    """After ``stop()``, ``start()`` brings it back on the same port."""

    def __init__(self, folder, path=PATH):
        self.folder, self.path, self.port = folder, path.replace(" ", "%20"), 0
        self.requests = []
        self.cuts_short = ""
        """Any file with this in its name breaks off halfway."""

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.path}"

    def start(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *arguments):
                super().__init__(*arguments, directory=host.folder)

            def translate_path(self, path):
                host.requests.append(path)
                inside = path.startswith(host.path)
                return super().translate_path(path.removeprefix(host.path) if inside else "none")

            def copyfile(self, source, destination):
                content = source.read()
                is_cut = host.cuts_short and host.cuts_short in self.path
                destination.write(content[: len(content) // 2] if is_cut else content)

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
