"""The Commodore 64's keyboard. Two cursor keys and Shift give the four directions."""

from retroplay.platforms.input.keyboard import Keyboard

KEYBOARDS = {
    "c64": Keyboard(
        rows="""
            ·:0.25 ← 1 2 3 4 5 6 7 8 9 0 + - £ CLR~HOME INST~DEL ·:0.5 f1:1.5
            ·:0.25 CTRL:1.5 Q W E R T Y U I O P @ * ↑ RESTORE:1.5 ·:0.5 f3:1.5
            RUN~STOP SHIFT~LOCK A S D F G H J K L : ; = RETURN:2 ·:0.75 f5:1.5
            C= SHIFT:1.5 Z X C V B N M , . / SHIFT:1.5 CRSR~↑↓ CRSR~←→ ·:0.75 f7:1.5
            ·:2.75 ~:9
        """,
        case=("ivory", -1.1),
        plastic=("brass", -1.8),
        colours={r"f\d": ("grey", -0.4)},
        names={
            "←": (),
            "↑": (),
            "C=": ("COMMODORE",),
            "INST DEL": ("DELETE",),
            "CRSR ↑↓": ("UP", "DOWN"),
            "CRSR ←→": ("LEFT", "RIGHT"),
            **{f"f{odd}": (f"F{odd}", f"F{odd + 1}") for odd in (1, 3, 5, 7)},
        },
    )
}
