"""The palace chapter."""

from ..svg import fill
from .brush import oblong
from .goals import golden_palace
from .mountains import crag, far_range, mountain, pale_range
from .palette import LAND, SKY, Palette
from .road import lane
from .scroll import TALL, WIDE

_PALETTE = Palette(
    sky=("#7c8fd6", "#e3aed0", "#ffd6a8", "#fff0c4"), mist="#ffeedc", far="#b79cd0", blue="#2a62b8", green="#3fb2a0",
    ochre="#ecd09c", shade="#2a2c74", contour="#ffe498", land=("#ffe9d2", "#f4c4cc", "#b8a4dc"), knoll="#e6b4d0",
    water=("#ffffff", "#a8dcec"), cloud=("#ffffff", "#fde6de", "#e9bcd8"), road="#fffaf0", kerb="#d4a24c")


def wide() -> str:
    return WIDE.picture(
        _PALETTE, fill(oblong(0, 0, 1200, 290), SKY), fill(oblong(0, 280, 1200, 220), LAND),
        far_range(0, 1200, 260, 190, 11), pale_range(40, 1160, 290, 170, 12),
        mountain(140, 300, 340, 250), mountain(600, 295, 380, 270), mountain(930, 300, 260, 190),
        lane(WIDE.route, _PALETTE), crag(240, 505, 150, 80), WIDE.at_goal(golden_palace()))


def tall() -> str:
    return TALL.picture(
        _PALETTE, fill(oblong(0, 0, 480, 250), SKY), fill(oblong(0, 240, 480, 440), LAND),
        far_range(0, 480, 230, 190, 5), mountain(130, 255, 320, 225), crag(430, 450, 150, 130),
        lane(TALL.route, _PALETTE), TALL.at_goal(golden_palace()))
