"""Boats, each afloat at a point and heading right."""

from ..colours import GOLD, IVORY, LACQUER, VERMILION
from ..svg import edged, fill, line, rounded
from .brush import put, specks
from .palette import FOAM

_WAKE = line("M-50 5q14 3 28 1m8 2h30m8-2q12 1 24-3", FOAM, 1)
_HULL = edged("M-48-14Q-30-6 0-6T50-16Q42 4 24 4H-26Q-42 3-48-14", "#94582e", "#4e2c1a") + line(
    "M-42-7Q-26-2 0-2T44-8", GOLD, 1)


def sampan(x: float, y: float, scale: float) -> str:
    """A boat with a woven hood and a lantern, poled by a man in a straw hat."""
    boatman = (rounded("M-34-9l1-9m5 10-2-10", "#2c3648", 3.4) + rounded("M-31-19v-8l8 3", "#3c78b0", 6)
               + specks([(-30, -34)], "#f8d4b0", 8) + edged("M-40-35l10-8 10 8z", "#ecc878", "#94652a", 0.7)
               + line("M-14-40-46 10", "#4e2c1a", 1.3))
    hood = (edged("M-14-5C-15-30-4-26 10-27S28-22 28-6", "#d8b06a", "#6e4620")
            + line("M-6-6q-1-16 5-20M2-6q-1-16 5-20M-13-16h24", "#9a7034", 0.9)
            + edged("M12-6C11-29 28-29 28-6", "#ffd981", "#6e4620"))
    lamp = line("M40-11q-2-22 8-22v14", "#4e2c1a", 1.1) + specks([(48, -25)], "#ec4a32", 8)
    return put(_WAKE + boatman + hood + lamp + _HULL, x, y, scale)


def junk(x: float, y: float, scale: float) -> str:
    sails = (edged("M-16-14-18-52 8-72Q24-44 22-14ZM-42-18v-22l14-10q7 16 6 34z", IVORY, "#a8703c")
             + line("M-17-24H22M-17-34l38-3M-18-43l36-7M-18-52l32-9M-42-26h20m-20-7 18-4", "#a8703c", 0.9))
    return put(_WAKE + line("M0-6v-72M-32-8v-42", "#4e2c1a", 1.8) + sails + fill("M0-79l14 3-14 4", VERMILION) + _HULL,
               x, y, scale)


def river_lamp(x: float, y: float) -> str:
    """A paper lotus with a candle in it."""
    return put(fill("M-15 1c0-7 30-7 30 0s-30 7-30 0", "#ffd07a", 0.35) + fill("M0-13q6 8 0 10-6-2 0-10", "#fff0b4")
               + edged("M0 2Q-10 2-11-7l6 2 5 3 5-3 6-2Q10 2 0 2", "#f8909c", LACQUER, 0.5), x, y)
