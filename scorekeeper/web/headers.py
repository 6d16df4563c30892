"""Headers that every response carries."""

from flask import Response

_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_ALWAYS = (
    ("Content-Security-Policy", _POLICY),
    ("X-Content-Type-Options", "nosniff"),
    # Not no-referrer: under HTTPS the CSRF check needs to see our own pages' address.
    ("Referrer-Policy", "same-origin"),
)


def add_headers(response: Response) -> Response:
    response.headers.extend(_ALWAYS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
