"""Draws the pictures of docs/your-own-game.md. Run it as `python -m tools.guide_pictures`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

from retroplay.cli.new import new
from retroplay.games.catalogue import add_game
from retroplay.games.kit.game import GameSpec
from retroplay.media.screenshots import render_frame, true_aspect
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.video.display import Frame
from retroplay.session.session import Session
from retroplay.storage.storage import Storage

ROOT = Path(__file__).parent.parent
MACHINES = ("spectrum", "c64", "cpc", "st", "archimedes")
TILE = (400, 300)
GAP = 6


def played(game: GameSpec, machine: str, ms: int, *actions: str) -> Frame:
    session = Session(game, find_platform(machine), Storage.in_memory())
    session.start({}, 2)
    for action in actions:
        session.act(action)
    for _ in range(ms // 20):
        session.tick(20)
    return session.stack.frame()


def write_sheet(rows: list[list[Frame]], name: str) -> None:
    across, down = (side + GAP for side in TILE)
    sheet = Image.new("RGB", (across * len(rows[0]) - GAP, down * len(rows) - GAP), "#404858")
    for y, row in enumerate(rows):
        for x, frame in enumerate(row):
            tile = ImageOps.pad(true_aspect(frame, 3), TILE, Image.Resampling.BOX)
            sheet.paste(tile, (x * across, y * down))
    sheet.save(ROOT / "docs" / "images" / name, optimize=True)


def main() -> None:
    miner = add_game(ROOT / "examples" / "miner.py")
    crates = add_game(ROOT / "examples" / "crates.py")
    mines = [played(miner, machine, 900, "+right", "+fire") for machine in MACHINES]
    yards = [played(crates, machine, 0, "down") for machine in MACHINES]
    write_sheet([mines, yards], "own-games.png")
    with TemporaryDirectory() as folder:
        new.main([str(Path(folder, "catch"))], standalone_mode=False)
        catch = add_game(Path(folder, "catch.py"))
    frames = [
        render_frame(catch, find_platform("spectrum"), "loader"),
        render_frame(catch, find_platform("cpc"), "title"),
        played(catch, "st", 1000),
        played(catch, "archimedes", 20_000),
    ]
    write_sheet([frames], "own-game-new.png")


if __name__ == "__main__":
    main()
