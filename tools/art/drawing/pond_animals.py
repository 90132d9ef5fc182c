"""Avatars from the water: the dragon, crane and koi."""

from .colours import GOLD, PALE_GOLD, WHITE
from .features import CREAM, DARK, PINK, RED, eye, eyes, laugh, outline_of, part, shaded, to_rim, whole
from .motifs import cloud, petal
from .svg import circle, dots, ellipse, fill, line, mirrored, place, rounded


def dragon() -> str:
    antler = "M13-26Q16-42 27-49M18-39L12-51M21-43L35-41"
    mane = "M24-26Q38-34 49-28Q42-24 42-18Q52-18 57-8Q49-8 46-3Q55 3 55 14Q48 9 42 12Q46 24 40 38Q34 30 24 32Z"
    head = whole("M0-29Q8-35 20-32C34-28 37-10 34 6C34 30 20 44 0 44")
    snout = whole("M0 5Q6 5 9 3C18-1 27 7 26 15C25 25 10 25 0 23")
    whisker = "M24 16C34 12 36 24 42 26C50 28 52 18 46 17"
    return (mirrored(part(mane, "#ffb32e"), rounded(antler, outline_of(GOLD), 8), rounded(antler, PALE_GOLD, 5.4))
            + part("M-16 38Q-16 50-9 54L-6 49L0 59L6 49L9 54Q16 50 16 38Z", "#ffb32e")
            + shaded(head, "#3fd0a8", "#1c9c86") + laugh(21, 19, 18)
            + fill("M-16 22L-12 31L-8 23ZM16 22L12 31L8 23Z", WHITE) + part(snout, "#b5f0c8")
            + fill(ellipse(-13, 11, 3.2, 2.6) + ellipse(13, 11, 3.2, 2.6), "#14604f") + eyes(16, -11, 5.8, 2.2)
            + mirrored(part("M7-21Q12-31 22-28Q28-27 33-31Q31-20 21-22Q13-24 7-21", CREAM),
                       rounded(whisker, CREAM, 2.4))
            + part(circle(0, -23, 4.2), RED))


def crane() -> str:
    """A red-crowned crane, in profile."""
    black = "#282832"
    body = f"M-22 50C-18 30 10 24 30 30Q44 34 46 38{to_rim(-22, 46)}Z"
    neck = "M0-16C14 0-12 14-12 36Q-2 44 10 34C10 18 36 4 31-24Z"
    head = "M-10-26C-8-48 28-50 31-25C32-12 22-6 12-7Q-4-8-10-16Z"
    return (place(cloud(CREAM, "#2f6a90"), -34, 14, 0.72) + fill(neck, black)
            + shaded(body, WHITE, "#dfe6ee") + fill("M-11 26Q-14 36-10 42L-5 37L0 42L4 36L9 38L13 24Z", black)
            + rounded("M10 47Q20 53 32 45M18 39Q28 44 38 38", "#8c9bb0", 1.6)
            + part(head, WHITE) + part("M-5-35C0-47 20-48 26-36Q10-31-5-35", RED)
            + part("M-8-27L-55-13L-7-14Q-3-20-8-27", "#f7bf3e") + line("M-50-13.6L-7-20", outline_of(GOLD), 1)
            + fill(ellipse(17, -15, 5, 3.6), PINK) + eye(7, -23, 5))


def koi() -> str:
    """A leaping carp."""
    fin, ray = "#ffc55a", "#d9701c"
    tail = "M26 14C34 20 46 18 52 26C44 34 36 32 30 32C30 42 24 52 12 55C8 42 12 30 14 20Z"
    body = "M-48-12C-42-36-10-44 14-30C32-19 37 4 29 28L21 30C14 12 2 16-16 14C-32 12-46 4-48-12"
    head = "M-48-12C-44-27-30-36-15-36C-4-22-6 2-18 13.6C-33 11-46 3-48-12"
    scales = "".join(f"M{x} {y}q7 3 2 10" for x, y in ((-2, -29), (0, -17), (-1, -5), (9, -23), (10, -10), (9, 2),
                                                       (20, -14), (20, -2), (21, 10)))
    waves = "M-46 30q6-7 12 0t12 0t12 0M-34 42q6-7 12 0t12 0t12 0"
    return (rounded(waves, "#7cc4ea", 2.6) + line(dots([(-38, -38)], 3.4) + circle(-26, -47, 2.4), "#bfe6fa", 1.5)
            + part("M-6-36C4-52 28-48 42-30Q34-28 36-22Q32-16 32-8Z", fin) + part(tail, fin)
            + rounded("M27 24L44 26M23 28L17 47M8-36L16-43M19-29L28-37", ray, 1.4)
            + shaded(body, "#f0452c", "#fb8f34") + rounded(scales, PALE_GOLD, 1.7) + part(head, CREAM)
            + fill("M-34-29Q-26-35-15-35.4Q-11-30-10-24Q-22-22-34-29", RED)
            + part(petal(150, 0, 24, 13, (-9, 6)), fin) + fill(ellipse(-21, 1, 5.5, 4), PINK) + eye(-28, -12, 6)
            + part(ellipse(-48, -8, 4, 5.4), "#f9875a") + fill(ellipse(-48.6, -8, 1.5, 2.6), DARK))
