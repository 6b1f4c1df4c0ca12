"""Who or what makes the next move at a table."""

from enum import Enum


class Mode(Enum):
    PLAY = "play"
    REAL_DICE = "real_dice"
    BOT = "bot"
    REPLAY = "replay"
