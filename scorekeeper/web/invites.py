"""The invite as a page shows it."""

from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from flask import current_app, request
from markupsafe import Markup

from .addresses import invite_link, is_this_machine_only, phone_origins
from .context import group


class Invite(NamedTuple):
    link: str
    code: Markup | None  # an SVG QR code; none where no phone could reach the link


def invite(game: str = "") -> Invite:
    here = request.host_url.rstrip("/")
    origins = [here]
    if is_this_machine_only(urlsplit(here).hostname or ""):
        origins = phone_origins(current_app.config["LISTEN_HOST"], int(request.environ["SERVER_PORT"]))
    link = invite_link(origins[0] if origins else here, group().invite, game)
    code = segno.make(link).svg_inline(omitsize=True, light="#fff", title="QR code of the invite")
    return Invite(link, Markup(code) if origins else None)
