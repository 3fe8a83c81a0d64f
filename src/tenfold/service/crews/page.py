"""What a member is shown of a crew."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime

from tenfold.core.game import Json
from tenfold.journey import daily
from tenfold.match.catalog import KINDS
from tenfold.match.shapes import Summary
from tenfold.match.stand_ins import is_own_game
from tenfold.service.arguments import CrewId
from tenfold.service.challenges import Challenges
from tenfold.service.crews import standings
from tenfold.service.crews.crew import KEEPER_WAIT_SECONDS, Crew, Member
from tenfold.service.crews.directory import CrewDirectory
from tenfold.service.crews.shapes import CrewCard, CrewDaily, CrewGame, CrewPage, Crews, DailyResult
from tenfold.service.operations import operation
from tenfold.service.storage import Listed, SharedStore

FINISHED_SHOWN = 5
CHALLENGES_SHOWN = 3
CHALLENGE_SECONDS = 14 * 24 * 3600


@dataclass
class CrewPages:
    store: SharedStore
    directory: CrewDirectory
    challenges: Challenges

    @operation("GET", "/crews", offline=False)
    def crews(self, owner: str) -> Crews:
        return {"crews": [card(self.directory.visit(crew, owner)) for crew in self.directory.of(owner)]}

    @operation("GET", "/crews/{id}", offline=False)
    def crew(self, owner: str, id: CrewId, today: date | None = None) -> CrewPage:
        crew = self.directory.visit(self.directory.get(id), owner)
        me, people = crew.member(owner), crew.people()
        day = today or date.today()
        games = self.directory.games(crew, FINISHED_SHOWN)
        # Read after the games, so that the totals hold every finished one, whoever scored it.
        crew.seasons = (now := self.directory.get(crew.id)).seasons
        self.directory.dismiss_former(now, games)
        challenges = self.store.challenges.made_by(crew.id)[:CHALLENGES_SHOWN]
        names = {known: person.name for known, person in people.items()}
        gone = [person for known, person in people.items() if known == person.id and not person.aboard]
        return {
            "id": crew.id,
            "name": crew.name,
            "flag": crew.flag,
            "me": me.id,
            "members": [
                {"id": member.id, "name": member.name, "keeper": member.role == "keeper"}
                for member in crew.members()
            ],
            "former": [{"id": person.id, "name": person.name} for person in gone if me.role == "keeper"],
            "keeper_due": crew.requests[me.id] + KEEPER_WAIT_SECONDS if me.id in crew.requests else None,
            "games": [_game(game, people) for game in self.directory.tables.to_show(games)],
            "challenges": [
                {**self.challenges.challenge(owner, made.id), "players": count}
                for made, count in challenges
                if made.created > time.time() - CHALLENGE_SECONDS
            ],
            "dailies": self._dailies(crew, me, day),
            "seasons": standings.seasons(crew, time.time()),
            "ahead": standings.head_to_head(crew),
            "news": [
                {
                    "what": it["what"],
                    "who": names.get(it["who"]),
                    "whom": names.get(it["whom"]),
                    "when": it["when"],
                }
                for it in crew.news
            ],
        }

    def exported(self, owner: str) -> list[Json]:
        """For the player to read. No import uses it: a crew lives on its server, with its other members."""
        packed = []
        for crew in self.directory.of(owner):
            self.directory.games(self.directory.visit(crew, owner))
            seasons = standings.seasons(self.directory.get(crew.id), time.time())
            packed.append({**card(crew), "seasons": seasons})
        return packed

    def _dailies(self, crew: Crew, me: Member, day: date) -> list[CrewDaily]:
        """Until a member has finished a daily, they learn only who else has."""
        members = {member.profile: member.id for member in crew.members()}
        # The day starts up to 14 hours earlier somewhere.
        since = datetime(day.year, day.month, day.day, tzinfo=UTC).timestamp() - 24 * 3600
        occasion = f"daily {day}"
        played = [
            (members[owner], summary)
            for owner, summary in self.store.crews.finished(members, since, occasion)
            if str(summary.get("occasion")).endswith(occasion) and not summary.get("imported")
        ]
        # A word game has a daily for each language. Those but English are listed once somebody has played.
        tries: dict[tuple[str, str | None], list[tuple[str, Summary]]] = {(game, None): [] for game in KINDS}
        for member, summary in played:
            tries.setdefault((summary["game"], summary["outcome"].get("language")), []).append(
                (member, summary)
            )
        dailies: list[CrewDaily] = []
        for (game, language), its in tries.items():
            done = any(member == me.id for member, _ in its)
            first: dict[str, DailyResult] = {}
            for member, summary in its:
                if summary["counted"] and member not in first:
                    first[member] = {"member": member, "score": _score(summary) if done else None}
            results = sorted(first.values(), key=lambda result: -(result["score"] or 0))
            dailies.append({"game": game, "unit": KINDS[game].unit, "done": done, "results": results})
            if language:
                dailies[-1]["language"] = language
        return dailies


def card(crew: Crew) -> CrewCard:
    names = [member.name for member in crew.members()]
    return {"id": crew.id, "name": crew.name, "flag": crew.flag, "names": names}


def _score(summary: Summary) -> int:
    """A daily deal's is its lead over the day's rival, as on its own page."""
    game, outcome = summary["game"], summary["outcome"]
    return daily.score_of(outcome, game).lead(game) if game in daily.GOALS else KINDS[game].scores(outcome)[0]


def _game(game: Listed, people: Mapping[str, Member]) -> CrewGame:
    summary, seats = game.summary, range(len(game.summary["seats"]))
    return {
        "id": game.id,
        "updated": game.updated,
        "stood_in": [seat for seat in seats if seat in summary["stood_in"] or not is_own_game(summary, seat)],
        "members": [people[known].id if known in people else None for known in summary["members"]],
        "absent": summary.get("absent", []),
        "game": summary["game"],
        "status": summary["status"],
        "names": summary["names"],
        "to_move": summary["to_move"],
        "winners": summary["winners"],
        "headline": summary["headline"],
    }
