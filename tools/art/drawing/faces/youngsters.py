"""The herd boy, the maid and the scholar."""

from .. import lady
from ..colours import BRONZE, IVORY, JADE, LACQUER, PALE_GOLD, VERMILION, WHITE
from ..costume import HAIR, KINGFISHER, SKIN, beads, ears, gilt, jewel, pearls, tassel, trimmed
from ..features import flower, whole
from ..motifs import Curve, bearings, petal, plum_blossom
from ..svg import box, circle, dots, edged, fill, line, mirrored, pair, place, polar, rounded, spread
from .expression import NOSE, Mood, brows, eyes, mouth, painted_mouth, rosy_cheeks, rouged
from .portrait import Portrait, fist

_SHEEN = "#4d566e"


def _straw_hat() -> str:
    """Pushed back, so that its brim rings the head."""
    weave = "".join(f"M{pair(polar(30, bearing))}L{pair(polar(47, bearing))}" for bearing in bearings(30))
    return (edged(circle(0, 0, 49), "#f2cf7c", BRONZE, 0.8) + fill(circle(0, 0, 39), "#dfb056")
            + line(weave + circle(0, 0, 43), "#bd8a34", 0.7) + edged(circle(0, 0, 48), "none", "#a8741f", 2.2))


def _flute() -> str:
    return (edged(box(-3, -23, 6, 50, 2), "#8dbb4e", "#3c5e22", 0.8) + line("M-3-19H3", VERMILION, 2)
            + fill(dots([(0, y) for y in (-13, -8, -3, 2)], 1.2), "#2c4418"))


def shepherd(mood: Mood) -> Portrait:
    tuft = (fill("M-4 2C-12-4-11-12-8-17L-4-12Q-3-18 1-21L3-13Q6-16 10-16C12-8 9-2 4 2Z", HAIR)
            + fill("M-11 8Q-9 0 0-1Q9 0 11 8Q0 12-11 8Z", HAIR)
            + edged(box(-6, -2.6, 12, 4.4, 2), "#e03a2f", LACQUER, 0.6))
    forelock = (fill(whole("M0-42C8-40 16-33 14-25Q12-21 8-22L6.4-26L5-21Q2.6-20 0-20"), HAIR)
                + rounded("M-9-29Q-8-34-3-36", _SHEEN, 1.3))
    head = whole("M0-42C22-42 32-28 31 2C34 24 18 35 0 35")
    face = (ears() + edged(head, SKIN, "#c9866a", 0.8) + rosy_cheeks() + eyes(mood, -0.5)
            + brows(mood, rounded("M10-14Q15-17.4 21-14.4", HAIR, 2.6)) + NOSE + mouth(mood)
            + fill(circle(0, -12, 2.1), VERMILION))
    return Portrait("#6cba62", "#3a86c4", VERMILION,
                    place(_straw_hat(), 0, -15) + face + forelock + mirrored(place(tuft, 25, -37, turn=40)),
                    held=place(_flute() + fist(0, 14, 0), -39, 28, turn=-27))


def maid(mood: Mood) -> Portrait:
    crown = (0, -16)
    loops = mirrored(fill("M0-48C-2-76 34-72 26-46Z", HAIR), rounded("M7-56C9-65 20-64 21-56", _SHEEN, 1.1))
    hair = fill(whole("M0-53C28-53 41-34 39-8C39 10 36 30 22 35L0 26"), HAIR)
    fringe = fill(whole("M0-20L3-20L4-26L5.4-20.4L9-21.4L9.4-27L11.6-23Q24-26 27-12C30 2 28 14 23 23C34 14 36-10 33-38"
                        "L0-42"), HAIR)
    face = (rouged(whole("M0-34L28-34C31-8 31 10 24 22Q13 35 0 35"), mood, 0.6) + eyes(mood, 3.5)
            + brows(mood, place(lady.BROW, 0, 1), 0.8) + NOSE + painted_mouth(mood))
    pins = [polar(23, bearing, (0, -11)) for bearing in spread(-52, 52, 5)]
    bow = mirrored(gilt("M0 0C4-12 19-13 16-3Q14 1 9 1C15 6 7 11 0 2Z"),
                   fill("M3-1C6-8 15-10 13.4-4Q11-1 3-1Z", KINGFISHER)) + jewel(0, 0, 3, VERMILION)
    jewels = (pearls([polar(30, bearing, crown) for bearing in spread(-70, 70, 15)], 1.8)
              + fill(dots(pins, 3.6), "#dfeaf2") + beads(pins, 2.3, "#e8405a") + place(bow, 0, -51)
              + mirrored(pearls([(38, y) for y in (-4, 0, 4)], 1.7), tassel(38, 8, 14, "#f2718f")))
    flowers = (fill("".join(petal(bearing, 0, 19, 6, (-35, -28)) for bearing in (-20, -80, -130)), "#3f9c5c")
               + place(lady.pink_peony(), -34, -28, 0.7) + flower(-37, -11, 5.5, WHITE, VERMILION)
               + place(plum_blossom("#ff9db4", LACQUER), 34, -31, 0.85) + flower(38, -19, 6, PALE_GOLD, VERMILION)
               + flower(37, -10, 4.5, WHITE, VERMILION))
    return Portrait("#f7c64a", "#ec5f86", VERMILION, loops + hair + face + fringe + jewels + flowers, 0.97, 13)


def scholar(mood: Mood) -> Portrait:
    silk, hem = "#bfe4ee", "#3f7fb0"
    ribbon = (edged("M30-34C44-22 38 0 49 16L41 24C31 6 36-14 27-24Z", silk, hem, 0.8)
              + flower(42.5, 15, 3.2, "#ec6f8f"))
    scroll = (trimmed("M24-56C34-64 47-57 45-47C44-39 34-38 28-40Z", hem, 1.3)
              + rounded("M31-52C36-58 42-52 40-47Q37-43 35-48", PALE_GOLD, 1.2))
    cap = (edged(whole("M0-68C12-68 22-66 26-58Q33-42 32-24L0-30"), silk, hem, 0.9)
           + mirrored(fill("M17-65Q24-63 26-58Q33-42 32-24L25-30Q25-50 17-65Z", "#97cadf"),
                      rounded("M3-42Q14-42 19-52M10-44Q9-50 11-57", "#5a7f62", 1), flower(19, -52, 4.2, "#ec6f8f"),
                      flower(11, -59, 3.2, "#ec6f8f"))
           + place(plum_blossom("#ec6f8f", IVORY), 0, -52, 0.8))
    band = (trimmed(whole("M0-39Q20-39 33-30L32-20Q18-29 0-29"), hem, 1.2)
            + pearls(Curve((-28, -27.4), (-12, -36), (12, -36), (28, -27.4)).points(10), 1.3)
            + gilt(box(-7, -40, 14, 12, 3)) + edged(box(-4.8, -38, 9.6, 8, 2), "#7fd6ac", JADE, 0.6))
    face = (ears() + rouged(whole("M0-33L28-33C31-6 30 10 24 22Q14 36 0 36"), mood, 0.4)
            + mirrored(fill("M24-28H31V-4L28.4 5Q29-16 24-28Z", HAIR)) + eyes(mood, 2)
            + brows(mood, fill("M6.5-13.6Q16-20 26-14.6Q16-16 7-11Z", HAIR)) + NOSE + mouth(mood, "#cc4a44")
            + fill("M-4-17Q0-25 4-17Q0-20-4-17Z", "#ee7a78"))
    return Portrait("#8a68c8", "#f6b4c0", hem, mirrored(ribbon, scroll) + face + cap + band, 0.96, 13)
