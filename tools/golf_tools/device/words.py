"""The commands' words for each kind of trouble and of news that the steps have."""

from golf_tools.image.micropython_uf2 import OWN_MAIN

# Besides its own facts, a trouble's words may use the `port`, and the `cure` for no MicroPython.
TROUBLES = {
    "no-answer": "MicroPython does not answer on {port}: {cure}",
    "strange-answer": (
        "MicroPython does not answer on {port}: "
        "if it is running, see that its boot.py prints nothing; if not, {cure}"
    ),
    "too-old": "MicroPython {version} is too old: {cure}",
    "too-old-for-rp2350": (
        "MicroPython {version} is too old for an RP2350, whose flash it would run too fast "
        "after a sleep: {cure}"
    ),
    "other-chip": (
        "unsupported architecture ({arch} on {platform}): "
        "use an RP2040 or RP2350 board with stock MicroPython"
    ),
    "other-mpy": (
        "MicroPython {version} does not load .mpy 6.3: update Pico Golf, or install 1.25 to 1.29"
    ),
    "own-main": f"the MicroPython on this board {OWN_MAIN}. For a stock one, {{cure}}",
    "pins": "this board {fault}",
    "crowded": (
        "too little space on the board, by {kb} KB: "
        "move some of your own files to this computer, such as {largest}"
    ),
    "small-flash": (
        "too little space on the board, by {kb} KB: "
        "use a board with more flash, or stock MicroPython, which leaves more of it"
    ),
    "full": (
        "the board refused: its flash is full; "
        "move your own files to this computer, and run this again"
    ),
    "refused": "the board refused: {cause}",
    "written-wrong": "{path} did not read back as it was written: run this again",
    "read-wrong": "{path} was garbled on the way: run this again",
    "drowned": (
        "something on the board at {port} keeps printing: unplug it, see that its "
        "boot.py starts nothing, and run this again"
    ),
    "lost": "lost the board on {port}: plug it in and run this again",
    "did-not-start": "the game is installed but did not start: {cause}",
}
NEWS = {
    "kept-main": "Kept the board's own main.py as {kept}",
    "kept-source": "Kept {name} as {kept}, since it would run in the game's place",
    "removed": "Removed, as no part of this build: {names}",
}
# News that is printed as a warning.
WARNINGS = {
    "game-too-old": (
        "the game on the board is too old to open this save: run `pico-golf flash` next"
    ),
    "put-back": "the board has the save that it had before",
    "not-put-back": "the board's save is safe in {kept}, which `pico-golf restore` puts back",
}
