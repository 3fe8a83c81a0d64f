"""What each device is told of a round. Nobody, not even its host, is told a word before it is shown."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict

from tenfold.core.names import player_name
from tenfold.peasouper.round import HOST, Round
from tenfold.service.rounds.kept import OpenRound
from tenfold.words.letters import RIGHT_TO_LEFT, letters

MAX_LEADERS = 5


class RoundSign(TypedDict):
    tiles: list[str | None]
    layout: list[int | str]
    rtl: bool
    category: str | None
    clue: str | None
    worth: int
    answer: str | None


class Leader(TypedDict):
    #: A player's seat, or a team's number.
    id: int
    #: None for a team.
    name: str | None
    score: int
    rank: int


class OwnPlay(TypedDict):
    name: str | None
    team: int | None
    removed: bool
    score: int
    #: Only for one of the leaders, or a member of a leading team.
    rank: int | None
    #: What they scored for this word, once they have called it.
    points: int | None
    worth: int
    tries: int
    wrong: list[str]


class RoundPlayer(TypedDict):
    seat: int
    name: str
    team: int | None


class PlayedWord(TypedDict):
    text: str
    clue: str | None
    #: How many called it while it still had fog, and out of how many.
    knew: int
    players: int


class RoundFrame(TypedDict):
    id: str
    code: str
    version: int
    title: str
    stage: Literal["lobby", "fog", "shown", "over"]
    #: The word's number, from 1, and how many there are.
    word: int
    words: int
    #: How many times this word's fog has cleared, and how long the host's screen waits to clear it again.
    clearing: int
    seconds: int | None
    paused: bool
    locked: bool
    teams: int
    sign: RoundSign | None
    players: int
    called: int
    leaders: list[Leader]
    #: How many more are level with the last of those.
    level: int
    #: Once it is over, the hardest first.
    played: list[PlayedWord]
    #: For a player.
    me: OwnPlay | None
    #: For the host, in the order of joining, and with no scores.
    roster: list[RoundPlayer] | None


def frames(kept: OpenRound, seats: Iterable[int]) -> list[RoundFrame]:
    game, terms, present = kept.round, kept.terms, kept.round.present
    leaders = _leaders(kept)
    ranks = {leader["id"]: leader["rank"] for leader in leaders}
    hardest = sorted(game.played, key=lambda it: it.knew / (it.players or 1)) if game.stage == "over" else ()
    # With the fog gone, the slowest need time to type the whole word.
    seconds = terms["seconds"] if game.sign.fogged else max(2 * terms["seconds"], len(game.sign.tiles))
    public: RoundFrame = {
        "id": kept.id,
        "code": kept.code,
        "version": game.version,
        "title": terms["title"],
        "stage": game.stage,
        "word": game.word,
        "words": game.dealer.length or 0,
        "clearing": game.clearing,
        "seconds": seconds if terms["seconds"] else None,
        "paused": game.paused,
        "locked": game.locked,
        "teams": terms["teams"],
        "sign": _sign(game, clues=terms["clues"]) if game.stage in ("fog", "shown") else None,
        "players": len(present),
        "called": sum(player.points is not None for player in present.values()),
        "leaders": leaders[:MAX_LEADERS],
        "level": len(leaders[MAX_LEADERS:]),
        "played": [
            {"text": it.asked.written, "clue": it.asked.shown.clue, "knew": it.knew, "players": it.players}
            for it in hardest
        ],
        "me": None,
        "roster": None,
    }

    def frame(seat: int) -> RoundFrame:
        if seat == HOST:
            roster: list[RoundPlayer] = [
                {"seat": each, "name": _name(kept, each) or "", "team": player.team}
                for each, player in present.items()
            ]
            return {**public, "roster": roster}
        if not (player := game.players.get(seat)):
            return public
        me: OwnPlay = {
            "name": _name(kept, seat),
            "team": player.team,
            "removed": player.removed,
            "score": player.score + (player.points or 0 if game.stage == "fog" else 0),
            "rank": ranks.get(seat if player.team is None else player.team),
            "points": player.points,
            "worth": game.worth(player),
            "tries": game.tries(player),
            "wrong": list(player.wrong),
        }
        return {**public, "me": me}

    return [frame(seat) for seat in seats]


def _name(kept: OpenRound, seat: int) -> str | None:
    is_here = seat in kept.seats and not kept.round.players[seat].removed
    return (kept.seats[seat].name or player_name(seat - 1)) if is_here else None


def _sign(game: Round, *, clues: bool) -> RoundSign:
    sign, entry, shown = game.sign, game.asked.shown, game.stage == "shown"
    return {
        "tiles": [*letters(entry.text)] if shown else [*sign.tiles],
        "layout": list(sign.layout),
        "rtl": sign.script in RIGHT_TO_LEFT,
        "category": sign.category,
        "clue": entry.clue if clues or shown else None,
        "worth": sign.worth,
        "answer": game.asked.written if shown else None,
    }


def _leaders(kept: OpenRound) -> list[Leader]:
    game = kept.round
    if game.team_scores:
        scores = [(team, score) for team, score in enumerate(game.team_scores) if game.members(team)]
    else:
        earliest = sorted(game.present.items(), key=lambda it: it[1].reached)
        scores = [(seat, player.score) for seat, player in earliest]
    return [
        {"id": who, "name": None if game.team_scores else _name(kept, who), "score": score, "rank": rank}
        for who, score, rank in _leading(scores)
    ]


def _leading(scores: Sequence[tuple[int, int]]) -> list[tuple[int, int, int]]:
    """The first few of the upper half, with their ranks. Nobody is last only when all are level."""
    ordered = sorted(scores, key=lambda it: -it[1])
    points, most = [score for _, score in ordered], min(MAX_LEADERS, (len(ordered) + 1) // 2)
    return [
        (who, score, rank)
        for who, score in ordered
        if score and (rank := points.index(score) + 1) <= most and (rank == 1 or score > points[-1])
    ]
