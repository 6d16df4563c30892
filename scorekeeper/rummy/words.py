"""Small pieces of English that messages share."""

from collections.abc import Iterable


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def signed(points: int) -> str:
    """With a true minus sign, which is easier to see than a hyphen."""
    return str(points) if points >= 0 else f"−{-points}"


def quoted(text: str) -> str:
    """The start of someone's text, safe to print in a terminal."""
    return "“" + "".join(sign if sign.isprintable() else "�" for sign in text[:40]) + "”"
