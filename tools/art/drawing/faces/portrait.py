"""Sets a character in a medallion, with the pose and gesture of a mood.

Nothing can be clipped, so all must stay within 63 of the medallion's centre. The head tilts about that centre, and so
fits in every mood if it fits in one.
"""

import re
from dataclasses import dataclass

from ..avatars import medallion
from ..colours import BRONZE, GOLD, INK, WHITE, mix
from ..costume import SKIN, SKIN_SHADE, trimmed
from ..features import to_rim
from ..svg import box, edged, fill, line, mirrored, place
from .expression import Mood

_TILTS = {Mood.CALM: 0, Mood.THINKING: -8, Mood.GLAD: 7, Mood.AMAZED: 0}
_HAND_EDGE = "#b9795a"


@dataclass(frozen=True)
class Portrait:
    ground: str
    robe: str
    collar: str
    head: str  # With the origin between the eyes.
    scale: float = 1  # Of the head.
    eye_level: float = 11  # Below the medallion's centre.
    behind: str = ""  # This and `held` are drawn round the medallion's centre, and do not tilt.
    held: str = ""
    neck: str = SKIN_SHADE


def _shoulders(portrait: Portrait) -> str:
    robe = edged(f"M-46 40Q-34 33-16 32H16Q34 33 46 40{to_rim(-46, 46)}Z", portrait.robe,
                 mix(portrait.robe, INK, 0.45), 0.8)
    collar = (trimmed("M-16 29H16L29 35Q26 52 9 60H-9Q-26 52-29 35Z", portrait.collar, 1.3)
              + fill("M-19 32H19Q17 52 0 58Q-17 52-19 32Z", WHITE)
              + fill("M-13 32H13Q11 48 0 53Q-11 48-13 32Z", portrait.neck))
    return robe + collar + mirrored(line("M32 42c-1-5 6-5 6-1c0 3-4 3-3.4 0M28 49q4 1 6-3", GOLD, 1.1))


def _sleeve(portrait: Portrait, turn: float) -> str:
    """A white-cuffed sleeve that comes in from the rim, `turn` degrees from its lowest point."""
    return place(edged(f"M-9 52H9{to_rim(-11, 11)}Z", portrait.robe, mix(portrait.robe, INK, 0.45), 0.8)
                 + edged("M-9 50Q0 48 9 50L10 55Q0 53-10 55Z", WHITE, "#8f9bad", 0.7), turn=turn)


def _chin_on_hand(portrait: Portrait) -> str:
    hand = (edged("M-6 9Q-11 5-11-1C-12-7-7-9-5-6C-4-10 0-10 1-7C2-10 6-9 6.4-5.6C9-8 12-5 11-1Q10.6 6 6 9Z",
                  SKIN, _HAND_EDGE, 0.9)
            + line("M-5-6V-1.4M1-7L.6-1M6.4-5.6L5.8-.4M-10.6 1Q-4-2.6-1 .4Q0 3.4-5 4.4", _HAND_EDGE, 0.8))
    return place(place(hand, 0, 44), turn=-31) + _sleeve(portrait, -31)


def fist(x: float, y: float, turn: float) -> str:
    """A hand closed round the handle of something held."""
    return place(edged(box(-6, -5.5, 12, 11, 4.4), SKIN, _HAND_EDGE, 0.9) + line("M0-1.8H6M0 1.8H6", _HAND_EDGE, 0.7),
                 x, y, turn=turn)


def _thumbs_up(portrait: Portrait) -> str:
    hand = (edged("M8 8L2 11H-6C-10 11-10 7-8 6.4C-12 6-12 2-9 1.4C-13 1-12-3.6-8-4H-1C-4-9-4-16 0-16"
                  "C4-16 3-9 7-5Q12 0 11 5Z", SKIN, _HAND_EDGE, 0.9)
            + line("M-8 6.4H-2M-9 1.4H-2", _HAND_EDGE, 0.8))
    return place(hand, 37, 26, 1.1) + _sleeve(portrait, -52)


def _sparkles() -> str:
    spark = edged("M0-10Q1.6-1.6 10 0Q1.6 1.6 0 10Q-1.6 1.6-10 0Q-1.6-1.6 0-10Z", "#fff3b0", BRONZE, 0.7)
    return place(spark, -48, -4, 0.95) + place(spark, 49, 0, 0.8)


def _compact(sprite: str) -> str:
    """Drops the spaces and zeros that path data does not need."""
    return re.sub(' d="[^"]*"', lambda path: path[0].replace(" -", "-").replace("-0.", "-."), sprite)


def framed(portrait: Portrait, mood: Mood) -> str:
    head = place(place(portrait.head, 0, portrait.eye_level, portrait.scale), turn=_TILTS[mood])
    gestures = {Mood.THINKING: _chin_on_hand(portrait), Mood.AMAZED: _sparkles() + _thumbs_up(portrait)}
    figure = portrait.behind + _shoulders(portrait) + head + portrait.held + gestures.get(mood, "")
    return _compact(medallion(figure, portrait.ground))
