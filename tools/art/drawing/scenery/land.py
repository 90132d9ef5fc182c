"""Ground and water."""

import math
import re
from collections.abc import Sequence

from ..colours import WHITE, mix
from ..svg import Point, edged, fill, line, rounded, spread
from .brush import between, dice, flowing, oblong, pebble, puff, put, scatter, specks, whole
from .dashes import dashed
from .palette import BROW, CLIFF, CONTOUR, FALL, FOAM, GREEN_PEAK, KNOLL, LAND, SHADE, WATER
from .scroll import Scroll


def plain(scroll: Scroll, horizon: float, paint: str = LAND) -> str:
    """Everything below the horizon."""
    return fill(oblong(-2, horizon, scroll.width + 4, scroll.height - horizon + 2), paint)


def knoll(x: float, foot: float, width: float, height: float) -> str:
    """Three swells of the ground, which fade into what lies before them."""
    side = dice(x, foot).choice((-1, 1))
    shapes = ""
    for shift, drop, wide, high in ((-0.24, -4, 0.55, 0.68), (0.02, 0, 0.74, 1), (0.28, 6, 0.5, 0.62)):
        left, span, rise = x + (side * shift - wide / 2) * width, wide * width, high * height
        brow = (f"M{whole((left, foot + drop))}c{whole((span * 0.2, -rise * 0.2), (span * 0.24, -rise))} "
                f"{whole((span * 0.48, -rise))}s{whole((span * 0.3, rise * 0.8), (span * 0.52, rise))}")
        fold = (f"M{whole((left + span * 0.25, foot + drop - rise * 0.42))}"
                f"q{whole((span * 0.14, -rise * 0.5), (span * 0.32, -rise * 0.38))}")
        shapes += edged(brow, KNOLL, BROW, 1.3) + line(fold, BROW, 0.8)
    return shapes


def ridge(crest: Sequence[Point], foot: float) -> str:
    """A long hill, with spurs that run down from its crest."""
    spurs = [f"M{whole((x, y))}q{whole((-16, drop * 0.3), (2, drop * 0.5))}t{whole((-6, drop * 0.45))}"
             for before, (x, y), after in zip(crest, crest[1:], crest[2:]) if y < min(before[1], after[1])
             for drop in [foot - y]]
    return (fill(f"{flowing(crest)}V{foot:g}H{crest[0][0]:g}", GREEN_PEAK)
            + "".join(fill(spur + "h90q-20-50-40-70", SHADE) + line(spur, CONTOUR, 1.2) for spur in spurs))


def _lowered(points: Sequence[Point], drop: float) -> list[Point]:
    return [(x, y + drop) for x, y in points]


def _indented(shore: Sequence[Point]) -> list[Point]:
    """A shore with small bays and spits along its level stretches."""
    chance = dice(*shore[0])
    rounded_off = [between(start, end, share) for start, end in zip(shore, [*shore[1:], shore[0]])
                   for count in [max(2, round(math.dist(start, end) / 34))]
                   for share in spread(0.5 / count, 1 - 0.5 / count, count)]
    return [(x + chance.uniform(-5, 5), y + (-1) ** index * chance.uniform(0, 5))
            for index, (x, y) in enumerate(rounded_off)]


def islet(outline: Sequence[Point]) -> str:
    """Land that stands out of water on a low bank."""
    shore = _indented(outline)
    return (fill(pebble(_lowered(shore, 12)), FOAM, 0.28) + fill(pebble(_lowered(shore, 7)), CLIFF)
            + edged(pebble(shore), LAND, CONTOUR, 1.2))


def pond(outline: Sequence[Point]) -> str:
    """Water that lies below its banks: a pool or a stream."""
    shore = _indented(outline)
    return (edged(pebble(_lowered(shore, -5)), CLIFF, CLIFF, 4) + edged(pebble(shore), WATER, FOAM, 0.8))


def ripples(x: float, y: float, across: float, down: float, paint: str = FOAM) -> str:
    """An oval of the net pattern that stands for water, with gaps where it lies calm."""
    chance = dice(x, y)
    rows = ""
    for row in range(-round(down / 6), round(down / 6) + 1):
        reach = int(across * math.sqrt(max(0, 1 - (row * 6 / (down + 4)) ** 2)) / 18)
        crests = "".join("q6 0 9-4 3 4 9 4" if math.sin(step * 0.9 + x) + math.sin(row * 0.8 + step * 0.3 + y)
                         + chance.uniform(-0.4, 0.4) > 0.25 or reach < 4 else "m18 0" for step in range(-reach, reach))
        rows += f"M{whole((x - reach * 18 + row % 2 * 9, y + row * 6))}{crests}"
    return f'<g stroke-opacity=".6">{line(re.sub(r"(m18 0)+", _one_move, rows), paint, 0.9)}</g>\n'


def _one_move(moves: re.Match[str]) -> str:
    return f"m{18 * moves[0].count('m')} 0"


def glints(x: float, top: float, width: float, depth: float, paint: str) -> str:
    """The broken reflection of a light."""
    chance = dice(x, top)
    return rounded("".join(f"M{whole((x - half + chance.uniform(-6, 6), top + depth * share))}h{2 * half:.0f}"
                           for share in spread(0, 1, round(depth / 6) + 1)
                           for half in [width / 2 * (1 - 0.75 * share) * chance.uniform(0.6, 1)]), paint, 2.2)


def waterfall(x: float, top: float, foot: float, width: float) -> str:
    """Ribbons of water that curl over a lip and land in spray."""
    drop = foot - top

    def ribbon(share: float) -> str:
        return (f"M{whole((x + share * width * 0.5, top))}"
                f"c{whole((share * width * 0.4, 0), (share * width * 0.4, drop * 0.3), (share * width * 0.5, drop))}")

    sheet = (f"{ribbon(-0.5)}h{width:g}c" + whole((-width * 0.05, -drop * 0.7), (-width * 0.05, -drop),
                                                  (-width * 0.25, -drop)) + f"q{-width / 4:g} 3 {-width / 2:g} 0")
    return (fill(sheet, FALL) + dashed("".join(map(ribbon, (-0.3, 0.1))), "#6cbcc8", 1.1, "34 9 12 14")
            + dashed("".join(map(ribbon, (-0.1, 0.32))), WHITE, 2, "18 8 40 6")
            + edged(puff(x, foot, width * 0.72, 5, 9), WHITE, "#9cd6d8", 0.9)
            + specks(scatter(x, foot - 9, width, 9, 8), WHITE, 2.4))


def tea_hill(x: float, foot: float, width: float, height: float) -> str:
    """A round hill in terraces, each with a row of clipped bushes."""
    chance = dice(x, foot)
    shapes = ""
    for share in spread(0.12, 1, round(height / 14)):
        half, y = width / 2 * share ** 0.62, foot - height + height * share - 12
        left, sway = x - half + chance.uniform(-7, 7), chance.uniform(-2, 2)
        brow = flowing([(left, y - 3), (left + half * 0.45, y + 9 * share), (left + half, y + 7 * share + sway),
                        (left + half * 1.5, y + 11 * share), (left + half * 2, y - 2)])
        tread = f"{brow}q{whole((-half * 0.1, -17), (-half, -17))}t{whole((-half, 16))}"
        bushes = dashed(brow, mix("#3f9f5c", "#6cc068", share), 6.5, "3 6")
        shapes = (edged(tread, mix("#c4e090", "#e2ecac", share), "#5aa868") + rounded(brow, "#1f7450", 8.5)
                  + f'<g transform="translate(0 -2)" stroke-linecap="round">{bushes}</g>\n' + shapes)
    return shapes


def fields(x: float, y: float) -> str:
    """A patchwork of flooded paddies, seedlings and rape in flower, about 170 by 50."""
    plots = (("M-72-20q34-8 70-5l-8 18q-36-3-76 7", "#f8de68", "M-68-15q28-7 60-5M-74-8q28-7 62-5", "#dca62c"),
             ("M-2-25q36 0 62 8l12 18q-42-9-82-8", "#bfe6dc", "M2-19q28 0 54 7M-2-12q32 0 64 7", "#3f9a58"),
             ("M-86 0q50-12 104-6l-4 22q-40-6-78 4", "#8fcc78", "M-74 4Q-32-4 12 0M-66 12Q-30 4 10 8", "#2f8458"),
             ("M18-6q28 2 54 7l14 22q-36-6-72-7", "#f8de68", "M22 1q24 1 48 6M20 9q28 1 56 7", "#dca62c"))
    return put("".join(edged(plot + "z", soil, "#eef0c0", 2.4) + dashed(rows, crop, 3.6, "1.6 3.6")
                       for plot, soil, rows, crop in plots), x, y)


def grass(x: float, y: float, across: float, down: float, count: int, paint: str) -> str:
    return fill("".join(f"M{whole(point)}l-4-7 5 4 1-8 2 8 5-5-4 8" for point in scatter(x, y, across, down, count)),
                paint)


def flowers(x: float, y: float, across: float, down: float, count: int, petals: str, heart: str = "#f0a92c") -> str:
    centres = scatter(x, y, across, down, count)
    return specks(centres, petals, 5.5) + specks(centres, heart, 2)
