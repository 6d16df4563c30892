"""Reading and filling in a game's pages."""

from tests.visitor import html


def url(game, rest=""):
    return f"/games/{game.public_id}{rest}"


def totals(page):
    rows = html(page).select(".standings li")
    return {row.b.text: int(row.strong.text.replace("−", "-")) for row in rows}


def hand_rows(page):
    """Each hand's scores, oldest first."""
    rows = html(page).select(".hands tbody tr")
    return [[cell.a.contents[0].strip() for cell in row.select("td")] for row in reversed(rows)]


def fields(*entries):
    """By seat: a typed score, a pair of melded and in-hand cards, or None to leave it alone."""
    values = {}
    for seat, entry in enumerate(entries):
        if entry is not None:
            melded, in_hand, points = (*entry, "") if isinstance(entry, tuple) else ("", "", str(entry))
            values |= {f"seat{seat}-melded": melded, f"seat{seat}-in_hand": in_hand}
            values[f"seat{seat}-points"] = points
    return values


def entry_page(member, game, number):
    return member.get(url(game, f"/hands/{number}/edit"))


def enter(member, game, number, *entries):
    return member.press(entry_page(member, game, number), "Save the hand", fields(*entries))
