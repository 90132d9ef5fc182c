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
from .palette import Palette
from .road import paces, street
from .scroll import TALL, WIDE
from .sky import billows, cloud, halos, rainbow, sky, sun
from .trees import PEACHES, pine, tree

_PALETTE = Palette(
    sky=("#7c8fd6", "#e3aed0", "#ffd6a8", "#fff0c4"), mist="#ffeedc", far="#b79cd0", blue="#2a62b8", green="#3fb2a0",
    ochre="#ecd09c", shade="#2a2c74", contour="#ffe498", land=("#fbd8c0", "#d4b8e0", "#8f9ce0"), knoll="#e6b4d0",
    water=("#ffffff", "#a8dcec"), cloud=("#ffffff", "#fff0dc", "#e4cce8"), road="#bfe8dc", kerb="#c8923c")
_CURL, _FAR_CURL, _SUN = "#dca878", "#f4c094", "#ffb43c"


def _sky_road(route: tuple[Point, ...]) -> str:
    """Pale jade, with golden studs along its kerbs."""
    studs = [curve.beside(along, side) for curve, along in paces(route, 22) for side in (-14.5, 14.5)]
    return street(route, _PALETTE) + specks(studs, OLD_GOLD, 6) + specks(studs, PALE_GOLD, 3.4)


def wide() -> str:
    return WIDE.picture(
        _PALETTE, sky(WIDE, 250), halos(600, 204, 58), sun(600, 204, 58, _SUN), plain(WIDE, 250),
        far_range(0, 380, 250, 110, 4), far_range(860, 1200, 250, 110, 4), rainbow(930, 250, 170),
        billows(-20, 1200, 252, 44, _FAR_CURL), mountain(130, 320, 290, 215), crag(905, 316, 150, 130),
        floating_rock(396, 160, 150), crag(366, 158, 84, 92), hall(414, 160, 0.78, GOLD_GLAZE, VERMILION, 2),
        waterfall(440, 168, 270, 15), floating_rock(790, 146, 112), pagoda(776, 146, 0.7, GOLD_GLAZE, VERMILION, 4),
        tree(818, 148, 0.45, PEACHES), floating_rock(262, 76, 56), pine(262, 76, 0.45),
        billows(-40, 1200, 318, 56, _CURL), billows(-30, 1200, 420, 66, _CURL), floating_rock(1090, 412, 250),
        _sky_road(WIDE.route), WIDE.at_goal(golden_palace()), crag(520, 520, 150, 104), floating_rock(236, 476, 110),
        tree(236, 476, 0.74, PEACHES), floating_rock(796, 474, 110), tree(796, 474, -0.74, PEACHES),
        billows(-30, 1200, 506, 56, _CURL), cloud(340, 214, -0.7), cloud(830, 206, 0.6), cloud(1110, 84, 0.9),
        phoenix(610, 70, 1), flying_crane(90, 56, 0.7), flying_crane(960, 44, -0.6, 8))


def tall() -> str:
    return TALL.picture(
        _PALETTE, sky(TALL, 220), halos(190, 188, 40), rainbow(190, 220, 100), sun(190, 188, 40, _SUN),
        plain(TALL, 220), billows(-20, 480, 218, 38, _FAR_CURL), floating_rock(66, 138, 116), crag(44, 136, 64, 76),
        hall(80, 138, 0.6, GOLD_GLAZE, VERMILION, 2), waterfall(98, 146, 226, 12), billows(-30, 480, 290, 54, _CURL),
        billows(-20, 480, 400, 60, _CURL), floating_rock(375, 268, 226), crag(450, 510, 120, 100),
        floating_rock(46, 452, 96), tree(46, 452, 0.78, PEACHES), billows(-40, 480, 500, 62, _CURL),
        crag(166, 570, 130, 84), billows(-20, 480, 580, 66, _CURL),
        _sky_road(TALL.route), TALL.at_goal(golden_palace()), tree(420, 690, -0.8, PEACHES),
        billows(-30, 480, 688, 50, _CURL), phoenix(226, 58, 0.75), flying_crane(290, 520, 0.6),
        flying_crane(216, 364, 0.55))
