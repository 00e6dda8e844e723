"""The Spectrum's keyboards: 40 rubber keys, and the 58 of the 128K and the +3."""

from retroplay.platforms.input.keyboard import Keyboard

_RUBBER = Keyboard(
    rows="""
        1|! 2|@ 3|# 4|$ 5|%|← 6|&|↓ 7|'|↑ 8|(|→ 9|) 0|_
        ·:0.5 Q|<=|PLOT W|<>|DRAW E|>=|REM R|<|RUN T|>|RAND \
            Y|AND|RETURN U|OR|IF I|AT|INPUT O|;|POKE P|"|PRINT
        ·:0.75 A|STOP|NEW S|NOT|SAVE D|STEP|DIM F|TO|FOR G|THEN|GOTO \
            H|↑|GOSUB J|-|LOAD K|+|LIST L|=|LET ENTER
        CAPS~SHIFT:1.25 Z|:|COPY X|£|CLEAR C|?|CONT V|/|CLS \
            B|*|BORDER N|,|NEXT M|.|PAUSE SYMBOL~SHIFT BREAK~SPACE:1.5
    """,
    case=("slate", -1.9),
    plastic=("slate", 0.05),
    names={"ENTER": ("RETURN",), "BREAK SPACE": ("SPACE",)},
)
_PLUS = Keyboard(
    rows="""
        TRUE~VIDEO INV~VIDEO 1 2 3 4 5 6 7 8 9 0 BREAK:1.5
        DELETE:1.5 GRAPH Q W E R T Y U I O P ENTER:1x2
        EXTEND~MODE:1.5 EDIT:1.25 A S D F G H J K L
        CAPS~SHIFT:2.25 CAPS~LOCK Z X C V B N M . CAPS~SHIFT:2.25
        SYMBOL~SHIFT ; " ← → ~:4.5 ↑ ↓ , SYMBOL~SHIFT
    """,
    case=("slate", -1.9),
    plastic=("slate", -1),
    names={"ENTER": ("RETURN",)},
)

KEYBOARDS = {"spectrum": _RUBBER, "spectrum128": _PLUS, "plus3": _PLUS}
