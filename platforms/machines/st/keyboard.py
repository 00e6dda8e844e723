"""The Atari ST's British keyboard."""

from retroplay.platforms.input.keyboard import Keyboard

KEYBOARDS = {
    "st": Keyboard(
        rows=r"""
            ·:0.5 F1:1.5 F2:1.5 F3:1.5 F4:1.5 F5:1.5 F6:1.5 F7:1.5 F8:1.5 F9:1.5 F10:1.5
            Esc 1 2 3 4 5 6 7 8 9 0 - = ` Back~space:1.75 ·:0.25 Help:1.5 Undo:1.5
            Tab:1.5 Q W E R T Y U I O P [ ] Return:1.25x2 Del ·:0.25 Ins ↑ Clr~Home
            Control:1.5 A S D F G H J K L ; ' ·:2.25 # ·:0.25 ← ↓ →
            Shift \ Z X C V B N M , . / Shift:1.5
            ·:0.5 Alternate:1.75 ~:9 Caps~Lock:1.5
        """,
        keypad="""
            ( ) / *
            7 8 9 -
            4 5 6 +
            1 2 3 Enter:1x2
            0:2 .
        """,
        case=("grey", 0),
        plastic=("ivory", 1),
        colours={r"F\d+": ("grey", 0.7)},
        names={"Alternate": ("ALT",), "Back space": ("DELETE",)},
    )
}
