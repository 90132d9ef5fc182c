"""The opponents' faces: eleven characters of the Peking opera, each in four moods."""

from . import heroes, officials, royals, youngsters
from .expression import Mood
from .portrait import framed

_CHARACTERS = {
    "shepherd": youngsters.shepherd,
    "maid": youngsters.maid,
    "scholar": youngsters.scholar,
    "magistrate": officials.magistrate,
    "judge": officials.judge,
    "strategist": officials.strategist,
    "warrior": heroes.warrior,
    "monkey_king": heroes.monkey_king,
    "general": royals.young_general,
    "lady": royals.crowned_lady,
    "emperor": royals.bearded_emperor,
}


def sprites() -> dict[str, str]:
    return {f"faces/{name}-{mood.value}": framed(draw(mood), mood)
            for name, draw in _CHARACTERS.items() for mood in Mood}
