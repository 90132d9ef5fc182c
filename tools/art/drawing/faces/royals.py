"""The three figures of the court cards, with their headdresses cut to fit a disc."""

from .. import emperor, general, lady
from ..colours import BRONZE, GOLD, INK, IVORY, WHITE
from ..costume import HAIR, ears, gilt, pearls, tassel, trimmed
from ..courts import COSTUMES
from ..motifs import Curve
from ..svg import box, dots, edged, fill, line, mirrored, place, spread
from .expression import LONG_HAIR, NOSE, Mood, brows, eyes, moustache, mouth, painted_mouth, rouged, strands
from .portrait import Portrait

_STRAND = "#566074"


def _from_card(shapes: str, eye_level: float) -> str:
    """Moves a headdress from its card onto a face, a little higher to leave the brows room."""
    return place(place(shapes, 0, -eye_level - 4), scale=1 / 1.08)


def young_general(mood: Mood) -> Portrait:
    costume = COSTUMES["clubs"]
    plumes = mirrored(general.plume(Curve((8, -54), (20, -91), (70, -58), (58, -6)), 10))
    face = (ears() + rouged(general.OUTLINE, mood, 0.34) + eyes(mood, 2) + brows(mood, general.BROW, 0.9) + NOSE
            + mouth(mood) + general.BROW_MARK + general.SIDEBURNS)
    pennant = (fill("M0-24Q6-25 7-20Q13-21 15-15Q19-14 20-10Q17-5 13-5Q11 0 7-1Q5 4 0 3Z", IVORY)
               + trimmed("M0-21L16-10L0 0Z", costume.robe, 1)
               + fill(dots([(4, -9), (7.6, -10.4), (4.4, -12.4)], 1.9), GOLD) + line("M0 16V-24", BRONZE, 1.3))
    pennants = mirrored(place(pennant, 35, 26, turn=14))
    return Portrait(costume.sky, costume.robe, costume.accent, plumes + face + _from_card(general.helmet(costume), 132),
                    0.9, 16, behind=pennants)


def crowned_lady(mood: Mood) -> Portrait:
    costume = COSTUMES["hearts"]
    face = (rouged(lady.OUTLINE, mood, 0.62) + eyes(mood, 4) + brows(mood, lady.BROW, 0.8) + NOSE
            + painted_mouth(mood) + lady.BROW_MARK + place(lady.hairline(), 0, -3))
    side = (pearls([(49, y) for y in range(121, 138, 6)], 2.5) + tassel(49, 139, 22, costume.accent)
            + place(lady.pink_peony(), 42, 110, 0.58))
    crown = (lady.phoenix_tail(costume, 62) + place(lady.cap(), 0, 10.4, 0.9) + mirrored(side)
             + place(lady.phoenix(), 0, 81, 0.85))
    return Portrait(costume.sky, costume.robe, costume.accent, LONG_HAIR + face + _from_card(crown, 134), 0.85, 20)


def _low_crown() -> str:
    costume = COSTUMES["spades"]

    def curtain(heights: tuple[int, ...], colour: str) -> str:
        return fill(dots([(x, y) for x in (40, 47) for y in heights], 2.8), colour)

    cap = (edged("M-32-30L-28-62H28L32-30Z", costume.hat, BRONZE, 0.7)
           + mirrored(line("M21-60L23-38M12-60L13-40", GOLD, 1.1)))
    board = (fill("M-37-71H37L48-64H-48Z", INK) + gilt(box(-50, -65, 100, 6.5, 2))
             + fill(dots([(x, -61.8) for x in spread(-44, 44, 12)], 1.5), costume.accent))
    return (mirrored(line("M40-59V-20M47-59V-20", BRONZE, 0.7), curtain((-54, -36, -18), costume.accent),
                     curtain((-48, -30), WHITE), curtain((-42, -24), costume.hat),
                     line("M33-26Q38-10 37 6", costume.accent, 1.5), tassel(37, 6, 18, costume.accent))
            + cap + board + place(emperor.sun_jewel(costume), 0, -98, 0.72) + _from_card(emperor.headband(), 122))


def bearded_emperor(mood: Mood) -> Portrait:
    costume = COSTUMES["spades"]
    beard = (edged("M-31 4Q-28 18-17 20C-16 40 16 40 17 20Q28 18 31 4C36 26 31 42 22 51Q0 58-22 51C-31 42-36 26-31 4Z",
                   HAIR, _STRAND, 0.7) + strands(_STRAND, 40, 54, (3, 10, 17, 24)))
    face = (ears() + rouged(emperor.OUTLINE, mood, 0.3) + mirrored(fill("M24-32H32V12H28Q30-16 24-32Z", HAIR))
            + eyes(mood, 0.5) + brows(mood, fill(emperor.BROW_SHAPE, HAIR)) + NOSE + beard + place(mouth(mood), 0, 2)
            + moustache(mood, edged(emperor.MOUSTACHE, HAIR, _STRAND, 0.7)))
    return Portrait(costume.sky, costume.robe, costume.accent, face + _low_crown(), 0.86, 14)
