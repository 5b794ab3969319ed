"""Players. The stored JSON has fields that an older node would drop, so its writes are refused."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "deletion_guard",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE")),
        sa.Column("tournament_id", sa.Text, sa.ForeignKey("tournaments.id", ondelete="CASCADE")),
    )
    op.add_column("tables", sa.Column("awaited", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text),
        sa.Column("changed_at", sa.Double, nullable=False),
    )
    op.create_index("devices_by_player", "devices", ["player", "changed_at"])
    op.create_table(
        "belongings",
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("began_at", sa.Double, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("beaten", sa.Integer),
        sa.Column("summary", sa.Text, nullable=False),
    )
    op.create_index(
        "belongings_by_state", "belongings", ["player", "state", "began_at", "table_id"]
    )
    op.create_index("belongings_by_result", "belongings", ["player", "game", "beaten", "began_at"])
    op.create_table(
        "notes",
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
        sa.Column("noted_at", sa.Double, nullable=False),
    )
    op.create_index("notes_by_player", "notes", ["player"])
    site = op.create_table(
        "site",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.bulk_insert(site, [{"id": "id", "value": secrets.token_hex(4)}])
    _add_notifications()


def _add_notifications() -> None:
    op.add_column("tables", sa.Column("notify_at", sa.Double))
    due = sa.text("notify_at IS NOT NULL")
    op.create_index(
        "tables_by_notify", "tables", ["notify_at"], sqlite_where=due, postgresql_where=due
    )
    texts = "endpoint", "p256dh", "auth", "language", "theme", "site"
    op.create_table(
        "subscriptions",
        sa.Column("id", sa.Text, sa.ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("busy_until", sa.Double, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
    )
    op.create_index("subscriptions_by_endpoint", "subscriptions", ["endpoint"])
    op.create_table(
        "told",
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column(
            "device",
            sa.Text,
            sa.ForeignKey("subscriptions.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("rank", sa.Integer, nullable=False),
    )
    op.create_index("told_by_device", "told", ["device"])
