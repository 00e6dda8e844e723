"""The command line of tools/gallery."""

from pathlib import Path

import click

from retroplay.media.screenshots import Moment
from retroplay.platforms.catalogue import TITLES
from tests.support.pages import FAMILIES, PAGES
from tools.pictures.manual import draw_all
from tools.pictures.sheets import games_sheet, pages_sheet


@click.command()
@click.option("--manual", is_flag=True, help="Draw every picture in docs/images instead.")
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), default="out/gallery.png", show_default=True
)
@click.option(
    "--at", type=click.Choice(["loader", "title", "play"]), default="play", show_default=True
)
@click.option(
    "--pages", is_flag=True, help="Draw every kind of shared page on every family instead."
)
@click.option(
    "--page", "kinds", type=click.Choice(list(PAGES)), multiple=True, help="Only these pages."
)
@click.option("--scale", type=click.IntRange(1, 4), default=2, show_default=True)
@click.option(
    "--platform", "chosen", type=click.Choice(list(TITLES)), multiple=True, help="Only these."
)
def main(
    manual: bool,
    output: Path,
    at: Moment,
    pages: bool,
    kinds: tuple[str, ...],
    scale: int,
    chosen: tuple[str, ...],
) -> None:
    """Draw a sheet with a row for each machine, and a column for each game or page."""
    if manual:
        for path in draw_all():
            click.echo(path)
        return
    if pages or kinds:
        sheet = pages_sheet(chosen or FAMILIES, kinds or list(PAGES), scale)
    else:
        sheet = games_sheet(chosen or list(TITLES), at, scale)
    output.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(output, optimize=True)
    click.echo(output)


main(prog_name="tools/gallery")
