#!/usr/bin/python3
"""Writes every sprite to assets/sprites."""

from pathlib import Path

from drawing import avatars, courts, emblems, icons, pips, trimmings

SPRITE_FOLDER = Path(__file__).resolve().parents[2] / "assets/sprites"


def main() -> None:
    sprites = (pips.sprites() | courts.sprites() | emblems.sprites() | icons.sprites() | trimmings.sprites()
               | avatars.sprites())
    for name, text in sprites.items():
        path = SPRITE_FOLDER / f"{name}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    print(f"Wrote {len(sprites)} sprites to {SPRITE_FOLDER}")


if __name__ == "__main__":
    main()
