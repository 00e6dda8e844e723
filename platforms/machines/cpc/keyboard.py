"""The keyboard of the Amstrad CPC 6128."""

from retroplay.platforms.input.keyboard import Keyboard

KEYBOARDS = {
    "cpc": Keyboard(
        rows=r"""
            ESC 1 2 3 4 5 6 7 8 9 0 - ↑~£ CLR DEL f7 f8 f9
            TAB:1.5 Q W E R T Y U I O P @ [ ·:0.25 RETURN:1.25x2 f4 f5 f6
            CAPS~LOCK:1.75 A S D F G H J K L : ; ] ·:1.25 f1 f2 f3
            SHIFT:2.25 Z X C V B N M , . / \ SHIFT:1.75 f0 ↑ ●
            CONTROL:2.25 COPY:1.75 ~:8 ENTER:3 ← ↓ →
        """,
        case=("slate", -1.5),
        plastic=("grey", 0.6),
        names={"DEL": ("DELETE",)},
    )
}
