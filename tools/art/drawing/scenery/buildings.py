"""The smaller buildings of the landscape. Each stands at a point."""

from collections.abc import Sequence

from ..colours import BRONZE, GOLD, INK, IVORY, LACQUER, VERMILION, WHITE, mix
from ..svg import Point, edged, ellipse, fill, line, rounded, spread
from .brush import fine, flowing, oblong, put, specks, whole
from .carpentry import LAMPLIGHT, MORTAR, SLATE, STONE, TIMBER, Tiles, finial, lantern, roof
from .dashes import dashed


def cottage(x: float, y: float, scale: float) -> str:
    """A thatched house, seen from one corner."""
    return put(fill(ellipse(2, 0, 46, 5), INK, 0.12) + edged("M-32 0V-26H16V0Z", "#fdf5e0", TIMBER, 1.2)
               + edged("M16 0V-26L26-44L36-27V-3Z", "#e6d4ac", TIMBER, 1.2)
               + fill("M-13 0v-18h11v18M23-22h7v8h-7", TIMBER)
               + edged("M-27-17h9v9h-9zm4.5 0v9M3-17h9v9H3zm4.5 0v9", LAMPLIGHT, TIMBER)
               + edged("M-40-22Q-30-32-24-48H26Q34-34 42-25L38-24 26-41Q23-30 17-22q-28 4-57 0", "#e2b65f", "#94652a")
               + line("M-31-25l6-11m2 12 4-10m4 10 3-11m5 11 2-10m6 10 2-11m5 10 3-9M-19-39l2-6m7 7 2-7m6 7 2-7"
                      "m6 7 2-7m6 7 2-7", "#b5843a") + rounded("M-25-48H27", "#94652a", 3.4), x, y, scale)


def fence(points: Sequence[Point], paint: str = "#a87840") -> str:
    rail = flowing([(x, y - 6) for x, y in points])
    return dashed(rail, paint, 13, "1.8 5") + line(rail, paint, 1.6)


def town_house(x: float, y: float, scale: float) -> str:
    """A whitewashed house that shows its stepped gable."""
    copings = "M-32-49q2 3 6 3h8M32-49q-2 3-6 3h-8M-23-61q2 3 6 3h8M23-61q-2 3-6 3h-8M-14-72q2 3 6 3H8q4 0 6-3"
    return put(edged("M-27 0V-46h9v-12h9v-11H9v11h9v12h9V0Z", "#f6e8de", "#8a7c94", 0.8)
               + fill("M-27 0v-7h48v-39h6V0", "#8a7c94", 0.4) + rounded(copings, SLATE.face, 3.6)
               + edged("M-18 0v-19h12V0zm6 0v-19M3-21h15v10H3zm5 0v10m5 0v-10M-9-45H9v12H-9zm6 0v12m6 0v-12m-12 6H9",
                       LAMPLIGHT, TIMBER)
               + fill("M-25-21l4-6h18l4 6", SLATE.face) + line("M27-42h6v24", GOLD)
               + specks([(33, -35), (33, -26)], "#ec4a32", 7.5), x, y, scale)


def _floor(foot: float, reach: float, height: float, wall: str) -> str:
    return (fill(oblong(-reach, foot - height, 2 * reach, height), wall)
            + dashed(f"M{3 - reach:g} {foot - height * 0.42:.1f}H{reach - 2:g}", LAMPLIGHT, round(height * 0.45),
                     f"{(2 * reach - 3) / round(reach / 4.5) - 3:.1f} 3"))


def _small_roof(eave: float, reach: float, ridge: float, height: float, tiles: Tiles) -> str:
    """A roof in few bytes, for buildings that are far away or many."""
    top = eave - height
    hips = (f"M{fine((-reach, eave - 7))}Q{fine((-ridge - 6, eave - 3), (-ridge, top))}H{ridge:.1f}"
            f"Q{fine((ridge + 6, eave - 3), (reach, eave - 7))}")
    shape = f"{hips}q-3 7-13 7H{13 - reach:.1f}q-10 0-13-7"
    if tiles.snowy:
        return (rounded(f"M{2 - reach:.1f} {eave - 4:.1f}q3 5 11 5H{reach - 13:.1f}q8 0 11-5", tiles.face, 3)
                + edged(shape, WHITE, "#a4bad6", 0.7))
    ribs = "".join(f"M{whole((ridge * share, top + 1))}l{whole((share * (reach - ridge - 9), height - 2))}"
                   for share in spread(-0.9, 0.9, round(reach / 4.5)))
    horns = f"M{fine((-ridge - 3, top - 4))}q0 4 4 4H{ridge - 1:.1f}q4 0 4-4" if ridge > 4 and height > 14 else ""
    return fill(shape, tiles.face) + line(ribs, tiles.rib, 1.3) + line(shape + horns, tiles.trim, 1.1)


def hall(x: float, y: float, scale: float, tiles: Tiles, wall: str = LACQUER, floors: int = 1) -> str:
    return put(fill(oblong(-37, -4, 74, 4), mix(STONE, INK, 0.35)) + "".join(
        _floor(-4 - 29 * level, 31 - 6 * level, 21, wall)
        + _small_roof(-23 - 29 * level, 45 - 6 * level, (25 if level < floors - 1 else 22) - 6 * level,
                      12 if level < floors - 1 else 17, tiles)
        for level in range(floors)), x, y, scale)


def pagoda(x: float, y: float, scale: float, tiles: Tiles, wall: str, floors: int = 5) -> str:
    return put(edged(oblong(-26, -6, 52, 6), STONE, MORTAR, 0.8) + "".join(
        _floor(-6 - 22 * level, 19 - 2 * level, 16, wall)
        + _small_roof(-20 - 22 * level, 33 - 2.5 * level, 17 - 2 * level if level < floors - 1 else 2,
                      9 if level < floors - 1 else 15, tiles)
        for level in range(floors)) + finial(-11 - 22 * floors), x, y, scale)


def pavilion(x: float, y: float, scale: float, tiles: Tiles) -> str:
    return put(edged(oblong(-27, -5, 54, 5), STONE, MORTAR, 0.8)
               + line("M-20-5v-30M-8-5v-30M8-5v-30M20-5v-30M-20-31h40", VERMILION, 3)
               + line("M-20-13h12m16 0h12M-14-13v8m28 0v-8", VERMILION, 1.4)
               + roof(-34, 37, 2, 24, tiles, False) + specks([(0, -61)], GOLD, 6), x, y, scale)


def wall(points: Sequence[Point], height: float, stone: str, joint: str) -> str:
    """A battlemented wall whose foot follows the points."""
    def course(rise: float) -> str:
        return flowing([(x, y - rise) for x, y in points])

    top = [(x, y - height) for x, y in reversed(points)]
    return (dashed(course(height + 1), mix(stone, joint, 0.35), 8, "6 4")
            + edged(course(0) + flowing(top, "L"), stone, joint)
            + line(course(height - 2), mix(stone, IVORY, 0.45), 2.4)
            + dashed(course(height * 0.55) + course(height * 0.25), joint, 0.8, "9 4"))


def watchtower(x: float, y: float, scale: float, stone: str, joint: str) -> str:
    return put(fill(oblong(-10, -46, 20, 14), LACQUER) + _small_roof(-43, 21, 8, 11, SLATE)
               + edged("M-19 0l2-28h-2v-9h6v4h5v-4h5v4h6v-4h5v4h5v-4h6v9h-2l2 28q-19 5-38 0", stone, joint)
               + fill("M8-28h9l2 28-10 2", joint, 0.4) + line("M-17-28h34", joint)
               + fill("M-11-12v-7q3-5 6 0v7M-1-12v-7q3-5 6 0v7", "#4a3a30"), x, y, scale)


def stone_lamp(x: float, y: float, scale: float, cap: str = MORTAR) -> str:
    return put(edged("M-9 0l5-5v-9l-6-3H10l-6 3v9l5 5ZM-6-17v-10H6v10", STONE, MORTAR)
               + specks([(0, -22)], "#f8a83c", 6)
               + edged("M-14-28q9-1 12-8-1-6 2-6t2 6q3 7 12 8-14 4-28 0", cap, MORTAR), x, y, scale)


def lantern_string(start: Point, end: Point, sag: float, count: int, size: float = 1) -> str:
    """Lanterns on a cord. Small ones are only spots of light."""
    across, down = end[0] - start[0], end[1] - start[1]
    hooks = [(start[0] + across * share, start[1] + down * share + 4 * sag * share * (1 - share))
             for share in spread(0, 1, count + 2)[1:-1]]
    centres = [(x, y + 11 * size) for x, y in hooks]
    shapes = (f'<g stroke-opacity=".13">{specks(centres, LAMPLIGHT, 32 * size)}{specks(centres, LAMPLIGHT, 24 * size)}'
              "</g>\n" + line(f"M{whole(start)}q{whole((across / 2, down / 2 + 2 * sag), (across, down))}", "#3a2a3c"))
    if size >= 1:
        return shapes + "".join(put(lantern(("#e5432f", "#f07a2a")[index % 2]), x, y, size)
                                for index, (x, y) in enumerate(hooks))

    def uprights(rise: float, length: float) -> str:
        return "".join(f"M{whole((x, y - rise * size))}v{length * size:.0f}" for x, y in centres)

    return (shapes + line(uprights(11, 26), GOLD) + line(uprights(9, 18), GOLD, 6 * size)
            + specks(centres, "#ec4a32", 15 * size) + rounded(uprights(3, 6), "#ffb870", 5 * size))


def pole(x: float, foot: float, height: float) -> str:
    return (rounded(f"M{whole((x, foot))}v{-height:g}", LACQUER, 3.4)
            + edged(ellipse(x, foot - height, 3, 3), GOLD, BRONZE))
