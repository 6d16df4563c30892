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


def printable(text: str) -> str:
    """Without the control characters that a terminal would obey."""
    return "".join(letter if letter.isprintable() else "�" for letter in text)


def quoted(text: object, length: int = 40) -> str:
    shown = str(text)
    return f"“{printable(shown[:length])}{'…' if len(shown) > length else ''}”"
