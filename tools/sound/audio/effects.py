"""The sound effects. Every pitched one is in the music's scale, so they never clash with it."""

from .instruments import bell, in_room, mallet, paper, pitch, wood, zither
from .signal import Signal, at_loudness, cut, mix

LOUDNESS_WINDOW = 0.1  # Seconds; the usual 0.4 would underrate the clicks.
_LEAD_IN = 0.004  # Seconds of silence, because Vorbis smears a sharp attack backwards.

# Loudness in LUFS: the more often a sound is heard, the quieter it is.
_VERDICT = -23
_NOTICE = -26
_TOUCH = -30
_BACKGROUND = -35


def _phrase(notes: list[tuple[float, Signal]], seconds: float) -> Signal:
    return cut(in_room(mix(notes), 1.0, 0.22), seconds)


def _right(streak: int) -> Signal:
    """Three rising plucks that start one step higher for each hand of the streak."""
    first, top = 2 + streak, 5 + streak
    return _phrase([(0, 0.6 * zither(first, 0.6)), (0.07, 0.7 * zither(first + 2, 0.7)), (0.14, zither(top, 0.9)),
                    (0.145, (0.1 + 0.03 * streak) * bell(top + 5, 0.22))], 1.0)


def _streak() -> Signal:
    """A sweep over two octaves that lands, with bells, an octave above the last pluck of `right-5`."""
    sweep = [(0.03 * index, (0.3 + 0.03 * index) * zither(step, 0.4, 1.4)) for index, step in enumerate(range(5, 15))]
    landing = [(0.32, 0.7 * zither(10, 0.8, 1.4)), (0.33, 0.8 * zither(15, 0.8, 1.4)), (0.335, 0.45 * bell(15, 0.3))]
    glitter = [(0.47, 0.22 * bell(18, 0.2)), (0.58, 0.18 * bell(20, 0.2))]
    return _phrase(sweep + landing + glitter, 1.1)


def _finish() -> Signal:
    cadence = [(0.15 * index, 0.75 * zither(step, 1.0)) for index, step in enumerate((7, 6, 3, 4))]
    chord = [(0.66 + 0.03 * index, 0.6 * zither(step, 1.4, vibrato=0.1)) for index, step in enumerate((-5, 0, 3, 5))]
    return _phrase(cadence + chord, 2.0)


def _fanfare() -> Signal:
    sweep = [(0.04 * step, (0.25 + 0.03 * step) * zither(step, 0.6)) for step in range(8)]
    call = [(start, 0.7 * zither(step - octave, 0.8)) for start, step in ((0.36, 8), (0.6, 7), (0.72, 8), (0.96, 9))
            for octave in (0, 5)]
    chord = [(1.2 + 0.025 * index, 0.65 * zither(step, 1.6, vibrato=0.12))
             for index, step in enumerate((-5, 0, 3, 7, 10))]
    glitter = [(1.36 + 0.1 * index, 0.16 * bell(step, 0.25)) for index, step in enumerate((12, 13, 15))]
    return _phrase(sweep + call + chord + glitter, 2.8)


def _touches() -> dict[str, Signal]:
    return {
        "deal": cut(mix([(0, paper(0.17, 900, 4200, 0.4, 3)), (0.11, 0.3 * wood(210, 0.012))]), 0.2),
        "flip": cut(mix([(0, 0.55 * paper(0.08, 700, 3000, 0.75, 4)), (0.055, paper(0.05, 1200, 5000, 0.1, 5)),
                         (0.058, 0.45 * wood(330, 0.012))]), 0.14),
        "card": cut(mix([(0, 0.8 * paper(0.05, 1000, 4800, 0.08, 6)), (0.004, 0.75 * wood(270, 0.022))]), 0.13),
        "tile": cut(mix([(0, wood(pitch(8), 0.016)), (0, 0.3 * wood(pitch(1), 0.02))]), 0.13),
        "button": cut(mix([(0, wood(pitch(5), 0.02)), (0, 0.35 * mallet(5, 0.035))]), 0.16),
        "undo": cut(mix([(0, wood(pitch(6), 0.016)), (0.06, 0.9 * wood(pitch(3), 0.022))]), 0.2),
    }


def _notices() -> dict[str, Signal]:
    return {
        "merge": _phrase([(0, 0.35 * paper(0.1, 800, 3500, 0.7, 7)), (0.06, 0.6 * mallet(3, 0.04)),
                          (0.11, mallet(8, 0.07))], 0.45),
        "fault": _phrase([(0, mallet(1, 0.04)), (0.11, 0.8 * mallet(1, 0.05))], 0.4),
        "hint": _phrase([(0, 0.7 * bell(8, 0.14)), (0.1, bell(11, 0.2))], 0.8),
    }


def _verdicts() -> dict[str, Signal]:
    return {f"right-{streak}": _right(streak) for streak in range(1, 6)} | {
        "streak": _streak(),
        "wrong": _phrase([(0, 0.7 * mallet(-1, 0.09)), (0.14, mallet(-3, 0.17))], 0.75),
        "timeout": _phrase([(0, 0.8 * zither(3, 0.5, 0.6)), (0.17, 0.8 * zither(1, 0.5, 0.6)),
                            (0.34, zither(-1, 0.9, 0.6, vibrato=0.25)), (0.34, 0.4 * mallet(-6, 0.25))], 1.3),
        "finish": _finish(),
        "fanfare": _fanfare(),
    }


def effects() -> dict[str, Signal]:
    background = {"tick": cut(wood(pitch(10), 0.009), 0.08), "count": cut(bell(10, 0.014), 0.06)}
    groups = {_VERDICT: _verdicts(), _NOTICE: _notices(), _TOUCH: _touches(), _BACKGROUND: background}
    return {name: at_loudness(mix([(_LEAD_IN, sound)]), level, LOUDNESS_WINDOW)
            for level, sounds in groups.items() for name, sound in sounds.items()}
