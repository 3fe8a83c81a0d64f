"""What is told about a match: to one device, and to the list of games."""

from tenfold.core.chance import fingerprint
from tenfold.core.game import Json
from tenfold.match.match import Match
from tenfold.match.records import can_export

LOG_LINES_TOLD = 200


def frame(match: Match, device: int, since: int | None = None) -> Json:
    """All that a device may know, with the moves after version ``since``. Cards come only through views."""
    game, seat = match.game, match.seat_shown(device)
    if since is None or since < match.steps_since:
        since = match.version
    steps = [
        {
            "version": step.version,
            "seat": step.seat,
            "move": step.move,
            "says": list(step.says),
            "view": step.views[seat].as_dict(),
        }
        for step in match.steps
        if step.version > since
    ]
    return {
        "game": match.kind.name,
        "status": match.status,
        "version": match.version,
        "seat": seat,
        "view": steps[-1]["view"] if steps else game.view(seat).as_dict(),
        "legal": game.legal_moves() if match.may_act(device) else [],
        "seats": seating(match, device),
        "host": device == match.host,
        "hints": match.setup.hints,
        "counted": match.setup.counted,
        "can_undo": match.can_undo(device),
        "can_export": can_export(match),
        "fingerprint": fingerprint(game.seed),
        **({"seed": game.seed} if game.over else {}),
        "log": match.log[-LOG_LINES_TOLD:],
        "steps": steps,
        "rematch": match.rematch,
    }


def seating(match: Match, device: int | None) -> list[Json]:
    return [
        {
            "name": match.names[other],
            "kind": kind,
            "taken": other not in match.empty,
            "mine": match.device_of(other) == device,
            "stand_in": match.device_of(other) in match.away,
        }
        for other, kind in enumerate(match.seats)
    ]


def summary(match: Match) -> Json:
    """Stored beside the log, so that lists and statistics replay nothing. It holds no secret."""
    return {
        "game": match.kind.name,
        "status": match.status,
        "seats": match.seats.copy(),
        "names": match.names.copy(),
        "to_move": match.game.to_move,
        "winners": list(match.game.winners),
        "headline": match.kind.headline(match.game) if match.started else "Waiting for players",
        "counted": match.setup.counted,
        "outcome": match.outcome(),
    }
