"""The four moods, and the features that show them.

As on the court cards, the origin is between the eyes, the face is about 60 wide and the chin is near y = 36.
"""

from enum import Enum

from ..colours import VERMILION, WHITE, mix
from ..costume import HAIR, SKIN, SKIN_SHADE
from ..features import whole
from ..lady import LIPS
from ..motifs import star
from ..svg import (circle, dots, edged, fill, flipped, mirrored, pair, place, radial_gradient, rounded,
                   vertical_gradient)

ROUND_FACE = whole("M0-36L28-36C31-20 31-8 31 2C34 24 18 35 0 35")
LONG_HAIR = fill(whole("M0-30L33-28C38-4 38 14 33 26Q29 36 20 38L0 26"), HAIR)
NOSE = fill("M-4 12Q0 14.5 4 12Q0 17-4 12Z", "#c9866a")
_IRIS = "#2b1c1a"
_THROAT = "#7c1a1a"
_TONGUE = "#f4807f"


class Mood(Enum):
    CALM = "calm"
    THINKING = "thinking"
    GLAD = "glad"
    AMAZED = "amazed"


def rouged(outline: str, mood: Mood, rouge: float) -> str:
    """Bare skin with the opera's rouge, which falls from the brows. Delight adds a glow to the cheeks."""
    blush = fill("M4.6-9C12-15 22-16 28-13C30 0 28 14 21 24C12 24 6 14 5.5 4Z", "url(#rouge)")
    return (vertical_gradient("rouge", ["#f0666c"] * 4, [0, rouge, rouge * 0.7, 0])
            + edged(outline, SKIN, SKIN_SHADE, 0.7) + mirrored(blush)
            + (rosy_cheeks() if mood in (Mood.GLAD, Mood.AMAZED) else ""))


def rosy_cheeks() -> str:
    return (radial_gradient("cheek", (19.5, 11), 9, ["#f4626c"] * 3, [0.7, 0.5, 0])
            + mirrored(fill(circle(19.5, 11, 9), "url(#cheek)")))


def _irises(x: float, y: float, radius: float, inset: float = 0) -> str:
    """Both irises, moved by x and y from the middle of the eyes and by `inset` towards the nose."""
    centres = [(side * (14.6 - inset) + x, y) for side in (-1, 1)]
    return (fill(dots(centres, radius), _IRIS)
            + fill(dots([(across + 0.1 * radius, y + 0.45 * radius) for across, _ in centres], 0.45 * radius),
                   "#6b3f2a")
            + fill(dots([(across - 0.34 * radius, y - 0.3 * radius) for across, _ in centres], 0.33 * radius), WHITE))


def eyes(mood: Mood, liner: float, ink: str = HAIR) -> str:
    """`liner` is how far their painted corners sweep out."""
    corner = pair((24.5 + liner, -4 - 0.7 * liner))
    if mood is Mood.GLAD:
        return mirrored(edged(f"M6.5 3C8-7 18-8 22.5-1.5L{pair((24 + liner, -1 - 0.5 * liner))}L23 3.4"
                              "C18-3.4 11-3.4 6.5 3Z", ink, ink, 0.8))
    if mood is Mood.AMAZED:
        lashes = fill(f"M5.6 4C2-14 19-15 22.8-6L{corner}Q24.6-1 23.2 4C25-13.4 4-13.4 6.4 4Z", ink)
        return (mirrored(fill("M6.2 5C1.6-15 27-15 23 5Q14.6 3.6 6.2 5Z", WHITE)) + _irises(0, -2, 6.3, inset=0.6)
                + fill("".join(star(4.2, 1.4, 4, (x, -3.6)) for x in (-15.8, 12.2)), WHITE) + mirrored(lashes))
    if mood is Mood.THINKING:
        white = edged("M6.4 2C6-10 22-10 23 1C20 7.4 10 7.4 6.4 2Z", WHITE, mix(ink, SKIN_SHADE, 0.4), 0.7)
        lashes = fill(f"M5.8 2.4C5-10.4 18-11 22.4-5L{corner}L23.2 2C21-9.4 7.6-9 5.8 2.4Z", ink)
        return mirrored(white) + _irises(3, -2.6, 4.3) + mirrored(lashes)
    lashes = fill(f"M5.6 4C5.6-8.6 18-10 22.8-4.4L{corner}Q24.6 0 23 3.8C21-7.6 8-7.4 6.8 4Z", ink)
    return (mirrored(fill("M6.2 4C6-9 22-9 23.2 3.6Q14 5.8 6.2 4Z", WHITE)) + _irises(0, -0.3, 5, inset=0.4)
            + mirrored(lashes))


def brows(mood: Mood, brow: str, reach: float = 1) -> str:
    """Both brows, from the drawing of the right one at rest. `reach` scales how far they move."""
    def moved(lift: float, turn: float) -> str:
        return place(place(brow, -16, 15), 16, -15 - lift * reach, turn=turn * reach)

    left, right = {Mood.CALM: ((0.5, 4), (0.5, 4)), Mood.THINKING: ((-1.5, 11), (5.5, 2)),
                   Mood.GLAD: ((1, 9), (1, 9)), Mood.AMAZED: ((5, 8), (5, 8))}[mood]
    return flipped(moved(*left)) + moved(*right)


def mouth(mood: Mood, lips: str = "#b5483c", smile: str = "") -> str:
    """`smile` replaces the plain one of the calm mood."""
    if mood is Mood.GLAD:
        return (edged("M-12.5 17.5Q0 20.5 12.5 17.5C12 36 -12 36-12.5 17.5Z", _THROAT, lips, 1.2)
                + fill("M-11 18.6Q0 21.2 11 18.6L10 21.8Q0 24.4-10 21.8Z", WHITE)
                + fill("M-6.6 28.6Q0 23.4 6.6 28.6Q0 32.8-6.6 28.6Z", _TONGUE))
    if mood is Mood.AMAZED:
        return (edged("M0 19C5 19 7.8 17.6 7.8 22.6C7.8 28 4.4 32 0 32C-4.4 32-7.8 28-7.8 22.6C-7.8 17.6-5 19 0 19Z",
                      _THROAT, lips, 1.2) + fill("M-5 28.6Q0 23 5 28.6Q0 34.2-5 28.6Z", _TONGUE)
                + fill("M-6 19.4Q0 20 6 19.4Q6 22 0 22Q-6 22-6 19.4Z", WHITE))
    if mood is Mood.THINKING:
        return (fill("M-6.4 25.4Q-3 26.4 .6 25.2Q-2.6 30-6.4 25.4Z", mix(lips, _TONGUE, 0.5))
                + rounded("M-8 22.6Q-4 25.2 2 23.8", mix(lips, _THROAT, 0.6), 2)
                + rounded("M-8 20.4Q-10.4 21.6-10 24.4", "#c9866a", 0.9))
    return smile or (fill("M-5.6 25Q0 26.6 5.6 25Q0 31-5.6 25Z", mix(lips, _TONGUE, 0.5))
                     + fill("M-11 19.6Q0 27.4 11 19.6C7 28.4-7 28.4-11 19.6Z", mix(lips, _THROAT, 0.6)))


def painted_mouth(mood: Mood) -> str:
    """The red lips of the women's roles."""
    if mood is Mood.THINKING:
        return place(fill("M-5 0Q-2.6-3.8 0-2.4Q2.6-3.8 5 0Q3.4 3.8 0 3.8Q-3.4 3.8-5 0Z", VERMILION)
                     + rounded("M-5.6-.6Q0 1.2 5.6-.6", _THROAT, 1.1), -3, 23.5, turn=8)
    return place(mouth(mood, VERMILION, place(LIPS, 0, -7.4, 1.28)), 0, 1.6, 0.9)


def strands(paint: str, top: float, bottom: float, across: tuple[float, ...]) -> str:
    """The lines combed into a beard, which start at each x and draw together."""
    return mirrored(rounded("".join(f"M{pair((x, top - 0.4 * x))}Q{pair((1.05 * x, (top + bottom) / 2 - 0.3 * x))} "
                                    f"{pair((0.72 * x, bottom - 0.25 * x))}" for x in across), paint, 0.7))


def moustache(mood: Mood, half: str) -> str:
    """Both sides, from the drawing of the right one. They lift to show an open mouth, and twist over a pursed one."""
    def lifted(turn: float) -> str:
        return place(place(half, 0, -19), 0, 16.5, turn=-turn)

    left, right = {Mood.CALM: (6, 6), Mood.THINKING: (6, -10), Mood.GLAD: (18, 18), Mood.AMAZED: (10, 10)}[mood]
    return flipped(lifted(left)) + lifted(right)
