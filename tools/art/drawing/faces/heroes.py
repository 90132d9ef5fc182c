"""The warrior Mu Guiying and the Monkey King."""

from .. import general, lady
from ..colours import BRONZE, LACQUER, PALE_GOLD, VERMILION
from ..costume import HAIR, KINGFISHER, beads, gilt, jewel, pearls, tassel
from ..features import whole
from ..motifs import Curve, petal, scalloped
from ..svg import circle, dots, edged, ellipse, fill, line, mirrored, pair, place, polar, rounded, spread
from .expression import LONG_HAIR, NOSE, Mood, brows, eyes, mouth, painted_mouth, rouged
from .portrait import Portrait, fist


def warrior(mood: Mood) -> Portrait:
    centre, silver, steel = (0, -18), "#e6eef5", "#6f86a3"
    plumes = mirrored(general.plume(Curve((6, -54), (14, -92), (72, -62), (57, 2)), 10))
    face = (rouged(lady.OUTLINE, mood, 0.62) + eyes(mood, 5)
            + brows(mood, fill("M6.5-13.4Q16-20 27-16Q16-16.4 7-11.2Z", HAIR), 0.8) + NOSE
            + painted_mouth(mood) + fill(petal(0, 13, 22, 3), VERMILION) + place(lady.hairline(), 0, -3))
    helmet = (edged("M-37-22C-46-72 46-72 37-22Q0-46-37-22Z", KINGFISHER, steel, 0.7)
              + beads([polar(43, bearing, centre) for bearing in spread(-72, 72, 9)], 6.2, "#ff7fa2")
              + pearls([polar(34, bearing, centre) for bearing in (-45, -27, 27, 45)], 2)
              + edged("M-36-20V-29Q0-52 36-29V-20Q0-42-36-20Z", silver, steel, 0.7)
              + fill(dots(Curve((-31, -27.4), (-12, -38.4), (12, -38.4), (31, -27.4)).points(10), 1.7), VERMILION)
              + mirrored(edged("M0-44C6-58 21-55 17-46Q14-42 9-43C13-38 5-35 0-42Z", silver, steel, 0.7),
                         fill("M4-45C8-53 17-52 14-47Q11-44 4-45Z", VERMILION), tassel(40, -2, 20, "#ff7fa2"),
                         pearls([(40, -8)], 2), edged(circle(39, -17, 6.5), silver, steel, 0.7),
                         fill(circle(39, -17, 3.6), KINGFISHER))
              + jewel(0, -44, 3.6, VERMILION))
    return Portrait("#2c56a6", VERMILION, "#ff9db4", plumes + LONG_HAIR + face + helmet, 0.9, 16)


def _golden_headdress() -> str:
    flames = "".join(petal(bearing, 8, 43 - abs(bearing) / 8, 10, (0, -26)) for bearing in (-56, 56, -28, 28, 0))
    fillet = "M33-21Q22-32 7-31C-1-31 0-41 6-40.6Q10-40 8-36.6"
    pompoms = [polar(41, bearing, (0, -24)) for bearing in (-72, -42, 42, 72)]
    return (line("".join(f"M0-24L{pair(pompom)}" for pompom in pompoms), PALE_GOLD, 1.4)
            + edged("M-33-24C-36-62 36-62 33-24Q0-38-33-24Z", "#f6c62e", BRONZE, 0.7)
            + gilt(flames)
            + fill("".join(petal(bearing, 22, 37 - abs(bearing) / 8, 4, (0, -26)) for bearing in (-56, 56, -28, 28)),
                   KINGFISHER)
            + beads(pompoms, 6, "#e03a2f")
            + jewel(0, -53, 4.6, VERMILION)
            + mirrored(rounded(fillet, BRONZE, 5.6), rounded(fillet, PALE_GOLD, 4)))


def monkey_king(mood: Mood) -> Portrait:
    """His painted face is white, with a red peach upside down on it and gold round the eyes."""
    fur = place(edged(scalloped(36, 18, roundness=0.62), "#d9922e", BRONZE, 0.8), 0, -2)
    ear = edged(circle(38, -1, 10), "#d9922e", BRONZE, 0.8) + fill(ellipse(39.4, -1, 5.4, 6.2), "#f7b3a0")
    peach = edged(whole("M0-19C6-30 28-29 28-8C28 6 21 12 12 13Q6 18 0 18"), "#dc3a30", LACQUER, 0.7)
    face = (edged(whole("M0-32C22-36 32-24 31-4C31 8 28 13 25 17C24 30 12 36 0 36"), "#fffaf0", BRONZE, 0.7) + peach
            + mirrored(edged(ellipse(14.6, -1.4, 11, 10.6), "#f9d25c", LACQUER, 0.6),
                       rounded("M20 17q2 3 1 6", "#c9a79a", 0.9), fill("M1 11Q5 9 5.4 12.4Q3 15 1 11Z", HAIR))
            + eyes(mood, 1) + brows(mood, fill("M8-15Q15-21 24-14Q15-17 8.6-13Z", HAIR), 0.9)
            + place(mouth(mood, VERMILION, rounded("M-14 20Q0 32 14 20", LACQUER, 2.2)), 0, 2))
    staff = (edged("M-3-30H3V13H-3Z", VERMILION, LACQUER, 0.7) + gilt("M-3.8-31H3.8V-18H-3.8Z")
             + rounded("M-3.6-27.6h7.2M-3.6-21.4h7.2", BRONZE, 0.7) + fist(0, 1, 0))
    return Portrait("#3f9fe0", "#f6c62e", VERMILION, mirrored(ear) + fur + face + _golden_headdress(), 0.96, 12,
                    held=place(staff, -33, 42, 0.9, -28), neck="#d9922e")
