"""Cloud Palace, above a sea of clouds at sunrise."""

from ..colours import OLD_GOLD, PALE_GOLD, VERMILION
from ..svg import Point
from .birds import flying_crane, phoenix
from .brush import specks
from .buildings import hall, pagoda
from .carpentry import GOLD_GLAZE
from .goals import golden_palace
from .land import plain, waterfall
from .mountains import crag, far_range, floating_rock, mountain
from .palette import CLOUD, Palette
from .road import paces, street
from .scroll import TALL, WIDE
from .sky import billows, cloud, rainbow, rays, sky, sun
from .trees import PEACHES, pine, tree

_PALETTE = Palette(
    sky=("#7c8fd6", "#e3aed0", "#ffd6a8", "#fff0c4"), mist="#ffeedc", far="#b79cd0", blue="#2a62b8", green="#3fb2a0",
    ochre="#ecd09c", shade="#2a2c74", contour="#ffe498", land=("#ffe9d2", "#f4c4cc", "#b8a4dc"), knoll="#e6b4d0",
    water=("#ffffff", "#a8dcec"), cloud=("#ffffff", "#fde6de", "#e9bcd8"), road="#fffaf0", kerb="#d4a24c")
_CURL, _FAR_CURL = "#dc9cb4", "#f4c094"


def _sky_road(route: tuple[Point, ...]) -> str:
    """White jade, with golden studs along its kerbs."""
    studs = [curve.beside(along, side) for curve, along in paces(route, 22) for side in (-14.5, 14.5)]
    return street(route, _PALETTE) + specks(studs, OLD_GOLD, 6) + specks(studs, PALE_GOLD, 3.4)


def wide() -> str:
    return WIDE.picture(
        _PALETTE, sky(WIDE, 250), rays(600, 214, 420), sun(600, 204, 58, "#f8764c"), plain(WIDE, 250),
        far_range(0, 380, 250, 110, 4), far_range(860, 1200, 250, 110, 4), rainbow(930, 250, 170),
        billows(-20, 1200, 246, 44, _FAR_CURL), mountain(130, 320, 290, 215), crag(905, 316, 150, 130),
        floating_rock(396, 160, 150), crag(366, 158, 84, 92), hall(414, 160, 0.78, GOLD_GLAZE, VERMILION, 2),
        waterfall(440, 168, 270, 15), floating_rock(790, 146, 112), pagoda(776, 146, 0.7, GOLD_GLAZE, VERMILION, 4),
        tree(818, 148, 0.45, PEACHES), floating_rock(262, 76, 56), pine(262, 76, 0.45),
        billows(-40, 1200, 304, 62, _CURL), billows(-30, 1200, 384, 74, _CURL), floating_rock(660, 300, 84),
        tree(660, 300, 0.7, PEACHES), floating_rock(1090, 412, 250), _sky_road(WIDE.route), WIDE.at_goal(golden_palace()),
        crag(520, 520, 130, 104), tree(236, 506, 1, PEACHES), tree(796, 506, -1, PEACHES),
        billows(-30, 1200, 496, 56, _CURL, CLOUD), cloud(340, 214, -0.7), cloud(830, 206, 0.6), cloud(1110, 84, 0.9),
        phoenix(610, 70, 1), flying_crane(90, 56, 0.7), flying_crane(960, 44, -0.6, 8))


def tall() -> str:
    return TALL.picture(
        _PALETTE, sky(TALL, 220), rays(190, 194, 260), sun(190, 188, 40, "#f8764c"), plain(TALL, 220),
        billows(-20, 480, 218, 38, _FAR_CURL), floating_rock(66, 138, 116), crag(44, 136, 64, 76),
        hall(80, 138, 0.6, GOLD_GLAZE, VERMILION, 2), waterfall(98, 146, 226, 12), billows(-30, 480, 290, 54, _CURL),
        rainbow(240, 420, 78), billows(-20, 480, 400, 60, _CURL), floating_rock(375, 268, 226),
        mountain(440, 500, 170, 140), floating_rock(46, 452, 96), tree(46, 452, 0.78, PEACHES),
        billows(-40, 480, 500, 62, _CURL), crag(200, 570, 130, 84), billows(-20, 480, 580, 66, _CURL),
        _sky_road(TALL.route), TALL.at_goal(golden_palace()), tree(410, 694, -0.85, PEACHES),
        billows(-30, 480, 680, 50, _CURL, CLOUD), phoenix(226, 58, 0.75), flying_crane(70, 520, 0.6))
