"""Snow Temple, in winter."""

from ..colours import WHITE
from .animals import snowman
from .birds import crane, flying_crane
from .buildings import hall, pagoda, stone_lamp
from .carpentry import SNOWY
from .goals import snow_temple
from .land import knoll, plain, pond, ripples
from .lotus import reeds
from .mountains import boulder, crag, far_range, mountain
from .palette import Palette
from .road import street
from .scroll import TALL, WIDE
from .sky import cloud, sky, snowfall, sun
from .trees import blossom_bough, firs, pine, plum

_PALETTE = Palette(
    sky=("#7f9fc6", "#bfd0e4", "#f2e6e4"), mist="#eef2f8", far="#e4ecf6", blue="#2f5f98", green="#5c9cac",
    ochre="#c0d6e2", shade="#2a5cb0", contour="#f4e6bc", land=("#f6f9fd", "#e6eef8", "#d0dff0"), knoll="#c4d8f2",
    water=("#bfe0ec", "#7fb2d4"), cloud=("#ffffff", "#dce6f4"), road="#e6d6bc", kerb="#8896b4")
_FIR, _WALL, _PLUM, _PLUM_EDGE = "#2f6470", "#d2523a", "#e03c58", "#a01c38"


def wide() -> str:
    return WIDE.picture(
        _PALETTE, sky(WIDE, 250), sun(840, 84, 30, "#f4907c", "#fde6dc"), plain(WIDE, 250),
        far_range(0, 1200, 240, 170, 11), mountain(230, 262, 340, 190, WHITE), mountain(620, 250, 400, 236, WHITE),
        crag(960, 262, 200, 150, WHITE), cloud(900, 124, 0.8, "#9ab2d0"), firs(420, 258, 60, 6, _FIR, True),
        firs(820, 268, 70, 7, _FIR, True), knoll(640, 345, 400, 76), pagoda(690, 282, 1, SNOWY, _WALL),
        hall(606, 290, 0.95, SNOWY, _WALL, 2), knoll(110, 365, 380, 74), knoll(380, 350, 260, 56),
        knoll(940, 350, 260, 56), pine(52, 330, 1.3, True), firs(156, 300, 30, 3, _FIR, True), plum(370, 326, 0.95),
        pine(932, 326, -0.95, True), knoll(160, 530, 440, 76), knoll(1000, 540, 440, 72),
        pond([(410, 474), (460, 432), (580, 440), (660, 462), (720, 480), (700, 540), (410, 540)]),
        street(WIDE.route, _PALETTE), WIDE.at_goal(snow_temple()), ripples(600, 484, 90, 12), crane(484, 492, 1),
        crane(552, 492, -0.9), boulder(400, 496, 48, WHITE), snowman(236, 486, 1.15), boulder(50, 498, 56, WHITE),
        reeds(700, 494, "#a89468", "#7c5c44"), plum(800, 512, -1), stone_lamp(960, 496, 1, WHITE),
        pine(1176, 528, -0.95, True), blossom_bough(1206, 26, -1.25, 0, _PLUM, _PLUM_EDGE, True),
        flying_crane(400, 84, 0.95), flying_crane(90, 70, 0.75), snowfall(WIDE))


def tall() -> str:
    return TALL.picture(
        _PALETTE, sky(TALL, 220), sun(246, 84, 20, "#f4907c", "#fde6dc"), plain(TALL, 220),
        far_range(0, 480, 215, 150, 5), mountain(130, 236, 320, 196, WHITE), pagoda(150, 246, 0.72, SNOWY, _WALL),
        firs(50, 246, 44, 5, _FIR, True), knoll(210, 404, 240, 64), crag(440, 420, 150, 120, WHITE),
        knoll(420, 470, 220, 60), hall(400, 432, 0.75, SNOWY, _WALL), firs(196, 388, 40, 4, _FIR, True),
        plum(306, 384, 0.6), knoll(40, 480, 240, 80), pine(44, 466, 1, True), pine(452, 520, -0.75, True),
        pond([(-40, 492), (100, 494), (200, 498), (300, 496), (290, 552), (150, 548), (-40, 552)]),
        knoll(380, 704, 340, 84), knoll(90, 712, 300, 60),
        street(TALL.route, _PALETTE), TALL.at_goal(snow_temple()), ripples(244, 524, 40, 12), ripples(80, 524, 40, 8),
        crane(136, 548, 0.76), crane(182, 548, -0.68), boulder(26, 548, 40, WHITE), snowman(326, 676, 0.95),
        plum(432, 692, -0.85), stone_lamp(160, 674, 0.9, WHITE), blossom_bough(-6, 16, 0.8, 0, _PLUM, _PLUM_EDGE, True),
        flying_crane(228, 34, 0.6), snowfall(TALL))
