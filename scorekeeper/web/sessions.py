"""The signed cookie that holds a browser's CSRF secret."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import Any

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin


class _Unopened(SessionMixin):
    """Checking the signature would be a quarter of a poll's work, so it waits until a form needs it."""

    def __init__(self, open_session: Callable[[], SecureCookieSession | None]) -> None:
        self._open_session = open_session

    @cached_property
    def opened(self) -> SecureCookieSession:
        session = self._open_session() or SecureCookieSession()
        session.accessed = True
        return session

    def __getitem__(self, key: str) -> Any:
        return self.opened[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.opened[key] = value

    def __delitem__(self, key: str) -> None:
        del self.opened[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self.opened)

    def __len__(self) -> int:
        return len(self.opened)


class Sessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> Any:
        return _Unopened(partial(super().open_session, app, request))

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if "opened" in vars(session):
            super().save_session(app, vars(session)["opened"], response)

    def get_cookie_secure(self, app: Flask) -> bool:
        """Not a fixed setting: over a home network's plain HTTP, a secure cookie would never come back."""
        return request.is_secure
