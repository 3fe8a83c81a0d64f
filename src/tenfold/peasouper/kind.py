"""Peasouper as the match layer sees it: who may guess aloud, moves as data, the daily, and statistics."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar

from tenfold.core import tallies
from tenfold.core.days import calendar_date
from tenfold.core.game import Bot, Hint, Json
from tenfold.core.kind import Choice, Company, Kind, Mark, Marks, Played, Target
from tenfold.core.messages import _, _n, joined
from tenfold.core.tally import Shelf, Tally
from tenfold.peasouper import Game, bot, coach
from tenfold.peasouper.dice import tile_of
from tenfold.peasouper.options import MAX_WORDS, OIL, WORDS
from tenfold.peasouper.sign import FACES
from tenfold.peasouper.view import View
from tenfold.words import builtin
from tenfold.words.entries import entry_key, make_entry

#: How many nights and missed words the statistics list.
RECENT = 30
_NIGHTS = Shelf("nights", RECENT)
#: The words met lately, each with its entry if it was missed the last time.
_WORDS = Shelf("words", 10 * RECENT)


class PeasouperKind(Kind[Game]):
    name = "peasouper"
    title = _("Peasouper")
    game_class = Game
    rigging = frozenset({"seed", "words", "dice"})
    list_challenge: ClassVar[Mapping[str, Any]] = {"players": 1, "mode": "challenge"}

    def settle(self, options: Mapping[str, Any], company: Company) -> Json:
        if company.devices > 1 and options.get("spoken"):
            raise ValueError(_("Guesses can be spoken only round one device, where the others hear them."))
        family = company.devices == 1 and company.people > 1 and not company.computers
        return {"spoken": family, **options}

    def check_entry(self, entry: Mapping[str, Any]) -> object:
        return make_entry(entry["text"])

    def bot(self, level: str, seed: int, rival: str | None = None) -> Bot:
        return bot(level, seed)

    def occasion(self, options: Mapping[str, Any]) -> str | None:
        day, language = options.get("daily"), builtin.checked_language(options.get("language"))
        return None if day is None else f"peasouper {builtin.daily_name(calendar_date(day), language)}"

    def move_data(self, view: View, text: str) -> Choice:
        face = text.partition(" ")[0]
        if face not in FACES:
            return {"move": text, "kind": face}
        target: Target = {"die": view.slots.index(face)}
        if (tile := tile_of(view.sign, text)) is not None:
            target["tile"] = tile
        return {"move": text, "kind": face, "target": target}

    def aids(self, game: Game, seat: int) -> Json:
        view = game.view(seat)
        best = None if view.study else coach.after_word(view)
        return {"best": best.reason, "best_face": best.move.partition(" ")[0]} if best else {}

    def public_view(self, game: Game) -> View:
        """No seat knows more than another, or anything of the word but what is on the sign."""
        return game.view(0)

    def hint(self, game: Game, seat: int, names: Sequence[str] = ()) -> Hint:
        return coach.hint(game.view(seat))

    def challenge(self, game: Game) -> Json:
        source = {name: game.options().get(name) for name in ("entries", "categories", "edition", "language")}
        if way := game.options().get("study"):
            return {**source, "players": 1, "match": game.options()["match"], "study": {**way, "list": None}}
        return {**source, **self.list_challenge, "match": min(game.round, MAX_WORDS)}

    def terms(self, game: Game) -> str:
        view = game.view(0)
        return _n("{n} word", "{n} words", view.study.words if view.study else view.match or 0)

    def marks(self, game: Game, seat: int) -> Marks:
        rounds: list[Mark] = [
            {
                "label": row["entry"]["text"] if "entry" in row else row["answer"],
                "word": True,
                "points": row["points"] if row["seat"] == seat else 0,
                "missed": row["seat"] != seat or row.get("grade") == "missed",
                "wrong": row["wrong"],
            }
            for row in game.sheet()
            if not row.get("again")
        ]
        return {"score": sum(mark["points"] for mark in rounds), "rounds": rounds}

    def headline(self, game: Game) -> str:
        view = game.view(0)
        parts = [_("Daily, {day}", day=calendar_date(view.daily))] if view.daily else []
        if view.study:
            title = view.study.way.title
            progress = _n("{done} of {n} word", "{done} of {n} words", view.study.words, done=view.study.done)
            parts += [_("Study: {list}", list=title) if title else _("Study"), progress]
        elif game.over:
            parts.append(_n("{n} word called", "{n} words called", sum(view.solved)))
        elif view.match:
            parts.append(_("Word {n} of {words}", n=view.word, words=view.match))
        else:
            parts.append(_("Word {n}", n=view.word))
        points = _n("{n} point", "{n} points", view.scores[0])
        parts.append(points if game.players == 1 else joined(view.scores, "–"))
        return builtin.titled(joined(parts, " · "), view.sign.language)

    def outcome(self, game: Game) -> Json:
        view = game.view(0)
        usual = view.sign.built_in and view.oil_max == OIL and view.match is None
        rows = [] if view.study else game.sheet()[-RECENT:]
        return _studied(game) | {
            "scores": list(view.scores),
            "solved": list(view.solved),
            "daily": view.daily,
            **({"language": view.sign.language} if view.sign.language else {}),
            # Only such nights set records: a player's own list might hold nothing but their own name.
            "usual_night": usual and "categories" not in game.options(),
            "called": [row["answer"] for row in rows if row["seat"] is not None],
            "missed": [_entry(row) for row in rows if row["seat"] is None],
        }

    def scores(self, outcome: Json) -> Sequence[int]:
        return list(outcome["scores"])

    def outcome_without(self, game: Game, seat: int, rounds: Collection[int]) -> Json:
        outcome = self.outcome(game)
        covered = [
            row for round, row in enumerate(game.sheet(), 1) if round in rounds and row["seat"] == seat
        ]
        outcome["solved"][seat] -= len(covered)
        outcome["scores"][seat] -= sum(row["points"] for row in covered)
        return outcome

    def count(self, tally: Tally, game: Played) -> None:
        outcome = game.outcome
        points, solved = outcome["scores"][0], outcome["solved"][0]
        tallies.count_win(tally, game)
        tallies.count_daily(tally, game, points=points, solved=solved, words=WORDS)
        tally.sums["finished"] += game.over
        tally.sums["solved"] += outcome["solved"][game.seat]
        if outcome["usual_night"]:
            tally.best("points", points)
            tally.best("words", solved)
            if game.over:
                tally.note(_NIGHTS, game.when, {"points": points, "words": solved})
        for text in outcome["called"]:
            tally.note(_WORDS, game.when, None, entry_key(text))
        for entry in outcome["missed"]:
            tally.note(_WORDS, game.when, entry, entry_key(entry["text"]))

    def figures(self, tally: Tally, today: str) -> Json:
        return {
            "games": tally.sums["finished"],
            "solved": tally.sums["solved"],
            "best": {key: tally.bests[key] for key in ("points", "words")},
            "nights": tally.latest(_NIGHTS),
            "matches": tallies.wins(tally),
            "daily": {**tallies.daily_streaks(tally, today), "recent": tallies.recent_dailies(tally)},
            "missed": [entry for entry in reversed(tally.latest(_WORDS)) if entry][:RECENT],
        }


def _studied(game: Game) -> Json:
    """The way of a sitting, and how each of its words went at its first asking."""
    if not (sitting := game.view(0).study):
        return {}
    firsts = [{**row["entry"], "grade": row["grade"]} for row in game.sheet() if not row["again"]]
    return {"study": sitting.way.as_dict(), "studied": firsts}


def _entry(row: Json) -> Json:
    return {"text": row["answer"], "category": row["category"], "clue": row["clue"]}
