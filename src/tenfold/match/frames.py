"""What is told about a match: to one party, and to the list of games."""

from typing import Any

from tenfold.core.messages import _, from_data, joined
from tenfold.match import fixtures
from tenfold.match.match import ONLOOKER, Match
from tenfold.match.records import can_export, stacked
from tenfold.match.setup import faces
from tenfold.match.shapes import Frame, Sitter, Step, Summary

LOG_LINES_TOLD = 200
_SUMMARY_FORMAT = 2
_CLOSED, _WAITING = _("Closed by the host"), _("Waiting for players")


def frame(match: Match, party: int, since: int | None = None, id: str = "", code: str | None = None) -> Frame:
    """All that a party may know, with the moves after version ``since``. Cards come only through views.

    Frames share their parts, so a reader must change none.
    """
    game, kind, setup, seat = match.game, match.kind, match.setup, match.seat_shown(party)
    watching = party == ONLOOKER
    heard = match.version if since is None else since
    if since is None or since < match.steps_since:
        since = match.version
    view, exportable = match.view(seat), can_export(match)
    moment = kind.step_data(view, view)
    steps: list[Step] = []
    for step in reversed(match.steps):
        if step.version <= since:
            break
        then = step.views[seat]
        steps.append(
            {
                "version": step.version,
                "seat": step.seat,
                "move": step.move,
                "did": step.did,
                "says": step.says,
                "stand_in": step.stand_in,
                "view": moment if then is view else kind.step_data(then, view),
            }
        )
    legal = game.legal_moves() if match.may_act(party) and not watching else []
    told: Frame = {
        "id": id,
        "code": None if match.started else code,
        "game": kind.name,
        "status": match.status,
        "version": match.version,
        "seat": 0 if watching else seat,
        "view": {**moment, **kind.lasting_data(view)},
        "aids": {} if watching else kind.aids(game, seat),
        "legal": legal,
        "choices": [kind.move_data(view, move) for move in legal],
        "seats": sitters(match, party),
        "host": party == match.seating.leader,
        "hints": setup.hints,
        "counted": match.counted,
        "imported": setup.imported,
        "stacked": stacked(kind, setup.options),
        "can_undo": match.can_undo(party),
        "can_export": exportable and not watching,
        # Whoever has the record of a running game can read its hidden cards or words.
        "export_ends_counting": exportable and match.counted and not game.over,
        "fingerprint": setup.fingerprint,
        "log": match.log[-LOG_LINES_TOLD:],
        "steps": steps[::-1],
        "rematch": match.rematch,
        "level": fixtures.lock_in_play(match) if setup.fixture else None,
        "daily": setup.occasion and setup.occasion.rpartition(" ")[2],
        "challenge": setup.challenge,
        "crew": setup.crew,
        "watching": watching,
        "reactions": [reaction for reaction in match.reactions if reaction["version"] > heard],
        "practice": setup.practice,
        "pace": setup.pace,
        "due": match.stand_ins.due,
    }
    if game.over and not (setup.challenge or watching):
        told["seed"] = game.seed
    return told


def sitters(match: Match, party: int | None) -> list[Sitter]:
    seating, stand_ins = match.seating, match.stand_ins
    return [
        {
            "name": match.names[other],
            "kind": match.seats[other],
            "rival": face,
            "taken": other not in seating.empty,
            "mine": (theirs := match.party_of(other)) == party,
            "stand_in": theirs in stand_ins.away,
            "host": other == seating.leader,
            "relinked": other in seating.relinked,
            "stand_in_turns": len(stand_ins.covered.get(other, ())),
        }
        for other, face in enumerate(faces(match.seats, match.names, match.setup.rivals))
    ]


def summary(match: Match) -> Summary:
    stand_ins, occasion = match.stand_ins, match.setup.occasion
    waiting = _CLOSED if match.seating.closed else _WAITING
    told: Summary = {
        "format": _SUMMARY_FORMAT,
        "game": match.kind.name,
        "status": match.status,
        "seats": match.seats.copy(),
        "names": match.names.copy(),
        "rivals": faces(match.seats, match.names, match.setup.rivals),
        "to_move": match.game.to_move,
        "winners": list(match.game.winners),
        "headline": match.kind.headline(match.game) if match.started else waiting,
        "counted": match.counted,
        "imported": match.setup.imported,
        "occasion": occasion,
        "origin": match.setup.origin,
        "outcome": match.outcome(),
    }
    if match.setup.fixture:
        level = fixtures.level_of(match.setup.fixture)
        told["fixture"], told["earned"] = match.setup.fixture, fixtures.earned(match)
        told["headline"] = joined([level.title if level else _("Daily deal"), told["headline"]], " · ")
    if occasion:
        told["untouched"], told["second_try"] = not match.touched, match.second_try
    if match.setup.crew:
        told["absent"] = [seat for seat in match.people if seat not in stand_ins.attended]
        told["crew"], told["members"] = match.setup.crew, list(match.setup.members)
        told["stood_in"] = stand_ins.away_at_end
    if match.setup.challenge:
        told["marks"] = match.kind.marks(match.game, match.host)
    if stand_ins.due is not None:
        told["due"] = stand_ins.due
    if stand_ins.away:
        told["away"] = sorted(stand_ins.away)
    if stand_ins.covered:
        told["stand_ins"] = {
            str(seat): {
                "turns": len(rounds),
                "of": stand_ins.turns[seat],
                "outcome": match.kind.outcome_without(match.game, seat, set(rounds.values())),
            }
            for seat, rounds in stand_ins.covered.items()
        }
    return told


def stored_summary(data: Any) -> Any:
    """A summary that was stored as data, with its messages again. A damaged one is empty."""
    try:
        return {
            **data,
            **{key: from_data(data[key]) for key in ("names", "headline", "marks") if key in data},
        }
    except (ValueError, LookupError, TypeError):
        return {}
