"""The bridge chapter."""

from ..svg import fill
from .brush import oblong
from .goals import lantern_house
from .mountains import crag, far_range, mountain, pale_range
from .palette import LAND, SKY, Palette
from .road import lane
from .scroll import TALL, WIDE

_PALETTE = Palette(
    sky=("#4c4a92", "#b56c9e", "#f7a583", "#fdd9a0"), mist="#f6c2a2", far="#8a68a4", blue="#2c3f86", green="#3f8092",
    ochre="#bd92a0", shade="#1e2050", contour="#fbcf8e", land=("#9aa49a", "#628f86", "#3f7470"), knoll="#37706e",
    water=("#f2b59c", "#8d7eb4", "#3d4c8e"), cloud=("#fdd3b4", "#e08f9e"), road="#e8d6c6", kerb="#857688")


def wide() -> str:
    return WIDE.picture(
        _PALETTE, fill(oblong(0, 0, 1200, 290), SKY), fill(oblong(0, 280, 1200, 220), LAND),
        far_range(0, 1200, 260, 190, 11), pale_range(40, 1160, 290, 170, 12),
        mountain(140, 300, 340, 250), mountain(600, 295, 380, 270), mountain(930, 300, 260, 190),
        lane(WIDE.route, _PALETTE), crag(240, 505, 150, 80), WIDE.at_goal(lantern_house()))


def tall() -> str:
    return TALL.picture(
        _PALETTE, fill(oblong(0, 0, 480, 250), SKY), fill(oblong(0, 240, 480, 440), LAND),
        far_range(0, 480, 230, 190, 5), mountain(130, 255, 320, 225), crag(430, 450, 150, 130),
        lane(TALL.route, _PALETTE), TALL.at_goal(lantern_house()))
