"""Ornaments that several sprites share. Each is drawn round the origin unless it takes a position."""

import math
from dataclasses import dataclass

from .svg import Point, circle, dots, edged, fill, line, pair, polar, polygon, spread


@dataclass(frozen=True)
class Curve:
    """A cubic Bézier curve, for ornaments that follow a line."""

    start: Point
    first_handle: Point
    second_handle: Point
    end: Point

    def at(self, along: float) -> Point:
        rest = 1 - along
        weights = (rest ** 3, 3 * rest ** 2 * along, 3 * rest * along ** 2, along ** 3)
        points = (self.start, self.first_handle, self.second_handle, self.end)
        return (sum(weight * x for weight, (x, _) in zip(weights, points)),
                sum(weight * y for weight, (_, y) in zip(weights, points)))

    def beside(self, along: float, distance: float) -> Point:
        """The point at a distance to one side of the curve."""
        x, y = self.at(along)
        ahead_x, ahead_y = self.at(along + 1e-4)
        step = math.hypot(ahead_x - x, ahead_y - y)
        return x - distance * (ahead_y - y) / step, y + distance * (ahead_x - x) / step

    def points(self, count: int) -> list[Point]:
        return [self.at(along) for along in spread(0, 1, count)]

    def brush(self, width: float) -> str:
        """Path data for a brush stroke that comes to a point at both ends."""
        steps = [(along, width / 2 * abs(math.sin(math.pi * along)) ** 0.6) for along in spread(0, 1, 25)]
        return polygon([self.beside(along, half) for along, half in steps]
                       + [self.beside(along, -half) for along, half in reversed(steps[1:-1])])


def petal(bearing: float, inner: float, outer: float, width: float, centre: Point = (0, 0)) -> str:
    """Path data for a pointed petal that reaches from one radius to another."""
    base, tip = polar(inner, bearing, centre), polar(outer, bearing, centre)
    waist = polar(inner + (outer - inner) * 0.6, bearing, centre)
    return (f"M{pair(base)}Q{pair(polar(width, bearing - 90, waist))} {pair(tip)}"
            f"Q{pair(polar(width, bearing + 90, waist))} {pair(base)}")


def bearings(count: int, first: float = 0) -> list[float]:
    return [first + 360 * index / count for index in range(count)]


def ring(radius: float, count: int, centre: Point = (0, 0)) -> list[Point]:
    return [polar(radius, bearing, centre) for bearing in bearings(count)]


def scalloped(radius: float, lobes: int, first: float = 0, roundness: float = 0.6) -> str:
    """Path data for a disc with a lobed edge. A roundness of 0.5 makes half circles; more makes flatter lobes."""
    corners = [polar(radius, bearing) for bearing in bearings(lobes, first + 180 / lobes)]
    lobe = roundness * math.dist(corners[0], corners[1])
    return f"M{pair(corners[-1])}" + "".join(f"A{pair((lobe, lobe))} 0 0 1 {pair(corner)}" for corner in corners)


def star(outer: float, inner: float, points: int, centre: Point = (0, 0)) -> str:
    return polygon(polar(inner if index % 2 else outer, bearing, centre)
                   for index, bearing in enumerate(bearings(2 * points)))


def cloud(paint: str, edge: str) -> str:
    """A lucky cloud, about 55 by 25, with its tail to the right."""
    return (edged("M-19 7C-27 7-27-4-18-3C-19-11-9-13-6-8C-3-17 11-15 10-6C17-8 20 0 15 3C20 4 26 3 31-1"
                  "C27 9 17 10 10 8C5 13-3 12-5 8C-9 12-16 11-19 7", paint, edge, 1.2)
            + line("M-6-8C-8-3-5 3 1 3C6 3 7-5 2-5C-1-5-1-1 1-1M-18-3C-17 3-10 4-10 0M15 3Q12 5 9 4", edge, 1.2))


def peony(outer: str, inner: str, edge: str, heart: str) -> str:
    """A full flower of radius 20."""
    return (edged(scalloped(16, 8, roundness=0.53), outer, edge)
            + edged(scalloped(11, 6, 30, 0.53), inner, edge)
            + edged(scalloped(6, 5, roundness=0.52), outer, edge)
            + fill(circle(0, 0, 3.2), heart))


def plum_blossom(paint: str, heart: str) -> str:
    """A five-petalled flower of radius 10."""
    return (fill(dots(ring(5.8, 5), 4.2) + circle(0, 0, 4), paint)
            + fill(star(4.8, 1, 5) + dots(ring(5.2, 5), 0.9), heart))
