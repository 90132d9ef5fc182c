"""Maple Pass, in autumn."""

from ..colours import WHITE
from ..svg import Point
from .animals import deer
from .birds import geese
from .buildings import wall, watchtower
from .goals import frontier_gate
from .land import grass, knoll, plain, ridge
from .mountains import boulder, crag, far_range, mountain, slab
from .palette import BLUE_PEAK, Palette
from .road import lane
from .scroll import TALL, WIDE
from .sky import cloud, drift, mist, sky, sun
from .trees import GOLD_MAPLE, RED_MAPLE, chrysanthemums, grove, maple_bough, pine, shrub, tree

_PALETTE = Palette(
    sky=("#e9bd7c", "#f8dfaa", "#fceccb"), mist="#fbe8c2", far="#c2a896", blue="#23648c", green="#4f9c88",
    ochre="#e0ae62", shade="#28384c", contour="#fadc8c", land=("#ecd9a0", "#b4b474", "#6f9468"), knoll="#5c9474",
    water=("#b0d8cc", "#569fa8"), cloud=("#fffaf0", "#f8dcb4"), road="#f8ecd0", kerb="#a07846")
_STONE, _JOINT, _GRASS = "#dcc8a2", "#846e52", "#e8cc7c"


def _great_wall(crest: list[Point], foot: float, scale: float) -> str:
    """A ridge with the wall along it, and a tower on each summit."""
    summits = [point for before, point, after in zip(crest, crest[1:], crest[2:])
               if point[1] < min(before[1], after[1])]
    return (ridge(crest, foot) + wall([(x, y + 4) for x, y in crest], 17 * scale, _STONE, _JOINT)
            + "".join(watchtower(x, y + 7, scale, _STONE, _JOINT) for x, y in summits))


def wide() -> str:
    return WIDE.picture(
        _PALETTE, sky(WIDE, 260), sun(930, 110, 36, "#e8603c"), plain(WIDE, 260), far_range(0, 1200, 240, 170, 10),
        mountain(330, 230, 320, 200), mountain(770, 240, 280, 150), cloud(980, 138, 0.85),
        _great_wall([(-20, 230), (50, 200), (130, 160), (220, 208), (310, 226), (400, 190), (480, 186), (580, 126),
                     (670, 186), (760, 216), (860, 192), (940, 250), (1020, 300)], 330, 1.1),
        slab(1190, 340, 170, 220, BLUE_PEAK), crag(140, 290, 190, 104), mountain(570, 296, 270, 130),
        crag(850, 300, 150, 84), grove(250, 268, 50, 5, RED_MAPLE), grove(440, 250, 40, 4, GOLD_MAPLE),
        grove(750, 262, 44, 4, GOLD_MAPLE), grove(500, 296, 44, 4, RED_MAPLE), mist(600, 300, 260, 18),
        knoll(110, 365, 360, 66), knoll(660, 350, 330, 62), tree(52, 326, 1.1, RED_MAPLE),
        tree(140, 312, -0.7, GOLD_MAPLE), tree(356, 322, -0.92, RED_MAPLE), tree(690, 320, 0.95, RED_MAPLE),
        pine(912, 324, 0.85), knoll(180, 530, 460, 76), knoll(560, 535, 340, 70), knoll(900, 540, 400, 70),
        lane(WIDE.route, _PALETTE), WIDE.at_goal(frontier_gate()), grass(600, 474, 580, 22, 28, _GRASS),
        drift(600, 460, 560, 34, 26, "#d8422c"), boulder(40, 498, 60), tree(232, 516, 1.05, RED_MAPLE),
        deer(500, 494, 1.05), deer(572, 494, -0.7, False), chrysanthemums(420, 498, "#fde47c"), boulder(722, 494, 46),
        tree(804, 514, -1, RED_MAPLE), shrub(866, 502, 0.9, GOLD_MAPLE), shrub(96, 504, 1, GOLD_MAPLE),
        chrysanthemums(980, 500, WHITE), tree(1176, 524, 0.85, RED_MAPLE), maple_bough(-6, 22, 1.2, 0),
        drift(220, 110, 80, 40, 6, "#d8422c"), geese(770, 52, 0.95))


def tall() -> str:
    return TALL.picture(
        _PALETTE, sky(TALL, 220), sun(244, 92, 22, "#e8603c"), plain(TALL, 220), far_range(0, 480, 210, 108, 5),
        mountain(130, 190, 250, 150),
        _great_wall([(-20, 176), (20, 160), (70, 130), (130, 178), (196, 166), (250, 204), (300, 236)], 280, 0.9),
        crag(64, 252, 130, 92), grove(170, 240, 64, 6, RED_MAPLE), knoll(200, 400, 240, 62),
        mountain(430, 450, 190, 135), knoll(40, 470, 240, 76), knoll(170, 570, 340, 72),
        grove(200, 384, 34, 4, GOLD_MAPLE), tree(306, 384, -0.58, RED_MAPLE), tree(44, 470, 0.95, RED_MAPLE),
        tree(444, 510, -0.8, RED_MAPLE), knoll(380, 704, 340, 84),
        lane(TALL.route, _PALETTE), TALL.at_goal(frontier_gate()), grass(130, 520, 120, 22, 8, _GRASS),
        grass(220, 664, 220, 12, 12, _GRASS), drift(200, 530, 150, 30, 10, "#d8422c"), deer(156, 558, 0.85),
        shrub(250, 540, 0.8, RED_MAPLE), boulder(36, 536, 44), chrysanthemums(160, 682, "#fde47c"),
        deer(320, 672, -0.66, False), tree(430, 704, 0.9, GOLD_MAPLE), maple_bough(-6, 12, 0.7, 0),
        geese(262, 34, 0.7, 5))
