"""The two shapes of a scroll, with the points on which the game draws its stops."""

from dataclasses import dataclass

from ..svg import Point, document, place
from .compact import compact
from .palette import Palette


@dataclass(frozen=True)
class Scroll:
    """The route is the stops, with the bends that lead in from the edge and up the steps of the building."""

    width: int
    height: int
    route: tuple[Point, ...]

    def at_goal(self, building: str) -> str:
        return place(building, *self.route[-1])

    def picture(self, palette: Palette, *shapes: str) -> str:
        """The finished sprite, from shapes listed back to front."""
        return document(self.width, self.height, palette.paints(), compact("".join(shapes)))


WIDE = Scroll(1200, 500, ((-40, 372), (95, 390), (235, 340), (375, 395), (515, 345), (655, 385), (795, 335),
                          (930, 385), (1010, 432), (1080, 440), (1090, 345)))
TALL = Scroll(480, 680, ((-40, 612), (85, 590), (235, 600), (385, 545), (300, 430), (150, 425), (80, 300),
                         (225, 280), (305, 302), (366, 292), (375, 200)))
