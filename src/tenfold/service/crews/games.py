"""Requests about what a crew plays: its games, their rematches, and its challenges."""

from dataclasses import dataclass, replace

from tenfold.core.game import Json
from tenfold.core.messages import _
from tenfold.match.catalog import USUAL_WORD_GAME
from tenfold.match.challenges import from_built_in
from tenfold.match.errors import NotAllowed
from tenfold.match.match import Match
from tenfold.match.setup import HUMAN, MAX_SEATS, read_setup
from tenfold.service import keys
from tenfold.service.access import Access
from tenfold.service.arguments import CrewId, GameId, MemberId
from tenfold.service.challenges import Challenges, ShownChallenge
from tenfold.service.crews.crew import Crew
from tenfold.service.crews.directory import CrewDirectory
from tenfold.service.errors import NotFound
from tenfold.service.links import BY_KEEPER, stored_link
from tenfold.service.operations import operation
from tenfold.service.shapes import Found, Token
from tenfold.service.storage import Keys, SharedStore
from tenfold.service.tables import OpenTable, Tables

MAX_RUNNING = 30
CHALLENGES_KEPT = 10
CHALLENGE_WORDS = 5


@dataclass
class CrewGames:
    store: SharedStore
    tables: Tables
    access: Access
    directory: CrewDirectory
    challenges: Challenges

    @operation("POST", "/crews/{id}/games", status=201, offline=False, makes_table=True)
    def crew_game(
        self,
        owner: str,
        id: CrewId,
        game: str,
        members: list[MemberId] | None = None,
        options: Json | None = None,
        pace: str | None = None,
    ) -> Found:
        """Seat the caller and these members, by default all. There is no lobby: the seats are theirs."""
        crew = self.directory.get(id)
        me = crew.member(owner)
        asked = crew.members() if members is None else map(crew.with_id, members)
        players = list({player.id: player for player in (me, *asked)}.values())
        if not 2 <= len(players) <= MAX_SEATS:
            raise ValueError(
                _("A crew's game seats 2 to {most} of its members. Choose who plays.", most=MAX_SEATS)
            )
        names = [player.name for player in players]
        chosen = {"game": game, "options": options, "pace": pace}
        setup = read_setup({**chosen, "seats": [HUMAN] * len(names), "names": names})
        match = Match(replace(setup, lobby=False, crew=crew.id, members=[player.id for player in players]))
        if match.setup.occasion:
            raise ValueError(_("A daily is played alone."))
        match.setup = replace(match.setup, options=match.game.options())
        self._check_running(crew)
        table_id = keys.new_id()
        seats = {player.profile: at for at, player in enumerate(players)}
        self.tables.add(table_id, None, match, seats)
        self.check_seats(table_id, match, seats)
        return {"id": table_id}

    def check_seats(self, table_id: str, match: Match, given: Keys) -> None:
        """After a game is stored: a member may have been removed or let back in since the crew was read.

        That request writes the crew and then reads its games, so one of the two always sees the other.
        """
        crew = self.store.crews.crew(match.setup.crew) if match.setup.crew else None
        people = crew.people() if crew else {}
        for seat, known in enumerate(match.setup.members if crew else ()):
            person = people.get(known)
            profile = person.profile if person and person.aboard else None
            if profile is None or given.get(profile) != seat:
                self.directory.reseat(table_id, seat, profile)

    @operation("DELETE", "/crews/{id}/games/{game}", offline=False)
    def call_off(self, owner: str, id: CrewId, game: GameId) -> None:
        """It will not be scored. Its players keep it, as a game of their own."""
        crew = self.directory.get(id)
        me = crew.keeper(owner)
        self.store.crews.drop_game(crew.id, self._running(crew, game))
        with self.store.crews.editing(id) as now:
            now.tell("called off", me)

    @operation("POST", "/crews/{id}/games/{game}/links", offline=False)
    def crew_seat_link(self, key: str, id: CrewId, game: GameId, member: MemberId) -> Token:
        """Like the host's link to another's seat. The table and the crew are both told."""
        crew, token = self.directory.get(id), keys.new_token()
        me, person = crew.keeper(self.access.owner(key)), crew.with_id(member)
        table_id = self._running(crew, game)
        seat = dict(self.directory.seats(crew, person)).get(table_id)
        if seat is None:
            raise NotFound(_("{name} has no seat at that game.", name=person.name))

        def give(table: OpenTable) -> None:
            table.match.note_relink(seat, me.name)
            table.keys[stored_link(token, BY_KEEPER, key)] = seat

        with self.store.crews.editing(id) as now:
            now.tell("relinked", me, person)
        self.tables.change(table_id, give)
        return {"token": token}

    @operation("POST", "/crews/{id}/challenges", status=201, offline=False, makes_table=True)
    def crew_challenge(
        self, owner: str, id: CrewId, kind: str = USUAL_WORD_GAME, language: str | None = None
    ) -> ShownChallenge:
        """The crew is its maker, so no member sees a word before they play it."""
        crew, challenge_id = self.directory.get(id), keys.new_id()
        me = crew.member(owner)
        details = {"maker": me.name, "board": True, "title": crew.name, "crew": crew.id}
        self.challenges.add(challenge_id, crew.id, from_built_in(kind, CHALLENGE_WORDS, language), details)
        for old, __ in self.store.challenges.made_by(crew.id)[CHALLENGES_KEPT:]:
            self.store.challenges.delete(old.id)
        return self.challenges.challenge(owner, challenge_id)

    def keys_for_rematch(self, again: Match, party: int, held: Keys) -> Keys:
        """Each seat goes to its member as they are now: some may have been let back in since."""
        crew = self.store.crews.crew(again.setup.crew) if again.setup.crew else None
        if crew is None:
            return held
        people = crew.people()
        players = [people[known] for known in again.setup.members if known in people]
        seats = {player.profile: seat for seat, player in enumerate(players) if player.aboard}
        same = {seat for profile, seat in seats.items() if held.get(profile) == seat}
        if len(seats) < len(again.seats) or party not in same:
            raise NotAllowed(_("The crew has changed since this game. Start the next one from its page."))
        self._check_running(crew)
        return {**{hashed: seat for hashed, seat in held.items() if seat in same}, **seats}

    def _check_running(self, crew: Crew) -> None:
        if len(self.directory.games(crew)) >= MAX_RUNNING:
            raise ValueError(
                _(
                    "A crew can have {most} games going on. Finish one, or ask a keeper to call one off.",
                    most=MAX_RUNNING,
                )
            )

    def _running(self, crew: Crew, table_id: str) -> str:
        if table_id not in [listed.id for listed in self.directory.games(crew)]:
            raise NotFound(_("The crew has no such game going on."))
        return table_id
