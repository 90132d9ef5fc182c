"""Avatars from the water: the dragon, crane and koi."""

from .colours import GOLD, PALE_GOLD, WHITE
from .features import CREAM, DARK, PINK, RED, cheeks, eye, eyes, laugh, outline_of, part, shaded, to_rim, whole
from .motifs import cloud, petal
from .svg import circle, ellipse, fill, line, mirrored, place, rounded


def dragon() -> str:
    antler = "M13-26Q16-42 27-49M18-39L12-51M21-43L35-41"
    mane = "M24-26Q38-34 49-28Q42-24 42-18Q52-18 57-8Q49-8 46-3Q55 3 55 14Q48 9 42 12Q46 24 40 38Q34 30 24 32Z"
    head = whole("M0-29Q8-35 20-32C34-28 37-10 34 6C34 30 20 44 0 44")
    snout = whole("M0 5Q6 5 9 3C18-1 27 7 26 15C25 25 10 25 0 23")
    whisker = "M24 16C34 12 36 24 42 26C50 28 52 18 46 17"
    return (mirrored(part(mane, "#ffb32e"), rounded(antler, outline_of(GOLD), 8), rounded(antler, PALE_GOLD, 5.4))
            + part("M-16 38Q-16 50-9 54L-6 49L0 59L6 49L9 54Q16 50 16 38Z", "#ffb32e")
            + shaded(head, "#3fd0a8", "#1c9c86") + cheeks(27, 2, 5)
            + laugh(22, 16, 16)
            + fill("M-14 23Q-11 33-8 23ZM14 23Q11 33 8 23Z", WHITE) + part(snout, "#b5f0c8")
            + fill(ellipse(-13, 11, 3.2, 2.6) + ellipse(13, 11, 3.2, 2.6), "#14604f") + eyes(16, -10, 6.6, 1.6)
            + mirrored(part("M8-24Q14-33 23-29Q29-25 35-26Q30-18 22-22Q14-27 8-24", CREAM),
                       rounded(whisker, outline_of(GOLD), 4), rounded(whisker, CREAM, 2.2))
            + part(circle(0, -23, 4.2), RED))


def crane() -> str:
    """A red-crowned crane, in profile."""
    black = "#282832"
    body = f"M-20 52C-18 34 8 28 28 32Q40 35 44 39{to_rim(-20, 44)}Z"
    neck = "M6-10C16 6-8 16-11 36Q-12 42-10 47L-5 42L0 47L3 41L9 43C6 22 42 8 37-22Z"
    head = "M-9-24C-7-52 36-54 38-23C39-8 26-1 14-2Q-3-3-9-12Z"
    feathers = "M14 41Q19 47 25 41Q30 46 35 40M9 50Q14 56 20 50Q25 54 29 49"
    return (place(cloud(WHITE, "#4a88b0"), -35, 19, 0.68) + place(cloud(WHITE, "#4a88b0"), -27, -36, 0.45)
            + shaded(body, WHITE, "#dfe6ee") + rounded(feathers, "#8c9bb0", 1.5) + fill(neck, black)
            + part(head, WHITE) + part("M-3-35C3-50 26-51 34-36Q16-30-3-35", RED)
            + part("M-7-25Q-32-18-55-7Q-30-7-6-10Q0-17-7-25", "#f7b32e")
            + rounded("M-48-8.6L-9-15Q-1-14 2-17", outline_of(GOLD), 1.1)
            + fill(ellipse(23, -12, 6, 4.4), PINK) + eye(12, -21, 6.2))


def koi() -> str:
    """A leaping carp."""
    fin, ray = "#ffc55a", "#d9701c"
    tail = "M27 16C36 18 44 18 52 24C46 34 38 36 30 34C29 44 22 52 10 55C6 42 12 28 20 20Z"
    body = "M-48-12C-42-36-10-44 14-30C32-19 37 4 29 24Q26 31 21 26C14 12 2 16-16 14C-32 12-46 4-48-12"
    head = "M-48-12C-44-27-30-36-15-36C-4-22-6 2-18 13.6C-33 11-46 3-48-12"
    scales = "".join(f"M{x} {y}q7 3 2 10" for x, y in ((-2, -29), (0, -17), (-1, -5), (9, -23), (10, -10), (9, 2),
                                                       (20, -14), (20, -2), (21, 10)))
    waves = "M-46 30q6-7 12 0t12 0t12 0M-34 42q6-7 12 0t12 0t12 0"
    return (rounded(waves, "#7cc4ea", 2.6) + line(circle(-37, -37, 3.4) + circle(-26, -46, 2.4), "#bfe6fa", 1.5)
            + part("M-6-36C4-52 28-48 42-30Q34-28 36-22Q32-16 32-8Z", fin) + part(tail, fin)
            + rounded("M27 24L44 26M23 28L17 47M8-36L16-43M19-29L28-37", ray, 1.4)
            + shaded(body, "#f0452c", "#fb8f34") + rounded(scales, PALE_GOLD, 1.7) + part(head, CREAM)
            + fill("M-34-29Q-26-35-15-35.4Q-11-30-10-24Q-22-22-34-29", RED)
            + part(petal(150, 0, 24, 13, (-9, 6)), fin) + fill(ellipse(-21, 1, 5.5, 4), PINK) + eye(-28, -12, 6)
            + part(ellipse(-48, -8, 4, 5.4), "#f9875a") + fill(ellipse(-48.6, -8, 1.5, 2.6), DARK))
