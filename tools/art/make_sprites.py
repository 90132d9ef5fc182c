#!/usr/bin/python3
"""Writes sprites to assets/sprites: those of the named modules of `drawing`, or all."""

import importlib
import sys
from pathlib import Path

SPRITE_FOLDER = Path(__file__).resolve().parents[2] / "assets/sprites"
MODULES = ("pips", "courts", "emblems", "icons", "trimmings", "avatars", "faces", "backs", "scenery")


def main() -> None:
    sprites: dict[str, str] = {}
    for module in sys.argv[1:] or MODULES:
        sprites |= importlib.import_module(f"drawing.{module}").sprites()
    for name, text in sprites.items():
        path = SPRITE_FOLDER / f"{name}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    print(f"Wrote {len(sprites)} sprites to {SPRITE_FOLDER}")


if __name__ == "__main__":
    main()
