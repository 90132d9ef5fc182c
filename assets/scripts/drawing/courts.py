"""The twelve court panels: three figures in four costumes, each against a moon and in a gold frame."""

from . import emperor, general, lady
from .colours import GOLD, INK, IVORY, OLD_GOLD, VERMILION, WHITE, mix
from .costume import HAIR, Costume
from .motifs import cloud
from .pips import PIPS
from .svg import box, circle, document, fill, line, mirrored, pierced, place

_COSTUMES = {
    "spades": Costume(PIPS["spades"], INK, robe="#24548f", accent="#d2413a", sky="#c3d8e6", beard=HAIR),
    "hearts": Costume(PIPS["hearts"], VERMILION, robe="#c8352e", accent="#16806f", sky="#f6cfc2", beard=HAIR),
    "clubs": Costume(PIPS["clubs"], INK, robe="#18795c", accent="#c43d62", sky="#c8e0c6", beard="#eeeef0"),
    "diamonds": Costume(PIPS["diamonds"], VERMILION, robe="#dd6f1e", accent="#5d429a", sky="#f8dca6", beard="#8d939e"),
}
_FIGURES = {"jack": general.draw, "queen": lady.draw, "king": emperor.draw}


def _backdrop(costume: Costume) -> str:
    mist = cloud(mix(costume.sky, WHITE, 0.55), mix(costume.sky, costume.robe, 0.35))
    return (fill(box(-82, 2, 164, 276, 10), costume.sky) + fill(circle(0, 108, 72), IVORY)
            + line(circle(0, 108, 75), mix(costume.sky, WHITE, 0.6), 1.2)
            + mirrored(place(mist, 54, 22, 0.7), place(mist, 60, 168, 0.65)))


def _frame() -> str:
    """Drawn last: it hides the figure's square lower corners, which cannot be clipped."""
    def band(outer: float, inner: float) -> str:
        return "".join(box(inset - 84, inset, 168 - 2 * inset, 280 - 2 * inset, 12 - inset) for inset in (outer, inner))

    return pierced(band(0, 4.6), OLD_GOLD) + pierced(band(1.1, 3.5), GOLD)


def sprites() -> dict[str, str]:
    return {f"courts/{rank}-{suit}": document(168, 280, place(_backdrop(costume) + draw(costume) + _frame(), 84, 0))
            for rank, draw in _FIGURES.items() for suit, costume in _COSTUMES.items()}
