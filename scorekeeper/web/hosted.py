"""Serving behind a proxy that speaks HTTPS."""

from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask


def answer_as(app: Flask, url: str) -> None:
    """Treat every request as made to this origin, so that no header has to be trusted."""
    origin, serve = urlsplit(url), app.wsgi_app

    def pinned(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ.update({"wsgi.url_scheme": origin.scheme, "HTTP_HOST": origin.netloc})
        return serve(environ, start_response)

    app.wsgi_app = pinned  # type: ignore[method-assign]
