"""The lake chapter."""

from ..svg import fill
from .brush import oblong
from .goals import water_pavilion
from .mountains import crag, far_range, mountain, pale_range
from .palette import LAND, SKY, Palette
from .road import lane
from .scroll import TALL, WIDE

_PALETTE = Palette(
    sky=("#6fbde6", "#bfe6ee", "#f6f6dc"), mist="#eaf6e6", far="#7fb6d6", blue="#1a62b0", green="#35ab94",
    ochre="#c4dc9c", shade="#0f3a66", contour="#f8e49c", land=("#b4dc8c", "#7cc278"), knoll="#58b070",
    water=("#c8eee6", "#6cc8cc", "#2f9cb8"), cloud=("#ffffff", "#d8eef6"), road="#f6eed8", kerb="#a8a080")


def wide() -> str:
    return WIDE.picture(
        _PALETTE, fill(oblong(0, 0, 1200, 290), SKY), fill(oblong(0, 280, 1200, 220), LAND),
        far_range(0, 1200, 260, 190, 11), pale_range(40, 1160, 290, 170, 12),
        mountain(140, 300, 340, 250), mountain(600, 295, 380, 270), mountain(930, 300, 260, 190),
        lane(WIDE.route, _PALETTE), crag(240, 505, 150, 80), WIDE.at_goal(water_pavilion()))


def tall() -> str:
    return TALL.picture(
        _PALETTE, fill(oblong(0, 0, 480, 250), SKY), fill(oblong(0, 240, 480, 440), LAND),
        far_range(0, 480, 230, 190, 5), mountain(130, 255, 320, 225), crag(430, 450, 150, 130),
        lane(TALL.route, _PALETTE), TALL.at_goal(water_pavilion()))
