"""The music: sixteen slow bars for guzheng that run back into their own beginning."""

from collections.abc import Iterator

import numpy as np

from .instruments import bell, in_room, zither
from .signal import Signal, at_loudness, mix, wrap

LOUDNESS_WINDOW = 3.0  # Seconds, as in the short-term loudness of EBU R 128.
_LEVEL = -30
_BEAT = 60 / 64
_BEATS_IN_BAR = 4

# Numbered notation: 1 2 3 5 6 are the scale, ' and , move an octave up and down, and the beats follow the colon.
# A note may begin with / to be pressed up from a tone below, or with g to be led into by a glissando.
# Each bar has a melody and a broken chord.
_BARS = (
    ("3:1 5:.5 6:.5 1':1.5 6:.5", "1, 5, 1 3 5"),
    ("5:.5 6:.25 5:.25 3:.5 2:.5 /3:2", "6,, 3, 6, 1 3"),
    ("2:1 3:.5 5:.5 /6:1 5:.5 3:.5", "2, 6, 2 3 6"),
    ("2:.75 3:.25 1:.5 6,:.5 5,:2", "5,, 2, 5, 6, 2"),
    ("3:1 5:.5 6:.5 1':1 /2':.5 1':.5", "1, 5, 1 3 5"),
    ("6:.75 1':.25 5:.5 3:.5 /6:2", "6,, 3, 6, 1 3"),
    ("5:1 3:.5 5:.5 2:.75 3:.25 2:.5 6,:.5", "5,, 2, 5, 2 5"),
    ("1:4", "1, 5, 1 2 3 5"),
    ("g1':1.5 2':.5 /3':1 2':.5 1':.5", "6,, 3, 6, 3 6"),
    ("2':.5 3':.25 2':.25 1':.5 6:.5 5:2", "1, 5, 1 3 5"),
    ("6:1 1':.5 6:.5 /2':1.5 1':.5", "2, 6, 2 3 6"),
    ("6:.5 5:.5 3:.5 5:.5 /6:2", "6,, 3, 6, 1 3"),
    ("g5:1.5 6:.5 1':.5 6:.5 5:.5 3:.5", "1, 5, 1 3 5"),
    ("2:1 /3:.5 5:.5 3:.5 2:.25 1:.25 6,:1", "6,, 3, 6, 1 3"),
    ("5,:.5 6,:.5 1:.5 3:.5 2:1.5 6,:.5", "5,, 2, 5, 6, 2"),
    ("1:4", "1, 5, 1 3 5 6 5"),
)
_BELLS = ((7, 1.5, "5'"), (7, 2, "1''"), (11, 3, "3'"), (15, 1.5, "3'"), (15, 2, "5'"))  # Bar from 0, beat, note.

Notes = Iterator[tuple[float, Signal]]  # Each with its start in beats.


def _step(note: str) -> int:
    return "12356".index(note.strip("/g',")) + 5 * (note.count("'") - note.count(","))


def _melody(bar: str) -> Notes:
    beat = 0.0
    for written in bar.split():
        note, length = written.split(":")
        step, beats = _step(note), float(length)
        if note.startswith("g"):
            for below in range(1, 8):
                yield beat - 0.085 * below, (0.36 - 0.03 * below) * zither(step - below, 1.2, 0.8)
        accent = 1 if beats >= 1 else 0.62 + 0.3 * beats
        yield beat, accent * zither(step, 1.4 + 1.2 * beats, vibrato=0.22 if beats > 1 else 0,
                                    slide=2 if note.startswith("/") else 0)
        beat += beats


def _chord(bar: str) -> Notes:
    for index, note in enumerate(bar.split()):
        # The strings are damped at the bar line so that one harmony does not blur the next.
        seconds = (_BEATS_IN_BAR + 0.7 - index / 2) * _BEAT
        yield index / 2, (0.32 if index else 0.5) * zither(_step(note), seconds, 0.45)


def music() -> Signal:
    player = np.random.default_rng(24)  # Small slips of timing and touch keep it from sounding mechanical.
    notes = [(_BEATS_IN_BAR * index + beat, note) for index, (melody, chord) in enumerate(_BARS)
             for beat, note in (*_melody(melody), *_chord(chord))]
    notes += [(_BEATS_IN_BAR * bar + beat, 0.13 * bell(_step(note), 0.6)) for bar, beat, note in _BELLS]
    # The file starts a little before the first beat, where the music is at its quietest.
    played = mix((0.15 + beat * _BEAT + player.uniform(-0.012, 0.012), note * player.uniform(0.88, 1))
                 for beat, note in notes)
    loop = wrap(in_room(played, 2.6, 0.4), len(_BARS) * _BEATS_IN_BAR * _BEAT)
    return at_loudness(loop, _LEVEL, LOUDNESS_WINDOW)
