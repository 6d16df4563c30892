"""Scorekeeper as a real process on loopback, and a browser that talks to it."""

import http.client
import os
import re
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

COMMAND = [sys.executable, "-m", "scorekeeper"]


def scorekeeper(*arguments, **environment):
    """Run a command to its end."""
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=120)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(
        self, *options, port=0, command=("serve", "--host", "127.0.0.1"), opens_browser=False, **environment
    ):
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115 - closed by stop
        self.process = subprocess.Popen(
            [*COMMAND, *command, *([] if opens_browser else ["--no-browser"]), "--port", str(port), *options],
            env=os.environ | environment,
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        self.printed = self.log = ""

    def wait_until_ready(self):
        for line in self.process.stdout:
            self.printed += line
            if "Ctrl+C" in line:
                self.link = re.search(r"https?://\S+", self.printed)[0]
                self.port = urlsplit(self.link).port
                self.invite = self.link.partition("key=")[2]
                return self
        self.stop()
        raise AssertionError(f"The server didn't start:\n{self.printed}{self.log}")

    def stop(self):
        """Afterwards, `log` is all that it wrote since it was ready, and all of its standard error."""
        if not self._log.closed:
            self.process.terminate()
            self.process.wait(30)
            self._log.seek(0)
            self.log = self.process.stdout.read() + self._log.read()
            self.process.stdout.close()
            self._log.close()


@contextmanager
def serving(*options, **settings):
    server = Server(*options, **settings)
    try:
        yield server.wait_until_ready()
    finally:
        server.stop()


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()


class Browser:
    """Keeps its cookies and its connection. It follows no redirects."""

    def __init__(self, port, invite=None, connection=None, headers=None):
        self.connection = connection or http.client.HTTPConnection("127.0.0.1", port, timeout=120)
        self.cookies, self.headers, self.token = {}, headers or {}, None
        if invite:
            self.get(f"/join?key={invite}")

    def request(self, method, path, body=None, headers=None):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        sent = self.headers | ({"Cookie": cookie} if cookie else {}) | (headers or {})
        try:
            self.connection.request(method, path, body, sent)
            response = self.connection.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        except (OSError, http.client.HTTPException):
            self.connection.close()  # so that the next request reconnects
            raise
        for line in reply.headers.get_all("Set-Cookie", ()):
            self.cookies |= {name: morsel.coded_value for name, morsel in SimpleCookie(line).items()}
        return reply

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def csrf_token(self):
        if not self.token:
            page = self.get("/join", {"Accept-Encoding": "identity"}).text
            self.token = re.search(r'name="csrf_token" value="(.+?)"', page)[1]
        return self.token

    def post(self, path, fields=None, headers=None):
        body = urlencode({"csrf_token": self.csrf_token()} | (fields or {}), doseq=True).encode()
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.request("POST", path, body, form | (headers or {}))

    def is_let_in(self):
        return self.get("/csrf-token").status == 200
