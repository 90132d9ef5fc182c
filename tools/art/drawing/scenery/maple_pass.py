"""The maple pass chapter."""

from ..svg import fill
from .brush import oblong
from .goals import frontier_gate
from .mountains import crag, far_range, mountain, pale_range
from .palette import LAND, SKY, Palette
from .road import lane
from .scroll import TALL, WIDE

_PALETTE = Palette(
    sky=("#e9bd7c", "#f8dfaa", "#fceccb"), mist="#fbe8c2", far="#c2a896", blue="#23648c", green="#4f9c88",
    ochre="#e0ae62", shade="#28384c", contour="#fadc8c", land=("#f2dca0", "#e2bb6c", "#c9944c"), knoll="#c48a40",
    water=("#b0d8cc", "#569fa8"), cloud=("#fffaf0", "#f8dcb4"), road="#f8ecd0", kerb="#a07846")


def wide() -> str:
    return WIDE.picture(
        _PALETTE, fill(oblong(0, 0, 1200, 290), SKY), fill(oblong(0, 280, 1200, 220), LAND),
        far_range(0, 1200, 260, 190, 11), pale_range(40, 1160, 290, 170, 12),
        mountain(140, 300, 340, 250), mountain(600, 295, 380, 270), mountain(930, 300, 260, 190),
        lane(WIDE.route, _PALETTE), crag(240, 505, 150, 80), WIDE.at_goal(frontier_gate()))


def tall() -> str:
    return TALL.picture(
        _PALETTE, fill(oblong(0, 0, 480, 250), SKY), fill(oblong(0, 240, 480, 440), LAND),
        far_range(0, 480, 230, 190, 5), mountain(130, 255, 320, 225), crag(430, 450, 150, 130),
        lane(TALL.route, _PALETTE), TALL.at_goal(frontier_gate()))
