"""The queen: a lady with a phoenix crown, a cloud collar and a folding fan."""

from .colours import BRONZE, GOLD, IVORY, JADE, PALE_GOLD, VERMILION, WHITE, mix
from .costume import (HAIR, KINGFISHER, SKIN, SKIN_SHADE, Costume, beads, gilt, jewel, painted_face, pearls, smile,
                      suit_badge, tassel, trimmed)
from .motifs import Curve, peony, petal, plum_blossom
from .svg import circle, dots, edged, fill, line, mirrored, pair, place, polar, polygon, spread

_PINK = "#f29aa6"


def _gown(costume: Costume) -> str:
    hem = Curve((-62, 204), (-44, 244), (44, 244), (62, 204))
    fringe = "".join(f"M{pair((x - 1, y - 8))}h2l.8 20h-3.6Z" for x, y in hem.points(23))
    blossom = plum_blossom(PALE_GOLD, costume.robe)
    lobes = ("M-14 172L-50 186Q-66 194-62 206Q-58 216-46 212Q-46 228-28 224Q-22 238 0 240Q22 238 28 224"
             "Q46 228 46 212Q58 216 62 206Q66 194 50 186L14 172Z")
    inner = ("M-14 172L-36 181Q-44 196-28 200Q-26 214-12 210Q-8 218 0 221Q8 218 12 210Q26 214 28 200"
             "Q44 196 36 181L14 172Z")
    return (fill("M-80 276V250C-78 212-68 192-46 185L0 170L46 185C68 192 78 212 80 250V276Z", costume.robe)
            + mirrored(fill("M52 228Q49 254 52 276H56Q51 254 52 228Z", costume.robe_shade),
                       place(blossom, 67, 240, 0.7), place(blossom, 68, 263, 0.55), place(blossom, 36, 260, 0.7))
            + fill(fringe, GOLD) + trimmed(lobes, costume.accent, 2) + trimmed(inner, IVORY, 2)
            + mirrored(place(blossom, 51, 201, 0.6), place(blossom, 34, 212, 0.55),
                       place(plum_blossom(_PINK, VERMILION), 23, 193, 0.6))
            + fill("M-10 156H10V176L0 186L-10 176Z", mix(SKIN, SKIN_SHADE, 0.5))
            + mirrored(trimmed("M11 167Q9 178 0 183V191Q14 188 17 173Z", costume.robe, 1.2))
            + jewel(0, 203, 4.2, costume.robe))


def _fan(costume: Costume) -> str:
    """An open fan with its pivot at the origin."""
    folds = spread(-56, 56, 13)

    def sector(first: int, last: int, inner: float, outer: float) -> str:
        return polygon([polar(outer, bearing) for bearing in folds[first:last + 1]]
                       + [polar(inner, bearing) for bearing in reversed(folds[first:last + 1])])

    ribs = "".join(f"M0 0L{pair(polar(20, bearing))}" for bearing in folds[::2])
    leaves = "".join(petal(bearing, 8, 21, 5, (0, -33)) for bearing in (-104, -76, 76, 104))
    return (line(ribs, BRONZE, 1.8) + edged(sector(0, 12, 17, 50), PALE_GOLD, BRONZE, 0.8)
            + fill("".join(sector(fold, fold + 1, 17.5, 49.5) for fold in range(0, 12, 2)), GOLD, 0.7)
            + fill(sector(0, 12, 47, 50), costume.robe_shade) + fill(leaves, JADE)
            + suit_badge(costume, 0, -32, 12.5))


def _hand_and_fan(costume: Costume) -> str:
    cuff = (edged("M-6-4Q6-8 16-2L40 6L28 22L-2 14Q-10 6-6-4Z", WHITE, "#b9c2cc", 0.8)
            + line("M6 2Q18 6 30 13M2 8Q12 10 24 18", "#b9c2cc", 0.8))
    return place(place(_fan(costume), turn=-6) + place(cuff, 0, 2, 0.9), 38, 254, 1)


def _head() -> str:
    outline = "M-28-32H28C31-6 29 11 21 23Q10 37 0 37Q-10 37-21 23C-29 11-31-6-28-32Z"
    brow = "M6-11.5Q15-19 27-15Q16-16 6.5-9.8Z"
    curls = Curve((-27, -17), (-16, -32), (16, -32), (27, -17)).points(7)
    return (painted_face(outline, brow, 0.72) + smile(24, 14) + fill(petal(0, 12, 19, 2.6), VERMILION)
            + mirrored(fill("M24-24H34C36 0 32 18 21 27C28 12 30-6 24-24Z", HAIR))
            + fill(dots([(x, y - 2) for x, y in curls], 6), HAIR)
            + beads([(x, y - 2) for x, y in curls], 2.1, KINGFISHER))


def _phoenix() -> str:
    """Seen from the front, with wings spread and its tail fanned out behind."""
    wing = "".join(petal(bearing, 0, length, 5, (3, 4))
                   for bearing, length in ((104, 20), (88, 26), (72, 30), (56, 30)))
    return (mirrored(gilt(wing)) + gilt("M0 15C-10 8-6-1-2.5-6C-8-15 8-15 2.5-6C6-1 10 8 0 15Z")
            + fill("".join(petal(bearing, 0, 8, 2, (0, -12)) for bearing in (-32, 0, 32))
                   + "M-1.5-8H1.5L0-3.5Z", VERMILION)
            + fill(dots([(-2, -9.6), (2, -9.6)], 0.7), HAIR))


def _crown(costume: Costume) -> str:
    centre = (0, 104)
    feathers = spread(-72, 72, 9)
    tail = (gilt("".join(petal(bearing, 20, 74 - abs(bearing) / 7, 15, centre) for bearing in feathers))
            + fill("".join(petal(bearing, 24, 69 - abs(bearing) / 7, 11, centre) for bearing in feathers), KINGFISHER)
            + beads([polar(55 - abs(bearing) / 7, bearing, centre) for bearing in feathers], 3.2, costume.robe)
            + pearls([polar(76 - abs(bearing) / 7, bearing, centre) for bearing in feathers], 3)
            + pearls([polar(64 - abs(bearing) / 7, bearing, centre) for bearing in spread(-63, 63, 8)], 2.2))
    strings = [(x, y) for x, last in ((50, 148), (59, 136)) for y in range(110, last, 5)]
    side = (pearls(strings, 2.2) + tassel(50, 151, 26, costume.robe) + tassel(59, 141, 24, costume.accent)
            + gilt("M34 96C46 90 58 94 66 102Q60 110 54 106Q48 112 36 110Z")
            + place(peony(_PINK, "#fbd0d2", "#b83a55", GOLD), 39, 112, 0.55)
            + place(plum_blossom(WHITE, VERMILION), 37, 128, 0.55))
    return (tail + edged("M-39 110C-48 50 48 50 39 110Q0 82-39 110Z", "#1b4a7c", GOLD, 1.4)
            + gilt("M-38 112V103Q0 78 38 103V112Q0 88-38 112Z")
            + pearls(Curve((-33, 104), (-12, 92), (12, 92), (33, 104)).points(13), 2.1)
            + mirrored(side) + place(_phoenix(), 0, 76, 1.15) + edged(circle(0, 99, 3.4), VERMILION, PALE_GOLD))


def draw(costume: Costume) -> str:
    hair = fill("M-36 104H36C42 140 38 164 30 186H-30C-38 164-42 140-36 104Z", HAIR)
    return hair + _gown(costume) + place(_head(), 0, 134, 1.05) + _crown(costume) + _hand_and_fan(costume)
