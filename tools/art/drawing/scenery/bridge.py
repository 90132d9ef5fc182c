"""Lantern Bridge: a water town at dusk, in early summer."""

from ..svg import fill, spread
from .boats import river_lamp, sampan
from .bridges import arches, balustrade, deck_of
from .brush import dice, oblong
from .buildings import hall, lantern_string, pagoda, pole, town_house
from .carpentry import SLATE, masonry
from .goals import lantern_house
from .land import glints, islet, plain, ripples
from .mountains import far_range, mountain
from .palette import WATER, Palette
from .road import curves, street
from .scroll import TALL, WIDE
from .sky import cloud, sky, stars, sun
from .trees import willow

_PALETTE = Palette(
    sky=("#4c4a92", "#b56c9e", "#f7a583", "#fdd9a0"), mist="#f6c2a2", far="#8a68a4", blue="#2c3f86", green="#3f8092",
    ochre="#bd92a0", shade="#1e2050", contour="#fbcf8e", land=("#9aa49a", "#628f86", "#3f7470"), knoll="#37706e",
    water=("#f2b59c", "#8d7eb4", "#3d4c8e"), cloud=("#fdd3b4", "#e08f9e"), road="#e8d6c6", kerb="#857688")
_STONE, _JOINT, _LEAF, _CLOUD_EDGE = "#cdbcbc", "#6c6080", "#6aa870", "#fde0b0"


def _waterfront(left: float, right: float, y: float, scale: float) -> str:
    """Houses on a quay, with their lights in the water."""
    chance = dice(left, y)
    places = spread(left + 36 * scale, right - 36 * scale, round((right - left) / 62 / scale))
    return ("".join(hall(x, y, scale * 0.9, SLATE, "#7a4a3a", chance.randint(1, 2)) for x in places[1::2])
            + "".join(town_house(x, y, round(scale * chance.uniform(0.9, 1.15), 2)) for x in places[::2])
            + fill(oblong(left, y, right - left, 10), "#8c7c94") + masonry(left, y, right - left, 2, _JOINT, 5)
            + "".join(glints(x, y + 14, 24, 14, "#ffe0a0") for x in places[::2]))


def wide() -> str:
    deck = deck_of(curves(WIDE.route), 3.08, 4.92, 13)
    return WIDE.picture(
        _PALETTE, sky(WIDE, 240), stars(600, 30, 600, 30, 24), sun(540, 196, 40, "#ffe9b0", "#ffd9a0"),
        plain(WIDE, 240, WATER), far_range(0, 420, 240, 150, 5), far_range(680, 1200, 240, 160, 6),
        mountain(230, 246, 330, 175), mountain(830, 246, 320, 190), cloud(600, 150, 0.9, _CLOUD_EDGE),
        cloud(440, 118, -0.6, _CLOUD_EDGE), glints(540, 246, 90, 54, "#ffefc0"),
        pagoda(690, 232, 0.8, SLATE, "#c8766a"), _waterfront(-10, 440, 262, 1), _waterfront(630, 1010, 262, 1),
        islet([(-80, 320), (120, 322), (240, 290), (350, 330), (420, 400), (400, 456), (200, 440), (60, 470), (-80, 460)]),
        islet([(610, 400), (660, 330), (800, 288), (930, 320), (1100, 280), (1300, 290), (1300, 480), (1040, 480),
               (900, 452), (780, 420), (630, 456)]),
        arches(deck, 446, ((515, 60), (424, 15), (606, 17)), _STONE, _JOINT), willow(34, 352, 1.05, _LEAF),
        willow(968, 338, -0.9, _LEAF), street(WIDE.route, _PALETTE), balustrade(deck, "#f0e4dc", _JOINT, "#f0e4dc"),
        pole(420, 362, 112), pole(610, 356, 106), lantern_string((420, 252), (610, 252), 10, 6, 0.8),
        WIDE.at_goal(lantern_house()), ripples(300, 478, 280, 14, 7, "#a8a4d8"), ripples(880, 484, 260, 10, 6, "#a8a4d8"),
        sampan(790, 474, 1.05), sampan(250, 484, -0.85), *(river_lamp(x, y) for x, y in (
            (140, 486), (372, 484), (490, 452), (540, 470), (664, 486), (900, 486))),
        lantern_string((-10, 14), (470, -8), 44, 8, 1.45), lantern_string((700, -8), (1210, 20), 44, 8, 1.45))


def tall() -> str:
    route = (*TALL.route[:5], (225, 410), *TALL.route[5:])
    deck = deck_of(curves(route), 4.02, 5.98, 9)[::-1]
    return TALL.picture(
        _PALETTE, sky(TALL, 205), stars(240, 26, 240, 24, 12), sun(232, 132, 26, "#ffe9b0", "#ffd9a0"),
        plain(TALL, 205, WATER), far_range(0, 480, 205, 110, 5), mountain(90, 208, 260, 150),
        cloud(216, 92, 0.55, _CLOUD_EDGE), _waterfront(-10, 290, 214, 0.85),
        islet([(-60, 262), (150, 246), (300, 240), (560, 230), (540, 330), (340, 336), (180, 326), (150, 370), (200, 440),
               (170, 494), (60, 470), (-60, 480)]),
        islet([(250, 440), (290, 380), (400, 400), (560, 380), (560, 630), (380, 620), (250, 670), (100, 660), (-70, 670),
               (-60, 566), (90, 546), (250, 566), (320, 530), (268, 490)]),
        _waterfront(344, 500, 424, 0.9), arches(deck, 486, ((225, 36),), _STONE, _JOINT), willow(36, 452, 0.95, _LEAF),
        street(route, _PALETTE), balustrade(deck, "#f0e4dc", _JOINT, "#f0e4dc"), TALL.at_goal(lantern_house()),
        sampan(232, 368, 0.62), sampan(110, 526, 0.75), ripples(380, 662, 90, 10, 4, "#a8a4d8"),
        *(river_lamp(x, y) for x, y in ((226, 496), (262, 532), (24, 516), (340, 660), (420, 650))),
        pole(462, 540, 84), pole(372, 480, 36), lantern_string((372, 444), (462, 456), 12, 3, 0.85),
        lantern_string((-10, 18), (290, -8), 28, 6, 1.15))
