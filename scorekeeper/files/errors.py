class BadFile(ValueError):
    """The message is for the user: it says where the trouble is, and what it is."""


def quoted(text: object, length: int = 40) -> str:
    shown = "".join(letter if letter.isprintable() else "�" for letter in str(text)[: length + 1])
    return f"“{shown[:length]}…”" if len(shown) > length else f"“{shown}”"
