"""`retroplay web`: build the site that plays in a browser, and serve it or write it to a folder."""

from contextlib import suppress
from io import StringIO
from pathlib import Path

import click

from retroplay.cli.output import say
from retroplay.cli.with_flag import with_flags, with_games
from retroplay.errors import UsageError
from retroplay.games.catalogue import add_game, offer_only, own_games
from retroplay.host.web.site.build import build_site, check_destination, copy_site
from retroplay.host.web.site.files import site_files
from retroplay.host.web.site.local_server import LOOPBACK, addresses, local_server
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
@click.option(
    "--host",
    default=LOOPBACK,
    metavar="ADDRESS",
    help="Where to listen, if not on this computer alone. 0.0.0.0 lets a nearby phone play.",
)
@with_games
@click.option("--only", metavar="GAME.py", help="Make a site of one game of your own, in its name.")
def web(output: Path | None, build: bool, port: int, host: str, only: str | None) -> None:
    """Play in a browser. The first build needs npm and the network."""
    if only and (own_games() or build):
        raise UsageError("--only goes with neither --with nor --build")
    if only:
        offer_only(add_game(only))
    if output:
        check_destination(output)
    site = build_site(lambda step: click.echo(f"{step}...", err=True))
    if output:
        copy_site(site, output)
        say(f"The site is in {shown(output)}. Upload the whole folder.")
    elif build:
        say(f"The site is built. `retroplay serve{with_flags()}` offers it at /play/.")
    else:
        with local_server(site_files(site), port, host) as server, suppress(KeyboardInterrupt):
            first, *others = addresses(str(server.server_address[0]), server.server_port)
            say(f"Play at {first} (Ctrl+C stops the server)")
            for other in others:
                say(f"     or {other}")
            if host == LOOPBACK:
                say("To play on a phone on the same network, add --host 0.0.0.0.")
            else:
                _say_qr_code(first)
            server.serve_forever()


def _say_qr_code(url: str) -> None:
    import segno

    blocks = StringIO()
    segno.make_qr(url).terminal(blocks, compact=True)
    for line in blocks.getvalue().splitlines():
        say(click.style(line, fg="bright_white", bg="black"))  # or a light terminal inverts it
