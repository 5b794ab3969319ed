"""The database's layout today. The migrations build it, and a test holds the two equal."""

import sqlalchemy as sa

REVISION = "0003"

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    # What it is looked up by: its short code, or the id of the tournament that it belongs to.
    sa.Column("code", sa.Text, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("steps", sa.Integer, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("changed_at", sa.Double, nullable=False),
    sa.Column("asked_at", sa.Double, nullable=False),
    sa.Column("rescue_at", sa.Double),
    sa.Column("setup", sa.Text, nullable=False),
    sa.Column("stamp", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("checksum", sa.BigInteger, nullable=False, server_default="0"),
    # The seats whose people have a prompt, as bits.
    sa.Column("awaited", sa.Integer, nullable=False, server_default="0"),
    sa.Column("notify_at", sa.Double),
    sa.Index("tables_by_code", "code"),
    sa.Index(
        "tables_by_notify",
        "notify_at",
        sqlite_where=sa.text("notify_at IS NOT NULL"),
        postgresql_where=sa.text("notify_at IS NOT NULL"),
    ),
    # Partial, so that years of finished games add nothing to the search for orphans.
    sa.Index(
        "tables_by_rescue",
        "rescue_at",
        sqlite_where=sa.text("rescue_at IS NOT NULL"),
        postgresql_where=sa.text("rescue_at IS NOT NULL"),
    ),
)

actions = sa.Table(
    "actions",
    metadata,
    sa.Column(
        "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("step", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("action", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

tournaments = sa.Table(
    "tournaments",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("code", sa.Text, nullable=False),
    sa.Column("stamp", sa.BigInteger, nullable=False),
    sa.Column("started", sa.Boolean, nullable=False),
    sa.Column("changed_at", sa.Double, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.Index("tournaments_by_code", "code"),
)

# Each token of a player's, as its hash. One that is signed off has no player, and goes after a day.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("player", sa.Text),
    sa.Column("changed_at", sa.Double, nullable=False),
    sa.Index("devices_by_player", "player", "changed_at"),
)

# A row for each player at each table, written in the same commit as the table.
belongings = sa.Table(
    "belongings",
    metadata,
    sa.Column(
        "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("began_at", sa.Double, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("beaten", sa.Integer),
    sa.Column("summary", sa.Text, nullable=False),
    sa.Index("belongings_by_state", "player", "state", "began_at", "table_id"),
    sa.Index("belongings_by_result", "player", "game", "beaten", "began_at"),
)

# A player's puzzles, reviews and tournaments, and the mark of one who is being forgotten.
notes = sa.Table(
    "notes",
    metadata,
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
    sa.Column("noted_at", sa.Double, nullable=False),
    sa.Index("notes_by_player", "player"),
)

# Where a device wants its notifications.
subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column("id", sa.Text, sa.ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("endpoint", sa.Text, nullable=False),
    sa.Column("p256dh", sa.Text, nullable=False),
    sa.Column("auth", sa.Text, nullable=False),
    sa.Column("language", sa.Text, nullable=False),
    sa.Column("theme", sa.Text, nullable=False),
    sa.Column("site", sa.Text, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    # While a node is sending to it, or its service has failed.
    sa.Column("busy_until", sa.Double, nullable=False),
    sa.Column("failures", sa.Integer, nullable=False),
    sa.Index("subscriptions_by_endpoint", "endpoint"),
)

# How far each subscription has been told of each table.
told = sa.Table(
    "told",
    metadata,
    sa.Column(
        "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column(
        "device", sa.Text, sa.ForeignKey("subscriptions.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("rank", sa.Integer, nullable=False),
    sa.Index("told_by_device", "device"),
)

# What all the nodes of one database share.
site = sa.Table(
    "site",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)

# When each running node last said that it was alive.
nodes = sa.Table(
    "nodes",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("seen_at", sa.Double, nullable=False),
)

# Always empty. On SQLite a node's deletions cascade to it and so meet the layout guard, while a
# host's own, in a shell where foreign keys are off, do not.
deletion_guard = sa.Table(
    "deletion_guard",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE")),
    sa.Column("tournament_id", sa.Text, sa.ForeignKey("tournaments.id", ondelete="CASCADE")),
)
