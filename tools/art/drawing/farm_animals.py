"""Avatars from the farm: the pig, rooster, horse, goat and ox."""

from .colours import GOLD, JADE, VERMILION, WHITE
from .features import (CREAM, DARK, PINK, RED, bell, cheeks, eye, eyes, flower, jacket, laugh, lips, nose, part,
                       shaded, shoulders, to_rim, whole)
from .motifs import petal, scalloped
from .svg import circle, dots, ellipse, fill, mirrored, place, rounded


def pig() -> str:
    ear = part("M17-32C28-46 47-36 51-13C38-11 25-18 17-32", "#f58a9d")
    head = whole("M0-35C26-35 42-16 44 7C46 33 24 44 0 44")
    return (jacket() + shaded(head, "#ffd0cf", "#f9a9b2") + mirrored(ear) + cheeks(30, 14, 7.5, "#f5808f")
            + eyes(19, -4, 6.2) + laugh(27, 9, 10) + part(ellipse(0, 12, 16, 11.5), "#f5869a")
            + fill(ellipse(-6, 12, 2.8, 4.4) + ellipse(6, 12, 2.8, 4.4), "#8e2a40") + flower(0, -21, 7.5))


def rooster() -> str:
    comb = "M-20-20C-36-30-27-46-16-38C-20-56 1-60 2-44C8-58 27-50 18-36C32-42 37-24 20-17Z"
    hackles = "".join(petal(bearing, 10, 48, 15, (0, 10)) for bearing in (112, 248, 134, 226, 157, 203, 180))
    head = whole("M0-28C22-28 31-12 32 6C33 28 18 37 0 37")
    wattle = "M0 16C12 18 15 41 6 42C1 42 0 36 0 30Z"
    return (shoulders("#1d6d86", 42) + part(comb, RED) + part(hackles, "#f0862a") + shaded(head, CREAM, "#ffd978")
            + cheeks(22, 11, 6) + eyes(15, -4, 6) + mirrored(part(wattle, RED))
            + part("M-8 11L0 24L8 11Z", "#e8861c") + part(whole("M0 1Q7 2 11 10L0 17"), "#ffbb26"))


def horse() -> str:
    """In profile, with a red bridle."""
    coat, mane = "#bd6630", "#4a281f"
    hair = ("M2-40C20-48 36-38 42-28L36-27C48-20 52-10 53-1L47-4C55 8 55 18 52 28L47 22Q49 34 43 42L14 10Z")
    head = (f"M-8-35C16-42 32-22 36 4Q39 24 38 40{to_rim(-10, 38)}Q0 42-3 23Q-12 26-19 31"
            "C-32 41-50 33-50 18C-50 8-40 2-33-9Q-22-31-8-35")
    muzzle = "M-41 2C-30 2-19 18-19 31C-32 41-50 33-50 18C-50 11-45 7-41 2"
    return (part(hair, mane) + part("M-14-30Q-18-44-11-54Q-1-46-1-33Z", "#9c4e24")
            + shaded(head, "#d98442", coat) + fill("M-17-26Q-28-14-37 1L-32 4Q-20-10-17-26", CREAM)
            + part(muzzle, "#f7d2ae") + part("M6-29Q4-45 16-53Q24-41 18-26Z", "#d98442")
            + fill("M10-31Q10-41 15-46Q18-38 15-30Z", PINK)
            + part("M7-38C-8-45-26-36-29-20Q-21-26-16-26L-16-20Q-2-22 7-38", mane)
            + fill(ellipse(1, 6, 6.5, 5), "#f58a7a") + fill(ellipse(-6, -10, 7.6, 8.4), WHITE) + eye(-6.4, -10, 6.3)
            + fill(ellipse(-41, 15, 2.4, 3.4), DARK) + rounded("M-42 27Q-33 31-27 23", DARK, 1.8)
            + rounded("M-34-3Q-19 6-14 26M-19 14Q8 24 20-20", RED, 3.6) + part(circle(-19, 14, 3.6), GOLD)
            + rounded("M-2 43Q20 44 37 26", RED, 6) + fill(dots([(5, 42.5), (15, 40), (24, 36), (32, 30.5)], 2), GOLD))


def goat() -> str:
    horn = (part("M6-27C6-52 36-56 44-29C34-42 22-39 20-24Z", "#eab64f")
            + rounded("M9-37L21-31M16-45L25-36M28-46L30-38", "#9c6a1e", 1.4))
    ear = part("M22-16Q42-22 55-2Q34 6 22-4Z", CREAM) + fill("M28-11Q40-14 48-4Q36-1 28-7Z", PINK)
    head = whole("M0-30C20-30 29-18 28 0C27 14 20 38 0 38")
    beard = "M-11 32Q-13 46-6 52L-4 48Q-3 55 1 58Q5 53 5 48L7 51Q13 43 11 32Z"
    return (shoulders(VERMILION, 30) + mirrored(horn, ear) + part(beard, "#f0e4d0") + shaded(head, WHITE, "#f9ecd8")
            + place(part(scalloped(10, 7, roundness=0.52), WHITE), 0, -27) + flower(0, -27, 6)
            + cheeks(18, 12, 5.2, "#fab4bc") + eyes(14, 0, 5.8) + nose(19, 5, "#e06a7c") + lips(22, 8))


def ox() -> str:
    coat = "#6f4838"
    horn = part("M18-27C30-26 34-33 30-46C46-37 47-14 26-14Z", CREAM)
    ear = part("M28-12Q46-16 56-3Q42 10 28 2Z", coat) + fill("M34-7Q43-9 49-3Q42 3 34 0Z", PINK)
    head = whole("M0-33C22-33 32-22 33-2L32 22L0 30")
    muzzle = whole("M0 8C22 8 35 13 35 26C35 40 18 44 0 44")
    return (shoulders(JADE) + bell(51) + mirrored(ear, horn) + shaded(head, "#8a5b45", "#5e3a2e")
            + part("M-12-31Q-8-42 0-38Q8-44 12-31Q10-23 5-27Q0-20-4-27Q-10-23-12-31", "#3d2620")
            + flower(0, -15, 6, GOLD, RED) + eyes(17, -5, 6, 1.4) + part(muzzle, "#fbcfb0")
            + fill(ellipse(-13, 21, 3.4, 4.2) + ellipse(13, 21, 3.4, 4.2), "#8a4a38")
            + laugh(30, 10, 10) + cheeks(25, 28, 5.5))
