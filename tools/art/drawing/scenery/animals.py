"""The four-legged animals of the landscape, and a fish and a snowman. Each stands at a point and faces right."""

from ..colours import GOLD, INK, VERMILION, WHITE
from ..svg import circle, edged, ellipse, fill, line, rounded
from .brush import put, specks

_BLUSH, _SKIN = "#f6a0a0", "#fad8b8"


def _shadow(reach: float) -> str:
    return fill(ellipse(0, 0, reach, 4), INK, 0.15)


def buffalo(x: float, y: float, scale: float) -> str:
    """A water buffalo, with a herd boy who plays the flute on its back."""
    hide, dark = "#66707e", "#3a424e"
    body = (rounded("M-17-14v12M11-14l2 12", dark, 7) + rounded("M-33-32q-8 6-7 18", dark, 2)
            + edged("M-34-26C-36-42-20-44-6-42C6-44 18-48 26-38L25-16 24 0h-8l-1-13Q-4-8-20-14L-22 0h-8Z", hide, dark)
            + line("M-30-2h8m38 0h8", INK, 3.4))
    head = (edged("M23-44C10-46 8-58 16-64C15-55 22-52 29-51H37C44-52 51-55 50-64C58-58 56-46 43-44", "#f0e2c0", dark)
            + edged("M23-42q-8-3-12 2 6 5 12 2M43-42q8-3 12 2-6 5-12 2", hide, dark)
            + edged("M22-42C22-54 44-54 44-42L42-26H24Z", "#788290", dark)
            + edged(ellipse(33, -26, 11, 7), "#d8bcb4", dark) + specks([(27, -39), (39, -39)], INK, 3.6)
            + specks([(29, -28), (37, -28)], dark, 2) + line("M29-24q4 3 8 0", dark, 0.9))
    boy = (edged("M-20-43h24l-1 15h-22z", VERMILION, GOLD) + rounded("M-9-45l6 5-1 9", "#27568c", 5.5)
           + rounded("M-9-47v-8", "#f8f0dc", 11) + specks([(-8, -67)], _SKIN, 15)
           + fill("M-16-66c-2-13 17-13 16-2q-5-1-7-4-3 5-9 6", INK) + specks([(-14, -75), (-3, -76)], INK, 5.5)
           + specks([(-8, -66), (-3, -66)], INK, 1.6) + line("M-8-62l22 3", "#2f8458", 1.8)
           + rounded("M-9-55l7 1 5-6", _SKIN, 3))
    return put(_shadow(40) + body + boy + head, x, y, scale)


def panda(x: float, y: float, scale: float) -> str:
    """A panda that sits and eats."""
    fur = "#fffdf4"
    return put(_shadow(32) + edged(ellipse(0, -21, 23, 21), fur, INK) + specks([(-15, -66), (15, -66)], INK, 14)
               + rounded("M-18-35q-8 12 6 14M18-35q10 4 6 10", INK, 11)
               + edged("M-21-48C-22-74 22-74 21-48C20-31-20-31-21-48", fur, INK)
               + rounded("M-8-53l-2 3M8-53l2 3", INK, 9) + specks([(-8, -53), (8, -53)], WHITE, 3)
               + specks([(-15, -43), (15, -43)], _BLUSH, 5.5) + rounded("M-1-46h2", INK, 3.4)
               + line("M-4-42q2 3 4-1 2 4 4 1", INK, 0.9) + rounded("M17-12 30-50", "#5aa848", 2.8)
               + fill("M29-47q0-12 9-17 0 11-9 17 10-8 19-4-9 7-19 4 10 1 14 10-11-1-14-10", "#2f8a4c")
               + specks([(24, -27)], INK, 10) + rounded("M-14-9l-7 2M14-9l7 2", INK, 15)
               + specks([(-22, -5), (22, -5)], "#d8b8ac", 6)
               + specks([(-26, -10), (-22, -12), (26, -10), (22, -12)], "#d8b8ac", 2.4), x, y, scale)


def deer(x: float, y: float, scale: float, antlers: bool = True) -> str:
    coat, dark = "#b8692e", "#6e3c1c"
    return put(_shadow(26) + rounded("M-11-22l2 10-2 11M10-22l4 21", dark, 2.8)
               + (rounded("M19-60q-6-8-4-17m1 10-7-4M24-60q4-8 3-17m-1 10 7-5", dark, 1.8) if antlers else "")
               + edged("M-22-34l-5-5 7 1C-10-43 2-38 10-41L15-54q-8-1-9-8 7 0 11 4 7-5 12 2l8 5q0 5-11 4"
                       "C25-36 22-28 17-24L10 0H7l3-22Q-2-19-12-24l-6 11 1 13h-3l-3-14q3-8 1-20",
                       coat, dark, 0.8)
               + fill("M26-47C25-36 22-28 17-25q0-12 5-21", "#fbeccb")
               + specks([(-15, -34), (-9, -36), (-3, -34), (4, -35), (-10, -30), (1, -29)], "#fbeccb", 2.6)
               + specks([(25, -54), (36, -51)], INK, 2.6), x, y, scale)


def rabbit(x: float, y: float, scale: float) -> str:
    edge = "#9aa0c4"
    return put(_shadow(20) + edged(circle(-16, -7, 5), WHITE, edge, 0.8)
               + edged("M-12 0C-20-12-10-26 3-23q0-4 3-6C-2-34-6-46-2-48q8 3 11 17C7-40 9-50 13-49q4 7 0 18"
                       "C24-28 26-17 14-15q1 7-2 11 6 1 4 4z", WHITE, edge, 0.8)
               + line("M0-43l6 11M12-44l-1 11", _BLUSH, 1.8) + specks([(15, -24)], "#c8352e", 2.8)
               + specks([(13, -19), (22, -22)], _BLUSH, 3) + line("M-6-13q10-2 8 9l4 3", edge, 0.8), x, y, scale)


def mooncakes(x: float, y: float) -> str:
    cakes = "".join(f"M{left} {top}v6q8 5 16 0v-6c0-5-16-5-16 0s16 5 16 0m-12 4v4m4-3v4m4-5v4"
                    for left, top in ((-17, -13), (1, -13)))
    return put(edged("M-23-5H23l-9 6h-28z", "#e6f0f8", "#4c80b8") + edged(cakes, "#e8a844", "#94581e", 0.8)
               + edged("M-8-22v6q8 5 16 0v-6c0-5-16-5-16 0s16 5 16 0m-11 0h6", "#f2bc58", "#94581e", 0.8), x, y)


def koi(x: float, y: float, turn: float, paint: str = "#f2682e") -> str:
    return put(fill("M-12 1q-8-8-15-5 5 4 4 7-2 3-1 7 8-1 12-9M6-4q-2-8-8-8l2 8M6 4q-2 8-8 8l2-8", "#ffe6d0")
               + fill("M18 0C16-9-2-7-15 2C-2 5 16 9 18 0", paint) + fill("M8-5q-4 5 0 10l-6-1q-3-4 0-9", WHITE)
               + specks([(14, -2), (14, 2)], INK, 1.6), x, y, 1, turn)


def snowman(x: float, y: float, scale: float) -> str:
    edge = "#9ab2d0"
    return put(_shadow(24) + rounded("M-15-26l-14-9m5 3-1-7M15-26l14-9m-5 3 1-7", "#5e3c2c", 1.8)
               + edged(ellipse(0, -16, 19, 17), WHITE, edge) + edged(circle(0, -41, 13), WHITE, edge)
               + rounded("M-10-31q10 5 20 0M7-29l3 11", VERMILION, 4.6)
               + specks([(-5, -43), (5, -43), (0, -19), (0, -11)], INK, 2.8) + fill("M0-41l10 3-10 1", "#f08a34")
               + specks([(-8, -38)], _BLUSH, 4) + edged("M-20-48 1-63 19-50Q0-46-20-48", "#ecc878", "#94652a", 0.8),
               x, y, scale)
