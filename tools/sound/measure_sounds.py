#!/usr/bin/python3
"""Decodes the files in assets/sounds and prints their levels. Fails if they could clip or click."""

import sys

import numpy as np

from audio import effects, music
from audio.signal import RATE, SOUND_FOLDER, Signal, loudest, loudness, peak, read_ogg

EFFECTS_AT_ONCE = 3
SILENCE = 0.005  # An effect that starts or ends above this would click.


def measure_effects() -> tuple[float, list[str]]:
    """Returns the highest peak of any effect, and the faults found."""
    sounds = {path.stem: read_ogg(path) for path in sorted(SOUND_FOLDER.glob("*.ogg")) if path.stem != "music"}
    print(f"{'effect':10}{'seconds':>8}{'peak':>8}{'LUFS':>8}")
    for name, sound in sounds.items():
        print(f"{name:10}{len(sound) / RATE:8.2f}{peak(sound):8.3f}{loudest(sound, effects.LOUDNESS_WINDOW):8.1f}")
    return (max(map(peak, sounds.values())),
            [f"{name} does not start and end in silence" for name, sound in sounds.items()
             if peak(sound[[0, -1]]) > SILENCE])


def measure_music(loop: Signal) -> list[str]:
    levels = loudness(loop, music.LOUDNESS_WINDOW)
    print(f"music: {len(loop) / RATE:.1f} s, peak {peak(loop):.3f}, {levels.min():.1f} to {levels.max():.1f} LUFS")
    reach = RATE // 20
    steps = np.abs(np.diff(np.concatenate((loop[-reach:], loop[:reach]))))
    seam, nearby = steps[reach - 1], np.delete(steps, reach - 1).max()
    print(f"loop: a step of {seam:.5f} at the seam, and up to {nearby:.5f} in the 50 ms on either side")
    return ["the music clicks where it loops"] if seam > nearby else []


def main() -> int:
    effect_peak, faults = measure_effects()
    loop = read_ogg(SOUND_FOLDER / "music.ogg")
    faults += measure_music(loop)
    worst = peak(loop) + EFFECTS_AT_ONCE * effect_peak
    print(f"music and {EFFECTS_AT_ONCE} effects, all at their peaks: {worst:.3f} of full scale")
    if worst >= 1:
        faults.append("the music and effects together can clip")
    for fault in faults:
        print(f"Fault: {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
