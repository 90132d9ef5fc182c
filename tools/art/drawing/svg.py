"""Writes the part of SVG that SDL2_image draws correctly.

It has no text, `use`, clipping, filters or group opacity, and a gradient must be defined before it is used.
Functions named after a figure return path data, so that neighbouring figures can be joined into one path.

Its rasteriser has two costs that shape this code. A path costs every pixel between its left and right edges, painted
or not, so distant figures are better kept apart. And a `Z` on a figure that is already back at its start makes a
segment of no length, which it splits a thousand times, so such figures are left open.
"""

import math
import re
from collections.abc import Iterable, Sequence

Point = tuple[float, float]

_SMALL_RADIUS = 4.5  # Up to this size two curves pass for a circle; arcs become six.


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"  # Adding zero turns -0 into 0.


def pair(point: Point) -> str:
    return f"{number(point[0])} {number(point[1])}"


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """The point at a bearing measured clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def spread(first: float, last: float, count: int) -> list[float]:
    """Evenly spaced values, both ends included."""
    return [first + (last - first) * index / (count - 1) for index in range(count)]


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(map(pair, points)) + "Z"


def ellipse(x: float, y: float, across: float, down: float) -> str:
    arc = f"a{pair((across, down))} 0 0 1 "
    return f"M{pair((x - across, y))}{arc}{number(2 * across)} 0{arc}{number(-2 * across)} 0"


def circle(x: float, y: float, radius: float) -> str:
    if radius > _SMALL_RADIUS:
        return ellipse(x, y, radius, radius)
    across, bulge = 2 * radius, 4 / 3 * radius
    return (f"M{pair((x - radius, y))}c{pair((0, -bulge))} {pair((across, -bulge))} {pair((across, 0))}"
            f"s{pair((-across, bulge))} {pair((-across, 0))}")


def dots(centres: Iterable[Point], radius: float) -> str:
    return "".join(circle(x, y, radius) for x, y in centres)


def box(x: float, y: float, width: float, height: float, radius: float) -> str:
    arc = f"A{pair((radius, radius))} 0 0 1 "
    right, bottom = x + width, y + height
    return (f"M{pair((x + radius, y))}H{number(right - radius)}{arc}{pair((right, y + radius))}"
            f"V{number(bottom - radius)}{arc}{pair((right - radius, bottom))}"
            f"H{number(x + radius)}{arc}{pair((x, bottom - radius))}"
            f"V{number(y + radius)}{arc}{pair((x + radius, y))}")


def fill(path: str, paint: str, opacity: float = 1) -> str:
    faded = f' fill-opacity="{number(opacity)}"' if opacity < 1 else ""
    return f'<path d="{path.replace("Z", "")}" fill="{paint}"{faded}/>\n'


def pierced(path: str, paint: str) -> str:
    """A fill in which each figure inside another is a hole."""
    return f'<path d="{path}" fill="{paint}" fill-rule="evenodd"/>\n'


def _without_empty_closings(path: str) -> str:
    def trim(figure: re.Match[str]) -> str:
        numbers = re.findall(r"-?\d*\.?\d+", figure[0])
        return figure[0].removesuffix("Z") if numbers[:2] == numbers[-2:] else figure[0]

    return re.sub("M[^M]*", trim, path)


def edged(path: str, paint: str, edge: str, width: float = 1) -> str:
    """A fill with a thin outline. Bevelled joins need fewer edges than round ones."""
    return (f'<path d="{_without_empty_closings(path)}" fill="{paint}" stroke="{edge}" '
            f'stroke-width="{number(width)}" stroke-linejoin="bevel"/>\n')


def line(path: str, paint: str, width: float = 1) -> str:
    return edged(path, "none", paint, width)


def rounded(path: str, paint: str, width: float, inside: str = "none") -> str:
    """A stroke with round ends and corners."""
    return (f'<path d="{path}" fill="{inside}" stroke="{paint}" stroke-width="{number(width)}" '
            'stroke-linecap="round" stroke-linejoin="round"/>\n')


def place(shapes: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    steps = f"translate({pair((x, y))})"
    steps += f" rotate({number(turn)})" if turn else ""
    steps += f" scale({scale:.4g})" if scale != 1 else ""
    return f'<g transform="{steps}">\n{shapes}</g>\n'


def flipped(shapes: str) -> str:
    """The reflection in the line x = 0."""
    return f'<g transform="scale(-1 1)">\n{shapes}</g>\n'


def mirrored(*shapes: str) -> str:
    """The shapes and their reflection."""
    half = "".join(shapes)
    return half + flipped(half)


def _stops(colours: Sequence[str], opacities: Sequence[float]) -> str:
    offsets = spread(0, 1, len(colours))
    return "".join(f'<stop offset="{number(offset)}" stop-color="{colour}" stop-opacity="{number(opacity)}"/>'
                   for offset, colour, opacity in zip(offsets, colours, opacities or [1] * len(colours)))


def vertical_gradient(name: str, colours: Sequence[str], opacities: Sequence[float] = ()) -> str:
    """Defines the paint `url(#name)`, running down each shape that uses it."""
    return (f'<defs><linearGradient id="{name}" x1="0%" y1="0%" x2="0%" y2="100%">'
            f'{_stops(colours, opacities)}</linearGradient></defs>\n')


def radial_gradient(name: str, centre: Point, radius: float, colours: Sequence[str],
                    opacities: Sequence[float] = ()) -> str:
    """Defines the paint `url(#name)`, in the coordinates of the shapes that use it."""
    return (f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{number(centre[0])}" '
            f'cy="{number(centre[1])}" r="{number(radius)}">{_stops(colours, opacities)}</radialGradient></defs>\n')


def document(width: int, height: int, *shapes: str) -> str:
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}">\n{"".join(shapes)}</svg>\n')
