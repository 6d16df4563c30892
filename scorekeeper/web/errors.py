"""Error pages. One that answers a form offers to send it again, so nothing typed is lost."""

from flask import Flask, g, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from ..store.errors import NotFound, Refused


def problem(status: int, title: str, message: object, *, resend: bool = False) -> ResponseReturnValue:
    sent = request.form.items(multi=True) if resend else ()
    fields = [(name, value) for name, value in sent if name != "csrf_token"]
    return render_template("problem.html", title=title, message=message, fields=fields), status


def _not_found(_: Exception) -> ResponseReturnValue:
    if not g.get("group"):
        return render_template("no_invite.html"), 404
    return problem(404, "Nothing here", "Your group has no such page. Another group's game needs its invite.")


def _stale_form(_: Exception) -> ResponseReturnValue:
    # Sending again is offered only for our own pages' forms: another site's must not be one tap from done.
    ours = (request.referrer or "").startswith(request.host_url)
    return problem(400, "Not saved yet", "That page had been open too long to be trusted.", resend=ours)


def _http_error(error: HTTPException) -> ResponseReturnValue:
    return problem(error.code or 500, error.name, error.description)


def register_errors(app: Flask) -> None:
    app.register_error_handler(NotFound, _not_found)
    app.register_error_handler(404, _not_found)
    app.register_error_handler(Refused, lambda error: problem(422, "That can't be done", error))
    app.register_error_handler(CSRFError, _stale_form)
    app.register_error_handler(HTTPException, _http_error)
