"""``tenfold site``: write the offline app."""

from pathlib import Path

import click

from tenfold.offline import runtime, site
from tenfold.offline.errors import SiteError
from tenfold.offline.folder import write_site


@click.command("site")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--pyodide",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help=f"Use this copy of {runtime.TARBALL}, and download nothing.",
)
def command(folder: Path, pyodide: Path | None) -> None:
    """Write the offline app to DIR, as static files for any host.

    An earlier site in DIR is replaced. Other files there are left alone.
    """
    try:
        package = runtime.tarball(pyodide, lambda news: click.echo(news, err=True))
        files = site.build(runtime.unpack(package))
        write_site(folder, files)
    except SiteError as error:
        raise click.ClickException(str(error)) from None
    megabytes = sum(map(len, files.values())) / 1e6
    click.echo(f"Wrote {len(files)} files ({megabytes:.1f} MB) to {click.format_filename(folder)}.")
    click.echo(
        "Upload them to any host with HTTPS, or run “python -m http.server -b localhost” there to try it."
    )
