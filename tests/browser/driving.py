"""A real server on loopback, and a real browser as a phone."""

import shutil
import threading
from contextlib import contextmanager

from waitress import create_server

# A name other than localhost makes the browser treat the site as it does plain HTTP on a home network.
HOST = "table.test"
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
_FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


def find_chromium():
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS)


@contextmanager
def serving(app, port=0):
    """Gives the site's origin."""
    sockets = {}
    server = create_server(app, map=sockets, host="127.0.0.1", port=port)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield f"http://{HOST}:{server.effective_port}"
    finally:
        server.task_dispatcher.shutdown()
        # On the server's own thread, whose loop ends when it has no sockets left.
        server.trigger.pull_trigger(lambda: server.asyncore.close_all(sockets))
        thread.join()
