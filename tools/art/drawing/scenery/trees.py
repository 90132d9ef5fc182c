"""Trees. Each stands at a point, and is about 100 high at a scale of 1."""

from dataclasses import dataclass

from ..colours import INK, WHITE, mix
from ..motifs import Curve, ring
from ..svg import Point, edged, ellipse, fill, line, rounded, spread
from .brush import between, blade, dice, puff, put, scatter, specks, whole
from .dashes import dashed

_BARK = "#5e3c2c"
_FORKED_TRUNK = ("M-9 0C-1-10-7-22-3-32C-10-40-24-42-32-56C-22-47-10-46-1-40C2-52-4-62 0-76C2-62 7-54 5-42"
                 "C14-46 24-48 32-60C27-45 14-42 5-33C2-20 5-9 10 0")
_MAPLE_LEAF = "l-5 0 2-2-3-4 4 1 2-5 2 5 4-1-3 4 2 2z"


@dataclass(frozen=True)
class Foliage:
    """Three tones of a crown, and what is dotted over it."""

    dark: str
    middle: str
    light: str
    accent: str
    bears: str = "flowers"


PEACH_BLOSSOM = Foliage("#e2688e", "#f59cb4", "#fcc9d4", "#fff5f2")
RED_MAPLE = Foliage("#a52626", "#d8422c", "#ee7038", "#fbb04c", "leaves")
GOLD_MAPLE = Foliage("#cc6a1e", "#ee9c2c", "#f8c44c", "#fde9a0", "leaves")
GREENERY = Foliage("#1c7a58", "#46a868", "#8fd080", "#d4eea0")
AZALEA = Foliage("#17604c", "#2f8a5c", "#58b070", "#fba4bc")
OSMANTHUS = Foliage("#123f4a", "#1d6660", "#35886e", "#ffd460")
PEACHES = Foliage("#1c7a66", "#3aa67c", "#7fcf94", "#ffb3b0", "peaches")


def _shadow(reach: float) -> str:
    return fill(ellipse(0, 0, reach, 4), INK, 0.13)


def _crop(points: list[Point], foliage: Foliage) -> str:
    if foliage.bears == "flowers":
        return specks(points, foliage.accent, 3.6)
    if foliage.bears == "leaves":
        return fill("".join(f"M{whole(point)}{_MAPLE_LEAF}" for point in points[::2]), foliage.accent)
    return edged("".join(f"M{whole(point)}m0-6c9 5 6 13 0 11-6 2-9-6 0-11" for point in points[::3]),
                 foliage.accent, "#e2587c", 0.9)


def tree(x: float, y: float, scale: float, foliage: Foliage) -> str:
    """A broad tree, whose crown is heaps of leaves or blossom."""
    chance = dice(x, y)
    heaps = [(left + chance.randint(-4, 4), top + chance.randint(-4, 4), size)
             for left, top, size in ((0, -83, 22), (-31, -62, 19), (30, -64, 20))]
    crown = (fill("".join(puff(left, top + 3, size + 2, size * 0.68, 9) for left, top, size in heaps), foliage.middle)
             + fill("".join(puff(left - 3, top - 3, size * 0.66, size * 0.4, 7) for left, top, size in heaps),
                    foliage.light))
    return put(_shadow(26) + fill(puff(0, -65, 48, 21, 14), foliage.dark) + fill(_FORKED_TRUNK, _BARK) + crown
               + _crop(scatter(chance.randint(-2, 2), -71, 48, 23, 24), foliage), x, y, scale)


def grove(x: float, y: float, across: float, count: int, foliage: Foliage) -> str:
    """Far trees, too small to show their branches: a dark row behind a bright one."""
    chance = dice(x, y)
    feet = [(left + chance.uniform(-4, 4), y + chance.uniform(-4, 4)) for left in spread(x - across, x + across, count)]
    behind = [between(first, second) for first, second in zip(feet, feet[1:])]
    shaded = mix(foliage.dark, foliage.middle, 0.4)
    return (fill("".join(puff(left, foot - 20, 13, 8, 7) for left, foot in behind), shaded)
            + line("".join(f"M{whole(foot)}v-10m0 5 4-5" for foot in feet), _BARK, 1.6)
            + fill("".join(puff(left, foot - 14, 13, 6.5, 8) for left, foot in feet), foliage.middle)
            + fill("".join(puff(left - 2, foot - 17, 7, 3, 5) for left, foot in feet), foliage.light))


def shrub(x: float, y: float, scale: float, foliage: Foliage) -> str:
    return put(_shadow(30) + fill(puff(0, -10, 27, 9, 10), foliage.dark)
               + fill(puff(-9, -15, 14, 8, 7) + puff(13, -11, 11, 6, 6), foliage.middle)
               + fill(puff(-11, -18, 8, 4, 6), foliage.light) + _crop(scatter(0, -12, 25, 9, 9), foliage), x, y, scale)


def pine(x: float, y: float, scale: float, snowy: bool = False) -> str:
    trunk = ("M-8 0C0-16-10-30-3-46C-12-50-22-46-32-50C-20-50-12-55-1-52C4-62 8-72 2-88C12-76 10-68 8-62"
             "C16-60 22-64 30-66C22-58 12-56 5-54C0-46 1-42 2-36C12-34 20-36 28-38C20-31 10-31 3-30C5-18 4-8 9 0")
    pads = ((2, -86), (-19, -70), (29, -64), (-32, -48), (28, -36))

    def each(figure: str) -> str:
        return "".join(f"M{whole(pad)}{figure}" for pad in pads)

    needles = fill(each("m-22 1q0-10 10-10 4-8 12-7 9-1 12 7 10 0 10 10-22 5-44 0"), "#17584e")
    if snowy:
        needles += fill(each("m-22-3q1-8 10-8 4-8 12-7 9-1 12 7 9 0 10 8-6 2-11-2-5 4-11 0-5 4-11 0-5 4-11 2"), WHITE)
    else:
        needles += line(each("m-17-4 14 4-8-9m5-3 6 11 6-11m5 3-8 9 14-4"), "#5fb48a", 1)
    return put(_shadow(22) + fill(trunk, "#70452e") + needles, x, y, scale)


def firs(x: float, y: float, across: float, count: int, paint: str, snowy: bool = False) -> str:
    feet = sorted(scatter(x, y, across, 7, count), key=lambda foot: foot[1])
    shapes = fill("".join(f"M{whole(foot)}v-4h-9l6-8h-4l5-8h-3l6-11 6 11h-3l5 8h-4l6 8h-9v4" for foot in feet), paint)
    caps = "".join(f"M{whole(foot)}m1-32 5 10h-10zm-4 14h8l2 4h-12z" for foot in feet)
    return shapes + (fill(caps, WHITE) if snowy else "")


def willow(x: float, y: float, scale: float, leaf: str = "#7cc45c") -> str:
    chance = dice(x, y)

    def strands(count: int, reach: float, top: float, paint: str) -> str:
        twigs = [Curve((share * 12, top + 10), (share * reach * 0.7, top - 16), (share * reach, top + 6),
                       (share * reach + 3, chance.uniform(-44, -16))) for share in spread(-1, 1, count)]
        leaves = "".join(f"M{whole(twig.at(along ** 0.6))}" + ("q5 4 3 10-4-4-3-10", "q-5 4-3 10 4-4 3-10")[index % 2]
                         for twig in twigs for index, along in enumerate(spread(0.1, 1, 9)))
        return line("".join(f"M{whole(twig.start)}C{whole(twig.first_handle, twig.second_handle, twig.end)}"
                            for twig in twigs), paint, 0.9) + fill(leaves, paint)

    dark = mix(leaf, "#0d4a40", 0.45)
    return put(_shadow(26) + fill(_FORKED_TRUNK, _BARK) + fill(puff(0, -74, 33, 17, 11), dark)
               + strands(6, 44, -84, dark) + strands(8, 36, -92, leaf)
               + strands(4, 20, -88, mix(leaf, "#fbf5c0", 0.45)), x, y, scale)


def _flowers(centres: list[Point], petals: str, edge: str, heart: str) -> str:
    corolla = "m-2-3c-3-7 7-7 4 0 6-5 9 5 1 4 7 4-1 10-3 3-2 7-10 1-3-3-8 1-5-9 1-4"
    return (edged("".join(f"M{whole(centre)}{corolla}" for centre in centres), petals, edge, 0.6)
            + specks(centres, heart, 3))


def _bough() -> str:
    return (fill("M0-8C24-6 40 8 62 10C90 8 104 22 128 24C150 22 168 30 190 40C166 33 150 27 128 29C102 28 88 15 62 18"
                 "C38 17 22 6 0 7", _BARK)
            + rounded("M40 10Q52 34 76 44L92 62M62 12Q80-8 108-8L130-16M112 24Q122 44 146 54M140 25Q152 8 172 6"
                      "M20 0Q30-14 48-18M76 44L58 58", _BARK, 2.4))


_BOUGH_FLOWERS: list[Point] = [(30, -10), (48, -18), (52, 30), (74, 42), (90, 60), (60, 56), (80, -2), (104, -9),
                               (124, -14), (94, 18), (122, 40), (142, 53), (134, 22), (154, 10), (170, 32), (22, 12)]


def blossom_bough(x: float, y: float, scale: float, turn: float, petals: str, edge: str, snowy: bool = False) -> str:
    """A flowering branch, 190 long, which reaches to the right."""
    snow = rounded("M0-9C24-7 40 6 62 8M72 9C94 10 104 21 128 22", WHITE, 4) if snowy else ""
    buds = specks([(190, 40), (173, 6), (132, -18), (94, 68), (151, 57), (66, 2), (108, 32), (40, 24)], edge, 5)
    return put(_bough() + snow + buds + _flowers(_BOUGH_FLOWERS[::2], petals, edge, "#f8cf5a")
               + _flowers(_BOUGH_FLOWERS[1::2], mix(petals, WHITE, 0.4), edge, "#f8cf5a"), x, y, scale, turn)


def maple_bough(x: float, y: float, scale: float, turn: float) -> str:
    leaf = "m0 7-8 2 2-4-7-6 7 0-2-8 5 3 3-8 3 8 5-3-2 8 7 0-7 6 2 4z"
    return put(_bough() + "".join(
        edged("".join(f"M{whole(centre)}{leaf}" for centre in _BOUGH_FLOWERS[first::3]), paint, "#8f1f1e", 0.6)
        for first, paint in enumerate(("#d8422c", "#f08a34", "#bf2e28"))), x, y, scale, turn)


def plum(x: float, y: float, scale: float) -> str:
    """A bare tree in red flower, with snow in its forks."""
    twigs = "M-32-56l-12-4m12 4-2-18M0-76l-10-14m10 14 10-18M32-60l14-6m-14 6-4-20M-16-46l-2-22M14-44l2-24"
    buds = scatter(0, -70, 46, 25, 26)
    return put(_shadow(22) + fill(_FORKED_TRUNK, _BARK) + rounded(twigs, _BARK, 2)
               + rounded("M-26-52q10 7 20 8M9-46q10-3 17-9", WHITE, 2.6) + specks(buds[::2], "#f0708a", 5)
               + _flowers(buds[1::2], "#dc3450", "#a01c38", "#fbe08a"), x, y, scale)


def bamboo(x: float, foot: float, height: float, count: int, stem: str, leaf: str) -> str:
    """A clump whose canes lean apart."""
    chance = dice(x, foot)
    size = min(1.25, 0.42 + height / 380)
    canes, sprays = "", ["", ""]
    for index, share in enumerate(spread(-1, 1, count)):
        high, lean = height * chance.uniform(0.72, 1), share * height * 0.11 + chance.uniform(-6, 6)
        root = x + share * count * 4 * size
        canes += f"M{whole((root, foot))}q{whole((0, -high / 2), (lean, -high))}"
        for step, along in enumerate(spread(1, 0.5, round(2 + height / 85))):
            node, side = (root + lean * along ** 2, foot - high * along), (-1) ** (step + index)
            aim = side * (chance.uniform(85, 115) if step else 40)
            sprays[(index + step // 2) % 2] += "".join(
                blade(node, aim + fan, size * chance.uniform(22, 33), size * 6) for fan in (-40, -4, 34))
    return (line(canes, stem, round(5.5 * size, 1))
            + dashed(canes, "#e4f0b0", round(6.6 * size, 1), f"1.4 {26 * size:.0f}")
            + fill(sprays[0], leaf) + fill(sprays[1], mix(leaf, "#b4dc6c", 0.45)))


def chrysanthemums(x: float, y: float, paint: str) -> str:
    heads = [(x - 13, y - 12), (x + 1, y - 22), (x + 14, y - 10)]
    return (fill("".join(blade((x, y), bearing, 24, 8) for bearing in spread(-80, 80, 6)), "#3c7a58")
            + specks([point for head in heads for point in ring(4.6, 7, head)], paint, 4.4)
            + specks(heads, "#d9772a", 5))
