"""The record of a game: its options, its seed and its moves, as JSON."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tenfold.core.messages import _

VERSION = 1
MAX_RECORD_SIZE = 10_000_000
TOO_LARGE = _("The record is too large: the limit is {size} MB.", size=MAX_RECORD_SIZE // 10**6)


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    options: Mapping[str, Any]
    seed: str
    moves: Sequence[str]
    #: Keys that the rules do not need, such as the seats that a match adds on export.
    extras: Mapping[str, Any]

    def text(self) -> str:
        head = {"version": VERSION, "game": self.game, "options": self.options, "seed": self.seed}
        return json.dumps({**head, **self.extras, "moves": list(self.moves)}, ensure_ascii=False)

    @classmethod
    def parse(cls, text: object) -> "Record":
        """Read a record's outline. Its options and moves are checked when it is replayed."""
        if not isinstance(text, str):
            raise ValueError(_("A record must be text."))
        if len(text) > MAX_RECORD_SIZE:
            raise ValueError(TOO_LARGE)
        try:
            data = json.loads(text.removeprefix("\ufeff"))
        except json.JSONDecodeError as error:
            raise ValueError(
                _(
                    "This is not a record, or it is damaged: it is not valid JSON at line {lineno}, column "
                    "{colno}.",
                    lineno=error.lineno,
                    colno=error.colno,
                )
            ) from None
        except (ValueError, RecursionError):
            raise ValueError(_("The record is damaged: it holds too deep or too long a value.")) from None
        if not isinstance(data, dict) or type(data.get("version")) is not int or data["version"] < 1:
            raise ValueError(_("This is not a Tenfold record: it has no valid format version."))
        if data.pop("version") > VERSION:
            raise ValueError(_("The record's format version is from a newer Tenfold. Upgrade to open it."))
        for key, kind in (("game", str), ("options", dict), ("seed", str), ("moves", list)):
            if not isinstance(data.get(key), kind):
                raise ValueError(
                    _("The record is damaged: “{key}” is missing or of the wrong type.", key=key)
                )
        return cls(data.pop("game"), data.pop("options"), data.pop("seed"), data.pop("moves"), data)
