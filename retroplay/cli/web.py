"""`retroplay web`: build the site that plays in a browser, and serve it or write it to a folder."""

from contextlib import suppress
from pathlib import Path

import click

from retroplay.cli.output import say
from retroplay.host.web.site.build import build_site, check_destination, copy_site
from retroplay.host.web.site.files import site_files
from retroplay.host.web.site.local_server import local_server
from retroplay.storage.files import shown


@click.command()
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Write a static site there, for any host, instead of serving it.",
)
@click.option(
    "--build", is_flag=True, help="Only build it, so that `retroplay serve` can offer it."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8100,
    metavar="N",
    help="The port, 8100 unless given. A browser keeps separate saves for each.",
)
def web(output: Path | None, build: bool, port: int) -> None:
    """Play in a browser. The first build needs npm and the network."""
    if output:
        check_destination(output)
    site = build_site(lambda step: click.echo(f"{step}...", err=True))
    if output:
        copy_site(site, output)
        say(f"The site is in {shown(output)}. Upload the whole folder.")
    elif build:
        say("The site is built. `retroplay serve` offers it at /play/.")
    else:
        with local_server(site_files(site), port) as server, suppress(KeyboardInterrupt):
            say(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops the server)")
            server.serve_forever()
