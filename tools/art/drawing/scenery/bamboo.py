"""Bamboo Hills, in late spring."""

from ..colours import WHITE
from .animals import panda
from .birds import flock
from .bridges import footbridge
from .buildings import cottage, pavilion
from .carpentry import GREEN_GLAZE
from .goals import tea_house
from .land import flowers, grass, knoll, plain, pond, ripples, tea_hill, waterfall
from .lotus import reeds
from .mountains import boulder, far_range, mountain, pale_range, slab
from .palette import BLUE_PEAK, GREEN_PEAK, Palette
from .road import curves, lane
from .scroll import TALL, WIDE
from .sky import cloud, mist, sky
from .trees import AZALEA, GREENERY, bamboo, shrub

_PALETTE = Palette(
    sky=("#a9d8cf", "#e6f1d4", "#f4f4d8"), mist="#eef6dc", far="#86bcb2", blue="#146c7c", green="#3aa56e",
    ochre="#c2d484", shade="#0b3f3e", contour="#f0e29a", land=("#d6e8ae", "#93c87c", "#55a366"), knoll="#46a068",
    water=("#b2e6dc", "#4fb4b8"), cloud=("#ffffff", "#dff0e2"), road="#ebe6c8", kerb="#9c9a6c")
_GRASS = "#2f8458"
_NEAR, _MIDDLE, _DISTANT = ("#3f9a48", "#14603c"), ("#5cae54", "#23804c"), ("#8cc49a", "#6cb48c")


def _falls(x: float, foot: float) -> str:
    """Two leaps of water, each from a cleft between rocks."""
    return (waterfall(x - 6, foot - 150, foot - 80, 26) + slab(x - 36, foot - 56, 62, 112, BLUE_PEAK, wooded=False)
            + slab(x + 27, foot - 56, 64, 104, BLUE_PEAK, wooded=False) + waterfall(x - 2, foot - 80, foot, 48)
            + slab(x - 48, foot + 10, 74, 104, GREEN_PEAK, wooded=False)
            + slab(x + 46, foot + 8, 72, 96, GREEN_PEAK, wooded=False)
            + mist(x, foot - 2, 80, 18) + boulder(x - 48, foot + 12, 36) + boulder(x + 48, foot + 10, -30))


def wide() -> str:
    return WIDE.picture(
        _PALETTE, sky(WIDE, 240), plain(WIDE, 240), far_range(0, 1200, 235, 190, 12),
        pale_range(60, 1160, 262, 165, 10), mountain(300, 240, 280, 185), mist(300, 215, 220, 36),
        mountain(670, 272, 400, 262), cloud(500, 110, 0.85), cloud(830, 84, -0.75),
        bamboo(1010, 290, 170, 4, *_DISTANT), bamboo(190, 300, 150, 4, *_DISTANT), bamboo(110, 320, 220, 4, *_MIDDLE),
        knoll(130, 360, 380, 70), knoll(560, 340, 260, 56),
        pond([(670, 268), (590, 282), (630, 312), (700, 316), (690, 380), (730, 440), (690, 540), (930, 540),
              (880, 450), (770, 424), (752, 360), (756, 300), (740, 272)]),
        _falls(672, 284), tea_hill(384, 322, 240, 104), pavilion(384, 218, 0.72, GREEN_GLAZE),
        tea_hill(900, 312, 200, 84), cottage(900, 228, 0.55), shrub(560, 304, 0.7, AZALEA),
        shrub(130, 322, 0.8, AZALEA), knoll(200, 530, 460, 76), knoll(560, 535, 300, 70), knoll(1080, 540, 320, 66),
        lane(WIDE.route, _PALETTE), footbridge(curves(WIDE.route)[5]), bamboo(1180, 330, 290, 3, *_MIDDLE),
        WIDE.at_goal(tea_house()), ripples(806, 472, 66, 22), ripples(700, 302, 40, 6), boulder(728, 486, 46),
        boulder(892, 490, -40), grass(300, 470, 290, 24, 18, _GRASS), flowers(400, 480, 70, 12, 8, WHITE),
        flowers(1050, 484, 90, 10, 9, WHITE), bamboo(14, 510, 500, 3, *_NEAR), boulder(70, 504, 56),
        shrub(960, 500, 1, AZALEA), shrub(1170, 496, 1.2, GREENERY), bamboo(304, 500, 96, 3, *_MIDDLE),
        panda(228, 492, 1.05), panda(520, 486, -0.85), bamboo(582, 502, 84, 3, *_NEAR),
        flock(960, 70, 50, 5, "#2c6a66"))


def tall() -> str:
    return TALL.picture(
        _PALETTE, sky(TALL, 220), plain(TALL, 220), far_range(0, 480, 220, 185, 5), mountain(150, 236, 320, 226),
        cloud(260, 70, -0.55), knoll(40, 450, 240, 70),
        pond([(150, 226), (90, 236), (126, 262), (130, 330), (190, 380), (196, 460), (170, 500), (-40, 490), (-40, 550),
              (150, 546), (270, 540), (256, 450), (252, 370), (180, 326), (180, 266), (214, 234)]),
        _falls(152, 238), tea_hill(408, 436, 190, 84), pavilion(410, 352, 0.6, GREEN_GLAZE),
        shrub(290, 368, 0.7, AZALEA), reeds(24, 548), knoll(380, 700, 340, 84), knoll(90, 710, 300, 60),
        lane(TALL.route, _PALETTE), footbridge(curves(TALL.route)[4]), footbridge(curves(TALL.route)[6], 0.28, 0.76),
        TALL.at_goal(tea_house()), ripples(120, 520, 120, 14), ripples(200, 366, 22, 10), boulder(280, 540, 36),
        bamboo(6, 476, 380, 2, *_NEAR), shrub(10, 484, 0.7, GREENERY), panda(56, 470, 0.75),
        grass(200, 660, 200, 14, 12, _GRASS), flowers(150, 666, 120, 10, 9, WHITE), bamboo(470, 690, 230, 2, *_NEAR),
        panda(316, 676, 0.8), shrub(400, 682, 0.9, AZALEA))
