"""The jack: a young general with pheasant plumes, four pennants and scale armour."""

from .colours import BRONZE, GOLD, IVORY, PALE_GOLD, VERMILION, WHITE
from .costume import (HAIR, KINGFISHER, SKIN_SHADE, Costume, beads, ears, gilt, grin, jewel, painted_face, pearls,
                      suit_badge, trimmed)
from .motifs import Curve, cloud, petal
from .svg import circle, edged, fill, line, mirrored, pair, place, polar, polygon, spread

OUTLINE = "M-29-32H29C31-6 30 12 25 23Q16 36 0 37Q-16 36-25 23C-30 12-31-6-29-32Z"
BROW = fill("M6-14.5Q17-20.5 27-16Q17-14.5 6.6-11Z", HAIR)
BROW_MARK = fill(petal(0, 14, 26, 3.4), VERMILION)
SIDEBURNS = mirrored(fill("M22-30H31V-4Q29 4 28 7Q30-16 22-30Z", HAIR))


def _pennant(cloth: str, costume: Costume) -> str:
    """A flag on a pole that rises from the origin."""
    flames = "M0-92Q8-93 10-86Q18-87 19-79Q27-79 32-67Q27-57 20-57Q18-50 11-50Q8-43 0-44Z"
    return (fill(flames, IVORY) + trimmed("M0-87L26-67L0-49Z", cloth, 1.3)
            + place(fill(costume.pip, PALE_GOLD), 9.5, -67.5, 0.13)
            + fill("M-1 24V-93H1V24Z", BRONZE) + fill(petal(0, 91, 104, 5), GOLD))


def plume(quill: Curve, bar_count: int) -> str:
    bars = "".join(polygon([quill.beside(along + 0.014, -3), quill.at(along), quill.beside(along + 0.014, 3),
                            quill.beside(along + 0.028, 3), quill.at(along + 0.016), quill.beside(along + 0.028, -3)])
                   for along in spread(0.14, 0.84, bar_count))
    return edged(quill.brush(7.5), "#f3cf8a", BRONZE, 0.7) + fill(bars, "#4a2a14")


def _scales(left: float, top: float, columns: int, rows: int) -> str:
    return "".join(f"M{pair((left + 10 * column + 5 * (row % 2), top + 7 * row))}q5 10 10 0q-5 6-10 0"
                   for row in range(rows) for column in range(columns - row % 2))


def _armour(costume: Costume) -> str:
    sleeve = (fill("M42 240H80V276H42Z", costume.robe_shade)
              + trimmed("M43 238H80V262Q64 272 46 262Z", costume.accent)
              + trimmed("M40 208H80V250Q62 260 43 249Z", costume.robe) + fill(_scales(47, 228, 3, 3), GOLD))
    guard = (gilt("M28 178C52 172 74 182 80 202V218Q72 228 64 220Q54 228 46 218Q35 218 33 205Z")
             + fill("M33 182C53 177 70 186 76 203V216Q71 222 64 214Q55 222 48 213Q39 213 37 204Z", costume.robe_shade)
             + place(cloud(GOLD, costume.robe_shade), 56, 200, 0.66, 28))
    chest = fill("M-42 196H42L46 256H-46Z", costume.robe) + fill(_scales(-40, 206, 8, 7), GOLD)
    belt = (trimmed("M-47 255H47V277H-47Z", costume.accent)
            + mirrored(line("M44 272V260H34V268H40V264M30 260V272H20V264H26V268M16 272V260H6V268H12V264", GOLD, 1.1)))
    collar = (trimmed("M-16 166H16L38 178Q44 195 28 198Q20 211 0 206Q-20 211-28 198Q-44 195-38 178Z", costume.accent)
              + pearls(Curve((-33, 184), (-22, 205), (22, 205), (33, 184)).points(11), 1.8)
              + edged("M-17 160H17L22 172Q16 188 0 191Q-16 188-22 172Z", WHITE, "#aeb8c6", 0.7)
              + fill("M-13 160H13Q12 174 0 182Q-12 174-13 160Z", SKIN_SHADE))
    mirror = suit_badge(costume, 0, 230, 17.5)
    return chest + mirrored(sleeve) + belt + mirrored(guard) + collar + mirror


def _head() -> str:
    return ears() + painted_face(OUTLINE, BROW, 0.34, liner=2) + BROW_MARK + grin(22.5) + SIDEBURNS


def helmet(costume: Costume) -> str:
    centre = (0, 112)
    wing = (gilt("M30 98C42 90 50 99 46 108C51 114 45 124 37 121L32 118Z")
            + fill("M35 102C41 97 45 102 42 109C46 113 43 119 37 117Z", KINGFISHER))
    crest = "".join(petal(bearing, 14, 43, 7, centre) for bearing in spread(-64, 64, 7))
    return (mirrored(wing)
            + fill("M-37 112C-46 52 46 52 37 112Q0 88-37 112Z", costume.hat) + gilt(crest)
            + beads([polar(46, bearing, centre) for bearing in (-64, -44, -24, 24, 44, 64)], 7.2, VERMILION)
            + beads([(0, 60)], 11, VERMILION)
            + gilt("M-36 116V103Q0 79 36 103V116Q20 103 6 103L0 107L-6 103Q-20 103-36 116Z")
            + pearls(Curve((-32, 107), (-14, 93), (14, 93), (32, 107)).points(12), 2.1)
            + edged(circle(0, 88, 10), KINGFISHER, BRONZE, 0.7) + jewel(0, 88, 4.8, VERMILION))


def draw(costume: Costume) -> str:
    pennants = mirrored(place(_pennant(costume.robe, costume), 33, 166, 0.98, 11),
                        place(_pennant(costume.accent, costume), 39, 214, 0.9, 7))
    plumes = mirrored(plume(Curve((9, 78), (6, -2), (82, -10), (74, 58)), 15))
    return pennants + plumes + _armour(costume) + place(_head(), 0, 132, 1.08) + helmet(costume)
