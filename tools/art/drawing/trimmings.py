"""White ornaments and effects that the game tints, and the pointing hand."""

from .colours import GOLD, INK, IVORY, LACQUER, VERMILION, WHITE
from .motifs import bearings
from .svg import box, circle, document, fill, mirrored, place, polar, polygon, radial_gradient, rounded


def _burst() -> str:
    def rays(first: float, half_angle: float, length: float) -> str:
        return "".join(polygon([(0, 0), polar(length, bearing - half_angle), polar(length, bearing + half_angle)])
                       for bearing in bearings(12, first))

    def fade(name: str, radius: float, opacities: list[float]) -> str:
        return radial_gradient(name, (0, 0), radius, [WHITE] * len(opacities), opacities)

    return document(200, 200, fade("long", 98, [1, 0.8, 0.45, 0.16, 0]), fade("short", 78, [0.9, 0.6, 0.25, 0]),
                    fade("glow", 44, [0.8, 0.4, 0.12, 0]),
                    place(fill(circle(0, 0, 44), "url(#glow)") + fill(rays(0, 5, 99), "url(#long)")
                          + fill(rays(15, 2.2, 79), "url(#short)"), 100, 100))


def _corner() -> str:
    fret = "M3 97V3H97M11 80V35H35V11H80V25H60V18H72M11 80H25V60H18V72M11 11H23V47H11M11 11V23H47V11"
    return document(100, 100, rounded(fret, WHITE, 2))


def _divider() -> str:
    rule = fill("M46 11.2L200 11.6V12.4L46 12.8Z" + circle(40, 12, 1.9), WHITE)
    cloud = rounded("M0 2C5 2 8 5 8 8C13 4 19 7 19 11.5C19 18 8 19 8 13.5C8 10.5 13 10.5 13 13"
                    "M19 11.5C24 8 27 14 34 12M0 18Q2 15 4 14", WHITE, 1.6)
    return document(400, 20, place(mirrored(rule, cloud) + fill(circle(0, 9, 2), WHITE), 200, 0))


def _hand() -> str:
    """The tip of its finger is at (38, 4)."""
    outline = ("M28 66V15.8A10 10 0 0 1 48 15.8V43C51 36 63 37 64 46C68 40 78 42 79 51C83 46 92 49 92 58V70"
               "C92 84 85 90 82 98H38C34 90 22 84 17 75L9 62C4 53 15 46 22 56Z")
    shade = "M92 58V70C92 84 85 90 82 98H38L34 92C62 96 84 86 86 50Q92 52 92 58Z"
    cuff = box(31, 95, 58, 21, 6)
    return document(100, 120, fill(outline, IVORY), fill(shade, "#ecd9b4"), fill(box(33, 11, 10, 12, 4.8), "#f6d9c8"),
                    rounded(outline, INK, 3.6), rounded("M48 43V57M64 46V59M79 51V61M28 66Q30 70 33 72", INK, 3),
                    fill(cuff, VERMILION), fill("M32 110H88L85 116H35Z", LACQUER), fill("M32 100H88V103H32Z", GOLD),
                    rounded(cuff, INK, 3.6))


def sprites() -> dict[str, str]:
    spark = "M50 1C53 35 65 47 99 50C65 53 53 65 50 99C47 65 35 53 1 50C35 47 47 35 50 1Z"
    return {"burst": _burst(), "spark": document(100, 100, fill(spark, WHITE)),
            "corner": _corner(), "divider": _divider(), "hand": _hand()}
