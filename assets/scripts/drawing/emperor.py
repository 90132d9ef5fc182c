"""The king: a bearded emperor in a bead-curtained crown and a robe hemmed with waves."""

from .colours import BRONZE, GOLD, INK, IVORY, JADE, PALE_GOLD, VERMILION, mix
from .costume import (HAIR, KINGFISHER, Costume, beads, ears, gilt, jewel, painted_face, pearls, smile, suit_badge,
                      tassel, trimmed)
from .motifs import Curve, cloud, petal, scalloped
from .svg import box, dots, edged, fill, line, mirrored, pair, place, spread


def _waves(costume: Costume) -> str:
    def row(y: float, centres: list[float]) -> str:
        return "".join(fill("".join(f"M{pair((x - radius, y))}a{pair((radius, radius))} 0 0 1 {2 * radius} 0Z"
                                    for x in centres), colour)
                       for radius, colour in ((16, GOLD), (14.5, costume.robe_shade), (11, IVORY),
                                              (9.5, costume.accent), (5.5, PALE_GOLD), (4, costume.robe_shade)))

    return (fill("M-80 264H80V276H-80Z", costume.robe_shade)
            + row(266, spread(-64, 64, 5)) + row(277, spread(-48, 48, 4)))


def _robe(costume: Costume) -> str:
    roundel = place(gilt(scalloped(14.5, 12)), 57, 205) + suit_badge(costume, 57, 205, 13)
    lapel = (trimmed("M20 152L41 162Q36 214 0 248V222Q18 196 20 152Z", costume.accent, 2)
             + fill(dots(Curve((33, 168), (31, 192), (22, 216), (6, 233)).points(8), 1.6), PALE_GOLD))
    return (fill("M-80 276V204C-76 176-56 166-28 156H28C56 166 76 176 80 204V276Z", costume.robe)
            + fill("M-22 152H22L18 200L0 224L-18 200Z", IVORY)
            + mirrored(place(cloud(GOLD, costume.robe_shade), 50, 236, 0.72), roundel, lapel,
                       line("M42 168Q68 176 76 194", GOLD, 1.4))
            + _waves(costume))


def _head(costume: Costume) -> str:
    outline = "M-30-34H30C33-6 32 16 25 28Q14 40 0 40Q-14 40-25 28C-32 16-33-6-30-34Z"
    brow = "M5-11C10-19 21-21 30-13C21-16 13-14 6-8Z"
    strand = mix(costume.beard, "#6f7b8e", 0.55)
    hairs = "".join(Curve((x, 36), (x * 1.15, 52), (x * 0.8, 66), (x * 0.35, 90 - x * 0.6)).brush(1.3)
                    for x in (3, 10, 17, 23))
    beard = edged("M-31 4Q-28 20-16 23Q-10 33 0 33Q10 33 16 23Q28 20 31 4C40 44 24 78 0 100C-24 78-40 44-31 4Z",
                  costume.beard, strand, 0.7)
    moustache = edged("M0 18.5C8 15 14 22 20 22Q26 22 29 17C29 30 14 31 8 25Q4 22 0 22Z", costume.beard, strand, 0.7)
    return (ears() + painted_face(outline, brow, 0.36, mix(costume.beard, HAIR, 0.35))
            + beard + smile(26, 17) + mirrored(fill(hairs, strand), moustache))


def _crown(costume: Costume) -> str:
    def curtain(first: int) -> list[tuple[float, float]]:
        return [(x, y) for x in (44, 52, 60) for y in range(first, 100, 13)]

    cap = (edged("M-34 96L-29 42H29L34 96Z", costume.robe_shade, BRONZE, 0.7)
           + line("M-20 44L-23 86M-10 44L-11 84M10 44L11 84M20 44L23 86", GOLD, 1.2))
    flames = "".join(petal(bearing, 6, 25 - abs(bearing) / 30, 6, (0, 74)) for bearing in spread(-100, 100, 7))
    board = (edged("M-52 22H52L66 35H-66Z", INK, BRONZE, 0.7) + gilt(box(-67, 34, 134, 8, 2))
             + fill(dots([(x, 38) for x in spread(-60, 60, 16)], 1.7), costume.accent))
    return (mirrored(line("M44 42V100M52 42V100M60 42V100", BRONZE, 0.7), beads(curtain(47), 3.1, VERMILION),
                     pearls([(x, y + 0.5) for x, y in curtain(53)], 2.6), beads([(x, 106) for x in (44, 52, 60)], 3.4,
                                                                                JADE),
                     line("M35 96Q41 114 39 138", costume.accent, 1.6), tassel(39, 138, 22, costume.accent))
            + cap + gilt(flames) + jewel(0, 72, 6, costume.accent) + board
            + gilt("M-36 102V87Q0 77 36 87V102Q0 91-36 102Z")
            + beads([(-27, 92.5), (0, 89), (27, 92.5)], 3.3, KINGFISHER)
            + pearls([(-18, 90.6), (-9, 89.4), (9, 89.4), (18, 90.6)], 2.3))


def draw(costume: Costume) -> str:
    return _robe(costume) + place(_head(costume), 0, 124, 1.08) + _crown(costume)
