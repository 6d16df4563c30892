"""What is done to every response: its headers, and compression."""

from flask import Flask, Response
from flask_compress import Compress

_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_ALWAYS = (
    ("Content-Security-Policy", _POLICY),
    ("X-Content-Type-Options", "nosniff"),
    # Not no-referrer: under HTTPS the CSRF check needs to see our own pages' address.
    ("Referrer-Policy", "same-origin"),
)


def register_headers(app: Flask) -> None:
    app.config.update(
        COMPRESS_REGISTER=False,
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_ALGORITHM_STREAMING=["br", "deflate"],
    )
    compress = Compress(app).after_request

    @app.after_request
    def finish(response: Response) -> Response:
        for name, value in _ALWAYS:
            response.headers.add(name, value)
        if "Cache-Control" not in response.headers:
            response.headers.add("Cache-Control", "no-store")
        # A poll's few bytes aren't worth the time that it takes to decide against compressing them.
        if response.content_type != "text/plain":
            compress(response)
        return response
