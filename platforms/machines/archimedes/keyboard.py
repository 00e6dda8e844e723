"""The keyboard of the first Archimedes, which kept the BBC Micro's red function keys."""

from retroplay.platforms.input.keyboard import Keyboard

KEYBOARDS = {
    "archimedes": Keyboard(
        rows=r"""
            Esc · F1 F2 F3 F4 ·:0.5 F5 F6 F7 F8 ·:0.5 F9 F10 F11 F12 ·:0.25 Print Scroll~Lock Break
            ` 1 2 3 4 5 6 7 8 9 0 - = £ Back~space ·:0.25 Ins Home Page~Up
            Tab:1.5 Q W E R T Y U I O P [ ] \:1.5 ·:0.25 Del Copy Page~Down
            Ctrl:1.75 A S D F G H J K L ; ' Return:2.25
            Shift:2.25 Z X C V B N M , . / Shift:2.75 ·:1.25 ↑
            Caps~Lock:1.5 · Alt:1.5 ~:7 Alt:1.5 · Ctrl:1.5 ·:0.25 ← ↓ →
        """,
        keypad="""
            Num~Lock / * #
            7 8 9 -
            4 5 6 +
            1 2 3 Enter:1x2
            0:2 .
        """,
        case=("ivory", -0.7),
        plastic=("ivory", 1),
        colours={r"F\d+": ("red", -0.2), r"\w\w.*|[←→↑↓]": ("grey", 0.3)},
        names={"Back space": ("DELETE",)},
    )
}
