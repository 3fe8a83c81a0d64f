"""The tables as they are today. A change here needs a migration, and a new REVISION."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, false, text

#: Revisions count up, which tells a newer Tenfold's database from another program's.
REVISION = "3"

metadata = MetaData()

#: Marks a column that holds a profile. Its rows follow when profiles merge, and go when one is deleted.
OWNER = {"owner": True}


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


#: Written once. A setup may hold a long word list, so what each move rewrites is kept apart from it.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, unique=True),
    Column("setup", Text, nullable=False),
    # Of an imported game, the game that it is a copy of.
    Column("origin", Text),
    Index(
        "copies",
        "origin",
        sqlite_where=text("origin IS NOT NULL"),
        postgresql_where=text("origin IS NOT NULL"),
    ),
)

states = Table(
    "states",
    metadata,
    _table_id(),
    Column("version", Integer, nullable=False),
    Column("lobby", Boolean, nullable=False),
    Column("updated", Double, nullable=False),
    Column("summary", Text, nullable=False),
    # When the turn runs out, and the last turn that was pushed to its player.
    Column("due", Double),
    Column("told", Integer),
    Index("deadlines", "due", sqlite_where=text("due IS NOT NULL"), postgresql_where=text("due IS NOT NULL")),
    Index("lobbies", "table_id", sqlite_where=text("lobby = 1"), postgresql_where=text("lobby")),
    sqlite_with_rowid=False,
)

#: A row for each command: its entries as JSON, and the length of the log once they are added.
log = Table(
    "log",
    metadata,
    _table_id(),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("entries", Text, nullable=False),
    sqlite_with_rowid=False,
)

seat_keys = Table(
    "seat_keys",
    metadata,
    _table_id(),
    # A profile, a seat token or a link.
    Column("hash", Text, primary_key=True, info=OWNER),
    Column("seat", Integer, nullable=False),
    Column("hidden", Boolean, nullable=False),
    # Once the game is over, a copy of its state's `updated`, so that one index finds the latest games.
    Column("finished", Double),
    # A copy of its summary's `occasion`, so that a player's daily is found without reading other games.
    Column("occasion", Text),
    # 1 once the game is in its owner's ledger. Else null.
    Column("tallied", Integer),
    # True on rows from before revision 3, where a seat token's hash looks like a profile's.
    Column("untagged", Boolean),
    Index("games_by_id", "hash", "table_id"),
    Index("occasions", "hash", "occasion"),
    Index("loose_games", "hash", "tallied"),
    Index("latest_games", "hash", "hidden", "finished", "table_id"),
    sqlite_with_rowid=False,
)

#: A profile's finished games, added up.
ledgers = Table(
    "ledgers",
    metadata,
    Column("owner", Text, primary_key=True, info=OWNER),
    Column("totals", Text, nullable=False),
)

word_lists = Table(
    "word_lists",
    metadata,
    Column("owner", Text, primary_key=True, info=OWNER),
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("language", Text),
    Column("accents", Boolean, nullable=False, server_default=false()),
    Column("entries", Text, nullable=False),
)

profiles = Table(
    "profiles",
    metadata,
    Column("id", Text, primary_key=True, info=OWNER),
    Column("name", Text),
    Column("boat", Text),
)

#: The profile of each key. A key that is not here has the profile whose id is its hash.
devices = Table(
    "devices",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("profile", Text, nullable=False, index=True),
    Column("label", Text),
    Column("added", Double, nullable=False),
    # Whether the profile's recovery phrase was made or typed on this device.
    Column("knows_phrase", Boolean),
)

#: Who has been signed out of which profile, so that restoring a backup does not let them back in.
sign_outs = Table(
    "sign_outs",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("profile", Text, primary_key=True),
    # By another device, and not by itself.
    Column("forced", Boolean, nullable=False),
)

#: Hashes of what opens a profile: a link until a time, or with no time a phrase.
profile_secrets = Table(
    "profile_secrets",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("profile", Text, nullable=False, index=True, info=OWNER),
    Column("until", Double),
)

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("owner", Text, nullable=False, index=True, info=OWNER),
    Column("created", Double, nullable=False),
    Column("closed", Boolean, nullable=False),
    Column("entered", Integer, nullable=False),
    Column("details", Text, nullable=False),
    Column("setup", Text, nullable=False),
)

#: A row outlives its game, so that deleting a profile hides no try from the maker.
entrants = Table(
    "entrants",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("challenge_id", Text, ForeignKey("challenges.id", ondelete="CASCADE"), nullable=False),
    Column("name", Text, nullable=False),
    Column("name_key", Text),
    Column("maker", Boolean, nullable=False),
    Column("started", Double, nullable=False),
    # The game's summary when the challenge closed.
    Column("final", Text),
    Index("entrants_names", "challenge_id", "name_key", unique=True),
)

#: Who is in each live round. Names are kept out of its log, so that one goes with its row.
round_seats = Table(
    "round_seats",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("owner", Text, nullable=False, index=True, info=OWNER),
    Column("name", Text),
)

#: All of a crew but its members and games is JSON, its seasons' totals too.
crews = Table(
    "crews",
    metadata,
    Column("id", Text, primary_key=True),
    Column("details", Text, nullable=False),
)

#: After a merge, one profile may have several rows in a crew.
members = Table(
    "members",
    metadata,
    Column("id", Text, primary_key=True),
    Column("crew_id", Text, ForeignKey("crews.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("profile", Text, nullable=False, index=True, info=OWNER),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("joined", Double, nullable=False),
)

crew_games = Table(
    "crew_games",
    metadata,
    _table_id(),
    Column("crew_id", Text, ForeignKey("crews.id", ondelete="CASCADE"), nullable=False),
    # When the game ended, once it is in its season's totals.
    Column("scored", Double),
    Index("games_of_crews", "crew_id", "scored"),
)

#: Where each device that asked is told of its turns.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("device", Text, primary_key=True),
    Column("owner", Text, nullable=False, index=True, info=OWNER),
    Column("endpoint", Text, nullable=False, index=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False, server_default="en"),
)

#: One row: the VAPID key, which every subscription is bound to.
push_keys = Table(
    "push_keys",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private", Text, nullable=False),
)

#: Each has a new value whenever it is given, which running servers look out for.
signals = Table(
    "signals", metadata, Column("name", Text, primary_key=True), Column("value", Text, nullable=False)
)

#: Who is connected to each running server, as JSON, and when it last said so.
servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen", Double, nullable=False),
    Column("connected", Text, nullable=False),
)
