"""Signing a device out, with all that it could use to get back in."""

import secrets
import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, delete, exists, or_, select

from tenfold.service.keys import LINK, MADE_BY, SEAT_TOKEN, device_id
from tenfold.store.ledgers import drop_ledgers
from tenfold.store.schema import crew_games, devices, profile_secrets, seat_keys, sign_outs, subscriptions
from tenfold.store.signals import KEYS_LOST, signal
from tenfold.store.upsert import upsert


def sign_out(connection: Connection, key_hash: str, owner: str, forced: bool) -> None:
    """A device that leaves by itself keeps the phrase alive, which may be its player's only way back."""
    if forced:
        if connection.scalar(select(devices.c.knows_phrase).filter_by(hash=key_hash, profile=owner)):
            connection.execute(delete(profile_secrets).filter_by(profile=owner))
        revoke_untagged(connection, owner)
    links = delete(profile_secrets).filter_by(profile=owner).where(profile_secrets.c.until.is_not(None))
    connection.execute(links)
    detach(connection, key_hash, owner)
    upsert(connection, sign_outs, [{"hash": key_hash, "profile": owner, "forced": forced}], "forced")


def sign_outs_of(connection: Connection) -> Sequence[Any]:
    return connection.execute(select(sign_outs)).all()


def sign_out_again(connection: Connection, kept: Sequence[Any]) -> None:
    """After a restore: whoever was signed out since the backup stays out."""
    for key_hash, owner, forced in kept:
        if (connection.scalar(select(devices.c.profile).filter_by(hash=key_hash)) or key_hash) == owner:
            sign_out(connection, key_hash, owner, forced)
    # An older backup may be restored next.
    if kept:
        upsert(connection, sign_outs, [row._asdict() for row in kept], "forced")


def detach(connection: Connection, key_hash: str, owner: str) -> None:
    """Give a key a new, empty profile, and revoke the seat tokens and links that it made."""
    hashes = seat_keys.c.hash
    made = hashes.startswith(f"{SEAT_TOKEN}{device_id(key_hash)}") | hashes.endswith(MADE_BY + key_hash)
    connection.execute(delete(seat_keys).where(seat_keys.c.table_id.in_(tables_of(owner)), made))
    # Without a row, the key would again own the profile that is known by its hash.
    fresh = {"profile": secrets.token_hex(32), "label": None, "added": time.time(), "knows_phrase": None}
    upsert(connection, devices, [{"hash": key_hash, **fresh}], *fresh)
    connection.execute(delete(subscriptions).filter_by(device=key_hash))
    signal(connection, KEYS_LOST)


def revoke_untagged(connection: Connection, owner: str) -> None:
    """Links and seat tokens from before revision 3 name no device, so any of the profile's may have them.

    Such a token looks like a friend with whom the seat was shared. Every seat outside a crew came with a
    token, so it is taken for one only if it is the seat's one other key, and is seen nowhere as a profile.
    """
    mine, other = seat_keys.alias(), seat_keys.alias()
    beside = (mine.c.table_id == seat_keys.c.table_id) & (mine.c.seat == seat_keys.c.seat)
    query = select(seat_keys.c.table_id, seat_keys.c.hash).join_from(mine, seat_keys, beside)
    query = query.where(
        mine.c.hash == owner, mine.c.untagged, seat_keys.c.untagged, seat_keys.c.hash != owner
    )
    another_key = exists().where(
        other.c.table_id == seat_keys.c.table_id,
        other.c.seat == seat_keys.c.seat,
        other.c.untagged,
        other.c.hash.not_in([owner, seat_keys.c.hash]),
        is_holder(other.c.hash),
    )
    may_be_a_friend = or_(
        another_key,
        seat_keys.c.hash.in_(select(devices.c.profile)),
        seat_keys.c.table_id.in_(select(crew_games.c.table_id)),
        exists().where(other.c.hash == seat_keys.c.hash, other.c.table_id.not_in(tables_of(owner))),
    )
    for table_id, hashed in connection.execute(
        query.where(seat_keys.c.hash.startswith(LINK) | ~may_be_a_friend)
    ).all():
        connection.execute(delete(seat_keys).filter_by(table_id=table_id, hash=hashed))
        drop_ledgers(connection, [hashed])


def tables_of(owner: str) -> Select[Any]:
    held = seat_keys.alias()
    return select(held.c.table_id).where(held.c.hash == owner)


def is_holder(hashes: ColumnElement[str]) -> ColumnElement[bool]:
    """Of somebody who has the seat in their own right: no link, and no token that hangs on a device."""
    return ~hashes.startswith(LINK) & ~hashes.startswith(SEAT_TOKEN)
