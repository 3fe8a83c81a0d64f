"""Run by Alembic, inside the transaction and lock that ``tenfold.store.migrate`` holds."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
