"""The players' avatars: sixteen animals, each in a medallion of its own colour."""

from . import farm_animals, pets, pond_animals, wild_animals
from .colours import BRONZE, GOLD, OLD_GOLD, PALE_GOLD, mix
from .motifs import scalloped
from .svg import circle, document, edged, fill, line, place, vertical_gradient

_ANIMALS = {
    "panda": (wild_animals.panda, "#86c760"),
    "tiger": (wild_animals.tiger, "#2c60b5"),
    "rabbit": (pets.rabbit, "#e8628f"),
    "dragon": (pond_animals.dragon, "#c92f28"),
    "monkey": (wild_animals.monkey, "#35b5a5"),
    "cat": (pets.cat, "#9366cc"),
    "dog": (pets.dog, "#4aa6ea"),
    "pig": (farm_animals.pig, "#1f919e"),
    "rooster": (farm_animals.rooster, "#9fdbc4"),
    "horse": (farm_animals.horse, "#f3deae"),
    "goat": (farm_animals.goat, "#6577d8"),
    "ox": (farm_animals.ox, "#f7913d"),
    "rat": (pets.rat, "#f5c53d"),
    "snake": (wild_animals.snake, "#842b63"),
    "crane": (pond_animals.crane, "#8cc6e2"),
    "koi": (pond_animals.koi, "#1b3f88"),
}


def _deepened(colour: str) -> str:
    """The colour printed twice over, which darkens a pale one without greying it."""
    return "#" + bytes(round(0.9 * value * (value / 255) ** 0.5) for value in bytes.fromhex(colour[1:])).hex()


def medallion(figure: str, ground: str) -> str:
    """The rim comes last, to cover the edge of whatever reaches it."""
    disc = (fill(circle(0, 0, 62), _deepened(ground))
            + edged(scalloped(52, 12, roundness=0.68), ground, mix(ground, PALE_GOLD, 0.5), 0.9))
    rim = (line(circle(0, 0, 60), BRONZE, 1.4) + vertical_gradient("rim", [PALE_GOLD, GOLD, OLD_GOLD])
           + line(circle(0, 0, 62), "url(#rim)", 3.6))
    return document(128, 128, place(disc + figure + rim, 64, 64))


def sprites() -> dict[str, str]:
    return {f"avatars/{name}": medallion(draw(), ground) for name, (draw, ground) in _ANIMALS.items()}
