"""Profiles, their devices and their secrets, in SQL."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Select, delete, exists, func, select, update

from tenfold.core.messages import _
from tenfold.match.errors import NotAllowed
from tenfold.service.crews.crew import ABOARD
from tenfold.service.storage import (
    Arrival,
    Device,
    Holdings,
    Profile,
    ProfileStore,
)
from tenfold.store.database import Database
from tenfold.store.erasing import drop_games, erase_from_crews, erase_games
from tenfold.store.ledgers import drop_ledgers
from tenfold.store.revoking import detach, revoke_untagged, sign_out
from tenfold.store.rounds import erase_rounds
from tenfold.store.schema import (
    challenges,
    devices,
    members,
    metadata,
    profile_secrets,
    profiles,
    seat_keys,
    sign_outs,
    word_lists,
)
from tenfold.store.signals import KEYS_LOST, signal
from tenfold.store.upsert import upsert


@dataclass
class SqlProfiles(ProfileStore):
    db: Database

    def profile(self, owner: str) -> Profile:
        rows = self.db.read(select(profiles.c.name, profiles.c.boat).filter_by(id=owner))
        name, boat = rows[0] if rows else (None, None)
        phrases = self.db.read(select(profile_secrets.c.hash).filter_by(profile=owner, until=None))
        listed = select(*(devices.c[name] for name in Device._fields)).filter_by(profile=owner)
        rows = self.db.read(listed.order_by(devices.c.added))
        return Profile(name, boat, bool(phrases), [Device(*row) for row in rows])

    def holdings(self, owner: str) -> Holdings:
        def count(query: Select[Any]) -> int:
            return self.db.value(select(func.count()).select_from(query.subquery())) or 0

        aboard = select(members.c.crew_id).filter_by(profile=owner).where(members.c.role.in_(ABOARD))
        return {
            "games": count(select(seat_keys.c.table_id).filter_by(hash=owner)),
            "lists": count(select(word_lists.c.id).filter_by(owner=owner)),
            "crews": count(aboard.distinct()),
            "challenges": count(select(challenges.c.id).filter_by(owner=owner)),
        }

    def edit(self, owner: str, name: str | None, boat: str | None) -> None:
        changes = {key: value for key, value in (("name", name), ("boat", boat)) if value is not None}
        if changes:
            with self.db.transaction() as connection:
                upsert(connection, profiles, [{"id": owner, **changes}], *changes)

    def enrol(self, owner: str, key_hash: str, label: str | None) -> None:
        row = {"hash": key_hash, "profile": owner, "label": label, "added": time.time()}
        with self.db.transaction() as connection:
            upsert(connection, devices, [row], "label" if label else "hash")

    def set_secret(self, owner: str, secret: str, until: float | None, by: str | None) -> None:
        lasting = profile_secrets.c.until.is_(None)
        with self.db.transaction() as connection:
            if by:
                _lock_devices(connection, owner, by)
            earlier = delete(profile_secrets).filter_by(profile=owner)
            connection.execute(earlier.where(lasting if until is None else ~lasting))
            connection.execute(profile_secrets.insert(), {"hash": secret, "profile": owner, "until": until})
            if until is None:
                connection.execute(
                    update(devices).filter_by(profile=owner).values(knows_phrase=devices.c.hash == by)
                )

    def opened_by(self, secret: str) -> str | None:
        return self.db.value(select(profile_secrets.c.profile).where(_works(secret)))

    def admit(self, target: str, secret: str, arrival: Arrival) -> bool:
        with self.db.transaction() as connection:
            # A write, so that of two who race with one link the second finds it spent.
            spend = update(profile_secrets).filter_by(profile=target).where(_works(secret))
            spend = spend.values(until=profile_secrets.c.until * 0)
            spent = connection.execute(spend.returning(profile_secrets.c.until)).first()
            if spent is None:
                return False
            its = update(devices).filter_by(hash=arrival.key_hash)
            if arrival.source is None:
                row = {"hash": arrival.key_hash, "profile": target, "added": time.time()}
                connection.execute(devices.insert(), row)
            elif arrival.source != target:
                _merge(connection, arrival.source, target, arrival.key_hash, arrival.duplicates)
                connection.execute(its.values(profile=target, added=time.time(), knows_phrase=None))
            if arrival.label:
                connection.execute(its.values(label=arrival.label))
            if spent.until is None:
                connection.execute(its.values(knows_phrase=True))
            connection.execute(delete(sign_outs).filter_by(hash=arrival.key_hash, profile=target))
            return True

    def sign_out(self, owner: str, key_hash: str, by: str) -> None:
        with self.db.transaction() as connection:
            if key_hash in _lock_devices(connection, owner, by):
                sign_out(connection, key_hash, owner, forced=by != key_hash)

    def drop_games(self, owner: str, table_ids: Sequence[str]) -> None:
        with self.db.transaction() as connection:
            drop_games(connection, owner, table_ids)

    def delete(self, owner: str, by: str) -> None:
        with self.db.transaction() as connection:
            revoke_untagged(connection, owner)
            for key_hash in _lock_devices(connection, owner, by):
                detach(connection, key_hash, owner)
            erase_games(connection, owner)
            erase_from_crews(connection, owner)
            erase_rounds(connection, owner)
            for column in _owner_columns():
                connection.execute(delete(column.table).where(column == owner))


def _lock_devices(connection: Connection, owner: str, asker: str) -> Sequence[str]:
    """The profile's keys. It is a write, so that of two devices that sign each other out, one stays."""
    lock = update(devices).filter_by(profile=owner).values(added=devices.c.added)
    hashes = connection.scalars(lock.returning(devices.c.hash)).all()
    if asker not in hashes:
        raise NotAllowed(_("This device has just been signed out."))
    return hashes


def _merge(
    connection: Connection, source: str, target: str, key_hash: str, duplicates: Sequence[str]
) -> None:
    for other in _lock_devices(connection, source, key_hash):
        if other != key_hash:
            revoke_untagged(connection, source)
            detach(connection, other, source)
    connection.execute(delete(profile_secrets).filter_by(profile=source))
    for column in profiles.c.name, profiles.c.boat:
        value = connection.scalar(select(column).where(profiles.c.id == source))
        connection.execute(
            update(profiles).where(profiles.c.id == target, column.is_(None)).values({column: value})
        )
    # At a table where both have a seat, one that is on its player's list outlasts one that is not.
    theirs = seat_keys.alias()
    shown = select(theirs.c.table_id).filter_by(hash=source, hidden=False)
    hidden = delete(seat_keys).filter_by(hash=target, hidden=True).where(seat_keys.c.table_id.in_(shown))
    connection.execute(hidden)
    connection.execute(update(seat_keys).filter_by(hash=source).values(tallied=None))
    drop_ledgers(connection, [source, target])
    for column in _owner_columns():
        _hand_over(connection, column, source, target)
    drop_games(connection, target, duplicates)
    signal(connection, KEYS_LOST)


def _works(secret: str) -> ColumnElement[bool]:
    until = profile_secrets.c.until
    return (profile_secrets.c.hash == secret) & (until.is_(None) | (until > time.time()))


def _owner_columns() -> list[Column[Any]]:
    return [column for table in metadata.sorted_tables for column in table.c if column.info.get("owner")]


def _hand_over(connection: Connection, column: Column[Any], source: str, target: str) -> None:
    """Where the owner is part of a key that both have, the target's row stays."""
    table = column.table
    if column.primary_key:
        twin = table.alias()
        same = [twin.c[key.name] == key for key in table.primary_key if key is not column]
        connection.execute(
            delete(table).where(column == source, exists().where(twin.c[column.name] == target, *same))
        )
    connection.execute(update(table).where(column == source).values({column: target}))
