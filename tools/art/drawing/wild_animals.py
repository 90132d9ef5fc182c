"""Avatars from the forest: the panda, tiger, monkey and snake."""

from .colours import GOLD, JADE, VERMILION, WHITE
from .features import (CREAM, DARK, RED, cheeks, eyes, flower, jacket, laugh, lips, nose, outline_of, part,
                       shaded, whole)
from .motifs import petal
from .svg import circle, dots, ellipse, fill, mirrored, place, rounded


def panda() -> str:
    fur = "#2a2830"
    head = whole("M0-37C27-37 42-18 45 6C48 31 25 42 0 42")
    leaves = "".join(petal(bearing, 0, 21, 7.5, (23, 33)) for bearing in (62, 104, 150))
    return (jacket() + mirrored(fill(circle(31, -31, 14.5), fur), fill(circle(31, -31, 7.5), "#4d4956"))
            + shaded(head, WHITE, "#f3ecde") + cheeks(31, 18)
            + mirrored(place(fill(ellipse(0, 0, 11.5, 15), fur), 19, 1, turn=-30)) + eyes(17.5, -1, 5.6, 1.5)
            + laugh(23, 6.5, 10) + nose(13, 6) + lips(17) + flower(0, -23, 6.5)
            + rounded("M8 25L25 34", JADE, 2.6) + part(leaves, "#3fa552"))


def tiger() -> str:
    """A cloth tiger, with the character for king on its brow."""
    orange = "#f7941e"
    ear = part(circle(31, -31, 14), orange) + fill(circle(31, -31, 9), CREAM) + fill(circle(31, -31, 6), RED)
    head = whole("M0-39C24-39 40-26 44-4L51 5L46 8L50 18L43 19C38 38 18 45 0 45")
    stripes = "M40-17Q32-17 27-12Q36-12 43-8ZM45 0Q37-1 30 4Q38 4 46 9ZM44 15Q38 13 32 16Q38 18 40 24Z"
    muzzle = whole("M0 8C8 6 27 12 27 26C27 38 12 43 0 43")
    return (jacket() + mirrored(ear) + shaded(head, "#ffb52e", "#f27f1b")
            + mirrored(fill(stripes, DARK), fill("M8-1C6-21 30-19 30-4C30 9 10 12 8-1", CREAM))
            + fill(muzzle, CREAM) + eyes(18, -2, 6.2)
            + rounded("M-9-32H9M-7-25H7M-10-18H10M0-32V-18", DARK, 3.4)
            + fill("M-9 24C-9 40 9 40 9 24L0 21Z", "#7c1a1a") + fill(ellipse(0, 32, 5, 3.4), "#f4737f")
            + nose(13, 7, RED) + lips(18, 13) + fill(dots([(-17, 18), (-22, 23), (17, 18), (22, 23)], 1.2), DARK))


def monkey() -> str:
    """The Monkey King, in his gold circlet."""
    fur, skin = "#9a5528", "#ffe0b8"
    ear = part(circle(42, 3, 14), fur) + fill(circle(43, 3, 9), skin) + rounded("M47 1Q41-3 41 7", "#e2926c", 2)
    head = "M-9-39Q-9-48-2-52Q-3-46 1-44Q4-50 12-49Q7-45 9-39C48-32 50 42 0 42C-50 42-48-32-9-39"
    face = whole("M0-11C8-26 30-21 30-2Q30 6 26 11C36 28 18 39 0 39")
    blush = whole("M0-5C7-19 25-16 25-2C25 10 8 12 0 17")
    circlet = "M33-21Q22-29 7-27C-1-27 0-37 7-36Q10-35 9-32"
    return (jacket("#f6c12e", VERMILION) + mirrored(ear) + shaded(head, "#b46a30", "#854420") + fill(face, skin)
            + fill(blush, "#fbad94") + eyes(13, -2) + fill(dots([(-3, 13), (3, 13)], 1.6), DARK) + laugh(20, 13, 13)
            + mirrored(rounded(circlet, outline_of(GOLD), 6), rounded(circlet, "#ffd75e", 3.8)))


def snake() -> str:
    green, belly = "#63c24c", "#fbefa8"
    tail = "M30 36C44 32 42 20 48 10C55 22 48 42 30 47Z"
    neck = "M-11 0C-18 12-18 26-8 31Q4 35 17 29C8 22 8 12 12 0Z"
    head = whole("M0-51C20-51 29-40 33-24C38-5 18 4 0 4")
    lower = "M-28 34H26C40 34 38 50 22 53Q0 58-22 53C-39 50-42 34-28 34"
    upper = "M-22 21Q0 25 20 21C37 19 38 38 20 40Q0 43-22 40C-40 38-39 19-22 21"
    diamonds = "".join(f"M{x} {y - 5}l5 5l-5 5l-5-5Z"
                       for x, y in ((-24, 47), (-8, 49), (8, 49), (24, 47), (-26, 30), (24, 30)))
    return (part(tail, green) + part(lower, "#45a844") + part(upper, green) + fill(diamonds, belly)
            + part(neck, green) + fill("M-7 2C-12 14-11 26-3 31.5Q4 32.5 11 30.5C4 22 4 13 7 2Z", belly)
            + shaded(head, "#8bd956", green) + cheeks(23, -14, 5.5) + eyes(14, -27, 6, 1.8)
            + fill(dots([(-3.5, -16), (3.5, -16)], 1.2), DARK) + rounded("M0-5V7M-4 12L0 7L4 12", RED, 2.8)
            + rounded("M-13-11Q0 0 13-11", DARK, 2) + flower(0, -41, 6, RED))
