"""The unit of time: a bare, cookie-free Flask route on waitress, in a process of its own."""

import http.client
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def bare_route():
    """Gives a function that makes one request."""
    with subprocess.Popen([sys.executable, __file__], stdout=subprocess.PIPE) as process:
        connection = http.client.HTTPConnection("127.0.0.1", int(process.stdout.readline()))

        def request():
            connection.request("GET", "/")
            connection.getresponse().read()

        try:
            yield request
        finally:
            process.terminate()


if __name__ == "__main__":
    from flask import Flask
    from waitress import create_server

    app = Flask(__name__)
    app.get("/")(lambda: "ok")
    server = create_server(app, host="127.0.0.1", port=0, channel_timeout=3600)
    print(server.effective_port, flush=True)
    server.run()
