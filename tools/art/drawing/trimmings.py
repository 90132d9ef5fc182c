"""White ornaments and effects that the game tints."""

from .colours import WHITE
from .motifs import bearings
from .svg import circle, document, fill, mirrored, place, polar, polygon, radial_gradient, rounded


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


def sprites() -> dict[str, str]:
    spark = "M50 1C53 35 65 47 99 50C65 53 53 65 50 99C47 65 35 53 1 50C35 47 47 35 50 1Z"
    return {"burst": _burst(), "spark": document(100, 100, fill(spark, WHITE)),
            "corner": _corner(), "divider": _divider()}
