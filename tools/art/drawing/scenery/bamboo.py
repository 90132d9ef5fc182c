"""The bamboo chapter."""

from ..svg import fill
from .brush import oblong
from .goals import tea_house
from .mountains import crag, far_range, mountain, pale_range
from .palette import LAND, SKY, Palette
from .road import lane
from .scroll import TALL, WIDE

_PALETTE = Palette(
    sky=("#a9d8cf", "#e6f1d4", "#f4f4d8"), mist="#eef6dc", far="#86bcb2", blue="#146c7c", green="#3aa56e",
    ochre="#c2d484", shade="#0b3f3e", contour="#f0e29a", land=("#d6e8ae", "#93c87c", "#55a366"), knoll="#46a068",
    water=("#b2e6dc", "#4fb4b8"), cloud=("#ffffff", "#dff0e2"), road="#ebe6c8", kerb="#9c9a6c")


def wide() -> str:
    return WIDE.picture(
        _PALETTE, fill(oblong(0, 0, 1200, 290), SKY), fill(oblong(0, 280, 1200, 220), LAND),
        far_range(0, 1200, 260, 190, 11), pale_range(40, 1160, 290, 170, 12),
        mountain(140, 300, 340, 250), mountain(600, 295, 380, 270), mountain(930, 300, 260, 190),
        lane(WIDE.route, _PALETTE), crag(240, 505, 150, 80), WIDE.at_goal(tea_house()))


def tall() -> str:
    return TALL.picture(
        _PALETTE, fill(oblong(0, 0, 480, 250), SKY), fill(oblong(0, 240, 480, 440), LAND),
        far_range(0, 480, 230, 190, 5), mountain(130, 255, 320, 225), crag(430, 450, 150, 130),
        lane(TALL.route, _PALETTE), TALL.at_goal(tea_house()))
