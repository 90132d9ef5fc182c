"""The jack: a young general with pheasant plumes, four pennants and scale armour."""

from .colours import BRONZE, GOLD, IVORY, PALE_GOLD, VERMILION, mix
from .costume import (HAIR, KINGFISHER, SKIN_SHADE, Costume, beads, ears, gilt, jewel, painted_face, pearls, smile,
                      suit_badge, tassel, trimmed)
from .motifs import Curve, petal, scalloped
from .svg import circle, edged, fill, line, mirrored, pair, place, polar, polygon, spread


def _pennant(cloth: str, costume: Costume) -> str:
    """A flag on a pole that rises from the origin."""
    flames = "M0-92Q9-94 11-86Q20-87 21-78Q30-79 35-66Q29-56 22-56Q20-48 12-49Q9-41 0-42Z"
    return (edged(flames, IVORY, BRONZE, 0.7) + trimmed("M0-87L27-66L0-47Z", cloth, 1.4)
            + place(fill(costume.pip, PALE_GOLD), 10, -66.5, 0.13)
            + fill("M-1 0V-93H1V0Z", BRONZE) + gilt(petal(0, 91, 104, 4.5)))


def _plume() -> str:
    quill = Curve((9, 78), (8, 0), (84, -14), (74, 66))
    bars = "".join(polygon([quill.beside(along + 0.014, -3), quill.at(along), quill.beside(along + 0.014, 3),
                            quill.beside(along + 0.028, 3), quill.at(along + 0.016), quill.beside(along + 0.028, -3)])
                   for along in spread(0.14, 0.84, 15))
    return edged(quill.brush(7.5), "#e0a95a", BRONZE, 0.7) + fill(bars, "#4a2a14")


def _scales(left: float, top: float, columns: int, rows: int) -> str:
    return "".join(f"M{pair((left + 8 * column + 4 * (row % 2), top + 6 * row))}q3.6 8 7.2 0q-3.6 4.4-7.2 0Z"
                   for row in range(rows) for column in range(columns))


def _armour(costume: Costume) -> str:
    sleeve = fill("M40 190H70Q80 200 80 220V276H40Z", costume.robe_shade)
    guards = (trimmed("M44 226H79V254Q66 264 48 256Z", costume.accent)
              + trimmed("M42 206H79V238Q62 248 45 238Z", costume.robe) + fill(_scales(47, 224, 3, 3), GOLD)
              + gilt("M30 178C52 174 72 182 80 200V216Q72 226 64 218Q54 226 46 216Q36 216 34 204Z")
              + fill("M35 182C53 179 69 186 76 201V214Q71 220 64 212Q55 220 48 211Q40 211 38 203Z", costume.robe)
              + line("M48 200C46 190 62 188 63 198C63 205 54 205 55 199M63 198Q70 198 71 206", GOLD, 1.5))
    chest = trimmed("M-40 180H40L46 276H-46Z", costume.robe) + fill(_scales(-42, 206, 10, 8), GOLD)
    belt = trimmed("M-46 254H46V276H-46Z", costume.accent)
    collar = (fill("M-13 158H13V184H-13Z", SKIN_SHADE)
              + trimmed("M-18 170Q0 190 18 170L40 179Q44 196 28 199Q20 212 0 206Q-20 212-28 199Q-44 196-40 179Z",
                        costume.accent)
              + edged("M-15 165Q0 182 15 165L22 173Q14 190 0 192Q-14 190-22 173Z", IVORY, SKIN_SHADE, 0.7)
              + pearls(Curve((-34, 185), (-22, 206), (22, 206), (34, 185)).points(11), 1.9))
    mirror = place(gilt(scalloped(18, 12)), 0, 229) + suit_badge(costume, 0, 229, 16)
    return mirrored(sleeve) + chest + belt + mirrored(guards) + collar + mirror


def _head() -> str:
    outline = "M-29-32H29C31-6 30 12 23 24Q12 38 0 38Q-12 38-23 24C-30 12-31-6-29-32Z"
    brow = "M6-12Q15-19 29-19Q18-13.5 7-9Z"
    return (ears() + painted_face(outline, brow, 0.5) + fill(petal(0, 12, 27, 4), VERMILION) + smile(24, 18)
            + mirrored(fill("M22-30H31V-2Q29 6 28 8Q30-16 22-30Z", HAIR)))


def _helmet(costume: Costume) -> str:
    centre = (0, 112)
    wing = (gilt("M30 96C44 88 52 98 48 108C54 114 47 126 38 122L32 118Z")
            + fill("M35 100C42 95 47 101 43 109C48 113 44 120 38 117Z", KINGFISHER))
    crest = "".join(petal(bearing, 14, 43, 7, centre) for bearing in spread(-64, 64, 7))
    return (mirrored(line("M42 120V140", BRONZE), tassel(42, 140, 28, costume.accent), pearls([(42, 131)], 2.6), wing)
            + edged("M-37 112C-46 52 46 52 37 112Q0 88-37 112Z", costume.robe, BRONZE, 0.7) + gilt(crest)
            + beads([polar(46, bearing, centre) for bearing in (-68, -46, -24, 24, 46, 68)], 7.2, costume.accent)
            + pearls([polar(54, bearing, centre) for bearing in (-57, -35, 35, 57)], 2.4)
            + beads([(0, 60)], 11, mix(costume.accent, VERMILION, 0.1))
            + gilt("M-36 116V103Q0 79 36 103V116Q20 103 6 103L0 107L-6 103Q-20 103-36 116Z")
            + pearls(Curve((-32, 107), (-14, 93), (14, 93), (32, 107)).points(12), 2.1)
            + edged(circle(0, 88, 10), KINGFISHER, BRONZE, 0.7) + jewel(0, 88, 4.8, VERMILION))


def draw(costume: Costume) -> str:
    pennants = mirrored(place(_pennant(costume.accent, costume), 22, 172, 1, 14),
                        place(_pennant(costume.robe, costume), 36, 212, 0.95, 11))
    return pennants + mirrored(_plume()) + _armour(costume) + place(_head(), 0, 132, 1.08) + _helmet(costume)
