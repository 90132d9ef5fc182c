"""Peaks built as the blue-and-green painters built them: slab before slab, each bright above and misty below."""

from random import Random

from ..svg import Point, edged, fill, line, spread
from .brush import between, dice, flowing, specks, whole
from .palette import BLUE_PEAK, CONTOUR, FAR, GREEN_PEAK, MOSS, PALE_PEAK, SHADE


def _flank(chance: Random, summit: Point, reach: float, height: float) -> list[Point]:
    """The notches between the shoulders of one side, from the summit down."""
    count = 2 if height < 55 else 3 if height < 120 else 4
    depths = [(step + chance.uniform(-0.3, 0.25)) / count for step in range(1, count)] + [1]
    return [summit] + [(summit[0] + reach * (0.16 + 0.84 * depth ** 1.15) * chance.uniform(0.92, 1.08),
                        summit[1] + height * depth) for depth in depths]


def _shoulders(notches: list[Point]) -> list[tuple[Point, Point, Point, Point]]:
    """A curve from each notch to the next, which swells out and then drops. The last one flares into the ground."""
    curves = []
    for upper, lower in zip(notches, notches[1:]):
        (x, y), across, down = upper, lower[0] - upper[0], lower[1] - upper[1]
        if upper is notches[0]:
            handles = (x + across * 0.62, y), (x + across * 0.72, y + down * 0.42)
        elif lower is notches[-1]:
            handles = (x + across * 0.5, y + down * 0.1), (x + across * 0.35, y + down * 0.75)
        else:
            handles = (x + across * 0.7, y + down * 0.06), (x + across * 0.72, y + down * 0.5)
        curves.append((upper, *handles, lower))
    return curves


def _descent(notches: list[Point]) -> str:
    return "C" + " ".join(whole(*curve[1:]) for curve in _shoulders(notches))


def _outline(left: list[Point], right: list[Point]) -> str:
    ascent = " ".join(whole(*curve[2::-1]) for curve in reversed(_shoulders(left)))
    return f"M{whole(left[-1])}C{ascent}{_descent(right)}"


def slab(x: float, foot: float, width: float, height: float, paint: str, cap: str = "") -> str:
    """One rock, with a shaded side, gold folds, and moss on its shoulders or a cap of snow."""
    chance = dice(x, foot, height)
    summit = (x + chance.uniform(-0.07, 0.07) * width, foot - height)
    left, right = (_flank(chance, summit, side * width / 2, height) for side in (-1, 1))
    outline = _outline(left, right)
    spine = [(summit[0] + width * (0.05 * (step % 2) + chance.uniform(0.02, 0.07) + 0.02 * step),
              summit[1] + height * step / 4) for step in (4, 3, 2, 1)]
    folds = "".join(
        f"M{whole(notch)}q{whole((side * width * 0.005, drop * 0.5), (side * width * 0.035, drop * 0.6))}"
        f"t{whole((side * width * 0.04, drop * 0.7))}"
        for side, flank in ((-1, left), (1, right)) for notch in flank[1:-1]
        for drop in [(foot - notch[1]) * chance.uniform(0.4, 0.6)])
    shapes = fill(outline, paint)
    if cap:
        hem = [(between(right[1], left[1], share)[0],
                between(right[1], left[1], share)[1] + height * (0.06 if index % 2 == 0 else -0.11))
               for index, share in enumerate(spread(0.15, 0.85, 5))]
        crown = " ".join(whole(*curve) for curve in (_shoulders(left)[0][2::-1], _shoulders(right)[0][1:]))
        shapes += fill(f"M{whole(left[1])}C{crown}{flowing([right[1], *hem, left[1]], 'L')}", cap)
    shapes += fill(f"M{whole(summit)}{_descent(right)}{flowing([*spine, summit], 'L')}", SHADE)
    shapes += line(outline + folds, CONTOUR, 1.2)
    if not cap and height > 45:
        shapes += specks([(notch[0] + side * step * 3, notch[1] - 1 + step * chance.uniform(-0.5, 1.5))
                          for side, flank in ((-1, left), (1, right)) for notch in flank[1:3][:len(flank) - 2]
                          for step in range(chance.randint(1, 3))], MOSS, 3.2)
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
    return [_outline(*(_flank(chance, (x, foot - high), side * gap * 1.05, high) for side in (-1, 1)))
            for x, high in sorted(peaks, key=lambda peak: -peak[1])]


def far_range(left: float, right: float, foot: float, height: float, count: int) -> str:
    return "".join(fill(outline, FAR) for outline in _silhouettes(left, right, foot, height, count))


def pale_range(left: float, right: float, foot: float, height: float, count: int) -> str:
    """The peaks of the middle distance, which keep their outlines but lose their folds."""
    return "".join(edged(outline, PALE_PEAK, CONTOUR, 0.7)
                   for outline in _silhouettes(left, right, foot, height, count))
