"""Mono signals as arrays of samples: mixing, filtering, measuring and OGG files."""

import subprocess
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44100
SOUND_FOLDER = Path(__file__).resolve().parents[3] / "assets/sounds"
_FULL_SCALE = 32768

# The two K-weighting filters of ITU-R BS.1770, as numerator and denominator at 48 kHz.
_K_WEIGHTING = (((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
                ((1, -2, 1), (1, -1.99004745, 0.99007225)))


def timeline(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def noise(seconds: float, seed: int) -> Signal:
    return np.random.default_rng(seed).standard_normal(round(seconds * RATE))


def mix(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Adds signals, each starting at its own time in seconds."""
    placed = [(round(start * RATE), part) for start, part in parts]
    total = np.zeros(max(start + len(part) for start, part in placed))
    for start, part in placed:
        total[start:start + len(part)] += part
    return total


def cut(signal: Signal, seconds: float) -> Signal:
    """Makes the signal exactly this long, and fades out its last third."""
    time = timeline(seconds)
    fade = np.sin(np.pi / 2 * np.minimum(1, 3 * (1 - time / seconds))) ** 2
    faded: Signal = np.pad(signal, (0, len(time)))[:len(time)] * fade
    return faded


def wrap(signal: Signal, seconds: float) -> Signal:
    """Folds whatever rings past the end back on to the start, so that the result loops without a seam."""
    length = round(seconds * RATE)
    looped: Signal = np.pad(signal, (0, -len(signal) % length)).reshape(-1, length).sum(axis=0)
    return looped


def band_pass(signal: Signal, low: float, high: float) -> Signal:
    squared = np.fft.rfftfreq(len(signal), 1 / RATE) ** 2
    gain = squared / (squared + low ** 2) / (1 + (squared / high ** 2) ** 2)
    return np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))


def convolve(signal: Signal, response: Signal) -> Signal:
    length = len(signal) + len(response) - 1
    padded = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, padded) * np.fft.rfft(response, padded))[:length]


def peak(signal: Signal) -> float:
    return float(np.abs(signal).max())


def loudness(signal: Signal, window: float) -> Signal:
    """K-weighted loudness in LUFS of every stretch of `window` seconds, a millisecond apart."""
    width = round(window * RATE)
    padded = np.pad(signal, (0, max(0, width + 1 - len(signal))))
    spectrum = np.fft.rfft(padded)
    step = np.exp(2j * np.pi * np.fft.rfftfreq(len(padded), 1 / RATE) / 48000)
    for numerator, denominator in _K_WEIGHTING:
        spectrum *= np.polyval(numerator, step) / np.polyval(denominator, step)
    energy = np.concatenate(([0], np.cumsum(np.fft.irfft(spectrum, len(padded)) ** 2)))
    power = (energy[width:] - energy[:-width])[::RATE // 1000] / width
    levels: Signal = 10 * np.log10(power + 1e-12) - 0.691
    return levels


def loudest(signal: Signal, window: float) -> float:
    return float(loudness(signal, window).max())


def at_loudness(signal: Signal, level: float, window: float) -> Signal:
    """Scales the signal so that its loudest stretch of `window` seconds has this level in LUFS."""
    return signal * float(10 ** ((level - loudest(signal, window)) / 20))


def write_ogg(path: Path, signal: Signal, quality: float) -> None:
    # A fixed stream serial number makes the file the same on every run.
    command = ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--serial=24",
               f"--quality={quality}", f"--output={path}", "-"]
    subprocess.run(command, input=np.round(signal * _FULL_SCALE).astype("<i2").tobytes(), check=True)


def read_ogg(path: Path) -> Signal:
    decoded = subprocess.run(["oggdec", "--quiet", "--raw", "--output=-", str(path)], capture_output=True, check=True)
    return np.frombuffer(decoded.stdout, "<i2").astype(np.float64) / _FULL_SCALE
