"""The twelve court panels: three figures in four costumes, each against a moon and in a gold frame."""

from . import emperor, general, lady
from .colours import GOLD, INK, IVORY, OLD_GOLD, PALE_GOLD, VERMILION, mix
from .costume import HAIR, Costume
from .pips import PIPS
from .svg import document, fill, line, mirrored, place

COSTUMES = {
    "spades": Costume(PIPS["spades"], INK, robe="#24548f", robe_shade="#173563", accent="#d2413a", sky="#6f9fc0",
                      hat="#173563", beard=HAIR),
    "hearts": Costume(PIPS["hearts"], VERMILION, robe=VERMILION, robe_shade="#8f1c22", accent="#16806f", sky="#e8968a",
                      hat="#7c1a1a", beard=HAIR),
    "clubs": Costume(PIPS["clubs"], INK, robe="#18795c", robe_shade="#0d4d3f", accent="#c43d62", sky="#79b096",
                     hat="#6e1f40", beard="#eeeef0"),
    "diamonds": Costume(PIPS["diamonds"], VERMILION, robe="#dc641c", robe_shade="#a13a14", accent="#5d429a",
                        sky="#bf9cc4", hat="#422c75", beard="#382a28"),
}
_FIGURES = {"jack": general.draw, "queen": lady.draw, "king": emperor.draw}


def _backdrop(costume: Costume) -> str:
    """The sky, down to where every figure's shoulders cover it, and the moon."""
    sky = fill("M-1 2H72Q82 2 82 12V252H74L64 200L40 190H-1V175A67 67 0 0 0-1 41Z", costume.sky)
    moon = fill("M-1 40H0A68 68 0 0 1 0 176H-1Z", mix(costume.sky, IVORY, 0.42))
    return mirrored(sky) + mirrored(moon, line("M0 36A72 72 0 0 1 0 180", PALE_GOLD, 0.8))


def _frame() -> str:
    """Drawn last: it hides the figure's square lower corners, which cannot be clipped."""
    half = "M-1 2.3H72A9.7 9.7 0 0 1 81.7 12V268A9.7 9.7 0 0 1 72 277.7H-1"
    return mirrored(line(half, OLD_GOLD, 4.6)) + mirrored(line(half, GOLD, 2.4))


def sprites() -> dict[str, str]:
    return {f"courts/{rank}-{suit}": document(168, 280, place(_backdrop(costume) + draw(costume) + _frame(), 84, 0))
            for rank, draw in _FIGURES.items() for suit, costume in COSTUMES.items()}
