"""Peach Blossom Village, on a morning in early spring."""

from ..colours import WHITE
from .animals import buffalo
from .birds import duck, swallow
from .bridges import footbridge
from .buildings import cottage, fence
from .goals import farmhouse
from .land import fields, flowers, grass, knoll, plain, pond, ripples
from .lotus import reeds
from .mountains import boulder, crag, far_range, mountain, pale_range
from .palette import Palette
from .road import curves, lane
from .scroll import TALL, WIDE
from .sky import cloud, drift, mist, sky, sun
from .trees import AZALEA, GREENERY, PEACH_BLOSSOM, blossom_bough, grove, shrub, tree, willow

_PALETTE = Palette(
    sky=("#bfe0dc", "#f6ecd2", "#fde3cc"), mist="#fdf0da", far="#9cc3cc", blue="#2472a8", green="#4fb08c",
    ochre="#dcd08e", shade="#123f58", contour="#f6dc8e", land=("#e9ebb8", "#bfdc92", "#8fc47c"), knoll="#78bd80",
    water=("#b4e2dc", "#6fbfc4"), cloud=("#ffffff", "#fde4dc"), road="#f8e9c0", kerb="#c39d5e")
_GRASS, _PETAL, _BLOSSOM_EDGE = "#58a464", "#f8a8bc", "#dc5c84"


def wide() -> str:
    return WIDE.picture(
        _PALETTE, sky(WIDE, 240), sun(440, 92, 34, "#f2805c"), plain(WIDE, 240), far_range(0, 1200, 240, 150, 11),
        pale_range(330, 1180, 256, 120, 8), cloud(490, 132, 0.8), mountain(150, 268, 350, 175),
        mountain(690, 252, 360, 222), crag(960, 256, 190, 140), mist(740, 226, 230), mist(200, 246, 200),
        cloud(850, 120, -0.9), cloud(1090, 70, 0.7), grove(340, 250, 70, 6, PEACH_BLOSSOM),
        grove(820, 254, 70, 6, PEACH_BLOSSOM), knoll(110, 350, 380, 72), knoll(400, 335, 330, 66),
        knoll(720, 330, 260, 56), knoll(1090, 340, 330, 60),
        pond([(566, 252), (530, 266), (590, 296), (548, 350), (560, 420), (440, 446), (400, 540), (720, 540),
              (690, 462), (606, 440), (604, 360), (640, 296), (560, 268), (600, 252)]),
        fields(902, 290), tree(300, 290, 0.7, PEACH_BLOSSOM), cottage(425, 282, 0.8), cottage(360, 308, 1.1),
        tree(470, 296, -0.66, PEACH_BLOSSOM), fence([(310, 318), (370, 326), (440, 312)]), cottage(735, 280, -0.8),
        tree(678, 312, 0.92, PEACH_BLOSSOM), cottage(130, 300, -0.85), tree(48, 322, 1, PEACH_BLOSSOM),
        willow(1000, 270, 0.8, "#a4d45c"), knoll(120, 530, 420, 70), knoll(900, 535, 420, 72),
        lane(WIDE.route, _PALETTE), footbridge(curves(WIDE.route)[4]), WIDE.at_goal(farmhouse()),
        ripples(570, 484, 110, 12), ripples(584, 306, 22, 6), duck(548, 462, 1.2), duck(518, 466, 0.7, "#fbdc6c"),
        duck(496, 464, 0.7, "#fbdc6c"), reeds(436, 488), boulder(690, 492, 50), shrub(740, 500, 0.8, AZALEA),
        shrub(190, 312, 0.6, GREENERY), shrub(28, 494, 1.2, AZALEA), boulder(74, 502, 56), boulder(618, 300, 24),
        mist(566, 252, 70, 16), grass(200, 465, 200, 28, 12, _GRASS), grass(900, 480, 150, 14, 9, _GRASS),
        flowers(140, 478, 44, 14, 7, WHITE), flowers(940, 478, 90, 14, 11, WHITE),
        flowers(340, 478, 50, 12, 6, "#fde47c"), buffalo(226, 492, 1.05), tree(796, 512, -1, PEACH_BLOSSOM),
        tree(1176, 520, 0.85, PEACH_BLOSSOM), blossom_bough(-6, 26, 1.25, 0, _PETAL, _BLOSSOM_EDGE),
        drift(300, 120, 110, 60, 10, _PETAL), swallow(320, 62, 1, -14), swallow(548, 58, -0.85, 10),
        swallow(376, 168, 0.7, -24))


def tall() -> str:
    return TALL.picture(
        _PALETTE, sky(TALL, 220), sun(246, 66, 26, "#f2805c"), plain(TALL, 220), far_range(0, 480, 220, 150, 5),
        mountain(120, 238, 310, 180), cloud(232, 112, 0.6), mist(90, 216, 130), grove(36, 240, 34, 4, PEACH_BLOSSOM),
        cottage(148, 254, 0.55), grove(220, 236, 36, 4, PEACH_BLOSSOM), knoll(400, 400, 300, 70),
        knoll(40, 450, 260, 70), knoll(200, 400, 220, 60),
        pond([(520, 420), (400, 436), (370, 484), (290, 490), (200, 490), (100, 486), (-40, 470), (-40, 550),
              (120, 540), (230, 548), (310, 520), (400, 508), (430, 470), (520, 470)]),
        tree(452, 376, 0.8, PEACH_BLOSSOM), cottage(400, 390, 1), fence([(366, 404), (420, 410), (484, 398)]),
        cottage(232, 392, -0.8), tree(166, 384, 0.52, PEACH_BLOSSOM), tree(318, 382, -0.56, PEACH_BLOSSOM),
        tree(40, 466, 0.9, PEACH_BLOSSOM), knoll(380, 700, 340, 80),
        lane(TALL.route, _PALETTE), footbridge(curves(TALL.route)[3], 0.22, 0.72), TALL.at_goal(farmhouse()),
        ripples(80, 516, 40, 12), ripples(250, 516, 40, 12), ripples(450, 450, 36, 6), duck(184, 520, 1.1),
        duck(156, 522, 0.65, "#fbdc6c"), duck(136, 519, 0.65, "#fbdc6c"), reeds(22, 548), boulder(444, 500, 40),
        shrub(466, 528, 0.8, AZALEA), shrub(16, 676, 0.9, AZALEA), grass(200, 660, 200, 14, 10, _GRASS),
        flowers(150, 664, 130, 12, 12, WHITE), buffalo(326, 674, 0.84), tree(448, 690, -0.8, PEACH_BLOSSOM),
        blossom_bough(-6, 18, 0.85, 0, _PETAL, _BLOSSOM_EDGE), drift(200, 130, 70, 50, 7, _PETAL),
        swallow(196, 30, 0.75, -10), swallow(246, 160, 0.65, -24))
