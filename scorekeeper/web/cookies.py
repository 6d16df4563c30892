"""What a browser remembers. Cookies ignore ports, so their names carry a mark of this instance."""

from flask import Response, after_this_request, current_app, request

LIFETIME = 400 * 24 * 3600  # the most that browsers allow


def read_cookie(name: str) -> str:
    return request.cookies.get(f"{name}-{current_app.config['COOKIE_MARK']}", "")


def write_cookie(name: str, value: str) -> None:
    @after_this_request
    def write(response: Response) -> Response:
        response.set_cookie(
            f"{name}-{current_app.config['COOKIE_MARK']}",
            value,
            max_age=LIFETIME,
            secure=request.is_secure,
            httponly=True,
            samesite="Lax",
        )
        return response
