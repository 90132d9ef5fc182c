"""The clown magistrate, Judge Bao and the strategist Zhuge Liang."""

from ..colours import BRONZE, GOLD, INK, IVORY, JADE, PALE_GOLD, VERMILION, WHITE
from ..costume import HAIR, SKIN_SHADE, beads, ears, gilt, jewel, pearls, trimmed
from ..features import whole
from ..motifs import Curve, cloud, petal
from ..svg import box, circle, dots, edged, ellipse, fill, flipped, line, mirrored, place, rounded, spread
from .expression import NOSE, ROUND_FACE, Mood, brows, eyes, moustache, mouth, rosy_cheeks, rouged, strands
from .portrait import Portrait, fist

_GAUZE = "#232838"
_SHEEN = "#566074"


def _coin_wing(turn: float) -> str:
    """A round wing on its spring."""
    coin = (edged(circle(22, 0, 10.5), _GAUZE, GOLD, 1.6) + line(box(19, -3, 6, 6, 0.6), GOLD, 1.2)
            + fill(dots([(22, -6.4), (22, 6.4), (15.6, 0), (28.4, 0)], 1.2), PALE_GOLD))
    return place(line("M0 0H12", _GAUZE, 2.6) + coin, 24, -33, turn=turn)


def magistrate(mood: Mood) -> Portrait:
    left, right = {Mood.CALM: (4, 4), Mood.THINKING: (22, -10), Mood.GLAD: (-10, 20), Mood.AMAZED: (-12, -12)}[mood]
    hat = (flipped(_coin_wing(left)) + _coin_wing(right)
           + edged(whole("M0-68C16-68 22-60 22-42L0-42"), _GAUZE, INK, 0.8)
           + rounded("M-15-55Q-13-63-4-63", _SHEEN, 1.6)
           + edged(whole("M0-51C22-51 33-42 32-20Q18-29 0-29"), "#30374c", INK, 0.8)
           + rounded("M-31-23Q-18-31.6 0-31.6Q18-31.6 31-23", GOLD, 1.6) + rounded("M-24-37Q-19-45-10-46", _SHEEN, 1.4)
           + jewel(0, -40, 3.8, "#35b58a"))
    patch = edged(whole("M0-11C8-14 17-11 17-2C17 7 14 10 8 11Q5 16 0 16"), WHITE, "#c9a79a", 0.7)
    whisker = fill("M1.5 18C8 15 12 22 17 20Q20 19 20 15C24 24 12 27 1.5 20Z", HAIR)
    face = (ears() + edged(ROUND_FACE, "#f8d2b0", SKIN_SHADE, 0.7) + rosy_cheeks() + patch + eyes(mood, -0.8)
            + brows(mood, fill("M8-17C12-23 20-19 24-12C18-15 14-16 9-14Z", HAIR))
            + beads([(0, 11)], 3.6, "#f0706a") + place(mouth(mood), 0, 1) + moustache(mood, whisker)
            + fill("M-3.4 33.6H3.4Q3 40 0 43Q-3 40-3.4 33.6Z", HAIR))
    return Portrait("#3fb8b4", VERMILION, "#24548f", face + hat, 0.97, 11)


def _judges_hat() -> str:
    wing = (trimmed("M26-46Q48-44 61-50L64-42Q48-36 26-39Z", _GAUZE, 1.2)
            + fill(dots([(40, -41.8), (47, -42.2), (54, -43.4)], 1.2), PALE_GOLD))
    return (mirrored(wing) + trimmed(whole("M0-73L19-73Q25-73 25-66L26-50L0-50"), _GAUZE, 1.2)
            + mirrored(place(cloud(GOLD, _GAUZE), 11, -64, 0.36))
            + trimmed(whole("M0-57L24-57Q32-57 32-49L33-28Q18-38 0-38"), "#30374c", 1.2)
            + gilt(whole("M0-43Q18-43 33-34L33-27Q18-37 0-37")) + jewel(0, -49, 3.6, VERMILION)
            + pearls(Curve((-29, -33), (-12, -42.4), (12, -42.4), (29, -33)).points(11), 1.4))


def judge(mood: Mood) -> Portrait:
    """His painted mask is black for fairness, with white brows and the moon that lets him judge by night."""
    paint, edge = "#262c44", "#8894b0"
    brow = (fill("M4-13C4-20 12-22 18-20Q26-18 31-22C31-13 24-12 17-14.6Q11-16 9-12Q6-9 4-13Z", WHITE)
            + fill("M9-21.6Q14-25 20-23.2Q25-22 29-24Q26-19.6 19-21.6Q14-23 9-21.6Z", "#f08a90"))
    cheek = rounded("M29 4Q28 12 21 13C16 13 16 8 19.6 8.4Q21 9 20.6 10", GOLD, 1.1)
    moon = fill("M2-35.6A7.8 7.8 0 1 0 7.4-23.6A6.7 6.7 0 0 1 2-35.6Z", "#fff3c4")
    beard = (edged("M-32 8Q-24 18-12 16H12Q24 18 32 8C38 28 33 42 24 51Q0 59-24 51C-33 42-38 28-32 8Z", "#4b5368",
                   HAIR, 0.8) + strands(edge, 38, 54, (3, 9, 15, 21, 27)))
    nose = rounded("M-5.4 11Q-3 14 0 14Q3 14 5.4 11M0-3V7", edge, 1.2)
    smile = (edged("M-12 19Q0 24 12 19C8 31-8 31-12 19Z", "#7c1a1a", HAIR, 1)
             + fill("M-10.4 20.4Q0 24.6 10.4 20.4L8.6 23.6Q0 27.6-8.6 23.6Z", IVORY))
    lips = rounded("M-7 23Q-3 25.6 3 24.2", IVORY, 2) if mood is Mood.THINKING else mouth(mood, HAIR, smile)
    face = (ears() + edged(whole("M0-40L31-40C34-8 33 16 26 28Q14 38 0 38"), paint, HAIR, 0.8) + mirrored(cheek) + moon
            + eyes(mood, 3, IVORY if mood is Mood.GLAD else GOLD) + brows(mood, brow, 0.6) + nose + beard
            + place(lips, 0, 3)
            + moustache(mood, edged("M0 18C10 15 20 20 28 32C18 29 10 23 0 23Z", HAIR, edge, 0.7)))
    return Portrait("#e2603f", "#24548f", _GAUZE, face + _judges_hat(), 0.88, 13)


def _feather_fan() -> str:
    """Its handle ends at the origin."""
    feathers = [(bearing, 39 - abs(bearing) / 4) for bearing in (-33, 33, -22, 22, -11, 11, 0)]
    return (rounded("M0 0V-10", BRONZE, 3.2)
            + "".join(edged(petal(bearing, 0, length, 8, (0, -7)), WHITE, "#8f9bad", 0.6)
                      + fill(petal(bearing, length - 9, length, 2.6, (0, -7)), _SHEEN) for bearing, length in feathers)
            + jewel(0, -12, 3.2, JADE))


def _yin_yang() -> str:
    return (edged(circle(0, 0, 7.5), IVORY, GOLD, 1.6)
            + fill("M0-6.8A6.8 6.8 0 0 1 0 6.8A3.4 3.4 0 0 1 0 0A3.4 3.4 0 0 0 0-6.8Z" + circle(0, -3.4, 1.1), INK)
            + fill(circle(0, 3.4, 1.1), IVORY))


def strategist(mood: Mood) -> Portrait:
    silk, shade = "#5d429a", "#3e2a72"
    ribs = "".join(f"M{x:g}-36C{1.2 * x:g}-56 {1.25 * x:g}-68 {0.8 * x:g} {-77 + x * x / 90:.1f}"
                   for x in spread(-21, 21, 6))
    cap = (mirrored(trimmed("M30-36C42-20 36 2 46 20L38 26C30 8 34-12 27-26Z", silk, 1),
                    trimmed(ellipse(29, -48, 7, 11), shade, 1.1))
           + trimmed(whole("M0-78C18-78 31-73 31-60L29-28L0-32"), silk, 1.2) + line(ribs, GOLD, 1))
    band = (trimmed(whole("M0-39Q20-39 32-32L32-21Q18-29 0-29"), shade, 1.2)
            + mirrored(line("M8-36l8 .6M8-33.8l3.2 .2m1.6 .2l3.2 .2M8-31.6l8 .6M21-33.6l7 2.6M21-31.2l7 2.6"
                            "M21-28.8l7 2.6", PALE_GOLD, 1)) + place(_yin_yang(), 0, -52, 1.2))
    beard = (edged("M-31 0Q-29 24-16 31Q0 39 16 31Q29 24 31 0C35 24 26 44 10 53Q0 56-10 53C-26 44-35 24-31 0Z",
                   "#dfe3ea", "#7d889c", 0.7) + strands("#9aa5b8", 41, 53, (2.4, 8, 14)))
    face = (ears() + rouged(whole("M0-33L28-33C31-6 30 12 25 24Q15 38 0 38"), mood, 0.24)
            + mirrored(fill("M24-28H31V4H28.4Q29-16 24-28Z", "#9aa5b8")) + eyes(mood, 1.5)
            + brows(mood, fill("M6-14Q17-22 28-12Q17-16 6.6-10.6Z", _SHEEN)) + NOSE + beard + place(mouth(mood), 0, 1.5)
            + moustache(mood, edged("M0 18C12 14 21 22 21 38C16 27 10 21 0 21.4Z", "#dfe3ea", "#7d889c", 0.7)))
    return Portrait("#a5dcc6", silk, shade, cap + face + band, 0.88, 13,
                    held=place(_feather_fan() + fist(0, -2, 0), -29, 46, turn=-20))
