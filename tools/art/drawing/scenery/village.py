"""The village chapter."""

from ..svg import fill
from .brush import oblong
from .goals import farmhouse
from .mountains import crag, far_range, mountain, pale_range
from .palette import LAND, SKY, Palette
from .road import lane
from .scroll import TALL, WIDE

_PALETTE = Palette(
    sky=("#bfe0dc", "#f6ecd2", "#fde3cc"), mist="#fdf0da", far="#9cc3cc", blue="#2472a8", green="#4fb08c",
    ochre="#dcd08e", shade="#123f58", contour="#f6dc8e", land=("#e9ebb8", "#bfdc92", "#8fc47c"), knoll="#78bd80",
    water=("#b4e2dc", "#6fbfc4"), cloud=("#ffffff", "#fde4dc"), road="#f8e9c0", kerb="#c39d5e")


def wide() -> str:
    return WIDE.picture(
        _PALETTE, fill(oblong(0, 0, 1200, 290), SKY), fill(oblong(0, 280, 1200, 220), LAND),
        far_range(0, 1200, 260, 190, 11), pale_range(40, 1160, 290, 170, 12),
        mountain(140, 300, 340, 250), mountain(600, 295, 380, 270), mountain(930, 300, 260, 190),
        lane(WIDE.route, _PALETTE), crag(240, 505, 150, 80), WIDE.at_goal(farmhouse()))


def tall() -> str:
    return TALL.picture(
        _PALETTE, fill(oblong(0, 0, 480, 250), SKY), fill(oblong(0, 240, 480, 440), LAND),
        far_range(0, 480, 230, 190, 5), mountain(130, 255, 320, 225), crag(430, 450, 150, 130),
        lane(TALL.route, _PALETTE), TALL.at_goal(farmhouse()))
