"""What a use case can say instead of succeeding."""


class NotFound(LookupError):
    """No such thing in this group."""


class Refused(ValueError):
    """The message is for the user. Nothing was stored."""
