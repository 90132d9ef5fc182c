"""The players' avatars: sixteen animals, each in a medallion of its own colour."""

from . import farm_animals, pets, pond_animals, wild_animals
from .colours import BRONZE, GOLD, OLD_GOLD, PALE_GOLD, WHITE, mix
from .motifs import scalloped
from .svg import circle, document, fill, line, place, vertical_gradient

_ANIMALS = {
    "panda": (wild_animals.panda, "#74b655"),
    "tiger": (wild_animals.tiger, "#24509a"),
    "rabbit": (pets.rabbit, "#d84f7f"),
    "dragon": (pond_animals.dragon, "#b3261f"),
    "monkey": (wild_animals.monkey, "#35b5a5"),
    "cat": (pets.cat, "#7549ad"),
    "dog": (pets.dog, "#62b0e6"),
    "pig": (farm_animals.pig, "#1c7f8c"),
    "rooster": (farm_animals.rooster, "#9fdbc4"),
    "horse": (farm_animals.horse, "#f3deae"),
    "goat": (farm_animals.goat, "#6f7fd6"),
    "ox": (farm_animals.ox, "#ee8434"),
    "rat": (pets.rat, "#f5c53d"),
    "snake": (wild_animals.snake, "#6e2450"),
    "crane": (pond_animals.crane, "#4f8fb5"),
    "koi": (pond_animals.koi, "#17336b"),
}


def _medallion(animal: str, ground: str) -> str:
    """The rim comes last, to cover the edge of whatever reaches it."""
    disc = fill(circle(0, 0, 62), ground) + fill(scalloped(51, 12, roundness=0.68), mix(ground, WHITE, 0.15))
    rim = (line(circle(0, 0, 60), BRONZE, 1.4) + vertical_gradient("rim", [PALE_GOLD, GOLD, OLD_GOLD])
           + line(circle(0, 0, 62), "url(#rim)", 3.6))
    return document(128, 128, place(disc + animal + rim, 64, 64))


def sprites() -> dict[str, str]:
    return {f"avatars/{name}": _medallion(draw(), ground) for name, (draw, ground) in _ANIMALS.items()}
