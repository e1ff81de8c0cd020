"""What a press can mean. These are only types."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    # "" is a press that means nothing on this screen.
    Action = Literal[
        "ok",
        "back",
        "up",
        "down",
        "left",
        "right",
        "draw",
        "stock",
        "undo",
        "hint",
        "menu",
        "new",  # these five have no button
        "daily",
        "close",
        "watch",
        "reply",
        "",
    ]
    # "table" is for play, "list" for choosing up and down, and "row" for stepping sideways.
    Mode = Literal["table", "list", "row"]
    Scheme = Literal["stick", "two", "corners", "five", "keyboard", "touch"]
    Prompts = tuple[tuple[Action, str], ...]  # actions and their labels, most important first
else:
    Action = Mode = Scheme = str
    Prompts = tuple
