"""The creatures that fly. Each faces right."""

from ..colours import GOLD, INK, LACQUER, PALE_GOLD, VERMILION, WHITE
from ..svg import edged, fill, line, rounded
from .brush import put, scatter, specks, whole

_PLUME_EDGE = "#7c8ca3"


def swallow(x: float, y: float, scale: float, turn: float = 0) -> str:
    return put(fill("M15-2l-4-2C8-7 5-5 3-4C2-14-6-22-18-25C-11-18-7-11-6-2L-28-4-14 1-27 9-6 4C-7 10-10 15-14 20"
                    "C-4 17 3 11 4 4Q10 3 11 0", "#22304c") + fill("M9 0Q0 7-11 3Q0 1 6-2", WHITE)
               + specks([(9, 0)], "#e2583c", 3.4), x, y, scale, turn)


def flock(x: float, y: float, across: float, count: int, paint: str) -> str:
    return fill("".join(f"M{whole(point)}q-3-5-9-4 6-3 9 1 3-5 9-3-6 0-9 6"
                        for point in scatter(x, y, across, across / 2.5, count)), paint)


def geese(x: float, y: float, scale: float, count: int = 7) -> str:
    """A skein, with its leader at the point."""
    places = [(-30 * rank, 13 * rank * (-1) ** index + 3 * rank)
              for index in range(count) for rank in [(index + 1) // 2]]

    def each(figure: str) -> str:
        return "".join(f"M{whole(place)}{figure}" for place in places)

    return put(fill(each("m-2-1q3-8-1-14-5 6-6 14"), "#4a3a34")
               + fill(each("m17-3-4-2q-3-1-4 1l-8 2q-10-2-20 3 12 6 21 0l10-3"), "#7c5c44")
               + fill(each("m-1 0q-3-12-17-15 6 7 7 15"), "#5e483c") + fill(each("m1 1q-8 5-17 1"), "#fbeccb"),
               x, y, scale)


def duck(x: float, y: float, scale: float, paint: str = WHITE) -> str:
    return put(line("M-15 2q14 4 28 0", WHITE, 0.9) + fill("M10-14l7 2-7 2", "#f08a34")
               + edged("M-13-9q6 3 15 1C-1-20 14-19 11-10L9-7C14 3-12 6-13-9M-7-4q5 4 9-1", paint, "#b09a6c", 0.7)
               + specks([(8, -13)], INK, 1.6), x, y, scale)


def crane(x: float, y: float, scale: float) -> str:
    return put(line("M-1-30V0l6 1M3-30l8 10-11 4", "#3a424e", 1.4)
               + fill("M-8-44C-20-42-27-32-27-22l6-5 0 6 6-7 2 4 7-8", INK)
               + edged("M-18-35C-12-50 6-52 13-45C18-34 4-26-6-29ZM-10-36q10 4 15-6", WHITE, _PLUME_EDGE, 0.8)
               + rounded("M11-45C18-54 6-62 10-72", INK, 3.6) + line("M14-74l12 3", "#b89a48", 1.6)
               + rounded("M10-74h3", WHITE, 5) + rounded("M11-77h2", VERMILION, 2.8) + specks([(13, -74)], INK, 1.4),
               x, y, scale)


def flying_crane(x: float, y: float, scale: float, turn: float = -8) -> str:
    return put(line("M-14 2-44 9M-14 3-42 13", "#3a424e", 1.1)
               + fill("M-8-2-20-8-16-11-23-17-17-18-22-25-8-22M-8 4-18 11-13 12-18 19-6 18", INK)
               + edged("M6-2C8-18-4-34-24-42l5 8-6-2 7 8-4 0C-12-20-10-10-8-2"
                       "M6 2C6 14-2 26-16 33l3-7-4 1 5-7Q-8 12-7 2", WHITE, _PLUME_EDGE, 0.7)
               + edged("M-22 2Q-2-9 14-1Q0 9-22 2", WHITE, _PLUME_EDGE, 0.7) + rounded("M13-1Q22-2 30-6", INK, 2.8)
               + line("M34-7l11-1", "#b89a48", 1.4) + rounded("M31-7h2", WHITE, 4.4)
               + rounded("M32-9h2", VERMILION, 2.4), x, y, scale, turn)


def phoenix(x: float, y: float, scale: float) -> str:
    plumes = (("C-40 14-70-16-104-2", (-104, -2), "#2fa596"), ("C-40 26-80 10-116 26", (-116, 26), VERMILION),
              ("C-30 30-60 34-88 48", (-88, 48), "#3c78c0"))
    tail = "".join(rounded(f"M-10 5{curve}", paint, 5.5) + line(f"M-10 5{curve}", PALE_GOLD, 1)
                   + edged(f"M{whole(eye)}m6-2c-4-9-14-5-21 7 12 4 24 2 21-7", paint, PALE_GOLD)
                   + specks([(eye[0] - 2, eye[1])], PALE_GOLD, 5) for curve, eye, paint in plumes)
    wing = (edged("M8-2C14-22 0-42-24-54q0 8 6 13-8-3-14-2 4 8 12 11-8 0-13 3 6 6 15 7-6 2-9 6 8 3 15 2l2 12",
                  VERMILION, PALE_GOLD) + edged("M8-2C11-16 4-28-8-36q-1 6 2 10-5 0-7 2 3 6 7 7-4 2-4 5l4 10", GOLD,
                                                LACQUER, 0.7))
    return put(tail + put(wing, 6, 2, 0.8, 32)
               + edged("M-18 7C-6-6 12 0 18-10C18-24 34-24 33-15l7 3-8 2C28 8 6 16-18 7", "#f6b23c", LACQUER, 0.8)
               + wing + rounded("M25-21q-2-8-9-9M27-21q1-8-3-12", VERMILION, 2.2) + specks([(28, -16)], INK, 2.2),
               x, y, scale)


def dragonfly(x: float, y: float, turn: float) -> str:
    return put(edged("M3 0c8-20-4-20 0 0c8 20-4 20 0 0M0 0c-2-20-11-15 0 0c-2 20-11 15 0 0", "#f0fbff", "#7cb0c8", 0.6)
               + rounded("M-17 0H5", VERMILION, 2.2) + specks([(7, 0)], LACQUER, 4.4), x, y, 1, turn)
