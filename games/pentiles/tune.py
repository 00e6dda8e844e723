"""Pentiles' title tune, written for this project: a jig in G major, with an oom-pah beneath it."""

from retroplay.platforms.sound.notes import tune

TUNE = tune(
    156,
    lead="""
        D5:2 G5 B5 A#5 B5 G5   | E5:4 C6:2 G5:4 -:2 | F#5:2 A5 D6 C#6 D6 A5 | B5:4 G5:2 D5:4 -:2 |
        E5:2 G5 B5 A#5 B5 E6   | C#6:4 A5:2 E5:4 G5:2 | F#5:2 - A5 E5 - C#5 | D5:6 -:2 E5 F#5    |
        D5:2 G5 B5 A#5 B5 G5   | F5:4 D6:2 B5:4 G5:2 | E5:2 G5 C6 E6:4 C6:2 | Eb6:4 C6:2 G5:4 A5:2 |
        B5:2 D6 B5 G#5:4 E5:2  | A5:2 C6 E5 F#5:4 A5:2 | G5:4 B5:2 A5 D5 F#5 | G5:2 -:4 G4:2 -:4
    """,
    harmony="""
        -:4 G4+B4+D5:2 -:4 G4+B4+D5:2   | -:4 G4+C5+E5:2 -:4 G4+C5+E5:2   |
        -:4 F#4+A4+D5:2 -:4 F#4+A4+C5:2 | -:4 G4+B4+D5:2 -:4 G4+B4+D5:2   |
        -:4 E4+G4+B4:2 -:4 E4+G4+B4:2   | -:4 E4+A4+C#5:2 -:4 G4+A4+C#5:2 |
        -:4 F#4+A4+D5:2 -:4 E4+G4+A4:2  | -:4 F#4+A4+D5:2 -:4 F#4+A4+C5:2 |
        -:4 G4+B4+D5:2 -:4 G4+B4+D5:2   | -:4 F4+G4+B4:2 -:4 F4+G4+B4:2   |
        -:4 E4+G4+C5:2 -:4 E4+G4+C5:2   | -:4 Eb4+G4+C5:2 -:4 Eb4+G4+C5:2 |
        -:4 D4+G4+B4:2 -:4 D4+G#4+B4:2  | -:4 E4+A4+C5:2 -:4 F#4+A4+C5:2  |
        -:4 D4+G4+B4:2 -:4 F#4+A4+C5:2  | G4+B4+D5:2 -:4 B3+D4+G4:2 -:4
    """,
    bass="""
        G3:3 - D3 - | C3 - E3 - | D3 - A2 - | G2 - B2:2 D3 D#3 |
        E3:3 - B2 - | A2 - C#3 - | D3 - A2 - | D3 - D3:2 C3 A2 |
        G2:3 - D3 - | G3 - B2 - | C3 - G3 - | C3 - Eb3 -       |
        D3 - E3 -   | A2 - D3 - | G3 - D3 - | G3:2 -:4 G2:2 -:4
    """,
    drums="K:6@7 S@5 | K@7 S:4@5 H:2",
)
