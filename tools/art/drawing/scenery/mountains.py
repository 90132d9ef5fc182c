"""Peaks built as the blue-and-green painters built them: slab before slab, each bright above and misty below."""

from random import Random

from ..colours import GOLD, PALE_GOLD
from ..svg import Point, edged, fill, line, spread
from .brush import between, dice, flowing, put, whole
from .palette import BLUE_PEAK, CONTOUR, FAR, GREEN_PEAK, KEEL, MOSS, PALE_PEAK, SHADE, ROCK


def _flank(chance: Random, summit: Point, reach: float, height: float) -> list[Point]:
    """The notches between the shoulders of one side, from the summit down."""
    count = 2 if height < 45 else 3 if height < 110 else 4
    depths = [((step + chance.uniform(-0.45, 0.3)) / count) ** 1.35 for step in range(1, count)] + [1]
    return [summit] + [(summit[0] + reach * (0.13 + 0.87 * depth ** 0.95) * chance.uniform(0.88, 1.12),
                        summit[1] + height * depth) for depth in depths]


def _shoulders(notches: list[Point], grounded: bool) -> list[tuple[Point, Point, Point, Point]]:
    """A curve from each notch to the next, which swells out and then drops. One that meets the ground flares."""
    curves = []
    for upper, lower in zip(notches, notches[1:]):
        (x, y), across, down = upper, lower[0] - upper[0], lower[1] - upper[1]
        if upper is notches[0]:
            handles = (x + across * 0.6, y + down * 0.02), (x + across * 0.55, y + down * 0.5)
        elif grounded and lower is notches[-1]:
            handles = (x + across * 0.5, y + down * 0.1), (x + across * 0.35, y + down * 0.75)
        else:
            handles = (x + across * 0.8, y + down * 0.08), (x + across * 0.55, y + down * 0.55)
        curves.append((upper, *handles, lower))
    return curves


def _descent(notches: list[Point], grounded: bool = True) -> str:
    return "C" + " ".join(whole(*curve[1:]) for curve in _shoulders(notches, grounded))


def _outline(left: list[Point], right: list[Point], grounded: bool = True) -> str:
    ascent = " ".join(whole(*curve[2::-1]) for curve in reversed(_shoulders(left, grounded)))
    return f"M{whole(left[-1])}C{ascent}{_descent(right, grounded)}"


def _fir(x: float, foot: float, tier: int) -> str:
    return f"M{whole((x - 4, foot))}l3 -{tier}h-2l3 -{tier + 3} 3 {tier + 3}h-2l3 {tier}"


def slab(x: float, foot: float, width: float, height: float, paint: str, cap: str = "", wooded: bool = True) -> str:
    """One rock, with a shaded side, gold folds, and moss on its shoulders or a cap of snow."""
    chance = dice(x, foot, height)
    summit = (x + chance.uniform(-0.09, 0.09) * width, foot - height)
    left, right = (_flank(chance, summit, side * width / 2, height) for side in (-1, 1))
    outline = _outline(left, right)
    spine = [(summit[0] + width * (chance.uniform(-0.01, 0.03) - 0.06 * (step % 2) + 0.04 * step),
              summit[1] + height * step / 4) for step in (4, 3, 2, 1)]
    folds = "".join(
        f"M{whole(notch)}q{whole((-side * width * 0.07, drop * 0.1), (-side * width * 0.08, drop * 0.55))}"
        f"t{whole((-side * width * 0.05, drop * 0.6))}"
        for side, flank in ((-1, left), (1, right)) for notch in flank[1 + (side > 0):-1]
        for drop in [(foot - notch[1]) * chance.uniform(0.3, 0.5)])
    shapes = fill(outline, paint)
    if cap:
        depth = 2 if len(left) > 3 else 1
        west, east = left[:depth + 1], right[:depth + 1]
        hem = [(x, y - height * (0.16 if index % 2 == 0 else 0.01)) for index, share in enumerate(spread(0.2, 0.8, 5))
               for x, y in [between(east[-1], west[-1], share)]]
        shapes += fill(_outline(west, east, False) + flowing([east[-1], *hem, west[-1]], "L"), cap)
    shapes += fill(f"M{whole(summit)}{_descent(right)}{flowing([*spine, summit], 'L')}", SHADE)
    shapes += line(outline + folds, CONTOUR, 1.2)
    if wooded and not cap and height > 60:
        side, notch = chance.choice(((-1, left[2]), (1, right[2]), (-1, left[1])))
        inner = [[(x + (across - x) * 0.55, down + height * 0.17) for across, down in flank[:3]]
                 for flank in (left, right)]
        shapes += line(_outline(inner[0], inner[1][:2], False), CONTOUR, 0.6)
        shapes += fill("".join(_fir(notch[0] + side * step * 5, notch[1] + 2 + step * step, chance.randint(3, 5))
                               for step in range(-1, 2)), MOSS)
    return shapes


def mountain(x: float, foot: float, width: float, height: float, cap: str = "") -> str:
    """A host peak with its guests: lower ones behind its shoulders, and foothills before it."""
    chance = dice(x, foot)
    side = chance.choice((-1, 1))
    slabs = ((0.2, -0.04, 0.46, 0.76, BLUE_PEAK), (-0.26, -0.03, 0.46, 0.58, GREEN_PEAK), (0, 0, 0.62, 1, BLUE_PEAK),
             (-0.1, 0.02, 0.44, 0.64, BLUE_PEAK), (0.3, 0.03, 0.44, 0.42, GREEN_PEAK),
             (0.07, 0.05, 0.42, 0.38, GREEN_PEAK), (-0.3, 0.05, 0.4, 0.28, BLUE_PEAK))
    return "".join(slab(x + side * across * width, foot + down * height, wide * width,
                        high * height * (chance.uniform(0.9, 1.08) if across else 1), paint, cap)
                   for across, down, wide, high, paint in slabs)


def crag(x: float, foot: float, width: float, height: float, cap: str = "") -> str:
    """A small group of three rocks."""
    side = dice(x, foot).choice((-1, 1))
    return (slab(x, foot, width * 0.75, height, BLUE_PEAK, cap)
            + slab(x + side * width * 0.22, foot + 3, width * 0.6, height * 0.62, GREEN_PEAK, cap)
            + slab(x - side * width * 0.2, foot + 6, width * 0.55, height * 0.42, GREEN_PEAK, cap))


def _silhouettes(left: float, right: float, foot: float, height: float, count: int) -> list[str]:
    chance = dice(left, foot, height)
    gap = (right - left) / (count - 1)
    peaks = [(x + chance.uniform(-0.3, 0.3) * gap, height * chance.uniform(*((0.5, 0.7) if index % 2 else (0.75, 1))))
             for index, x in enumerate(spread(left, right, count))]
    return [_outline(_flank(chance, (x, foot - high), -gap * 1.05, high),
                     _flank(chance, (x, foot - high), gap * 1.05, high))
            for x, high in sorted(peaks, key=lambda peak: -peak[1])]


def far_range(left: float, right: float, foot: float, height: float, count: int) -> str:
    return "".join(fill(outline, FAR) for outline in _silhouettes(left, right, foot, height, count))


def pale_range(left: float, right: float, foot: float, height: float, count: int) -> str:
    """The peaks of the middle distance, which keep their outlines but lose their folds."""
    return "".join(edged(outline, PALE_PEAK, CONTOUR, 0.7)
                   for outline in _silhouettes(left, right, foot, height, count))


def boulder(x: float, foot: float, width: float, cap: str = "") -> str:
    """Two stones of the foreground, which stand on the ground instead of fading into mist."""
    stones = (edged("M-22 0C-24-9-20-17-13-19C-12-28-3-33 5-29C12-28 14-21 14-17C21-14 23-7 22 0Q0 4-22 0", ROCK, GOLD)
              + edged("M6 3C5-5 10-12 18-13C26-13 31-5 31 2Q18 6 6 3", ROCK, GOLD)
              + line("M-13-19q-2 7 1 13M5-29q-6 5-5 13t-5 11", GOLD, 0.8))
    if cap:
        stones += fill("M-15-18C-14-30-3-36 6-31Q15-29 15-18q-5 1-8-4q-5 6-10 1q-6 6-12 3"
                       "M9-8q9-12 20 0q-10-3-20 0", cap)
    return put(stones, x, foot, width / 50)


def floating_rock(x: float, y: float, width: float) -> str:
    """A lawn on a rock that tapers away beneath it."""
    rock = (edged("M-50 0C-50 14-43 16-41 27Q-35 42-28 30C-24 46-17 44-13 58Q-4 86 5 60C13 56 13 46 17 40Q26 54 31 32"
                  "C42 28 41 16 46 13Q50 8 50 0", KEEL, GOLD, 110 / width)
            + fill("M8 4Q12 30 0 44T-4 72Q2 70 5 60C13 56 13 46 17 40Q26 54 31 32C42 28 41 16 46 13Q50 8 50 0", SHADE)
            + line("M-28 30q-5-10-4-22M-13 58q0-16-5-26t0-22M17 40q4-14 1-28M31 32q-1-12 4-22M-2 12q3 10-2 22", GOLD,
                   90 / width)
            + edged("M-52 0C-52-13 52-13 52 0q-2 8-12 6q-8 8-18 3q-10 7-20 1q-11 6-21-1q-10 4-18-3q-13 2-15-6",
                    "#8fd6a2", PALE_GOLD, 130 / width))
    return put(rock, x, y, width / 100 * dice(x, y).choice((-1, 1)))
