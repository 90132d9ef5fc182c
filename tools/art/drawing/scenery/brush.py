"""Short path data for landscapes, which repeat many small figures and cannot share them through `use`."""

import math
from collections.abc import Iterable, Sequence
from random import Random

from ..svg import Point, flipped, place, rounded


def dice(*seed: float) -> Random:
    """Chance that depends on one element alone, so that moving it leaves the rest of the picture as it was."""
    return Random(" ".join(f"{value:.1f}" for value in seed))


def whole(*points: Point) -> str:
    return " ".join(f"{round(x)} {round(y)}" for x, y in points)


def fine(*points: Point) -> str:
    return " ".join(f"{round(x, 1) + 0.0:g} {round(y, 1) + 0.0:g}" for x, y in points)


def between(first: Point, second: Point, share: float = 0.5) -> Point:
    return first[0] + (second[0] - first[0]) * share, first[1] + (second[1] - first[1]) * share


def flowing(points: Sequence[Point], command: str = "M") -> str:
    """A smooth line through the points. The command `L` joins it to the path before it."""
    padded = [points[0], *points, points[-1]]
    handles = [(x - (after[0] - before[0]) / 6, y - (after[1] - before[1]) / 6)
               for before, (x, y), after in zip(padded, points, padded[2:])]
    return (f"{command}{whole(points[0])}S"
            + " ".join(whole(handle, point) for handle, point in zip(handles[1:], points[1:])))


def pebble(points: Sequence[Point]) -> str:
    """A smooth closed figure just inside a polygon."""
    return f"M{whole(between(points[-1], points[0]))}Q" + " ".join(
        whole(point, between(point, after)) for point, after in zip(points, [*points[1:], points[0]]))


def oblong(x: float, y: float, width: float, height: float) -> str:
    return f"M{fine((x, y))}h{width:.4g}v{height:.4g}h{-width:.4g}Z"


def specks(centres: Iterable[Point], paint: str, size: float) -> str:
    """Dots drawn as the round ends of tiny strokes, in a quarter of the bytes that circles take."""
    return rounded("".join(f"M{whole(centre)}h.1" for centre in centres), paint, size)


def blade(base: Point, bearing: float, length: float, width: float) -> str:
    """A pointed leaf, at a bearing measured clockwise from straight up."""
    east, south = math.sin(math.radians(bearing)), -math.cos(math.radians(bearing))
    x, y = east * length, south * length
    return (f"M{whole(base)}q" + whole((x * 0.4 - south * width, y * 0.4 + east * width), (x, y),
                                       (south * width - x * 0.6, -east * width - y * 0.6), (-x, -y)))


def puff(x: float, y: float, across: float, down: float, lobes: int) -> str:
    """An oval with an uneven, lobed edge: a crown of leaves or a cloud."""
    chance = dice(x, y, across)
    turns = [(index + chance.uniform(-0.22, 0.22)) * math.tau / lobes for index in range(lobes)]
    corners = [(round(x + across * math.cos(turn)), round(y + down * math.sin(turn))) for turn in turns]
    path = f"M{whole(corners[-1])}q"
    for (left, top), (right, bottom) in zip([corners[-1], *corners], corners):
        east, south = right - left, bottom - top
        path += whole((east / 2 + south * 0.62, south / 2 - east * 0.62), (east, south)) + " "
    return path.rstrip()


def scatter(x: float, y: float, across: float, down: float, count: int) -> list[Point]:
    """Points that cover an oval loosely but without clumps, like the seeds of a sunflower."""
    chance = dice(x, y, count)
    first = chance.uniform(0, math.tau)
    steps = [(math.sqrt((index + 0.5) / count), first + index * 2.4 + chance.uniform(-0.3, 0.3))
             for index in range(count)]
    return [(x + across * reach * math.cos(turn), y + down * reach * math.sin(turn)) for reach, turn in steps]


def put(shapes: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """Places a figure. A negative scale turns it to face the other way."""
    return place(flipped(shapes) if scale < 0 else shapes, round(x), round(y), abs(scale), turn)
