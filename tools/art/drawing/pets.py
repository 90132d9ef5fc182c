"""Avatars from about the house: the rabbit, cat, dog and rat."""

from .colours import GOLD, JADE, VERMILION, WHITE
from .features import (CREAM, DARK, PINK, RED, bell, cheeks, eyes, flower, jacket, lips, nose, part, shaded,
                       shoulders, whole)
from .motifs import petal
from .svg import circle, edged, ellipse, fill, line, mirrored, rounded


def _front_teeth(y: float) -> str:
    return edged(f"M-3.6 {y + 2}v5q3.6 1.6 7.2 0v-5l-3.6-2Z", WHITE, DARK, 1) + line(f"M0 {y}v7.6", DARK, 0.7)


def rabbit() -> str:
    ear = (part("M4-8C0-30 6-54 21-54C36-52 31-26 21-6Z", WHITE)
           + fill("M11-12C8-28 12-47 20-47C28-45 23-26 16-12Z", PINK))
    head = whole("M0-17C20-17 31-4 35 14C43 38 20 47 0 47")
    return (jacket(JADE) + mirrored(ear) + shaded(head, WHITE, "#f8ece2") + cheeks(25, 26, 6.5, "#fab4bc")
            + eyes(16, 12, 6.2) + _front_teeth(28) + nose(21, 4, "#ec607c") + lips(24, 8) + flower(0, -4, 6.5))


def cat() -> str:
    """A calico lucky cat with a bell."""
    ginger, soot = "#f59a31", "#453c48"
    ear = "M10-29Q22-44 36-47Q43-32 39-10Z"
    head = whole("M0-32C26-32 41-18 44 5C47 29 24 39 0 39")
    return (shoulders(CREAM) + rounded("M-25 35Q0 52 25 35", RED, 7)
            + mirrored(part(ear, ginger), fill("M20-29Q26-37 33-39Q36-30 35-19Z", "#fbc0bd"))
            + shaded(head, WHITE, "#fbeedb")
            + fill("M-2-31.3C-26-31-40-18-43 3C-28 10-4 0-2-31.3", ginger)
            + fill("M11-30.4C27-28 38-18 41.6-4C28-6 13-14 11-30.4", soot)
            + fill("M-11-30L-11-19L-16-29ZM-21-27L-19-17L-26-24Z", "#c4601a")
            + cheeks(28, 17, 6, "#fab4bc") + eyes(18, 2, 6.4) + nose(13, 4, "#ec607c") + lips(16)
            + mirrored(rounded("M33 10L53 5M35 16H55M33 22L51 27", DARK, 1.5)) + bell(48)
            + flower(3, -14, 5))


def dog() -> str:
    brown = "#7b4222"
    head = whole("M0-40C24-40 34-24 36 0C40 28 22 40 0 40")
    blaze = whole("M0-39Q6-39 5-20C4 2 24 4 24 22C24 34 12 39 0 39")
    ear = "M19-37C38-44 52-22 54 0C55 20 38 24 34 8C30-6 32-24 19-37"
    return (shoulders("#e3a257") + rounded("M-25 37Q0 55 25 37", RED, 7) + bell(52)
            + shaded(head, "#f2b769", "#dd964a") + fill(blaze, CREAM) + mirrored(part(ear, brown))
            + fill(ellipse(-17, -20, 4.5, 3) + ellipse(17, -20, 4.5, 3), CREAM) + eyes(17, -6, 6)
            + part("M-7 24V32C-7 43 7 43 7 32V24L0 21Z", "#f4737f") + rounded("M0 26V33", "#c8404f", 1.4)
            + nose(11, 8.5) + fill(ellipse(-2.5, 8.6, 3, 1.3), "#9b8a8c") + lips(17, 14)
            + flower(0, -28, 5))


def rat() -> str:
    grey = "#9c9eb2"
    ear = part(circle(29, -22, 20), grey) + fill(circle(30, -22, 14), "#fbb4b8")
    head = whole("M0-25C20-25 32-10 33 8C34 24 20 32 12 39Q6 44 0 44")
    return (jacket(VERMILION) + mirrored(ear) + shaded(head, "#aeb0c4", "#dcdae2")
            + cheeks(23, 16, 5.5) + eyes(13.5, 5, 6) + _front_teeth(30) + lips(25, 8)
            + part(ellipse(0, 22, 5.2, 4.2), "#f2748a")
            + mirrored(rounded("M17 25L47 18M17 29L45 31", DARK, 1.3))
            + fill("".join(petal(bearing, 1, 12, 4, (0, -7)) for bearing in (-45, 0, 45)), RED)
            + fill(circle(0, -7, 2.2), GOLD))
