"""The temple chapter."""

from ..svg import fill
from .brush import oblong
from .goals import snow_temple
from .mountains import crag, far_range, mountain, pale_range
from .palette import LAND, SKY, Palette
from .road import lane
from .scroll import TALL, WIDE

_PALETTE = Palette(
    sky=("#7f9fc6", "#bfd0e4", "#f2e6e4"), mist="#eef2f8", far="#e4ecf6", blue="#2f5f98", green="#5c9cac",
    ochre="#c0d6e2", shade="#274674", contour="#f4e6bc", land=("#f6f9fd", "#e6eef8", "#d0dff0"), knoll="#b4cbe6",
    water=("#bfe0ec", "#7fb2d4"), cloud=("#ffffff", "#dce6f4"), road="#d8ccbc", kerb="#8e94a6")


def wide() -> str:
    return WIDE.picture(
        _PALETTE, fill(oblong(0, 0, 1200, 290), SKY), fill(oblong(0, 280, 1200, 220), LAND),
        far_range(0, 1200, 260, 190, 11), pale_range(40, 1160, 290, 170, 12),
        mountain(140, 300, 340, 250), mountain(600, 295, 380, 270), mountain(930, 300, 260, 190),
        lane(WIDE.route, _PALETTE), crag(240, 505, 150, 80), WIDE.at_goal(snow_temple()))


def tall() -> str:
    return TALL.picture(
        _PALETTE, fill(oblong(0, 0, 480, 250), SKY), fill(oblong(0, 240, 480, 440), LAND),
        far_range(0, 480, 230, 190, 5), mountain(130, 255, 320, 225), crag(430, 450, 150, 130),
        lane(TALL.route, _PALETTE), TALL.at_goal(snow_temple()))
