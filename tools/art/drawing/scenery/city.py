"""The city chapter."""

from ..svg import fill
from .brush import oblong
from .goals import city_gate
from .mountains import crag, far_range, mountain, pale_range
from .palette import LAND, SKY, Palette
from .road import lane
from .scroll import TALL, WIDE

_PALETTE = Palette(
    sky=("#10194a", "#233678", "#4a5fa0"), mist="#566ca8", far="#33478c", blue="#16306e", green="#226480",
    ochre="#3f6492", shade="#080f34", contour="#d9bd74", land=("#40608e", "#2c5274", "#1c3c58"), knoll="#1f5a66",
    water=("#4a68ac", "#1a2c6c"), cloud=("#9aa8d8", "#52629f"), road="#c4c4d4", kerb="#585f8a")


def wide() -> str:
    return WIDE.picture(
        _PALETTE, fill(oblong(0, 0, 1200, 290), SKY), fill(oblong(0, 280, 1200, 220), LAND),
        far_range(0, 1200, 260, 190, 11), pale_range(40, 1160, 290, 170, 12),
        mountain(140, 300, 340, 250), mountain(600, 295, 380, 270), mountain(930, 300, 260, 190),
        lane(WIDE.route, _PALETTE), crag(240, 505, 150, 80), WIDE.at_goal(city_gate()))


def tall() -> str:
    return TALL.picture(
        _PALETTE, fill(oblong(0, 0, 480, 250), SKY), fill(oblong(0, 240, 480, 440), LAND),
        far_range(0, 480, 230, 190, 5), mountain(130, 255, 320, 225), crag(430, 450, 150, 130),
        lane(TALL.route, _PALETTE), TALL.at_goal(city_gate()))
