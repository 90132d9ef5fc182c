"""The parts of Chinese buildings. Each is centred on x = 0."""

from dataclasses import dataclass

from ..colours import BRONZE, GOLD, INK, IVORY, JADE, LACQUER, OLD_GOLD, PALE_GOLD, VERMILION, WHITE, mix
from ..motifs import ring
from ..svg import circle, edged, ellipse, fill, line, mirrored, rounded, spread
from .brush import fine, oblong
from .dashes import dashed

STONE, MORTAR, TIMBER, LAMPLIGHT = "#e6dfcc", "#968d7c", "#7a4a2a", "#ffd981"


@dataclass(frozen=True)
class Tiles:
    face: str
    rib: str
    trim: str
    snowy: bool = False


SLATE = Tiles("#3d4c60", "#6a7c92", "#c9d2d6")
GREEN_GLAZE = Tiles("#12695c", "#3fa78a", GOLD)
BLUE_GLAZE = Tiles("#1f4578", "#4c80b8", GOLD)
GOLD_GLAZE = Tiles("#dc9a26", "#fbdc7c", PALE_GOLD)
SNOWY = Tiles("#2c4a62", "#587a94", GOLD, snowy=True)


def roof(eave: float, reach: float, ridge: float, height: float, tiles: Tiles, crest: bool = True) -> str:
    """A hipped roof with flying corners. `reach` and `ridge` are half the widths of its eaves and its top."""
    top, lift, weight = eave - height, reach * 0.15, min(1, 0.3 + reach / 90)
    tip, hip = (reach, eave - lift), (ridge + (reach - ridge) * 0.35, eave - lift * 0.55)
    eaves = (f"Q{fine((reach * 0.88, eave), (reach * 0.55, eave))}H{-reach * 0.55:.1f}"
             f"Q{fine((-reach * 0.88, eave), (-reach, tip[1]))}")
    hips = f"M{fine((-reach, tip[1]))}Q{fine((-hip[0], hip[1]), (-ridge, top))}H{ridge:g}Q{fine(hip, tip)}"
    ribs = "".join(f"M{fine((ridge * share, top))}q"
                   + fine((flare * 0.3, height * 0.75), (flare, height - lift * 0.4 * share ** 6))
                   for share in spread(-1, 1, max(5, round(reach / 4.4))) for flare in [share * (reach * 0.86 - ridge)])
    dark = mix(tiles.face, INK if tiles is not GOLD_GLAZE else LACQUER, 0.55)
    shapes = fill(hips + eaves, tiles.face) + line(ribs, tiles.rib, 2.1 * weight)
    shapes += rounded(f"M{fine(tip)}{eaves}", dark, 5 * weight)
    if reach > 45:
        shapes += dashed(f"M{fine(tip)}{eaves}", tiles.trim, 2.4 * weight, "3 3")
    if tiles.snowy:
        drifts = "".join(f"q{fine((-reach * 0.12, height * 0.3), (-reach * 0.24, 0))}" for _ in range(6))
        return shapes + rounded(f"{hips}Q{fine((reach * 0.85, eave - 5), (reach * 0.72, eave - height * 0.28))}"
                                f"{drifts}Q{fine((-reach * 0.85, eave - 5), (-reach, tip[1]))}", WHITE, 4 * weight,
                                "#f4f8fd")
    if crest:
        curl = 7 * weight
        hips += "".join(f"M{fine((side * ridge, top))}"
                        f"q{fine((side * curl, -curl * 0.7), (side * curl / 5, -curl * 1.3))}"
                        for side in (-1, 1))
    return shapes + rounded(hips, dark, 4.4 * weight) + line(hips, tiles.trim, 1.8 * weight)


def beam(top: float, reach: float, paint: str = JADE) -> str:
    """A painted beam 11 deep, with the brackets that carry a roof."""
    return (edged(oblong(-reach, top, 2 * reach, 11), paint, OLD_GOLD, 0.8)
            + dashed(f"M{2 - reach:g} {top + 4:g}H{reach:g}", GOLD, 3, "7 4")
            + dashed(f"M{4 - reach:g} {top + 7:g}H{reach:g}", IVORY, 3, "3 8"))


def lattice(x: float, y: float, width: float, height: float, wood: str = LACQUER, paper: str = LAMPLIGHT) -> str:
    """A window, centred on x, with its top at y."""
    left = x - width / 2
    bars = "".join(f"M{fine((bar, y))}v{height:g}" for bar in spread(left, left + width, round(width / 5) + 1)[1:-1])
    bars += "".join(f"M{fine((left, bar))}h{width:g}" for bar in spread(y, y + height, round(height / 6) + 1)[1:-1])
    return edged(oblong(left, y, width, height), paper, wood, 1.6) + line(bars, wood, 0.8)


def columns(places: list[float], top: float, foot: float, paint: str = VERMILION, width: float = 7) -> str:
    def shafts(shift: float) -> str:
        return "".join(f"M{fine((x + shift, top))}V{foot:g}" for x in places)

    return (line(shafts(0), mix(paint, INK, 0.35), width) + line(shafts(-0.5), paint, width - 2)
            + line(shafts(-width / 6), mix(paint, PALE_GOLD, 0.4), width / 6))


def railing(foot: float, reach: float, paint: str, height: float = 9) -> str:
    return (dashed(f"M{-reach:g} {foot - height / 2:g}H{reach + 1:g}", paint, height, "1.6 4.4")
            + rounded(f"M{-reach - 1:g} {foot - height:g}H{reach + 1:g}M{-reach:g} {foot:g}H{reach:g}", paint, 2.2))


def masonry(left: float, top: float, width: float, courses: int, paint: str, course: float = 9) -> str:
    """The joints of a wall of blocks."""
    beds = "".join(f"M{left:g} {top + row * course:g}h{width:g}" for row in range(1, courses))
    ends = "".join(f"M{left + (5, 14)[row % 2]:g} {top + (row + 0.5) * course:g}H{left + width:g}"
                   for row in range(courses))
    return line(beds, paint, 0.8) + dashed(ends, paint, course, ".8 17.2")


def terrace(stone: str = STONE, joint: str = MORTAR) -> str:
    """The platform and steps under a chapter's building."""
    return (fill(ellipse(0, 74, 104, 8), INK, 0.16) + edged(oblong(-92, 54, 184, 19), stone, joint)
            + masonry(-92, 55, 184, 2, joint) + edged(oblong(-96, 50, 192, 6), mix(stone, WHITE, 0.5), joint)
            + edged("M-32 52H32L42 84H-42Z", mix(stone, WHITE, 0.4), joint)
            + line("M-34 60H34M-37 68H37M-39 76H39", joint) + mirrored(edged("M30 51H36L47 84H40Z", stone, joint)))


def moon_gate(frame: str, edge: str, inside: str = "#4a1d1c") -> str:
    """The round doorway in which the game shows a portrait."""
    joints = "".join(f"M{fine(inner, outer)}" for inner, outer in zip(ring(49, 24), ring(56, 24)))
    return (edged(circle(0, 0, 56), frame, edge, 1.4) + line(joints, edge)
            + edged(circle(0, 0, 49), inside, edge, 1.4))


def lantern(paint: str = "#e5432f") -> str:
    """A round lantern 16 across, hung from the origin."""
    return (line("M0 0V26", OLD_GOLD, 1.2) + line("M0 3V20", GOLD, 7)
            + edged("M-8 11.5c0-9 16-9 16 0s-16 9-16 0", paint, LACQUER, 0.7)
            + edged("M0 5q-8 6.5 0 13q8-6.5 0-13", mix(paint, LAMPLIGHT, 0.55), GOLD, 0.6))


def finial(foot: float) -> str:
    return edged(f"M-6 {foot:g}q-2-7 4-8q-5-6 1-8l1-7l1 7q6 2 1 8q6 1 4 8Z", GOLD, BRONZE, 0.8)
