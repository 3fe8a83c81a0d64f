"""Random requests by several people to two servers, held against a simple model of who has what."""

import os
import random
from contextlib import closing, suppress
from dataclasses import dataclass, field

import pytest

from tenfold.match.errors import NotAllowed
from tenfold.service import Service
from tenfold.service.errors import NotFound
from tenfold.service.keys import device_id, key_hash
from tenfold.store import open_store
from tenfold.store.cluster import Cluster
from tenfold.store.signals import KEYS_LOST, RESTORED
from tests.support.tables import SHORT, carry, finish, listed, parts_of

KEEPER = "k" * 22
STEPS = 70
OFTEN = ("play", "open", "sign_out", "claim", "transfer")
SELDOM = ("rename", "new_phrase", "merge", "delete", "link", "join_crew", "be_removed")


@dataclass(eq=False)
class Person:
    name: str | None = None
    games: set = field(default_factory=set)
    phrase: str | None = None
    knows_phrase: set = field(default_factory=set)
    member: bool = False
    removed: bool = False


class World:
    """Each step is a method that takes the acting key, asks a server, and changes the model to match."""

    def __init__(self, stores, seed):
        self.chance = random.Random(seed)
        self.servers = [(Service(store), Cluster(store.database)) for store in stores]
        self.person = {letter * 22: Person() for letter in "abcde"}
        #: The game that each finished table is, or is a copy of; and the crew's running tables.
        self.origin, self.running = {}, set()
        #: Each holds the key that made it, and its table. Those that should have died stay, to be tried.
        self.tokens, self.links, self.dead, self.phrases = {}, {}, set(), []
        #: Profiles that a device has left, which a phrase may still open.
        self.lost_people = []
        self.crew = self.api.make_crew(KEEPER, "Herons", None, "Keeper")["id"]
        self.door, self.old_doors = self.api.crew_link(KEEPER, self.crew)["token"], []

    @property
    def api(self):
        service, cluster = self.chance.choice(self.servers)
        signals = cluster.signals()
        service.review_keys(lost=KEYS_LOST in signals)
        if RESTORED in signals:
            service.forget()
        return service

    def keys(self, person):
        return [key for key, its in self.person.items() if its is person]

    def other(self, key):
        return self.chance.choice([each for each in self.person if each != key])

    def detach(self, key):
        self.person[key].knows_phrase.discard(key)
        self.person[key] = Person()
        self.dead |= {secret for secret, (maker, *_) in (self.tokens | self.links).items() if maker == key}

    def play(self, key):
        made = self.api.create(key, {**SHORT, "seats": ["human", "easy"]})
        finish(self.api, made["id"], (key,))
        self.person[key].games.add(made["id"])
        self.origin[made["id"]], self.tokens[made["token"]] = made["id"], (key, made["id"])

    def rename(self, key):
        self.person[key].name = self.api.edit_profile(key, f"N{self.chance.randrange(999)}")["name"]

    def new_phrase(self, key):
        me = self.person[key]
        me.phrase, me.knows_phrase = self.api.new_phrase(key)["phrase"], {key}
        self.phrases.append(me.phrase)

    def open(self, key, merge=False):
        me, maker = self.person[key], self.other(key)
        them = self.person[maker]
        secret = {"phrase": them.phrase} if them.phrase else {"token": self.api.profile_link(maker)["token"]}
        blank = not (me.name or me.games or me.phrase or me.member or self.keys(me)[1:])
        if (
            me is not them
            and (merge or blank)
            and (me.member or me.removed)
            and (them.member or them.removed)
        ):
            return
        opened = self.api.open_profile(key, **secret, merge=merge)["key"]
        assert (opened == key) == (merge or blank or me is them)
        if opened == key and me is not them:
            for left in set(self.keys(me)) - {key}:
                self.detach(left)
            for table in me.games:
                self.receive(them, table)
            them.name, me.phrase = them.name or me.name, None
            them.member, them.removed = them.member or me.member, them.removed or me.removed
        self.person[opened] = them
        if them.phrase:
            them.knows_phrase.add(opened)

    def merge(self, key):
        self.open(key, merge=True)

    def twin(self, person, table):
        same = (it for it in person.games - self.running if self.origin[it] == self.origin.get(table))
        return next(same, None)

    def receive(self, person, table):
        twin = self.twin(person, table)
        if twin is None or table == self.origin[table]:
            person.games = person.games - {twin} | {table}

    def sign_out(self, key):
        me = self.person[key]
        goes = self.chance.choice(self.keys(me))
        if self.keys(me)[1:] or me.phrase:
            self.api.sign_out(key, device_id(key_hash(goes)))
            if goes != key and goes in me.knows_phrase:
                me.phrase = None
            self.detach(goes)
            self.lost_people.append(me)

    def delete(self, key):
        me = self.person[key]
        self.api.delete_profile(key)
        me.phrase, me.games = None, set()
        for each in self.keys(me):
            self.detach(each)

    def link(self, key):
        if finished := [table for table in self.origin if table in self.person[key].games]:
            table, move = self.chance.choice(finished), self.chance.random() < 0.5
            self.links[self.api.link(key, table, move)["token"]] = key, table, move

    def claim(self, key):
        if not self.links:
            return
        me, token = self.person[key], self.chance.choice(list(self.links))
        maker, table, move = self.links[token]
        works = token not in self.dead and table in self.person[maker].games
        twin = self.twin(me, table)
        if table not in me.games and (not works or self.origin[table] == twin):
            with pytest.raises((NotFound, NotAllowed)):
                self.api.claim(key, table, token)
            return
        self.api.claim(key, table, token)
        if move and table not in me.games:
            for person in [*self.person.values(), *self.lost_people]:
                person.games.discard(table)
            self.dead |= {secret for secret, (_, at, *_) in (self.tokens | self.links).items() if at == table}
        if works:
            self.dead.add(token)
        me.games = me.games - {twin} | {table}

    def transfer(self, key):
        giver = self.other(key)
        me, them, had = self.person[key], self.person[giver], set(self.tables(key))
        wanted = {self.origin[table] for table in them.games - self.running if not self.twin(me, table)}
        assert carry(parts_of(self.api, giver), self.api, key) == (len(wanted), 0)
        new = {table: told["origin"] for table, told in self.tables(key).items() if table not in had}
        assert sorted(new.values()) == sorted(wanted)
        self.origin |= new
        me.games, me.name = me.games | new.keys(), me.name or them.name

    def tables(self, key):
        store = self.api._store
        return {it.id: it.summary for it in store.tables(store.owner(key_hash(key)))}

    def join_crew(self, key):
        me, name = self.person[key], f"M{self.chance.randrange(10**6)}"
        for door in self.old_doors[-1:] + [self.door] * me.removed:
            with pytest.raises((NotFound, NotAllowed)):
                self.api.join_crew(key, self.crew, door, name)
        if not me.removed:
            self.api.join_crew(key, self.crew, self.door, name)
            me.member = True
            table = self.api.crew_game(
                KEEPER, self.crew, members=[self.api.crew(key, self.crew)["me"]], **SHORT
            )
            self.running.add(table["id"])
            me.games.add(table["id"])

    def be_removed(self, key):
        if (me := self.person[key]).member:
            self.api.remove_member(KEEPER, self.crew, self.api.crew(key, self.crew)["me"])
            me.member, me.removed, me.games = False, True, me.games - self.running
            self.old_doors.append(self.door)
            self.door = self.api.crew_link(KEEPER, self.crew)["token"]

    def opens(self, key, table):
        with suppress(NotAllowed, NotFound):
            return not self.api.show(key, table)["watching"]
        return False

    def check(self):
        everyone = [*self.person.values(), *self.lost_people]
        tables = [*self.origin, *sorted(self.running)]
        for key, person in self.person.items():
            api, finished = self.api, person.games - self.running
            assert set(listed(api, key)) == person.games
            assert len({self.origin[table] for table in finished}) == len(finished)
            assert api.statistics(key)["towpath"]["games"] == len(finished)
            assert (api.profile(key)["name"], bool(api.crews(key)["crews"])) == (person.name, person.member)
            for table in self.chance.sample(tables, min(2, len(tables))):
                assert self.opens(key, table) == (table in person.games)
        for token, (_, table) in self.tokens.items():
            assert self.opens(token, table) == (token not in self.dead)
        for phrase in self.phrases:
            works = False
            with suppress(NotFound):
                works = bool(self.api.preview_profile(KEEPER, phrase=phrase))
            assert works == any(person.phrase == phrase for person in everyone)


@pytest.mark.parametrize("seed", range(int(os.environ.get("TENFOLD_MODEL_SEEDS", "1"))))
def test_everyone_can_open_exactly_what_is_theirs_and_each_game_counts_once(database, seed):
    with closing(open_store(database=database)) as one, closing(open_store(database=database)) as two:
        world = World([one, two], seed)
        for _ in range(STEPS):
            step, key = world.chance.choice(OFTEN * 2 + SELDOM), world.chance.choice(list(world.person))
            print(step, key[0])
            getattr(world, step)(key)
            world.check()
