"""The king: a bearded emperor in a bead-curtained crown and a robe hemmed with waves."""

from .colours import BRONZE, GOLD, INK, IVORY, PALE_GOLD, WHITE, mix
from .costume import (HAIR, KINGFISHER, SKIN_SHADE, Costume, beads, ears, gilt, grin, jewel, painted_face, pearls,
                      sky_cloud, suit_badge, tassel, trimmed)
from .motifs import Curve, cloud, petal
from .svg import box, circle, dots, edged, fill, line, mirrored, pair, place, spread

OUTLINE = "M-30-34H30C33-6 32 16 25 28Q14 40 0 40Q-14 40-25 28C-32 16-33-6-30-34Z"
BROW_SHAPE = "M5.5-13C10-21 23-21 30-9C22-15 14-15 6.5-10Z"
MOUSTACHE = "M0 18.5C8 15 14 22 20 22Q26 22 29 17C29 30 14 31 8 25Q4 22 0 22Z"


def _waves(costume: Costume) -> str:
    bands = ((16, GOLD), (14.2, costume.robe_shade), (9.5, IVORY), (7.5, costume.accent))

    def row(y: float, count: int) -> str:
        centres = spread(16 - 16 * count, 16 * count - 16, count)
        return "".join(fill("".join(f"M{pair((x - radius, y))}a{pair((radius, radius))} 0 0 1 {2 * radius} 0Z"
                                    for x in centres), colour)
                       for radius, colour in bands)

    return fill("M-80 265H80V276H-80Z", costume.robe_shade) + row(266, 5) + row(278, 4)


def _robe(costume: Costume) -> str:
    roundel = suit_badge(costume, 58, 206, 14)
    lapel = (trimmed("M20 152L41 162Q36 214 0 248V222Q18 196 20 152Z", costume.accent, 2)
             + fill(dots(Curve((33, 168), (31, 192), (22, 216), (6, 233)).points(8), 1.6), PALE_GOLD))
    return (fill("M-80 276V204C-76 176-56 166-28 156H28C56 166 76 176 80 204V276Z", costume.robe)
            + mirrored(place(cloud(GOLD, costume.robe_shade), 50, 236, 0.72), roundel, lapel,
                       fill(dots(Curve((47, 171), (58, 175), (68, 182), (74, 192)).points(6), 1.7), GOLD))
            + _waves(costume))


def _head(costume: Costume) -> str:
    brow = fill(BROW_SHAPE, mix(costume.beard, HAIR, 0.3))
    strand = mix(costume.beard, "#6f7b8e", 0.55)
    hairs = "".join(Curve((x, 36), (x * 1.15, 52), (x * 0.8, 66), (x * 0.35, 90 - x * 0.6)).brush(1.3)
                    for x in (3, 10, 17, 23))
    beard = edged("M-31 4Q-28 20-16 23Q-10 33 0 33Q10 33 16 23Q28 20 31 4C40 44 24 78 0 100C-24 78-40 44-31 4Z",
                  costume.beard, strand, 0.7)
    moustache = edged(MOUSTACHE, costume.beard, strand, 0.7)
    return (ears() + painted_face(OUTLINE, brow, 0.3, liner=0.5)
            + mirrored(fill("M24-32H32V8H29Q30-16 24-32Z", costume.beard), line("M9 7Q15 9 21 6.5", SKIN_SHADE, 0.7))
            + beard + grin(24.5) + mirrored(fill(hairs, strand), moustache))


def sun_jewel(costume: Costume) -> str:
    flames = "".join(petal(bearing, 6, 25 - abs(bearing) / 30, 6, (0, 74)) for bearing in spread(-100, 100, 7))
    return gilt(flames) + jewel(0, 72, 6, costume.accent)


def headband() -> str:
    return (gilt("M-36 102V87Q0 77 36 87V102Q0 91-36 102Z")
            + beads([(-27, 92.5), (0, 89), (27, 92.5)], 3.3, KINGFISHER)
            + pearls([(-18, 90.6), (-9, 89.4), (9, 89.4), (18, 90.6)], 2.3))


def _crown(costume: Costume) -> str:
    def curtain(heights: tuple[int, ...], radius: float, colour: str) -> str:
        return fill(dots([(x, y) for x in (45, 53, 61) for y in heights], radius), colour)

    cap = (edged("M-34 96L-29 42H29L34 96Z", costume.hat, BRONZE, 0.7)
           + line("M-20 44L-23 86M-10 44L-11 84M10 44L11 84M20 44L23 86", GOLD, 1.2))
    board = (fill("M-54 25H54L66 35H-66Z", INK) + gilt(box(-67, 34, 134, 8, 2))
             + fill(dots([(x, 38) for x in spread(-60, 60, 16)], 1.7), costume.accent))
    pin = fill("M30 78H38V81H30Z" + circle(38, 79.5, 3.2), GOLD)
    return (mirrored(line("M45 42V106M53 42V106M61 42V106", BRONZE, 0.7), curtain((48, 70, 92), 3.3, costume.accent),
                     curtain((55, 77, 99), 2.8, WHITE), curtain((62, 84, 107), 3.3, costume.hat), pin,
                     line("M35 96Q41 114 39 138", costume.accent, 1.6), tassel(39, 138, 22, costume.accent))
            + cap + sun_jewel(costume) + board + headband())


def draw(costume: Costume) -> str:
    clouds = mirrored(sky_cloud(costume, 56, 21, 0.7), sky_cloud(costume, 59, 150, 0.6))
    return clouds + _robe(costume) + place(_head(costume), 0, 124, 1.08) + _crown(costume)
