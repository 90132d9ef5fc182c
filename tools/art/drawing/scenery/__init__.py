"""The Journey's map: a blue-and-green landscape for each chapter, as a handscroll and as a hanging scroll."""

from . import bamboo, bridge, city, lake, maple_pass, palace, temple, village

_CHAPTERS = {"village": village, "bamboo": bamboo, "bridge": bridge, "lake": lake, "pass": maple_pass, "city": city,
             "temple": temple, "palace": palace}


def sprites() -> dict[str, str]:
    return ({f"scenery/{name}-wide": chapter.wide() for name, chapter in _CHAPTERS.items()}
            | {f"scenery/{name}-tall": chapter.tall() for name, chapter in _CHAPTERS.items()})
