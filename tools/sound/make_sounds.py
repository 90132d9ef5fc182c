#!/usr/bin/python3
"""Writes every sound to assets/sounds."""

from audio.effects import effects
from audio.music import music
from audio.signal import SOUND_FOLDER, write_ogg


def main() -> None:
    SOUND_FOLDER.mkdir(exist_ok=True)
    sounds = effects()
    for name, sound in sounds.items():
        write_ogg(SOUND_FOLDER / f"{name}.ogg", sound, quality=5)
    write_ogg(SOUND_FOLDER / "music.ogg", music(), quality=3)
    print(f"Wrote {len(sounds)} effects and the music to {SOUND_FOLDER}")


if __name__ == "__main__":
    main()
