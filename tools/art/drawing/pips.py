"""The suits, the ranks and the four ornamented aces."""

from .colours import GOLD, INK, IVORY, LACQUER, OLD_GOLD, PALE_GOLD, VERMILION, WHITE, mix
from .glyphs import SANS, lettering
from .motifs import bearings, cloud, peony, petal, plum_blossom, ring, scalloped
from .svg import circle, document, dots, edged, fill, line, mirrored, place, vertical_gradient

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

# Each fits a square of 100 round the origin.
PIPS = {
    "spades": "M0-49C11-29 45-13 45 11C45 25 35 33 24 33C15 33 8 29 3.5 22C4.5 35 9 43 17 49H-17"
              "C-9 43-4.5 35-3.5 22C-8 29-15 33-24 33C-35 33-45 25-45 11C-45-13-11-29 0-49Z",
    "hearts": "M0 47C-11 28-47 7-47-19C-47-36-36-45-24-45C-12-45-3-38 0-26C3-38 12-45 24-45C36-45 47-36 47-19"
              "C47 7 11 28 0 47Z",
    "clubs": "M-14-9A22.5 22.5 0 1 1 14-9A22.5 22.5 0 1 1 3.5 19C4.5 33 9 43 17 49H-17"
             "C-9 43-4.5 33-3.5 19A22.5 22.5 0 1 1-14-9Z",
    "diamonds": "M0-49Q17-22 39 0Q17 22 0 49Q-17 22-39 0Q-17-22 0-49Z",
}

# A line that runs just inside each pip.
_INLAYS = {
    "spades": "M0-41.5C13-24 41-10 41 11C41 23 33 29 24 29C13 29 6 22 0 12C-6 22-13 29-24 29C-33 29-41 23-41 11"
              "C-41-10-13-24 0-41.5Z",
    "hearts": "M0 39.5C-13 22-43 4-43-19C-43-33-34-41-24-41C-11-41-4-31 0-19C4-31 11-41 24-41C34-41 43-33 43-19"
              "C43 4 13 22 0 39.5Z",
    "clubs": circle(0, -26.6, 18.6) + circle(24.3, 11, 18.6) + circle(-24.3, 11, 18.6),
    "diamonds": "M0-42Q15-19 33.5 0Q15 19 0 42Q-15 19-33.5 0Q-15-19 0-42Z",
}


def _lotus() -> str:
    def petals(angle: float, length: float, paint: str) -> str:
        return edged(petal(angle, 0, length, 10) + petal(-angle, 0, length, 10), paint, INK, 0.9)

    flower = (petals(82, 26, OLD_GOLD) + petals(55, 27, GOLD) + petals(28, 29, PALE_GOLD)
              + edged(petal(0, 0, 33, 12), IVORY, INK, 0.9) + fill(petal(0, 3, 18, 5), VERMILION))
    tendril = line("M3 9C12 11 14 24 25 24C35 24 38 12 32 9C26 7 22 14 26 17Q30 18 30 14", GOLD, 1.2)
    return (place(flower, 0, 5) + mirrored(tendril)
            + fill(circle(0, -32, 1.6) + petal(0, 0, 16, 4, (0, 46)), GOLD))


def _peony_spray() -> str:
    tendril = line("M11-8C24-6 36-12 36-23C36-35 19-38 16-28C14-20 25-17 27-23Q28-28 23-27", GOLD, 1.2)
    leaves = petal(100, 14, 29, 6, (0, -2)) + petal(140, 14, 26, 5, (0, 0)) + petal(32, 16, 25, 3.5)
    return (mirrored(tendril, fill(leaves, GOLD)) + fill(petal(180, 15, 32, 6), GOLD)
            + place(peony(PALE_GOLD, GOLD, LACQUER, VERMILION), scale=0.8))


def _plum_blossoms() -> str:
    blossom = plum_blossom(PALE_GOLD, VERMILION) + fill("".join(petal(angle, 8.6, 12.4, 2)
                                                                for angle in bearings(5, 36)), GOLD)
    return (place(blossom, 0, -26.6, 1.3) + mirrored(place(blossom, 24.3, 11, 1.3, 120))
            + fill(circle(0, -1.5, 3) + petal(0, 0, 16, 4, (0, 46)), GOLD))


def _chrysanthemum() -> str:
    def petals(first: float, length: float, paint: str) -> str:
        return edged("".join(petal(angle, 2, length, 4.4) for angle in bearings(12, first)), paint, LACQUER, 0.6)

    tips = "".join(petal(angle, 20, 35, 4) for angle in (0, 180)) + dots([(-25, 0), (25, 0)], 2)
    return (fill(tips, GOLD) + petals(0, 20, GOLD) + petals(15, 14.5, PALE_GOLD)
            + edged(circle(0, 0, 4), VERMILION, GOLD))


def _ace(suit: str, colour: str, flower: str) -> str:
    halo = (edged(scalloped(88, 24), mix(IVORY, GOLD, 0.2), GOLD, 1.4)
            + line(circle(0, 0, 78), GOLD) + fill(dots(ring(85, 24), 1.7), OLD_GOLD))
    clouds = mirrored(place(cloud(IVORY, OLD_GOLD), 62, 66, 1.1))
    pip = edged(PIPS[suit], "url(#pip)", OLD_GOLD, 1) + line(_INLAYS[suit], GOLD, 1) + flower
    scale, rise = {"diamonds": (1.95, 0), "hearts": (1.66, 8)}.get(suit, (1.7, -8))
    return document(200, 200, vertical_gradient("pip", [mix(colour, WHITE, 0.07), mix(colour, "#000000", 0.14)]),
                    place(halo + clouds + place(pip, 0, rise, scale), 100, 100))


def _rank(rank: str) -> str:
    outlines = lettering(SANS, rank, (50, 50), 80, tracking=-0.05, max_width=98)
    return document(100, 100, fill(outlines, WHITE))


def sprites() -> dict[str, str]:
    flowers = {"spades": (INK, _lotus()), "hearts": (VERMILION, _peony_spray()),
               "clubs": (INK, _plum_blossoms()), "diamonds": (VERMILION, _chrysanthemum())}
    return ({f"suits/{suit}": document(100, 100, place(fill(pip, WHITE), 50, 50)) for suit, pip in PIPS.items()}
            | {f"ranks/{rank}": _rank(rank) for rank in RANKS}
            | {f"aces/{suit}": _ace(suit, colour, flower) for suit, (colour, flower) in flowers.items()})
