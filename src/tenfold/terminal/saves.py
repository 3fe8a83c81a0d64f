"""The terminal's saved games. They live in the server's database, under a device key of their own."""

import os
import shlex
import subprocess
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from tenfold.core.errors import quote
from tenfold.core.game import LEVELS, Json
from tenfold.core.messages import _, _c
from tenfold.core.record import Record
from tenfold.locale.terminal import say
from tenfold.match.catalog import OwnBot, command_name, kind_named
from tenfold.match.shapes import Listing
from tenfold.service import Service
from tenfold.service.keys import new_token
from tenfold.store import open_store
from tenfold.store.database import terminal_key_file
from tenfold.terminal.screen import Screen
from tenfold.terminal.session import Session


@dataclass(frozen=True)
class Saves:
    service: Service
    key: str
    game: str

    def start(self, seats: Sequence[str], options: Json, rivals: Sequence[str] = ()) -> str:
        """``rivals`` go to the computers' seats in order. Any left over join as normal computers."""
        seats = [*seats, *["normal"] * (len(rivals) - sum(kind in LEVELS for kind in seats))]
        waiting = iter(rivals)
        seated = [next(waiting, None) if kind in LEVELS else None for kind in seats]
        setup = {"game": self.game, "seats": seats, "rivals": seated, "options": options, "hints": True}
        return str(self.service.create(self.key, setup)["id"])

    def load(self, record: str) -> str:
        kind = kind_named(Record.parse(record).game)
        if kind.name != self.game:
            raise ValueError(
                _(
                    "That is a record of {game}. Import it with “tenfold play {command}”.",
                    game=kind.title,
                    command=command_name(kind),
                )
            )
        return str(self.service.load(self.key, record)["id"])

    def find(self, wanted: str | None) -> str | None:
        """The game whose id starts so or, with none wanted, the latest unfinished one."""
        if wanted is None:
            running = (game for game in self.service.games(self.key)["games"] if game["status"] != "over")
            return next((game["id"] for game in running if game["game"] == self.game), None)
        found = [str(game["id"]) for game in self.games([self.game]) if game["id"].startswith(wanted.lower())]
        if len(found) != 1:
            raise ValueError(
                _("{text} doesn't name one saved game. List them with --saved.", text=quote(wanted))
            )
        return found[0]

    def to_export(self, wanted: str | None) -> str:
        """The game whose id starts so, or else the latest."""
        latest = next(self.games([self.game]), None)
        if latest is None:
            raise ValueError(_("There is no saved game to export."))
        return (wanted and self.find(wanted)) or latest["id"]

    def session(self, table_id: str, screen: Screen, pace: float) -> Session:
        return Session(self.service, self.key, table_id, screen, pace)

    def command(self, table_id: str, data: Path | None, bot: str | None = None) -> str:
        """What to type to open this game again."""
        words = ["tenfold", "play", command_name(kind_named(self.game))]
        if bot or self.find(None) != table_id:
            words += ["--resume", table_id[:6]]
        if bot:
            words += ["--bot", bot]
        if data:
            words += ["--data", str(data)]
        return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)

    def listing(self) -> list[str]:
        return [
            f"{game['id'][:6]}  {datetime.fromtimestamp(game['updated']):%Y-%m-%d %H:%M}  "
            f"{say(_standing(game)):8}  {say(game['headline'])}"
            for game in self.games([self.game])
        ] or [say(_("No games are saved."))]

    def games(self, kinds: Collection[str]) -> Iterator[Listing]:
        """Latest first. Older pages are read only if they are reached."""
        page = self.service.games(self.key)
        while True:
            yield from (game for game in page["games"] if game["game"] in kinds)
            if "more" not in page:
                return
            page = self.service.games(self.key, page["more"])


def _standing(game: Listing) -> str:
    if game["status"] != "over":
        return _c("a saved game", "playing")
    return _c("a saved game", "imported") if game["imported"] else _c("a saved game", "finished")


@contextmanager
def open_saves(game: str, data: Path | None, own_bot: OwnBot | None = None) -> Iterator[Saves]:
    with closing(open_store(data)) as store:
        yield Saves(Service(store, own_bot=own_bot), _device_key(terminal_key_file(data)), game)


def _device_key(path: Path) -> str:
    try:
        path.touch(mode=0o600)
        if not path.stat().st_size:
            path.write_text(new_token())
        return path.read_text().strip()
    except OSError as error:
        raise ValueError(
            _("Can't use {path}: {reason}.", path=str(path), reason=str(error.strerror))
        ) from None
