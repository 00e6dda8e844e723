"""The BBC Micro's keyboard, with its red function keys."""

from retroplay.platforms.input.keyboard import Keyboard

KEYBOARDS = {
    "bbc": Keyboard(
        rows=r"""
            ·:2.75 f0 f1 f2 f3 f4 f5 f6 f7 f8 f9 BREAK
            ·:0.25 ESCAPE 1 2 3 4 5 6 7 8 9 0 - ^ \ ← →
            ·:0.5 TAB:1.25 Q W E R T Y U I O P @ [ _ ↑ ↓
            CAPS~LOCK CTRL A S D F G H J K L ; : ] RETURN:2
            SHIFT~LOCK SHIFT:1.5 Z X C V B N M , . / SHIFT:1.5 DELETE COPY
            ·:4 ~:8
        """,
        case=("ivory", -0.5),
        plastic=("slate", -0.9),
        colours={r"f\d": ("red", -0.2), "[←→↑↓]|COPY": ("brass", -1.3)},
    )
}
