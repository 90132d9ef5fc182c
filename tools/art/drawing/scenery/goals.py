"""The building at the end of each chapter, drawn round the doorway that holds the game's portrait."""

from ..colours import BRONZE, GOLD, INK, IVORY, JADE, LACQUER, OLD_GOLD, PALE_GOLD, VERMILION, WHITE
from ..motifs import cloud
from ..svg import circle, edged, fill, line, mirrored, place, rounded, spread
from .brush import fine, oblong, specks
from .carpentry import (BLUE_GLAZE, GOLD_GLAZE, GREEN_GLAZE, LAMPLIGHT, MORTAR, SLATE, SNOWY, STONE, TIMBER, Tiles,
                        beam, columns, finial, lantern, lattice, masonry, moon_gate, railing, roof, terrace)
from .dashes import dashed


def _hall(wall: str, post: str, wood: str = LACQUER) -> str:
    """A ground floor, with a window on each side of the door."""
    return (fill(oblong(-82, -66, 164, 117), wall) + fill(oblong(-82, -66, 164, 20), INK, 0.16)
            + mirrored(lattice(68, -16, 14, 38, wood), edged(oblong(61, 28, 14, 17), wood, OLD_GOLD, 0.8))
            + columns([-82, 82], -66, 51, post, 9))


def _storey(foot: float, reach: float, height: float, wall: str, post: str, rail: str) -> str:
    """An upper floor with a balcony."""
    bays = spread(-reach, reach, round(reach / 13) + 1)
    return (fill(oblong(-reach, foot - height, 2 * reach, height), wall)
            + "".join(lattice((left + right) / 2, foot - height + 8, 15, height - 14)
                      for left, right in zip(bays, bays[1:]))
            + columns(bays, foot - height, foot, post, 5) + railing(foot, reach + 9, rail, 8))


def _lanterns(x: float = 93, y: float = -66) -> str:
    return mirrored(place(lantern(), x, y))


def _thatch(eave: float, reach: float, ridge: float, height: float) -> str:
    top = eave - height
    fringe = f"q{fine((-reach / 12, 7), (-reach / 6, 0))}" * 12
    straws = "".join(f"M{fine((share * (ridge + (reach - ridge) * depth), top + height * depth))}"
                     f"l{fine((share * (reach - ridge) * 0.22, height * 0.22))}"
                     for depth, count in ((0.16, 15), (0.44, 18), (0.72, 23)) for share in spread(-0.94, 0.94, count))
    return (edged(f"M{-reach} {eave}Q{-reach + 14} {eave - 22} {-ridge} {top}H{ridge}"
                  f"Q{reach - 14} {eave - 22} {reach} {eave}{fringe}", "#e2b65f", "#94652a", 1.4)
            + line(straws, "#b5843a", 1.1) + rounded(f"M{-ridge - 3} {top}H{ridge + 3}", "#94652a", 9)
            + dashed(f"M{-ridge} {top}H{ridge}", "#f0d48c", 9, "2 9"))


def farmhouse() -> str:
    corn = rounded("M66-38v7M71-34v7M66-27v7", "#f0b429", 4.5)
    return (terrace("#d9c9a3") + _hall("#f8eed6", TIMBER, TIMBER) + mirrored(corn)
            + moon_gate("#c99a5b", TIMBER) + _thatch(-62, 103, 62, 40)
            + edged(oblong(-40, -128, 80, 28), "#f8eed6", TIMBER, 3) + lattice(-17, -119, 20, 13, TIMBER)
            + lattice(17, -119, 20, 13, TIMBER) + _thatch(-125, 62, 30, 30) + _lanterns(93, -59))


def tea_house() -> str:
    cane = "#a9a23e"
    return (terrace("#cfd3bd") + _hall("#efdfae", cane, "#6d6a28")
            + dashed("M-82-60V50M82-60V50", "#5d5c20", 10, "1.5 16") + moon_gate("#c4bd58", "#5d5c20")
            + beam(-68, 86, "#6d6a28") + roof(-69, 103, 46, 30, GREEN_GLAZE, False)
            + _storey(-98, 39, 30, "#efdfae", cane, "#d7cd6c") + roof(-126, 68, 4, 38, GREEN_GLAZE, False)
            + finial(-161) + _lanterns(94, -73))


def lantern_house() -> str:
    """A white house of a water town, between stepped gables."""
    gable = "".join(edged(oblong(x - 13, top, 26, -60 - top), "#f5ebe0", "#a79aa5")
                    + place(roof(0, 19, 14, 7, SLATE, False), x, top + 1) for x, top in ((58, -146), (76, -118)))
    return (terrace("#c9c0c4", "#7c7488") + mirrored(gable) + _hall("#f5ebe0", TIMBER)
            + moon_gate("#9aa2b2", "#4a5468") + beam(-68, 86, LACQUER) + roof(-69, 103, 62, 24, SLATE, False)
            + _storey(-93, 46, 38, TIMBER, LACQUER, VERMILION) + roof(-130, 68, 42, 30, SLATE)
            + _lanterns(94, -72) + _lanterns(94, -48) + _lanterns(94, -24))


def _tower(tiles: Tiles, wall: str, rail: str) -> str:
    return (beam(-68, 86) + roof(-69, 103, 56, 27, tiles, False) + _storey(-96, 50, 34, wall, VERMILION, rail)
            + beam(-134, 54) + roof(-133, 80, 36, 34, tiles))


def water_pavilion() -> str:
    return (terrace() + _hall(IVORY, VERMILION) + moon_gate(JADE, GOLD) + beam(-68, 86, "#1f5f94")
            + roof(-69, 104, 42, 32, GREEN_GLAZE, False) + _storey(-100, 36, 27, IVORY, VERMILION, VERMILION)
            + roof(-125, 72, 3, 42, GREEN_GLAZE, False) + finial(-163) + _lanterns(95, -74))


def _rampart(stone: str, joint: str) -> str:
    return (fill("M-104 76q104 14 208 0l-8-5H-96", INK, 0.18) + edged("M-98 74L-86-62H86L98 74Z", stone, joint, 1.2)
            + masonry(-87, -61, 174, 15, joint) + mirrored(fill("M98 74L86-62H78L86 74", INK, 0.12))
            + edged("M-36 50H36L42 84H-42Z", STONE, joint) + line("M-37 60H37M-39 68H39M-40 76H40", joint))


def _battlements(stone: str, joint: str) -> str:
    return edged("M-91-58V-76" + "h14v7h7v-7" * 8 + "h14V-58Z", stone, joint, 1.2)


def _banner(paint: str) -> str:
    return (rounded("M84-70V-124", BRONZE, 2) + edged("M85-123q9 1 19 9q-6 1-5 5q-6 0-6 5q-5-1-8 3Z", paint, GOLD, 1.2)
            + specks([(84, -126)], GOLD, 5))


def frontier_gate() -> str:
    stone, joint = "#c4ae8c", "#846e52"
    return (_rampart(stone, joint) + mirrored(_banner(VERMILION)) + _storey(-66, 56, 42, LACQUER, VERMILION, LACQUER)
            + roof(-106, 80, 46, 20, SLATE, False) + fill(oblong(-42, -140, 84, 14), LACQUER) + beam(-138, 44)
            + roof(-138, 68, 30, 28, SLATE) + _battlements("#d6c3a2", joint) + moon_gate("#e4d6b8", joint))


def city_gate() -> str:
    stone, joint = "#77809f", "#454d72"
    return (_rampart(stone, joint) + _storey(-66, 62, 44, LACQUER, VERMILION, LACQUER)
            + roof(-108, 92, 48, 22, BLUE_GLAZE, False) + fill(oblong(-44, -146, 88, 16), LAMPLIGHT)
            + columns(spread(-44, 44, 7), -146, -130, VERMILION, 4) + roof(-144, 72, 32, 28, BLUE_GLAZE)
            + _battlements("#929ab6", joint) + moon_gate(GOLD, BRONZE) + _lanterns(84, -113)
            + mirrored(place(lantern(), 72, -50, 1.25), place(lantern(), 72, -20, 1.25)))


def snow_temple() -> str:
    return (terrace("#c3cedb", "#7c8ca3") + _hall("#e9b04c", VERMILION) + moon_gate(VERMILION, GOLD)
            + _tower(SNOWY, "#e9b04c", VERMILION) + finial(-167) + _lanterns(94, -72)
            + mirrored(rounded("M52 51H95", WHITE, 5)))


def golden_palace() -> str:
    pearl = edged("M-9-167q-5-10 3-15q0 4 2 4q0-7 4-11q4 4 4 11q2 0 2-4q8 5 3 15Z", VERMILION, GOLD)
    return (terrace(IVORY, "#b9a58e") + _hall(VERMILION, VERMILION) + dashed("M-82-54V50M82-54V50", GOLD, 9, "2 11")
            + moon_gate(GOLD, BRONZE) + _tower(GOLD_GLAZE, LACQUER, IVORY) + pearl
            + edged(circle(0, -173, 4.5), WHITE, GOLD) + _lanterns(94, -72)
            + mirrored(place(railing(50, 21, WHITE, 12) + line("M-22 51H22", MORTAR), 74, 0),
                       place(cloud(PALE_GOLD, OLD_GOLD), 74, 72, 0.9)))
