"""The queen: a lady with a phoenix crown, a cloud collar and a folding fan."""

from .colours import BRONZE, GOLD, IVORY, JADE, PALE_GOLD, VERMILION, WHITE, mix
from .costume import (HAIR, KINGFISHER, SKIN, SKIN_SHADE, Costume, gilt, jewel, painted_face, pearls, sky_cloud,
                      suit_badge, tassel, trimmed)
from .motifs import Curve, cloud, peony, petal, plum_blossom
from .svg import circle, dots, edged, fill, line, mirrored, pair, place, polar, polygon, spread

_PINK = "#f29aa6"
OUTLINE = "M-28-32H28C31-6 29 11 22 22Q11 36 0 36Q-11 36-22 22C-29 11-31-6-28-32Z"
BROW = fill("M6.5-13Q16-20 26-13Q16-17 7-11.4Z", HAIR)
BROW_MARK = fill(petal(0, 12, 19, 2.6), VERMILION)
LIPS = (fill("M-7.5 22Q-4 22.6-2 21.2Q-1 21 0 22Q1 21 2 21.2Q4 22.6 7.5 22Q5 28 0 28Q-5 28-7.5 22Z", VERMILION)
        + fill("M-9 20.8Q0 26.6 9 20.8Q0 28.4-9 20.8Z", "#7c1a1a"))


def _gown(costume: Costume) -> str:
    hem = Curve((-62, 204), (-44, 244), (44, 244), (62, 204))
    fringe = "".join(f"M{pair((x - 1, y - 8))}h2l.8 20h-3.6Z" for x, y in hem.points(23))
    blossom = plum_blossom(PALE_GOLD, costume.robe)
    lobes = ("M-14 172L-50 186Q-66 194-62 206Q-58 216-46 212Q-46 228-28 224Q-22 238 0 240Q22 238 28 224"
             "Q46 228 46 212Q58 216 62 206Q66 194 50 186L14 172Z")
    inner = ("M-14 172L-36 181Q-44 196-28 200Q-26 214-12 210Q-8 218 0 221Q8 218 12 210Q26 214 28 200"
             "Q44 196 36 181L14 172Z")
    return (fill("M-80 276V250C-78 222-72 204-58 192L-50 204H50L58 192C72 204 78 222 80 250V276Z", costume.robe)
            + fill("M-52 228Q-49 254-52 276H-56Q-51 254-52 228Z", costume.robe_shade)
            + place(blossom, -66, 240, 0.7) + place(blossom, -67, 263, 0.55) + place(blossom, -36, 257, 0.7)
            + fill(fringe, GOLD) + trimmed(lobes, costume.accent, 2) + trimmed(inner, IVORY, 2)
            + mirrored(place(blossom, 51, 200, 0.6), place(plum_blossom(_PINK, VERMILION), 24, 191, 0.6))
            + place(blossom, -33, 213, 0.6) + place(blossom, -12, 225, 0.6)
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
    leaves = "".join(petal(bearing, 8, 21, 5, (0, -32)) for bearing in (-104, -76, 76, 104))
    return (line(ribs, BRONZE, 1.8) + edged(sector(0, 12, 17, 50), PALE_GOLD, BRONZE, 0.8)
            + fill("".join(sector(fold, fold + 1, 17.5, 49.5) for fold in range(0, 12, 2)), GOLD, 0.7)
            + fill(sector(0, 12, 47, 50), costume.robe_shade) + fill(leaves, JADE)
            + suit_badge(costume, 0, -32, 11.5))


def _arm_with_fan(costume: Costume) -> str:
    sleeve = (fill("M77 230Q68 243 52 246L46 281H77Z", costume.robe_shade)
              + trimmed("M59 244L51 246Q52 264 46 281H55Q60 262 59 244Z", costume.accent, 1.2)
              + edged("M51 246L44 248Q45 264 37 281H46Q52 264 51 246Z", WHITE, "#aeb8c6", 0.6))
    hand = (edged("M45 249C40 248 37 242 32 240Q28 240 30 243L33 246L25 246Q21 248 23 251Q22 256 28 258"
                  "Q36 260 44 258Z", SKIN, SKIN_SHADE, 0.7)
            + line("M23.5 250.5L31 250M25 255L32 254", SKIN_SHADE, 0.7))
    return place(place(_fan(costume), 31, 250, 0.98, -2) + hand + sleeve, 3, -4)


def hairline() -> str:
    """The curls across her forehead and the locks that frame her cheeks."""
    curls = Curve((-27, -20), (-16, -33), (16, -33), (27, -20)).points(7)
    return (mirrored(fill("M24-24H34C36 0 32 18 21 26C29 12 30-6 24-24Z", HAIR))
            + fill(dots(curls, 6), HAIR) + pearls([(x, y + 1.5) for x, y in curls], 1.6))


def _head() -> str:
    return painted_face(OUTLINE, BROW, 0.62, liner=5) + LIPS + BROW_MARK + hairline()


def phoenix() -> str:
    """Its wings are spread and its head is turned to one side."""
    wing = (gilt("M2 6C10 2 20-4 25-17Q30-10 25-4L31-7Q31 1 23 4L28 4Q25 10 17 10L20 12Q12 16 2 13Z")
            + line("M8 8Q18 4 25-4M10 10Q17 8 23 4", BRONZE, 0.6))
    body = "M0 19C-10 12-7 3-2-3Q2-8-2-10L-9-9.5L-4.5-13C-2-19 7-17 6.5-9C6-3 4-1 6 4Q9 13 0 19Z"
    crest = "".join(petal(bearing, 0, 11, 2.6, (1.5, -15)) for bearing in (10, 42, 74))
    return (mirrored(wing) + fill(crest, VERMILION) + edged(body, PALE_GOLD, BRONZE, 0.7)
            + fill(petal(180, 0, 11, 4, (0, 3)), VERMILION) + fill(circle(-0.4, -13, 0.9), HAIR))


def phoenix_tail(costume: Costume, reach: float) -> str:
    """The fan of feathers behind the crown. `reach` is the length of the middle one."""
    centre = (0, 104)
    feathers = [(bearing, reach - abs(bearing) / 7) for bearing in spread(-72, 72, 9)]
    eyes = [polar(tip - 17, bearing, centre) for bearing, tip in feathers]
    return (gilt("".join(petal(bearing, 20, tip, 15, centre) for bearing, tip in feathers))
            + fill("".join(petal(bearing, 24, tip - 5, 11, centre) for bearing, tip in feathers), KINGFISHER)
            + fill(dots(eyes, 4.2), PALE_GOLD) + fill(dots(eyes, 2.6), costume.robe)
            + pearls([polar(tip + 2, bearing, centre) for bearing, tip in feathers], 3))


def cap() -> str:
    return (fill("M-39 110C-48 50 48 50 39 110Q0 82-39 110Z", "#1b4a7c")
            + gilt("M-38 112V103Q0 78 38 103V112Q0 88-38 112Z")
            + pearls(Curve((-33, 104), (-12, 92), (12, 92), (33, 104)).points(13), 2.1))


def pink_peony() -> str:
    return peony(_PINK, "#fbd0d2", "#b83a55", GOLD)


def _crown(costume: Costume) -> str:
    strings = [(x, y) for x, last in ((50, 148), (59, 136)) for y in range(110, last, 5)]
    side = (pearls(strings, 2.2) + tassel(50, 151, 26, costume.robe) + tassel(59, 141, 24, costume.accent)
            + place(cloud(GOLD, BRONZE), 52, 102, 0.62) + place(pink_peony(), 39, 112, 0.55)
            + place(plum_blossom(WHITE, VERMILION), 37, 128, 0.55))
    return phoenix_tail(costume, 74) + cap() + mirrored(side) + place(phoenix(), 0, 74, 1.1)


def draw(costume: Costume) -> str:
    hair = mirrored(fill("M26 104H36C42 140 38 164 30 186H8V164Q26 150 26 104Z", HAIR))
    return (mirrored(sky_cloud(costume, 52, 24, 0.75)) + hair + _gown(costume) + place(_head(), 0, 134, 1.08)
            + _crown(costume) + _arm_with_fan(costume))
