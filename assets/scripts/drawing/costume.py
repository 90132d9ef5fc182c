"""What the three court figures share: their colours, painted face and jewellery.

A figure is drawn with x = 0 down its middle, inside x = ±80 and y = 4 to 276.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from .colours import BRONZE, GOLD, INK, IVORY, VERMILION, WHITE, mix
from .svg import Point, circle, dots, edged, fill, line, mirrored, place, vertical_gradient

SKIN = "#fde9d6"
SKIN_SHADE = "#e2ab8c"
HAIR = "#191d29"
KINGFISHER = "#2aa3bd"


@dataclass(frozen=True)
class Costume:
    pip: str  # Path data of the suit.
    pip_colour: str
    robe: str
    accent: str
    sky: str
    beard: str

    @property
    def robe_shade(self) -> str:
        return mix(self.robe, INK, 0.42)

    @property
    def robe_light(self) -> str:
        return mix(self.robe, WHITE, 0.28)


def gilt(path: str) -> str:
    return edged(path, GOLD, BRONZE, 0.7)


def trimmed(path: str, colour: str, width: float = 1.6) -> str:
    """Cloth with a gold hem."""
    return edged(path, colour, GOLD, width)


def beads(centres: Sequence[Point], radius: float, colour: str) -> str:
    """Shaded balls: pearls when small, pompoms when large."""
    def shifted(share: float) -> list[Point]:
        return [(x - radius * share, y - radius * share * 1.3) for x, y in centres]

    return (fill(dots(centres, radius), mix(colour, "#3a2010", 0.38)) + fill(dots(shifted(0.07), radius * 0.84), colour)
            + (fill(dots(shifted(0.3), radius * 0.28), mix(colour, WHITE, 0.55)) if radius > 2.5 else ""))


def pearls(centres: Sequence[Point], radius: float) -> str:
    return beads(centres, radius, "#fffdf6")


def jewel(x: float, y: float, radius: float, colour: str) -> str:
    return gilt(circle(x, y, radius * 1.45)) + beads([(x, y)], radius, colour)


def tassel(x: float, y: float, length: float, colour: str) -> str:
    silk = (fill(f"M-2.6 2H2.6L5 {length}Q0 {length + 3}-5 {length}Z", colour)
            + line(f"M-1 5L-2 {length}M1 5L2 {length}", mix(colour, INK, 0.4), 0.6))
    return place(silk + gilt("M-3.6 4Q-3.6-3 0-3Q3.6-3 3.6 4Z"), x, y)


def suit_badge(costume: Costume, x: float, y: float, radius: float) -> str:
    return (gilt(circle(x, y, radius)) + edged(circle(x, y, radius * 0.8), IVORY, BRONZE, 0.5)
            + place(fill(costume.pip, costume.pip_colour), x, y, radius * 0.0115))


def ears() -> str:
    return mirrored(edged("M27-4C37-10 37 10 27 13Z", SKIN, SKIN_SHADE, 0.8))


def painted_face(outline: str, brow: str, rouge: float, brow_colour: str = HAIR) -> str:
    """A face without its mouth, with the origin between the eyes. `brow` is the one on the right."""
    blush = fill("M4-11C12-16 22-17 28-15C30 0 28 14 21 24C12 24 6 14 5.5 4Z", "url(#rouge)")
    eye = (fill("M5.5 2.5C7.5-6.5 18-7 27.5-6C24-3 22.5 5.2 14 5.2Q9 5.2 5.5 2.5Z", HAIR)
           + fill("M7.5 2C10-3.6 17-4.6 22.5-3C21 2 18 4.4 14 4.4Q10 4.4 7.5 2Z", WHITE)
           + fill(circle(14.2, -0.2, 4.3), HAIR))
    return (vertical_gradient("rouge", ["#ec5d68"] * 4, [rouge * 0.35, rouge, rouge * 0.55, 0])
            + edged(outline, SKIN, SKIN_SHADE, 0.8) + mirrored(blush, eye, fill(brow, brow_colour))
            + fill(dots([(-15.6, -1.8), (12.8, -1.8)], 1.3), WHITE)
            + fill("M-4 14Q0 16.5 4 14Q0 19-4 14Z", "#c9866a"))


def smile(y: float, width: float) -> str:
    lips = (fill("M-10-1.5Q-5-.5-2.5-2.2Q-1-2.6 0-1.4Q1-2.6 2.5-2.2Q5-.5 10-1.5"
                 "Q6 6 0 6Q-6 6-10-1.5Z", VERMILION)
            + fill("M-11-2.4Q0 3.4 11-2.4Q0 5.6-11-2.4Z", "#7c1a1a"))
    return place(lips, 0, y, width / 20)
