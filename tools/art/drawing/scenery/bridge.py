"""Lantern Bridge: a water town at dusk, in early summer."""

from ..svg import fill, spread
from .boats import river_lamp, sampan
from .bridges import arches, balustrade, deck_of
from .brush import dice, oblong
from .buildings import hall, lantern_string, pagoda, pole, stone_lamp, town_house
from .carpentry import SLATE, masonry
from .goals import lantern_house
from .land import flowers, glints, islet, plain, ripples
from .mountains import far_range, mountain
from .palette import WATER, Palette
from .road import curves, street
from .scroll import TALL, WIDE
from .sky import cloud, sky, stars, sun
from .trees import AZALEA, shrub, willow

_PALETTE = Palette(
    sky=("#4c4a92", "#b56c9e", "#f7a583", "#fdd9a0"), mist="#f6c2a2", far="#8a68a4", blue="#2c3f86", green="#3f8092",
    ochre="#bd92a0", shade="#1e2050", contour="#fbcf8e", land=("#7fa88e", "#4c8a7c", "#2f6668"), knoll="#37706e",
    water=("#f2b59c", "#8d7eb4", "#3d4c8e"), cloud=("#fdd3b4", "#e08f9e"), road="#e8d6c6", kerb="#857688")
_STONE, _JOINT, _LEAF, _CLOUD_EDGE, _RIPPLE = "#cdbcbc", "#6c6080", "#6aa870", "#fde0b0", "#c4b8e4"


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
        cloud(440, 118, -0.6, _CLOUD_EDGE), ripples(220, 484, 220, 12, _RIPPLE), ripples(800, 482, 160, 14, _RIPPLE),
        glints(540, 246, 90, 54, "#ffefc0"), pagoda(690, 232, 0.8, SLATE, "#c8766a"), _waterfront(-10, 440, 262, 1),
        _waterfront(630, 1010, 262, 1),
        islet([(-80, 320), (120, 322), (240, 290), (350, 330), (420, 400), (400, 456), (200, 440), (60, 470),
               (-80, 460)]),
        islet([(610, 400), (660, 330), (800, 288), (930, 320), (1100, 280), (1300, 290), (1300, 480), (1040, 480),
               (900, 452), (780, 420), (630, 456)]),
        arches(deck, 446, ((515, 60), (424, 15), (606, 17)), _STONE, _JOINT), willow(34, 352, 1.05, _LEAF),
        willow(968, 338, -0.9, _LEAF),
        street(WIDE.route, _PALETTE), balustrade(deck, "#f0e4dc", _JOINT, "#f0e4dc"), pole(424, 362, 84),
        pole(606, 358, 82), lantern_string((424, 278), (484, 324), 8, 2, 0.8),
        lantern_string((546, 324), (606, 276), 8, 2, 0.8), WIDE.at_goal(lantern_house()),
        *(shrub(x, y, scale, AZALEA)
          for x, y, scale in ((170, 440, 0.7), (292, 432, 0.8), (126, 336, 0.6), (740, 424, 0.7), (852, 428, 0.7),
                              (1176, 462, 1))),
        flowers(236, 424, 36, 8, 6, "#fde0b0"), flowers(796, 412, 34, 5, 5, "#fde0b0"), sampan(790, 474, 1.05),
        sampan(250, 484, -0.85),
        *(river_lamp(x, y) for x, y in ((140, 486), (372, 484), (490, 452), (540, 470), (664, 486), (900, 486))),
        lantern_string((-10, 14), (470, -8), 44, 8, 1.45), lantern_string((700, -8), (1210, 20), 44, 8, 1.45))


def tall() -> str:
    route = (*TALL.route[:5], (225, 410), *TALL.route[5:])
    deck = deck_of(curves(route), 4.02, 5.98, 9)[::-1]
    return TALL.picture(
        _PALETTE, sky(TALL, 205), stars(240, 26, 240, 24, 12), sun(236, 150, 26, "#ffe9b0", "#ffd9a0"),
        plain(TALL, 205, WATER), ripples(400, 664, 90, 12, _RIPPLE), far_range(0, 130, 205, 110, 3),
        far_range(380, 480, 205, 110, 2), mountain(90, 208, 260, 150), cloud(214, 104, 0.55, _CLOUD_EDGE),
        _waterfront(-10, 290, 214, 0.85),
        islet([(-60, 262), (150, 246), (300, 240), (560, 230), (540, 330), (340, 336), (180, 326), (150, 370),
               (200, 440), (170, 494), (60, 470), (-60, 480)]),
        islet([(250, 440), (280, 396), (346, 420), (390, 470), (560, 456), (560, 630), (380, 620), (250, 670),
               (100, 660), (-70, 670), (-60, 566), (90, 546), (250, 566), (320, 530), (268, 490)]),
        _waterfront(340, 510, 412, 0.9), arches(deck, 486, ((225, 36),), _STONE, _JOINT), willow(36, 452, 0.95, _LEAF),
        street(route, _PALETTE), balustrade(deck, "#f0e4dc", _JOINT, "#f0e4dc"), TALL.at_goal(lantern_house()),
        sampan(232, 368, 0.62), sampan(158, 532, 0.75),
        *(river_lamp(x, y) for x, y in ((226, 496), (262, 532), (24, 516), (340, 660), (420, 650))),
        ripples(80, 522, 40, 8, _RIPPLE), shrub(452, 506, 0.9, AZALEA), stone_lamp(456, 566, 1),
        shrub(160, 646, 0.55, AZALEA), shrub(20, 276, 0.6, AZALEA), shrub(450, 312, 0.7, AZALEA),
        lantern_string((-10, 18), (290, -8), 28, 6, 1.15))
