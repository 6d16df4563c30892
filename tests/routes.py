"""Every route of the app, found from its URL map, so that a new one can't be missed."""

from typing import NamedTuple

from werkzeug.routing import AnyConverter, IntegerConverter


class Route(NamedTuple):
    method: str
    path: str
    rule: str
    names_something: bool  # a game, a player or anything else that one group owns


def routes(app, public_id):
    """Each number in a path is 1: the first hand, seat, player or rule set that was stored."""
    found = []
    for rule in app.url_map.iter_rules():
        if rule.endpoint == "static":
            continue
        values = {}
        for name, converter in rule._converters.items():
            if isinstance(converter, IntegerConverter):
                values[name] = 1
            elif isinstance(converter, AnyConverter):
                values[name] = min(converter.items)
            else:
                values[name] = {"public_id": public_id, "ruling": "ace-in-runs"}[name]
        owned = any(value in (1, public_id) for value in values.values())
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            found.append(Route(method, rule.build(values)[1], rule.rule, owned))
    return found
