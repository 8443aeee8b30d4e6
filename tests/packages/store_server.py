"""A Valkey or Redis server of the tests' own, on a unix socket."""

import shutil
import subprocess
import tempfile
from contextlib import contextmanager


class Server:
    def __init__(self, folder):
        from redis import Redis  # not at the top, as `make test` loads this without the tools

        self._folder = folder
        self.socket = f"{folder}/socket"
        self.client = Redis(unix_socket_path=self.socket, decode_responses=True)

    def start(self):
        program = shutil.which("valkey-server") or shutil.which("redis-server")
        assert program, "neither valkey-server nor redis-server is on PATH"
        options = ["--port", "0", "--unixsocket", self.socket, "--dir", self._folder]
        self._process = subprocess.Popen([program, *options], stdout=subprocess.PIPE, text=True)
        assert any("ready to accept connections" in line.lower() for line in self._process.stdout)

    def stop(self):
        """It saves its data, which the next `start` loads."""
        if self._process.returncode is None:
            self._process.terminate()
            self._process.communicate()


@contextmanager
def running_server():
    # pytest's own folders can be too deep for a socket's path.
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()
