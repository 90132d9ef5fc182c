"""What the avatars' animals share. They are drawn round the origin, and the medallion hides radii from 60 to 63."""

import math
import re

from .colours import GOLD, VERMILION, WHITE, mix
from .motifs import ring
from .svg import circle, dots, edged, ellipse, fill, number, pair, rounded, vertical_gradient

DARK = "#2b1a1c"
CREAM = "#fff8ea"
PINK = "#f79aa6"
RED = "#e03a2f"
_SHADOW = "#4a1c14"
_EDGE_RADIUS = 61


def whole(half: str) -> str:
    """Completes a symmetrical figure from its right half: absolute M, L, Q and C, from x = 0 back to x = 0."""
    steps = [(letter, [float(value) for value in re.findall(r"-?\d*\.?\d+", values)])
             for letter, values in re.findall("([MLQC])([^MLQC]+)", half)]
    points = [(-x, y) for _, values in steps for x, y in zip(values[::2], values[1::2])][:-1]
    return half + "".join(letter + " ".join(pair(points.pop()) for _ in values[::2])
                          for letter, values in reversed(steps[1:]))


def outline_of(paint: str) -> str:
    return mix(paint, _SHADOW, 0.68)


def part(path: str, paint: str) -> str:
    """A flat colour with the outline of a woodblock print."""
    return edged(path, paint, outline_of(paint), 1.4)


def shaded(path: str, top: str, bottom: str) -> str:
    """A part whose colour changes down its height."""
    name = f"shade{top[1:]}{bottom[1:]}"
    return vertical_gradient(name, [top, bottom]) + edged(path, f"url(#{name})", outline_of(bottom), 1.4)


def to_rim(left: float, right: float) -> str:
    """Path data that goes on to the lower rim at one x and follows it leftwards to another."""
    start, end = ((x, math.sqrt(_EDGE_RADIUS ** 2 - x ** 2)) for x in (right, left))
    return f"L{pair(start)}A{_EDGE_RADIUS} {_EDGE_RADIUS} 0 0 1 {pair(end)}"


def shoulders(paint: str, width: float = 35) -> str:
    return part(f"M{number(10 - width)} 28H{number(width - 10)}{to_rim(-width, width)}Z", paint)


def jacket(paint: str = VERMILION, trim: str = GOLD) -> str:
    """Shoulders in a festival jacket with a trimmed collar."""
    return shoulders(paint) + rounded("M-27 37Q-14 58 0 49Q14 58 27 37M0 49V59", trim, 2.2)


def eye(x: float, y: float, radius: float, *more: float) -> str:
    """A shining eye, and another at each further x."""
    across = (x, *more)
    return (fill("".join(ellipse(at, y, radius, 1.14 * radius) for at in across), DARK)
            + fill("".join(circle(at - 0.28 * radius, y - 0.42 * radius, 0.38 * radius)
                           + circle(at + 0.36 * radius, y + 0.46 * radius, 0.17 * radius) for at in across), WHITE))


def eyes(x: float, y: float, radius: float = 5.6, white: float = 0) -> str:
    """A pair of eyes. On dark fur they need a margin of white."""
    whites = "".join(ellipse(at, y, radius + white, 1.14 * radius + white) for at in (-x, x))
    return (fill(whites, WHITE) if white else "") + eye(-x, y, radius, x)


def cheeks(x: float, y: float, radius: float = 6.5, paint: str = PINK) -> str:
    return fill("".join(ellipse(at, y, radius, 0.75 * radius) for at in (-x, x)), paint)


def nose(y: float, width: float, paint: str = DARK) -> str:
    """A rounded triangle, point down."""
    return fill(whole(f"M0 {number(y - 0.6 * width)}C{pair((1.5 * width, y - 0.6 * width))} "
                      f"{pair((width, y + 0.5 * width))} {pair((0, y + 0.75 * width))}"), paint)


def lips(y: float, width: float = 9) -> str:
    """The two curves of a muzzle, hanging from a nose that ends at y."""
    return rounded("".join(f"M0 {number(y)}v2c0 6 {pair((0.8 * side, 6))} {pair((side, 1))}"
                           for side in (-width, width)), DARK, 1.8)


def laugh(y: float, width: float, depth: float) -> str:
    """An open mouth with a tongue."""
    return (fill(f"M{pair((-width, y))}q{pair((width, 0.25 * depth))} {pair((2 * width, 0))}"
                 f"c{pair((-0.2 * width, 4 / 3 * depth))} {pair((-1.8 * width, 4 / 3 * depth))} "
                 f"{pair((-2 * width, 0))}", "#7c1a1a")
            + fill(ellipse(0, y + 0.7 * depth, 0.5 * width, 0.28 * depth), "#f4737f"))


def flower(x: float, y: float, radius: float, paint: str = RED, heart: str = GOLD) -> str:
    """A plum blossom plain enough to read when small."""
    return (fill(dots(ring(0.58 * radius, 5, (x, y)), 0.42 * radius), paint)
            + fill(circle(x, y, 0.3 * radius), heart))


def bell(y: float) -> str:
    return (part(circle(0, y, 7), "#f8cd52")
            + rounded(f"M-6 {number(y - 2)}h12M0 {number(y + 2)}v4", outline_of(GOLD), 1.5))
