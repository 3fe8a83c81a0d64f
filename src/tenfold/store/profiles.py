"""Profiles, their devices and their secrets, in SQL."""

import secrets
import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, delete, exists, select, update

from tenfold.service.storage import Device, Profile
from tenfold.store.database import Database, batches
from tenfold.store.ledgers import drop_ledgers
from tenfold.store.schema import (
    devices,
    metadata,
    profile_secrets,
    profiles,
    seat_keys,
    sign_outs,
    subscriptions,
    tables,
)
from tenfold.store.signals import KEYS_LOST, signal
from tenfold.store.upsert import upsert


class SqlProfiles:
    """A ``tenfold.service.storage.ProfileStore``."""

    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    def profile(self, owner: str) -> Profile:
        looks = self._read(select(profiles.c.name, profiles.c.boat).filter_by(id=owner))
        name, boat = looks[0] if looks else (None, None)
        phrases = self._read(select(profile_secrets.c.hash).filter_by(profile=owner, until=None))
        listed = select(devices.c.hash, devices.c.label, devices.c.added).filter_by(profile=owner)
        rows = self._read(listed.order_by(devices.c.added))
        return Profile(name, boat, bool(phrases), [Device(*row) for row in rows])

    def edit(self, owner: str, name: str | None, boat: str | None) -> None:
        changes = {key: value for key, value in (("name", name), ("boat", boat)) if value is not None}
        if changes:
            self._write(lambda connection: upsert(connection, profiles, [{"id": owner, **changes}], *changes))

    def enrol(self, owner: str, key_hash: str, label: str | None) -> None:
        row = {"hash": key_hash, "profile": owner, "label": label, "added": time.time()}
        self._write(lambda connection: upsert(connection, devices, [row], "label" if label else "hash"))

    def set_secret(self, owner: str, secret: str, until: float | None) -> None:
        lasting = profile_secrets.c.until.is_(None)

        def work(connection: Connection) -> None:
            earlier = delete(profile_secrets).filter_by(profile=owner)
            connection.execute(earlier.where(lasting if until is None else ~lasting))
            connection.execute(profile_secrets.insert(), {"hash": secret, "profile": owner, "until": until})

        self._write(work)

    def opened_by(self, secret: str) -> str | None:
        rows = self._read(select(profile_secrets.c.profile).where(_works(secret)))
        return rows[0][0] if rows else None

    def merge(self, source: str, target: str, secret: str) -> bool:
        def work(connection: Connection) -> bool:
            # A write, so that of two who race with one link the second finds it spent.
            spend = update(profile_secrets).filter_by(profile=target).where(_works(secret))
            if not connection.execute(spend.values(until=profile_secrets.c.until * 0)).rowcount:
                return False
            if source != target:
                _fill_looks(connection, source, target)
                connection.execute(update(seat_keys).filter_by(hash=source).values(tallied=None))
                drop_ledgers(connection, [source])
                for column in _owner_columns():
                    _hand_over(connection, column, source, target)
                connection.execute(update(devices).filter_by(profile=source).values(profile=target))
                signal(connection, KEYS_LOST)
            return True

        return self._write(work)

    def sign_out(self, owner: str, key_hash: str) -> None:
        def work(connection: Connection) -> None:
            _set_adrift(connection, key_hash)
            upsert(connection, sign_outs, [{"hash": key_hash, "profile": owner, "forced": True}], "forced")
            # A link that the device made must not let it back in.
            links = (
                delete(profile_secrets).filter_by(profile=owner).where(profile_secrets.c.until.is_not(None))
            )
            connection.execute(links)

        self._write(work)

    def delete(self, owner: str, table_ids: Sequence[str]) -> None:
        def work(connection: Connection) -> None:
            for ids in batches(table_ids):
                holders = select(seat_keys.c.hash).where(seat_keys.c.table_id.in_(ids))
                drop_ledgers(connection, holders)
                connection.execute(delete(tables).where(tables.c.id.in_(ids)))
            for column in _owner_columns():
                connection.execute(delete(column.table).where(column == owner))
            for key_hash in connection.scalars(select(devices.c.hash).filter_by(profile=owner)).all():
                _set_adrift(connection, key_hash)

        self._write(work)


def sign_outs_of(connection: Connection) -> Sequence[Any]:
    return connection.execute(select(sign_outs)).all()


def sign_out_again(connection: Connection, kept: Sequence[Any]) -> None:
    """After a restore: whoever was signed out since the backup stays out."""
    for key_hash, owner, _forced in kept:
        if (connection.scalar(select(devices.c.profile).filter_by(hash=key_hash)) or key_hash) == owner:
            _set_adrift(connection, key_hash)


def _works(secret: str) -> ColumnElement[bool]:
    until = profile_secrets.c.until
    return (profile_secrets.c.hash == secret) & (until.is_(None) | (until > time.time()))


def _owner_columns() -> list[Column[Any]]:
    return [column for table in metadata.sorted_tables for column in table.c if column.info.get("owner")]


def _fill_looks(connection: Connection, source: str, target: str) -> None:
    for column in profiles.c.name, profiles.c.boat:
        value = connection.scalar(select(column).where(profiles.c.id == source))
        connection.execute(
            update(profiles).where(profiles.c.id == target, column.is_(None)).values({column: value})
        )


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


def _set_adrift(connection: Connection, key_hash: str) -> None:
    """The row stays: without it the key would again own the profile that is known by its hash."""
    fresh = {"profile": secrets.token_hex(32), "label": None, "added": time.time()}
    connection.execute(update(devices).filter_by(hash=key_hash).values(fresh))
    connection.execute(delete(subscriptions).filter_by(device=key_hash))
    signal(connection, KEYS_LOST)
