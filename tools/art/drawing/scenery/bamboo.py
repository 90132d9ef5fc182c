"""Bamboo Hills, in late spring."""

from ..colours import WHITE
from .animals import panda
from .birds import flock
from .bridges import footbridge
from .buildings import cottage, pavilion
from .carpentry import GREEN_GLAZE
from .goals import tea_house
from .land import flowers, grass, knoll, plain, pond, ripples, tea_hill, waterfall
from .mountains import boulder, far_range, mountain, pale_range, slab
from .palette import BLUE_PEAK, GREEN_PEAK, Palette
from .road import curves, lane
from .scroll import TALL, WIDE
from .sky import cloud, mist, sky
from .trees import bamboo

_PALETTE = Palette(
    sky=("#a9d8cf", "#e6f1d4", "#f4f4d8"), mist="#eef6dc", far="#86bcb2", blue="#146c7c", green="#3aa56e",
    ochre="#c2d484", shade="#0b3f3e", contour="#f0e29a", land=("#d6e8ae", "#93c87c", "#55a366"), knoll="#46a068",
    water=("#b2e6dc", "#4fb4b8"), cloud=("#ffffff", "#dff0e2"), road="#ebe6c8", kerb="#9c9a6c")
_GRASS = "#2f8458"
_NEAR, _MIDDLE, _DISTANT = ("#3f9a48", "#14603c"), ("#5cae54", "#23804c"), ("#8cc49a", "#6cb48c")


def _falls(x: float, foot: float) -> str:
    """Two leaps of water, between rocks."""
    return (waterfall(x - 8, foot - 158, foot - 84, 24) + slab(x + 2, foot, 120, 88, BLUE_PEAK)
            + waterfall(x, foot - 86, foot, 42) + slab(x - 50, foot + 12, 70, 84, GREEN_PEAK)
            + slab(x + 54, foot + 10, 70, 66, GREEN_PEAK))


def wide() -> str:
    return WIDE.picture(
        _PALETTE, sky(WIDE, 240), plain(WIDE, 240), far_range(0, 1200, 235, 190, 12), pale_range(60, 1160, 262, 165, 10),
        mountain(300, 240, 280, 185), mist(300, 205, 200), mountain(670, 272, 400, 262), cloud(500, 110, 0.85),
        cloud(830, 84, -0.75), bamboo(1010, 290, 170, 4, *_DISTANT), bamboo(160, 300, 170, 4, *_DISTANT),
        knoll(130, 360, 380, 70), knoll(560, 340, 260, 56),
        pond([(670, 268), (590, 282), (630, 312), (700, 316), (690, 380), (730, 440), (690, 540), (930, 540),
              (880, 450), (770, 424), (752, 360), (756, 300), (740, 272)]),
        _falls(672, 284), tea_hill(384, 322, 240, 104), pavilion(384, 222, 0.72, GREEN_GLAZE),
        tea_hill(900, 312, 200, 84), cottage(900, 234, 0.55), bamboo(528, 290, 110, 3, *_MIDDLE),
        knoll(200, 530, 460, 76), knoll(560, 535, 300, 70), knoll(1080, 540, 320, 66),
        lane(WIDE.route, _PALETTE), footbridge(curves(WIDE.route)[5]), bamboo(1180, 330, 290, 3, *_MIDDLE),
        WIDE.at_goal(tea_house()), ripples(810, 470, 50, 18, 4), boulder(728, 486, 46), boulder(892, 490, -40),
        grass(300, 470, 290, 24, 18, _GRASS), flowers(400, 480, 70, 12, 8, WHITE), flowers(1050, 484, 90, 10, 9, WHITE),
        bamboo(22, 510, 480, 3, *_NEAR), bamboo(304, 500, 96, 3, *_MIDDLE), panda(228, 488, 1.1),
        panda(520, 486, -0.85), bamboo(582, 502, 84, 3, *_NEAR), flock(960, 70, 50, 5, "#2c6a66"))


def tall() -> str:
    return TALL.picture(
        _PALETTE, sky(TALL, 220), plain(TALL, 220), far_range(0, 480, 220, 185, 5), mountain(150, 236, 320, 226),
        cloud(260, 70, -0.55), knoll(40, 450, 240, 70),
        pond([(150, 226), (90, 236), (126, 262), (130, 330), (190, 380), (196, 460), (170, 500), (-40, 490), (-40, 550),
              (150, 546), (270, 540), (256, 450), (252, 370), (180, 326), (180, 266), (214, 234)]),
        _falls(152, 238), tea_hill(408, 436, 190, 84), pavilion(420, 356, 0.6, GREEN_GLAZE),
        bamboo(290, 384, 70, 3, *_MIDDLE), knoll(380, 700, 340, 84), knoll(90, 710, 300, 60),
        lane(TALL.route, _PALETTE), footbridge(curves(TALL.route)[4]), footbridge(curves(TALL.route)[6], 0.28, 0.76),
        TALL.at_goal(tea_house()), ripples(140, 520, 100, 8, 4), boulder(280, 540, 36),
        bamboo(4, 480, 400, 2, *_NEAR), panda(56, 470, 0.75), grass(200, 660, 200, 14, 12, _GRASS),
        flowers(150, 666, 120, 10, 9, WHITE), bamboo(462, 690, 240, 3, *_NEAR), panda(326, 672, 0.92))
