"""Turns text into path data, since SDL2_image draws no SVG text."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from fontTools.pens.boundsPen import BoundsPen  # type: ignore[import]
from fontTools.pens.recordingPen import RecordingPen  # type: ignore[import]
from fontTools.pens.svgPathPen import SVGPathPen  # type: ignore[import]
from fontTools.pens.transformPen import TransformPen  # type: ignore[import]
from fontTools.ttLib import TTFont  # type: ignore[import]

from .svg import Point, number

FONT_FOLDER = Path("/usr/share/fonts/opentype")


@dataclass(frozen=True)
class Font:
    file: str
    face: int


SANS = Font("inter/Inter-Bold.otf", 0)
SERIF = Font("noto/NotoSerifCJK-Bold.ttc", 2)  # Face 2 is Simplified Chinese.


@cache
def _open(font: Font) -> Any:
    return TTFont(FONT_FOLDER / font.file, fontNumber=font.face)


def _set_text(font: Font, text: str, tracking: float) -> Any:
    opened = _open(font)
    outlines = RecordingPen()
    x = 0.0
    for character in text:
        glyph = opened.getGlyphSet()[opened.getBestCmap()[ord(character)]]
        glyph.draw(TransformPen(outlines, (1, 0, 0, 1, x, 0)))
        x += glyph.width + tracking * opened["head"].unitsPerEm
    return outlines


def _bounds(outlines: Any) -> list[float]:
    pen = BoundsPen(None)
    outlines.replay(pen)
    return list(pen.bounds)


def lettering(font: Font, text: str, centre: Point, cap_height: float, tracking: float = 0,
              max_width: float = 1000) -> str:
    """Outlines centred on their ink across and on the capitals down, squeezed if wider than `max_width`.

    `tracking` is added between characters, in ems.
    """
    outlines = _set_text(font, text, tracking)
    left, _, right, _ = _bounds(outlines)
    down = cap_height / _bounds(_set_text(font, "H", 0))[3]
    across = min(down, max_width / (right - left))
    origin = (centre[0] - across * (left + right) / 2, centre[1] + cap_height / 2)
    pen = SVGPathPen(None, ntos=number)
    outlines.replay(TransformPen(pen, (across, 0, 0, -down, *origin)))
    return str(pen.getCommands())
