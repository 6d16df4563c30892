"""For a host's health check."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from ...store.settings import read_setting
from ..access import open_to_all
from ..context import connection

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
@open_to_all
def health() -> ResponseReturnValue:
    read_setting(connection(), "listening")
    return "ok", {"Content-Type": "text/plain"}
