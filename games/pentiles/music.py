"""Pentiles' title tune: a march in G, in six-eight time, with a trio in C."""

from retroplay.platforms.sound.notes import figure, song, tune

_TEMPO = 156
_THEME = """
    D5:2 G5 B5 A#5 B5 G5   | E5:4 C6:2 G5:4 -:2 | F#5:2 A5 D6 C#6 D6 A5 | B5:4 G5:2 D5:4 -:2 |
    E5:2 G5 B5 A#5 B5 E6   | C#6:4 A5:2 E5:4 G5:2 | F#5:2 - A5 E5 - C#5 | D5:6 -:2 E5 F#5    |
    D5:2 G5 B5 A#5 B5 G5   | F5:4 D6:2 B5:4 G5:2 | E5:2 G5 C6 E6:4 C6:2 | Eb6:4 C6:2 G5:4 A5:2 |
    B5:2 D6 B5 G#5:4 E5:2  | A5:2 C6 E5 F#5:4 A5:2 | G5:4 B5:2 A5 D5 F#5 | G5:2 -:4 G4:2 -:4
"""
_THEME_CHORDS = """
    -:4 G4+B4+D5:2 -:4 G4+B4+D5:2   | -:4 G4+C5+E5:2 -:4 G4+C5+E5:2   |
    -:4 F#4+A4+D5:2 -:4 F#4+A4+C5:2 | -:4 G4+B4+D5:2 -:4 G4+B4+D5:2   |
    -:4 E4+G4+B4:2 -:4 E4+G4+B4:2   | -:4 E4+A4+C#5:2 -:4 G4+A4+C#5:2 |
    -:4 F#4+A4+D5:2 -:4 E4+G4+A4:2  | -:4 F#4+A4+D5:2 -:4 F#4+A4+C5:2 |
    -:4 G4+B4+D5:2 -:4 G4+B4+D5:2   | -:4 F4+G4+B4:2 -:4 F4+G4+B4:2   |
    -:4 E4+G4+C5:2 -:4 E4+G4+C5:2   | -:4 Eb4+G4+C5:2 -:4 Eb4+G4+C5:2 |
    -:4 D4+G4+B4:2 -:4 D4+G#4+B4:2  | -:4 E4+A4+C5:2 -:4 F#4+A4+C5:2  |
    -:4 D4+G4+B4:2 -:4 F#4+A4+C5:2  | G4+B4+D5:2 -:4 B3+D4+G4:2 -:4
"""
_THEME_BASS = """
    G3:3 - D3 - | C3 - E3 - | D3 - A2 - | G2 - B2:2 D3 D#3 |
    E3:3 - B2 - | A2 - C#3 - | D3 - A2 - | D3 - D3:2 C3 A2 |
    G2:3 - D3 - | G3 - B2 - | C3 - G3 - | C3 - Eb3 -       |
    D3 - E3 -   | A2 - D3 - | G3 - D3 - | G3:2 -:4 G2:2 -:4
"""

_INTRODUCTION = tune(
    _TEMPO,
    lead="[brass] D5:4 D5:2 G5:4 -:2 | E5:4 E5:2 A5:4 -:2 | F#5:2 A5 D6 C6 A5 F#5 | D5:4 -:8",
    bass="[brass] B2:4 B2:2 G2:4 -:2 | C3:4 C3:2 C#3:4 -:2 | D3:6 A2 | D3:4 -:2 C3 B2 A2",
    drums="-:12 | - | - | S:2@4 S@4 S@5 S@6 S@7 S",
)
_FIRST_THEME = tune(
    _TEMPO, lead="[pluck]" + _THEME, harmony=_THEME_CHORDS, bass=_THEME_BASS, drums="K:6@6 H@6"
)
_TRIO = tune(
    _TEMPO,
    lead="""[flute]
        E5:6 G5           | C6:8 B5:2 C6      | A5:6 F5:4 A5:2      | G5:10 -:2            |
        F5:6 B5           | D6:8 C6:2 B5      | C6:4 G5:2 E5:4 F5:2 | G5:10 -:2            |
        E5:6 G5           | B5:8 G#5:2 B5     | C6:6 A5:4 C6:2      | F6:6 C6:4 Ab5:2      |
        G5:4 C6:2 E6:4 C6:2 | D6:4 B5:2 G5:4 B5:2 | C6:10 -:2       | A5:4 F#5:2 D5:4 -:2
    """,
    harmony="[pluck]"
    + figure(
        "x:2 y z x y z",
        """
        E4+G4+C5 E4+G4+C5  F4+A4+C5 E4+G4+C5   D4+G4+B4 F4+G4+B4 E4+G4+C5 E4+G4+C5
        E4+G4+C5 E4+G#4+B4 F4+A4+C5 F4+Ab4+C5  E4+G4+C5 F4+G4+B4 E4+G4+C5 D4+F#4+A4
        """,
    ),
    bass="""[flute]
        C3:6 G2 | C3 E3 | F3 A2 | C3 E3 | D3 G2 | B2 G2 | C3 G2 | C3 D3:4 -:2 |
        C3:6 G2 | E3 G#2 | F2 A2 | F2 Ab2 | G2 C3 | G2 B2 | C3 G2 | D3 F#2
    """,
)
_BREAK = tune(
    _TEMPO,
    lead="""[bell]
        -:12 | -:6 G6:2 E6 B5 | -:12 | -:6 E6:2 C6 A5 |
        -:12 | -:6 G6:2 E6 C6 | D6:4 -:2 F#6:4 -:2 | A6:6 -
    """,
    bass="[brass]"
    + figure(
        "x:2 x x y:4 z:2",
        "E2+G2+B2 E3+B2+G2 A2+C3+E3 A2+E3+A2 C3+E3+G3 C3+G2+C3 D3+F#3+A3 D3+C3+A2",
    ),
    drums="K:2 H H S:4@7 S:2@4 | K:2 H H S@5 S@6 S@7",
)
_FULL_BAND = tune(
    _TEMPO,
    lead=_THEME,
    harmony="[brass]" + _THEME_CHORDS,
    bass=_THEME_BASS,
    drums="K:6@7 S@5 | K@7 S:4@5 H:2",
)

TUNE = song(_INTRODUCTION, _FIRST_THEME, _TRIO, _BREAK, _FULL_BAND)
