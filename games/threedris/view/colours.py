"""The colour of each part of the pit, on each kind of screen.

A table has a row for each hue and a column for each of `skin.Part`. A dot is black, "a/b" is a
chequer, "a:b" has one b in four, and "a=b" is alternate lines. A row named "aid" replaces cyan
as the colour of hints.
"""

from functools import lru_cache
from typing import cast

from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.colours import DirectColour

_TRUE_COLOUR = """
    hue    top     front   side    edge    glint   shade   glass
    red    #ec3434 #9c1620 #5c0a18 #28040c #f88888 #a82428 #ff6058
    green  #30bc50 #157434 #0a4424 #041c10 #88dc98 #208438 #58f078
    blue   #3c7cff #2046b4 #122874 #081030 #90b4ff #2c58b8 #68a0ff
    gold   #ffe668 #f4a81c #b0640c #482804 #fff8c0
    ghost  #201808 #080408 .       #ffe878
    silver #dce8fc #8ca0cc #50608c #202840 #ffffff
    stone  #7084ac #44547c #28344c

    hue    back    left    ring    slope   seam    wall    dim     floor   grid
    red    #38203c #281830 #701c30 #501428 #20142c #681c1c #481418
    green  #163040 #102434 #185838 #10402c #0c1c2c #185428 #103c20
    blue   #182c60 #142048 #20408c #183068 #0c1838 #1c3480 #14245c
    stone  .       .       .       .       .       .       .       #424e6c #161c30
"""

_MANY_COLOURS = """
    hue    top  front side  edge glint shade glass
    red    #e22 #911  #400  .    #f77  #c00  #f77
    green  #2a2 #151  #040  .    #7f7  #080  #7f7
    blue   #37f #22a  #004  .    #7bf  #04c  #7bf
    gold   #fe3 #d91  #840  .    #fff
    ghost  #551 #220  .     #fe3
    silver #eee #999  #555
    stone  #999 #555  #333

    hue    back   left   ring slope wall dim  floor grid
    red    #400   ./#400 #800 #400  #511 #400
    green  ./#040 .:#040 #151 #040  #151 #040
    blue   #004   ./#004 #22a #004  #226 #004
    stone  .      .      .    .     .    .    #444  #111
"""

_REGISTERS = """
    hue    top        front   side         edge   shade
    red    red        red-    ./red-       .      red-/red
    green  green      green-  ./green-     .      green-/green
    blue   blue       blue-   ./blue-      .      blue-/blue
    gold   yellow     yellow- yellow-/red-
    ghost  .:yellow-  .       .            yellow
    silver white      white-  grey-
    stone  white-/grey- grey- grey-

    hue    back     ring   wall           dim     floor
    red    ./blue-- red-   red--/red-     red--
    green  ./blue-- green- green--/green- green--
    blue   ./blue-- blue-  blue--/blue-   blue--
    stone  .        .      .              .       grey-
"""

_WIDE_REGISTERS = """
    hue    top    front   side     edge
    red    red    red-    .=red-
    green  green  green-  .=green-
    blue   blue   blue-   blue--
    gold   yellow yellow- red-
    ghost  .      .       .        yellow
    silver white  grey-   blue--
    stone  grey-  blue--  blue--

    hue    back   left     ring   slope floor
    red    blue-- .=blue-- red-   .
    green  blue-- .=blue-- green- .
    blue   blue-- .=blue-- blue-  .
    stone  .      .        .      .     grey-
"""

_FEW_TO_A_CELL = """
    hue    top    front  side    edge   square
    red    red+   red    .=red   .      red+
    green  green+ green  .=green .      green
    blue   blue   blue-  .=blue- .      blue
    gold   white  yellow yellow-
    ghost  .      .      .       yellow
    silver white  white- grey
    stone  grey   grey-  grey-   .      grey-

    hue    ring  slope seam  floor
    red    red   .     grey-
    green  green .     grey-
    blue   blue- .     grey-
    stone  .     .     .     grey-
"""

_TWO_TO_A_CELL = """
    hue    top      front    side     edge   hem    square rim
    red    cyan-    ./cyan-  .:cyan-  .      .      red
    green  cyan-    ./cyan-  .:cyan-  .      .      green+
    blue   cyan-    ./cyan-  .:cyan-  .      .      blue
    gold   yellow   ./yellow .:yellow .      yellow
    ghost  .:yellow .        .        yellow
    silver white    ./white  .:white  .      white
    stone  ./blue   blue     .        .      .      .      blue-
    aid    white

    hue    ring  slope grid
    red    red   blue
    green  green blue
    blue   blue  blue
    stone  .     .     cyan-
"""

_PRIMARIES = """
    hue    top       front   side       edge   square
    red    red       .=red   .:red
    green  green     .=green .:green
    blue   blue      .=blue  .:blue
    gold   white     yellow  red/yellow
    ghost  .         .       .          yellow
    silver white     cyan    blue
    stone  blue=cyan blue    blue       .      .:blue

    hue    ring  slope seam grid
    red    red   .     blue
    green  green .     blue
    blue   blue  .     blue
    stone  .     .     .    blue
"""


@lru_cache(maxsize=16)
def words_for(screen: Screen) -> dict[tuple[str, str], str]:
    """Each colour that is given for this kind of screen, by the names of its hue and its part."""
    words = {}
    for table in _tables_for(screen).split("\n\n"):
        (_, *parts), *rows = (line.split() for line in table.strip().splitlines())
        for hue, *row in rows:
            words.update({(hue, part): word for part, word in zip(parts, row, strict=False)})
    return words


def aid_colour(screen: Screen) -> Ink:
    """The colour of a hint's outline and of the stylus's marks."""
    return cast("Ink", words_for(screen).get(("aid", "top"), "cyan"))


def clearest_shade(screen: Screen, ink: Ink) -> int:
    """The shade of a layer's ink that its squares have on the plan."""
    return words_for(screen).get((ink, "square"), ink).count("+")


def _tables_for(screen: Screen) -> str:
    if screen.celled:
        return _TWO_TO_A_CELL if screen.two_colour_cells else _FEW_TO_A_CELL
    if screen.shading == "flat":
        return _PRIMARIES
    if screen.shading == "ramp":
        return _WIDE_REGISTERS if screen.wide else _REGISTERS
    return _TRUE_COLOUR if isinstance(screen.display.colours, DirectColour) else _MANY_COLOURS
