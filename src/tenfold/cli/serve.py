"""``tenfold serve``."""

import click


@click.command("serve")
@click.option("--host", default="127.0.0.1")
@click.option("--port", type=int, default=8010)
@click.option("--data")
@click.option("--database")
@click.option("--no-open", is_flag=True)
def command(host, port, data, database, no_open):
    """Serve the games."""
    import socket

    import uvicorn

    from tenfold.server.app import make_app
    from tenfold.store import open_store

    app = make_app(open_store(data, database))
    listener = socket.create_server((host, port))
    click.echo(f"Tenfold is at http://{host}:{listener.getsockname()[1]}/")
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
