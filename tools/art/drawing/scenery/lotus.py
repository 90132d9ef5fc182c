"""The plants of shallow water."""

from ..colours import WHITE
from ..svg import edged, fill, line, rounded, spread
from .brush import blade, dice, put, scatter, specks, whole


def pads(x: float, y: float, across: float, down: float, count: int) -> str:
    """Leaves that lie on the water, with a flower on every third."""
    centres = scatter(x, y, across, down, count)
    return (edged("".join(f"M{whole(centre)}l9 3c-8 4-21 2-21-3 0-7 25-7 24 0z" for centre in centres),
                  "#4cae6c", "#c4e89c", 0.8)
            + edged("".join(f"M{whole(centre)}q-8 0-8-7l5 2 3-6 3 6 5-2q0 7-8 7" for centre in centres[::3]),
                    "#f8a8c0", "#e0608c", 0.7))


def _leaf() -> str:
    return (edged("M-27-1q-2-8 9-9 7-5 17-3 11-3 18 3 12 1 10 9 0 7-11 7-7 5-16 3-10 2-17-3-11 0-10-7",
                  "#2f9a64", "#146048", 0.9)
            + line("M-23-1H23M-15-8 15 5M15-8-15 5M0-11V7", "#8fd48c", 0.8) + specks([(0, -1)], "#d4eea0", 4))


def _flower() -> str:
    def petals(bearings: tuple[float, ...], length: float, paint: str) -> str:
        return edged("".join(blade((0, 0), bearing, length, 11) for bearing in bearings), paint, "#d6507e", 0.7)

    return (petals((-82, 82, -24, 24), 23, "#f48cae") + petals((-52, 52), 24, "#fab8cc")
            + specks([(-5, -15), (5, -15)], "#f8cf4a", 6) + petals((0,), 21, "#fde2e8"))


def lotus(x: float, y: float, scale: float) -> str:
    """A clump that stands out of the water, about 120 across and 75 high."""
    return put(line("M-30 0q-6-12-4-26M22 2q6-12 8-22M-4 2q-4-26 0-48M44 0q8-20 6-44M-50 2q-4-20-8-40", "#1f7a54", 2)
               + line("M-62 5q20 5 40 1m14 2q26 5 56-2", WHITE, 0.9)
               + edged(blade((50, -42), 4, 21, 12), "#f48cae", "#d6507e", 0.7)
               + put(_leaf(), -33, -24, 1, -10) + put(_leaf(), 27, -18, 1.1, 8) + put(_flower(), -4, -42)
               + put(_flower(), -58, -36, 0.62, -14), x, y, scale)


def reeds(x: float, y: float, paint: str = "#2f8458", head: str = "#a8703c") -> str:
    chance = dice(x, y)
    tips = [(x + lean, y - chance.randint(30, 42)) for lean in (-9, 1, 10)]
    return (fill("".join(blade((x + bearing / 8, y), bearing, chance.uniform(24, 36), 3.5)
                         for bearing in spread(-38, 38, 6)), paint)
            + line("".join(f"M{whole((x, y), tip)}" for tip in tips), paint)
            + rounded("".join(f"M{whole(tip)}v-6" for tip in tips), head, 3.4))
