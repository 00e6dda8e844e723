"""3Dris's music, in C minor: a driving title tune, and a slow one in two voices for play."""

from retroplay.platforms.sound.notes import figure, song, tune

_TEMPO = 150
_THEME = """
    C5:2 C5:1 - G5:3 F#5 G5:2 Eb5 C5     | Bb4:2 C5 - Eb5:4 D5:2 Bb4 G4   |
    C5:2 C5:1 - Ab5:3 G5 Ab5:2 Eb5 C5    | D5:2 F5 - Bb5:4 Ab5:2 G5 F5    |
    G5:2 G5:1 - C6:3 B5 C6:2 G5 Eb5      | F5:2 G5 - Bb5:4 G5:2 Bb5 C6    |
    Ab5:3 F5 C6:2 Ab5:3 F5 D6:2          | B5:6 G5:2 D6:6 -:2             |
    Eb6:3 C6 Ab5:2 Eb6:1 D6 C6:2 Ab5 C6  | F6:3 D6 Bb5:2 F6:1 Eb6 D6:2 Bb5 D6 |
    G6:2 F6:1 Eb6 D6:2 B5:1 Ab5 G5:2 F5:1 Eb5 D5:2 B4 | C5:6 -:2 C6>C4:6 -:2
"""
_THEME_CHORDS = """
    C4+Eb4+G4:6 C4+Eb4+G4 C4+Eb4+G4:4    | Bb3+Eb4+G4:8 Bb3+D4+G4         |
    C4+Eb4+Ab4:6 C4+Eb4+Ab4 C4+Eb4+Ab4:4 | D4+F4+Bb4:8 D4+F4+Bb4          |
    Eb4+G4+C5:6 Eb4+G4+C5 Eb4+G4+C5:4    | Eb4+G4+Bb4:8 Eb4+G4+Bb4        |
    F4+Ab4+C5:8 F4+Ab4+D5                | G4+B4+D5:8 F4+G4+B4            |
    Eb4+Ab4+C5:6 Eb4+Ab4+C5 Eb4+Ab4+C5:4 | F4+Bb4+D5:6 F4+Bb4+D5 F4+Bb4+D5:4 |
    G4+B4+D5:8 F4+G4+B4                  | Eb4+G4+C5:8 -
"""
_THEME_BASS = """
    C3:2 C3:1 C3 C2:2 C3 C3 C3:1 C3 G2:2 Bb2       | C3:2 C3:1 C3 C2:2 C3 G2 G2:1 G2 Bb2:2 G2     |
    Ab2:2 Ab2:1 Ab2 Ab3:2 Ab2 Ab2 Ab2:1 Ab2 Eb3:2 Ab2 |
    Bb2:2 Bb2:1 Bb2 F3:2 Bb2 Bb2 Bb2:1 Bb2 F2:2 B2 |
    C3:2 C3:1 C3 C2:2 C3 C3 C3:1 C3 G2:2 D3 | Eb3:2 Eb3:1 Eb3 Eb2:2 Eb3 Eb3 Eb3:1 Eb3 Bb2:2 G2 |
    F2:2 F2:1 F2 F3:2 F2 F2 F2:1 F2 C3:2 F2        | G2:2 G2:1 G2 G3:2 G2 G2 G2:1 G2 D3:2 G2      |
    Ab2:2 Ab2:1 Ab2 Ab3:2 Ab2 Ab2 Ab2:1 Ab2 Eb3:2 Ab2 |
    Bb2:2 Bb2:1 Bb2 F3:2 Bb2 Bb2 Bb2:1 Bb2 F3:2 Bb2 |
    G2:2 G2:1 G2 G3:2 G2 G2 G2:1 G2 D3:2 G2        | C3:2 C3:1 C3 C2:2 C3 C3 G2 Bb2 B2
"""
_BEAT = "K:2 H S H K H S K | K H S H K H S K | K H S H K H S K | K H S H K:1 K S:2 S:1@5 S@6 S@8 S"
_RIFF = figure("x:2 x:1 x z:2 x x x:1 x y:2 x", "C2+G2+C3 C2+Bb2+C3 Ab2+Eb3+Ab3 G2+D3+G3")
_SECOND_THEME = """
    C6:6 Eb6 C6:4 | D6:6 F6 D6:4  | Bb5:6 D6 G6:4   | Eb6:10 D6:2 C6:4 |
    Ab5:6 C6 F6:4 | D6:6 Bb5 F5:4 | G5:4 Bb5 Eb6 G6 | F6:6 D6 B5:4
"""
_SECOND_CHORDS = "Eb4+Ab4+C5 F4+Bb4+D5 D4+G4+Bb4 Eb4+G4+C5 F4+Ab4+C5 F4+Bb4+D5 Eb4+G4+Bb4 D4+G4+B4"
_SECOND_ROOTS = "Ab2+Eb3+Ab3 Bb2+F3+Bb3 G2+D3+G3 C3+G2+C2 F2+C3+F3 Bb2+F3+Bb3 Eb2+Bb2+Eb3 G2+D3+G3"

TUNE = song(
    # The introduction: the bass alone, then a falling figure over it.
    tune(_TEMPO, bass="[pluck]" + _RIFF, drums="K:4 H K H"),
    tune(
        _TEMPO,
        lead="[bell]"
        + figure("z:3 y x:2 z:3@6 y@6 x:2@6", "Eb5+G5+C6 Eb5+G5+Bb5 Eb5+Ab5+C6 D5+G5+B5"),
        bass=_RIFF,
        drums=_BEAT,
    ),
    tune(_TEMPO, lead=_THEME, harmony=_THEME_CHORDS, bass=_THEME_BASS, drums=_BEAT),
    # The second theme, at half the pace and then at the whole.
    tune(
        _TEMPO,
        lead="[flute]" + _SECOND_THEME,
        harmony="[pluck]" + figure("x:2 y z x y z y z", _SECOND_CHORDS),
        bass="[flute]" + figure("x:12 y:4", _SECOND_ROOTS),
    ),
    tune(
        _TEMPO,
        lead="[brass]" + _SECOND_THEME,
        harmony=figure("*:6 * *:4", _SECOND_CHORDS),
        bass=figure("x:2 z x z x z y z", _SECOND_ROOTS),
        drums=_BEAT,
    ),
    # The break: stabs, with the drums between them.
    tune(
        _TEMPO,
        harmony="[brass]" + figure("*:3 * *:2 -:8", "Eb4+G4+C5 Eb4+Ab4+C5 F4+Ab4+C5 D4+G4+B4"),
        bass="C3:3 C3 C3:2 -:8 | Ab2:3 Ab2 Ab2:2 -:8 | F2:3 F2 F2:2 -:8 | G2:3 G2 G2:2 G3>G2:8",
        drums="-:8 S:2 K S:1@6 S K:2 | -:8 K:1 K S:2 S:1@5 S@6 S@8 S",
    ),
    tune(
        _TEMPO,
        lead="[brass]" + _THEME,
        harmony="[pluck]" + _THEME_CHORDS,
        bass=_THEME_BASS,
        drums=_BEAT,
    ),
)

_PLAY_TEMPO = 100
_PLAY_THEME = """
    G4:6 C5:2 Eb5:8  | D5:4 Eb5:2 D5 C5:4 -  | C5:6 Eb5:2 Ab5:8  | G5:4 F5 D5:6 -:2 |
    G4:6 C5:2 Eb5:8  | F5:4 Ab5 C5:6 -:2     | D5:6 F5:2 Eb5:4 D5 | C5:12 -:4
"""
_PLAY_BASS = "[pluck]" + figure(
    "x:4 y:2 z:4 y:2 z:4",
    "C3+G3+C4 C3+G3+Bb3 Ab2+Eb3+Ab3 Bb2+F3+Bb3 C3+G3+C4 F2+C3+F3 G2+D3+G3 C3+G3+C4",
)

PLAY_TUNE = song(
    tune(
        _PLAY_TEMPO,
        bass="[pluck]" + figure("x:4 y:2 z:10", "C3+G3+C4 C3+G3+Bb3 C3+Ab3+C4 G2+D3+G3"),
    ),
    tune(_PLAY_TEMPO, lead="[flute]" + _PLAY_THEME, bass=_PLAY_BASS),
    tune(
        _PLAY_TEMPO,
        lead="""[pluck]
            Bb4:2 Eb5 G5:4 Bb5:6 G5:2 | F5:4 D5:2 F5 Bb4:8  |
            Ab4:2 C5 F5:4 Ab5:6 F5:2  | Eb5:4 C5:2 Eb5 G4:8 |
            Ab4:2 C5 Eb5:4 Ab5:6 C6:2 | Bb5:4 G5 Eb5:8      |
            F5:4 Ab5 F5:2 Eb5 C5:4    | D5:8 B4:4 -
        """,
        bass="[flute] Eb3:16 | D3 | F3 | C3 | Ab2 | G2 | F2 | G2:14 -:2",
    ),
    tune(
        _PLAY_TEMPO,
        bass="[pluck] C3:6 G2 -:4 | Ab2:6 Eb3 -:4 | F2:6 C3 -:4 | G2:6 D3 B2:4",
        drums="-:12 H:2 H",
    ),
    tune(_PLAY_TEMPO, lead="[bell]" + _PLAY_THEME, bass=_PLAY_BASS),
    volume=0.35,
)
