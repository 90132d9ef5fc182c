"""Lotus Lake, in high summer."""

from ..colours import VERMILION, WHITE
from ..svg import Point, rounded
from .animals import koi
from .birds import dragonfly, flying_crane
from .boats import junk, sampan
from .bridges import arches, balustrade, deck_of
from .brush import flowing
from .buildings import pagoda
from .carpentry import BLUE_GLAZE
from .goals import water_pavilion
from .land import islet, plain, ripples
from .lotus import lotus, pads
from .mountains import crag, far_range, mountain
from .palette import WATER, Palette
from .road import curves, street
from .scroll import TALL, WIDE
from .sky import cloud, sky
from .trees import AZALEA, GREENERY, grove, shrub, willow

_PALETTE = Palette(
    sky=("#6fbde6", "#bfe6ee", "#f6f6dc"), mist="#eaf6e6", far="#7fb6d6", blue="#1a62b0", green="#35ab94",
    ochre="#c4dc9c", shade="#0f3a66", contour="#f8e49c", land=("#b4dc8c", "#7cc278"), knoll="#58b070",
    water=("#c8eee6", "#6cc8cc", "#2f9cb8"), cloud=("#ffffff", "#d8eef6"), road="#f6eed8", kerb="#a8a080")
_STONE, _JOINT, _CLOUD_EDGE = "#e9e4d0", "#8f9488", "#8fc0dc"


def _causeway(route: tuple[Point, ...]) -> str:
    """A grassy bank under a stretch of the road."""
    def band(drop: float, paint: str, width: float) -> str:
        return rounded(flowing([(x, y + drop) for x, y in route]), paint, width)

    return band(9, "#e4f8f0", 56) + band(6, "#a89c6c", 54) + band(0, "#84c674", 54)


def wide() -> str:
    deck = deck_of(curves(WIDE.route), 5.1, 6.9, 13)
    return WIDE.picture(
        _PALETTE, sky(WIDE, 205), plain(WIDE, 205, WATER), far_range(0, 1200, 208, 120, 11),
        cloud(420, 70, 1.15, _CLOUD_EDGE), cloud(1080, 62, -0.9, _CLOUD_EDGE), mountain(190, 218, 360, 175),
        mountain(900, 214, 300, 150), ripples(330, 278, 250, 44), ripples(820, 284, 170, 34),
        ripples(520, 470, 480, 28), islet([(470, 250), (540, 222), (720, 224), (770, 256), (620, 272)]),
        crag(690, 246, 150, 104), pagoda(610, 244, 1.2, BLUE_GLAZE, VERMILION, 6), willow(528, 254, 0.6),
        grove(690, 258, 40, 4, GREENERY), junk(352, 256, 0.7), junk(800, 232, -0.4), sampan(440, 304, 0.85),
        pads(900, 290, 70, 18, 9), pads(160, 280, 60, 14, 7), pads(660, 308, 56, 12, 6),
        islet([(-60, 330), (60, 316), (130, 370), (-60, 410)]), _causeway(WIDE.route[:6]),
        islet([(900, 380), (980, 316), (1100, 300), (1290, 320), (1280, 470), (1060, 484), (950, 450)]),
        arches(deck, 424, ((795, 48), (716, 16), (874, 16)), _STONE, _JOINT), willow(40, 346, 1.35),
        willow(990, 340, -1.05),
        street(WIDE.route, _PALETTE), balustrade(deck, WHITE, _JOINT, WHITE), WIDE.at_goal(water_pavilion()),
        shrub(1170, 452, 0.8, AZALEA), pads(380, 480, 70, 12, 7), pads(680, 476, 60, 14, 6), koi(790, 466, -20),
        koi(842, 482, 200, "#f6b23c"), lotus(232, 498, 1.2), lotus(526, 496, -1.15), lotus(50, 520, 0.95),
        lotus(950, 520, 0.85), lotus(1150, 530, -0.9), dragonfly(442, 452, -24), flying_crane(750, 70, 0.75))


def tall() -> str:
    route = (*TALL.route[:5], (225, 412), *TALL.route[5:])
    deck = deck_of(curves(route), 4.02, 5.98, 9)[::-1]
    return TALL.picture(
        _PALETTE, sky(TALL, 170), plain(TALL, 170, WATER), far_range(0, 480, 172, 100, 5),
        cloud(220, 44, 0.75, _CLOUD_EDGE), mountain(70, 184, 240, 140), ripples(330, 370, 170, 30),
        ripples(140, 510, 160, 36), ripples(160, 660, 170, 18), ripples(60, 240, 70, 14),
        islet([(90, 206), (150, 184), (250, 192), (250, 218), (150, 226)]),
        pagoda(176, 206, 0.95, BLUE_GLAZE, VERMILION), willow(124, 212, 0.5), shrub(222, 212, 0.6, AZALEA),
        junk(40, 226, 0.5), islet([(400, 490), (520, 470), (540, 560), (400, 580)]), _causeway(route[:5]),
        _causeway(route[6:9]),
        islet([(200, 262), (280, 236), (400, 210), (560, 230), (540, 320), (380, 334), (290, 332), (210, 312)]),
        arches(deck, 484, ((225, 34),), _STONE, _JOINT),
        street(route, _PALETTE), balustrade(deck, WHITE, _JOINT, WHITE), TALL.at_goal(water_pavilion()),
        sampan(400, 384, -0.9), willow(450, 528, -1.05), pads(220, 364, 50, 10, 6), pads(56, 514, 50, 20, 7),
        pads(150, 666, 130, 8, 8), koi(150, 516, -10), koi(180, 544, 195, "#f6b23c"), lotus(48, 470, 0.78),
        lotus(384, 686, 1.15), dragonfly(286, 528, 200))
