"""``tenfold site``: write the offline app."""

from pathlib import Path

import click

from tenfold.core.messages import _
from tenfold.locale.terminal import say
from tenfold.offline import runtime, site
from tenfold.offline.errors import SiteError
from tenfold.offline.folder import write_site


@click.command(
    "site",
    help=say(
        _(
            "Write the offline app to DIR, as static files for any host.\n\nAn earlier site in DIR is "
            "replaced. Other files there are left alone."
        )
    ),
)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--pyodide",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help=say(_("Use this copy of {tarball}, and download nothing.", tarball=runtime.TARBALL)),
)
def command(folder: Path, pyodide: Path | None) -> None:
    try:
        package = runtime.tarball(pyodide, lambda news: click.echo(say(news), err=True))
        files = site.build(runtime.unpack(package))
        write_site(folder, files)
    except SiteError as error:
        raise click.ClickException(str(error)) from None
    megabytes = sum(map(len, files.values())) / 1e6
    click.echo(
        say(
            _(
                "Wrote {count} files ({megabytes} MB) to {folder}.",
                count=len(files),
                megabytes=round(megabytes, 1),
                folder=click.format_filename(folder),
            )
        )
    )
    click.echo(
        say(
            _(
                "Upload them to any host with HTTPS, or run “python -m http.server -b localhost” there "
                "to try it."
            )
        )
    )
