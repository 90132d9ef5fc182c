"""Moon City, on the night of the Mid-Autumn Festival."""

from ..colours import LACQUER
from ..svg import spread
from .animals import mooncakes, rabbit
from .boats import river_lamp
from .brush import dice
from .buildings import hall, lantern_string, pagoda, stone_lamp, wall
from .carpentry import BLUE_GLAZE, GOLD_GLAZE, GREEN_GLAZE
from .goals import city_gate
from .land import glints, grass, knoll, plain, pond, ripples
from .mountains import boulder, crag, far_range, mountain
from .palette import Palette
from .road import street
from .scroll import TALL, WIDE
from .sky import cloud, glow, moon, sky, sky_lantern, stars
from .trees import OSMANTHUS, chrysanthemums, grove, shrub, tree

_PALETTE = Palette(
    sky=("#10194a", "#233678", "#4a5fa0"), mist="#566ca8", far="#33478c", blue="#16306e", green="#226480",
    ochre="#3f6492", shade="#080f34", contour="#d9bd74", land=("#40608e", "#2c5274", "#1c3c58"), knoll="#1f5a66",
    water=("#4a68ac", "#1a2c6c"), cloud=("#9aa8d8", "#52629f"), road="#c4c4d4", kerb="#585f8a")
_STONE, _JOINT, _CLOUD_EDGE, _GRASS = "#66709a", "#3a4268", "#e8d49c", "#3f8a84"


def _rooftops(left: float, right: float, y: float, count: int, scale: float) -> str:
    chance = dice(left, y)
    return "".join(hall(x, y + chance.randint(-4, 4), round(scale * chance.uniform(0.9, 1.1), 2),
                        chance.choice((BLUE_GLAZE, BLUE_GLAZE, GREEN_GLAZE)), LACQUER, 1 + index % 2)
                   for index, x in enumerate(spread(left, right, count)))


def wide() -> str:
    return WIDE.picture(
        _PALETTE, sky(WIDE, 270), stars(600, 80, 640, 90, 60), moon(600, 104, 72), plain(WIDE, 270),
        far_range(0, 1200, 260, 140, 10), mountain(150, 262, 330, 195), mountain(930, 258, 280, 175),
        cloud(690, 160, 1, _CLOUD_EDGE), cloud(490, 70, -0.7, _CLOUD_EDGE), glow(420, 260, 130, "#ffb860", 0.5),
        glow(760, 260, 130, "#ffb860", 0.5), grove(420, 262, 150, 10, OSMANTHUS),
        pagoda(400, 250, 1.1, BLUE_GLAZE, LACQUER, 6), _rooftops(250, 880, 246, 8, 0.8),
        hall(580, 272, 1.15, GOLD_GLAZE, LACQUER, 2), _rooftops(40, 470, 276, 5, 1), _rooftops(700, 960, 276, 4, 1),
        wall([(-10, 304), (600, 304), (1210, 304)], 30, _STONE, _JOINT),
        *(lantern_string((x, 276), (x + 200, 276), 8, 4, 0.7) for x in range(0, 1000, 200)),
        tree(40, 346, 1.05, OSMANTHUS), tree(376, 338, -0.7, OSMANTHUS), tree(936, 336, 0.72, OSMANTHUS),
        knoll(180, 530, 460, 76), knoll(1040, 540, 380, 66),
        pond([(420, 470), (470, 424), (580, 440), (700, 462), (760, 420), (880, 440), (900, 540), (400, 540)]),
        street(WIDE.route, _PALETTE), WIDE.at_goal(city_gate()), glints(540, 452, 70, 40, "#fdf0bc"),
        ripples(740, 480, 150, 18, "#8c9cd4"), river_lamp(790, 456), river_lamp(836, 476), river_lamp(660, 484),
        grass(200, 474, 200, 20, 10, _GRASS), grass(1050, 482, 140, 12, 6, _GRASS), glow(236, 462, 70, "#ffd98a", 0.4),
        rabbit(190, 484, 1.1), mooncakes(238, 482), rabbit(286, 484, -0.95), boulder(410, 496, 44),
        shrub(60, 498, 1.2, OSMANTHUS), shrub(980, 502, 1, OSMANTHUS), chrysanthemums(116, 500, "#fde47c"),
        stone_lamp(930, 498, 1), tree(1176, 524, -0.9, OSMANTHUS),
        *(sky_lantern(*place)
          for place in ((60, 60, 0.9), (262, 74, 1.3), (326, 130, 0.8), (352, 42, 0.7), (470, 150, 0.9), (760, 60, 1.1),
                        (820, 118, 0.8), (872, 40, 0.7), (1030, 70, 1.4), (1112, 112, 0.8), (1160, 48, 1))))


def tall() -> str:
    return TALL.picture(
        _PALETTE, sky(TALL, 225), stars(240, 60, 260, 66, 30), moon(160, 76, 52), plain(TALL, 225),
        far_range(0, 480, 220, 110, 5), crag(30, 220, 170, 140), cloud(214, 118, 0.65, _CLOUD_EDGE),
        glow(150, 210, 110, "#ffb860", 0.5), pagoda(74, 208, 0.8, BLUE_GLAZE, LACQUER),
        _rooftops(130, 260, 200, 3, 0.68), _rooftops(20, 230, 222, 4, 0.72),
        wall([(-10, 246), (240, 246), (490, 246)], 24, _STONE, _JOINT), lantern_string((0, 224), (280, 224), 6, 7, 0.6),
        glow(410, 380, 90, "#ffb860", 0.45), _rooftops(392, 462, 384, 2, 0.85), grove(420, 404, 60, 5, OSMANTHUS),
        hall(412, 436, 1, GOLD_GLAZE), tree(458, 512, -0.72, OSMANTHUS), grove(210, 378, 50, 4, OSMANTHUS),
        hall(214, 394, 0.8, GREEN_GLAZE), tree(310, 382, 0.56, OSMANTHUS), knoll(40, 470, 240, 76),
        tree(42, 466, 0.92, OSMANTHUS),
        pond([(-40, 486), (100, 492), (200, 494), (300, 496), (290, 548), (150, 546), (-40, 550)]),
        knoll(380, 704, 340, 84),
        street(TALL.route, _PALETTE), TALL.at_goal(city_gate()), ripples(70, 522, 90, 14, "#8c9cd4"),
        glints(200, 504, 60, 30, "#fdf0bc"), boulder(296, 540, 34), river_lamp(40, 520), river_lamp(116, 524),
        river_lamp(262, 522), grass(200, 664, 200, 12, 10, _GRASS), glow(380, 650, 66, "#ffd98a", 0.4),
        rabbit(334, 668, 1), mooncakes(380, 666), rabbit(428, 668, -0.9), stone_lamp(160, 674, 0.9),
        *(sky_lantern(*place) for place in ((40, 40, 1), (84, 24, 0.6), (256, 44, 1), (268, 100, 0.6), (462, 26, 0.7))))
