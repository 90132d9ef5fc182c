"""The sound sources: a zither string, a bell, wood, paper and the room they stand in."""

import numpy as np

from .signal import Signal, band_pass, convolve, cut, mix, noise, peak, timeline

_PENTATONIC = (0, 2, 4, 7, 9)
_D4 = 293.665


def pitch(step: int) -> float:
    """The frequency of a step of the D major pentatonic scale: 0 is D4, 5 is D5, -5 is D3."""
    octave, degree = divmod(step, len(_PENTATONIC))
    return float(_D4 * 2 ** (octave + _PENTATONIC[degree] / 12))


def _ring(time: Signal, decay: float, attack: float) -> Signal:
    envelope: Signal = (1 - np.exp(-time / attack)) * np.exp(-time / decay)
    return envelope


def zither(step: int, seconds: float, brightness: float = 1, vibrato: float = 0, slide: float = 0) -> Signal:
    """A plucked guzheng string.

    The left hand can press it: `vibrato` is the depth in semitones of a late tremble, and `slide` is how many
    semitones below its pitch the note starts.
    """
    time = timeline(seconds)
    frequency = pitch(step)
    semitones = (vibrato * np.clip((time - 0.25) / 0.5, 0, 1) * np.sin(2 * np.pi * 5.2 * time)
                 - slide * (1 - np.tanh((time - 0.15) / 0.045)) / 2
                 + 0.08 * np.exp(-time / 0.04))  # The pluck stretches the string for a moment.
    phase = 2 * np.pi * frequency * np.cumsum(2 ** (semitones / 12)) * time[1]
    sustain = 1.25 * (_D4 / frequency) ** 0.45
    tone = np.zeros_like(time)
    for harmonic in range(1, min(18, int(8000 / frequency)) + 1):
        # Plucking a seventh of the way along weakens every seventh harmonic.
        strength = np.sin(np.pi * harmonic / 7.3) / harmonic ** 1.25
        strength /= 1 + (harmonic * frequency / (2600 * brightness)) ** 2
        decay = sustain / (1 + 0.3 * (harmonic - 1) ** 1.15)
        stiff = harmonic * np.sqrt(1 + 6e-5 * harmonic ** 2) * phase + harmonic ** 2
        # A string swings in two planes: one dies quickly, the other lingers, very slightly out of tune.
        tone += strength * (0.6 * _ring(time, decay * 0.3, 0.0015) * np.sin(stiff)
                            + 0.4 * _ring(time, decay, 0.003) * np.sin(stiff * 1.0006))
    soundboard = wood(190, 0.03) * 0.04 + wood(2300, 0.003) * 0.04 * brightness
    return cut(mix([(0, tone / peak(tone)), (0, soundboard)]), seconds)


def _modes(frequency: float, decay: float, attack: float, modes: list[tuple[float, float]]) -> Signal:
    """A struck object, from each mode's frequency ratio and strength. Higher modes die sooner."""
    time = timeline(max(0.25, 7 * decay))
    return mix((0, strength * _ring(time, decay / ratio ** 0.7, attack) * np.sin(2 * np.pi * frequency * ratio * time))
               for ratio, strength in modes if frequency * ratio < 12000)


def bell(step: int, decay: float) -> Signal:
    return _modes(pitch(step), decay, 0.002, [(1, 1), (2, 0.18), (3.01, 0.08), (4.2, 0.03)])


def mallet(step: int, decay: float) -> Signal:
    """A wooden bar under a felt beater. Its overtones carry low notes on small speakers."""
    return _modes(pitch(step), decay, 0.006, [(1, 1), (2, 0.45), (3, 0.16), (4, 0.1)])


def wood(frequency: float, decay: float) -> Signal:
    return _modes(frequency, decay, 0.0005, [(1, 1), (1.59, 0.5), (2.43, 0.32), (3.7, 0.14)])


def paper(seconds: float, low: float, high: float, crest: float, seed: int) -> Signal:
    """A rustle in a band of frequencies that is loudest `crest` of the way through."""
    rustle = band_pass(noise(seconds, seed), low, high)
    swell = np.interp(timeline(seconds), [0, crest * seconds, seconds], [0, 1, 0]) ** 2
    shaped: Signal = rustle * swell
    return shaped / peak(shaped)


def in_room(signal: Signal, seconds: float, wetness: float) -> Signal:
    """Adds a reverberation that takes `seconds` to die away, the treble sooner."""
    time = timeline(seconds)
    echoes = (band_pass(noise(seconds, 1), 200, 1500) * _ring(time, seconds / 7, 0.02)
              + 0.5 * band_pass(noise(seconds, 2), 1500, 5000) * _ring(time, seconds / 14, 0.02))
    return mix([(0, signal), (0.018, wetness * convolve(signal, echoes / np.linalg.norm(echoes)))])
