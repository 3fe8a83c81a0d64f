"""Answers that several groups of operations give."""

from typing import TypedDict


class Found(TypedDict):
    id: str


class Opened(TypedDict):
    id: str
    #: Opens this one seat.
    token: str
    #: A lobby's invitation.
    code: str | None


class Token(TypedDict):
    token: str
