"""What the three court figures share: their colours, painted face and jewellery.

A figure is drawn with x = 0 down its middle, inside x = ±80 and y = 4 to 276.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from .colours import BRONZE, GOLD, INK, IVORY, PALE_GOLD, WHITE, mix
from .motifs import cloud, scalloped
from .svg import Point, circle, dots, edged, fill, mirrored, place, vertical_gradient

SKIN = "#fde9d6"
SKIN_SHADE = "#e2ab8c"
HAIR = "#191d29"
KINGFISHER = "#2aa3bd"


@dataclass(frozen=True)
class Costume:
    pip: str  # Path data of the suit.
    pip_colour: str
    robe: str
    robe_shade: str
    accent: str
    hat: str  # Never green: in China, a green hat on a man is an insult.
    sky: str
    beard: str


def sky_cloud(costume: Costume, x: float, y: float, scale: float) -> str:
    return place(cloud(mix(costume.sky, WHITE, 0.3), mix(costume.sky, PALE_GOLD, 0.9)), x, y, scale)


def gilt(path: str) -> str:
    return edged(path, GOLD, BRONZE, 0.7)


def trimmed(path: str, colour: str, width: float = 1.6) -> str:
    """Cloth with a gold hem."""
    return edged(path, colour, GOLD, width)


def beads(centres: Sequence[Point], radius: float, colour: str) -> str:
    """Shaded balls: jewels when small, pompoms when large."""
    def shifted(share: float) -> list[Point]:
        return [(x - radius * share, y - radius * share * 1.3) for x, y in centres]

    return (fill(dots(centres, radius), mix(colour, INK, 0.25)) + fill(dots(shifted(0.07), radius * 0.86), colour)
            + fill(dots(shifted(0.3), radius * 0.26), mix(colour, WHITE, 0.55)))


def pearls(centres: Sequence[Point], radius: float) -> str:
    return fill(dots(centres, radius), WHITE)


def jewel(x: float, y: float, radius: float, colour: str) -> str:
    return gilt(circle(x, y, radius * 1.45)) + beads([(x, y)], radius, colour)


def tassel(x: float, y: float, length: float, colour: str) -> str:
    silk = f"M-2.6 2H2.6L5.4 {length - 1}H2.6L1.2 9L1.6 {length}H-1.6L-1.2 9L-2.6 {length - 1}H-5.4Z"
    return place(fill(silk, colour) + fill("M-3.6 4Q-3.6-3 0-3Q3.6-3 3.6 4Z", GOLD), x, y)


def suit_badge(costume: Costume, x: float, y: float, radius: float) -> str:
    return (place(gilt(scalloped(radius, 10)), x, y) + fill(circle(x, y, radius * 0.84), IVORY)
            + place(fill(costume.pip, costume.pip_colour), x, y, radius * 0.0122))


def ears() -> str:
    return mirrored(edged("M27-4C37-10 37 10 27 13Z", SKIN, SKIN_SHADE, 0.8))


def _eye(liner: float) -> str:
    """The right eye, creased by a smile. `liner` is how far its painted corner sweeps out."""
    return (fill(f"M6.4 3C7-6.6 17-8 22-3.8L{23 + liner} {-3 - liner * 0.6}Q23.6 0 22 2.8Q14 4.8 6.4 3Z", HAIR)
            + fill("M7.8 3.2C9-5.6 19-6.4 21.4 2.8Q14 4.8 7.8 3.2Z", WHITE)
            + fill("M11.4 3.9C7-6.8 21.6-6.8 17.2 3.8Q14 4.3 11.4 3.9Z", "#2b1c1a"))


def painted_face(outline: str, brow: str, rouge: float, liner: float) -> str:
    """A face without its mouth, with the origin between the eyes. `brow` is the drawing of the right one."""
    blush = fill("M4.6-9C12-15 22-16 28-13C30 0 28 14 21 24C12 24 6 14 5.5 4Z", "url(#rouge)")
    return (vertical_gradient("rouge", ["#f0666c"] * 4, [0, rouge, rouge * 0.7, 0])
            + edged(outline, SKIN, SKIN_SHADE, 0.7) + mirrored(blush, _eye(liner), brow)
            + fill(dots([(-15.6, -1.4), (13, -1.4)], 1.3), WHITE)
            + fill("M-4 13Q0 15.5 4 13Q0 18-4 13Z", "#c9866a"))


def grin(y: float) -> str:
    return place(fill("M-10-2Q0 1 10-2C7 9-7 9-10-2Z", "#9c2321") + fill("M-8-.8Q0 1.6 8-.8L7 1.6Q0 3.8-7 1.6Z", WHITE)
                 + fill("M-4 5.4Q0 2.8 4 5.4Q0 7-4 5.4Z", "#f0807c"), 0, y)
