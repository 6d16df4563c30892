"""What a browser needs to put the app on a home screen."""

from flask import Blueprint, current_app
from flask.typing import ResponseReturnValue

from ..access import open_to_all

blueprint = Blueprint("install", __name__)


@blueprint.get("/manifest.json")
@open_to_all
def manifest() -> ResponseReturnValue:
    icons = [
        {
            "src": f"{current_app.static_url_path}/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
        }
        for size in (192, 512)
    ]
    colours = {"background_color": "#12463a", "theme_color": "#12463a"}
    return {"name": "Scorekeeper", "start_url": "/", "display": "standalone", "icons": icons, **colours}
