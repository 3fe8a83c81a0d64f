"""``tenfold site``: write the offline app."""

from functools import partial
from pathlib import Path

import click

from tenfold.cli.common import option, subcommand, tell
from tenfold.core.messages import _
from tenfold.offline import runtime, site
from tenfold.offline.folder import write_site


@subcommand(
    "site",
    _(
        "Write the offline app to DIR, as static files for any host.\n\nAn earlier site in DIR is "
        "replaced. Other files there are left alone."
    ),
)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@option(
    "--pyodide",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help=_("Use this copy of {tarball}, and download nothing.", tarball=runtime.TARBALL),
)
def command(folder: Path, pyodide: Path | None) -> None:
    files = site.build(runtime.unpack(runtime.tarball(pyodide, partial(tell, err=True))))
    write_site(folder, files)
    megabytes, name = round(sum(map(len, files.values())) / 1e6, 1), click.format_filename(folder)
    tell(
        _(
            "Wrote {count} files ({megabytes} MB) to {folder}.",
            count=len(files),
            megabytes=megabytes,
            folder=name,
        )
    )
    tell(
        _("Upload them to any host with HTTPS, or run “python -m http.server -b localhost” there to try it.")
    )
