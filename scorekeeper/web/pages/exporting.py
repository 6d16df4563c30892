"""Downloading everything."""

from collections.abc import Callable, Iterator
from datetime import datetime

from flask import Blueprint, Response
from sqlalchemy import Connection

from ...store.exporting import export_json
from ...store.groups import Group
from ...store.spreadsheet import export_csv
from ...store.tables import db
from ..context import group
from ..zone import readers_zone

blueprint = Blueprint("exporting", __name__)


@blueprint.get("/export.json")
def as_json() -> Response:
    return _download(export_json, "application/json", "json")


@blueprint.get("/export.csv")
def as_csv() -> Response:
    return _download(export_csv, "text/csv", "csv")


def _download(
    export: Callable[[Connection, Group], Iterator[str]], mimetype: str, extension: str
) -> Response:
    engine, exported = db.engine, group()

    def pieces() -> Iterator[str]:
        with engine.connect() as connection:  # the request's own is closed before this runs
            yield from export(connection, exported)

    name = f"scorekeeper-{datetime.now(readers_zone()).date()}.{extension}"
    return Response(
        pieces(), mimetype=mimetype, headers={"Content-Disposition": f"attachment; filename={name}"}
    )
