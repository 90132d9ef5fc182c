"""The gilded pieces: logo, card back, medals and window icon."""

from .colours import BRONZE, DEEP_JADE, GOLD, IVORY, JADE, LACQUER, OLD_GOLD, PALE_GOLD, VERMILION, WHITE, mix
from .glyphs import SANS, SERIF, lettering
from .motifs import cloud, petal, ring, scalloped
from .pips import PIPS
from .svg import (box, circle, document, dots, edged, fill, flipped, line, mirrored, pair, place, polar, spread,
                  vertical_gradient)

GILDING = vertical_gradient("gilding", ["#fff2c2", "#f8dc8e", GOLD, "#d99f38", "#eec468"])
_RED_LACQUER = vertical_gradient("lacquer", ["#d6443a", "#ae2724"])


def _gold_number() -> str:
    """The raised gold 24, about 215 by 155, round the origin."""
    digits = lettering(SERIF, "24", (0, 0), 138, tracking=-0.01)
    # The face covers the inside of the lower layers, so their outlines are enough.
    return (place(line(digits, "#4a2c08", 6), 1, 5) + place(line(digits, "#a8741f", 6), 0, 2)
            + place(line(digits, "#fff6d6", 4), -0.4, -1) + edged(digits, "url(#gilding)", "url(#gilding)", 3))


def _logo() -> str:
    seal = (fill(box(-45, -46, 90, 100, 13), "#5e1412") + fill(box(-45, -50, 90, 100, 13), "url(#lacquer)")
            + line(box(-39, -44, 78, 88, 8), PALE_GOLD, 1.6)
            + edged(lettering(SERIF, "点", (0, 0), 52), IVORY, IVORY, 0.8))
    return document(340, 170, GILDING, _RED_LACQUER, place(_gold_number(), 114, 84), place(seal, 286, 106, turn=4))


def _coin_lattice(columns: int, rows: int, cell: float) -> str:
    """Interlocking coins round the origin, fitted to whole cells because nothing can be clipped."""
    half = cell / 2
    centres = [((column + 0.5 - columns / 2) * cell, (row + 0.5 - rows / 2) * cell)
               for row in range(rows) for column in range(columns)]

    def hollow_squares(reach: float) -> str:
        bow = reach * 0.08
        return "".join(f"M{pair((x, y - reach))}q{pair((bow, reach - bow))} {pair((reach, reach))}"
                       f"q{pair((bow - reach, bow))} {pair((-reach, reach))}"
                       f"q{pair((-bow, bow - reach))} {pair((-reach, -reach))}"
                       f"q{pair((reach - bow, -bow))} {pair((reach, -reach))}Z" for x, y in centres)

    petals = "".join(petal(bearing, 1.5, half * 1.32, 4.6, centre) for centre in centres
                     for bearing in (45, 135, 225, 315))
    return fill(petals, "#d0553a") + fill(hollow_squares(half * 0.34), GOLD)


def back_field(paint: str, pattern: str, rule: str = GOLD, inner_rule: str = OLD_GOLD) -> str:
    """The ivory border of a card back round the origin, and the patterned field that it encloses."""
    border = mirrored(fill("M-1-175H107A18 18 0 0 1 125-157V157A18 18 0 0 1 107 175H-1V158H108V-158H-1Z", IVORY))
    return (border + fill(box(-114, -164, 228, 328, 10), paint) + pattern
            + mirrored(line("M-1-158H102Q108-158 108-152V152Q108 158 102 158H-1", rule, 2),
                       line("M-1-153H102V153H-1", inner_rule)))


def back_corner(paint: str, edge: str = GOLD) -> str:
    """The lobed panel in the top left corner of a card back."""
    return edged("M-102-153H-62C-60-141-68-135-75-136C-73-127-78-124-85-126C-84-119-90-111-102-113Z", paint, edge, 1.5)


def _back() -> str:
    field = back_field("#9c2321", _coin_lattice(8, 12, 25.5))
    corner = (back_corner("#a92a26")
              + fill("".join(petal(bearing, 0, 21, 5, (-98, -149)) for bearing in (102, 135, 168)), GOLD))
    trim = mirrored(corner, place(cloud(GOLD, LACQUER), 26, -75, 0.95, 16))
    medallion = (edged(scalloped(61, 12, roundness=0.8), "url(#gilding)", BRONZE)
                 + fill(dots(ring(60, 12), 1.8), LACQUER) + fill(circle(0, 0, 54), "#7c1a1a")
                 + line(circle(0, 0, 50), GOLD) + place(_gold_number(), -1, -2, 0.35))
    return document(250, 350, GILDING, place(field + trim + place(trim, turn=180) + medallion, 125, 175))


def _medal(numeral: str, metal: str, shade: str) -> str:
    light, middle = mix(metal, WHITE, 0.6), mix(metal, shade, 0.35)

    def strap(colour: str) -> str:
        return fill("M10 0H40L13 62H-17Z", colour) + fill("M14 0H17L-10 62H-13ZM33 0H36L9 62H6Z", PALE_GOLD)

    ribbon = flipped(strap(LACQUER)) + strap(VERMILION)
    laurel = "".join(petal(bearing - turn, 0, 11, 3.4, polar(31, bearing))
                     for bearing in spread(72, 168, 6) for turn in (66, 122))
    digit = lettering(SERIF, numeral, (0, -2), 42)
    disc = (place(fill(scalloped(48, 24), shade), 0, 3) + edged(scalloped(48, 24), "url(#metal)", middle, 0.8)
            + fill(circle(0, 0, 43), "url(#groove)") + fill(circle(0, 0, 40), "url(#metal)")
            + mirrored(fill(laurel, mix(metal, shade, 0.6)))
            + place(edged(digit, light, light, 1.6), 0, 1.4) + edged(digit, shade, shade, 1.6))
    return document(120, 160, vertical_gradient("metal", [light, metal, middle]),
                    vertical_gradient("groove", [mix(metal, shade, 0.6), light]),
                    place(ribbon + edged(box(-17, 47, 34, 12, 4), "url(#metal)", middle) + place(disc, 0, 104), 60, 0))


def _icon() -> str:
    card = box(-84, -104, 168, 208, 20)
    face = (place(fill(card, "#03120f", 0.35), 0, 5) + fill(card, IVORY)
            + fill(lettering(SANS, "24", (0, -24), 96, tracking=-0.01, max_width=144), VERMILION)
            + place(fill(PIPS["spades"], DEEP_JADE), 0, 64, 0.52))
    return document(256, 256, vertical_gradient("felt", [JADE, DEEP_JADE]), GILDING,
                    fill(box(2, 2, 252, 252, 52), "url(#felt)"),
                    place(fill(card, "url(#gilding)"), 116, 128, 0.96, -13), place(face, 136, 128, turn=5))


def sprites() -> dict[str, str]:
    return {"logo": _logo(), "twenty-four": document(240, 170, GILDING, place(_gold_number(), 120, 84)),
            "back": _back(), "icon": _icon(),
            "medals/gold": _medal("1", "#f0c35c", "#5a3709"),
            "medals/silver": _medal("2", "#ccd5dd", "#323e4b"),
            "medals/bronze": _medal("3", "#dc9861", "#4f260e")}
