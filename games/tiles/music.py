"""Tiles' music, in A: a bright title tune, and a quiet one in two voices for play."""

from retroplay.platforms.sound.notes import figure, song, tune

_TEMPO = 132
_THEME = """
    E5:3 A5 B5:2 C#6 E6:1 C#6 B5:2 A5 | B5:3 G#5 E5:6 -:2 E5:1 G#5   |
    A5:3 C#6 F#6:2 E6 C#6:1 B5 A5:2 C#6 | B5:3 A5 F#5:6 -:2 D5:1 F#5 |
    E5:3 A5 B5:2 C#6 E6:1 C#6 B5:2 A5 | G#5:3 C#6 E6:6 -:2 C#6:1 E6  |
    F#6:3 D6 A5:2 B5 D6:1 B5 A5:2 F#5 | A5:3 B5 A5:2 G#5:4 E5>E6     |
    F6:3 C6 A5:2 F5:1 A5 C6 F6 E6:2 C6 | D6:3 B5 G5:2 D5:1 G5 B5 D6 G6:2 D6 |
    E6:3 D6 B5:2 A5 B5:1 A5 G#5:2 B5  | A5:10 -:2 A4:1 B4 C#5 D5
"""
_THEME_CHORDS = """
    A4+C#5+E5:6 A4+C#5+E5 A4+C#5+E5:4  | G#4+B4+E5:6 G#4+B4+E5 G#4+B4+E5:4    |
    F#4+A4+C#5:6 F#4+A4+C#5 F#4+A4+C#5:4 | F#4+A4+D5:6 F#4+A4+D5 F#4+A4+D5:4  |
    E4+A4+C#5:6 E4+A4+C#5 E4+A4+C#5:4  | E4+G#4+C#5:6 E4+G#4+C#5 E4+G#4+C#5:4 |
    F#4+A4+D5:6 F#4+A4+D5 F#4+B4+D5:4  | E4+A4+B4:8 E4+G#4+B4                 |
    F4+A4+C5:6 F4+A4+C5 F4+A4+C5:4     | G4+B4+D5:6 G4+B4+D5 G4+B4+D5:4       |
    E4+A4+B4:8 G#4+B4+D5               | A4+C#5+E5:12 -:4
"""
_THEME_BASS = """
    A2:3 A2 A3:2 A2 E3 A3 A2       | E2:3 E2 E3:2 E2 B2 E3 G#2  |
    F#2:3 F#2 F#3:2 F#2 C#3 F#3 E3 | D3:3 D3 A2:2 D3 F#3 E3 B2  |
    A2:3 A2 A3:2 A2 E3 A2 B2       | C#3:3 C#3 G#2:2 C#3 G#3 E3 C#3 |
    D3:3 D3 C#3:2 B2 F#3 B2 D3     | E3:3 E3 B2:2 E2 B2 E3 E2   |
    F2:3 F2 F3:2 F2 C3 F3 F2       | G2:3 G2 G3:2 G2 D3 G3 G2   |
    E2:3 E2 E3:2 E2 B2 E3 G#2      | A2:3 A2 E3:2 A3:4 E3:2 E2
"""
_BEAT = "K:2 H S H K K S H | K H S H K K S H | K H S H K K S H | K H S H K S:1@5 S@6 S:2 S:1@6 S"

_INTRODUCTION = tune(
    _TEMPO,
    lead="[bell]" + figure("x:3 y z:2 x:3@7 y@7 z:2@7", "E5+A5+C#6 F#5+A5+D6 E5+A5+C#6 E5+G#5+B5"),
    harmony="[flute] A4+C#5+E5:16 | A4+D5+F#5 | A4+C#5+E5 | G#4+B4+E5",
    bass="-:16 | - | A2:14 A2:2 | E2:8 E3:2 E2 F#2 G#2",
)
_FIRST_THEME = tune(_TEMPO, lead=_THEME, harmony=_THEME_CHORDS, bass=_THEME_BASS, drums=_BEAT)
_SECOND_THEME = tune(
    _TEMPO,
    lead="""[flute]
        C#6:6 A5:2 F#5:4 G#5:2 A5   | D6:4 A5 F#5:6 A5:2 |
        E5:6 A5:2 C#6:4 B5:2 A5     | B5:4 G#5:2 B5 E5:8 |
        C#6:6 A5:2 F#6:4 E6:2 C#6   | D6:4 F#6 A5:6 D6:2 |
        B5:3 D6 F#6:2 D6:3 B5 F#5:2 | G#5:4 B5 E6:6 -:2
    """,
    harmony="[pluck]"
    + figure(
        "x:2 z y z x z y z",
        "F#4+A4+C#5 F#4+A4+D5 E4+A4+C#5 E4+G#4+B4 F#4+A4+C#5 F#4+A4+D5 F#4+B4+D5 E4+G#4+B4",
    ),
    bass="[pluck]"
    + figure(
        "x:6 x y:4",
        "F#2+C#3+F#3 D3+A2+D3 A2+E3+A3 E3+B2+E3 F#2+C#3+F#3 D3+A2+D3 B2+F#3+B3 E3+B2+E3",
    ),
    drums="K:4@7 H S@5 H",
)
_BREAK = tune(
    _TEMPO,
    bass=figure("x:3 x z:2 - y:1 y z:2 y", "F2+C3+F3 G2+D3+G3 E2+B2+E3 E2+B2+D3"),
    drums=_BEAT,
)
_LAST_THEME = tune(
    _TEMPO, lead="[brass]" + _THEME, harmony="[bell]" + _THEME_CHORDS, bass=_THEME_BASS, drums=_BEAT
)

TUNE = song(_INTRODUCTION, _FIRST_THEME, _SECOND_THEME, _BREAK, _LAST_THEME)

_PLAY_TEMPO = 108
_PLAY_THEME = """
    C#5:2 - E5 - A5:4 G#5:2 E5 | F#5:4 C#5:2 A4:6 -:4 |
    D5:2 - F#5 - B5:4 A5:2 F#5 | G#5:4 E5:2 B4:6 -:4  |
    C#5:2 - E5 - A5:4 B5:2 C#6 | A5:4 F#5:2 D5:6 -:4  |
    B4:2 - D5 - E5:4 G#4       | A4:10 -:6
"""
_PLAY_BASS = "[pluck]" + figure(
    "x:4 - y z:2 y",
    "A2+E3+A3 F#2+C#3+F#3 B2+F#3+B3 E2+B2+E3 A2+E3+A3 D3+A3+F#3 E2+B2+E3 A2+E3+A3",
)

PLAY_TUNE = song(
    tune(
        _PLAY_TEMPO, bass="[pluck]" + figure("x:4 - y -", "A2+E3+A3 F#2+C#3+F#3 D3+A2+D3 E3+B2+E3")
    ),
    tune(_PLAY_TEMPO, lead="[pluck]" + _PLAY_THEME, bass=_PLAY_BASS),
    tune(
        _PLAY_TEMPO,
        lead="""[flute]
            F#5:8 A5:4 F#5 | E5:12 C#5:4 | D5:8 F#5:4 D5 | C#5:12 -:4 |
            F#5:8 A5:4 D6  | C#6:8 A5    | B5:6 A5:2 F#5:4 D#5 | E5:12 -:4
        """,
        bass="[flute] D3:16 | C#3 | B2 | A2 | D3 | F#3 | B2 | E3:8 E2:6 -:2",
    ),
    tune(
        _PLAY_TEMPO,
        bass="[pluck] F2:4 -:4 C3 - | G2 - D3 - | E2 - B2 - | E3 D3 C#3 B2",
        drums="-:4 H - H:2 H",
    ),
    tune(_PLAY_TEMPO, lead="[bell]" + _PLAY_THEME, bass=_PLAY_BASS),
    volume=0.35,
)
