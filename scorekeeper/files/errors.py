class BadFile(ValueError):
    """The message is for the user: it says where the trouble is, and what it is."""

    def __init__(self, message: str) -> None:
        # It quotes the file, whose control characters a terminal would obey.
        super().__init__("".join(letter if letter.isprintable() else "�" for letter in message))


def quoted(text: object, length: int = 40) -> str:
    shown = str(text)
    return f"“{shown[:length]}…”" if len(shown) > length else f"“{shown}”"
