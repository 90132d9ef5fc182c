"""The sky, its lights and its weather."""

from ..colours import GOLD, PALE_GOLD, WHITE
from ..motifs import bearings
from ..svg import circle, edged, ellipse, fill, line, polar, radial_gradient, spread
from .brush import blade, dice, oblong, put, scatter, specks, whole
from .palette import CLOUD, HAZE, MIST, SKY
from .scroll import Scroll


def sky(scroll: Scroll, horizon: float) -> str:
    return fill(oblong(-2, -2, scroll.width + 4, horizon + 4), SKY)


def glow(x: float, y: float, radius: float, paint: str, strength: float = 0.8) -> str:
    name = f"g{x:.0f}-{y:.0f}"
    return (radial_gradient(name, (x, y), radius, [paint] * 3, (strength, strength * 0.45, 0))
            + fill(circle(x, y, radius), f"url(#{name})"))


def sun(x: float, y: float, radius: float, paint: str, halo: str = "#fff3cf") -> str:
    return (glow(x, y, radius * 2.6, halo, 1) + fill(circle(x, y, radius), paint)
            + line(circle(x, y, radius + 5), PALE_GOLD, 1.2))


def halos(x: float, y: float, radius: float) -> str:
    """Rings of dawn light round a sun of this radius."""
    return "".join(fill(circle(x, y, radius * reach), "#fff6d0", 0.16) for reach in (3.3, 2.5, 1.7))


def moon(x: float, y: float, radius: float) -> str:
    """The full moon, with the rabbit who lives there."""
    rabbit = ("M-22 30c-9 1-10-10-2-10c-2-16 10-26 24-24c-1-3 0-6 2-8c-10-6-16-20-12-24c6 0 14 12 16 21"
              "c-2-10-1-23 4-24c5 4 4 16 1 24c8 1 14 7 13 12c-1 4-6 6-10 6c2 5 9 5 9 9c-1 3-6 2-9 1"
              "c0 5-2 9-5 12c8 0 9 6 4 6z")
    return (glow(x, y, radius * 2.1, "#cfd0e8", 0.9) + edged(circle(x, y, radius), "#fdf0bc", "#fffbe6", 2)
            + put(fill(rabbit + ellipse(-38, -16, 7, 8) + ellipse(36, 24, 6, 5) + ellipse(-27, -34, 4, 4), "#f3d994")
                  + specks([(14, -6)], "#fdf0bc", 3), x, y, radius / 62))


def stars(x: float, y: float, across: float, down: float, count: int) -> str:
    points = scatter(x, y, across, down, count)
    return (specks(points, "#dfe4ff", 1.8)
            + fill("".join(f"M{whole(point)}m0-5q0 5 5 5-5 0-5 5 0-5-5-5 5 0 5-5" for point in points[::5]), PALE_GOLD))


def mist(x: float, y: float, across: float, down: float = 26) -> str:
    return (f'<g transform="translate({x:g} {y:g}) scale({across / 100:g} {down / 100:g})">'
            f"{fill(circle(0, 0, 100), MIST)}</g>\n")


def cloud(x: float, y: float, scale: float, edge: str = GOLD) -> str:
    """A long cloud with curled heads and a trailing tail."""
    body = ("M-78 12Q-60 10-50 5C-56-6-44-15-35-9C-35-25-14-29-7-17C0-31 24-27 23-11C33-17 45-8 41 1"
            "C56 6 74 3 92-4C80 10 58 14 42 12C50 16 58 17 66 17C48 24 30 21 20 17C10 24-6 23-12 17C-30 23-56 19-78 12")
    curls = ("M-7-17C-12-8-7 3 4 3C13 3 14-10 6-10C1-10 1-4 5-4M-35-9C-36 2-27 8-20 5C-15 2-18-4-23-2"
             "M41 1C38 8 28 9 25 4C23 0 28-3 30 0M-12 17Q-4 10 8 12")
    return put(edged(body, CLOUD, edge, 1.1 / abs(scale)) + line(curls, edge, 1.1 / abs(scale)), x, y, scale)


def billows(left: float, right: float, y: float, size: float, edge: str) -> str:
    """One rank of a sea of clouds: heaps of three lobes, each heap with a curl."""
    chance = dice(left, y)
    heap = "M-64 14C-66-2-52-10-38-4C-42-28-12-40 2-22C14-36 42-26 36-4C52-10 66-2 64 14"
    curls = "M2-22C8-10 0 2-11 1C-21 0-21-14-12-14C-7-14-6-8-11-7M36-4C32 6 20 8 18 1M-38-4C-36 4-30 8-24 8"
    shapes = fill(heap + "Q62 62 0 62T-64 14", HAZE) + line(heap + curls, edge, 1.2)
    heaps = [(x + chance.uniform(-8, 8), y + size * chance.uniform(-0.25, 0.25))
             for x in spread(left, right, round((right - left) / size / 1.65) + 1)]
    return "".join(put(shapes, x, level, round(size / 60 * chance.uniform(0.9, 1.2), 2) * chance.choice((-1, 1)))
                   for x, level in sorted(heaps, key=lambda point: point[1]))


def rainbow(x: float, y: float, radius: float) -> str:
    bands = ("#f59a9a", "#fbc98a", "#fdf0a8", "#a8e2b8", "#9cc4f0")
    return "".join(line(f"M{x - reach:g} {y:g}a{reach:g} {reach:g} 0 0 1 {2 * reach:g} 0", paint, 5.4)
                   for index, paint in enumerate(bands) for reach in [radius - 5 * index])


def sky_lantern(x: float, y: float, scale: float) -> str:
    paper = (fill(circle(0, 0, 17), "#ffc46a", 0.16)
             + edged("M-6 10C-12-4-11-12 0-12S12-4 6 10Z", "#f79a44", "#ffd98a", 0.8)
             + fill("M-4 10C-8-4 8-4 4 10", "#fff0b4"))
    return put(paper, x, y, scale, dice(x, y).randint(-10, 10))


def snowfall(scroll: Scroll) -> str:
    chance = dice(scroll.width)
    flakes = [(x + chance.uniform(0, 60), y + chance.uniform(0, 60))
              for x in range(0, scroll.width, 60) for y in range(0, scroll.height, 60)]
    crystals = "".join(f"M{whole(polar(5, bearing, centre), polar(-5, bearing, centre))}"
                       for centre in flakes[2::19] for bearing in bearings(3))
    return specks(flakes[::2], WHITE, 2.6) + specks(flakes[1::2], WHITE, 4) + line(crystals, WHITE, 1.2)


def drift(x: float, y: float, across: float, down: float, count: int, paint: str) -> str:
    """Petals or leaves on the wind."""
    chance = dice(x, y)
    return fill("".join(blade(point, chance.uniform(40, 170), 8, 4.5) for point in scatter(x, y, across, down, count)),
                paint)
