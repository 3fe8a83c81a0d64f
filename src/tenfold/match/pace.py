"""When a computer plays for a person: by their wish, at another's, or when the table's pace says so.

The time is handed in, and each deadline is an entry of the log, so it outlasts a restart and is acted on
once however many servers look at it.
"""

import math
from collections.abc import Collection

from tenfold.core.messages import _
from tenfold.match.errors import NotAllowed
from tenfold.match.match import Match
from tenfold.match.setup import HUMAN, LIVE, PACES


def awaited(match: Match) -> list[int]:
    """The parties that could move now."""
    if match.status != "playing":
        return []
    return _playing(match) if match.game.to_move is None else [match.party_of(match.game.to_move)]


def stand_in(match: Match, party: int, seat: int, present: Collection[int]) -> None:
    """At a table with no pace, let a computer play for another party."""
    absent = match.party_at(seat)
    if match.status != "playing" or absent == party or absent not in match.people:
        raise NotAllowed(_("A computer can stand in only for another person, in a game that is running."))
    if match.setup.pace:
        raise NotAllowed(_("At this table a stand-in comes only when a player's time is up, or they ask."))
    if absent in present:
        raise NotAllowed(_("That player is still connected, so a computer can't stand in."))
    match.come_back(party)
    if absent not in match.stand_ins.away:
        match.add(absent, "stand_in")
        match.play_computers()


def step_away(match: Match, party: int) -> None:
    """Let a computer play for this party until it says that it is back."""
    if match.status != "playing":
        raise NotAllowed(_("A computer can stand in only in a game that is running."))
    if _playing(match) == [party]:
        raise NotAllowed(_("Nobody else is playing just now, so the game will wait for you."))
    if party not in match.stand_ins.wished:
        match.add(party, "wish")
        match.play_computers()


def dismiss(match: Match, seat: int) -> None:
    """A member is no longer in the game's crew, so a computer plays on for them."""
    match.add(seat, "dismiss")
    if not _playing(match):
        for party in sorted(match.stand_ins.away - match.stand_ins.dismissed):
            match.come_back(party)
    match.play_computers()


def connect(match: Match, party: int) -> None:
    """The party has the table in front of it, which ends any stand-in that it did not ask for."""
    if match.setup.crew and match.status == "playing" and party not in match.stand_ins.attended:
        match.add(party, "attend")
    if party not in match.stand_ins.wished:
        match.come_back(party)
    if match.setup.pace == LIVE and awaited(match) == [party]:
        _stop_clock(match)


def update_clock(match: Match, now: float) -> None:
    """After any change. A slow table's clock runs whenever there is somebody to keep waiting."""
    if not match.setup.pace:
        return
    if not _has_company(match):
        _stop_clock(match)
    elif match.setup.pace != LIVE:
        _start_clock(match, now)


def extend_clock(match: Match, seconds: float) -> None:
    if match.stand_ins.due is not None:
        match.add(match.host, "due", str(match.stand_ins.due + math.ceil(seconds)))


def keep_time(match: Match, now: float, present: Collection[int]) -> None:
    """Apply the table's pace. ``present`` is the seats that are connected."""
    to_move, stand_ins = match.game.to_move, match.stand_ins
    if match.setup.pace == LIVE:
        here = set(_playing(match)).intersection(present)
        if to_move is not None and here and match.party_of(to_move) not in here and _has_company(match):
            _start_clock(match, now)
        else:
            _stop_clock(match)
    if stand_ins.due is None or now < stand_ins.due:
        return
    if to_move is None:
        match.add(match.host, "move", match.game.legal_moves()[0])
    elif match.setup.pace == LIVE or match.party_of(to_move) in stand_ins.late:
        match.add(match.party_of(to_move), "timeout")
    else:
        match.add(to_move, "miss")
        match.cover_turn(to_move)
    match.play_computers()


def _playing(match: Match) -> list[int]:
    """The parties that play for themselves."""
    away = match.stand_ins.away
    return [seat for seat, kind in enumerate(match.seats) if kind == HUMAN and seat not in away]


def _has_company(match: Match) -> bool:
    return match.status == "playing" and len(_playing(match)) > 1


def _start_clock(match: Match, now: float) -> None:
    if match.stand_ins.due is None and match.setup.pace:
        match.add(match.host, "due", str(math.ceil(now) + PACES[match.setup.pace]))


def _stop_clock(match: Match) -> None:
    if match.stand_ins.due is not None:
        match.add(match.host, "due")
