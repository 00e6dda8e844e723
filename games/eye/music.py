"""Eye's title tune: a slow piece in D minor, with a second theme in F."""

from retroplay.platforms.sound.notes import figure, song, tune

_TEMPO = 84
_THEME = """
    D5:6 A4:2 E5:3 F5:1 E5:2 A4  | D5:6 F5:2 E5:8    | G5:6 D5:2 A5:3 Bb5:1 A5:2 G5 |
    F5:2 E5 D5 E5 C#5:6 -:2      |
    D5:6 A4:2 E5:3 F5:1 A5:2 D6  | Bb5:6 G5:2 A5:4 Eb5 |
    D5:3 G5:1 Bb5:2 G5 E5:3 F5:1 E5:2 C#5 | D5:12 -:4
"""
_THEME_CHORDS = """
    -:2 D4+F4+A4:6 -:2 D4+F4+A4:6@6   | -:2 D4+F4+A4:6 -:2 D4+F4+Bb4:6@6   |
    -:2 D4+G4+Bb4:6 -:2 D4+G4+Bb4:6@6 | -:2 D4+E4+A4:6 -:2 C#4+E4+A4:6@6   |
    -:2 D4+F4+A4:6 -:2 D4+F4+A4:6@6   | -:2 Eb4+G4+Bb4:6 -:2 Eb4+G4+Bb4:6@6 |
    -:2 D4+G4+Bb4:6 -:2 C#4+G4+A4:6   | -:2 D4+F4+A4:6 -:2 D4+E4+A4:6@5
"""
_THEME_BASS = """
    D3:10 A2:2 D3 C3 | Bb2:10 F2:2 Bb2 A2 | G2:10 D3:2 G2 G#2 | A2:10 E3:2 A2 C#3 |
    D3:10 A2:2 D3 F3 | Eb3:10 Bb2:2 Eb3:4 | G2:8 A2           | D3:8 A2:4 D2
"""
_HEARTBEAT = "K:1@7 K@4 -:7 H:7@4"

_INTRODUCTION = tune(
    _TEMPO,
    lead="[bell]"
    + figure("x:2@7 z@5 y@6 z@5 x@6 z@4 y:4@5", "D5+F5+A5 D5+F5+Bb5 D5+G5+Bb5 C#5+E5+A5"),
    bass="[flute] D3:16 | D3 | G2 | A2",
)
_FIRST_THEME = tune(_TEMPO, lead=_THEME, harmony=_THEME_CHORDS, bass=_THEME_BASS, drums=_HEARTBEAT)
_SECOND_THEME = tune(
    _TEMPO,
    lead="""[flute]
        A5:4 C6 F6:6 E6:2     | E6:3 D6:1 C6:4 G5:8 |
        F5:4 A5 D6:6 C6:2     | C6:3 Bb5:1 A5:4 E5:8 |
        D5:2 F5 Bb5:4 D6:6 C6:2 | C6:4 A5 F5:6 A5:2 | Bb5:4 G5:2 Bb5 D6:4 G5 | A5:6 G5:2 E5:4 C#5
    """,
    harmony="[pluck]"
    + figure(
        "x:2 y z y x y z y",
        "F4+A4+C5 E4+G4+C5 D4+F4+A4 C4+E4+A4 D4+F4+Bb4 C4+F4+A4 D4+G4+Bb4 C#4+E4+A4",
    ),
    bass="""
        F2:12 F3:4  | C3:12 E3:4 | D3:12 D2:4 | A2:12 A3:4 |
        Bb2:12 F3:4 | A2:12 F2:4 | G2:12 D3:4 | A2:16
    """,
    drums="K:4@6 H@4 S@4 H@4",
)
_BREAK = tune(
    _TEMPO,
    bass="[pluck]" + figure("x:3 x:1 -:2 y z:3 y:1 x:2 y", "D3+A3+D4 C3+G3+C4 Bb2+F3+Bb3 A2+E3+A3"),
    drums="K:3 K:1@5 H:4 S:6@6 H:2 | K:3 K:1@5 H:4 S:2@6 S:1@3 S@4 S:2@5 S@7",
)
_CLOSE = tune(
    _TEMPO,
    lead="""[brass]
        D5:6 A4:2 E5:3 F5:1 A5:2 D6           | Bb5:6 G5:2 A5:4 Eb5 |
        D5:3 G5:1 Bb5:2 G5 E5:3 F5:1 E5:2 C#5 | D5:14 -:2
    """,
    harmony="[flute] D4+F4+A4:16 | Eb4+G4+Bb4 | D4+G4+Bb4:8 C#4+G4+A4 | D4+F4+A4:14 -:2",
    bass="D3:10 A2:2 D3 F3 | Eb3:10 Bb2:2 Eb3:4 | G2:8 A2 | D3:8 D2:6 -:2",
    drums=_HEARTBEAT,
)

TUNE = song(_INTRODUCTION, _FIRST_THEME, _SECOND_THEME, _BREAK, _CLOSE)
